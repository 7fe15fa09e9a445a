//! The record that each member of a guild signs: their name, their trophies, whom they have invited, and what they have
//! done in the guild's house.

use std::collections::BTreeMap;

use lobby::Name;
use serde::{Deserialize, Serialize};
use sim::camp::Plot;

use super::signed::{Signable, Signed};
use crate::encoding::Validate;
use crate::keys::{PublicKey, Purpose};
use crate::layout::StructureId;
use crate::trophies::Trophies;

pub const MAX_MEMBERS: usize = 32;
/// The limit keeps a full guild small enough to send in one message.
pub const MAX_INVITEES: usize = 8;

/// What a member did on a plot. `kind` is an index into `Structure::VARIANTS`, and may name a later release's structure.
///
/// The variants' positions are signed, so their order must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PlotAction {
    /// The member emptied the plot.
    Cleared,
    /// The member built a new structure, and owns it. Its id is a hash of the member's key and this edit.
    Built { kind: u8 },
    /// The member moved another member's structure here. It stands only as long as its owner's record has it.
    MovedOthers { id: StructureId },
    /// The member owns the structure here, which was first built on another plot or by an earlier edit.
    PlacedOwn { id: StructureId, kind: u8 },
    /// The member's structure stood here until another member's edit displaced it, and the member has given it up.
    Displaced,
}

/// A member's latest edit of one plot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlotEdit {
    pub plot: Plot,
    /// One more than the highest version of any member's edit of this plot that the author knew of.
    pub version: u32,
    pub action: PlotAction,
}

pub type MemberRecords = BTreeMap<PublicKey, Signed<MemberRecord>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MemberRecord {
    pub name: Name,
    pub has_left: bool,
    /// The newest hall that the member knows of, as the leader's record numbers them.
    pub hall_number: u32,
    /// The players whom the member has brought in, and whom the leader has not yet put on the roster.
    pub invitees: Vec<PublicKey>,
    pub trophies: Trophies,
    /// At most one edit for each plot, sorted by plot.
    pub edits: Vec<PlotEdit>,
}

impl Signable for MemberRecord {
    const PURPOSE: Purpose = Purpose::MemberRecord;
}

impl Validate for MemberRecord {
    fn is_valid(&self) -> bool {
        self.invitees.len() <= MAX_INVITEES && self.edits.is_sorted_by(|edit, next| edit.plot < next.plot)
    }
}

impl Validate for MemberRecords {
    fn is_valid(&self) -> bool {
        self.len() <= MAX_MEMBERS && self.values().all(|record| record.content.is_valid())
    }
}
