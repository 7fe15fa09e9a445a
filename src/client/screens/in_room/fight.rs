//! The arena of a running match, as its player or a spectator sees it, and the players' hands in it.

use std::collections::BTreeMap;

use glam::Vec2;
use room::{MatchEvent, Tag};
use scene::Moment;
use sim::tuning::TICKS_PER_SECOND;
use sim::{Event, EventKind, Input, Mode, Seat, State, Tick, World};

use super::Stay;
use super::coach::Coach;
use crate::client::gfx::{Canvas, theme};
use crate::client::hud::feed::Feed;
use crate::client::hud::noises::Noises;
use crate::client::hud::reticle;
use crate::client::input::{Action, Devices, Hands, Source};
use crate::client::saved::{Graffiti, Milestone, Settings};
use crate::client::stage::{Appearances, Camera, Framing, Stage};
use crate::client::widgets::Ui;
use crate::client::{App, content};
use crate::platform::{self, Rumble};
use crate::session::{Command, Frame, View};

/// An event older than this happened while nothing was being drawn, and is not worth a bang now.
const STALE_TICKS: Tick = 90;
/// The camera leads by this share of the way from the middle of the screen to the reticle, and no further than this.
const LEAD: f32 = 0.2;
const MAX_LEAD_TILES: f32 = 3.0;
/// A player who has sent back this many shots knows how.
const REFLECTS_TO_LEARN: u32 = 2;

/// A companion's pad, or `None` for the first player.
type Player = Option<u8>;

#[derive(Default)]
pub struct Fight {
    pub stage: Stage,
    pub feed: Feed,
    pub noises: Noises,
    pub coach: Coach,
    /// Whom a spectator follows.
    pub followed: Option<Seat>,
    pub shows_network: bool,
    shows_whole_arena: bool,
    graffiti: Option<Graffiti>,
    /// The match that the stage is set for.
    seed: Option<u32>,
    hands: BTreeMap<Player, Hands>,
    /// How many shots the first player has sent back.
    reflects: u32,
    traced_tick: Tick,
}

/// Everyone who is seated at this machine, the first player first.
fn players(view: &View) -> impl Iterator<Item = (Player, Seat)> {
    let companions = view.companions.iter().map(|&(pad, seat)| (Some(pad), seat));
    view.room.own_seat.map(|seat| (None, seat)).into_iter().chain(companions)
}

fn moment<'a>(frame: &'a Frame, locals: &'a [Seat], lagging: &'a [Seat], speed: f32) -> Moment<'a> {
    let ticks_since_head = (platform::now_ms() - frame.head_at_ms) as f32 * TICKS_PER_SECOND as f32 / 1000.0;
    Moment {
        arena: &frame.arena,
        previous: &frame.previous,
        head: &frame.head,
        tail: &frame.tail,
        answered: &frame.answered,
        lagging,
        blend: (ticks_since_head * speed).clamp(0.0, 1.0),
        viewer: locals.first().copied(),
        locals,
    }
}

/// What is unusual about a match, to be said as it starts.
fn lines_on(world: &World) -> Vec<String> {
    let volley =
        "When the shot hunts you, face it and raise your shield as it lands. It goes on to whoever you face.";
    let variants =
        world.variants.iter().map(content::variant).map(|style| format!("{}: {}", style.name, style.effect));
    (world.mode() == Mode::Volley).then(|| volley.to_owned()).into_iter().chain(variants).collect()
}

