// Pads, the wake lock and reduced motion in a page, with Chromium scripted to be as strict as other browsers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { startServer } from "./rig/programs.js";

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

test("the page takes a wake lock for a match, and its menus stand still when the system asks for less motion", async (t) => {
  // Only a secure page has wake locks, and loopback counts as one.
  const [server, browser] = await Promise.all([startServer(t, [], { listen: "127.0.0.1:0" }), openChromium(t, { paints: true })]);
  const prepare = () => {
    window.locks = new Set();
    navigator.wakeLock.request = async (type) => {
      const lock = { type, release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  };
  const tab = await openTab(browser, server.url, { prepare });
  const holds = (types) => tab.waitFor(async () => (await tab.page.evaluate(() => String([...window.locks].map(({ type }) => type)))) === types, `the locks are "${types}"`);
  await tab.click("play");
  await holds("screen");
  // The browser drops the lock while a tab is hidden.
  await tab.page.evaluate(() => (window.locks.clear(), document.dispatchEvent(new Event("visibilitychange"))));
  await holds("screen");
  await tab.press("Escape");
  await tab.click("leave");
  await holds("");

  async function isStill() {
    const before = await tab.page.screenshot();
    await tab.frames(5);
    return Buffer.compare(before, await tab.page.screenshot()) === 0;
  }
  assert(!(await isStill()));
  await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.waitFor(isStill, "the title screen stands still");
});

/** Runs in the page. Like Firefox and Safari, the browser then does not count a pad's button as a gesture. */
function scriptPadAndSound() {
  window.pads = [];
  window.rumbles = [];
  navigator.getGamepads = () => window.pads;
  let isAllowed = false;
  addEventListener("keydown", () => (isAllowed = true), true);
  Object.defineProperty(AudioContext.prototype, "state", { get: () => (isAllowed ? "running" : "suspended") });
  Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
}

/** Holds a button, or moves some axes. `pad` has a `mapping`, the `axes` at rest, and a count of `buttons`. */
async function hold(tab, pad, { button, axes } = {}) {
  const buttons = Array.from({ length: pad.buttons }, (_, index) => ({ pressed: index === button, value: Number(index === button) }));
  const state = { ...pad, index: 0, id: "Scripted pad", connected: true, buttons, axes: Object.assign([...pad.axes], axes) };
  await tab.page.evaluate((state) => {
    window.pads[0] = { ...state, vibrationActuator: { playEffect: async (_, effect) => window.rumbles.push(effect) } };
  }, state);
  await tab.frames();
}

test("the Gamepad API reaches the game", async (t) => {
  const tab = await openTitle(t, { prepare: scriptPadAndSound });
  const standard = { mapping: "standard", axes: [0, 0, 0, 0], buttons: 17 };
  const [a, rightTrigger] = [0, 7];
  async function choose(id) {
    await (await tab.widget(id)).focus();
    await hold(tab, standard);
    await hold(tab, standard, { button: a });
  }

  await t.test("a player with only a pad is told why there is no sound and no file dialog", async () => {
    await choose("more");
    await choose("replays");
    await choose("open-file");
    await tab.says(/only for a click, a tap or a key/);
    await tab.reads("toast", /no sound for a pad alone/);
    await tab.press("Shift");
    assert.equal(tab.screen.widgets.toast, undefined);
    await tab.press("Escape");
  });

  await t.test("a standard pad raises the shield, and rumbles", async () => {
    // In a duel of Volley the ball soon comes for the player, which makes the pad rumble.
    for (const id of ["custom", "mode-volley", ...Array(5).fill("bots-before")]) {
      await tab.click(id);
    }
    await choose("start");
    await tab.playsWith(1);
    await tab.causes({ event: "Parry", actor: 0 }, () => hold(tab, standard, { button: rightTrigger }));
    await tab.waitFor(() => tab.page.evaluate(() => window.rumbles.some(({ strongMagnitude }) => strongMagnitude > 0)), "a rumble");
    await hold(tab, standard);
  });

  await t.test("a standard pad's stick moves the focus", async () => {
    await tab.press("Escape");
    const [first] = (await tab.shows("menu")).focus;
    await hold(tab, standard, { axes: { 1: 1 } });
    await tab.waitFor(() => tab.screen.focus[0] !== first, "the focus moves");
    await hold(tab, standard);
    await tab.click("leave");
  });

  await t.test("the buttons and the axes of a pad that the browser does not know are read", async () => {
    const unknown = { mapping: "", axes: [0, 0, -1, 0, 0, -1, 9 / 7], buttons: 20 };
    await hold(tab, unknown);
    await tab.reads("toast", /does not know your pad/);
    for (const id of ["settings", "controls", "set-up-pad"]) {
      await tab.click(id);
    }
    for (const answer of [{ button: 18 }, { axes: { 5: 1 } }]) {
      await tab.reads("request", /Hold/);
      await hold(tab, unknown, answer);
      await tab.reads("request", /Let go/);
      await hold(tab, unknown);
    }
  });
});
