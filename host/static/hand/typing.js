// Boxes to type in. What is typed stays in its box until the server has taken it.

import { h } from "/static/tv/dom.js";
import { kept } from "../page.js";

/** @import {Drawn, Phone} from "./types.js" */

const drafts = kept(`drafts.${document.body.dataset.code}`, {}, "sessionStorage");

/** @param {string} name */
export const draft = (name) => String(drafts.get()[name] ?? "");

/**
 * @param {string} name
 * @param {string} text
 */
export const setDraft = (name, text) => drafts.set({ ...drafts.get(), [name]: text });

/**
 * A form of one box, which Enter submits. A button outside it submits it by its id.
 * @param {object} box
 * @param {string} box.name A new name makes a new box.
 * @param {"input" | "textarea"} box.tag
 * @param {string} box.value
 * @param {object} box.props
 * @param {(text: string) => void} box.onInput
 * @param {() => void} box.onSubmit
 * @param {(box: Drawn) => Drawn} around
 */
export function typingForm({ name, tag, value, props, onInput, onSubmit }, around) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  // Unlike a key press, this never comes from the Enter that picks a word in an IME.
  /** @param {InputEvent} event */
  const beforeinput = (event) => {
    if (tag === "textarea" && ["insertLineBreak", "insertParagraph"].includes(event.inputType)) submit(event);
  };
  const on = { beforeinput, input: (/** @type {any} */ event) => onInput(event.target.value) };
  const box = h(`${tag}.input`, { id: "box", autocomplete: "off", live: { value }, on, ...props });
  return h("form", { key: name, id: "typing", on: { submit } }, around(box));
}

/**
 * A labelled box that takes no more than `longest`. The large button submits it.
 * @param {string} name
 * @param {string} label
 * @param {number} longest
 * @param {(text: string) => void} onText
 */
export function typing(name, label, longest, onText) {
  const onSubmit = () => {
    if (draft(name).trim()) onText(draft(name).trim());
    else document.getElementById("box")?.focus();
  };
  /** @param {string} text */
  const onInput = (text) => setDraft(name, text);
  const props = { maxlength: longest, enterkeyhint: "go", mount: (/** @type {HTMLElement} */ box) => box.focus() };
  const box = { name, value: draft(name), props, onInput, onSubmit };
  return typingForm({ ...box, tag: "input" }, (input) => h("label.field", label, input));
}

/**
 * @param {Phone} phone
 * @param {string} label
 * @param {string} command
 */
export function submitButton(phone, label, command) {
  const props = { form: "typing", "aria-disabled": phone.isSending(command) };
  return h("button.button.go.main", props, h("span", label));
}
