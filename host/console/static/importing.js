// Adding a deck: files or pasted text, a colour if none is given, a preview, and only then saving.

import { $, $$, request, write } from "../page.js";
import { h, patch } from "../tv/dom.js";
import { t } from "../words.js";
import { base, changeAsOwner } from "./room.js";
import { mayTake } from "./shelf.js";

const MEGABYTE = 1024 * 1024;
const UPLOAD_SECONDS = 150;
const COLOURS = [
  ["red", t("Red"), t("Things, such as Wet Socks")],
  ["green", t("Green"), t("Descriptions, such as Damp")],
];

const dialog = $("#import");
const fault = $("#import-fault");
const encoding = $("#encoding");
// Each is `{file, kind, isPasted}`.
let sources = [];
let isBusy = false;

function step(name) {
  for (const part of $$("[data-step]", dialog)) part.hidden = part.dataset.step !== name;
  const isOfFiles = name === "preview" && sources.some(({ isPasted }) => !isPasted);
  $("#decoding").hidden = name !== "source" && !isOfFiles;
  write(fault, "");
}

function upload(fields = {}) {
  const form = new FormData();
  for (const { file, kind } of sources) {
    form.append("file", file);
    form.append("kind", kind);
  }
  form.append("encoding", encoding.value);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

async function oneAtATime(words, work) {
  if (isBusy) return;
  isBusy = true;
  write($("#reading"), words);
  try {
    await work();
  } catch (refusal) {
    step("source");
    write(fault, refusal.message);
  } finally {
    isBusy = false;
    write($("#reading"), "");
  }
}

function checkSizes() {
  const large = sources.find(({ file }) => file.size > 5 * MEGABYTE);
  const total = sources.reduce((sum, { file }) => sum + file.size, 0);
  if (!sources.length) throw new Error(t("Choose a file, or paste some cards."));
  if (large) {
    const { name } = large.file;
    throw new Error(t("{name} is over 5 MB. Split it into smaller decks.", { name }));
  }
  if (total > 10 * MEGABYTE) {
    throw new Error(t("Together these are over 10 MB. Add fewer at once."));
  }
}

async function preview() {
  const tried = sources;
  await oneAtATime(t("Reading the cards…"), async () => {
    checkSizes();
    const options = { body: upload(), seconds: UPLOAD_SECONDS };
    const reading = await request(`${base}/decks/preview`, options);
    if (reading.colourless.length) askColour(sources[reading.colourless[0]]);
    else show(reading);
  });
  // What is shown must be what would be saved, even if the host chose again meanwhile.
  if (sources !== tried) preview();
}

function askColour(source) {
  const buttons = COLOURS.map(([kind, label, example]) => {
    const click = () => {
      source.kind = kind;
      preview();
    };
    return h(`button.button.${kind}`, { on: { click } }, label, " ", h("small", example));
  });
  const question = source.isPasted
    ? t("What colour are the cards you pasted?")
    : t("What colour are the cards in {name}?", { name: source.file.name });
  patch($("#colours"), [h("h3", question), h("div.row", buttons)]);
  step("colours");
  $("#colours button").focus();
}

function show(reading) {
  const slips = (colour) => reading[colour].map((name) => h(`li.slip.${colour}`, name));
  patch($("#sample"), [slips("red"), slips("green")]);
  patch($("#report"), reading.report.map((line) => h("li", line)));
  $("#allowing").hidden = !reading.filtered;
  const [{ file, isPasted }] = sources;
  const stem = file.name.replace(/\.\w+$/, "").replace(/[,/_]+/g, " ");
  $("#deck-name").value ||= isPasted ? "" : stem.slice(0, 60);
  step("preview");
  if (document.activeElement !== encoding) $("#deck-name").focus();
}

/** `kinds` are the colours that the host has already given them. */
function readSources(kinds = []) {
  const text = $("#pasted").value;
  // Saying its charset keeps it clear of the encoding chosen for the files.
  const pasted = new File([text], t("pasted text"), { type: "text/plain;charset=utf-8" });
  const files = [...$("#files").files, ...(text.trim() ? [pasted] : [])];
  sources = files.map((file, at) => ({ file, kind: kinds[at] ?? "", isPasted: file === pasted }));
  preview();
}

$("#add-deck").onclick = () => {
  step("source");
  dialog.showModal();
};
$("#reread").onclick = () => step("source");
$("#files").onchange = () => readSources();
encoding.onchange = () => {
  if ($("#files").files.length) readSources(sources.map(({ kind }) => kind));
};
$("#source").onsubmit = (event) => {
  event.preventDefault();
  readSources();
};
dialog.ondragover = (event) => event.preventDefault();
dialog.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  $("#files").files = event.dataTransfer.files;
  readSources();
};

$("#preview").onsubmit = (event) => {
  event.preventDefault();
  oneAtATime(t("Saving…"), async () => {
    const choice = await mayTake($("#deck-name").value);
    if (!choice) return;
    const body = upload({ ...choice, allow_filtered: $("#allow-filtered").checked });
    if (!(await changeAsOwner("/decks/add", body, fault, { seconds: UPLOAD_SECONDS }))) return;
    $("#source").reset();
    $("#preview").reset();
    dialog.close();
  });
};
