//! Asks where the room is.

use macroquad::math::vec2;

use super::Go;
use crate::client::App;
use crate::client::gfx::theme;
use crate::client::input::Action;
use crate::client::ui::{Ui, split};
use crate::net::link::{RoomName, ServerUrl};
use crate::platform;

pub struct Join {
    server: String,
    room: String,
    problem: Option<String>,
}

impl Join {
    pub fn new(app: &App) -> Self {
        Self {
            server: platform::home_server().unwrap_or_else(|| app.settings.server.clone()),
            room: String::new(),
            problem: None,
        }
    }

    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Option<Go> {
        let mut column = ui.dialog("Join a room", vec2(720.0, 372.0));
        ui.paragraph(
            &mut column,
            "Type the address that the host sees, or paste their invite.",
            theme::SMALL,
            theme::DIM,
        );
        column.take(0.0, 10.0);
        let mut joins = ui.field(column.next(), "Address", &mut self.server, "192.0.2.7:3536", 200);
        joins |= ui.field(column.next(), "Room", &mut self.room, &RoomName::default().to_string(), 40);
        let [join, watch, back] = split(column.take(52.0, 66.0));
        joins |= ui.main_button(join, "Join");
        let watch = ui.button(watch, "Watch");
        if ui.button(back, "Back") || Action::Menu.take(ui.devices) {
            return Some(Go::Title(None));
        }
        self.problem.iter().for_each(|problem| {
            ui.paragraph(
                &mut column,
                &ui.canvas.fitted(problem, theme::SMALL, 1700.0),
                theme::SMALL,
                theme::GOLD,
            )
        });
        let (server, room) = (joins || watch)
            .then(|| self.read())?
            .map_err(|problem| self.problem = Some(format!("Not joined: {problem}.")))
            .ok()?;
        app.settings.server = self.server.trim().to_owned();
        app.settings.save();
        Some(Go::Room { server, room, watch })
    }

    fn read(&self) -> Result<(ServerUrl, RoomName), String> {
        let typed = Some(self.room.trim()).filter(|room| !room.is_empty()).map(str::parse);
        Ok((
            self.server.parse()?,
            typed.or_else(|| RoomName::in_invite(&self.server)).transpose()?.unwrap_or_default(),
        ))
    }
}
