// The memory that each of Chromium's processes takes while a page exports 5,000 pinned replays.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { catchDownloads, openChromium, openTab } from "../rig/browser.js";
import { profileWithReplays } from "../rig/profiles.js";
import { GAME, folder, startServer, succeed } from "../rig/programs.js";
import { until } from "../rig/trace.js";

const TEN_MINUTES_MS = 600_000;

test("a page imports and exports 5,000 pinned replays, and no process of its browser passes 300 MB", async (t) => {
  const imported = join(folder(), "all.toml");
  await succeed(t, [GAME, "profile", "export", imported], profileWithReplays(5000));
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const download = await catchDownloads(browser);
  const tab = await openTab(browser, server.url, { viewport: { width: 480, height: 360 } });
  await tab.click("settings");
  await tab.click("profile");
  await tab.choose("import", imported);
  await until(() => "confirm" in tab.screen.widgets, "the preview", TEN_MINUTES_MS);
  await tab.clickAndPause("confirm");
  await until(() => tab.log.includes("is imported"), "the import", TEN_MINUTES_MS);
  await tab.click("export");
  await until(() => tab.log.includes("Saved to your downloads"), "the export", TEN_MINUTES_MS);
  const exported = await download(".toml");

  const { processInfo } = await (await browser.target().createCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo.map(({ type, id }) => [type, Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]) / 1000]);
  t.diagnostic(`peaks in MB: ${peaks.join("; ")}`);
  const [{ would_add }] = (await succeed(t, [GAME, "profile", "import", exported, "--preview"])).results;
  [imported, exported].forEach((path) => rmSync(path));
  assert(["1 monster", "5000 replays"].every((line) => would_add.includes(line)), String(would_add));
  assert(peaks.every(([, peak]) => peak < 300));
});
