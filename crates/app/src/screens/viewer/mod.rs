//! The screen that plays a replay, with its timeline and buttons.

mod playback;

use glam::{Vec2, vec2};
use macroquad::miniquad::KeyCode;
use render::stage::SpectatorView;
use render::{Icon, Sprite, theme};
use replay::Replay;
use sim::tuning::TICKS_PER_SECOND;
use system::System;
use text::tr;
use ui::{Align, Role};

use self::playback::{Playback, ShownMoment};
use super::navigation::Navigation;
use crate::clips::{Clips, MAX_CLIP_S};
use crate::context::Context;
use crate::hud::{banner, overhead};
use crate::input::{Action, DeviceKind, Key};
use crate::widgets::{Button, GAP, Node, Stepper, Styled, Ui, cycled, line, plate, track};
use crate::wording;

const LEAST_SIZE: Vec2 = vec2(400.0, 360.0);
const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
/// How far the left and right keys move along the timeline.
const SKIP_S: f32 = 5.0;
/// The controls fade away when a replay has played untouched for this long.
const FADE_AFTER_S: f32 = 3.0;

pub struct Viewer {
    playback: Playback,
    idle_s: f32,
}

impl Viewer {
    pub fn new(system: &dyn System, replay: Box<Replay>) -> Self {
        system.log(&format!("playing a replay of {} ticks", replay.frames()));
        Self { playback: Playback::new(replay), idle_s: 0.0 }
    }

    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Navigation> {
        let shown = match self.playback.advance(ui, &mut context.audio, context.player.settings.palette()) {
            Ok(shown) => shown,
            Err(error) => {
                let message = tr!("viewer-cannot-go-on", cause = crate::wording::replay_error(&error));
                return Some(Navigation::Title(Some(message)));
            }
        };
        if self.playback.is_running() {
            ui.note_running_match();
        }
        ui.use_units(LEAST_SIZE);
        let size = ui.size();
        overhead::draw(&mut ui.canvas, size, &self.playback.stage, &shown.looks, None, true);
        self.take_keys(ui, &shown);

        let leaves = ui.screen("viewer", LEAST_SIZE, |ui| {
            // A touch while the controls are faded out only brings them back, and presses nothing.
            if self.idle_s > FADE_AFTER_S && ui.devices.is_touched && ui.devices.source == DeviceKind::Touch {
                ui.muffle();
            }
            let is_left_alone = self.playback.is_running() && !ui.devices.is_touched;
            self.idle_s = if is_left_alone { self.idle_s + ui.elapsed_s } else { 0.0 };
            ui.group(Node::column().pad(16.0, 10.0).gap(GAP).align(Align::Centre), |ui| {
                self.heading_and_feed(ui, &shown);
                let bar = plate(Node::column())
                    .role(Role::Group)
                    .label(tr!("viewer-playback"))
                    .up_to(1232.0)
                    .pad(12.0, 8.0)
                    .gap(4.0);
                ui.group(bar.opacity(1.0 + 3.0 * (FADE_AFTER_S - self.idle_s)), |ui| {
                    self.timeline(ui, &shown);
                    ui.group(Node::wrapping_row().gap(GAP), |ui| {
                        self.buttons(ui, &shown);
                        self.clip_buttons(&mut context.clips, ui, &shown);
                        Button::new("leave", Icon::Leave, tr!("viewer-leave")).show(ui)
                    })
                })
            })
        });
        (leaves || ui.back()).then_some(Navigation::Replays)
    }

    fn take_keys(&mut self, ui: &mut Ui, shown: &ShownMoment) {
        let playback = &mut self.playback;
        if ui.devices.take(Key::Keyboard(KeyCode::Space)) {
            playback.play_or_pause();
        }
        if ui.devices.take_repeating(KeyCode::Comma) {
            playback.step_back();
        }
        if ui.devices.take_repeating(KeyCode::Period) {
            playback.step_forward();
        }
        if ui.devices.take_action(Action::Camera) {
            playback.spectator_view = cycled(&cameras(shown), &playback.spectator_view, 1);
        }
    }

    fn heading_and_feed(&self, ui: &mut Ui, shown: &ShownMoment) {
        ui.group(plate(Node::row()).pad(14.0, 5.0), |ui| {
            ui.add(line(&shown.heading, theme::SMALL, theme::TEXT).role(Role::Heading));
        });
        if let Some(damage) = &self.playback.replay.damage {
            banner(
                ui,
                "damage",
                &tr!("viewer-damaged", cause = crate::wording::replay_error(damage)),
                theme::SMALL,
                theme::GOLD,
            );
        } else if self.playback.replay.is_cut() {
            banner(ui, "damage", tr!("viewer-cut-short"), theme::SMALL, theme::GOLD);
        }
        ui.group(Node::column().grow().up_to(ui.size().x).drops_overflow(), |ui| {
            self.playback.feed.show_kills(ui, &shown.looks, Align::End);
            ui.group(Node::column().align(Align::Centre), |ui| self.playback.feed.show_announcement(ui));
        });
    }

