//! Building by hand, without its screen: the tools, the stroke that is under way, and undo.

use editor::Area;
use sim::Cell;
use sim::camp::{Plot, Structure};

use crate::{Change, Layout};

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
    pub fn preview(&self, layout: &Layout) -> Vec<Change> {
        let Some(Stroke { tool, path }) = &self.stroke else { return Vec::new() };
        let (first, last) = (path[0], path[path.len() - 1]);
        let cells: Vec<_> = match tool {
            Tool::Move => return Vec::from_iter(moved(layout, first, last)),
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
            let change = layout.put(plot, built);
            if layout.get(plot).is_some() != built.is_some() && !changes.contains(&change) {
                changes.push(change);
            }
        }
        changes
    }

    /// Ends the stroke, and returns what it asks for.
    pub fn release(&mut self, layout: &Layout) -> Vec<Change> {
        let changes = self.preview(layout);
        self.cancel();
        changes
    }

    /// `changes` have just been made, and have led to `layout`.
    pub fn remember(&mut self, layout: &Layout, changes: &[Change]) {
        self.undone_by.push(changes.iter().map(|&change| layout.undoing(change)).collect());
    }

    pub fn can_undo(&self) -> bool {
        !self.undone_by.is_empty()
    }

    /// Returns what takes the last step back, as far as nobody has changed it since.
    pub fn undo(&mut self) -> Vec<Change> {
        self.undone_by.pop().unwrap_or_default()
    }
}

fn moved(layout: &Layout, from: Cell, to: Cell) -> Option<Change> {
    let (from, to) = (Plot::at(from)?, Plot::at(to).filter(|&to| layout.get(to).is_none())?);
    Some(Change::Move { piece: layout.get(from)?, from, to })
}
