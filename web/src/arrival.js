// Says so when one of the game's scripts or its style sheet did not arrive.
// It is written into the page, so it cannot be lost itself.

window.addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof Element && target.matches('script[src^="build-"], [rel=stylesheet][href^="build-"]')) {
      window.addEventListener("load", () => {
        const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
        const advice = origin === "null" ? "\nIn a sandboxed frame, the site must be served with Access-Control-Allow-Origin: *." : "";
        find("#cover [role=status]").textContent = `Riposte could not be loaded: a download failed.\nReload the page to try again.${advice}`;
        find("progress").hidden = true;
        find("#cover").hidden = false;
      });
    }
  },
  { capture: true },
);
