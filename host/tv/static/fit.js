// Shrinks text until it fits its box. Names and imported cards can be any length.

import { h } from "./dom.js";

// Below this share of its size, a long word is better broken than shrunk further.
const WHOLE_WORDS = 0.5;
const SMALLEST = 0.15;
// In rem: 16 pixels at 1280x720.
const READABLE = 1.2;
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
  const names = due.filter((box) => box.classList.contains("whole"));
  keepWhole(names);
  const others = due.filter((box) => !names.includes(box));
  const tooLong = shrink(others.filter(overflows), () => WHOLE_WORDS);
  for (const box of tooLong) resize(box, 1).overflowWrap = "anywhere";
  shrink(tooLong, () => SMALLEST);
}

// A seat's name shrinks only while it can be read from a sofa. Past that, its end gives way.
function keepWhole(boxes) {
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  for (const box of boxes) box.firstChild.classList.remove("cut");
  const least = (box) => Math.min(1, (READABLE * size(document.documentElement)) / size(box));
  for (const box of shrink(boxes.filter(overflows), least)) box.firstChild.classList.add("cut");
}

/** For when a font arrives, and every measurement is stale. */
export function forgetFits() {
  fitted = new WeakMap();
}

// All the boxes are searched together, so that each step costs one layout.
function shrink(boxes, least) {
  const searches = boxes.map((box) => ({ box, low: least(box), high: 1 }));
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
