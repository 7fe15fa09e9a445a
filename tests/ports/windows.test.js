// The Windows game, under Wine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { openDesktop } from "../rig/desktop.js";
import { ROOT, TARGET, folder, golden, startPeer, startServer, succeed } from "../rig/programs.js";
import { assertAgreement } from "../rig/trace.js";

const EXE = join(TARGET, "x86_64-pc-windows-gnu/release/riposte.exe");
const prefix = folder();
const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=" };
/** Runs the game as any other program is run. */
const game = join(folder(), "riposte");

before(() => {
  const [sources, preload] = [join(ROOT, "tests/ports/wine"), join(prefix, "ipv6_only.so")];
  execFileSync("cc", ["-shared", "-fPIC", "-o", preload, join(sources, "ipv6_only.c")]);
  env.LD_PRELOAD = preload;
  execFileSync("wineboot", ["--init"], { env, stdio: "ignore" });
  execFileSync("wineserver", ["--wait"], { env });
  const library = join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
  execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-o", library, join(sources, "process_prng.c"), "-ladvapi32"]);
  const settings = ["WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES", "LD_PRELOAD"].map((name) => `${name}='${env[name]}'`);
  writeFileSync(game, `#!/bin/sh\nRIPOSTE_HOME="Z:$RIPOSTE_HOME" ${settings.join(" ")} exec wine '${EXE}' "$@"`, { mode: 0o755 });
});

/** Wine keeps the screen that it first saw, so each test with one starts it afresh. */
function stopWine() {
  execFileSync("sh", ["-c", "wineserver --kill; wineserver --wait"], { env });
}
after(stopWine);

test("it has an icon, and opens no console", () => {
  const headers = execFileSync("x86_64-w64-mingw32-objdump", ["--private-headers", EXE], { encoding: "utf8", maxBuffer: 1e9 });
  assert.match(headers, /Subsystem.*Windows GUI/);
  // 14 is the kind of resource that a group of icons is.
  assert.match(headers, /Entry: ID: 0x0*e,/);
});

test("it gives the golden checksums, to a pipe and to a console", async (t) => {
  const { results } = await succeed(t, [game, "golden"]);
  assert.deepEqual(results, golden(results));
  const terminal = await succeed(t, ["script", "--quiet", "--command", `wine cmd /c 'Z:${EXE.replaceAll("/", "\\")}' --version`, "/dev/null"], { env });
  assert.match(terminal.log, /riposte.*\d+\.\d+\.\d+/);
});

test("its window plays a Linux peer by the places of the keys, lets go outside, and comes back from fullscreen", async (t) => {
  stopWine();
  const [server, desktop] = await Promise.all([startServer(t), openDesktop(t, { paints: true })]);
  await desktop.run("setxkbmap", "fr");
  const peer = startPeer(t, server, ["--start-at", 1, "--script", "stand"]);
  await peer.playsWith(1);
  const window = await desktop.open(["--tile", "100,100,480,270", "--server", server.url, "--room", "test"], { game });
  const holds = (actions) => window.waitFor(() => String(window.screen.held) === actions, () => `${actions} is held, not ${window.screen.held}`);
  await window.playsWith(2);
  await peer.relays(0);
  await window.point(0.7, 0.5);
  await desktop.xdotool("keydown", 25, "mousedown", 1);
  await holds("up,fire");
  await desktop.xdotool("keyup", 25, "mousemove", 900, 700, "sleep", 0.3, "mouseup", 1);
  await holds("");
  await assertAgreement([peer, window]);

  await desktop.xdotool("key", "h");
  await window.reads("reset", /ZQSD/);
  const windowed = await window.place();
  await desktop.xdotool("key", "F11");
  await window.waitFor(() => window.screen.pixels[0] === 1400, "it fills the screen");
  await desktop.xdotool("key", "F11");
  let place;
  const isBack = async () => JSON.stringify((place = await window.place())) === JSON.stringify(windowed);
  await window.waitFor(isBack, () => `it is at ${JSON.stringify(windowed)} again, not ${JSON.stringify(place)}`);
  await window.waitFor(() => window.screen.pixels[0] < 1400, "it is laid out for the window again");

  await window.click("key-roll");
  await window.waitFor(() => window.has("prompt"), "it asks for a key");
  await desktop.xdotool("key", "g");
  await window.waitFor(() => execFileSync("grep", ["-rs", "", window.home, "--include=*.toml"], { encoding: "utf8" }).includes('roll = "G"'), "the settings are saved");
});
