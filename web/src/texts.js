// The small texts that the game keeps. A copy of them all is at hand, so that the game can read without waiting.

import { Database, done, explain } from "./database.js";

/** What is before a name in local storage, where the first release kept these. They are read from there until they change. */
const PREFIX = "riposte/";
const TAB_KEY = `${PREFIX}window.toml`;

const database = new Database("riposte-texts", "texts", (created) => created.createObjectStore("texts"));
const otherTabs = new BroadcastChannel("riposte-texts");
/** @type {Map<string, string>} */
const texts = new Map();
/** Why they could not be read. @type {string | undefined} */
let failure;

otherTabs.onmessage = (/** @type {MessageEvent<[string, string]>} */ { data: [name, text] }) => texts.set(name, text);

export async function openTexts() {
  try {
    for (const [key, text] of Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX))) {
      texts.set(key.slice(PREFIX.length), text);
    }
    await database.transact("readonly", async (store) => {
      const [names, stored] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      names.forEach((name, index) => texts.set(String(name), stored[index]));
    });
  } catch (error) {
    failure = explain(error);
  }
}

export function textNames() {
  return [...texts.keys()];
}

/** @param {string} name */
export function readText(name) {
  if (failure && !texts.has(name)) {
    throw failure;
  }
  return texts.get(name);
}

/**
 * @param {string} name
 * @param {(old: string | undefined) => [string, boolean] | string} edit Gives the new text and whether to copy the old one
 *   aside, or else why it is to be left alone.
 */
export async function rewriteText(name, edit) {
  const text = await database.transact("readwrite", async (store) => {
    const old = (await done(store.get(name))) ?? localStorage.getItem(PREFIX + name) ?? undefined;
    const answer = edit(old);
    if (typeof answer === "string") {
      throw answer;
    }
    const [text, keepsOld] = answer;
    if (keepsOld) {
      const copies = await done(store.count(IDBKeyRange.bound(`${name}.damaged-`, `${name}.damaged.`)));
      store.add(old, `${name}.damaged-${copies + 1}`);
    }
    store.put(text, name);
    return text;
  });
  texts.set(name, text);
  otherTabs.postMessage([name, text]);
}

export function readTabText() {
  return sessionStorage.getItem(TAB_KEY) ?? undefined;
}

/** @param {string} text */
export function writeTabText(text) {
  try {
    sessionStorage.setItem(TAB_KEY, text);
  } catch (error) {
    throw explain(error);
  }
}
