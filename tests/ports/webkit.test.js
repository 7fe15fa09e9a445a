// The page in WebKitGTK, which is the nearest thing to Safari that Linux has.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openDesktop } from "../rig/desktop.js";
import { folder, golden, start, startPeer, startServer } from "../rig/programs.js";
import { Trace, assertAgreement, until } from "../rig/trace.js";

let port = 4444;

/** Any alert fails the next command. */
async function openWebKit(t, desktop, url) {
  const env = { ...desktop.env, HOME: folder(), WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" };
  const driver = `http://127.0.0.1:${++port}`;
  async function post(path, body) {
    const { value } = await (await fetch(driver + path, { method: "POST", body: JSON.stringify(body) })).json();
    assert(!value?.error, JSON.stringify(value));
    return value;
  }
  start(t, ["WebKitWebDriver", `--port=${port}`], { env });
  await until(() => fetch(`${driver}/status`).catch(() => false), "the driver is up");
  const binary = execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser"], { encoding: "utf8" }).trim();
  const options = { "webkitgtk:browserOptions": { binary, args: ["--automation", "--geometry=560x400"] } };
  const { sessionId } = await post("/session", { capabilities: { alwaysMatch: options } });
  const run = (script) => post(`/session/${sessionId}/execute/sync`, { script, args: [] });
  await post(`/session/${sessionId}/url`, { url });
  await until(() => run(`return document.querySelector("#cover").hidden`), "the game has loaded");
  return run;
}

test("it loads with no alert, and gives the golden checksums", async (t) => {
  const [server, desktop] = await Promise.all([startServer(t), openDesktop(t, { paints: true })]);
  const run = await openWebKit(t, desktop, `${server.url}/?golden`);
  const message = await until(() => run(`return document.querySelector("[data-id=message]")?.textContent`), "the results are shown");
  const results = message.match(/\{.*?\}/g).map((line) => JSON.parse(line));
  assert.deepEqual(results, golden(results));
});

test("a click opens the file dialog, and copies a link", async (t) => {
  const [server, desktop] = await Promise.all([startServer(t), openDesktop(t, { paints: true })]);
  const run = await openWebKit(t, desktop, `${server.url}/?name=Ada`);
  // WebDriver answers a file dialog itself, by cancelling it. One that is refused has no event.
  await run(`const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
      this.addEventListener("cancel", () => (window.hadDialog = true));
      click.call(this);
    };`);
  async function click(id) {
    const box = () => run(`return document.querySelector("[data-id=${id}]")?.getBoundingClientRect().toJSON()`);
    await until(box, `the widget ${id}`);
    await sleep(500);
    const { x, y, width, height } = await box();
    const window = await desktop.xdotool("getactivewindow");
    const toolbar = (await desktop.xdotool("getwindowgeometry", "--shell", window)).match(/HEIGHT=(\d+)/)[1] - (await run("return innerHeight"));
    // A script that WebDriver runs may count as a gesture, which lasts for five seconds.
    await sleep(id === "open-file" || id === "copy-invite" ? 5500 : 0);
    await desktop.xdotool("mousemove", "--window", window, Math.round(x + width / 2), Math.round(toolbar + y + height / 2), "click", 1, "sleep", 1);
  }
  for (const id of ["more", "replays", "open-file"]) {
    await click(id);
  }
  await until(() => run("return window.hadDialog"), "the dialog has opened");
  for (const id of ["back", "back", "friends", "host", "copy-invite"]) {
    await click(id);
  }
  assert.match(await desktop.run("xclip", "-out", "-selection", "clipboard"), /\?room=/);
});

test("with no WebRTC, it plays a Linux peer over the relay, and keeps the replay", async (t) => {
  const [server, desktop] = await Promise.all([startServer(t), openDesktop(t, { paints: true })]);
  const peer = startPeer(t, server, ["--start-at", 1, "--script", "stand"]);
  await peer.playsWith(1);
  const run = await openWebKit(t, desktop, `${server.url}/?room=test&trace`);
  // WebDriver has no way to read the console.
  await run("window.lines = []; console.info = (line) => lines.push(line)");
  const page = new Trace();
  let isFollowing = true;
  const following = (async () => {
    for (; isFollowing; await sleep(100)) {
      (await run("return lines.splice(0)")).forEach((line) => page.take(line));
    }
  })();
  try {
    await peer.playsWith(2);
    await peer.relays(1);
    await page.playsFor(120);
    await page.causes({ event: "Roll" }, () => desktop.xdotool("key", "space"));
    await assertAgreement([peer, page]);
    await run("ripostePage.replayNames().then((names) => console.info(`kept ${names}`))");
    await page.says(/kept .*\.replay/);
  } finally {
    isFollowing = false;
    await following;
  }
});
