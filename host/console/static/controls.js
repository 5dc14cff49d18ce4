// One control for each kind of setting. Each gives its nodes, and `show(value)` to display a value.

import { $$, el, redraw, write } from "../page.js";

const caption = ({ label, help }) => el("span", {}, label, " ", el("span.hint", {}, help));
const heading = ({ label, help }) => [el("legend", {}, label), el("p.hint", {}, help)];
const field = (label, input) => el("label.field", {}, label, input);

function flag(setting, change) {
  const box = el("input.switch", { type: "checkbox", onchange: () => change(box.checked) });
  const nodes = [el("label.beside", {}, caption(setting), box)];
  return { nodes, show: (value) => (box.checked = value) };
}

function number(setting, change) {
  const input = el("input.input", { inputMode: "numeric", placeholder: setting.usual ?? "Auto" });
  let isTyping = false;
  const commit = () => {
    if (!isTyping) return;
    isTyping = false;
    const text = input.value.trim();
    // Anything else goes as typed, for the server to refuse with its reason.
    change(text ? (/^-?\d+$/.test(text) ? Number(text) : text) : (setting.blank ?? null));
  };
  input.oninput = () => (isTyping = true);
  input.onchange = input.onblur = commit;
  const nodes = [el("label.beside", {}, caption(setting), input)];
  return { nodes, show: (value) => isTyping || (input.value = value ?? "") };
}

function choices(setting, change) {
  const isMany = setting.kind === "many";
  const list = el("div.choices");
  const boxes = () => $$("input", list);
  let offered = [];
  list.onchange = () => {
    const values = offered.filter((_, at) => boxes()[at].checked).map(({ value }) => value);
    change(isMany ? values : values[0]);
  };
  const choice = (each) => {
    const type = isMany ? "checkbox" : "radio";
    const box = el("input", { type, name: setting.field, value: each.value });
    box.dataset.key = each.value;
    return el("label.choice", {}, box, caption(each));
  };
  function show(value, latest) {
    offered = latest.choices;
    redraw(list, offered, () => offered.map(choice));
    boxes().forEach((box, at) => (box.checked = [value].flat().includes(offered[at].value)));
  }
  return { nodes: [...heading(setting), list], show };
}

function cards(setting, change) {
  const list = el("ul.slips");
  const name = el("input.input");
  const text = el("input.input");
  const value = el("input.input", { type: "number" });
  const effect = el("select.input", {}, ...setting.choices.map((c) => new Option(c.label, c.value)));
  const help = el("p.hint");
  let held = [];

  async function add() {
    const card = { name: name.value, text: text.value, effect: effect.value };
    if (value.value) card.value = Number(value.value);
    if (!name.value.trim()) name.focus();
    else if (await change([...held, card])) name.value = text.value = value.value = "";
  }

  function slip(card) {
    const label = setting.choices.find((choice) => choice.value === card.effect).label;
    const about = el("small", {}, card.value == null ? label : `${label}: ${card.value}`);
    const onclick = () => change(held.filter((each) => each.name !== card.name));
    const properties = { type: "button", onclick, "aria-label": `Remove ${card.name}` };
    const remove = el("button.button.round", properties, "×");
    return el("li.slip", {}, el("span", {}, card.name, about), remove);
  }

  effect.onchange = () => write(help, setting.choices[effect.selectedIndex].help);
  effect.onchange();
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
    event.preventDefault();
    add();
  };
  const maker = el(
    "div.card-maker",
    { onkeydown },
    field("Card's name", name),
    field("Effect", effect),
    field("Value", value),
    help,
    field("A line for the TV (optional)", text),
    el("button.button", { type: "button", onclick: add }, "Add"),
  );
  const show = (cards) => redraw(list, (held = cards), () => cards.map(slip));
  return { nodes: [...heading(setting), list, maker], show };
}

export const CONTROLS = { flag, number, one: choices, many: choices, cards };
