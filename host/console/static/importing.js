// Adding a deck: files or pasted text, any questions about them, a preview, and only then saving.

import { $, $$, request, write } from "../page.js";
import { h, patch } from "../tv/dom.js";
import { t, tn } from "../words.js";
import { sourceRow } from "./deck_sources.js";
import { base, changeAsOwner } from "./room.js";
import { mayTake } from "./shelf.js";

const MEGABYTE = 1024 * 1024;
const UPLOAD_SECONDS = 150;

const dialog = $("#import");
const fault = $("#import-fault");
const encodings = JSON.parse(dialog.dataset.encodings);
// Replaced on every change, so that an answer about earlier ones can be told.
let sources = [];
let count = 0;
let isBusy = false;

function step(name) {
  for (const part of $$("[data-step]", dialog)) part.hidden = !part.dataset.step.includes(name);
  write(fault, "");
  list();
}

function list() {
  const row = (source) => {
    const choose = (choices) => {
      Object.assign(source.choices, choices);
      reread(sources);
    };
    const remove = () => {
      if (source.isPasted) $("#pasted").value = "";
      reread(sources.filter((each) => each !== source));
    };
    return sourceRow(source, encodings, choose, remove);
  };
  patch($("#chosen"), sources.map(row));
}

function upload(fields = {}) {
  const form = new FormData();
  for (const { file, choices } of sources) {
    form.append("file", file);
    const sent = { ...choices, layouts: JSON.stringify(choices.layouts) };
    for (const [name, value] of Object.entries(sent)) form.append(name, value);
  }
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

async function oneAtATime(words, work) {
  if (isBusy) return;
  isBusy = true;
  write($("#reading"), words);
  $("#save-deck").disabled = true;
  try {
    await work();
  } catch (refusal) {
    step("source");
    write(fault, refusal.message);
  } finally {
    isBusy = false;
    $("#save-deck").disabled = false;
    write($("#reading"), "");
  }
}

async function checkFiles() {
  if (!sources.length) throw new Error(t("Choose a file, or paste some cards."));
  if (sources.reduce((sum, { file }) => sum + file.size, 0) > 10 * MEGABYTE) {
    throw new Error(t("That is too large. A deck file holds 5 MB at most, and one upload 10 MB."));
  }
  // A browser will not send a file that has changed, and fails as if the connection had.
  for (const { file } of sources) {
    await file.arrayBuffer().catch(() => {
      sources = sources.filter((each) => each.file !== file);
      throw new Error(t("{name} has changed or moved since you chose it. Choose it again.", { name: file.name }));
    });
  }
}

async function preview() {
  const tried = sources;
  await oneAtATime(t("Reading the cards…"), async () => {
    await checkFiles();
    const options = { body: upload(), seconds: UPLOAD_SECONDS };
    const reading = await request(`${base}/decks/preview`, options);
    if (sources !== tried) return;
    sources.forEach((source, at) => (source.verdict = reading.files[at]));
    if (reading.report) show(reading);
    else step("source");
  });
  // What is shown must be what would be saved, even if the host chose again meanwhile.
  if (sources !== tried && !fault.textContent) reread(sources);
}

function reread(next) {
  sources = [...next];
  list();
  if (sources.length) preview();
  else step("source");
}

function show(reading) {
  const { red, green } = reading.counts;
  const titles = {
    red: tn("{count} red card", "{count} red cards", red),
    green: tn("{count} green card", "{count} green cards", green),
  };
  const sample = (colour) => {
    const slip = ([name, text]) => h(`li.slip.${colour}`, h("span", name, text && h("small", text)));
    return h("div.stack.tight", h("h3", titles[colour]), h("ul.slips", reading[colour].map(slip)));
  };
  patch($("#sample"), [sample("red"), sample("green")]);
  patch($("#report"), reading.report.map((line) => h("li", line)));
  patch($("#doubts"), reading.doubts.map((line) => h("p.fault", line)));
  write($("#save-deck"), reading.doubts.length ? t("Save anyway") : t("Save deck"));
  if ($("#allowing")) $("#allowing").hidden = !reading.filtered;
  const [{ file, isPasted }] = sources;
  const stem = file.name.replace(/\.\w+$/, "").replace(/[,/_]+/g, " ");
  // As the default, it follows the first file until the host types a name.
  $("#deck-name").defaultValue = isPasted ? "" : stem.slice(0, 60);
  step(reading.files.some(({ question }) => question) ? "questions" : "preview");
  const isChoosing = $("#chosen").contains(document.activeElement);
  if (!isChoosing) ($("#chosen .likeliest, #chosen .go") ?? $("#deck-name")).focus({ preventScroll: true });
}

function sourceOf(file, isPasted = false) {
  const choices = { kind: "", encoding: isPasted ? "utf-8" : "", lines: "", layouts: {} };
  return { id: count++, file, isPasted, choices };
}

/** Reads the files already listed, these too, and whatever is pasted now. */
function add(files = []) {
  const text = $("#pasted").value;
  const pasted = text.trim() ? [sourceOf(new File([text], t("pasted text")), true)] : [];
  // Choosing a file again, once it is mended, takes the place of the first copy.
  const names = files.map(({ name }) => name);
  const kept = sources.filter(({ file, isPasted }) => !isPasted && !names.includes(file.name));
  sources = [...kept, ...files.map((file) => sourceOf(file)), ...pasted];
  list();
  preview();
}

function back() {
  sources = sources.filter(({ isPasted }) => !isPasted);
  step("source");
}

$("#add-deck").onclick = () => {
  sources = [];
  for (const form of $$("form", dialog)) form.reset();
  step("source");
  dialog.showModal();
};
for (const button of $$("[data-back]", dialog)) button.onclick = back;
$("#files").onchange = ({ target }) => {
  add([...target.files]);
  target.value = "";
};
$("#source").onsubmit = (event) => {
  event.preventDefault();
  add();
};
dialog.ondragover = (event) => event.preventDefault();
dialog.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  add([...event.dataTransfer.files]);
};

$("#preview").onsubmit = async (event) => {
  event.preventDefault();
  const shown = sources;
  await oneAtATime(t("Saving…"), async () => {
    const choice = await mayTake($("#deck-name").value);
    if (!choice) return;
    await checkFiles();
    const yes = $("#doubts").hasChildNodes();
    const body = upload({ ...choice, yes, allow_filtered: Boolean($("#allow-filtered")?.checked) });
    if (await changeAsOwner("/decks/add", body, fault, { seconds: UPLOAD_SECONDS })) dialog.close();
  });
  if (dialog.open && sources !== shown && !fault.textContent) reread(sources);
};
