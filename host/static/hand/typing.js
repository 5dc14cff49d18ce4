// Boxes to type in. What is typed stays in its box until the server has taken it.

import { h } from "/static/tv/dom.js";
import { kept } from "../page.js";

/** @import {Phone} from "./types.js" */

export const LONGEST_NAME = 16;

const drafts = kept(`drafts.${document.body.dataset.code}`, {}, "sessionStorage");

/** @param {string} name */
export const draft = (name) => String(drafts.get()[name] ?? "");

/**
 * @param {string} name
 * @param {string} text
 */
export const setDraft = (name, text) => drafts.set({ ...drafts.get(), [name]: text });

/**
 * A form of one box. The large button submits it, by its id.
 * @param {string} name
 * @param {string} label
 * @param {number} longest
 * @param {(text: string) => void} onSubmit
 */
export function typing(name, label, longest, onSubmit) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (draft(name).trim()) onSubmit(draft(name).trim());
    else document.getElementById("box")?.focus();
  };
  const box = h("input.input", {
    id: "box",
    maxlength: longest,
    autocomplete: "off",
    enterkeyhint: "go",
    live: { value: draft(name) },
    on: { input: (/** @type {any} */ event) => setDraft(name, event.target.value) },
    mount: (/** @type {HTMLElement} */ element) => element.focus(),
  });
  return h("form", { key: name, id: "typing", on: { submit } }, h("label.field", label, box));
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
