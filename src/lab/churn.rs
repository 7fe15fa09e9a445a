//! The misfortunes that `riposte soak --churn` deals to a room, one after another.

use link::Channel;
use link::memory::{Network, NodeState};
use lobby::{Millis, NodeId, Peer};
use sim::Rng;

/// What a player needs to come back as the same player.
pub type Secret = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Join,
    Leave,
    Crash,
    /// The room is split in two, in one direction or both.
    Partition,
    Sleep,
    /// One peer's direct links stop carrying one channel or both, in one direction or both.
    PathFailure,
    /// One peer loses its connection to the server.
    HangUp,
    /// A crash, a partition and a join, all within a second.
    Storm,
}

const MISFORTUNES: [Fault; 9] = [
    Fault::Crash,
    Fault::Crash,
    Fault::Leave,
    Fault::Partition,
    Fault::Sleep,
    Fault::PathFailure,
    Fault::PathFailure,
    Fault::HangUp,
    Fault::Storm,
];

/// What is still to be done of the fault in hand.
pub enum Act {
    /// As this player, or as a new one.
    Join(Option<Secret>),
    Leave,
    Crash,
    Cut,
    CutDirect,
    HangUp,
    Sleep,
    Heal,
}

/// The next fault for a room that should have `full` peers, and its acts with their delays, last first.
pub fn plan(
    network: &Network<Peer>,
    rng: &mut Rng,
    full: usize,
    departed: &mut Vec<Secret>,
) -> (Fault, Vec<(Millis, Act)>) {
    let present = network.running().count();

    let fault = if present < full.min(2) || (present < full && !rng.one_in(4)) {
        Fault::Join
    } else {
        MISFORTUNES[rng.below(MISFORTUNES.len() as u32) as usize]
    };
    let returning = rng.one_in(2).then(|| departed.pop()).flatten();
    let mut after = |most| Millis::from(rng.below(most));
    let acts = match fault {
        Fault::Join => vec![(0, Act::Join(returning))],
        Fault::Leave => vec![(0, Act::Leave)],
        Fault::Crash => vec![(0, Act::Crash)],
        Fault::Partition => vec![(after(6000), Act::Heal), (0, Act::Cut)],
        Fault::Sleep => vec![(after(6000), Act::Heal), (0, Act::Sleep)],
        Fault::PathFailure => vec![(after(15_000), Act::Heal), (0, Act::CutDirect)],
        Fault::HangUp => vec![(0, Act::HangUp)],
        Fault::Storm => vec![
            (after(3000), Act::Heal),
            (after(500), Act::Cut),
            (after(500), Act::Join(returning)),
            (0, Act::Crash),
        ],
    };
    (fault, acts)
}

/// Does any act but a join, which needs a new peer. Returns who has gone for good.
pub fn perform(network: &mut Network<Peer>, rng: &mut Rng, act: &Act) -> Option<NodeId> {
    let running: Vec<_> =
        (0..network.nodes.len()).filter(|&index| network.nodes[index].state == NodeState::Running).collect();
    // The coordinator is picked on, since losing it is the hardest case.
    let coordinator = running.iter().find(|&&index| network.nodes[index].peer.room.is_coordinator());
    let anyone = running.get(rng.below(running.len() as u32) as usize);
    let victim = coordinator.filter(|_| rng.one_in(3)).or(anyone).copied();
    match (act, victim) {
        (Act::Heal, _) => network.heal(),
        (Act::Leave | Act::Crash, Some(victim)) => {
            let node = &mut network.nodes[victim];
            if matches!(act, Act::Leave) {
                node.peer.room.net.leave();
            }
            node.state = NodeState::Dead;
            return Some(node.peer.room.me());
        }
        (Act::Sleep, Some(victim)) => network.nodes[victim].state = NodeState::Asleep,
        (Act::HangUp, Some(victim)) => network.internet.hang_up(network.id(victim)),
        (Act::CutDirect, Some(victim)) => {
            let choices: [&[Channel]; 3] =
                [&[Channel::Unreliable, Channel::Reliable], &[Channel::Unreliable], &[Channel::Reliable]];
            let channels = choices[rng.below(3) as usize];
            let way = rng.below(4);
            network.cut_direct(victim, channels, way != 0, way != 1);
        }
        (Act::Cut, Some(victim)) => {
            let side: Vec<_> =
                running.into_iter().filter(|&index| index == victim || rng.one_in(4)).collect();
            let way = rng.below(4);
            network.cut_off(&side, way != 0, way != 1);
        }
        _ => {}
    }
    None
}
