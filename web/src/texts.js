// The small texts that the game keeps. All of them are at hand in memory too, so that the game can read without waiting.

import { Database, done, explain } from "./database.js";

/** A name, and its new text. Without one, it is removed. @typedef {[string, string | undefined]} Change */

/** What is before a name in session storage, and in local storage, from which old texts are moved as they are saved. */
const PREFIX = "riposte/";

// What is signed for a trade must be on the disk before it is sent.
const database = new Database("riposte-texts", "texts", (created) => created.createObjectStore("texts"), "strict");
/** @type {Map<string, string>} */
const texts = new Map();
/** Why they could not be read. @type {string | undefined} */
let failure;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let hasAskedToKeep = false;
let isUnpromised = false;

/**
 * The tab's own document and its copies are in session storage.
 * @param {string} name
 */
function isTabs(name) {
  return /(^|\/)window\.toml/.test(name);
}

/** @param {Change[]} changes */
function remember(changes) {
  changes.forEach(([name, text]) => (text === undefined ? texts.delete(name) : texts.set(name, text)));
}

/**
 * Whatever else has been put in a text's place reads as a damaged text.
 * @param {unknown} value
 */
function asText(value) {
  return value === undefined || value === null ? undefined : String(value);
}

/**
 * The names and texts in one of the browser's simple stores. One that is denied has none.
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

/** Reads them all into memory. If that fails, those that were read before stay. */
export async function readTexts() {
  const simple = () => [...entriesIn(() => localStorage), ...entriesIn(() => sessionStorage)];
  try {
    await database.transact("readonly", async (store) => {
      const [names, stored] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      texts.clear();
      remember(simple());
      remember(names.map((name, index) => [String(name), asText(stored[index])]));
    });
    failure = undefined;
  } catch (error) {
    remember(simple().filter(([name]) => !texts.has(name)));
    failure = explain(error);
  }
}

export async function openTexts() {
  await readTexts();
  if (!failure && globalThis.BroadcastChannel) {
    otherTabs = new BroadcastChannel("riposte-text-changes");
    otherTabs.addEventListener("message", ({ data }) => remember(data));
  }
}

export function textNames() {
  return [...texts.keys()];
}

/** @param {string} name */
export function readText(name) {
  if (failure && !texts.has(name) && !isTabs(name)) {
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
    remember(names.map((name) => [name, asText(sessionStorage.getItem(PREFIX + name))]));
    const changes = changesOf(plan);
    changes.forEach(([name, text]) => (text === undefined ? sessionStorage.removeItem(PREFIX + name) : sessionStorage.setItem(PREFIX + name, text)));
    remember(changes);
  } catch (error) {
    throw explain(error);
  }
}

/**
 * @param {string} name A document's.
 * @param {string} copy Its second copy's.
 * @param {() => Change[] | string} plan Reads the texts, and gives the changes to make, or else why there are to be none.
 */
export async function rewriteTexts(name, copy, plan) {
  if (isTabs(name)) {
    return rewriteTabTexts([name, copy], plan);
  }
  const old = entriesIn(() => localStorage).find(([other]) => other === name)?.[1];
  const changes = await database.transact("readwrite", async (store) => {
    const [text, copied] = await Promise.all([name, copy].map((key) => done(store.get(key))));
    remember([[name, asText(text ?? old)], [copy, asText(copied)]]);
    failure = undefined;
    const changes = changesOf(plan);
    // A text that is only in local storage is moved, even if it has not changed.
    const moved = /** @type {Change[]} */ (old && text === undefined ? [[name, old]] : []);
    [...moved, ...changes].forEach(([key, value]) => (value === undefined ? store.delete(key) : store.put(value, key)));
    return changes;
  });
  if (old) {
    localStorage.removeItem(PREFIX + name);
  }
  remember(changes);
  otherTabs?.postMessage(changes);
}

export async function askToKeep() {
  if (!hasAskedToKeep) {
    hasAskedToKeep = true;
    // A page that came over plain HTTP cannot ask.
    isUnpromised = !(await navigator.storage?.persist?.().catch(() => false));
  }
}

export function mayBeCleared() {
  return isUnpromised;
}
