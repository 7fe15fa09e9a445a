//! The main menu.

use macroquad::math::{Rect, vec2};

use super::Go;
use crate::client::App;
use crate::client::gfx::{Align, Paint, Sprite, theme};
use crate::client::ui::{Column, Ui, split};
use crate::platform;

pub fn frame(app: &mut App, ui: &mut Ui, message: Option<&str>) -> Option<Go> {
    ui.begin("title");
    let (dark, top) = (theme::NIGHT.faded(0.93), (ui.size.y - 720.0) / 2.0);
    ui.canvas.fill(Rect::new(0.0, 0.0, 380.0, ui.size.y), dark);
    ui.canvas.tile(
        Sprite::Solid,
        Rect::new(380.0, 0.0, 300.0, ui.size.y),
        [dark, Paint::CLEAR, Paint::CLEAR, dark],
    );
    ui.canvas.stretched(
        Sprite::Glow,
        vec2(260.0, top + 140.0),
        vec2(360.0, 150.0),
        0.0,
        theme::GREEN.glow(0.2),
    );
    let width = ui.canvas.text("RIPOSTE", vec2(64.0, top + 136.0), 96.0, Align::Left, theme::TEXT);
    ui.canvas.trail(vec2(64.0 + width, top + 188.0), vec2(20.0, top + 188.0), 9.0, theme::GREEN.glow(1.0));
    ui.canvas.halo(vec2(64.0 + width, top + 188.0), 30.0, theme::GREEN.glow(1.0));
    ui.canvas.disc(vec2(64.0 + width, top + 188.0), 6.0, theme::WHITE);
    ui.canvas.text(
        "Any shot can be sent back.",
        vec2(68.0, top + 222.0),
        theme::BODY,
        Align::Left,
        theme::DIM,
    );

    let mut column = Column(Rect::new(68.0, top + 280.0, 340.0, 0.0));
    let mut next = ui.main_button(column.take(60.0, 72.0), "Play").then_some(Go::Play);
    let (quick, [host, join], [practice, custom], [replays, settings]) =
        (column.next(), split(column.next()), split(column.next()), split(column.next()));
    let choices = [
        (quick, "Quick Play online", Go::QuickPlay),
        (host, "Host", Go::Host),
        (join, "Join", Go::Join),
        (practice, "Practice", Go::Practice),
        (custom, "Custom", Go::Custom),
        (replays, "Replays", Go::Replays),
        (settings, "Settings", Go::Settings),
    ];
    for (rect, label, go) in choices {
        if ui.button(rect, label) {
            next = Some(go);
        }
    }
    if platform::IS_DESKTOP {
        app.quits |= ui.button(column.next(), "Quit");
    }

    if let Some(message) = message {
        let height = 32.0 + 1.3 * theme::BODY * ui.canvas.wrapped(message, theme::BODY, 660.0).len() as f32;
        let card = Rect::new(ui.size.x - 740.0, ui.size.y - height - 32.0, 708.0, height);
        ui.card(card);
        ui.paragraph(
            &mut Column(Rect::new(card.x + 24.0, card.y + 19.0, 660.0, 0.0)),
            message,
            theme::BODY,
            theme::GOLD,
        );
    }
    next
}
