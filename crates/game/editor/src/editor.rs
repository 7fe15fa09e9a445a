//! A sketch that is being worked on. All of a stroke, from press to release, is one step to undo.

use sim::Cell;
use sim::map::{Flaw, Piece, Sketch};

use crate::resize::{self, is_placed_singly};
use crate::{Area, Symmetry, shapes};

const MAX_UNDO_STEPS: usize = 1000;

sim::byte_enum! {
    Tool {
        Brush,
        Line,
        Rectangle,
        /// A rectangle's edge.
        Frame,
        Fill,
        /// Takes the piece that is there as the one to draw.
        Pick,
        /// Marks out a box, or moves the one that is marked.
        Select,
    }
}

struct Stroke {
    before: Sketch,
    from: Cell,
    to: Cell,
    piece: Piece,
    /// The selection that it is moving.
    held: Option<Area>,
}

pub struct Editor {
    pub tool: Tool,
    pub piece: Piece,
    pub symmetry: Symmetry,
    pub selection: Option<Area>,
    sketch: Sketch,
    flaws: Vec<Flaw>,
    stroke: Option<Stroke>,
    /// The sketch before a run of resizes, and the revision that the last of them made. So one undoes another.
    unresized: Option<(Sketch, u64)>,
    undone: Vec<Sketch>,
    done: Vec<Sketch>,
    /// Counts each change to the sketch, also within a stroke.
    revision: u64,
}

impl Editor {
    pub fn new(sketch: Sketch) -> Self {
        Self {
            tool: Tool::Brush,
            piece: Piece::Wall,
            symmetry: Symmetry::of(&sketch),
            selection: None,
            flaws: sketch.flaws(),
            sketch,
            stroke: None,
            unresized: None,
            undone: Vec::new(),
            done: Vec::new(),
            revision: 0,
        }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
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

    /// Begins a stroke with `piece`, which is the chosen one, or floor to rub out.
    pub fn press(&mut self, cell: Cell, piece: Piece) {
        self.release();
        if self.sketch.index(cell).is_none() {
            self.selection = None;
            return;
        }
        self.selection.take_if(|area| self.tool != Tool::Select || !area.contains(cell));
        self.stroke =
            Some(Stroke { before: self.sketch.clone(), from: cell, to: cell, piece, held: self.selection });
        self.draw(cell);
    }

    pub fn drag(&mut self, (x, y): Cell) {
        let Some(stroke) = &self.stroke else { return };
        let cell = (x.clamp(0, self.sketch.width() - 1), y.clamp(0, self.sketch.height() - 1));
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
            self.sketch = stroke.before;
            self.check();
        }
    }

    /// Any other change, as one step.
    pub fn change(&mut self, edit: impl FnOnce(&mut Sketch)) {
        self.release();
        let before = self.sketch.clone();
        edit(&mut self.sketch);
        if self.sketch != before {
            self.remember(before);
            self.check();
        }
    }

    /// Takes on `changed`, which is this sketch with another window's work. That is no step of this editor's, and it
    /// is made in every step that is remembered, so that undoing leaves it alone.
    pub fn take_outside_change(&mut self, changed: &Sketch) {
        self.release();
        if *changed != self.sketch {
            for steps in [&mut self.done, &mut self.undone] {
                steps.iter_mut().for_each(|step| *step = merge(step, &self.sketch, changed));
                steps.dedup();
                steps.pop_if(|step| step == changed);
            }
            self.sketch.clone_from(changed);
            self.selection = None;
            self.check();
        }
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        let (width, height) = (width.clamp(3, Sketch::MAX_WIDTH), height.clamp(3, Sketch::MAX_HEIGHT));
        self.selection = None;
        self.release();
        let run = self.unresized.take().filter(|(_, revision)| *revision == self.revision);
        let first = run.map_or_else(|| self.sketch.clone(), |(first, _)| first);
        self.change(|sketch| *sketch = resize::resized(&first, width, height));
        self.unresized = Some((first, self.revision));
    }

