//! What Practice shows in place of the score: its steps, and what to do now.

use sim::{Lesson, World};
use ui::Align;

use super::banner;
use crate::client::gfx::{Sprite, theme};
use crate::client::input::{Action, Devices, Source};
use crate::client::widgets::{Node, Ui, icon, line, meter, plate};

fn instruction(lesson: Lesson, devices: &Devices) -> String {
    let control = |action: Action| match devices.source {
        Source::Touch => action.name().to_owned(),
        Source::Mouse | Source::Pad => devices.label(action),
    };
    match (lesson, devices.source) {
        (Lesson::Move, Source::Mouse) => {
            let keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(control);
            format!("Move with {}.", keys.join(" "))
        }
        (Lesson::Move, _) => "Move with the left stick.".to_owned(),
        (Lesson::Fire, Source::Touch) => "Push the right stick toward the trainer to fire.".to_owned(),
        (Lesson::Fire, _) => format!("Aim at the trainer, and fire: {}.", control(Action::Fire)),
        (Lesson::Roll, _) => {
            format!("Press {} to roll. Shots pass through the first half of a roll.", control(Action::Roll))
        }
        (Lesson::Block, _) => {
            format!("Hold {} to block. Face the shot: your back is bare.", control(Action::Shield))
        }
        (Lesson::Reflect | Lesson::Done, _) => {
            "Now raise the shield just as the shot lands, to send it back.".to_owned()
        }
    }
}

pub fn show(ui: &mut Ui, world: &World) {
    let current = world.lesson();
    let (done, quota) = world.lesson_progress();
    ui.group(Node::column().align(Align::Centre).gap(6.0), |ui| {
        ui.group(Node::row().gap(6.0), |ui| {
            for &step in Lesson::ALL.iter().filter(|&&step| step != Lesson::Done) {
                ui.group(plate(Node::row()).pad(12.0, 4.0).gap(6.0), |ui| {
                    if step < current {
                        ui.add(icon(Sprite::Tick, 16.0, theme::GREEN));
                    }
                    let ink = if step == current { theme::GREEN } else { theme::DIM };
                    ui.add(line(format!("{step:?}"), theme::SMALL, ink));
                });
            }
        });
        banner(ui, &instruction(current, &ui.devices), theme::BODY, theme::TEXT);
        ui.add(meter("This step", f32::from(done) / f32::from(quota), theme::GREEN).width(240.0).height(8.0));
    });
}
