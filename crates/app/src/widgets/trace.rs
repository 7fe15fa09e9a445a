//! Reports to end-to-end tests which screen is open, where its widgets are, and any flaws in its layout.

use serde_json::{Map, Value, json};
use strum::VariantArray;
use system::System;
use ui::Interface;

use super::Look;
use crate::input::{Action, Devices};

pub struct Trace {
    window: String,
    last: Value,
}

impl Trace {
    pub fn new(window: String) -> Self {
        Self { window, last: Value::Null }
    }

    /// Reports the screen as a line of JSON, if it has changed. Each widget is listed as its middle in pixels,
    /// whether that point is visible, and its label.
    pub fn report(&mut self, system: &dyn System, interface: &Interface<Look>, devices: &Devices) {
        if !system.is_tracing() {
            return;
        }
        let zoom = interface.zoom();
        let mut widgets = Map::new();
        for placed in interface.tree().nodes.iter().filter(|placed| !placed.node.id.is_empty()) {
            let middle = placed.rect.centre();
            let pixel = (middle * zoom.pixels_per_unit).as_ivec2();
            widgets.insert(
                placed.node.id.clone(),
                json!([pixel.x, pixel.y, placed.is_visible_at(middle), placed.node.label]),
            );
        }
        let line = json!({
            "screen": interface.screen(),
            "window": self.window,
            "pixels": (zoom.size * zoom.pixels_per_unit).round().as_ivec2().to_array(),
            "widgets": widgets,
            "focus": interface.focus().map(|focused| (&focused.node.id, &focused.node.state.value)),
            "held": Action::VARIANTS.iter().filter(|&&action| devices.is_held(action)).collect::<Vec<_>>(),
            "flaws": interface.tree().flaws(),
        });
        if line != self.last {
            system.report(&line);
            self.last = line;
        }
    }
}
