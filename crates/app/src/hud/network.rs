//! The F3 panel.

use link::Route;
use render::theme;
use ui::Role;

use crate::session::{Frame, View};
use crate::widgets::{Node, Ui, line, plate};

pub fn show(ui: &mut Ui, view: &View, frame: &Frame) {
    let head = frame.head.tick;
    let tail = frame.tail.tick;
    let traffic = view.traffic;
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
        (
            "Frame, draw calls".to_owned(),
            format!("{:.0} ms, {}", ui.elapsed_s * 1000.0, ui.canvas.draw_calls),
        ),
    ];
    for link in &view.room.links {
        let route = match link.route {
            Some(Route::Relay) => "relayed, ",
            Some(Route::Turn) => "TURN, ",
            Some(Route::Direct) => "direct, ",
            None => "",
        };
        let state = link.ping_ms.map_or("silent".to_owned(), |ping| format!("{route}{ping} ms"));
        rows.push((link.name.to_string(), state));
    }
    let panel = plate(Node::column()).id("network").role(Role::Group).label("Network");
    ui.group(panel.up_to(350.0).pad(12.0, 8.0).drops_overflow(), |ui| {
        for (label, value) in rows {
            ui.group(Node::wrapping_row().role(Role::Text).label(format!("{label}: {value}")), |ui| {
                ui.add(line(label, theme::CAPTION, theme::DIM).grow());
                ui.add(line(value, theme::CAPTION, theme::TEXT).rigid());
            });
        }
    });
}
