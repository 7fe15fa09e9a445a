//! A guild's record: the founder's decree, and a card from each member. Copies merge in any order to the same result,
//! and its size goes with the members and the plots, not with the edits.

mod house;
mod papers;

use std::collections::{BTreeMap, BTreeSet};

use room::Name;
use serde::{Deserialize, Serialize};

use self::papers::{Card, Decree, MAX_BARRED, MAX_HALLS, MAX_SPONSORED, Signed};
pub use self::papers::{
    Charter, GuildName, MAX_GUILD_NAME_CHARS, MAX_MOTTO_CHARS, MAX_SERVER_CHARS, Motto, Style, Trophies,
};
use crate::packing::{self, Sound};
use crate::{Key, Refusal, Signer};

pub const MAX_MEMBERS: usize = 32;
/// A card's first version is the time, shifted by this much, so that it is later than any of an earlier stay.
const VERSIONS_PER_SECOND_BITS: u32 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guild {
    charter: Charter,
    decree: Signed<Decree>,
    cards: BTreeMap<Key, Signed<Card>>,
}

/// A player's copy of their guild.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub key: Key,
    pub guild: Guild,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub key: Key,
    /// Empty until they have signed a card.
    pub name: Name,
    pub trophies: Trophies,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Uninvitable {
    Full,
    /// The inviter has yet to be put on the roster, or has brought in too many who have not been.
    FounderMustHear,
    OnlyByFounder,
}

impl Sound for Guild {
    fn is_sound(&self) -> bool {
        self.decree.paper.is_sound()
            && self.cards.len() <= MAX_MEMBERS
            && self.cards.values().all(|card| card.paper.is_sound())
    }
}

impl Sound for Membership {
    fn is_sound(&self) -> bool {
        self.guild.is_sound()
    }
}

fn halves(chance: [u8; 32]) -> [[u8; 16]; 2] {
    let (halves, _) = chance.as_chunks();
    [halves[0], halves[1]]
}

/// A private room's name is 32 letters and digits, the first a digit.
fn hall_name(secret: &[u8; 16]) -> String {
    format!("0{}", &hex::encode(secret)[1..])
}

impl Guild {
    pub(crate) fn found(signer: &Signer, style: Style, chance: [u8; 32]) -> Self {
        let [nonce, hall] = halves(chance);
        let charter = Charter { founder: signer.key(), nonce };
        let decree = Decree {
            style,
            hall_number: 0,
            halls: vec![hall],
            roster: vec![signer.key()],
            barred: Vec::new(),
        };
        Self { charter, decree: Signed::new(signer, charter, 0, decree), cards: BTreeMap::new() }
    }

    pub(crate) fn charter(&self) -> Charter {
        self.charter
    }

    pub fn founder(&self) -> Key {
        self.charter.founder
    }

    pub fn style(&self) -> &Style {
        &self.decree.paper.style
    }

    /// The name of the room.
    pub fn hall(&self) -> String {
        hall_name(&self.decree.paper.halls[0])
    }

    /// Whether `room` is its hall, or ever was.
    pub fn has_met_in(&self, room: &str) -> bool {
        self.decree.paper.halls.iter().any(|secret| hall_name(secret) == room)
    }

    /// Where those members will go who have not heard that the hall has moved, the latest first.
    pub fn halls_left_behind(&self) -> Vec<String> {
        let Decree { hall_number, halls, .. } = &self.decree.paper;
        let cards = self.cards.values().map(|card| &card.paper).filter(|card| !card.has_left);
        let ages: BTreeSet<_> = cards.map(|card| hall_number.saturating_sub(card.hall_number)).collect();
        ages.into_iter()
            .filter(|&age| age > 0)
            .filter_map(|age| halls.get(age as usize))
            .map(hall_name)
            .collect()
    }

    /// The roster, and then those whom its members have brought in, as far as there is room.
    fn places(&self) -> Vec<Key> {
        let Decree { roster, barred, .. } = &self.decree.paper;
        let sponsored =
            roster.iter().filter_map(|key| self.cards.get(key)).flat_map(|card| &card.paper.sponsored);
        let newcomers: BTreeSet<_> =
            sponsored.filter(|key| !roster.contains(key) && !barred.contains(key)).collect();
        roster.iter().chain(newcomers).copied().take(MAX_MEMBERS).collect()
    }

    pub(crate) fn has_place_for(&self, key: Key) -> bool {
        self.places().contains(&key)
    }

    fn has_left(&self, key: Key) -> bool {
        self.cards.get(&key).is_some_and(|card| card.paper.has_left)
    }

    pub fn has_member(&self, key: Key) -> bool {
        self.has_place_for(key) && !self.has_left(key)
    }

    pub(crate) fn has_barred(&self, key: Key) -> bool {
        self.decree.paper.barred.contains(&key)
    }

    pub fn members(&self) -> Vec<Member> {
        let member = |key| {
            let card = self.cards.get(&key).map(|card| card.paper.clone()).unwrap_or_default();
            (!card.has_left).then_some(Member { key, name: card.name, trophies: card.trophies })
        };
        self.places().into_iter().filter_map(member).collect()
    }

