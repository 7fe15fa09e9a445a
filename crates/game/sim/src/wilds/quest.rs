//! Quests, as a table. Each counts one kind of deed within one expedition, from when it is taken. The deed is counted
//! where it happens.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::Materials;
use crate::enums::{keys, set, table};
use crate::{Event, EventKind, Events, Seat, State, World};

pub struct QuestTuning {
    pub deeds: u8,
    pub pay: Materials,
}

/// `pay` is wood, stone, berries and amber.
const fn quest(deeds: u8, pay: [u16; 4]) -> QuestTuning {
    QuestTuning { deeds, pay: Materials(pay) }
}

table! {
    /// Replays know one by its place here, so a new one goes at the end.
    Quest: QuestTuning {
        Collector => quest(3, [6, 0, 2, 0]),
        Perfectionist => quest(6, [0, 4, 0, 1]),
        OwnMedicine => quest(6, [4, 4, 0, 0]),
        Matador => quest(4, [0, 8, 0, 0]),
        LongRally => quest(1, [0, 0, 0, 2]),
        Nutcracker => quest(2, [0, 6, 2, 0]),
        Tumbler => quest(2, [4, 0, 4, 0]),
        Swatter => quest(20, [0, 0, 8, 0]),
        NoMending => quest(3, [3, 0, 5, 0]),
        Powder => quest(2, [0, 7, 0, 0]),
        RudeAwakening => quest(3, [5, 0, 3, 0]),
        Rampage => quest(5, [4, 4, 0, 1]),
        Schooling => quest(2, [0, 0, 6, 1]),
        HelpingHand => quest(1, [5, 0, 3, 0]),
        Untouched => quest(1, [0, 5, 0, 2]),
        Holstered => quest(1, [5, 0, 0, 2]),
        Brisk => quest(1, [6, 3, 0, 0]),
        Tiptoe => quest(1, [0, 0, 5, 2]),
        Hoard => quest(1, [4, 4, 0, 0]),
        Rivalry => quest(1, [3, 3, 3, 1]),
        GiantKiller => quest(1, [6, 6, 0, 1]),
        RareSight => quest(1, [0, 0, 0, 4]),
        Cartographer => quest(8, [8, 0, 0, 1]),
        Homecoming => quest(1, [10, 10, 5, 3]),
    }
}

set! {
    #[derive(Serialize, Deserialize)]
    Quests of Quest
}

keys! {
    /// What commands and profiles know it by.
    Quest {
        Collector = "collector", Perfectionist = "perfectionist", OwnMedicine = "own-medicine",
        Matador = "matador", LongRally = "long-rally", Nutcracker = "nutcracker", Tumbler = "tumbler",
        Swatter = "swatter", NoMending = "no-mending", Powder = "powder",
        RudeAwakening = "rude-awakening", Rampage = "rampage", Schooling = "schooling",
        HelpingHand = "helping-hand", Untouched = "untouched", Holstered = "holstered", Brisk = "brisk",
        Tiptoe = "tiptoe", Hoard = "hoard", Rivalry = "rivalry", GiantKiller = "giant-killer",
        RareSight = "rare-sight", Cartographer = "cartographer", Homecoming = "homecoming",
    }
}

/// One player's quests.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Journal {
    pub taken: Quests,
    deeds: [u8; Quest::ALL.len()],
}

impl Journal {
    pub fn deeds(&self, quest: Quest) -> u8 {
        self.deeds[quest as usize]
    }

    pub(super) fn set_deeds(&mut self, quest: Quest, deeds: u8) {
        self.deeds[quest as usize] = deeds;
    }

    pub fn is_done(&self, quest: Quest) -> bool {
        self.deeds(quest) >= quest.tuning().deeds
    }
}

/// `seat` has done one deed of the kind that `quest` counts.
pub fn count(world: &mut World, seat: Seat, quest: Quest, events: &mut Events) {
    let pos = world[seat].pos;
    let ranger = &mut world.wilds.rangers[seat.index()];
    if !ranger.journal.taken.has(quest) || ranger.journal.is_done(quest) {
        return;
    }
    ranger.journal.deeds[quest as usize] += 1;
    if ranger.journal.is_done(quest) {
        ranger.materials = ranger.materials.plus(quest.tuning().pay);
        events.push(Event { detail: quest as u8, ..Event::new(EventKind::QuestDone, seat, pos) });
    }
}

pub fn count_for_all(world: &mut World, quest: Quest, events: &mut Events) {
    Seat::all().for_each(|seat| count(world, seat, quest, events));
}

/// Gives it to everyone in the party who does not have it.
pub fn give(world: &mut World, quest: Quest, events: &mut Events) {
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant && !world.wilds.rangers[seat.index()].journal.taken.has(quest)
        {
            let journal = &mut world.wilds.rangers[seat.index()].journal;
            journal.taken = journal.taken.with(quest, true);
            events.push(Event {
                detail: quest as u8,
                ..Event::new(EventKind::QuestTaken, seat, world[seat].pos)
            });
        }
    }
}
