// Views describe the screen with `h`, and `patch` changes only what differs, so that an animation
// plays once, when its element arrives. Strings only ever become text nodes.

const SVG = "http://www.w3.org/2000/svg";
const drawn = new WeakMap();

/**
 * `h("li.seat", {key, flags, vars, on, live, mount, ...attributes}, ...children)`. A new `key` makes
 * a new element, `flags` are classes that are on or off, `vars` are CSS variables, `on` holds
 * listeners by event, and `mount(element)` is called once it is laid out. `live` holds properties,
 * such as `checked`, which each patch puts back if the user has changed them; one that is not given
 * is left as it is. Children that are null, false or "" are left out.
 */
export function h(selector, ...children) {
  const first = children[0];
  const hasProps = first?.constructor === Object && !first.selector;
  const props = hasProps ? children.shift() : {};
  const { key, flags = {}, vars = {}, on, live, mount, ...attributes } = props;
  const [tag, ...classes] = selector.split(".");
  classes.push(...Object.keys(flags).filter((name) => flags[name]));
  if (classes.length) attributes.class = classes.join(" ");
  return { selector, tag: tag || "div", key, vars, on, live, mount, attributes, children };
}

/** Returns the `mount` calls that are now due. */
export function patch(parent, children, mounts = []) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.id ?? node, node]));
  const counts = new Map();
  const shown = children.flat(Infinity).filter((child) => child || child === 0);
  const nodes = shown.map((child) => {
    const kind = `${child.selector}|${child.key}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const id = `${kind}|${counts.get(kind)}`;
    const node = old.get(id) ?? create(parent, child, mounts);
    old.delete(id);
    if (child.selector) update(node, child, mounts);
    else if (node.data !== String(child)) node.data = child;
    drawn.set(node, { id, attributes: child.attributes, vars: child.vars, on: child.on });
    return node;
  });
  for (const node of old.values()) node.remove();
  nodes.forEach((node, place) => put(parent, node, place));
  return mounts;
}

function put(parent, node, place) {
  if (parent.childNodes[place] === node) return;
  if (node.contains(document.activeElement)) {
    // Moving it would drop the focus, so those in its way step out until their own turn.
    while (parent.childNodes[place] !== node) parent.childNodes[place].remove();
  } else parent.insertBefore(node, parent.childNodes[place]);
}

function create(parent, { tag, mount }, mounts) {
  if (!tag) return document.createTextNode("");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (mount) mounts.push(() => mount(element));
  return element;
}

function update(element, { attributes, vars, on, live, children }, mounts) {
  const before = drawn.get(element) ?? { attributes: {}, vars: {} };
  for (const name in { ...before.attributes, ...attributes }) {
    const value = attributes[name];
    if (value === before.attributes[name]) continue;
    if (value == null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  for (const name in { ...before.vars, ...vars }) {
    if (vars[name] !== before.vars[name]) element.style.setProperty(`--${name}`, vars[name] ?? "");
  }
  for (const name in { ...before.on, ...on }) element[`on${name}`] = on?.[name] ?? null;
  patch(element, children, mounts);
  // A select can take a value only once it has its options.
  for (const name in live) if (element[name] !== live[name]) element[name] = live[name];
}

export const range = (length) => Array.from({ length: Math.max(0, length) }, (_, place) => place);

export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

export function hash(text) {
  let sum = 2166136261;
  for (const letter of text) sum = Math.imul(sum ^ letter.codePointAt(0), 16777619);
  return sum >>> 8;
}

/** Moves an element in from where another lies. */
export function flyFrom(element, source, { lift = 1, ...timing }) {
  if (!source || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [from, to] = [source, element].map((each) => each.getBoundingClientRect());
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  const path = [
    `translate(${x}px, ${y}px) scale(${from.width / to.width}) rotate(0deg)`,
    `translate(${x / 2}px, ${y / 2}px) scale(${lift}) rotate(-10deg)`,
    "translate(0, 0) scale(1) rotate(0deg)",
  ];
  const frames = path.map((transform) => ({ transform, zIndex: 9 }));
  element.animate(frames, { easing: "ease-in-out", fill: "backwards", ...timing });
}
