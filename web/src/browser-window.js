// The browser window around the game: fullscreen, the warning before leaving the page, and the reduced-motion setting.

import { attemptAsync } from "./optional.js";

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
let isPlaying = false;
let isSaving = false;
/** A phone goes fullscreen for its first match only. If the player then leaves fullscreen, that choice is respected. */
let isFullscreenPending = matchMedia("(pointer: coarse)").matches;

export function prefersLessMotion() {
  return lessMotion.matches;
}

/** Makes the whole page fullscreen, and not only the canvas, so that the interface's elements stay on top of it. */
async function enterFullscreen() {
  await document.documentElement.requestFullscreen?.({ navigationUI: "hide" });
  const orientation = /** @type {{ lock?(to: string): Promise<void> }} */ (screen.orientation);
  // Locking the orientation fails on anything but a phone or a tablet.
  await attemptAsync(() => orientation.lock?.("landscape"));
}

export function toggleFullscreen() {
  attemptAsync(() => (document.fullscreenElement ? document.exitFullscreen() : enterFullscreen()));
}

/** A browser allows fullscreen only just after a touch has ended, so this is tried again after each touch. */
function enterPendingFullscreen() {
  if (isPlaying && isFullscreenPending && navigator.userActivation?.isActive) {
    isFullscreenPending = false;
    attemptAsync(enterFullscreen);
  }
}

/** @param {boolean} isInMatch */
export function showMatch(isInMatch) {
  isPlaying = isInMatch;
  enterPendingFullscreen();
}

/** @param {boolean} isBusy */
export function showSaving(isBusy) {
  isSaving = isBusy;
}

window.addEventListener("touchend", enterPendingFullscreen);
window.addEventListener("beforeunload", (event) => (isPlaying || isSaving) && event.preventDefault());
