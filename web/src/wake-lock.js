// Keeps the screen on during a match. A device counts neither spectating nor gamepad input as activity.

import { attemptAsync } from "./optional.js";

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function renew() {
  lock?.then((held) => attemptAsync(() => held?.release()));
  lock = isWanted && !document.hidden ? attemptAsync(() => navigator.wakeLock.request("screen")) : undefined;
}

/** @param {boolean} isMatchRunning */
export function keepAwake(isMatchRunning) {
  if (isWanted !== isMatchRunning) {
    isWanted = isMatchRunning;
    renew();
  }
}

// A browser takes the lock from a page that is hidden.
document.addEventListener("visibilitychange", renew);
// Safari grants the lock only after the page has been touched.
window.addEventListener("pointerup", () => lock?.then((held) => held ?? renew()), true);
