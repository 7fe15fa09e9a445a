// Reads imported files and assembles downloads in pieces, so that a large one never has to fit in memory.

import { Database } from "./database.js";

const scratch = new Database({ name: "riposte-scratch", store: "blobs", autoIncrement: true });

/** @param {Uint8Array} start The first bytes of a text. Windows starts UTF-16 with a byte order mark whose first byte is 0xff. */
function encodingOf(start) {
  return start[0] === 0xff ? "utf-16le" : "utf-8";
}

/**
 * Returns undefined if the bytes are neither UTF-8 nor UTF-16.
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
  const bytes = await file.slice(0, maxBytes).arrayBuffer().catch(() => Promise.reject(pageMessage("page-error-file-unreadable")));
  return new Uint8Array(bytes);
}

/** @param {File} file */
export async function openText(file) {
  const decoder = new TextDecoderStream(encodingOf(await readFile(file, 1)), { fatal: true });
  return file.stream().pipeThrough(decoder).getReader();
}

/**
 * Resolves to the next piece of text, to undefined at the end, or to null if the bytes are not text.
 * @param {ReadableStreamDefaultReader<string>} reader
 */
export function nextPiece(reader) {
  return reader.read().then(({ value }) => value, (error) => (error instanceof TypeError ? null : Promise.reject(pageMessage("page-error-file-unreadable"))));
}

/**
 * A blob that the browser has no room for, or has dropped, fails only when it is read.
 * @param {Blob} blob
 */
function verifyReadable(blob) {
  return blob.slice(-1).arrayBuffer().then(() => blob, () => Promise.reject(pageMessage("page-error-file-too-large")));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function makePart(bytes) {
  return verifyReadable(new Blob([bytes]));
}

/**
 * Joins `parts` into a blob that takes no memory, because a blob that is read back from IndexedDB is backed by a file.
 * That file lasts as long as the blob is held. If storage is full, the joined blob stays in memory.
 * @param {Blob[]} parts
 */
export async function moveToDisk(parts) {
  const joined = new Blob(parts);
  try {
    const key = await scratch.transact("readwrite", (store) => store.add(joined));
    const [stored] = await scratch.transact("readwrite", (store) => Promise.all([store.get(key), store.clear()]));
    return await verifyReadable(stored);
  } catch {
    return joined;
  }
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
