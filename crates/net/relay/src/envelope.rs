//! The relay's wire format. A binary WebSocket message is a batch of envelopes. Each envelope has four bytes
//! of address, two of size, and contents that only the receiver can decrypt.

use uuid::Uuid;

/// The most bytes in one batch, unless a single envelope is larger.
pub const BATCH_BYTES: usize = 8 * 1024;
/// The top two bits of an envelope's size field are its [`EnvelopeKind`].
const KIND_SHIFT: u32 = 14;
pub const MAX_CONTENTS_BYTES: usize = (1 << KIND_SHIFT) - 1;

/// The first bytes of a peer's id on the server. Ids are random, so these tell a room's peers apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address([u8; 4]);

impl From<Uuid> for Address {
    fn from(id: Uuid) -> Self {
        Self(id.as_fields().0.to_be_bytes())
    }
}

/// The server may drop an envelope that is not reliable when a newer one from the same sender arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EnvelopeKind {
    Reliable,
    /// The envelope goes to nobody. The server adds its contents to those of each later `Copied` one in the batch.
    Common,
    Unreliable,
    Copied,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope<'a> {
    /// The peer is the receiver on the way to the server, and the sender on the way from the server.
    pub peer: Address,
    pub kind: EnvelopeKind,
    pub contents: &'a [u8],
}

/// An envelope as the server passes it on: with the batch's common part after its contents, if it asked for that.
#[derive(Clone, Copy)]
pub struct Delivery<'a> {
    pub envelope: Envelope<'a>,
    common: &'a [u8],
}

impl<'a> Envelope<'a> {
    pub fn append_to(&self, batch: &mut Vec<u8>) {
        Delivery { envelope: *self, common: &[] }.append_to(self.peer, batch);
    }

    /// Returns `None` unless the whole of `batch` is valid envelopes.
    pub fn unpack(mut batch: &'a [u8]) -> Option<Vec<Self>> {
        use EnvelopeKind::*;
        let mut envelopes = Vec::new();
        while !batch.is_empty() {
            let (&address, rest) = batch.split_first_chunk()?;
            let (&size, rest) = rest.split_first_chunk()?;
            let size = usize::from(u16::from_be_bytes(size));
            let (contents, rest) = rest.split_at_checked(size & MAX_CONTENTS_BYTES)?;
            let kind = [Reliable, Common, Unreliable, Copied][size >> KIND_SHIFT];
            envelopes.push(Self { peer: Address(address), kind, contents });
            batch = rest;
        }
        Some(envelopes)
    }
}

impl<'a> Delivery<'a> {
    /// Returns `None` unless the whole of `batch` is valid envelopes, and each still fits one with its common part.
    pub fn unpack(batch: &'a [u8]) -> Option<Vec<Self>> {
        let (mut deliveries, mut common) = (Vec::new(), &[][..]);
        for envelope in Envelope::unpack(batch)? {
            match envelope.kind {
                EnvelopeKind::Common => common = envelope.contents,
                EnvelopeKind::Copied => deliveries.push(Self { envelope, common }),
                EnvelopeKind::Reliable | EnvelopeKind::Unreliable => {
                    deliveries.push(Self { envelope, common: &[] })
                }
            }
        }
        deliveries
            .iter()
            .all(|delivery| delivery.contents_bytes() <= MAX_CONTENTS_BYTES)
            .then_some(deliveries)
    }

    fn contents_bytes(&self) -> usize {
        self.envelope.contents.len() + self.common.len()
    }

    /// How many bytes [`Self::append_to`] adds.
    pub fn bytes(&self) -> usize {
        size_of::<Address>() + size_of::<u16>() + self.contents_bytes()
    }

    pub fn append_to(&self, sender: Address, batch: &mut Vec<u8>) {
        assert!(self.contents_bytes() <= MAX_CONTENTS_BYTES, "the contents fit an envelope");
        batch.extend(sender.0);
        batch
            .extend((self.contents_bytes() as u16 | (self.envelope.kind as u16) << KIND_SHIFT).to_be_bytes());
        batch.extend(self.envelope.contents);
        batch.extend(self.common);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_has_the_bytes_that_released_games_send_and_is_refused_if_cut_short() {
        let peer = Uuid::from_u128(0x0102_0304 << 96).into();
        let envelopes = [
            Envelope { peer, kind: EnvelopeKind::Unreliable, contents: b"a" },
            Envelope { peer, kind: EnvelopeKind::Reliable, contents: b"bc" },
        ];
        let mut batch = Vec::new();
        envelopes.iter().for_each(|envelope| envelope.append_to(&mut batch));
        assert_eq!(batch, b"\x01\x02\x03\x04\x80\x01a\x01\x02\x03\x04\x00\x02bc");
        assert_eq!(Envelope::unpack(&batch).unwrap(), envelopes);
        assert!((8..batch.len()).all(|length| Envelope::unpack(&batch[..length]).is_none()));
    }

    #[test]
    fn the_common_part_goes_to_those_who_ask_for_it_unless_it_would_not_fit() {
        use EnvelopeKind::*;
        let delivered = |common: &[u8]| {
            let (peer, mut batch, mut passed_on) = (Address::default(), Vec::new(), Vec::new());
            for (kind, contents) in [(Common, common), (Copied, b"a"), (Unreliable, b"b"), (Copied, b"c")] {
                Envelope { peer, kind, contents }.append_to(&mut batch);
            }
            Delivery::unpack(&batch)?.iter().for_each(|delivery| delivery.append_to(peer, &mut passed_on));
            Some(Vec::from_iter(Envelope::unpack(&passed_on)?.iter().map(|it| it.contents.to_vec())))
        };
        assert_eq!(delivered(b"++").unwrap(), [&b"a++"[..], b"b", b"c++"]);
        assert_eq!(delivered(&[0; MAX_CONTENTS_BYTES]), None);
    }
}
