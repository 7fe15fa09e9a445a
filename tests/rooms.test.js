// Ways into a room that depend on a real address bar or a real network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openChromium, openTab } from "./rig/browser.js";
import { openDesktop } from "./rig/desktop.js";
import { namespace } from "./rig/internet.js";
import { GAME, HOST, start, startPeer, startServer } from "./rig/programs.js";
import { until } from "./rig/trace.js";

function textOf(tab) {
  return tab.page.$eval("#interface", (root) => root.textContent);
}

function reads(tab, pattern) {
  return tab.waitFor(async () => pattern.test(await textOf(tab)), `the page reads ${pattern}`);
}

test("an invite is tried again after a reload or a press, warns of an empty room, and asks for a name", async (t) => {
  const [files, browser] = await Promise.all([startServer(t), openChromium(t)]);
  const tab = await openTab(browser, `${files.url}/?room=den&server=${HOST}:3550`);
  await tab.says(/Cannot reach the server at http:\/\/172.16.0.1:3550/);
  await tab.page.reload();
  await tab.loaded();
  await tab.widget("retry");

  const server = await startServer(t, [], { listen: `${HOST}:3550` });
  await tab.click("retry");
  await reads(tab, /Nobody is in that room/);
  await (await tab.find("textbox", "Your name")).type("Zoë");
  startPeer(t, server, ["--name", "Bo", "--relay-only"], { room: "den" });
  await tab.find("cell", "Zoë, coordinator");
  await tab.find("cell", "Bo, ready, relayed");
  await reads(tab, /Waiting for you to be ready. The match starts in \d+ s/);
});

test("local windows play with no network interface at all", async (t) => {
  const [desktop, host] = [await openDesktop(t), await namespace(t)];
  host.shell("true");
  const local = start(t, [GAME, "local", 2, "--width", 800], { env: desktop.env, host });
  const windows = await Promise.all([1, 2].map((number) => desktop.find(`Riposte: Player ${number}`, local)));
  await until(() => local.log.match(/members: 2, is_seated: true/g)?.length === 2, "both are seated");
  for (const window of windows) {
    await window.focus();
    await window.click("start");
  }
  await local.playsWith(2);
  await local.playsFor(120);
});

test("a host with a VPN invites friends to its address on the local network", async (t) => {
  const [desktop, host] = [await openDesktop(t), await namespace(t)];
  host.shell(`
    for name in eth0 wg0; do ip link add $name type veth peer name far-$name; ip link set $name up; ip link set far-$name up; done
    ip address add 192.168.7.2/24 dev eth0
    ip address add 10.8.0.2/24 dev wg0
    ip route add default dev wg0`);
  const window = await desktop.open(["--tile", "0,0,480,270"], { host });
  await window.click("host");
  await window.click("continue");
  assert.match((await window.says(/friends join at (\S+)/))[1], /^http:\/\/192.168.7.2:3536\/\?room=\d\w{7}$/);
});
