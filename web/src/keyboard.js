// Decides which keys are the game's and which the browser's, and passes on the game's by their places.
// miniquad's script misnames some and swallows others, so it is not let see any.

import { canvas } from "./devices.js";
import { answerNow } from "./game.js";
import { attemptAsync } from "./optional.js";

/** A field leaves these to the game. */
const LEAVE_A_FIELD = new Set(["Escape", "Enter", "ArrowUp", "ArrowDown"]);
/** In a menu, the game acts on these, so the browser must not as well. */
const STEER = new Set([...LEAVE_A_FIELD, " ", "ArrowLeft", "ArrowRight"]);
const PRESS_A_BUTTON = new Set(["Enter", " "]);
/** Reloading, fullscreen and the developer's tools. */
const ALWAYS_THE_BROWSERS = new Set(["F5", "F11", "F12"]);
/** With Ctrl or Command: reloading and zooming. */
const SHORTCUTS_IN_A_MATCH = new Set(["r", "+", "=", "-", "0"]);
/** The key code of a key that an input method has taken. Safari gives no other sign of the Enter that ends one. */
const COMPOSING = 229;
/** Longer than a held key takes to repeat. */
const REPEAT_MS = 700;

/** See src/platform/web/keyboard.rs. @type {string[]} */
const events = [];
/** @type {Set<string>} */
const held = new Set();
let lastKey = "";
/** Chromium on Linux never says that a dead key is let go. There it counts as held only while it repeats. */
const deadKeys = { areReleased: false, codes: new Set(), timer: 0 };

export function takeKeyEvents() {
  return events.splice(0);
}

/** Only Chromium, and only over HTTPS, says what is on the keys. Elsewhere that is learned as they are pressed. */
async function readLayout() {
  const browser = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  (await attemptAsync(() => browser.keyboard?.getLayoutMap()))?.forEach((mark, code) => events.push(code, mark));
}

function isEditing() {
  return document.getElementById("interface")?.dataset.screen === "editor";
}

/** @param {KeyboardEvent} event */
function whose({ key, code, target, altKey, ctrlKey, metaKey, isComposing, keyCode }) {
  const isShortcut = ctrlKey || metaKey;
  if (ALWAYS_THE_BROWSERS.has(key)) {
    return "browser";
  }
  // The canvas has the focus only when no widget does: in a match, or while a key is being asked for.
  if (target === canvas) {
    return isShortcut && SHORTCUTS_IN_A_MATCH.has(key.toLowerCase()) ? "browser" : "game";
  }
  // Undo and redo. A layout without Latin letters has them where a US one does.
  if (isShortcut && isEditing() && /^(Key)?[zy]$/i.test(/^[ -~]$/.test(key) ? key : code)) {
    return "game";
  }
  const isInField = target instanceof HTMLInputElement && target.type !== "range";
  if (isShortcut || altKey || key === "Tab" || isComposing || keyCode === COMPOSING || (isInField && !LEAVE_A_FIELD.has(key))) {
    return "browser";
  }
  return STEER.has(key) ? "game" : "both";
}

/** @param {KeyboardEvent} event */
function press(event) {
  event.stopPropagation();
  const { code, key } = event;
  // What follows a dead key comes with its accent.
  const isComposed = event.isComposing || lastKey === "Dead";
  lastKey = key;
  if (key.length === 1 && !(isComposed || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey)) {
    events.push(code, key);
  }
  const owner = whose(event);
  if (owner !== "browser") {
    events.push(code, event.repeat ? "repeat" : "down");
    held.add(code);
  }
  if (owner === "game") {
    event.preventDefault();
  }
  if (!deadKeys.areReleased && (key === "Dead" || deadKeys.codes.has(code))) {
    deadKeys.codes.add(code);
    clearTimeout(deadKeys.timer);
    deadKeys.timer = setTimeout(releaseDeadKeys, REPEAT_MS);
  }
  if (PRESS_A_BUTTON.has(key) && !event.repeat && event.target instanceof HTMLButtonElement) {
    answerNow();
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
    // A Mac says nothing of the keys that are let go while Command is down.
    (event.key === "Meta" ? held : [event.code]).forEach(release);
    // A button would take this for a click.
    if (event.key === " " && event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  },
  true,
);
window.addEventListener("blur", () => held.forEach(release));
readLayout();
