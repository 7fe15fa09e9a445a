//! The misfortunes that `riposte soak --churn` deals to a room, one after another.

use link::memory::{Life, Network};
use room::{Millis, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Join,
    Leave,
    Crash,
    /// The room is split in two, in one direction or both.
    Partition,
    Sleep,
    /// A crash, a partition and a join, all within a second.
    Storm,
}

/// What is still to be done of the fault in hand.
pub enum Act {
    /// As this player, or as a new one.
    Join(Option<PlayerId>),
    Leave,
    Crash,
    Cut,
    Sleep,
    Heal,
}

/// The next fault for a room that should have `full` peers, and its acts with their delays, last first.
pub fn plan(network: &mut Network, full: usize, departed: &mut Vec<PlayerId>) -> (Fault, Vec<(Millis, Act)>) {
    let present = network.running().count();
    let rng = &mut network.rng;
    let fault = if present < full.min(2) || (present < full && !rng.one_in(4)) {
        Fault::Join
    } else {
        [Fault::Crash, Fault::Leave, Fault::Crash, Fault::Partition, Fault::Sleep, Fault::Storm]
            [rng.below(6) as usize]
    };
    let returning = rng.one_in(2).then(|| departed.pop()).flatten();
    let mut after = |most| Millis::from(rng.below(most));
    let acts = match fault {
        Fault::Join => vec![(0, Act::Join(returning))],
        Fault::Leave => vec![(0, Act::Leave)],
        Fault::Crash => vec![(0, Act::Crash)],
        Fault::Partition => vec![(after(6000), Act::Heal), (0, Act::Cut)],
        Fault::Sleep => vec![(after(6000), Act::Heal), (0, Act::Sleep)],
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
pub fn perform(network: &mut Network, act: &Act) -> Option<PlayerId> {
    let running: Vec<_> =
        (0..network.nodes.len()).filter(|&index| network.nodes[index].life == Life::Running).collect();
    // The coordinator is picked on, since losing it is the hardest case.
    let coordinator = running.iter().find(|&&index| network.nodes[index].peer.room.is_coordinator());
    let anyone = running.get(network.rng.below(running.len() as u32) as usize);
    let victim = coordinator.filter(|_| network.rng.one_in(3)).or(anyone).copied();
    match (act, victim) {
        (Act::Heal, _) => network.heal(),
        (Act::Leave | Act::Crash, Some(victim)) => {
            let node = &mut network.nodes[victim];
            if matches!(act, Act::Leave) {
                node.peer.room.leave();
            }
            node.life = Life::Dead;
            return Some(node.peer.room.me().player);
        }
        (Act::Sleep, Some(victim)) => network.nodes[victim].life = Life::Asleep,
        (Act::Cut, Some(victim)) => {
            let side: Vec<_> =
                running.into_iter().filter(|&index| index == victim || network.rng.one_in(4)).collect();
            let way = network.rng.below(4);
            network.cut_off(&side, way != 0, way != 1);
        }
        _ => {}
    }
    None
}
