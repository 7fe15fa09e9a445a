// Files that are read and written a piece at a time, and bytes as text.
import { Database, done } from "./database.js";

const scratch = new Database("riposte-scratch", "blobs", (database) => database.createObjectStore("blobs", { autoIncrement: true }));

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
  const bytes = await file.slice(0, maxBytes).arrayBuffer().catch(() => Promise.reject("the browser cannot read it"));
  return new Uint8Array(bytes);
}

/** @param {File} file */
export async function openText(file) {
  const decoder = new TextDecoderStream(encodingOf(await readFile(file, 1)), { fatal: true });
  return file.stream().pipeThrough(decoder).getReader();
}

/**
 * Undefined at the end, and null for bytes that are not text.
 * @param {ReadableStreamDefaultReader<string>} reader
 */
export function nextPiece(reader) {
  return reader.read().then(({ value }) => value, (error) => (error instanceof TypeError ? null : Promise.reject("the browser cannot read it")));
}

/**
 * A blob that the browser has no room for, or has dropped, fails only when it is read.
 * @param {Blob} blob
 */
function checked(blob) {
  return blob.slice(-1).arrayBuffer().then(() => blob, () => Promise.reject("the browser has no room for it"));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function makePart(bytes) {
  return checked(new Blob([bytes]));
}

/**
 * Joins `parts` into one that takes no memory: a blob that comes out of a database is a file, which lasts while it is held.
 * With no room in storage, it stays in memory.
 * @param {Blob[]} parts
 */
export async function moveToDisk(parts) {
  const joined = new Blob(parts);
  try {
    const key = await scratch.transact("readwrite", (store) => done(store.add(joined)));
    const [stored] = await scratch.transact("readwrite", (store) => Promise.all([done(store.get(key)), done(store.clear())]));
    return await checked(stored);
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
