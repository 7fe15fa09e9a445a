// A virtual screen with a window manager, whose keyboard and mouse xdotool works.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { pressThroughMenus } from "./menus.js";
import { GAME, folder, start } from "./programs.js";
import { until } from "./trace.js";

/** Unless the desktop `paints`, Mesa takes each frame of a game and fills no pixels, which is most of what a window costs. */
export async function openDesktop(t, { width = 1400, height = 900, paints = false } = {}) {
  // Without -noreset, the server drops a client that is connecting whenever its last one leaves.
  const screen = start(t, ["Xvfb", "-displayfd", 1, "-noreset", "-nolisten", "tcp", "-screen", 0, `${width}x${height}x24`]);
  const env = { DISPLAY: `:${(await screen.says(/^(\d+)$/m))[1]}`, RIPOSTE_TRACE: "1", LP_NO_RAST: String(!paints) };
  const run = async (file, ...words) => (await promisify(execFile)(file, words.map(String), { env: { ...process.env, ...env } })).stdout.trim();
  const xdotool = (...words) => run("xdotool", ...words);
  start(t, ["openbox"], { env });
  await until(() => xdotool("get_num_desktops").catch(() => false), "the window manager is up");

  /** Waits for the window with this title. `trace` follows the program that owns the window. */
  async function find(title, trace) {
    const id = await until(() => xdotool("search", "--onlyvisible", "--name", `^${title}$`).catch(() => false), `a window called ${title}`);
    const place = async () => Object.fromEntries((await xdotool("getwindowgeometry", "--shell", id)).split("\n").map((line) => line.split("=")).map(([key, value]) => [key.toLowerCase(), Number(value)]));
    const window = {
      id,
      place,
      focus: () => xdotool("windowactivate", "--sync", id),
      /** Moves the pointer to shares of the window's width and height. */
      async point(x, y) {
        const { width, height } = await place();
        await xdotool("mousemove", "--window", id, Math.round(x * width), Math.round(y * height));
      },
      /** Waits for the widget with this id, turns the wheel until it is in view, and clicks it. */
      click: (widget) => pressThroughMenus(trace, () => trace.screens.get(title), widget, window.clickHere),
      async clickHere(widget) {
        const [x, y] = await trace.waitFor(async () => {
          const { widgets, pixels } = trace.screens.get(title) ?? {};
          const [x, y, isInView] = widgets?.[widget] ?? [];
          if (isInView === false) {
            await xdotool("mousemove", "--window", id, x, pixels[1] >> 1, "click", y > pixels[1] / 2 ? 5 : 4, "sleep", 0.3);
          }
          return isInView && [x, y];
        }, `the widget ${widget}`);
        await xdotool("mousemove", "--window", id, x, y, "click", 1);
        await sleep(300);
      },
    };
    return window;
  }

  return {
    env,
    run,
    xdotool,
    find,
    /** Saves a picture of the whole screen, and returns its path. */
    async screenshot() {
      const path = join(folder(), "screen.png");
      await run("ffmpeg", "-loglevel", "error", "-f", "x11grab", "-draw_mouse", 0, "-video_size", `${width}x${height}`, "-i", env.DISPLAY, "-frames:v", 1, path);
      return path;
    },
    async open(flags = [], { game = GAME, title = "Riposte", ...options } = {}) {
      const program = start(t, [game, ...flags], { ...options, env: { ...env, ...options.env } });
      await program.waitFor(() => program.results.some((line) => line.takes_input), "the game takes input");
      Object.assign(program, await find(title, program));
      // A window opens in the middle of the screen, and only then goes to its tile.
      const left = Number.parseInt(flags[flags.indexOf("--tile") + 1]);
      await until(async () => !flags.includes("--tile") || Math.abs((await program.place()).x - left) < 20, "the window is in its place");
      await program.focus();
      return program;
    },
  };
}
