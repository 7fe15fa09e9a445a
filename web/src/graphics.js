// Manages the canvas's WebGL context, which a browser may take away and give back, and the canvas's size in device
// pixels.

import * as cover from "./cover.js";
import { canvas } from "./devices.js";

/** The player is told of a lost context only if it stays lost for this long. */
const LOSS_NOTICE_DELAY_MS = 1500;
/** No limit on the density takes the canvas below this many pixels, so a zoomed page stays sharp. */
const FEWEST_PIXELS = 960 * 540;

/** @type {WebGLRenderingContext | null} */
let context = null;
let graphicsWereLost = false;
let lossTimer = 0;
let densityLimit = Infinity;
let density = devicePixelRatio;
let leastLimit = 1;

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

export function takeGraphicsWereLost() {
  const wereLost = graphicsWereLost;
  graphicsWereLost = false;
  return wereLost;
}

canvas.addEventListener("webglcontextlost", (event) => {
  // Preventing the default tells the browser that the page wants the context restored.
  event.preventDefault();
  lossTimer = setTimeout(cover.showTemporarily, LOSS_NOTICE_DELAY_MS, pageMessage("page-graphics-lost"));
});
canvas.addEventListener("webglcontextrestored", () => {
  clearTimeout(lossTimer);
  if (window.gl) {
    // Extensions are lost with the context.
    init_webgl(1);
    graphicsWereLost = true;
  }
  cover.showTemporarily("");
});

/** How many of the canvas's pixels make one CSS pixel. */
export function pixelDensity() {
  return density;
}

/** @param {number} limit */
export function limitPixelDensity(limit) {
  densityLimit = limit;
}

function wantedDensity() {
  return Math.min(devicePixelRatio, Math.max(densityLimit, leastLimit));
}

// miniquad's script converts the pointer's position by this.
window.dpi_scale = pixelDensity;

// This replaces miniquad's `resize`, which rounds to whole CSS pixels first and so stretches a zoomed canvas by a pixel
// or two.
window.resize = (_, onResize) => {
  const box = canvas.getBoundingClientRect();
  leastLimit = Math.sqrt(FEWEST_PIXELS / (box.width * box.height));
  density = wantedDensity();
  const [width, height] = [box.width, box.height].map((length) => Math.max(1, Math.round(length * density)));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    onResize?.(width, height);
  }
};

function announceResize() {
  window.dispatchEvent(new Event("resize"));
}

/** Call this before each frame, because no event reliably reports a move to a screen with another pixel density. */
export function followDensity() {
  if (density !== wantedDensity()) {
    announceResize();
  }
}

// miniquad's script follows the window's size, but the canvas also changes with the safe area.
if (window.ResizeObserver) {
  new ResizeObserver(announceResize).observe(canvas);
}
