//! The relay's wire format. A binary WebSocket message is a batch of envelopes. Each envelope has four bytes
//! of address, two of size, and contents that only the receiver can decrypt.

use uuid::Uuid;

/// The most bytes in one batch, unless a single envelope is larger.
pub const BATCH_BYTES: usize = 8 * 1024;
/// The top bit of an envelope's size field marks it as unreliable.
const IS_UNRELIABLE: u16 = 0x8000;
pub const MAX_CONTENTS_BYTES: usize = IS_UNRELIABLE as usize - 1;

/// The first bytes of a peer's id on the server. Ids are random, so these tell a room's peers apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address([u8; 4]);

impl From<Uuid> for Address {
    fn from(id: Uuid) -> Self {
        Self(id.as_fields().0.to_be_bytes())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope<'a> {
    /// The peer is the receiver on the way to the server, and the sender on the way from the server.
    pub peer: Address,
    /// The server may drop an unreliable envelope when a newer one from the same sender arrives.
    pub is_unreliable: bool,
    pub contents: &'a [u8],
}

impl<'a> Envelope<'a> {
    pub fn append_to(&self, batch: &mut Vec<u8>) {
        assert!(self.contents.len() <= MAX_CONTENTS_BYTES, "the contents fit an envelope");
        let flag = if self.is_unreliable { IS_UNRELIABLE } else { 0 };
        batch.extend(self.peer.0);
        batch.extend((self.contents.len() as u16 | flag).to_be_bytes());
        batch.extend(self.contents);
    }

    /// Returns `None` unless the whole of `batch` is valid envelopes.
    pub fn unpack(mut batch: &'a [u8]) -> Option<Vec<Self>> {
        let mut envelopes = Vec::new();
        while !batch.is_empty() {
            let (&address, rest) = batch.split_first_chunk()?;
            let (&size, rest) = rest.split_first_chunk()?;
            let size = u16::from_be_bytes(size);
            let (contents, rest) = rest.split_at_checked(usize::from(size & !IS_UNRELIABLE))?;
            envelopes.push(Self {
                peer: Address(address),
                is_unreliable: size & IS_UNRELIABLE != 0,
                contents,
            });
            batch = rest;
        }
        Some(envelopes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_has_the_bytes_that_released_games_send_and_is_refused_if_cut_short() {
        let peer = Uuid::from_u128(0x0102_0304 << 96).into();
        let envelopes = [
            Envelope { peer, is_unreliable: true, contents: b"a" },
            Envelope { peer, is_unreliable: false, contents: b"bc" },
        ];
        let mut batch = Vec::new();
        envelopes.iter().for_each(|envelope| envelope.append_to(&mut batch));
        assert_eq!(batch, b"\x01\x02\x03\x04\x80\x01a\x01\x02\x03\x04\x00\x02bc");
        assert_eq!(Envelope::unpack(&batch).unwrap(), envelopes);
        assert!((8..batch.len()).all(|length| Envelope::unpack(&batch[..length]).is_none()));
    }
}
