// Text on its way in and out: paste, a phone's keyboard, and the clipboard.

import { canvas } from "./devices.js";

/** Tells the game to empty the field first. */
const CLEAR = "\u0015";

const form = /** @type {HTMLFormElement} */ (document.getElementById("typing"));
const box = /** @type {HTMLInputElement} */ (form.firstElementChild);
let typed = "";

// miniquad's listener cancels every paste, so it is not let see one.
window.addEventListener(
  "paste",
  (event) => {
    event.stopImmediatePropagation();
    if (event.target !== box) {
      typed += event.clipboardData?.getData("text").replace(/[\r\n]/g, " ") ?? "";
    }
  },
  true,
);
box.addEventListener("input", () => (typed = CLEAR + box.value));
box.addEventListener("blur", () => (form.hidden = true));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  typed += "\n";
  canvas.focus();
});

/** What has been pasted or entered in the text box since the last call. */
export function takeTyped() {
  const text = typed;
  typed = "";
  return text;
}

/**
 * Shows a real text box, since only that brings up a phone's keyboard.
 * @param {string} text
 */
export function showKeyboard(text) {
  form.hidden = false;
  box.value = text;
  box.focus();
}

/**
 * `navigator.clipboard` is missing from a page that a friend's desktop serves over plain HTTP.
 * @param {string} text
 */
export function copy(text) {
  showKeyboard(text);
  box.select();
  const isCopied = document.execCommand("copy");
  // If the browser refused, the text stays selected for the player to copy.
  if (isCopied) {
    canvas.focus();
  }
  return isCopied;
}
