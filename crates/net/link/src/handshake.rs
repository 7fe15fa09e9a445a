//! How two peers introduce themselves, through the server. Whoever was there first greets, and the other answers.
//! Each says which version it runs, and proves which player it is by signing the two addresses that the server gave
//! them, with its half of an exchange of keys.

use ed25519_compact::{KeyPair, PublicKey, Seed, Signature};
use lobby::{Name, NodeId, PlayerId, Version};
use matchbox_protocol::PeerId;
use serde::{Deserialize, Serialize};

use crate::cipher::{Cipher, Exchange};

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
    #[serde(default, with = "hex")]
    exchange: Vec<u8>,
    /// Whether it is willing and able to link directly.
    #[serde(default)]
    pub links: bool,
}

/// The addresses of a handshake's sender and receiver.
#[derive(Clone, Copy)]
pub struct Addresses {
    pub from: PeerId,
    pub to: PeerId,
}

/// What a peer says of itself, beside its keys.
pub struct About {
    pub name: Name,
    pub links: bool,
}

fn node_of(key: &PublicKey, run: u32) -> NodeId {
    NodeId { player: PlayerId(u64::from_le_bytes(std::array::from_fn(|index| key[index]))), run }
}

/// What is signed. Its very words are part of the protocol.
fn claim(Addresses { from, to }: Addresses, run: u32, exchange: &[u8]) -> Vec<u8> {
    [format!("riposte hail from {from} to {to} in run {run} with ").as_bytes(), exchange].concat()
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

    pub(crate) fn handshake(&self, about: About, addresses: Addresses, exchange: Vec<u8>) -> Handshake {
        Handshake {
            version: Version::OURS,
            name: about.name,
            run: self.run,
            key: self.keys.pk.to_vec(),
            signature: self.keys.sk.sign(claim(addresses, self.run, &exchange), None).to_vec(),
            exchange,
            links: about.links,
        }
    }

    pub(crate) fn greet(&self, about: About, addresses: Addresses) -> (Handshake, Exchange) {
        let (exchange, opening) = Exchange::begin(&*self.keys.pk);
        (self.handshake(about, addresses, opening), exchange)
    }

    /// `addresses` are the answer's.
    pub(crate) fn answer(
        &self,
        about: About,
        addresses: Addresses,
        greeting: &Handshake,
    ) -> Option<(Handshake, Cipher)> {
        let (cipher, answer) = Exchange::answer(&greeting.key, &greeting.exchange, &*self.keys.pk)?;
        Some((self.handshake(about, addresses, answer), cipher))
    }
}

impl Handshake {
    /// Who sent it, if it really was made by them for this pair of addresses.
    pub fn verify(&self, addresses: Addresses) -> Option<NodeId> {
        let key = PublicKey::from_slice(&self.key).ok()?;
        let signature = Signature::from_slice(&self.signature).ok()?;
        key.verify(claim(addresses, self.run, &self.exchange), &signature).ok()?;
        Some(node_of(&key, self.run))
    }

    /// For the answer to our greeting.
    pub fn finish(&self, exchange: Exchange) -> Option<Cipher> {
        exchange.finish(&self.exchange, &self.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn about() -> About {
        About { name: Name::default(), links: true }
    }

    fn between(from: u128, to: u128) -> Addresses {
        Addresses { from: PeerId(uuid::Uuid::from_u128(from)), to: PeerId(uuid::Uuid::from_u128(to)) }
    }

    #[test]
    fn a_seat_cannot_be_claimed_by_replaying_a_handshake_or_copying_a_key() {
        let [owner, thief] = [1, 2].map(|secret| Identity::new([secret; 32]));
        let (overheard, _) = owner.greet(about(), between(1, 2));
        assert_eq!(overheard.verify(between(1, 2)), Some(owner.node()));
        assert_eq!(overheard.verify(between(2, 3)), None);
        let forged = Handshake { key: overheard.key, ..thief.greet(about(), between(2, 3)).0 };
        assert_eq!(forged.verify(between(2, 3)), None);
        assert_eq!(Identity::new([1; 32]).node().player, owner.node().player);
    }

    #[test]
    fn a_server_can_neither_swap_an_exchange_of_keys_nor_sign_one_as_its_own() {
        let [ada, bo, server] = [1, 2, 3].map(|secret| Identity::new([secret; 32]));
        let resign = |handshake: Handshake| server.handshake(about(), between(1, 2), handshake.exchange);
        let ends_with_keys = |edit_greeting: &dyn Fn(_) -> _, edit_answer: &dyn Fn(_) -> Handshake| {
            let (greeting, exchange) = ada.greet(about(), between(1, 2));
            let (answer, _) = bo.answer(about(), between(2, 1), &edit_greeting(greeting)).unwrap();
            edit_answer(answer).finish(exchange).is_some()
        };
        assert!(ends_with_keys(&|greeting| greeting, &|answer| answer));
        assert!(!ends_with_keys(&resign, &|answer| answer));
        assert!(!ends_with_keys(&|greeting| greeting, &resign));

        let exchange = server.greet(about(), between(1, 2)).0.exchange;
        assert_eq!(Handshake { exchange, ..ada.greet(about(), between(1, 2)).0 }.verify(between(1, 2)), None);
    }
}
