//! The F3 panel.

use macroquad::math::{Rect, vec2};

use crate::client::gfx::{Align, Canvas, theme};
use crate::net::session::{Frame, View};

const PITCH: f32 = 23.0;
const MAX_LINKS: usize = 15;

pub fn draw(canvas: &mut Canvas, view: &View, frame: &Frame, elapsed_s: f32) {
    let (head, tail, traffic) = (frame.head.tick, frame.tail.tick, view.traffic);
    let kilobytes = |bytes: usize| bytes as f32 / 1000.0;
    let mut rows = vec![
        ("Head, tail".to_owned(), format!("{head}, {tail} (-{})", head.saturating_sub(tail))),
        ("Rollback".to_owned(), format!("{} deep, {} in all", view.rollbacks.depth, view.rollbacks.count)),
        ("Epoch".to_owned(), view.room.epoch_number.to_string()),
        (
            "In, out".to_owned(),
            format!("{:.1}, {:.1} kB/s", kilobytes(traffic.bytes_in), kilobytes(traffic.bytes_out)),
        ),
        ("Packets out".to_owned(), format!("{}/s", traffic.packets_out)),
        ("Frame, draw calls".to_owned(), format!("{:.0} ms, {}", elapsed_s * 1000.0, canvas.draw_calls)),
    ];
    for link in view.room.links.iter().take(MAX_LINKS) {
        let route =
            link.is_relayed.map_or("", |is_relayed| if is_relayed { "relayed, " } else { "direct, " });
        rows.push((
            canvas.fitted(&link.name, theme::SMALL, 170.0),
            link.ping_ms.map_or("silent".to_owned(), |ping| format!("{route}{ping} ms")),
        ));
    }
    let card = Rect::new(theme::MARGIN, 12.0, 350.0, 18.0 + PITCH * rows.len() as f32);
    canvas.panel(card, 12.0, theme::PANEL.faded(0.9));
    for (row, (label, value)) in rows.iter().enumerate() {
        let y = card.y + 20.0 + PITCH * row as f32;
        canvas.text(label, vec2(card.x + 14.0, y), theme::SMALL, Align::Left, theme::DIM);
        canvas.text(value, vec2(card.right() - 14.0, y), theme::SMALL, Align::Right, theme::TEXT);
    }
}
