//! The end of a match: by score, by the clock, or when practice is done. Equal leaders draw.

use super::tuning::TICKS_PER_SECOND;
use super::{Event, EventKind, Events, Lesson, Mode, Outcome, Seat, State, Team, Vec2, World, practice};

impl World {
    /// What counts toward winning, where there are no teams.
    pub fn points_of(&self, seat: Seat) -> u16 {
        if self.mode().has_rounds() { self[seat].score.rounds } else { self[seat].score.kills }
    }

    /// Its own, or its team's.
    pub fn score_of_side(&self, seat: Seat) -> u16 {
        if self.mode().has_teams() {
            self.team_scores[self[seat].team() as usize]
        } else {
            self.points_of(seat)
        }
    }

    /// The highest score of any team, or of any fighter where there are no teams, and whose it is.
    pub fn leader(&self) -> (u16, Outcome) {
        let better = |best: (u16, Outcome), next: (u16, Outcome)| match next.0.cmp(&best.0) {
            std::cmp::Ordering::Greater => next,
            std::cmp::Ordering::Equal => (best.0, Outcome::Draw),
            std::cmp::Ordering::Less => best,
        };
        let nobody = (0, Outcome::Draw);
        if self.mode().has_teams() {
            Team::ALL
                .iter()
                .map(|&team| (self.team_scores[team as usize], Outcome::Team(team)))
                .fold(nobody, better)
        } else {
            self.seated().map(|(seat, _)| (self.points_of(seat), Outcome::Fighter(seat))).fold(nobody, better)
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome, events: &mut Events) {
        self.set_outcome(outcome);
        self.retain_projectiles(|_, _| false);
        self.fighters.iter_mut().for_each(|fighter| fighter.vel = Vec2::ZERO);
        events.push(Event::new(EventKind::MatchOver, Seat::default(), Vec2::ZERO));
    }

    /// `None` when there is no time limit.
    pub fn ticks_left(&self) -> Option<u32> {
        (self.time_limit_s > 0)
            .then(|| (u32::from(self.time_limit_s) * TICKS_PER_SECOND).saturating_sub(self.clock))
    }
}

pub fn update(world: &mut World, events: &mut Events) {
    world.clock = world.clock.saturating_add(1);
    let (score, leader) = world.leader();
    if world.clock.is_multiple_of(TICKS_PER_SECOND) {
        note_deficits(world, score);
    }
    let outcome = match world.mode() {
        Mode::Practice => (world.lesson() == Lesson::Done).then_some(Outcome::Fighter(practice::PUPIL)),
        // It has no score, but it can be called off.
        Mode::Wilds => (world.score_target == 0).then_some(Outcome::Expedition { is_won: false }),
        _ => (score >= world.score_target || world.ticks_left() == Some(0)).then_some(leader),
    };
    if let Some(outcome) = outcome.filter(|_| world.outcome().is_none()) {
        world.end(outcome, events);
    }
}

fn note_deficits(world: &mut World, leading_score: u16) {
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant {
            let deficit = leading_score.saturating_sub(world.score_of_side(seat));
            world[seat].score.worst_deficit = world[seat].score.worst_deficit.max(deficit);
        }
    }
}
