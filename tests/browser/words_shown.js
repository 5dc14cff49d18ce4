// Lists every piece of wording in the page: its text, its labels and what its styles add.
() => {
  const LABELS = ["aria-label", "alt", "title", "placeholder"];
  const words = [...document.querySelectorAll(":not(script, style, noscript)")].flatMap((each) => [
    ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...LABELS.map((name) => each.getAttribute(name)),
    ...["::before", "::after"].map((end) => getComputedStyle(each, end).content.match(/".*"/)?.[0]),
  ]);
  return [...new Set(words.filter(Boolean))];
};
