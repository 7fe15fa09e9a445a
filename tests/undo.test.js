// A slip of the hand, or leaving at a bad moment, costs nothing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { clickAll } from "./rig/clicks.js";
import { openDesktop } from "./rig/desktop.js";
import { DOCUMENTS, collectionText, guildOf, idOf, profile } from "./rig/profiles.js";
import { GAME, ROOT, start, startPeer, startServer, succeed } from "./rig/programs.js";

/** A page whose first load finds `documents`. */
async function openPage(t, documents = {}, path = "") {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const texts = Object.entries(documents).map(([name, text]) => `localStorage["riposte/${name}"] = ${JSON.stringify(text)};`);
  const tab = await openTab(browser, server.url + path, { prepare: `if (!localStorage.visited) { ${texts.join("")} localStorage.visited = 1; }` });
  return Object.assign(tab, { server, browser });
}

async function doubleClick(tab, id) {
  const middle = await tab.middleOf(id);
  await tab.page.mouse.click(...middle);
  await tab.frames(2);
  await tab.page.mouse.click(...middle);
  await tab.pause();
}

async function reload(tab) {
  await tab.page.reload();
  await tab.loaded();
}

const shown = (tab, prefix) => Object.keys(tab.screen.widgets).filter((id) => id.startsWith(prefix)).sort();

test("a double click lets only one monster go, and it, a map and a set of variants can be brought back after a reload", async (t) => {
  const map = "map-00000000000000aa.toml";
  const tab = await openPage(t, { "collection.toml": collectionText({ 1: "jink", 2: "burr" }), [map]: DOCUMENTS[map] });
  await clickAll(tab, "wilds", "monsters");
  await doubleClick(tab, "release");
  assert.equal(shown(tab, "pet-").length, 1);
  await clickAll(tab, "done", "back", "maps", "own-0", "delete", "back", "custom", "variants");
  for (const set of ["set-1", "set-2"]) {
    await tab.click(set);
    await tab.click("variant-darkness");
    await (await tab.widget("set-name")).type("Mine");
    await tab.clickAndPause("keep");
  }
  await tab.stores("variant-sets.toml", /former/);

  await reload(tab);
  await clickAll(tab, "wilds", "monsters", "released");
  await tab.clickAndPause(shown(tab, "pet-")[0]);
  await tab.click("done");
  assert.deepEqual(shown(tab, "pet-"), [1, 2].map((id) => `pet-${idOf(id)}`));
  await clickAll(tab, "done", "back", "maps");
  await tab.clickAndPause("deleted-0");
  await tab.stores(map, /is_deleted = false/);
  await clickAll(tab, "back", "back", "custom", "variants", "bring-back");
  await tab.stores("variant-sets.toml", /Mine = .*\n"Mine 2" = /);
});

test("the camp's gate offers Go on with the whole party, and setting out anew erases nothing", async (t) => {
  const tab = await openPage(t, { "expedition.toml": DOCUMENTS["expedition.toml"] });
  const [trail] = DOCUMENTS["expedition.toml"].match(/\nseed = \d+/);
  async function openGate() {
    await tab.click("camp");
    await tab.widget("camp-name");
    await tab.press("b");
    await tab.click("trail");
  }
  await openGate();
  await tab.reads("unfinished", /Stroll, 4 fights won, \d+ health, 1 bot/);
  await tab.click("start");
  await tab.waitFor(async () => (await tab.stored("expedition.toml")).match(/\nseed = /g).length === 2, "both are kept");

  await reload(tab);
  await clickAll(tab, "wilds", "expeditions");
  await tab.clickAndPause("abandon-0");
  await tab.reads("abandon-0", /Bring back/);
  await clickAll(tab, "done", "back");
  await openGate();
  await tab.click("resume");
  await tab.playsFor(60);
  await tab.press("Escape");
  await tab.click("players");
  assert.equal(shown(tab, "handicap-").length, 2);
  await tab.stores("expedition.toml", /fights_won = 4/);
  assert((await tab.stored("expedition.toml")).includes(trail));
});

