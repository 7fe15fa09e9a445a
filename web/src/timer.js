// A timer that keeps its pace in a hidden tab, where the browser slows `setTimeout` to one call a second.

import { attempt } from "./optional.js";

/** The worker is made from a string, since a sandboxed page cannot load one by URL, and an upgrade would remove its file. */
const WORKER_SOURCE = "onmessage = ({ data }) => setTimeout(() => postMessage(0), data);";
const workerUrl = attempt(() => URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));

/**
 * Calls `callback` until it returns true. Each call is asked for only when the last has ended, so a slow
 * page builds up no backlog. Where there can be no worker, the page's own timer is used.
 * @param {() => boolean} callback
 * @param {number} intervalMs
 */
export function repeat(callback, intervalMs) {
  let worker = workerUrl ? attempt(() => new Worker(workerUrl)) : undefined;
  const wait = () => (worker ? worker.postMessage(intervalMs) : setTimeout(run, intervalMs));
  function run() {
    if (callback()) {
      worker?.terminate();
    } else {
      wait();
    }
  }
  if (worker) {
    worker.onmessage = run;
    worker.onerror = () => {
      worker = undefined;
      wait();
    };
  }
  wait();
}
