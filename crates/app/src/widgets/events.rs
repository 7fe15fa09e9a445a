//! Turns input from the keyboard, mouse, pads and touch screen into the events of the `ui` crate.

use macroquad::miniquad::KeyCode;
use ui::text::BACKSPACE;
use ui::{Direction, Event, Interface, Role};

use super::Look;
use crate::input::{Devices, Key, MenuInput, PadButton};

/// The characters that a pad can type, by stepping through them as on an arcade machine.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ -_/:.0123456789";

/// Passes this frame's input to `interface`. A screen with nothing to focus, such as the HUD, leaves every key and
/// button to the match.
pub fn deliver(interface: &mut Interface<Look>, devices: &mut Devices) {
    let Some(focused) = interface.focus() else { return };
    let field_text = focused.node.state.value.as_deref().filter(|_| focused.node.role == Role::TextField);
    let mut events = Vec::new();

    let presses_space = devices.take(Key::Keyboard(KeyCode::Space)) && field_text.is_none();
    if let Some(text) = field_text {
        let typed = std::mem::take(&mut devices.typed) + &typed_with_pad(devices, text);
        events.extend((!typed.is_empty()).then_some(Event::Typed(typed)));
    }
    // A click comes after the typing of the same frame, which it would otherwise take the focus from.
    events.extend(pointer_events(devices, interface.zoom().pixels_per_unit));
    if devices.take_menu_input(MenuInput::Press) || presses_space {
        events.push(Event::Activate);
    }
    if devices.take_repeating(KeyCode::Tab) {
        events.push(Event::Tab(if devices.is_shift_down() { -1 } else { 1 }));
    }
    let ways = [
        (MenuInput::Up, Direction::Up),
        (MenuInput::Down, Direction::Down),
        (MenuInput::Left, Direction::Left),
        (MenuInput::Right, Direction::Right),
    ];
    events.extend(
        ways.into_iter().filter(|&(nav, _)| devices.take_menu_input(nav)).map(|(_, way)| Event::Move(way)),
    );

    for event in events {
        interface.handle(event);
    }
}

fn pointer_events(devices: &mut Devices, pixels_per_unit: f32) -> Vec<Event> {
    let pointer = devices.pointer / pixels_per_unit;
    let mut events = Vec::from_iter(devices.has_pointer_moved.then_some(Event::PointerMoved(pointer)));
    // In a page, the DOM elements that mirror the widgets receive the clicks and the scrolling.
    if devices.is_in_page {
        return events;
    }
    if devices.take(Key::CLICK) || devices.tap.is_some() {
        events.push(Event::PointerPressed(pointer));
    }
    if !devices.is_down(Key::CLICK) && devices.fingers.is_empty() {
        events.push(Event::PointerReleased);
    }
    if devices.wheel != 0.0 {
        events.push(Event::Wheel(devices.wheel));
    }
    events
}

/// The characters and backspaces that a pad has typed in this frame, in a field that holds `text`.
fn typed_with_pad(devices: &mut Devices, text: &str) -> String {
    let last = LETTERS.iter().position(|letter| text.as_bytes().last() == Some(letter)).unwrap_or(0);
    let letter = |step: usize| char::from(LETTERS[(last + step) % LETTERS.len()]);
    let buttons = [
        (PadButton::West, vec![letter(0)]),
        (PadButton::North, vec![BACKSPACE]),
        (PadButton::RightBumper, vec![BACKSPACE, letter(1)]),
        (PadButton::LeftBumper, vec![BACKSPACE, letter(LETTERS.len() - 1)]),
    ];
    buttons
        .into_iter()
        .filter(|(button, _)| devices.take_button(*button))
        .flat_map(|(_, typed)| typed)
        .collect()
}
