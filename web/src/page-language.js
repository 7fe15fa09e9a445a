// Sets the document's language to the one that the game is expected to want, so that the page's own messages are in it
// and its translation downloads beside the wasm. The game has the last word, once it has read its settings.
// This script is inlined in the page, so that it is there even when a download has failed.
/* exported rememberLanguage */

/** Local storage has the game's last language under this key, unless that was the browser's. */
const LANGUAGE_KEY = "riposte-language";
const GIVEN_LANGUAGE = new URLSearchParams(location.search).get("language");

/** @param {(string | null)[]} tags The most wanted comes first. */
function bestLanguage(tags) {
  const withoutRegion = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const match = (/** @type {string} */ tag) =>
    PAGE_LANGUAGES.find((code) => code === tag) ?? PAGE_LANGUAGES.find((code) => withoutRegion(code) === withoutRegion(tag));
  return tags.map((tag) => match(tag ?? "")).find(Boolean) ?? "en";
}

function rememberedLanguage() {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}

/**
 * Throws if local storage is denied.
 * @param {string} code
 */
function rememberLanguage(code) {
  if (code === bestLanguage([...navigator.languages])) {
    localStorage.removeItem(LANGUAGE_KEY);
  } else if (code !== GIVEN_LANGUAGE) {
    localStorage.setItem(LANGUAGE_KEY, code);
  }
}

document.documentElement.lang = bestLanguage([GIVEN_LANGUAGE, rememberedLanguage(), ...navigator.languages]);
