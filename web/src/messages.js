// Looks up the page's own words, which the bundler converts from assets/text/*/page.ftl and writes into index.html.
// This script is inlined in the page, so that it is there even when a download has failed.
/* exported pageMessage, PAGE_LANGUAGES */

/** Each language's messages by id. @type {Record<string, Record<string, (string | { variable: string })[]>>} */
const PAGE_MESSAGES = JSON.parse(document.getElementById("messages")?.textContent ?? "");

/** The tags of the site's languages. */
const PAGE_LANGUAGES = Object.keys(PAGE_MESSAGES);

/**
 * Formats a message in the document's language, or in English if that language lacks it.
 * @param {string} id
 * @param {Record<string, string | number>} variables
 */
function pageMessage(id, variables = {}) {
  const parts = PAGE_MESSAGES[document.documentElement.lang]?.[id] ?? PAGE_MESSAGES.en[id];
  return parts.map((part) => (typeof part === "string" ? part : variables[part.variable])).join("");
}
