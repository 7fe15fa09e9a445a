// Downloads the translation that the game asks for, and has the service worker keep it. English is in the wasm.

import { attempt, attemptAsync } from "./optional.js";

const TIMEOUT_MS = 30_000;

/** Each download by its language's tag. @type {Map<string, { source?: string, hasFailed?: boolean }>} */
const downloads = new Map();

export function preferredLanguages() {
  return [...navigator.languages];
}

export function pageLanguage() {
  return document.documentElement.lang;
}

/** @param {string} code */
async function download(code) {
  downloads.set(code, {});
  const source = await attemptAsync(async () => {
    const response = await fetch(new URL(`${code}.ftl`, import.meta.url), { signal: AbortSignal.timeout?.(TIMEOUT_MS) });
    return response.ok ? response.text() : undefined;
  });
  // A captive portal, or a host that answers every path with the page, sends something else.
  downloads.set(code, source?.includes("\nlanguage-name =") ? { source } : { hasFailed: true });
}

/** Never fails: the game then starts in English, and tries again. */
export async function downloadPageLanguage() {
  labelPage();
  if (pageLanguage() !== "en") {
    await download(pageLanguage());
  }
}

/**
 * Returns a language's Fluent source, or undefined while it downloads. Throws once for each download that has failed.
 * @param {string} code
 */
export function pollTranslation(code) {
  const state = downloads.get(code);
  if (!state) {
    download(code);
  } else if (state.hasFailed) {
    downloads.delete(code);
    throw new Error(`${code}.ftl could not be downloaded`);
  }
  return state?.source;
}

/** @param {string} code */
export function showLanguage(code) {
  document.documentElement.lang = code;
  labelPage();
  attempt(() => rememberLanguage(code));
  keepForOffline();
}

function labelPage() {
  document.querySelector("#glcanvas")?.setAttribute("aria-label", pageMessage("page-canvas-label"));
  document.querySelector("#cover progress")?.setAttribute("aria-label", pageMessage("page-progress-label"));
}

function keepForOffline() {
  attempt(() => navigator.serviceWorker.controller?.postMessage({ language: pageLanguage() }));
}

// On a first visit, and after an upgrade, the service worker takes over only once the game has started.
attempt(() => navigator.serviceWorker.addEventListener("controllerchange", keepForOffline));
