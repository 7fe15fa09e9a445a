//! Finds what is wrong with a tree that has been laid out, so that tests can check every screen at every size.

use crate::layout::TOLERANCE;
use crate::text::{Fit, LINE_HEIGHT, words};
use crate::{Placed, Role, Tree};

/// A scroll area that is shorter than this shows too little at a time to be usable.
const MIN_SCROLL_AREA_HEIGHT: f32 = 60.0;

/// Returns one line for each faulty node, which names the node and its fault. The lines are for developers.
pub fn flaws<Look>(tree: &Tree<Look>) -> Vec<String> {
    let shown = tree.nodes.iter().enumerate().filter(|(_, placed)| !placed.is_dropped);
    shown.filter_map(|(index, _)| Some(format!("{}: {}", name(tree, index), flaw(tree, index)?))).collect()
}

fn name<Look>(tree: &Tree<Look>, index: usize) -> String {
    let nodes = tree.self_and_ancestors(index).map(|index| &tree.nodes[index].node);
    let mut names = nodes.flat_map(|node| [&node.id, &node.label]).filter(|name| !name.is_empty());
    format!("node {index} of {}", names.next().map_or("the screen", String::as_str))
}

fn flaw<Look>(tree: &Tree<Look>, index: usize) -> Option<&'static str> {
    let placed = &tree.nodes[index];
    let node = &placed.node;
    let parent = &tree.nodes[placed.parent?];
    let inside = placed.rect.intersection(parent.rect).size();
    let is_in_flow = |other: &Placed<Look>| !other.node.style.is_overlay && !other.is_dropped;
    let overlaps =
        |other: &Placed<Look>| placed.rect.intersection(other.rect).size().min_element() > TOLERANCE;
    let mut earlier_siblings =
        tree.nodes[..index].iter().filter(|other| other.parent == placed.parent && is_in_flow(other));
    let needs_name = node.role.is_control() || node.role == Role::Scroll;

    let checks = [
        (inside.x < placed.size.x - TOLERANCE, "it is wider than its parent"),
        (inside.y < placed.size.y - TOLERANCE && !parent.scrolls(), "it is taller than its parent"),
        (is_in_flow(placed) && earlier_siblings.any(overlaps), "it overlaps a sibling"),
        (placed.max_scroll > 0.0 && placed.size.y < MIN_SCROLL_AREA_HEIGHT, "it scrolls in too little room"),
        (needs_name && (node.id.is_empty() || node.label.is_empty()), "it lacks an id or a label"),
        (!node.id.is_empty() && tree.find(&node.id) != Some(index), "its id is used twice"),
    ];
    checks.into_iter().find_map(|(is_flawed, flaw)| is_flawed.then_some(flaw)).or_else(|| text_flaw(placed))
}

fn text_flaw<Look>(placed: &Placed<Look>) -> Option<&'static str> {
    let text = placed.node.text.as_ref()?;
    let word_count = |line: &String| words(line).count();
    if placed.lines.len() as f32 * text.size * LINE_HEIGHT > placed.size.y + TOLERANCE {
        Some("its text is clipped")
    } else if text.fit == Fit::Wrap
        && placed.lines.iter().map(word_count).sum::<usize>() > word_count(&text.content)
    {
        Some("a word in it is broken")
    } else {
        None
    }
}
