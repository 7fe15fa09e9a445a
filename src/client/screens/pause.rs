//! The menu inside a room, and its list of players to mute or kick.

use macroquad::math::{Rect, vec2};

use super::Go;
use super::controls::Controls;
use super::room::{Overlay, Room};
use super::settings::SettingsForm;
use crate::client::App;
use crate::client::gfx::{Align, theme};
use crate::client::ui::{PITCH, Ui, split};
use crate::net::NodeId;
use crate::net::session::Command;
use crate::platform;

const PLAYER_ROWS: usize = 12;

impl Room {
    pub(super) fn menu(&mut self, app: &App, ui: &mut Ui) -> Option<Go> {
        let rows = if self.invite.is_some() { 8.0 } else { 4.0 };
        let mut column = ui
            .dialog(if self.invite.is_some() { "Menu" } else { "Paused" }, vec2(400.0, 92.0 + PITCH * rows));
        if ui.main_button(column.next(), "Resume") || ui.back() {
            self.overlay = None;
        }
        if self.invite.is_some() {
            self.seat_button(ui, column.next());
            self.invite_button(ui, column.next());
            let [all, team] = split(column.next());
            for (rect, label, team_only) in [(all, "Chat", false), (team, "Team chat", true)] {
                if ui.button(rect, label) {
                    self.chat.open(team_only, ui.devices.source);
                    self.overlay = None;
                }
            }
            if ui.button(column.next(), "Players") {
                self.overlay = Some(Overlay::Players { kicking: None });
            }
        }
        if ui.button(column.next(), "Settings") {
            self.overlay = Some(Overlay::Settings(SettingsForm::new(app)));
        }
        if ui.button(column.next(), "Controls") {
            self.overlay = Some(Overlay::Controls(Controls::default()));
        }
        ui.button(column.next(), "Leave").then_some(Go::Title(None))
    }

    pub(super) fn seat_button(&mut self, ui: &mut Ui, rect: Rect) {
        if ui.button(rect, if self.wants_seat { "Watch" } else { "Take a seat" }) {
            (self.wants_seat, self.overlay) = (!self.wants_seat, None);
            self.session.command(Command::WantSeat(self.wants_seat));
        }
    }

    pub(super) fn invite_button(&mut self, ui: &mut Ui, rect: Rect) {
        if let Some(invite) = self.invite.as_ref().filter(|_| ui.button(rect, "Copy invite")) {
            if platform::IS_DESKTOP {
                macroquad::miniquad::window::clipboard_set(invite);
            }
            if platform::IS_DESKTOP || platform::page::copy(invite) {
                self.chat.notice("The invite is copied.".to_owned());
            }
        }
    }

    /// A kick takes two presses. `kicking` has had the first.
    pub(super) fn players(&mut self, ui: &mut Ui, kicking: Option<NodeId>) {
        let links = &self.view.room.links;
        let rows = links.len().div_ceil(2).clamp(1, PLAYER_ROWS + 4);
        let pitch = if rows > PLAYER_ROWS { 33.0 } else { 44.0 };
        let mut column = ui.dialog("Players", vec2(980.0, 150.0 + pitch * rows as f32));
        if links.is_empty() {
            ui.paragraph(&mut column, "Nobody else is here yet.", theme::BODY, theme::DIM);
        }
        for pair in links.chunks(2).take(rows) {
            for (link, cell) in pair.iter().zip(split::<2>(column.take(pitch - 6.0, pitch))) {
                ui.canvas.panel(Rect { w: cell.w - 16.0, ..cell }, 8.0, theme::NIGHT);
                let name = ui.canvas.fitted(&link.name, theme::SMALL, cell.w - 240.0);
                ui.canvas.text(
                    &name,
                    vec2(cell.x + 8.0, cell.center().y),
                    theme::SMALL,
                    Align::Left,
                    theme::TEXT,
                );
                let [mute, kick] = split(Rect { x: cell.right() - 224.0, w: 208.0, ..cell });
                if ui.button(mute, if self.chat.is_muted(link.node) { "Unmute" } else { "Mute" }) {
                    self.chat.toggle_mute(link.node);
                }
                let is_sure = kicking == Some(link.node);
                if self.view.room.is_coordinator
                    && link.is_seated
                    && ui.button(kick, if is_sure { "Sure?" } else { "Kick" })
                {
                    if is_sure {
                        self.session.command(Command::Kick(link.node));
                    }
                    self.overlay = Some(Overlay::Players { kicking: Some(link.node) });
                }
            }
        }
        column.take(0.0, 8.0);
        if ui.main_button(column.next(), "Close") || ui.back() {
            self.overlay = None;
        }
    }
}
