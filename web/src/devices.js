// Reads and vibrates gamepads, and corrects how miniquad's script handles the mouse.

import { attempt, attemptAsync } from "./optional.js";
import { wakeForPad } from "./sound.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));

canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// With the pointer captured, a button that is released outside the window is still reported.
canvas.addEventListener("pointerdown", (event) => {
  attempt(() => canvas.setPointerCapture(event.pointerId));
  canvas.focus();
});

/** Becomes false when the browser denies access to gamepads. It is not asked again, since it logs every refusal. */
let arePadsAllowed = true;
/** The connected gamepads, as `readPads` last found them. @type {Gamepad[]} */
let pads = [];

/** Returns six numbers for each gamepad: its index, its buttons as bits in the standard layout's order, and its four axes. */
export function readPads() {
  const slots = arePadsAllowed ? attempt(() => [...navigator.getGamepads()]) : undefined;
  arePadsAllowed = Boolean(slots);
  pads = (slots ?? []).flatMap((pad) => (pad?.connected ? [pad] : []));
  if (pads.some((pad) => pad.buttons.some((button) => button.pressed))) {
    wakeForPad();
  }
  const states = pads.flatMap((pad) => {
    const buttons = pad.buttons.slice(0, 16).reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0);
    return [pad.index, buttons, ...[0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0)];
  });
  return new Float32Array(states);
}

/** Returns the gamepads that the browser has no standard layout for, each in the shape of the game's `RawPad`. */
export function readRawPads() {
  const inHundredths = (/** @type {readonly number[]} */ values) => Int16Array.from(values, (value) => Math.round(100 * value));
  return pads
    .filter((pad) => pad.mapping === "")
    .map(({ index, id, axes, buttons }) => ({ index, model: id, axes: inHundredths(axes), buttons: inHundredths(buttons.map((button) => button.value)) }));
}

/**
 * @param {number | undefined} index The gamepad's index. Without an index, the phone itself vibrates.
 * @param {number} strength
 * @param {number} duration In milliseconds.
 */
export function rumble(index, strength, duration) {
  if (index === undefined) {
    attempt(() => navigator.vibrate(duration * strength));
  } else {
    const motor = pads.find((pad) => pad.index === index)?.vibrationActuator;
    attemptAsync(() => motor?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength }));
  }
}
