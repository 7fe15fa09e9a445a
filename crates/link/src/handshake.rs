//! How two peers introduce themselves, through the server, before they link. Each says which version it
//! runs, and proves which player it is by signing the two addresses that the server gave them.

use ed25519_compact::{KeyPair, PublicKey, Seed, Signature};
use matchbox_protocol::PeerId;
use room::{Name, NodeId, PlayerId, Version};
use serde::{Deserialize, Serialize};

/// A player's secret, and a number for this run of the game. The secret never leaves the machine.
#[derive(Clone)]
pub struct Identity {
    keys: KeyPair,
    run: u32,
}

/// As it stands in a room's listing, and in messages.
pub fn version_text(version: Version) -> String {
    format!("protocol {}, rules {}", version.protocol, version.rules)
}

/// Every version must be able to read any other's `version`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Handshake {
    pub version: Version,
    #[serde(default)]
    pub name: Name,
    #[serde(default)]
    run: u32,
    #[serde(default, with = "hex")]
    key: Vec<u8>,
    #[serde(default, with = "hex")]
    signature: Vec<u8>,
}

fn node_of(key: &PublicKey, run: u32) -> NodeId {
    NodeId { player: PlayerId(u64::from_le_bytes(std::array::from_fn(|index| key[index]))), run }
}

/// What is signed. Its very words are part of the protocol.
fn claim(from: PeerId, to: PeerId, run: u32) -> Vec<u8> {
    format!("riposte hail from {from} to {to} in run {run}").into_bytes()
}

impl Identity {
    pub fn new(secret: [u8; 32]) -> Self {
        Self::in_run(secret, u32::from_le_bytes(crate::random()))
    }

    pub fn in_run(secret: [u8; 32], run: u32) -> Self {
        // The all-zero seed is refused, and a damaged file could hold it.
        let seed = Seed::new(if secret == [0; 32] { crate::random() } else { secret });
        Self { keys: KeyPair::from_seed(seed), run }
    }

    /// For another player at the same machine. It too is the same after a restart.
    pub fn companion(&self, number: u8) -> Self {
        let mut secret = *self.keys.sk.seed();
        secret[0] ^= number.wrapping_add(1).max(1);
        Self::new(secret)
    }

    pub fn node(&self) -> NodeId {
        node_of(&self.keys.pk, self.run)
    }

    pub fn handshake(&self, name: Name, from: PeerId, to: PeerId) -> Handshake {
        let signature = self.keys.sk.sign(claim(from, to, self.run), None).to_vec();
        Handshake { version: Version::OURS, name, run: self.run, key: self.keys.pk.to_vec(), signature }
    }
}

impl Handshake {
    /// Who sent it, if it really was made by them for this pair of addresses.
    pub fn verify(&self, from: PeerId, to: PeerId) -> Option<NodeId> {
        let key = PublicKey::from_slice(&self.key).ok()?;
        key.verify(claim(from, to, self.run), &Signature::from_slice(&self.signature).ok()?).ok()?;
        Some(node_of(&key, self.run))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_cannot_be_claimed_by_replaying_a_handshake_or_copying_a_key() {
        let [owner_at, thief_at, judge_at] =
            [1, 2, 3].map(|n| serde_json::from_str(&format!("\"{n:032}\"")).unwrap());
        let (owner, thief) = (Identity::new([1; 32]), Identity::new([2; 32]));
        let overheard = owner.handshake(Name::default(), owner_at, thief_at);
        assert_eq!(overheard.verify(owner_at, thief_at), Some(owner.node()));
        assert_eq!(overheard.verify(thief_at, judge_at), None);
        let forged = Handshake { key: overheard.key, ..thief.handshake(Name::default(), thief_at, judge_at) };
        assert_eq!(forged.verify(thief_at, judge_at), None);
        assert_eq!(Identity::new([1; 32]).node().player, owner.node().player);
    }
}
