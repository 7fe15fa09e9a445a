// Maps as links and as files: in a page, in a window and in the commands.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { catchDownloads, openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { GAME, ROOT, fail, folder, startPeer, startServer, succeed } from "./rig/programs.js";

const SAMPLE = join(ROOT, "tests/samples/map-v2.toml");

const editing = (game) => game.results.findLast((line) => line.editing);

function hasRow(game, y, wanted) {
  const row = () => editing(game)?.editing.split("'''\n")[1].split("\n")[y];
  return game.waitFor(() => row() === wanted, () => `row ${y} is ${wanted}, not ${row()}`);
}

async function linkOf(t, file, ...flags) {
  return (await succeed(t, [GAME, "map", "link", file, ...flags])).results[0].link;
}

test("a page keeps a link in its address while the map is played, opens a dropped file, and shows a name as text", async (t) => {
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
  await tab.page.reload();
  await tab.loaded();
  await tab.reads("name", /^<img src=x>/);

  await tab.page.evaluate((hash) => (location.hash = hash), new URL(link).hash.slice(0, -30));
  await tab.reads("outcome", /the link is incomplete/);
  const drop = (text) => tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "map.toml"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
  await drop(text.replace("#r.", "#r\u00a0"));
  await tab.reads("mistake-1", /line 7, column 3: a non-breaking space/);
  await drop(" ".repeat(5e6));
  await tab.reads("outcome", /32 kB/);
  await drop(`\ufeff${text.replaceAll("\n", "\r\n")}`);
  await tab.widget("delete");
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

test("a peer opens its room on the map of a link", async (t) => {
  const server = await startServer(t);
  const peer = startPeer(t, server, ["--map", await linkOf(t, SAMPLE)]);
  await peer.waitFor(async () => (await server.get("/api/rooms"))[0]?.map === 'Sample "two"', "the room is on that map");
});

test("a replay of a map with props verifies, and on every map bots finish and are never stuck", async (t) => {
  const replay = join(folder(), "works.replay");
  await succeed(t, [GAME, "arena", "--map", "works", "--matches", 1, "--record", replay]);
  assert((await succeed(t, [GAME, "replay", replay, "--verify"])).results[0].simulated);
  const maps = (await succeed(t, [GAME, "list", "maps"])).results;
  assert(maps.length >= 12);
  for (const { name } of maps) {
    for (const mode of ["deathmatch", "teams", "control", "rounds"]) {
      const [arena] = (await succeed(t, [GAME, "arena", "--map", name, "--mode", mode, "--matches", 8])).results;
      assert(arena.finished === 8 && arena.longest_stuck_s < 3, `${name} in ${mode}: ${JSON.stringify(arena)}`);
    }
  }
});
