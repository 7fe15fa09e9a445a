// Loads the game behind a progress bar, and joins it to miniquad's script and to the page.

import * as address from "./address.js";
import * as clipboard from "./clipboard.js";
import * as cover from "./cover.js";
import * as devices from "./devices.js";
import * as files from "./files.js";
import * as browserWindow from "./browser-window.js";
import { loadGame } from "./game.js";
import * as graphics from "./graphics.js";
import * as keyboard from "./keyboard.js";
import * as languages from "./languages.js";
import * as lettering from "./lettering.js";
import * as mirror from "./mirror.js";
import * as network from "./network.js";
import * as incoming from "./incoming.js";
import { attemptAsync } from "./optional.js";
import * as replays from "./replays.js";
import * as rest from "./rest.js";
import * as sound from "./sound.js";
import * as streams from "./streams.js";
import * as texts from "./texts.js";
import * as timer from "./timer.js";
import * as upgrade from "./upgrade.js";
import * as wakeLock from "./wake-lock.js";

const modules = [address, clipboard, devices, files, browserWindow, graphics, keyboard, languages, lettering, mirror, network, incoming, replays, rest, sound, streams, texts, timer, upgrade, wakeLock];
/** The functions that the wasm imports from the page. */
const ripostePage = Object.assign({ crashed: cover.crashed }, ...modules);

async function fetchGame() {
  const response = await fetch(new URL("riposte_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    cover.showError(pageMessage("page-download-refused", { status: response.status }));
    throw new Error(`HTTP ${response.status}`);
  }
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counter = {
    transform(chunk, controller) {
      cover.addProgress(chunk.length);
      controller.enqueue(chunk);
    },
  };
  const body = window.TransformStream ? response.body.pipeThrough(new TransformStream(counter)) : await response.arrayBuffer();
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

async function load() {
  if (!graphics.openContext()) {
    cover.showError(pageMessage("page-needs-webgl"));
    return;
  }
  if (!window.WebAssembly) {
    cover.showError(pageMessage("page-needs-webassembly"));
    return;
  }
  const loadingGame = fetchGame().then((response) => loadGame(response, cover.crashed));
  const [game] = await Promise.all([loadingGame, texts.openTexts(), languages.downloadPageLanguage()]);
  await graphics.untilDrawable();
  Object.assign(window, { ripostePage });
  cover.finishLoading();
  game.start();
  devices.canvas.focus();
  // The service worker is registered last, so that its downloads do not slow the first load. Plain HTTP allows none.
  attemptAsync(() => navigator.serviceWorker.register("offline.js"));
}

load().catch((error) => cover.showError(pageMessage("page-load-failed", { error: error.message })));
