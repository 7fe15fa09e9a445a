//! The pages that cover the lobby or the match: the menu, and everything that opens in its place.

use render::stage::Appearances;

use super::highlight_player::HighlightPlayer;
use super::invite::InviteCard;
use super::variants::VariantsForm;
use super::{Request, RoomSession, camp, menu, players, privacy};
use crate::context::Context;
use crate::input::Devices;
use crate::screens::controls::ControlsPage;
use crate::screens::settings::SettingsForm;
use crate::screens::wilds::MonstersPage;
use crate::session::Command;
use crate::widgets::Ui;

pub enum Overlay {
    Menu,
    Players,
    Invite(InviteCard),
    NoRelay,
    Controls(ControlsPage),
    Settings(SettingsForm),
    Variants(VariantsForm),
    Highlight(Box<HighlightPlayer>),
    Monsters(MonstersPage),
    Camp(camp::Page),
}

/// The stack is at most two deep: an overlay, and under it the menu that it was opened from.
#[derive(Default)]
pub struct OverlayStack {
    top: Option<Overlay>,
    has_menu_below: bool,
}

impl OverlayStack {
    /// Opening or closing an overlay releases every key, so that one press never acts on two pages.
    pub fn open(&mut self, overlay: Overlay, devices: &mut Devices) {
        // A camp's page closes straight to the camp, even if the menu opened it.
        self.has_menu_below = self.shows_menu() && !matches!(overlay, Overlay::Camp(_));
        self.top = Some(overlay);
        devices.release_all();
    }

    pub fn close(&mut self, devices: &mut Devices) {
        self.top = std::mem::take(&mut self.has_menu_below).then_some(Overlay::Menu);
        devices.release_all();
    }

    pub fn close_all(&mut self, devices: &mut Devices) {
        self.has_menu_below = false;
        self.close(devices);
    }

    pub fn close_camp_page(&mut self) {
        self.top.take_if(|overlay| matches!(overlay, Overlay::Camp(_)));
    }

    /// Closes the overlays that belong between matches.
    pub fn close_lobby_pages(&mut self) {
        self.top.take_if(|overlay| {
            matches!(
                overlay,
                Overlay::Invite(_) | Overlay::Variants(_) | Overlay::Highlight(_) | Overlay::Monsters(_)
            )
        });
    }

    pub fn is_open(&self) -> bool {
        self.top.is_some()
    }

    pub fn shows_menu(&self) -> bool {
        matches!(self.top, Some(Overlay::Menu))
    }

    /// Whether the open overlay draws an arena of its own, in place of the match's.
    pub fn hides_arena(&self) -> bool {
        match &self.top {
            Some(Overlay::Highlight(_)) => true,
            Some(Overlay::Camp(page)) => page.hides_the_camp(),
            _ => false,
        }
    }

    pub fn camp_page(&mut self) -> Option<&mut camp::Page> {
        if let Some(Overlay::Camp(page)) = &mut self.top { Some(page) } else { None }
    }

    /// Shows the open overlay. When one that can change the player's name, looks or monsters closes, the room is told.
    pub(super) fn frame(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        session: &mut RoomSession,
        looks: &Appearances,
        is_playing: bool,
    ) -> Option<Request> {
        let top = self.top.as_mut()?;
        let was_closed = match top {
            Overlay::Menu => return menu::frame(context, ui, session, is_playing),
            Overlay::Camp(page) => return page.frame(context, ui, session),
            Overlay::NoRelay => return privacy::no_relay_dialog(ui, session),
            Overlay::Invite(card) => card.frame(ui, session),
            Overlay::Players => return players::frame(ui, session, looks, is_playing),
            Overlay::Controls(controls) => controls.frame(&mut context.player.settings, ui),
            Overlay::Settings(form) => form.frame(context, ui),
            Overlay::Variants(form) => form.frame(ui, session),
            Overlay::Highlight(player) => player.frame(ui, &mut context.audio, &mut context.clips),
            Overlay::Monsters(monsters) => monsters.frame(&mut context.player, ui),
        };
        if !was_closed {
            return None;
        }
        if matches!(top, Overlay::Settings(_) | Overlay::Monsters(_)) {
            session.send_player_info(&context.player);
        }
        if matches!(top, Overlay::Settings(_)) && session.is_online() {
            session.command(Command::Delay(context.player.settings.input_delay.ticks()));
        }
        Some(Request::Close)
    }
}
