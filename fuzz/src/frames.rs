//! Reads arbitrary bytes as a batch of the relay's envelopes. Their contents go to a real mesh in a lobby,
//! both as the server could forge them and as a peer with the keys could send them.

use std::cell::RefCell;

use link::frame::{Datagram, ReliableFrame};
use link::memory::Network;
use link::{Channel, Identity, Impairment, Packet};
use lobby::{Peer, PlayerInfo, RoomSetup};
use relay::Envelope;
use sim::Input;

const STEP_MS: u64 = 40;
const STEPS_TO_LINK: usize = 12;
/// A handshake is slow, so one lobby is reused for this many fuzz inputs.
const INPUTS_PER_LOBBY: u32 = 16;

thread_local! {
    static LOBBY: RefCell<Option<(Network<Peer>, u32)>> = const { RefCell::new(None) };
}

fn step(network: &mut Network<Peer>) {
    network.step(STEP_MS, &mut |_| Input::IDLE, &mut |_, _| {});
    network.nodes.iter_mut().for_each(|node| _ = node.peer.room.take_output());
}

fn lobby() -> Network<Peer> {
    let mut network = Network::new(Impairment::default(), 1);
    for secret in [1, 2] {
        let identity = Identity::new([secret; 32], 1);
        let peer = Peer::without_head(identity.node(), RoomSetup::new(PlayerInfo::default(), None), 0);
        network.connect(peer, identity, false);
    }
    (0..STEPS_TO_LINK).for_each(|_| step(&mut network));
    assert!(network.running().all(|peer| peer.room.epoch().members.len() == 2));
    network
}

pub fn frames(data: &[u8]) {
    let Some(envelopes) = Envelope::unpack(data) else { return };
    let mut repacked = Vec::new();
    envelopes.iter().for_each(|envelope| envelope.append_to(&mut repacked));
    assert_eq!(repacked, data);

    let (mut network, uses) =
        LOBBY.take().filter(|&(_, uses)| uses < INPUTS_PER_LOBBY).unwrap_or_else(|| (lobby(), 0));
    let [from, to] = [0, 1].map(|index| network.id(index));
    for Envelope { kind, contents, .. } in envelopes {
        assert!(Datagram::decode(contents).is_none_or(|datagram| datagram.encode().bytes == contents));
        assert!(
            ReliableFrame::decode(contents)
                .is_none_or(|frame| ReliableFrame::decode(&frame.encode().bytes) == Some(frame))
        );
        let channel =
            if kind == relay::EnvelopeKind::Reliable { Channel::Reliable } else { Channel::Unreliable };
        let frame = Packet { channel, bytes: contents.to_vec() };
        network.internet.forge(from, to, &frame);
        network.deliver(from, to, frame);
    }
    step(&mut network);
    LOBBY.set(Some((network, uses + 1)));
}
