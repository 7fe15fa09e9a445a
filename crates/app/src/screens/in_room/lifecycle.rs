//! Follows a match from its start, through the few seconds in which its winner is shown, to its results.

use sim::{Phase, Seat};

use crate::session::Frame;

/// The winner is shown for this long before the results come up.
const RESULTS_DELAY_S: f32 = 1.5;
/// The results wait longer when the deciding kill is replayed first.
const RESULTS_DELAY_AFTER_KILL_S: f32 = 3.9;

#[derive(Default)]
pub struct MatchLifecycle {
    /// How long the match has been over, or 0 while it runs.
    over_for_s: f32,
    is_playing: bool,
}

/// Where the room's match stands in one frame.
#[derive(Clone, Copy)]
pub struct MatchStatus<'a> {
    /// The running match or the last one. `None` before the room's first match.
    pub frame: Option<&'a Frame>,
    /// The same match, but only until its results come up.
    pub playing: Option<&'a Frame>,
    /// Whether `playing` was `None` in the frame before this one, and is not now.
    pub has_just_started: bool,
}

fn is_over(frame: &Frame) -> bool {
    frame.tail.outcome().is_some()
}

fn results_delay_s(frame: Option<&Frame>, was_decided_by_kill: bool) -> f32 {
    match frame {
        // A camp has no winner to show.
        Some(frame) if !frame.tail.mode().spec().is_match => f32::EPSILON,
        _ if was_decided_by_kill => RESULTS_DELAY_AFTER_KILL_S,
        _ => RESULTS_DELAY_S,
    }
}

impl MatchLifecycle {
    /// Call once in each frame. `elapsed_s` is the match's time, which runs slower in a slowed match.
    pub fn advance<'a>(
        &mut self,
        frame: Option<&'a Frame>,
        elapsed_s: f32,
        was_decided_by_kill: bool,
    ) -> MatchStatus<'a> {
        self.over_for_s = if frame.is_some_and(is_over) { self.over_for_s + elapsed_s } else { 0.0 };
        let delay_s = results_delay_s(frame, was_decided_by_kill);
        let playing = frame.filter(|_| self.over_for_s < delay_s);
        let was_playing = std::mem::replace(&mut self.is_playing, playing.is_some());
        MatchStatus { frame, playing, has_just_started: self.is_playing && !was_playing }
    }

    /// Whether there is a match whose results have yet to come up.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }
}

impl<'a> MatchStatus<'a> {
    /// Whether the match has stopped between rounds for picks, or one of these `seats` is offered a pick as it goes on.
    pub fn is_drafting(self, mut seats: impl Iterator<Item = Seat>) -> bool {
        self.playing.map(|frame| &frame.head).filter(|head| head.outcome().is_none()).is_some_and(|head| {
            head.round.phase() == Phase::Draft
                || seats.any(|seat| sim::draft::offer(head, seat).next().is_some())
        })
    }

    /// The match, in the seconds between its end and its results.
    pub fn ending(self) -> Option<&'a Frame> {
        self.playing.filter(|frame| is_over(frame))
    }

    pub fn shows_results(self) -> bool {
        self.frame.is_some() && self.playing.is_none()
    }
}
