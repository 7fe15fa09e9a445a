//! Changes one member's list of plot edits: when they build, when they learn what others have done, and when they
//! leave.
//!
//! In each function, `members` is the guild before the change, and `edits` is the list that the member is about to
//! sign.

use sim::camp::Plot;

use super::house::{AuthoredEdit, House};
use super::member_record::{MemberRecords, PlotAction, PlotEdit};
use crate::keys::PublicKey;
use crate::layout::LayoutChange;

/// Replaces the edit of the same plot, or inserts `edit` where it keeps the list sorted.
fn set_edit(edits: &mut Vec<PlotEdit>, edit: PlotEdit) {
    match edits.binary_search_by_key(&edit.plot, |edit| edit.plot) {
        Ok(index) => edits[index] = edit,
        Err(index) => edits.insert(index, edit),
    }
}

fn edit_of(edits: &[PlotEdit], plot: Plot) -> Option<PlotEdit> {
    edits.iter().copied().find(|edit| edit.plot == plot)
}

/// Applies each of `changes` that finds what it expects on its plots.
pub fn build(
    members: &MemberRecords,
    member: PublicKey,
    edits: &mut Vec<PlotEdit>,
    changes: &[LayoutChange],
) {
    for &change in changes {
        let house = House::with_edits(members, member, edits);
        if change.applies(|plot| house.structure_on(plot)) {
            edits_for_change(&house, member, change).into_iter().for_each(|edit| set_edit(edits, edit));
        }
    }
}

fn edits_for_change(house: &House, member: PublicKey, change: LayoutChange) -> Vec<PlotEdit> {
    let (removed, placed) = match change {
        LayoutChange::Replace { plot, old, new } => (old, new.map(|new| (plot, new))),
        LayoutChange::Move { structure, to, .. } => (Some(structure), Some((to, structure))),
    };
    let mut edits = Vec::new();
    if let Some(removed_id) = removed.and_then(|structure| structure.id) {
        // Two members may have moved the structure at once. Both plots are cleared, or it would reappear on the other.
        let winners = house.edited_plots().iter().map(|plot| plot.winner);
        let holding = winners.filter(|winner| winner.placed_id() == Some(removed_id));
        edits.extend(holding.map(|winner| house.next_edit(winner.edit.plot, PlotAction::Cleared)));
    }
    if let Some((plot, structure)) = placed {
        // An undo must not put back a structure that another member has placed elsewhere in the meantime.
        if Some(structure) != removed && house.structures().any(|(_, other)| other == structure) {
            return Vec::new();
        }
        let kind = structure.kind as u8;
        let belongs_to_another = |id| house.claims().any(|claim| claim.id == id && *claim.owner != member);
        let action = match structure.id {
            None => PlotAction::Built { kind },
            Some(id) if belongs_to_another(id) => PlotAction::MovedOthers { id },
            Some(id) => PlotAction::PlacedOwn { id, kind },
        };
        edits.push(house.next_edit(plot, action));
    }
    edits
}

/// Makes `member` claim exactly those of their structures that stand, on the plots where they now stand. Once a claim
/// is given up, its structure can never reappear and be charged for again.
pub fn update_claims(members: &MemberRecords, member: PublicKey, edits: &mut Vec<PlotEdit>) {
    let house = House::with_edits(members, member, edits);
    let mut updates = Vec::new();
    for edit in edits.iter() {
        let own = AuthoredEdit { author: &member, edit };
        if let Some(claim) = own.claim()
            && let Some(plot) = house.edited_plot(edit.plot).filter(|plot| plot.standing != Some(claim))
        {
            let action = if plot.winner == own { PlotAction::Cleared } else { PlotAction::Displaced };
            updates.push(PlotEdit { action, ..*edit });
        }
    }
    for plot in house.edited_plots() {
        if let Some(claim) = plot.standing.filter(|claim| *claim.owner == member)
            && matches!(plot.winner.edit.action, PlotAction::MovedOthers { .. })
        {
            let action = PlotAction::PlacedOwn { id: claim.id, kind: claim.kind };
            updates.push(PlotEdit { action, ..*plot.winner.edit });
        }
    }
    updates.into_iter().for_each(|edit| set_edit(edits, edit));
}

/// Turns an edit that claims a structure into one that clears the plot, so that whatever the structure replaced stays
/// gone.
pub fn without_claim(edit: PlotEdit) -> PlotEdit {
    match edit.action {
        PlotAction::Built { .. } | PlotAction::PlacedOwn { .. } => {
            PlotEdit { action: PlotAction::Cleared, ..edit }
        }
        _ => edit,
    }
}

/// Copies `leaver`'s moves and clearings into the leader's `edits`, so that they outlast the leaver's record.
pub fn inherit(members: &MemberRecords, leaver: PublicKey, edits: &mut Vec<PlotEdit>) {
    let house = House::new(members);
    for AuthoredEdit { author, edit } in house.edited_plots().iter().map(|plot| plot.winner) {
        let is_superseded = |own: PlotEdit| own.version < edit.version || own.action == PlotAction::Displaced;
        if *author == leaver && edit_of(edits, edit.plot).is_none_or(is_superseded) {
            set_edit(edits, without_claim(*edit));
        }
    }
}

/// Adds the edits that the same member made on another device, keeping the newer edit of each plot.
pub fn combine(edits: &mut Vec<PlotEdit>, other_devices_edits: &[PlotEdit]) {
    // Giving up a claim does not raise the edit's version, so within one version it counts as the newer edit.
    let recency = |edit: PlotEdit| {
        let is_given_up = matches!(edit.action, PlotAction::Cleared | PlotAction::Displaced);
        (edit.version, is_given_up, edit.action)
    };
    for &other in other_devices_edits {
        if edit_of(edits, other.plot).is_none_or(|own| recency(own) < recency(other)) {
            set_edit(edits, other);
        }
    }
}
