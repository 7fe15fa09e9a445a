//! How two groups of peers that meet are compared. The lower one joins the higher.

/// The fields are compared in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// A match of several players is only ever given up for another.
    is_shared_match: bool,
    /// Whoever opened the room keeps it, however many newcomers have met each other first.
    is_established: bool,
    pub(crate) has_several_members: bool,
    in_match: bool,
    size: usize,
}

impl Rank {
    pub fn new(is_newcomer: bool, in_match: bool, size: usize) -> Self {
        let has_several_members = size > 1;
        Self {
            is_shared_match: in_match && has_several_members,
            is_established: !is_newcomer,
            has_several_members,
            in_match,
            size,
        }
    }
}
