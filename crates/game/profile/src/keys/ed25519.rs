//! Signs and verifies plain bytes with the Ed25519 library.

use ed25519_compact::{KeyPair, PublicKey, Signature};

pub type SignatureBytes = [[u8; 32]; 2];

pub fn sign(keys: &KeyPair, message: &[u8]) -> SignatureBytes {
    let signature = keys.sk.sign(message, None);
    let (halves, _) = signature.as_chunks();
    [halves[0], halves[1]]
}

pub fn verify(key: [u8; 32], message: &[u8], signature: SignatureBytes) -> bool {
    let signature = Signature::from_slice(signature.as_flattened());
    signature.and_then(|signature| PublicKey::new(key).verify(message, &signature)).is_ok()
}
