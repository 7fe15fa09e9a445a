//! The two kinds of thing that a guild's record is made of. Each has one author, who signs all of it anew with every
//! change, so of two copies the later simply stands.

use room::Name;
use room::text::Text;
use serde::{Deserialize, Serialize};
use sim::camp::{Banner, Plot};

use super::MAX_MEMBERS;
use crate::keys::{Purpose, Signature};
use crate::packing::Sound;
use crate::{Key, Signer, Win};

pub const MAX_GUILD_NAME_CHARS: usize = 24;
pub const MAX_MOTTO_CHARS: usize = 60;
pub const MAX_SERVER_CHARS: usize = 120;
pub const MAX_HALLS: usize = 16;
pub const MAX_BARRED: usize = 200;
/// With this limit, a record of full cards is still within the limit on bytes.
pub const MAX_SPONSORED: usize = 8;

pub type GuildName = Text<MAX_GUILD_NAME_CHARS>;
pub type Motto = Text<MAX_MOTTO_CHARS>;

/// Which guild it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charter {
    pub founder: Key,
    pub nonce: [u8; 16],
}

/// What the founder chooses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    pub name: GuildName,
    pub motto: Motto,
    pub banner: Banner,
    /// Where its hall is.
    pub server: Text<MAX_SERVER_CHARS>,
}

/// The founder's word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decree {
    pub style: Style,
    /// Counts the removals, each of which moves the hall.
    pub hall_number: u32,
    /// The secret of the hall, and then those of the halls before it.
    pub halls: Vec<[u8; 16]>,
    pub roster: Vec<Key>,
    /// Those who have left or were removed, the latest first. Only the founder can invite one back.
    pub barred: Vec<Key>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trophies {
    pub wins: u32,
    /// The quickest, on the hardest difficulty that they have won on.
    pub best: Option<Win>,
    pub species: u8,
    pub rare: u32,
    pub quests: u8,
}

/// One member's last change to one plot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub plot: Plot,
    /// One more than that of the mark that it was made over.
    pub stamp: u32,
    /// By its place in the table. `None` takes down what was there.
    pub structure: Option<u8>,
}

/// One member's word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: Name,
    pub has_left: bool,
    /// The newest hall that they know of.
    pub hall_number: u32,
    /// Those that they have brought in, and that the founder has yet to put on the roster.
    pub sponsored: Vec<Key>,
    pub trophies: Trophies,
    /// In the order of their plots.
    pub marks: Vec<Mark>,
}

pub trait Paper: Sound + Serialize {
    const PURPOSE: Purpose;
}

impl Paper for Decree {
    const PURPOSE: Purpose = Purpose::Decree;
}

impl Paper for Card {
    const PURPOSE: Purpose = Purpose::Card;
}

impl Sound for Decree {
    fn is_sound(&self) -> bool {
        (1..=MAX_HALLS).contains(&self.halls.len())
            && self.roster.len() <= MAX_MEMBERS
            && self.barred.len() <= MAX_BARRED
    }
}

impl Sound for Card {
    fn is_sound(&self) -> bool {
        self.sponsored.len() <= MAX_SPONSORED && self.marks.is_sorted_by(|one, next| one.plot < next.plot)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signed<P> {
    pub version: u64,
    pub paper: P,
    signature: Signature,
}

impl<P: Paper> Signed<P> {
    pub fn new(signer: &Signer, charter: Charter, version: u64, paper: P) -> Self {
        Self { signature: signer.sign(P::PURPOSE, &(charter, version, &paper)), version, paper }
    }

    pub fn is_by(&self, author: Key, charter: Charter) -> bool {
        author.has_signed(P::PURPOSE, &(charter, self.version, &self.paper), &self.signature)
    }

    /// Two devices with one profile may each have written the same version. Any order of those will do.
    pub fn is_later_than(&self, other: &Self) -> bool {
        (self.version, self.signature) > (other.version, other.signature)
    }

    /// It is signed again only if `change` changes it.
    pub fn amend(&mut self, signer: &Signer, charter: Charter, change: impl FnOnce(&mut P))
    where
        P: Clone + PartialEq,
    {
        let mut paper = self.paper.clone();
        change(&mut paper);
        if paper != self.paper {
            *self = Self::new(signer, charter, self.version.saturating_add(1), paper);
        }
    }
}
