//! Meshes that a program drives itself, on the simulated internet, with an endpoint that only records.

use link::directory::{Directory, Headcount};
use link::memory::SimulatedInternet;
use link::{
    Channel, Connection, Destination, Endpoint, Identity, Impairment, JoinFailure, LinkEvent, Mesh, Millis,
    NodeId, Outbox, Packet, Route, ServerUrl, Version,
};
use relay::listing::Listing;

const OURS: Version = Version { protocol: 1, rules: 1 };

struct Recorder {
    version: Version,
    outbox: Outbox,
    peers: Vec<NodeId>,
    other_versions: Vec<Version>,
    messages: Vec<Vec<u8>>,
}

impl Endpoint for Recorder {
    fn version(&self) -> Version {
        self.version
    }

    fn on_link_event(&mut self, event: LinkEvent) {
        match event {
            LinkEvent::Met { node, .. } => self.peers.push(node),
            LinkEvent::OtherVersion { version, .. } => self.other_versions.push(version),
            _ => {}
        }
    }

    fn receive(&mut self, _from: NodeId, packet: &Packet, _now: Millis) {
        self.messages.extend((packet.channel == Channel::Reliable).then(|| packet.bytes.clone()));
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }

    fn rtt_ms(&self, _node: NodeId) -> Millis {
        0
    }

    fn has_started(&self) -> bool {
        false
    }

    fn listing(&self, _has_met_everyone: bool) -> Option<Listing> {
        Some(Listing { seats: 4, ..Listing::default() })
    }
}

struct Machines {
    internet: SimulatedInternet,
    now: Millis,
    peers: Vec<(Mesh, Recorder)>,
}

fn server() -> ServerUrl {
    "memory".parse().unwrap()
}

impl Machines {
    /// Lets a peer into each of `rooms` in turn, and gives the links time to open.
    fn in_rooms(rooms: &[(&str, Version)]) -> Self {
        let mut machines = Self { internet: SimulatedInternet::new(20), now: 0, peers: Vec::new() };
        for (secret, &(room, version)) in (1..).zip(rooms) {
            let destination = Destination {
                server: server(),
                room: room.parse().unwrap(),
                identity: Identity::new([secret; 32], 1),
                impairment: Impairment::default(),
                direct_links: link::DirectLinks::Always,
            };
            let recorder = Recorder {
                version,
                outbox: Outbox::default(),
                peers: Vec::new(),
                other_versions: Vec::new(),
                messages: Vec::new(),
            };
            machines.peers.push((Mesh::new(destination, machines.internet.transport()), recorder));
            machines.run(2000);
        }
        machines
    }

    fn run(&mut self, ms: Millis) {
        for _ in 0..ms / 20 {
            self.now += 20;
            self.internet.advance_to(self.now);
            for (mesh, recorder) in &mut self.peers {
                mesh.receive(recorder, self.now);
                let heartbeat = Packet { channel: Channel::Unreliable, bytes: vec![0] };
                recorder.outbox.packets.extend(recorder.peers.iter().map(|&peer| (peer, heartbeat.clone())));
                mesh.send(recorder, self.now);
            }
        }
    }
}

#[test]
fn peers_link_directly_with_those_in_their_own_room_and_no_others() {
    let mut machines = Machines::in_rooms(&[("den", OURS), ("yard", OURS), ("den", OURS)]);
    let last = machines.peers[2].0.me();
    let large = vec![7; 20_000];
    machines.peers[0]
        .1
        .outbox
        .packets
        .push((last, Packet { channel: Channel::Reliable, bytes: large.clone() }));
    machines.run(200);
    assert_eq!(machines.peers[0].0.route(last), Some(Route::Direct));
    assert_eq!(machines.peers[2].1.messages, [large]);
    assert!(machines.peers[1].0.has_found_nobody());
}

#[test]
fn the_simulated_server_lists_public_rooms_and_counts_a_private_one() {
    let hall = "1".repeat(32);
    let machines = Machines::in_rooms(&[("den", OURS), (&hall, OURS), (&hall, OURS)]);
    let rooms = Directory::ask(&server(), machines.internet.transport()).poll().unwrap().unwrap();
    assert_eq!(rooms.iter().map(|room| room.name.to_string()).collect::<Vec<_>>(), ["den"]);
    assert_eq!(
        Headcount::ask(&server(), &hall.parse().unwrap(), machines.internet.transport()).poll(),
        Some(Some(2))
    );
}

#[test]
fn a_newcomer_of_another_version_is_not_linked_and_both_sides_are_told() {
    let newer = Version { protocol: 2, ..OURS };
    let machines = Machines::in_rooms(&[("den", OURS), ("den", newer)]);
    let [(first_mesh, first), (newcomer_mesh, newcomer)] = &machines.peers[..] else { unreachable!() };
    assert!(first.peers.is_empty() && newcomer.peers.is_empty());
    assert_eq!(
        (&first.other_versions[..], first_mesh.connection()),
        (&[newer][..], Connection::Online { pending: 0 })
    );
    assert_eq!(
        newcomer_mesh.connection(),
        Connection::Failed(JoinFailure::OtherVersion { theirs: OURS, ours: newer })
    );
}
