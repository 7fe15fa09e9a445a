// Has axe-core check screens that the headless tour has described, in a real page.
import assert from "node:assert/strict";
import axe from "axe-core";

/** Stops the game in `tab`. Returns a function that shows a description of a screen, and returns all that axe-core finds in it. */
export async function prepareAxe(tab) {
  await tab.page.evaluate(axe.source);
  await tab.page.evaluate(() => {
    // The running game is stopped, and kept from showing its own screen.
    window.requestAnimationFrame = () => 0;
    window.showMirror = window.ripostePage.showMirror;
    window.ripostePage.showMirror = () => {};
  });
  return async (description) => {
    const { screen } = JSON.parse(description);
    const { found, passed, shown } = await tab.page.evaluate(async (json) => {
      window.showMirror(json);
      const { violations, passes } = await window.axe.run({ resultTypes: ["violations"] });
      return { found: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), passed: passes.length, shown: document.getElementById("interface").dataset.screen };
    }, description);
    assert.deepEqual([passed > 10, shown], [true, screen]);
    return found.map((finding) => `${screen}: ${finding}`);
  };
}
