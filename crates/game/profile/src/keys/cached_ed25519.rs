//! Ed25519 with a cache, for this crate's tests, which would otherwise spend most of their time on signatures.
//!
//! The answers are those of the real functions. Each distinct message is really signed, once on each thread, and every
//! signature that this thread did not make for that key and message is really verified.

use std::cell::RefCell;
use std::collections::HashMap;

use ed25519_compact::KeyPair;
use xxhash_rust::xxh3::xxh3_128;

use super::ed25519::{self, SignatureBytes};

thread_local! {
    /// The signatures that this thread has made, by a hash of the public key and the message.
    static SIGNATURES: RefCell<HashMap<u128, SignatureBytes>> = RefCell::default();
}

fn cache_key(key: [u8; 32], message: &[u8]) -> u128 {
    xxh3_128(&[&key, message].concat())
}

pub fn sign(keys: &KeyPair, message: &[u8]) -> SignatureBytes {
    SIGNATURES.with_borrow_mut(|signatures| {
        *signatures.entry(cache_key(*keys.pk, message)).or_insert_with(|| ed25519::sign(keys, message))
    })
}

pub fn verify(key: [u8; 32], message: &[u8], signature: SignatureBytes) -> bool {
    let made_here = SIGNATURES.with_borrow(|signatures| signatures.get(&cache_key(key, message)).copied());
    made_here == Some(signature) || ed25519::verify(key, message, signature)
}

#[test]
fn the_cache_and_the_library_accept_a_signature_only_for_its_own_key_and_message() {
    let [ada, bo] = [1, 2].map(|byte| KeyPair::from_seed(ed25519_compact::Seed::new([byte; 32])));
    let signature = sign(&ada, b"yes");
    assert_eq!(signature, ed25519::sign(&ada, b"yes"));
    let others = [sign(&ada, b"no"), sign(&bo, b"yes")];
    for verify in [verify, ed25519::verify] {
        assert!(verify(*ada.pk, b"yes", signature));
        assert!(!verify(*ada.pk, b"no", signature) && !verify(*bo.pk, b"yes", signature));
        assert!(others.iter().all(|&other| !verify(*ada.pk, b"yes", other)));
    }
}
