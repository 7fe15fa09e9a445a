// The browser round the game: fullscreen, leaving the page, and what the player has asked of their system.

import { attemptAsync } from "./optional.js";

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
let isPlaying = false;
let isSaving = false;
/** A phone goes fullscreen for its first match. If the player then leaves that, they mean it. */
let owesFullscreen = matchMedia("(pointer: coarse)").matches;

export function prefersLessMotion() {
  return lessMotion.matches;
}

/** The whole page and not the canvas alone, so that the interface's elements stay over it. */
async function enterFullscreen() {
  await document.documentElement.requestFullscreen?.({ navigationUI: "hide" });
  const orientation = /** @type {{ lock?(to: string): Promise<void> }} */ (screen.orientation);
  // Only a phone can be turned.
  await attemptAsync(() => orientation.lock?.("landscape"));
}

export function toggleFullscreen() {
  attemptAsync(() => (document.fullscreenElement ? document.exitFullscreen() : enterFullscreen()));
}

/** A browser allows it only just after a finger has lifted. */
function payFullscreen() {
  if (isPlaying && owesFullscreen && navigator.userActivation?.isActive) {
    owesFullscreen = false;
    attemptAsync(enterFullscreen);
  }
}

/** @param {boolean} isInMatch */
export function showMatch(isInMatch) {
  isPlaying = isInMatch;
  payFullscreen();
}

/** @param {boolean} isBusy */
export function showSaving(isBusy) {
  isSaving = isBusy;
}

window.addEventListener("touchend", payFullscreen);
window.addEventListener("beforeunload", (event) => (isPlaying || isSaving) && event.preventDefault());
