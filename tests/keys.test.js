// Real keys under real layouts, in the desktop window and in Chromium. A key is pressed by its X code, which names its place.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium, openFirefox, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { folder, start, startServer } from "./rig/programs.js";

const SMALL = ["--tile", "0,0,480,270"];
const LAYOUTS = { us: "WASD", fr: "ZQSD", de: "WASD", ru: "ЦФЫВ", "us -variant dvorak": ",AOE" };
const HELD = [
  ...Object.entries({ up: 25, left: 38, down: 39, right: 40, aim_up: 31, aim_left: 44, aim_down: 45, aim_right: 46 }),
  ...Object.entries({ up: 111, left: 113, down: 116, right: 114, fire: 41, shield: 26, next_weapon: 24 }),
  ...Object.entries({ roll: 65, sneak: 54, reload: 27, spray: 53, scoreboard: 23, hit_points: 49 }),
];
const [CAMERA, ZOOM_IN, ZOOM_OUT, NETWORK, HELP, CHAT, TEAM_CHAT, SECOND_TAG] = [55, 112, 117, 69, 43, 36, 28, 11];

/** The game must be in Practice, where no death can interrupt a key. */
async function tryEveryKey(game, { run, xdotool }) {
  const holds = (...actions) => game.waitFor(() => String(game.screen.held) === String(actions), () => `${actions} is held, not ${game.screen.held}`);
  const describe = (view) => `${view?.zoom.toFixed(2)} ${view?.whole}`;
  async function opens(code, widget) {
    await xdotool("key", code);
    await game.reads(widget, /./);
  }
  async function close() {
    await xdotool("key", "Escape");
    await game.waitFor(() => game.screen.screen === "match" && !game.screen.focus, "the match has the keys");
  }
  for (const [layout, marks] of Object.entries(LAYOUTS)) {
    await run("setxkbmap", ...layout.split(" "));
    for (const [action, code] of HELD) {
      await xdotool("keydown", code);
      await holds(action);
      await xdotool("keyup", code);
      await holds();
    }
    await game.playsFor(60);
    await game.causes({ event: "Spray", actor: 0 }, () => xdotool("keydown", 53, "keydown", SECOND_TAG, "sleep", 0.3, "keyup", SECOND_TAG, "keyup", 53));
    for (const [code, view] of [[ZOOM_IN, "1.15 false"], [ZOOM_OUT, "1.00 false"], [CAMERA, "1.00 true"], [CAMERA, "1.00 false"]]) {
      await xdotool("key", code);
      await game.waitFor(() => describe(game.results.findLast(({ zoom }) => zoom)) === view, `key ${code} changes the view`);
    }
    await opens(NETWORK, "network");
    await xdotool("key", NETWORK);
    await game.waitFor(() => !game.screen.widgets.network, "the panel closes");
    for (const code of [CHAT, TEAM_CHAT]) {
      await opens(code, "chat-draft");
      await close();
    }
    await opens(HELP, "reset");
    await game.reads("reset", new RegExp(`^Reset to ${marks}$`));
    await close();
  }
}

test("under five layouts, every key does its job in the window, and help names it", async (t) => {
  const desktop = await openDesktop(t);
  const window = await desktop.open(SMALL);
  await window.click("practice");
  await window.playsWith(1);
  await tryEveryKey(window, desktop);
});

test("under five layouts, every key does its job in Chromium, and help names it", async (t) => {
  const [server, desktop] = await Promise.all([startServer(t), openDesktop(t)]);
  const tab = await openTab(await openChromium(t, { desktop }), server.url);
  await tab.click("practice");
  await tab.playsWith(1);
  await tryEveryKey(tab, desktop);
});

