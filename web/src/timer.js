// A timer that keeps going in a hidden tab, where the page's own is slowed to one call a second.

import { attempt } from "./optional.js";

/** It is no file of its own, since a sandboxed page may not start one, and an upgraded site no longer has it. */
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
