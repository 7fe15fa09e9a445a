// What a page needs of phones, pads and stricter browsers, with Chromium made to behave as they do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openChromium, openTab } from "./rig/browser.js";
import { startPeer, startServer } from "./rig/programs.js";

async function openTitle(t, options) {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  return openTab(browser, `${server.url}/?name=Ada`, options);
}

test("a file is asked for, and a link is copied, before the click or the key that asks is over", async (t) => {
  const prepare = () => {
    window.asked = [];
    const note = (what) => window.asked.push(`${what} in ${window.gesture?.eventPhase ? window.gesture.type : "no event"}`);
    ["click", "keydown"].forEach((type) => addEventListener(type, (event) => (window.gesture = event), true));
    document.execCommand = note;
    HTMLInputElement.prototype.click = function () {
      note(this.type);
      this.dispatchEvent(new Event("cancel"));
    };
  };
  const tab = await openTitle(t, { prepare });
  for (const [path, escapes] of [[["replays", "open-file"], 1], [["settings", "profile", "import"], 2], [["maps", "map-vault", "copy-link"], 2], [["host", "copy-invite"], 0]]) {
    for (const id of path) {
      await tab.click(id);
    }
    await tab.press("Enter");
    const what = path.at(-1).startsWith("copy") ? "copy" : "file";
    assert.deepEqual(await tab.page.evaluate(() => window.asked.splice(0)), [`${what} in click`, `${what} in keydown`], String(path));
    for (let count = 0; count < escapes; count++) {
      await tab.press("Escape");
    }
  }
});

test("on a phone, a field's text is at least 16 pixels to the browser, and the field stays in its place", async (t) => {
  const tab = await openTitle(t, { viewport: { width: 320, height: 568, hasTouch: true, isMobile: true } });
  await tab.click("join");
  await tab.frames(30);
  const sizes = await tab.page.$$eval("#interface input", (fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
  assert(sizes.length > 0 && sizes.every((size) => size >= 16), String(sizes));
  const [[x, y], drawn] = [await tab.middleOf("server"), tab.screen.widgets.server];
  assert(Math.hypot(x - drawn[0], y - drawn[1]) <= 2);
});

test("the screen is kept awake while a match is watched or played, and no longer", async (t) => {
  const [server, browser] = await Promise.all([startServer(t, [], { listen: "127.0.0.1:0" }), openChromium(t)]);
  await startPeer(t, server, ["--start-at", 1, "--script", "stand"]).playsWith(1);
  const prepare = () => {
    window.locks = new Set();
    navigator.wakeLock.request = async (type) => {
      const lock = { type, release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  };
  const tab = await openTab(browser, `${server.url}/?room=test&watch`, { prepare });
  const holds = (types) => tab.waitFor(async () => (await tab.page.evaluate(() => String([...window.locks].map(({ type }) => type)))) === types, `the locks are "${types}"`);
  await holds("screen");
  // As when the tab has been hidden, and is shown again.
  await tab.page.evaluate(() => (window.locks.clear(), document.dispatchEvent(new Event("visibilitychange"))));
  await holds("screen");
  await tab.press("Escape");
  await tab.click("leave");
  await holds("");
  await tab.click("play");
  await holds("screen");
});

/** A browser that takes no pad's button for a gesture, as Firefox and Safari do not. */
function scriptPadAndSound() {
  window.pads = [];
  navigator.getGamepads = () => window.pads;
  let isAllowed = false;
  addEventListener("keydown", () => (isAllowed = true), true);
  Object.defineProperty(AudioContext.prototype, "state", { get: () => (isAllowed ? "running" : "suspended") });
  Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
}

/** `pad` has its `mapping`, its resting `axes`, and how many `buttons`. */
async function hold(tab, pad, { button, axes } = {}) {
  const buttons = Array.from({ length: pad.buttons }, (_, index) => ({ pressed: index === button, value: Number(index === button) }));
  const state = { ...pad, index: 0, id: "Scripted pad", connected: true, buttons, axes: Object.assign([...pad.axes], axes) };
  await tab.page.evaluate((state) => (window.pads[0] = state), state);
  await tab.frames();
}

test("a player with only a pad is told why there is no sound and no file dialog", async (t) => {
  const tab = await openTitle(t, { prepare: scriptPadAndSound });
  const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: 17 };
  for (const id of ["replays", "open-file"]) {
    await (await tab.widget(id)).focus();
    await hold(tab, pad);
    await hold(tab, pad, { button: 0 });
  }
  await tab.says(/only for a click, a tap or a key/);
  await tab.reads("toast", /no sound for a pad alone/);
  await tab.press("Shift");
  assert.equal(tab.screen.widgets.toast, undefined);
});

test("a pad that the browser does not know is pointed out, can be set up, and is remembered", async (t) => {
  const tab = await openTitle(t, { prepare: scriptPadAndSound });
  await tab.press("Shift");
  // Its triggers are the axes 2 and 5, and its d-pad is the last.
  const pad = { mapping: "", axes: [0, 0, -1, 0, 0, -1, 9 / 7], buttons: 20 };
  const [a, rightTrigger, aimRight] = [{ button: 18 }, { axes: { 5: 1 } }, { axes: { 3: 1 } }];
  await hold(tab, pad);
  await tab.reads("toast", /does not know your pad/);
  for (const id of ["settings", "controls", "set-up-pad"]) {
    await tab.click(id);
  }
  const answers = [[/Hold A/, a], [/Hold B/, a], [/Hold RT/, rightTrigger], [/up on the d-pad/, { axes: { 6: -1 } }], [/right stick to the right/, aimRight]];
  while (tab.screen.screen === "pad-setup") {
    const request = tab.screen.widgets.request[3];
    const [, answer] = answers.find(([pattern]) => pattern.test(request)) ?? [];
    if (answer) {
      await hold(tab, pad, answer);
      await tab.reads("request", /Let go/);
      await hold(tab, pad);
      await tab.reads("request", /Hold/);
    } else {
      await tab.click("skip");
    }
  }
  await tab.stores("settings", /Scripted pad/);

  await tab.page.reload();
  await tab.loaded();
  await tab.press("Shift");
  await hold(tab, pad);
  await hold(tab, pad, { button: 0 });
  await sleep(200);
  assert.deepEqual([tab.screen.screen, tab.screen.widgets.toast], ["title", undefined]);
  await hold(tab, pad, a);
  await tab.playsWith(1);
  await Promise.all([tab.sees({ event: "Shot", actor: 0 }), hold(tab, pad, rightTrigger)]);
});
