//! The match's best moments, among its results: each can be watched, and saved as a clip.

use glam::vec2;
use render::stage::{Appearances, Projector};
use render::{Icon, Sprite, theme};
use scene::{Feat, Highlight};
use ui::text::Fit;
use ui::{Align, Role};

use super::{Overlay, Request, moments};
use crate::context::Context;
use crate::hud::{banner, overhead};
use crate::widgets::{Button, GAP, MENU_LEAST_SIZE, Node, Stepper, Styled, Ui, icon, line, pressable, text};

fn title(feat: Feat) -> String {
    match feat {
        Feat::Kill => "A clean kill".to_owned(),
        Feat::Catch => "A catch".to_owned(),
        Feat::Boss => "A boss falls".to_owned(),
        Feat::Decider => "The decider".to_owned(),
        Feat::Riposte => "A riposte".to_owned(),
        Feat::FromBeyond => "From the grave".to_owned(),
        Feat::Kills(2) => "A double kill".to_owned(),
        Feat::Kills(count) => format!("{count} kills at once"),
        Feat::Rally(returns) => format!("A rally of {returns}"),
    }
}

pub fn show(ui: &mut Ui, best: &[Highlight], looks: &Appearances) -> Option<Request> {
    let mut request = None;
    if best.is_empty() {
        return None;
    }
    ui.group(Node::wrapping_row().role(Role::Group).label("Highlights").gap(6.0), |ui| {
        for (index, highlight) in best.iter().enumerate() {
            let (title, hero) = (title(highlight.feat), looks.name(highlight.hero));
            let node = Node::row()
                .id(format!("highlight-{index}"))
                .role(Role::Button)
                .label(format!("Watch: {title}, by {hero}"));
            let was_pressed = pressable(ui, node.flex(190.0).pad(12.0, 5.0).gap(12.0), theme::RAISED, |ui| {
                ui.add(icon(Icon::Film, 26.0, theme::GOLD));
                ui.group(Node::column().flex(1.0), |ui| {
                    ui.add(text(title, theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere));
                    ui.add(line(hero, theme::CAPTION, looks.paint(highlight.hero)));
                });
            });
            if was_pressed {
                request = Some(Request::Open(Overlay::Cinema(Box::new(Cinema::new(highlight, looks)))));
            }
        }
    });
    request
}

/// Plays one highlight over and over.
pub struct Cinema {
    caption: String,
    projector: Projector,
    speed: f32,
}

impl Cinema {
    fn new(highlight: &Highlight, looks: &Appearances) -> Self {
        Self {
            caption: format!("{}, by {}", title(highlight.feat), looks.name(highlight.hero)),
            projector: Projector::new(highlight.footage.clone(), looks.clone()),
            speed: 1.0,
        }
    }

    /// Returns whether it is closed.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> bool {
        let projector = &mut self.projector;
        if projector.progress() >= 1.0 {
            projector.rewind();
        }
        moments::screen(projector, &mut context.audio, ui, ui.elapsed_s, self.speed);
        let least_size = MENU_LEAST_SIZE.max(vec2(400.0, 360.0));
        ui.use_units(least_size);
        let size = ui.size();
        overhead::draw(&mut ui.canvas, size, &projector.stage, &projector.looks, None, true);

        let was_closed = ui.screen("highlight", least_size, |ui| {
            ui.group(Node::column().pad(12.0, 10.0).align(Align::Centre), |ui| {
                banner(ui, &self.caption, theme::BODY, theme::GOLD);
                ui.add(Node::column().grow());
                ui.group(Node::wrapping_row().up_to(760.0).gap(GAP), |ui| {
                    let speed = Stepper::new("speed", "Speed").flex(324.0);
                    self.speed = speed.show(ui, &[0.25, 0.5, 1.0], self.speed, |speed| format!("{speed}x"));
                    if Button::new("clip", Icon::Download, "Save as GIF").flex(190.0).show(ui) {
                        context.clips.save(projector.footage.clone(), projector.looks.clone(), ui);
                    }
                    Button::new("done", Sprite::Tick, "Done")
                        .main(true)
                        .takes_focus(true)
                        .flex(150.0)
                        .show(ui)
                })
            })
        });
        was_closed || ui.back()
    }
}
