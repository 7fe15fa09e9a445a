//! The names of weapons, species, modes, maps and the like, as a player reads them. The words are in `assets/text`, in `content.ftl`.

use sim::map::BUILT_IN;
use sim::map::trail::REGIONS;
use sim::wilds::{Difficulty, Move, Species};
use sim::{Arena, Character, Handicap, Level, Map, Mode, Team, Weapon};
use text::tr;

use crate::art::theme;

pub fn weapon(weapon: Weapon) -> &'static str {
    let key = weapon.key();
    tr!(&format!("weapon-{key}"))
}

/// The name of a species. For the name of a monster that may have grown, use [`crate::content::species_name`].
pub fn species(species: Species) -> &'static str {
    let key = species.key();
    tr!(&format!("species-{key}"))
}

pub fn mode(mode: Mode) -> &'static str {
    let key = mode.key();
    tr!(&format!("mode-{key}"))
}

pub fn team(team: Team) -> &'static str {
    match team {
        Team::Red => tr!("team-red"),
        Team::Blue => tr!("team-blue"),
    }
}

/// The name of a bot's level of skill.
pub fn bot_level(level: Level) -> String {
    let step_from = |base: Level| 1 + level as u8 - base as u8;
    match level {
        Level::Novice => tr!("bot-level-novice").to_owned(),
        Level::Easy => tr!("bot-level-easy").to_owned(),
        Level::Easy2 | Level::Easy3 | Level::Easy4 | Level::Easy5 => {
            tr!("bot-level-above-easy", step = step_from(Level::Easy))
        }
        Level::Normal => tr!("bot-level-normal").to_owned(),
        Level::Normal2 => tr!("bot-level-above-normal", step = step_from(Level::Normal)),
        Level::Hard => tr!("bot-level-hard").to_owned(),
        Level::Master => tr!("bot-level-master").to_owned(),
    }
}

pub fn bot_character(character: Character) -> &'static str {
    let key = character.key();
    tr!(&format!("bot-character-{key}"))
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Stroll => tr!("difficulty-stroll"),
        Difficulty::Trek => tr!("difficulty-trek"),
        Difficulty::Ordeal => tr!("difficulty-ordeal"),
    }
}

pub fn handicap(handicap: Handicap) -> &'static str {
    match handicap {
        Handicap::None => tr!("handicap-none"),
        Handicap::Light => tr!("handicap-light"),
        Handicap::Heavy => tr!("handicap-heavy"),
        Handicap::Helped => tr!("handicap-helped"),
    }
}

/// The name of the region at this index in [`REGIONS`].
pub fn region(index: usize) -> &'static str {
    let number = index + 1;
    tr!(&format!("region-name-{number}"))
}

/// The name of a map. The maps that come with the game are identified by their English names, and are
/// translated. A player's own map keeps the name that the player gave it.
pub fn map(arena: &Arena) -> String {
    let built_in = || BUILT_IN.iter().position(|map| map.name == arena.name).map(built_in_map);
    let region = || REGIONS.iter().position(|region| region.name == arena.name).map(region);
    let camp = || (Map::camp().arena.name == arena.name).then(|| tr!("camp-map-name"));
    built_in().or_else(region).or_else(camp).unwrap_or(&arena.name).to_owned()
}

/// The name of the map at this index in [`BUILT_IN`].
pub fn built_in_map(index: usize) -> &'static str {
    let key = BUILT_IN[index].key;
    tr!(&format!("built-in-map-{key}"))
}

/// A sentence that describes the map at this index in [`BUILT_IN`].
pub fn built_in_map_blurb(index: usize) -> &'static str {
    let key = BUILT_IN[index].key;
    tr!(&format!("built-in-map-{key}-blurb"))
}

