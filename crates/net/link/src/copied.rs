//! Copied frames: one datagram for many peers, which the relay copies to each. The datagrams of one tick end alike,
//! so their common end is sent once, encrypted with a key that all of the sender's peers have. Each peer's own start is
//! encrypted with a key that only that peer has, and that encryption vouches for the common end too. So the server
//! reads nothing, and no peer can forge a frame for another.

use std::collections::BTreeMap;

use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{ChaCha20Poly1305, Nonce};
use serde::{Deserialize, Serialize};

use crate::remote::Remote;
use crate::server::Server;
use crate::{Channel, NodeId};

/// A common end that is shorter than this saves nothing.
const LEAST_COMMON_BYTES: usize = 8;
const FEWEST_RECEIVERS: usize = 3;
/// The size of a peer's own part has to fit one byte.
const MAX_OWN_BYTES: usize = 200;

pub type Key = [u8; 32];

/// The keys of the copied frames from one peer to another. The sender makes them, and sends them encrypted.
#[derive(Clone, Serialize, Deserialize)]
pub struct CopyKeys {
    pub common: Key,
    pub own: Key,
}

fn nonce(count: u32) -> Nonce {
    let mut nonce = Nonce::default();
    nonce[..size_of::<u32>()].copy_from_slice(&count.to_be_bytes());
    nonce
}

fn seal(key: &Key, count: u32, payload: Payload) -> Vec<u8> {
    ChaCha20Poly1305::new(key.into()).encrypt(&nonce(count), payload).expect("a datagram is small")
}

fn open(key: &Key, count: u32, payload: Payload) -> Option<Vec<u8>> {
    ChaCha20Poly1305::new(key.into()).decrypt(&nonce(count), payload).ok()
}

/// Returns the end that most of `datagrams` have in common, if sending it once is worth while.
fn common_end<'a>(datagrams: &[&'a [u8]]) -> Option<&'a [u8]> {
    let model = *datagrams.iter().max_by_key(|datagram| datagram.len())?;
    let alike =
        |other: &&[u8]| model.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let lengths = datagrams.iter().map(alike).filter(|&length| length >= LEAST_COMMON_BYTES);
    let length = lengths.clone().min().filter(|_| lengths.count() >= FEWEST_RECEIVERS)?;
    Some(&model[model.len() - length..])
}

pub struct CopySender {
    key: Key,
    count: u32,
}

/// The common end of one frame, as it is and encrypted.
struct CommonPart<'a> {
    plain: &'a [u8],
    count: u32,
    sealed: Vec<u8>,
}

impl CopySender {
    pub fn new() -> Self {
        Self { key: crate::random(), count: 0 }
    }

    /// Gives the relay each link's waiting datagram: in one copied frame where they end alike, and otherwise alone.
    pub fn send(&mut self, remotes: &mut BTreeMap<NodeId, Remote>, server: &mut Server) {
        let waiting = remotes.values_mut().filter_map(|remote| Some((remote.for_relay.take()?, remote)));
        let (datagrams, remotes): (Vec<_>, Vec<_>) = waiting.unzip();
        let datagrams = Vec::from_iter(datagrams.iter().map(Vec::as_slice));
        let common = common_end(&datagrams).filter(|_| server.copies()).and_then(|end| self.begin_frame(end));
        let mut own_parts = Vec::new();
        for (remote, datagram) in remotes.into_iter().zip(&datagrams) {
            let own =
                common.as_ref().and_then(|part| part.seal_own(&remote.copy_key(self.key, server)?, datagram));
            match remote.address().zip(own) {
                Some(own_part) => own_parts.push(own_part),
                None => _ = remote.relay_alone(Channel::Unreliable, datagram, server),
            }
        }
        common.into_iter().for_each(|common| server.relay_copies(&common.sealed, &own_parts));
    }

    /// Returns `None` if the frames' numbers have run out, which takes years of play.
    fn begin_frame<'a>(&mut self, plain: &'a [u8]) -> Option<CommonPart<'a>> {
        self.count = self.count.checked_add(1)?;
        let sealed = [&self.count.to_be_bytes()[..], &seal(&self.key, self.count, plain.into())].concat();
        Some(CommonPart { plain, count: self.count, sealed })
    }
}

impl CommonPart<'_> {
    /// Encrypts the rest of `datagram` for one peer. Call at most once for each key. Returns `None` if the datagram does
    /// not fit this frame.
    fn seal_own(&self, key: &Key, datagram: &[u8]) -> Option<Vec<u8>> {
        let msg = datagram.strip_suffix(self.plain).filter(|own| own.len() <= MAX_OWN_BYTES)?;
        let sealed = seal(key, self.count, Payload { msg, aad: &self.sealed });
        Some([&[sealed.len() as u8][..], &sealed].concat())
    }
}

pub struct CopyReceiver {
    keys: CopyKeys,
    newest: u32,
}

impl CopyReceiver {
    pub fn new(keys: CopyKeys) -> Self {
        Self { keys, newest: 0 }
    }

    /// Decrypts this peer's own part followed by the common part. Returns `None` if either was altered, or if the frame is
    /// no newer than one that was already decrypted.
    pub fn open(&mut self, frame: &[u8]) -> Option<Vec<u8>> {
        let (&own_bytes, frame) = frame.split_first()?;
        let (own, common) = frame.split_at_checked(own_bytes.into())?;
        let (&count, ciphertext) = common.split_first_chunk()?;
        let count = Some(u32::from_be_bytes(count)).filter(|&count| count > self.newest)?;
        let mut datagram = open(&self.keys.own, count, Payload { msg: own, aad: common })?;
        datagram.extend(open(&self.keys.common, count, ciphertext.into())?);
        self.newest = count;
        Some(datagram)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_opens_once_for_its_own_receiver_and_no_other_receiver_can_change_its_common_part() {
        let datagrams: [&[u8]; 4] =
            [b"Ada: the same end", b"Bo: the same end", b"Cy: the same end", b"other"];
        let mut sender = CopySender::new();
        let part = sender.begin_frame(common_end(&datagrams).unwrap()).unwrap();
        let [mut ada, mut bo] =
            [1, 2].map(|own| CopyReceiver::new(CopyKeys { common: sender.key, own: [own; 32] }));
        let own = part.seal_own(&[1; 32], datagrams[0]).unwrap();
        assert_eq!(part.seal_own(&[4; 32], datagrams[3]), None);

        let frame = [&own[..], &part.sealed].concat();
        assert!(!frame.windows(4).any(|bytes| bytes == b"same" || bytes == b"Ada:"));
        let forged = CopySender { key: sender.key, count: 0 }.begin_frame(b": the fake end").unwrap();
        assert_eq!(ada.open(&[own, forged.sealed].concat()), None);
        for bit in 0..8 * frame.len() {
            let mut altered = frame.clone();
            altered[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(ada.open(&altered), None);
        }
        assert_eq!(
            [bo.open(&frame), ada.open(&frame), ada.open(&frame)],
            [None, Some(datagrams[0].to_vec()), None]
        );
    }
}
