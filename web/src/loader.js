// Loads the game behind a progress bar, and joins it to miniquad's script and to the page.

import init from "riposte";
import * as address from "./address.js";
import * as clipboard from "./clipboard.js";
import * as cover from "./cover.js";
import * as devices from "./devices.js";
import * as files from "./files.js";
import * as frame from "./frame.js";
import * as keyboard from "./keyboard.js";
import * as lettering from "./lettering.js";
import * as mirror from "./mirror.js";
import * as network from "./network.js";
import * as offers from "./offers.js";
import * as replays from "./replays.js";
import * as sound from "./sound.js";
import * as streams from "./streams.js";
import * as texts from "./texts.js";

const modules = [address, clipboard, devices, files, frame, keyboard, lettering, mirror, network, offers, replays, sound, streams, texts];
/** What `src/platform/web` calls. */
const ripostePage = Object.assign({ crashed: cover.crashed }, ...modules);

async function fetchGame() {
  const response = await fetch(new URL("riposte_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, controller) {
      cover.advance(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function load() {
  // miniquad is given this same context. The art has smooth edges of its own, so multisampling would only slow a frame.
  if (!devices.canvas.getContext("webgl", { antialias: false, depth: false })) {
    cover.say("Riposte needs WebGL, which this browser has turned off or cannot use.\nTurn on hardware acceleration, or try another browser.");
    return;
  }
  const [game] = await Promise.all([init({ module_or_path: fetchGame() }), texts.openTexts()]);
  Object.assign(window, { ripostePage, wasm_exports: game, wasm_memory: game.memory });
  cover.lift();
  game.start();
  devices.canvas.focus();
  // Only now, so that it takes nothing from the first load. A page that came over plain HTTP has none.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

load().catch((error) => cover.say(`Riposte could not be loaded: ${error.message}.\nReload the page to try again.`));
