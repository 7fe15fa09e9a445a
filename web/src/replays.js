// Stores the player's replays in IndexedDB. A replay is the chunks that were appended under its file name, in order.
// Pinning a replay renames it, possibly from another tab, so the game passes both names that a replay may have.

import { Database } from "./database.js";

/** @import { Store } from "./database.js" */
/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} Chunk */

const database = new Database({ name: "riposte-replays", store: "chunks", autoIncrement: true, index: "name" });

/**
 * Returns the first of `names` under which a replay is stored.
 * @param {Store<"readonly" | "readwrite">} store
 * @param {string[]} names
 */
async function findStoredName(store, names) {
  const keys = await Promise.all(names.map((name) => store.index("name").getKey(name)));
  return names.find((_, index) => keys[index] !== undefined);
}

/** Lists the replays from the index alone, without reading any chunk. */
export function replayNames() {
  return database.transact("readonly", async (store) => {
    const names = [];
    for (let cursor = await store.index("name").openKeyCursor(null, "nextunique"); cursor; cursor = await cursor.continue()) {
      names.push(cursor.key);
    }
    return names;
  });
}

/** @param {string[]} names */
export async function readReplay(names) {
  /** @type {Chunk[]} */
  const chunks = await database.transact("readonly", async (store) => {
    const name = await findStoredName(store, names);
    return name ? store.index("name").getAll(name) : Promise.reject(pageMessage("page-error-replay-missing"));
  });
  return new Uint8Array(await new Blob(chunks.map((chunk) => chunk.bytes)).arrayBuffer());
}

/**
 * Adds a chunk to a replay. A later chunk of a replay that has been deleted is dropped.
 * @param {string[]} names The replay's name when it is unpinned, and when it is pinned.
 * @param {Uint8Array} bytes
 * @param {boolean} isFirst Whether the chunk starts a new recording.
 * @param {boolean} isWhole Whether the chunk is a whole imported replay. That is stored pinned, or only pinned if it exists.
 */
export function appendReplay(names, bytes, isFirst, isWhole) {
  const [unpinnedName, pinnedName] = names;
  return database.transact("readwrite", async (store) => {
    const storedName = await findStoredName(store, names);
    if (storedName && isWhole) {
      await renameOrDelete(store, storedName, pinnedName);
    } else if (storedName || isFirst || isWhole) {
      await store.add({ name: storedName ?? (isWhole ? pinnedName : unpinnedName), bytes });
    }
  });
}

/**
 * @param {Store<"readwrite">} store
 * @param {string} name
 * @param {string | undefined} newName
 */
async function renameOrDelete(store, name, newName) {
  const keys = await store.index("name").getAllKeys(name);
  if (keys.length === 0) {
    throw pageMessage("page-error-replay-missing");
  }
  for (const key of keys) {
    await (newName ? store.put({ ...(await store.get(key)), name: newName }, key) : store.delete(key));
  }
}

/**
 * @param {string} name
 * @param {string | undefined} newName Without a new name, the replay is deleted.
 */
export function moveReplay(name, newName) {
  return database.transact("readwrite", (store) => renameOrDelete(store, name, newName));
}
