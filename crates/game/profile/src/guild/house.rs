//! The house that a guild's members build, worked out from the marks on their cards.
//!
//! On each plot the mark with the highest stamp counts. A structure belongs to the member whose card claims it, and only
//! that member pays. Others can move it or take it down, but cannot make it exist. Its owner gives up the claim on
//! seeing that it no longer stands, so it never comes back to be paid for again.

use std::collections::BTreeSet;

use sim::camp::{Plot, Structure};
use xxhash_rust::xxh3::xxh3_64;

use super::papers::{Cards, Mark, Work};
use crate::layout::PieceId;
use crate::{Change, Key, Layout, Piece};

/// A structure, and the member who has paid for it.
#[derive(Clone, Copy, PartialEq)]
struct Claim {
    owner: Key,
    id: PieceId,
    /// By its place in the table. It may be a later release's.
    structure: u8,
}

impl Claim {
    fn in_mark(author: Key, mark: Mark) -> Option<Self> {
        let (id, structure) = match mark.work {
            Work::Built(structure) => {
                let mut buffer = [0; 64];
                let facts = postcard::to_slice(&(author, mark), &mut buffer).expect("a key and a mark fit");
                (xxh3_64(facts) as PieceId, structure)
            }
            Work::Kept { id, structure } => (id, structure),
            Work::Cleared | Work::Moved(_) | Work::Lost => return None,
        };
        Some(Self { owner: author, id, structure })
    }

    fn piece(self) -> Option<Piece> {
        Some(Piece { structure: *Structure::ALL.get(usize::from(self.structure))?, id: Some(self.id) })
    }
}

pub struct House<'a> {
    /// Each member's marks, in the order of their keys.
    marks: Vec<(Key, &'a [Mark])>,
    /// For each plot, the mark that counts, and its author. Of two with one stamp, it is that of the higher key.
    top: [Option<(Key, Mark)>; Plot::COUNT],
    standing: [Option<Claim>; Plot::COUNT],
}

impl<'a> House<'a> {
    pub fn of(cards: &'a Cards) -> Self {
        Self::new(cards.iter().map(|(&key, card)| (key, &card.paper.marks[..])).collect())
    }

    /// As it would be if `member`'s card had `marks`.
    fn with(cards: &'a Cards, member: Key, marks: &'a [Mark]) -> Self {
        let all =
            cards.iter().map(|(&key, card)| (key, if key == member { marks } else { &card.paper.marks }));
        Self::new(all.collect())
    }

