//! The sound effects of the Wilds. The monsters' cries are in `content/species.rs`.

use sim::wilds::{MoveKind, Species};
use sim::{Event, EventKind};
use strum::VariantArray;

use super::sounds::Sound;
use super::synth::{Layer, buzz, noise, sine};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum WildEffect {
    Spit,
    Rush,
    Pound,
    Tunnel,
    Thwack,
    Clang,
    Daze,
    Poof,
    Catch,
    LevelUp,
    Morph,
    Revive,
    Thorns,
    Relief,
    Loot,
    Scroll,
    Reward,
    Onward,
    Crack,
    Shatter,
    Horn,
}

/// A run of notes, each `gap_s` after the last.
fn arpeggio(notes_hz: &[f32], gap_s: f32, wave: fn(f32, [f32; 2], f32) -> Layer) -> Vec<Layer> {
    (0..).zip(notes_hz).map(|(index, &hz)| wave(0.35, [hz; 2], 0.12).after(gap_s * index as f32)).collect()
}

impl WildEffect {
    pub fn layers(self) -> Vec<Layer> {
        match self {
            Self::Spit => vec![sine(0.09, [700.0, 240.0], 0.18), noise(0.05, [2500.0, 900.0], 0.14)],
            Self::Rush => vec![noise(0.35, [300.0, 1800.0], 0.4), sine(0.2, [80.0, 140.0], 0.16)],
            Self::Pound => vec![sine(0.5, [70.0, 28.0], 0.45), noise(0.4, [900.0, 60.0], 0.5)],
            Self::Tunnel => vec![noise(0.8, [220.0, 420.0], 0.9).swelling(), buzz(0.6, [46.0, 52.0], 0.1)],
            Self::Thwack => vec![sine(0.07, [340.0, 130.0], 0.24), noise(0.04, [1900.0, 700.0], 0.2)],
            Self::Clang => vec![buzz(0.1, [1240.0, 1180.0], 0.09), sine(0.14, [1860.0, 1840.0], 0.08)],
            Self::Daze => arpeggio(&[1319.0, 1175.0, 1319.0, 988.0], 0.07, sine),
            Self::Poof => vec![noise(0.25, [2600.0, 250.0], 0.3), sine(0.2, [420.0, 110.0], 0.14)],
            Self::Catch => arpeggio(&[523.0, 659.0, 784.0, 1047.0, 1319.0], 0.075, sine),
            Self::LevelUp => arpeggio(&[392.0, 523.0, 784.0], 0.09, buzz),
            Self::Morph => {
                vec![buzz(0.5, [90.0, 720.0], 0.3).swelling(), noise(0.5, [600.0, 8000.0], 0.3).swelling()]
            }
            Self::Revive => {
                vec![sine(0.6, [330.0, 660.0], 0.3).swelling(), sine(0.4, [990.0, 990.0], 0.1).after(0.3)]
            }
            Self::Thorns => vec![noise(0.5, [5200.0, 700.0], 0.4), buzz(0.5, [73.0, 55.0], 0.2)],
            Self::Relief => arpeggio(&[440.0, 587.0, 740.0], 0.16, sine),
            Self::Loot => arpeggio(&[1976.0, 2637.0, 2349.0, 3136.0], 0.05, sine),
            Self::Scroll => vec![
                noise(0.18, [2500.0, 7000.0], 0.2).swelling(),
                sine(0.2, [698.0, 698.0], 0.12).after(0.16),
            ],
            Self::Reward => arpeggio(&[587.0, 587.0, 880.0, 1175.0], 0.1, buzz),
            Self::Crack => vec![noise(0.12, [6000.0, 900.0], 0.4), sine(0.12, [260.0, 90.0], 0.3)],
            Self::Shatter => [
                arpeggio(&[2637.0, 1976.0, 2349.0, 1568.0], 0.04, sine),
                vec![noise(0.7, [8000.0, 300.0], 0.5)],
            ]
            .concat(),
            Self::Horn => {
                vec![buzz(0.9, [110.0, 110.0], 0.22).swelling(), buzz(0.7, [165.0, 165.0], 0.18).after(0.25)]
            }
            Self::Onward => {
                vec![sine(1.0, [147.0, 294.0], 0.36).swelling(), sine(1.0, [220.0, 440.0], 0.24).swelling()]
            }
        }
    }
}

/// How far an event shifts the pitch of a monster's cry, in semitones: up in alarm or joy, and down as it faints.
pub fn semitones(kind: EventKind) -> f32 {
    match kind {
        EventKind::Noticed | EventKind::Caught | EventKind::LevelUp | EventKind::Bond => 4.0,
        EventKind::Fainted | EventKind::BossPhase => -5.0,
        _ => 0.0,
    }
}

/// The species whose cry is heard, if `event` makes a monster cry out.
pub fn crying_species(event: &Event) -> Option<Species> {
    use EventKind::*;
    event.species.filter(|_| {
        matches!(event.kind, Noticed | WindUp | Fainted | Caught | LevelUp | Became | BossPhase | Bond)
    })
}

pub fn of_event(event: &Event) -> Option<Sound> {
    Some(Sound::Wild(match event.kind {
        EventKind::Strike => match MoveKind::from_repr(event.detail).unwrap_or_default() {
            MoveKind::Shots => WildEffect::Spit,
            MoveKind::Charge => WildEffect::Rush,
            MoveKind::Slam => WildEffect::Pound,
            MoveKind::Dig => WildEffect::Tunnel,
            MoveKind::Mend => WildEffect::Revive,
            MoveKind::Summon => WildEffect::Thorns,
        },
        EventKind::MonsterHit => WildEffect::Thwack,
        EventKind::Glanced | EventKind::Staggered => WildEffect::Clang,
        EventKind::ArmourHit if event.detail == 0 => WildEffect::Shatter,
        EventKind::ArmourHit => WildEffect::Crack,
        EventKind::Cornered => WildEffect::Horn,
        EventKind::Dazed => WildEffect::Daze,
        EventKind::Fainted => WildEffect::Poof,
        EventKind::Caught => WildEffect::Catch,
        EventKind::LevelUp => WildEffect::LevelUp,
        EventKind::Became => WildEffect::Morph,
        EventKind::BossPhase => WildEffect::Pound,
        EventKind::Revived => WildEffect::Revive,
        EventKind::Ambush => WildEffect::Thorns,
        EventKind::Cleared => WildEffect::Relief,
        EventKind::Treasure => WildEffect::Loot,
        EventKind::QuestTaken => WildEffect::Scroll,
        EventKind::QuestDone => WildEffect::Reward,
        EventKind::RegionEntered => WildEffect::Onward,
        _ => return None,
    }))
}
