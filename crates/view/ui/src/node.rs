//! One node of the tree: what it is, what it says, and how it wants to be laid out. Lengths are in units.

use std::ops::{Deref, DerefMut};

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::text::Text;

/// What a node is to a screen reader. These are ARIA's names, but for `text`, `arrow` and `scroll`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Only layout, or decoration.
    #[default]
    None,

    // Those that hold others
    Dialog,
    Group,
    RadioGroup,
    Log,
    Table,
    Row,
    Scroll,

    // Those that only say something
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
    pub(crate) fn takes_sideways(self) -> bool {
        matches!(self, Self::Stepper | Self::Slider | Self::TextField)
    }
}

/// What a control or a meter holds just now.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct State {
    /// In words. For a text field, its text.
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

/// What becomes of children that do not fit from top to bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Overflow {
    /// The node grows.
    #[default]
    Grow,
    Scroll,
    /// They are left out, each as a whole.
    Drop,
}

/// The part of flexbox that the screens use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Style {
    pub is_row: bool,
    pub wraps: bool,
    pub is_overlay: bool,
    /// For an overlay that does not cover its parent, its top left corner.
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
    /// Across the flow. Without one, children are stretched.
    pub align: Option<Align>,
    /// Along the flow.
    pub justify: Align,
}

/// It is boxed, so that each step of a builder moves a pointer. Unboxed, those moves add 100 kB of wasm.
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
    /// Unique on its screen, and the same on every frame. Every control and scroll area has one.
    pub id: String,
    pub role: Role,
    pub label: String,
    /// Shown as a tooltip, and read out after the label.
    pub hint: String,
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

    /// Its children are centred from top to bottom.
    pub fn row() -> Self {
        Self::default().styled(|style| style.is_row = true).align(Align::Centre)
    }

    /// A row that goes on below when it is full, and whose children are as tall as their line.
    pub fn wrapping_row() -> Self {
        Self::row().stretch().styled(|style| style.wraps = true)
    }

    pub fn text(text: Text) -> Self {
        Self::default().role(Role::Text).label(&text.content).edited(|node| node.text = Some(text))
    }

    /// A column that gives way when there is no room, and then scrolls.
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

    pub fn state(self, state: State) -> Self {
        self.edited(|node| node.state = state)
    }

    /// It gets the focus when it appears, and whenever nothing else has it.
    pub fn takes_focus(self) -> Self {
        self.edited(|node| node.takes_focus = true)
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = gap)
    }

    pub fn pad(self, sides: f32, top_and_bottom: f32) -> Self {
        self.styled(|style| style.padding = vec2(sides, top_and_bottom))
    }

    /// It is never squeezed by its neighbours.
    pub fn width(self, width: f32) -> Self {
        self.rigid().styled(|style| style.width = Some(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|style| style.height = Some(height))
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    /// As wide as there is room for, but no wider than this.
    pub fn up_to(self, width: f32) -> Self {
        self.styled(|style| style.max_width = Some(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|style| style.min_height = height)
    }

    /// It takes a share of the room that is left along its parent's flow.
    pub fn grow(self) -> Self {
        self.styled(|style| style.grow = 1.0)
    }

    /// It starts from this length, whatever is in it, and grows or shrinks in proportion to it. In a wrapping
    /// row, this is what decides where the line breaks.
    pub fn flex(self, basis: f32) -> Self {
        self.styled(|style| {
            style.basis = Some(basis);
            style.grow = basis.max(1.0);
        })
    }

    /// Where there is too little room, its neighbours give way.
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

    /// It covers its parent, and takes no room in it.
    pub fn overlay(self) -> Self {
        self.styled(|style| style.is_overlay = true)
    }

    /// It lies over its parent, this far from the top left corner, and takes no room in it.
    pub fn at(self, corner: Vec2) -> Self {
        self.overlay().styled(|style| style.corner = Some(corner))
    }

    /// It gives way when there is no room, and leaves out the children that then do not fit.
    pub fn drops_overflow(self) -> Self {
        self.styled(|style| style.overflow = Overflow::Drop)
    }
}
