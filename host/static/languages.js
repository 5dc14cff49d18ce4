// A page is served in one language, so it loads again to change to another.

const { language, others = "[]", typed = "{}" } = document.documentElement.dataset;

/** @type {{code: string, name: string, tag: string}[]} */
export const otherLanguages = JSON.parse(others);
/**
 * The commands that pages tell guests to text, as this language types them.
 * @type {{CROWD: string, MOVE: string}}
 */
export const commands = JSON.parse(typed);

/**
 * True if the page is on its way to this language.
 * @param {string | undefined} code
 */
export function changesTo(code) {
  if (!code || code === language) return false;
  // Its query may hold the language that it is leaving.
  location.replace(location.pathname);
  return true;
}
