// Detects that the site has been upgraded to another build than the one that is running.

import { pageAddress } from "./address.js";
import { attemptAsync } from "./optional.js";

const BUILD_FOLDER = /build-[0-9a-f]{16}(?=\/loader\.js)/;
const OWN_BUILD = new URL("loader.js", import.meta.url).href.match(BUILD_FOLDER)?.[0];
const INTERVAL_MS = 5 * 60_000;

let isUpgraded = false;
/** Counts the checks, so that a slow answer to an earlier check is ignored. */
let checks = 0;

export function isSiteUpgraded() {
  return isUpgraded;
}

/** Fetches the page as a reload would. An answer that names no build, such as a captive portal's, is ignored. */
export async function checkForUpgrade() {
  if (!document.hidden) {
    const check = ++checks;
    const page = await attemptAsync(async () => (await fetch(pageAddress(), { cache: "no-store" })).text());
    const build = page?.match(BUILD_FOLDER)?.[0];
    if (build && check === checks) {
      isUpgraded = build !== OWN_BUILD;
    }
  }
}

setInterval(checkForUpgrade, INTERVAL_MS);
document.addEventListener("visibilitychange", checkForUpgrade);
window.addEventListener("online", checkForUpgrade);
