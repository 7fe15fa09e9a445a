// Stores the game's documents, such as settings.toml, in IndexedDB. They are also cached in memory, so reading never
// waits.

import { Database, describeFailure } from "./database.js";

/** A document's name and its new text. An undefined text deletes the document. @typedef {[string, string | undefined]} Change */

/** The prefix of our keys in session and local storage. Documents in local storage move to IndexedDB when next saved. */
const PREFIX = "riposte/";

// Durability is strict, because a trade must be on the disk before its signature is sent.
const database = new Database({ name: "riposte-texts", store: "texts", durability: "strict" });
/** @type {Map<string, string>} */
const texts = new Map();
/** Why the database could not be read, if the last attempt failed. @type {string | undefined} */
let failure;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let hasAskedToKeep = false;
let isPersistenceDenied = false;

/**
 * Whether a document belongs to this tab alone. That document and its copies are kept in session storage.
 * @param {string} name
 */
function isPerTab(name) {
  return /(^|\/)window\.toml/.test(name);
}

/** @param {Change[]} changes */
function updateCache(changes) {
  changes.forEach(([name, text]) => (text === undefined ? texts.delete(name) : texts.set(name, text)));
}

/**
 * Converts a stored value to text. A value of another type becomes a text that the game will treat as damaged.
 * @param {unknown} value
 */
function asText(value) {
  return value === undefined || value === null ? undefined : String(value);
}

/**
 * Lists our documents in local or session storage. If access is denied, the list is empty.
 * @param {() => Storage} open
 * @returns {Change[]}
 */
function entriesIn(open) {
  try {
    return Object.entries(open()).flatMap(([key, text]) => (key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text]] : []));
  } catch {
    return [];
  }
}

/** Reads every document into the cache. If that fails, the cache keeps what it had. */
export async function readTexts() {
  const inWebStorage = () => [...entriesIn(() => localStorage), ...entriesIn(() => sessionStorage)];
  try {
    await database.transact("readonly", async (store) => {
      const [names, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
      texts.clear();
      updateCache(inWebStorage());
      updateCache(names.map((name, index) => [String(name), asText(stored[index])]));
    });
    failure = undefined;
  } catch (error) {
    updateCache(inWebStorage().filter(([name]) => !texts.has(name)));
    failure = describeFailure(error);
  }
}

export async function openTexts() {
  await readTexts();
  if (!failure && globalThis.BroadcastChannel) {
    otherTabs = new BroadcastChannel("riposte-text-changes");
    otherTabs.addEventListener("message", ({ data }) => updateCache(data));
  }
}

export function textNames() {
  return [...texts.keys()];
}

/** @param {string} name */
export function readText(name) {
  if (failure && !texts.has(name) && !isPerTab(name)) {
    throw failure;
  }
  return texts.get(name);
}

/** @param {() => Change[] | string} plan */
function changesOf(plan) {
  const answer = plan();
  if (typeof answer === "string") {
    throw answer;
  }
  return answer;
}

/**
 * @param {string[]} names
 * @param {() => Change[] | string} plan
 */
function rewriteTabTexts(names, plan) {
  try {
    updateCache(names.map((name) => [name, asText(sessionStorage.getItem(PREFIX + name))]));
    const changes = changesOf(plan);
    changes.forEach(([name, text]) => (text === undefined ? sessionStorage.removeItem(PREFIX + name) : sessionStorage.setItem(PREFIX + name, text)));
    updateCache(changes);
  } catch (error) {
    throw describeFailure(error);
  }
}

/**
 * @param {string} name The name of the document.
 * @param {string} copy The name of the document's backup copy.
 * @param {() => Change[] | string} plan Runs inside the transaction. It reads the cache, and returns the changes to make or an error message.
 */
export async function rewriteTexts(name, copy, plan) {
  if (isPerTab(name)) {
    return rewriteTabTexts([name, copy], plan);
  }
  const inLocalStorage = entriesIn(() => localStorage).find(([other]) => other === name)?.[1];
  const changes = await database.transact("readwrite", async (store) => {
    const [text, copied] = await Promise.all([name, copy].map((key) => store.get(key)));
    updateCache([[name, asText(text ?? inLocalStorage)], [copy, asText(copied)]]);
    failure = undefined;
    const changes = changesOf(plan);
    // A text that is only in local storage is moved, even if it has not changed.
    const moved = /** @type {Change[]} */ (inLocalStorage && text === undefined ? [[name, inLocalStorage]] : []);
    await Promise.all([...moved, ...changes].map(([key, value]) => (value === undefined ? store.delete(key) : store.put(value, key))));
    return changes;
  });
  if (inLocalStorage) {
    localStorage.removeItem(PREFIX + name);
  }
  updateCache(changes);
  otherTabs?.postMessage(changes);
}

export async function askToKeep() {
  if (!hasAskedToKeep) {
    hasAskedToKeep = true;
    // A page that came over plain HTTP cannot ask.
    isPersistenceDenied = !(await navigator.storage?.persist?.().catch(() => false));
  }
}

export function mayBeCleared() {
  return isPersistenceDenied;
}
