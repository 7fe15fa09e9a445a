//! One of everything that a link sends, whose bytes must be those that this protocol version has always had.

use lobby::Name;
use lobby::wire::PROTOCOL_VERSION;
use matchbox_protocol::PeerId;
use serde_json::json;

use crate::Identity;
use crate::direct::Negotiation;
use crate::frame::{Chunk, Datagram, Parcel, Probe};
use crate::handshake::{About, Addresses};
use crate::server::Signal;
use crate::transport::LinkSignal;

fn sample(version: u16) -> String {
    let path = format!("{}/../../../tests/samples/signals-v{version}.jsonl", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap_or_default()
}

fn signals() -> Vec<Signal> {
    let [from, to] = [1, 2].map(|number| PeerId(uuid::Uuid::from_u128(number)));
    let about = About { name: Name::new("Ada"), links: true };
    let mut handshake = Identity::in_run([7; 32], 9).handshake(about, Addresses { from, to }, vec![1, 2]);
    // The rules have a version of their own.
    handshake.version.rules = 1;
    vec![Signal::Handshake(handshake), Signal::Sealed(vec![1, 2]), Signal::Echo]
}

/// Before they are encrypted.
fn frames() -> Vec<Vec<u8>> {
    let step = |signal: fn(String) -> LinkSignal| {
        postcard::to_stdvec(&Negotiation { attempt: 3, signal: signal("text".to_owned()) }).unwrap()
    };
    let chunk = Chunk { number: 300, held_before: 2, is_first: true, is_last: false, bytes: vec![7] };
    let probe = Probe { number: 4, padding: vec![0; 2] };
    vec![
        step(LinkSignal::Offer),
        step(LinkSignal::Answer),
        step(LinkSignal::IceCandidate),
        Datagram { count: 1, ack: 0x0203, hears_directly: true, pulse: vec![7] }.encode().bytes,
        Parcel::Chunk(chunk).encode().bytes,
        Parcel::Probe(probe.clone()).encode().bytes,
        Parcel::Answer(probe).encode().bytes,
    ]
}

#[test]
fn every_signal_and_frame_is_written_as_its_protocol_version_always_has() {
    let signals = signals().into_iter().map(|signal| serde_json::to_string(&signal).unwrap());
    let frames = frames().into_iter().map(|bytes| json!({ "Frame": hex::encode(bytes) }).to_string());
    let written: Vec<_> = signals.chain(frames).collect();
    assert!(
        sample(PROTOCOL_VERSION).lines().eq(&written),
        "raise PROTOCOL_VERSION, and save this under it:\n{}",
        written.join("\n")
    );
}

#[test]
fn the_version_can_be_read_from_the_handshake_of_every_release() {
    for version in 1..=PROTOCOL_VERSION {
        let first = serde_json::from_str(sample(version).lines().next().unwrap()).unwrap();
        assert!(matches!(first, Signal::Handshake(handshake) if handshake.version.protocol == version));
    }
}
