// A first visit: the welcome, Practice, a phone's screen, and the page as an installed game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openChromium, openTab } from "./rig/browser.js";
import { PHONE, byTouch, toEnemy } from "./rig/players.js";
import { startServer } from "./rig/programs.js";

/** Slower than most people, on top of all that the rig itself takes. */
const REACTION_MS = 400;

test("a newcomer on a phone gives a name, passes Practice by touch, and is not told any of it again", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const hasHint = (tab) => tab.page.$eval("#interface", (root) => root.textContent.includes("send it back"));
  const tab = await openTab(browser, server.url, { viewport: PHONE });
  const thumbs = byTouch(tab);
  await (await tab.widget("name")).type("Ada");
  await thumbs.choose("learn");
  await tab.playsWith(1);
  assert(await tab.page.evaluate(() => document.fullscreenElement !== null));

  let turns = 0;
  async function pass(lesson, attempt) {
    const isPassed = () => tab.events.filter(({ event }) => event === "Lesson").length >= lesson;
    await tab.waitFor(async () => isPassed() || void (await attempt(turns++)), `lesson ${lesson} is passed`);
    await thumbs.move([0, 0]);
  }
  await pass(1, (turn) => thumbs.move([0, turn % 2 ? 1 : -1]).then(() => tab.playsFor(30)));
  await pass(2, () => thumbs.fire(toEnemy(tab)).then(() => tab.playsFor(40)));
  await pass(3, () => thumbs.tap("touch-roll").then(() => tab.playsFor(50)));
  const finger = await tab.page.touchscreen.touchStart(...(await tab.middleOf("touch-shield")));
  await pass(4, () => tab.frames());
  await finger.end();
  const shield = await tab.middleOf("touch-shield");
  await pass(6, async () => {
    if (tab.screen.widgets.cue) {
      await sleep(REACTION_MS);
      await tab.page.touchscreen.tap(...shield);
      await sleep(500);
    }
  });

  await tab.shows("graduation");
  await sleep(700);
  await thumbs.choose("play");
  await tab.shows("match");
  await tab.playsFor(30);
  assert(!(await hasHint(tab)));
  await tab.page.reload();
  await tab.loaded();
  assert(!("welcome" in (await tab.shows("title")).widgets));
  await thumbs.choose("host");
  await tab.find("cell", "Ada");

  const other = await openTab(await browser.createBrowserContext().then((context) => Object.assign(context, { errors: browser.errors })), server.url);
  await other.click("play");
  await other.waitFor(() => hasHint(other), "someone who has not learned it is told");
});

test("a phone's controls keep clear of its notch, and Fullscreen and Copy invite work at the first tap", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, `${server.url}/?name=Ada`, { viewport: PHONE });
  const thumbs = byTouch(tab);
  await (await tab.page.createCDPSession()).send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 40, right: 40, bottom: 20 } });
  await tab.waitFor(() => String(tab.screen.pixels) === "400,250", () => `it is laid out again, not at ${tab.screen.pixels}`);
  await thumbs.choose("practice");
  await tab.playsFor(30);
  const { x, width } = await (await tab.widget("touch-shield")).boundingBox();
  assert(x + width <= 440);
  await tab.causes({ event: "Parry", actor: 0 }, () => thumbs.tap("touch-shield"));

  await tab.page.evaluate(() => document.exitFullscreen());
  await thumbs.menu();
  await thumbs.choose("settings");
  await thumbs.choose("fullscreen");
  await tab.waitFor(() => tab.page.evaluate(() => document.fullscreenElement !== null), "it is fullscreen");
  for (const id of ["done", "leave", "host", "copy-invite"]) {
    await thumbs.choose(id);
  }
  await tab.reads("said-0", /is copied/);
});

test("the page can be installed, and once loaded it plays with the server gone", async (t) => {
  // Only a secure page has a service worker, and loopback counts as one.
  const [server, browser] = await Promise.all([startServer(t, [], { listen: "127.0.0.1:0" }), openChromium(t)]);
  const first = await openTab(browser, server.url);
  await first.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const session = await first.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await session.send("Network.clearBrowserCache");
  await first.page.close();
  await server.stop();

  const tab = await openTab(browser, server.url);
  await tab.click("play");
  await tab.playsFor(60);
});
