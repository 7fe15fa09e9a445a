// Reads the page's URL parameters, makes invite links, and keeps the current room in the URL so that a reload returns
// to it.

import { replaceAddress } from "./history.js";

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

const serverAtLoad = parameter("server");

/** The server from the URL's parameter or the page's meta tag, if either names one. */
function namedServer() {
  return serverAtLoad || document.querySelector("meta[name=riposte-server]")?.getAttribute("content") || undefined;
}

/** The server that is named, or else the one that served the page. */
export function homeServer() {
  return namedServer() ?? new URL(".", location.href).href;
}

export function pageAddress() {
  return location.origin + location.pathname;
}

/**
 * A link to this page that leads into a room. It names any server but the page's own, for the desktop game to find.
 * @param {string} room
 * @param {string | undefined} server Where the room is, if not on the home server.
 */
export function invite(room, server = namedServer()) {
  return new URL(`?${new URLSearchParams({ room, ...(server && { server }) })}`, location.href).href;
}

/**
 * @param {string | undefined} room
 * @param {string | undefined} server Where the room is, if not on the home server.
 */
export function showRoom(room, server) {
  const url = new URL(location.href);
  if (room) {
    url.searchParams.set("room", room);
  } else {
    url.searchParams.delete("room");
    url.searchParams.delete("watch");
    url.hash = "";
  }
  // Another server is named only for as long as its room is.
  const named = server || serverAtLoad;
  if (named) {
    url.searchParams.set("server", named);
  } else {
    url.searchParams.delete("server");
  }
  replaceAddress(url);
}
