// Clicks that work alike in a page and in a window.

/** Clicks the widgets with these ids, one after another. */
export async function clickAll(game, ...ids) {
  for (const id of ids) {
    await game.click(id);
  }
}
