// A clip that is drawn by real OpenGL, and read by ffprobe.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openDesktop } from "./rig/desktop.js";
import { GAME, folder, succeed } from "./rig/programs.js";

/** Checks a clip's format, length and size, and returns how bright each of its frames is. */
function probe(path, seconds) {
  const entries = "stream=codec_name,width,height:format=duration";
  const ffprobe = (...flags) => JSON.parse(execFileSync("ffprobe", ["-v", "error", "-of", "json", ...flags]));
  const { streams, format } = ffprobe("-show_entries", entries, path);
  assert.deepEqual(streams, [{ codec_name: "gif", width: 640, height: 360 }]);
  assert(Math.abs(format.duration - seconds) < 0.15, `it lasts ${format.duration} s`);
  assert(statSync(path).size < 4e6, `${statSync(path).size} bytes`);
  const { frames } = ffprobe("-f", "lavfi", "-show_entries", "frame_tags=lavfi.signalstats.YAVG", `movie=${path},signalstats`);
  return frames.map(({ tags }) => Number(tags["lavfi.signalstats.YAVG"]));
}

/** A kill lights the arena up. */
function assertFlashAt(brightness, seconds) {
  const frame = Math.round(25 * seconds);
  const usual = brightness.toSorted((a, b) => a - b)[brightness.length >> 1];
  assert(Math.max(...brightness.slice(frame - 1, frame + 4)) > usual + 0.5, `no flash at frame ${frame}: ${brightness}`);
}

test("on the desktop, the replay viewer saves what it has just shown as a GIF", async (t) => {
  const [desktop, home] = [await openDesktop(t, { paints: true }), folder()];
  const replay = join(home, "duel.replay");
  await succeed(t, [GAME, "arena", "--map", "pit", "--fighters", 2, "--score", 2, "--seed", 2, "--matches", 1, "--record", replay]);
  const window = await desktop.open(["replay", replay], { env: { HOME: home, XDG_CONFIG_HOME: home } });
  // OpenGL is drawn in software, and the clip gets one picture for each frame of the window.
  await desktop.xdotool("windowsize", "--sync", window.id, 480, 270);
  await window.waitFor(() => window.screen.pixels?.[0] === 480, "the window is small");
  await window.click("play");
  await window.click("timeline");
  await desktop.xdotool("key", "--delay", 50, ...Array(20).fill("Right"));
  await window.click("clip");
  // The replay ends on its last kill, so that the flash is in the last frame.
  assertFlashAt(probe((await window.says(/The clip is saved to (\S+clip.gif)/))[1], 6), 5.96);
});
