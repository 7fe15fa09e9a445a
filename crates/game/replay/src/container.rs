//! The file: a preamble, and then blocks that each stand alone, so that any whole number of them is a replay.
//! Nothing in here may change without a new [`FORMAT_VERSION`] and a reader for the old one.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sim::Tick;
use strum::FromRepr;

/// The bytes that every replay begins with.
pub const MAGIC: &[u8; 8] = b"RIPOSTE\x1a";
pub const FORMAT_VERSION: u16 = 1;
const PREAMBLE_BYTES: usize = 12;
/// A block's header is its kind, its length, a hash of its body, and a hash of those three.
const BLOCK_HEADER_BYTES: usize = 13;
pub const MAX_FILE_BYTES: usize = 128_000_000;
/// The most that one block may unpack to. The busiest match makes a fraction of this.
const MAX_BLOCK_BYTES: usize = 4_000_000;

#[derive(Debug, PartialEq)]
pub enum Error {
    NotAReplay,
    /// The file is longer than [`MAX_FILE_BYTES`].
    TooLarge,
    /// The file is in this later format.
    Newer(u16),
    /// The block at this byte offset is damaged.
    Damaged(usize),
    /// The file ends before any of the match.
    Empty,
    /// The match was played under these later rules, so it can be watched but not verified.
    NewerRules(u16),
    /// The file has inputs before any snapshot.
    NoSnapshot,
    /// Simulating the match gives another world than was recorded, from this tick on.
    Differs(Tick),
}

/// The kinds of block. A reader skips a block whose kind it does not know.
#[derive(Clone, Copy, Debug, PartialEq, FromRepr)]
#[repr(u8)]
pub enum Kind {
    /// The map's text.
    Map = 1,
    /// A [`ReplayHeader`].
    Header = 2,
    /// The bytes of the world that an epoch starts from.
    Snapshot = 3,
    /// A [`Run`].
    Run = 4,
    /// How many ticks the next block shows, and their events.
    Events = 5,
    Scenes = 6,
    /// The upgrades, ghosts and border of the next block's scenes.
    Extras = 7,
    /// The crates, barrels and doors of the next block's scenes.
    Props = 8,
    /// The monsters and landmarks of the next block's scenes.
    Wilds = 9,
    /// For each player of the last header, their guild's banner.
    Banners = 10,
}

/// What is being played, and by whom.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ReplayHeader {
    pub mode: String,
    pub has_teams: bool,
    pub players: Vec<Player>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: u8,
    pub name: String,
    pub is_blue: bool,
    pub colour: Option<u8>,
    pub body: u8,
}

/// Ticks that follow on from the last snapshot or run.
#[derive(Default, Serialize, Deserialize)]
pub struct Run {
    /// After each tick, the low 16 bits of the world's checksum.
    pub checks: Vec<[u8; 2]>,
    /// The whole checksum after the last tick.
    pub checksum: u64,
    /// The ticks' inputs, by seat, then by byte, then by tick, which packs best.
    pub inputs: Vec<u8>,
}

#[derive(Clone)]
pub struct Block {
    pub kind: Kind,
    body: Range<usize>,
}

pub struct File {
    bytes: Vec<u8>,
    pub rules_version: u16,
    /// The blocks up to the end of the file, a cut, or the first damage.
    pub blocks: Vec<Block>,
    pub damage: Option<Error>,
    /// Whether the file stops in the middle of a block, as after a crash or a broken download.
    pub is_cut: bool,
}

fn hash(bytes: &[u8]) -> [u8; 4] {
    (xxhash_rust::xxh3::xxh3_64(bytes) as u32).to_le_bytes()
}

pub fn preamble(rules_version: u16) -> Vec<u8> {
    [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &rules_version.to_le_bytes()].concat()
}

pub fn block(kind: Kind, value: &impl Serialize) -> Vec<u8> {
    let body =
        miniz_oxide::deflate::compress_to_vec(&postcard::to_stdvec(value).expect("a block is plain data"), 5);
    let head = [&[kind as u8][..], &(body.len() as u32).to_le_bytes(), &hash(&body)].concat();
    [&head[..], &hash(&head), &body].concat()
}

impl File {
    pub fn parse(bytes: Vec<u8>) -> Result<Self, Error> {
        let versions = bytes.strip_prefix(MAGIC).ok_or(Error::NotAReplay)?;
        let &[format_low, format_high, rules_low, rules_high] = versions.first_chunk().ok_or(Error::Empty)?;
        match u16::from_le_bytes([format_low, format_high]) {
            0 => return Err(Error::Damaged(MAGIC.len())),
            FORMAT_VERSION if bytes.len() > MAX_FILE_BYTES => return Err(Error::TooLarge),
            FORMAT_VERSION => {}
            newer => return Err(Error::Newer(newer)),
        }
        let mut file = Self {
            bytes,
            rules_version: u16::from_le_bytes([rules_low, rules_high]),
            blocks: Vec::new(),
            damage: None,
            is_cut: false,
        };
        file.damage = file.find_blocks().err();
        Ok(file)
    }

    fn find_blocks(&mut self) -> Result<(), Error> {
        let mut at = PREAMBLE_BYTES;
        while let Some(head) = self.bytes[at..].first_chunk::<BLOCK_HEADER_BYTES>() {
            // The header's own hash is what tells a damaged length from a file that was cut short.
            if hash(&head[..9]) != head[9..] {
                return Err(Error::Damaged(at));
            }
            let (start, length) = (at + head.len(), u32::from_le_bytes([head[1], head[2], head[3], head[4]]));
            let Some(body) = self.bytes[start..].get(..length as usize) else { break };
            if hash(body) != head[5..9] {
                return Err(Error::Damaged(at));
            }
            at = start + body.len();
            let kind = Kind::from_repr(head[0]);
            self.blocks.extend(kind.map(|kind| Block { kind, body: start..at }));
        }
        self.is_cut = at < self.bytes.len();
        Ok(())
    }

    /// Unpacks `block`, and returns what `check` makes of it. The block is damaged if `check` returns `None`.
    pub fn read<T: DeserializeOwned, U>(
        &self,
        block: &Block,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Result<U, Error> {
        let plain = miniz_oxide::inflate::decompress_to_vec_with_limit(
            &self.bytes[block.body.clone()],
            MAX_BLOCK_BYTES,
        );
        let value = plain.ok().and_then(|plain| postcard::from_bytes(&plain).ok());
        value.and_then(check).ok_or(Error::Damaged(block.body.start - BLOCK_HEADER_BYTES))
    }
}
