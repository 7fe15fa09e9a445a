// The desktop game in real windows, played through xdotool.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openDesktop } from "./rig/desktop.js";
import { GAME, HOST, ROOT, folder, start, startServer } from "./rig/programs.js";
import { assertAgreement, until } from "./rig/trace.js";

/** Small, since OpenGL is drawn in software. */
const SMALL = ["--tile", "0,0,480,270"];

test("local 4 tiles four windows in one match, of which only the focused one plays", async (t) => {
  const desktop = await openDesktop(t);
  const local = start(t, [GAME, "local", 4, "--width", 800], { env: desktop.env });
  const windows = await Promise.all([1, 2, 3, 4].map((number) => desktop.find(`Riposte: Player ${number}`, local)));
  const [, address] = await local.says(/others can join at (\S+)/);
  const room = async () => (await (await fetch(`${address}/api/rooms`)).json())[0];
  await local.waitFor(async () => (await room())?.players === 4, "all four are seated");
  const places = await Promise.all(windows.map((window) => window.place()));
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
  assert(places.every((a) => a.width === 400 && !places.some((b) => overlap(a, b))), JSON.stringify(places));

  for (const window of windows) {
    await window.focus();
    await window.click("start");
  }
  await local.playsWith(4);
  const rolled = [];
  for (const window of windows) {
    await window.focus();
    await local.playsFor(30);
    rolled.push((await Promise.all([local.sees({ event: "Roll" }), desktop.xdotool("key", "space")]))[0].actor);
  }
  await local.playsFor(60);
  const rolls = new Set(local.events.filter(({ event }) => event === "Roll").map(({ actor, at }) => `${actor} at ${at}`));
  assert.deepEqual([new Set(rolled).size, rolls.size], [4, 4]);

  const visitor = start(t, [GAME, "peer", "--server", address, "--room", "main", "--seconds", 200]);
  await visitor.playsWith(5);
  await assertAgreement([visitor, local], { ticks: 60 });
  assert.equal(new Set(readdirSync(local.home).filter((name) => /^window-\d.toml$/.test(name)).map((name) => readFileSync(join(local.home, name), "utf8").match(/secret.*/)[0])).size, 4);
});

test("after an unreachable server and a damaged file the menu is usable, and nothing is lost", async (t) => {
  const [desktop, home] = [await openDesktop(t), folder()];
  const edited = readFileSync(join(ROOT, "tests/samples/settings-v1.toml"), "utf8").replace("volume = 3", "volume = loud");
  writeFileSync(join(home, "settings.toml"), edited);
  const window = await desktop.open([...SMALL, "--server", `${HOST}:9`], { env: { RIPOSTE_HOME: home } });
  await window.says(/settings.toml was damaged \(line 7, /);
  await window.says(/Cannot reach the server/);
  assert.equal(readFileSync(join(home, "settings.toml.damaged-1"), "utf8"), edited);

  await window.click("play");
  await window.playsWith(1);
  // The sample has the roll on the right button.
  await window.causes({ event: "Roll", actor: 0 }, () => desktop.xdotool("click", 3));
});

test("a game that is killed goes back to the room that --server named, and Quit ends it with success", async (t) => {
  const [server, desktop, env] = [await startServer(t), await openDesktop(t), { RIPOSTE_HOME: folder() }];
  const first = await desktop.open([...SMALL, "--server", `${server.url}/?room=%20TEST`], { env });
  const windowFile = join(env.RIPOSTE_HOME, "window-1.toml");
  await server.says(/joined/);
  await first.waitFor(() => existsSync(windowFile) && /room = "test"/.test(readFileSync(windowFile, "utf8")), "the room is saved");
  await first.stop("SIGKILL");
  const second = await desktop.open(SMALL, { env });
  await until(() => server.log.match(/joined .*room="test"/g).length === 2, "the game has come back");
  await second.click("leave");
  await second.click("quit");
  assert.equal(await second.ended, 0);
});

test("synctest runs in a window", async (t) => {
  const { env } = await openDesktop(t);
  const synctest = start(t, [GAME, "synctest", "--ticks", 120], { env });
  assert.deepEqual([await synctest.ended, synctest.results.at(-1).ticks], [0, 120]);
});
