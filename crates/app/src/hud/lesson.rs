//! What Practice shows in place of the score: its steps, and what to do now.

use render::{Sprite, theme};
use sim::{Lesson, World};
use strum::VariantArray;
use ui::Align;

use super::banner;
use crate::input::{Action, Devices, Source};
use crate::widgets::{Node, Ui, icon, line, meter, plate};

fn instruction(lesson: Lesson, devices: &Devices, is_left_handed: bool) -> String {
    let control = |action: Action| devices.label(action);
    let [moving, aiming] = if is_left_handed { ["right", "left"] } else { ["left", "right"] };
    match (lesson, devices.source) {
        (Lesson::Move, Source::Mouse) => {
            let keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(control);
            format!("Move with {}.", keys.join(" "))
        }
        (Lesson::Move, Source::Pad) => "Move with the left stick.".to_owned(),
        (Lesson::Move, Source::Touch) => format!("Slide your {moving} thumb to move."),
        (Lesson::Fire, Source::Touch) => format!("Slide your {aiming} thumb toward the trainer to fire."),
        (Lesson::Fire, Source::Mouse) => {
            let keys = [Action::AimUp, Action::AimLeft, Action::AimDown, Action::AimRight].map(control);
            format!("Aim at the trainer, and fire: {}. Or use {}.", control(Action::Fire), keys.join(" "))
        }
        (Lesson::Fire, Source::Pad) => format!("Aim at the trainer, and fire: {}.", control(Action::Fire)),
        (Lesson::Roll, _) => {
            format!("Press {} to roll. Shots pass through the first half of a roll.", control(Action::Roll))
        }
        (Lesson::Block, Source::Touch) => {
            "Hold Shield to block. Drag it toward the shot to turn it.".to_owned()
        }
        (Lesson::Block, _) => {
            format!("Hold {} to block. Face the shot: your back is bare.", control(Action::Shield))
        }
        (Lesson::Rally | Lesson::Done, _) => {
            "Now the trainer sends it back, too hard to block. Return it again!".to_owned()
        }
        (Lesson::Reflect, _) => {
            format!("Lower the shield. Press {} at NOW, to send the shot back.", control(Action::Shield))
        }
    }
}

/// `advice` is on the last try.
pub fn show(ui: &mut Ui, world: &World, is_left_handed: bool, advice: Option<&str>) {
    let current = sim::practice::lesson(world);
    let (done, quota) = sim::practice::lesson_progress(world);
    let size = if ui.size().y < 500.0 { theme::SMALL } else { theme::BODY };
    ui.group(Node::column().align(Align::Centre).gap(6.0), |ui| {
        ui.group(Node::row().gap(6.0), |ui| {
            for &step in Lesson::VARIANTS.iter().filter(|&&step| step != Lesson::Done) {
                ui.group(plate(Node::row()).pad(12.0, 4.0).gap(6.0), |ui| {
                    if step < current {
                        ui.add(icon(Sprite::Tick, 16.0, theme::GREEN));
                    }
                    let ink = if step == current { theme::GREEN } else { theme::DIM };
                    ui.add(line(format!("{step:?}"), theme::SMALL, ink));
                });
            }
        });
        banner(ui, &instruction(current, &ui.devices, is_left_handed), size, theme::TEXT);
        ui.add(meter("This step", f32::from(done) / f32::from(quota), theme::GREEN).width(240.0).height(8.0));
        advice.into_iter().for_each(|advice| banner(ui, advice, theme::SMALL, theme::GOLD));
    });
}
