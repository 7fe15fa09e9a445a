//! The arena of a match as a player or a spectator sees and hears it: the stage, its effects and sounds, the camera,
//! and the steering of this machine's fighters.

use std::collections::BTreeMap;
use std::sync::Arc;

use audio::{Listener, Mixer};
use glam::Vec2;
use lobby::{GraffitiTag, MatchEvent};
use render::stage::{Appearances, Framing, Stage};
use render::theme;
use scene::{RecordedTick, SceneSource};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Event, EventKind, Input, Outcome, Phase, Seat, Tick, World};
use text::tr;

use super::coach::PracticeCoach;
use super::guide::{self, WildsGuide};
use super::moments::InstantReplays;
use super::steering::{LocalPlayer, Steering, local_seats, rumble};
use super::viewpoint::{self, Viewpoint};
use super::{RoomSession, tile_tips};
use crate::content;
use crate::hud::feed::Feed;
use crate::hud::hints::Hints;
use crate::hud::notices::NoticePlace;
use crate::hud::sound_indicators::SoundIndicators;
use crate::input::Action;
use crate::saved::{Graffiti, Milestone, Player, Settings};
use crate::screens::stage_sound;
use crate::session::{Command, Frame, View};
use crate::widgets::Ui;

/// An event older than this happened while no frames were drawn, and gets no sound or effect.
const STALE_TICKS: Tick = 90;
/// A player who has reflected this many shots has learnt how, and is given no more tips on it.
const REFLECTS_TO_LEARN: u32 = 2;

#[derive(Default)]
pub struct MatchView {
    pub stage: Stage,
    pub feed: Feed,
    pub hints: Hints,
    pub notice_place: NoticePlace,
    pub sound_indicators: SoundIndicators,
    pub coach: PracticeCoach,
    guide: WildsGuide,
    pub replays: InstantReplays,
    pub steering: Steering,
    pub viewpoint: Viewpoint,
    /// Whether the F3 panel is open.
    pub shows_network: bool,
    graffiti: Option<Graffiti>,
    /// The seed of the match that the stage is set for, and the number of its round.
    seed: Option<u32>,
    round: Option<u16>,
    /// How many shots the first player has sent back.
    reflects: u32,
}

/// What [`MatchView::frame`] is to show.
pub struct ArenaFrame<'a> {
    pub view: &'a View,
    pub frame: &'a Frame,
    pub looks: &'a Appearances,
    /// The share of its full speed that the match runs at.
    pub speed: f32,
    /// How much time passes for the effects. It is 0 during a pause.
    pub elapsed_s: f32,
    /// Whether the keys and sticks steer fighters, and not a menu or the chat.
    pub has_controls: bool,
}

/// The point between two ticks that is to be drawn at `now_ms`.
fn scene_source<'a>(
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

/// Tips on the mode and the variants of a match, for its start. A trial's brief has all that it needs.
fn opening_tips(world: &World, session: &RoomSession) -> Vec<String> {
    if let Some(trial) = session.trial_index() {
        return vec![content::TRIALS[trial].brief().to_owned()];
    }
    let way_back = session.is_map_test().then_some(tr!("room-map-test-tip"));
    let style = content::mode(world.mode());
    let mode = style.tip.or(world.mode().spec().has_border.then_some(style.goal));
    let variants = world
        .variants()
        .iter()
        .map(content::variant)
        .map(|style| tr!("room-variant-and-effect", variant = style.name, effect = style.effect));
    way_back.into_iter().chain(mode).map(str::to_owned).chain(variants).collect()
}

/// The living fighters who have just won the match or the round.
fn winners(tail: &World) -> Vec<Seat> {
    let has_won = |&seat: &Seat| match tail.outcome() {
        Some(Outcome::Expedition { is_won }) => is_won,
        Some(outcome) => [Outcome::Fighter(seat), Outcome::Team(tail[seat].team())].contains(&outcome),
        None => tail.round.phase() == Phase::Break,
    };
    tail.living().map(|(seat, _)| seat).filter(has_won).collect()
}

