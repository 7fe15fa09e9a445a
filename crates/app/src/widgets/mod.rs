//! The game's widgets, built on the `ui` crate. They are immediate-mode: a screen describes itself to [`Ui::screen`]
//! on every frame, and each widget returns what the player did to it. All work by mouse, touch, keyboard and pad.

mod button;
mod clearance;
mod confirmation;
mod dialog;
mod dom_mirror;
mod drawing;
mod events;
mod field;
mod look;
mod memo;
mod pages;
mod picture_card;
pub mod qr_code;
mod slider;
mod status_bar;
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
pub use self::clearance::{Clearance, Figure};
use self::confirmation::Confirmation;
pub use self::dialog::{Dialog, card, outcome};
use self::dom_mirror::DomMirror;
pub use self::field::Field;
pub use self::look::{Look, Node, Styled, icon, line, meter, plate, text};
pub use self::memo::Memo;
pub use self::pages::{page_of, page_stepper};
pub use self::picture_card::{PictureCard, card_row};
pub use self::slider::{slider, track};
pub use self::status_bar::status_bar;
pub use self::stepper::{Stepper, cycled};
pub use self::switch::switch;
use self::toast::Toasts;
pub use self::toast::reading_time_s;
use self::trace::Trace;
use crate::input::{DeviceKind, Devices, MenuInput};
use crate::platform::Window;
use crate::saved::Settings;
use crate::values::Detail;

/// Animations advance by at most this much in one frame, however long the frame took.
const MAX_FRAME_S: f32 = 0.25;
/// The height of a control, and the gap between two.
pub const ROW: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// Every menu reflows into this many units, as on a small phone with the largest text.
pub const MENU_LEAST_SIZE: Vec2 = vec2(240.0, 240.0);
/// A window with fewer square units than this is cramped, and its screen scrolls as a whole.
const CRAMPED_AREA: f32 = 300_000.0;
/// A player who has pressed nothing for this long is taken to have seen the new screen.
const PAUSE_S: f32 = 0.5;
/// Presses are never ignored for longer than this, even if the player does not pause.
const MAX_IGNORED_S: f32 = 4.0;
/// With no input for this long, what moves only for decoration slows down, and after the second time it stands still.
const CALMING_S: [f32; 2] = [20.0, 22.0];

/// The state of a wait for the player to stop pressing things. See [`Ui::muffle`].
#[derive(Default)]
struct AwaitedPause {
    /// The seconds since the last press.
    idle_s: f32,
    /// The seconds since the wait began.
    waited_s: f32,
}

/// What a screen draws on and reads input from.
pub struct Ui {
    pub canvas: Canvas,
    pub devices: Devices,
    pub window: Rc<dyn Window>,
    pub system: Arc<dyn System>,
    /// The time since the last frame, up to [`MAX_FRAME_S`].
    pub elapsed_s: f32,
    pub intensity: Intensity,
    /// Whether the window regained the focus in this frame. Another window may have changed the stored files
    /// meanwhile.
    pub has_come_back: bool,
    /// The player's text size, where 1 is 100%.
    text_size: f32,
    interface: Interface<Look>,
    /// The tree that this frame's screen is building.
    tree: Tree<Look>,
    zoom: Zoom,
    dom_mirror: DomMirror,
    trace: Trace,
    toasts: Toasts,
    /// The figures that the next screen must not hide, and those that the last screen kept clear of.
    pub clearance: Clearance,
    last_clearance: Clearance,
    /// The id of the last button that ignores repeats to have been pressed, and when that was.
    last_single_press: Option<(String, f64)>,
    confirmation: Confirmation,
    /// `Some` while presses are being ignored.
    awaited_pause: Option<AwaitedPause>,
    /// Whether a match is played or watched in this frame.
    is_match_running: bool,
    /// The seconds since anything was moved or pressed.
    idle_s: f32,
    /// Whether the next frame may differ from this one with no input and no warning.
    stays_awake: bool,
    was_used: bool,
    /// How many of the frames before this one had a widget used in them.
    use_count: u64,
    hides_pointer: bool,
    pub automatic_quality: render::Quality,
    /// The id of a widget to press in the next frame.
    pub pressed_by_id: Option<String>,
}

