//! The screen that finds an online match: by a server's list of public rooms, by a code or an invite, or by Quick
//! Play. It also opens new rooms.

mod list;

use link::{RoomName, ServerUrl, directory};
use render::{Icon, theme};
use text::tr;
use ui::Role;
use ui::text::Fit;

use self::list::RoomList;
use super::navigation::{EntryKind, Navigation, RoomAddress};
use crate::input::DeviceKind;
use crate::platform::{Services, Window};
use crate::saved::Settings;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Styled, Ui, text};
use crate::wording;

const MAX_ADDRESS_CHARS: usize = 300;

/// Which room the player asked for.
enum RoomChoice {
    Typed(EntryKind),
    Named(RoomName, EntryKind),
    NewPublic,
}

pub struct Join {
    server: String,
    room: String,
    problem: Option<String>,
    list: RoomList,
    /// Whether to enter the best room as soon as the server's list arrives.
    is_quick_play: bool,
}

/// The server that served this page, or else the one that the player last joined.
pub fn usual_server(settings: &Settings, window: &(dyn Window + 'static)) -> String {
    window.home_server().unwrap_or_else(|| settings.server.clone())
}

impl Join {
    pub fn new(settings: &Settings, window: &(dyn Window + 'static)) -> Self {
        Self {
            server: usual_server(settings, window),
            room: String::new(),
            problem: None,
            list: RoomList::default(),
            is_quick_play: false,
        }
    }

    pub fn quick_play(settings: &Settings, window: &(dyn Window + 'static)) -> Self {
        Self { is_quick_play: true, ..Self::new(settings, window) }
    }

    pub fn frame(&mut self, settings: &mut Settings, services: &Services, ui: &mut Ui) -> Option<Navigation> {
        self.list.refresh(&*services.network, self.server.parse().ok(), ui.elapsed_s);
        let dialog =
            Dialog { id: "join", icon: Icon::Search.into(), title: tr!("join-title"), width: 1100.0 };
        let (choice, goes_back) = dialog.show(ui, |ui, footer| {
            let entered = self.fields(ui).then_some(RoomChoice::Typed(EntryKind::Seat));
            let pressed = self.buttons(ui);
            if let Some(problem) = &self.problem {
                ui.add(
                    text(problem, theme::SMALL, theme::GOLD)
                        .fit(Fit::WrapAnywhere)
                        .id("problem")
                        .role(Role::Status),
                );
            }
            let picked = self.list.show(ui).map(|name| RoomChoice::Named(name, EntryKind::Seat));
            let goes_back = footer.add(ui, |ui| Button::new("back", Icon::Before, tr!("back")).show(ui));
            (entered.or(pressed).or(picked), goes_back)
        });
        if goes_back || ui.back() {
            return Some(Navigation::Title(None));
        }

        if self.is_quick_play && self.server.trim().is_empty() {
            self.problem = Some(tr!("join-needs-server").to_owned());
        }
        self.is_quick_play &= self.list.may_arrive();
        let best = self
            .list
            .rooms()
            .filter(|_| self.is_quick_play)
            .map(|rooms| directory::quick_pick(rooms, lobby::VERSION));
        let choice = best.map(|name| RoomChoice::Named(name, EntryKind::Quick)).or(choice)?;
        self.resolve(settings, services, choice)
            .map_err(|problem| self.problem = Some(tr!("join-failed", cause = problem)))
            .ok()
    }

    /// Returns whether Enter was pressed in either field.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let server_before = self.server.clone();
        let was_entered = ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let server =
                Field::new("server", tr!("join-server"), tr!("join-server-placeholder"), MAX_ADDRESS_CHARS);
            let room = Field::new("room", tr!("join-room"), tr!("join-room-placeholder"), MAX_ADDRESS_CHARS);
            server.flex(400.0).show(ui, &mut self.server) | room.flex(300.0).show(ui, &mut self.room)
        });
        if self.server != server_before {
            self.list.start_again();
            self.problem = None;
        }
        was_entered
    }

    fn buttons(&mut self, ui: &mut Ui) -> Option<RoomChoice> {
        // The focus would otherwise fall on a field, and bring up a phone's keyboard.
        let join = Button::new("join", Icon::Play, tr!("join-join"))
            .main(true)
            .takes_focus(ui.devices.source == DeviceKind::Touch);
        let watch = Button::new("watch", Icon::Eye, tr!("join-watch"));
        let quick = Button::new("quick-play", Icon::Globe, tr!("join-quick-play"));
        let public =
            Button::new("new-public", Icon::People, tr!("join-new-public")).hint(tr!("join-new-public-hint"));
        let private = Button::new("new-private", Icon::Lock, tr!("join-new-private"))
            .hint(tr!("join-new-private-hint"));
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let mut choice = join.flex(110.0).show(ui).then_some(RoomChoice::Typed(EntryKind::Seat));
            if watch.flex(120.0).show(ui) {
                choice = Some(RoomChoice::Typed(EntryKind::Watch));
            }
            self.is_quick_play |= quick.flex(160.0).show(ui);
            if public.flex(166.0).show(ui) {
                choice = Some(RoomChoice::NewPublic);
            }
            if private.flex(174.0).show(ui) {
                choice = Some(RoomChoice::Named(RoomName::code(), EntryKind::Open));
            }
            choice
        })
    }

    /// Turns `choice` into a room's address. If that works, the server is saved in the settings for next time.
    fn resolve(
        &self,
        settings: &mut Settings,
        services: &Services,
        choice: RoomChoice,
    ) -> Result<Navigation, String> {
        // An invite may be pasted into either field.
        let address = if RoomName::in_invite(&self.room).is_some() { &self.room } else { &self.server };
        let server: ServerUrl = address.parse().map_err(wording::address_error)?;
        let (room, entry) = match choice {
            RoomChoice::Typed(entry) => (self.typed_room()?, entry),
            RoomChoice::Named(room, entry) => (room, entry),
            RoomChoice::NewPublic => (
                format!("room-{}", hex::encode(services.system.random::<2>()))
                    .parse()
                    .map_err(wording::address_error)?,
                EntryKind::Open,
            ),
        };
        settings.server = server.to_string();
        Ok(Navigation::Room(RoomAddress { server, room, entry }))
    }

    fn typed_room(&self) -> Result<RoomName, String> {
        let typed = Some(self.room.trim()).filter(|room| !room.is_empty()).map(str::parse);
        let room = RoomName::in_invite(&self.room).or(typed).or_else(|| RoomName::in_invite(&self.server));
        Ok(room.transpose().map_err(wording::address_error)?.unwrap_or_default())
    }
}
