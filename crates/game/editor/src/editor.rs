//! A design that is being edited. A whole stroke, from press to release, is one step to undo.

use sim::Cell;
use sim::map::{Flaw, MapDesign, Piece};
use strum::VariantArray;

use crate::resize::{self, is_placed_singly};
use crate::{Area, Symmetry, shapes};

const MAX_UNDO_STEPS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    /// Draws only the edge of a rectangle.
    Frame,
    Fill,
    /// Makes the piece under the pointer the piece to draw.
    Pick,
    /// Selects a box, or moves the box that is selected.
    Select,
}

/// A part of a design that is typed.
#[derive(Clone, Copy, PartialEq)]
pub enum TextField {
    Name,
    Author,
}

struct Stroke {
    before: MapDesign,
    from: Cell,
    to: Cell,
    piece: Piece,
    /// The selection that the stroke is moving.
    held: Option<Area>,
}

pub struct Editor {
    pub tool: Tool,
    pub piece: Piece,
    pub symmetry: Symmetry,
    pub selection: Option<Area>,
    design: MapDesign,
    flaws: Vec<Flaw>,
    stroke: Option<Stroke>,
    /// The design before a run of resizes, and the revision that the last of them made. Each resize starts from that
    /// design, so shrinking and growing again loses nothing.
    before_resizing: Option<(MapDesign, u64)>,
    /// The field that was last typed into, and the revision that this made.
    last_typing: Option<(TextField, u64)>,
    undone: Vec<MapDesign>,
    done: Vec<MapDesign>,
    /// Counts each change to the design, even within a stroke.
    revision: u64,
}

impl Editor {
    pub fn new(design: MapDesign) -> Self {
        Self {
            tool: Tool::Brush,
            piece: Piece::Wall,
            symmetry: Symmetry::of(&design),
            selection: None,
            flaws: design.flaws(),
            design,
            stroke: None,
            before_resizing: None,
            last_typing: None,
            undone: Vec::new(),
            done: Vec::new(),
            revision: 0,
        }
    }

    pub fn design(&self) -> &MapDesign {
        &self.design
    }

    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_in_a_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// Begins a stroke that draws `piece`. To erase, draw floor.
    pub fn press(&mut self, cell: Cell, piece: Piece) {
        self.release();
        if self.design.index(cell).is_none() {
            self.selection = None;
            return;
        }
        self.selection.take_if(|area| self.tool != Tool::Select || !area.contains(cell));
        self.stroke =
            Some(Stroke { before: self.design.clone(), from: cell, to: cell, piece, held: self.selection });
        self.draw(cell);
    }

    pub fn drag(&mut self, (x, y): Cell) {
        let Some(stroke) = &self.stroke else { return };
        let cell = (x.clamp(0, self.design.width() - 1), y.clamp(0, self.design.height() - 1));
        if stroke.to != cell {
            self.draw(cell);
        }
    }

    pub fn release(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        self.remember(stroke.before);
        if self.tool == Tool::Pick {
            self.tool = Tool::Brush;
        }
    }

    /// Takes back the stroke that is being made.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.selection = stroke.held;
            self.design = stroke.before;
            self.check();
        }
    }

    /// Makes any change other than a stroke, as one step to undo.
    pub fn change(&mut self, edit: impl FnOnce(&mut MapDesign)) {
        self.release();
        let before = self.design.clone();
        edit(&mut self.design);
        if self.design != before {
            self.remember(before);
            self.check();
        }
    }

    /// Sets a field's text. All that is typed into one field, with no other change between, is one step to undo.
    pub fn type_into(&mut self, field: TextField, text: String) {
        let goes_on = self.last_typing == Some((field, self.revision));
        let set = |design: &mut MapDesign| match field {
            TextField::Name => design.name = text,
            TextField::Author => design.author = text,
        };
        if goes_on {
            set(&mut self.design);
            self.check();
        } else {
            self.change(set);
        }
        self.last_typing = Some((field, self.revision));
    }

    /// Adopts `changed`, which is this design with another window's edits. The edits are also applied to every
    /// remembered step, so that undoing here does not take them back.
    pub fn take_outside_change(&mut self, changed: &MapDesign) {
        self.release();
        if *changed != self.design {
            for steps in [&mut self.done, &mut self.undone] {
                steps.iter_mut().for_each(|step| *step = merge(step, &self.design, changed));
                steps.dedup();
                steps.pop_if(|step| step == changed);
            }
            self.design.clone_from(changed);
            self.selection = None;
            self.check();
        }
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        let (width, height) = (width.clamp(3, MapDesign::MAX_WIDTH), height.clamp(3, MapDesign::MAX_HEIGHT));
        self.selection = None;
        self.release();
        let run = self.before_resizing.take().filter(|(_, revision)| *revision == self.revision);
        let first = run.map_or_else(|| self.design.clone(), |(first, _)| first);
        self.change(|design| *design = resize::resized(&first, width, height));
        self.before_resizing = Some((first, self.revision));
    }

    pub fn clear_selection(&mut self) {
        let (cells, symmetry) = (self.selection.take().into_iter().flat_map(Area::cells), self.symmetry);
        self.change(|design| cells.for_each(|cell| put(design, symmetry, cell, Piece::Floor)));
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.release();
        if let Some(earlier) = self.done.pop() {
            self.undone.push(std::mem::replace(&mut self.design, earlier));
            self.selection = None;
            self.check();
        }
    }

    pub fn redo(&mut self) {
        self.release();
        if let Some(later) = self.undone.pop() {
            self.done.push(std::mem::replace(&mut self.design, later));
            self.selection = None;
            self.check();
        }
    }

    /// Records a step to undo. Past the limit the oldest steps are merged, so that undoing always ends at the map
    /// that was opened.
    fn remember(&mut self, before: MapDesign) {
        if before != self.design {
            self.undone.clear();
            if self.done.len() == MAX_UNDO_STEPS {
                self.done.remove(1);
            }
            self.done.push(before);
        }
    }

    fn check(&mut self) {
        self.flaws = self.design.flaws();
        self.revision += 1;
    }

    /// Extends the stroke to `cell`. Only the brush leaves a trail: any other tool's stroke is drawn again from its
    /// start.
    fn draw(&mut self, cell: Cell) {
        let Some(stroke) = &mut self.stroke else { return };
        let (last, from, piece) = (std::mem::replace(&mut stroke.to, cell), stroke.from, stroke.piece);
        let (design, symmetry) = (&mut self.design, self.symmetry);
        if self.tool != Tool::Brush || is_placed_singly(piece) {
            design.clone_from(&stroke.before);
        }
        let cells: Vec<_> = match (self.tool, stroke.held) {
            (Tool::Pick, _) => return self.piece = design.get(cell),
            (Tool::Select, None) => return self.selection = Some(Area::between(from, cell)),
            (Tool::Select, Some(held)) => {
                self.selection = Some(shift(design, symmetry, held, (cell.0 - from.0, cell.1 - from.1)));
                return self.check();
            }
            _ if is_placed_singly(piece) => {
                place(design, symmetry, cell, piece);
                return self.check();
            }
            (Tool::Brush, _) => shapes::line(last, cell).collect(),
            (Tool::Line, _) => shapes::line(from, cell).collect(),
            (Tool::Rectangle, _) => Area::between(from, cell).cells().collect(),
            (Tool::Frame, _) => Area::between(from, cell).edge().collect(),
            (Tool::Fill, _) => shapes::connected_area(design, cell),
        };
        // The symmetric copies are drawn first, so that the stroke itself wins where the two cross.
        for &cell in &cells {
            symmetry.copies(design, cell, piece).for_each(|(at, copy)| design.set(at, copy));
        }
        cells.into_iter().for_each(|cell| design.set(cell, piece));
        self.check();
    }
}

