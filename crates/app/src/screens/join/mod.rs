//! Finding a match: a server's public rooms, a code or an invite, Quick Play, and opening a room.

mod list;

use link::{RoomName, ServerUrl, directory};
use render::{Icon, theme};
use ui::Role;
use ui::text::Fit;

use self::list::RoomList;
use super::{Entrance, Go, Trip};
use crate::context::Context;
use crate::input::Source;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Styled, Ui, text};
use crate::wording;

const MAX_ADDRESS_CHARS: usize = 300;
const NEEDS_SERVER: &str = "Quick Play needs a server, and Riposte has no public one. Type an address or paste an invite, or go back and Host.";

/// Which room the player asked for.
enum Choice {
    Typed(Entrance),
    Named(RoomName, Entrance),
    NewPublic,
}

pub struct Join {
    server: String,
    room: String,
    problem: Option<String>,
    list: RoomList,
    /// Whether to go into the best room as soon as the list is here.
    is_quick: bool,
}

impl Join {
    pub fn new(context: &Context, is_quick: bool) -> Self {
        Self {
            server: context.window.home_server().unwrap_or_else(|| context.player.settings.server.clone()),
            room: String::new(),
            problem: None,
            list: RoomList::default(),
            is_quick,
        }
    }

    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Go> {
        self.list.refresh(&*context.services.network, self.server.parse().ok(), ui.elapsed_s);
        let dialog = Dialog { id: "join", icon: Icon::Search.into(), title: "Find a match", width: 1100.0 };
        let (choice, goes_back) = dialog.show(ui, |ui, footer| {
            let entered = self.fields(ui).then_some(Choice::Typed(Entrance::Seat));
            let pressed = self.buttons(ui);
            if let Some(problem) = &self.problem {
                ui.add(
                    text(problem, theme::SMALL, theme::GOLD)
                        .fit(Fit::WrapAnywhere)
                        .id("problem")
                        .role(Role::Status),
                );
            }
            let picked = self.list.show(ui).map(|name| Choice::Named(name, Entrance::Seat));
            let goes_back = footer.add(ui, |ui| Button::new("back", Icon::Before, "Back").show(ui));
            (entered.or(pressed).or(picked), goes_back)
        });
        if goes_back || ui.back() {
            return Some(Go::Title(None));
        }

        if self.is_quick && self.server.trim().is_empty() {
            self.problem = Some(NEEDS_SERVER.to_owned());
        }
        self.is_quick &= self.list.may_arrive();
        let best = self
            .list
            .rooms()
            .filter(|_| self.is_quick)
            .map(|rooms| directory::quick_pick(rooms, lobby::VERSION));
        let choice = best.map(|name| Choice::Named(name, Entrance::Quick)).or(choice)?;
        self.go(context, choice)
            .map_err(|problem| self.problem = Some(format!("Not joined: {problem}.")))
            .ok()
    }

    /// Returns whether Enter was pressed in one.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let server_before = self.server.clone();
        let was_entered = ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let server = Field::new("server", "Server", "An address, or paste an invite", MAX_ADDRESS_CHARS);
            let room = Field::new("room", "Room", "A name or a code", MAX_ADDRESS_CHARS);
            server.flex(400.0).show(ui, &mut self.server) | room.flex(300.0).show(ui, &mut self.room)
        });
        if self.server != server_before {
            self.list.start_again();
            self.problem = None;
        }
        was_entered
    }

    fn buttons(&mut self, ui: &mut Ui) -> Option<Choice> {
        // The focus would otherwise fall on a field, and bring up a phone's keyboard.
        let join = Button::new("join", Icon::Play, "Join")
            .main(true)
            .takes_focus(ui.devices.source == Source::Touch);
        let watch = Button::new("watch", Icon::Eye, "Watch");
        let quick = Button::new("quick-play", Icon::Globe, "Quick Play");
        let public =
            Button::new("new-public", Icon::People, "New public").hint("Anyone can find it in this list.");
        let private = Button::new("new-private", Icon::Lock, "New private")
            .hint("Only its code or its invite leads in.");
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let mut choice = join.flex(110.0).show(ui).then_some(Choice::Typed(Entrance::Seat));
            if watch.flex(120.0).show(ui) {
                choice = Some(Choice::Typed(Entrance::Watch));
            }
            self.is_quick |= quick.flex(160.0).show(ui);
            if public.flex(166.0).show(ui) {
                choice = Some(Choice::NewPublic);
            }
            if private.flex(174.0).show(ui) {
                choice = Some(Choice::Named(RoomName::code(), Entrance::Open));
            }
            choice
        })
    }

    /// Remembers the server, if the choice leads anywhere.
    fn go(&self, context: &mut Context, choice: Choice) -> Result<Go, String> {
        // An invite may be pasted into either field.
        let address = if RoomName::in_invite(&self.room).is_some() { &self.room } else { &self.server };
        let server: ServerUrl = address.parse().map_err(wording::address_error)?;
        let (room, entrance) = match choice {
            Choice::Typed(entrance) => (self.typed_room()?, entrance),
            Choice::Named(room, entrance) => (room, entrance),
            Choice::NewPublic => (
                format!("room-{}", hex::encode(context.services.system.random::<2>()))
                    .parse()
                    .map_err(wording::address_error)?,
                Entrance::Open,
            ),
        };
        context.player.settings.server = server.to_string();
        Ok(Go::Room(Trip { server, room, entrance }))
    }

    fn typed_room(&self) -> Result<RoomName, String> {
        let typed = Some(self.room.trim()).filter(|room| !room.is_empty()).map(str::parse);
        let room = RoomName::in_invite(&self.room).or(typed).or_else(|| RoomName::in_invite(&self.server));
        Ok(room.transpose().map_err(wording::address_error)?.unwrap_or_default())
    }
}
