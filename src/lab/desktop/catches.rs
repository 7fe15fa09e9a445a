//! Checks, in a soak of the Wilds, that no catch is lost or doubled, and no pick is lost. It keeps each player's collection as the game
//! does, and compares that with the confirmed events.

use std::collections::{BTreeMap, BTreeSet};

use app::session::rewards::{RewardTracker, own_seat};
use lobby::{MatchEvent, NodeId, PlayerId, Room};
use profile::Collection;
use sim::wilds::{Loadout, Species};
use sim::{EventKind, MAX_SEATS};
use strum::VariantArray;

/// Identifies a catch without the monster's id: by species, the match's seed, the monster's serial and whether it is
/// rare.
type Catch = (Species, u32, u16, u8);

/// The player who owns each seat.
type Owners = [Option<PlayerId>; MAX_SEATS];

#[derive(Default)]
struct Player {
    collection: Collection,
    /// The player's catches that their own peer confirmed.
    seen: BTreeSet<Catch>,
    /// The player's catches that any peer confirmed. These can differ from `seen` while the player is cut off or away.
    given: BTreeSet<Catch>,
    /// The ids of the monsters that the player's seat has held, in their own confirmed world.
    held: BTreeSet<u64>,
}

/// A player's picks, as their own peer last confirmed them.
#[derive(Clone, Copy)]
struct Build {
    seed: u32,
    occupant: u16,
    fights: u8,
    taken: u8,
    owed: u8,
}

#[derive(Default)]
pub struct CatchAudit {
    players: BTreeMap<PlayerId, Player>,
    /// Each node's tracker, which a crash loses, as it does in the game.
    reward_trackers: BTreeMap<NodeId, RewardTracker>,
    /// The seats' owners as each node last knew them.
    owners: BTreeMap<NodeId, Owners>,
    builds: BTreeMap<PlayerId, Build>,
    picks: u64,
    picks_lost: u64,
}

#[derive(Default)]
pub struct CatchTotals {
    pub kept: u64,
    pub lost: u64,
    /// Catches that were stored twice, or stored but never made.
    pub extra: u64,
    pub picks: u64,
    /// Upgrades that a player had, and then neither had nor was owed.
    pub picks_lost: u64,
}

impl CatchAudit {
    pub fn loadout(&self, player: PlayerId) -> Loadout {
        self.players.get(&player).map(|player| player.collection.loadout()).unwrap_or_default()
    }

    /// Notes the `events` that have just come out of `room`, and stores that player's rewards.
    pub fn note(&mut self, room: &Room, events: &[MatchEvent]) {
        let me = room.me();
        // A peer that has just changed epoch also reports the last ticks of the old one, when a seat may have been
        // somebody else's.
        let mut owners = Owners::default();
        room.epoch().roster.occupants().for_each(|(seat, occupant)| owners[seat.index()] = occupant.owner);
        let earlier_owners = self.owners.insert(me, owners).unwrap_or(owners);
        for event in events {
            if let MatchEvent::Confirmed(tick, event) = event
                && let (EventKind::Caught, Some(species), Some(game)) =
                    (event.kind, event.species, room.current_match())
                && let Some(owner) =
                    (if *tick > game.inputs.start { owners } else { earlier_owners })[event.actor.index()]
            {
                let (player, catch) = (
                    self.players.entry(owner).or_default(),
                    (species, game.tail.seed, event.monster, event.detail),
                );
                player.given.insert(catch);
                player.seen.extend((owner == me.player).then_some(catch));
            }
        }
        self.note_build(room);
        if let Some(rewards) = self.reward_trackers.entry(me).or_default().take_changed(room) {
            let player = self.players.entry(me.player).or_default();
            player.collection.add_rewards(&rewards);
            player.held.extend(rewards.catches.iter().map(sim::wilds::Pet::id));
        }
    }

    /// A player who was cut off may have picked in a world that is then given up. That pick must be offered again, at the
    /// latest when the party has won as many fights.
    fn note_build(&mut self, room: &Room) {
        let Some((tail, seat)) = own_seat(room) else { return };
        let (member, fights) = (&tail.wilds.party[seat.index()], tail.wilds.expedition.fights_won);
        let build = Build {
            seed: tail.seed,
            occupant: tail[seat].occupant,
            fights,
            taken: member.picks_taken,
            owed: member.picks_owed,
        };
        let before = self
            .builds
            .insert(room.me().player, build)
            .filter(|before| (before.seed, before.occupant) == (build.seed, build.occupant));
        if let Some(before) = before {
            self.picks += u64::from(build.taken.saturating_sub(before.taken));
            let lost = (before.taken + before.owed).saturating_sub(build.taken + build.owed);
            self.picks_lost += if build.fights >= before.fights { lost.into() } else { 0 };
        }
        self.picks_lost += u64::from(tail[seat].upgrades().len() < usize::from(build.taken));
    }

    /// Each species is counted apart, so that a loss does not hide behind an extra.
    pub fn totals(&self) -> CatchTotals {
        let mut totals =
            CatchTotals { picks: self.picks, picks_lost: self.picks_lost, ..CatchTotals::default() };
        for player in self.players.values() {
            for &species in Species::VARIANTS {
                let count = |catches: &BTreeSet<Catch>| {
                    catches.iter().filter(|catch| catch.0 == species).count() as u64
                };
                let kept =
                    player.collection.monsters.iter().filter(|pet| pet.species() == species).count() as u64;
                totals.kept += kept;
                totals.lost += count(&player.seen).saturating_sub(kept);
                totals.extra += kept.saturating_sub(count(&player.given));
            }
            totals.lost += player.held.len().saturating_sub(player.collection.monsters.count()) as u64;
        }
        totals
    }
}