    /// A member who has lost their copy can always be given another.
    pub(crate) fn may_invite(&self, inviter: Key, guest: Key) -> Result<(), Uninvitable> {
        let sponsored = self.cards.get(&inviter).map_or(0, |card| card.paper.sponsored.len());
        match () {
            _ if self.has_member(guest) => Ok(()),
            _ if self.places().len() >= MAX_MEMBERS && !self.has_left(guest) => Err(Uninvitable::Full),
            _ if inviter == self.founder() => Ok(()),
            _ if self.has_barred(guest) || self.has_left(guest) => Err(Uninvitable::OnlyByFounder),
            _ if !self.decree.paper.roster.contains(&inviter) || sponsored >= MAX_SPONSORED => {
                Err(Uninvitable::FounderMustHear)
            }
            _ => Ok(()),
        }
    }

    fn amend_card(&mut self, signer: &Signer, change: impl FnOnce(&mut Card)) {
        if let Some(card) = self.cards.get_mut(&signer.key()) {
            card.amend(signer, self.charter, change);
        }
    }

    /// It does nothing unless `signer` is the founder.
    fn amend_decree(&mut self, signer: &Signer, change: impl FnOnce(&mut Decree)) {
        if signer.key() == self.founder() {
            self.decree.amend(signer, self.charter, change);
            self.drop_strangers();
        }
    }

    fn drop_strangers(&mut self) {
        let places = self.places();
        self.cards.retain(|key, _| places.contains(key));
    }

    pub(crate) fn sponsor(&mut self, signer: &Signer, guest: Key) {
        if self.has_member(guest) || self.may_invite(signer.key(), guest).is_err() {
            return;
        }
        if signer.key() != self.founder() {
            return self.amend_card(signer, |card| card.sponsored.push(guest));
        }
        self.cards.remove(&guest);
        self.amend_decree(signer, |decree| {
            decree.barred.retain(|&key| key != guest);
            decree.roster.extend((!decree.roster.contains(&guest)).then_some(guest));
        });
    }

    /// Gives a newcomer their card. One who has only lost their copy keeps the one that they have.
    pub(crate) fn sign_in(&mut self, signer: &Signer, name: &Name, unix_s: u64) {
        let old = self.cards.get(&signer.key());
        if old.is_none_or(|card| card.paper.has_left) {
            let version =
                (unix_s << VERSIONS_PER_SECOND_BITS).max(old.map_or(0, |it| it.version.saturating_add(1)));
            let card = Card { name: name.clone(), ..Card::default() };
            self.cards.insert(signer.key(), Signed::new(signer, self.charter, version, card));
        }
    }

    pub(crate) fn leave(&mut self, signer: &Signer) {
        self.amend_card(signer, |card| {
            card.has_left = true;
            card.marks.clear();
        });
    }

    /// Those whom `member` brought in go too, unless they are on the roster by now.
    pub(crate) fn remove(&mut self, signer: &Signer, member: Key, chance: [u8; 32]) {
        if member != self.founder() && self.has_place_for(member) {
            self.amend_decree(signer, |decree| {
                bar(decree, member);
                decree.hall_number = decree.hall_number.saturating_add(1);
                decree.halls.insert(0, halves(chance)[0]);
                decree.halls.truncate(MAX_HALLS);
            });
        }
    }

    pub(crate) fn restyle(&mut self, signer: &Signer, style: &Style) {
        self.amend_decree(signer, |decree| decree.style = style.clone());
    }

    /// The founder puts newcomers on the roster, and strikes off those who have left.
    pub(crate) fn tend(&mut self, signer: &Signer, name: Option<&Name>, trophies: Trophies) {
        let (leavers, members): (Vec<_>, _) = self.places().into_iter().partition(|&key| self.has_left(key));
        self.amend_decree(signer, |decree| {
            decree.roster = members;
            leavers.into_iter().for_each(|key| bar(decree, key));
        });
        let Decree { hall_number, roster, barred, .. } = self.decree.paper.clone();
        self.amend_card(signer, |card| {
            card.name = name.unwrap_or(&card.name).clone();
            card.trophies = trophies;
            card.hall_number = hall_number;
            card.sponsored.retain(|key| !roster.contains(key) && !barred.contains(key));
        });
    }

    /// It does nothing if `other` is another guild.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.charter != self.charter {
            return;
        }
        if other.decree.is_later_than(&self.decree) {
            self.decree = other.decree.clone();
        }
        for (key, card) in &other.cards {
            if self.cards.get(key).is_none_or(|own| card.is_later_than(own)) {
                self.cards.insert(*key, card.clone());
            }
        }
        self.drop_strangers();
    }

    /// Checks the signatures of a record from a peer, but for those on the cards that `known` has too.
    pub(crate) fn vet(&self, known: Option<&Self>) -> Result<(), Refusal> {
        let charter = self.charter;
        let known = known.filter(|known| known.charter == charter);
        let is_genuine = |(key, card): (&Key, &Signed<Card>)| {
            known.is_some_and(|known| known.cards.get(key) == Some(card)) || card.is_by(*key, charter)
        };
        let is_genuine = self.decree.is_by(charter.founder, charter) && self.cards.iter().all(is_genuine);
        is_genuine.then_some(()).ok_or(Refusal::Forged)
    }

    /// Equal for equal copies.
    pub(crate) fn digest(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&packing::pack(self))
    }
}

fn bar(decree: &mut Decree, key: Key) {
    decree.roster.retain(|&other| other != key);
    decree.barred.insert(0, key);
    decree.barred.truncate(MAX_BARRED);
}
