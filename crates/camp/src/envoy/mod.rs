//! Speaks for one player to the others in a camp, as a state machine. It is only ever shown the collection as it is
//! *written*, so it cannot send a signature that a crash would forget.

mod fellowship;
pub(crate) mod note;
mod settling;
mod table;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use room::{Millis, Name, NodeId};
use sim::Rng;

pub use self::note::Invitation;
use self::note::{Hello, Note, Parcel};
use self::table::Table;
pub use self::view::{GuestView, News, Outlook, TableView};
use crate::guild::Charter;
use crate::{Collection, Contract, Edit, Guild, Id, Offer, Refusal, Signer, packing};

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
    /// Ours to them.
    hello: Hello,
    /// Their last, whose hello is genuine.
    note: Option<Note>,
    /// One that they have sent, and that has yet to be looked at.
    record: Option<Box<Guild>>,
    is_invited: bool,
    has_been_refused: bool,
    sent_note: Option<(Note, Millis)>,
    /// The digests of our copy and of theirs when ours was last sent.
    sent_record: Option<([u64; 2], Millis)>,
}

pub struct Envoy {
    me: NodeId,
    signer: Signer,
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
    pub fn new(me: NodeId, signer: Signer, name: Name, seed: u64, unix_s: u64) -> Self {
        Self {
            me,
            signer,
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
            hello: Hello::new(&self.signer, self.me, node),
            note: None,
            record: None,
            is_invited: false,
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
        let known = self.note_of(from).map(|note| note.hello);
        match Parcel::decode(bytes) {
            Ok(Parcel::Record(guild)) => self.guest(from).record = Some(guild),
            // Nobody becomes someone else in the middle of a visit.
            Ok(Parcel::Note(note))
                if known
                    .map_or_else(|| note.hello.is_genuine(from, self.me), |hello| hello == note.hello) =>
            {
                self.guest(from).note = Some(*note)
            }
            Ok(Parcel::Note(_)) => self.refuse(from, Refusal::Forged),
            Err(refusal) => self.refuse(from, refusal),
        }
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
            let mut note = Note {
                hello: self.guest(node).hello,
                name: self.name.clone(),
                bid: self.bid_to(node),
                words: self.settle_with(node, kept, &mut errands),
                badge: None,
                invites: None,
                accepts: None,
                dismisses: None,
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