test("Custom keeps its settings, and its cup between two matches, and a clip that is being saved guards the page", async (t) => {
  const tab = await openPage(t);
  await clickAll(tab, "custom", "cup-after", "cup-after", "bots-before", "score-before", "score-before", "score-before", "start");
  await tab.widget("cup-table");
  await tab.stores("custom.toml", /cup = .*played/);
  await tab.pause();
  await clickAll(tab, "highlight-0", "clip");
  await tab.widget("progress");
  await reload(tab);
  assert.deepEqual(tab.dialogs, ["beforeunload"]);

  await tab.click("custom");
  await tab.widget("cup-table");
  await tab.click("start");
  await tab.waitFor(() => tab.screen.screen !== "lobby", "the next match");
  assert.match(await tab.stored("custom.toml"), /"played":1/);
  await tab.press("Escape");
  await tab.click("players");
  await tab.clickAndPause("end-match");
  await tab.clickAndPause("end-match");
  await tab.click("resume");
  await tab.stores("custom.toml", /"played":2/);
  assert.match(await tab.stored("custom.toml"), /fill_to = 6[^]*cup_matches = 3/);
});

test("a link's map is kept once, and through a reload, and an undo leaves another tab's tiles alone", async (t) => {
  const [{ link }] = (await succeed(t, [GAME, "map", "link", join(ROOT, "tests/samples/map-v2.toml")])).results;
  const tab = await openPage(t, {}, `/${new URL(link).hash}`);
  await tab.click("play");
  await tab.playsWith(1);
  await reload(tab);
  await tab.click("play");
  await tab.playsWith(1);
  await tab.press("Escape");
  await clickAll(tab, "keep-map", "leave");
  await tab.widget("kept");
  await tab.click("edit");

  const text = () => tab.stored("map-");
  async function draw(editor, key) {
    const before = await text();
    await editor.press(key);
    await editor.press("Space");
    await editor.waitFor(async () => (await text()) !== before, "the stroke is saved");
    return [...(await text())].findIndex((symbol, at) => at > before.indexOf("grid") && symbol !== before[at]);
  }
  await draw(tab, "ArrowDown");
  const other = await openTab(tab.browser, tab.server.url);
  await clickAll(other, "maps", "own-0", "edit");
  await other.press("ArrowDown");
  const [own, theirs] = [await text(), await draw(other, "ArrowDown")];
  const both = await text();
  await tab.page.bringToFront();
  await tab.frames();
  await tab.click("undo");
  await tab.waitFor(async () => (await text()).split("grid")[1] !== both.split("grid")[1], "the undo is saved");
  assert.equal((await text())[theirs], both[theirs]);
  assert.notEqual((await text()).split("grid")[1], own.split("grid")[1]);

  await other.page.bringToFront();
  await clickAll(other, "back", "own-0", "delete");
  await tab.page.bringToFront();
  await tab.reads("outcome", /is deleted/);
  assert.deepEqual(shown(tab, "own-"), []);
});

test("a member who is removed in the hall is told and paid back, and a double click removes nobody", async (t) => {
  const [server, ada, bo] = [await startServer(t), profile(), profile()];
  await guildOf(t, ada, "found", "Owls", "--server", server.url);
  const peers = [ada, bo].map((player) => startPeer(t, server, ["--mode", "camp", "--recruit"], player));
  await peers[1].says(/You have joined/);
  await Promise.all(peers.map((peer) => peer.stop()));
  const { materials } = await guildOf(t, bo);
  await guildOf(t, bo, "build", "tent", 0, 0);

  const desktop = await openDesktop(t);
  const leader = await desktop.open(["--tile", "0,0,800,450"], ada);
  await clickAll(leader, "hall", "continue");
  const member = start(t, [GAME, "peer", "--mode", "camp", "--hall", "--seconds", 300], bo);
  await leader.playsWith(2);
  await desktop.xdotool("key", "b");
  await leader.click("guild");
  await leader.click("remove-1");
  await desktop.xdotool("click", "--repeat", 2, "--delay", 120, 1, "sleep", 1.2);
  assert.equal((await guildOf(t, ada)).members.length, 2);
  await leader.click("remove-1");
  await member.says(/You are no longer in Owls/);
  await leader.playsWith(1);
  assert.equal(await guildOf(t, bo), undefined);
  assert.deepEqual((await guildOf(t, bo, "found", "Larks", "--server", server.url)).materials, materials);
  assert.doesNotMatch(readFileSync(join(bo.env.RIPOSTE_HOME, "collection.toml"), "utf8"), /forgiven = \[[1-9]/);
});