test("the first release's ZQSD preset, and a key that it knew by its letter, stay where they were", async (t) => {
  const [desktop, home] = [await openDesktop(t), folder()];
  await desktop.run("setxkbmap", "fr");
  writeFileSync(join(home, "settings.toml"), 'version = 1\n[keys]\nup = "Z"\nleft = "Q"\nroll = "A"');
  const window = await desktop.open(SMALL, { env: { RIPOSTE_HOME: home } });
  await window.click("settings");
  await window.click("controls");
  await Promise.all([window.reads("key-up", /^Up: Z or/), window.reads("key-left", /^Left: Q or/), window.reads("key-roll", /^Roll: A,/)]);
  assert.match(readFileSync(join(home, "settings.toml"), "utf8"), /version = 3[^]*\[keys\]\nroll = "Q"\n\n/);
});

test("on the desktop, dead keys compose and Ctrl+V pastes under a layout with no V", async (t) => {
  const [desktop, text] = [await openDesktop(t), join(folder(), "text")];
  const window = await desktop.open(SMALL);
  const isTyped = (name) => window.waitFor(() => window.screen.focus[1] === name, () => `${name}, not ${window.screen.focus}`);
  await window.click("settings");
  await window.click("name");
  await desktop.run("setxkbmap", "fr");
  await desktop.xdotool("key", "--delay", 200, 34, 26);
  await isTyped("ê");
  writeFileSync(text, "小明");
  await start(t, ["xclip", "-verbose", "-selection", "clipboard", text], { env: desktop.env }).says(/Waiting/);
  await desktop.run("setxkbmap", "ru");
  await desktop.xdotool("key", 25, "keydown", 37, "key", 55, "keyup", 37);
  await isTyped("êц小明");
});

test("on the desktop, an input method types Korean in chat, and is kept off the keys of the match", async (t) => {
  const [desktop, config] = [await openDesktop(t), folder()];
  const env = { ...desktop.env, XDG_CONFIG_HOME: config, FCITX_CONFIG_HOME: config, HOME: config, XMODIFIERS: "@im=fcitx", LANG: "C.UTF-8" };
  writeFileSync(join(config, "profile"), "[Groups/0]\nName=A\nDefault Layout=us\nDefaultIM=hangul\n[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n[GroupOrder]\n0=A\n");
  writeFileSync(join(config, "config"), "[Behavior]\nActiveByDefault=True\n");
  const method = start(t, ["fcitx5", "--disable=all", "--enable=xcb,xim,keyboard,hangul"], { env });
  await method.says(/Loaded addon xim/);
  const window = await desktop.open(SMALL, { env });
  await window.click("practice");
  await window.playsWith(1);
  await desktop.xdotool("key", "Return");
  await window.reads("chat-draft", /./);
  await desktop.xdotool("sleep", 0.5, "key", "--delay", 100, ..."gksrmf", "space");
  await window.waitFor(() => window.screen.focus[1] === "한글 ", () => `it is typed, not ${window.screen.focus}`);
  await desktop.xdotool("key", "Return");
  await window.reads("said-0", /한글$/);
  await window.causes({ event: "Parry", actor: 0 }, () => desktop.xdotool("key", "e"));

  await method.stop("SIGKILL");
  await desktop.xdotool("sleep", 0.5, "key", "Return", "sleep", 0.5, "key", "a");
  await window.waitFor(() => window.screen.focus?.[1] === "a", "typing outlives the method");
});

test("in the page, an input method composes past a name's limit", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, server.url);
  await tab.click("settings");
  const [field, session] = [await tab.widget("name"), await tab.page.createCDPSession()];
  await tab.click("name");
  await session.send("Input.imeSetComposition", { text: "zhong hua ren min gong he guo", selectionStart: 0, selectionEnd: 0 });
  await tab.frames(5);
  assert.equal(await field.evaluate((field) => field.value), "zhong hua ren min gong he guo");
  await session.send("Input.insertText", { text: "中华人民共和国" });
  await tab.stores("settings.toml", /name = "中华人民共和国"/);
});

test("a mouse button that is let go outside the window stops firing, and losing the focus pauses", async (t) => {
  const desktop = await openDesktop(t);
  const window = await desktop.open(SMALL);
  await window.click("practice");
  await window.playsWith(1);
  await desktop.xdotool("mousedown", 1);
  await window.waitFor(() => window.screen.held.includes("fire"), "it fires");
  await desktop.xdotool("mousemove", 900, 600, "sleep", 0.2, "mouseup", 1);
  await window.waitFor(() => window.screen.held.length === 0, "it stops");

  await desktop.open(["--tile", "960,0,320,180", "--name", "Other"], { title: "Riposte: Other" });
  await window.shows("menu");
});

