//! Counts deeds toward quests, and pays for a quest when it is complete.

use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, State, World};

/// Records that `seat` has done one deed of the kind that `quest` counts.
pub fn count(world: &mut World, seat: Seat, quest: Quest, events: &mut Events) {
    let pos = world[seat].pos;
    let member = &mut world.wilds.party[seat.index()];
    if !member.quest_log.taken().contains(quest) || member.quest_log.is_done(quest) {
        return;
    }
    member.quest_log.set_deeds(quest, member.quest_log.deeds(quest) + 1);
    if member.quest_log.is_done(quest) {
        member.materials = member.materials.plus(quest.tuning().pay);
        events.push(Event { detail: quest as u8, ..Event::new(EventKind::QuestDone, seat, pos) });
    }
}

/// Counts one deed for each quest whose flag is true.
pub fn count_each(world: &mut World, seat: Seat, deeds: &[(Quest, bool)], events: &mut Events) {
    for &(quest, _) in deeds.iter().filter(|(_, is_done)| *is_done) {
        count(world, seat, quest, events);
    }
}

pub fn count_for_all(world: &mut World, quest: Quest, events: &mut Events) {
    Seat::all().for_each(|seat| count(world, seat, quest, events));
}

/// Gives `quest` to everyone in the party who does not have it yet.
pub fn give(world: &mut World, quest: Quest, events: &mut Events) {
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant
            && !world.wilds.party[seat.index()].quest_log.taken().contains(quest)
        {
            let quest_log = &mut world.wilds.party[seat.index()].quest_log;
            quest_log.set_taken(quest_log.taken() | quest);
            events.push(Event {
                detail: quest as u8,
                ..Event::new(EventKind::QuestTaken, seat, world[seat].pos)
            });
        }
    }
}
