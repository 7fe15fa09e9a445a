//! Where the arrows and a pad take the focus. They follow the tree's order, so that nothing is out of reach, and
//! up and down skip what left and right can reach.

use crate::Tree;
use crate::scroll::distance_to_reveal;

/// Up or down scrolls by this share of an area, where that is needed to show what has no control.
const PAGE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// -1 toward the start of the tree, and 1 toward its end.
    pub(crate) fn sign(self) -> i32 {
        match self {
            Self::Up | Self::Left => -1,
            Self::Down | Self::Right => 1,
        }
    }
}

pub enum Step {
    Focus(usize),
    Scroll { area: usize, distance: f32 },
}

/// The item that is `by` places from `index`, going round.
fn round<T>(items: &[T], index: usize, by: i32) -> &T {
    &items[(index as i32 + by).rem_euclid(items.len() as i32) as usize]
}

/// The next or the previous in the tree's order.
pub fn neighbour<Look>(tree: &Tree<Look>, from: usize, by: i32) -> usize {
    let focusable = tree.focusable();
    let place = focusable.iter().position(|&index| index == from);
    place.map_or(from, |place| *round(&focusable, place, by))
}

/// Runs of controls that stand side by side, and that left and right move among.
fn lines<Look>(tree: &Tree<Look>) -> Vec<Vec<usize>> {
    let share_a_line = |&left: &usize, &right: &usize| {
        let [left, right] = [left, right].map(|index| &tree.nodes[index]);
        let is_beside =
            left.rect.intersection(right.rect).size().y > 0.0 && left.rect.min.x < right.rect.min.x;
        is_beside && !left.node.role.takes_sideways() && !right.node.role.takes_sideways()
    };
    tree.focusable().chunk_by(share_a_line).map(<[usize]>::to_vec).collect()
}

/// `sign` is -1 for up and 1 for down.
pub fn vertical<Look>(tree: &Tree<Look>, from: usize, sign: i32) -> Option<Step> {
    let lines = lines(tree);
    let place = lines.iter().position(|line| line.contains(&from))?;
    let distance =
        |index: usize| (tree.nodes[index].rect.centre().x - tree.nodes[from].rect.centre().x).abs() as u32;
    let target = round(&lines, place, sign).iter().copied().min_by_key(|&index| distance(index))?;

    // What lies between two controls, or past the last, is scrolled through before the focus moves on.
    if let Some(area) = tree.scroll_area(from) {
        let view = &tree.nodes[area];
        let page = PAGE * view.rect.size().y;
        let left_to_scroll = if sign > 0 { view.max_scroll - view.scroll } else { view.scroll };
        let is_further_on = tree.scroll_area(target) == Some(area) && target.cmp(&from) as i32 == sign;
        let is_near =
            is_further_on && distance_to_reveal(tree.nodes[target].rect, view.rect) * sign as f32 <= page;
        if left_to_scroll > 1.0 && !is_near {
            return Some(Step::Scroll { area, distance: page * sign as f32 });
        }
    }
    Some(Step::Focus(target))
}