test("on the desktop, Shift+Tab goes back, a field keeps the keys, a double click binds nothing, and a volume stops at its end", async (t) => {
  const desktop = await openDesktop(t);
  const window = await desktop.open(["--tile", "0,0,960,540"]);
  const has = (...focus) => window.waitFor(() => String(window.screen.focus) === String(focus), () => `the focus is ${focus}, not ${window.screen.focus}`);
  const pointAt = (id) => ["mousemove", "--window", window.id, ...window.screen.widgets[id].slice(0, 2)];
  await window.click("settings");
  await desktop.xdotool("key", "a", ...pointAt("done"), "sleep", 0.2, "key", "b");
  await has("name", "ab");
  await desktop.xdotool("key", "Tab", "sleep", 0.2, "keydown", "shift", "key", "Tab", "sleep", 0.2, "keyup", "shift");
  await has("name", "ab");
  await window.click("sounds");
  await desktop.xdotool("key", "--delay", 150, ...Array(7).fill("Right"));
  await has("sounds", "100%");

  await window.click("controls");
  await window.shows("controls");
  await desktop.xdotool(...pointAt("key-roll"), "click", "--repeat", 2, "--delay", 150, 1, "sleep", 0.3, "key", "g");
  await Promise.all([window.reads("key-roll", /^Roll: G,/), window.reads("key-fire", /^Fire: Left click/)]);
});

test("a program that first asks for the formats can paste the invite", async (t) => {
  const desktop = await openDesktop(t);
  const window = await desktop.open([...SMALL, "--name", "Ada"], { title: "Riposte: Ada" });
  await window.click("host");
  await window.click("copy-invite");
  const paste = (target) => desktop.run("timeout", 10, "xclip", "-out", "-selection", "clipboard", "-target", target);
  assert.match(await paste("TARGETS"), /UTF8_STRING/);
  assert.match(await paste("UTF8_STRING"), /^http:\/\/[\d.]+:3536\/\?room=\w+$/);
});

test("the browser keeps its own keys outside a match; inside one it keeps only reloading, and asks before leaving", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, server.url);
  const keys = [{ key: "F5" }, { key: "r", ctrlKey: true }, { key: "f", ctrlKey: true }, { key: "F3" }, { key: "/" }, { key: "ArrowLeft", altKey: true }];
  const areTheBrowsers = () => tab.page.evaluate((keys) => keys.map((key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }))), keys);
  assert.deepEqual(await areTheBrowsers(), [true, true, true, true, true, true]);
  await tab.click("play");
  await tab.playsWith(1);
  await tab.frames();
  assert.deepEqual(await areTheBrowsers(), [true, true, false, false, false, false]);

  tab.stays = true;
  // Back opens the menu. Only going back past the game's own entries leaves.
  await tab.page.evaluate(() => history.back());
  await tab.shows("menu");
  await tab.page.evaluate(() => history.go(-navigation.currentEntry.index - 1));
  await tab.waitFor(() => tab.dialogs.length === 1, "it asks");
  await tab.click("leave");
  await tab.page.reload();
  assert.deepEqual(tab.dialogs, ["beforeunload"]);
});

test("in Firefox, the keys of Quick Find are typed in chat, and do nothing in the match", async (t) => {
  const [server, desktop] = await Promise.all([startServer(t), openDesktop(t)]);
  const tab = await openTab(await openFirefox(t, desktop), server.url);
  await tab.click("practice");
  await tab.playsWith(1);
  await desktop.xdotool("key", "--delay", 400, "slash", "apostrophe", "Return");
  await tab.reads("chat-draft", /./);
  await desktop.xdotool("type", "--delay", 200, "it's a/b");
  await tab.waitFor(() => tab.screen.focus?.[1] === "it's a/b", () => `it is typed, not ${tab.screen.focus}`);
});
