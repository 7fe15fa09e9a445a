// The replays, kept in IndexedDB as the chunks that were appended, and files going in and out.

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} Chunk */

const STORE = "chunks";

/** @type {IDBDatabase | undefined} */
let database;
/**
 * All of them, so that the game can read it without waiting.
 * @type {Chunk[]}
 */
let chunks = [];
/** @type {Uint8Array | undefined} */
let picked;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function store() {
  return database?.transaction(STORE, "readwrite").objectStore(STORE);
}

/** Where the browser allows no storage, replays last until the page is closed. */
export async function openReplays() {
  try {
    const request = indexedDB.open("riposte-replays", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { autoIncrement: true }).createIndex("name", "name");
    database = await done(request);
    chunks = await done(database.transaction(STORE).objectStore(STORE).getAll());
  } catch (error) {
    console.warn(error);
  }
}

export function replayNames() {
  return [...new Set(chunks.map((chunk) => chunk.name))];
}

/** @param {string} name */
export function readReplay(name) {
  const parts = chunks.filter((chunk) => chunk.name === name).map((chunk) => chunk.bytes);
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function appendReplay(name, bytes) {
  const chunk = { name, bytes: bytes.slice() };
  chunks.push(chunk);
  store()?.add(chunk);
}

/**
 * @param {string} name
 * @param {string | undefined} newName Without one, it is removed.
 */
export function moveReplay(name, newName) {
  chunks = chunks.flatMap((chunk) => (chunk.name !== name ? [chunk] : newName ? [{ ...chunk, name: newName }] : []));
  store()
    ?.index("name")
    .openCursor(name)
    .addEventListener("success", ({ target }) => {
      const cursor = /** @type {IDBRequest<IDBCursorWithValue | null>} */ (target).result;
      if (newName) {
        cursor?.update({ ...cursor.value, name: newName });
      } else {
        cursor?.delete();
      }
      cursor?.continue();
    });
}

/** @param {string} name */
export function download(name) {
  const href = URL.createObjectURL(new Blob([readReplay(name)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Asks the player for a file. No more of it than `maxBytes` is read.
 * @param {number} maxBytes
 */
export function pickFile(maxBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = async () => {
    const bytes = await input.files?.[0]?.slice(0, maxBytes).arrayBuffer();
    picked = bytes && new Uint8Array(bytes);
  };
  input.click();
}

export function takePickedFile() {
  const bytes = picked;
  picked = undefined;
  return bytes;
}
