//! Speaks for one player to the others in a camp, as a state machine. It is only ever shown the collection as it is
//! *written*, so it cannot send a signature that a crash would forget.

mod fellowship;
pub(crate) mod note;
mod settling;
mod table;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lobby::{Millis, Name, NodeId};
use sim::Rng;

pub use self::note::Invitation;
use self::note::{Hello, MAX_OTHER_KEYS, Note, Parcel};
use self::table::Table;
pub use self::view::{GuestView, News, Outlook, TableView};
use crate::guild::{Charter, DismissalProof};
use crate::{Collection, Contract, Edit, Guild, Id, Keyring, Offer, Refusal, packing};

/// A note is sent whenever it changes, and this often besides.
const REPEAT_MS: Millis = 2000;

/// What the player asks for.
#[derive(Clone, Debug)]
pub enum Wish {
    /// Sits down to trade with them, or changes what is offered.
    Offer(NodeId, Offer),
    /// With the contract that the player was shown.
    Confirm(Contract),
    Reconsider,
    WalkAway,
    Invite(NodeId),
    Accept(NodeId),
}

/// For whoever runs the envoy. It must not be updated again until the edits are written.
#[derive(Default)]
pub struct Errands {
    pub parcels: Vec<(NodeId, Vec<u8>)>,
    pub edits: Vec<Edit>,
    pub news: Vec<News>,
}

impl Errands {
    fn edit(&mut self, edit: impl Fn(&mut Collection) + Send + Sync + 'static) {
        self.edits.push(Arc::new(edit));
    }
}

/// Someone else in the room.
struct Guest {
    /// Ours to them, for each key that has been shown.
    hellos: Vec<Hello>,
    /// Their last, whose hellos are genuine.
    note: Option<Note>,
    /// One that they have sent, and that has yet to be looked at.
    record: Option<Box<Guild>>,
    is_invited: bool,
    /// For one who takes themselves for a member of the guild that the player leads, and is not.
    turned_away: Option<DismissalProof>,
    has_been_refused: bool,
    sent_note: Option<(Note, Millis)>,
    /// The digests of our copy and of theirs when ours was last sent.
    sent_record: Option<([u64; 2], Millis)>,
}

pub struct Envoy {
    me: NodeId,
    keys: Keyring,
    name: Name,
    unix_s: u64,
    rng: Rng,
    guests: BTreeMap<NodeId, Guest>,
    table: Option<Table>,
    /// The trades whose end is news.
    awaited: BTreeSet<Id>,
    accepted: Option<Charter>,
    /// The digest of the guild's record when the player's part in it was last brought up to date.
    tended: Option<u64>,
    news: Vec<News>,
}

impl Envoy {
    /// `seed` is random, and `unix_s` is about now.
    pub fn new(me: NodeId, keys: Keyring, name: Name, seed: u64, unix_s: u64) -> Self {
        Self {
            me,
            keys,
            name,
            unix_s,
            rng: Rng::new(seed),
            guests: BTreeMap::new(),
            table: None,
            awaited: BTreeSet::new(),
            accepted: None,
            tended: None,
            news: Vec::new(),
        }
    }

    fn guest(&mut self, node: NodeId) -> &mut Guest {
        self.guests.entry(node).or_insert_with(|| Guest {
            hellos: vec![Hello::new(self.keys.first(), self.me, node)],
            note: None,
            record: None,
            is_invited: false,
            turned_away: None,
            has_been_refused: false,
            sent_note: None,
            sent_record: None,
        })
    }

    fn note_of(&self, node: NodeId) -> Option<&Note> {
        self.guests.get(&node)?.note.as_ref()
    }

    /// One that is refused changes nothing.
    pub fn receive(&mut self, from: NodeId, bytes: &[u8]) {
        match Parcel::decode(bytes) {
            Ok(Parcel::Record(guild)) => self.guest(from).record = Some(guild),
            Ok(Parcel::Note(note)) if self.are_hellos_genuine(from, &note) => {
                self.guest(from).note = Some(*note)
            }
            Ok(Parcel::Note(_)) => self.refuse(from, Refusal::Forged),
            Err(refusal) => self.refuse(from, refusal),
        }
    }

    fn are_hellos_genuine(&self, from: NodeId, note: &Note) -> bool {
        let last = self.note_of(from);
        let is_genuine = |hello: &Hello| {
            last.is_some_and(|last| last.other_hellos.contains(hello)) || hello.is_genuine(from, self.me)
        };
        // Nobody becomes someone else in the middle of a visit.
        last.map_or_else(|| is_genuine(&note.hello), |last| last.hello == note.hello)
            && note.other_hellos.iter().all(is_genuine)
    }

    /// The first key's, and then those of the keys that a guild or an unfinished trade still uses.
    fn hellos_to(&mut self, node: NodeId, kept: &Collection) -> Vec<Hello> {
        let (me, keys) = (self.me, self.keys.clone());
        let unfinished = kept.deals().filter(|(_, deal)| deal.is_open()).map(|(_, deal)| deal.own_key);
        let hellos = &mut self.guest(node).hellos;
        for signer in kept.memberships().map(|it| it.key).chain(unfinished).filter_map(|key| keys.find(key)) {
            if hellos.len() <= MAX_OTHER_KEYS && hellos.iter().all(|hello| hello.key != signer.key()) {
                hellos.push(Hello::new(signer, me, node));
            }
        }
        hellos.clone()
    }

    /// It is news only once for each guest.
    fn refuse(&mut self, node: NodeId, refusal: Refusal) {
        if !std::mem::replace(&mut self.guest(node).has_been_refused, true) {
            self.news.push(News::Refused(refusal));
        }
    }

    pub fn wish(&mut self, wish: Wish) {
        match wish {
            Wish::Offer(partner, offer) => self.offer(partner, offer),
            Wish::Confirm(contract) => self.confirm(contract),
            Wish::Reconsider => self.reconsider(),
            Wish::WalkAway => self.table = None,
            Wish::Invite(node) => self.guest(node).is_invited = true,
            Wish::Accept(node) => {
                self.accepted = self.note_of(node).and_then(|note| Some(note.invites.as_ref()?.charter))
            }
        }
    }

    /// `kept` is the collection as it is written, and `company` is everyone who is heard.
    pub fn update(&mut self, kept: &Collection, company: &[NodeId], now: Millis) -> Errands {
        let mut errands = Errands::default();
        self.guests.retain(|node, _| company.contains(node));
        self.report_endings(kept);
        self.mind_the_table(kept, &mut errands);
        self.tend_guild(kept, &mut errands);
        for &node in company {
            let mut hellos = self.hellos_to(node, kept);
            let mut note = Note {
                hello: hellos.remove(0),
                other_hellos: hellos,
                name: self.name.clone(),
                bid: self.bid_to(node),
                words: self.settle_with(node, kept, &mut errands),
                badge: None,
                invites: None,
                accepts: None,
                dismissal: None,
            };
            self.talk_of_guilds(node, kept, now, &mut note, &mut errands);
            let sent = &mut self.guest(node).sent_note;
            if sent.as_ref().is_none_or(|(last, at)| *last != note || now >= at + REPEAT_MS) {
                *sent = Some((note.clone(), now));
                errands.parcels.push((node, packing::pack(&Parcel::Note(Box::new(note)))));
            }
        }
        errands.news = std::mem::take(&mut self.news);
        errands
    }
}
