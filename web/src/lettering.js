// Text in the scripts that the game's own font lacks, drawn by the browser from the system's fonts.

import { attempt } from "./optional.js";

const MEASURING_PIXELS = 100;

const canvas = document.createElement("canvas");
/** Where it is denied, such text is left blank. */
const pen = attempt(() => canvas.getContext("2d", { willReadFrequently: true }));

/** @param {Uint8Array} bytes */
export function useFont(bytes) {
  attempt(() => document.fonts.add(new FontFace("Riposte", bytes.slice(), { weight: "bold" })));
}

/** @param {number} pixels */
function penOfSize(pixels) {
  return pen && Object.assign(pen, { font: `bold ${pixels}px Riposte, system-ui, sans-serif`, fillStyle: "white" });
}

/** @param {string} line */
export function lineWidth(line) {
  return (attempt(() => penOfSize(MEASURING_PIXELS)?.measureText(line).width) ?? 0) / MEASURING_PIXELS;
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
  // These make the line run the way that its first letter does, as on the desktop.
  penOfSize(pixels)?.fillText(`\u2068${line}\u2069`, x, y);
  return new Uint8Array(attempt(() => pen?.getImageData(0, 0, width, height).data.buffer) ?? new ArrayBuffer(4 * width * height));
}
