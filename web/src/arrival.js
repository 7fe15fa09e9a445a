// Says so when a script or the style sheet did not arrive. It is written into the page, so it cannot be lost itself.

window.addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof Element && target.matches("script, [rel=stylesheet]")) {
      window.addEventListener("load", () => {
        const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
        find("#cover [role=status]").textContent = "Riposte could not be loaded: a download failed.\nReload the page to try again.";
        find("progress").hidden = true;
        find("#cover").hidden = false;
      });
    }
  },
  { capture: true },
);
