//! What a match shows again: a player's own death, the last kill of a round or a match, and the highlights. All of it
//! is cut from the tail, so none of it was ever taken back.

use std::sync::Arc;

use audio::{Listener, Mixer};
use macroquad::math::{Rect, Vec2};
use render::stage::{Appearances, Projector};
use render::theme;
use scene::{Highlights, RecentTicks, RecordedTick};
use sim::{Event, EventKind, Seat};

use crate::screens::hearing;
use crate::widgets::Ui;

/// The share of the screen's height that each black bar takes.
const BAR: f32 = 0.09;
/// A kill this many ticks before the end of a round or a match is what ended it.
const DECIDING_TICKS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Killcam,
    LastKill,
}

/// In ticks, all from the kill.
struct Cut {
    /// The kill itself is left to play out for this long.
    wait: usize,
    before: usize,
    after: usize,
    speed: f32,
    zoom: f32,
}

impl Occasion {
    /// A killcam is over before the shortest wait to respawn is, and a last kill before a round's break is.
    fn cut(self) -> Cut {
        match self {
            Self::Killcam => Cut { wait: 30, before: 99, after: 20, speed: 1.0, zoom: 1.0 },
            Self::LastKill => Cut { wait: 24, before: 36, after: 11, speed: 0.4, zoom: 1.5 },
        }
    }
}

pub struct Showing {
    pub occasion: Occasion,
    pub kill: Event,
    pub projector: Projector,
}

#[derive(Default)]
pub struct Moments {
    pub highlights: Highlights,
    pub showing: Option<Showing>,
    /// Whether a kill ended the match.
    pub has_finale: bool,
    reel: RecentTicks,
    /// Each with the number of the kill's take.
    last_kill: Option<(usize, Event)>,
    planned: Option<(Occasion, usize, Event)>,
}

impl Moments {
    /// `watcher` is the seat whose deaths are shown again.
    pub fn note(&mut self, take: Arc<RecordedTick>, watcher: Option<Seat>, looks: &Appearances) {
        let at = self.reel.add(take.clone());
        self.highlights.note(&take, at, &self.reel);
        take.events.iter().for_each(|event| self.plan(event, at, watcher));

        let is_due =
            |(occasion, at, _): &mut (Occasion, usize, Event)| self.reel.since(*at) >= occasion.cut().wait;
        let Some((occasion, at, kill)) = self.planned.take_if(is_due) else { return };
        let Cut { before, after, zoom, .. } = occasion.cut();
        self.showing = self.reel.cut(at, before, after, vec![kill.actor, kill.victim]).map(|footage| {
            let mut projector = Projector::new(footage, looks.clone());
            projector.stage.camera.zoom = zoom;
            Showing { occasion, kill, projector }
        });
    }

    fn plan(&mut self, event: &Event, at: usize, watcher: Option<Seat>) {
        match event.kind {
            EventKind::Kill => {
                self.last_kill = Some((at, *event));
                if watcher == Some(event.victim) {
                    self.planned = Some((Occasion::Killcam, at, *event));
                }
            }
            EventKind::RoundWon | EventKind::RoundDrawn | EventKind::MatchOver => {
                let decider = self.last_kill.filter(|(then, _)| at - then <= DECIDING_TICKS);
                self.planned = decider.map(|(then, kill)| (Occasion::LastKill, then, kill));
                self.has_finale = decider.is_some();
                self.showing = None;
            }
            _ => {}
        }
    }

    /// Whether the last kill has yet to be shown to its end.
    pub fn is_winner_awaited(&self) -> bool {
        self.planned.is_some() || self.showing.is_some()
    }

    /// For a player who is back in the fight.
    pub fn stop(&mut self) {
        self.showing = None;
    }

    /// Returns whether there was anything to show.
    pub fn play(&mut self, mixer: &mut Mixer, ui: &mut Ui, elapsed_s: f32) -> bool {
        self.showing.take_if(|showing| showing.projector.progress() >= 1.0);
        let Some(Showing { occasion, projector, .. }) = &mut self.showing else { return false };
        screen(projector, mixer, ui, elapsed_s, occasion.cut().speed);
        true
    }
}

/// Plays on with sound, between black bars that say that this is not the match as it stands.
pub fn screen(projector: &mut Projector, mixer: &mut Mixer, ui: &mut Ui, elapsed_s: f32, speed: f32) {
    projector.stage.set_intensity(ui.intensity);
    let canvas = &mut ui.canvas;
    for event in projector.advance(elapsed_s * speed, canvas.pixels()) {
        if !matches!(event.kind, EventKind::RoundWon | EventKind::RoundDrawn | EventKind::MatchOver) {
            hearing::play(
                mixer,
                &event,
                Listener { speed, ..hearing::listener(&projector.stage) },
                &projector.looks,
            );
        }
    }
    projector.draw(canvas);
    let pixels = canvas.pixels();
    (canvas.scale, canvas.origin) = (1.0, Vec2::ZERO);
    for y in [0.0, (1.0 - BAR) * pixels.y] {
        canvas.fill(Rect::new(0.0, y, pixels.x, BAR * pixels.y), theme::BLACK);
    }
    let played = Rect::new(0.0, (1.0 - BAR) * pixels.y, projector.progress() * pixels.x, 0.004 * pixels.y);
    canvas.fill(played, theme::GOLD);
}

#[cfg(test)]
mod tests {
    use sim::Map;

    use super::*;

    /// What is being shown to the player in seat 1 after the `events`, which come 100 ticks into 140.
    fn shown_after(events: &[(EventKind, usize)]) -> Option<(Occasion, usize)> {
        let (mut moments, arena) = (Moments::default(), Map::built_in(0).arena);
        let event = |&(kind, victim): &(EventKind, usize)| Event {
            victim: Seat::new(victim),
            ..Event::new(kind, Seat::new(0), sim::Vec2::ZERO)
        };
        for tick in 0..140 {
            let events = events.iter().filter(|_| tick == 100).map(event).collect();
            let take = RecordedTick { arena: arena.clone(), scene: Default::default(), events };
            moments.note(Arc::new(take), Some(Seat::new(1)), &Appearances::default());
        }
        moments.showing.map(|showing| (showing.occasion, showing.projector.footage.ticks()))
    }

    #[test]
    fn a_killcam_is_for_its_victim_and_a_last_kill_is_for_all() {
        use EventKind::{Kill, MatchOver, RoundWon};
        assert_eq!(shown_after(&[(Kill, 1)]), Some((Occasion::Killcam, 120)));
        assert_eq!(shown_after(&[(Kill, 2)]), None);
        assert_eq!(shown_after(&[(MatchOver, 0)]), None);
        for victim in [1, 2] {
            assert_eq!(shown_after(&[(Kill, victim), (RoundWon, 0)]), Some((Occasion::LastKill, 48)));
        }
    }
}
