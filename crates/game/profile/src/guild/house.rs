//! Works out what stands in a guild's house from the plot edits in the members' records.
//!
//! On each plot, the edit with the highest version wins. A structure belongs to the member whose record claims it, and
//! only that member pays for it. Other members can move the structure or take it down, but cannot make it exist.

use std::collections::BTreeSet;

use sim::camp::{Plot, Structure};
use strum::VariantArray;
use xxhash_rust::xxh3::xxh3_64;

use super::member_record::{MemberRecords, PlotAction, PlotEdit};
use crate::keys::PublicKey;
use crate::layout::{Layout, PlacedStructure, StructureId};

/// A member's statement that they own a structure, and so pay for it.
#[derive(Clone, Copy, PartialEq)]
pub struct Claim<'a> {
    pub owner: &'a PublicKey,
    pub id: StructureId,
    /// An index into `Structure::VARIANTS`, which may name a later release's structure.
    pub kind: u8,
}

impl Claim<'_> {
    /// Returns `None` for a kind that this release does not know.
    fn structure(self) -> Option<PlacedStructure> {
        Some(PlacedStructure { kind: *Structure::VARIANTS.get(usize::from(self.kind))?, id: Some(self.id) })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct AuthoredEdit<'a> {
    pub author: &'a PublicKey,
    pub edit: &'a PlotEdit,
}

impl<'a> AuthoredEdit<'a> {
    /// Returns `None` unless the edit places a structure of the author's own.
    pub fn claim(self) -> Option<Claim<'a>> {
        let (id, kind) = match self.edit.action {
            PlotAction::Built { kind } => {
                let mut buffer = [0; 64];
                let bytes = postcard::to_slice(&(self.author, self.edit), &mut buffer);
                (xxh3_64(bytes.expect("a key and an edit fit in 64 bytes")) as StructureId, kind)
            }
            PlotAction::PlacedOwn { id, kind } => (id, kind),
            PlotAction::Cleared | PlotAction::MovedOthers { .. } | PlotAction::Displaced => return None,
        };
        Some(Claim { owner: self.author, id, kind })
    }

    /// The id of the structure that the edit places, whoever owns it.
    pub fn placed_id(self) -> Option<StructureId> {
        match self.edit.action {
            PlotAction::MovedOthers { id } => Some(id),
            _ => self.claim().map(|claim| claim.id),
        }
    }
}

/// A plot that some member has edited.
pub struct EditedPlot<'a> {
    pub winner: AuthoredEdit<'a>,
    pub standing: Option<Claim<'a>>,
}

pub struct House<'a> {
    /// Every member's edits, in the order of the members' keys.
    edits: Vec<AuthoredEdit<'a>>,
    /// Sorted by plot.
    plots: Vec<EditedPlot<'a>>,
}

impl<'a> House<'a> {
    pub fn new(members: &'a MemberRecords) -> Self {
        Self::from_edits(members, None)
    }

    /// The house as it would be if `member`'s record had `edits` in place of its own.
    pub fn with_edits(members: &'a MemberRecords, member: PublicKey, edits: &'a [PlotEdit]) -> Self {
        Self::from_edits(members, Some((member, edits)))
    }

    fn from_edits(members: &'a MemberRecords, replaced: Option<(PublicKey, &'a [PlotEdit])>) -> Self {
        let mut edits = Vec::new();
        for (author, record) in members {
            let replacement = replaced.filter(|(member, _)| member == author).map(|(_, edits)| edits);
            edits.extend(
                replacement.unwrap_or(&record.content.edits).iter().map(|edit| AuthoredEdit { author, edit }),
            );
        }
        let mut house = Self { plots: winning_edits(&edits), edits };
        house.place_structures();
        house
    }

    /// Two members may have moved one structure to different plots. It stands only once, and its owner's edit has
    /// priority.
    fn place_structures(&mut self) {
        let mut placed = BTreeSet::new();
        let mut place_once =
            |claim: Option<Claim<'a>>| claim.filter(|claim| placed.insert((claim.id, claim.owner)));
        for plot in &mut self.plots {
            plot.standing = place_once(plot.winner.claim());
        }
        // Listing the claims hashes every edit, so it waits until a moved structure needs its owner.
        let mut claims = None;
        for plot in &mut self.plots {
            if let PlotAction::MovedOthers { id } = plot.winner.edit.action {
                let claims: &Vec<_> = claims.get_or_insert_with(|| claims_in(&self.edits).collect());
                plot.standing = place_once(claims.iter().copied().find(|claim| claim.id == id));
            }
        }
    }

    pub fn edited_plots(&self) -> &[EditedPlot<'a>] {
        &self.plots
    }

    pub fn edited_plot(&self, plot: Plot) -> Option<&EditedPlot<'a>> {
        let index = self.plots.binary_search_by_key(&plot, |edited| edited.winner.edit.plot).ok()?;
        Some(&self.plots[index])
    }

    pub fn structure_on(&self, plot: Plot) -> Option<PlacedStructure> {
        self.edited_plot(plot)?.standing?.structure()
    }

    /// Every member's claims, including those to structures that no longer stand.
    pub fn claims(&self) -> impl Iterator<Item = Claim<'a>> {
        claims_in(&self.edits)
    }

    /// Each structure that stands, with its plot.
    pub fn structures(&self) -> impl Iterator<Item = (Plot, PlacedStructure)> {
        self.plots.iter().filter_map(|plot| Some((plot.winner.edit.plot, plot.standing?.structure()?)))
    }

    pub fn layout(&self) -> Layout {
        self.structures().collect()
    }

    /// The standing structures that `member` owns.
    pub fn structures_of(&self, member: PublicKey) -> Vec<Structure> {
        let owned = self.plots.iter().filter_map(|plot| plot.standing).filter(|claim| *claim.owner == member);
        owned.filter_map(Claim::structure).map(|structure| structure.kind).collect()
    }

    /// Makes an edit whose version beats every other edit of `plot`.
    pub fn next_edit(&self, plot: Plot, action: PlotAction) -> PlotEdit {
        let versions =
            self.edits.iter().filter(|other| other.edit.plot == plot).map(|other| other.edit.version);
        PlotEdit { plot, version: versions.max().map_or(0, |version| version.saturating_add(1)), action }
    }
}

fn claims_in<'a>(edits: &[AuthoredEdit<'a>]) -> impl Iterator<Item = Claim<'a>> {
    edits.iter().filter_map(|edit| edit.claim())
}

/// Picks the edit with the highest version on each plot. In a tie the later of `edits` wins, which has the higher key.
fn winning_edits<'a>(edits: &[AuthoredEdit<'a>]) -> Vec<EditedPlot<'a>> {
    let mut winners: [Option<&AuthoredEdit>; Plot::COUNT] = [None; Plot::COUNT];
    for candidate in edits.iter().filter(|candidate| candidate.edit.action != PlotAction::Displaced) {
        let winner = &mut winners[candidate.edit.plot.index()];
        if winner.is_none_or(|winner| winner.edit.version <= candidate.edit.version) {
            *winner = Some(candidate);
        }
    }
    winners.iter().flatten().map(|&&winner| EditedPlot { winner, standing: None }).collect()
}
