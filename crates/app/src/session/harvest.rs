//! Notices what the tail has given a player in the Wilds. It reads the world and not its events, so a player who comes
//! back after a crash is given all that they missed.

use std::collections::BTreeSet;

use lobby::Room;
use profile::{ExpeditionId, ExpeditionRewards, ExpeditionWin};
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::{Pet, Quest};
use sim::{Outcome, Seat, Tick, World};
use strum::VariantArray;

/// The tail of an expedition, and the seat in it that is this player's, even while a bot holds it for them.
pub fn own_seat(room: &Room) -> Option<(&World, Seat)> {
    let tail = &room.current_match()?.tail;
    let (seat, _) =
        room.epoch().roster.occupants().find(|(_, occupant)| occupant.owner == Some(room.me().player))?;
    (tail.mode().spec().has_expedition).then_some((tail, seat))
}

pub fn haul_of(world: &World, seat: Seat) -> ExpeditionRewards {
    let ranger = &world.wilds.party[seat.index()];
    // Experience short of a level waits for the end of the fight, so that each kill is not a write.
    let is_fighting = world.wilds.expedition.sealed().is_some() && world.outcome().is_none();
    let settled = |mut pet: Pet| {
        pet.experience = if is_fighting { 0 } else { pet.experience };
        pet
    };
    let met =
        world.wilds.wild().filter(|(_, monster)| monster.is_alert()).map(|(_, monster)| monster.species());
    ExpeditionRewards {
        expedition: ExpeditionId(u64::from(world.seed) << 16 | u64::from(world[seat].occupant)),
        catches: ranger.catches().iter().copied().filter(Pet::is_valid).collect(),
        companion: ranger.pet().map(settled),
        materials: ranger.materials,
        quests: Quest::VARIANTS.iter().copied().filter(|&quest| ranger.quest_log.is_done(quest)).collect(),
        met: met.collect::<BTreeSet<_>>(),
        eaten: world.outcome().and(ranger.boon()),
        win: (world.outcome() == Some(Outcome::Expedition { is_won: true })).then(|| ExpeditionWin {
            difficulty: world.wilds.expedition.difficulty(),
            seconds: (world.clock / TICKS_PER_SECOND).min(u16::MAX.into()) as u16,
        }),
    }
}

#[derive(Default)]
pub struct Harvest {
    tick: Tick,
    last: Option<ExpeditionRewards>,
}

impl Harvest {
    /// The player's haul, if there is anything new in it. Call after each update of the room.
    pub fn gather(&mut self, room: &Room) -> Option<ExpeditionRewards> {
        let (tail, seat) =
            own_seat(room).filter(|(tail, _)| std::mem::replace(&mut self.tick, tail.tick) != tail.tick)?;
        let mut haul = haul_of(tail, seat);
        haul.met.extend(self.last.iter().flat_map(|last| &last.met));
        (self.last.as_ref() != Some(&haul)).then(|| self.last.insert(haul).clone())
    }
}
