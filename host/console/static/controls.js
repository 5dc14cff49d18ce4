// One control for each kind of setting, drawn by `(setting, value, {change, redraw, live})`.
// What would undo the host's own change goes through `live`.

import { $$ } from "../page.js";
import { h } from "../tv/dom.js";
import { t } from "../words.js";
import { seconds, zone } from "./time_controls.js";

// The number box that holds typing not yet committed.
let typedIn = null;
// The effect picked in each card maker, by field.
const effects = new Map();

const caption = ({ label, help }) => h("span", label, " ", h("span.hint", help));
const heading = ({ label, help }) => [h("legend", label), h("p.hint", help)];
const field = (label, input) => h("label.field", label, input);
const pictureOf = (game) => `url("/static/tv/games/${game}/icon.svg")`;

function flag(setting, checked, { change, live }) {
  const on = { change: ({ target }) => change(target.checked) };
  const box = h("input.switch", { type: "checkbox", live: live({ checked }), on });
  return h("label.beside", caption(setting), box);
}

function number(setting, value, { change, live }) {
  const commit = ({ target }) => {
    if (typedIn !== target) return;
    typedIn = null;
    const text = target.value.trim();
    // Anything else goes as typed, for the server to refuse with its reason.
    change(text ? (/^-?\d+$/.test(text) ? Number(text) : text) : setting.blank);
  };
  const isTyping = typedIn?.isConnected && typedIn.name === setting.field;
  const input = h("input.input", {
    name: setting.field,
    autocomplete: "off",
    inputmode: "numeric",
    placeholder: setting.when_blank ?? t("Auto"),
    live: isTyping ? {} : live({ value: String(value ?? "") }),
    on: { input: ({ target }) => (typedIn = target), change: commit, blur: commit },
  });
  return h("label.beside", caption(setting), input);
}

function choices(setting, value, { change, live }) {
  const isMany = setting.kind === "many";
  const gather = ({ currentTarget: list }) => {
    const boxes = $$("input", list);
    const values = setting.choices.filter((_, at) => boxes[at].checked).map((each) => each.value);
    change(isMany ? values : values[0]);
  };
  const choice = (each) => {
    const box = h("input", {
      type: isMany ? "checkbox" : "radio",
      name: setting.field,
      value: each.value,
      vars: setting.field === "game" ? { picture: pictureOf(each.value) } : {},
      live: live({ checked: [value].flat().includes(each.value) }),
    });
    return h("label.choice", { key: each.value }, box, caption(each));
  };
  const list = h("div.choices", { on: { change: gather } }, setting.choices.map(choice));
  return [heading(setting), list];
}

function cards(setting, held, { change, redraw }) {
  const effectOf = (value) => setting.choices.find((choice) => choice.value === value);

  async function add({ target }) {
    const [name, effect, value, text] = $$(".input", target.closest(".card-maker"));
    const card = { name: name.value, text: text.value, effect: effect.value };
    if (value.value) card.value = Number(value.value);
    if (!name.value.trim()) name.focus();
    else if (await change([...held, card])) name.value = text.value = value.value = "";
  }

  function slip({ name, effect, value }) {
    const { label } = effectOf(effect);
    const about = value == null ? label : t("{effect}: {value}", { effect: label, value });
    const click = () => change(held.filter((each) => each.name !== name));
    const props = { type: "button", on: { click }, "aria-label": t("Remove {name}", { name }) };
    const remove = h("button.button.round", props, "×");
    return h("li.slip", { key: name }, h("span", name, h("small", about)), remove);
  }

  const picked = effectOf(effects.get(setting.field)) ?? setting.choices[0];
  const pick = ({ target }) => {
    effects.set(setting.field, target.value);
    redraw();
  };
  const effect = h(
    "select.input",
    { live: { value: picked.value }, on: { change: pick } },
    setting.choices.map(({ value, label }) => h("option", { value }, label)),
  );
  const keydown = (event) => {
    if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
    event.preventDefault();
    add(event);
  };
  const maker = h(
    "div.card-maker",
    { on: { keydown } },
    field(t("Card's name"), h("input.input")),
    field(t("Effect"), effect),
    field(t("Value"), h("input.input", { type: "number" })),
    h("p.hint", picked.help),
    field(t("A line for the TV (optional)"), h("input.input")),
    h("button.button", { type: "button", on: { click: add } }, t("Add")),
  );
  return [heading(setting), h("ul.slips", held.map(slip)), maker];
}

export const CONTROLS = { flag, number, seconds, zone, one: choices, many: choices, cards };
