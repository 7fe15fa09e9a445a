//! The structures in the player's own camp.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sim::camp::{Plot, Plots, Structure};

use crate::layout::{Layout, LayoutChange};

/// Maps a plot, such as `"2,0"`, to the key of a structure, such as `"fence"`. Both stay as text, so that an entry
/// which this release does not understand is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Camp(BTreeMap<String, String>);

fn parse_plot(text: &str) -> Option<Plot> {
    let (column, row) = text.split_once(',')?;
    Plot::new(column.trim().parse().ok()?, row.trim().parse().ok()?)
}

impl Camp {
    pub fn layout(&self) -> Layout {
        self.0
            .iter()
            .filter_map(|(plot, key)| Some((parse_plot(plot)?, Structure::from_key(key)?.into())))
            .collect()
    }

    /// Applies `change`, if it finds what it expects on its plots.
    pub fn apply(&mut self, change: LayoutChange) {
        let layout = self.layout();
        if change.applies(|plot| layout.get(plot)) {
            for (plot, structure) in change.results() {
                self.set(plot, structure.map(|structure| structure.kind));
            }
        }
    }

    fn set(&mut self, plot: Plot, structure: Option<Structure>) {
        self.0.retain(|text, _| parse_plot(text) != Some(plot));
        if let Some(structure) = structure {
            let (column, row) = plot.column_and_row();
            self.0.insert(format!("{column},{row}"), structure.key().to_owned());
        }
    }

    /// Copies `other`'s structures onto the plots that are empty here, until this camp has as many of each kind. The
    /// limit keeps a structure that has merely been moved from being built twice.
    pub fn merge(&mut self, other: &Self) {
        let (mut ours, theirs) = (self.layout().plots(), other.layout().plots());
        let count = |plots: &Plots, kind| plots.iter().filter(|&(_, structure)| structure == kind).count();
        for (plot, structure) in theirs.iter() {
            if ours.get(plot).is_none() && count(&ours, structure) < count(&theirs, structure) {
                ours.set(plot, Some(structure));
                self.set(plot, Some(structure));
            }
        }
    }
}
