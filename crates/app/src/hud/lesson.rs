//! What Practice shows in place of the score: the list of lessons, and what the player should do now.

use render::{Sprite, theme};
use sim::{Lesson, World};
use text::tr;
use ui::Align;

use crate::input::{Action, DeviceKind, Devices};
use crate::widgets::{Node, Ui, icon, line, meter, plate};

/// The lessons in their order, each with its name.
fn named_lessons() -> [(Lesson, &'static str); 6] {
    [
        (Lesson::Move, tr!("lesson-move")),
        (Lesson::Fire, tr!("lesson-fire")),
        (Lesson::Roll, tr!("lesson-roll")),
        (Lesson::Block, tr!("lesson-block")),
        (Lesson::Reflect, tr!("lesson-reflect")),
        (Lesson::Rally, tr!("lesson-rally")),
    ]
}

/// What the player should do now.
pub fn instruction(lesson: Lesson, devices: &Devices, is_left_handed: bool) -> String {
    let control = |action: Action| devices.label(action);
    match (lesson, devices.source) {
        (Lesson::Move, DeviceKind::Mouse) => {
            let keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(control);
            tr!("lesson-move-with-keys", keys = keys.join(" "))
        }
        (Lesson::Move, DeviceKind::Pad) => tr!("lesson-move-with-pad").to_owned(),
        (Lesson::Move, DeviceKind::Touch) if is_left_handed => tr!("lesson-move-with-right-thumb").to_owned(),
        (Lesson::Move, DeviceKind::Touch) => tr!("lesson-move-with-left-thumb").to_owned(),
        (Lesson::Fire, DeviceKind::Touch) if is_left_handed => tr!("lesson-fire-with-left-thumb").to_owned(),
        (Lesson::Fire, DeviceKind::Touch) => tr!("lesson-fire-with-right-thumb").to_owned(),
        (Lesson::Fire, DeviceKind::Mouse) => {
            let keys = [Action::AimUp, Action::AimLeft, Action::AimDown, Action::AimRight].map(control);
            tr!("lesson-fire-with-keys", control = control(Action::Fire), keys = keys.join(" "))
        }
        (Lesson::Fire, DeviceKind::Pad) => tr!("lesson-fire-with-pad", control = control(Action::Fire)),
        (Lesson::Roll, _) => {
            tr!("lesson-roll-instruction", control = control(Action::Roll))
        }
        (Lesson::Block, DeviceKind::Touch) => tr!("lesson-block-with-thumb").to_owned(),
        (Lesson::Block, _) => {
            tr!("lesson-block-instruction", control = control(Action::Shield))
        }
        (Lesson::Rally | Lesson::Done, _) => tr!("lesson-rally-instruction").to_owned(),
        (Lesson::Reflect, _) => {
            tr!("lesson-reflect-instruction", control = control(Action::Shield))
        }
    }
}

/// Shows the lessons, and how far the current one has got.
pub fn show(ui: &mut Ui, world: &World) {
    let current = sim::practice::lesson(world);
    let (done, quota) = sim::practice::lesson_progress(world);
    ui.group(Node::column().align(Align::Centre).gap(6.0), |ui| {
        ui.group(Node::row().gap(6.0), |ui| {
            for (step, name) in named_lessons() {
                ui.group(plate(Node::row()).pad(12.0, 4.0).gap(6.0), |ui| {
                    if step < current {
                        ui.add(icon(Sprite::Tick, 16.0, theme::GREEN));
                    }
                    let ink = if step == current { theme::GREEN } else { theme::DIM };
                    ui.add(line(name, theme::SMALL, ink));
                });
            }
        });
        ui.add(
            meter(tr!("lesson-progress"), f32::from(done) / f32::from(quota), theme::GREEN)
                .width(240.0)
                .height(8.0),
        );
    });
}
