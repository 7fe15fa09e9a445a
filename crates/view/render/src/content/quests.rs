//! The words of each quest, the people of the Wilds, and how materials look.

use sim::wilds::Quest;

use crate::art::Paint;

/// Its name, and what it asks for.
pub fn quest(quest: Quest) -> (&'static str, &'static str) {
    match quest {
        Quest::Collector => ("Collector", "Catch monsters"),
        Quest::Perfectionist => ("Perfectionist", "Make perfect returns"),
        Quest::OwnMedicine => ("Own medicine", "Beat monsters with returned shots"),
        Quest::Matador => ("Matador", "Parry charges"),
        Quest::LongRally => ("Long rally", "Hit a monster with a third return"),
        Quest::Nutcracker => ("Nutcracker", "Break a shell's guard"),
        Quest::Tumbler => ("Tumbler", "Roll through a quake or a stamp"),
        Quest::Swatter => ("Swatter", "Beat midges"),
        Quest::NoMending => ("No mending", "Beat menders"),
        Quest::Powder => ("Powder", "Beat monsters with barrels"),
        Quest::RudeAwakening => ("Rude awakening", "Hit monsters in their sleep"),
        Quest::Rampage => ("Rampage", "Beat monsters as your companion"),
        Quest::Schooling => ("Schooling", "Have your companion gain levels"),
        Quest::HelpingHand => ("Helping hand", "Help a friend up, or have your companion help you"),
        Quest::Untouched => ("Untouched", "Win a fight unhurt"),
        Quest::Holstered => ("Holstered", "Win a fight without firing"),
        Quest::Brisk => ("Brisk", "Win a fight in 30 seconds"),
        Quest::Tiptoe => ("Tiptoe", "Cross a clearing unnoticed"),
        Quest::Hoard => ("Hoard", "Find a hidden chest"),
        Quest::Rivalry => ("Rivalry", "Beat a rival trainer"),
        Quest::GiantKiller => ("Giant killer", "Beat a boss"),
        Quest::RareSight => ("Rare sight", "Catch a rare monster"),
        Quest::Cartographer => ("Cartographer", "Set foot in clearings"),
        Quest::Homecoming => ("Homecoming", "Win an expedition"),
    }
}

/// Someone who is met in a region.
pub struct Character {
    pub name: &'static str,
    /// As a profile has it.
    pub body: u8,
    pub paint: Paint,
    /// When they are met, and when they are done with.
    pub lines: [&'static str; 2],
}

/// By region.
const KEEPERS: [Character; 3] = [
    Character {
        name: "Moss the forager",
        body: 1 + 18 * 7,
        paint: Paint::hex(0x8fc46a),
        lines: [
            "Walking boots! Come here, I have a job for you.",
            "The spring is free. Mind the crates: some hide a way.",
        ],
    },
    Character {
        name: "Tarn the surveyor",
        body: 18 * 2,
        paint: Paint::hex(0x9fd8ff),
        lines: ["My ink has frozen. Will you do a thing for me?", "The big elk cannot turn once it runs."],
    },
    Character {
        name: "Slag the smith",
        body: 1 + 18 * 3,
        paint: Paint::hex(0xffa060),
        lines: ["Few get this deep. Prove it was no luck.", "The Regent's mirrors tire. Yours need not."],
    },
];

const RIVALS: [Character; 3] = [
    Character {
        name: "Rival Pip",
        body: 2 + 18,
        paint: Paint::hex(0xffd45c),
        lines: ["I caught three already. Bet they beat you!", "No fair. I am going to train."],
    },
    Character {
        name: "Rival Sable",
        body: 18 * 4,
        paint: Paint::hex(0xb07bff),
        lines: ["Mine do not get hit. Do you?", "Quick hands. We will meet again."],
    },
    Character {
        name: "Rival Brand",
        body: 1 + 18 * 6,
        paint: Paint::hex(0xff5d6c),
        lines: ["Nobody sees the Regent but through me.", "Go on, then. You have earned it."],
    },
];

pub fn keeper(region: u8) -> &'static Character {
    &KEEPERS[usize::from(region) % KEEPERS.len()]
}

pub fn rival(region: u8) -> &'static Character {
    &RIVALS[usize::from(region) % RIVALS.len()]
}
