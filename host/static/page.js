// What the home page, the host's page and the phone share.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** An element. Strings among its children are text, never markup; empty ones are left out. */
export function el(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-")) node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...children.filter(Boolean));
  return node;
}

/** Leaves unchanged text alone, so that a screen reader does not repeat it. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const drawn = new WeakMap();

/** Refills a node only when its data has changed, and keeps the focus on the same `data-key`. */
export function redraw(node, data, build) {
  const signature = JSON.stringify(data);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...build(data));
  if (key) $$("[data-key]", node).find((each) => each.dataset.key === key)?.focus();
}

export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (names) =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A refused request. Its status is 0 if no answer came. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** GETs, or POSTs `body` as JSON or a form. Resolves to the answer, or rejects with a Refusal. */
export async function request(url, { body, password, seconds = 15 } = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), seconds * 1000);
  const options = { cache: "no-store", signal: giveUp.signal };
  options.headers = { Accept: "application/json" };
  if (body) Object.assign(options, { method: "POST", body });
  if (body && !(body instanceof FormData)) {
    options.body = JSON.stringify(body);
    options.headers["Content-Type"] = "application/json";
  }
  // A header holds bytes, so a password beyond ASCII goes as its UTF-8.
  const bytes = password && String.fromCharCode(...new TextEncoder().encode(password));
  if (bytes) options.headers.Authorization = `Bearer ${bytes}`;
  let response, answer;
  try {
    response = await fetch(url, options);
    answer = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw new Refusal(0, "Can't reach Partyline. Check the connection and try again.");
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  throw new Refusal(response.status, answer.error ?? "That didn't work. Try again in a moment.");
}

/** A value kept in this browser. Private modes may refuse, and then it lasts for the visit. */
export function kept(key, fallback, store = "localStorage") {
  let value = fallback;
  try {
    value = JSON.parse(window[store].getItem(`partyline.${key}`)) ?? fallback;
  } catch {
    // The fallback stands.
  }
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        window[store].setItem(`partyline.${key}`, JSON.stringify(next));
      } catch {
        // It is still held in memory.
      }
    },
  };
}
