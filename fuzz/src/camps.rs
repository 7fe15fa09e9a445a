//! The samples of a collection and of parcels, edited. What is accepted is used as the game would, and written again.

use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use lobby::{Name, NodeId, PlayerId};
use profile::{Collection, Envoy, Keyring, MAX_MEMBERS, Membership, Signer, Site};
use sim::camp::Furnishing;

pub const COLLECTIONS: [&str; 2] = [
    include_str!("../../tests/samples/collection-v1.toml"),
    include_str!("../../tests/samples/collection-v2.toml"),
];
const PARCELS: &str = include_str!("../../tests/samples/parcels-v2.txt");
/// The sample note's sender and receiver, and their secrets.
const NODES: [(NodeId, [u8; 32]); 2] = [
    (NodeId { player: PlayerId(1), run: 0x15 }, [2; 32]),
    (NodeId { player: PlayerId(2), run: 0x16 }, [3; 32]),
];

static KEPT: LazyLock<Collection> = LazyLock::new(|| read(COLLECTIONS[1]).expect("the sample opens"));

fn read(text: &str) -> Option<Collection> {
    Some(store::read(text).ok()?.ok()?.document)
}

fn keyring(secret: [u8; 32]) -> Keyring {
    Keyring::new(Signer::new(secret), [])
}

/// Each three bytes of `edits` say where to write, and what. Any that are left over go on the end.
pub fn edited(sample: &[u8], edits: &[u8]) -> Vec<u8> {
    let (mut bytes, (writes, rest)) = (sample.to_vec(), edits.as_chunks());
    for &[low, high, byte] in writes {
        bytes[usize::from(u16::from_le_bytes([low, high])) % sample.len()] = byte;
    }
    [&bytes, rest].concat()
}

fn use_and_write(kept: &Collection) {
    assert!(kept.outfit().is_sound());
    assert!(Furnishing::new(kept.plots(Site::House), kept.roamers()).is_sound());
    kept.materials();
    if let Some(Membership { guild, .. }) = kept.membership() {
        assert!(
            guild.members().len() <= MAX_MEMBERS
                && guild.halls_left_behind().iter().all(|it| guild.has_met_in(it))
        );
    }
    assert_eq!(read(&store::to_text(kept)).as_ref(), Some(kept));
}

fn as_a_file(text: &str) {
    if let Some(mut kept) = read(text) {
        use_and_write(&kept);
        kept.import(&keyring([2; 32]), &KEPT);
        use_and_write(&kept);
    }
}

fn as_a_parcel(bytes: &[u8]) {
    for [(me, secret), (sender, _)] in [NODES, [NODES[1], NODES[0]]] {
        let (mut envoy, mut kept) = (Envoy::new(me, keyring(secret), Name::default(), 1, 1), KEPT.clone());
        envoy.receive(sender, bytes);
        envoy.update(&kept, &[sender], 0).edits.iter().for_each(|edit| edit(&mut kept));
        envoy.outlook(&kept);
        assert!(
            kept.pets().eq(KEPT.pets()),
            "nothing that the player has not signed takes or gives a monster"
        );
        assert_eq!(kept.plots(Site::House), KEPT.plots(Site::House));
    }
}

pub fn camps(data: &[u8]) {
    let Some((&choice, edits)) = data.split_first() else { return };
    let (second, collection) = (usize::from(choice & 1), COLLECTIONS[usize::from(choice >> 7)]);
    match choice / 2 % 4 {
        0 => as_a_file(&String::from_utf8_lossy(&edited(collection.as_bytes(), edits))),
        // A guild's record, or a trade.
        1 => {
            let line = collection
                .split('"')
                .filter(|part| part.len() > 100 && !part.contains('\n'))
                .nth(second)
                .expect("it has both");
            let bytes = edited(&BASE64_STANDARD.decode(line).expect("it is base64"), edits);
            as_a_file(&collection.replace(line, &BASE64_STANDARD.encode(bytes)));
        }
        2 => as_a_parcel(&edited(
            &hex::decode(PARCELS.lines().nth(second).unwrap_or_default()).unwrap(),
            edits,
        )),
        _ => as_a_parcel(edits),
    }
}
