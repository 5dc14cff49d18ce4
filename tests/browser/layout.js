// Lists whatever on the screen scrolls, is cut off, spills from its box or lies on something else.
() => {
  const BLOCKS = `.card, .seat, .guest, .board, .legend, .invitation, .rules, .marquee, .step,
    .standing, .award, .chart, .score-sheet, .best-days li, .caption, .page > .headline,
    .wordmark, .billing, .corner, .cue, .countdown, .headcount, .stand, .stand > *, .guesser,
    .verdict, .champion > *:not(.confetti, .prize), .top-fan,
    .thought, .thinker, .piled, .group-strip, .match-tally, .past-round, .roll-call, .club,
    .plain-panel, .set-up-sign, .joke, .gallery, .best-line`;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const faults = [];
  const name = (element) => `${element.className}: ${element.textContent.slice(0, 24)}`;
  const leaves = (inner, outer, slack) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) > slack ||
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > slack;
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
  const screen = document.querySelector(".screen");
  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const lines = [];
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (element.closest(".unseen") || !walker.currentNode.data.trim()) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const cut = element.closest(".cut");
    // Only a deck's own words may be too long to show whole.
    if (cut && !cut.closest(".card, .loved, .tied-cards")) faults.push(`cut: ${name(cut.parentElement)}`);
    if (parseFloat(getComputedStyle(element).fontSize) < 15.99 && !element.closest("svg")) {
      faults.push(`small print: ${name(element.closest(".fit") ?? element)}`);
    }
    for (const { left, right, top, height } of range.getClientRects()) {
      if (cut && top + height / 2 > cut.getBoundingClientRect().bottom) continue;
      // A font's box is much taller than its letters.
      const ink = { left, right, top: top + height * 0.28, bottom: top + height * 0.72 };
      const box = element.closest(".fit, td, th") ?? element.closest(".screen");
      if (leaves(ink, view, 0)) faults.push(`off screen: ${name(element)}`);
      if (leaves(ink, box.getBoundingClientRect(), 1.5)) faults.push(`spills: ${name(box)}`);
      lines.push({ element: element.closest(".fit") ?? element, rect: ink });
    }
  }

  const blocks = [...screen.querySelectorAll(BLOCKS)].map((element) => {
    const rect = element.getBoundingClientRect();
    if (leaves(rect, view, 0)) faults.push(`off screen: ${name(element)}`);
    return { element, rect };
  });
  // Cards lie at a slight angle, which makes their upright bounds a little too large.
  for (const [things, slack] of [[lines, 0.1 * rem], [blocks, 0.6 * rem]]) {
    things.forEach((one, place) => {
      for (const other of things.slice(place + 1)) {
        if (one.element.contains(other.element) || overlap(one.rect, other.rect) <= slack) continue;
        faults.push(`overlap: ${name(one.element)} / ${name(other.element)}`);
      }
    });
  }
  window.scrollTo(50, 50);
  if (scrollX || scrollY) faults.push("the page scrolls");
  return [...new Set(faults)];
};
