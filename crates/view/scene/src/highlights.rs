//! Finds the best three moments of a match, as it is played.

use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::Species;
use sim::{DamageKind, Event, EventKind, Seat};

use crate::{Footage, RecentTicks, RecordedTick};

const KEPT: usize = 3;
/// A highlight lasts six seconds, of which this many ticks follow its feat.
const AFTER_TICKS: usize = 80;
const BEFORE_TICKS: usize = 6 * TICKS_PER_SECOND as usize - AFTER_TICKS - 1;
/// Kills this close together are one feat. Of any two highlights this close together, only the better is kept.
const TOGETHER_TICKS: usize = 3 * TICKS_PER_SECOND as usize;
/// A rally this long is worth seeing even if nobody dies of it.
const LONG_RALLY: u8 = 4;

/// What a moment is remembered for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    Kill,
    /// The kill that took a round or the match.
    Decider,
    /// A kill by a first or a second return.
    Riposte,
    /// A kill by a ghost's lob.
    FromBeyond,
    Kills(u8),
    Rally(u8),
    Catch,
    Boss,
}

impl Feat {
    fn worth(self) -> u32 {
        match self {
            Self::Kill => 10,
            Self::Catch => 40,
            Self::Boss => 60,
            Self::Decider => 18,
            Self::Riposte => 25,
            Self::FromBeyond => 32,
            Self::Kills(count) => 18 * u32::from(count),
            Self::Rally(returns) => 11 * u32::from(returns),
        }
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    feat: Feat,
    hero: Seat,
    victim: Seat,
    worth: u32,
    /// The number of the tick in which the feat happened.
    at: usize,
}

#[derive(Clone)]
pub struct Highlight {
    pub feat: Feat,
    pub hero: Seat,
    pub footage: Footage,
    worth: u32,
    at: usize,
}

#[derive(Default)]
pub struct Highlights {
    /// The highlights so far, with the best first.
    pub best: Vec<Highlight>,
    /// The feats whose following ticks have not all been played yet.
    waiting: Vec<Candidate>,
    /// The killer and the tick's number, for each kill of the last few seconds.
    kills: Vec<(Seat, usize)>,
}

impl Highlights {
    /// Looks for feats in `recorded`, which has just been added to `recent` under the number `at`.
    pub fn note(&mut self, recorded: &RecordedTick, at: usize, recent: &RecentTicks) {
        self.kills.retain(|&(_, then)| at - then < TOGETHER_TICKS);
        let decides = recorded
            .events
            .iter()
            .any(|event| matches!(event.kind, EventKind::RoundWon | EventKind::MatchOver));
        for event in &recorded.events {
            let feats = self.feats_of(event, decides, at);
            if let Some(&feat) = feats.iter().max_by_key(|feat| feat.worth()) {
                // An event that is several feats at once is worth a little more.
                let worth = feat.worth() + feats.iter().map(|feat| feat.worth()).sum::<u32>() / 3;
                self.waiting.push(Candidate { feat, hero: event.actor, victim: event.victim, worth, at });
            }
        }
        let complete: Vec<_> =
            self.waiting.extract_if(.., |candidate| recent.since(candidate.at) >= AFTER_TICKS).collect();
        complete.into_iter().for_each(|candidate| self.keep(candidate, recent));
    }

    fn feats_of(&mut self, event: &Event, decides: bool, at: usize) -> Vec<Feat> {
        if event.kind == EventKind::Reflect && event.rally >= LONG_RALLY {
            return vec![Feat::Rally(event.rally)];
        }
        if event.kind == EventKind::Caught {
            return vec![Feat::Catch];
        }
        if event.kind == EventKind::Fainted && event.species.is_some_and(Species::is_boss) {
            return vec![Feat::Boss];
        }
        if event.kind != EventKind::Kill || event.actor == event.victim {
            return Vec::new();
        }
        self.kills.push((event.actor, at));
        let kills = self.kills.iter().filter(|(killer, _)| *killer == event.actor).count() as u8;
        let feats = [
            (true, Feat::Kill),
            (decides, Feat::Decider),
            (event.rally > 0, Feat::Riposte),
            (event.rally > 2, Feat::Rally(event.rally)),
            (event.damage_kind == DamageKind::Lob, Feat::FromBeyond),
            (kills > 1, Feat::Kills(kills)),
        ];
        feats.into_iter().filter_map(|(is_so, feat)| is_so.then_some(feat)).collect()
    }

    fn keep(&mut self, Candidate { feat, hero, victim, worth, at }: Candidate, recent: &RecentTicks) {
        let is_near = |other: &Highlight| at - other.at < TOGETHER_TICKS;
        if self.best.iter().any(|other| is_near(other) && other.worth > worth) {
            return;
        }
        let Some(footage) = recent.cut(at, BEFORE_TICKS, AFTER_TICKS, vec![hero, victim]) else { return };
        self.best.retain(|other| !is_near(other));
        self.best.push(Highlight { feat, hero, footage, worth, at });
        self.best.sort_by_key(|highlight| std::cmp::Reverse(highlight.worth));
        self.best.truncate(KEPT);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use sim::{Map, Vec2};

    use super::*;

    #[test]
    fn the_best_three_are_kept_each_once_and_each_holds_its_own_kill() {
        let kill = |killer, rally| Event {
            victim: Seat::new(9),
            rally,
            ..Event::new(EventKind::Kill, Seat::new(killer), Vec2::ZERO)
        };
        let kills = [
            (400, kill(0, 0)),
            (900, kill(1, 5)),
            (1400, kill(2, 0)),
            (1450, kill(2, 0)),
            (2000, kill(3, 1)),
        ];
        let (mut recent, mut highlights, arena) =
            (RecentTicks::default(), Highlights::default(), Map::built_in(0).arena);
        for tick in 0..2200 {
            let events = kills.iter().filter(|(at, _)| *at == tick).map(|(_, kill)| *kill).collect();
            let recorded = Arc::new(RecordedTick { arena: arena.clone(), scene: Default::default(), events });
            let at = recent.add(recorded.clone());
            highlights.note(&recorded, at, &recent);
        }
        let feats: Vec<_> = highlights.best.iter().map(|highlight| highlight.feat).collect();
        assert_eq!(feats, [Feat::Rally(5), Feat::Kills(2), Feat::Riposte]);
        for Highlight { footage, hero, .. } in &highlights.best {
            assert_eq!((footage.ticks(), footage.at(BEFORE_TICKS).events[0].actor), (360, *hero));
        }
    }
}
