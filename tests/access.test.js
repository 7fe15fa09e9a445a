// The game by keyboard, pad or touch alone, and the settings that fit it to a player.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { PHONE, byTouch, onKeys, onPad, plugInPad, toEnemy } from "./rig/players.js";
import { ROOT, folder, startServer } from "./rig/programs.js";

const REST = [0, 0];
const MOST_MATCHES = 25;
/** An easy bot may take this long to find a player who stands still. */
const DUEL_MS = 400_000;

async function openTitle(t, options) {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  return openTab(browser, server.url, options);
}

/** Sets up a duel with an easy bot, to one kill, and plays it until it is won. */
async function startWinAndLeave(game, player) {
  await player.choose("custom");
  for (const [id, steps] of [["score", 3], ["bots", 5], ["bot-level", 1]]) {
    for (let step = 0; step < steps; step++) {
      await player.lower(id);
    }
  }
  for (let matches = 0; game.events.findLast(({ event }) => event === "Kill")?.actor !== 0; matches++) {
    assert(matches < MOST_MATCHES, "the player never wins");
    const seen = game.events.length;
    await player.choose("start");
    await game.shows("match");
    await game.waitFor(async () => {
      await player.fire(toEnemy(game));
      await sleep(60);
      return game.events.slice(seen).some(({ event }) => event === "MatchOver");
    }, "the match ends", DUEL_MS);
    await player.fire(REST);
    await game.shows("lobby");
    await sleep(700);
  }
  await player.choose("start");
  await game.shows("match");
  await player.menu();
  await player.choose("leave");
  await game.shows("title");
}

test("a match is started, won and left by keyboard alone", async (t) => {
  const desktop = await openDesktop(t);
  const window = await desktop.open(["--tile", "0,0,480,270"]);
  await startWinAndLeave(window, onKeys(window, desktop));
});

test("a match is started, won and left by pad alone, which rumbles", async (t) => {
  const tab = await openTitle(t, { prepare: plugInPad });
  await startWinAndLeave(tab, onPad(tab));
  assert((await tab.page.evaluate(() => window.rumbles)).some(({ strongMagnitude }) => strongMagnitude > 0.3));
});

test("a match is started, won and left by touch alone", async (t) => {
  const tab = await openTitle(t, { viewport: PHONE });
  await startWinAndLeave(tab, byTouch(tab));
});

test("a pad rebinds its own buttons, and makes the shield a toggle", async (t) => {
  const tab = await openTitle(t, { prepare: plugInPad });
  const pad = onPad(tab);
  for (const id of ["settings", "accessibility", "toggle-shield", "done", "controls", "key-shield"]) {
    await pad.choose(id);
  }
  await pad.press("B");
  await tab.reads("key-shield", /pad B$/);
  await pad.press("B");
  await pad.press("B");
  await pad.choose("practice");
  await tab.playsFor(30);
  const shields = () => tab.events.filter(({ event }) => event === "Parry").length;
  for (const raised of [1, 1, 2]) {
    await pad.press("B");
    await tab.playsFor(70);
    assert.equal(shields(), raised);
  }
});

test("a phone has its own help, where hands are swapped and a button is moved", async (t) => {
  const tab = await openTitle(t, { viewport: PHONE });
  const thumbs = byTouch(tab);
  for (const id of ["settings", "controls", "swap-hands", "touch-size-after", "arrange"]) {
    await thumbs.choose(id);
  }
  const [from, to] = [await tab.middleOf("touch-roll"), tab.at(0.42, 0.66)];
  assert(from[0] < 100);
  const finger = await tab.page.touchscreen.touchStart(...from);
  await finger.move(...to);
  await tab.frames();
  await finger.end();
  for (const id of ["done", "close", "done", "practice"]) {
    await thumbs.choose(id);
  }
  await tab.playsFor(30);
  await tab.causes({ event: "Roll", actor: 0 }, () => tab.page.touchscreen.tap(...to));
  await tab.playsFor(60);
  await tab.causes({ event: "Shot", actor: 0 }, () => thumbs.move([0, 1]));
  await thumbs.move(REST);

  const { x, y, height } = await (await tab.widget("weapon")).boundingBox();
  await tab.page.touchscreen.touchStart(x + 12, y + height / 2);
  await tab.waitFor(() => String(tab.screen.held) === "next_weapon", "the weapon's picture takes a tap");
});

test("on a phone, holding the score shows all health, and taps that outlast the match press nothing", async (t) => {
  const tab = await openTitle(t, { viewport: PHONE });
  const thumbs = byTouch(tab);
  await thumbs.choose("custom");
  for (let steps = 0; steps < 3; steps++) {
    await thumbs.lower("score");
  }
  await thumbs.choose("start");
  await tab.shows("match");
  const finger = await tab.page.touchscreen.touchStart(...(await tab.middleOf("score")));
  await tab.waitFor(() => String(tab.screen.held) === "scoreboard,hit_points", "both are shown");
  await finger.end();

  // A real tap has to wait for a slow page, and a gap in the tapping would be taken for the player's pause. So these
  // are made in the page, one on every frame.
  await tab.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    for (let tapsOnLeave = 0; tapsOnLeave < 4; await new Promise(requestAnimationFrame)) {
      const leave = document.querySelector("[data-id=leave]");
      if (leave) {
        leave.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
        leave.click();
        tapsOnLeave++;
      } else {
        const changedTouches = [new Touch({ identifier: 9, target: canvas, clientX: 290, clientY: 135 })];
        ["touchstart", "touchend"].forEach((type) => canvas.dispatchEvent(new TouchEvent(type, { changedTouches, cancelable: true })));
      }
    }
  });
  await tab.frames(30);
  await sleep(900);
  assert.equal(tab.screen.screen, "lobby");
  await thumbs.choose("leave");
  await tab.shows("title");
});

test("the first tap on a replay whose controls have faded only shows them", async (t) => {
  const tab = await openTitle(t, { viewport: PHONE });
  const thumbs = byTouch(tab);
  await thumbs.choose("replays");
  await tab.choose("open-file", join(ROOT, "tests/samples/match-v1.replay"));
  await thumbs.choose("speed-before");
  await sleep(4000);
  await thumbs.choose("leave");
  await sleep(900);
  assert.equal(tab.screen.screen, "viewer");
  await thumbs.choose("leave");
  await tab.shows("replays");
});

test("the menus stand still when the system asks for less motion", async (t) => {
  const tab = await openTitle(t);
  async function moves() {
    await sleep(1500);
    const before = await tab.page.screenshot();
    await tab.frames(10);
    return Buffer.compare(before, await tab.page.screenshot()) !== 0;
  }
  assert(await moves());
  await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  assert(!(await moves()));
});

test("sound comes when a device is plugged in", async (t) => {
  const [desktop, config] = [await openDesktop(t), join(folder(), "alsa.conf")];
  writeFileSync(config, "");
  const window = await desktop.open(["--tile", "0,0,320,180"], { env: { ALSA_CONFIG_PATH: config } });
  await sleep(2500);
  assert.doesNotMatch(window.log, /sound|ALSA/);
  const heard = join(folder(), "heard");
  writeFileSync(config, `pcm.default { type file; file "|head -c 4000000 >${heard}; cat >/dev/null"; slave.pcm { type null } }`);
  await window.says(/playing sound/);
  await window.waitFor(() => readFileSync(heard).some(Boolean), "the music is heard");
});
