// IndexedDB, whose transactions are what keeps two tabs from undoing each other.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Why storage failed, as part of a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Error)) {
    return String(error);
  }
  if (error.name === "QuotaExceededError") {
    return "the browser's storage is full";
  }
  return error.name === "SecurityError" || /denied/.test(error.message) ? "storage is blocked in this browser" : error.message;
}

/** A database with one store. */
export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;

  /**
   * @param {string} name
   * @param {string} store
   * @param {(database: IDBDatabase) => void} create
   * @param {IDBTransactionDurability} durability With "strict", a transaction ends only once it is on the disk.
   */
  constructor(name, store, create, durability = "default") {
    this.name = name;
    this.store = store;
    this.create = create;
    this.durability = durability;
  }

  async #open() {
    if (!globalThis.indexedDB) {
      throw "this browser has no storage";
    }
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => this.create(request.result);
    return done(request);
  }

  /**
   * Does all of `work` or none of it. Rejects with part of a sentence.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async transact(mode, work) {
    try {
      const transaction = (await (this.#opening ??= this.#open())).transaction(this.store, mode, { durability: this.durability });
      const ending = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const [result] = await Promise.all([work(transaction.objectStore(this.store)), ending]);
      return result;
    } catch (error) {
      // A browser may close a database at any time, so the next try opens it again.
      this.#opening?.then((database) => database.close(), () => {});
      this.#opening = undefined;
      throw explain(error);
    }
  }
}
