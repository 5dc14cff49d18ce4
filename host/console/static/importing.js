// Adding a deck: files or pasted text, a colour if none is given, a preview, and only then saving.

import { $, capital, el, request, write } from "../page.js";
import { base, changeAsOwner } from "./room.js";
import { mayTake } from "./shelf.js";

const MEGABYTE = 1024 * 1024;
const PASTED = "pasted text";
const UPLOAD_SECONDS = 150;
const COLOURS = { red: "Things, such as Wet Socks", green: "Descriptions, such as Damp" };

const dialog = $("#import");
const fault = $("#import-fault");
// Each is `{file, kind}`.
let sources = [];
let isBusy = false;

function step(name) {
  for (const each of ["source", "colours", "preview"]) $(`#${each}`).hidden = each !== name;
  write(fault, "");
}

function upload(fields = {}) {
  const form = new FormData();
  for (const { file, kind } of sources) {
    form.append("file", file);
    form.append("kind", kind);
  }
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
  if (!sources.length) throw new Error("Choose a file, or paste some cards.");
  if (large) throw new Error(`${large.file.name} is over 5 MB. Split it into smaller decks.`);
  if (total > 10 * MEGABYTE) throw new Error("Together these are over 10 MB. Add fewer at once.");
}

const preview = () =>
  oneAtATime("Reading the cards…", async () => {
    checkSizes();
    const options = { body: upload(), seconds: UPLOAD_SECONDS };
    const reading = await request(`${base}/decks/preview`, options);
    if (reading.colourless.length) askColour(sources[reading.colourless[0]]);
    else show(reading);
  });

function askColour(source) {
  const buttons = Object.entries(COLOURS).map(([kind, example]) => {
    const onclick = () => {
      source.kind = kind;
      preview();
    };
    return el(`button.button.${kind}`, { onclick }, capital(kind), " ", el("small", {}, example));
  });
  const where = source.file.name === PASTED ? "you pasted" : `in ${source.file.name}`;
  const question = el("h3", {}, `What colour are the cards ${where}?`);
  $("#colours").replaceChildren(question, el("div.row", {}, ...buttons));
  step("colours");
  buttons[0].focus();
}

function show(reading) {
  const slips = (colour) => reading[colour].map((name) => el(`li.slip.${colour}`, {}, name));
  $("#sample").replaceChildren(...slips("red"), ...slips("green"));
  $("#report").replaceChildren(...reading.report.map((line) => el("li", {}, line)));
  $("#allowing").hidden = !reading.filtered;
  const { name } = sources[0].file;
  const stem = name.replace(/\.\w+$/, "").replace(/[,/_]+/g, " ");
  $("#deck-name").value ||= name === PASTED ? "" : stem.slice(0, 60);
  step("preview");
  $("#deck-name").focus();
}

function readSources() {
  const text = $("#pasted").value;
  const files = [...$("#files").files, ...(text.trim() ? [new File([text], PASTED)] : [])];
  sources = files.map((file) => ({ file, kind: "" }));
  preview();
}

$("#add-deck").onclick = () => {
  step("source");
  dialog.showModal();
};
$("#reread").onclick = () => step("source");
$("#files").onchange = readSources;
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
  oneAtATime("Saving…", async () => {
    const choice = await mayTake($("#deck-name").value);
    if (!choice) return;
    const body = upload({ ...choice, allow_filtered: $("#allow-filtered").checked });
    if (!(await changeAsOwner("/decks/add", body, fault, { seconds: UPLOAD_SECONDS }))) return;
    $("#source").reset();
    $("#preview").reset();
    dialog.close();
  });
};
