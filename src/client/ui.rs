//! Immediate-mode widgets. Each works by mouse, touch, keyboard and pad: the arrows, Tab or a stick move the
//! focus, left and right change a value, and Enter or the south button presses.

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::KeyCode;

use super::gfx::{Align, Canvas, Paint, Sprite, theme};
use super::input::{Devices, Key, Nav, PadButton, Source};
use crate::net::text::is_printable;

/// The height of a widget, and from one to the next.
pub const ROW: f32 = 44.0;
pub const PITCH: f32 = 52.0;
const CORNER: f32 = 8.0;

/// Which widget has the keyboard, by the order in which they are drawn.
#[derive(Default)]
pub struct Focus {
    index: usize,
    /// The screen that the index belongs to.
    screen: &'static str,
    hides_pointer: bool,
    is_dragging: bool,
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub devices: &'a mut Devices,
    /// The window, in screen units.
    pub size: Vec2,
    pub elapsed_s: f32,
    focus: &'a mut Focus,
    widgets: usize,
    was_used: bool,
}

/// Hands out the rows of a column from the top down.
pub struct Column(pub Rect);

impl Column {
    pub fn next(&mut self) -> Rect {
        self.take(ROW, PITCH)
    }

    pub fn take(&mut self, height: f32, pitch: f32) -> Rect {
        self.0.y += pitch;
        Rect { y: self.0.y - pitch, h: height, ..self.0 }
    }
}

/// `rect` cut into `N` side by side.
pub fn split<const N: usize>(rect: Rect) -> [Rect; N] {
    let width = (rect.w + 8.0) / N as f32;
    std::array::from_fn(|index| Rect { x: rect.x + width * index as f32, w: width - 8.0, ..rect })
}

/// The choice `by` places from `now`, going round.
pub fn cycled<T: PartialEq + Clone>(choices: &[T], now: &T, by: i32) -> T {
    let index = choices.iter().position(|choice| choice == now).unwrap_or(0) as i32;
    if by == 0 {
        now.clone()
    } else {
        choices[(index + by).rem_euclid(choices.len() as i32) as usize].clone()
    }
}

