// The desktop game on a Linux that lacks X11, a file dialog or a sound device.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openDesktop } from "./rig/desktop.js";
import { GAME, fail, folder } from "./rig/programs.js";

const SMALL = ["--tile", "0,0,480,270"];

test("on Wayland with no X server, it names XWayland", async (t) => {
  const env = { XDG_RUNTIME_DIR: folder(), WAYLAND_DISPLAY: "wayland-0" };
  assert.match(await fail(t, ["env", "-u", "DISPLAY", GAME], { env }), /without XWayland/);
});

test("with no portal and no zenity, Open a file says what to install, and a dialog that is cancelled says nothing", async (t) => {
  const [desktop, programs] = [await openDesktop(t), folder()];
  const window = await desktop.open(SMALL, { env: { PATH: programs, DBUS_SESSION_BUS_ADDRESS: `unix:path=${programs}/no-bus` } });
  const complaints = () => window.log.match(/xdg-desktop-portal or zenity/g)?.length;
  await window.click("replays");
  await window.click("open-file");
  await window.waitFor(complaints, "it says why there is no dialog");

  writeFileSync(join(programs, "zenity"), `#!/bin/sh\n[ "$1" = --version ] && : > ${programs}/asked`, { mode: 0o755 });
  await window.click("open-file");
  await window.waitFor(() => existsSync(join(programs, "asked")), "it looks for zenity");
  await sleep(300);
  assert.equal(complaints(), 1);
});

test("a match puts off the screen saver, and a menu does not", async (t) => {
  const desktop = await openDesktop(t);
  const idleMs = async () => Number(await desktop.run("xprintidle"));
  const menu = await desktop.open(SMALL);
  await menu.waitFor(async () => (await idleMs()) > 1500, "the screen has been idle for a while");
  await menu.stop();
  const idleSince = Date.now() - (await idleMs());
  const match = await desktop.open(["synctest"]);
  await match.waitFor(async () => Date.now() - (await idleMs()) > idleSince + 1000, "the wait starts again");
});

test("sound comes when a device is plugged in", async (t) => {
  const [desktop, config] = [await openDesktop(t), join(folder(), "alsa.conf")];
  writeFileSync(config, "");
  const window = await desktop.open(["--tile", "0,0,320,180"], { env: { ALSA_CONFIG_PATH: config } });
  // The game looks for a device again every two seconds, and must say nothing of the tries that fail.
  await sleep(2500);
  assert.doesNotMatch(window.log, /sound|ALSA/);
  const heard = join(folder(), "heard");
  writeFileSync(config, `pcm.default { type file; file "|head -c 4000000 >${heard}; cat >/dev/null"; slave.pcm { type null } }`);
  await window.says(/playing sound/);
  await window.waitFor(() => readFileSync(heard).some(Boolean), "the music is heard");
});
