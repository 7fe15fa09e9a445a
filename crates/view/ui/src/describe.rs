//! Describes the tree for the web page, which mirrors it as HTML for screen readers. Nodes that exist only for layout
//! are left out, and their children are attached to the nearest ancestor that remains.

use glam::Vec2;
use serde::Serialize;

use crate::{Role, State, Tree};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Element {
    /// The node's id. A node without an id gets a key made from its parent, its role and its position.
    pub key: String,
    pub parent: Option<String>,
    pub role: Role,
    pub label: String,
    pub hint: String,
    pub state: State,
    /// Left, top, width and height in units, from the parent's corner and before scrolling.
    pub frame: [f32; 4],
    pub is_focusable: bool,
    /// The size of the text in a text field.
    pub text_size: f32,
    pub scroll: f32,
    pub max_scroll: f32,
}

/// Whether a `child` inside `parent` needs its own element. A button's icon and text do not, since its label covers
/// them.
fn needs_element(child: Role, parent: Role) -> bool {
    use Role::*;
    match parent {
        _ if child == None => false,
        None | Dialog | Group | RadioGroup | Log | Table | Row | Scroll => true,
        Stepper => child == Arrow,
        Heading | Text | Status | Image | Meter | ColumnHeader | Cell => false,
        Button | Switch | Radio | Arrow | Slider | TextField => false,
    }
}

/// Lists the elements, with each parent before its children.
pub fn elements<Look>(tree: &Tree<Look>) -> Vec<Element> {
    let focusable = tree.focusable();
    let mut elements: Vec<Element> = Vec::new();
    // Maps a node's index to the index of its element, if it has one.
    let mut element_of = vec![None; tree.nodes.len()];
    for (index, placed) in tree.nodes.iter().enumerate() {
        let node = &placed.node;
        let above =
            tree.self_and_ancestors(index).find_map(|above| Some((&tree.nodes[above], element_of[above]?)));
        if placed.is_dropped
            || !needs_element(node.role, above.map_or(Role::None, |(above, _)| above.node.role))
        {
            continue;
        }
        let parent = above.map(|(_, element): (_, usize)| elements[element].key.clone());
        let key = if node.id.is_empty() {
            let is_similar_sibling = |other: &&Element| other.parent == parent && other.role == node.role;
            let position = elements.iter().filter(is_similar_sibling).count();
            format!("{}/{:?}-{position}", parent.as_deref().unwrap_or_default(), node.role)
        } else {
            node.id.clone()
        };
        let origin = above.map_or(Vec2::ZERO, |(above, _)| above.rect.min - Vec2::Y * above.scroll);
        let corner = placed.rect.min - origin;
        element_of[index] = Some(elements.len());
        elements.push(Element {
            key,
            parent,
            role: node.role,
            label: node.label.clone(),
            hint: node.hint.clone(),
            state: node.state.clone(),
            frame: [corner.x, corner.y, placed.size.x, placed.size.y]
                .map(|length| (length * 8.0).round() / 8.0),
            is_focusable: focusable.contains(&index),
            text_size: tree
                .children(index)
                .find_map(|child| child.node.text.as_ref())
                .map_or(0.0, |text| text.size),
            scroll: placed.scroll,
            max_scroll: placed.max_scroll,
        });
    }
    elements
}
