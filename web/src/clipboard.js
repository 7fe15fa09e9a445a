// Copying and pasting. Text fields are real input elements, so the browser pastes into them itself.

import { receiveTransfer } from "./incoming.js";
import { attempt } from "./optional.js";

window.addEventListener(
  "paste",
  (event) => {
    // miniquad's listener would cancel the paste, so the event must not reach it.
    event.stopImmediatePropagation();
    if (!(event.target instanceof HTMLInputElement)) {
      receiveTransfer(event.clipboardData);
    } else if (event.clipboardData?.getData("text").includes("://")) {
      // A pasted link replaces the field's text, since appending it to other text would make no sense.
      event.target.select();
    }
  },
  true,
);

/**
 * Uses `execCommand`, because a page that a friend's desktop serves over plain HTTP has no `navigator.clipboard`.
 * @param {string} text
 * @returns {boolean} Whether the browser allowed the copy.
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
