//! The arena of a running match, as its player or a spectator sees and hears it.

use std::collections::BTreeMap;
use std::sync::Arc;

use audio::Listener;
use glam::Vec2;
use lobby::{GraffitiTag, MatchEvent};
use render::stage::{Appearances, Framing, Stage};
use render::theme;
use scene::{RecordedTick, SceneSource};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Event, EventKind, Input, Outcome, Phase, Seat, Tick, World};

use super::coach::Coach;
use super::guide::{self, Guide};
use super::moments::Moments;
use super::steering::{Player, Steering, players, rumble};
use super::viewpoint::{self, Viewpoint};
use super::{Stay, tile_tips};
use crate::content;
use crate::context::Context;
use crate::hud::feed::Feed;
use crate::hud::noises::Noises;
use crate::input::{Action, Devices};
use crate::saved::{self, Graffiti, Milestone};
use crate::screens::hearing;
use crate::session::{Command, Frame};
use crate::widgets::Ui;

/// An event older than this happened while nothing was being drawn, and is not worth a bang now.
const STALE_TICKS: Tick = 90;
/// A player who has sent back this many shots knows how.
const REFLECTS_TO_LEARN: u32 = 2;

#[derive(Default)]
pub struct Fight {
    pub stage: Stage,
    pub feed: Feed,
    pub noises: Noises,
    pub coach: Coach,
    guide: Guide,
    pub moments: Moments,
    pub steering: Steering,
    pub viewpoint: Viewpoint,
    pub shows_network: bool,
    graffiti: Option<Graffiti>,
    /// The match that the stage is set for, and the round.
    seed: Option<u32>,
    round: Option<u16>,
    /// How many shots the first player has sent back.
    reflects: u32,
}

fn moment<'a>(
    frame: &'a Frame,
    locals: &'a [Seat],
    lagging: &'a [Seat],
    speed: f32,
    now_ms: f64,
) -> SceneSource<'a> {
    let ticks_since_head = (now_ms - frame.head_at_ms) as f32 * TICKS_PER_SECOND as f32 / 1000.0;
    SceneSource {
        arena: &frame.map.arena,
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
    let style = content::mode(world.mode());
    let mode = style.tip.or(world.mode().spec().has_upgrades.then_some(style.goal));
    let variants = world
        .variants()
        .iter()
        .map(content::variant)
        .map(|style| format!("{}: {}", style.name, style.effect));
    mode.map(str::to_owned).into_iter().chain(variants).collect()
}

/// Those still standing who have just won the match, or the round.
fn winners(tail: &World) -> Vec<Seat> {
    let has_won = |&seat: &Seat| match tail.outcome() {
        Some(Outcome::Expedition { is_won }) => is_won,
        Some(outcome) => [Outcome::Fighter(seat), Outcome::Team(tail[seat].team())].contains(&outcome),
        None => tail.round.phase() == Phase::Break,
    };
    tail.living().map(|(seat, _)| seat).filter(has_won).collect()
}

impl Fight {
    /// Clears the stage for a new match or round, and fetches the tags for a new map.
    pub fn set_scene(&mut self, stay: &mut Stay, player: &saved::Player) {
        let Some(frame) = &stay.view.frame else { return };
        if self.seed.replace(frame.tail.seed) != Some(frame.tail.seed) {
            let zoom = self.stage.camera.zoom;
            self.stage = Stage::default();
            self.stage.camera.zoom = zoom;
            self.feed = Feed::default();
            self.steering = Steering::default();
            self.moments = Moments::default();
            self.round = None;
            if frame.tail.outcome().is_none() {
                lines_on(&frame.tail).into_iter().for_each(|line| stay.chat.tip(line));
            }
        }
        if self.round.replace(frame.head.round.number) == Some(frame.head.round.number) {
            return;
        }
        self.stage.clear();
        let map = frame.map.arena.fingerprint();
        if self.graffiti.as_ref().is_none_or(|graffiti| graffiti.map != map) {
            // The Wilds have enough of their own to teach.
            let tips = tile_tips::due(&frame.map.arena, &player.progress)
                .filter(|_| !frame.head.mode().is_cooperative());
            tips.for_each(|tip| stay.chat.tip(tip));
            let graffiti = Graffiti::load(&player.store, map);
            stay.session.command(Command::Graffiti { map, tags: graffiti.own.clone() });
            self.graffiti = Some(graffiti);
        }
    }

    /// The coordinator's tags for a map.
    pub fn take_graffiti(&mut self, map: u64, tags: Vec<GraffitiTag>) {
        if let Some(graffiti) = self.graffiti.as_mut().filter(|graffiti| graffiti.map == map) {
            graffiti.show_coordinators(tags);
        }
    }

    /// On a shared screen nobody has a killcam, since the others are still playing on it.
    pub fn take_take(&mut self, take: Arc<RecordedTick>, stay: &Stay, looks: &Appearances) {
        let has_no_killcam =
            stay.view.frame.as_ref().is_some_and(|frame| !frame.tail.mode().spec().has_killcam);
        let watcher = stay.view.room.own_seat.filter(|_| stay.view.companions.is_empty() && !has_no_killcam);
        self.moments.note(take, watcher, looks);
    }

