// Makes text fit its box, at a size that can be read from a sofa. Names and cards can be any length.

import { h } from "./dom.js";

// Below this share of its size, a long word is better broken than shrunk further.
const WHOLE_WORDS = 0.5;
// In rem: 16 pixels at 1280x720.
const READABLE = 1.2;
// How narrow letters may be drawn. A name goes narrower rather than break, and again rather than be cut.
const [NARROW, NARROW_NAME, NARROWEST_NAME] = [0.78, 0.68, 0.4];
const STEPS = 6;
let fitted = new WeakMap();

/** A box whose size CSS decides, holding text that shrinks to fit it. */
export function fit(selector, ...children) {
  return h(`${selector}.fit`, h("span.fitted", ...children));
}

/** Text shrinks to `smallest` rem, then narrows, then breaks its words, and only then is cut. */
export function fitAll(root, smallest = READABLE) {
  const due = [...root.querySelectorAll(".fit")].filter((box) => {
    const state = [box.clientWidth, box.clientHeight, box.className, box.textContent].join();
    return fitted.get(box) !== state && fitted.set(box, state);
  });
  for (const box of due) reset(box);
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const floor = (box) => Math.min(1, (smallest * size(document.documentElement)) / size(box));
  const isName = (box) => box.matches(".name, .has-names");
  const unbroken = (box) => (isName(box) ? floor(box) : Math.max(WHOLE_WORDS, floor(box)));
  const shrunk = search(due.filter(overflows), resize, unbroken);
  const narrowest = (box) => (isName(box) ? NARROW_NAME : unbroken(box) > floor(box) ? 1 : NARROW);
  const tooLong = search(shrunk, narrow, narrowest);
  for (const box of tooLong) reset(box).overflowWrap = "anywhere";
  const broken = search(tooLong.filter(overflows), resize, floor);
  cut(search(broken, narrow, (box) => (isName(box) ? NARROWEST_NAME : NARROW)));
}

/** For when a font arrives, and every measurement is stale. */
export function forgetFits() {
  fitted = new WeakMap();
}

// All the boxes are searched together, so that each step costs one layout. Returns those left over.
function search(boxes, scale, least) {
  const searches = boxes.map((box) => ({ box, low: least(box), high: 1 }));
  for (let step = 0; step < STEPS; step++) {
    for (const { box, low, high } of searches) scale(box, (low + high) / 2);
    for (const each of searches) {
      each[overflows(each.box) ? "high" : "low"] = (each.low + each.high) / 2;
    }
  }
  for (const { box, low } of searches) scale(box, low);
  return boxes.filter(overflows);
}

function reset({ firstChild: text }) {
  text.classList.remove("cut");
  text.removeAttribute("style");
  return text.style;
}

function resize(box, scale) {
  box.firstChild.style.fontSize = scale === 1 ? "" : `${Math.ceil(scale * 1000) / 1000}em`;
}

function narrow(box, scale) {
  const { style } = box.firstChild;
  style.width = scale === 1 ? "" : `${100 / scale}%`;
  // Unless it is positioned, an accessibility checker takes it to lie under its own background.
  style.position = scale === 1 ? "" : "relative";
  style.transform = scale === 1 ? "" : `scaleX(${scale})`;
}

function cut(boxes) {
  const lineOf = (box) => parseFloat(getComputedStyle(box.firstChild).lineHeight);
  const lines = boxes.map((box) => Math.max(1, Math.floor(box.clientHeight / lineOf(box))));
  boxes.forEach(({ firstChild: text }, at) => {
    text.classList.add("cut");
    text.style.webkitLineClamp = lines[at];
  });
}

function overflows(box) {
  const text = box.firstChild;
  return text.scrollWidth > text.clientWidth || text.offsetHeight > box.clientHeight;
}
