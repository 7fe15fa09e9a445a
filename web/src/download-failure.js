// Tells the player when one of the game's scripts or its style sheet fails to download.
// This script is inlined in the page, so it cannot fail to download itself.

window.addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof Element && target.matches('script[src^="build-"], [rel=stylesheet][href^="build-"]')) {
      window.addEventListener("load", () => {
        const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
        const isSandboxed = origin === "null";
        find("#cover [role=status]").textContent = pageMessage(isSandboxed ? "page-download-failed-in-sandbox" : "page-download-failed");
        find("progress").hidden = true;
        find("#cover").hidden = false;
      });
    }
  },
  { capture: true },
);
