//! The trials: a series of short matches against bots, with medals for winning them quickly.

use lobby::{MapChoice, MatchSettings};
use render::{Paint, theme};
use sim::map::BUILT_IN;
use sim::tuning::TICKS_PER_SECOND;
use sim::{Level, Mode, Outcome, Rules, Seat, Variant, World};
use text::tr;

/// A medal's discriminant is the number of stars that it is worth.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Medal {
    Bronze = 1,
    Silver,
    Gold,
}

impl Medal {
    /// The medal's name and colour.
    pub fn look(self) -> (&'static str, Paint) {
        match self {
            Self::Bronze => (tr!("medal-bronze"), Paint::hex(0xd98e52)),
            Self::Silver => (tr!("medal-silver"), Paint::hex(0xd5deee)),
            Self::Gold => (tr!("medal-gold"), theme::GOLD),
        }
    }
}

pub struct Trial {
    /// The name under which the trial's best time is stored. It must never change.
    pub key: &'static str,
    pub mode: Mode,
    /// The key of a built-in map. With `None`, each round is on a different map.
    map: Option<&'static str>,
    fighters: u8,
    level: Level,
    /// The score that wins the match.
    score: u16,
    pub variants: &'static [Variant],
    /// A win in less than `gold_s` seconds earns gold, and in less than `silver_s` silver. Any other earns bronze.
    pub gold_s: u32,
    pub silver_s: u32,
}

impl Trial {
    pub fn name(&self) -> &'static str {
        let key = self.key;
        tr!(&format!("trial-name-{key}"))
    }

    /// A line that tells the player what the trial is about.
    pub fn brief(&self) -> &'static str {
        let key = self.key;
        tr!(&format!("trial-brief-{key}"))
    }

    pub fn settings(&self) -> MatchSettings {
        let map = BUILT_IN.iter().position(|map| Some(map.key) == self.map);
        let variants = self.variants.iter().copied().collect();
        MatchSettings {
            rules: Rules { score_target: self.score, time_limit_s: 0, variants, ..Rules::usual(self.mode) },
            map: map.map_or(MapChoice::Auto, |index| MapChoice::BuiltIn(index as u8)),
            fill_to: self.fighters,
            level: self.level,
            ..MatchSettings::default()
        }
    }

    /// How many ticks `seat` took to win the match in `world`, or `None` if `seat` has not won.
    pub fn winning_ticks(world: &World, seat: Seat) -> Option<u32> {
        let wins = [Outcome::Fighter(seat), Outcome::Team(world[seat].team())];
        wins.contains(&world.outcome()?).then_some(world.clock)
    }

    pub fn medal(&self, winning_ticks: u32) -> Medal {
        match winning_ticks / TICKS_PER_SECOND {
            seconds if seconds < self.gold_s => Medal::Gold,
            seconds if seconds < self.silver_s => Medal::Silver,
            _ => Medal::Bronze,
        }
    }
}

