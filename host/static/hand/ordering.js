// Putting things in order, by dragging one, or by tapping it and then its new place.

/** @import {Phone} from "./types.js" */

// Pixels, within which a press is still a tap.
const STILL = 8;

/**
 * @param {Phone} phone
 * @param {number[]} first The order to start from, as positions from 1.
 * @returns `slotProps(at)` makes a button of that place in `order`, and `arrange` sets a whole order.
 */
export function ordering(phone, first) {
  const { memo } = phone;
  /** @type {number[]} */
  const order = (memo.order ??= first);
  /** @param {number[]} next */
  const arrange = (next) => {
    Object.assign(memo, { order: next, held: null, lifted: null });
    phone.redraw();
  };
  /** @type {(position: number, to: number) => void} */
  const move = (position, to) => {
    const rest = memo.order.filter((/** @type {number} */ each) => each !== position);
    arrange([...rest.slice(0, to), position, ...rest.slice(to)]);
  };
  /** @param {number} at */
  const slotProps = (at) => ({
    key: order[at],
    type: "button",
    "data-place": at,
    "data-repeats": "",
    "aria-pressed": memo.held === order[at],
    on: handling(phone, order[at], at, move),
  });
  return { order, arrange, slotProps };
}

/**
 * @param {Phone} phone
 * @param {number} position
 * @param {number} at
 * @param {(position: number, to: number) => void} move
 */
function handling({ memo, redraw }, position, at, move) {
  /** @param {PointerEvent & {currentTarget: HTMLElement}} down */
  const pointerdown = (down) => {
    const slot = down.currentTarget;
    memo.wasDragged = false;
    slot.setPointerCapture(down.pointerId);
    slot.onpointermove = ({ clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      memo.wasDragged ||= Math.hypot(x, y) > STILL;
      if (memo.wasDragged) Object.assign(slot.style, { transform: `translate(${x}px, ${y}px)`, zIndex: 3 });
    };
    slot.onpointerup = slot.onpointercancel = ({ type, clientX, clientY }) => {
      slot.onpointermove = slot.onpointerup = slot.onpointercancel = null;
      Object.assign(slot.style, { transform: "", zIndex: "" });
      const under = document.elementFromPoint(clientX, clientY)?.closest("[data-place]");
      if (memo.wasDragged && under && type === "pointerup") move(position, Number(under.getAttribute("data-place")));
    };
  };
  /** @param {MouseEvent} event */
  const click = ({ detail }) => {
    if (detail && memo.wasDragged) return;
    if (memo.held) return move(memo.held, at);
    memo.held = position;
    redraw();
  };
  return { pointerdown, click };
}
