// A timer that keeps its pace in a hidden tab, where the browser slows `setTimeout` to one call a second.

import { attempt } from "./optional.js";

/** The worker is made from a string, since a sandboxed page cannot load one by URL, and an upgrade would remove its file. */
const WORKER_SOURCE = "onmessage = ({ data }) => setTimeout(() => postMessage(0), data);";
const workerUrl = attempt(() => URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));

/**
 * Calls `callback` soon, and again after as many milliseconds as it returns. Each call is asked for only when the last
 * has ended, so a slow page builds up no backlog. Where there can be no worker, the page's own timer is used.
 * @param {() => number | undefined} callback
 */
export function repeat(callback) {
  let worker = workerUrl ? attempt(() => new Worker(workerUrl)) : undefined;
  const wait = (/** @type {number} */ waitMs) => (worker ? worker.postMessage(waitMs) : setTimeout(run, waitMs));
  function run() {
    const waitMs = callback();
    if (waitMs === undefined) {
      worker?.terminate();
    } else {
      wait(waitMs);
    }
  }
  if (worker) {
    worker.onmessage = run;
    worker.onerror = () => {
      worker = undefined;
      wait(0);
    };
  }
  wait(0);
}

/** Resolves once the page has had the chance to draw a frame. Unlike a timer, a message is never held back. */
export function giveWay() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}
