//! Sizes and places the nodes, with taffy's flexbox.

use glam::{Vec2, vec2};
use taffy::prelude::{
    AlignContent, AlignItems, AvailableSpace, FlexDirection, FlexWrap, Position, TaffyTree,
};
use taffy::prelude::{auto, length, percent, zero};

use crate::node::{Overflow, Style};
use crate::text::{Measure, Text};
use crate::{Align, Placed, Tree, Zoom};

/// An overflow smaller than this is a rounding error, and is ignored.
pub const TOLERANCE: f32 = 0.5;

/// Copies the layout of `last` if nothing that decides it has changed, as on most frames. Returns whether it did.
pub fn reuse<Look>(tree: &mut Tree<Look>, last: &mut Tree<Look>) -> bool {
    let is_same = |(new, old): (&Placed<Look>, &Placed<Look>)| {
        new.parent == old.parent && new.node.style == old.node.style && new.node.text == old.node.text
    };
    if tree.nodes.len() != last.nodes.len() || !tree.nodes.iter().zip(&last.nodes).all(is_same) {
        return false;
    }
    for (new, old) in tree.nodes.iter_mut().zip(&mut last.nodes) {
        new.offset = old.offset;
        new.size = old.size;
        new.max_scroll = old.max_scroll;
        new.lines = std::mem::take(&mut old.lines);
    }
    true
}

pub fn compute<Look>(tree: &mut Tree<Look>, zoom: Zoom, measure: Measure) {
    if tree.nodes.is_empty() {
        return;
    }
    let boxes = run_taffy(tree, zoom, measure).expect("every node is added once, after its parent");
    for (placed, layout) in tree.nodes.iter_mut().zip(boxes) {
        placed.offset = vec2(layout.location.x, layout.location.y);
        placed.size = vec2(layout.size.width, layout.size.height);
        let width = placed.size.x - layout.padding.horizontal_axis_sum();
        placed.lines = placed.node.text.as_ref().map(|text| text.lines(width, measure)).unwrap_or_default();
    }
    for index in 0..tree.nodes.len() {
        if tree.nodes[index].scrolls() {
            let bottom = tree.children(index).map(|child| child.offset.y + child.size.y).fold(0.0, f32::max);
            let area = &mut tree.nodes[index];
            let hidden = bottom + area.node.style.padding.y * zoom.spacing - area.size.y;
            area.max_scroll = if hidden > TOLERANCE { hidden } else { 0.0 };
        }
    }
}

fn run_taffy<Look>(
    tree: &Tree<Look>,
    zoom: Zoom,
    measure: Measure,
) -> taffy::TaffyResult<Vec<taffy::Layout>> {
    // In a column, a node may shrink only if it is, or contains, an area that scrolls or drops its overflow.
    let mut can_shrink = vec![false; tree.nodes.len()];
    for (index, placed) in tree.nodes.iter().enumerate() {
        if placed.node.style.overflow != Overflow::Grow {
            let flows = |&index: &usize| !tree.nodes[index].node.style.is_overlay;
            tree.self_and_ancestors(index).take_while(flows).for_each(|index| can_shrink[index] = true);
        }
    }

    let mut taffy = TaffyTree::<usize>::new();
    taffy.disable_rounding();
    let mut ids = Vec::new();
    for (index, placed) in tree.nodes.iter().enumerate() {
        let own = placed.node.style;
        let is_in_row = placed.parent.is_some_and(|parent| tree.nodes[parent].node.style.is_row);
        let mut style = convert(own, is_in_row, zoom.spacing);
        style.flex_shrink = f32::from(!own.is_rigid && (is_in_row || can_shrink[index]));
        if placed.parent.is_none() {
            style.size = taffy::Size::from_lengths(zoom.size.x, zoom.size.y);
        }
        ids.push(taffy.new_leaf_with_context(style, index)?);
        if let Some(parent) = placed.parent {
            taffy.add_child(ids[parent], ids[index])?;
        }
    }

    let screen = taffy::Size { width: zoom.size.x, height: zoom.size.y }.map(AvailableSpace::Definite);
    taffy.compute_layout_with_measure(ids[0], screen, |input, _, index, style| {
        let text = index.and_then(|index| tree.nodes[*index].node.text.as_ref());
        taffy::compute_leaf_layout(
            input,
            style,
            |_, _| 0.0,
            |_, available| {
                let size = text.map_or(Vec2::ZERO, |text| measure_text(text, available.width, measure));
                taffy::Size { width: size.x, height: size.y }
            },
        )
    })?;
    ids.iter().map(|&id| taffy.layout(id).copied()).collect()
}

fn measure_text(text: &Text, width: AvailableSpace, measure: Measure) -> Vec2 {
    let width = match width {
        AvailableSpace::Definite(width) => width,
        AvailableSpace::MinContent => text.longest_word(measure),
        AvailableSpace::MaxContent => f32::INFINITY,
    };
    text.extent(width, measure)
}

fn convert(style: Style, is_in_row: bool, spacing: f32) -> taffy::Style {
    let padding = style.padding * spacing;
    let or_auto = |size: Option<f32>| size.map_or(auto(), length);
    let fills_width = style.max_width.is_some() && !is_in_row;
    taffy::Style {
        flex_direction: if style.is_row { FlexDirection::Row } else { FlexDirection::Column },
        flex_wrap: if style.wraps { FlexWrap::Wrap } else { FlexWrap::NoWrap },
        position: if style.is_overlay { Position::Absolute } else { Position::Relative },
        inset: match style.corner {
            Some(corner) => {
                taffy::Rect { left: length(corner.x), top: length(corner.y), ..taffy::Rect::auto() }
            }
            None if style.is_overlay => taffy::Rect::zero(),
            None => taffy::Rect::auto(),
        },
        gap: length(style.gap * spacing),
        padding: taffy::Rect {
            left: length(padding.x),
            right: length(padding.x),
            top: length(padding.y),
            bottom: length(padding.y),
        },
        size: taffy::Size {
            width: if fills_width { percent(1.0) } else { or_auto(style.width) },
            height: or_auto(style.height),
        },
        min_size: taffy::Size { width: zero(), height: length(style.min_height) },
        max_size: taffy::Size { width: style.max_width.map_or(percent(1.0), length), height: auto() },
        flex_basis: or_auto(style.basis),
        flex_grow: style.grow,
        align_items: match style.align {
            None => AlignItems::STRETCH,
            Some(Align::Start) => AlignItems::START,
            Some(Align::Centre) => AlignItems::CENTER,
            Some(Align::End) => AlignItems::END,
        },
        justify_content: match style.justify {
            Align::Start => AlignContent::START,
            Align::Centre => AlignContent::CENTER,
            Align::End => AlignContent::END,
        },
        ..taffy::Style::default()
    }
}
