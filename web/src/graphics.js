// The canvas's WebGL context, which a browser may take away and give back, and its size in real pixels.

import * as cover from "./cover.js";
import { canvas } from "./devices.js";
import { replayJournal } from "./journal.js";

/** A context that is back sooner than this goes unmentioned. */
const PATIENCE_MS = 1500;

/** @type {WebGLRenderingContext | null} */
let context = null;
let texturesWereLost = false;
let lossTimer = 0;
let density = devicePixelRatio;

// miniquad's script stops at an alert without this extension, which WebKit lacks and the game does not use.
if (window.WebGLRenderingContext) {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (/** @type {string} */ name) {
    return getExtension.call(this, name) ?? (name === "WEBGL_depth_texture" ? {} : null);
  };
}

/** Returns whether the browser has WebGL. miniquad is given this same context. */
export function openContext() {
  // The art has smooth edges of its own, so multisampling would only slow a frame.
  context = canvas.getContext("webgl", { antialias: false, depth: false });
  return Boolean(context);
}

/** Without a context there are no frames, and a match goes on as it does in a hidden tab. */
export function canDraw() {
  return !context?.isContextLost();
}

export async function untilDrawable() {
  while (!canDraw()) {
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve, { once: true }));
  }
}

export function takeTexturesWereLost() {
  const wereLost = texturesWereLost;
  texturesWereLost = false;
  return wereLost;
}

canvas.addEventListener("webglcontextlost", (event) => {
  // This asks for it back.
  event.preventDefault();
  lossTimer = setTimeout(cover.sayForNow, PATIENCE_MS, "The browser has taken the graphics away. Riposte goes on when they are back.\nIf they do not come back, reload the page, and you will get your seat back.");
});
canvas.addEventListener("webglcontextrestored", () => {
  clearTimeout(lossTimer);
  if (window.gl) {
    // Extensions are lost with the context.
    init_webgl(1);
    replayJournal();
    texturesWereLost = true;
  }
  cover.sayForNow("");
});

/** The canvas's pixels to one of the page's. */
export function pixelDensity() {
  return density;
}

// miniquad's own starts from a size in whole page pixels, so when zoomed its canvas is stretched by a pixel or two.
window.resize = (_, onResize) => {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
  density = devicePixelRatio;
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    onResize?.(width, height);
  }
};

function announceResize() {
  window.dispatchEvent(new Event("resize"));
}

/** Call before each frame. No event is sure to tell of a move to a screen of another density. */
export function followDensity() {
  if (density !== devicePixelRatio) {
    announceResize();
  }
}

// miniquad's script follows the window's size, but the canvas also changes with the safe area.
if (window.ResizeObserver) {
  new ResizeObserver(announceResize).observe(canvas);
}
