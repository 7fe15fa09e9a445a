// A first visit from a phone, with real touches, and the page as an installed game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { startServer } from "./rig/programs.js";

test("on a phone", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const phone = { hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 };
  const tab = await openTab(browser, `${server.url}/?name=Ada`, { viewport: { ...phone, width: 320, height: 568 } });
  const { touchscreen } = tab.page;
  const isFullscreen = () => tab.page.evaluate(() => document.fullscreenElement !== null);
  async function tap(...ids) {
    for (const id of ids) {
      await (await tab.widget(id)).tap();
      await tab.frames();
    }
  }

  await t.test("a field's text is at least 16 pixels to the browser, and the field stays in its place", async () => {
    await tap("friends", "join");
    await tab.waitFor(async () => {
      const [[x, y], [drawnX, drawnY]] = [await tab.middleOf("server"), tab.screen.widgets.server];
      return Math.hypot(x - drawnX / phone.deviceScaleFactor, y - drawnY / phone.deviceScaleFactor) <= 2;
    }, "the field is where it is drawn");
    const sizes = await tab.page.$$eval("#interface input", (fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
    assert(sizes.length > 0 && sizes.every((size) => size >= 16), String(sizes));
    await tap("back", "back");
  });

  await t.test("a match goes fullscreen, and its controls keep clear of the notch", async () => {
    await tab.page.setViewport({ ...phone, width: 480, height: 270 });
    await (await tab.page.createCDPSession()).send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 40, right: 40, bottom: 20 } });
    await tab.waitFor(() => String(tab.screen.pixels) === "600,375", () => `the screen is laid out again, not at ${tab.screen.pixels}`);
    await tap("learn");
    await tab.playsWith(1);
    await tab.waitFor(isFullscreen, "the page is fullscreen");
    const { x, width } = await (await tab.widget("touch-shield")).boundingBox();
    assert(x + width <= 440);
    assert.deepEqual(tab.screen.flaws, []);
  });

  await t.test("one thumb fires, and then another raises the shield", async () => {
    const thumb = await touchscreen.touchStart(...tab.at(0.55, 0.55));
    await tab.causes({ event: "Shot", actor: 0 }, () => thumb.move(...tab.at(0.65, 0.55)));
    const [, other] = await Promise.all([tab.sees({ event: "Parry", actor: 0 }), touchscreen.touchStart(...(await tab.middleOf("touch-shield")))]);
    await thumb.end();
    await other.end();
  });

  await t.test("Fullscreen and Copy invite work at the first tap", async () => {
    await tab.page.evaluate(() => document.exitFullscreen());
    await touchscreen.tap(...(await tab.middleOf("touch-menu")));
    await tap("settings", "fullscreen");
    await tab.waitFor(isFullscreen, "the page is fullscreen");
    await tap("done", "leave", "friends", "host", "copy-invite");
    await tab.reads("said-0", /is copied/);
  });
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
