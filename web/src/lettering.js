// Text in the scripts that the game's own font lacks, drawn by the browser from the system's fonts.

const MEASURING_PIXELS = 100;

const canvas = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** @param {Uint8Array} bytes */
export function useFont(bytes) {
  document.fonts.add(new FontFace("Riposte", bytes.slice(), { weight: "bold" }));
}

/** @param {number} pixels */
function setSize(pixels) {
  pen.font = `bold ${pixels}px Riposte, system-ui, sans-serif`;
}

/** @param {string} line */
export function lineWidth(line) {
  setSize(MEASURING_PIXELS);
  return pen.measureText(line).width / MEASURING_PIXELS;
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
  setSize(pixels);
  pen.fillStyle = "white";
  // These make the line run the way that its first letter does, as on the desktop.
  pen.fillText(`\u2068${line}\u2069`, x, y);
  return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
}
