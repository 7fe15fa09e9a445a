//! Counts what happened in a match, to show that a run really exercised the rules.

use serde_json::{Map, Value};

use sim::{Event, EventKind, Weapon};

#[derive(Clone, Default)]
pub struct Tally {
    pub hits: u64,
    pub reflects: u64,
    pub longest_rally: u8,
    /// By weapon.
    pub shots: [u64; Weapon::ALL.len()],
    pub kills: [u64; Weapon::ALL.len()],
}

impl Tally {
    pub fn count(&mut self, event: &Event) {
        match event.kind {
            EventKind::Hit => self.hits += 1,
            EventKind::Reflect => {
                self.reflects += 1;
                self.longest_rally = self.longest_rally.max(event.rally);
            }
            EventKind::Shot => self.shots[event.weapon as usize] += 1,
            EventKind::Kill => self.kills[event.weapon as usize] += 1,
            _ => {}
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.hits += other.hits;
        self.reflects += other.reflects;
        self.longest_rally = self.longest_rally.max(other.longest_rally);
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
        let share = |weapon: Weapon| {
            super::rounded(100.0 * self.kills[weapon as usize] as f64 / self.deaths().max(1) as f64)
        };
        Weapon::ALL
            .iter()
            .map(|&weapon| (weapon.tuning().name.to_lowercase(), share(weapon).into()))
            .collect()
    }
}
