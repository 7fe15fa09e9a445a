//! A guild's record: the leader's decree, and a card from each member. Copies merge in any order to the same result,
//! and its size goes with the members and the plots, not with the edits.

mod house;
mod leadership;
mod papers;

use std::collections::{BTreeMap, BTreeSet};

use lobby::Name;
use serde::{Deserialize, Serialize};
use sim::camp::Structure;

use self::house::House;
pub use self::leadership::DismissalProof;
use self::leadership::{MAX_SUCCESSIONS, Succession};
use self::papers::{Card, Cards, Decree, Dismissal, MAX_SPONSORED, Signed};
pub use self::papers::{
    Charter, GuildName, MAX_GUILD_NAME_CHARS, MAX_MOTTO_CHARS, MAX_SERVER_CHARS, Motto, Style, Trophies,
};
use crate::keys::halves;
use crate::packing::{self, Packed, Sound};
use crate::{Change, Key, Layout, Refusal, Signer};

pub const MAX_MEMBERS: usize = 32;
/// A card's first version is the time, shifted by this much, so that it is later than any of an earlier stay.
const VERSIONS_PER_SECOND_BITS: u32 = 20;
/// Leaving adds this to a card's version, so that what another device of the same player writes does not undo it.
const FAREWELL_VERSIONS: u64 = 1 << (VERSIONS_PER_SECOND_BITS - 1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guild {
    charter: Charter,
    decree: Signed<Decree>,
    cards: Cards,
    /// Each passing of the lead, from the founder on.
    successions: Vec<Succession>,
    /// For the latest of those who are barred. Any member can show them theirs.
    dismissals: BTreeMap<Key, Signed<Dismissal>>,
}

/// A player's copy of their guild.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    /// The one that the player joined with.
    pub key: Key,
    pub guild: Guild,
}

impl Membership {
    pub fn is_current(&self) -> bool {
        self.guild.has_member(self.key)
    }
}

impl Packed for Membership {
    const VERSION: u8 = 2;

    /// Version 1 ends before the last two lists of a guild, and an empty list is one zero.
    fn upgrade(_version: u8, bytes: &[u8]) -> Option<Vec<u8>> {
        Some([bytes, &[0, 0]].concat())
    }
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
    LeaderMustHear,
    OnlyByLeader,
}

impl Sound for Guild {
    fn is_sound(&self) -> bool {
        let is_sound = |(key, dismissal): (&Key, &Signed<Dismissal>)| {
            dismissal.paper.member == *key && usize::from(dismissal.paper.term) <= self.successions.len()
        };
        self.decree.paper.is_sound()
            && self.cards.is_sound()
            && self.successions.is_sound()
            && self.dismissals.len() <= MAX_MEMBERS
            && self.dismissals.iter().all(is_sound)
    }
}

impl Sound for Membership {
    fn is_sound(&self) -> bool {
        self.guild.is_sound()
    }
}

/// A private room's name is 32 letters and digits, the first a digit.
fn hall_name(secret: &[u8; 16]) -> String {
    format!("0{}", &hex::encode(secret)[1..])
}

/// What anyone can read from a record.
impl Guild {
    pub fn charter(&self) -> Charter {
        self.charter
    }

    pub fn founder(&self) -> Key {
        self.charter.founder
    }

    /// Who signed the decree.
    fn author(&self) -> Key {
        leadership::leader_after(self.charter, &self.successions)
    }

