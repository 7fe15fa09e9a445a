//! The player's preferences, from the title screen or in a match.

use macroquad::math::{Rect, vec2};

use super::controls::Controls;
use crate::client::App;
use crate::client::gfx::{Sprite, theme};
use crate::client::stage::portrait;
use crate::client::ui::{Column, Ui, split};
use crate::net::text::MAX_NAME_CHARS;
use crate::net::{Name, Profile};

impl App {
    /// A name from the command line stands in for the saved one.
    pub(super) fn profile(&self) -> Profile {
        let saved = self.settings.profile(&format!("Player {}", self.own.number()));
        Profile { name: self.name.clone().filter(|name| !name.is_empty()).unwrap_or(saved.name), ..saved }
    }
}

pub struct SettingsForm {
    name: String,
    controls: Option<Controls>,
}

impl SettingsForm {
    pub fn new(app: &App) -> Self {
        Self { name: app.name.as_ref().unwrap_or(&app.settings.name).to_string(), controls: None }
    }

    /// Returns whether it is closed, and saves then.
    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> bool {
        if self.controls.is_some() {
            self.controls.take_if(|controls| controls.frame(app, ui));
            return false;
        }
        let whole = ui.dialog("Settings", vec2(1080.0, 484.0)).0;
        let [mut column, mut right] = split(whole).map(Column);
        let (before, hint, settings) = (self.name.clone(), app.profile().name, &mut app.settings);
        let paint = settings.palette().fighter(settings.colour.0.saturating_sub(1));
        portrait(
            ui.canvas,
            Sprite::body(settings.body.0, false),
            vec2(column.0.right() - 34.0, column.0.y - 38.0),
            54.0,
            2.6,
            paint,
        );
        ui.field(column.next(), "Name", &mut self.name, &hint, MAX_NAME_CHARS);
        if self.name != before {
            (settings.name, app.name) = (Name::new(&self.name), None);
        }
        let colour =
            settings.colour.0.checked_sub(1).map_or("Any", |index| theme::COLOUR_NAMES[usize::from(index)]);
        settings.colour.step(ui.stepper(column.next(), "Colour", colour));
        settings.body.step(ui.stepper(
            column.next(),
            "Body",
            theme::BODY_NAMES[usize::from(settings.body.0)],
        ));
        settings.reticle.step(ui.stepper(
            column.next(),
            "Reticle",
            theme::RETICLE_NAMES[usize::from(settings.reticle.0)],
        ));
        settings.input_delay.step(ui.stepper(
            column.next(),
            "Input delay",
            &format!("{} ticks", settings.input_delay.0),
        ));
        for (label, level) in [
            ("Sounds", &mut settings.volume),
            ("Music", &mut settings.music),
            ("Shake", &mut settings.shake),
            ("Flashes", &mut settings.flashes),
        ] {
            level.step(ui.stepper(right.next(), label, &format!("{}%", level.0 * 10)));
        }
        settings.colour_blind ^= ui.stepper(
            right.next(),
            "Colour-blind palette",
            if settings.colour_blind { "On" } else { "Off" },
        ) != 0;
        let [controls, fullscreen] = split(Rect { y: column.0.y, ..whole });
        if ui.button(controls, "Controls") {
            self.controls = Some(Controls::default());
        }
        if ui.button(fullscreen, "Fullscreen") {
            app.toggle_fullscreen();
        }
        let is_done = ui.main_button(Rect { y: column.0.y + 68.0, h: 52.0, ..whole }, "Done") || ui.back();
        if is_done {
            app.settings.save();
        }
        is_done
    }
}
