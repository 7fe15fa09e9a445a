// Mirrors the game's interface as transparent elements over the canvas. They give screen readers something to read, and
// take clicks, scrolling and text. The game still draws everything but a field's text, and decides every value.

import { canvas } from "./devices.js";
import { SLIDER_STEPS, create, update } from "./elements.js";
import { runFrameNow } from "./game.js";
import { followScreen } from "./history.js";
import { checkForUpgrade } from "./upgrade.js";

/** @import { Widget } from "./elements.js" */
/** @typedef {{ screen: string, unit: number, focus: string | null, elements: Widget[] }} Description */

const root = /** @type {HTMLElement} */ (document.getElementById("interface"));
/** The element for each widget's key, with the JSON from which it was last updated. @type {Map<string, { element: HTMLElement, json: string }>} */
let shown = new Map();
/** @type {Description} */
let current = { screen: "", unit: 1, focus: null, elements: [] };
/** The player's actions since the game last asked. Each is a widget's id and an `Action` of crates/view/ui. @type {[string, unknown][]} */
let actions = [];
let wasTouched = matchMedia("(pointer: coarse)").matches;

/** Returns the player's actions since the last call as JSON, or undefined if there were none. */
export function takeMirrorEvents() {
  const report = actions.length > 0 || wasTouched ? JSON.stringify({ was_touched: wasTouched, actions }) : undefined;
  actions = [];
  wasTouched = false;
  return report;
}

/** @param {string} json A `Description`. */
export function showMirror(json) {
  const lastScreen = current.screen;
  current = JSON.parse(json);
  const reusable = current.screen === lastScreen ? shown : new Map();
  const old = shown;
  shown = new Map();
  root.dataset.screen = current.screen;
  root.style.setProperty("--unit", `${current.unit}px`);

  for (const widget of current.elements) {
    const existing = reusable.get(widget.key);
    const entry = existing?.element.dataset.role === widget.role ? existing : { element: create(widget), json: "" };
    const json = JSON.stringify(widget);
    if (entry.json !== json || entry.element instanceof HTMLInputElement) {
      update(entry.element, widget, current.unit);
    }
    shown.set(widget.key, { element: entry.element, json });
  }
  for (const [key, { element }] of old) {
    if (shown.get(key)?.element !== element) {
      element.remove();
    }
  }
  arrange();
  keepFocus();
  // A player who changes screen may be about to join others, who will be running the site's newest build.
  if (lastScreen && current.screen !== lastScreen) {
    checkForUpgrade();
    followScreen(current.screen);
  }
}

/** @param {string | null} key */
function elementOf(key) {
  return key === null ? undefined : shown.get(key)?.element;
}

/** Orders and nests the elements. An element that is already in place is not moved, since moving it would lose the focus. */
function arrange() {
  /** @type {Map<HTMLElement, HTMLElement>} */
  const lastChildren = new Map();
  for (const widget of current.elements) {
    const element = /** @type {HTMLElement} */ (elementOf(widget.key));
    const parent = elementOf(widget.parent) ?? root;
    const previousSibling = lastChildren.get(parent);
    const occupant = previousSibling ? previousSibling.nextElementSibling : parent.firstElementChild;
    if (occupant !== element) {
      parent.insertBefore(element, occupant);
    }
    lastChildren.set(parent, element);
    if (widget.role === "scroll" && Math.abs(element.scrollTop - widget.scroll * current.unit) > 1.5) {
      element.scrollTop = widget.scroll * current.unit;
    }
  }
}

function keepFocus() {
  (elementOf(current.focus) ?? canvas).focus({ preventScroll: true });
}

/**
 * @param {Event} event
 * @param {unknown} action
 */
function report({ target }, action) {
  if (target instanceof HTMLElement && target.dataset.id) {
    actions.push([target.dataset.id, action]);
  }
}

root.addEventListener("click", (event) => {
  if (event.target instanceof HTMLElement && event.target.matches("button, [role=spinbutton]")) {
    report(event, "press");
    runFrameNow();
  }
});
root.addEventListener("input", (event) => {
  const { type, value } = /** @type {HTMLInputElement} */ (event.target);
  report(event, type === "range" ? { slide: Number(value) / SLIDER_STEPS } : { text: value });
});
root.addEventListener("focusin", (event) => event.target !== elementOf(current.focus) && report(event, "focus"));
root.addEventListener("scroll", (event) => report(event, { scroll: /** @type {Element} */ (event.target).scrollTop / current.unit }), true);
// The browser's context menu is useful only in a text field.
root.addEventListener("contextmenu", (event) => event.target instanceof HTMLInputElement || event.preventDefault());
root.addEventListener("pointerdown", (event) => (wasTouched ||= event.pointerType === "touch"));
canvas.addEventListener("focus", keepFocus);

// miniquad listens on the canvas alone, so the mouse is passed on to it.
root.addEventListener("pointermove", (event) => event.pointerType === "mouse" && canvas.dispatchEvent(new MouseEvent("mousemove", event)));
