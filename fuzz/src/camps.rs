//! The samples of a collection and of parcels, edited. What is accepted is used as the game would, and written again.

use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use camp::{Collection, Envoy, MAX_MEMBERS, Membership, Signer, Site};
use room::{Name, NodeId, PlayerId};
use sim::camp::Furnishing;

const COLLECTION: &str = include_str!("../../tests/samples/collection-v1.toml");
const PARCELS: &str = include_str!("../../tests/samples/parcels-v1.txt");
/// The sample note's sender and receiver, and their secrets.
const NODES: [(NodeId, [u8; 32]); 2] =
    [(NodeId { player: PlayerId(0), run: 5 }, [1; 32]), (NodeId { player: PlayerId(1), run: 6 }, [2; 32])];

static KEPT: LazyLock<Collection> = LazyLock::new(|| toml::from_str(COLLECTION).expect("the sample opens"));

/// Each three bytes of `edits` say where to write, and what. Any that are left over go on the end.
fn edited(sample: &[u8], edits: &[u8]) -> Vec<u8> {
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
    assert_eq!(toml::from_str(&toml::to_string(kept).unwrap()).as_ref(), Ok(kept));
}

fn as_a_file(text: &str) {
    if let Ok(mut kept) = toml::from_str::<Collection>(text) {
        use_and_write(&kept);
        kept.merge(&KEPT);
        use_and_write(&kept);
    }
}

fn as_a_parcel(bytes: &[u8]) {
    for [(me, secret), (sender, _)] in [NODES, [NODES[1], NODES[0]]] {
        let (mut envoy, mut kept) =
            (Envoy::new(me, Signer::new(secret), Name::default(), 1, 1), KEPT.clone());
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
    let second = usize::from(choice & 1);
    match choice / 2 % 4 {
        0 => as_a_file(&String::from_utf8_lossy(&edited(COLLECTION.as_bytes(), edits))),
        // The guild's record, or the trade.
        1 => {
            let line = COLLECTION
                .split('"')
                .filter(|part| part.len() > 100 && !part.contains('\n'))
                .nth(second)
                .expect("it has both");
            let bytes = edited(&BASE64_STANDARD.decode(line).expect("it is base64"), edits);
            as_a_file(&COLLECTION.replace(line, &BASE64_STANDARD.encode(bytes)));
        }
        2 => as_a_parcel(&edited(
            &hex::decode(PARCELS.lines().nth(second).unwrap_or_default()).unwrap(),
            edits,
        )),
        _ => as_a_parcel(edits),
    }
}
