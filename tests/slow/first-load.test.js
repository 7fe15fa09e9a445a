// Measures a first visit on a slow line. docs/performance.md has the figures.
import { test } from "node:test";
import { openChromium, openTab } from "../rig/browser.js";
import { startLine } from "../rig/line.js";
import { startPeer, startServer } from "../rig/programs.js";

const RUNS = 5;

test("a first load at 10 Mbit/s and a 50 ms round trip", async (t) => {
  const server = await startServer(t);
  const url = await startLine(t, server, { bitsPerSecond: 10e6, roundTripMs: 50 });
  await startPeer(t, server, ["--start-at", 1, "--script", "stand"]).playsWith(1);
  const prepare = () => {
    const { info } = console;
    console.info = (line) => {
      const shown = line.match(/"screen":"(title|match)"/)?.[1];
      if (shown === "title" || (shown === "match" && line.includes('"weapon"'))) {
        window.readyAtMs ??= performance.now();
      }
      info(line);
    };
  };
  for (const [what, query] of [["the title takes input", ""], ["an invite is in the match", "?room=test&relay-only"]]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const browser = await openChromium(t, { paints: true });
      const tab = await openTab(browser, `${url}/${query}`, { prepare });
      times.push(Math.round(await tab.waitFor(() => tab.page.evaluate(() => window.readyAtMs), what)));
      await browser.close();
    }
    t.diagnostic(`${what} after ${times.sort((a, b) => a - b).join(", ")} ms`);
  }
});
