//! How a node is drawn, and the nodes that take no input: text, icons and meters.

use glam::Vec2;
use macroquad::math::Rect;
use render::{Canvas, Image, Paint, theme};
use ui::text::{Fit, Text};
use ui::{Align, Emphasis, Properties, Role, State};

const CONTROL_CORNER: f32 = 8.0;

pub type Node = ui::Node<Look>;
/// Draws into a node's rectangle.
type Picture = Box<dyn Fn(&mut Canvas, Rect)>;

pub struct Look {
    /// The colour of the background.
    pub back: Paint,
    /// The radius of the background's corners.
    pub corner: f32,
    /// The colour of the border. A border needs an opaque background.
    pub border: Paint,
    pub picture: Option<Picture>,
    /// The colour of the text.
    pub ink: Paint,
    pub has_shadow: bool,
    /// The opacity and the shift also apply to the node's children. A shift moves what is drawn, and leaves the
    /// layout alone.
    pub opacity: f32,
    pub shift: Vec2,
    /// The share of its opacity that the node keeps while it covers a figure in the arena.
    pub opacity_over_figure: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            back: Paint::CLEAR,
            corner: 0.0,
            border: Paint::CLEAR,
            picture: None,
            ink: theme::TEXT,
            has_shadow: false,
            opacity: 1.0,
            shift: Vec2::ZERO,
            opacity_over_figure: 1.0,
        }
    }
}

/// The builder methods that set a [`Node`]'s [`Look`].
pub trait Styled: Sized {
    fn restyled(self, edit: impl FnOnce(&mut Properties<Look>)) -> Self;

    fn back(self, paint: Paint, corner: f32) -> Self {
        self.restyled(|node| {
            node.look.back = paint;
            node.look.corner = corner;
        })
    }

    fn border(self, paint: Paint) -> Self {
        self.restyled(|node| node.look.border = paint)
    }

    /// Gives a control its background, which lights up when the control is hovered, focused or pressed.
    fn surface(self, paint: Paint, emphasis: Emphasis) -> Self {
        let back = paint.mix(theme::GREEN, 0.11 * emphasis.lit()).mix(theme::WHITE, 0.3 * emphasis.press);
        let border = back.mix(theme::DIM, 0.5 * emphasis.hover).mix(theme::FOCUS, emphasis.focus);
        self.back(back, CONTROL_CORNER).border(border)
    }

    fn picture(self, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        self.restyled(|node| node.look.picture = Some(Box::new(draw)))
    }

    fn opacity(self, opacity: f32) -> Self {
        self.restyled(|node| node.look.opacity = opacity.clamp(0.0, 1.0))
    }

    fn shift(self, by: Vec2) -> Self {
        self.restyled(|node| node.look.shift = by)
    }

    /// Makes the node vanish while it would cover the player's fighter or an attacker.
    fn gives_way(self) -> Self {
        self.restyled(|node| node.look.opacity_over_figure = 0.0)
    }

    /// Gives text a shadow, so that it can be read over the arena.
    fn shadowed(self) -> Self {
        self.restyled(|node| node.look.has_shadow = true)
    }

    fn text_align(self, align: Align) -> Self {
        self.restyled(|node| node.text = node.text.take().map(|text| text.align(align)))
    }

    fn fit(self, fit: Fit) -> Self {
        self.restyled(|node| node.text = node.text.take().map(|text| text.fit(fit)))
    }

    /// Hides the node from screen readers, for when another node's label says the same.
    fn unspoken(self) -> Self {
        self.restyled(|node| node.role = Role::None)
    }
}

impl Styled for Node {
    fn restyled(self, edit: impl FnOnce(&mut Properties<Look>)) -> Self {
        self.edited(edit)
    }
}

/// Text that wraps.
pub fn text(content: impl Into<String>, size: f32, ink: Paint) -> Node {
    Node::text(Text::new(content, size)).edited(|node| node.look.ink = ink)
}

/// Text that keeps to one line, and may end in an ellipsis.
pub fn line(content: impl Into<String>, size: f32, ink: Paint) -> Node {
    text(content, size, ink).fit(Fit::Elide)
}

pub fn icon(image: impl Into<Image>, side: f32, paint: Paint) -> Node {
    let image = image.into();
    Node::column()
        .square(side)
        .picture(move |canvas, rect| canvas.sprite(image, rect.center(), side * 0.6, 0.0, paint))
}

/// A bar that is `share` full.
pub fn meter(label: &str, share: f32, paint: Paint) -> Node {
    // The share is rounded to tenths, so that a page's DOM is not updated on every tick.
    let state = State { share: Some((share * 10.0).round() / 10.0), ..State::default() };
    let bar = Node::column().role(Role::Meter).label(label).state(state);
    bar.picture(move |canvas, rect| canvas.meter(rect, share, paint))
}

/// Gives `node` the dark background of a HUD panel, which turns faint over a figure.
pub fn plate(node: Node) -> Node {
    node.back(theme::PANEL.faded(0.84), 11.0).restyled(|node| node.look.opacity_over_figure = 0.45)
}