    /// The member who can remove others and change the style. `None` once all have left.
    pub fn leader(&self) -> Option<Key> {
        [self.author()].into_iter().chain(self.places()).find(|&key| !self.has_left(key))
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

    fn places(&self) -> Vec<Key> {
        leadership::places(&self.decree.paper, &self.cards)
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

    /// The longest in the guild first.
    pub fn members(&self) -> Vec<Member> {
        let member = |key| {
            let card = self.cards.get(&key).map(|card| card.paper.clone()).unwrap_or_default();
            (!card.has_left).then_some(Member { key, name: card.name, trophies: card.trophies })
        };
        self.places().into_iter().filter_map(member).collect()
    }

    pub fn house(&self) -> Layout {
        House::of(&self.cards).layout()
    }

    /// What stands that `member` has paid for.
    pub(crate) fn structures_of(&self, member: Key) -> Vec<Structure> {
        House::of(&self.cards).structures_of(member)
    }

    /// A member who has lost their copy can always be given another.
    pub(crate) fn may_invite(&self, inviter: Key, guest: Key) -> Result<(), Uninvitable> {
        let sponsored = self.cards.get(&inviter).map_or(0, |card| card.paper.sponsored.len());
        match () {
            _ if self.has_member(guest) => Ok(()),
            _ if self.places().len() >= MAX_MEMBERS && !self.has_left(guest) => Err(Uninvitable::Full),
            _ if inviter == self.author() => Ok(()),
            _ if self.has_barred(guest) || self.has_left(guest) => Err(Uninvitable::OnlyByLeader),
            _ if !self.decree.paper.roster.contains(&inviter) || sponsored >= MAX_SPONSORED => {
                Err(Uninvitable::LeaderMustHear)
            }
            _ => Ok(()),
        }
    }

    fn prove(&self, dismissal: Signed<Dismissal>) -> DismissalProof {
        let successions = self.successions[..dismissal.paper.term.into()].to_vec();
        DismissalProof { charter: self.charter, successions, dismissal }
    }

    pub(crate) fn dismissal_of(&self, key: Key) -> Option<DismissalProof> {
        Some(self.prove(self.dismissals.get(&key)?.clone()))
    }

    /// `None` unless `leader` leads, and `member` has no place.
    pub(crate) fn turn_away(&self, leader: &Signer, member: Key) -> Option<DismissalProof> {
        Some(self.prove(self.sign_dismissal(leader, member)?))
    }

    fn sign_dismissal(&self, leader: &Signer, member: Key) -> Option<Signed<Dismissal>> {
        // The last leader's decree goes with the proof, and must not show the hall to someone who had no place then.
        let shows_hall = self.successions.last().is_some_and(|last| {
            let had_place = leadership::places(&last.decree.paper, &last.farewells).contains(&member);
            last.decree.paper.halls == self.decree.paper.halls && !had_place
        });
        let dismissal = Dismissal { member, term: self.successions.len() as u8 };
        (leader.key() == self.author() && !self.has_place_for(member) && !shows_hall)
            .then(|| Signed::new(leader, self.charter, self.decree.version, dismissal))
    }

    /// Whether `proof` shows that `member` has been barred since this copy's decree.
    pub(crate) fn is_dismissed_by(&self, proof: &DismissalProof, member: Key) -> bool {
        let DismissalProof { charter, successions, dismissal } = proof;
        let heirs = |successions: &[Succession]| Vec::from_iter(successions.iter().map(Succession::heir));
        (*charter, dismissal.paper.member) == (self.charter, member)
            && dismissal.version >= self.decree.version
            && heirs(successions).starts_with(&heirs(&self.successions))
            && leadership::are_proven(self.charter, successions, &self.successions)
            && dismissal.is_by(leadership::leader_after(self.charter, successions), self.charter)
    }

    /// Checks the signatures of a record from a peer, but for those that `known` has too.
    pub(crate) fn vet(&self, known: Option<&Self>) -> Result<(), Refusal> {
        let charter = self.charter;
        let known = known.filter(|known| known.charter == charter);
        let is_card_genuine = |(key, card): (&Key, &Signed<Card>)| {
            known.is_some_and(|known| known.cards.get(key) == Some(card)) || card.is_by(*key, charter)
        };
        let is_dismissal_genuine = |(key, dismissal): (&Key, &Signed<Dismissal>)| {
            let author = leadership::leader_after(charter, &self.successions[..dismissal.paper.term.into()]);
            known.is_some_and(|known| {
                known.successions == self.successions && known.dismissals.get(key) == Some(dismissal)
            }) || dismissal.is_by(author, charter)
        };
        let is_decree_known =
            known.is_some_and(|known| known.author() == self.author() && known.decree == self.decree);
        let is_genuine =
            leadership::are_proven(charter, &self.successions, known.map_or(&[], |it| &it.successions))
                && (is_decree_known || self.decree.is_by(self.author(), charter))
                && self.cards.iter().all(is_card_genuine)
                && self.dismissals.iter().all(is_dismissal_genuine);
        is_genuine.then_some(()).ok_or(Refusal::Forged)
    }

    /// Equal for equal copies.
    pub(crate) fn digest(&self) -> u64 {
        packing::digest(self)
    }
}

/// What a member does to their copy.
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
        let decree = Signed::new(signer, charter, 0, decree);
        Self { charter, decree, cards: Cards::new(), successions: Vec::new(), dismissals: BTreeMap::new() }
    }