impl MatchView {
    /// Clears the stage if a new match or round has begun. On a new map it also gives tips and loads the graffiti.
    pub fn reset_for_new_round(&mut self, session: &mut RoomSession, player: &Player) {
        let Some(frame) = &session.view.frame else { return };
        if self.seed.replace(frame.tail.seed) != Some(frame.tail.seed) {
            let zoom = self.stage.camera.zoom;
            self.stage = Stage::default();
            self.stage.camera.zoom = zoom;
            self.feed = Feed::default();
            self.hints = Hints::default();
            self.steering = Steering::default();
            self.replays = InstantReplays::default();
            self.round = None;
            if frame.tail.outcome().is_none() {
                opening_tips(&frame.tail, session).into_iter().for_each(|tip| self.hints.add_tip(tip));
            }
        }
        if self.round.replace(frame.head.round.number) == Some(frame.head.round.number) {
            return;
        }
        self.stage.clear();
        let map = frame.map.arena.fingerprint();
        if self.graffiti.as_ref().is_none_or(|graffiti| graffiti.map != map) {
            // The Wilds have tips of their own, so cooperative modes get none on tiles.
            let tips = tile_tips::pending(&frame.map.arena, &player.progress)
                .filter(|_| !frame.head.mode().is_cooperative());
            tips.for_each(|tip| self.hints.add_tip(tip));
            let graffiti = Graffiti::load(&player.store, map);
            session.command(Command::Graffiti { map, tags: graffiti.own.clone() });
            self.graffiti = Some(graffiti);
        }
    }

    /// Shows the coordinator's graffiti tags, if `map` is the fingerprint of the map in play.
    pub fn show_coordinators_graffiti(&mut self, map: u64, tags: Vec<GraffitiTag>) {
        if let Some(graffiti) = self.graffiti.as_mut().filter(|graffiti| graffiti.map == map) {
            graffiti.show_coordinators(tags);
        }
    }

    /// Keeps a confirmed tick for instant replays and highlights. A shared screen has no killcam, since the other
    /// players are still playing on it.
    pub fn record_tick(&mut self, tick: Arc<RecordedTick>, view: &View, looks: &Appearances) {
        let has_no_killcam = view.frame.as_ref().is_some_and(|frame| !frame.tail.mode().spec().has_killcam);
        let killcam_seat = view.room.own_seat.filter(|_| view.extra_players.is_empty() && !has_no_killcam);
        self.replays.record_tick(tick, killcam_seat, looks);
    }

    /// Plays an event once, whether it comes as predicted or as confirmed, and notes what the player has learnt from
    /// it.
    pub fn handle_event(
        &mut self,
        event: MatchEvent,
        player: &mut Player,
        audio: &mut Mixer,
        ui: &Ui,
        session: &mut RoomSession,
        looks: &Appearances,
    ) {
        let is_fresh = |tick: Tick| {
            session.view.frame.as_ref().is_some_and(|frame| frame.head.tick < tick + STALE_TICKS)
        };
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
        // Once the head is in the next round's arena, a tag that the tail confirms belongs to the last arena.
        let is_in_this_arena =
            session.view.frame.as_ref().is_some_and(|frame| Some(frame.tail.round.number) == self.round);
        if let Some(graffiti) =
            self.graffiti.as_mut().filter(|_| event.kind == EventKind::Spray && is_in_this_arena)
        {
            graffiti.add(&player.store, looks.tag(&event));
            session.command(Command::Graffiti { map: graffiti.map, tags: graffiti.shown().to_vec() });
        }
        if is_fresh(tick) && !(event.kind == EventKind::MatchOver && session.is_entering_or_leaving_camp()) {
            self.play(&event, audio, &player.settings, ui, &session.view, looks);
        }
        self.teach(&event, player, session);
    }

    /// Passes an event to everything that teaches the game or records what the player has learnt.
    fn teach(&mut self, event: &Event, player: &mut Player, session: &RoomSession) {
        let own_seat = session.view.room.own_seat;
        self.guide.note(event, own_seat, player, &mut self.hints);
        if let Some(frame) = &session.view.frame {
            self.coach.note(event, &frame.tail);
        }
        if own_seat == Some(event.actor) {
            self.reflects += u32::from(event.kind == EventKind::Reflect);
            tile_tips::record_use(event, player);
        }
        if self.reflects >= REFLECTS_TO_LEARN {
            player.reach(Milestone::Reflected);
        }
    }

