// Players who have only a keyboard, only a pad, or only their thumbs. Each can choose a widget, and aim and fire.

export const PHONE = { width: 480, height: 270, hasTouch: true, isMobile: true };
const PAD = { A: 0, B: 1, X: 2, RT: 7, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Runs in the page. */
export function plugInPad() {
  window.rumbles = [];
  const vibrationActuator = { playEffect: async (_, effect) => window.rumbles.push(effect) };
  window.pad = { index: 0, connected: true, buttons: [], axes: [0, 0, 0, 0], vibrationActuator };
  navigator.getGamepads = () => [window.pad];
}

/** Moves the focus until it is on the widget `id`. Left and right would change a value, so there it goes down. */
async function reach(game, id, press) {
  await game.waitFor(() => id in game.screen.widgets, `the widget ${id}`);
  await game.waitFor(async () => {
    const [focus, value] = game.screen.focus;
    if (focus !== id) {
      await press(value === null ? "Right" : "Down");
    }
    return focus === id;
  }, `the focus reaches ${id}`);
}

export function onKeys(window, { xdotool }) {
  const press = (key) => xdotool("key", key, "sleep", 0.2);
  let held = [];
  return {
    choose: (id) => reach(window, id, press).then(() => press("Return")),
    lower: (id) => reach(window, id, press).then(() => press("Left")),
    menu: () => press("Escape"),
    async fire([x, y]) {
      const keys = [x > 0.38 && "l", x < -0.38 && "j", y > 0.38 && "k", y < -0.38 && "i"].filter(Boolean);
      await xdotool(...held.flatMap((key) => ["keyup", key]), ...keys.flatMap((key) => ["keydown", key]), "sleep", 0);
      held = keys;
    },
  };
}

export function onPad(tab) {
  async function hold(button, [x, y] = [0, 0]) {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === PAD[button] }));
    await tab.page.evaluate((state) => void Object.assign(window.pad, state), { buttons, axes: [0, 0, x, y] });
    await tab.frames(2);
  }
  const press = (button) => hold(button).then(() => hold());
  return {
    press,
    choose: (id) => reach(tab, id, press).then(() => press("A")),
    lower: (id) => reach(tab, id, press).then(() => press("Left")),
    menu: () => press("Start"),
    fire: (way) => hold(way.some(Boolean) && "RT", way),
  };
}

export function byTouch(tab) {
  const { touchscreen } = tab.page;
  let thumb;
  async function choose(id) {
    await (await tab.widget(id)).tap();
    await tab.frames();
  }
  /** Holds a stick that way, or with no way lets go. */
  async function slide(share, [x, y]) {
    const [left, top] = tab.at(share, 0.5);
    await thumb?.end();
    thumb = x || y ? await touchscreen.touchStart(left, top) : undefined;
    await thumb?.move(left + 34 * x, top + 34 * y);
  }
  async function tap(id) {
    await touchscreen.tap(...(await tab.middleOf(id)));
    await tab.frames();
  }
  return { choose, tap, lower: (id) => choose(`${id}-before`), menu: () => tap("touch-menu"), move: (way) => slide(0.25, way), fire: (way) => slide(0.62, way) };
}

/** The way to the enemy who is in sight, or with none, no way. */
export function toEnemy(game) {
  const [x, y] = game.results.findLast((line) => line.to_enemies)?.to_enemies[0] ?? [0, 0];
  const distance = Math.hypot(x, y) || 1;
  return [x / distance, y / distance];
}
