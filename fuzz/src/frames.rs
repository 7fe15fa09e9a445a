//! Any bytes at all, as a batch of the relay's envelopes. What is in them goes to a real mesh in a lobby, both as
//! the server would forge it and as a peer with the keys would send it.

use std::cell::RefCell;

use link::frame::{Datagram, Parcel};
use link::memory::Network;
use link::{Identity, Impairment};
use lobby::wire::{Channel, Packet};
use lobby::{Peer, Profile, RoomSetup};
use relay::Envelope;
use sim::Input;

const STEP_MS: u64 = 40;
const STEPS_TO_LINK: usize = 12;
/// A handshake is slow, so one lobby takes this many inputs.
const INPUTS_PER_LOBBY: u32 = 16;

thread_local! {
    static LOBBY: RefCell<Option<(Network, u32)>> = const { RefCell::new(None) };
}

fn step(network: &mut Network) {
    network.step(STEP_MS, &mut |_| Input::IDLE, &mut |_, _| {});
    network.nodes.iter_mut().for_each(|node| _ = node.peer.room.output.take_reports());
}

fn lobby() -> Network {
    let mut network = Network::new(Impairment::default(), 1);
    for secret in [1, 2] {
        let identity = Identity::in_run([secret; 32], 1);
        let peer = Peer::without_head(identity.node(), RoomSetup::new(Profile::default(), None), 0);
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
    for Envelope { is_pulse, contents, .. } in envelopes {
        assert!(Datagram::decode(contents).is_none_or(|datagram| datagram.encode().bytes == contents));
        assert!(
            Parcel::decode(contents)
                .is_none_or(|parcel| Parcel::decode(&parcel.encode().bytes) == Some(parcel))
        );
        let channel = if is_pulse { Channel::Pulse } else { Channel::Message };
        let frame = Packet { channel, bytes: contents.to_vec() };
        network.switchboard.forge(from, to, &frame);
        network.deliver(from, to, frame);
    }
    step(&mut network);
    LOBBY.set(Some((network, uses + 1)));
}
