// The screen that covers the canvas while the game loads, while it cannot be drawn, and after it has failed.

import { showMatch } from "./browser-window.js";
import { keepAwake } from "./wake-lock.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progressBar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const status = /** @type {HTMLElement} */ (cover.querySelector("[role=status]"));
let isLoaded = false;
let temporaryMessage = "";

/** This reads the element and not a flag, because download-failure.js writes its error straight into the element. */
function isShowingError() {
  return status.textContent !== temporaryMessage;
}

/** @param {number} bytes */
export function addProgress(bytes) {
  progressBar.value += bytes;
}

/** Hides the cover, unless it is showing a message. */
export function finishLoading() {
  isLoaded = true;
  progressBar.hidden = true;
  cover.hidden = !status.textContent;
}

/**
 * Covers the game for good. Only the first error is shown, since later ones are usually its consequences.
 * @param {string} message
 */
export function showError(message) {
  if (!isShowingError()) {
    status.textContent = message;
  }
  progressBar.hidden = true;
  cover.hidden = false;
}

/** @param {string} message An empty message removes the previous one. */
export function showTemporarily(message) {
  if (!isShowingError()) {
    status.textContent = temporaryMessage = message;
    cover.hidden = isLoaded && !message;
  }
}

/** @param {string} error */
export function crashed(error) {
  console.error(error);
  showMatch(false);
  keepAwake(false);
  showError(pageMessage("page-crashed", { error }));
}
