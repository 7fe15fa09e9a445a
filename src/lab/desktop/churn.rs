//! The faults that `riposte soak --churn` injects into a room, one after another.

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
    /// Two peers have no direct path, and then a third crashes together with the server, as a desktop that hosts does.
    HostLoss,
    /// A crash, a partition and a join, all within a second.
    Storm,
}

/// The faults other than a join. One that is listed twice is twice as likely.
const FAULTS_BY_WEIGHT: [Fault; 10] = [
    Fault::Crash,
    Fault::Crash,
    Fault::Leave,
    Fault::Partition,
    Fault::Sleep,
    Fault::PathFailure,
    Fault::PathFailure,
    Fault::HangUp,
    Fault::HostLoss,
    Fault::Storm,
];

/// One step of a fault.
pub enum FaultStep {
    /// Adds a peer: a returning player with this secret, or with `None` a new player.
    Join(Option<Secret>),
    Leave,
    Crash,
    Cut,
    CutDirect,
    /// Cuts the direct link between the two peers who came last.
    CutPair,
    /// Stops the server, and crashes the peer who came first.
    KillHost,
    HangUp,
    Sleep,
    Heal,
}

/// Chooses the next fault for a room that should have `full` peers. Returns it with its steps and their delays, last
/// step first.
pub fn plan(
    network: &Network<Peer>,
    rng: &mut Rng,
    full: usize,
    departed: &mut Vec<Secret>,
) -> (Fault, Vec<(Millis, FaultStep)>) {
    let present = network.running().count();

    let fault = if present < full.min(2) || (present < full && !rng.one_in(4)) {
        Fault::Join
    } else {
        FAULTS_BY_WEIGHT[rng.below(FAULTS_BY_WEIGHT.len() as u32) as usize]
    };
    // With fewer than four, nobody would be left to pass the pair's frames on.
    let fault = if fault == Fault::HostLoss && present < 4 { Fault::Crash } else { fault };
    let returning = rng.one_in(2).then(|| departed.pop()).flatten();
    let mut after = |most| Millis::from(rng.below(most));
    let fault_steps = match fault {
        Fault::Join => vec![(0, FaultStep::Join(returning))],
        Fault::Leave => vec![(0, FaultStep::Leave)],
        Fault::Crash => vec![(0, FaultStep::Crash)],
        Fault::Partition => vec![(after(6000), FaultStep::Heal), (0, FaultStep::Cut)],
        Fault::Sleep => vec![(after(6000), FaultStep::Heal), (0, FaultStep::Sleep)],
        Fault::PathFailure => vec![(after(15_000), FaultStep::Heal), (0, FaultStep::CutDirect)],
        Fault::HangUp => vec![(0, FaultStep::HangUp)],
        Fault::HostLoss => vec![
            (2000 + after(13_000), FaultStep::Heal),
            (500 + after(8000), FaultStep::KillHost),
            (0, FaultStep::CutPair),
        ],
        Fault::Storm => vec![
            (after(3000), FaultStep::Heal),
            (after(500), FaultStep::Cut),
            (after(500), FaultStep::Join(returning)),
            (0, FaultStep::Crash),
        ],
    };
    (fault, fault_steps)
}

/// Performs any step but a join, which needs a new peer. Returns the node that has left or crashed, if any.
pub fn perform(network: &mut Network<Peer>, rng: &mut Rng, fault_step: &FaultStep) -> Option<NodeId> {
    let running: Vec<_> =
        (0..network.nodes.len()).filter(|&index| network.nodes[index].state == NodeState::Running).collect();
    // The coordinator is chosen more often than others, since losing it is the hardest case.
    let coordinator = running.iter().find(|&&index| network.nodes[index].peer.room.is_coordinator());
    let anyone = running.get(rng.below(running.len() as u32) as usize);
    let victim = coordinator.filter(|_| rng.one_in(3)).or(anyone).copied();
    match (fault_step, victim) {
        (FaultStep::Heal, _) => network.heal(),
        (FaultStep::Leave | FaultStep::Crash, Some(victim)) => {
            let node = &mut network.nodes[victim];
            if matches!(fault_step, FaultStep::Leave) {
                node.peer.room.net.leave();
            }
            node.state = NodeState::Dead;
            return Some(node.peer.room.me());
        }
        (FaultStep::CutPair, _) if let [.., one, other] = running[..] => {
            network.cut_direct_between(one, other)
        }
        (FaultStep::KillHost, _) if let Some(&host) = running.first() => {
            network.internet.stop_server();
            network.nodes[host].state = NodeState::Dead;
            return Some(network.id(host));
        }
        (FaultStep::Sleep, Some(victim)) => network.nodes[victim].state = NodeState::Asleep,
        (FaultStep::HangUp, Some(victim)) => network.internet.hang_up(network.id(victim)),
        (FaultStep::CutDirect, Some(victim)) => {
            let choices: [&[Channel]; 3] =
                [&[Channel::Unreliable, Channel::Reliable], &[Channel::Unreliable], &[Channel::Reliable]];
            let channels = choices[rng.below(3) as usize];
            let way = rng.below(4);
            network.cut_direct(victim, channels, way != 0, way != 1);
        }
        (FaultStep::Cut, Some(victim)) => {
            let side: Vec<_> =
                running.into_iter().filter(|&index| index == victim || rng.one_in(4)).collect();
            let way = rng.below(4);
            network.cut_off(&side, way != 0, way != 1);
        }
        _ => {}
    }
    None
}
