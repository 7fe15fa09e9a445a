//! The game's widgets, on the tree of the `ui` crate. A screen describes itself to [`Ui::screen`] on every frame,
//! and each widget says at once what was done to it. All work by mouse, touch, keyboard and pad.

mod button;
mod dialog;
mod drawing;
mod events;
mod field;
mod look;
mod mirror;
mod picture_card;
mod question;
mod slider;
mod stepper;
mod switch;
mod toast;
mod trace;

use std::rc::Rc;
use std::sync::Arc;

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use render::Canvas;
use render::stage::Intensity;
use system::System;
use ui::{Action, Emphasis, Interface, Placed, Role, Tree, Zoom};

pub use self::button::{Button, pressable};
pub use self::dialog::{Dialog, card, outcome};
pub use self::field::Field;
pub use self::look::{Look, Node, Styled, icon, line, meter, plate, text};
use self::mirror::Mirror;
pub use self::picture_card::{PictureCard, card_row};
use self::question::Question;
pub use self::slider::{slider, track};
pub use self::stepper::{Stepper, cycled};
pub use self::switch::switch;
use self::toast::Toasts;
use self::trace::Trace;
use crate::input::{Devices, Nav, Source};
use crate::platform::Window;
use crate::saved::Settings;

/// After a longer gap between two frames, what moves on the screen goes on from where it was.
const MAX_FRAME_S: f32 = 0.25;
/// The height of a control, and the gap between two.
pub const ROW: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// Every menu reflows into this many units, as on a small phone with the largest text.
pub const MENU_LEAST_SIZE: Vec2 = vec2(240.0, 240.0);
/// With less room than this, in square units, a screen scrolls as a whole.
const CRAMPED_AREA: f32 = 300_000.0;
/// A player who has pressed nothing for this long has seen what is on the screen. After the second, so has any.
const PAUSE_S: f32 = 0.5;
const MAX_MUFFLED_S: f32 = 4.0;

/// The window, as screens see it.
pub struct Ui {
    pub canvas: Canvas,
    pub devices: Devices,
    pub window: Rc<dyn Window>,
    pub system: Arc<dyn System>,
    /// The time since the last frame, up to [`MAX_FRAME_S`].
    pub elapsed_s: f32,
    pub intensity: Intensity,
    /// Whether the window has got the focus back in this frame, so that another may have changed what is stored.
    pub has_come_back: bool,
    /// 1 for 100%.
    text_size: f32,
    interface: Interface<Look>,
    /// The one that is being described.
    tree: Tree<Look>,
    zoom: Zoom,
    mirror: Mirror,
    trace: Trace,
    toasts: Toasts,
    question: Question,
    /// See [`Ui::muffle`]: how long until presses count again, and how long they have not.
    muffled_s: (f32, f32),
    /// In this frame.
    is_match_running: bool,
    was_used: bool,
    hides_pointer: bool,
}

impl Ui {
    /// `title` tells this window's trace from another's.
    pub fn new(canvas: Canvas, window: Rc<dyn Window>, system: Arc<dyn System>, title: String) -> Self {
        Self {
            canvas,
            devices: Devices::default(),
            window,
            system,
            intensity: Intensity::default(),
            elapsed_s: 0.0,
            has_come_back: false,
            text_size: 1.0,
            interface: Interface::default(),
            tree: Tree::default(),
            zoom: Zoom::default(),
            mirror: Mirror::default(),
            trace: Trace::new(title),
            toasts: Toasts::default(),
            question: Question::default(),
            muffled_s: (0.0, 0.0),
            is_match_running: false,
            was_used: false,
            hides_pointer: false,
        }
    }

    /// Takes on the player's settings, and reads the devices.
    pub fn begin_frame(&mut self, settings: &Settings, elapsed_s: f32) {
        self.text_size = settings.text_size.factor();
        self.canvas.is_high_contrast = settings.high_contrast;
        self.canvas.reduces_motion = settings.reduces_motion(|| self.window.prefers_less_motion());
        self.canvas.time_s = (self.system.now_ms() / 1000.0 % 3600.0) as f32;
        self.intensity = settings.intensity(self.canvas.reduces_motion);
        self.elapsed_s = elapsed_s.clamp(0.0, MAX_FRAME_S);

        let was_focused = self.devices.is_focused;
        self.devices.set_controls(settings.controls());
        self.devices.poll(&*self.window, elapsed_s);
        self.has_come_back = self.devices.is_focused && (!was_focused || self.devices.has_lost_focus);
    }

