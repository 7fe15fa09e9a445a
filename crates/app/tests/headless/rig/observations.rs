//! What a test can see of a game: its screen, the trace of its match, and what it has stored. A method whose name is a
//! verb, such as `shows`, waits until that is so, and fails the test if it never is.

use glam::{Vec2, vec2};
use serde_json::Value;

use super::Game;

/// Simulated time, so it is long enough for any match.
const PATIENCE_MS: u64 = 15 * 60_000;
/// A screen or a widget that takes longer than this to come is not coming.
const SHORT_PATIENCE_MS: u64 = 30_000;

impl Game {
    pub fn fail(&self, expectation: &str) -> ! {
        let (screen, log) = (self.process.screen.borrow(), self.process.system.logged());
        let log = log[log.len().saturating_sub(12)..].join("\n");
        panic!("it never happened: {expectation}\nscreen {}: {}\n{log}", screen["screen"], screen["widgets"]);
    }

    fn wait_within(&self, patience_ms: u64, expectation: &str, mut has_happened: impl FnMut() -> bool) {
        let deadline_ms = self.rig.now_ms() + patience_ms;
        while !has_happened() {
            if self.rig.now_ms() > deadline_ms {
                self.fail(expectation);
            }
            self.rig.wait(1);
        }
    }

    /// Waits for what should take only a moment.
    pub fn soon(&self, expectation: &str, has_happened: impl FnMut() -> bool) {
        self.wait_within(SHORT_PATIENCE_MS, expectation, has_happened);
    }

    /// Waits for what may take as long as a match.
    pub fn waits_until(&self, expectation: &str, has_happened: impl FnMut() -> bool) {
        self.wait_within(PATIENCE_MS, expectation, has_happened);
    }

    pub fn screen(&self) -> String {
        self.process.screen.borrow()["screen"].as_str().unwrap_or_default().to_owned()
    }

    pub fn shows(&self, screen: &str) {
        self.soon(&format!("the {screen} screen"), || self.screen() == screen);
    }

    /// One part of what the trace says of a widget: its x, its y, whether it is in view, and its label.
    fn widget_part(&self, id: &str, part: usize) -> Value {
        self.process.screen.borrow()["widgets"][id][part].clone()
    }

    /// The ids of the widgets that begin with `prefix`, in alphabetical order.
    pub fn ids_starting(&self, prefix: &str) -> Vec<String> {
        let screen = self.process.screen.borrow();
        let ids = screen["widgets"].as_object().into_iter().flat_map(|widgets| widgets.keys());
        ids.filter(|id| id.starts_with(prefix)).cloned().collect()
    }

    pub fn has(&self, id: &str) -> bool {
        !self.widget_part(id, 0).is_null()
    }

    pub fn waits_for_widget(&self, id: &str) {
        self.soon(&format!("the widget {id}"), || self.has(id));
    }

    /// In pixels.
    pub fn middle_of(&self, id: &str) -> Vec2 {
        self.waits_for_widget(id);
        let [x, y] = [0, 1].map(|part| self.widget_part(id, part).as_f64().unwrap() as f32);
        vec2(x, y)
    }

    pub fn is_in_view(&self, id: &str) -> bool {
        self.widget_part(id, 2) == true
    }

    /// Empty if there is no such widget.
    pub fn label(&self, id: &str) -> String {
        self.widget_part(id, 3).as_str().unwrap_or_default().to_owned()
    }

    /// Waits for a widget's label to have `words` in it.
    pub fn reads(&self, id: &str, words: &str) {
        self.soon(&format!("{id} reads {words:?}"), || self.label(id).contains(words));
    }

    /// The names of the actions that the player is holding a control for.
    pub fn held_actions(&self) -> Value {
        self.process.screen.borrow()["held"].clone()
    }

    /// What is clipped, overlapping or unnamed on the screen.
    pub fn flaws(&self) -> Vec<Value> {
        self.process.screen.borrow()["flaws"].as_array().unwrap().clone()
    }

    /// The newest line of the trace that has this key.
    pub fn latest(&self, key: &str) -> Option<Value> {
        self.process.trace.borrow().iter().rfind(|line| line.get(key).is_some()).cloned()
    }

    /// Every line of the trace that has this key, oldest first.
    pub fn traced(&self, key: &str) -> Vec<Value> {
        self.process.trace.borrow().iter().filter(|line| line.get(key).is_some()).cloned().collect()
    }

    /// The newest tick that the players have compared checksums of.
    pub fn tick(&self) -> u64 {
        self.latest("tick").and_then(|checkpoint| checkpoint["tick"].as_u64()).unwrap_or(0)
    }

    /// Waits for a new checkpoint of a match in which this many people are seated.
    pub fn plays_with(&self, players: u64) {
        let before = self.latest("tick");
        self.soon(&format!("play with {players} seated"), || {
            self.latest("tick").is_some_and(|now| now["players"] == players && Some(now) != before)
        });
    }

    pub fn plays_for(&self, ticks: u64) {
        let end = self.tick() + ticks;
        self.waits_until(&format!("tick {end}"), || self.tick() >= end);
    }

    /// A file of the profile, or an empty text if there is none.
    pub fn stored(&self, name: &str) -> String {
        let contents = self.process.disk.contents();
        contents
            .documents
            .0
            .get(name)
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned())
            .unwrap_or_default()
    }

    /// Waits for a file of the profile to have `text` in it.
    pub fn stores(&self, name: &str, text: &str) {
        self.soon(&format!("{name} has {text:?}"), || self.stored(name).contains(text));
    }

    /// The text of the profile's only file whose name begins with `prefix`, or an empty text if there is none.
    pub fn stored_like(&self, prefix: &str) -> String {
        let names = Vec::from_iter(self.process.disk.contents().documents.0.keys().cloned());
        match &Vec::from_iter(names.iter().filter(|name| name.starts_with(prefix)))[..] {
            [] => String::new(),
            [name] => self.stored(name),
            several => panic!("several files are named alike: {several:?}"),
        }
    }

    /// The species of each monster in the stored collection, in alphabetical order.
    pub fn stored_species(&self) -> Vec<String> {
        let collection: toml::Table = self.stored("collection.toml").parse().unwrap();
        let monsters =
            collection.get("monsters").into_iter().flat_map(|all| all.as_table().unwrap().values());
        let mut species =
            Vec::from_iter(monsters.map(|monster| monster["species"].as_str().unwrap().to_owned()));
        species.sort();
        species
    }

    pub fn has_logged(&self, words: &str) -> bool {
        self.process.system.logged().iter().any(|line| line.contains(words))
    }

    pub fn logs(&self, words: &str) {
        self.soon(&format!("the log has {words:?}"), || self.has_logged(words));
    }
}
