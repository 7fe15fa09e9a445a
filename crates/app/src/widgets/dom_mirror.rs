//! Mirrors the tree of widgets as DOM elements in a page, for screen readers, touch scrolling and text input.
//! `web/src/mirror.js` is the other half.

use serde::{Deserialize, Serialize};
use ui::{Action, Element, Event, Interface};

use super::Look;
use crate::input::{DeviceKind, Devices};
use crate::platform::Page;

#[derive(PartialEq, Serialize)]
struct Description {
    screen: String,
    /// CSS pixels per unit.
    unit: f32,
    focus: Option<String>,
    elements: Vec<Element>,
}

/// What the player has done to the DOM elements since the last frame.
#[derive(Deserialize)]
struct Report {
    was_touched: bool,
    actions: Vec<(String, Action)>,
}

#[derive(Default)]
pub struct DomMirror {
    shown: Option<Description>,
}

impl DomMirror {
    /// Passes what the player did to the DOM elements on to `interface`.
    pub fn deliver(&mut self, page: &dyn Page, interface: &mut Interface<Look>, devices: &mut Devices) {
        let Some(json) = page.take_element_events() else { return };
        let Ok(report) = serde_json::from_str::<Report>(&json) else { return };
        if report.was_touched {
            devices.source = DeviceKind::Touch;
        }
        devices.is_touched = true;
        for (id, action) in report.actions {
            interface.handle(Event::On(id, action));
        }
        // The elements are sent again, since the game may refuse a change that an element has already made to itself.
        self.shown = None;
    }

    pub fn show(&mut self, page: &dyn Page, interface: &Interface<Look>, pixel_density: f32) {
        let description = Description {
            screen: interface.screen().to_owned(),
            unit: interface.zoom().pixels_per_unit / pixel_density,
            focus: interface.focus().map(|focused| focused.node.id.clone()),
            elements: interface.tree().elements(),
        };
        if self.shown.as_ref() != Some(&description) {
            page.show_elements(&serde_json::to_string(&description).expect("it is plain data"));
            self.shown = Some(description);
        }
    }
}
