// Every stored document, damaged from outside in every way, with the game closed and open: on the desktop, in the
// commands and in Chromium. With RIPOSTE_EVERY_CUT=1, each document is cut at the end of every line, and not just one.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { DOCUMENTS, guildOf, monstersOf, sample } from "./rig/profiles.js";
import { GAME, folder, startServer, succeed } from "./rig/programs.js";

const WINDOW = sample("window-v2.toml");
const LONGEST = Math.max(...Object.values(DOCUMENTS).map((text) => text.split("\n").length - 1));

/** Each function takes a file's text and returns the damaged text, or null if the file is deleted. */
const DAMAGES = {
  emptied: () => "",
  zeroed: (text) => "\0".repeat(Buffer.byteLength(text)),
  deleted: () => null,
  "given an unknown key": (text) => text.replace("\n", "\ncolor = 3\n"),
};

/** A text with fewer lines than `lines` loses only its last. */
function cutAt(lines) {
  return [`cut after line ${lines}`, (text) => `${text.split("\n").slice(0, -2).slice(0, lines).join("\n")}\n`];
}

const cuts = process.env.RIPOSTE_EVERY_CUT ? Array.from({ length: LONGEST - 1 }, (_, index) => cutAt(index + 1)) : [cutAt(3)];
const everyDamage = [...Object.entries(DAMAGES), ...cuts];

/** The names of the documents that `log` says were damaged, once for each time that it says so. */
function toldOf(log) {
  return [...log.matchAll(/([\w-]+\.toml) (?:was|had) /g)].map(([, name]) => name).sort();
}

/** A profile's files. */
class Home {
  path = folder();
  options = { env: { RIPOSTE_HOME: this.path } };

  constructor(documents) {
    this.documents = documents;
    mkdirSync(join(this.path, "copies"));
    Object.entries(documents).forEach(([name, text]) => [name, `copies/${name}`].forEach((file) => writeFileSync(join(this.path, file), text)));
  }

  damage(change, names = Object.keys(this.documents)) {
    for (const name of names) {
      const text = change(this.documents[name]);
      text === null ? rmSync(join(this.path, name)) : writeFileSync(join(this.path, name), text);
    }
  }

  read(name) {
    return existsSync(join(this.path, name)) ? readFileSync(join(this.path, name), "utf8") : null;
  }

  texts() {
    return Object.fromEntries(Object.keys(this.documents).map((name) => [name, this.read(name)]));
  }
}

/** Waits until `game` has told of each of `documents` since its log was `seen` long, and they are all as they were. */
async function assertRestored(game, seen, documents, readTexts, how) {
  const names = Object.keys(documents).sort();
  await game.waitFor(() => toldOf(game.log.slice(seen)).length >= names.length, `all are restored when ${how}`);
  assert.deepEqual([await readTexts(), toldOf(game.log.slice(seen))], [documents, names], how);
}

test("the commands restore every document, whatever was done to it, and say so once", async (t) => {
  const [home, exports] = [new Home(DOCUMENTS), folder()];
  for (const [how, change] of everyDamage) {
    home.damage(change);
    const path = join(exports, "profile.toml");
    await assertRestored(await succeed(t, [GAME, "profile", "export", path], home.options), 0, DOCUMENTS, () => home.texts(), how);
    assert(readFileSync(path, "utf8").includes("[monsters.0000000000000015]"));
    rmSync(path);
    readdirSync(home.path).filter((name) => name.includes(".damaged-")).forEach((name) => rmSync(join(home.path, name)));
  }

  const [monsters, guild] = [await monstersOf(t, home.options), await guildOf(t, home.options)];
  for (const change of Object.values(DAMAGES)) {
    for (const [command, results] of [["collection", monsters], ["guild", [guild]]]) {
      home.damage(change, ["collection.toml", "profile.toml"]);
      const [first, second] = [await succeed(t, [GAME, command], home.options), await succeed(t, [GAME, command], home.options)];
      assert.deepEqual([first.results, toldOf(first.log), second.log], [results, ["collection.toml", "profile.toml"], ""]);
    }
  }
});

