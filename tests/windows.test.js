// The desktop game in real windows, played through xdotool.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openDesktop } from "./rig/desktop.js";
import { GAME, HOST, ROOT, folder, start, startMatch, startServer } from "./rig/programs.js";
import { assertAgreement } from "./rig/trace.js";

/** Small, since OpenGL is drawn in software. */
const SMALL = ["--tile", "0,0,480,270"];

test("local 4 tiles four windows in one match, of which only the focused one plays, to a rematch", async (t) => {
  const desktop = await openDesktop(t);
  const local = start(t, [GAME, "local", 4, "--width", 800], { env: desktop.env });
  const windows = await Promise.all([1, 2, 3, 4].map((number) => desktop.find(`Riposte: Player ${number}`, local)));
  const [, address] = await local.says(/others can join at (\S+)/);
  const room = async () => (await (await fetch(`http://${address}/api/rooms`)).json())[0];
  await local.waitFor(async () => (await room())?.players === 4, "all four are seated");
  const places = await Promise.all(windows.map((window) => window.place()));
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
  assert(places.every((a) => a.width === 400 && !places.some((b) => overlap(a, b))), JSON.stringify(places));

  async function pressStart() {
    for (const window of windows) {
      await window.focus();
      await window.click("start");
    }
  }
  // Only the coordinator has the arrows. It sets the score to win to 1.
  const coordinators = () => windows.filter((window) => window.has("score-before"));
  const [coordinator] = await local.waitFor(() => coordinators().length === 1 && coordinators(), "one of them coordinates");
  await coordinator.focus();
  for (let steps = 0; steps < 3; steps++) {
    await coordinator.click("score-before");
  }
  await pressStart();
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

  const hunter = start(t, [GAME, "peer", "--server", address, "--room", "main", "--seconds", 200]);
  await local.sees({ event: "MatchOver" });
  await local.playsFor(150);
  await Promise.all([local.sees({ event: "Spawn" }), pressStart()]);
  await assertAgreement([hunter, local]);
  assert.equal(new Set(readdirSync(local.home).filter((name) => /^window-\d.toml$/.test(name)).map((name) => readFileSync(join(local.home, name), "utf8").match(/secret.*/)[0])).size, 4);
});

test("a game that is killed and started again goes back to its seat", async (t) => {
  const [server, desktop, env] = [await startServer(t), await openDesktop(t), { RIPOSTE_HOME: folder() }];
  const [peer] = await startMatch(t, server, [["--script", "stand"], ["--script", "stand"]]);
  async function seatOf(window) {
    await window.playsWith(3);
    await window.playsFor(120);
    return (await Promise.all([window.sees({ event: "Roll" }), desktop.xdotool("key", "space")]))[0].actor;
  }
  const first = await desktop.open([...SMALL, "--server", `${server.url}/?room=%20TEST`], { env });
  const seat = await seatOf(first);
  await first.stop("SIGKILL");
  await peer.playsWith(2);
  const second = await desktop.open(SMALL, { env });
  assert.equal(await seatOf(second), seat);
  await assertAgreement([peer, second]);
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

test("the menus work by keyboard over a match, and graffiti outlasts a restart", async (t) => {
  const [desktop, home] = [await openDesktop(t), folder()];
  const tags = () => readdirSync(home).filter((name) => name.startsWith("graffiti")).flatMap((name) => readFileSync(join(home, name), "utf8").match(/\[\d/g)).length;
  for (const [count, y] of [[1, 0.03], [2, 0.97]]) {
    const window = await desktop.open(SMALL, { env: { RIPOSTE_HOME: home } });
    await window.click("play");
    await window.playsWith(1);
    await window.point(0.5, y);
    await window.causes({ event: "Spray", actor: 0 }, () => desktop.xdotool("keydown", "x", "sleep", 0.3, "key", 3, "sleep", 0.3, "keyup", "x"));
    await window.waitFor(() => tags() === count, `${count} tags are saved`);
    // Both go round to the last button: Leave, and then Quit.
    await desktop.xdotool("key", "--delay", 600, "Escape", "Up", "Return", "shift+Tab", "Return");
    await window.waitFor(() => window.ending === 0, "it quits");
  }
});

test("a pasted invite replaces the address that Join remembers, and the first room asks for a name", async (t) => {
  const [server, desktop, home] = [await startServer(t), await openDesktop(t), folder()];
  writeFileSync(join(home, "settings.toml"), 'server = "old.example:3536"');
  const window = await desktop.open(SMALL, { env: { RIPOSTE_HOME: home } });
  writeFileSync(join(home, "invite"), `${server.url}/?room=den`);
  await start(t, ["xclip", "-verbose", "-selection", "clipboard", join(home, "invite")], { env: desktop.env }).says(/Waiting/);
  await window.click("join");
  await desktop.xdotool("key", "--delay", 600, "ctrl+v", "Return", "A", "d", "a", "Return");
  await server.says(/joined .*room="den"/);
  assert.match(readFileSync(join(home, "settings.toml"), "utf8"), /name = "Ada"/);
});

test("Quick Play on a desktop that knows no server says so", async (t) => {
  const window = await (await openDesktop(t)).open(SMALL);
  await window.click("quick-play");
  await window.waitFor(() => window.has("problem"), "it says why there is no match");
});

test("a key that cannot be bound changes nothing, and one that can is saved at once", async (t) => {
  const desktop = await openDesktop(t);
  const window = await desktop.open(SMALL);
  await window.click("settings");
  await window.click("controls");
  for (const key of ["1", "q"]) {
    await window.click("key-roll");
    await desktop.xdotool("key", key, "sleep", 0.3);
  }
  await window.waitFor(() => readdirSync(window.home).includes("settings.toml"), "the settings are saved");
  assert.equal(readFileSync(join(window.home, "settings.toml"), "utf8").match(/\[keys\]([^[]*)/)[1].trim(), 'roll = "Q"');
});

test("synctest runs in a window", async (t) => {
  const { env } = await openDesktop(t);
  const synctest = start(t, [GAME, "synctest", "--ticks", 120], { env });
  assert.deepEqual([await synctest.ended, synctest.results.at(-1).ticks], [0, 120]);
});
