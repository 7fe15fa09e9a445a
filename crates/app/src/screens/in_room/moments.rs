//! Instant replays during a match: the killcam of a player's own death, and the kill that decides a round or a
//! match. They are cut from confirmed ticks, as the highlights are, so they never show what a rollback undid.

use std::sync::Arc;

use audio::{Listener, Mixer};
use macroquad::math::{Rect, Vec2};
use render::stage::{Appearances, FootagePlayer};
use render::theme;
use scene::{Highlights, RecentTicks, RecordedTick};
use sim::{Event, EventKind, Seat};

use crate::screens::stage_sound;
use crate::widgets::Ui;

/// The share of the screen's height that each black bar takes.
const BAR_HEIGHT: f32 = 0.09;
/// A kill counts as deciding a round or a match if it comes at most this many ticks before the end.
const DECIDING_TICKS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayKind {
    Killcam,
    LastKill,
}

/// When a replay starts, what it covers, and how it is shown. Ticks are counted from the kill.
struct Timing {
    /// The live match plays on for this long before the replay starts.
    wait_ticks: usize,
    before_ticks: usize,
    after_ticks: usize,
    speed: f32,
    zoom: f32,
}

impl ReplayKind {
    /// These are chosen so that a killcam ends before the quickest respawn, and a last kill before the break between
    /// rounds does.
    fn timing(self) -> Timing {
        match self {
            Self::Killcam => {
                Timing { wait_ticks: 30, before_ticks: 99, after_ticks: 20, speed: 1.0, zoom: 1.0 }
            }
            Self::LastKill => {
                Timing { wait_ticks: 24, before_ticks: 36, after_ticks: 11, speed: 0.4, zoom: 1.5 }
            }
        }
    }
}

pub struct InstantReplay {
    pub kind: ReplayKind,
    pub kill: Event,
    pub footage_player: FootagePlayer,
}

#[derive(Default)]
pub struct InstantReplays {
    pub highlights: Highlights,
    /// The replay that is on screen.
    pub current: Option<InstantReplay>,
    /// Whether a kill ended the match.
    pub was_decided_by_kill: bool,
    recent_ticks: RecentTicks,
    last_kill: Option<RecordedKill>,
    /// The replay that is waiting to start.
    planned: Option<(ReplayKind, RecordedKill)>,
}

#[derive(Clone, Copy)]
struct RecordedKill {
    /// The number of the kill's tick in `recent_ticks`.
    index: usize,
    kill: Event,
}

impl InstantReplays {
    /// Adds a confirmed tick to `recent_ticks`, and starts a replay that is due. A death in `killcam_seat` gets a killcam.
    pub fn record_tick(
        &mut self,
        recorded: Arc<RecordedTick>,
        killcam_seat: Option<Seat>,
        looks: &Appearances,
    ) {
        let index = self.recent_ticks.add(recorded.clone());
        self.highlights.note(&recorded, index, &self.recent_ticks);
        recorded.events.iter().for_each(|event| self.plan(event, index, killcam_seat));

        let is_due = |(kind, kill): &mut (ReplayKind, RecordedKill)| {
            self.recent_ticks.since(kill.index) >= kind.timing().wait_ticks
        };
        let Some((kind, RecordedKill { index, kill })) = self.planned.take_if(is_due) else { return };
        let Timing { before_ticks, after_ticks, zoom, .. } = kind.timing();
        self.current = self
            .recent_ticks
            .cut(index, before_ticks, after_ticks, vec![kill.actor, kill.victim])
            .map(|footage| {
                let mut footage_player = FootagePlayer::new(footage, looks.clone());
                footage_player.stage.camera.zoom = zoom;
                InstantReplay { kind, kill, footage_player }
            });
    }

    fn plan(&mut self, event: &Event, index: usize, killcam_seat: Option<Seat>) {
        match event.kind {
            EventKind::Kill => {
                let kill = RecordedKill { index, kill: *event };
                self.last_kill = Some(kill);
                if killcam_seat == Some(event.victim) {
                    self.planned = Some((ReplayKind::Killcam, kill));
                }
            }
            EventKind::RoundWon | EventKind::RoundDrawn | EventKind::MatchOver => {
                let decider = self.last_kill.filter(|kill| index - kill.index <= DECIDING_TICKS);
                self.planned = decider.map(|kill| (ReplayKind::LastKill, kill));
                self.was_decided_by_kill = decider.is_some();
                self.current = None;
            }
            _ => {}
        }
    }

