//! Fuzzes collections and camp messages, by editing the bytes of their samples. Whatever the game accepts is then used
//! as the game would use it, and written out again.

use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use lobby::{Name, NodeId, PlayerId};
use profile::{BuildSite, CampProtocol, Collection, Keyring, MAX_MEMBERS, Membership, Signer};
use sim::camp::Furnishing;

pub const COLLECTIONS: [&str; 2] = [
    include_str!("../../tests/samples/collection-v1.toml"),
    include_str!("../../tests/samples/collection-v2.toml"),
];
const MESSAGES: &str = include_str!("../../tests/samples/parcels-v2.txt");
/// The sender and the receiver of the sample status message, each with their secret key.
const PLAYERS: [(NodeId, [u8; 32]); 2] = [
    (NodeId { player: PlayerId(1), run: 0x15 }, [2; 32]),
    (NodeId { player: PlayerId(2), run: 0x16 }, [3; 32]),
];

static SAMPLE: LazyLock<Collection> = LazyLock::new(|| read(COLLECTIONS[1]).expect("the sample opens"));

fn read(text: &str) -> Option<Collection> {
    Some(store::read(text).ok()?.ok()?.document)
}

fn keyring(secret: [u8; 32]) -> Keyring {
    Keyring::new(Signer::new(secret), [])
}

/// Overwrites bytes of `sample`. Each three bytes of `edits` are a position and a new value, and any left over are
/// appended.
pub fn edited(sample: &[u8], edits: &[u8]) -> Vec<u8> {
    let (mut bytes, (writes, rest)) = (sample.to_vec(), edits.as_chunks());
    for &[low, high, byte] in writes {
        bytes[usize::from(u16::from_le_bytes([low, high])) % sample.len()] = byte;
    }
    [&bytes, rest].concat()
}

fn use_and_write(collection: &Collection) {
    assert!(collection.loadout().is_valid());
    assert!(
        Furnishing::new(collection.plots(BuildSite::GuildHouse), collection.monsters.roamers()).is_valid()
    );
    collection.materials();
    if let Some(Membership { guild, .. }) = collection.guilds.current() {
        assert!(guild.members().len() <= MAX_MEMBERS);
        assert!(guild.old_halls_in_use().iter().all(|hall| guild.is_or_was_hall(hall)));
    }
    assert_eq!(read(&store::to_text(collection)).as_ref(), Some(collection));
}

fn try_as_collection(text: &str) {
    if let Some(mut collection) = read(text) {
        use_and_write(&collection);
        collection.import(&keyring([2; 32]), &SAMPLE);
        use_and_write(&collection);
    }
}

fn try_as_message(bytes: &[u8]) {
    for [(receiver, secret), (sender, _)] in [PLAYERS, [PLAYERS[1], PLAYERS[0]]] {
        let mut protocol = CampProtocol::new(receiver, keyring(secret), Name::default(), 1, 1);
        let mut collection = SAMPLE.clone();
        protocol.receive(sender, bytes);
        protocol.update(&collection, &[sender], 0).edits.iter().for_each(|edit| edit(&mut collection));
        protocol.view(&collection);
        assert!(collection.monsters.iter().eq(SAMPLE.monsters.iter()), "an unsigned trade moved a monster");
        assert_eq!(collection.plots(BuildSite::GuildHouse), SAMPLE.plots(BuildSite::GuildHouse));
    }
}

/// The first byte of `data` chooses a sample and how to edit it. The rest are the edits.
pub fn camps(data: &[u8]) {
    let Some((&choice, edits)) = data.split_first() else { return };
    let (line_number, collection) = (usize::from(choice & 1), COLLECTIONS[usize::from(choice >> 7)]);
    match choice / 2 % 4 {
        0 => try_as_collection(&String::from_utf8_lossy(&edited(collection.as_bytes(), edits))),
        // Edits the bytes inside one of the collection's base64 strings, which hold its guilds and trades.
        1 => {
            let mut encoded = collection.split('"').filter(|part| part.len() > 100 && !part.contains('\n'));
            let line = encoded.nth(line_number).expect("each sample has two base64 strings");
            let bytes = edited(&BASE64_STANDARD.decode(line).expect("the sample's base64 is valid"), edits);
            try_as_collection(&collection.replace(line, &BASE64_STANDARD.encode(bytes)));
        }
        2 => {
            let sample = hex::decode(MESSAGES.lines().nth(line_number).unwrap_or_default()).unwrap();
            try_as_message(&edited(&sample, edits));
        }
        _ => try_as_message(edits),
    }
}
