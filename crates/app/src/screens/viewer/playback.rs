//! The viewer's position in a replay, and the drawing and sound of the arena at that position.

use std::ops::Range;

use audio::{Listener, Mixer};
use lobby::{MAX_TAGS, Name};
use render::names;
use render::stage::{Appearances, SpectatorView, Stage};
use render::theme::Palette;
use replay::{Frame, Replay};
use sim::tuning::TICKS_PER_SECOND;
use sim::{EventKind, Seat, Team};
use strum::VariantArray;

use crate::clips::MAX_CLIP_S;
use crate::hud::feed::Feed;
use crate::screens::stage_sound;
use crate::screens::stored_names::find_mode;
use crate::widgets::Ui;
use crate::wording;

/// Without a mark, a clip is this many of the ticks that were just shown.
const USUAL_CLIP_TICKS: usize = 6 * TICKS_PER_SECOND as usize;

/// What the viewer's heading and buttons need to know of the moment that is shown.
pub struct ShownMoment {
    pub looks: Appearances,
    pub seats: Vec<Seat>,
    /// The mode, the clock and the leaders.
    pub heading: String,
}

pub struct Playback {
    pub replay: Box<Replay>,
    pub speed: f32,
    pub is_paused: bool,
    pub spectator_view: SpectatorView,
    /// Where a clip is to begin or end, in ticks.
    pub mark: Option<usize>,
    pub stage: Stage,
    pub feed: Feed,
    /// How far the replay has played, in ticks.
    position: f64,
    /// The index of the first of the replay's events that has not been played.
    next_event: usize,
    arena_name: String,
}

impl Playback {
    pub fn new(replay: Box<Replay>) -> Self {
        Self {
            replay,
            speed: 1.0,
            is_paused: false,
            spectator_view: SpectatorView::default(),
            mark: None,
            arena_name: String::new(),
            stage: Stage::default(),
            feed: Feed::default(),
            position: 0.0,
            next_event: 0,
        }
    }

    pub fn position(&self) -> f64 {
        self.position
    }

    pub fn last_tick(&self) -> f64 {
        (self.replay.frames() - 1) as f64
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused && self.position < self.last_tick()
    }

    /// Pauses or resumes. A replay that has reached its end starts again.
    pub fn play_or_pause(&mut self) {
        self.is_paused = self.is_running();
        if self.position >= self.last_tick() {
            self.seek(0.0);
        }
    }

    /// Jumps to `tick`, and clears the effects and the feed, which belong to the old position.
    pub fn seek(&mut self, tick: f64) {
        self.position = tick.clamp(0.0, self.last_tick());
        self.next_event = self.replay.events.partition_point(|(at, _)| *at <= self.position as usize);
        self.stage.effects = Default::default();
        self.feed = Feed::default();
    }

    pub fn step_back(&mut self) {
        self.is_paused = true;
        self.seek(self.position.floor() - 1.0);
    }

    pub fn step_forward(&mut self) {
        self.is_paused = true;
        self.position = self.position.floor() + 1.0;
    }

    /// Advances the replay by one frame's time, and draws the arena.
    pub fn advance(
        &mut self,
        ui: &mut Ui,
        mixer: &mut Mixer,
        palette: Palette,
    ) -> Result<ShownMoment, replay::Error> {
        let played_s = if self.is_paused { 0.0 } else { ui.elapsed_s * self.speed };
        self.position = (self.position + f64::from(played_s * TICKS_PER_SECOND as f32)).min(self.last_tick());
        let tick = self.position as usize;

        let frame = self.replay.at(tick)?.1.clone();
        let (segment, next) = self.replay.at(tick + 1)?;
        let arena = segment.map.arena.clone();
        let looks = Appearances::new(&segment.participants, segment.has_teams, palette);
        let seats: Vec<_> = segment.participants.iter().map(|participant| participant.seat).collect();
        let unknown_mode = Name::new(&segment.mode);
        let heading = format!(
            "{}  {}      {}",
            find_mode(&segment.mode).map_or(&*unknown_mode, |mode| names::mode(mode)),
            wording::clock(frame.clock_s.max(0) as u32),
            leaders(&frame, &looks, &seats, segment.has_teams)
        );
        let scene =
            frame.scene.toward(&next.scene, self.position.fract() as f32).striding(self.position as f32);

        if self.arena_name != arena.name {
            self.arena_name.clone_from(&arena.name);
            self.stage.clear();
        }
        let followed = self.spectator_view.seat();
        self.stage.set_intensity(ui.intensity);
        for (_, event) in self.replay.events[self.next_event..].iter().take_while(|(at, _)| *at <= tick) {
            self.stage.play(event, &looks, followed);
            self.feed.note(event, &looks, followed);
            let listener = Listener {
                seat: followed,
                speed: self.speed.clamp(0.4, 1.0),
                ..stage_sound::listener(&self.stage)
            };
            stage_sound::play(mixer, event, listener, &looks);
            self.next_event += 1;
        }
        self.stage.show(scene, played_s);
        self.feed.update(played_s);
        let framing = self.stage.framing(self.spectator_view, ui.elapsed_s);
        self.stage.camera.update(framing, &arena, ui.canvas.pixels(), self.stage.time, ui.elapsed_s);
        stage_sound::listen(mixer, &self.stage, &arena);

        let played = self.replay.events[..self.next_event].iter().map(|(_, event)| event);
        let this_round = played.rev().take_while(|event| event.kind != EventKind::RoundBegan);
        let sprays = this_round.filter(|event| event.kind == EventKind::Spray);
        let tags: Vec<_> = sprays.take(MAX_TAGS).map(|spray| looks.tag(spray)).collect();
        self.stage.draw(&mut ui.canvas, &arena, followed.as_slice(), &looks, &tags);
        Ok(ShownMoment { looks, seats, heading })
    }

    /// The ticks that a clip would have: from the mark to here, or else the last few seconds.
    pub fn clip(&self) -> Range<usize> {
        let (now, most) = (self.position as usize, (MAX_CLIP_S * TICKS_PER_SECOND) as usize);
        let first = now.saturating_sub(USUAL_CLIP_TICKS - 1);
        match self.mark {
            Some(mark) => mark.min(now)..(mark.max(now) + 1).min(mark.min(now) + most),
            None => first..(first + USUAL_CLIP_TICKS).min(self.replay.frames()),
        }
    }
}

fn leaders(frame: &Frame, looks: &Appearances, seats: &[Seat], has_teams: bool) -> String {
    let sides: Vec<_> = if has_teams {
        Team::VARIANTS.iter().map(|&team| names::team(team)).zip(frame.team_scores).collect()
    } else {
        let mut fighters: Vec<_> =
            seats.iter().map(|&seat| (looks.name(seat), frame.kills[seat.index()])).collect();
        fighters.sort_by_key(|&(_, kills)| std::cmp::Reverse(kills));
        fighters
    };
    let scores: Vec<_> = sides.iter().take(3).map(|(name, score)| format!("{name}  {score}")).collect();
    scores.join("      ")
}