    /// Shows the timeline, with a skull for each kill and a line under the clip that is marked.
    fn timeline(&mut self, ui: &mut Ui, shown: &ShownMoment) {
        let length = self.playback.last_tick().max(1.0);
        let [now, end] =
            [self.playback.position(), length].map(|ticks| wording::clock(ticks as u32 / TICKS_PER_SECOND));
        let kills = self.playback.replay.kills();
        let marks: Vec<_> =
            kills.map(|(at, kill)| ((*at as f64 / length) as f32, shown.looks.paint(kill.actor))).collect();
        let clip = self.playback.mark.map(|_| self.playback.clip());
        let skulls = Node::column().overlay().picture(move |canvas, rect| {
            if let Some(clip) = &clip {
                let [from, to] =
                    [clip.start, clip.end].map(|tick| rect.x + rect.w * (tick as f64 / length) as f32);
                canvas.line(
                    vec2(from - 1.0, rect.bottom() - 4.0),
                    vec2(to + 1.0, rect.bottom() - 4.0),
                    5.0,
                    theme::GOLD,
                );
            }
            let mut last_x = f32::MIN;
            for &(share, paint) in &marks {
                let x = rect.x + rect.w * share;
                if x > last_x + 2.0 {
                    canvas.outlined(Sprite::Skull, vec2(x, rect.y + 4.0), 9.0, 0.0, paint);
                    last_x = x;
                }
            }
        });

        ui.group(Node::row().pad(6.0, 0.0).gap(16.0), |ui| {
            ui.group(Node::column().grow(), |ui| {
                let node = Node::column().id("timeline").label(tr!("viewer-time")).height(36.0);
                let share = (self.playback.position() / length) as f32;
                let step = SKIP_S * TICKS_PER_SECOND as f32 / length as f32;
                if let Some(share) =
                    track(ui, node, share, tr!("viewer-position", now = &now, end = &end), step)
                {
                    self.playback.seek(f64::from(share) * length);
                }
                ui.add(skulls);
            });
            let clock = line(format!("{now} / {end}"), theme::SMALL, theme::TEXT);
            ui.add(clock.text_align(Align::End).width(136.0).unspoken());
        });
    }

    fn buttons(&mut self, ui: &mut Ui, shown: &ShownMoment) {
        let playback = &mut self.playback;
        let (picture, label) = if playback.is_running() {
            (Icon::Pause, tr!("viewer-pause"))
        } else {
            (Icon::Play, tr!("viewer-play"))
        };
        if Button::new("play", picture, label).main(true).icon_only().takes_focus(true).show(ui) {
            playback.play_or_pause();
        }
        if Button::new("tick-back", Icon::TickBack, tr!("viewer-tick-back")).icon_only().show(ui) {
            playback.step_back();
        }
        if Button::new("tick-on", Icon::TickOn, tr!("viewer-tick-forward")).icon_only().show(ui) {
            playback.step_forward();
        }
        playback.speed = Stepper::new("speed", tr!("viewer-speed")).flex(320.0).show(
            ui,
            &SPEEDS,
            playback.speed,
            |speed| tr!("viewer-speed-factor", factor = speed.to_string()),
        );
        playback.spectator_view = Stepper::new("camera", tr!("viewer-camera")).cyclic().flex(350.0).show(
            ui,
            &cameras(shown),
            playback.spectator_view,
            |spectator_view| spectator_view.name(&shown.looks).to_owned(),
        );
    }

    fn clip_buttons(&mut self, clips: &mut Clips, ui: &mut Ui, shown: &ShownMoment) {
        let playback = &mut self.playback;
        let label = if playback.mark.is_some() { tr!("viewer-unmark") } else { tr!("viewer-mark") };
        if Button::new("mark", Icon::Flag, label).main(playback.mark.is_some()).icon_only().show(ui) {
            playback.mark = playback.mark.xor(Some(playback.position() as usize));
        }
        let clip = playback.clip();
        let label = tr!("viewer-clip", seconds = (clip.len() as u32).div_ceil(TICKS_PER_SECOND));
        let hint = tr!("viewer-clip-hint", seconds = MAX_CLIP_S);
        if Button::new("clip", Icon::Download, &label).once().hint(&hint).flex(140.0).show(ui) {
            match playback.replay.footage(clip, Vec::from_iter(playback.spectator_view.seat())) {
                Ok(footage) => {
                    footage.into_iter().for_each(|footage| clips.save(footage, shown.looks.clone(), ui))
                }
                Err(error) => {
                    ui.toast(tr!("viewer-cannot-save-clip", cause = crate::wording::replay_error(&error)))
                }
            }
        }
    }
}

fn cameras(shown: &ShownMoment) -> Vec<SpectatorView> {
    SpectatorView::all(shown.seats.iter().copied())
}
