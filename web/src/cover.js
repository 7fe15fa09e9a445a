// What covers the game while it loads, while it cannot be drawn, and after it has failed.

import { showMatch } from "./frame.js";
import { keepAwake } from "./wakefulness.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const status = /** @type {HTMLElement} */ (cover.querySelector("[role=status]"));
let isLoaded = false;
let passingMessage = "";

/** `arrival.js` may have written one too. */
function hasLastingMessage() {
  return status.textContent !== passingMessage;
}

/** @param {number} bytes */
export function advance(bytes) {
  bar.value += bytes;
}

/** It stays if it has something to say. */
export function lift() {
  isLoaded = true;
  bar.hidden = true;
  cover.hidden = !status.textContent;
}

/**
 * Only the first message is shown, since the rest follow from it.
 * @param {string} message
 */
export function say(message) {
  if (!hasLastingMessage()) {
    status.textContent = message;
  }
  bar.hidden = true;
  cover.hidden = false;
}

/** @param {string} message An empty one takes the last away. */
export function sayForNow(message) {
  if (!hasLastingMessage()) {
    status.textContent = passingMessage = message;
    cover.hidden = isLoaded && !message;
  }
}

/** @param {string} reason */
export function crashed(reason) {
  console.error(reason);
  showMatch(false);
  keepAwake(false);
  say(`Riposte has crashed. Reload the page, and you will get your seat back.\n\n${reason}`);
}
