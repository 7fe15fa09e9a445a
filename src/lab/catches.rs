//! For a soak of the Wilds: keeps each player's collection as the game does, and checks it against the tails' events.

use std::collections::{BTreeMap, BTreeSet};

use app::session::harvest::Harvest;
use lobby::{MatchEvent, NodeId, PlayerId, Room};
use profile::Collection;
use sim::EventKind;
use sim::wilds::{Loadout, Species};
use strum::VariantArray;

/// One catch, told from the others without its id: the match's seed, the monster's serial and whether it is rare.
type Catch = (Species, u32, u16, u8);

#[derive(Default)]
struct Player {
    collection: Collection,
    /// What the player's own tail gave them, and what any tail did. While they were cut off or away, those can differ.
    seen: BTreeSet<Catch>,
    given: BTreeSet<Catch>,
    /// The ids that their seat has had in their own tail.
    held: BTreeSet<u64>,
}

#[derive(Default)]
pub struct CatchWatch {
    players: BTreeMap<PlayerId, Player>,
    /// Each is lost when its node crashes.
    harvests: BTreeMap<NodeId, Harvest>,
}

#[derive(Default)]
pub struct CatchFigures {
    pub kept: u64,
    pub lost: u64,
    /// Kept twice, or never made.
    pub extra: u64,
}

impl CatchWatch {
    pub fn outfit(&self, player: PlayerId) -> Loadout {
        self.players.get(&player).map(|player| player.collection.outfit()).unwrap_or_default()
    }

    /// `events` have just come out of `room`.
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
        if let Some(haul) = self.harvests.entry(me).or_default().gather(room) {
            let player = self.players.entry(me.player).or_default();
            player.collection.add_rewards(&haul);
            player.held.extend(haul.catches.iter().map(sim::wilds::Pet::id));
        }
    }

    /// Each species is counted apart, so that a loss does not hide behind an extra.
    pub fn figures(&self) -> CatchFigures {
        let mut figures = CatchFigures::default();
        for player in self.players.values() {
            for &species in Species::VARIANTS {
                let count = |catches: &BTreeSet<Catch>| {
                    catches.iter().filter(|catch| catch.0 == species).count() as u64
                };
                let kept =
                    player.collection.monsters.iter().filter(|pet| pet.species() == species).count() as u64;
                figures.kept += kept;
                figures.lost += count(&player.seen).saturating_sub(kept);
                figures.extra += kept.saturating_sub(count(&player.given));
            }
            figures.lost += player.held.len().saturating_sub(player.collection.monsters.count()) as u64;
        }
        figures
    }
}
