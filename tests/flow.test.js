// The way from screen to screen does what a player would expect.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { ROOT, folder, startServer } from "./rig/programs.js";

async function openTitle(t) {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  return openTab(browser, server.url);
}

async function valueOf(tab, label) {
  return (await tab.find("spinbutton", label)).evaluate((stepper) => stepper.ariaValueText);
}

async function assertPaused(tab) {
  await tab.frames(10);
  const { tick } = tab.latest;
  await tab.frames(40);
  assert.equal(tab.latest.tick, tick);
}

test("Custom keeps its time limit across modes, has a menu that is no pause, and asks for bots", async (t) => {
  const tab = await openTitle(t);
  await tab.click("custom");
  await tab.click("time-limit-before");
  await tab.click("mode-teams");
  assert.equal(await valueOf(tab, "Time limit"), "5 min");

  await tab.press("Escape");
  await tab.find("dialog", "Menu");
  await tab.click(tab.find("button", "Back"));

  while ((await valueOf(tab, "Bots")) !== "None") {
    await tab.click("bots-before");
  }
  await tab.click("start");
  await tab.frames(20);
  assert.match(await (await tab.widget("status")).evaluate((status) => status.textContent), /add bots/);
});

test("an offline match pauses for chat, and Settings leads back to the pause, with its change already saved", async (t) => {
  const tab = await openTitle(t);
  await tab.click("play");
  await tab.playsWith(1);
  await tab.press("Enter");
  await assertPaused(tab);
  await tab.press("Escape");
  await tab.playsFor(20);

  await tab.press("Escape");
  await tab.click("settings");
  await tab.click("colour-blind");
  await tab.stores("settings.toml", /colour_blind = true/);
  await tab.click("done");
  await tab.find("dialog", "Paused");
  await assertPaused(tab);
});

test("the click that starts a match fires no shot, one's own map comes back after Control, and losing focus pauses", async (t) => {
  const [desktop, path] = [await openDesktop(t), join(folder(), "own.toml")];
  const [head, grid] = readFileSync(join(ROOT, "assets/maps/pit.toml"), "utf8").split("grid =");
  writeFileSync(path, `${head.replace(/name = .*/, 'name = "Own"')}grid =${grid.replace(/[ABC]/g, ".")}`);
  const window = await desktop.open(["--tile", "0,0,960,540", "--map", path]);
  await window.click("custom");
  await window.click("mode-control");
  await window.click("mode-teams");

  const [x, y] = window.screens.get("Riposte").widgets.start;
  await desktop.xdotool("mousemove", "--window", window.id, x, y, "mousedown", 1);
  await window.playsFor(120);
  await desktop.xdotool("mouseup", 1);
  assert(!window.events.some(({ event, actor }) => event === "Shot" && actor === 0));
  await window.waitFor(() => readdirSync(join(window.home, "replays")).some((name) => /own/i.test(name)), "the match is on that map");

  await desktop.open(["--tile", "960,0,320,180", "--name", "Other"], { title: "Riposte: Other" });
  await window.shows("menu");
});
