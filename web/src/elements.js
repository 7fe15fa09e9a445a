// Turns one widget of the game's interface into an HTML element that browsers and screen readers understand.
// A widget's words may come from another player, so they are only ever set as text or as an attribute, never as HTML.

/**
 * A widget as the game describes it. See `Element` in crates/view/ui/src/describe.rs.
 * @typedef {object} Widget
 * @property {string} key
 * @property {string | null} parent
 * @property {string} role
 * @property {string} label
 * @property {string} hint
 * @property {{ value: string | null, checked: boolean | null, share: number | null, placeholder: string | null }} state
 * @property {[number, number, number, number]} frame
 * @property {boolean} is_focusable
 * @property {number} text_size
 * @property {number} scroll
 * @property {number} max_scroll
 */

/** The roles that HTML has an element for. @type {Record<string, string>} */
const TAGS = { button: "button", switch: "button", radio: "button", arrow: "button", textbox: "input", slider: "input", heading: "h1", text: "p" };
/** Overrides for the roles that ARIA lacks, or that the element's tag already implies. @type {Record<string, string | null>} */
const ARIA_ROLES = { scroll: "group", arrow: null, button: null, textbox: null, slider: null, heading: null, text: null };
/** A screen reader reads these roles' text content, and not their `aria-label`. */
const ROLES_WITH_TEXT_CONTENT = new Set(["heading", "text", "status", "cell", "columnheader"]);
export const SLIDER_STEPS = 1000;
/** An iPhone zooms in on a field whose text is smaller than this, in the page's pixels. */
const MIN_FIELD_TEXT_PX = 16;

/** @param {Widget} widget */
export function create({ key, role }) {
  const element = document.createElement(TAGS[role] ?? "div");
  element.dataset.id = key;
  element.dataset.role = role;
  setAttribute(element, "role", role in ARIA_ROLES ? ARIA_ROLES[role] : role);
  if (role === "slider") {
    Object.assign(element, { type: "range", max: SLIDER_STEPS });
  } else if (role === "textbox") {
    Object.assign(element, { dir: "auto", autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "done" });
    // Text that an input method is composing may exceed the field's limit, so it is left alone until it is finished.
    element.addEventListener("compositionstart", () => (element.dataset.isComposing = "true"));
    element.addEventListener("compositionend", () => {
      delete element.dataset.isComposing;
      element.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 * @param {number} unit How many CSS pixels one of the interface's layout units is.
 */
export function update(element, widget, unit) {
  const { role, label, hint, state } = widget;
  const [left, top, width, height] = widget.frame.map(inUnits);
  Object.assign(element.style, { left, top, width, height });
  if (ROLES_WITH_TEXT_CONTENT.has(role)) {
    // A status is read out again whenever its text is set.
    if (element.textContent !== label) {
      element.textContent = label;
    }
  } else {
    setAttribute(element, "aria-label", label || null);
  }
  setAttribute(element, "aria-description", hint && hint !== label ? hint : null);
  setAttribute(element, "aria-checked", state.checked);
  setAttribute(element, "aria-valuetext", role === "textbox" ? null : state.value);
  setAttribute(element, "tabindex", widget.is_focusable ? 0 : role === "arrow" ? -1 : null);

  if (role === "meter") {
    setAttribute(element, "aria-valuenow", Math.round(100 * (state.share ?? 0)));
  } else if (role === "scroll") {
    element.style.setProperty("--content-height", inUnits(widget.frame[3] + widget.max_scroll));
    element.classList.toggle("scrolls", widget.max_scroll > 0);
  } else if (element instanceof HTMLInputElement) {
    const value = role === "slider" ? String(Math.round(SLIDER_STEPS * (state.share ?? 0))) : (state.value ?? "");
    // Setting the value needlessly would move the caret, and would end an input method's composition.
    if (element.value !== value && !element.dataset.isComposing) {
      element.value = value;
    }
    setAttribute(element, "placeholder", state.placeholder);
    sizeText(element, widget, unit);
  }
}

/**
 * A field whose text would be too small is laid out larger, and then scaled down into its place.
 * @param {HTMLInputElement} element
 * @param {Widget} widget
 * @param {number} unit
 */
function sizeText({ style }, { frame, text_size }, unit) {
  const pixels = text_size * unit;
  const scale = pixels > 0 ? Math.min(1, pixels / MIN_FIELD_TEXT_PX) : 1;
  style.fontSize = `${Math.max(pixels, MIN_FIELD_TEXT_PX)}px`;
  style.width = inUnits(frame[2] / scale);
  style.height = inUnits(frame[3] / scale);
  style.transform = scale < 1 ? `scale(${scale})` : "";
}

/** @param {number} length */
function inUnits(length) {
  return `calc(${length} * var(--unit))`;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean | null} value With `null`, the attribute is removed.
 */
function setAttribute(element, name, value) {
  if (value === null) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}
