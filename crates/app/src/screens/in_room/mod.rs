//! The screen of a player who is in a room, online or offline. It shows the lobby, the match or an overlay such as
//! the menu. [`RoomScreen::run_phases`] is the outline of one frame.

mod camp;
mod coach;
mod conditions;
mod cup;
mod draft;
mod exit;
mod extra_players;
mod fight;
mod guide;
mod highlight_player;
mod highlights;
mod hud;
mod invite;
mod lifecycle;
mod lobby;
mod lobby_words;
mod map_picker;
mod match_form;
mod menu;
mod moments;
mod news;
mod online;
mod overlays;
mod own_maps;
mod pacing;
mod players;
mod privacy;
mod results;
mod room_session;
mod start;
mod start_button;
mod steering;
mod tile_tips;
mod trial;
mod variants;
mod viewpoint;
mod warm_up;
mod welcome;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use link::Connection;
use render::Icon;
use render::stage::{Appearances, Stage};
use sim::Input;
use text::tr;

use self::draft::UpgradeDraft;
use self::extra_players::ExtraPlayers;
use self::fight::{ArenaFrame, MatchView};
use self::lifecycle::{MatchLifecycle, MatchStatus};
use self::lobby::Lobby;
use self::overlays::{Overlay, OverlayStack};
use self::pacing::Pacing;
use self::results::Results;
pub use self::room_session::RoomSession;
use self::trial::TrialResult;
use self::warm_up::WarmUp;
use self::welcome::Welcome;
use super::controls::ControlsPage;
use super::navigation::Navigation;
use crate::context::Context;
use crate::hud::chat::Audience;
use crate::input::touch::Control;
use crate::input::{Action, Devices, MenuInput};
use crate::saved::Player;
use crate::session::{Frame, SessionEvents, participants};
use crate::widgets::{Button, Dialog, MENU_LEAST_SIZE, Node, Ui};

/// What the lobby, the results or an overlay asks the room screen to do.
enum Request {
    Open(Overlay),
    Close,
    /// Closes the overlay, and the menu under it too.
    CloseAll,
    /// Changes between the last match's results and the lobby.
    ShowResults(bool),
    StartWarmUp,
    Leave(Navigation),
}

/// The match as it was when the session was polled. It stays the same for the whole frame.
struct Snapshot {
    /// The running match or the last one. `None` before the room's first match.
    frame: Option<Arc<Frame>>,
    looks: Appearances,
}

/// What to draw, once this frame's keys have opened and closed whatever they will.
struct DrawPlan<'a> {
    status: MatchStatus<'a>,
    looks: &'a Appearances,
    /// The match whose arena is drawn, unless an overlay or the warm-up has taken its place.
    arena: Option<&'a Frame>,
    /// Whether the keys and sticks steer fighters, and not a menu, the chat or the draft.
    has_controls: bool,
}

pub struct RoomScreen {
    session: RoomSession,
    overlays: OverlayStack,
    lifecycle: MatchLifecycle,
    pacing: Pacing,
    extra_players: ExtraPlayers,
    welcome: Welcome,
    structure_sounds: camp::StructureSounds,
    lobby: Lobby,
    results: Results,
    match_view: MatchView,
    draft: Option<UpgradeDraft>,
    warm_up: Option<Box<WarmUp>>,
    trial_result: Option<TrialResult>,
    shows_reticle: bool,
    /// Whether the last frame showed the arena, and whether the keys and sticks steered fighters in it.
    showed_arena: bool,
    had_controls: bool,
}

impl RoomScreen {
    pub fn new(session: RoomSession) -> Self {
        Self {
            session,
            overlays: OverlayStack::default(),
            lifecycle: MatchLifecycle::default(),
            pacing: Pacing::default(),
            extra_players: ExtraPlayers::default(),
            welcome: Welcome::default(),
            structure_sounds: camp::StructureSounds::default(),
            lobby: Lobby::default(),
            results: Results::default(),
            match_view: MatchView::default(),
            draft: None,
            warm_up: None,
            trial_result: None,
            shows_reticle: false,
            showed_arena: false,
            had_controls: false,
        }
    }

    /// Whether there is an arena to draw: a running match's, a finished match's or the warm-up's.
    pub fn has_match(&self) -> bool {
        self.session.view.frame.is_some() || self.warm_up.is_some()
    }

    /// Has the lobby read the player's saved maps again.
    pub fn expect_new_maps(&mut self) {
        self.session.own_maps.has_new = true;
    }

    pub fn own_fighters_place(&self) -> Option<glam::Vec2> {
        self.match_view.stage.scene.place_of(self.session.view.room.own_seat?).filter(|_| self.had_controls)
    }

    pub fn stage(&self) -> &Stage {
        &self.match_view.stage
    }

