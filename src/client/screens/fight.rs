//! The match itself, as its player or a spectator sees it.

use macroquad::math::{Rect, Vec2, vec2};

use crate::client::App;
use crate::client::gfx::{Canvas, theme};
use crate::client::hud::chat::Chat;
use crate::client::hud::feed::Feed;
use crate::client::hud::{banner, network, overhead, roster, score, vitals};
use crate::client::input::{Action, fighter_input};
use crate::client::saved::Graffiti;
use crate::client::stage::{Cast, Framing, Stage};
use crate::client::ui::Ui;
use crate::net::session::{Command, Connection, Frame, Session, View};
use crate::net::{Happening, Sideline, Tag};
use crate::platform;
use crate::scene::{Moment, point};
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{Event, EventKind, Input, Seat, State, Tick};

/// An event older than this happened while nothing was being drawn, and is not worth a bang now.
const STALE_TICKS: Tick = 90;
/// The camera leads by this share of the way from the middle of the screen to the reticle.
const LEAD: f32 = 0.2;

#[derive(Default)]
pub struct Fight {
    stage: Stage,
    feed: Feed,
    graffiti: Option<Graffiti>,
    /// The match that the stage is set for.
    seed: Option<u32>,
    /// Whom a spectator follows.
    followed: Option<Seat>,
    shows_whole_arena: bool,
    shows_network: bool,
    last_input: Input,
}

fn moment<'a>(frame: &'a Frame, viewer: Option<Seat>) -> Moment<'a> {
    let blend =
        ((platform::now_ms() - frame.head_at_ms) as f32 * TICKS_PER_SECOND as f32 / 1000.0).clamp(0.0, 1.0);
    Moment {
        arena: &frame.arena,
        previous: &frame.previous,
        head: &frame.head,
        tail: &frame.tail,
        blend,
        viewer,
    }
}

impl Fight {
    /// Clears the stage for a new match, and fetches the tags for a new map.
    pub fn set_scene(&mut self, frame: &Frame, session: &Session, chat: &mut Chat) {
        if self.seed.replace(frame.tail.seed) == Some(frame.tail.seed) {
            return;
        }
        let zoom = self.stage.camera.zoom;
        (self.stage, self.feed) = Default::default();
        self.stage.camera.zoom = zoom;
        let map = frame.arena.fingerprint();
        if self.graffiti.as_ref().is_none_or(|graffiti| graffiti.map != map) {
            let (graffiti, notice) = Graffiti::load(map);
            notice.into_iter().for_each(|notice| chat.notice(notice));
            session.command(Command::Graffiti { map, tags: graffiti.own.clone() });
            self.graffiti = Some(graffiti);
        }
    }

    pub fn witness(
        &mut self,
        happening: Happening,
        app: &mut App,
        view: &View,
        cast: &Cast,
        session: &Session,
    ) {
        let (tick, event) = match happening {
            Happening::Predicted(tick, event) if self.stage.cues.predicted(tick, &event) => (tick, event),
            Happening::Confirmed(tick, event) if self.stage.cues.confirmed(tick, &event) => (tick, event),
            Happening::Corrected(seat, offset) => return self.stage.director.correct(seat, offset),
            Happening::Graffiti { map, tags } => {
                return self
                    .graffiti
                    .iter_mut()
                    .filter(|graffiti| graffiti.map == map)
                    .for_each(|graffiti| graffiti.show_coordinators(tags.clone()));
            }
            _ => return,
        };
        if event.kind == EventKind::Spray {
            self.add_tag(&event, cast, session);
        }
        if view.frame.as_ref().is_some_and(|frame| frame.head.tick < tick + STALE_TICKS) {
            self.stage.play(&event, cast, view.room.own_seat);
            self.feed.note(&event, cast, view.room.own_seat);
            app.audio.play(&event, self.stage.camera.centre, view.room.own_seat);
        }
    }

    fn add_tag(&mut self, event: &Event, cast: &Cast, session: &Session) {
        let Some(graffiti) = &mut self.graffiti else { return };
        let sixteenths = point(event.pos) * 16.0;
        graffiti.add(Tag {
            x: sixteenths.x as u16,
            y: sixteenths.y as u16,
            design: event.detail,
            colour: cast.colour(event.actor),
        });
        session.command(Command::Graffiti { map: graffiti.map, tags: graffiti.shown().to_vec() });
    }

