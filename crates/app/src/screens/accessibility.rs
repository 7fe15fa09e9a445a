//! The settings that make the game playable by more eyes, ears and hands.

use strum::VariantArray;

use render::{Icon, Sprite, theme};
use ui::Role;

use crate::saved::Settings;
use crate::values::{AimAssist, Motion, Percent, UpTo};
use crate::widgets::{Button, Dialog, GAP, Node, Stepper, Ui, slider, switch, text};

/// Returns whether it is closed.
pub fn frame(settings: &mut Settings, ui: &mut Ui) -> bool {
    let dialog =
        Dialog { id: "accessibility", icon: Icon::Eye.into(), title: "Accessibility", width: 1040.0 };
    let was_closed = dialog.show(ui, |ui, footer| {
        ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
            let part = |label: &str| Node::column().role(Role::Group).label(label).flex(370.0).gap(6.0);
            ui.group(part("Eyes and ears"), |ui| senses(ui, settings));
            ui.group(part("Hands"), |ui| hands(ui, settings));
        });
        footer.add(ui, |ui| Button::new("done", Sprite::Tick, "Done").main(true).flex(170.0).show(ui))
    });
    was_closed || ui.back()
}

pub fn percent<const LEAST: u8, const MOST: u8>(
    ui: &mut Ui,
    stepper: Stepper,
    step: usize,
    value: &mut Percent<LEAST, MOST>,
) {
    *value = stepper.show(ui, &Percent::in_steps_of(step), *value, |value| format!("{}%", value.0));
}

fn senses(ui: &mut Ui, settings: &mut Settings) {
    settings.high_contrast = switch(ui, "high-contrast", "High contrast", settings.high_contrast);
    settings.show_sounds = switch(ui, "show-sounds", "Show unseen sounds", settings.show_sounds);
    settings.motion = Stepper::new("motion", "Motion")
        .hint("Reduced motion has no shake, fewer flashes, a steady camera and still menus.")
        .show(ui, Motion::VARIANTS, settings.motion, |motion| format!("{motion:?}"));
    let speed = Stepper::new("game-speed", "Game speed").hint("Of offline matches.");
    percent(ui, speed, 10, &mut settings.game_speed);
    let elsewhere = "Settings has the text size, the colour-blind palette, shake and flashes. \
        Controls changes any key or button, and arranges the touch controls.";
    ui.add(text(elsewhere, theme::CAPTION, theme::DIM));
}

fn hands(ui: &mut Ui, settings: &mut Settings) {
    let toggles = [
        ("toggle-shield", "Shield", &mut settings.toggle_shield),
        ("toggle-fire", "Fire", &mut settings.toggle_fire),
        ("toggle-sneak", "Sneak", &mut settings.toggle_sneak),
    ];
    for (id, label, toggles) in toggles {
        *toggles = Stepper::new(id, label).hint("A toggle is on from one press to the next.").show(
            ui,
            &[false, true],
            *toggles,
            |&toggles| if toggles { "Toggle" } else { "Hold" }.to_owned(),
        );
    }
    settings.aim_assist = Stepper::new("aim-assist", "Aim assist")
        .hint("For sticks, thumbs and keys. A mouse has none.")
        .show(ui, AimAssist::VARIANTS, settings.aim_assist, |assist| format!("{assist:?}"));
    let sticks = [
        ("move-dead-zone", "Left dead zone", &mut settings.move_dead_zone),
        ("aim-dead-zone", "Right dead zone", &mut settings.aim_dead_zone),
    ];
    for (id, label, zone) in sticks {
        percent(ui, Stepper::new(id, label).hint("Raise it if that stick drifts."), 5, zone);
    }
    settings.rumble = UpTo::nearest(slider(ui, "rumble", "Rumble", settings.rumble.share()));
}