    pub fn shows_reticle(&self) -> bool {
        self.shows_reticle
    }

    /// Whether the player has a seat in a running match.
    pub fn is_playing(&self) -> bool {
        self.lifecycle.is_playing() && self.session.view.room.own_seat.is_some()
    }

    /// Returns the screen to go to, if the player leaves the room.
    pub(super) fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Navigation> {
        self.run_phases(context, ui).break_value()
    }

    /// Each phase needs what the phase before it returns. A phase breaks to leave the room.
    fn run_phases(&mut self, context: &mut Context, ui: &mut Ui) -> ControlFlow<Navigation> {
        self.steer(context, ui);
        let (snapshot, news) = self.poll(context)?;
        let status = self.react(context, ui, &snapshot, news)?;
        let plan = self.read_input(context, ui, status, &snapshot.looks)?;
        let request = self.draw(context, ui, &plan);
        request.map_or(Continue(()), |request| self.apply(ui, request))
    }

    /// Hands the fighters' inputs over before the ticks run, so that this frame can show them. The player aims at what
    /// is on screen, which is the last frame.
    fn steer(&mut self, context: &Context, ui: &Ui) {
        let view = &self.session.view;
        let inputs =
            view.frame.as_ref().filter(|_| self.showed_arena).map(|frame| {
                self.match_view.steer(ui, &context.player.settings, view, frame, self.had_controls)
            });
        for player in self.extra_players.local_players() {
            if context.options.autoplay && player.is_none() {
                self.session
                    .set_input(player, self.draft.as_ref().map_or(Input::AWAY, UpgradeDraft::autoplay_input));
                continue;
            }
            let input =
                inputs.as_ref().and_then(|inputs| inputs.get(&player)).copied().unwrap_or(Input::IDLE);
            self.session
                .set_input(player, self.draft.as_ref().map_or(input, |draft| draft.with_pick(player, input)));
        }
    }

    /// Plays the ticks that are due, fetches the room's state and news, and records that this window is still in the room.
    fn poll(&mut self, context: &mut Context) -> ControlFlow<Navigation, (Snapshot, SessionEvents)> {
        let news = self.session.poll();
        let view = &self.session.view;
        context.player.window.refresh_visit(&context.services.store);
        if let Some(ending) = &view.ending {
            return Break(exit::after_ending(context, &self.session, ending, self.has_match()));
        }
        if let Some(online) = &mut self.session.online {
            if online.refresh_invite(&context.window, view) && online.host.is_some() {
                context.services.system.log(&format!("friends join at {}", online.invite));
            }
            online.follow_links(view, news.notices.iter());
            if matches!(view.connection, Some(Connection::Online { .. })) {
                context.player.window.save_room(&context.services.store, &view.room, online.is_quick_play);
            }
        }
        let mode = view.frame.as_ref().map_or(view.room.settings.rules.mode, |frame| frame.tail.mode());
        let palette = context.player.settings.palette();
        let looks = Appearances::new(&participants(&view.room.seats), mode.has_teams(), palette);
        Continue((Snapshot { frame: view.frame.clone(), looks }, news))
    }

