//! What stands on each plot, and the changes that a player makes to that. A change names what it expects to find, so
//! one that comes late, as an undo does, never touches what someone else has built since.

use sim::camp::{Plot, Plots, Structure};

/// Tells one structure in a guild's house from another of its kind. It stays the same when the structure is moved.
pub(crate) type PieceId = u32;

/// A structure that stands, or is about to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub structure: Structure,
    /// `None` until it is built, and in a player's own camp.
    pub(crate) id: Option<PieceId>,
}

impl From<Structure> for Piece {
    fn from(structure: Structure) -> Self {
        Self { structure, id: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Builds, takes down, or does both. It does nothing unless the plot holds `old`.
    Replace { plot: Plot, old: Option<Piece>, new: Option<Piece> },
    /// It does nothing unless `piece` is on `from`, and `to` is free.
    Move { piece: Piece, from: Plot, to: Plot },
}

impl Change {
    /// Each plot that it touches, with what that is left holding.
    pub fn results(self) -> Vec<(Plot, Option<Piece>)> {
        match self {
            Self::Replace { plot, new, .. } => vec![(plot, new)],
            Self::Move { piece, from, to } => vec![(from, None), (to, Some(piece))],
        }
    }

    /// The structure that it adds, which has to be paid for.
    pub fn builds(self) -> Option<Structure> {
        if let Self::Replace { new, .. } = self { new.map(|piece| piece.structure) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout([Option<Piece>; Plot::COUNT]);

impl Default for Layout {
    fn default() -> Self {
        Self([None; Plot::COUNT])
    }
}

impl FromIterator<(Plot, Piece)> for Layout {
    fn from_iter<I: IntoIterator<Item = (Plot, Piece)>>(pieces: I) -> Self {
        let mut layout = Self::default();
        pieces.into_iter().for_each(|(plot, piece)| layout.0[plot.index()] = Some(piece));
        layout
    }
}

impl Layout {
    pub fn get(&self, plot: Plot) -> Option<Piece> {
        self.0[plot.index()]
    }

    pub fn plots(&self) -> Plots {
        Plot::all().filter_map(|plot| Some((plot, self.get(plot)?.structure))).collect()
    }

    /// The change that leaves `structure` on `plot`, in place of what is there now.
    pub fn put(&self, plot: Plot, structure: Option<Structure>) -> Change {
        Change::Replace { plot, old: self.get(plot), new: structure.map(Piece::from) }
    }

    /// Whether `change` finds what it expects, and has anything to do.
    pub(crate) fn allows(&self, change: Change) -> bool {
        let kind = |piece: Option<Piece>| piece.map(|piece| piece.structure);
        match change {
            Change::Replace { plot, old, new } => self.get(plot) == old && kind(old) != kind(new),
            Change::Move { piece, from, to } => self.get(from) == Some(piece) && self.get(to).is_none(),
        }
    }

    /// The change that takes `change` back, which has led to this layout.
    pub(crate) fn undoing(&self, change: Change) -> Change {
        match change {
            Change::Replace { plot, old, .. } => Change::Replace { plot, old: self.get(plot), new: old },
            Change::Move { piece, from, to } => Change::Move { piece, from: to, to: from },
        }
    }
}
