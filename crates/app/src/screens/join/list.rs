//! The list of a server's public rooms, which refreshes itself and can be filtered by mode and map.

use std::collections::BTreeSet;

use link::directory::{Directory, ListedRoom};
use link::{NetworkError, RoomName, ServerUrl};
use relay::listing::MAX_LISTED;
use render::{Icon, names, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use crate::platform::Network;
use crate::screens::stored_names::{find_mode, map_name};
use crate::widgets::{GAP, Memo, Node, ROW, Stepper, Styled, Ui, icon, line, page_stepper, pressable, text};
use crate::{content, wording};

const ROOMS_ON_A_PAGE: usize = 10;
const REFRESH_S: f32 = 3.0;
/// An address is tried only once the player has stopped typing it.
const TYPING_PAUSE_S: f32 = 1.0;

#[derive(Default)]
pub struct RoomList {
    has_address: bool,
    /// The server's last answer, once there is one.
    answer: Option<Result<Vec<ListedRoom>, NetworkError>>,
    request: Option<Directory>,
    refresh_in_s: f32,
    /// The mode and the map that a room must have to be listed. `None` allows any.
    mode: Option<String>,
    map: Option<String>,
    page: usize,
    filtered: Memo<(Option<String>, Option<String>, usize), Filtered>,
}

/// What the filters offer, and what they let through.
struct Filtered {
    modes: Vec<Option<String>>,
    maps: Vec<Option<String>>,
    rooms: Vec<ListedRoom>,
}

impl Filtered {
    fn new(rooms: &[ListedRoom], mode: &Option<String>, map: &Option<String>) -> Self {
        let choices = |value_of: fn(&ListedRoom) -> String| {
            BTreeSet::from_iter(rooms.iter().map(value_of).map(Some).chain([None])).into_iter().collect()
        };
        let passes = |room: &&ListedRoom| {
            mode.as_ref().is_none_or(|mode| *mode == mode_of(room))
                && map.as_ref().is_none_or(|map| *map == map_of(room))
        };
        Self {
            modes: choices(mode_of),
            maps: choices(map_of),
            rooms: rooms.iter().filter(passes).cloned().collect(),
        }
    }
}

fn mode_of(room: &ListedRoom) -> String {
    find_mode(&room.listing.mode)
        .map_or_else(|| capitalised(&room.listing.mode), |mode| names::mode(mode).to_owned())
}

fn state_of(room: &ListedRoom) -> String {
    match &*room.listing.state {
        "playing" => tr!("join-state-playing").to_owned(),
        "results" => tr!("join-state-results").to_owned(),
        "lobby" => tr!("join-state-lobby").to_owned(),
        unknown => capitalised(unknown),
    }
}

fn map_of(room: &ListedRoom) -> String {
    map_name(&room.listing.map).to_owned()
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

impl RoomList {
    /// Forgets the list, because the server's address has been edited.
    pub fn start_again(&mut self) {
        *self = Self { refresh_in_s: TYPING_PAUSE_S, ..Self::default() };
    }

    /// Forgets the list, and has the next refresh ask for it.
    pub fn ask_again(&mut self) {
        *self = Self { has_address: self.has_address, ..Self::default() };
    }

    /// Returns whether the list shows that there is no such room. A list that is full may leave some out.
    pub fn lacks(&self, name: &RoomName) -> bool {
        self.rooms()
            .is_some_and(|rooms| rooms.len() < MAX_LISTED && rooms.iter().all(|room| room.name != *name))
    }

    pub fn refresh(&mut self, network: &dyn Network, server: Option<ServerUrl>, elapsed_s: f32) {
        self.has_address = server.is_some();
        self.refresh_in_s -= elapsed_s;
        if self.request.is_none() && self.refresh_in_s <= 0.0 {
            self.request = server.map(|server| Directory::ask(&server, network.transport()));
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

    /// Whether the list has arrived or still may.
    pub fn may_arrive(&self) -> bool {
        self.has_address && !matches!(self.answer, Some(Err(_)))
    }

    /// Returns the room that was picked.
    pub fn show(&mut self, ui: &mut Ui) -> Option<RoomName> {
        let rooms = self.answer.as_ref().and_then(|answer| answer.as_deref().ok()).unwrap_or_default();
        let why_empty = self.why_empty();
        let key = (self.mode.clone(), self.map.clone(), rooms.len());
        let Filtered { modes, maps, rooms: shown } =
            self.filtered.get(ui, key, || Filtered::new(rooms, &self.mode, &self.map));
        let on_page = ui.group(Node::wrapping_row().gap(GAP), |ui| {
            self.mode = filter(ui, Stepper::new("mode", tr!("join-mode")), modes, self.mode.take());
            self.map = filter(ui, Stepper::new("map", tr!("join-map")), maps, self.map.take());
            page_stepper(ui, "page", &mut self.page, shown.len(), ROOMS_ON_A_PAGE)
        });

        let area = Node::column().role(Role::Group).label(tr!("join-public-rooms")).gap(6.0);
        ui.group(area.min_height(if ui.size().y > 600.0 { 300.0 } else { 90.0 }), |ui| {
            let mut picked = None;
            for room in &shown[on_page] {
                if row(ui, room) {
                    picked = Some(room.name.clone());
                }
            }
            if shown.is_empty() {
                ui.group(Node::column().grow().centred().gap(GAP), |ui| {
                    ui.add(icon(Icon::Mast, 40.0, theme::EDGE));
                    let why = text(why_empty, theme::SMALL, theme::DIM).fit(Fit::WrapAnywhere);
                    ui.add(why.role(Role::Status).text_align(Align::Centre));
                });
            }
            picked
        })
    }

    fn why_empty(&self) -> String {
        match &self.answer {
            None if !self.has_address => tr!("join-needs-address").to_owned(),
            None => tr!("join-asking").to_owned(),
            Some(Err(error)) => {
                let reason = wording::network_error(error);
                tr!("join-cannot-list", cause = reason)
            }
            Some(Ok(rooms)) if rooms.is_empty() => tr!("join-no-rooms").to_owned(),
            Some(Ok(_)) => tr!("join-no-matching-rooms").to_owned(),
        }
    }
}

fn filter(
    ui: &mut Ui,
    stepper: Stepper,
    choices: &[Option<String>],
    current: Option<String>,
) -> Option<String> {
    let word = |choice: &Option<String>| choice.as_deref().unwrap_or(tr!("join-any")).to_owned();
    stepper.cyclic().flex(330.0).show(ui, choices, current, word)
}

fn row(ui: &mut Ui, room: &ListedRoom) -> bool {
    let ListedRoom { name, listing } = room;
    let (state, ink) = if room.runs(lobby::VERSION) {
        (state_of(room), theme::TEXT)
    } else {
        (tr!("join-other-version").to_owned(), theme::DIM)
    };
    let picture = find_mode(&room.listing.mode).map_or(Icon::Globe.into(), |mode| content::mode(mode).icon);
    let game = tr!("join-room-game", mode = mode_of(room), map = map_of(room));
    let players = tr!("join-room-players", players = listing.players, seats = listing.seats, state = state);

    let node = Node::wrapping_row().id(format!("room/{name}")).role(Role::Button).label(tr!(
        "join-room-label",
        room = name.to_string(),
        game = &game,
        players = &players
    ));
    pressable(ui, node.align(Align::Centre).pad(14.0, 6.0).min_height(ROW), theme::RAISED, |ui| {
        ui.group(Node::row().gap(12.0).flex(220.0), |ui| {
            ui.add(icon(picture, 24.0, theme::GREEN));
            ui.add(line(name.to_string(), theme::SMALL, ink));
        });
        ui.add(line(game, theme::SMALL, theme::DIM).flex(280.0));
        ui.add(line(players, theme::SMALL, ink).flex(200.0));
    })
}