    /// Makes the canvas draw in the units of a screen that needs at least `least_size` of them.
    pub fn use_units(&mut self, least_size: Vec2) {
        let density = self.canvas.pixel_density();
        self.zoom = Zoom::new(self.canvas.pixels(), density, self.text_size, least_size);
        self.canvas.scale = self.zoom.pixels_per_unit;
        self.canvas.origin = Vec2::ZERO;
    }

    /// Takes input for, lays out and draws the screen that `describe` adds. Its first node fills the window.
    /// A frame has one screen.
    pub fn screen<T>(&mut self, id: &str, least_size: Vec2, describe: impl FnOnce(&mut Self) -> T) -> T {
        self.use_units(least_size);
        self.interface.begin(id);
        if let Some(page) = self.window.page() {
            self.mirror.deliver(page, &mut self.interface, &mut self.devices);
        }
        events::deliver(&mut self.interface, &mut self.devices);
        self.ignore_stray_presses();
        self.question.age(self.elapsed_s);
        self.was_used |= self.interface.was_used();

        let outcome = describe(self);
        let is_match_running = std::mem::take(&mut self.is_match_running);
        self.window.keep_awake(is_match_running);
        toast::show(self, is_match_running);

        let tree = std::mem::take(&mut self.tree);
        self.interface.end(tree, self.zoom, &|line| self.canvas.text_width(line, 1.0), self.elapsed_s);
        drawing::draw(&mut self.canvas, &self.interface);
        if let Some(page) = self.window.page() {
            self.mirror.show(page, &self.interface, self.canvas.pixel_density());
        }
        self.trace.report(&*self.system, &self.interface, &self.devices);
        outcome
    }

    pub fn toast(&mut self, words: String) {
        self.toasts.waiting.push_back(words);
    }

    /// Call before the screen, on every frame in which a match is played or watched.
    pub fn note_running_match(&mut self) {
        self.is_match_running = true;
    }

    pub fn show_progress(&mut self, progress: Option<(&'static str, f32)>) {
        self.toasts.progress = progress;
    }

    /// Presses do nothing until the player has paused, since they are still meant for what was there before.
    pub fn muffle(&mut self) {
        self.muffled_s = (PAUSE_S, 0.0);
        self.interface.ignore_presses();
    }

    fn ignore_stray_presses(&mut self) {
        let (left_s, so_far_s) = self.muffled_s;
        if left_s > 0.0 && so_far_s < MAX_MUFFLED_S {
            // In a page, a tap on a list that scrolls is neither a press nor the canvas's.
            let is_tapped = self.devices.is_touched && self.devices.source == Source::Touch;
            let goes_on = self.interface.ignore_presses() || self.devices.is_anything_pressed() || is_tapped;
            self.muffled_s =
                (if goes_on { PAUSE_S } else { left_s - self.elapsed_s }, so_far_s + self.elapsed_s);
        }
    }

    /// The bottom left corner of the field that has the keys, in pixels.
    pub fn typing_place(&self) -> Option<(i32, i32)> {
        let field = self.interface.focus().filter(|focused| focused.node.role == Role::TextField)?;
        Some((vec2(field.rect.min.x, field.rect.max.y) * self.zoom.pixels_per_unit).as_ivec2().into())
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

    /// Where it was last laid out, in real pixels.
    pub fn pixels_of(&self, id: &str) -> Option<Rect> {
        let [corner, size] = self
            .find(id)
            .map(|placed| [placed.rect.min, placed.rect.size()])?
            .map(|part| part * self.zoom.pixels_per_unit);
        Some(Rect::new(corner.x, corner.y, size.x, size.y))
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
            self.window.show_pointer(!hides);
        }
    }
}
