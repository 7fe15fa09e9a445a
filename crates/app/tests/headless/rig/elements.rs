//! What a screen reader would find in a game that runs as a page.

use glam::Vec2;
use serde_json::Value;

use super::Game;

impl Game {
    fn description(&self) -> Value {
        serde_json::from_str(&self.window().page.elements.borrow()).unwrap()
    }

    fn elements(&self) -> Vec<Value> {
        serde_json::from_value(self.description()["elements"].take()).unwrap()
    }

    fn element(&self, id: &str) -> Value {
        self.waits_for_widget(id);
        self.elements().into_iter().find(|element| element["key"] == id).unwrap()
    }

    /// The label of every element that has this role.
    pub fn labels_of(&self, role: &str) -> Vec<String> {
        let elements = self.elements().into_iter().filter(|element| element["role"] == role);
        elements.map(|element| element["label"].as_str().unwrap().to_owned()).collect()
    }

    /// Waits for an element with this role and exactly this label, and returns its id.
    pub fn finds(&self, role: &str, label: &str) -> String {
        let find = || self.elements().into_iter().find(|it| it["role"] == role && it["label"] == label);
        self.soon(&format!("the {role} {label:?}"), || find().is_some());
        find().unwrap()["key"].as_str().unwrap().to_owned()
    }

    /// Whether the label of any element has `words` in it.
    pub fn says(&self, words: &str) -> bool {
        self.elements().iter().any(|element| element["label"].as_str().unwrap().contains(words))
    }

    /// A widget's `ui::State`, such as a field's text or whether a switch is on.
    pub fn state_of(&self, id: &str) -> Value {
        self.element(id)["state"].take()
    }

    /// The place in the middle of a widget's left edge, in pixels.
    pub fn left_edge_of(&self, id: &str) -> Vec2 {
        let width =
            self.element(id)["frame"][2].as_f64().unwrap() * self.description()["unit"].as_f64().unwrap();
        self.middle_of(id) - Vec2::X * width as f32 / 2.0
    }
}
