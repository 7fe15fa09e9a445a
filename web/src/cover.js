// What covers the game while it loads, and after it has failed.

import { canvas } from "./devices.js";
import { showMatch } from "./frame.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const status = /** @type {HTMLElement} */ (cover.querySelector("[role=status]"));

/** @param {number} bytes */
export function advance(bytes) {
  bar.value += bytes;
}

/** It stays if it has something to say. */
export function lift() {
  cover.hidden = !status.textContent;
  window.addEventListener("error", (event) => crashed(event.message));
  canvas.addEventListener("webglcontextlost", () => crashed("the browser took the graphics card away"));
}

/**
 * Only the first message is shown, since the rest follow from it.
 * @param {string} message
 */
export function say(message) {
  status.textContent ||= message;
  bar.hidden = true;
  cover.hidden = false;
}

/** @param {string} reason */
export function crashed(reason) {
  console.error(reason);
  showMatch(false);
  say(`Riposte has crashed. Reload the page, and you will get your seat back.\n\n${reason}`);
}
