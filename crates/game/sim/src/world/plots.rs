//! What stands on each plot of a camp.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::map::{COLUMNS, Plot, ROWS};
use crate::tuning::*;

pub const MAX_ROAMERS: usize = 24;
/// This many pets can roam in any camp, and this many more for each pen.
pub const ROAMERS_PER_PEN: usize = 4;

/// Each byte is 0 for an empty plot, or one more than a [`Structure`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Plots([[u8; COLUMNS as usize]; ROWS as usize]);

impl Plots {
    pub fn get(&self, plot: Plot) -> Option<Structure> {
        let byte = self.0.as_flattened()[plot.index()];
        Structure::VARIANTS.get(usize::from(byte).checked_sub(1)?).copied()
    }

    pub fn set(&mut self, plot: Plot, structure: Option<Structure>) {
        self.0.as_flattened_mut()[plot.index()] = structure.map_or(0, |structure| structure as u8 + 1);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Plot, Structure)> + Clone {
        Plot::all().filter_map(|plot| Some((plot, self.get(plot)?)))
    }

    pub fn has(&self, wanted: Structure) -> bool {
        self.iter().any(|(_, structure)| structure == wanted)
    }

    pub fn room_for_roamers(&self) -> usize {
        let pens = self.iter().filter(|&(_, structure)| structure == Structure::Pen).count();
        MAX_ROAMERS.min(ROAMERS_PER_PEN * (1 + pens))
    }
}

impl FromIterator<(Plot, Structure)> for Plots {
    fn from_iter<I: IntoIterator<Item = (Plot, Structure)>>(built: I) -> Self {
        let mut plots = Self::default();
        built.into_iter().for_each(|(plot, structure)| plots.set(plot, Some(structure)));
        plots
    }
}
