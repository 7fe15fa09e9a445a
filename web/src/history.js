// Makes the browser's Back button go back one screen. Each screen that the player opens adds an entry to the history, and
// the title takes them all away again, so that Back leaves the site from there.

import { pressBack } from "./keyboard.js";
import { attempt } from "./optional.js";

/** With more entries than this, a long evening would make the site tiresome to leave. */
const MAX_DEPTH = 6;
/** A frame shares its history with the page around it, whose Back button is not the game's to take. */
const ownsHistory = window.top === window;

/** How many of the game's entries lie behind the present one. It survives a reload. @type {number} */
let depth = history.state?.depth ?? 0;
/** The address that the game wants shown, whichever entry is the present one. */
let address = location.href;
/** Why the next change of entry or of screen is expected, if it is. @type {"rewinding" | "back" | undefined} */
let expected;

/** @param {URL | string} url */
export function replaceAddress(url) {
  address = String(url);
  attempt(() => history.replaceState({ depth }, "", address));
}

/** Whether the address's fragment is one that the game has already, and not one that the player has just given. */
export let isFragmentKnown = false;

/** @param {string} screen The id of the screen that has just been opened. */
export function followScreen(screen) {
  if (!ownsHistory || expected === "rewinding") {
    return;
  }
  const cameByBack = expected === "back";
  expected = undefined;
  if (screen === "title" && depth > 0) {
    expected = "rewinding";
    history.go(-depth);
  } else if (screen !== "title" && !cameByBack && depth < MAX_DEPTH) {
    attempt(() => history.pushState({ depth: ++depth }, "", address));
  }
}

window.addEventListener("popstate", ({ state }) => {
  isFragmentKnown = state !== null;
  if (state === null) {
    // The player has put a new fragment in the address bar, which made an entry of its own.
    depth += 1;
    replaceAddress(location.href);
    return;
  }
  const isBack = expected !== "rewinding" && state.depth < depth;
  expected = isBack ? "back" : undefined;
  depth = state.depth;
  replaceAddress(address);
  if (isBack) {
    pressBack();
  }
});
replaceAddress(address);
