// Measures whole frames from outside, in a window and in Chromium. With RIPOSTE_BASELINE set to the target folder of another
// build, each figure is measured for that build too. The cost of sound needs pulseaudio and libasound2-plugins.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openChromium } from "../rig/browser.js";
import { openDesktop } from "../rig/desktop.js";
import { nextStep } from "../rig/menus.js";
import { ROOT, TARGET, folder, start, startPeer, startServer } from "../rig/programs.js";

const BUILDS = Object.entries({ baseline: process.env.RIPOSTE_BASELINE, this: TARGET }).filter(([, target]) => target);
const SECONDS = 8;
const PRESSES = 12;
/** With these, nothing white moves on screen but the player's own fighter. */
const STILL = "version = 2\nname = 'Ada'\nhigh_contrast = true\nmotion = 'reduced'\n";

const preload = join(folder(), "screen.so");
execFileSync("cc", ["-shared", "-fPIC", "-O", "-o", preload, join(ROOT, "tests/slow/screen.c")]);

/** Runs `body` for each build, and reports the figures that it returns. */
function measure(name, body) {
  for (const [build, target] of BUILDS) {
    test(`${name}: ${build}`, async (t) => {
      const server = await startServer(t, [], { command: [join(target, "release/riposte-signaling"), "--web", join(target, "site")] });
      const figures = await body(t, { game: join(target, "release/riposte"), server });
      t.diagnostic(JSON.stringify(figures, (_, value) => (typeof value === "number" ? Number(value.toPrecision(3)) : value)));
      assert(Object.values(figures).flat().every(Number.isFinite));
    });
  }
}

/** Starts a match of `count` peers at the lowest priority, for a game to join. */
async function startOthers(t, { game, server }, count, flags = []) {
  const peers = Array.from({ length: count }, () => startPeer(t, server, ["--start-at", count, "--score", 300, ...flags], { game, host: { enter: ["nice", "-n", 19] } }));
  await peers[0].playsWith(count);
  return peers[0];
}

/** Starts a sound server that plays to nowhere, and returns the environment of a program that is to use it. */
function startSpeaker(t) {
  const home = folder();
  writeFileSync(join(home, ".asoundrc"), "pcm.!default { type pulse }");
  const modules = ["module-null-sink", `module-native-protocol-unix socket=${home}/socket auth-anonymous=1`];
  start(t, ["pulseaudio", "-n", "--exit-idle-time=-1", ...modules.map((module) => `--load=${module}`)], { env: { HOME: home } });
  return { HOME: home, PULSE_SERVER: `unix:${home}/socket` };
}

async function openWindow(t, { game }, flags, { settings = "", env = {}, size = "1280,720" } = {}) {
  const [desktop, home] = [await openDesktop(t, { paints: true }), folder()];
  writeFileSync(join(home, "settings.toml"), settings || "version = 2\nname = 'Ada'\n");
  const program = start(t, [game, "--tile", `0,0,${size}`, ...flags], { env: { DISPLAY: desktop.env.DISPLAY, RIPOSTE_HOME: home, LD_PRELOAD: preload, SCREEN_HZ: 60, ...env } });
  const window = await desktop.find("Riposte", program);
  await sleep(1500);
  await window.focus();
  await desktop.xdotool("key", "Shift_L");
  return Object.assign(program, window, { desktop });
}

/** A window's cost over some seconds: all of its threads, and the sound's apart. */
async function costOf(window) {
  const tasks = `/proc/${window.child.pid}/task`;
  async function sample() {
    const seen = window.results.length;
    window.child.kill("SIGUSR1");
    const counts = await window.waitFor(() => window.results.slice(seen).find((line) => "bytes" in line), "the counts");
    const threads = readdirSync(tasks).map((id) => [readFileSync(`${tasks}/${id}/comm`, "utf8"), ...readFileSync(`${tasks}/${id}/schedstat`, "utf8").split(" ").map(Number)]);
    const sum = (isSound, column) => threads.filter(([name]) => /cpal|alsa/.test(name) === isSound).reduce((total, thread) => total + thread[column], 0);
    return { ...counts, at: performance.now(), cpu: sum(false, 1), sound: sum(true, 1), wakeUps: sum(false, 3) };
  }
  const before = await sample();
  await sleep(1000 * SECONDS);
  const after = await sample();
  const perSecond = (key) => (1000 * (after[key] - before[key])) / (after.at - before.at);
  return { cpuMs: perSecond("cpu") / 1e6, soundMs: perSecond("sound") / 1e6, frames: perSecond("frames"), wakeUps: perSecond("wakeUps"), uploadKb: perSecond("bytes") / (perSecond("frames") || 1) / 1000 };
}