    pub fn take_event(
        &mut self,
        event: MatchEvent,
        context: &mut Context,
        devices: &Devices,
        stay: &mut Stay,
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
        // While the head is in the next round's arena, the tail's tags belong to the last.
        let is_in_this_arena =
            stay.view.frame.as_ref().is_some_and(|frame| Some(frame.tail.round.number) == self.round);
        if let Some(graffiti) =
            self.graffiti.as_mut().filter(|_| event.kind == EventKind::Spray && is_in_this_arena)
        {
            graffiti.add(&context.services.store, looks.tag(&event));
            stay.session.command(Command::Graffiti { map: graffiti.map, tags: graffiti.shown().to_vec() });
        }
        if is_fresh(tick) && !(event.kind == EventKind::MatchOver && stay.is_on_the_way()) {
            self.play(&event, context, devices, stay, looks);
        }
        self.guide.note(&event, stay.view.room.own_seat, context, &mut stay.chat);
        stay.view.frame.iter().for_each(|frame| self.coach.note(&event, &frame.tail));
        self.reflects +=
            u32::from(event.kind == EventKind::Reflect && stay.view.room.own_seat == Some(event.actor));
        if stay.view.room.own_seat == Some(event.actor) {
            tile_tips::note(&event, &mut context.player);
        }
        if self.reflects >= REFLECTS_TO_LEARN {
            context.player.reach(Milestone::Reflected);
        }
    }

    pub fn play(
        &mut self,
        event: &Event,
        context: &mut Context,
        devices: &Devices,
        stay: &Stay,
        looks: &Appearances,
    ) {
        let viewer = stay.view.room.own_seat;
        self.stage.play(event, looks, viewer);
        self.feed.note(event, looks, viewer);
        if let Some((words, paint)) = guide::announcement(event, looks, viewer) {
            self.feed.announce(&words, paint);
        }
        if event.kind == EventKind::ShieldBroken && event.rally > 0 && viewer == Some(event.victim) {
            self.feed.announce("Too hard to block: reflect it, or roll", theme::GOLD);
        }
        if self.moments.showing.is_none() {
            self.noises.hear(event, &self.stage);
            hearing::play(
                &mut context.audio,
                event,
                Listener { seat: viewer, ..hearing::listener(&self.stage) },
                looks,
            );
        }
        rumble(context, devices, &stay.view, event);
    }

    /// Draws the arena, and returns what each player is doing.
    pub fn frame(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        stay: &Stay,
        frame: &Frame,
        looks: &Appearances,
        has_controls: bool,
    ) -> BTreeMap<Player, Input> {
        let view = &stay.view;
        let locals: Vec<_> = players(view).map(|(_, seat)| seat).collect();
        let is_steered = has_controls && ui.devices.is_focused;
        self.stage.set_intensity(ui.intensity);
        let lagging: Vec<_> =
            view.room.seats.iter().filter(|seat| seat.is_lagging).map(|seat| seat.seat).collect();
        self.stage.update(
            moment(frame, &locals, &lagging, stay.speed, ui.system.now_ms()),
            ui.elapsed_s * stay.speed,
        );
        self.stage.waypoint = guide::waypoint(&frame.head, &frame.map.arena);
        self.noises.update(ui.elapsed_s);
        self.feed.update(ui.elapsed_s);
        let framing = self.move_camera(ui, frame, &locals, is_steered);

        let mut inputs = BTreeMap::new();
        for (player, seat) in players(view) {
            let steer = || {
                self.steering.steer(
                    &mut self.stage,
                    ui,
                    context.player.settings.assists(),
                    frame,
                    player,
                    seat,
                )
            };
            let steered = is_steered.then(steer).flatten();
            inputs.insert(player, steered.unwrap_or(Input::IDLE.aiming(frame.head[seat].aim)));
        }

        context.audio.is_match_point =
            sim::score::is_match_point(&frame.tail) && frame.tail.outcome().is_none();
        let is_on = frame.head.round.phase() == Phase::Fight && frame.head.outcome().is_none();
        if is_on && locals.iter().any(|&seat| frame.head[seat].is_alive()) {
            self.moments.stop();
        }
        if !self.moments.play(&mut context.audio, ui, ui.elapsed_s * stay.speed) {
            hearing::listen(&mut context.audio, &self.stage, &frame.map.arena);
            self.draw(ui, frame, &locals, looks, framing);
        }
        inputs
    }

    fn move_camera(&mut self, ui: &mut Ui, frame: &Frame, locals: &[Seat], is_steered: bool) -> Framing {
        if is_steered {
            self.viewpoint.take_keys(ui, &mut self.stage.camera, &frame.head, locals.is_empty());
            self.shows_network ^= ui.devices.take_action(Action::Network);
        }
        self.stage.winners = if self.moments.is_winner_awaited() { Vec::new() } else { winners(&frame.tail) };
        let leads = is_steered && locals.len() == 1 && !ui.canvas.reduces_motion;
        let lead = if leads {
            viewpoint::lead(&ui.devices, &self.stage.camera, self.steering.first_aim())
        } else {
            Vec2::ZERO
        };
        let framing = self.viewpoint.framing(&mut self.stage, &frame.tail, locals, lead, ui);
        self.stage.camera.update(
            framing,
            &frame.map.arena,
            ui.canvas.pixels(),
            self.stage.time,
            ui.elapsed_s,
        );
        framing
    }

    fn draw(&self, ui: &mut Ui, frame: &Frame, locals: &[Seat], looks: &Appearances, framing: Framing) {
        let tags = self.graffiti.as_ref().map_or(&[][..], Graffiti::shown);
        self.stage.draw(&mut ui.canvas, &frame.map.arena, locals, looks, tags);
        self.coach.draw(&mut ui.canvas, &frame.head);
        if !locals.is_empty() && framing != Framing::Whole {
            self.stage.camera.draw_blinds(&mut ui.canvas);
        }
        if self.shows_network {
            self.stage.draw_ghosts(&mut ui.canvas, looks);
        }
    }
}