    /// Gives an event its effects, its line in the feed, its sound and its rumble.
    pub fn play(
        &mut self,
        event: &Event,
        audio: &mut Mixer,
        settings: &Settings,
        ui: &Ui,
        view: &View,
        looks: &Appearances,
    ) {
        let viewer = view.room.own_seat;
        self.stage.play(event, looks, viewer);
        self.feed.note(event, looks, viewer);
        if let Some((words, paint)) = guide::announcement(event, looks, viewer) {
            self.feed.announce(&words, paint);
        }
        if event.kind == EventKind::ShieldBroken && event.rally > 0 && viewer == Some(event.victim) {
            self.feed.announce(tr!("room-hud-too-hard-to-block"), theme::GOLD);
        }
        if self.replays.current.is_none() {
            self.sound_indicators.hear(event, &self.stage);
            stage_sound::play(
                audio,
                event,
                Listener { seat: viewer, ..stage_sound::listener(&self.stage) },
                looks,
            );
        }
        rumble(ui, settings, view, event);
    }

    /// Returns the input of each player at this machine, who aims at the stage as it was last drawn.
    pub fn steer(
        &mut self,
        ui: &Ui,
        settings: &Settings,
        view: &View,
        frame: &Frame,
        has_controls: bool,
    ) -> BTreeMap<LocalPlayer, Input> {
        let is_steered = has_controls && ui.devices.is_focused;
        let input = |(player, seat): (LocalPlayer, Seat)| {
            let steer = || self.steering.steer(&self.stage, ui, settings.assists(), frame, player, seat);
            (player, is_steered.then(steer).flatten().unwrap_or(Input::IDLE.aiming(frame.head[seat].aim)))
        };
        local_seats(view).map(input).collect()
    }

    /// Draws the arena, or an instant replay in its place.
    pub fn frame(&mut self, ui: &mut Ui, audio: &mut Mixer, shown: ArenaFrame) {
        let ArenaFrame { view, frame, looks, speed, elapsed_s, has_controls } = shown;
        let locals: Vec<_> = local_seats(view).map(|(_, seat)| seat).collect();
        let is_steered = has_controls && ui.devices.is_focused;
        self.stage.set_intensity(ui.intensity);
        let lagging: Vec<_> =
            view.room.seats.iter().filter(|seat| seat.is_lagging).map(|seat| seat.seat).collect();
        self.stage
            .update(scene_source(frame, &locals, &lagging, speed, ui.system.now_ms()), elapsed_s * speed);
        self.stage.waypoint = guide::waypoint(&frame.head, &frame.map.arena);
        self.sound_indicators.update(ui.elapsed_s);
        self.feed.update(ui.elapsed_s);
        let framing = self.move_camera(ui, frame, &locals, is_steered);
        if is_steered {
            self.steering.show_aims(&mut self.stage.scene, view, &frame.head);
        }

        audio.is_match_point = sim::score::is_match_point(&frame.tail) && frame.tail.outcome().is_none();
        let is_fighting = frame.head.round.phase() == Phase::Fight && frame.head.outcome().is_none();
        if is_fighting && locals.iter().any(|&seat| frame.head[seat].is_alive()) {
            self.replays.stop();
        }
        if !self.replays.play(audio, ui, elapsed_s * speed) {
            stage_sound::listen(audio, &self.stage, &frame.map.arena);
            self.draw(ui, frame, &locals, looks, framing);
        }
    }

    fn move_camera(&mut self, ui: &mut Ui, frame: &Frame, locals: &[Seat], is_steered: bool) -> Framing {
        if is_steered {
            self.viewpoint.take_keys(ui, &mut self.stage.camera, &frame.head, locals.is_empty());
            self.shows_network ^= ui.devices.take_action(Action::Network);
        }
        self.stage.winners = if self.replays.is_pending() { Vec::new() } else { winners(&frame.tail) };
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

    fn draw(&mut self, ui: &mut Ui, frame: &Frame, locals: &[Seat], looks: &Appearances, framing: Framing) {
        let tags = self.graffiti.as_ref().map_or(&[][..], Graffiti::shown);
        self.stage.draw(&mut ui.canvas, &frame.map.arena, locals, looks, tags);
        self.coach.draw(&mut ui.canvas, &frame.head);
        if !locals.is_empty() && framing != Framing::Whole {
            self.stage.camera.draw_letterbox(&mut ui.canvas);
        }
        if self.shows_network {
            self.stage.draw_ghosts(&mut ui.canvas, looks);
        }
    }
}
