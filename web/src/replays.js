// The replays, kept as the chunks that were appended. src/platform/desktop/replay_files.rs says what each function does.

import { Database, done } from "./database.js";

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} Chunk */

const database = new Database("riposte-replays", "chunks", (created) => {
  created.createObjectStore("chunks", { autoIncrement: true }).createIndex("name", "name");
});

/**
 * The first of `names` that is there.
 * @param {IDBObjectStore} store
 * @param {string[]} names
 */
async function find(store, names) {
  const keys = await Promise.all(names.map((name) => done(store.index("name").getKey(name))));
  return names.find((_, index) => keys[index] !== undefined);
}

/** It reads no chunk. */
export function replayNames() {
  return database.transact("readonly", async (store) => {
    const names = [];
    const request = store.index("name").openKeyCursor(null, "nextunique");
    for (let cursor = await done(request); cursor; cursor = await done(request)) {
      names.push(cursor.key);
      cursor.continue();
    }
    return names;
  });
}

/** @param {string[]} names */
export async function readReplay(names) {
  /** @type {Chunk[]} */
  const chunks = await database.transact("readonly", async (store) => {
    const name = await find(store, names);
    return name ? done(store.index("name").getAll(name)) : Promise.reject("it is no longer there");
  });
  return new Uint8Array(await new Blob(chunks.map((chunk) => chunk.bytes)).arrayBuffer());
}

/**
 * @param {string[]} names
 * @param {Uint8Array} bytes
 * @param {boolean} isFirst
 * @param {boolean} isWhole
 */
export function appendReplay(names, bytes, isFirst, isWhole) {
  return database.transact("readwrite", async (store) => {
    const found = await find(store, names);
    if (found && isWhole) {
      await move(store, found, names[1]);
    } else if (found || isFirst || isWhole) {
      store.add({ name: found ?? names[Number(isWhole)], bytes });
    }
  });
}

/**
 * @param {IDBObjectStore} store
 * @param {string} name
 * @param {string | undefined} newName
 */
async function move(store, name, newName) {
  const keys = await done(store.index("name").getAllKeys(name));
  if (keys.length === 0) {
    throw "it is no longer there";
  }
  for (const key of keys) {
    if (newName) {
      store.put({ ...(await done(store.get(key))), name: newName }, key);
    } else {
      store.delete(key);
    }
  }
}

/**
 * @param {string} name
 * @param {string | undefined} newName Without one, it is removed.
 */
export function moveReplay(name, newName) {
  return database.transact("readwrite", (store) => move(store, name, newName));
}
