// Loads the game behind a progress bar, and joins it to miniquad's script and to the page.

// It changes the functions that the wasm imports, so it comes before anything that leads to the wasm.
import "./journal.js";
import * as address from "./address.js";
import * as clipboard from "./clipboard.js";
import * as cover from "./cover.js";
import * as devices from "./devices.js";
import * as files from "./files.js";
import * as frame from "./frame.js";
import { loadGame } from "./game.js";
import * as graphics from "./graphics.js";
import * as keyboard from "./keyboard.js";
import * as lettering from "./lettering.js";
import * as mirror from "./mirror.js";
import * as network from "./network.js";
import * as offers from "./offers.js";
import { attemptAsync } from "./optional.js";
import * as replays from "./replays.js";
import * as sound from "./sound.js";
import * as streams from "./streams.js";
import * as texts from "./texts.js";
import * as timer from "./timer.js";
import * as upgrade from "./upgrade.js";
import * as wakefulness from "./wakefulness.js";

const modules = [address, clipboard, devices, files, frame, graphics, keyboard, lettering, mirror, network, offers, replays, sound, streams, texts, timer, upgrade, wakefulness];
/** What `src/platform/web` calls. */
const ripostePage = Object.assign({ crashed: cover.crashed }, ...modules);

async function fetchGame() {
  const response = await fetch(new URL("riposte_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counter = {
    transform(chunk, controller) {
      cover.advance(chunk.length);
      controller.enqueue(chunk);
    },
  };
  const body = window.TransformStream ? response.body.pipeThrough(new TransformStream(counter)) : await response.arrayBuffer();
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

async function load() {
  if (!graphics.openContext()) {
    cover.say("Riposte needs WebGL, which this browser has turned off or cannot use.\nTurn on hardware acceleration, or try another browser.");
    return;
  }
  if (!window.WebAssembly) {
    cover.say("Riposte needs WebAssembly, which this browser has turned off.\nAllow it for this site, or try another browser.");
    return;
  }
  const [game] = await Promise.all([fetchGame().then((response) => loadGame(response, cover.crashed)), texts.openTexts()]);
  await graphics.untilDrawable();
  Object.assign(window, { ripostePage });
  cover.lift();
  game.start();
  devices.canvas.focus();
  // Only now, so that it takes nothing from the first load. A page that came over plain HTTP has none.
  attemptAsync(() => navigator.serviceWorker.register("offline.js"));
}

load().catch((error) => cover.say(`Riposte could not be loaded: ${error.message}.\nReload the page to try again.`));
