// The second half of a double tap lands on whatever the first has put there, so it is dropped.
// A control that is meant to be tapped again and again has `data-repeats`.

const MILLISECONDS = 400;
const PIXELS = 30;

/** @type {MouseEvent | null} */
let last = null;

/** @param {MouseEvent} event */
function dropRepeat(event) {
  const { target, detail, timeStamp, clientX, clientY } = event;
  // A key press has no detail.
  if (!detail || !(target instanceof Element) || target.closest("[data-repeats]")) return;
  // A field takes every tap. A tap on it still counts as a first, since a switch can open a question.
  const isSoon = last && timeStamp - last.timeStamp < MILLISECONDS && !target.closest("input, label");
  if (last && isSoon && Math.hypot(clientX - last.clientX, clientY - last.clientY) < PIXELS) {
    event.preventDefault();
    event.stopPropagation();
  } else last = event;
}

document.addEventListener("click", dropRepeat, true);
// Two taps with typing between them are not a double tap.
for (const typing of ["keydown", "beforeinput"]) document.addEventListener(typing, () => (last = null), true);