/// Applies what was typed to `text`, which is kept to `max_chars`.
pub fn edit(text: &mut String, typed: &str, max_chars: usize) {
    for symbol in typed.chars() {
        if symbol == '\u{8}' {
            text.pop();
        } else if symbol == '\u{15}' {
            text.clear();
        } else if is_printable(symbol) && text.chars().count() < max_chars {
            text.push(symbol);
        }
    }
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        devices: &'a mut Devices,
        focus: &'a mut Focus,
        elapsed_s: f32,
    ) -> Self {
        Self {
            size: canvas.use_screen_units(),
            canvas,
            devices,
            elapsed_s,
            focus,
            widgets: 0,
            was_used: false,
        }
    }

    /// Moves the focus. Returns whether any widget was used in this frame.
    pub fn finish(self) -> bool {
        let mut either = |navs: [Nav; 2]| navs.into_iter().any(|nav| self.devices.take_nav(nav));
        let (back, forward) = (
            either([Nav::Up, Nav::Left]),
            either([Nav::Down, Nav::Right]) || self.devices.take_repeating(KeyCode::Tab),
        );
        let step = usize::from(forward) + if back { self.widgets.saturating_sub(1) } else { 0 };
        self.focus.index = (self.focus.index + step).checked_rem(self.widgets).unwrap_or(0);
        if self.widgets == 0 {
            self.focus.screen = "";
        }
        self.was_used
    }

    /// Call before a screen's widgets. When the screen changes, its first widget gets the focus.
    pub fn begin(&mut self, screen: &'static str) {
        self.canvas.use_screen_units();
        if std::mem::replace(&mut self.focus.screen, screen) != screen {
            self.focus.index = 0;
        }
    }

    /// The system's pointer gives way to the reticle.
    pub fn show_pointer(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.focus.hides_pointer, !is_shown) == is_shown {
            macroquad::input::show_mouse(is_shown);
        }
    }

    pub fn pointer(&self) -> Vec2 {
        self.devices.pointer / self.canvas.scale
    }

    pub fn shade(&mut self, opacity: f32) {
        self.canvas.fill(Rect::new(0.0, 0.0, self.size.x, self.size.y), theme::NIGHT.faded(opacity));
    }

    pub fn card(&mut self, rect: Rect) {
        self.canvas.panel(
            Rect::new(rect.x - 1.5, rect.y - 1.5, rect.w + 3.0, rect.h + 3.0),
            15.0,
            theme::EDGE.faded(0.7),
        );
        self.canvas.panel(rect, 14.0, theme::PANEL);
    }

    /// A card with a title in the middle of a shaded screen. Returns the column inside it.
    pub fn dialog(&mut self, title: &'static str, size: Vec2) -> Column {
        self.begin(title);
        self.shade(0.6);
        let corner = (self.size - size) / 2.0;
        self.card(Rect::new(corner.x, corner.y, size.x, size.y));
        self.canvas.text(title, corner + vec2(theme::MARGIN, 40.0), theme::HEADING, Align::Left, theme::TEXT);
        Column(Rect::new(corner.x + theme::MARGIN, corner.y + 76.0, size.x - 2.0 * theme::MARGIN, ROW))
    }

    pub fn paragraph(&mut self, column: &mut Column, text: &str, size: f32, paint: Paint) {
        for line in self.canvas.wrapped(text, size, column.0.w) {
            let row = column.take(size, size * 1.3);
            self.canvas.text(&line, vec2(row.x, row.center().y), size, Align::Left, paint);
        }
    }

    /// Whether the player asked to leave this screen.
    pub fn back(&mut self) -> bool {
        self.devices.take_nav(Nav::Back)
    }

    /// Draws a widget's back. Returns whether it has the focus, and whether it was clicked.
    fn widget(&mut self, rect: Rect, back: Paint) -> (bool, bool) {
        let is_hovered = rect.contains(self.pointer());
        let is_tapped = self.devices.tap.take_if(|tap| rect.contains(*tap / self.canvas.scale)).is_some();
        let is_clicked = is_tapped || (is_hovered && self.devices.take(Key::CLICK));
        if is_clicked || (is_hovered && self.devices.has_pointer_moved) {
            self.focus.index = self.widgets;
        }
        let has_focus = self.focus.index == self.widgets;
        self.widgets += 1;
        if has_focus {
            self.canvas.panel(
                Rect::new(rect.x - 2.0, rect.y - 2.0, rect.w + 4.0, rect.h + 4.0),
                CORNER + 2.0,
                theme::GREEN.mix(theme::WHITE, 0.3),
            );
        }
        self.canvas.panel(rect, CORNER, if has_focus { back.mix(theme::GREEN, 0.1) } else { back });
        (has_focus, is_clicked)
    }

    fn pressable(&mut self, rect: Rect, label: &str, back: Paint, ink: Paint) -> bool {
        let (has_focus, is_clicked) = self.widget(rect, back);
        self.canvas.text(
            label,
            rect.center(),
            (rect.h * 0.55).clamp(theme::SMALL, theme::HEADING),
            Align::Centre,
            ink,
        );
        let is_pressed = is_clicked || (has_focus && self.devices.take_nav(Nav::Press));
        self.was_used |= is_pressed;
        is_pressed
    }

    pub fn button(&mut self, rect: Rect, label: &str) -> bool {
        self.pressable(rect, label, theme::RAISED, theme::TEXT)
    }

    /// The button that a screen is for.
    pub fn main_button(&mut self, rect: Rect, label: &str) -> bool {
        self.pressable(rect, label, theme::GREEN.shaded(0.86), theme::NIGHT)
    }

    /// A label and a value that cannot be changed.
    pub fn fact(&mut self, rect: Rect, label: &str, value: &str) {
        let middle = rect.center().y;
        self.canvas.text(label, vec2(rect.x + 14.0, middle), theme::SMALL, Align::Left, theme::DIM);
        let value = self.canvas.fitted(value, theme::SMALL, rect.w * 0.58 - 64.0);
        self.canvas.text(
            &value,
            vec2(rect.x + rect.w * 0.71, middle),
            theme::SMALL,
            Align::Centre,
            theme::TEXT,
        );
    }

    /// Returns -1 or 1 when the player asks for the value before or after.
    pub fn stepper(&mut self, rect: Rect, label: &str, value: &str) -> i32 {
        let (has_focus, is_clicked) = self.widget(rect, theme::RAISED);
        self.fact(rect, label, value);
        let (less_x, more_x) = (rect.x + rect.w * 0.42 + 18.0, rect.right() - 18.0);
        for (x, angle) in [(less_x, std::f32::consts::PI), (more_x, 0.0)] {
            self.canvas.sprite(
                Sprite::Arrow,
                vec2(x, rect.center().y),
                11.0,
                angle,
                if has_focus { theme::GREEN } else { theme::DIM },
            );
        }
        let less = (is_clicked && (self.pointer().x - less_x).abs() < 40.0)
            || (has_focus && self.devices.take_nav(Nav::Left));
        let more = is_clicked
            || (has_focus && (self.devices.take_nav(Nav::Right) || self.devices.take_nav(Nav::Press)));
        self.was_used |= less || more;
        if less { -1 } else { i32::from(more) }
    }

    /// Returns whether Enter was pressed in it.
    pub fn field(
        &mut self,
        rect: Rect,
        label: &str,
        text: &mut String,
        hint: &str,
        max_chars: usize,
    ) -> bool {
        let (has_focus, is_clicked) = self.widget(rect, theme::NIGHT);
        if is_clicked && self.devices.source == Source::Touch {
            crate::platform::page::show_keyboard(text);
        }
        if has_focus && self.devices.source == Source::Pad {
            self.spell(text);
            let help = "X adds, Y deletes, LB and RB change a letter";
            self.canvas.label(
                help,
                vec2(self.size.x / 2.0, self.size.y - 16.0),
                theme::SMALL,
                Align::Centre,
                theme::GOLD,
            );
        }
        if has_focus {
            let typed = std::mem::take(&mut self.devices.typed);
            // A pasted link is a whole value, and never the end of another.
            if typed.contains("://") {
                text.clear();
            }
            edit(text, &typed, max_chars);
        }
        self.canvas.text(label, vec2(rect.x + 14.0, rect.center().y), theme::SMALL, Align::Left, theme::DIM);
        let entry = Rect { x: rect.x + 110.0, w: rect.w - 124.0, ..rect };
        if text.is_empty() {
            self.canvas.text(
                hint,
                vec2(entry.x + 4.0, entry.center().y),
                theme::SMALL,
                Align::Left,
                theme::EDGE.mix(theme::DIM, 0.4),
            );
        }
        self.entry(entry, text, has_focus);
        has_focus && self.devices.take_nav(Nav::Press)
    }

    /// Typing with a pad, as on an arcade machine.
    pub fn spell(&mut self, text: &str) {
        const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ -_/:.0123456789";
        let last = text
            .bytes()
            .last()
            .and_then(|last| LETTERS.iter().position(|&letter| letter == last))
            .unwrap_or(0);
        let letter = |step: usize| char::from(LETTERS[(last + step) % LETTERS.len()]);
        for (button, typed) in [
            (PadButton::West, letter(0).to_string()),
            (PadButton::North, "\u{8}".to_owned()),
            (PadButton::RightBumper, format!("\u{8}{}", letter(1))),
            (PadButton::LeftBumper, format!("\u{8}{}", letter(LETTERS.len() - 1))),
        ] {
            if self.devices.take_button(button) {
                self.devices.typed += &typed;
            }
        }
    }

    /// A row that is pressed as a whole. Each cell has its text and where it starts, as a share of the width.
    pub fn row(&mut self, rect: Rect, cells: &[(&str, f32)], ink: Paint) -> bool {
        let is_pressed = self.button(rect, "");
        for (index, &(text, start)) in cells.iter().enumerate() {
            let width = (cells.get(index + 1).map_or(1.0, |next| next.1) - start) * rect.w - 22.0;
            let (text, at) = (
                self.canvas.fitted(text, theme::SMALL, width),
                vec2(rect.x + 14.0 + start * rect.w, rect.center().y),
            );
            self.canvas.text(&text, at, theme::SMALL, Align::Left, ink);
        }
        is_pressed
    }

    /// A bar that is `share` full. Returns the share that it is dragged to, or stepped to by `step`.
    pub fn slider(&mut self, rect: Rect, share: f32, step: f32) -> Option<f32> {
        let (has_focus, is_clicked) = self.widget(rect, theme::RAISED);
        self.canvas.panel(Rect { w: rect.w * share, ..rect }, CORNER, theme::GREEN.faded(0.35));
        self.canvas
            .fill(Rect::new(rect.x + rect.w * share - 1.5, rect.y - 3.0, 3.0, rect.h + 6.0), theme::WHITE);
        let is_down = self.devices.is_down(Key::CLICK) || !self.devices.fingers.is_empty();
        self.focus.is_dragging = is_clicked || (self.focus.is_dragging && is_down);
        let mut pressed = |nav| f32::from(u8::from(has_focus && self.devices.take_nav(nav)));
        let moved = step * (pressed(Nav::Right) - pressed(Nav::Left));
        let dragged = self.focus.is_dragging.then(|| (self.pointer().x - rect.x) / rect.w);
        dragged.or((moved != 0.0).then_some(share + moved)).map(|share| share.clamp(0.0, 1.0))
    }

    /// The part of `items` on this `page`, which the stepper turns.
    pub fn page<'b, T>(&mut self, rect: Rect, page: &mut usize, items: &'b [T], per_page: usize) -> &'b [T] {
        let pages = items.len().div_ceil(per_page).max(1);
        let step = self.stepper(rect, "Page", &format!("{} of {pages}", (*page).min(pages - 1) + 1));
        *page = ((*page).min(pages - 1) as i32 + step).rem_euclid(pages as i32) as usize;
        items.chunks(per_page).nth(*page).unwrap_or_default()
    }

    /// The end of `text`, as much as fits, and a caret.
    pub fn entry(&mut self, rect: Rect, text: &str, has_caret: bool) {
        let mut tails = text.char_indices().map(|(at, _)| &text[at..]);
        let shown = tails.find(|tail| self.canvas.text_width(tail, theme::SMALL) <= rect.w).unwrap_or("");
        let end = rect.x
            + self.canvas.text(shown, vec2(rect.x, rect.center().y), theme::SMALL, Align::Left, theme::TEXT);
        if has_caret && crate::platform::now_ms() % 1000.0 < 600.0 {
            self.canvas.fill(Rect::new(end + 1.0, rect.center().y - 11.0, 2.0, 22.0), theme::GREEN);
        }
    }
}
