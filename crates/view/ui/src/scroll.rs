//! Keeps each scroll area's offset, and computes the nodes' positions on the screen from those offsets.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::layout::TOLERANCE;
use crate::node::Overflow;
use crate::{Rect, Tree};

/// A node that is scrolled into view gets this margin, so that part of its neighbour shows too.
const REVEAL_MARGIN: f32 = 16.0;
/// An area that is scrolled to within this of its end is at its end. A browser rounds its offsets.
const END_MARGIN: f32 = 3.0;

#[derive(Default)]
pub struct Scrolling {
    offsets: BTreeMap<String, f32>,
}

impl Scrolling {
    /// Works out every node's place on the screen.
    pub fn apply<Look>(&self, tree: &mut Tree<Look>) {
        for index in 0..tree.nodes.len() {
            let (earlier, rest) = tree.nodes.split_at_mut(index);
            let placed = &mut rest[0];
            placed.rect = Rect::new(placed.offset, placed.size);
            placed.clip = placed.rect;
            let at_rest = if placed.node.style.follows_end { placed.max_scroll } else { 0.0 };
            placed.scroll =
                self.offsets.get(&placed.node.id).map_or(at_rest, |offset| offset.min(placed.max_scroll));
            let Some(parent) = placed.parent.map(|parent| &earlier[parent]) else { continue };

            placed.rect = placed.rect.moved(parent.rect.min - Vec2::Y * parent.scroll);
            placed.clip = if parent.scrolls() { parent.clip.intersection(parent.rect) } else { parent.clip };
            let sticks_out = placed.rect.intersection(parent.rect).size().y < placed.size.y - TOLERANCE;
            placed.is_dropped =
                parent.is_dropped || (parent.node.style.overflow == Overflow::Drop && sticks_out);
        }
    }

    pub fn scroll_to<Look>(&mut self, tree: &mut Tree<Look>, area: usize, offset: f32) {
        let area = &tree.nodes[area];
        if area.node.style.follows_end && offset >= area.max_scroll - END_MARGIN {
            self.offsets.remove(&area.node.id);
        } else {
            self.offsets.insert(area.node.id.clone(), offset.clamp(0.0, area.max_scroll));
        }
        self.apply(tree);
    }

    pub fn scroll_by<Look>(&mut self, tree: &mut Tree<Look>, area: usize, distance: f32) {
        self.scroll_to(tree, area, tree.nodes[area].scroll + distance);
    }

    /// Scrolls by the least distance that brings a node into view.
    pub fn reveal<Look>(&mut self, tree: &mut Tree<Look>, index: usize) {
        if let Some(area) = tree.scroll_area(index).filter(|&area| area != index) {
            self.scroll_by(tree, area, distance_to_reveal(tree.nodes[index].rect, tree.nodes[area].rect));
        }
    }
}

/// How far `view` must scroll to show `rect`. Negative is up. If `rect` is taller than the view, its top is shown.
pub fn distance_to_reveal(rect: Rect, view: Rect) -> f32 {
    let below = rect.max.y + REVEAL_MARGIN - view.max.y;
    let above = rect.min.y - REVEAL_MARGIN - view.min.y;
    below.max(0.0).min(above)
}
