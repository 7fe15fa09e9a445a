//! Counts what happened in a match, to show that a run really exercised the rules.

use serde_json::{Map, Value};
use sim::{DamageKind, Event, EventKind, Outcome, Upgrade, Weapon, World};
use strum::VariantArray;

#[derive(Clone, Default)]
pub struct Tally {
    pub hits: u64,
    pub reflects: u64,
    pub longest_rally: u8,
    /// How many shots were reflected at least once. `rallies_of_3` counts those reflected three times.
    pub rallies: u64,
    pub rallies_of_3: u64,
    pub reflect_kills: u64,
    pub rounds: u64,
    /// The shots fired with each weapon.
    pub shots: [u64; Weapon::VARIANTS.len()],
    kills: [u64; Weapon::VARIANTS.len()],
    /// Kills by anything but a weapon, such as the border or a mine.
    other_kills: u64,
    /// By upgrade: how many fighters ended a match with it, and how many of those won.
    takers: [(u64, u64); Upgrade::VARIANTS.len()],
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
                match event.damage_kind {
                    DamageKind::Shot | DamageKind::Volley => self.kills[event.weapon as usize] += 1,
                    _ => self.other_kills += 1,
                }
                self.reflect_kills += u64::from(event.rally > 0);
            }
            _ => {}
        }
    }

    /// Counts who ended with each upgrade, and who won with it. The match must be over.
    pub fn count_upgrades(&mut self, world: &World) {
        for (seat, fighter) in world.seated() {
            let has_won =
                [Outcome::Fighter(seat), Outcome::Team(fighter.team())].map(Some).contains(&world.outcome());
            for upgrade in fighter.upgrades().iter() {
                let (takers, winners) = &mut self.takers[upgrade as usize];
                *takers += 1;
                *winners += u64::from(has_won);
            }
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
        self.other_kills += other.other_kills;
        for (own, other) in self.takers.iter_mut().zip(other.takers) {
            *own = (own.0 + other.0, own.1 + other.1);
        }
        for weapon in 0..Weapon::VARIANTS.len() {
            self.shots[weapon] += other.shots[weapon];
            self.kills[weapon] += other.kills[weapon];
        }
    }

    pub fn deaths(&self) -> u64 {
        self.kills.iter().sum::<u64>() + self.other_kills
    }

    pub fn weapons_fired(&self) -> usize {
        self.shots.iter().filter(|&&shots| shots > 0).count()
    }

    /// Of those who took each upgrade, the percentage who won.
    pub fn upgrade_win_shares(&self) -> Map<String, Value> {
        let shares = self.takers.iter().map(|&(takers, winners)| percent(winners, takers).into());
        Upgrade::VARIANTS.iter().map(|upgrade| upgrade.key().to_owned()).zip(shares).collect()
    }

    /// Each weapon's share of the kills, in percent.
    pub fn kill_shares(&self) -> Map<String, Value> {
        let share = |weapon: Weapon| percent(self.kills[weapon as usize], self.deaths());
        Weapon::VARIANTS.iter().map(|&weapon| (weapon.key().to_owned(), share(weapon).into())).collect()
    }
}
