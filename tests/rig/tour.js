// Takes a page from its title screen through every other, with as much on each as it can hold.
import { join } from "node:path";
import { DOCUMENTS, profileFile } from "./profiles.js";
import { ROOT } from "./programs.js";

const BOTH_SEATED = /members: 2, is_seated: true/;
const LONGEST_NAME = "W".repeat(16);

/** `startPeer` takes a desktop peer's flags. `visit` is called on each screen, with a name for it. */
export async function tour(tab, startPeer, visit) {
  async function stop(name, screen = name) {
    await tab.shows(screen);
    await tab.frames();
    await visit(name);
  }
  async function clickThrice(id) {
    for (let clicks = 0; clicks < 3; clicks++) {
      await tab.click(id);
    }
  }

  await stop("title");
  await tab.click("settings");
  await clickThrice("hide-address");
  await stop("settings");
  await tab.click("controls");
  await stop("controls");
  await tab.click("key-nextweapon");
  await stop("key prompt", "controls");
  await tab.press("Escape");
  await tab.click("other-controls");
  await stop("touch help", "controls");
  await tab.click("arrange");
  await stop("arranging");
  await tab.press("Escape");
  for (const page of ["accessibility", "profile"]) {
    await tab.press("Escape");
    await tab.click(page);
    await stop(page);
  }
  await tab.press("Escape");
  await tab.press("Escape");

  await tab.click("practice");
  await stop("practice", "match");
  await tab.press("Escape");
  await tab.click("leave");

  await tab.click("trials");
  await stop("trials");
  await tab.click("back");

  await tab.click("wilds");
  await stop("the way into the Wilds", "wilds");
  for (const page of ["monsters", "bestiary"]) {
    await tab.click(page);
    await stop(page);
    await tab.click("done");
  }
  await tab.click("camp");
  await tab.widget("camp-name");
  await stop("a camp", "match");
  await tab.press("b");
  await stop("the camp's menu", "camp");
  await tab.click("build");
  await stop("structures");
  await tab.click("structure-pot");
  await stop("builder");
  await tab.click("done");
  for (const [button, screen] of [["people", "people"], ["guild", "guild-form"], ["trail", "gate"]]) {
    await tab.shows("match");
    await tab.press("b");
    await tab.click(button);
    await stop(screen);
    await (button === "trail" ? tab.click("start") : tab.press("Escape"));
  }
  await tab.widget("score");
  await stop("an expedition", "match");
  await tab.press("Escape");
  await tab.click("leave");

  await tab.click("maps");
  await tab.click("map-vault");
  await tab.click("copy-link");
  await stop("a map", "map");
  await tab.click("edit");
  await stop("editor");
  for (const [key, sheet] of [["w", "pieces"], ["o", "tools"], ["Escape", "details"]]) {
    await tab.press(key);
    await stop(sheet);
    await tab.click("done");
  }
  await tab.press("Space");
  await stop("a mistake in the editor", "editor");
  await tab.click("back");
  await stop("maps");
  await tab.click("back");

  await tab.click("custom");
  await stop("custom", "lobby");
  await clickThrice("bots-after");
  await clickThrice("score-before");
  await tab.click("cup-after");
  await tab.click("start");
  await tab.widget("again");
  await tab.widget("cup-table");
  await stop("results in a cup", "lobby");
  await tab.click("highlight-0");
  await stop("highlight");
  await tab.click("done");
  await tab.click("start");
  await tab.waitFor(() => tab.screen.screen !== "lobby", "the next match");
  await tab.press("Escape");
  await tab.click("players");
  await stop("the crown's tools", "players");
  await tab.clickAndPause("end-match");
  await tab.clickAndPause("end-match");
  await tab.click("resume");
  await tab.widget("podium");
  await stop("podium", "lobby");
  await tab.click("run-about");
  await stop("running about", "match");
  await tab.press("Escape");
  await tab.click("cup-before");
  await tab.click("mode-control");
  await tab.click("variants");
  await tab.click("set-4");
  await tab.click("variant-darkness");
  await stop("variants");
  await tab.click("done");
  await tab.click("start");
  await tab.shows("match");
  await tab.playsFor(300);
  await tab.press("F3");
  await tab.press("Enter");
  await stop("match");
  await tab.press("Escape");
  await tab.page.keyboard.down("Tab");
  await stop("scoreboard");
  await tab.page.keyboard.up("Tab");
  await tab.press("Escape");
  await stop("paused", "menu");
  await tab.click("leave");

  await tab.click("play");
  await tab.waitFor(() => "pick-1" in tab.screen.widgets, "a draft");
  await stop("draft");
  await tab.press("Escape");
  await tab.click("leave");

  await tab.click("replays");
  await tab.widget("watch-0");
  await stop("replays");
  await tab.choose("open-file", join(ROOT, "tests/samples/match-v1.replay"));
  await tab.click("play");
  await stop("viewer");
  await tab.press("Escape");
  await tab.press("Escape");

  await tab.click("settings");
  await tab.click("profile");
  await tab.choose("import", profileFile({ 1: "jink", 2: "burr" }, { "expedition.toml": DOCUMENTS["expedition.toml"] }));
  await stop("import");
  await tab.clickAndPause("confirm");
  await tab.reads("outcome", /is imported/);
  await stop("an imported profile", "profile");
  await tab.press("Escape");
  await tab.press("Escape");
  await tab.click("wilds");
  await stop("an expedition to go on with", "wilds");
  await tab.click("expeditions");
  await stop("expeditions");
  await tab.click("done");
  await tab.click("monsters");
  await tab.clickAndPause("release");
  await stop("a monster that was let go", "monsters");
  await tab.click("released");
  await stop("released");
  for (const button of ["done", "done", "back"]) {
    await tab.click(button);
  }

  const flags = ["--name", LONGEST_NAME, "--start-at", 16, "--relay-only"];
  const first = startPeer(flags);
  await tab.click("join");
  await tab.widget("room/test");
  await stop("join");
  await tab.click("room/test");
  await stop("naming");
  await tab.click("continue");
  await first.says(BOTH_SEATED);
  await stop("a guest's lobby", "lobby");
  await first.stop();
  await startPeer(flags).says(BOTH_SEATED);
  await tab.widget("bots-after");
  await stop("a coordinator's lobby", "lobby");
  await tab.press("Escape");
  await stop("menu");
  await tab.click("players");
  await stop("players");
  await tab.click("close");
  await tab.click("leave");

  await tab.click("join");
  await (await tab.widget("server")).click({ count: 3 });
  await tab.page.keyboard.type(`${new URL(tab.page.url()).hostname}:9999\n`);
  await tab.widget("message");
  await stop("title with a message", "title");
}
