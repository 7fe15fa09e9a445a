//! The arena of a running match, as its player or a spectator sees it, and the players' hands in it.

use std::collections::BTreeMap;

use glam::Vec2;
use room::{MatchEvent, Tag};
use scene::Moment;
use sim::tuning::TICKS_PER_SECOND;
use sim::{EventKind, Input, Seat, State, Tick};

use super::Stay;
use crate::client::App;
use crate::client::gfx::{Canvas, theme};
use crate::client::hud::feed::Feed;
use crate::client::hud::reticle;
use crate::client::input::{Action, Devices, Hands, Source};
use crate::client::saved::Graffiti;
use crate::client::stage::{Appearances, Framing, Stage};
use crate::client::widgets::Ui;
use crate::platform;
use crate::session::{Command, Frame, View};

/// An event older than this happened while nothing was being drawn, and is not worth a bang now.
const STALE_TICKS: Tick = 90;
/// The camera leads by this share of the way from the middle of the screen to the reticle, and no further than this.
const LEAD: f32 = 0.2;
const MAX_LEAD_TILES: f32 = 3.0;

/// A companion's pad, or `None` for the first player.
type Player = Option<u8>;

#[derive(Default)]
pub struct Fight {
    pub stage: Stage,
    pub feed: Feed,
    /// Whom a spectator follows.
    pub followed: Option<Seat>,
    pub shows_network: bool,
    shows_whole_arena: bool,
    graffiti: Option<Graffiti>,
    /// The match that the stage is set for.
    seed: Option<u32>,
    hands: BTreeMap<Player, Hands>,
}

/// Everyone who is seated at this machine, the first player first.
fn players(view: &View) -> impl Iterator<Item = (Player, Seat)> {
    let companions = view.companions.iter().map(|&(pad, seat)| (Some(pad), seat));
    view.room.own_seat.map(|seat| (None, seat)).into_iter().chain(companions)
}

fn moment<'a>(frame: &'a Frame, locals: &'a [Seat], lagging: &'a [Seat]) -> Moment<'a> {
    let ticks_since_head = (platform::now_ms() - frame.head_at_ms) as f32 * TICKS_PER_SECOND as f32 / 1000.0;
    Moment {
        arena: &frame.arena,
        previous: &frame.previous,
        head: &frame.head,
        tail: &frame.tail,
        answered: &frame.answered,
        lagging,
        blend: ticks_since_head.clamp(0.0, 1.0),
        viewer: locals.first().copied(),
        locals,
    }
}

impl Fight {
    /// Clears the stage for a new match, and fetches the tags for a new map.
    pub fn set_scene(&mut self, stay: &mut Stay) {
        let Some(frame) = &stay.view.frame else { return };
        if self.seed.replace(frame.tail.seed) == Some(frame.tail.seed) {
            return;
        }
        let zoom = self.stage.camera.zoom;
        self.stage = Stage::default();
        self.stage.camera.zoom = zoom;
        self.feed = Feed::default();
        let map = frame.arena.fingerprint();
        if self.graffiti.as_ref().is_none_or(|graffiti| graffiti.map != map) {
            let (graffiti, notice) = Graffiti::load(map);
            notice.into_iter().for_each(|notice| stay.chat.notice(notice));
            stay.session.command(Command::Graffiti { map, tags: graffiti.own.clone() });
            self.graffiti = Some(graffiti);
        }
    }

    /// The coordinator's tags for a map.
    pub fn take_graffiti(&mut self, map: u64, tags: Vec<Tag>) {
        if let Some(graffiti) = self.graffiti.as_mut().filter(|graffiti| graffiti.map == map) {
            graffiti.show_coordinators(tags);
        }
    }

    pub fn take_event(&mut self, event: MatchEvent, app: &mut App, stay: &Stay, looks: &Appearances) {
        let is_fresh =
            |tick: Tick| stay.view.frame.as_ref().is_some_and(|frame| frame.head.tick < tick + STALE_TICKS);
        let (tick, event) = match event {
            MatchEvent::Contact(tick, event) => {
                if self.stage.cues.contact(tick, &event) && is_fresh(tick) {
                    self.stage.effects.contact(&event);
                }
                return;
            }
            MatchEvent::Predicted(tick, event) if self.stage.cues.predicted(tick, &event) => (tick, event),
            MatchEvent::Confirmed(tick, event) if self.stage.cues.confirmed(tick, &event) => (tick, event),
            MatchEvent::Corrected(seat, offset) => return self.stage.scene_builder.correct(seat, offset),
            MatchEvent::Predicted(..) | MatchEvent::Confirmed(..) | MatchEvent::Checkpoint { .. } => return,
        };
        if let Some(graffiti) = self.graffiti.as_mut().filter(|_| event.kind == EventKind::Spray) {
            graffiti.add(looks.tag(&event));
            stay.session.command(Command::Graffiti { map: graffiti.map, tags: graffiti.shown().to_vec() });
        }
        if is_fresh(tick) {
            let viewer = stay.view.room.own_seat;
            self.stage.play(&event, looks, viewer);
            self.feed.note(&event, looks, viewer);
            app.audio.play(&event, self.stage.camera.centre, viewer);
        }
    }