    /// `change` is also given all of the cards as they were.
    fn amend_card(&mut self, signer: &Signer, change: impl FnOnce(&mut Card, &Cards)) {
        if let Some(mut card) = self.cards.get(&signer.key()).cloned() {
            card.amend(signer, self.charter, |card| change(card, &self.cards));
            self.cards.insert(signer.key(), card);
        }
    }

    /// It does nothing unless `signer` leads.
    fn amend_decree(&mut self, signer: &Signer, change: impl FnOnce(&mut Decree)) {
        if signer.key() == self.author() {
            self.decree.amend(signer, self.charter, change);
        }
    }

    fn drop_strangers(&mut self) {
        let (places, barred) = (self.places(), &self.decree.paper.barred);
        self.cards.retain(|key, _| places.contains(key));
        self.dismissals.retain(|key, _| barred.iter().take(MAX_MEMBERS).any(|other| other == key));
    }

    /// Takes a card out of the record. The leader's own keeps what it had moved and taken down.
    fn retire_card(&mut self, leader: &Signer, member: Key) {
        self.amend_card(leader, |card, cards| house::inherit(cards, member, &mut card.marks));
        self.cards.remove(&member);
    }

    pub(crate) fn build(&mut self, signer: &Signer, changes: &[Change]) {
        self.amend_card(signer, |card, cards| {
            house::settle_claims(cards, signer.key(), &mut card.marks);
            house::build(cards, signer.key(), &mut card.marks, changes);
        });
    }

    pub(crate) fn sponsor(&mut self, signer: &Signer, guest: Key) {
        self.catch_up(signer);
        if self.has_member(guest) || self.may_invite(signer.key(), guest).is_err() {
            return;
        }
        if signer.key() != self.author() {
            return self.amend_card(signer, |card, _| card.sponsored.push(guest));
        }
        self.amend_decree(signer, |decree| {
            decree.barred.retain(|&key| key != guest);
            decree.roster.push(guest);
        });
        self.drop_strangers();
    }

    /// Gives a newcomer their card. One who has only lost their copy keeps the one that they have.
    pub(crate) fn sign_in(&mut self, signer: &Signer, name: &Name, unix_s: u64) {
        let old = self.cards.get(&signer.key());
        if old.is_none_or(|card| card.paper.has_left) {
            let second = old.map_or(0, |card| (card.version >> VERSIONS_PER_SECOND_BITS) + 1).max(unix_s);
            let marks = old.map(|card| card.paper.marks.clone()).unwrap_or_default();
            let card = Card { name: name.clone(), marks, ..Card::default() };
            let version = second.saturating_mul(1 << VERSIONS_PER_SECOND_BITS);
            self.cards.insert(signer.key(), Signed::new(signer, self.charter, version, card));
        }
    }

    /// Their own structures go. What they have moved and taken down stays so.
    pub(crate) fn leave(&mut self, signer: &Signer) {
        self.amend_card(signer, |card, cards| house::settle_claims(cards, signer.key(), &mut card.marks));
        if let Some(Signed { version, paper, .. }) = self.cards.get(&signer.key()).cloned() {
            let marks = paper.marks.iter().copied().map(house::without_claim).collect();
            let farewell = Card { has_left: true, marks, ..paper };
            let version = version.saturating_add(FAREWELL_VERSIONS);
            self.cards.insert(signer.key(), Signed::new(signer, self.charter, version, farewell));
        }
    }

    /// `chance` names the new hall.
    pub(crate) fn remove(&mut self, signer: &Signer, member: Key, chance: [u8; 32]) {
        self.catch_up(signer);
        if signer.key() == self.author() && member != signer.key() && self.has_place_for(member) {
            self.retire_card(signer, member);
            self.amend_decree(signer, |decree| {
                decree.bar(member);
                decree.move_hall(halves(chance)[0]);
            });
            self.catch_up(signer);
        }
    }

    pub(crate) fn restyle(&mut self, signer: &Signer, style: &Style) {
        self.catch_up(signer);
        self.amend_decree(signer, |decree| decree.style = style.clone());
    }

    pub(crate) fn describe_member(&mut self, signer: &Signer, name: Option<&Name>, trophies: Trophies) {
        self.amend_card(signer, |card, _| {
            card.name = name.unwrap_or(&card.name).clone();
            card.trophies = trophies;
        });
    }

