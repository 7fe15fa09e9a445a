// Gamepads, and what miniquad's script gets wrong about the mouse and WebGL.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));

canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// With the pointer captured, a button that is released outside the window is still reported.
canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  canvas.focus();
});

// miniquad's script stops at an alert without this extension, which WebKit lacks and the game does not use.
const { getExtension } = WebGLRenderingContext.prototype;
WebGLRenderingContext.prototype.getExtension = function (/** @type {string} */ name) {
  return getExtension.call(this, name) ?? (name === "WEBGL_depth_texture" ? {} : null);
};

/** For each pad: its number, its buttons as bits in the standard layout's order, and its four axes. */
export function readPads() {
  const pads = (navigator.getGamepads?.() ?? []).flatMap((pad) => {
    if (!pad?.connected) {
      return [];
    }
    const buttons = pad.buttons.slice(0, 16).reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0);
    return [pad.index, buttons, ...[0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0)];
  });
  return new Float32Array(pads);
}

/**
 * @param {number | undefined} pad Without one, the phone itself shakes.
 * @param {number} strength
 * @param {number} duration In milliseconds.
 */
export function rumble(pad, strength, duration) {
  if (pad === undefined) {
    navigator.vibrate?.(duration * strength);
  } else {
    const motor = navigator.getGamepads()[pad]?.vibrationActuator;
    motor?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength }).catch(console.warn);
  }
}

// miniquad's script follows the window's size, but the canvas also changes with the safe area.
new ResizeObserver(() => window.dispatchEvent(new Event("resize"))).observe(canvas);
