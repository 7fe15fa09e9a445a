//! Moves the focus for the arrow keys and the gamepad. Movement follows the tree's order, so every control can be
//! reached. Up and down move between lines, and left and right move within a line.

use crate::Tree;
use crate::scroll::distance_to_reveal;

/// Up and down scroll by this share of an area's height, when content without controls has to be shown.
const PAGE_SHARE: f32 = 0.6;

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

/// Returns the item that is `by` positions from `index`, wrapping around at either end.
fn wrapping_offset<T>(items: &[T], index: usize, by: i32) -> &T {
    &items[(index as i32 + by).rem_euclid(items.len() as i32) as usize]
}

/// Returns the next focusable node in the tree's order if `by` is 1, and the previous one if it is -1.
pub fn neighbour<Look>(tree: &Tree<Look>, from: usize, by: i32) -> usize {
    let focusable = tree.focusable();
    let position = focusable.iter().position(|&index| index == from);
    position.map_or(from, |position| *wrapping_offset(&focusable, position, by))
}

/// Groups the focusable nodes into lines of controls that stand side by side.
fn lines<Look>(tree: &Tree<Look>) -> Vec<Vec<usize>> {
    let share_a_line = |&left: &usize, &right: &usize| {
        let [left, right] = [left, right].map(|index| &tree.nodes[index]);
        let is_beside =
            left.rect.intersection(right.rect).size().y > 0.0 && left.rect.min.x < right.rect.min.x;
        is_beside && !left.node.role.uses_left_and_right() && !right.node.role.uses_left_and_right()
    };
    tree.focusable().chunk_by(share_a_line).map(<[usize]>::to_vec).collect()
}

/// Decides what a press of up or down does. `sign` is -1 for up and 1 for down.
pub fn vertical<Look>(tree: &Tree<Look>, from: usize, sign: i32) -> Option<Step> {
    let lines = lines(tree);
    let position = lines.iter().position(|line| line.contains(&from))?;
    let distance =
        |index: usize| (tree.nodes[index].rect.centre().x - tree.nodes[from].rect.centre().x).abs() as u32;
    let target =
        wrapping_offset(&lines, position, sign).iter().copied().min_by_key(|&index| distance(index))?;

    // Content between two controls, or after the last one, is scrolled through before the focus moves on.
    if let Some(area) = tree.scroll_area(from) {
        let view = &tree.nodes[area];
        let page = PAGE_SHARE * view.rect.size().y;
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
