//! The nodes of one frame, parents before their children, and where each ended up.

use glam::Vec2;

use crate::node::Overflow;
use crate::{Element, Node, Rect, Role, audit, describe};

pub struct Placed<Look> {
    pub node: Node<Look>,
    pub parent: Option<usize>,
    /// On the screen, after scrolling.
    pub rect: Rect,
    /// The part of the screen that it may be seen in.
    pub clip: Rect,
    /// Left out for want of room.
    pub is_dropped: bool,
    /// Its text, fitted.
    pub lines: Vec<String>,
    /// How far it is scrolled, and how far it can be.
    pub scroll: f32,
    pub max_scroll: f32,
    /// From its parent's corner, before scrolling.
    pub(crate) offset: Vec2,
    pub(crate) size: Vec2,
}

impl<Look> Placed<Look> {
    pub fn is_visible_at(&self, point: Vec2) -> bool {
        !self.is_dropped && self.rect.intersection(self.clip).contains(point)
    }

    pub(crate) fn scrolls(&self) -> bool {
        self.node.style.overflow == Overflow::Scroll
    }
}

pub struct Tree<Look> {
    pub nodes: Vec<Placed<Look>>,
    /// While it is being described, the node that is taking children.
    open: Option<usize>,
}

impl<Look> Default for Tree<Look> {
    fn default() -> Self {
        Self { nodes: Vec::new(), open: None }
    }
}

impl<Look> Tree<Look> {
    /// What is added until [`Tree::close`] goes inside `node`. The first node is the whole screen.
    pub fn open(&mut self, node: Node<Look>) {
        self.nodes.push(Placed {
            node,
            parent: self.open,
            rect: Rect::default(),
            clip: Rect::default(),
            is_dropped: false,
            lines: Vec::new(),
            scroll: 0.0,
            max_scroll: 0.0,
            offset: Vec2::ZERO,
            size: Vec2::ZERO,
        });
        self.open = Some(self.nodes.len() - 1);
    }

    pub fn close(&mut self) {
        self.open = self.open.and_then(|index| self.nodes[index].parent);
    }

    /// What is added next goes inside the first node, after all that is there.
    pub fn reopen_screen(&mut self) {
        self.open = (!self.nodes.is_empty()).then_some(0);
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.nodes.iter().position(|placed| !id.is_empty() && placed.node.id == id)
    }

    /// What a page needs to mirror it.
    pub fn elements(&self) -> Vec<Element> {
        describe::elements(self)
    }

    /// Whatever in it is clipped, overlaps or lacks a name.
    pub fn flaws(&self) -> Vec<String> {
        audit::flaws(self)
    }

    /// The node itself, its parent, and so on up.
    pub fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.nodes[index].parent)
    }

    pub(crate) fn children(&self, index: usize) -> impl Iterator<Item = &Placed<Look>> + Clone {
        self.nodes[index + 1..].iter().filter(move |placed| placed.parent == Some(index))
    }

    /// The nearest node that scrolls, from this one up.
    pub(crate) fn scroll_area(&self, index: usize) -> Option<usize> {
        self.lineage(index).find(|&index| self.nodes[index].scrolls())
    }

    /// The innermost node at `point` that is `wanted`.
    pub(crate) fn at(&self, point: Vec2, wanted: impl Fn(&Placed<Look>) -> bool) -> Option<usize> {
        self.nodes.iter().rposition(|placed| wanted(placed) && placed.is_visible_at(point))
    }

    /// In order: the controls, and any area that has more to scroll to but no control to get there by.
    pub(crate) fn focusable(&self) -> Vec<usize> {
        let is_control =
            |placed: &Placed<Look>| placed.node.role.is_control() && placed.node.role != Role::Arrow;
        let controls: Vec<_> =
            (0..self.nodes.len()).filter(|&index| is_control(&self.nodes[index])).collect();
        let is_bare_area = |index: usize| {
            self.nodes[index].max_scroll > 0.0
                && !controls.iter().any(|&control| self.scroll_area(control) == Some(index))
        };
        let is_focusable = |&index: &usize| is_control(&self.nodes[index]) || is_bare_area(index);
        (0..self.nodes.len()).filter(is_focusable).filter(|&index| !self.nodes[index].is_dropped).collect()
    }
}
