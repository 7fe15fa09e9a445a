//! Building by hand, without its screen: the tools, the stroke that is under way, and undo.

use editor::Area;
use sim::Cell;
use sim::camp::{Plot, Plots, Structure};

use crate::Change;

sim::byte_enum! {
    Tool { Brush, Line, Frame, Move, TakeDown }
}

struct Stroke {
    tool: Tool,
    /// Every cell that the hand has been over, in order.
    path: Vec<Cell>,
}

pub struct Builder {
    pub tool: Tool,
    pub structure: Structure,
    stroke: Option<Stroke>,
    /// Each is what would take one step back.
    undone_by: Vec<Vec<Change>>,
}

impl Default for Builder {
    fn default() -> Self {
        Self { tool: Tool::Brush, structure: Structure::ALL[0], stroke: None, undone_by: Vec::new() }
    }
}

impl Builder {
    pub fn press(&mut self, cell: Cell, tool: Tool) {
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

    /// What the stroke would do if it ended now. Nothing is built over what stands.
    pub fn preview(&self, plots: &Plots) -> Vec<Change> {
        let Some(Stroke { tool, path }) = &self.stroke else { return Vec::new() };
        let (first, last) = (path[0], path[path.len() - 1]);
        let cells: Vec<_> = match tool {
            Tool::Move => return moved(plots, first, last).unwrap_or_default(),
            Tool::TakeDown => path.clone(),
            // Nobody means to drag out a row of tents.
            _ if !self.structure.is_decoration() => vec![last],
            Tool::Brush => path.clone(),
            Tool::Line => editor::line(first, last).collect(),
            Tool::Frame => Area::between(first, last).edge().collect(),
        };
        let built = (*tool != Tool::TakeDown).then_some(self.structure);
        let mut changes = Vec::new();
        for plot in cells.into_iter().filter_map(Plot::at) {
            if plots.get(plot).is_some() != built.is_some() && !changes.contains(&(plot, built)) {
                changes.push((plot, built));
            }
        }
        changes
    }

    /// Ends the stroke, and returns what it asks for.
    pub fn release(&mut self, plots: &Plots) -> Vec<Change> {
        let changes = self.preview(plots);
        self.cancel();
        changes
    }

    /// `changes` are about to be made to `plots`.
    pub fn remember(&mut self, plots: &Plots, changes: &[Change]) {
        self.undone_by.push(changes.iter().map(|&(plot, _)| (plot, plots.get(plot))).collect());
    }

    pub fn can_undo(&self) -> bool {
        !self.undone_by.is_empty()
    }

    /// Returns what takes the last step back.
    pub fn undo(&mut self) -> Vec<Change> {
        self.undone_by.pop().unwrap_or_default()
    }
}

fn moved(plots: &Plots, from: Cell, to: Cell) -> Option<Vec<Change>> {
    let (from, to) = (Plot::at(from)?, Plot::at(to).filter(|&to| plots.get(to).is_none())?);
    Some(vec![(from, None), (to, Some(plots.get(from)?))])
}
