// Loads the wasm, and wraps every call into it so that a crash can be told from other errors in the page. Only an
// exception that comes out of the wasm can have left the game's state half changed.

import init from "riposte";
import { canDraw, followDensity } from "./graphics.js";

/** @type {(() => void) | undefined} */
let drawFrame;
/** How many calls into the wasm have yet to return. */
let callDepth = 0;

/**
 * @param {WebAssembly.Exports} exports
 * @param {(reason: string) => void} onCrash
 */
function reportCrashes(exports, onCrash) {
  /** @param {Function} call */
  const guarded = (call) => (/** @type {unknown[]} */ ...values) => {
    callDepth += 1;
    try {
      return call(...values);
    } catch (error) {
      onCrash(String(error));
      throw error;
    } finally {
      callDepth -= 1;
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
  // wasm-bindgen's glue calls the exports directly for callbacks. Intercepting instantiation is the only way to wrap
  // those calls.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const { module, instance } = await (instantiateStreaming?.(source, imports) ?? WebAssembly.instantiate(await response.arrayBuffer(), imports));
    return { module, instance: { exports: reportCrashes(instance.exports, onCrash) } };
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
 * Runs a frame at once, so that the game handles a press while its event is still being dispatched. WebKit allows a file
 * dialog, the clipboard and fullscreen only during that time.
 */
export function runFrameNow() {
  if (callDepth === 0) {
    drawFrame?.();
  }
}
