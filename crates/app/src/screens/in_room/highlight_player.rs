//! The overlay that plays one highlight over and over, and can save it as a clip.

use audio::Mixer;
use glam::vec2;
use render::stage::{Appearances, FootagePlayer};
use render::{Icon, Sprite, theme};
use scene::Highlight;
use text::tr;
use ui::Align;

use super::{highlights, moments};
use crate::clips::Clips;
use crate::hud::{banner, overhead};
use crate::widgets::{Button, GAP, MENU_LEAST_SIZE, Node, Stepper, Ui};

pub struct HighlightPlayer {
    caption: String,
    footage_player: FootagePlayer,
    speed: f32,
}

impl HighlightPlayer {
    pub fn new(highlight: &Highlight, looks: &Appearances) -> Box<Self> {
        Box::new(Self {
            caption: tr!(
                "room-highlight-caption",
                title = highlights::title(highlight.feat),
                name = looks.name(highlight.hero)
            ),
            footage_player: FootagePlayer::new(highlight.footage.clone(), looks.clone()),
            speed: 1.0,
        })
    }

    /// Returns whether the player has closed the overlay.
    pub fn frame(&mut self, ui: &mut Ui, audio: &mut Mixer, clips: &mut Clips) -> bool {
        let footage_player = &mut self.footage_player;
        if footage_player.progress() >= 1.0 {
            footage_player.rewind();
        }
        moments::draw_footage(footage_player, audio, ui, ui.elapsed_s, self.speed);
        let least_size = MENU_LEAST_SIZE.max(vec2(400.0, 360.0));
        ui.use_units(least_size);
        let size = ui.size();
        overhead::draw(&mut ui.canvas, size, &footage_player.stage, &footage_player.looks, None, true);

        let was_closed = ui.screen("highlight", least_size, |ui| {
            ui.group(Node::column().pad(12.0, 10.0).align(Align::Centre), |ui| {
                banner(ui, "caption", &self.caption, theme::BODY, theme::GOLD);
                ui.add(Node::column().grow());
                ui.group(Node::wrapping_row().up_to(760.0).gap(GAP), |ui| {
                    let speed = Stepper::new("speed", tr!("room-highlight-speed")).flex(324.0);
                    self.speed = speed.show(ui, &[0.25, 0.5, 1.0], self.speed, |speed| {
                        tr!("room-highlight-speed-factor", factor = speed.to_string())
                    });
                    if Button::new("clip", Icon::Download, tr!("room-highlight-save"))
                        .once()
                        .flex(190.0)
                        .show(ui)
                    {
                        clips.save(footage_player.footage.clone(), footage_player.looks.clone(), ui);
                    }
                    Button::new("done", Sprite::Tick, tr!("done"))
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