impl Ui {
    /// `title` names this window in the trace that end-to-end tests read.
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
            dom_mirror: DomMirror::default(),
            trace: Trace::new(title),
            toasts: Toasts::default(),
            clearance: Clearance::default(),
            last_clearance: Clearance::default(),
            last_single_press: None,
            confirmation: Confirmation::default(),
            awaited_pause: None,
            is_match_running: false,
            idle_s: 0.0,
            stays_awake: false,
            was_used: false,
            use_count: 0,
            hides_pointer: false,
            automatic_quality: render::Quality::default(),
            pressed_by_id: None,
        }
    }

    /// Applies the player's settings, and polls the input devices.
    pub fn begin_frame(&mut self, settings: &Settings, elapsed_s: f32) {
        self.text_size = settings.text_size.factor();
        self.canvas.is_high_contrast = settings.high_contrast;
        self.canvas.reduces_motion = settings.reduces_motion(|| self.window.prefers_less_motion());
        self.canvas.quality = match settings.detail {
            Detail::Automatic => self.automatic_quality,
            Detail::Low => render::Quality::Low,
            Detail::Medium => render::Quality::Medium,
            Detail::High => render::Quality::High,
        };
        self.intensity = settings.intensity(self.canvas.reduces_motion);
        self.elapsed_s = elapsed_s.clamp(0.0, MAX_FRAME_S);

        let was_focused = self.devices.is_focused;
        self.devices.set_controls(settings.controls());
        self.devices.poll(&*self.window, elapsed_s);
        self.has_come_back = self.devices.is_focused && (!was_focused || self.devices.has_lost_focus);

        self.stays_awake = self.devices.is_touched;
        self.idle_s =
            if self.devices.is_touched || self.has_come_back { 0.0 } else { self.idle_s + self.elapsed_s };
        self.canvas.time_s = (self.canvas.time_s + self.elapsed_s * self.liveliness()) % 3600.0;
    }

    /// How fast decoration moves, from 1 down to 0 for a player who has gone away.
    pub fn liveliness(&self) -> f32 {
        let [from_s, until_s] = CALMING_S;
        ((until_s - self.idle_s) / (until_s - from_s)).clamp(0.0, 1.0)
    }

    /// Has the next frame drawn on time, even if this one looks like the last.
    pub fn stay_awake(&mut self) {
        self.stays_awake = true;
    }

    /// Whether nothing moved in this frame, and nothing is expected to.
    pub fn is_at_rest(&self) -> bool {
        self.canvas.was_still() && !self.stays_awake
    }

    /// Makes the canvas draw in the units of a screen that needs at least `least_size` of them.
    pub fn use_units(&mut self, least_size: Vec2) {
        let density = self.canvas.pixel_density();
        self.zoom = Zoom::new(self.canvas.pixels(), density, self.text_size, least_size);
        self.canvas.scale = self.zoom.pixels_per_unit;
        self.canvas.origin = Vec2::ZERO;
    }

    /// Handles input for the screen that `describe` adds, lays it out and draws it. The first node fills the window.
    /// Call this once in each frame.
    pub fn screen<T>(&mut self, id: &str, least_size: Vec2, describe: impl FnOnce(&mut Self) -> T) -> T {
        self.use_units(least_size);
        self.interface.begin(id);
        if let Some(page) = self.window.page() {
            self.dom_mirror.deliver(page, &mut self.interface, &mut self.devices);
        }
        if let Some(id) = self.pressed_by_id.take() {
            self.interface.handle(ui::Event::On(id, Action::Press));
        }
        events::deliver(&mut self.interface, &mut self.devices);
        self.ignore_stray_presses();
        self.confirmation.age(self.elapsed_s);
        self.was_used |= self.interface.was_used();

        let is_match_running = std::mem::take(&mut self.is_match_running);
        self.window.keep_awake(is_match_running);
        toast::advance(self, is_match_running);

        let outcome = describe(self);
        toast::show(self);
        self.use_count += u64::from(self.interface.was_used());

        let tree = std::mem::take(&mut self.tree);
        self.interface.end(tree, self.zoom, &|line| self.canvas.text_width(line, 1.0), self.elapsed_s);
        self.canvas.begin_part();
        self.last_clearance = std::mem::take(&mut self.clearance);
        drawing::draw(&mut self.canvas, &self.interface, &self.last_clearance);
        self.canvas.begin_part();
        if let Some(page) = self.window.page() {
            self.dom_mirror.show(page, &self.interface, self.canvas.pixel_density());
        }
        self.trace.report(&*self.system, &self.interface, &self.devices);
        outcome
    }

    /// Shows `words` for a few seconds, over any screen.
    pub fn toast(&mut self, words: String) {
        self.toasts.waiting.push_back(words);
    }

    /// Takes this frame's toast, for a screen that has a place of its own for it.
    pub fn take_toast(&mut self) -> Option<String> {
        self.toasts.current.take()
    }

    /// The id and the rectangle, in pixels, of each node with an id that could be seen in the last frame.
    pub fn drawn_widgets(&self) -> Vec<(String, ui::Rect)> {
        let (tree, scale) = (self.interface.tree(), self.zoom.pixels_per_unit);
        let inherited = drawing::opacities_and_shifts(tree, &self.last_clearance, self.canvas.reduces_motion);
        let nodes = tree.nodes.iter().zip(inherited);
        nodes
            .filter(|(placed, (opacity, _))| {
                *opacity > 0.0 && !placed.is_dropped && !placed.node.id.is_empty()
            })
            .map(|(placed, (_, shift))| {
                let corner = (placed.rect.min + shift) * scale;
                (placed.node.id.clone(), ui::Rect::new(corner, placed.rect.size() * scale))
            })
            .collect()
    }

    /// Notes a press of the button with this id, and returns whether it is the second of a double click.
    fn is_repeated_press(&mut self, id: String) -> bool {
        let now_ms = self.system.now_ms();
        let last = self.last_single_press.replace((id.clone(), now_ms));
        last.is_some_and(|(last_id, at_ms)| last_id == id && now_ms - at_ms < 1000.0 * f64::from(PAUSE_S))
    }

    /// Keeps the display awake, and holds back advice to reload. Call this before the screen, on every frame in which
    /// a match is played or watched.
    pub fn note_running_match(&mut self) {
        self.is_match_running = true;
    }

    /// Shows a task's name and how much of it is done, from 0 to 1, over any screen. `None` hides the progress bar.
    pub fn show_progress(&mut self, progress: Option<(&'static str, f32)>) {
        self.toasts.progress = progress;
    }

    /// Ignores presses until the player has paused, since those presses are still meant for what was on screen
    /// before.
    pub fn muffle(&mut self) {
        self.awaited_pause = Some(AwaitedPause::default());
        self.interface.ignore_presses();
    }

    fn ignore_stray_presses(&mut self) {
        self.awaited_pause.take_if(|pause| pause.idle_s >= PAUSE_S || pause.waited_s >= MAX_IGNORED_S);
        let Some(pause) = &mut self.awaited_pause else { return };
        // In a page, a tap on a scrolling list reaches neither a widget nor the canvas, so it is looked for separately.
        let is_tapped = self.devices.is_touched && self.devices.source == DeviceKind::Touch;
        let is_pressing = self.interface.ignore_presses() || self.devices.is_anything_pressed() || is_tapped;
        pause.idle_s = if is_pressing { 0.0 } else { pause.idle_s + self.elapsed_s };
        pause.waited_s += self.elapsed_s;
    }

    /// The bottom left corner of the focused text field, in pixels.
    pub fn typing_place(&self) -> Option<(i32, i32)> {
        let field = self.interface.focus().filter(|focused| focused.node.role == Role::TextField)?;
        Some((vec2(field.rect.min.x, field.rect.max.y) * self.zoom.pixels_per_unit).as_ivec2().into())
    }

    pub fn add(&mut self, node: Node) {
        self.group(node, |_| {});
    }

    /// Adds `node`, with whatever `children` adds inside it.
    pub fn group<T>(&mut self, node: Node, children: impl FnOnce(&mut Self) -> T) -> T {
        self.tree.open(node);
        let outcome = children(self);
        self.tree.close();
        outcome
    }

    /// The window's size, in units.
    pub fn size(&self) -> Vec2 {
        self.zoom.size
    }

    pub fn is_cramped(&self) -> bool {
        self.size().element_product() < CRAMPED_AREA
    }

    /// The pointer's position, in units.
    pub fn pointer(&self) -> Vec2 {
        self.devices.pointer / self.zoom.pixels_per_unit
    }

    /// The node with this id, as it was last laid out.
    pub fn find(&self, id: &str) -> Option<&Placed<Look>> {
        self.interface.find(id)
    }

    /// The rectangle of the node with this id as it was last laid out, in physical pixels.
    pub fn pixels_of(&self, id: &str) -> Option<Rect> {
        let [corner, size] = self
            .find(id)
            .map(|placed| [placed.rect.min, placed.rect.size()])?
            .map(|part| part * self.zoom.pixels_per_unit);
        Some(Rect::new(corner.x, corner.y, size.x, size.y))
    }

    /// The ids of the last frame's screen, and of the widget that has the focus.
    pub fn screen_and_focus(&self) -> (&str, Option<&str>) {
        (self.interface.screen(), self.interface.focus().map(|focused| &*focused.node.id))
    }

    pub fn has_focus(&self, id: &str) -> bool {
        self.interface.focus().is_some_and(|focused| focused.node.id == id)
    }

    pub fn emphasis(&self, id: &str) -> Emphasis {
        self.interface.emphasis(id)
    }

    /// The progress of the screen's opening animation, from 0 to 1.
    pub fn arrival(&self) -> f32 {
        1.0 - (-18.0 * self.interface.screen_age_s()).exp()
    }

    fn actions(&self, id: &str) -> impl Iterator<Item = &Action> {
        self.interface.actions(id)
    }

    fn was_pressed(&self, id: &str) -> bool {
        self.actions(id).any(|action| *action == Action::Press)
    }

    /// How many steps to the right the player has moved the widget with this id in this frame. Left is negative.
    fn steps(&self, id: &str) -> i32 {
        self.actions(id).map(|action| if let Action::Step(by) = action { *by } else { 0 }).sum()
    }

    /// Whether the player asked to leave this screen.
    pub fn back(&mut self) -> bool {
        self.devices.take_menu_input(MenuInput::Back)
    }

    /// Whether any widget was used since this was last asked.
    pub fn take_was_used(&mut self) -> bool {
        std::mem::take(&mut self.was_used)
    }

    /// Hides or shows the system's pointer. It is hidden while the reticle takes its place.
    pub fn hide_pointer(&mut self, hides: bool) {
        if std::mem::replace(&mut self.hides_pointer, hides) != hides {
            self.window.show_pointer(!hides);
        }
    }

    /// Whether the question with this id has been asked, and is waiting to be confirmed.
    pub fn is_asking(&self, id: &str) -> bool {
        self.confirmation.is_open(id)
    }

    /// Shows `button`, whose first press asks the question `id`. Returns whether a second press has just confirmed.
    pub fn confirm(&mut self, id: &str, button: Button) -> bool {
        let is_answered = button.show(self) && self.confirmation.press(id);
        if is_answered {
            self.muffle();
        }
        is_answered
    }
}
