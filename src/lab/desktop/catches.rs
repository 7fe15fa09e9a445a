//! Checks, in a soak of the Wilds, that no catch is lost or doubled. It keeps each player's collection as the game
//! does, and compares that with the confirmed events.

use std::collections::{BTreeMap, BTreeSet};

use app::session::rewards::RewardTracker;
use lobby::{MatchEvent, NodeId, PlayerId, Room};
use profile::Collection;
use sim::EventKind;
use sim::wilds::{Loadout, Species};
use strum::VariantArray;

/// Identifies a catch without the monster's id: by species, the match's seed, the monster's serial and whether it is
/// rare.
type Catch = (Species, u32, u16, u8);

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

#[derive(Default)]
pub struct CatchAudit {
    players: BTreeMap<PlayerId, Player>,
    /// Each node's tracker, which a crash loses, as it does in the game.
    reward_trackers: BTreeMap<NodeId, RewardTracker>,
}

#[derive(Default)]
pub struct CatchTotals {
    pub kept: u64,
    pub lost: u64,
    /// Catches that were stored twice, or stored but never made.
    pub extra: u64,
}

impl CatchAudit {
    pub fn loadout(&self, player: PlayerId) -> Loadout {
        self.players.get(&player).map(|player| player.collection.loadout()).unwrap_or_default()
    }

    /// Notes the `events` that have just come out of `room`, and stores that player's rewards.
    pub fn note(&mut self, room: &Room, events: &[MatchEvent]) {
        let me = room.me();
        for event in events {
            if let MatchEvent::Confirmed(_, event) = event
                && let (EventKind::Caught, Some(species), Some(game)) =
                    (event.kind, event.species, room.current_match())
                && let Some(owner) =
                    room.epoch().roster.occupant(event.actor).and_then(|occupant| occupant.owner)
            {
                let (player, catch) = (
                    self.players.entry(owner).or_default(),
                    (species, game.tail.seed, event.monster, event.detail),
                );
                player.given.insert(catch);
                player.seen.extend((owner == me.player).then_some(catch));
            }
        }
        if let Some(rewards) = self.reward_trackers.entry(me).or_default().take_changed(room) {
            let player = self.players.entry(me.player).or_default();
            player.collection.add_rewards(&rewards);
            player.held.extend(rewards.catches.iter().map(sim::wilds::Pet::id));
        }
    }

    /// Each species is counted apart, so that a loss does not hide behind an extra.
    pub fn totals(&self) -> CatchTotals {
        let mut totals = CatchTotals::default();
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