    /// Draws the arena, and returns what each player is doing.
    pub fn frame(
        &mut self,
        app: &App,
        ui: &mut Ui,
        view: &View,
        frame: &Frame,
        looks: &Appearances,
        has_controls: bool,
    ) -> BTreeMap<Player, Input> {
        let locals: Vec<_> = players(view).map(|(_, seat)| seat).collect();
        let is_steered = has_controls && ui.devices.is_focused;
        self.stage.follow(&app.settings);
        let lagging: Vec<_> =
            view.room.seats.iter().filter(|seat| seat.is_lagging).map(|seat| seat.seat).collect();
        self.stage.update(moment(frame, &locals, &lagging), ui.elapsed_s);
        self.feed.update(ui.elapsed_s);
        if is_steered {
            self.take_camera_keys(&mut ui.devices, frame, locals.is_empty());
        }
        let framing = self.framing(&ui.devices, &locals, is_steered);
        self.stage.camera.update(framing, &frame.arena, self.stage.time, ui.elapsed_s);

        let mut inputs = BTreeMap::new();
        for (player, seat) in players(view) {
            let steered = if is_steered { self.steer(&ui.devices, frame, player, seat) } else { None };
            inputs.insert(player, steered.unwrap_or(Input::IDLE.aiming(frame.head[seat].aim)));
        }
        let tags = self.graffiti.as_ref().map_or(&[][..], Graffiti::shown);
        self.stage.draw(&mut ui.canvas, &frame.arena, &locals, looks, tags);
        if self.shows_network {
            self.stage.draw_ghosts(&mut ui.canvas, looks);
        }
        inputs
    }

    /// Call after the HUD, in its units.
    pub fn draw_reticles(&self, app: &App, ui: &mut Ui, view: &View, frame: &Frame, looks: &Appearances) {
        let style = reticle::Style::from_byte(app.settings.reticle.0);
        for (player, seat) in players(view) {
            let at = match self.stage.scene.fighter(seat).zip(self.hands.get(&player)) {
                _ if player.is_none() && ui.devices.source == Source::Mouse => ui.pointer(),
                Some((fighter, hands)) => {
                    self.stage.camera.to_screen(fighter.pos + hands.aim) / ui.canvas.scale
                }
                None => continue,
            };
            let paint = if player.is_none() { theme::GREEN } else { looks.paint(seat) };
            reticle::draw(
                &mut ui.canvas,
                at,
                &frame.head[seat],
                self.stage.effects.jolt(seat).recoil,
                style,
                paint,
            );
        }
    }

    fn framing(&self, devices: &Devices, locals: &[Seat], is_steered: bool) -> Framing {
        let camera = &self.stage.camera;
        let seats = if locals.is_empty() { self.followed.as_slice() } else { locals };
        if self.shows_whole_arena || seats.is_empty() {
            return Framing::Whole;
        }
        let toward_aim = match devices.source {
            _ if !is_steered || locals.len() != 1 => Vec2::ZERO,
            Source::Mouse => camera.to_arena(devices.pointer) - camera.to_arena(Canvas::pixels() / 2.0),
            Source::Pad | Source::Touch => self.hands.get(&None).map_or(Vec2::ZERO, |hands| 2.0 * hands.aim),
        };
        let lead = (toward_aim * LEAD).clamp_length_max(MAX_LEAD_TILES);
        let places = seats.iter().filter_map(|&seat| Some(self.stage.scene.fighter(seat)?.pos + lead));
        let corners = places.clone().reduce(Vec2::min).zip(places.reduce(Vec2::max));
        corners.map_or(Framing::Hold, |(low, high)| Framing::Follow(low, high))
    }

    fn steer(&mut self, devices: &Devices, frame: &Frame, player: Player, seat: Seat) -> Option<Input> {
        let scene = &mut self.stage.scene;
        let head = &frame.head;
        let pos = scene.fighter(seat)?.pos;
        let in_sight = scene.fighters.iter().filter(|other| {
            other.opacity > 0.5
                && head.are_enemies(seat, other.seat)
                && frame.arena.is_clear(head[seat].pos, head[other.seat].pos)
        });
        let to_enemies: Vec<_> = in_sight.map(|enemy| enemy.pos - pos).collect();
        let to_pointer = self.stage.camera.to_arena(devices.pointer) - pos;
        let hands = self.hands.entry(player).or_default();
        let input = hands.input(devices, player, to_pointer, &to_enemies);

        // A player's own aim is drawn straight from their hands, ahead of the input delay.
        if head[seat].state() != State::Stunned {
            scene.fighters.iter_mut().find(|fighter| fighter.seat == seat)?.aim = hands.aim.to_angle();
        }
        Some(input)
    }

    fn take_camera_keys(&mut self, devices: &mut Devices, frame: &Frame, is_watching: bool) {
        let zoom =
            i32::from(devices.take_action(Action::ZoomIn)) - i32::from(devices.take_action(Action::ZoomOut));
        self.stage.camera.zoom = (self.stage.camera.zoom * 1.15f32.powi(zoom)).clamp(0.55, 1.8);
        self.shows_whole_arena ^= devices.take_action(Action::Camera);
        self.shows_network ^= devices.take_action(Action::Network);
        if is_watching
            && (devices.take_action(Action::Fire)
                || devices.take_action(Action::Roll)
                || devices.tap.is_some())
        {
            self.followed =
                frame.head.seated().map(|(seat, _)| seat).find(|&seat| Some(seat) > self.followed);
            self.shows_whole_arena = false;
        }
    }
}
