//! The signed papers that a guild's record is made of. Each has one author, who signs all of it anew with every
//! change, so of two copies the later simply stands.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lobby::Name;
use lobby::text::Text;
use serde::{Deserialize, Serialize};
use sim::camp::{Banner, Plot};

use super::MAX_MEMBERS;
use crate::keys::{Purpose, Signature};
use crate::layout::PieceId;
use crate::packing::Sound;
use crate::{Key, Signer, Win};

pub const MAX_GUILD_NAME_CHARS: usize = 24;
pub const MAX_MOTTO_CHARS: usize = 60;
pub const MAX_SERVER_CHARS: usize = 120;
const MAX_HALLS: usize = 16;
const MAX_BARRED: usize = 200;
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

/// What the leader chooses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    pub name: GuildName,
    pub motto: Motto,
    pub banner: Banner,
    /// Where its hall is.
    pub server: Text<MAX_SERVER_CHARS>,
}

/// What the leader has decided.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decree {
    pub style: Style,
    /// Counts the removals, each of which moves the hall.
    pub hall_number: u32,
    /// The secret of the hall, and then those of the halls before it.
    pub halls: Vec<[u8; 16]>,
    /// The longest in the guild first.
    pub roster: Vec<Key>,
    /// Those who have left or were removed, the latest first. Only the leader can invite one back.
    pub barred: Vec<Key>,
}

impl Decree {
    pub fn bar(&mut self, key: Key) {
        self.roster.retain(|&other| other != key);
        self.barred.insert(0, key);
        self.barred.truncate(MAX_BARRED);
    }

    pub fn move_hall(&mut self, secret: [u8; 16]) {
        self.hall_number = self.hall_number.saturating_add(1);
        self.halls.insert(0, secret);
        self.halls.truncate(MAX_HALLS);
    }

    /// Adds the invitations and removals that the same leader has made on another device. An earlier state of this very
    /// decree adds nothing.
    pub fn join(&mut self, other: &Self, leader: &Signer) {
        for key in &other.roster {
            if !self.roster.contains(key) && !self.barred.contains(key) && self.roster.len() < MAX_MEMBERS {
                self.roster.push(*key);
            }
        }
        let is_recent = self.hall_number.saturating_sub(other.hall_number) < MAX_HALLS as u32;
        if is_recent && !self.halls.contains(&other.halls[0]) {
            let removed =
                other.barred.iter().filter(|key| self.roster.contains(key) && **key != leader.key());
            Vec::from_iter(removed).into_iter().for_each(|&key| self.bar(key));
            // Each of the two halls is known to whoever was removed on the other device.
            let new_hall = leader.secret_for(&(&self.halls, &other.halls));
            self.move_hall(other.halls[0]);
            self.move_hall(new_hall);
        }
    }
}

/// The leader's word that someone is barred. Its version is that of the decree at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dismissal {
    pub member: Key,
    /// How often the lead had passed on.
    pub term: u8,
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

impl Trophies {
    pub(crate) fn best_of(self, other: Self) -> Self {
        let merit = |win: &Win| (win.difficulty, Reverse(win.seconds));
        Self {
            wins: self.wins.max(other.wins),
            best: self.best.into_iter().chain(other.best).max_by_key(merit),
            species: self.species.max(other.species),
            rare: self.rare.max(other.rare),
            quests: self.quests.max(other.quests),
        }
    }
}

/// What a member has done on a plot. A structure is known by its place in the table. Released cards are signed with
/// the first two, so the order of these may never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Work {
    Cleared,
    /// The member has paid for it. Its id is a hash of the member's key and the mark.
    Built(u8),
    /// Another member's structure now stands here, for as long as they claim it.
    Moved(PieceId),
    /// The member's own structure, which was first built elsewhere or earlier.
    Kept {
        id: PieceId,
        structure: u8,
    },
    /// The member's structure stood here, and they have seen that it no longer does.
    Lost,
}

/// One member's last change to one plot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub plot: Plot,
    /// One more than that of the mark that it was made over.
    pub stamp: u32,
    pub work: Work,
}

pub type Cards = BTreeMap<Key, Signed<Card>>;

/// One member's part of the record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: Name,
    pub has_left: bool,
    /// The newest hall that they know of.
    pub hall_number: u32,
    /// Those that they have brought in, and that the leader has yet to put on the roster.
    pub sponsored: Vec<Key>,
    pub trophies: Trophies,
    /// In the order of their plots.
    pub marks: Vec<Mark>,
}

pub trait Paper: Clone + PartialEq + Serialize {
    const PURPOSE: Purpose;
}

impl Paper for Decree {
    const PURPOSE: Purpose = Purpose::Decree;
}

impl Paper for Card {
    const PURPOSE: Purpose = Purpose::Card;
}

impl Paper for Dismissal {
    const PURPOSE: Purpose = Purpose::Dismissal;
}

impl Sound for Cards {
    fn is_sound(&self) -> bool {
        self.len() <= MAX_MEMBERS && self.values().all(|card| card.paper.is_sound())
    }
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
    pub fn lateness(&self) -> (u64, Signature) {
        (self.version, self.signature)
    }

    /// It is signed again only if `change` changes it.
    pub fn amend(&mut self, signer: &Signer, charter: Charter, change: impl FnOnce(&mut P)) {
        let mut paper = self.paper.clone();
        change(&mut paper);
        if paper != self.paper {
            *self = Self::new(signer, charter, self.version.saturating_add(1), paper);
        }
    }
}

/// Keeps the later of each key's two papers.
pub fn take_later<P: Paper>(own: &mut BTreeMap<Key, Signed<P>>, others: &BTreeMap<Key, Signed<P>>) {
    for (key, other) in others {
        if own.get(key).is_none_or(|own| own.lateness() < other.lateness()) {
            own.insert(*key, other.clone());
        }
    }
}