/// Every trial, from the easiest to the hardest.
pub const TRIALS: [Trial; 18] = [
    Trial {
        key: "first-blood",
        mode: Mode::Deathmatch,
        map: Some("pit"),
        fighters: 2,
        level: Level::Easy,
        score: 3,
        variants: &[],
        gold_s: 20,
        silver_s: 35,
    },
    Trial {
        key: "tennis",
        mode: Mode::Deathmatch,
        map: Some("well"),
        fighters: 2,
        level: Level::Easy,
        score: 1,
        variants: &[Variant::OnlyReturns, Variant::EndlessAmmo],
        gold_s: 16,
        silver_s: 35,
    },
    Trial {
        key: "serve",
        mode: Mode::Volley,
        map: Some("pit"),
        fighters: 2,
        level: Level::Easy,
        score: 2,
        variants: &[],
        gold_s: 10,
        silver_s: 15,
    },
    Trial {
        key: "underdog",
        mode: Mode::Rounds,
        map: None,
        fighters: 3,
        level: Level::Easy,
        score: 2,
        variants: &[],
        gold_s: 36,
        silver_s: 50,
    },
    Trial {
        key: "high-noon",
        mode: Mode::Deathmatch,
        map: Some("pillars"),
        fighters: 2,
        level: Level::Normal,
        score: 4,
        variants: &[Variant::OneHit, Variant::NoBlock],
        gold_s: 23,
        silver_s: 35,
    },
    Trial {
        key: "wingman",
        mode: Mode::Teams,
        map: Some("cloister"),
        fighters: 4,
        level: Level::Normal,
        score: 8,
        variants: &[Variant::FriendlyFire],
        gold_s: 44,
        silver_s: 58,
    },
    Trial {
        key: "thin-ice",
        mode: Mode::Deathmatch,
        map: Some("bridges"),
        fighters: 3,
        level: Level::Normal,
        score: 4,
        variants: &[Variant::Ice, Variant::Recoil],
        gold_s: 40,
        silver_s: 60,
    },
    Trial {
        key: "hot-potato",
        mode: Mode::Volley,
        map: Some("well"),
        fighters: 5,
        level: Level::Normal,
        score: 1,
        variants: &[],
        gold_s: 15,
        silver_s: 22,
    },
    Trial {
        key: "night-raid",
        mode: Mode::Deathmatch,
        map: Some("thicket"),
        fighters: 4,
        level: Level::Normal,
        score: 4,
        variants: &[Variant::Darkness, Variant::Vampire],
        gold_s: 19,
        silver_s: 32,
    },
    Trial {
        key: "hold-the-line",
        mode: Mode::Control,
        map: Some("foundry"),
        fighters: 6,
        level: Level::Normal,
        score: 50,
        variants: &[],
        gold_s: 46,
        silver_s: 62,
    },
    Trial {
        key: "lucky-dip",
        mode: Mode::Deathmatch,
        map: Some("pit"),
        fighters: 4,
        level: Level::Normal,
        score: 6,
        variants: &[Variant::Roulette, Variant::EndlessAmmo],
        gold_s: 35,
        silver_s: 46,
    },
    Trial {
        key: "pinball",
        mode: Mode::Deathmatch,
        map: Some("pillars"),
        fighters: 5,
        level: Level::Normal,
        score: 5,
        variants: &[Variant::Bounce, Variant::LastWord],
        gold_s: 26,
        silver_s: 38,
    },
    Trial {
        key: "stand-fast",
        mode: Mode::Deathmatch,
        map: Some("well"),
        fighters: 2,
        level: Level::Hard,
        score: 3,
        variants: &[Variant::Seekers, Variant::NoRoll],
        gold_s: 16,
        silver_s: 24,
    },
    Trial {
        key: "stampede",
        mode: Mode::Deathmatch,
        map: Some("foundry"),
        fighters: 8,
        level: Level::Normal,
        score: 6,
        variants: &[Variant::Speed, Variant::OneWeapon],
        gold_s: 30,
        silver_s: 52,
    },
    Trial {
        key: "brothers-in-arms",
        mode: Mode::TeamRounds,
        map: None,
        fighters: 4,
        level: Level::Hard,
        score: 3,
        variants: &[],
        gold_s: 58,
        silver_s: 90,
    },
    Trial {
        key: "skaters",
        mode: Mode::Volley,
        map: Some("bridges"),
        fighters: 3,
        level: Level::Hard,
        score: 2,
        variants: &[Variant::Ice],
        gold_s: 34,
        silver_s: 58,
    },
    Trial {
        key: "long-rally",
        mode: Mode::Deathmatch,
        map: Some("pit"),
        fighters: 2,
        level: Level::Hard,
        score: 3,
        variants: &[Variant::OnlyReturns, Variant::EndlessAmmo, Variant::NoRoll],
        gold_s: 33,
        silver_s: 45,
    },
    Trial {
        key: "champion",
        mode: Mode::Rounds,
        map: None,
        fighters: 4,
        level: Level::Hard,
        score: 3,
        variants: &[],
        gold_s: 116,
        silver_s: 145,
    },
];

#[cfg(test)]
mod tests {
    use sim::{Events, Input, MAX_SEATS, Team};

    use super::*;

    /// Plays `trial` with a hard bot in the player's seat, and returns the bot's time if it wins.
    fn winning_ticks(trial: &Trial, seed: u32) -> Option<u32> {
        let settings = trial.settings();
        let (map, mut world) =
            (settings.pick_map(None, trial.fighters.into()), World::new(settings.rules, seed, 0));
        if trial.map.is_none() {
            world.rotate_arenas();
        }
        for (seat, index) in Seat::all().zip(0..trial.fighters) {
            world.seat(
                seat,
                1,
                Team::alternating(index as usize),
                if index == 0 { Level::Hard } else { trial.level },
            );
        }
        let mut events = Events::default();
        while world.outcome().is_none() {
            assert!(world.clock < 900 * TICKS_PER_SECOND, "{} does not end", trial.key);
            sim::step(&mut world, &map.arena, &[Input::AWAY; MAX_SEATS], &mut events);
        }
        Trial::winning_ticks(&world, Seat::new(0))
    }

    #[test]
    fn a_hard_bot_can_take_gold_in_every_trial_but_seldom_does() {
        let is_fair = |trial: &&Trial| {
            let mut wins: Vec<_> = (0..40).filter_map(|seed| winning_ticks(trial, seed)).collect();
            wins.sort();
            println!(
                "{}: {:?}",
                trial.key,
                Vec::from_iter(wins.iter().map(|ticks| ticks / TICKS_PER_SECOND))
            );
            let golds = wins.iter().filter(|&&ticks| trial.medal(ticks) == Medal::Gold).count();
            let is_as_listed =
                trial.variants.iter().all(|&variant| trial.mode.spec().variants.contains(variant))
                    && trial.map.is_none() == (trial.settings().map == MapChoice::Auto);
            (1..20).contains(&golds) && is_as_listed
        };
        assert_eq!(
            Vec::from_iter(TRIALS.iter().filter(|trial| !is_fair(trial)).map(|trial| trial.key)),
            [""; 0]
        );
    }
}