measure("a window, with 8 online", async (t, build) => {
  const peer = await startOthers(t, build, 7, ["--lag-ms", 50]);
  const window = await openWindow(t, build, ["--server", build.server.url, "--room", "test", "--lag-ms", 50]);
  await peer.playsWith(8);
  await sleep(5000);
  await window.desktop.xdotool("keydown", "f");
  return costOf(window);
});

measure("a window's sound in a fight", async (t, build) => {
  const window = await openWindow(t, build, [], { env: startSpeaker(t) });
  await window.desktop.xdotool("key", "Return", "sleep", 4, "keydown", "f");
  return { soundMs: (await costOf(window)).soundMs };
});

measure("a window, paused and then minimised", async (t, build) => {
  const window = await openWindow(t, build, []);
  await window.desktop.xdotool("key", "Return", "sleep", 2, "key", "Escape", "sleep", 3);
  const paused = await costOf(window);
  await window.desktop.xdotool("windowminimize", "--sync", window.id);
  const minimised = await costOf(window);
  return { pausedFrames: paused.frames, pausedWakeUps: paused.wakeUps, pausedCpuMs: paused.cpuMs, minimisedFrames: minimised.frames, minimisedWakeUps: minimised.wakeUps };
});

/** `press` returns the frame that first showed one press. */
async function inputFrames(press) {
  const frames = [];
  await sleep(4000);
  while (frames.length < PRESSES) {
    frames.push(await press(frames.length));
    await sleep(700);
  }
  return { median: frames.toSorted((one, other) => one - other)[PRESSES / 2], frames };
}

const standing = (t, build) => startPeer(t, build.server, ["--start-at", 1, "--script", "stand", "--lag-ms", 50, "--fill-to", 2], { game: build.game });

for (const [where, hz] of [["offline", 30], ["offline", 60], ["offline", 144], ["online", 60]]) {
  measure(`a key in a window, ${where} at ${hz} Hz`, async (t, build) => {
    const peer = where === "online" && standing(t, build);
    const flags = peer ? ["--server", build.server.url, "--room", "test", "--lag-ms", 50] : [];
    const window = await openWindow(t, build, flags, { settings: STILL, size: "320,240", env: { SCREEN_DRAWS: 1, SCREEN_HZ: hz } });
    await (peer ? peer.playsWith(2) : window.desktop.xdotool("key", "Return"));
    return inputFrames(async (index) => {
      window.child.kill("SIGUSR2");
      return (await window.waitFor(() => window.results.filter((line) => line.input_frames)[index], "a changed picture")).input_frames;
    });
  });
}

/** Runs in the page: counts frames and the longest task, and stubs the draw calls unless `draws`. */
function instrument(draws) {
  window.counts = { frames: 0 };
  const { prototype } = WebGLRenderingContext;
  const { getExtension } = prototype;
  if (!draws) {
    prototype.drawElements = prototype.clear = () => {};
    prototype.getExtension = function (name) {
      const found = getExtension.call(this, name);
      return found?.drawElementsInstancedANGLE ? Object.assign(found, { drawElementsInstancedANGLE() {} }) : found;
    };
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => (callback(time), window.counts.frames++, window.afterFrame?.()));
}

async function openPage(t, { server }, query = "?name=Ada", { draws = false, width = 1280, height = 720 } = {}) {
  const page = await (await openChromium(t, { paints: true })).newPage();
  await page.setViewport({ width, height });
  await page.evaluateOnNewDocument(instrument, draws);
  await page.goto(`${server.url}/${query}`);
  await page.waitForSelector("#cover[hidden]");
  page.press = async (...ids) => {
    for (const id of ids) {
      // A baseline may have every choice on its title, and no page to open first.
      const step = nextStep("title", id);
      if (step !== id && (await page.waitForSelector(`[data-id=${id}], [data-id=${step}]`)) && !(await page.$(`[data-id=${id}]`))) {
        await page.press(step);
      }
      await (await page.waitForSelector(`[data-id="${id}"]`)).evaluate((element) => element.click());
      await sleep(250);
    }
  };
  return page;
}

