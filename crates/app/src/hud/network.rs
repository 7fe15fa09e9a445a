//! The panel of network statistics that F3 opens.

use link::{Route, SendRate};
use render::theme;
use text::tr;
use ui::Role;

use crate::session::{Frame, View};
use crate::widgets::{Node, Ui, line, plate};

pub fn show(ui: &mut Ui, view: &View, frame: &Frame) {
    let head = frame.head.tick;
    let tail = frame.tail.tick;
    let traffic = view.traffic;
    let kilobytes = |bytes: usize| format!("{:.1}", bytes as f32 / 1000.0);
    let mut rows = vec![
        (
            tr!("network-ticks").to_owned(),
            tr!("network-ticks-value", head = head, tail = tail, gap = head.saturating_sub(tail)),
        ),
        (
            tr!("network-rollback").to_owned(),
            tr!("network-rollback-value", depth = view.rollbacks.depth, count = view.rollbacks.count),
        ),
        (tr!("settings-input-delay").to_owned(), tr!("settings-input-delay-ticks", count = view.delay_ticks)),
        (tr!("network-epoch").to_owned(), view.room.epoch_number.to_string()),
        (
            tr!("network-traffic").to_owned(),
            tr!(
                "network-traffic-value",
                received = kilobytes(traffic.bytes_in),
                sent = kilobytes(traffic.bytes_out)
            ),
        ),
        (
            tr!("network-packets").to_owned(),
            match view.send_rate {
                SendRate::Full => tr!("network-packets-value", count = traffic.packets_out),
                _ => tr!("network-packets-on-thin-line", count = traffic.packets_out),
            },
        ),
        (
            tr!("network-frame").to_owned(),
            tr!(
                "network-frame-value",
                ms = (ui.elapsed_s * 1000.0).round() as u32,
                calls = ui.canvas.draw_calls()
            ),
        ),
    ];
    for link in &view.room.links {
        let state = match (link.ping_ms, link.route) {
            (None, _) => tr!("network-silent").to_owned(),
            (Some(ms), Some(Route::Relay)) => tr!("network-ping-relayed", ms = ms),
            (Some(ms), Some(Route::Friend)) => tr!("network-ping-friend", ms = ms),
            (Some(ms), Some(Route::Turn)) => tr!("network-ping-turn", ms = ms),
            (Some(ms), Some(Route::Direct)) => tr!("network-ping-direct", ms = ms),
            (Some(ms), None) => tr!("network-ping", ms = ms),
        };
        rows.push((link.name.to_string(), state));
    }
    let panel = plate(Node::column()).id("network").role(Role::Group).label(tr!("network-panel"));
    ui.group(panel.up_to(350.0).pad(12.0, 8.0).drops_overflow(), |ui| {
        for (label, value) in rows {
            ui.group(
                Node::wrapping_row().role(Role::Text).label(tr!(
                    "widget-labelled-value",
                    label = &label,
                    value = &value
                )),
                |ui| {
                    ui.add(line(label, theme::CAPTION, theme::DIM).grow());
                    ui.add(line(value, theme::CAPTION, theme::TEXT).rigid());
                },
            );
        }
    });
}
