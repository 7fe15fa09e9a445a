//! The screen that finds an online match: by a server's list of public rooms, among those hosted nearby, by a code or an invite, or by Quick
//! Play. It also opens new rooms.

mod list;
mod nearby;

use link::{RoomName, ServerUrl, directory};
use relay::listing::Listing;
use render::{Icon, theme};
use text::tr;
use ui::Role;
use ui::text::Fit;

use self::list::RoomList;
use super::navigation::{EntryKind, Navigation, RoomAddress};
use super::stored_names::find_mode;
use crate::context::Context;
use crate::input::DeviceKind;
use crate::platform::{NearbySearch, Services, Window};
use crate::saved::Settings;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Styled, Ui, text};
use crate::wording;

pub const MAX_ADDRESS_CHARS: usize = 300;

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
    /// How to enter the room whose name was typed, once a fresh list has shown that it exists.
    waiting_entry: Option<EntryKind>,
    nearby: Option<Box<dyn NearbySearch>>,
}

/// Quick Play is for a fight, so it skips camps and expeditions, which go at their own players' pace.
fn suits_quick_play(listing: &Listing) -> bool {
    find_mode(&listing.mode).is_some_and(|mode| !mode.is_cooperative())
}

/// The server that served this page, or else the one that the player last joined.
pub fn usual_server(settings: &Settings, window: &(dyn Window + 'static)) -> String {
    window.home_server().unwrap_or_else(|| settings.server.clone())
}

impl Join {
    pub fn new(context: &Context) -> Self {
        Self {
            server: usual_server(&context.player.settings, &*context.window),
            room: String::new(),
            problem: None,
            list: RoomList::default(),
            is_quick_play: false,
            waiting_entry: None,
            nearby: context.services.network.search_nearby(),
        }
    }

    pub fn quick_play(context: &Context) -> Self {
        Self { is_quick_play: true, ..Self::new(context) }
    }

    pub fn frame(&mut self, settings: &mut Settings, services: &Services, ui: &mut Ui) -> Option<Navigation> {
        self.list.refresh(&*services.network, self.server.parse().ok(), ui.elapsed_s);
        let dialog =
            Dialog { id: "join", icon: Icon::Search.into(), title: tr!("join-title"), width: 1100.0 };
        let mut nearby_room = None;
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
            nearby_room = self.nearby.as_mut().and_then(|search| nearby::show(ui, search.rooms()));
            let picked = self.list.show(ui).map(|name| RoomChoice::Named(name, EntryKind::Listed));
            let goes_back = footer.add(ui, |ui| Button::new("back", Icon::Before, tr!("back")).show(ui));
            (entered.or(pressed).or(picked), goes_back)
        });
        if goes_back || ui.back() {
            return Some(Navigation::Friends);
        }
        if let Some(address) = nearby_room {
            return Some(Navigation::Room(address));
        }
        let choice = self.once_listed(choice);

        if self.is_quick_play && self.server.trim().is_empty() {
            self.problem = Some(tr!("join-needs-server").to_owned());
        }
        self.is_quick_play &= self.list.may_arrive();
        let best = self
            .list
            .rooms()
            .filter(|_| self.is_quick_play)
            .map(|rooms| directory::quick_pick(rooms, lobby::VERSION, suits_quick_play));
        let choice = best.map(|name| RoomChoice::Named(name, EntryKind::Quick)).or(choice)?;
        self.resolve(settings, services, choice)
            .map_err(|problem| self.problem = Some(tr!("join-failed", cause = problem)))
            .ok()
    }

    /// Holds a typed public name back until the server has listed its rooms again. Entering a room that does not exist
    /// would open it, and list it under what may be most of a private code.
    fn once_listed(&mut self, choice: Option<RoomChoice>) -> Option<RoomChoice> {
        match choice {
            Some(RoomChoice::Typed(entry)) if self.typed_public_name().is_some() => {
                self.list.ask_again();
                self.waiting_entry = Some(entry);
                None
            }
            None if self.list.rooms().is_some() || !self.list.may_arrive() => {
                self.waiting_entry.take().map(RoomChoice::Typed)
            }
            other => other,
        }
    }

    /// Returns the room that the fields name, unless it is private or comes from an invite.
    fn typed_public_name(&self) -> Option<RoomName> {
        let is_invited = RoomName::in_invite(&self.room).is_some()
            || (self.room.trim().is_empty() && RoomName::in_invite(&self.server).is_some());
        self.typed_room().ok().filter(|room| !is_invited && !room.is_private())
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
            RoomChoice::Typed(_) if self.typed_public_name().is_some_and(|room| self.list.lacks(&room)) => {
                return Err(tr!("join-no-such-room").to_owned());
            }
            RoomChoice::Typed(entry) => (self.typed_room()?, entry),
            RoomChoice::Named(room, entry) => (room, entry),
            RoomChoice::NewPublic => {
                let typed = self.typed_public_name().filter(|_| !self.room.trim().is_empty());
                let made_up = || format!("room-{}", hex::encode(services.system.random::<2>())).parse();
                (typed.map_or_else(made_up, Ok).map_err(wording::address_error)?, EntryKind::Open)
            }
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
