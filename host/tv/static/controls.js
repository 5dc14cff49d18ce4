// The tray of controls. It shows for a few seconds after any key, tap or move of the mouse.

import { canPlay, canSpeak, setNarrator, setSound } from "./audio.js";

const SHOWN_FOR = 5000;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const JOIN_HIDDEN = "partyline-tv-join-hidden";

const tray = document.querySelector("#controls");
const button = (key) => tray.querySelector(`[data-key="${key}"]`);
const isOn = (key) => button(key).getAttribute("aria-pressed") === "true";
const turn = (key, on) => button(key).setAttribute("aria-pressed", on);
let timer;

export const showsJoin = () => isOn("j");

export function offerRecap(offered) {
  button("p").hidden = button("r").hidden = !offered;
}

export function startControls({ redraw, nextPage, save }) {
  button("s").hidden = !canPlay;
  button("n").hidden = !canSpeak;
  button("f").hidden = !document.fullscreenEnabled;
  // A streamer's reload must not give the code away.
  turn("j", !stored((storage) => storage.getItem(JOIN_HIDDEN)));

  onToggle("s", setSound);
  onToggle("n", setNarrator);
  onToggle("j", (on) => {
    stored((storage) => storage.setItem(JOIN_HIDDEN, on ? "" : "1"));
    redraw();
  });
  button("f").onclick = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => {});
  };
  document.onfullscreenchange = () => turn("f", Boolean(document.fullscreenElement));
  button("p").onclick = nextPage;
  button("r").onclick = save;

  document.onkeydown = onKey;
  for (const name of ["pointermove", "pointerdown"]) document.addEventListener(name, open);
  tray.addEventListener("focusin", open);
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}

function onToggle(key, change) {
  button(key).onclick = () => {
    turn(key, !isOn(key));
    change(isOn(key));
  };
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const offered = [...tray.children].filter((each) => !each.hidden);
  const place = offered.indexOf(document.activeElement);
  const shortcut = offered.find((each) => each.dataset.key === event.key?.toLowerCase());
  if (event.key === "Escape") return close();
  open();
  if (shortcut) shortcut.click();
  else if (event.key in STEPS) {
    offered[place < 0 ? 0 : (place + STEPS[event.key] + offered.length) % offered.length].focus();
  } else if (event.key === "Enter" && event.target === document.body) offered[0].focus();
  else return;
  event.preventDefault();
}

function open() {
  document.body.classList.add("handled");
  clearTimeout(timer);
  timer = setTimeout(close, SHOWN_FOR);
}

function close() {
  document.body.classList.remove("handled");
  if (tray.contains(document.activeElement)) document.activeElement.blur();
}

// A browser drops the lock whenever the tab is hidden, and grants none over plain HTTP.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

// Storage throws where cookies are blocked.
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
