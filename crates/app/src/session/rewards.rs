//! Works out what a player has earned in the Wilds, from the confirmed world. It reads the world and not its events,
//! so a player who comes back after a crash gets all that they missed.

use std::collections::BTreeSet;

use lobby::Room;
use profile::{ExpeditionId, ExpeditionRewards, ExpeditionWin};
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::{Pet, Quest};
use sim::{Outcome, Seat, Tick, World};
use strum::VariantArray;

/// The confirmed world and this player's seat in it, if the room is playing an expedition. The seat counts even while
/// a bot holds it for them.
pub fn own_seat(room: &Room) -> Option<(&World, Seat)> {
    let tail = &room.current_match()?.tail;
    let (seat, _) =
        room.epoch().roster.occupants().find(|(_, occupant)| occupant.owner == Some(room.me().player))?;
    (tail.mode().spec().has_expedition).then_some((tail, seat))
}

/// All that the fighter in `seat` has earned so far in this expedition.
pub fn rewards_of(world: &World, seat: Seat) -> ExpeditionRewards {
    let member = &world.wilds.party[seat.index()];
    // Experience towards the next level is left out during a fight, so that each kill does not cause a write.
    let is_fighting = world.wilds.expedition.sealed().is_some() && world.outcome().is_none();
    let settled = |mut pet: Pet| {
        pet.experience = if is_fighting { 0 } else { pet.experience };
        pet
    };
    let met =
        world.wilds.wild().filter(|(_, monster)| monster.is_alert()).map(|(_, monster)| monster.species());
    ExpeditionRewards {
        expedition: ExpeditionId(u64::from(world.seed) << 16 | u64::from(world[seat].occupant)),
        catches: member.catches().iter().copied().filter(Pet::is_valid).collect(),
        companion: member.pet().map(settled),
        materials: member.materials,
        quests: Quest::VARIANTS.iter().copied().filter(|&quest| member.quest_log.is_done(quest)).collect(),
        met: met.collect::<BTreeSet<_>>(),
        eaten: member.boon(),
        win: (world.outcome() == Some(Outcome::Expedition { is_won: true })).then(|| ExpeditionWin {
            difficulty: world.wilds.expedition.difficulty(),
            seconds: (world.clock / TICKS_PER_SECOND).min(u16::MAX.into()) as u16,
        }),
    }
}

#[derive(Default)]
pub struct RewardTracker {
    tick: Tick,
    last: Option<ExpeditionRewards>,
}

impl RewardTracker {
    /// Returns the player's rewards, if they have changed since the last call. Call after each update of the room.
    pub fn take_changed(&mut self, room: &Room) -> Option<ExpeditionRewards> {
        let (tail, seat) =
            own_seat(room).filter(|(tail, _)| std::mem::replace(&mut self.tick, tail.tick) != tail.tick)?;
        let mut rewards = rewards_of(tail, seat);
        rewards.met.extend(self.last.iter().flat_map(|last| &last.met));
        (self.last.as_ref() != Some(&rewards)).then(|| self.last.insert(rewards).clone())
    }
}
