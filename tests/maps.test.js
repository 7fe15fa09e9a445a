// The editor, by mouse, fingers, keys and pad, and how its maps travel: as links, as files, and with a match.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { catchDownloads, openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { PHONE, byTouch, onPad, plugInPad } from "./rig/players.js";
import { GAME, ROOT, fail, folder, startPeer, startServer, succeed } from "./rig/programs.js";
import { assertAgreement } from "./rig/trace.js";

const SAMPLE = join(ROOT, "tests/samples/map-v2.toml");

const editing = (game) => game.results.findLast((line) => line.editing);

/** The middle of a tile, in pixels. */
function tile(game, x, y) {
  const { origin, scale } = editing(game);
  return [origin[0] + (x + 0.5) * scale, origin[1] + (y + 0.5) * scale];
}

function hasRow(game, y, wanted) {
  const row = () => editing(game)?.editing.split("'''\n")[1].split("\n")[y];
  return game.waitFor(() => row() === wanted, () => `row ${y} is ${wanted}, not ${row()}`);
}

async function drag(tab, from, to = from) {
  await tab.page.mouse.move(...tile(tab, ...from));
  await tab.page.mouse.down();
  await tab.page.mouse.move(...tile(tab, ...to));
  await tab.frames();
  await tab.page.mouse.up();
  await tab.frames();
}

async function linkOf(t, file, ...flags) {
  return (await succeed(t, [GAME, "map", "link", file, ...flags])).results[0].link;
}

test("a map that is drawn in the page is played, outlasts a reload, and reaches a desktop peer as a link", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, `${server.url}/?name=Ada`);
  for (const id of ["maps", "new", "pieces", "piece-belt-right"]) {
    await tab.click(id);
  }
  await drag(tab, [3, 3], [6, 3]);
  await tab.click("pieces");
  await tab.click("piece-barrel");
  await drag(tab, [8, 3]);
  const drawn = "#..>>>>.O.......O.<<<<..#";
  await hasRow(tab, 3, drawn);
  await tab.page.keyboard.down("Control");
  await tab.press("z");
  await tab.page.keyboard.up("Control");
  await hasRow(tab, 3, "#..>>>>...........<<<<..#");
  await tab.click("redo");
  await hasRow(tab, 3, drawn);

  await tab.press("p");
  await tab.playsWith(1);
  await tab.press("Escape");
  await tab.shows("editor");
  await drag(tab, [4, 0]);
  await tab.reads("status", /The border is open here/);
  await tab.stores("map-", /####O#/);

  await tab.page.reload();
  await tab.loaded();
  await tab.click("maps");
  await tab.reads("own-0", /My map 1, unfinished/);
  await tab.click("own-0");
  await tab.click("edit");
  await drag(tab, [4, 0]);
  await tab.click("details");
  await tab.click("copy-link");
  await tab.reads("outcome", /The link is copied/);
  const { link } = tab.results.findLast((line) => line.link);
  assert(link.startsWith(`${server.url}/#map=`) && editing(tab).editing.includes(drawn));

  const peer = startPeer(t, server, ["--map", link, "--fill-to", 6]);
  await peer.waitFor(async () => (await server.get("/api/rooms"))[0]?.map === "My map 1", "the room is on that map");
  const guest = await openTab(await openChromium(t), `${server.url}/?room=test&name=Bo`);
  await tab.page.close();
  await guest.click("start");
  await assertAgreement([peer, guest], { ticks: 300 });
  await guest.press("Escape");
  await guest.click("keep-map");
  await guest.stores("map-", /author = "Ada"[^]*#..>>>>.O.......O.<<<<..#/);
});

test("on a phone one finger draws and two zoom, and the map is played and kept", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, server.url, { viewport: PHONE });
  const [{ touchscreen }, thumbs] = [tab.page, byTouch(tab)];
  for (const id of ["maps", "new", "pieces", "piece-crate", "tools", "tool-rectangle"]) {
    await thumbs.choose(id);
  }
  const finger = await touchscreen.touchStart(...tile(tab, 4, 4));
  await finger.move(...tile(tab, 6, 5));
  await tab.frames();
  await finger.end();
  const drawn = "#...XXX...........XXX...#";
  await hasRow(tab, 5, drawn);
  await thumbs.choose("undo");
  await hasRow(tab, 5, "#.......................#");
  await thumbs.choose("redo");

  const { scale } = editing(tab);
  const pinch = [await touchscreen.touchStart(...tile(tab, 10, 5)), await touchscreen.touchStart(...tile(tab, 14, 5))];
  await tab.frames();
  await pinch[1].move(...tile(tab, 18, 5));
  await tab.waitFor(() => editing(tab).scale > 1.8 * scale, "it is zoomed");
  await pinch[0].end();
  await pinch[1].end();
  await hasRow(tab, 5, drawn);

  await thumbs.choose("play");
  await tab.playsWith(1);
  await thumbs.menu();
  await tab.shows("editor");
  await tab.stores("map-", /XXX/);
});

