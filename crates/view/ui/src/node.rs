//! One node of the tree: its role, its content and its layout. Lengths are in layout units, which [`crate::Zoom`]
//! scales.

use std::ops::{Deref, DerefMut};

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::text::Text;

/// What a node is to a screen reader. The serialized names are ARIA's, except for `text`, `arrow` and `scroll`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The node exists only for layout or decoration.
    #[default]
    None,

    // Containers
    Dialog,
    Group,
    RadioGroup,
    Log,
    Table,
    Row,
    Scroll,

    // Static content
    Heading,
    Text,
    Status,
    #[serde(rename = "img")]
    Image,
    Meter,
    ColumnHeader,
    Cell,

    // Controls
    Button,
    Switch,
    Radio,
    #[serde(rename = "spinbutton")]
    Stepper,
    /// One of a stepper's two buttons. It can be pressed, but the focus stays on the stepper.
    Arrow,
    Slider,
    #[serde(rename = "textbox")]
    TextField,
}

impl Role {
    pub fn is_control(self) -> bool {
        use Role::*;
        matches!(self, Button | Switch | Radio | Stepper | Arrow | Slider | TextField)
    }

    /// Whether left and right change its value, and so cannot move the focus.
    pub(crate) fn uses_left_and_right(self) -> bool {
        matches!(self, Self::Stepper | Self::Slider | Self::TextField)
    }
}

/// The current value of a control or a meter.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct State {
    /// The value as it is read out. For a text field, this is the field's text.
    pub value: Option<String>,
    pub checked: Option<bool>,
    /// How full a slider or a meter is, from 0 to 1.
    pub share: Option<f32>,
    pub placeholder: Option<String>,
    pub max_chars: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Align {
    #[default]
    Start,
    Centre,
    End,
}

/// What happens to children that do not fit in a node's height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Overflow {
    /// The node grows.
    #[default]
    Grow,
    Scroll,
    /// Each child that does not fit is hidden entirely.
    Drop,
}

/// The part of flexbox that the screens use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Style {
    pub is_row: bool,
    pub wraps: bool,
    pub is_overlay: bool,
    /// The position of an overlay that does not cover its whole parent.
    pub corner: Option<Vec2>,
    pub overflow: Overflow,
    pub gap: f32,
    pub padding: Vec2,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub max_width: Option<f32>,
    pub min_height: f32,
    pub basis: Option<f32>,
    pub grow: f32,
    pub is_rigid: bool,
    /// Whether a scroll area shows its end until the player scrolls away from there.
    pub follows_end: bool,
    /// The children's alignment on the cross axis. With `None`, they are stretched.
    pub align: Option<Align>,
    /// The children's alignment on the main axis.
    pub justify: Align,
}

/// A widget or a layout box, built by chaining methods. Its properties are boxed so that each step of the chain moves
/// only a pointer, which saves about 100 kB of wasm.
#[derive(Default)]
pub struct Node<Look>(Box<Properties<Look>>);

impl<Look> Deref for Node<Look> {
    type Target = Properties<Look>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<Look> DerefMut for Node<Look> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

#[derive(Default)]
pub struct Properties<Look> {
    /// The id must be unique on its screen and the same on every frame. Every control and scroll area needs one.
    pub id: String,
    pub role: Role,
    pub label: String,
    /// The hint is shown as a tooltip, and is read out after the label.
    pub hint: String,
    /// Whether the node shows its hint itself, and so needs no tooltip.
    pub(crate) shows_hint: bool,
    pub state: State,
    pub text: Option<Text>,
    pub look: Look,
    pub(crate) style: Style,
    pub(crate) takes_focus: bool,
}

impl<Look: Default> Node<Look> {
    pub fn column() -> Self {
        Self::default()
    }

    /// A row whose children are centred vertically.
    pub fn row() -> Self {
        Self::default().styled(|style| style.is_row = true).align(Align::Centre)
    }

    /// A row that wraps onto further lines when it is full. Its children are stretched to the height of their line.
    pub fn wrapping_row() -> Self {
        Self::row().stretch().styled(|style| style.wraps = true)
    }

