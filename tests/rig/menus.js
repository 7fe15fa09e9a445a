// The way through the title's pages, so that a test can name only the choice that it wants.

const PAGES = {
  title: ["play", "wilds", "settings"],
  friends: ["host", "join", "quick-play", "host-camp", "hall"],
  more: ["custom", "trials", "practice", "maps", "replays", "quit"],
};

/** The widget to press next on the way to `id`. That is `id` itself, unless it is on another of the title's pages than `screen`. */
export function nextStep(screen, id) {
  const page = Object.keys(PAGES).find((page) => PAGES[page].includes(id));
  if (!page || page === screen || !(screen in PAGES)) {
    return id;
  }
  return screen === "title" ? page : "back";
}

/** Presses `id` with `press`, and first whatever leads to it. `look` gives the screen as the trace last described it. */
export async function pressThroughMenus(trace, look, id, press) {
  for (let left; ; ) {
    const step = await trace.waitFor(() => {
      const { screen, widgets } = look() ?? {};
      const step = nextStep(screen, id);
      return screen !== left && widgets?.[step] && step;
    }, `the widget ${id}`);
    left = look().screen;
    await press(step);
    if (step === id) {
      return;
    }
  }
}
