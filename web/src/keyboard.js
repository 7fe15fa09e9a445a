// Decides which key presses go to the game and which to the browser, and reports the game's by their physical position.
// miniquad's script misnames some keys and swallows others, so no key event is allowed to reach it.

import { canvas } from "./devices.js";
import { runFrameNow } from "./game.js";
import { attemptAsync } from "./optional.js";

/** These keys go to the game even while a text field has the focus. */
const FIELD_EXIT_KEYS = new Set(["Escape", "Enter", "ArrowUp", "ArrowDown"]);
/** In a menu, the game acts on these, so the browser must not as well. */
const MENU_KEYS = new Set([...FIELD_EXIT_KEYS, " ", "ArrowLeft", "ArrowRight"]);
const BUTTON_KEYS = new Set(["Enter", " "]);
/** The keys for reloading, fullscreen, the developer's tools and going back always go to the browser. */
const BROWSER_KEYS = new Set(["F5", "F11", "F12", "BrowserBack"]);
/** With Ctrl or Command held, these keys reload and zoom, so they go to the browser even during a match. */
const SHORTCUTS_IN_A_MATCH = new Set(["r", "+", "=", "-", "0"]);
/** The key code of a press that an input method has consumed. It is Safari's only sign of the Enter that ends a composition. */
const COMPOSING = 229;
/** A held key repeats within this time. */
const REPEAT_MS = 700;

/** Pairs of strings for the game: a key's code, and then "down", "repeat", "up", or the character on that key. @type {string[]} */
const events = [];
/** @type {Set<string>} */
const held = new Set();
let lastKey = "";
/** Chromium on Linux reports no release of a dead key. Until one is seen, a dead key counts as held only while it repeats. */
const deadKeys = { areReleased: false, codes: new Set(), timer: 0 };

export function takeKeyEvents() {
  return events.splice(0);
}

/** Tells the game that the browser's Back button was pressed. */
export function pressBack() {
  events.push("BrowserBack", "down", "BrowserBack", "up");
}

/** Reports the characters on the keys. Only Chromium over HTTPS lists them; elsewhere they are learned as keys are pressed. */
async function readLayout() {
  const browser = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  (await attemptAsync(() => browser.keyboard?.getLayoutMap()))?.forEach((label, code) => events.push(code, label));
}

function isEditing() {
  return document.getElementById("interface")?.dataset.screen === "editor";
}

/** @param {KeyboardEvent} event */
function recipientOf({ key, code, target, altKey, ctrlKey, metaKey, isComposing, keyCode }) {
  const isShortcut = ctrlKey || metaKey;
  if (BROWSER_KEYS.has(key)) {
    return "browser";
  }
  // The canvas has the focus only when no widget does: in a match, or while a key is being asked for.
  if (target === canvas) {
    return isShortcut && SHORTCUTS_IN_A_MATCH.has(key.toLowerCase()) ? "browser" : "game";
  }
  // Undo and redo go to the map editor. A layout without Latin letters has Z and Y where a US layout does.
  if (isShortcut && isEditing() && /^(Key)?[zy]$/i.test(/^[ -~]$/.test(key) ? key : code)) {
    return "game";
  }
  const isInField = target instanceof HTMLInputElement && target.type !== "range";
  if (isShortcut || altKey || key === "Tab" || isComposing || keyCode === COMPOSING || (isInField && !FIELD_EXIT_KEYS.has(key))) {
    return "browser";
  }
  return MENU_KEYS.has(key) ? "game" : "both";
}

/** @param {KeyboardEvent} event */
function press(event) {
  event.stopPropagation();
  const { code, key } = event;
  // The press after a dead key reports an accented character, which is not the one printed on the key.
  const isComposed = event.isComposing || lastKey === "Dead";
  lastKey = key;
  if (key.length === 1 && !(isComposed || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey)) {
    events.push(code, key);
  }
  const recipient = recipientOf(event);
  if (recipient !== "browser") {
    events.push(code, event.repeat ? "repeat" : "down");
    held.add(code);
  }
  if (recipient === "game") {
    event.preventDefault();
  }
  if (!deadKeys.areReleased && (key === "Dead" || deadKeys.codes.has(code))) {
    deadKeys.codes.add(code);
    clearTimeout(deadKeys.timer);
    deadKeys.timer = setTimeout(releaseDeadKeys, REPEAT_MS);
  }
  if (BUTTON_KEYS.has(key) && !event.repeat && event.target instanceof HTMLButtonElement) {
    runFrameNow();
  }
}

/** @param {string} code */
function release(code) {
  if (held.delete(code)) {
    events.push(code, "up");
  }
}

function releaseDeadKeys() {
  if (!deadKeys.areReleased) {
    deadKeys.codes.forEach(release);
  }
  deadKeys.codes.clear();
}

window.addEventListener("keydown", press, true);
window.addEventListener(
  "keyup",
  (event) => {
    event.stopPropagation();
    deadKeys.areReleased ||= event.key === "Dead";
    // macOS reports no release of other keys while Command is down, so releasing Command releases them all.
    (event.key === "Meta" ? held : [event.code]).forEach(release);
    // The browser would treat releasing Space on a button as a click, and the game has handled that press already.
    if (event.key === " " && event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  },
  true,
);
window.addEventListener("blur", () => held.forEach(release));
readLayout();