    /// Returns what the player is doing.
    pub fn draw_arena(
        &mut self,
        app: &App,
        ui: &mut Ui,
        view: &View,
        frame: &Frame,
        cast: &Cast,
        has_controls: bool,
    ) -> Input {
        let (own, is_steered) = (view.room.own_seat, has_controls && ui.devices.is_focused);
        let moment = moment(frame, own);
        (self.stage.camera.shakiness, self.stage.effects.flashiness) =
            (app.settings.shake.share(), app.settings.flashes.share());
        self.stage.update(moment, ui.elapsed_s);
        self.feed.update(ui.elapsed_s);
        if is_steered {
            self.take_camera_keys(ui, frame, own.is_none());
        }

        let (camera, scene) = (&mut self.stage.camera, &self.stage.scene);
        let lead = if is_steered && own.is_some() {
            (camera.to_arena(ui.devices.pointer) - camera.to_arena(Canvas::pixels() / 2.0)) * LEAD
        } else {
            Vec2::ZERO
        };
        let framing = match own.or(self.followed).filter(|_| !self.shows_whole_arena) {
            Some(seat) => scene
                .fighter(seat)
                .map_or(Framing::Hold, |fighter| Framing::Follow(fighter.pos + lead.clamp_length_max(3.0))),
            None => Framing::Whole,
        };
        camera.update(framing, &frame.arena, self.stage.time, ui.elapsed_s);

        let fighter = self.stage.scene.fighters.iter_mut().find(|fighter| Some(fighter.seat) == own);
        self.last_input = match fighter.filter(|_| is_steered) {
            Some(fighter) => {
                // The player's own aim is drawn straight from the mouse, ahead of the input delay.
                let to_pointer = self.stage.camera.to_arena(ui.devices.pointer) - fighter.pos;
                if frame.head[fighter.seat].state() != State::Stunned {
                    fighter.aim = to_pointer.to_angle();
                }
                fighter_input(ui.devices, to_pointer)
            }
            None => Input::IDLE.aiming(own.map_or(self.last_input.aim(), |seat| frame.head[seat].aim)),
        };
        self.stage.draw(ui.canvas, moment, cast, self.graffiti.as_ref().map_or(&[], Graffiti::shown));
        if self.shows_network {
            self.stage.draw_ghosts(ui.canvas, cast);
        }
        self.last_input
    }

    fn take_camera_keys(&mut self, ui: &mut Ui, frame: &Frame, is_watching: bool) {
        let zoom = i32::from(Action::ZoomIn.take(ui.devices)) - i32::from(Action::ZoomOut.take(ui.devices));
        self.stage.camera.zoom = (self.stage.camera.zoom * 1.15f32.powi(zoom)).clamp(0.55, 1.8);
        self.shows_whole_arena ^= Action::Camera.take(ui.devices);
        self.shows_network ^= Action::Network.take(ui.devices);
        if is_watching && (Action::Fire.take(ui.devices) || Action::Roll.take(ui.devices)) {
            self.followed =
                frame.head.seated().map(|(seat, _)| seat).find(|&seat| Some(seat) > self.followed);
            self.shows_whole_arena = false;
        }
    }

    pub fn draw_hud(&self, ui: &mut Ui, view: &View, frame: &Frame, cast: &Cast, has_controls: bool) {
        ui.begin("fight");
        let (size, room, own) = (ui.size, &view.room, view.room.own_seat);
        let held = |action: Action| has_controls && action.is_held(ui.devices);
        let (shows_health, shows_scores) = (held(Action::HitPoints), held(Action::Scoreboard));
        overhead::draw(ui.canvas, size, &self.stage, cast, own, shows_health);
        score::draw(ui.canvas, size, &frame.tail, &self.stage.scene, cast, own);
        self.feed.draw(ui.canvas, size, cast);
        if let Some(seat) = own.or(self.followed).filter(|&seat| frame.head[seat].is_alive()) {
            vitals::draw(ui.canvas, size, &frame.head[seat]);
        }
        if let Some(seat) = own.filter(|&seat| {
            frame.tail[seat].state() == State::Dead
                && frame.head[seat].state_ticks > 0
                && !frame.head[seat].is_alive()
        }) {
            let seconds = u32::from(frame.head[seat].state_ticks).div_ceil(TICKS_PER_SECOND);
            if frame.tail.outcome().is_none() {
                banner(
                    ui.canvas,
                    &format!("Back in {seconds}"),
                    vec2(size.x / 2.0, size.y - 170.0),
                    theme::HEADING,
                    theme::TEXT,
                );
            }
        }

        let waiting: Vec<_> = room.waiting_for.iter().take(3).map(|name| &**name).collect();
        let status = match (&room.sideline, &view.connection) {
            _ if !waiting.is_empty() => Some(format!("Waiting for {}...", waiting.join(", "))),
            (Some(Sideline::Watching), _) => Some(format!(
                "Watching {}. Click for the next view, or Esc to take a seat.",
                self.followed.map_or("the arena", |seat| cast.name(seat))
            )),
            (Some(sideline), _) => Some(sideline.to_string()),
            (_, Connection::ServerLost) if shows_scores => {
                Some("The server is gone. The match goes on, but nobody new can join.".to_owned())
            }
            _ => None,
        };
        if let Some(status) = status {
            banner(
                ui.canvas,
                &ui.canvas.fitted(&status, theme::SMALL, size.x - 120.0),
                vec2(size.x / 2.0, 222.0),
                theme::SMALL,
                theme::GOLD,
            );
        }
        if self.shows_network {
            network::draw(ui.canvas, view, frame, ui.elapsed_s);
        }
        if shows_scores {
            let table = Rect::new(
                size.x / 2.0 - 380.0,
                (size.y - roster::height(room)) / 2.0 + 24.0,
                760.0,
                roster::height(room),
            );
            ui.card(Rect::new(table.x - 14.0, table.y - 12.0, table.w + 28.0, table.h + 24.0));
            roster::draw(ui.canvas, table, room, Some(&frame.tail), cast);
        }
        if let Some(seat) = own.filter(|_| has_controls && ui.devices.is_focused) {
            let pointer = ui.pointer();
            vitals::reticle(ui.canvas, pointer, &frame.head[seat], self.stage.effects.jolt(seat).recoil);
        }
    }
}
