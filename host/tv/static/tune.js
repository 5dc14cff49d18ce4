// Enter a room's code with a remote's arrows and OK, or with a keyboard.

const input = document.querySelector("#code");
const holes = [...document.querySelectorAll(".dial button")];
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function enter(code) {
  input.value = code
    .toUpperCase()
    .replace(/[^A-Z]/g, "")
    .slice(0, 4);
  if (input.value.length === 4) input.form.submit();
}

holes.forEach((hole, place) => {
  hole.style.setProperty("--turn", `${(place * 360) / holes.length}deg`);
  hole.onclick = () => enter(hole.value ? input.value + hole.value : input.value.slice(0, -1));
});
input.oninput = () => enter(input.value);

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const typing = event.target === input;
  if (event.key in STEPS) {
    const place = holes.indexOf(document.activeElement);
    holes[place < 0 ? 0 : (place + STEPS[event.key] + holes.length) % holes.length].focus();
  } else if (!typing && /^[a-z]$/i.test(event.key)) enter(input.value + event.key);
  else if (!typing && event.key === "Backspace") enter(input.value.slice(0, -1));
  else return;
  event.preventDefault();
};

// Focus in the field would raise a smart TV's own keyboard over the dial.
holes[0].focus();
