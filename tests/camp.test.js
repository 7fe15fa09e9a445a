// The camp through its real interface: trading, building, guilds, and taking it all to another device.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { catchDownloads, openChromium, openTab } from "./rig/browser.js";
import { clickAll } from "./rig/clicks.js";
import { openDesktop } from "./rig/desktop.js";
import { PHONE, byTouch, onPad, plugInPad } from "./rig/players.js";
import { DOCUMENTS, guildOf, idOf, monstersOf, profile, profileFile } from "./rig/profiles.js";
import { GAME, ROOT, start, startServer, succeed } from "./rig/programs.js";
import { assertAgreement } from "./rig/trace.js";

async function importInto(tab, file) {
  await clickAll(tab, "settings", "profile");
  await tab.choose("import", file);
  await tab.clickAndPause("confirm");
  await tab.reads("outcome", /is imported/);
  await clickAll(tab, "done", "done");
}

test("a page and a desktop game trade, have the right monsters after a restart, and set out together", async (t) => {
  const [server, browser, desktop] = await Promise.all([startServer(t), openChromium(t), openDesktop(t)]);
  const tab = await openTab(browser, `${server.url}/?name=Page`);
  await importInto(tab, profileFile({ 1: "jink", 2: "burr" }));
  await clickAll(tab, "wilds", "invite");
  await tab.reads("camp-name", /Your camp/);
  const room = new URL(tab.page.url()).searchParams.get("room");

  const home = profile({ 11: "glint", 12: "stilt" });
  const game = await desktop.open(["--server", server.url, "--room", room, "--tile", "0,0,800,450"], home);
  await game.reads("camp-name", /Page's camp/);
  await tab.press("b");
  await clickAll(tab, "people", "trade-0", `pet-${idOf(1)}`, "wood-after");
  await game.reads("companion", /Page asks to trade/);
  await desktop.xdotool("key", "b");
  await clickAll(game, "trade-0", `pet-${idOf(12)}`);
  await tab.reads("gets", /Stilt \(level 2\)/);
  await tab.reads("confirm", /^Confirm/);
  await tab.click("confirm");
  await game.reads("gets", /confirmed: Jink \(level 2\), 1 wood/);

  await game.click(`pet-${idOf(12)}`);
  await game.reads("gives", /nothing/);
  await game.click(`pet-${idOf(11)}`);
  await tab.reads("gets", /You get: Glint/);
  await tab.reads("gives", /You give: Jink/);
  for (const player of [tab, game]) {
    await player.reads("confirm", /^Confirm/);
    await player.click("confirm");
  }
  await Promise.all([tab, game].map((player) => player.reads("outcome", /^Traded with/)));

  await Promise.all([tab, game].map((player) => player.click("done")));
  await tab.press("b");
  await clickAll(tab, "trail", "start");
  await Promise.all([tab, game].map((player) => player.waitFor(() => "score" in player.screen.widgets, "the expedition")));
  await Promise.all([tab, game].map((player) => player.playsWith(2)));
  await assertAgreement([tab, game], { from: Math.max(tab.latest.tick, game.latest.tick) });

  await game.stop("SIGKILL");
  assert.deepEqual((await monstersOf(t, home)).map(({ species, in_trade }) => [species, in_trade]), [["jink", false], ["stilt", false]]);
  await tab.page.goto(`${server.url}/?name=Page&trace`);
  await tab.loaded();
  await clickAll(tab, "wilds", "monsters");
  await tab.shows("monsters");
  assert.deepEqual(Object.keys(tab.screen.widgets).filter((id) => id.startsWith("pet-")).sort(), [2, 11].map((id) => `pet-${idOf(id)}`));
});

test("a page builds by pad and founds a guild, its profile goes to a desktop whole, and the title shows who is in the hall", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const download = await catchDownloads(browser);
  const tab = await openTab(browser, `${server.url}/?name=Page`, { prepare: plugInPad });
  const medals = readFileSync(join(ROOT, "tests/samples/trials-v1.toml"), "utf8");
  await importInto(tab, profileFile({ 1: "jink" }, { "trials.toml": medals }));
  const pad = onPad(tab);
  async function build(structure) {
    await tab.widget("camp-name");
    await pad.press("B");
    await tab.shows("camp");
    await pad.choose("build");
    await pad.choose(`structure-${structure}`);
    await tab.shows("builder");
    await pad.press("A");
    await tab.reads("canvas", /Under the cursor: (?!nothing)/);
    await pad.press("B");
    await tab.shows("match");
  }
  await tab.click("camp");
  await build("pen");
  await tab.stores("collection.toml", /"10,6" = "pen"/);

  await pad.press("B");
  await tab.click("guild");
  await (await tab.widget("guild-name")).type("<b>Owls</b>");
  await tab.click("found");
  await tab.reads("guild-name", /^<b>Owls<\/b>$/);
  await tab.click("hall");
  await tab.reads("camp-name", /Owls/);
  await build("pot");
  await pad.menu();
  await tab.click("leave");
  await tab.reads("in-the-hall", /Nobody/);

  await clickAll(tab, "maps", "map-vault", "edit");
  await tab.press("Space");
  await clickAll(tab, "back", "back", "settings", "profile", "export");
  const desktop = profile();
  await succeed(t, [GAME, "profile", "import", await download(".toml")], desktop);
  const read = (start) => readdirSync(desktop.env.RIPOSTE_HOME).filter((name) => name.startsWith(start)).map((name) => readFileSync(join(desktop.env.RIPOSTE_HOME, name), "utf8")).join();
  const { name, house } = await guildOf(t, desktop);
  assert.deepEqual([name, house], ["<b>Owls</b>", [{ structure: "pot", column: 10, row: 6 }]]);
  assert.deepEqual((await monstersOf(t, desktop)).map(({ species }) => species), ["jink"]);
  assert.match(read("collection.toml"), /"10,6" = "pen"/);
  assert.match(read("map-"), /Vault/);
  assert.equal(read("trials.toml"), DOCUMENTS["trials.toml"]);

  await clickAll(tab, "done", "done");
  start(t, [GAME, "peer", "--mode", "camp", "--hall", "--seconds", 300], desktop);
  await tab.reads("in-the-hall", /A guild mate is in the hall/);
  await tab.click("hall");
  await tab.playsWith(2);
});

test("on a phone, a thumb builds a pot, walks to it and cooks", async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, server.url, { viewport: PHONE });
  const thumbs = byTouch(tab);
  await thumbs.choose("camp");
  await thumbs.tap("companion");
  await thumbs.choose("build");
  await thumbs.choose("structure-pot");
  await tab.shows("builder");
  await tab.frames();
  await thumbs.tap("canvas");
  await tab.stores("collection.toml", /= "pot"/);
  await thumbs.choose("done");
  await tab.shows("match");
  await tab.waitFor(async () => {
    const [x, y] = tab.results.findLast((line) => line.to_structures?.length)?.to_structures[0] ?? [0, 0];
    const isThere = /Cooking pot/.test(tab.screen.widgets.companion[3]);
    await thumbs.move(isThere ? [0, 0] : [x, y].map((part) => part / Math.hypot(x, y, 0.01)));
    await tab.frames(2);
    await thumbs.move([0, 0]);
    return isThere;
  }, "the pot is in reach");
  await thumbs.tap("companion");
  await thumbs.choose("dish-1");
  await tab.stores("collection.toml", /dish = "Calm"/);
});
