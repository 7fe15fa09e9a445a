//! Plays a short match with a start, a join, a repair and a spectator, while one peer's packets are edited in
//! flight. Editing real packets reaches far more code than inventing them would.

use std::sync::LazyLock;

use link::memory::Network;
use link::{Channel, Impairment, Packet};
use lobby::{ChatLine, NodeId, Peer, PlayerId, PlayerInfo, RoomSetup};
use sim::Input;
use sim::Map;

const STEPS: u8 = 40;
const STEP_MS: u64 = 30;

static MAP: LazyLock<Map> =
    LazyLock::new(|| Map::parse(include_str!("../../tests/samples/map-v1.toml")).unwrap());

/// Replaces `cut` bytes from offset `at` with `bytes`, in every packet that the lying peer sends on `channel`
/// in `step`.
struct Edit<'a> {
    step: u8,
    channel: Channel,
    at: usize,
    cut: usize,
    bytes: &'a [u8],
}

fn edits(mut data: &[u8]) -> Vec<Edit<'_>> {
    let next = || {
        let (&[when, at_low, at_high, sizes], rest) = data.split_first_chunk()?;
        let bytes;
        (bytes, data) = rest.split_at(rest.len().min(usize::from(sizes & 15)));
        let channel = if when < 192 { Channel::Reliable } else { Channel::Unreliable };
        // Most of a packet's structure is near its start.
        let at = usize::from(at_low) + usize::from(at_high.saturating_sub(127)) * 128;
        Some(Edit { step: when % STEPS, channel, at, cut: usize::from(sizes >> 4), bytes })
    };
    std::iter::from_fn(next).collect()
}

fn apply(edit: &Edit, packet: &mut Packet) {
    let is_packed = packet.channel == Channel::Reliable;
    let mut bytes = if is_packed {
        lz4_flex::decompress_size_prepended(&packet.bytes).unwrap()
    } else {
        packet.bytes.clone()
    };
    let at = edit.at % (bytes.len() + 1);
    bytes.splice(at..bytes.len().min(at + edit.cut), edit.bytes.iter().copied());
    packet.bytes = if is_packed { lz4_flex::compress_prepend_size(&bytes) } else { bytes };
}

pub fn packets(data: &[u8]) {
    let Some((&liar, data)) = data.split_first() else { return };
    let (liar, edits, mut network) =
        (usize::from(liar % 3), edits(data), Network::new(Impairment::default(), 1));
    for step in 0..STEPS {
        if matches!(step, 0 | 1 | 18) {
            let setup =
                RoomSetup { countdown_ms: 0, ..RoomSetup::new(PlayerInfo::default(), Some(MAP.clone())) };
            network.add(Peer::new(NodeId { player: PlayerId(step.into()), run: 1 }, setup, network.now));
        }
        for (index, node) in network.nodes.iter_mut().enumerate() {
            let room = &mut node.peer.room;
            room.set_ready(true);
            room.net.preferences.wants_seat = index < 2 || step > 26;
            match step {
                20 => room.offer_graffiti(1, Vec::new()),
                22 => room.say(ChatLine::new("hello"), false),
                26 if index == 1 => room.net.corrupt_tail(|world| world.fighters[0].score.reflects ^= 1),
                _ => {}
            }
            room.take_output();
            std::hint::black_box(room.view());
        }
        network.step(
            STEP_MS,
            &mut |_| Input::from_bits(u32::from(step).wrapping_mul(0x9e37_79b9)),
            &mut |_, _| {},
        );
        let Some(liar) = network.nodes.get_mut(liar) else { continue };
        for (to, mut packet) in std::iter::from_fn(|| liar.outgoing.pop_due(network.now)).collect::<Vec<_>>()
        {
            let channel = packet.channel;
            edits
                .iter()
                .filter(|edit| edit.step == step && edit.channel == channel)
                .for_each(|edit| apply(edit, &mut packet));
            liar.outgoing.push(to, packet, network.now);
        }
    }
}
