//! Encrypts what two peers send each other through the server or a friend, with keys that only they have. The keys come
//! from Noise's NN pattern. Its two messages travel inside the signed handshake, which ties the keys to the
//! players.

use ed25519_compact::x25519;
use snow::params::{CipherChoice, DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::{Dh, Hash, Random};
use snow::{Builder, Error, HandshakeState, StatelessTransportState};

use crate::Channel;

const PATTERN: &str = "Noise_NN_25519_ChaChaPoly_BLAKE2s";
const MAX_EXCHANGE_BYTES: usize = 128;
const TAG_BYTES: usize = 16;

/// A stream of encrypted frames. Frames stay in order within a lane but not between lanes, so
/// each lane has its own counter.
#[derive(Clone, Copy)]
pub enum Lane {
    Unreliable,
    Reliable,
    Signals,
    FriendUnreliable,
    FriendReliable,
}

const LANES: usize = 5;

impl Lane {
    pub fn through_friend(channel: Channel) -> Self {
        match channel {
            Channel::Unreliable => Self::FriendUnreliable,
            Channel::Reliable => Self::FriendReliable,
        }
    }
}

impl From<Channel> for Lane {
    fn from(channel: Channel) -> Self {
        match channel {
            Channel::Unreliable => Self::Unreliable,
            Channel::Reliable => Self::Reliable,
        }
    }
}

fn nonce(lane: Lane, count: u32) -> u64 {
    (lane as u64) << 32 | u64::from(count)
}

fn builder(prologue: &[u8]) -> Builder<'_> {
    let pattern = PATTERN.parse().expect("it is one of Noise's");
    Builder::with_resolver(pattern, Box::new(Resolver)).prologue(prologue).expect("it is set once")
}

fn write(state: &mut HandshakeState, payload: &[u8]) -> Option<Vec<u8>> {
    let mut message = [0; MAX_EXCHANGE_BYTES];
    let length = state.write_message(payload, &mut message).ok()?;
    Some(message[..length].to_vec())
}

/// A key exchange that is waiting for its answer. It succeeds only if both ends give the same `prologue`.
pub struct KeyExchange(Box<HandshakeState>);

impl KeyExchange {
    pub fn begin(prologue: &[u8]) -> (Self, Vec<u8>) {
        let mut state =
            builder(prologue).build_initiator().expect("the resolver has all that the pattern needs");
        let opening = write(&mut state, &[]).expect("the first message depends on nobody else");
        (Self(Box::new(state)), opening)
    }

    /// Answers a key exchange. `answerer` identifies this end, so that nobody else can claim the answer as
    /// theirs.
    pub fn answer(prologue: &[u8], opening: &[u8], answerer: &[u8]) -> Option<(Cipher, Vec<u8>)> {
        let mut state = builder(prologue).build_responder().ok()?;
        state.read_message(opening, &mut []).ok()?;
        let answer = write(&mut state, answerer)?;
        Some((Cipher::new(state)?, answer))
    }

    pub fn finish(mut self, answer: &[u8], answerer: &[u8]) -> Option<Cipher> {
        let mut payload = [0; MAX_EXCHANGE_BYTES];
        let length = self.0.read_message(answer, &mut payload).ok()?;
        Cipher::new(*self.0).filter(|_| payload[..length] == *answerer)
    }
}

pub struct Cipher {
    keys: StatelessTransportState,
    /// For each lane, the number of the last frame that was encrypted, and of the newest that was decrypted.
    sealed: [u32; LANES],
    opened: [u32; LANES],
}

impl Cipher {
    fn new(state: HandshakeState) -> Option<Self> {
        Some(Self {
            keys: state.into_stateless_transport_mode().ok()?,
            sealed: [0; LANES],
            opened: [0; LANES],
        })
    }

    /// Returns the frame's number followed by its ciphertext, or `None` if the numbers have run out, which
    /// takes years of play.
    pub fn seal(&mut self, lane: Lane, plain: &[u8]) -> Option<Vec<u8>> {
        let count = self.sealed[lane as usize].checked_add(1)?;
        self.sealed[lane as usize] = count;
        let mut frame = count.to_be_bytes().to_vec();
        frame.resize(size_of::<u32>() + plain.len() + TAG_BYTES, 0);
        self.keys.write_message(nonce(lane, count), plain, &mut frame[size_of::<u32>()..]).ok()?;
        Some(frame)
    }

