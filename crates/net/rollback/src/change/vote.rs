//! Chooses the world that the next epoch starts from, by a majority of the members' tails.

use link::NodeId;

use super::proposal::Reports;
use crate::epoch::Epoch;
use crate::game::Game;
use crate::input::Tick;
use crate::play::Match;
use crate::wire::InputRows;

/// Spectators are further behind than any player, so the inputs sent with a commit begin this much earlier.
const SPECTATOR_LAG_TICKS: Tick = 12;

/// The world that the members agree on, and the members whose worlds differed.
pub struct Verdict<G: Game> {
    pub world: Box<G::World>,
    /// The inputs that lead from the oldest reported tail to `world`.
    pub rows: InputRows,
    pub dissenters: Vec<NodeId>,
}

struct Ballot<G: Game> {
    voter: NodeId,
    checksum: u64,
    world: Box<G::World>,
}

/// Advances every survivor's tail to the same tick, and picks the world that most of them reach. A tie goes
/// to the longest present.
pub fn hold<G: Game>(
    reports: &Reports<G>,
    epoch: &Epoch<G::Roster>,
    current: &Match<G>,
) -> Option<Verdict<G>> {
    let tails = reports.survivors.iter().filter_map(|(node, answer)| Some((*node, answer.tail.as_ref()?)));
    let ticks = tails.clone().map(|(_, tail)| G::tick(tail));
    let oldest = ticks.clone().min()?;
    let furthest = ticks.max()?;

    let mut events = G::Events::default();
    let mut ballots = Vec::new();
    for (voter, tail) in tails {
        let mut world = tail.clone();
        if current.replay(&mut world, furthest, &mut events) {
            ballots.push(Ballot::<G> { voter, checksum: G::checksum(&world), world });
        }
    }
    let votes = |checksum| ballots.iter().filter(|ballot| ballot.checksum == checksum).count();
    let winner = ballots.iter().rev().max_by_key(|ballot| votes(ballot.checksum))?;
    let losers = ballots.iter().filter(|ballot| ballot.checksum != winner.checksum);
    let mut dissenters: Vec<_> = losers.map(|ballot| ballot.voter).collect();
    if dissenters.is_empty() {
        // The tails all agree, so any member who seemed to differ must have sent wrong checksums.
        let seemed_to_differ = epoch.members.iter().filter(|member| current.differs_from(member.seat));
        dissenters.extend(seemed_to_differ.map(|member| member.node).filter(|&node| reports.has(node)));
    }
    let rows = current.inputs.rows(oldest.saturating_sub(SPECTATOR_LAG_TICKS), furthest, G::AWAY);
    Some(Verdict { world: winner.world.clone(), rows, dissenters })
}
