//! What stands on each plot of a camp or a guild's house, and the changes that a player can make to it.
//!
//! A change says what it expects to find on its plots. So a late change, such as an undo, never touches what another
//! player has built in the meantime.

use sim::camp::{Plot, Plots, Structure};

/// Tells apart two structures of the same kind in a guild's house. A structure keeps its id when it is moved.
pub type StructureId = u32;

/// One particular structure, which stands on a plot or is about to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedStructure {
    pub kind: Structure,
    /// Only a structure that has been built in a guild's house has an id.
    pub(crate) id: Option<StructureId>,
}

impl From<Structure> for PlacedStructure {
    fn from(kind: Structure) -> Self {
        Self { kind, id: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LayoutChange {
    /// Builds a structure, takes one down, or does both. The change is skipped unless the plot holds `old`.
    Replace { plot: Plot, old: Option<PlacedStructure>, new: Option<PlacedStructure> },
    /// Moves a structure. The change is skipped unless `structure` is on `from`, and `to` is empty.
    Move { structure: PlacedStructure, from: Plot, to: Plot },
}

impl LayoutChange {
    /// Each plot that the change touches, with what the plot holds afterwards.
    pub fn results(self) -> Vec<(Plot, Option<PlacedStructure>)> {
        match self {
            Self::Replace { plot, new, .. } => vec![(plot, new)],
            Self::Move { structure, from, to } => vec![(from, None), (to, Some(structure))],
        }
    }

    /// The kind of structure that the change adds, which has to be paid for.
    pub fn builds(self) -> Option<Structure> {
        match self {
            Self::Replace { new, .. } => new.map(|structure| structure.kind),
            Self::Move { .. } => None,
        }
    }

    /// Whether the change finds what it expects, and would alter anything. `structure_on` looks up a plot.
    pub(crate) fn applies(self, structure_on: impl Fn(Plot) -> Option<PlacedStructure>) -> bool {
        let kind = |structure: Option<PlacedStructure>| structure.map(|structure| structure.kind);
        match self {
            Self::Replace { plot, old, new } => structure_on(plot) == old && kind(old) != kind(new),
            Self::Move { structure, from, to } => {
                structure_on(from) == Some(structure) && structure_on(to).is_none()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout([Option<PlacedStructure>; Plot::COUNT]);

impl Default for Layout {
    fn default() -> Self {
        Self([None; Plot::COUNT])
    }
}

impl FromIterator<(Plot, PlacedStructure)> for Layout {
    fn from_iter<I: IntoIterator<Item = (Plot, PlacedStructure)>>(structures: I) -> Self {
        let mut layout = Self::default();
        for (plot, structure) in structures {
            layout.0[plot.index()] = Some(structure);
        }
        layout
    }
}

impl Layout {
    pub fn get(&self, plot: Plot) -> Option<PlacedStructure> {
        self.0[plot.index()]
    }

    /// The layout as the simulation takes it, without the structures' ids.
    pub fn plots(&self) -> Plots {
        Plot::all().filter_map(|plot| Some((plot, self.get(plot)?.kind))).collect()
    }

    /// The kind of each structure that stands.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = Structure> {
        self.0.iter().flatten().map(|structure| structure.kind)
    }

    /// Returns the change that replaces whatever is on `plot` with a new structure, or with nothing.
    pub fn change_to(&self, plot: Plot, kind: Option<Structure>) -> LayoutChange {
        LayoutChange::Replace { plot, old: self.get(plot), new: kind.map(PlacedStructure::from) }
    }

    /// Returns the change that undoes `change`. This layout must be the result of `change`.
    pub(crate) fn inverse_of(&self, change: LayoutChange) -> LayoutChange {
        match change {
            LayoutChange::Replace { plot, old, .. } => {
                LayoutChange::Replace { plot, old: self.get(plot), new: old }
            }
            LayoutChange::Move { structure, from, to } => {
                LayoutChange::Move { structure, from: to, to: from }
            }
        }
    }
}
