//! The match itself, as its player or a spectator sees it.

use std::collections::BTreeMap;

use macroquad::math::{Rect, Vec2, vec2};

use crate::client::App;
use crate::client::gfx::{Canvas, theme};
use crate::client::hud::chat::Chat;
use crate::client::hud::feed::Feed;
use crate::client::hud::{banner, network, overhead, roster, score, thumbs, vitals};
use crate::client::input::{Action, Hands, Source};
use crate::client::saved::Graffiti;
use crate::client::stage::{Cast, Framing, Stage};
use crate::client::ui::Ui;
use crate::net::session::{Command, Connection, Frame, Session, View};
use crate::net::{Happening, Sideline};
use crate::platform;
use crate::scene::Moment;
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{Event, EventKind, Input, Mode, Seat, State, Tick};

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
    /// The first player's are under `None`.
    hands: BTreeMap<Option<u8>, Hands>,
}

/// Everyone who is seated at this machine, the first player first.
fn players(view: &View) -> impl Iterator<Item = (Option<u8>, Seat)> {
    view.room
        .own_seat
        .map(|seat| (None, seat))
        .into_iter()
        .chain(view.companions.iter().map(|&(pad, seat)| (Some(pad), seat)))
}

fn moment<'a>(frame: &'a Frame, locals: &'a [Seat]) -> Moment<'a> {
    let blend =
        ((platform::now_ms() - frame.head_at_ms) as f32 * TICKS_PER_SECOND as f32 / 1000.0).clamp(0.0, 1.0);
    Moment {
        arena: &frame.arena,
        previous: &frame.previous,
        head: &frame.head,
        tail: &frame.tail,
        blend,
        viewer: locals.first().copied(),
        locals,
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
        graffiti.add(cast.tag(event));
        session.command(Command::Graffiti { map: graffiti.map, tags: graffiti.shown().to_vec() });
    }

    /// Returns what each player is doing.
    pub fn draw_arena(
        &mut self,
        app: &App,
        ui: &mut Ui,
        view: &View,
        frame: &Frame,
        cast: &Cast,
        has_controls: bool,
    ) -> Vec<(Option<u8>, Input)> {
        let (locals, is_steered): (Vec<_>, _) =
            (players(view).map(|(_, seat)| seat).collect(), has_controls && ui.devices.is_focused);
        (self.stage.camera.shakiness, self.stage.effects.flashiness) =
            (app.settings.shake.share(), app.settings.flashes.share());
        self.stage.update(moment(frame, &locals), ui.elapsed_s);
        self.feed.update(ui.elapsed_s);
        if is_steered {
            self.take_camera_keys(ui, frame, locals.is_empty());
        }
        let framing = self.framing(ui, &locals, is_steered);
        self.stage.camera.update(framing, &frame.arena, self.stage.time, ui.elapsed_s);

        let inputs = players(view).map(|(player, seat)| {
            let input = is_steered.then(|| self.steer(ui, frame, player, seat)).flatten();
            (player, input.unwrap_or(Input::IDLE.aiming(frame.head[seat].aim)))
        });
        let inputs = inputs.collect();
        self.stage.draw(
            ui.canvas,
            &frame.arena,
            &locals,
            cast,
            self.graffiti.as_ref().map_or(&[], Graffiti::shown),
        );
        if self.shows_network {
            self.stage.draw_ghosts(ui.canvas, cast);
        }
        inputs
    }

    fn framing(&self, ui: &Ui, locals: &[Seat], is_steered: bool) -> Framing {
        let (camera, seats) =
            (&self.stage.camera, if locals.is_empty() { self.followed.as_slice() } else { locals });
        if self.shows_whole_arena || seats.is_empty() {
            return Framing::Whole;
        }
        let lead = match ui.devices.source {
            _ if !is_steered || locals.len() != 1 => Vec2::ZERO,
            Source::Mouse => {
                (camera.to_arena(ui.devices.pointer) - camera.to_arena(Canvas::pixels() / 2.0)) * LEAD
            }
            _ => self.hands.get(&None).map_or(Vec2::ZERO, |hands| hands.aim * 2.0 * LEAD),
        };
        let places = seats
            .iter()
            .filter_map(|&seat| Some(self.stage.scene.fighter(seat)?.pos + lead.clamp_length_max(3.0)));
        let corners = places.clone().reduce(Vec2::min).zip(places.reduce(Vec2::max));
        corners.map_or(Framing::Hold, |(low, high)| Framing::Follow(low, high))
    }

    fn steer(&mut self, ui: &Ui, frame: &Frame, player: Option<u8>, seat: Seat) -> Option<Input> {
        let (scene, head) = (&mut self.stage.scene, &frame.head);
        let pos = scene.fighter(seat)?.pos;
        let in_sight = scene.fighters.iter().filter(|other| {
            other.opacity > 0.5
                && head.are_enemies(seat, other.seat)
                && frame.arena.is_clear(head[seat].pos, head[other.seat].pos)
        });
        let (to_enemies, hands): (Vec<_>, _) =
            (in_sight.map(|enemy| enemy.pos - pos).collect(), self.hands.entry(player).or_default());
        let input = hands.input(
            ui.devices,
            player,
            self.stage.camera.to_arena(ui.devices.pointer) - pos,
            &to_enemies,
        );
        // A player's own aim is drawn straight from their hands, ahead of the input delay.
        let fighter = scene
            .fighters
            .iter_mut()
            .find(|fighter| fighter.seat == seat && head[seat].state() != State::Stunned);
        fighter.into_iter().for_each(|fighter| fighter.aim = hands.aim.to_angle());
        Some(input)
    }

    fn take_camera_keys(&mut self, ui: &mut Ui, frame: &Frame, is_watching: bool) {
        let zoom = i32::from(ui.devices.take_action(Action::ZoomIn))
            - i32::from(ui.devices.take_action(Action::ZoomOut));
        self.stage.camera.zoom = (self.stage.camera.zoom * 1.15f32.powi(zoom)).clamp(0.55, 1.8);
        self.shows_whole_arena ^= ui.devices.take_action(Action::Camera);
        self.shows_network ^= ui.devices.take_action(Action::Network);
        if is_watching
            && (ui.devices.take_action(Action::Fire)
                || ui.devices.take_action(Action::Roll)
                || ui.devices.tap.is_some())
        {
            self.followed =
                frame.head.seated().map(|(seat, _)| seat).find(|&seat| Some(seat) > self.followed);
            self.shows_whole_arena = false;
        }
    }

    pub fn draw_hud(
        &self,
        app: &App,
        ui: &mut Ui,
        view: &View,
        frame: &Frame,
        cast: &Cast,
        has_controls: bool,
    ) {
        let (size, room, own) = (ui.size, &view.room, view.room.own_seat);
        let held = |action: Action| has_controls && ui.devices.is_held(action);
        let (shows_health, shows_scores) = (held(Action::HitPoints), held(Action::Scoreboard));
        overhead::draw(ui.canvas, size, &self.stage, cast, own, shows_health);
        if frame.tail.mode() == Mode::Practice {
            score::lesson(ui.canvas, size.x / 2.0, &frame.tail, ui.devices);
        } else {
            score::draw(ui.canvas, size, &frame.tail, &self.stage.scene, cast, own);
        }
        for (place, &(_, seat)) in view.companions.iter().enumerate() {
            vitals::companion(ui.canvas, size, place, &frame.head[seat], cast.name(seat), cast.paint(seat));
        }
        if has_controls && ui.devices.source == Source::Touch {
            thumbs::draw(ui.canvas, size, ui.devices);
        }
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
        for (line, row) in status
            .iter()
            .flat_map(|status| ui.canvas.wrapped(status, theme::SMALL, 900.0))
            .zip(0u8..3)
            .collect::<Vec<_>>()
        {
            banner(
                ui.canvas,
                &line,
                vec2(size.x / 2.0, 222.0 + 34.0 * f32::from(row)),
                theme::SMALL,
                theme::GOLD,
            );
        }
        if self.shows_network {
            network::draw(ui.canvas, view, frame, ui.elapsed_s);
        }
        if shows_scores {
            ui.shade(0.6);
            let table = Rect::new(
                size.x / 2.0 - 380.0,
                (size.y - roster::height(room)) / 2.0 + 24.0,
                760.0,
                roster::height(room),
            );
            ui.card(Rect::new(table.x - 14.0, table.y - 12.0, table.w + 28.0, table.h + 24.0));
            roster::draw(ui.canvas, table, room, Some(&frame.tail), cast);
        }
        for (player, seat) in players(view).filter(|_| has_controls && ui.devices.is_focused) {
            let by_stick = self.stage.scene.fighter(seat).zip(self.hands.get(&player));
            let by_stick = by_stick.map(|(fighter, hands)| {
                self.stage.camera.to_screen(fighter.pos + hands.aim) / ui.canvas.scale
            });
            let paint = if player.is_none() { theme::GREEN } else { cast.paint(seat) };
            if let Some(at) =
                (player.is_none() && ui.devices.source == Source::Mouse).then(|| ui.pointer()).or(by_stick)
            {
                vitals::reticle(
                    ui.canvas,
                    at,
                    &frame.head[seat],
                    self.stage.effects.jolt(seat).recoil,
                    app.settings.reticle.0,
                    paint,
                );
            }
        }
    }
}
