//! Measures how each of the bots' characters plays.

use serde_json::{Map, Value, json};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Button, Character, EventKind, Events, Outcome, Vec2, World};
use strum::VariantArray;

use super::rounded;
use super::tally::percent;

#[derive(Clone, Copy, Default)]
struct Counts {
    matches: u64,
    wins: u64,
    living_ticks: u64,
    creeping_ticks: u64,
    standing_ticks: u64,
    shots: u64,
    /// The distance to the nearest enemy at each shot, summed.
    shot_tiles: f64,
    reflects: u64,
    rolls: u64,
}

#[derive(Clone, Default)]
pub struct Habits([Counts; Character::VARIANTS.len()]);

impl Habits {
    /// Call after each tick.
    pub fn count(&mut self, world: &World, events: &Events) {
        for (_, fighter) in world.living() {
            let counts = &mut self.0[fighter.character() as usize];
            counts.living_ticks += 1;
            counts.creeping_ticks += u64::from(fighter.last_input.holds(Button::Sneak));
            counts.standing_ticks += u64::from(fighter.last_input.stick() == Vec2::ZERO);
        }
        for event in events.iter() {
            let (actor, counts) = (&world[event.actor], &mut self.0[world[event.actor].character() as usize]);
            match event.kind {
                EventKind::Shot => {
                    let enemies = world.living().filter(|&(other, _)| world.are_enemies(event.actor, other));
                    let nearest = enemies.map(|(_, enemy)| (enemy.pos - actor.pos).length()).min();
                    counts.shot_tiles += nearest.unwrap_or_default().to_num::<f64>();
                    counts.shots += 1;
                }
                EventKind::Reflect => counts.reflects += 1,
                EventKind::Roll => counts.rolls += 1,
                EventKind::MatchOver => {
                    for (seat, fighter) in world.seated() {
                        let wins = [Outcome::Fighter(seat), Outcome::Team(fighter.team())].map(Some);
                        self.0[fighter.character() as usize].matches += 1;
                        self.0[fighter.character() as usize].wins +=
                            u64::from(wins.contains(&world.outcome()));
                    }
                }
                _ => {}
            }
        }
    }

    /// The figures of each character that has played in any of `matches`.
    pub fn summary<'a>(matches: impl Iterator<Item = &'a Self> + Clone) -> Map<String, Value> {
        let of_character = |&character: &Character| {
            let each = matches.clone().map(|habits| habits.0[character as usize]);
            let sum = |part: fn(Counts) -> u64| each.clone().map(part).sum::<u64>();
            let minutes = sum(|it| it.living_ticks) as f64 / f64::from(60 * TICKS_PER_SECOND);
            let figures = json!({
                "wins_pct": percent(sum(|it| it.wins), sum(|it| it.matches)),
                "range_tiles": rounded(each.clone().map(|it| it.shot_tiles).sum::<f64>() / sum(|it| it.shots) as f64),
                "shots_a_minute": rounded(sum(|it| it.shots) as f64 / minutes),
                "reflects_a_minute": rounded(sum(|it| it.reflects) as f64 / minutes),
                "rolls_a_minute": rounded(sum(|it| it.rolls) as f64 / minutes),
                "standing_pct": percent(sum(|it| it.standing_ticks), sum(|it| it.living_ticks)),
                "creeping_pct": percent(sum(|it| it.creeping_ticks), sum(|it| it.living_ticks)),
            });
            (minutes > 0.0).then(|| (character.key().to_owned(), figures))
        };
        Character::VARIANTS.iter().filter_map(of_character).collect()
    }
}
