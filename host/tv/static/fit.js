// Shrinks text until it fits its box. Names and imported cards can be any length.

import { h } from "./dom.js";

// Below this share of its size, a long word is better broken than shrunk further.
const WHOLE_WORDS = 0.5;
const SMALLEST = 0.15;
const STEPS = 6;
let fitted = new WeakMap();

/** A box whose size CSS decides, holding text that shrinks to fit it. */
export function fit(selector, ...children) {
  return h(`${selector}.fit`, h("span.fitted", ...children));
}

export function fitAll(root) {
  const due = [...root.querySelectorAll(".fit")].filter((box) => {
    const state = [box.clientWidth, box.clientHeight, box.className, box.textContent].join();
    return fitted.get(box) !== state && fitted.set(box, state);
  });
  for (const box of due) resize(box, 1).overflowWrap = "";
  const tooLong = shrink(due.filter(overflows), WHOLE_WORDS);
  for (const box of tooLong) resize(box, 1).overflowWrap = "anywhere";
  shrink(tooLong, SMALLEST);
}

/** For when a font arrives, and every measurement is stale. */
export function forgetFits() {
  fitted = new WeakMap();
}

// All the boxes are searched together, so that each step costs one layout.
function shrink(boxes, least) {
  const searches = boxes.map((box) => ({ box, low: least, high: 1 }));
  for (let step = 0; step < STEPS; step++) {
    for (const { box, low, high } of searches) resize(box, (low + high) / 2);
    for (const each of searches) {
      each[overflows(each.box) ? "high" : "low"] = (each.low + each.high) / 2;
    }
  }
  for (const { box, low } of searches) resize(box, low);
  return boxes.filter(overflows);
}

function resize(box, scale) {
  const { style } = box.firstChild;
  style.fontSize = scale === 1 ? "" : `${scale.toFixed(3)}em`;
  return style;
}

function overflows(box) {
  const text = box.firstChild;
  return text.scrollWidth > box.clientWidth || text.offsetHeight > box.clientHeight;
}