    /// Decrypts a frame. Returns `None` if it was altered, or is no newer than one that was already
    /// decrypted.
    pub fn open(&mut self, lane: Lane, frame: &[u8]) -> Option<Vec<u8>> {
        let (&count, ciphertext) = frame.split_first_chunk()?;
        let count = Some(u32::from_be_bytes(count)).filter(|&count| count > self.opened[lane as usize])?;
        let mut plain = vec![0; ciphertext.len().checked_sub(TAG_BYTES)?];
        self.keys.read_message(nonce(lane, count), ciphertext, &mut plain).ok()?;
        self.opened[lane as usize] = count;
        Some(plain)
    }
}

/// Gives snow its own cipher and hash, but the curve and the randomness that this crate already has, to keep
/// the page small.
struct Resolver;

impl CryptoResolver for Resolver {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        Some(Box::new(Self))
    }

    fn resolve_dh(&self, _: &DHChoice) -> Option<Box<dyn Dh>> {
        Some(Box::new(Curve::default()))
    }

    fn resolve_hash(&self, _: &HashChoice) -> Option<Box<dyn Hash>> {
        DefaultResolver.resolve_hash(&HashChoice::Blake2s)
    }

    fn resolve_cipher(&self, _: &CipherChoice) -> Option<Box<dyn snow::types::Cipher>> {
        DefaultResolver.resolve_cipher(&CipherChoice::ChaChaPoly)
    }
}

impl Random for Resolver {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        getrandom::getrandom(bytes).map_err(|_| Error::Rng)
    }
}

const KEY_BYTES: usize = 32;

#[derive(Default)]
struct Curve {
    secret: [u8; KEY_BYTES],
    public: [u8; KEY_BYTES],
}

impl Dh for Curve {
    fn name(&self) -> &'static str {
        "25519"
    }

    fn pub_len(&self) -> usize {
        KEY_BYTES
    }

    fn priv_len(&self) -> usize {
        KEY_BYTES
    }

    fn set(&mut self, secret: &[u8]) {
        self.secret.copy_from_slice(secret);
        self.public =
            *x25519::SecretKey::new(self.secret).recover_public_key().expect("every secret has one");
    }

    fn generate(&mut self, rng: &mut dyn Random) -> Result<(), Error> {
        let mut secret = [0; KEY_BYTES];
        rng.try_fill_bytes(&mut secret)?;
        self.set(&secret);
        Ok(())
    }

    fn pubkey(&self) -> &[u8] {
        &self.public
    }

    fn privkey(&self) -> &[u8] {
        &self.secret
    }

    fn dh(&self, theirs: &[u8], shared: &mut [u8]) -> Result<(), Error> {
        let theirs = x25519::PublicKey::from_slice(&theirs[..KEY_BYTES]).map_err(|_| Error::Dh)?;
        let product = theirs.dh(&x25519::SecretKey::new(self.secret)).map_err(|_| Error::Dh)?;
        shared[..KEY_BYTES].copy_from_slice(&*product);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_opens_once_unaltered_in_its_own_lane_and_at_the_other_end_only() {
        let (exchange, opening) = KeyExchange::begin(b"both");
        let (mut receiver, answer) = KeyExchange::answer(b"both", &opening, b"Bo").unwrap();
        let mut sender = exchange.finish(&answer, b"Bo").unwrap();
        let frame = sender.seal(Lane::Reliable, b"hello").unwrap();
        for bit in 0..8 * frame.len() {
            let mut altered = frame.clone();
            altered[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(receiver.open(Lane::Reliable, &altered), None);
        }
        assert_eq!(receiver.open(Lane::Unreliable, &frame), None);
        assert_eq!(sender.open(Lane::Reliable, &frame), None);
        assert_eq!(receiver.open(Lane::Reliable, &frame).unwrap(), b"hello");
        assert_eq!(receiver.open(Lane::Reliable, &frame), None);
    }
}