test("a pad alone draws, tests with bots, plays and comes back", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, server.url, { prepare: plugInPad });
  const pad = onPad(tab);
  await pad.choose("maps");
  await pad.choose("new");
  await pad.press("X");
  await pad.choose("piece-gate");
  for (const button of ["Left", "Left", "Up", "A"]) {
    await pad.press(button);
  }
  await hasRow(tab, 6, "#.........G...G.........#");
  await pad.press("Start");
  await pad.choose("survey");
  await tab.reads("status", /Bots have played [1-9]/);
  await pad.press("Select");
  await tab.playsWith(1);
  await pad.menu();
  await tab.shows("editor");
});

test("a page opens a link and a dropped file, names what is wrong with each, and keeps a name as text", async (t) => {
  const [server, browser, path] = [await startServer(t), await openChromium(t), join(folder(), "odd.toml")];
  const download = await catchDownloads(browser);
  const text = readFileSync(SAMPLE, "utf8").replace(/name = .*/, 'name = "<img src=x>/../nul"');
  writeFileSync(path, text);
  const link = await linkOf(t, path, "--server", server.url);
  const tab = await openTab(browser, `${link}).`);
  await tab.reads("name", /^<img src=x>\/..\/nul$/);
  assert.equal(await tab.page.$("img"), null);
  await tab.click("export");
  const exported = await download(".toml");
  assert.deepEqual([basename(exported), readFileSync(exported, "utf8")], ["map-img-src-x-nul.toml", text]);
  await tab.click("play");
  await tab.playsWith(1);
  await tab.press("Escape");
  await tab.click("leave");
  await tab.shows("map");

  await tab.page.evaluate((hash) => (location.hash = hash), new URL(link).hash.slice(0, -30));
  await tab.reads("outcome", /the link is incomplete/);
  const drop = (text) => tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "map.toml"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
  await drop(text.replace("#r.", "#r\u00a0").replace("#s", "#?"));
  await tab.reads("mistake-1", /line 7, column 3: a non-breaking space/);
  await tab.reads("mistake-2", /line 12, column 2: '\?' is not a tile/);
  await drop(" ".repeat(5e6));
  await tab.reads("outcome", /32 kB/);
  await drop(`\ufeff${text.replaceAll("\n", "\r\n")}`);
  await tab.click("delete");
  await tab.click("restore");
  await tab.click("back");
  await tab.click("custom");
  await tab.click("map-own-0");
  await tab.click("start");
  await tab.waitFor(() => tab.events.some(({ event }) => event === "GateLeft"), "someone takes one of its gates");
});

test("a link is pasted into the desktop game, edited by keys, and goes with the profile", async (t) => {
  const desktop = await openDesktop(t);
  const window = await desktop.open(["--tile", "0,0,640,360"]);
  await desktop.run("sh", "-c", 'printf "See <%s>." "$0" | xclip -selection clipboard >/dev/null 2>&1', await linkOf(t, SAMPLE));
  await desktop.xdotool("key", "ctrl+v");
  await window.reads("facts", /By Zoë. Glacier, 17 by 9/);
  await window.click("edit");
  await desktop.xdotool("key", "--delay", 200, "l", "e", "e", "Down", "Down", "Right", "keydown", "space", "sleep", 0.2, "key", "--delay", 200, "Right", "Right", "keyup", "space");
  await hasRow(window, 6, "#s+=23456~~~....#");
  await window.waitFor(() => readdirSync(window.home).some((name) => name.startsWith("map-")), "it is saved");

  const [file, other] = [join(folder(), "profile.toml"), folder()];
  await succeed(t, [GAME, "profile", "export", file], { env: { RIPOSTE_HOME: window.home } });
  await succeed(t, [GAME, "profile", "import", file], { env: { RIPOSTE_HOME: other } });
  assert.match(readFileSync(join(other, readdirSync(other).find((name) => name.startsWith("map-"))), "utf8"), /23456~~~/);
});

test("`map check` says what can be played on a map or its link, or else every mistake", async (t) => {
  const link = await linkOf(t, SAMPLE);
  for (const map of [SAMPLE, link]) {
    const [{ name, modes, spawns }] = (await succeed(t, [GAME, "map", "check", map])).results;
    assert.deepEqual([name, modes.includes("control"), spawns], ['Sample "two"', true, 3]);
  }
  const path = join(folder(), "bad.toml");
  writeFileSync(path, readFileSync(SAMPLE, "utf8").replace("glacier", "moon").replace("b#", "b."));
  assert.match(await fail(t, [GAME, "map", "check", path]), /line 4, column 9: the theme[^]*line 7, column 17: the border is open/);
  assert.match(await fail(t, [GAME, "--map", link.slice(0, 100)]), /the link is incomplete/);
});

test("a replay of a map with props verifies, and on every map bots finish and are never stuck", async (t) => {
  const replay = join(folder(), "works.replay");
  await succeed(t, [GAME, "arena", "--map", "works", "--matches", 1, "--record", replay]);
  assert((await succeed(t, [GAME, "replay", replay, "--verify"])).results[0].simulated);
  const maps = (await succeed(t, [GAME, "list", "maps"])).results;
  assert(maps.length >= 12);
  for (const { name } of maps) {
    for (const mode of ["teams", "control", "rounds"]) {
      const [arena] = (await succeed(t, [GAME, "arena", "--map", name, "--mode", mode, "--matches", 8])).results;
      assert(arena.finished === 8 && arena.longest_stuck_s < 3, `${name} in ${mode}: ${JSON.stringify(arena)}`);
    }
  }
});
