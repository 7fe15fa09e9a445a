// axe-core on every screen, in every language, on a phone either way up. `cargo test -p riposte-app --test languages` describes the screens.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { prepareAxe } from "../rig/axe.js";
import { openChromium, openTab } from "../rig/browser.js";
import { TARGET, startServer } from "../rig/programs.js";

for (const textSize of [100, 200]) {
  test(`axe-core finds nothing in any language with text at ${textSize}%`, async (t) => {
    const lines = readFileSync(join(TARGET, `tmp/tour-languages-${textSize}.txt`), "utf8").trim().split("\n");
    const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
    const tab = await openTab(browser, server.url);
    const [check, found] = [await prepareAxe(tab), new Set()];
    const stops = lines.map((line) => line.match(/^(\S+) (\d+) (\d+) (.*)$/).slice(1)).sort((one, other) => one[1] - other[1]);
    for (const [language, width, height, description] of stops) {
      if (tab.page.viewport().width !== Number(width)) {
        await tab.page.setViewport({ width: Number(width), height: Number(height) });
      }
      await tab.page.evaluate((language) => (document.documentElement.lang = language), language);
      (await check(description)).forEach((finding) => found.add(`${language}: ${finding}`));
    }
    t.diagnostic(`${stops.length} screens`);
    assert(stops.length > 500);
    assert.deepEqual([...found], []);
  });
}
