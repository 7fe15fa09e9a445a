// Files that are read and written a piece at a time, and bytes as text.

/** @param {Uint8Array} start A text's first bytes. Windows writes UTF-16 with a mark that begins so. */
function encodingOf(start) {
  return start[0] === 0xff ? "utf-16le" : "utf-8";
}

/**
 * Nothing if the bytes are not text.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** @param {File} file */
export function fileSize(file) {
  return file.size;
}

/**
 * @param {File} file
 * @param {number} maxBytes
 */
export async function readFile(file, maxBytes) {
  return new Uint8Array(await file.slice(0, maxBytes).arrayBuffer().catch(() => Promise.reject("the browser cannot read it")));
}

/** @param {File} file */
export async function openText(file) {
  return file.stream().pipeThrough(new TextDecoderStream(encodingOf(await readFile(file, 1)), { fatal: true })).getReader();
}

/**
 * Undefined at the end, and null for bytes that are not text.
 * @param {ReadableStreamDefaultReader<string>} reader
 */
export function nextPiece(reader) {
  return reader.read().then(({ value }) => value, (error) => (error instanceof TypeError ? null : Promise.reject("the browser cannot read it")));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function makePart(bytes) {
  const part = new Blob([bytes]);
  // A blob that the browser has no room for fails only when it is read.
  await part.slice(-1).arrayBuffer().catch(() => Promise.reject("the browser has no room for it"));
  return part;
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
