//! The state of the props: the crates, barrels and doors of an arena.

use bytemuck::{Pod, Zeroable};

use crate::map::{MAX_PROPS, PropSet};
use crate::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Prop {
    /// For a prop that is gone, the ticks until it is back. For a barrel that stands, what is left of its fuse, or 0
    /// if the fuse is not lit.
    pub ticks: u16,
    /// The damage that a crate has taken, or for how many ticks a door has slid.
    pub wear: u8,
    /// The seat that last hit the crate, or that lit the barrel.
    pub(crate) by: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Props {
    pub gone: PropSet,
    /// The first `count` entries are the arena's props.
    pub all: [Prop; MAX_PROPS],
    pub(crate) count: u32,
}

impl Props {
    /// The bytes that a checksum must cover, if there are any.
    pub(crate) fn live_bytes(&self) -> Option<&[u8]> {
        let length = size_of::<PropSet>() + size_of::<Prop>() * MAX_PROPS.min(self.count as usize);
        (self.count > 0).then(|| &bytemuck::bytes_of(self)[..length])
    }

    pub(crate) fn is_lit(&self, barrel: u8) -> bool {
        !self.gone.has(barrel) && self.all[usize::from(barrel)].ticks > 0
    }
}
