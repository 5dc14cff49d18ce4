// Saves the recap as one page that needs no server and no script. It is drawn from the public
// table alone, without the frame, so it holds no phone number and no way into the room.

import { locale, t } from "../words.js";
import { h, patch } from "./dom.js";
import { pages, sheet } from "./finale.js";
import { fitAll } from "./fit.js";

export async function saveRecap(view, table) {
  const day = new Date().toLocaleDateString(locale, { dateStyle: "long" });
  const body = document.createElement("div");
  body.className = "measuring";
  const heading = h(
    "header.top",
    h("h1.wordmark", "Partyline"),
    h("p.dated", `${table.title} · ${day}`),
  );
  patch(body, [h("main.keepsake", heading, pages(view, table, true).map(sheet))]);
  document.body.append(body);
  // It is read up close, so a long card shrinks and stays whole.
  fitAll(body, 0.4);
  body.remove();

  const sheets = [...document.querySelectorAll("link[rel=stylesheet]")];
  const styles = await Promise.all(sheets.map((link) => inlined(link.href)));
  const title = document.createElement("title");
  title.textContent = t("Partyline recap");
  const page = `<!doctype html>
<html lang="${locale}" class="saved">
<meta charset="utf-8">
<meta name="viewport" content="width=1280">
${title.outerHTML}
<style>${styles.join("\n")}</style>
<body data-game="${encodeURIComponent(table.game)}">${body.innerHTML}</body>
</html>`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  link.download = t("partyline-{game}-recap", { game: table.game }) + ".html";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A style sheet, with its imports, fonts and pictures inside it. */
async function inlined(address) {
  const css = await (await fetch(address)).text();
  const references = /(@import )?url\("([^"]+)"\)(;?)/g;
  const contents = await Promise.all(
    [...css.matchAll(references)].map(async ([, isImport, path, end]) => {
      const url = new URL(path, address);
      return isImport ? inlined(url) : `url("${await dataUrl(url)}")${end}`;
    }),
  );
  return css.replace(references, () => contents.shift());
}

async function dataUrl(url) {
  const blob = await (await fetch(url)).blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}
