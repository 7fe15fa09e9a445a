//! How two peers introduce themselves through the server. The peer that was there first greets, and the other
//! answers. Each gives its version, and proves which player it is by signing both peers' server addresses and
//! its half of a key exchange.

use ed25519_compact::{KeyPair, PublicKey, Seed, Signature};
use matchbox_protocol::PeerId;
use serde::{Deserialize, Serialize};

use crate::cipher::{Cipher, KeyExchange};
use crate::{Name, NodeId, PlayerId, Version};

/// A player's signing key, and a number for this run of the program. The key never leaves the machine.
#[derive(Clone)]
pub struct Identity {
    keys: KeyPair,
    run: u32,
}

/// A peer of another version may send any other fields. So every field but `version` has a default, and that
/// peer can still be told why it cannot play.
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
    /// Whether the sender is willing and able to link directly.
    #[serde(default)]
    pub links: bool,
}

/// The addresses of a handshake's sender and receiver.
#[derive(Clone, Copy)]
pub struct Addresses {
    pub from: PeerId,
    pub to: PeerId,
}

/// What a handshake says about its sender, apart from the keys.
pub struct Introduction {
    pub version: Version,
    pub name: Name,
    pub links: bool,
}

fn node_of(key: &PublicKey, run: u32) -> NodeId {
    NodeId { player: PlayerId(u64::from_le_bytes(std::array::from_fn(|index| key[index]))), run }
}

/// Returns the bytes that a handshake signs. Their exact wording is part of the protocol.
fn claim(Addresses { from, to }: Addresses, run: u32, exchange: &[u8]) -> Vec<u8> {
    [format!("riposte hail from {from} to {to} in run {run} with ").as_bytes(), exchange].concat()
}

impl Identity {
    /// `run` must differ each time that the player starts the program.
    pub fn new(secret: [u8; 32], run: u32) -> Self {
        // The library panics on an all-zero seed, which a damaged file could hold.
        let seed = Seed::new(if secret == [0; 32] { crate::random() } else { secret });
        Self { keys: KeyPair::from_seed(seed), run }
    }

    /// Derives the identity of another player at the same machine, who is the same player after a restart. `run`
    /// must differ each time that they join.
    pub fn local_player(&self, number: u8, run: u32) -> Self {
        let mut secret = *self.keys.sk.seed();
        secret[0] ^= number.wrapping_add(1).max(1);
        Self::new(secret, run)
    }

    pub fn node(&self) -> NodeId {
        node_of(&self.keys.pk, self.run)
    }

    pub(crate) fn handshake(
        &self,
        introduction: Introduction,
        addresses: Addresses,
        exchange: Vec<u8>,
    ) -> Handshake {
        Handshake {
            version: introduction.version,
            name: introduction.name,
            run: self.run,
            key: self.keys.pk.to_vec(),
            signature: self.keys.sk.sign(claim(addresses, self.run, &exchange), None).to_vec(),
            exchange,
            links: introduction.links,
        }
    }

    pub(crate) fn greet(&self, introduction: Introduction, addresses: Addresses) -> (Handshake, KeyExchange) {
        let (exchange, opening) = KeyExchange::begin(&*self.keys.pk);
        (self.handshake(introduction, addresses, opening), exchange)
    }

    /// Answers a greeting. `addresses` are the sender and receiver of the answer.
    pub(crate) fn answer(
        &self,
        introduction: Introduction,
        addresses: Addresses,
        greeting: &Handshake,
    ) -> Option<(Handshake, Cipher)> {
        let (cipher, answer) = KeyExchange::answer(&greeting.key, &greeting.exchange, &*self.keys.pk)?;
        Some((self.handshake(introduction, addresses, answer), cipher))
    }
}

impl Handshake {
    /// Returns the sender, if the signature is theirs and was made for this pair of addresses.
    pub fn verify(&self, addresses: Addresses) -> Option<NodeId> {
        let key = PublicKey::from_slice(&self.key).ok()?;
        let signature = Signature::from_slice(&self.signature).ok()?;
        key.verify(claim(addresses, self.run, &self.exchange), &signature).ok()?;
        Some(node_of(&key, self.run))
    }

    /// Completes the key exchange that our greeting began, given that this handshake is the answer.
    pub fn finish(&self, exchange: KeyExchange) -> Option<Cipher> {
        exchange.finish(&self.exchange, &self.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn introduction() -> Introduction {
        Introduction { version: Version { protocol: 1, rules: 1 }, name: Name::default(), links: true }
    }

    fn between(from: u128, to: u128) -> Addresses {
        Addresses { from: PeerId(uuid::Uuid::from_u128(from)), to: PeerId(uuid::Uuid::from_u128(to)) }
    }

    #[test]
    fn a_seat_cannot_be_claimed_by_replaying_a_handshake_or_copying_a_key() {
        let [owner, thief] = [1, 2].map(|secret| Identity::new([secret; 32], 1));
        let (overheard, _) = owner.greet(introduction(), between(1, 2));
        assert_eq!(overheard.verify(between(1, 2)), Some(owner.node()));
        assert_eq!(overheard.verify(between(2, 3)), None);
        let forged = Handshake { key: overheard.key, ..thief.greet(introduction(), between(2, 3)).0 };
        assert_eq!(forged.verify(between(2, 3)), None);
        assert_eq!(Identity::new([1; 32], 2).node().player, owner.node().player);
    }

    #[test]
    fn a_server_can_neither_swap_an_exchange_of_keys_nor_sign_one_as_its_own() {
        let [ada, bo, server] = [1, 2, 3].map(|secret| Identity::new([secret; 32], 1));
        let resign =
            |handshake: Handshake| server.handshake(introduction(), between(1, 2), handshake.exchange);
        let ends_with_keys = |edit_greeting: &dyn Fn(_) -> _, edit_answer: &dyn Fn(_) -> Handshake| {
            let (greeting, exchange) = ada.greet(introduction(), between(1, 2));
            let (answer, _) = bo.answer(introduction(), between(2, 1), &edit_greeting(greeting)).unwrap();
            edit_answer(answer).finish(exchange).is_some()
        };
        assert!(ends_with_keys(&|greeting| greeting, &|answer| answer));
        assert!(!ends_with_keys(&resign, &|answer| answer));
        assert!(!ends_with_keys(&|greeting| greeting, &resign));

        let exchange = server.greet(introduction(), between(1, 2)).0.exchange;
        assert_eq!(
            Handshake { exchange, ..ada.greet(introduction(), between(1, 2)).0 }.verify(between(1, 2)),
            None
        );
    }
}
