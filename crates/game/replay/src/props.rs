//! The crates, barrels and doors of a scene, as a replay stores them, in a block of their own.

use scene::{PropView, Scene};

use crate::frame::Frame;
use crate::scenes::{parts, share};
use crate::table::{self, Table};

/// A prop is stored under its index among the map's props.
#[derive(Default)]
pub struct Props(Table<4>);

impl Props {
    pub fn add(&mut self, at: i32, scene: &Scene) {
        let row = |prop: &PropView| [prop.place.into(), at, prop.is_gone.into(), parts(prop.progress)];
        self.0.extend(scene.props.iter().map(row));
    }

    /// Returns `None` if there is nothing to store.
    pub fn pack(self) -> Option<Vec<i32>> {
        (!self.0.is_empty()).then(|| table::pack(self.0))
    }
}

/// `None` if a row is for a tick that the block does not have, or is out of order.
pub fn add_to(frames: &mut [Frame], packed: &[i32]) -> Option<()> {
    for [place, at, is_gone, progress] in table::unpack(packed) {
        let props = &mut frames.get_mut(at as usize)?.scene.props;
        let place =
            u8::try_from(place).ok().filter(|&place| props.last().is_none_or(|last| last.place < place))?;
        props.push(PropView { place, is_gone: is_gone != 0, progress: share(progress) });
    }
    Some(())
}
