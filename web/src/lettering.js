// Has the browser draw text in the writing systems that the game's own font lacks, using the system's fonts.

import { attempt } from "./optional.js";

const MEASURING_PIXELS = 100;

const canvas = document.createElement("canvas");
/** If the browser denies a 2D context, such text is left blank. */
const context = attempt(() => canvas.getContext("2d", { willReadFrequently: true }));

/** @param {Uint8Array} bytes */
export function useFont(bytes) {
  attempt(() => document.fonts.add(new FontFace("Riposte", bytes.slice(), { weight: "bold" })));
}

/** @param {number} pixels */
function contextWithFontSize(pixels) {
  return context && Object.assign(context, { font: `bold ${pixels}px Riposte, system-ui, sans-serif`, fillStyle: "white" });
}

/** @param {string} line */
export function lineWidth(line) {
  return (attempt(() => contextWithFontSize(MEASURING_PIXELS)?.measureText(line).width) ?? 0) / MEASURING_PIXELS;
}

/**
 * @param {string} line
 * @param {number} pixels
 * @param {number} width
 * @param {number} height
 * @param {number} x
 * @param {number} y
 */
export function drawLine(line, pixels, width, height, x, y) {
  Object.assign(canvas, { width, height });
  // The isolate characters give the line the direction of its first letter, as on the desktop.
  contextWithFontSize(pixels)?.fillText(`\u2068${line}\u2069`, x, y);
  return new Uint8Array(attempt(() => context?.getImageData(0, 0, width, height).data.buffer) ?? new ArrayBuffer(4 * width * height));
}