    /// Plays the news, and brings the screen's parts up to date with the room and its match.
    fn react<'a>(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        snapshot: &'a Snapshot,
        news: SessionEvents,
    ) -> ControlFlow<Navigation, MatchStatus<'a>> {
        let session = &mut self.session;
        let camp_page = self.overlays.camp_page();
        news::deliver(news, context, ui, session, &mut self.match_view, camp_page, &snapshot.looks);
        if let Some(change) = session.view.hall_change.clone() {
            return Break(exit::after_hall_change(change));
        }
        session.save_custom_match(&context.services.store);
        self.structure_sounds.update(&mut context.audio, session);
        session.follow_camp();
        if privacy::follow_answer(session, &context.player.settings) {
            self.overlays.open(Overlay::NoRelay, &mut ui.devices);
        }
        if session.camp().is_none() {
            self.overlays.close_camp_page();
        }

        let elapsed_s = ui.elapsed_s * self.pacing.speed();
        let ended_by_kill = self.match_view.replays.was_decided_by_kill;
        let status = self.lifecycle.advance(snapshot.frame.as_deref(), elapsed_s, ended_by_kill);
        self.follow_match(&mut context.player, status, &snapshot.looks);
        if status.playing.is_some() {
            ui.note_running_match();
        }
        let coached_speed = status.playing.map_or(1.0, |frame| self.match_view.coach.speed(&frame.head));
        self.pacing.set_speed(&self.session, coached_speed * context.player.settings.game_speed.factor());
        Continue(status)
    }

    /// Opens and closes the draft, ends the warm-up, and records the results.
    fn follow_match(&mut self, player: &mut Player, status: MatchStatus, looks: &Appearances) {
        let seats = steering::local_seats(&self.session.view).map(|(_, seat)| seat);
        self.draft = status.is_drafting(seats).then(|| self.draft.take().unwrap_or_default());
        self.session.follow_wins(player);
        self.results.follow(&self.session, status, looks);
        status.ending().into_iter().for_each(|frame| self.session.climb_ladder(player, &frame.tail));
        let own_seat = self.session.view.room.own_seat;
        if status.playing.is_some() || own_seat.is_none() {
            self.end_warm_up();
        }
        if self.trial_result.is_none()
            && let (Some(trial), Some(frame), Some(seat)) =
                (self.session.trial_index(), status.ending(), own_seat)
        {
            self.trial_result = Some(TrialResult::record(player, trial, &frame.tail, seat));
        }
    }

    /// Hands out the presses that are neither a widget's nor a fighter's, and pauses a match that is covered.
    fn read_input<'a>(
        &mut self,
        context: &Context,
        ui: &mut Ui,
        status: MatchStatus<'a>,
        looks: &'a Appearances,
    ) -> ControlFlow<Navigation, DrawPlan<'a>> {
        // The camp's key is read before the chat can close, so that a typed letter never opens a page.
        self.take_camp_key(context, &mut ui.devices);
        if status.ending().is_some() && self.is_uncovered() && ui.devices.is_anything_pressed() {
            // A player who is still firing must not press a button of the results by accident.
            ui.muffle();
        }
        self.session.chat.update(ui);
        if status.has_just_started {
            self.overlays.close_lobby_pages();
            // The click that started the match must not fire a shot.
            ui.devices.release_mouse();
        }
        self.pause_if_covered(&mut ui.devices, status);

        let is_playing = status.playing.is_some();
        if self.is_uncovered() {
            if self.session.trial_index().is_none() {
                self.extra_players.take_presses(&mut ui.devices, is_playing || self.warm_up.is_some());
            }
            let is_typing_name = !is_playing && ui.has_focus(lobby::NAME_FIELD);
            self.take_shortcuts(&mut ui.devices, status.playing, is_typing_name);
            if self.session.is_map_test() && (self.overlays.shows_menu() || status.shows_results()) {
                return Break(Navigation::Title(None));
            }
        }
        self.extra_players.update(&ui.devices, &self.session, || context.player.profile());
        self.session.ready_automatically(is_playing);
        self.welcome.update(
            &self.session,
            &mut self.match_view.hints,
            &context.player,
            &ui.devices,
            status.playing,
        );

        Continue(DrawPlan {
            status,
            looks,
            arena: status.frame.filter(|_| !self.overlays.hides_arena() && self.warm_up.is_none()),
            has_controls: self.is_in_arena(is_playing) && self.is_uncovered(),
        })
    }

    fn take_camp_key(&mut self, context: &Context, devices: &mut Devices) {
        if self.session.camp().is_some()
            && self.is_uncovered()
            && (devices.take_action(Action::Bond) || devices.finger(Control::Bond).is_some())
        {
            self.overlays
                .open(Overlay::Camp(camp::Page::for_position(&context.player, &self.session)), devices);
        }
    }

    /// Covers an offline match with the menu when the window loses focus, and pauses it for as long as it is covered.
    fn pause_if_covered(&mut self, devices: &mut Devices, status: MatchStatus) {
        let is_unattended = devices.has_lost_focus && Pacing::can_pause(&self.session);
        if is_unattended && status.playing.is_some() && self.is_uncovered() {
            self.overlays.open(Overlay::Menu, devices);
        }
        self.pacing.set_covered(&self.session, !self.is_uncovered());
    }

    /// Reads the keys for the menu, the help and the chat. In the lobby and the draft, Enter and a pad's buttons
    /// are left to the widgets.
    fn take_shortcuts(&mut self, devices: &mut Devices, playing: Option<&Frame>, is_typing_name: bool) {
        if self.session.view.connection == Some(Connection::Connecting) {
            return;
        }
        let has_teams = playing.is_some_and(|frame| frame.tail.mode().has_teams());
        let is_in_arena = self.is_in_arena(playing.is_some());
        let take = if is_in_arena { Devices::take_action } else { Devices::take_key_for };
        if devices.take_menu_input(MenuInput::Menu)
            || (is_in_arena && devices.finger(Control::Menu).is_some())
        {
            if self.warm_up.is_some() {
                devices.release_all();
                self.end_warm_up();
            } else {
                self.overlays.open(Overlay::Menu, devices);
            }
        } else if is_typing_name {
            // The letter keys belong to the name field.
        } else if take(devices, Action::Help) {
            self.end_warm_up();
            self.overlays.open(Overlay::Controls(ControlsPage::default()), devices);
        } else if take(devices, Action::ChatTeam) {
            self.session.chat.open(if has_teams { Audience::Team } else { Audience::All });
        } else if is_in_arena && devices.take_action(Action::ChatAll) {
            self.session.chat.open(Audience::All);
        }
    }

    /// Draws the arena, and then the widgets over it.
    fn draw(&mut self, context: &mut Context, ui: &mut Ui, plan: &DrawPlan) -> Option<Request> {
        self.draw_arena(context, ui, plan);
        let has_seat = self.session.view.room.own_seat.is_some();
        self.shows_reticle = plan.has_controls && has_seat && ui.devices.is_focused;
        if self.overlays.is_open() {
            return self.overlays.frame(
                context,
                ui,
                &mut self.session,
                plan.looks,
                plan.status.playing.is_some(),
            );
        }
        let Some(frame) = plan.status.playing else { return self.draw_between_matches(context, ui, plan) };
        if let Some(draft) = &mut self.draft {
            let opens_menu = draft.frame(ui, &mut self.session, &frame.head, plan.looks);
            return opens_menu.then_some(Request::Open(Overlay::Menu));
        }
        hud::frame(context, ui, &mut self.session, &mut self.match_view, frame, plan.looks);
        None
    }

    fn draw_arena(&mut self, context: &mut Context, ui: &mut Ui, plan: &DrawPlan) {
        let DrawPlan { looks, has_controls, arena, status } = *plan;
        (self.showed_arena, self.had_controls) = (arena.is_some(), has_controls);
        let is_paused = self.pacing.is_paused() && self.session.is_offline_game();
        if status.playing.is_some() && !is_paused {
            ui.stay_awake();
        }
        let liveliness = match status.playing {
            Some(_) if is_paused => 0.0,
            Some(_) => 1.0,
            None => ui.liveliness(),
        };
        if let Some(frame) = arena {
            let (view, speed) = (&self.session.view, self.pacing.speed());
            let shown =
                ArenaFrame { view, frame, looks, speed, elapsed_s: ui.elapsed_s * liveliness, has_controls };
            self.match_view.frame(ui, &mut context.audio, shown);
        }
    }

    fn draw_between_matches(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        plan: &DrawPlan,
    ) -> Option<Request> {
        let session = &mut self.session;
        let highlights = &self.match_view.replays.highlights.best;
        if let Some(warm_up) = &mut self.warm_up {
            warm_up.frame(context, ui, session, self.pacing.speed());
            None
        } else if let Some(result) = &self.trial_result {
            result.frame(&mut context.player, ui, highlights, plan.looks)
        } else if session.view.connection == Some(Connection::Connecting) {
            connecting_dialog(ui)
        } else if session.skips_lobby() {
            ui.screen("starting", MENU_LEAST_SIZE, |ui| ui.add(Node::column()));
            None
        } else if self.results.exist() && !self.results.is_put_away {
            self.results.frame(ui, session, highlights)
        } else {
            self.lobby.frame(&mut context.player, ui, session, plan.looks, self.results.exist())
        }
    }

    fn apply(&mut self, ui: &mut Ui, request: Request) -> ControlFlow<Navigation> {
        match request {
            Request::Open(overlay) => self.overlays.open(overlay, &mut ui.devices),
            Request::Close => self.overlays.close(&mut ui.devices),
            Request::CloseAll => self.overlays.close_all(&mut ui.devices),
            Request::ShowResults(shows) => self.results.is_put_away = !shows,
            Request::StartWarmUp => {
                self.warm_up = Some(Box::new(WarmUp::new(ui.system.now_ms())));
                ui.devices.release_all();
            }
            Request::Leave(destination) => return Break(destination),
        }
        Continue(())
    }

    fn end_warm_up(&mut self) {
        if self.warm_up.take().is_some() {
            WarmUp::announce_end(&self.session, self.extra_players.local_players());
        }
    }

    /// Whether neither an overlay nor the chat has the keys.
    fn is_uncovered(&self) -> bool {
        !self.overlays.is_open() && !self.session.chat.is_typing()
    }

    /// Whether fighters can be moved just now, in a match or in the warm-up.
    fn is_in_arena(&self, is_playing: bool) -> bool {
        (is_playing && self.draft.is_none()) || self.warm_up.is_some()
    }
}

fn connecting_dialog(ui: &mut Ui) -> Option<Request> {
    let dialog =
        Dialog { id: "connecting", icon: Icon::Mast.into(), title: tr!("room-connecting"), width: 400.0 };
    let cancels = dialog.show(ui, |ui, _| Button::new("cancel", Icon::Close, tr!("cancel")).show(ui));
    (cancels || ui.back()).then_some(Request::Leave(Navigation::Title(None)))
}
