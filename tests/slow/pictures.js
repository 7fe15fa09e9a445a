// Makes the manual's pictures and the page's link preview, from seeded bot matches in the real window.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openDesktop } from "../rig/desktop.js";
import { GAME, ROOT, folder, succeed } from "../rig/programs.js";

const WINDOW = ["-f", "x11grab", "-draw_mouse", 0, "-window_id"];
/** One map of each theme, and the seed of a match on it that opens with a rally. */
const SCENES = { powder: 1, shores: 1, rink: 1, glass: 1 };

test("the pictures", async (t) => {
  const [desktop, scratch] = [await openDesktop(t, { paints: true }), folder()];
  const ffmpeg = (...flags) => desktop.run("ffmpeg", "-v", "error", "-y", ...flags);
  const films = [];
  // Drawing in software is slow, and would lower an automatic detail.
  writeFileSync(join(scratch, "settings.toml"), 'version = 3\ndetail = "high"\n[end]\n');
  for (const [map, seed] of Object.entries(SCENES)) {
    const [replay, film] = [join(scratch, `${map}.replay`), join(scratch, `${map}.mkv`)];
    await succeed(t, [GAME, "arena", "--map", map, "--fighters", 8, "--red", "hard", "--blue", "hard", "--matches", 1, "--seed", seed, "--record", replay]);
    const window = await desktop.open(["replay", replay], { env: { RIPOSTE_HOME: scratch } });
    // At a quarter of full speed, drawing in software keeps up.
    for (const id of ["speed-before", "speed-before", "timeline"]) {
      await window.click(id);
    }
    await desktop.xdotool("mousemove", 0, 0, "key", "--delay", 150, ...Array(12).fill("Left"));
    await sleep(9000);
    await ffmpeg(...WINDOW, window.id, "-framerate", 6, "-t", 10, "-i", desktop.env.DISPLAY, "-c:v", "ffvhuff", film);
    await window.stop();
    films.push("-i", film);
  }
  await ffmpeg(...films, "-filter_complex", "concat=4,setpts=PTS/4,fps=24,scale=800:-1", "-quality", 50, "-loop", 0, join(ROOT, "docs/rally.webp"));
  await ffmpeg(...films, "-filter_complex", "xstack=grid=2x2,scale=1600:-1", "-ss", 5, "-frames:v", 1, "-quality", 80, join(ROOT, "docs/themes.webp"));
  await ffmpeg(...films.slice(0, 2), "-ss", 5, "-frames:v", 1, "-vf", "scale=960:-1", "-q:v", 10, join(ROOT, "web/preview.jpg"));

  const editor = await desktop.open();
  for (const id of ["maps", "map-works", "edit", "survey"]) {
    await editor.click(id);
  }
  await editor.reads("status", /played 40 of 40/);
  await editor.point(0.5, 0.99);
  await sleep(500);
  await ffmpeg(...WINDOW, editor.id, "-i", desktop.env.DISPLAY, "-frames:v", 1, "-quality", 80, join(ROOT, "docs/editor.webp"));
});

test("the pictures of the title and the results", async (t) => {
  const [desktop, home] = [await openDesktop(t, { paints: true }), folder()];
  writeFileSync(join(home, "settings.toml"), 'version = 3\nname = "Ada"\ndetail = "high"\n[end]\n');
  const window = await desktop.open(["--autoplay"], { env: { RIPOSTE_HOME: home } });
  const save = async (name) => {
    await window.point(0.99, 0.99);
    await sleep(4000);
    await desktop.run("ffmpeg", "-v", "error", "-y", ...WINDOW, window.id, "-i", desktop.env.DISPLAY, "-frames:v", 1, "-quality", 80, join(ROOT, `docs/${name}.webp`));
  };
  await save("title");
  await window.click("play");
  while (window.screen.screen !== "results") {
    await window.shows("match");
    await window.waitFor(() => window.screen.screen !== "match", "the round ends");
    await sleep(500);
  }
  await save("results");
});
