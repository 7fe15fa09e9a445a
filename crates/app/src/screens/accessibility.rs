//! The accessibility settings: contrast, motion, game speed, and help with aiming and holding buttons.

use render::{Icon, Sprite, theme};
use strum::VariantArray;
use text::tr;
use ui::Role;

use crate::saved::Settings;
use crate::values::{AimAssist, Motion, Percent, UpTo};
use crate::widgets::{Button, Dialog, GAP, Node, Stepper, Ui, slider, switch, text};

/// Returns whether the player closed the page.
pub fn frame(settings: &mut Settings, ui: &mut Ui) -> bool {
    let dialog = Dialog {
        id: "accessibility",
        icon: Icon::Eye.into(),
        title: tr!("accessibility-title"),
        width: 1040.0,
    };
    let was_closed = dialog.show(ui, |ui, footer| {
        ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
            let part = |label: &str| Node::column().role(Role::Group).label(label).flex(370.0).gap(6.0);
            ui.group(part(tr!("accessibility-eyes-and-ears")), |ui| eyes_and_ears(ui, settings));
            ui.group(part(tr!("accessibility-hands")), |ui| hands(ui, settings));
        });
        footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).main(true).flex(170.0).show(ui))
    });
    was_closed || ui.back()
}

pub fn percent_stepper<const LEAST: u8, const MOST: u8>(
    ui: &mut Ui,
    stepper: Stepper,
    step: usize,
    value: &mut Percent<LEAST, MOST>,
) {
    *value = stepper
        .show(ui, &Percent::in_steps_of(step), *value, |value| tr!("settings-percent", percent = value.0));
}

fn eyes_and_ears(ui: &mut Ui, settings: &mut Settings) {
    settings.high_contrast =
        switch(ui, "high-contrast", tr!("accessibility-high-contrast"), settings.high_contrast);
    settings.show_sounds =
        switch(ui, "show-sounds", tr!("accessibility-show-unseen-sounds"), settings.show_sounds);
    settings.motion = Stepper::new("motion", tr!("accessibility-motion"))
        .cyclic()
        .hint(tr!("accessibility-motion-hint"))
        .show(ui, Motion::VARIANTS, settings.motion, |motion| {
            match motion {
                Motion::System => tr!("accessibility-motion-system"),
                Motion::Reduced => tr!("accessibility-motion-reduced"),
                Motion::Full => tr!("accessibility-motion-full"),
            }
            .to_owned()
        });
    let speed = Stepper::new("game-speed", tr!("accessibility-game-speed"))
        .hint(tr!("accessibility-game-speed-hint"));
    percent_stepper(ui, speed, 10, &mut settings.game_speed);
    let elsewhere = tr!("accessibility-elsewhere");
    ui.add(text(elsewhere, theme::CAPTION, theme::DIM));
}

fn hands(ui: &mut Ui, settings: &mut Settings) {
    let toggles = [
        ("toggle-shield", tr!("accessibility-shield"), &mut settings.toggle_shield),
        ("toggle-fire", tr!("accessibility-fire"), &mut settings.toggle_fire),
        ("toggle-sneak", tr!("accessibility-sneak"), &mut settings.toggle_sneak),
    ];
    for (id, label, toggles) in toggles {
        *toggles = Stepper::new(id, label).cyclic().hint(tr!("accessibility-toggle-hint")).show(
            ui,
            &[false, true],
            *toggles,
            |&toggles| {
                if toggles { tr!("accessibility-toggle") } else { tr!("accessibility-hold") }.to_owned()
            },
        );
    }
    settings.aim_assist = Stepper::new("aim-assist", tr!("accessibility-aim-assist"))
        .hint(tr!("accessibility-aim-assist-hint"))
        .show(ui, AimAssist::VARIANTS, settings.aim_assist, |assist| {
            match assist {
                AimAssist::Off => tr!("accessibility-aim-assist-off"),
                AimAssist::Usual => tr!("accessibility-aim-assist-usual"),
                AimAssist::Strong => tr!("accessibility-aim-assist-strong"),
            }
            .to_owned()
        });
    let sticks = [
        ("move-dead-zone", tr!("accessibility-left-dead-zone"), &mut settings.move_dead_zone),
        ("aim-dead-zone", tr!("accessibility-right-dead-zone"), &mut settings.aim_dead_zone),
    ];
    for (id, label, zone) in sticks {
        percent_stepper(ui, Stepper::new(id, label).hint(tr!("accessibility-dead-zone-hint")), 5, zone);
    }
    settings.rumble =
        UpTo::nearest(slider(ui, "rumble", tr!("accessibility-rumble"), settings.rumble.share()));
}
