//! The game's widgets, on the tree of the `ui` crate. A screen describes itself to [`Ui::screen`] on every frame,
//! and each widget says at once what was done to it. All work by mouse, touch, keyboard and pad.

mod button;
mod dialog;
mod events;
mod field;
mod look;
mod mirror;
mod picture_card;
mod render;
mod slider;
mod stepper;
mod switch;
mod trace;

use glam::{Vec2, vec2};
use ui::{Action, Emphasis, Interface, Placed, Tree, Zoom};

pub use self::button::{Button, pressable};
pub use self::dialog::{Dialog, card};
pub use self::field::Field;
pub use self::look::{Look, Node, Styled, icon, line, meter, plate, text};
use self::mirror::Mirror;
pub use self::picture_card::{PictureCard, card_row};
pub use self::slider::{slider, track};
pub use self::stepper::{Stepper, cycled};
pub use self::switch::switch;
use self::trace::Trace;
use super::gfx::Canvas;
use super::input::{Devices, Nav};

/// The height of a control, and the gap between two.
pub const ROW: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// Every menu reflows into this many units, as on a small phone with the largest text.
pub const MENU_LEAST_SIZE: Vec2 = vec2(240.0, 240.0);
/// With less room than this, in square units, a screen scrolls as a whole.
const CRAMPED_AREA: f32 = 300_000.0;

/// The window, as screens see it.
pub struct Ui {
    pub canvas: Canvas,
    pub devices: Devices,
    pub elapsed_s: f32,
    /// 1 for 100%.
    pub text_size: f32,
    interface: Interface<Look>,
    /// The one that is being described.
    tree: Tree<Look>,
    zoom: Zoom,
    mirror: Mirror,
    trace: Trace,
    was_used: bool,
    hides_pointer: bool,
}

impl Ui {
    /// `title` tells this window's trace from another's.
    pub fn new(title: String) -> Self {
        Self {
            canvas: Canvas::new(),
            devices: Devices::new(),
            elapsed_s: 0.0,
            text_size: 1.0,
            interface: Interface::default(),
            tree: Tree::default(),
            zoom: Zoom::default(),
            mirror: Mirror::new(),
            trace: Trace::new(title),
            was_used: false,
            hides_pointer: false,
        }
    }

    /// Makes the canvas draw in the units of a screen that needs at least `least_size` of them.
    pub fn use_units(&mut self, least_size: Vec2) {
        let density = macroquad::window::screen_dpi_scale();
        self.zoom = Zoom::new(Canvas::pixels(), density, self.text_size, least_size);
        self.canvas.scale = self.zoom.pixels_per_unit;
        self.canvas.origin = Vec2::ZERO;
    }

    /// Takes input for, lays out and draws the screen that `describe` adds. Its first node fills the window.
    /// A frame has one screen.
    pub fn screen<T>(&mut self, id: &str, least_size: Vec2, describe: impl FnOnce(&mut Self) -> T) -> T {
        self.use_units(least_size);
        self.interface.begin(id);
        self.mirror.deliver(&mut self.interface, &mut self.devices);
        events::deliver(&mut self.interface, &mut self.devices);
        self.was_used |= self.interface.was_used();

        let outcome = describe(self);

        let tree = std::mem::take(&mut self.tree);
        self.interface.end(tree, self.zoom, &|line| self.canvas.text_width(line, 1.0), self.elapsed_s);
        render::draw(&mut self.canvas, &self.interface);
        self.mirror.show(&self.interface);
        self.trace.report(&self.interface);
        outcome
    }

    pub fn add(&mut self, node: Node) {
        self.group(node, |_| {});
    }

    /// What `children` adds goes inside `node`.
    pub fn group<T>(&mut self, node: Node, children: impl FnOnce(&mut Self) -> T) -> T {
        self.tree.open(node);
        let outcome = children(self);
        self.tree.close();
        outcome
    }

    /// Takes up the room that is left in a row or a column.
    pub fn spacer(&mut self) {
        self.add(Node::column().grow());
    }

    /// The window, in units.
    pub fn size(&self) -> Vec2 {
        self.zoom.size
    }

    pub fn is_cramped(&self) -> bool {
        self.size().element_product() < CRAMPED_AREA
    }

    /// In units.
    pub fn pointer(&self) -> Vec2 {
        self.devices.pointer / self.zoom.pixels_per_unit
    }

    /// A node as it was last laid out.
    pub fn find(&self, id: &str) -> Option<&Placed<Look>> {
        self.interface.find(id)
    }

    pub fn has_focus(&self, id: &str) -> bool {
        self.interface.focus().is_some_and(|focused| focused.node.id == id)
    }

    pub fn emphasis(&self, id: &str) -> Emphasis {
        self.interface.emphasis(id)
    }

    /// From 0, when the screen has just opened, to 1.
    pub fn arrival(&self) -> f32 {
        1.0 - (-18.0 * self.interface.screen_age_s()).exp()
    }

    fn actions(&self, id: &str) -> impl Iterator<Item = &Action> {
        self.interface.actions(id)
    }

    fn was_pressed(&self, id: &str) -> bool {
        self.actions(id).any(|action| *action == Action::Press)
    }

    /// The sum of the steps to the right, less those to the left.
    fn steps(&self, id: &str) -> i32 {
        self.actions(id).map(|action| if let Action::Step(by) = action { *by } else { 0 }).sum()
    }

    /// Whether the player asked to leave this screen.
    pub fn back(&mut self) -> bool {
        self.devices.take_nav(Nav::Back)
    }

    /// Whether any widget was used since this was last asked.
    pub fn take_was_used(&mut self) -> bool {
        std::mem::take(&mut self.was_used)
    }

    /// The system's pointer gives way to the reticle.
    pub fn hide_pointer(&mut self, hides: bool) {
        if std::mem::replace(&mut self.hides_pointer, hides) != hides {
            macroquad::input::show_mouse(!hides);
        }
    }
}