fn put(design: &mut MapDesign, symmetry: Symmetry, cell: Cell, piece: Piece) {
    symmetry.copies(design, cell, piece).for_each(|(at, copy)| design.set(at, copy));
    design.set(cell, piece);
}

/// Places a piece that is placed singly. A point moves from where it was, and a gate takes whichever letter lacks an
/// end.
fn place(design: &mut MapDesign, symmetry: Symmetry, cell: Cell, piece: Piece) {
    let mut all = vec![(cell, piece)];
    for copy in symmetry.copies(design, cell, piece) {
        all.extend(all.iter().all(|(at, _)| *at != copy.0).then_some(copy));
    }
    all.iter().for_each(|&(at, _)| design.set(at, Piece::Floor));
    for (at, mut piece) in all {
        if let Piece::Point(_) = piece {
            Vec::from_iter(design.find(piece)).into_iter().for_each(|old| design.set(old, Piece::Floor));
        } else if let Piece::Gate(_) = piece {
            let with_ends =
                |ends| (0..Piece::GATES).map(Piece::Gate).find(|&gate| design.find(gate).count() == ends);
            piece = with_ends(1).or_else(|| with_ends(0)).unwrap_or(piece);
        }
        design.set(at, piece);
    }
}

/// Moves the pieces in `area`, leaving floor behind and stopping at the edge of the grid. Returns the area's new
/// place.
fn shift(design: &mut MapDesign, symmetry: Symmetry, area: Area, (dx, dy): Cell) -> Area {
    let by = (
        dx.clamp(-area.first.0, design.width() - 1 - area.last.0),
        dy.clamp(-area.first.1, design.height() - 1 - area.last.1),
    );
    if by == (0, 0) {
        return area;
    }
    let before = design.clone();
    area.cells().for_each(|cell| put(design, symmetry, cell, Piece::Floor));
    let moves = || area.cells().zip(area.moved(by).cells());
    // Each symmetric copy is moved, and not drawn anew, so that it keeps its letter.
    for (from, to) in moves() {
        let copies = |cell| symmetry.copies(&before, cell, Piece::Floor).map(|(at, _)| at);
        copies(from).zip(copies(to)).for_each(|(from, to)| design.set(to, before.get(from)));
    }
    moves().for_each(|(from, to)| design.set(to, before.get(from)));
    area.moved(by)
}

/// Applies to `stored` the changes that led from `base` to `own`. If either was resized, all three are compared at
/// the new size.
pub fn merge(stored: &MapDesign, base: &MapDesign, own: &MapDesign) -> MapDesign {
    let size = |design: &MapDesign| (design.width(), design.height());
    let (width, height) = size(if size(own) == size(base) { stored } else { own });
    let [stored, base, own] = &[stored, base, own].map(|design| match size(design) == (width, height) {
        true => design.clone(),
        false => resize::resized(design, width, height),
    });
    let mut merged = stored.redrawn(own.width(), own.height(), |cell| {
        if own.get(cell) == base.get(cell) { stored } else { own }.get(cell)
    });
    if own.name != base.name {
        merged.name.clone_from(&own.name);
    }
    if own.author != base.author {
        merged.author.clone_from(&own.author);
    }
    if own.theme != base.theme {
        merged.theme = own.theme;
    }
    merged
}