/// Lets each player at this machine feel what is done to them, and their own reflects and kills.
fn rumble(app: &mut App, devices: &Devices, view: &View, event: &Event) {
    for (player, seat) in players(view) {
        let (strength, duration_ms) = match (event.kind, event.victim == seat, event.actor == seat) {
            (EventKind::Kill, true, _) => (1.0, 320),
            (EventKind::Hit | EventKind::ShieldBroken, true, _) => (0.7, 140),
            (EventKind::Reflect | EventKind::Kill, _, true) => (0.6, 90),
            (EventKind::Perfect, _, true) => (1.0, 120),
            (EventKind::Serve | EventKind::Reflect, true, _) => (0.3, 60),
            (EventKind::Block, true, _) => (0.35, 60),
            _ => continue,
        };
        let pad = player.or(devices.pad_in_hand());
        let strength = strength * app.settings.rumble.share();
        if strength > 0.0 && (pad.is_some() || devices.source == Source::Touch) {
            app.pads.rumble(Rumble { pad, strength, duration_ms });
        }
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
        self.hands.clear();
        if frame.tail.outcome().is_none() {
            lines_on(&frame.tail).into_iter().for_each(|line| stay.chat.notice(line));
        }
        let map = frame.arena.fingerprint();
        if self.graffiti.as_ref().is_none_or(|graffiti| graffiti.map != map) {
            let graffiti = Graffiti::load(map);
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

    pub fn take_event(
        &mut self,
        event: MatchEvent,
        app: &mut App,
        devices: &Devices,
        stay: &Stay,
        looks: &Appearances,
    ) {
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
            if event.kind == EventKind::ShieldBroken && event.rally > 0 && viewer == Some(event.victim) {
                self.feed.announce("Too hard to block: reflect it, or roll", theme::GOLD);
            }
            self.noises.hear(&event, &self.stage);
            app.audio.play(&event, self.stage.camera.centre, viewer);
            rumble(app, devices, &stay.view, &event);
        }
        stay.view.frame.iter().for_each(|frame| self.coach.note(&event, &frame.tail));
        self.reflects +=
            u32::from(event.kind == EventKind::Reflect && stay.view.room.own_seat == Some(event.actor));
        if self.reflects >= REFLECTS_TO_LEARN {
            app.progress.reach(Milestone::Reflected);
        }
    }

    /// Draws the arena, and returns what each player is doing.
    pub fn frame(
        &mut self,
        app: &App,
        ui: &mut Ui,
        stay: &Stay,
        frame: &Frame,
        looks: &Appearances,
        has_controls: bool,
    ) -> BTreeMap<Player, Input> {
        let view = &stay.view;
        let locals: Vec<_> = players(view).map(|(_, seat)| seat).collect();
        let is_steered = has_controls && ui.devices.is_focused;
        self.stage.follow(&app.settings);
        let lagging: Vec<_> =
            view.room.seats.iter().filter(|seat| seat.is_lagging).map(|seat| seat.seat).collect();
        self.stage.update(moment(frame, &locals, &lagging, stay.speed), ui.elapsed_s * stay.speed);
        self.noises.update(ui.elapsed_s);
        self.feed.update(ui.elapsed_s);
        if is_steered {
            self.take_camera_keys(&mut ui.devices, frame, locals.is_empty());
        }
        let framing =
            self.framing(&ui.devices, &frame.tail, &locals, is_steered && !ui.canvas.reduces_motion);
        self.stage.camera.update(framing, &frame.arena, self.stage.time, ui.elapsed_s);

        let mut inputs = BTreeMap::new();
        for (player, seat) in players(view) {
            let steered =
                if is_steered { self.steer(&ui.devices, &app.settings, frame, player, seat) } else { None };
            inputs.insert(player, steered.unwrap_or(Input::IDLE.aiming(frame.head[seat].aim)));
        }
        let tags = self.graffiti.as_ref().map_or(&[][..], Graffiti::shown);
        self.stage.draw(&mut ui.canvas, &frame.arena, &locals, looks, tags);
        self.coach.draw(&mut ui.canvas, &frame.head, &frame.arena);
        if !locals.is_empty() && framing != Framing::Whole {
            Camera::draw_blinds(&mut ui.canvas);
        }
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
                _ if player.is_none() && ui.devices.source == Source::Mouse && !ui.devices.aims_by_keys => {
                    ui.pointer()
                }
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

    fn framing(&self, devices: &Devices, tail: &World, locals: &[Seat], leads: bool) -> Framing {
        let camera = &self.stage.camera;
        let seats = if locals.is_empty() { self.followed.as_slice() } else { locals };
        // Volley's shot comes from anywhere, so there the usual view is the whole arena.
        let is_whole = self.shows_whole_arena != (tail.mode() == Mode::Volley);
        let are_out = tail.mode().has_rounds() && seats.iter().all(|&seat| !tail[seat].is_alive());
        if is_whole || are_out || seats.is_empty() {
            return Framing::Whole;
        }
        let toward_aim = match devices.source {
            _ if !leads || locals.len() != 1 => Vec2::ZERO,
            Source::Mouse if !devices.aims_by_keys => {
                camera.to_arena(devices.pointer) - camera.to_arena(Canvas::pixels() / 2.0)
            }
            _ => self.hands.get(&None).map_or(Vec2::ZERO, |hands| 2.0 * hands.aim),
        };
        let lead = (toward_aim * LEAD).clamp_length_max(MAX_LEAD_TILES);
        let places = seats.iter().filter_map(|&seat| Some(self.stage.scene.fighter(seat)?.pos + lead));
        let corners = places.clone().reduce(Vec2::min).zip(places.reduce(Vec2::max));
        corners.map_or(Framing::Hold, |(low, high)| Framing::Follow(low, high))
    }

    fn steer(
        &mut self,
        devices: &Devices,
        settings: &Settings,
        frame: &Frame,
        player: Player,
        seat: Seat,
    ) -> Option<Input> {
        let scene = &mut self.stage.scene;
        let head = &frame.head;
        let pos = scene.fighter(seat)?.pos;
        let in_sight = scene.fighters.iter().filter(|other| {
            other.opacity > 0.5
                && head.are_enemies(seat, other.seat)
                && frame.arena.is_clear(head[seat].pos, head[other.seat].pos)
        });
        let hunting = scene.shots.iter().filter(|shot| shot.hunts == Some(seat));
        let mut to_enemies: Vec<_> = hunting.map(|shot| shot.pos - pos).collect();
        if to_enemies.is_empty() {
            to_enemies.extend(in_sight.map(|enemy| enemy.pos - pos));
        }
        if std::mem::replace(&mut self.traced_tick, head.tick) / 4 != head.tick / 4 {
            platform::trace(
                || serde_json::json!({ "to_enemies": Vec::from_iter(to_enemies.iter().map(Vec2::to_array)) }),
            );
        }
        let to_pointer = self.stage.camera.to_arena(devices.pointer) - pos;
        let hands = self.hands.entry(player).or_default();
        let input = hands.input(devices, settings, player, to_pointer, &to_enemies);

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
        let switches = devices.take_action(Action::Camera);
        self.shows_whole_arena ^= switches;
        if switches || zoom != 0 {
            platform::trace(
                || serde_json::json!({ "zoom": self.stage.camera.zoom, "whole": self.shows_whole_arena }),
            );
        }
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