pub fn monster_move(attack: Move) -> &'static str {
    match attack {
        Move::Heartseed => tr!("monster-move-heartseed"),
        Move::Comet => tr!("monster-move-comet"),
        Move::Edict => tr!("monster-move-edict"),
        Move::Spore => tr!("monster-move-spore"),
        Move::SporeRing => tr!("monster-move-spore-ring"),
        Move::Gore => tr!("monster-move-gore"),
        Move::Stamp => tr!("monster-move-stamp"),
        Move::Quills => tr!("monster-move-quills"),
        Move::Swoop => tr!("monster-move-swoop"),
        Move::Burrow => tr!("monster-move-burrow"),
        Move::Bite => tr!("monster-move-bite"),
        Move::Gravel => tr!("monster-move-gravel"),
        Move::Cannonball => tr!("monster-move-cannonball"),
        Move::Trundle => tr!("monster-move-trundle"),
        Move::Gleam => tr!("monster-move-gleam"),
        Move::Prisms => tr!("monster-move-prisms"),
        Move::Nip => tr!("monster-move-nip"),
        Move::Sting => tr!("monster-move-sting"),
        Move::Petal => tr!("monster-move-petal"),
        Move::Mend => tr!("monster-move-mend"),
        Move::Quake => tr!("monster-move-quake"),
        Move::Boulder => tr!("monster-move-boulder"),
        Move::Darts => tr!("monster-move-darts"),
        Move::Pounce => tr!("monster-move-pounce"),
        Move::Spines => tr!("monster-move-spines"),
        Move::Whirl => tr!("monster-move-whirl"),
        Move::Spear => tr!("monster-move-spear"),
        Move::Peck => tr!("monster-move-peck"),
        Move::ThornFan => tr!("monster-move-thorn-fan"),
        Move::Brood => tr!("monster-move-brood"),
        Move::ThornWheel => tr!("monster-move-thorn-wheel"),
        Move::Seedlings => tr!("monster-move-seedlings"),
        Move::Avalanche => tr!("monster-move-avalanche"),
        Move::Hail => tr!("monster-move-hail"),
        Move::Icequake => tr!("monster-move-icequake"),
        Move::Icicles => tr!("monster-move-icicles"),
        Move::Decree => tr!("monster-move-decree"),
        Move::Embers => tr!("monster-move-embers"),
        Move::Sunlance => tr!("monster-move-sunlance"),
        Move::Court => tr!("monster-move-court"),
    }
}

/// The name of one of the colours that a player can choose, by its index.
pub fn fighter_colour(index: usize) -> &'static str {
    const IDS: [&str; theme::COLOUR_COUNT] = [
        "fighter-colour-sky",
        "fighter-colour-coral",
        "fighter-colour-amber",
        "fighter-colour-violet",
        "fighter-colour-mint",
        "fighter-colour-pink",
        "fighter-colour-snow",
        "fighter-colour-cobalt",
    ];
    text::message(IDS[index])
}

/// The name of one of the body shapes that a player can choose, by its index.
pub fn body_shape(index: usize) -> &'static str {
    const IDS: [&str; theme::BODY_SHAPE_COUNT] = ["body-shape-scout", "body-shape-guard", "body-shape-wasp"];
    text::message(IDS[index])
}

/// The name of one of the styles of reticle that a player can choose, by its index.
pub fn reticle(index: usize) -> &'static str {
    const IDS: [&str; theme::RETICLE_COUNT] =
        ["reticle-style-ring", "reticle-style-cross", "reticle-style-dot"];
    text::message(IDS[index])
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    /// A message that is missing comes back as its id, or fails an assertion in a debug build.
    #[test]
    fn everything_that_is_looked_up_by_its_key_has_a_name() {
        let names = (Weapon::VARIANTS.iter().copied().map(weapon))
            .chain(Species::VARIANTS.iter().copied().map(species))
            .chain(Mode::VARIANTS.iter().copied().map(mode))
            .chain((0..REGIONS.len()).map(region))
            .chain((0..BUILT_IN.len()).flat_map(|index| [built_in_map(index), built_in_map_blurb(index)]));
        for name in names {
            // A missing message comes back as its id, which is in lower case.
            assert!(name.starts_with(char::is_uppercase), "there is no message {name}");
        }
    }
}
