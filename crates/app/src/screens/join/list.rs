//! A server's public rooms, kept fresh and filtered.

use link::directory::{Directory, ListedRoom};
use link::{NetworkError, RoomName, ServerUrl};
use render::{Icon, theme};
use sim::Mode;
use strum::VariantArray;
use ui::text::Fit;
use ui::{Align, Role};

use crate::content;
use crate::platform::Network;
use crate::widgets::{GAP, Node, ROW, Stepper, Styled, Ui, icon, line, pressable, text};
use crate::wording;

const ROOMS_ON_A_PAGE: usize = 20;
const REFRESH_S: f32 = 3.0;
/// An address is tried only once the player has stopped typing it.
const TYPING_S: f32 = 1.0;

#[derive(Default)]
pub struct RoomList {
    has_address: bool,
    /// `None` until the server has answered.
    answer: Option<Result<Vec<ListedRoom>, NetworkError>>,
    request: Option<Directory>,
    refresh_in_s: f32,
    /// `None` lets any through.
    mode: Option<String>,
    map: Option<String>,
    page: usize,
}

fn mode_of(room: &ListedRoom) -> String {
    capitalised(&room.listing.mode)
}

fn map_of(room: &ListedRoom) -> String {
    room.listing.map.to_string()
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

impl RoomList {
    /// For when the address has been edited.
    pub fn start_again(&mut self) {
        *self = Self { refresh_in_s: TYPING_S, ..Self::default() };
    }

    pub fn refresh(&mut self, network: &dyn Network, server: Option<ServerUrl>, elapsed_s: f32) {
        self.has_address = server.is_some();
        self.refresh_in_s -= elapsed_s;
        if self.request.is_none() && self.refresh_in_s <= 0.0 {
            self.request = server.map(|server| Directory::ask(&server, &*network.transport()));
        }
        if let Some(answer) = self.request.as_mut().and_then(Directory::poll) {
            self.answer = Some(answer);
            self.request = None;
            self.refresh_in_s = REFRESH_S;
        }
    }

    pub fn rooms(&self) -> Option<&[ListedRoom]> {
        self.answer.as_ref()?.as_deref().ok()
    }

    /// Whether it is here, or worth waiting for.
    pub fn may_arrive(&self) -> bool {
        self.has_address && !matches!(self.answer, Some(Err(_)))
    }

    /// Returns the room that was picked.
    pub fn show(&mut self, ui: &mut Ui) -> Option<RoomName> {
        let rooms = self.answer.as_ref().and_then(|answer| answer.as_deref().ok()).unwrap_or_default();
        let passes = |room: &&ListedRoom| {
            self.mode.as_ref().is_none_or(|mode| *mode == mode_of(room))
                && self.map.as_ref().is_none_or(|map| *map == map_of(room))
        };
        let shown: Vec<_> = rooms.iter().filter(passes).collect();
        let pages: Vec<_> = (0..shown.len().div_ceil(ROOMS_ON_A_PAGE).max(1)).collect();
        self.page = self.page.min(pages.len() - 1);
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            self.mode = filter(ui, Stepper::new("mode", "Mode"), rooms.iter().map(mode_of), self.mode.take());
            self.map = filter(ui, Stepper::new("map", "Map"), rooms.iter().map(map_of), self.map.take());
            if pages.len() > 1 {
                let word = |page: &usize| format!("{} of {}", page + 1, pages.len());
                self.page = Stepper::new("page", "Page").flex(330.0).show(ui, &pages, self.page, word);
            }
        });

        let area = Node::column().role(Role::Group).label("Public rooms").gap(6.0);
        ui.group(area.min_height(if ui.size().y > 600.0 { 300.0 } else { 90.0 }), |ui| {
            let mut picked = None;
            for room in shown.iter().skip(self.page * ROOMS_ON_A_PAGE).take(ROOMS_ON_A_PAGE) {
                if row(ui, room) {
                    picked = Some(room.name.clone());
                }
            }
            if shown.is_empty() {
                ui.group(Node::column().grow().centred().gap(GAP), |ui| {
                    ui.add(icon(Icon::Mast, 40.0, theme::EDGE));
                    let why = text(self.why_empty(), theme::SMALL, theme::DIM).fit(Fit::WrapAnywhere);
                    ui.add(why.role(Role::Status).text_align(Align::Centre));
                });
            }
            picked
        })
    }

    fn why_empty(&self) -> String {
        match &self.answer {
            None if !self.has_address => {
                "Type the address that the host sees, or paste their invite.".to_owned()
            }
            None => "Asking the server...".to_owned(),
            Some(Err(error)) => {
                let reason = wording::network_error(error);
                format!(
                    "Cannot list the server's rooms: {reason}. Check the address, and that it is running."
                )
            }
            Some(Ok(rooms)) if rooms.is_empty() => {
                "No public room is open. Quick Play opens one, with bots.".to_owned()
            }
            Some(Ok(_)) => "No room has that mode and map.".to_owned(),
        }
    }
}

/// Steps through "Any" and each of the `values` that some room has.
fn filter(
    ui: &mut Ui,
    stepper: Stepper,
    values: impl Iterator<Item = String>,
    current: Option<String>,
) -> Option<String> {
    let mut choices: Vec<_> = values.map(Some).chain([None]).collect();
    choices.sort();
    choices.dedup();
    stepper.flex(330.0).show(ui, &choices, current, |choice| choice.as_deref().unwrap_or("Any").to_owned())
}

fn row(ui: &mut Ui, room: &ListedRoom) -> bool {
    let ListedRoom { name, listing } = room;
    let (state, ink) = if room.runs(lobby::VERSION) {
        (capitalised(&listing.state), theme::TEXT)
    } else {
        ("Other version".to_owned(), theme::DIM)
    };
    let mode = Mode::VARIANTS.iter().find(|mode| mode.spec().stored_name.eq_ignore_ascii_case(&listing.mode));
    let picture = mode.map_or(Icon::Globe.into(), |&mode| content::mode(mode).icon);
    let game = format!("{} on {}", mode_of(room), map_of(room));
    let crowd = format!("{} of {}, {state}", listing.players, listing.seats);

    let node = Node::wrapping_row()
        .id(format!("room/{name}"))
        .role(Role::Button)
        .label(format!("{name}: {game}, {crowd}"));
    pressable(ui, node.align(Align::Centre).pad(14.0, 6.0).min_height(ROW), theme::RAISED, |ui| {
        ui.group(Node::row().gap(12.0).flex(220.0), |ui| {
            ui.add(icon(picture, 24.0, theme::GREEN));
            ui.add(line(name.to_string(), theme::SMALL, ink));
        });
        ui.add(line(game, theme::SMALL, theme::DIM).flex(280.0));
        ui.add(line(crowd, theme::SMALL, ink).flex(200.0));
    })
}
