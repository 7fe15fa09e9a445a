// The interface: by role and label in a real Chromium, under axe-core, and laid out at every size.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { openChromium, openTab } from "./rig/browser.js";
import { startPeer, startServer } from "./rig/programs.js";
import { tour } from "./rig/tour.js";
import { until } from "./rig/trace.js";

const PHONE = { width: 640, height: 360 };

async function openTitle(t, options) {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  return Object.assign(await openTab(browser, server.url, options), { server, browser });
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

  await tab.click(tab.find("button", "Custom"));
  await tab.click(tab.find("radio", "Control"));
  await tab.click(tab.find("radio", "Foundry"));
  await tab.click(tab.find("button", "Previous Bots"));
  assert.equal(await attribute(await tab.find("spinbutton", "Bots"), "aria-valuetext"), "Fill to 6");
  await tab.find("cell", "Zoë, Red");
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
  assert.equal(await focused(), "Host");
  await tab.click("settings");
  await tab.click("controls");
  await (await tab.widget("key-network")).focus();
  await tab.frames();
  assert.equal((await tab.shows("controls")).widgets["key-network"][2], true);
  await tab.press("Space");
  await tab.press("Tab");
  assert.equal(await focused(), "Network: Tab");
});

test("what another player writes stays text in the page", async (t) => {
  const [name, line] = ["<b>Eve</b>", '<img src=x onerror="window.ran=1"> &amp;'];
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const reader = await openTab(browser, `${server.url}/?room=test`, { ownWindow: true });
  const writer = await openTab(browser, `${server.url}/?${new URLSearchParams({ room: "test", name })}`, { ownWindow: true });
  await writer.waitFor(async () => (await server.get("/api/rooms"))[0]?.players === 2, "both are seated");
  const hasArrived = () => reader.page.$$eval("#interface [role=log] > *", (entries, whole) => entries.some((entry) => entry.textContent === whole), `${name}: ${line}`);
  // A page that is drawn in software can stall long enough to drop out of the room for a moment, and is then not heard.
  await reader.waitFor(async () => {
    await writer.click(writer.find("button", "Chat"));
    await (await writer.find("textbox", "All")).type(line);
    await writer.press("Enter");
    return until(hasArrived, "the line", 10_000).catch(() => false);
  }, "the line arrives whole");
  await reader.find("log", "Chat");
  assert.deepEqual(await reader.page.evaluate(() => [document.querySelector("#interface :is(b, img)"), window.ran ?? null]), [null, null]);
});

async function assertAccessible(tab, screen) {
  const { violations, passes } = await tab.page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], screen);
  assert(passes.length > 10);
}

for (const textSize of [100, 200]) {
  test(`at ${textSize}% text, no screen fails axe-core, or is clipped or overlaps on a phone either way up or on a desktop`, async (t) => {
    const prepare = `localStorage.setItem("riposte/settings.toml", "text_size = ${textSize}")`;
    const tab = await openTitle(t, { viewport: PHONE, prepare });
    await tab.page.evaluate(axe.source);
    // From 960 by 540 up to 4K, a window is laid out alike and only drawn larger.
    const sizes = [{ width: 360, height: 640 }, { width: 960, height: 540 }, PHONE];
    await tour(tab, (flags) => startPeer(t, tab.server, flags), async (screen) => {
      await assertAccessible(tab, screen);
      for (const size of sizes) {
        await tab.page.setViewport(size);
        const isResized = () => tab.screens.get("Riposte").pixels[0] === size.width;
        await tab.waitFor(isResized, "it is laid out again");
        assert.deepEqual(tab.screens.get("Riposte").flaws, [], `${screen} at ${size.width} by ${size.height}`);
      }
    });
  });
}