    /// Signs whatever follows for this member from the rest of the record.
    pub(crate) fn catch_up(&mut self, signer: &Signer) {
        if !self.has_member(signer.key()) {
            return;
        }
        self.amend_card(signer, |card, cards| house::settle_claims(cards, signer.key(), &mut card.marks));
        if self.leader() == Some(signer.key()) {
            self.take_over(signer);
        }
        if self.author() == signer.key() {
            self.update_roster(signer);
        }
        let Decree { hall_number, roster, barred, .. } = self.decree.paper.clone();
        self.amend_card(signer, |card, _| {
            card.hall_number = hall_number;
            card.sponsored.retain(|key| !roster.contains(key) && !barred.contains(key));
        });
    }

    fn take_over(&mut self, heir: &Signer) {
        if self.author() != heir.key() && self.successions.len() < MAX_SUCCESSIONS {
            let before_heir = self.places().into_iter().take_while(|&key| key != heir.key());
            let farewells =
                before_heir.chain([self.author()]).map(|key| (key, self.cards[&key].clone())).collect();
            let Signed { version, paper, .. } = self.decree.clone();
            let decree = Signed::new(heir, self.charter, version.saturating_add(1), paper);
            self.successions
                .push(Succession { decree: std::mem::replace(&mut self.decree, decree), farewells });
        }
    }

    /// The leader puts newcomers on the roster, strikes off those who have left, and signs the dismissals.
    fn update_roster(&mut self, leader: &Signer) {
        let (leavers, members): (Vec<_>, _) = self.places().into_iter().partition(|&key| self.has_left(key));
        leavers.iter().for_each(|&key| self.retire_card(leader, key));
        self.amend_decree(leader, |decree| {
            decree.roster = members;
            leavers.into_iter().for_each(|key| decree.bar(key));
        });
        self.drop_strangers();

        for member in Vec::from_iter(self.decree.paper.barred.iter().copied().take(MAX_MEMBERS)) {
            if !self.dismissals.contains_key(&member) {
                self.dismissals
                    .extend(self.sign_dismissal(leader, member).map(|dismissal| (member, dismissal)));
            }
        }
    }

    /// Takes the later of each part. It does nothing if `other` is another guild.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.charter == self.charter {
            self.take_later_parts(other);
            self.drop_strangers();
        }
    }

    fn take_later_parts(&mut self, other: &Self) {
        if other.successions == self.successions {
            papers::take_later(&mut self.dismissals, &other.dismissals);
        }
        if leadership::terms(&other.successions, &other.decree)
            > leadership::terms(&self.successions, &self.decree)
        {
            if other.successions != self.successions {
                self.successions.clone_from(&other.successions);
                self.dismissals.clone_from(&other.dismissals);
            }
            self.decree = other.decree.clone();
        }
        papers::take_later(&mut self.cards, &other.cards);
    }

    /// [`Guild::merge`] for the holder of a member's key. Where two devices have each signed with that key, a plain
    /// merge keeps the work of only one. This signs for both.
    pub(crate) fn merge_as(&mut self, signer: &Signer, other: &Self) {
        if other.charter != self.charter {
            return;
        }
        let own = self.clone();
        self.take_later_parts(other);
        for copy in [&own, other] {
            self.join_own_card(signer, copy);
            if copy.successions == self.successions && !self.has_left(signer.key()) {
                self.amend_decree(signer, |decree| decree.join(&copy.decree.paper, signer));
            }
        }
        self.drop_strangers();
        self.catch_up(signer);
    }

    fn join_own_card(&mut self, signer: &Signer, copy: &Self) {
        let Some((own, other)) = self.cards.get(&signer.key()).zip(copy.cards.get(&signer.key())) else {
            return;
        };
        let is_same_stay =
            own.version >> VERSIONS_PER_SECOND_BITS == other.version >> VERSIONS_PER_SECOND_BITS;
        let Decree { roster, barred, .. } = self.decree.paper.clone();
        if is_same_stay && !own.paper.has_left {
            self.amend_card(signer, |card, _| {
                house::join_marks(&mut card.marks, &other.paper.marks);
                for guest in &other.paper.sponsored {
                    let is_known =
                        [&card.sponsored, &roster, &barred].iter().any(|keys| keys.contains(guest));
                    if !is_known && card.sponsored.len() < MAX_SPONSORED {
                        card.sponsored.push(*guest);
                    }
                }
            });
        }
    }
}
