//! Finding a match: a server's public rooms, a code or an invite, Quick Play, and opening a room.

use macroquad::math::{Rect, vec2};

use super::{Entrance, Go};
use crate::client::App;
use crate::client::gfx::theme;
use crate::client::ui::{Column, Ui, cycled, split};
use crate::net::link::directory::{self, Directory, Listed};
use crate::net::link::{RoomName, ServerUrl};
use crate::platform;

const ROWS: usize = 6;
const REFRESH_S: f32 = 3.0;
/// An address is tried only once the player has stopped typing it.
const TYPING_S: f32 = 1.0;
const ANY: &str = "Any";

pub struct Join {
    server: String,
    room: String,
    problem: Option<String>,
    /// `None` until the server has answered.
    rooms: Option<Result<Vec<Listed>, String>>,
    request: Option<Directory>,
    refresh_in_s: f32,
    /// The mode and the map to show.
    filters: [String; 2],
    page: usize,
    /// Whether to go into the best room as soon as the list is here.
    is_quick: bool,
}

impl Join {
    pub fn new(app: &App, is_quick: bool) -> Self {
        Self {
            server: platform::home_server().unwrap_or_else(|| app.settings.server.clone()),
            room: String::new(),
            problem: None,
            rooms: None,
            request: None,
            refresh_in_s: 0.0,
            filters: [ANY, ANY].map(str::to_owned),
            page: 0,
            is_quick,
        }
    }

    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Option<Go> {
        self.refresh(ui.elapsed_s);
        let mut column = ui.dialog("Find a match", vec2(1100.0, 680.0));
        let (before, [address, code]) = (self.server.clone(), split(column.next()));
        let mut joins = ui.field(address, "Server", &mut self.server, "An address, or paste an invite", 300);
        joins |= ui.field(code, "Room", &mut self.room, "A name or a code", 300);
        if self.server != before {
            (self.rooms, self.request, self.problem, self.refresh_in_s) = (None, None, None, TYPING_S);
        }
        let [join, watch, quick, open, private] = split(column.take(48.0, 66.0));
        let mut choice = (ui.main_button(join, "Join") || joins).then(|| (self.typed_room(), Entrance::Seat));
        choice = choice.or(ui.button(watch, "Watch").then(|| (self.typed_room(), Entrance::Watch)));
        self.is_quick |= ui.button(quick, "Quick Play");
        choice = choice.or(ui
            .button(open, "New public")
            .then(|| (format!("room-{}", hex::encode(platform::random::<2>())).parse(), Entrance::Seat)));
        choice = choice.or(ui.button(private, "New private").then(|| (Ok(RoomName::code()), Entrance::Seat)));
        choice = choice.or(self.list(ui, &mut column).map(|name| (Ok(name), Entrance::Seat)));
        if let (true, Some(Ok(rooms))) = (self.is_quick, &self.rooms) {
            choice = Some((Ok(directory::quick_pick(rooms)), Entrance::Quick));
        }
        self.is_quick &= self.server.parse::<ServerUrl>().is_ok() && !matches!(self.rooms, Some(Err(_)));

        let foot = Rect { y: (ui.size.y + 680.0) / 2.0 - 68.0, ..column.0 };
        if let Some(problem) = &self.problem {
            let text = ui.canvas.fitted(problem, theme::SMALL, 1500.0);
            ui.paragraph(
                &mut Column(Rect { x: foot.x + 220.0, w: foot.w - 220.0, ..foot }),
                &text,
                theme::SMALL,
                theme::GOLD,
            );
        }
        if ui.button(Rect { w: 200.0, ..foot }, "Back") || ui.back() {
            return Some(Go::Title(None));
        }
        let (room, entrance) = choice?;
        // An invite may be pasted into either field.
        let address = if RoomName::in_invite(&self.room).is_some() { &self.room } else { &self.server };
        let place = address.parse::<ServerUrl>().and_then(|server| Ok((server, room?)));
        let (server, room) =
            place.map_err(|problem| self.problem = Some(format!("Not joined: {problem}."))).ok()?;
        app.settings.server = server.to_string();
        app.settings.save();
        Some(Go::Room { server, room, entrance })
    }

    fn typed_room(&self) -> Result<RoomName, String> {
        let typed = Some(self.room.trim()).filter(|room| !room.is_empty()).map(str::parse);
        let room = RoomName::in_invite(&self.room).or(typed).or_else(|| RoomName::in_invite(&self.server));
        Ok(room.transpose()?.unwrap_or_default())
    }

    fn refresh(&mut self, elapsed_s: f32) {
        self.refresh_in_s -= elapsed_s;
        if self.request.is_none() && self.refresh_in_s <= 0.0 {
            self.request = self.server.parse().ok().as_ref().map(Directory::ask);
        }
        if let Some(rooms) = self.request.as_mut().and_then(Directory::poll) {
            (self.rooms, self.request, self.refresh_in_s) = (Some(rooms), None, REFRESH_S);
        }
    }

    /// Returns the room that was picked.
    fn list(&mut self, ui: &mut Ui, column: &mut Column) -> Option<RoomName> {
        let rooms = self.rooms.as_ref().and_then(|rooms| rooms.as_deref().ok()).unwrap_or_default();
        let facets = |room: &Listed| [capitalised(&room.listing.mode), room.listing.map.to_string()];
        let [mode, map, pager] = split(column.take(40.0, 52.0));
        for (index, (rect, label)) in [(mode, "Mode"), (map, "Map")].into_iter().enumerate() {
            let mut choices: Vec<_> = rooms.iter().map(|room| facets(room)[index].clone()).collect();
            choices.sort();
            choices.dedup();
            choices.insert(0, ANY.to_owned());
            self.filters[index] =
                cycled(&choices, &self.filters[index], ui.stepper(rect, label, &self.filters[index]));
        }
        let passes = |room: &&Listed| {
            self.filters.iter().zip(facets(room)).all(|(filter, facet)| filter == ANY || *filter == facet)
        };
        let shown: Vec<_> = rooms.iter().filter(passes).collect();
        let mut picked = None;
        for &room in ui.page(pager, &mut self.page, &shown, ROWS) {
            let ([mode, map], Listed { name, listing }) = (facets(room), room);
            let (state, ink) = if listing.is_our_version() {
                (capitalised(&listing.state), theme::TEXT)
            } else {
                ("Other version".to_owned(), theme::DIM)
            };
            let cells = [
                (&*name.to_string(), 0.0),
                (&mode, 0.28),
                (&map, 0.46),
                (&format!("{} of {}", listing.players, listing.seats), 0.7),
                (&state, 0.83),
            ];
            if ui.row(column.next(), &cells, ink) {
                picked = Some(name.clone());
            }
        }
        let status = match &self.rooms {
            _ if !shown.is_empty() => return picked,
            None if self.server.parse::<ServerUrl>().is_err() => {
                "Type the address that the host sees, or paste their invite.".to_owned()
            }
            None => "Asking the server...".to_owned(),
            Some(Err(reason)) => format!(
                "Cannot list the server's rooms: {reason}. Check the address, and that it is running."
            ),
            Some(Ok(_)) if rooms.is_empty() => {
                "No public room is open. Quick Play opens one, with bots.".to_owned()
            }
            Some(Ok(_)) => "No room has that mode and map.".to_owned(),
        };
        column.take(0.0, 16.0);
        ui.paragraph(column, &status, theme::BODY, theme::DIM);
        None
    }
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}
