// A worker that answers each message after that many milliseconds. Its timers run on in a hidden tab.

self.onmessage = (/** @type {MessageEvent<number>} */ { data }) => setTimeout(() => self.postMessage(0), data);