    pub fn text(text: Text) -> Self {
        Self::default().role(Role::Text).label(&text.content).edited(|node| node.text = Some(text))
    }

    /// A column that shrinks when space is short, and then scrolls.
    pub fn scroll(id: &str, label: &str) -> Self {
        Self::column()
            .id(id)
            .role(Role::Scroll)
            .label(label)
            .styled(|style| style.overflow = Overflow::Scroll)
    }
}

impl<Look> Node<Look> {
    pub fn edited(mut self, edit: impl FnOnce(&mut Properties<Look>)) -> Self {
        edit(&mut self);
        self
    }

    fn styled(self, change: impl FnOnce(&mut Style)) -> Self {
        self.edited(|node| change(&mut node.style))
    }

    pub fn id(self, id: impl Into<String>) -> Self {
        self.edited(|node| node.id = id.into())
    }

    pub fn role(self, role: Role) -> Self {
        self.edited(|node| node.role = role)
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        self.edited(|node| node.label = label.into())
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.edited(|node| node.hint = hint.into())
    }

    /// Gives the node a hint that is only read out, since its children show it.
    pub fn described(self, hint: impl Into<String>) -> Self {
        self.hint(hint).edited(|node| node.shows_hint = true)
    }

    pub fn state(self, state: State) -> Self {
        self.edited(|node| node.state = state)
    }

    /// Gives the node the focus when it first appears, and whenever no other node has the focus.
    pub fn takes_focus(self) -> Self {
        self.edited(|node| node.takes_focus = true)
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = gap)
    }

    pub fn pad(self, sides: f32, top_and_bottom: f32) -> Self {
        self.styled(|style| style.padding = vec2(sides, top_and_bottom))
    }

    /// Sets a fixed width, from which the node never shrinks.
    pub fn width(self, width: f32) -> Self {
        self.rigid().styled(|style| style.width = Some(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|style| style.height = Some(height))
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    /// Limits the node's width. In a column, the node fills the available width up to this limit.
    pub fn up_to(self, width: f32) -> Self {
        self.styled(|style| style.max_width = Some(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|style| style.min_height = height)
    }

    /// Gives the node a share of the free space on its parent's main axis.
    pub fn grow(self) -> Self {
        self.styled(|style| style.grow = 1.0)
    }

    /// Sets the node's flex basis, and makes it grow or shrink in proportion to that, whatever its content. In a
    /// wrapping row, the basis decides where lines break.
    pub fn flex(self, basis: f32) -> Self {
        self.styled(|style| {
            style.basis = Some(basis);
            style.grow = basis.max(1.0);
        })
    }

    /// Keeps the node from shrinking when space is short.
    pub fn rigid(self) -> Self {
        self.styled(|style| style.is_rigid = true)
    }

    pub fn align(self, align: Align) -> Self {
        self.styled(|style| style.align = Some(align))
    }

    pub fn stretch(self) -> Self {
        self.styled(|style| style.align = None)
    }

    pub fn justify(self, justify: Align) -> Self {
        self.styled(|style| style.justify = justify)
    }

    pub fn centred(self) -> Self {
        self.align(Align::Centre).justify(Align::Centre)
    }

    /// Makes the node cover its parent, without taking part in the parent's layout.
    pub fn overlay(self) -> Self {
        self.styled(|style| style.is_overlay = true)
    }

    /// Places the node at this offset from its parent's top left corner, without taking part in the parent's layout.
    pub fn at(self, corner: Vec2) -> Self {
        self.overlay().styled(|style| style.corner = Some(corner))
    }

    /// Keeps a scroll area at its end as its content grows, unless the player has scrolled back.
    pub fn follows_end(self) -> Self {
        self.styled(|style| style.follows_end = true)
    }

    /// Lets the node shrink when space is short, and hides the children that then do not fit.
    pub fn drops_overflow(self) -> Self {
        self.styled(|style| style.overflow = Overflow::Drop)
    }
}