    /// Whether a replay is waiting to start or is on screen. The winner is not announced until it is over.
    pub fn is_pending(&self) -> bool {
        self.planned.is_some() || self.current.is_some()
    }

    /// Cuts the replay short, for a player who is back in the fight.
    pub fn stop(&mut self) {
        self.current = None;
    }

    /// Draws the replay that is on screen, and returns whether there is one.
    pub fn play(&mut self, mixer: &mut Mixer, ui: &mut Ui, elapsed_s: f32) -> bool {
        self.current.take_if(|replay| replay.footage_player.progress() >= 1.0);
        let Some(InstantReplay { kind, footage_player, .. }) = &mut self.current else { return false };
        draw_footage(footage_player, mixer, ui, elapsed_s, kind.timing().speed);
        true
    }
}

/// Advances and draws recorded footage, with its sound. Black bars show that it is not the live match.
pub fn draw_footage(
    footage_player: &mut FootagePlayer,
    mixer: &mut Mixer,
    ui: &mut Ui,
    elapsed_s: f32,
    speed: f32,
) {
    footage_player.stage.set_intensity(ui.intensity);
    let canvas = &mut ui.canvas;
    for event in footage_player.advance(elapsed_s * speed, canvas.pixels()) {
        if !matches!(event.kind, EventKind::RoundWon | EventKind::RoundDrawn | EventKind::MatchOver) {
            stage_sound::play(
                mixer,
                &event,
                Listener { speed, ..stage_sound::listener(&footage_player.stage) },
                &footage_player.looks,
            );
        }
    }
    footage_player.draw(canvas);
    let pixels = canvas.pixels();
    (canvas.scale, canvas.origin) = (1.0, Vec2::ZERO);
    for y in [0.0, (1.0 - BAR_HEIGHT) * pixels.y] {
        canvas.fill(Rect::new(0.0, y, pixels.x, BAR_HEIGHT * pixels.y), theme::BLACK);
    }
    let played =
        Rect::new(0.0, (1.0 - BAR_HEIGHT) * pixels.y, footage_player.progress() * pixels.x, 0.004 * pixels.y);
    canvas.fill(played, theme::GOLD);
}

#[cfg(test)]
mod tests {
    use sim::Map;

    use super::*;

    /// Records 140 ticks with `events` at tick 100, each a kind and a victim's seat. Returns the kind and the length
    /// in ticks of the replay that seat 1 then sees.
    fn shown_after(events: &[(EventKind, usize)]) -> Option<(ReplayKind, usize)> {
        let (mut replays, arena) = (InstantReplays::default(), Map::built_in(0).arena);
        let event = |&(kind, victim): &(EventKind, usize)| Event {
            victim: Seat::new(victim),
            ..Event::new(kind, Seat::new(0), sim::Vec2::ZERO)
        };
        for tick in 0..140 {
            let events = events.iter().filter(|_| tick == 100).map(event).collect();
            let recorded = RecordedTick { arena: arena.clone(), scene: Default::default(), events };
            replays.record_tick(Arc::new(recorded), Some(Seat::new(1)), &Appearances::default());
        }
        replays.current.map(|replay| (replay.kind, replay.footage_player.footage.ticks()))
    }

    #[test]
    fn a_killcam_is_for_its_victim_and_a_last_kill_is_for_all() {
        use EventKind::{Kill, MatchOver, RoundWon};
        assert_eq!(shown_after(&[(Kill, 1)]), Some((ReplayKind::Killcam, 120)));
        assert_eq!(shown_after(&[(Kill, 2)]), None);
        assert_eq!(shown_after(&[(MatchOver, 0)]), None);
        for victim in [1, 2] {
            assert_eq!(shown_after(&[(Kill, victim), (RoundWon, 0)]), Some((ReplayKind::LastKill, 48)));
        }
    }
}
