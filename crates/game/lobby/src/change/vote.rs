//! Which world the next epoch starts from.

use sim::{Events, Tick, World};

use super::Reports;
use crate::game::Game;
use crate::wire::Rows;
use crate::{Epoch, NodeId};

/// Spectators lag by more than any player, so the inputs that go with a verdict begin this much earlier.
const SPECTATOR_LAG_TICKS: Tick = 12;

/// The world that the members agree on, and who had another.
pub struct Verdict {
    pub world: Box<World>,
    /// The inputs that lead to it from the hindmost tail.
    pub rows: Rows,
    pub dissenters: Vec<NodeId>,
}

struct Ballot {
    voter: NodeId,
    checksum: u64,
    world: Box<World>,
}

/// Brings every survivor's tail to the same tick, and takes the one that most of them have. A tie goes to the
/// longest present.
pub fn hold(reports: &Reports, epoch: &Epoch, game: &Game) -> Option<Verdict> {
    let tails = reports.survivors.iter().filter_map(|(node, answer)| Some((*node, answer.tail.as_ref()?)));
    let ticks = tails.clone().map(|(_, tail)| tail.tick);
    let hindmost = ticks.clone().min()?;
    let furthest = ticks.max()?;

    let mut events = Events::default();
    let mut ballots = Vec::new();
    for (voter, tail) in tails {
        let mut world = tail.clone();
        if game.ledger.replay(&mut world, furthest, &mut events) {
            ballots.push(Ballot { voter, checksum: world.checksum(), world });
        }
    }
    let votes = |checksum| ballots.iter().filter(|ballot| ballot.checksum == checksum).count();
    let winner = ballots.iter().rev().max_by_key(|ballot| votes(ballot.checksum))?;
    let losers = ballots.iter().filter(|ballot| ballot.checksum != winner.checksum);
    let mut dissenters: Vec<_> = losers.map(|ballot| ballot.voter).collect();
    if dissenters.is_empty() {
        // Every snapshot is right, so whoever seemed to differ had sent wrong checksums.
        let seemed_to_differ = epoch.members.iter().filter(|member| game.differs_from(member.seat));
        dissenters.extend(seemed_to_differ.map(|member| member.node).filter(|&node| reports.has(node)));
    }
    let rows = game.ledger.rows(hindmost.saturating_sub(SPECTATOR_LAG_TICKS), furthest);
    Some(Verdict { world: winner.world.clone(), rows, dissenters })
}
