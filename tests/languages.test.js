// The real programs in other languages than English. crates/app/tests/languages has every screen in each.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { GAME, fail, startServer, succeed } from "./rig/programs.js";

test("every language is listed with nothing missing, and one that is not listed is refused", async (t) => {
  const { results } = await succeed(t, [GAME, "list", "languages"]);
  assert(results.some(({ name }) => name === "zh-CN"));
  assert.deepEqual(results.filter(({ missing }) => missing !== 0), []);
  assert.match(await fail(t, [GAME, "--language", "tlh"]), /riposte list languages/);
});

test("a page follows the browser's language, fetches only what it uses, and keeps that for offline play", async (t) => {
  const [server, browser] = await Promise.all([startServer(t, [], { listen: "127.0.0.1:0" }), openChromium(t, { flags: ["--accept-lang=de-AT"] })]);
  const tab = await openTab(browser, server.url);
  const translations = (urls) => urls.flatMap((url) => url.match(/[\w-]+(?=\.ftl$)/) ?? []).sort();
  const fetched = async () => translations(await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)));
  const cachedUrls = async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url);
  const keeps = (codes) => tab.waitFor(async () => String(translations(await tab.page.evaluate(cachedUrls))) === codes, `${codes} is cached`);
  const language = () => tab.page.$eval("html", ({ lang }) => lang);

  await tab.click("settings");
  await tab.find("button", "Fertig");
  assert.deepEqual([await language(), await fetched()], ["de", ["de"]]);
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await keeps("de");

  const last = (await succeed(t, [GAME, "list", "languages"])).results.at(-1).name;
  await tab.click("language-before");
  await tab.stores("settings.toml", new RegExp(`language = "${last}"`));
  await keeps(`de,${last}`);

  await server.stop("SIGKILL");
  await (await tab.page.createCDPSession()).send("Network.clearBrowserCache");
  await tab.page.reload();
  await tab.loaded();
  await tab.click("settings");
  await tab.waitFor(() => tab.screen.widgets.done, "the settings");
  assert.doesNotMatch(tab.screen.widgets.done[3], /Done|Fertig/);
  assert.deepEqual([await language(), await fetched()], [last, [last]]);
});
