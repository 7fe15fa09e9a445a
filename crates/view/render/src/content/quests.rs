//! The words of each quest, and the characters of the Wilds.

use sim::wilds::Quest;
use text::tr;

use crate::art::Paint;

/// A quest's name, and what the quest asks for.
pub fn quest(quest: Quest) -> (&'static str, &'static str) {
    match quest {
        Quest::Collector => (tr!("quest-collector"), tr!("quest-collector-task")),
        Quest::Perfectionist => (tr!("quest-perfectionist"), tr!("quest-perfectionist-task")),
        Quest::OwnMedicine => (tr!("quest-own-medicine"), tr!("quest-own-medicine-task")),
        Quest::Matador => (tr!("quest-matador"), tr!("quest-matador-task")),
        Quest::LongRally => (tr!("quest-long-rally"), tr!("quest-long-rally-task")),
        Quest::Nutcracker => (tr!("quest-nutcracker"), tr!("quest-nutcracker-task")),
        Quest::Tumbler => (tr!("quest-tumbler"), tr!("quest-tumbler-task")),
        Quest::Swatter => (tr!("quest-swatter"), tr!("quest-swatter-task")),
        Quest::NoMending => (tr!("quest-no-mending"), tr!("quest-no-mending-task")),
        Quest::Powder => (tr!("quest-powder"), tr!("quest-powder-task")),
        Quest::RudeAwakening => (tr!("quest-rude-awakening"), tr!("quest-rude-awakening-task")),
        Quest::Rampage => (tr!("quest-rampage"), tr!("quest-rampage-task")),
        Quest::Schooling => (tr!("quest-schooling"), tr!("quest-schooling-task")),
        Quest::HelpingHand => (tr!("quest-helping-hand"), tr!("quest-helping-hand-task")),
        Quest::Untouched => (tr!("quest-untouched"), tr!("quest-untouched-task")),
        Quest::Holstered => (tr!("quest-holstered"), tr!("quest-holstered-task")),
        Quest::Brisk => (tr!("quest-brisk"), tr!("quest-brisk-task")),
        Quest::Tiptoe => (tr!("quest-tiptoe"), tr!("quest-tiptoe-task")),
        Quest::Hoard => (tr!("quest-hoard"), tr!("quest-hoard-task")),
        Quest::Rivalry => (tr!("quest-rivalry"), tr!("quest-rivalry-task")),
        Quest::GiantKiller => (tr!("quest-giant-killer"), tr!("quest-giant-killer-task")),
        Quest::RareSight => (tr!("quest-rare-sight"), tr!("quest-rare-sight-task")),
        Quest::Cartographer => (tr!("quest-cartographer"), tr!("quest-cartographer-task")),
        Quest::Homecoming => (tr!("quest-homecoming"), tr!("quest-homecoming-task")),
    }
}

/// A person whom the players meet in a region.
pub struct Character {
    pub name: &'static str,
    /// The character's body shape and crest, as `Body::code` packs them.
    pub body: u8,
    pub paint: Paint,
    /// What the character says before the clearing has been cleared, and after.
    pub lines: [&'static str; 2],
}

/// The character who gives quests in a region. Regions count from 0.
pub fn keeper(region: u8) -> Character {
    match region {
        0 => Character {
            name: tr!("character-moss"),
            body: 1 + 18 * 7,
            paint: Paint::hex(0x8fc46a),
            lines: [tr!("character-moss-before"), tr!("character-moss-after")],
        },
        1 => Character {
            name: tr!("character-tarn"),
            body: 18 * 2,
            paint: Paint::hex(0x9fd8ff),
            lines: [tr!("character-tarn-before"), tr!("character-tarn-after")],
        },
        _ => Character {
            name: tr!("character-slag"),
            body: 1 + 18 * 3,
            paint: Paint::hex(0xffa060),
            lines: [tr!("character-slag-before"), tr!("character-slag-after")],
        },
    }
}

/// The rival trainer of a region. Regions count from 0.
pub fn rival(region: u8) -> Character {
    match region {
        0 => Character {
            name: tr!("character-pip"),
            body: 2 + 18,
            paint: Paint::hex(0xffd45c),
            lines: [tr!("character-pip-before"), tr!("character-pip-after")],
        },
        1 => Character {
            name: tr!("character-sable"),
            body: 18 * 4,
            paint: Paint::hex(0xb07bff),
            lines: [tr!("character-sable-before"), tr!("character-sable-after")],
        },
        _ => Character {
            name: tr!("character-brand"),
            body: 1 + 18 * 6,
            paint: Paint::hex(0xff5d6c),
            lines: [tr!("character-brand-before"), tr!("character-brand-after")],
        },
    }
}
