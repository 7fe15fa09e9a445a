//! The state of the camp's building screen: the chosen tool, the stroke that the player is dragging, and undo.
//!
//! The builder only turns strokes into [`LayoutChange`]s. [`crate::building::build`] applies them and charges for them.

use editor::Area;
use sim::Cell;
use sim::camp::{Plot, Structure};
use strum::VariantArray;

use crate::layout::{Layout, LayoutChange};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum BuildTool {
    Brush,
    Line,
    Frame,
    Move,
    TakeDown,
}

/// One drag of the pointer, from press to release.
struct Stroke {
    tool: BuildTool,
    /// Every cell that the pointer has crossed, in order. It is never empty.
    path: Vec<Cell>,
}

pub struct Builder {
    pub tool: BuildTool,
    /// What the brush, the line and the frame build.
    pub structure: Structure,
    stroke: Option<Stroke>,
    /// For each finished stroke, the changes that undo it.
    undo_stack: Vec<Vec<LayoutChange>>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            tool: BuildTool::Brush,
            structure: Structure::VARIANTS[0],
            stroke: None,
            undo_stack: Vec::new(),
        }
    }
}

impl Builder {
    pub fn press(&mut self, cell: Cell, tool: BuildTool) {
        self.stroke = Some(Stroke { tool, path: vec![cell] });
    }

    pub fn drag(&mut self, cell: Cell) {
        if let Some(Stroke { path, .. }) = &mut self.stroke
            && let Some(&last) = path.last().filter(|&&last| last != cell)
        {
            path.extend(editor::line(last, cell).skip(1));
        }
    }

    pub fn cancel(&mut self) {
        self.stroke = None;
    }

    pub fn is_in_a_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// The changes that the stroke would make if it ended now. A stroke never builds on an occupied plot.
    pub fn preview(&self, layout: &Layout) -> Vec<LayoutChange> {
        let Some(Stroke { tool, path }) = &self.stroke else { return Vec::new() };
        let (first, last) = (path[0], path[path.len() - 1]);
        let cells: Vec<_> = match tool {
            BuildTool::Move => return Vec::from_iter(move_between(layout, first, last)),
            BuildTool::TakeDown => path.clone(),
            // Only decorations are built in rows, since a row of tents would be a costly accident.
            _ if !self.structure.is_decoration() => vec![last],
            BuildTool::Brush => path.clone(),
            BuildTool::Line => editor::line(first, last).collect(),
            BuildTool::Frame => Area::between(first, last).edge().collect(),
        };
        let built = (*tool != BuildTool::TakeDown).then_some(self.structure);
        let mut changes = Vec::new();
        for plot in cells.into_iter().filter_map(Plot::at) {
            let change = layout.change_to(plot, built);
            if layout.get(plot).is_some() != built.is_some() && !changes.contains(&change) {
                changes.push(change);
            }
        }
        changes
    }

    /// Ends the stroke, and returns its changes.
    pub fn release(&mut self, layout: &Layout) -> Vec<LayoutChange> {
        let changes = self.preview(layout);
        self.cancel();
        changes
    }

    /// Makes `changes` the next step to undo. `layout` is the layout just after they were applied.
    pub fn record_for_undo(&mut self, layout: &Layout, changes: &[LayoutChange]) {
        self.undo_stack.push(changes.iter().map(|&change| layout.inverse_of(change)).collect());
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    /// Returns the changes that undo the last step. They skip any plot that another player has changed since.
    pub fn undo(&mut self) -> Vec<LayoutChange> {
        self.undo_stack.pop().unwrap_or_default()
    }
}

/// Returns `None` unless a structure stands on `from`, and `to` is an empty plot.
fn move_between(layout: &Layout, from: Cell, to: Cell) -> Option<LayoutChange> {
    let from = Plot::at(from)?;
    let to = Plot::at(to).filter(|&to| layout.get(to).is_none())?;
    Some(LayoutChange::Move { structure: layout.get(from)?, from, to })
}