test("a misspelt table and a file in Windows-1252 are named, kept as they were, and cost nothing", async (t) => {
  const name = "map-00000000000000aa.toml";
  const home = new Home(DOCUMENTS);
  const misspelt = DOCUMENTS["collection.toml"].replace("[earnings]", "[Earnings]");
  home.damage(() => misspelt, ["collection.toml"]);
  home.damage((text) => Buffer.from(text, "latin1"), [name]);
  const { log } = await succeed(t, [GAME, "profile", "export", join(folder(), "profile.toml")], home.options);
  assert.match(log, /collection.toml had what Riposte does not know: Earnings.*kept as collection.toml.damaged-1/);
  assert.match(log, /aa.toml was not saved as UTF-8, which spoiled line 7/);
  assert.deepEqual([home.texts(), home.read("collection.toml.damaged-1")], [DOCUMENTS, misspelt]);
});

test("a window restores every document that is damaged while it is closed or open, and says so once", async (t) => {
  const [desktop, home] = [await openDesktop(t), new Home({ ...DOCUMENTS, "window-1.toml": WINDOW })];
  const open = () => desktop.open(["--tile", "0,0,480,270"], home.options);
  for (const [how, change] of everyDamage) {
    home.damage(change);
    const window = await open();
    await assertRestored(window, 0, home.documents, () => home.texts(), how);
    await window.reads("toast", /restored from its copy/);
    await window.stop("SIGKILL");
  }

  const window = await open();
  for (const [how, change] of everyDamage) {
    const seen = window.log.length;
    await desktop.xdotool("windowminimize", "--sync", window.id);
    home.damage(change);
    await window.focus();
    await assertRestored(window, seen, home.documents, () => home.texts(), how);
  }

  // While the window keeps the focus, its next write is what finds the damage.
  const seen = window.log.length;
  home.damage(DAMAGES.emptied, ["settings.toml"]);
  await window.click("settings");
  await window.click("colour-blind");
  const changed = DOCUMENTS["settings.toml"].replace("colour_blind = true", "colour_blind = false");
  await assertRestored(window, seen, { "settings.toml": changed }, () => ({ "settings.toml": home.read("settings.toml") }), "written to");
});

/** Runs in a page. Stores `changes`, in which null removes a text, and gives all of the texts. */
async function exchangeTexts(changes) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open("riposte-texts", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  const database = await done(opening);
  const store = database.transaction("texts", "readwrite").objectStore("texts");
  for (const [name, text] of Object.entries(changes)) {
    if (name.endsWith("window.toml")) {
      text === null ? sessionStorage.removeItem(`riposte/${name}`) : sessionStorage.setItem(`riposte/${name}`, text);
    } else {
      text === null ? store.delete(name) : store.put(text, name);
    }
  }
  const [names, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return { ...Object.fromEntries(names.map((name, index) => [name, texts[index]])), "window.toml": sessionStorage["riposte/window.toml"] };
}

test("a page restores every document that is damaged while it is closed or open, and says so once", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  // The player has been told that the browser may clear its storage, so the page has nothing to write.
  const progress = DOCUMENTS["progress.toml"].replace('"welcomed"', '"welcomed", "warned-of-clearing"');
  const documents = { ...DOCUMENTS, "progress.toml": progress, "window.toml": WINDOW };
  const tab = await openTab(browser, `${server.url}/healthz`, { loads: false });
  const store = (change, prefix = "", names = Object.keys(documents)) => tab.page.evaluate(exchangeTexts, Object.fromEntries(names.map((name) => [prefix + name, change(documents[name])])));
  const readTexts = async (names = Object.keys(documents)) => Object.fromEntries(Object.entries(await tab.page.evaluate(exchangeTexts, {})).filter(([name]) => names.includes(name)));
  await store((text) => text, "copies/");

  for (const [how, change] of everyDamage) {
    await tab.page.goto(`${server.url}/healthz`);
    const seen = tab.log.length;
    await store(change);
    await tab.page.goto(`${server.url}/?trace`);
    await assertRestored(tab, seen, documents, readTexts, how);
  }
  await tab.reads("toast", /restored from its copy/);

  for (const [how, change] of everyDamage) {
    const seen = tab.log.length;
    const other = await browser.newPage();
    await store(change);
    await tab.page.bringToFront();
    await other.close();
    await assertRestored(tab, seen, documents, readTexts, how);
  }

  const seen = tab.log.length;
  await store(DAMAGES.emptied, "", ["settings.toml"]);
  await tab.click("settings");
  await tab.click("colour-blind");
  const changed = DOCUMENTS["settings.toml"].replace("colour_blind = true", "colour_blind = false");
  await assertRestored(tab, seen, { "settings.toml": changed }, () => readTexts(["settings.toml"]), "written to");
});
