//! Keeps a page's elements in step with the tree. `web/src/mirror.js` is the other half.

use serde::{Deserialize, Serialize};
use ui::{Action, Element, Event, Interface};

use super::Look;
use crate::input::{Devices, Source};
use crate::platform::Page;

#[derive(PartialEq, Serialize)]
struct Description {
    screen: String,
    /// The page's own pixels to a unit.
    unit: f32,
    focus: Option<String>,
    elements: Vec<Element>,
}

#[derive(Deserialize)]
struct Report {
    was_touched: bool,
    actions: Vec<(String, Action)>,
}

#[derive(Default)]
pub struct Mirror {
    shown: Option<Description>,
}

impl Mirror {
    /// Passes on what was done to the elements.
    pub fn deliver(&mut self, page: &dyn Page, interface: &mut Interface<Look>, devices: &mut Devices) {
        let Some(json) = page.take_element_events() else { return };
        let Ok(report) = serde_json::from_str::<Report>(&json) else { return };
        if report.was_touched {
            devices.source = Source::Touch;
        }
        devices.is_touched = true;
        for (id, action) in report.actions {
            interface.handle(Event::On(id, action));
        }
        // The tree may refuse a change that an element has already made to itself.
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
