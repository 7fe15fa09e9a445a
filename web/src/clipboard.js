// The clipboard. Fields are the browser's own, so it does the pasting.

import { offer } from "./offers.js";
import { attempt } from "./optional.js";

window.addEventListener(
  "paste",
  (event) => {
    // miniquad's listener cancels every paste, so it is not let see one.
    event.stopImmediatePropagation();
    if (!(event.target instanceof HTMLInputElement)) {
      offer(event.clipboardData);
    } else if (event.clipboardData?.getData("text").includes("://")) {
      // A pasted link is a whole value, and never the end of another.
      event.target.select();
    }
  },
  true,
);

/**
 * `navigator.clipboard` is missing from a page that a friend's desktop serves over plain HTTP.
 * @param {string} text
 * @returns {boolean} Whether the browser allowed it.
 */
export function copy(text) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener("copy", fill);
  attempt(() => document.execCommand("copy"));
  document.removeEventListener("copy", fill);
  return isCopied;
}