    pub fn clear_selection(&mut self) {
        let (cells, symmetry) = (self.selection.take().into_iter().flat_map(Area::cells), self.symmetry);
        self.change(|sketch| cells.for_each(|cell| put(sketch, symmetry, cell, Piece::Floor)));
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
            self.undone.push(std::mem::replace(&mut self.sketch, earlier));
            self.selection = None;
            self.check();
        }
    }

    pub fn redo(&mut self) {
        self.release();
        if let Some(later) = self.undone.pop() {
            self.done.push(std::mem::replace(&mut self.sketch, later));
            self.selection = None;
            self.check();
        }
    }

    /// Past the limit the oldest steps become one, so that undoing always ends at the map that was opened.
    fn remember(&mut self, before: Sketch) {
        if before != self.sketch {
            self.undone.clear();
            if self.done.len() == MAX_UNDO_STEPS {
                self.done.remove(1);
            }
            self.done.push(before);
        }
    }

    fn check(&mut self) {
        self.flaws = self.sketch.flaws();
        self.revision += 1;
    }

    /// Only the brush leaves a trail. Any other stroke is drawn afresh, from where it began to `cell`.
    fn draw(&mut self, cell: Cell) {
        let Some(stroke) = &mut self.stroke else { return };
        let (last, from, piece) = (std::mem::replace(&mut stroke.to, cell), stroke.from, stroke.piece);
        let (sketch, symmetry) = (&mut self.sketch, self.symmetry);
        if self.tool != Tool::Brush || is_placed_singly(piece) {
            sketch.clone_from(&stroke.before);
        }
        let cells: Vec<_> = match (self.tool, stroke.held) {
            (Tool::Pick, _) => return self.piece = sketch.get(cell),
            (Tool::Select, None) => return self.selection = Some(Area::between(from, cell)),
            (Tool::Select, Some(held)) => {
                self.selection = Some(shift(sketch, symmetry, held, (cell.0 - from.0, cell.1 - from.1)));
                return self.check();
            }
            _ if is_placed_singly(piece) => {
                place(sketch, symmetry, cell, piece);
                return self.check();
            }
            (Tool::Brush, _) => shapes::line(last, cell).collect(),
            (Tool::Line, _) => shapes::line(from, cell).collect(),
            (Tool::Rectangle, _) => Area::between(from, cell).cells().collect(),
            (Tool::Frame, _) => Area::between(from, cell).edge().collect(),
            (Tool::Fill, _) => shapes::patch(sketch, cell),
        };
        // The twins go first, so that where a stroke crosses its own image it is as it was drawn.
        for &cell in &cells {
            symmetry.twins(sketch, cell, piece).for_each(|(at, twin)| sketch.set(at, twin));
        }
        cells.into_iter().for_each(|cell| sketch.set(cell, piece));
        self.check();
    }
}

fn put(sketch: &mut Sketch, symmetry: Symmetry, cell: Cell, piece: Piece) {
    symmetry.twins(sketch, cell, piece).for_each(|(at, twin)| sketch.set(at, twin));
    sketch.set(cell, piece);
}

/// A point leaves where it was, and a gate takes whichever letter lacks an end.
fn place(sketch: &mut Sketch, symmetry: Symmetry, cell: Cell, piece: Piece) {
    let mut all = vec![(cell, piece)];
    for twin in symmetry.twins(sketch, cell, piece) {
        all.extend(all.iter().all(|(at, _)| *at != twin.0).then_some(twin));
    }
    all.iter().for_each(|&(at, _)| sketch.set(at, Piece::Floor));
    for (at, mut piece) in all {
        if let Piece::Point(_) = piece {
            Vec::from_iter(sketch.find(piece)).into_iter().for_each(|old| sketch.set(old, Piece::Floor));
        } else if let Piece::Gate(_) = piece {
            let with_ends =
                |ends| (0..Piece::GATES).map(Piece::Gate).find(|&gate| sketch.find(gate).count() == ends);
            piece = with_ends(1).or_else(|| with_ends(0)).unwrap_or(piece);
        }
        sketch.set(at, piece);
    }
}

/// It leaves floor behind, and stops at the edge of the grid. Returns where it is now.
fn shift(sketch: &mut Sketch, symmetry: Symmetry, area: Area, (dx, dy): Cell) -> Area {
    let by = (
        dx.clamp(-area.first.0, sketch.width() - 1 - area.last.0),
        dy.clamp(-area.first.1, sketch.height() - 1 - area.last.1),
    );
    if by == (0, 0) {
        return area;
    }
    let before = sketch.clone();
    area.cells().for_each(|cell| put(sketch, symmetry, cell, Piece::Floor));
    let moves = || area.cells().zip(area.moved(by).cells());
    // Each twin is moved too, and not made anew, so that it keeps its letter.
    for (from, to) in moves() {
        let twins = |cell| symmetry.twins(&before, cell, Piece::Floor).map(|(at, _)| at);
        twins(from).zip(twins(to)).for_each(|(from, to)| sketch.set(to, before.get(from)));
    }
    moves().for_each(|(from, to)| sketch.set(to, before.get(from)));
    area.moved(by)
}

/// `stored`, with the changes that led from `base` to `own`. If either was resized, all are matched up at that size.
pub fn merge(stored: &Sketch, base: &Sketch, own: &Sketch) -> Sketch {
    let size = |sketch: &Sketch| (sketch.width(), sketch.height());
    let (width, height) = size(if size(own) == size(base) { stored } else { own });
    let [stored, base, own] = &[stored, base, own].map(|sketch| match size(sketch) == (width, height) {
        true => sketch.clone(),
        false => resize::resized(sketch, width, height),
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
