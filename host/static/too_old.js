// Says so when the browser is too old for the page. This file alone is written for any browser.

function sayTooOld() {
  document.documentElement.className += " too-old";
}

// This came with the newest syntax that the phone uses: Safari 14, Chrome 85 and Firefox 79.
if (!window.Promise || !("any" in Promise)) sayTooOld();
// The host's page needs more: Safari 15.4, Chrome 92 and Firefox 98.
if (document.querySelector("script[data-needs-dialogs]") && !(window.HTMLDialogElement && "at" in [])) sayTooOld();
window.addEventListener("error", function (event) {
  if (event.error instanceof SyntaxError) sayTooOld();
});
