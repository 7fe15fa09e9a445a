// The page's elements in a real Chromium: their roles and labels, their focus, and what axe-core says of them.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { prepareAxe } from "./rig/axe.js";
import { openChromium, openTab } from "./rig/browser.js";
import { TARGET, startServer } from "./rig/programs.js";

/** The headless tour writes this file. Each line describes the page's elements on one screen, at 640 by 360. */
const TOUR = join(TARGET, "tmp/tour.jsonl");

async function openTitle(t, options, query = "") {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  return Object.assign(await openTab(browser, `${server.url}/${query}`, options), { server });
}

function attribute(element, name) {
  return element.evaluate((element, name) => element.getAttribute(name), name);
}

test("roles and labels alone lead from the title through Settings and Custom into a match", async (t) => {
  const tab = await openTitle(t);
  await tab.click(tab.find("button", "Settings"));
  await tab.find("dialog", "Settings");
  await (await tab.find("textbox", "Name")).type("Zoë");
  await tab.click(tab.find("switch", "Colour-blind palette"));
  assert.equal(await attribute(await tab.find("switch", "Colour-blind palette"), "aria-checked"), "true");
  const music = await tab.find("slider", "Music");
  await music.press("ArrowLeft");
  await tab.frames();
  assert.equal(await attribute(music, "aria-valuetext"), "40%");
  await tab.click(tab.find("button", "Done"));

  await tab.click(tab.find("button", "More"));
  await tab.click(tab.find("button", "Custom"));
  await tab.click(tab.find("radio", "Control"));
  await tab.click(tab.find("radio", "Foundry"));
  await tab.click(tab.find("button", "Previous Bots"));
  assert.equal(await attribute(await tab.find("spinbutton", "Bots"), "aria-valuetext"), "Fill to 6");
  await tab.find("cell", "Zoë, Red");
  await tab.find("cell", "5 bots, Normal");
  await tab.click(tab.find("button", "Start"));

  await tab.playsWith(1);
  await tab.find("meter", "Health");
  await tab.find("image", "Point A: neutral");
  assert.equal(new Set(tab.events.filter(({ event }) => event === "Spawn").map(({ actor }) => actor)).size, 6);
  await tab.stores("settings.toml", /name = "Zoë"[^]*music = 4[^]*colour_blind = true/);
});

test("the keys move one focus, in the game and in the page, and scroll to it", async (t) => {
  const tab = await openTitle(t, { viewport: { width: 480, height: 200 } });
  const focused = () => tab.page.evaluate(() => document.activeElement.ariaLabel);
  await tab.press("Tab");
  await tab.press("ArrowDown");
  assert.equal(await focused(), "The Wilds");
  await tab.click("settings");
  await tab.click("controls");
  await (await tab.widget("key-network")).focus();
  await tab.frames();
  assert.equal((await tab.shows("controls")).widgets["key-network"][2], true);
  await tab.press("Space");
  await tab.press("Tab");
  assert.equal(await focused(), "Network: Tab");
});

test("markup in a player's name or in a line of chat stays text in the page", async (t) => {
  const [name, line] = ["<b>Eve</b>", '<img src=x onerror="window.ran=1"> &amp;'];
  const tab = await openTitle(t, {}, `?${new URLSearchParams({ room: "test", name })}`);
  await tab.click(tab.find("button", "Chat"));
  await (await tab.find("textbox", "All")).focus();
  await tab.page.keyboard.sendCharacter(line);
  await tab.frames();
  await tab.press("Enter");
  const isShown = () => tab.page.$$eval("#interface [role=log] > *", (entries, whole) => entries.some((entry) => entry.textContent === whole), `${name}: ${line}`);
  await tab.waitFor(isShown, "the whole line is shown");
  await tab.find("log", "Chat");
  assert.deepEqual(await tab.page.evaluate(() => [document.querySelector("#interface :is(b, img)"), window.ran ?? null]), [null, null]);
});

test("no screen of the headless tour fails axe-core", async (t) => {
  assert(existsSync(TOUR), `${TOUR} is missing. To write it, run: cargo test -p riposte-app --test headless screens`);
  const descriptions = readFileSync(TOUR, "utf8").trim().split("\n");
  assert(descriptions.length >= 40, `the tour has only ${descriptions.length} stops`);
  const tab = await openTitle(t, { viewport: { width: 640, height: 360 } });
  const [check, found] = [await prepareAxe(tab), []];
  for (const description of descriptions) {
    found.push(...(await check(description)));
  }
  assert.deepEqual(found, []);
});

test("the browser's Back goes back one screen at a time, and leaves the site only from the title", async (t) => {
  const tab = await openTitle(t);
  const before = await tab.page.evaluate(() => navigation.currentEntry.index);
  for (const id of ["maps", "new"]) {
    await tab.click(id);
  }
  await tab.shows("editor");
  for (const screen of ["maps", "more", "title"]) {
    await tab.page.evaluate(() => history.back());
    await tab.shows(screen);
  }
  for (const id of ["settings", "controls", "close", "done"]) {
    await tab.click(id);
  }
  await tab.waitFor(async () => (await tab.page.evaluate(() => navigation.currentEntry.index)) === before, "the title takes the game's entries away");
});
