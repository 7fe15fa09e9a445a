//! `riposte golden`: seeded matches in every mode, whose checksums must be the same on every machine.

use app::session::log::checksum_text;
use serde_json::{Value, json};
use sim::camp::{Furnishing, Plot, Structure};
use sim::wilds::{Pet, Species};
use sim::{
    Events, Input, Level, Map, Mode, RULES_VERSION, Rng, Rules, ScriptedPlayer, Seat, Team, Variant, World,
};
use strum::VariantArray;

const TICKS: u32 = 7200;
/// A mode, a built-in map, a number of fighters and variants.
const MATCHES: [(Mode, usize, usize, &[Variant]); 18] = [
    (Mode::Deathmatch, 0, 6, &[]),
    (Mode::Teams, 1, 8, &[]),
    (Mode::Control, 2, 8, &[]),
    (Mode::Control, 3, 16, &[]),
    (Mode::Practice, 0, 2, &[]),
    (Mode::Volley, 0, 8, &[]),
    (Mode::Teams, 0, 6, Variant::VARIANTS),
    (Mode::Rounds, 0, 6, &[]),
    (Mode::TeamRounds, 4, 8, &[Variant::Bounce]),
    (Mode::Deathmatch, 9, 6, &[]),
    (Mode::Deathmatch, 11, 6, &[]),
    (Mode::Teams, 12, 6, &[]),
    (Mode::Control, 14, 8, &[]),
    (Mode::Control, 15, 8, &[]),
    (Mode::Duel, 12, 6, &[]),
    (Mode::Wilds, 0, 4, &[]),
    (Mode::Wilds, 0, 2, &[]),
    (Mode::Camp, 0, 4, &[]),
];

/// Plays each match, and gives a line with a checksum that covers all of its ticks.
pub fn run() -> impl Iterator<Item = Value> {
    let is_unlisted = |mode: &Mode| MATCHES.iter().all(|(listed, ..)| listed != mode);
    let plain_matches = Mode::offered().filter(is_unlisted).map(|mode| (mode, 0, 6, &[][..]));
    MATCHES.into_iter().chain(plain_matches).zip(1..).map(|((mode, map, fighters, variants), seed)| {
        let mut rules = Rules { score_target: 500, variants: variants.iter().copied().collect(), ..Rules::usual(mode) };
        // The last expedition begins in the last region.
        rules.plan.progress.region = if fighters == 2 { 2 } else { 0 };
        let mut world = World::new(rules, seed, 0);
        let map = world.first_map(&Map::built_in(map));
        world.rotate_arenas();
        for (seat, index) in Seat::all().zip(0..fighters as u8) {
            world.seat(seat, 1, Team::alternating(index as usize), Level::from_repr(3 * (index % 4)).unwrap_or_default());
            sim::wilds::equip(&mut world, seat, &Default::default());
        }
        let built = Plot::all().step_by(3).zip(Structure::VARIANTS.iter().copied().cycle());
        let roamers = (1..).zip(Species::CATCHABLE).map(|(id, &species)| Pet::new(19 * id, species, 3, false));
        sim::camp::furnish(&mut world, &Furnishing::new(built.collect(), roamers));
        let (mut pilot, mut noise, mut events, mut checksum) = (ScriptedPlayer::new(seed.into()), Rng::new(seed.into()), Events::default(), 0u64);
        for _ in 0..TICKS {
            // One seat plays like a person, one sends random bits, and the rest are bots.
            let mut inputs = [Input::AWAY; sim::MAX_SEATS];
            inputs[0] = pilot.input(&world, &map.arena, Seat::new(0));
            inputs[2] = Input::from_bits(noise.bits());
            sim::step(&mut world, &map.arena, &inputs, &mut events);
            checksum = checksum.rotate_left(1) ^ world.checksum();
        }
        json!({ "rules": RULES_VERSION, "mode": mode.spec().stored_name, "map": map.arena.name, "checksum": checksum_text(checksum) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_compute_what_their_version_always_has() {
        let path = format!("{}/tests/golden/rules-{RULES_VERSION}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let golden = std::fs::read_to_string(&path).unwrap_or_default();
        assert_eq!(
            run().map(|line| format!("{line}\n")).collect::<String>(),
            golden,
            "after a change of rules, raise RULES_VERSION and save `riposte golden` under the new number"
        );
    }
}
