// The running wasm. Every call into it passes through here, because that is what tells a crash from any other error in
// the page: an exception that comes out of the wasm has left the game half way through something, and no other has.

import init from "riposte";
import { canDraw, followDensity } from "./graphics.js";

/** @type {(() => void) | undefined} */
let drawFrame;
/** How many calls into the wasm have yet to return. */
let depth = 0;

/**
 * @param {WebAssembly.Exports} exports
 * @param {(reason: string) => void} onCrash
 */
function guard(exports, onCrash) {
  /** @param {Function} call */
  const guarded = (call) => (/** @type {unknown[]} */ ...values) => {
    depth += 1;
    try {
      return call(...values);
    } catch (error) {
      onCrash(String(error));
      throw error;
    } finally {
      depth -= 1;
    }
  };
  return Object.fromEntries(Object.entries(exports).map(([name, value]) => [name, typeof value === "function" ? guarded(value) : value]));
}

/**
 * Compiles the game as it arrives, and hands it to miniquad's script.
 * @param {Response} response
 * @param {(reason: string) => void} onCrash
 */
export async function loadGame(response, onCrash) {
  // The generated bindings call the wasm for every callback, and this is the only way to give them other exports.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const { module, instance } = await (instantiateStreaming?.(source, imports) ?? WebAssembly.instantiate(await response.arrayBuffer(), imports));
    return { module, instance: { exports: guard(instance.exports, onCrash) } };
  };
  const game = await init({ module_or_path: response });
  drawFrame = () => {
    if (canDraw()) {
      followDensity();
      game.frame();
    }
  };
  Object.assign(window, { wasm_exports: { ...game, frame: drawFrame }, wasm_memory: game.memory });
  return game;
}

/**
 * Lets the game answer a press before its event is over. WebKit allows a file dialog, the clipboard and fullscreen
 * only then.
 */
export function answerNow() {
  if (depth === 0) {
    drawFrame?.();
  }
}
