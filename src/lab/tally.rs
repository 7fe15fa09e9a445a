//! Counts what happened in a match, to show that a run really exercised the rules.

use serde_json::{Map, Value};

use sim::{Event, EventKind, Weapon};

#[derive(Clone, Default)]
pub struct Tally {
    pub hits: u64,
    pub reflects: u64,
    pub longest_rally: u8,
    /// The shots that were sent back at all, and three times.
    pub rallies: u64,
    pub rallies_of_3: u64,
    pub reflect_kills: u64,
    pub rounds: u64,
    /// By weapon.
    pub shots: [u64; Weapon::ALL.len()],
    pub kills: [u64; Weapon::ALL.len()],
}

pub fn percent(part: u64, whole: u64) -> f64 {
    super::rounded(100.0 * part as f64 / whole.max(1) as f64)
}

impl Tally {
    pub fn count(&mut self, event: &Event) {
        match event.kind {
            EventKind::Hit => self.hits += 1,
            EventKind::Reflect => {
                self.reflects += 1;
                self.longest_rally = self.longest_rally.max(event.rally);
                self.rallies += u64::from(event.rally == 1);
                self.rallies_of_3 += u64::from(event.rally == 3);
            }
            EventKind::RoundBegan => self.rounds += 1,
            EventKind::Shot => self.shots[event.weapon as usize] += 1,
            EventKind::Kill => {
                self.kills[event.weapon as usize] += 1;
                self.reflect_kills += u64::from(event.rally > 0);
            }
            _ => {}
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.hits += other.hits;
        self.reflects += other.reflects;
        self.longest_rally = self.longest_rally.max(other.longest_rally);
        self.rallies += other.rallies;
        self.rallies_of_3 += other.rallies_of_3;
        self.rounds += other.rounds;
        self.reflect_kills += other.reflect_kills;
        for weapon in 0..Weapon::ALL.len() {
            self.shots[weapon] += other.shots[weapon];
            self.kills[weapon] += other.kills[weapon];
        }
    }

    pub fn deaths(&self) -> u64 {
        self.kills.iter().sum()
    }

    pub fn weapons_fired(&self) -> usize {
        self.shots.iter().filter(|&&shots| shots > 0).count()
    }

    /// Each weapon's share of the kills, in percent.
    pub fn kill_shares(&self) -> Map<String, Value> {
        let share = |weapon: Weapon| percent(self.kills[weapon as usize], self.deaths());
        Weapon::ALL
            .iter()
            .map(|&weapon| (weapon.tuning().name.to_lowercase(), share(weapon).into()))
            .collect()
    }
}
