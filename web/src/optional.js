// Browser features that the game can do without. Any may be missing, or denied by a frame's sandbox or a site's
// policy, and then even reading its property can throw.

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Undefined if `use` threw.
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * `use` is called at once, so it still counts as part of a click.
 * @template T
 * @param {() => Promise<T> | undefined} use
 * @returns {Promise<T | undefined>} Undefined if `use` threw or rejected.
 */
export async function attemptAsync(use) {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
