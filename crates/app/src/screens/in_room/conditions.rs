//! What the HUD says in its lines of text: the condition that holds just now, and the advice that applies.

use link::Connection;
use lobby::Unseated;
use render::stage::{Appearances, SpectatorView};
use sim::World;
use text::tr;

use super::fight::MatchView;
use super::{RoomSession, guide, lobby_words};
use crate::hud::lesson;
use crate::input::DeviceKind;
use crate::saved::Player;
use crate::session::Frame;
use crate::widgets::Ui;
use crate::wording;

/// What is needed to say how things stand in one frame.
pub struct Situation<'a> {
    pub session: &'a RoomSession,
    pub match_view: &'a MatchView,
    pub frame: &'a Frame,
    pub player: &'a Player,
    pub looks: &'a Appearances,
}

impl Situation<'_> {
    /// The most pressing thing that holds of the player's connection, seat, fighter or device.
    pub fn condition(&self, ui: &Ui) -> Option<String> {
        let (view, tail) = (&self.session.view, &*self.frame.tail);
        Some(match &view.room.unseated {
            _ if tail.mode().spec().runs_in_lobby => lobby_words::status(self.session)?.0,
            _ if view.connection == Some(Connection::Offline) => tr!("room-hud-offline").to_owned(),
            _ if !view.room.waiting_for.is_empty() => {
                tr!("room-hud-waiting-for", players = wording::list(&view.room.waiting_for))
            }
            Some(Unseated::Watching) => match self.match_view.viewpoint.spectator_view {
                SpectatorView::Action => tr!("room-hud-watching-action").to_owned(),
                SpectatorView::Whole => tr!("room-hud-watching-arena").to_owned(),
                SpectatorView::Fighter(seat) => {
                    tr!("room-hud-watching-fighter", name = self.looks.name(seat))
                }
            },
            Some(reason) => wording::unseated(reason, view.relay),
            None if let Some(words) = lobby_words::lost_with_server(self.session) => words,
            None if !view.unreachable.is_empty() => {
                tr!("room-hud-cannot-reach", players = wording::list(&view.unreachable))
            }
            None if let Some(words) = self.fallen(&self.frame.head) => words.to_owned(),
            None if view.connection == Some(Connection::ServerLost) => tr!("room-hud-server-gone").to_owned(),
            None if tail.mode().spec().has_lessons => {
                let is_left_handed = self.player.settings.touch.left_handed;
                lesson::instruction(sim::practice::lesson(tail), &ui.devices, is_left_handed)
            }
            None if ui.devices.source == DeviceKind::Touch && ui.size().x < ui.size().y => {
                tr!("room-hud-turn-phone").to_owned()
            }
            None => return None,
        })
    }

    fn fallen(&self, world: &World) -> Option<&'static str> {
        let seat = self.session.view.room.own_seat?;
        let is_being_helped = world.wilds.party[seat.index()].help_ticks > 0;
        (world.mode().spec().has_expedition && world.is_down(seat) && world.outcome().is_none())
            .then(|| if is_being_helped { tr!("room-advice-being-helped") } else { tr!("room-advice-down") })
    }

    pub fn advice(&self, ui: &Ui) -> Option<String> {
        let (head, seat) = (&*self.frame.head, self.session.view.room.own_seat?);
        Some(match () {
            _ if head.mode().spec().has_lessons => self.match_view.coach.advice()?.to_owned(),
            _ if sim::round::is_ghost(head, seat) && !self.match_view.replays.is_pending() => {
                tr!("room-hud-haunting").to_owned()
            }
            _ => guide::advice(head, seat, &self.player.progress, &ui.devices, self.looks)?,
        })
    }
}
