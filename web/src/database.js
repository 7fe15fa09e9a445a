// Runs IndexedDB transactions through the `idb` library, and words their failures for the player. Transactions keep two
// tabs from overwriting each other's changes.

import { openDB } from "idb";

/**
 * @template {IDBTransactionMode} Mode
 * @typedef {import("idb").IDBPObjectStore<unknown, [string], string, Mode>} Store
 */

/**
 * Says why storage failed, in words that the game can show as the cause.
 * @param {unknown} error
 */
export function describeFailure(error) {
  if (!(error instanceof Error)) {
    return String(error);
  }
  if (error.name === "QuotaExceededError") {
    return pageMessage("page-error-storage-full");
  }
  const isBlocked = error.name === "SecurityError" || /denied/.test(error.message);
  return isBlocked ? pageMessage("page-error-storage-blocked") : error.message;
}

/** A database with a single object store. It is opened when it is first used. */
export class Database {
  /** @type {Promise<import("idb").IDBPDatabase> | undefined} */
  #connection;

  /**
   * @param {object} schema
   * @param {string} schema.name
   * @param {string} schema.store
   * @param {boolean} [schema.autoIncrement]
   * @param {string} [schema.index] A property of the stored values to index them by.
   * @param {IDBTransactionDurability} [schema.durability] With "strict", a transaction ends only once it is on the disk.
   */
  constructor(schema) {
    this.schema = schema;
  }

  /** @returns {Promise<import("idb").IDBPDatabase>} */
  async #open() {
    if (!globalThis.indexedDB) {
      throw pageMessage("page-error-no-storage");
    }
    const { name, store, autoIncrement, index } = this.schema;
    return openDB(name, 1, {
      upgrade(database, _oldVersion, _newVersion, transaction) {
        // If storage is full, `openDB` rejects. The same failure must not also surface as an unhandled rejection.
        transaction.done.catch(() => {});
        const created = database.createObjectStore(store, { autoIncrement });
        if (index) {
          created.createIndex(index, index);
        }
      },
    });
  }

  /**
   * Runs `work` in one transaction, and resolves once that has committed. A failure rejects with `describeFailure`'s words.
   * `work` must await each of its requests and nothing else, because a transaction commits as soon as it has none pending.
   * @template {"readonly" | "readwrite"} Mode
   * @template T
   * @param {Mode} mode
   * @param {(store: Store<Mode>) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async transact(mode, work) {
    const { store, durability = "default" } = this.schema;
    try {
      const database = await (this.#connection ??= this.#open());
      const transaction = database.transaction(store, mode, { durability });
      const [result] = await Promise.all([work(transaction.objectStore(store)), transaction.done]);
      return result;
    } catch (error) {
      // A browser may close a database at any time, so the next attempt opens it again.
      this.#connection?.then((database) => database.close(), () => {});
      this.#connection = undefined;
      throw describeFailure(error);
    }
  }
}