    fn new(marks: Vec<(Key, &'a [Mark])>) -> Self {
        let mut house = Self { marks, top: [None; Plot::COUNT], standing: [None; Plot::COUNT] };
        for &(author, marks) in &house.marks {
            for &mark in marks.iter().filter(|mark| mark.work != Work::Lost) {
                let top = &mut house.top[mark.plot.index()];
                if top.is_none_or(|(_, top)| top.stamp <= mark.stamp) {
                    *top = Some((author, mark));
                }
            }
        }
        // A structure that two members have moved at once stands only once: where its owner has it, if anywhere.
        let mut placed = BTreeSet::new();
        let mut place = |claim: Option<Claim>| claim.filter(|claim| placed.insert((claim.owner, claim.id)));
        let tops = house.top;
        for &(author, mark) in tops.iter().flatten() {
            house.standing[mark.plot.index()] = place(Claim::in_mark(author, mark));
        }
        let mut claims = None;
        for &(_, mark) in tops.iter().flatten() {
            if let Work::Moved(id) = mark.work {
                let claims: &Vec<_> = claims.get_or_insert_with(|| house.claims().collect());
                house.standing[mark.plot.index()] =
                    place(claims.iter().copied().find(|claim| claim.id == id));
            }
        }
        house
    }

    fn all_marks(&self) -> impl Iterator<Item = (Key, Mark)> {
        self.marks.iter().flat_map(|&(author, marks)| marks.iter().map(move |&mark| (author, mark)))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.all_marks().filter_map(|(author, mark)| Claim::in_mark(author, mark))
    }

    fn pieces(&self) -> impl Iterator<Item = (Plot, Key, Piece)> {
        let standing = Plot::all().zip(self.standing.iter().copied());
        standing.filter_map(|(plot, claim)| Some((plot, claim?.owner, claim?.piece()?)))
    }

    pub fn layout(&self) -> Layout {
        self.pieces().map(|(plot, _, piece)| (plot, piece)).collect()
    }

    /// What stands that `member` has paid for.
    pub fn structures_of(&self, member: Key) -> Vec<Structure> {
        self.pieces().filter(|&(_, owner, _)| owner == member).map(|(.., piece)| piece.structure).collect()
    }

    /// A mark that beats every other on its plot.
    fn new_mark(&self, plot: Plot, work: Work) -> Mark {
        let stamps = self.all_marks().filter(|(_, mark)| mark.plot == plot).map(|(_, mark)| mark.stamp);
        Mark { plot, stamp: stamps.max().map_or(0, |stamp| stamp.saturating_add(1)), work }
    }

    /// The marks with which `member` makes `change`.
    fn marks_for(&self, member: Key, change: Change) -> Vec<Mark> {
        let (lifted, placed) = match change {
            Change::Replace { plot, old, new } => (old, new.map(|new| (plot, new))),
            Change::Move { piece, to, .. } => (Some(piece), Some((to, piece))),
        };
        // A move that lost to another is cleared too, or the structure would turn up there.
        let is_lifted = |&(author, mark): &(Key, Mark)| {
            let id = if let Work::Moved(id) = mark.work { Some(id) } else { None };
            let id = id.or(Claim::in_mark(author, mark).map(|claim| claim.id));
            id.is_some() && id == lifted.and_then(|piece| piece.id)
        };
        let emptied = self.top.iter().flatten().filter(|top| is_lifted(top));
        let mut marks: Vec<_> = emptied.map(|(_, mark)| self.new_mark(mark.plot, Work::Cleared)).collect();
        if let Some((plot, piece)) = placed {
            let structure = piece.structure as u8;
            let stands_elsewhere = Some(piece) != lifted && self.pieces().any(|(.., other)| other == piece);
            let work = match piece.id {
                _ if stands_elsewhere => return Vec::new(),
                None => Work::Built(structure),
                Some(id) if self.claims().any(|claim| claim.id == id && claim.owner != member) => {
                    Work::Moved(id)
                }
                Some(id) => Work::Kept { id, structure },
            };
            marks.push(self.new_mark(plot, work));
        }
        marks
    }
}

/// A card has one mark for each plot, in their order.
fn set_mark(marks: &mut Vec<Mark>, mark: Mark) {
    match marks.binary_search_by_key(&mark.plot, |mark| mark.plot) {
        Ok(index) => marks[index] = mark,
        Err(index) => marks.insert(index, mark),
    }
}

fn mark_on(marks: &[Mark], plot: Plot) -> Option<Mark> {
    marks.iter().copied().find(|mark| mark.plot == plot)
}

/// Makes `changes` to `marks`, which are `member`'s.
pub fn build(cards: &Cards, member: Key, marks: &mut Vec<Mark>, changes: &[Change]) {
    for &change in changes {
        let house = House::with(cards, member, marks);
        if house.layout().allows(change) {
            house.marks_for(member, change).into_iter().for_each(|mark| set_mark(marks, mark));
        }
    }
}

/// Makes `member`'s `marks` claim just what they own that stands, where it stands.
pub fn settle_claims(cards: &Cards, member: Key, marks: &mut Vec<Mark>) {
    let House { top, standing, .. } = House::with(cards, member, marks);
    for mark in marks.iter_mut() {
        let index = mark.plot.index();
        if Claim::in_mark(member, *mark).is_some_and(|claim| standing[index] != Some(claim)) {
            mark.work = if top[index] == Some((member, *mark)) { Work::Cleared } else { Work::Lost };
        }
    }
    for (top, claim) in top.into_iter().zip(standing) {
        if let (Some((_, mark)), Some(Claim { owner, id, structure })) = (top, claim)
            && owner == member
            && matches!(mark.work, Work::Moved(_))
        {
            set_mark(marks, Mark { work: Work::Kept { id, structure }, ..mark });
        }
    }
}

/// A mark without its claim: the plot is empty, and what the structure had replaced stays gone.
pub fn without_claim(mark: Mark) -> Mark {
    let is_claim = matches!(mark.work, Work::Built(_) | Work::Kept { .. });
    Mark { work: if is_claim { Work::Cleared } else { mark.work }, ..mark }
}

/// Copies into the leader's `marks` all that `leaver` has moved and taken down, so that it outlasts their card.
pub fn inherit(cards: &Cards, leaver: Key, marks: &mut Vec<Mark>) {
    for (_, mark) in House::of(cards).top.into_iter().flatten().filter(|&(author, _)| author == leaver) {
        if mark_on(marks, mark.plot).is_none_or(|own| own.stamp < mark.stamp || own.work == Work::Lost) {
            set_mark(marks, without_claim(mark));
        }
    }
}

/// Adds to a member's `marks` those that the same key has made on another device.
pub fn join_marks(marks: &mut Vec<Mark>, others: &[Mark]) {
    // At one stamp, a claim that has been given up is later than the claim.
    let lateness = |mark: Mark| (mark.stamp, matches!(mark.work, Work::Cleared | Work::Lost), mark.work);
    for &other in others {
        if mark_on(marks, other.plot).is_none_or(|own| lateness(own) < lateness(other)) {
            set_mark(marks, other);
        }
    }
}
