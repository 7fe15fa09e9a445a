// Gamepads, and what miniquad's script gets wrong about the mouse and the keyboard.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));

canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// With the pointer captured, a button that is released outside the window is still reported.
canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  canvas.focus();
});
// The browser's own keys for reloading and fullscreen are left to it.
canvas.addEventListener("keydown", (event) => ["F5", "F11"].includes(event.code) && event.stopImmediatePropagation(), true);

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

/** The whole page and not the canvas alone, so that the interface's elements stay over it. */
export function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(console.warn);
}
