//! Checks one of every signal and frame against the bytes in the newest `tests/samples/signals-vN.jsonl`.

use matchbox_protocol::PeerId;
use serde_json::json;

use crate::direct::Negotiation;
use crate::frame::{Chunk, Datagram, FriendFrame, Probe, ReliableFrame};
use crate::handshake::{Addresses, Introduction};
use crate::server::Signal;
use crate::transport::LinkSignal;
use crate::{Identity, Name, NodeId, PlayerId, Version};

fn sample(version: u16) -> String {
    let path = format!("{}/../../../tests/samples/signals-v{version}.jsonl", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap_or_default()
}

fn newest_version() -> u16 {
    (1..).take_while(|&version| !sample(version).is_empty()).last().expect("there are samples")
}

fn signals() -> Vec<Signal> {
    let [from, to] = [1, 2].map(|number| PeerId(uuid::Uuid::from_u128(number)));
    let introduction = Introduction {
        version: Version { protocol: newest_version(), rules: 1 },
        name: Name::new("Ada"),
        links: true,
    };
    let handshake = Identity::new([7; 32], 9).handshake(introduction, Addresses { from, to }, vec![1, 2]);

    vec![Signal::Handshake(handshake), Signal::Sealed(vec![1, 2]), Signal::Echo, Signal::CopyKeys(vec![3])]
}

/// Returns one of every frame, as it is before encryption.
fn frames() -> Vec<Vec<u8>> {
    let step = |signal: fn(String) -> LinkSignal| {
        postcard::to_stdvec(&Negotiation { attempt: 3, signal: signal("text".to_owned()) }).unwrap()
    };
    let chunk = Chunk { number: 300, held_before: 2, is_first: true, is_last: false, bytes: vec![7] };
    let probe = Probe { number: 4, padding: vec![0; 2] };
    let node = NodeId { player: PlayerId(5), run: 6 };
    vec![
        step(LinkSignal::Offer),
        step(LinkSignal::Answer),
        step(LinkSignal::IceCandidate),
        Datagram {
            count: 1,
            ack: 0x0203,
            hears_directly: true,
            is_for_friend: true,
            rate: crate::SendRate::Copied,
            queue_ms: 80,
            sent_ms: 0x0405,
            payload: vec![7],
        }
        .encode()
        .bytes,
        ReliableFrame::Chunk(chunk).encode().bytes,
        ReliableFrame::Probe(probe.clone()).encode().bytes,
        ReliableFrame::Answer(probe).encode().bytes,
        ReliableFrame::Friend(FriendFrame::To(node, vec![7])).encode().bytes,
        ReliableFrame::Friend(FriendFrame::From(node, vec![7])).encode().bytes,
    ]
}

#[test]
fn every_signal_and_frame_is_written_as_its_protocol_version_always_has() {
    let signals = signals().into_iter().map(|signal| serde_json::to_string(&signal).unwrap());
    let frames = frames().into_iter().map(|bytes| json!({ "Frame": hex::encode(bytes) }).to_string());
    let written: Vec<_> = signals.chain(frames).collect();
    assert!(
        sample(newest_version()).lines().eq(&written),
        "raise the protocol's version, and save this under it:\n{}",
        written.join("\n")
    );
}

#[test]
fn the_version_can_be_read_from_the_handshake_of_every_release() {
    for version in 1..=newest_version() {
        let first = serde_json::from_str(sample(version).lines().next().unwrap()).unwrap();
        assert!(matches!(first, Signal::Handshake(handshake) if handshake.version.protocol == version));
    }
}