/** The main thread's own time while `meanwhile` runs: for each frame, and for its longest task. */
async function mainThreadOf(page, meanwhile = () => sleep(1000 * SECONDS)) {
  const client = await page.createCDPSession();
  await client.send("Performance.enable", { timeDomain: "threadTicks" });
  const sample = async () => ({ seconds: (await client.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value, frames: await page.evaluate(() => window.counts.frames), at: performance.now() });
  await page.tracing.start({ categories: ["toplevel"] });
  const before = await sample();
  await meanwhile();
  const after = await sample();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const longest = traceEvents.filter(({ tid }) => mainThreads.includes(tid)).reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0);
  const frames = after.frames - before.frames;
  return { frameMs: (1000 * (after.seconds - before.seconds)) / frames, longestMs: longest / 1000, frames: (1000 * frames) / (after.at - before.at) };
}

async function fightOffline(t, build, fighters) {
  const page = await openPage(t, build);
  await page.press("custom");
  await page.focus("[data-id=bots]");
  while (!(await page.$eval("[data-id=bots]", (element) => element.outerHTML)).includes(`to ${fighters}`)) {
    await page.keyboard.press("ArrowRight", { delay: 60 });
    await sleep(60);
  }
  await page.press("start");
  await sleep(5000);
  await page.keyboard.down("f");
  return page;
}

measure("a page, with 8 offline", async (t, build) => mainThreadOf(await fightOffline(t, build, 8)));

measure("a page, with 16 online", async (t, build) => {
  const peer = await startOthers(t, build, 15, ["--relay-only", "--lag-ms", 50]);
  const page = await openPage(t, build, "?room=test&name=Ada&lag-ms=50");
  await peer.playsWith(16);
  await sleep(5000);
  await page.keyboard.down("f");
  return mainThreadOf(page);
});

measure("a page, with 16 and its CPU throttled four times", async (t, build) => {
  const page = await fightOffline(t, build, 16);
  await page.emulateCPUThrottling(4);
  return mainThreadOf(page);
});

measure("a page, paused", async (t, build) => {
  const page = await fightOffline(t, build, 4);
  await page.keyboard.up("f");
  await page.keyboard.press("Escape");
  await sleep(3000);
  return mainThreadOf(page);
});

measure("a page's longest frames", async (t, build) => {
  const page = await openPage(t, build);
  const longest = async (action) => (await mainThreadOf(page, () => action().then(() => sleep(3000)))).longestMs;
  await page.press("settings");
  await (await page.waitForSelector("[data-id=name]")).focus();
  const nameMs = await longest(() => page.keyboard.sendCharacter("مرحبا 漢字 नमस्ते"));
  await page.keyboard.press("Escape");
  await page.press("replays");
  const [chooser] = await Promise.all([page.waitForFileChooser(), sleep(300).then(() => page.click("[data-id=open-file]"))]);
  await chooser.accept([join(ROOT, "tests/samples/match-v1.replay")]);
  await page.press("mark");
  await sleep(3000);
  const clipMs = await longest(() => page.press("clip").then(() => page.waitForSelector("[data-id=progress]", { hidden: true })));
  await page.goto(`${build.server.url}/?name=Ada`);
  await page.press("wilds");
  return { nameMs, clipMs, expeditionMs: await longest(() => page.press("start")) };
});

for (const where of ["offline", "online"]) {
  measure(`a key in a page, ${where}`, async (t, build) => {
    const page = await openPage(t, build, "?name=Ada", { draws: true, width: 320, height: 240 });
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await page.press("settings", "accessibility", "high-contrast");
    await sleep(1500);
    const peer = where === "online" && standing(t, build);
    await page.goto(`${build.server.url}/?name=Ada${peer ? "&room=test&lag-ms=50" : ""}`);
    await (peer ? peer.playsWith(2) : page.press("practice"));
    await page.evaluate(() => {
      const [gl, pixels] = [document.querySelector("canvas").getContext("webgl"), new Uint8Array(4 * 160 * 160)];
      let [before, frames] = [0, 0];
      addEventListener("keydown", () => (frames = 1), true);
      window.afterFrame = () => {
        gl.readPixels(80, 40, 160, 160, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        const hash = new Uint32Array(pixels.buffer).reduce((sum, pixel) => (31 * sum + ((pixel & 0xfc00fc) === 0xfc00fc)) | 0, 0);
        if (frames && (hash !== before || frames++ > 20)) {
          window.show(frames);
          frames = 0;
        }
        before = hash;
      };
    });
    return inputFrames(async (index) => {
      const [key, shown] = [index % 4 < 2 ? "d" : "a", page.evaluate(() => new Promise((resolve) => (window.show = resolve)))];
      await page.keyboard.down(key);
      return shown.finally(() => page.keyboard.up(key));
    });
  });
}
