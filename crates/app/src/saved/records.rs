//! The player's best time in each trial. Medals and crests are worked out from these times.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use store::{Document, Store};

use super::additions::{Additions, ItemKind};
use super::catalog::Importable;
use crate::content::{CRESTS, Medal, TRIALS, Trial, Unlock};

pub(super) const FILE: &str = "trials.toml";
/// This many trials are open beyond those that have been won, so that no one trial bars the way.
const OPEN_AHEAD: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TrialRecords {
    /// Each best time, by the trial's key. Trials that only later releases know are kept too.
    best_ticks: BTreeMap<String, u32>,
}

impl Document for TrialRecords {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    fn merge(&mut self, other: &Self) {
        for (key, &ticks) in &other.best_ticks {
            let best = self.best_ticks.entry(key.clone()).or_insert(ticks);
            *best = ticks.min(*best);
        }
    }
}

impl Importable for TrialRecords {
    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        let is_better = |&(key, ticks): &(&String, &u32)| before.best_ticks.get(key) != Some(ticks);
        additions.add(ItemKind::TrialTime, self.best_ticks.iter().filter(is_better).count());
    }
}

impl TrialRecords {
    pub fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    pub fn best_ticks(&self, trial: &Trial) -> Option<u32> {
        self.best_ticks.get(trial.key).copied()
    }

    pub fn medal(&self, trial: &Trial) -> Option<Medal> {
        self.best_ticks(trial).map(|ticks| trial.medal(ticks))
    }

    pub fn stars(&self) -> usize {
        TRIALS.iter().filter_map(|trial| self.medal(trial)).map(|medal| medal as usize).sum()
    }

    /// How many trials are unlocked, counting from the first.
    pub fn open_trials(&self) -> usize {
        let won = TRIALS.iter().filter(|trial| self.medal(trial).is_some()).count();
        (won + OPEN_AHEAD).min(TRIALS.len())
    }

    /// How many crests the player's stars have earned.
    pub fn crests(&self) -> usize {
        CRESTS
            .iter()
            .filter(|crest| matches!(crest.unlock, Unlock::Stars(stars) if stars <= self.stars()))
            .count()
    }

    pub fn add_win(&mut self, store: &Store, trial: &Trial, ticks: u32) {
        let win = Self { best_ticks: [(trial.key.to_owned(), ticks)].into() };
        self.merge(&win);
        store.change(FILE, move |stored: &mut Self| stored.merge(&win));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use store::samples::assert_kept;
    use store::samples::read;

    const SAMPLE: &str = include_str!("../../../../tests/samples/trials-v1.toml");

    #[test]
    fn the_format_1_sample_opens_whole() {
        let records: TrialRecords = read(SAMPLE);
        assert_eq!((records.stars(), records.open_trials(), records.crests()), (4, 5, 1));
        assert_kept::<TrialRecords>(SAMPLE);
    }

    #[test]
    fn a_merge_keeps_the_better_of_each_time() {
        let mut records: TrialRecords = read(SAMPLE);
        records.merge(&read("[best_ticks]\nfirst-blood = 9000\ntennis = 700\nserve = 5"));
        assert_eq!([0, 1, 2].map(|index| records.best_ticks(&TRIALS[index])), [600, 700, 5].map(Some));
    }
}
