// What is shown again: killcams, last kills, highlights, and the clips that they are saved as.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { catchDownloads, openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { GAME, folder, startServer, succeed } from "./rig/programs.js";

/** How far into a highlight its deed is. */
const DEED_S = 4.65;

/** Returns how bright each of its frames is. */
function probe(path, seconds) {
  const entries = "stream=codec_name,width,height:format=duration";
  const ffprobe = (...flags) => JSON.parse(execFileSync("ffprobe", ["-v", "error", "-of", "json", ...flags]));
  const { streams, format } = ffprobe("-show_entries", entries, path);
  assert.deepEqual(streams, [{ codec_name: "gif", width: 640, height: 360 }]);
  assert(Math.abs(format.duration - seconds) < 0.15, `it lasts ${format.duration} s`);
  assert(statSync(path).size < 8e6);
  const { frames } = ffprobe("-f", "lavfi", "-show_entries", "frame_tags=lavfi.signalstats.YAVG", `movie=${path},signalstats`);
  return frames.map(({ tags }) => Number(tags["lavfi.signalstats.YAVG"]));
}

/** A kill lights the arena up. */
function assertFlashAt(brightness, seconds) {
  const frame = Math.round(25 * seconds);
  const usual = brightness.toSorted((a, b) => a - b)[brightness.length >> 1];
  assert(Math.max(...brightness.slice(frame - 1, frame + 4)) > usual + 0.5, `no flash at frame ${frame}: ${brightness}`);
}

test("in a page, a death has a killcam, the last kill plays again, and a highlight is saved while the next match runs", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const download = await catchDownloads(browser);
  const tab = await openTab(browser, `${server.url}/?name=Ada`);
  for (const id of ["custom", "score-before", "score-before", ...Array(5).fill("bots-before"), "bot-level-after", "start"]) {
    await tab.click(id);
  }
  await tab.reads("again", /^You fell to \w+'s \w+/);
  await tab.reads("again", /^Ada fell to /);
  await tab.shows("lobby");
  // The decider is the best of three plain kills, and its aftermath has been played by now.
  await tab.reads("highlight-0", /The decider/);
  await tab.click("highlight-0");
  await tab.click("clip");
  await tab.click("done");
  await tab.click("start");
  await tab.shows("match");
  await tab.widget("progress");
  assertFlashAt(probe(await download(".gif"), 6), DEED_S);
  await tab.reads("toast", /The clip is saved/);
  assert(tab.events.filter(({ event }) => event === "Spawn").at(-1).at > tab.events.find(({ event }) => event === "MatchOver").at);
});

test("on the desktop, the replay viewer saves what it has just shown, or a marked range", async (t) => {
  const [desktop, home] = [await openDesktop(t), folder()];
  const replay = join(home, "duel.replay");
  await succeed(t, [GAME, "arena", "--map", "pit", "--fighters", 2, "--score", 2, "--seed", 2, "--matches", 1, "--record", replay]);
  const window = await desktop.open(["replay", replay], { env: { HOME: home, XDG_CONFIG_HOME: home } });
  await window.click("play");
  await window.click("timeline");
  await desktop.xdotool("key", "--delay", 100, ...Array(20).fill("Right"));
  await window.click("clip");
  // The replay ends on its last kill, so that the flash is in the last frame.
  assertFlashAt(probe((await window.says(/The clip is saved to (\S+clip.gif)/))[1], 6), 5.96);

  await window.click("timeline");
  await window.click("mark");
  await window.click("timeline");
  await desktop.xdotool("key", "Left");
  await window.reads("clip", /Clip [56] s/);
  await window.click("clip");
  probe((await window.says(/The clip is saved to (\S+clip-2.gif)/))[1], 5);
});
