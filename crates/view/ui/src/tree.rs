//! The nodes of one frame, with parents before their children, and the place on the screen that the layout gave to
//! each.

use glam::Vec2;

use crate::node::Overflow;
use crate::{Element, Node, Rect, Role, audit, describe};

pub struct Placed<Look> {
    pub node: Node<Look>,
    pub parent: Option<usize>,
    /// The node's bounds on the screen, after scrolling.
    pub rect: Rect,
    /// The part of the screen in which the node can be visible, as the scroll areas around it allow.
    pub clip: Rect,
    /// Whether the node is hidden because its parent had no room for it.
    pub is_dropped: bool,
    /// The node's text, wrapped or shortened to fit.
    pub lines: Vec<String>,
    /// A scroll area's present offset, which runs from 0 to `max_scroll`.
    pub scroll: f32,
    pub max_scroll: f32,
    /// The node's position relative to its parent's top left corner, before scrolling.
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
    /// While the tree is being built, this is the node to which new nodes are added.
    open: Option<usize>,
}

impl<Look> Default for Tree<Look> {
    fn default() -> Self {
        Self { nodes: Vec::new(), open: None }
    }
}

impl<Look> Tree<Look> {
    /// Adds `node`, which becomes the parent of every node added until [`Tree::close`]. The first node is the whole
    /// screen.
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

    /// Makes the root the open node again, so that further nodes go after its existing children.
    pub fn reopen_screen(&mut self) {
        self.open = (!self.nodes.is_empty()).then_some(0);
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.nodes.iter().position(|placed| !id.is_empty() && placed.node.id == id)
    }

    /// Describes the tree for the web page, which mirrors it as HTML.
    pub fn elements(&self) -> Vec<Element> {
        describe::elements(self)
    }

    /// Lists the nodes that are clipped, overlap or lack a label, for tests to check.
    pub fn flaws(&self) -> Vec<String> {
        audit::flaws(self)
    }

    /// The indices of a node and of its ancestors, from the node up to the root.
    pub fn self_and_ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.nodes[index].parent)
    }

    pub(crate) fn children(&self, index: usize) -> impl Iterator<Item = &Placed<Look>> + Clone {
        self.nodes[index + 1..].iter().filter(move |placed| placed.parent == Some(index))
    }

    /// The node itself if it scrolls, or else its nearest ancestor that does.
    pub(crate) fn scroll_area(&self, index: usize) -> Option<usize> {
        self.self_and_ancestors(index).find(|&index| self.nodes[index].scrolls())
    }

    /// The innermost node at `point` that is `wanted`.
    pub(crate) fn at(&self, point: Vec2, wanted: impl Fn(&Placed<Look>) -> bool) -> Option<usize> {
        self.nodes.iter().rposition(|placed| wanted(placed) && placed.is_visible_at(point))
    }

    /// The nodes that can have the focus, in order: the controls, and any scroll area that overflows but has no control
    /// in it.
    pub(crate) fn focusable(&self) -> Vec<usize> {
        let is_control =
            |placed: &Placed<Look>| placed.node.role.is_control() && placed.node.role != Role::Arrow;
        let controls: Vec<_> =
            (0..self.nodes.len()).filter(|&index| is_control(&self.nodes[index])).collect();
        let scrolls_without_controls = |index: usize| {
            self.nodes[index].max_scroll > 0.0
                && !controls.iter().any(|&control| self.scroll_area(control) == Some(index))
        };
        let is_focusable = |&index: &usize| is_control(&self.nodes[index]) || scrolls_without_controls(index);
        (0..self.nodes.len()).filter(is_focusable).filter(|&index| !self.nodes[index].is_dropped).collect()
    }
}
