// The tabs over the settings.

import { $, $$ } from "../page.js";

const tabs = $$('[role="tab"]');

export function openTab(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    $(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
  }
}

tabs.forEach((tab, at) => {
  tab.onclick = () => openTab(tab);
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs.at((at + step) % tabs.length);
    openTab(next);
    next.focus();
  };
});
openTab(tabs[0]);
