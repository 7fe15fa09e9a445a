//! The way through the title's pages, so that a test can name only the choice that it wants.

use super::Game;

/// Each page under the title, and the choices that a test may ask for on it.
const PAGES: [(&str, &[&str]); 3] = [
    ("friends", &["host", "join", "quick-play", "host-camp", "hall"]),
    ("more", &["custom", "trials", "practice", "maps", "replays", "quit"]),
    ("wilds", &["camp"]),
];

impl Game {
    /// If the game is on one of the title's pages and `id` is on another, goes there with `press`.
    pub(super) fn open_page_of(&self, id: &str, press: impl Fn(&str)) {
        let page = PAGES.iter().find(|(_, choices)| choices.contains(&id)).map(|(page, _)| *page);
        let is_elsewhere = !self.has(id) && (page.is_some() || ["play", "wilds", "settings"].contains(&id));
        if is_elsewhere && ["friends", "more"].contains(&&*self.screen()) {
            press("back");
        }
        if is_elsewhere && self.screen() == "title" {
            page.into_iter().for_each(press);
        }
    }
}
