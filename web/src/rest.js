// Stops miniquad's frames while the picture stands still, and starts them again at any input.

import { readPads } from "./devices.js";

const WAKING_EVENTS = ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "click", "touchstart", "wheel", "scroll", "input", "focus", "blur", "resize", "paste", "drop", "hashchange", "popstate", "gamepadconnected"];
/** After an event, frames go on for this long, since what it brings may take a few to show. */
const AWAKE_MS = 300;
/** Gamepads have no events for their buttons, so they are looked at this often. */
const PAD_POLL_MS = 20;

let timer = 0;
let awakeUntil = 0;

function wake() {
  clearTimeout(timer);
  if (window.blocking_event_loop) {
    window.blocking_event_loop = false;
    importObject.env.sapp_schedule_update();
  }
}

/** @param {number} mostMs How long the next frame may be put off. With 0, frames go on. */
export function rest(mostMs) {
  wake();
  if (mostMs === 0 || performance.now() < awakeUntil) {
    return;
  }
  window.blocking_event_loop = true;
  const [until, pads] = [performance.now() + mostMs, String(readPads())];
  const pollPads = () => (performance.now() < until && String(readPads()) === pads ? (timer = setTimeout(pollPads, PAD_POLL_MS)) : wake());
  timer = pads ? setTimeout(pollPads, PAD_POLL_MS) : setTimeout(wake, mostMs);
}

function wakeForEvent() {
  awakeUntil = performance.now() + AWAKE_MS;
  wake();
}

WAKING_EVENTS.forEach((type) => window.addEventListener(type, wakeForEvent, { capture: true, passive: true }));
