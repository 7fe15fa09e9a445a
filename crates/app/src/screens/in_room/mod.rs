//! Being in a room: which of the lobby, the match and the menus is showing.

mod camp;
mod coach;
mod companions;
mod cup;
mod draft;
mod fight;
mod guide;
mod highlights;
mod hud;
mod lobby;
mod lobby_words;
mod map_picker;
mod match_form;
mod menu;
mod moments;
mod players;
mod stay;
mod steering;
mod summary;
mod tile_tips;
mod trial;
mod variants;
mod viewpoint;
mod warm_up;

use ::lobby::Notice;
use link::Connection;
use profile::stored::collection;
use render::Icon;
use render::stage::Appearances;
use sim::{Input, Mode, Phase};

use self::companions::Companions;
use self::draft::Draft;
use self::fight::Fight;
use self::highlights::Cinema;
use self::lobby::Lobby;
pub use self::stay::Stay;
use self::variants::VariantsForm;
use self::warm_up::WarmUp;
use super::controls::Controls;
use super::settings::SettingsForm;
use super::wilds::Monsters;
use super::{Entrance, Go};
use crate::context::Context;
use crate::hud::chat::Audience;
use crate::input::touch::Control;
use crate::input::{Action, Devices, Nav, Source};
use crate::saved::Milestone;
use crate::session::steward::HallChange;
use crate::session::{self, Command, Ending, Frame, News};
use crate::widgets::{Button, Dialog, MENU_LEAST_SIZE, Node, Ui};
use crate::wording;

/// The winner is shown off for this long before the results come up, and longer if the last kill is shown again first.
const RESULTS_DELAY_S: f32 = 1.5;
const FINALE_S: f32 = 3.9;

/// What covers the lobby or the match.
enum Overlay {
    Menu,
    Players,
    Controls(Controls),
    Settings(SettingsForm),
    Variants(VariantsForm),
    Cinema(Box<Cinema>),
    Monsters(Monsters),
    Camp(camp::Page),
}

/// What one of the room's screens asks for.
enum Request {
    Open(Overlay),
    Close,
    RunAbout,
    Leave(Go),
}

pub struct RoomScreen {
    stay: Stay,
    overlay: Option<Overlay>,
    /// Whether closing the overlay leads back to the menu.
    came_from_menu: bool,
    is_paused: bool,
    was_playing: bool,
    lobby: Lobby,
    fight: Fight,
    draft: Option<Draft>,
    warm_up: Option<Box<WarmUp>>,
    /// Once a trial has ended.
    verdict: Option<trial::Verdict>,
    companions: Companions,
    bystander: camp::Bystander,
    /// How long the match has been over.
    finished_s: f32,
    shows_reticle: bool,
    /// Whether to say how to reflect, as soon as there is a seat.
    owes_hint: bool,
}

impl RoomScreen {
    pub fn new(stay: Stay) -> Self {
        Self {
            overlay: None,
            came_from_menu: false,
            is_paused: false,
            was_playing: false,
            lobby: Lobby::default(),
            fight: Fight::default(),
            draft: None,
            warm_up: None,
            verdict: None,
            companions: Companions::default(),
            bystander: camp::Bystander::default(),
            finished_s: 0.0,
            shows_reticle: false,
            owes_hint: true,
            stay,
        }
    }

    pub fn has_match(&self) -> bool {
        self.stay.view.frame.is_some() || self.warm_up.is_some()
    }

    pub fn expect_new_maps(&mut self) {
        self.stay.has_new_maps = true;
    }

    pub fn shows_reticle(&self) -> bool {
        self.shows_reticle
    }

    /// Whether the player has a seat in a running match.
    pub fn is_playing(&self) -> bool {
        self.was_playing && self.stay.view.room.own_seat.is_some()
    }

    pub(super) fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Go> {
        let (view, news) = self.stay.session.poll();
        self.stay.view = view;
        context.player.window.stay(&context.services.store);
        if let Some(ending) = &self.stay.view.ending {
            let farewell = self.farewell(context, ending);
            let is_shut_out = matches!(self.stay.view.connection, Some(Connection::Failed(_)));
            let trip = self.stay.online.as_ref().map(|online| &online.trip);
            return Some(match trip.filter(|trip| is_shut_out && trip.entrance != Entrance::Open) {
                Some(trip) => Go::Retry(farewell, trip.clone()),
                None => Go::Title(Some(farewell)),
            });
        }
        if matches!(self.stay.view.connection, Some(Connection::Online { .. })) {
            context.player.window.keep(&context.services.store, &self.stay.view.room);
        }

        let room = &self.stay.view.room;
        let frame = self.stay.view.frame.clone();
        let mode = frame.as_ref().map_or(room.settings.rules.mode, |frame| frame.tail.mode());
        let looks = Appearances::new(
            &session::participants(&room.seats),
            mode.has_teams(),
            context.player.settings.palette(),
        );
        self.take_news(context, &ui.devices, news, &looks);
        match self.stay.view.hall_change.clone() {
            Some(HallChange::Moved) => return Some(Go::Hall),
            Some(HallChange::NoLongerAMember(guild)) => {
                return Some(Go::Title(Some(wording::camp_news(&profile::CampEvent::RemovedFromGuild(
                    guild,
                )))));
            }
            None => {}
        }
        self.stay.save_custom();
        self.mind_the_camp(context, &mut ui.devices);

        let is_over = frame.as_ref().is_some_and(|frame| frame.tail.outcome().is_some());
        self.finished_s = if is_over { self.finished_s + ui.elapsed_s * self.stay.speed } else { 0.0 };
        let playing = frame.as_deref().filter(|_| self.finished_s < self.results_delay_s());
        self.follow_the_match(context, playing);
        if playing.is_some() {
            ui.note_running_match();
        }
        if is_over && playing.is_some() && self.is_uncovered() && ui.devices.is_anything_pressed() {
            ui.muffle();
        }
        let pace = playing.map_or(1.0, |frame| self.fight.coach.pace(&frame.head));
        self.stay.set_speed(pace * context.player.settings.game_speed.factor());
        self.stay.chat.update(ui);
        self.mind_the_player(&mut ui.devices, playing.is_some());
        if self.is_uncovered() {
            if self.stay.trial.is_none() {
                self.companions.take_presses(&mut ui.devices, playing.is_some() || self.warm_up.is_some());
            }
            let is_typing_name = playing.is_none() && ui.has_focus(lobby::NAME_FIELD);
            self.take_shortcuts(&mut ui.devices, playing, is_typing_name);
            let wants_menu = matches!(self.overlay, Some(Overlay::Menu));
            if self.stay.is_try_out && (wants_menu || (is_over && playing.is_none())) {
                return Some(Go::Title(None));
            }
        }
        self.companions.update(&ui.devices, &self.stay.session, || context.player.profile());
        self.welcome(context, &ui.devices, playing);

        let has_controls =
            (playing.is_some() || self.warm_up.is_some()) && self.draft.is_none() && self.is_uncovered();
        let is_hidden = match &self.overlay {
            Some(Overlay::Cinema(_)) => true,
            Some(Overlay::Camp(page)) => page.hides_the_camp(),
            _ => self.warm_up.is_some(),
        };
        let shown = frame.as_ref().filter(|_| !is_hidden);
        let inputs =
            shown.map(|frame| self.fight.frame(context, ui, &self.stay, frame, &looks, has_controls));
        for player in self.companions.players() {
            let input =
                inputs.as_ref().and_then(|inputs| inputs.get(&player)).copied().unwrap_or(Input::IDLE);
            self.stay
                .session
                .set_input(player, self.draft.as_ref().map_or(input, |draft| draft.input(player, input)));
        }
        self.shows_reticle = has_controls && self.stay.view.room.own_seat.is_some() && ui.devices.is_focused;

        match self.show(context, ui, playing, &looks)? {
            Request::Open(overlay) => self.cover(&mut ui.devices, Some(overlay)),
            Request::Close => self.cover(&mut ui.devices, self.came_from_menu.then_some(Overlay::Menu)),
            Request::RunAbout => {
                self.warm_up = Some(Box::new(WarmUp::new(ui.system.now_ms())));
                ui.devices.release_all();
            }
            Request::Leave(go) => return Some(go),
        }
        None
    }

    fn results_delay_s(&self) -> f32 {
        match &self.stay.view.frame {
            Some(frame) if !frame.tail.mode().spec().is_match => f32::EPSILON,
            _ if self.fight.moments.has_finale => FINALE_S,
            _ => RESULTS_DELAY_S,
        }
    }

    /// Opens a camp's pages and closes them with it, and leads the way in, out and back.
    fn mind_the_camp(&mut self, context: &mut Context, devices: &mut Devices) {
        let stay = &mut self.stay;
        self.bystander.update(context, stay);
        if stay.is_on_the_way() && !stay.is_ready() {
            stay.session.command(Command::Ready(true));
        }
        let is_out = stay.view.frame.as_ref().is_some_and(|frame| frame.tail.mode().spec().is_match);
        if is_out && std::mem::take(&mut stay.owes_camp) {
            let mut settings = stay.view.room.settings.clone();
            settings.rules.mode = Mode::Camp;
            stay.session.command(Command::Settings(settings));
        }
        if stay.camp().is_none() {
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::Camp(_)));
        } else if self.is_uncovered()
            && (devices.take_action(Action::Bond) || devices.finger(Control::Bond).is_some())
        {
            self.cover(devices, Some(Overlay::Camp(camp::Page::at_hand(context, &self.stay))));
        }
    }

    /// Opens and closes the draft, ends a warm-up, and keeps a trial's result.
    fn follow_the_match(&mut self, context: &mut Context, playing: Option<&Frame>) {
        let is_drafting = playing
            .is_some_and(|frame| frame.head.round.phase() == Phase::Draft && frame.head.outcome().is_none());
        self.draft = is_drafting.then(|| self.draft.take().unwrap_or_default());
        let own_seat = self.stay.view.room.own_seat;
        if playing.is_some() || own_seat.is_none() {
            self.end_warm_up();
        }
        let finished = playing.map(|frame| &frame.tail).filter(|tail| tail.outcome().is_some());
        if let (Some(trial), Some(world), Some(seat), None) =
            (self.stay.trial, finished, own_seat, &self.verdict)
        {
            self.verdict = Some(trial::Verdict::record(context, trial, world, seat));
        }
    }

    fn end_warm_up(&mut self) {
        if self.warm_up.take().is_some() {
            WarmUp::end(&self.stay, self.companions.players());
        }
    }

    /// Whether the keys are the match's, or the lobby's.
    fn is_uncovered(&self) -> bool {
        self.overlay.is_none() && !self.stay.chat.is_typing()
    }

    fn cover(&mut self, devices: &mut Devices, overlay: Option<Overlay>) {
        let leads_back = overlay.as_ref().is_some_and(|overlay| !matches!(overlay, Overlay::Camp(_)));
        self.came_from_menu = leads_back && matches!(self.overlay, Some(Overlay::Menu));
        self.overlay = overlay;
        devices.release_all();
    }

    /// Keeps the click that began a match from firing, and an offline match from going on unattended.
    fn mind_the_player(&mut self, devices: &mut Devices, is_playing: bool) {
        if is_playing && !self.was_playing {
            self.overlay.take_if(|overlay| {
                matches!(overlay, Overlay::Variants(_) | Overlay::Cinema(_) | Overlay::Monsters(_))
            });
            devices.release_mouse();
        }
        self.was_playing = is_playing;
        let is_unattended =
            devices.has_lost_focus && self.stay.waits_for_player && self.stay.camp().is_none();
        if is_unattended && is_playing && self.is_uncovered() {
            self.cover(devices, Some(Overlay::Menu));
        }
        // What is built has to reach the room, so a camp never stops.
        let is_covered = !self.is_uncovered() && self.stay.camp().is_none();
        if self.is_paused != is_covered {
            self.is_paused = is_covered;
            self.stay.session.command(Command::Pause(self.is_paused));
        }
    }

    fn show(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        playing: Option<&Frame>,
        looks: &Appearances,
    ) -> Option<Request> {
        let results_age_s = self.finished_s - self.results_delay_s();
        let stay = &mut self.stay;
        let highlights = &self.fight.moments.highlights.best;
        match (&mut self.overlay, playing) {
            (Some(Overlay::Menu), _) => menu::frame(context, ui, stay, playing.is_some()),
            (Some(Overlay::Players), _) => {
                players::frame(ui, stay, looks, playing.is_some()).then_some(Request::Close)
            }
            (Some(Overlay::Cinema(cinema)), _) => cinema.frame(context, ui).then_some(Request::Close),
            (Some(Overlay::Monsters(monsters)), _) => monsters.frame(context, ui).then(|| {
                stay.session.command(Command::PlayerInfo(context.player.profile()));
                Request::Close
            }),
            (Some(Overlay::Camp(page)), _) => page.frame(context, ui, stay),
            (Some(Overlay::Variants(form)), _) => form.frame(ui, stay).then_some(Request::Close),
            (Some(Overlay::Controls(controls)), _) => controls.frame(context, ui).then_some(Request::Close),
            (Some(Overlay::Settings(form)), _) => form.frame(context, ui).then(|| {
                stay.session.command(Command::PlayerInfo(context.player.profile()));
                if stay.is_online() {
                    stay.session.command(Command::Delay(context.player.settings.input_delay.0));
                }
                Request::Close
            }),
            (None, Some(frame)) => {
                match &mut self.draft {
                    Some(draft) => draft.frame(ui, stay, &frame.head, looks),
                    None => hud::frame(context, ui, stay, &self.fight, frame, looks),
                }
                None
            }
            (None, None) if let Some(warm_up) = &mut self.warm_up => {
                warm_up.frame(context, ui, stay, !stay.chat.is_typing());
                None
            }
            (None, None) if let Some(verdict) = &self.verdict => {
                verdict.frame(context, ui, highlights, looks)
            }
            (None, None) if stay.view.connection == Some(Connection::Connecting) => connecting(ui),
            (None, None) if starts_unasked(stay) => {
                ui.screen("starting", MENU_LEAST_SIZE, |ui| ui.add(Node::column()));
                None
            }
            (None, None) => self.lobby.frame(context, ui, stay, looks, highlights, results_age_s),
        }
    }

    /// Why the session is over, for the title screen.
    fn farewell(&self, context: &mut Context, ending: &Ending) -> String {
        match ending {
            Ending::Failed(reason) if self.stay.entered_by(Entrance::Return) && !self.has_match() => {
                format!("You could not go back to the room that you were last in. {reason}")
            }
            Ending::Failed(reason) => reason.clone(),
            Ending::Passed { ticks, checksum } => {
                context
                    .services
                    .system
                    .report(&serde_json::json!({ "ticks": ticks, "checksum": format!("{checksum:016x}") }));
                context.quits = context.window.is_desktop();
                format!("SyncTest passed: {ticks} ticks.")
            }
        }
    }

    fn take_news(&mut self, context: &mut Context, devices: &Devices, news: News, looks: &Appearances) {
        if news.has_collection_changed {
            context.player.collection = collection::load(&context.services.store);
            self.stay.session.command(Command::PlayerInfo(context.player.profile()));
        }
        for news in news.camp {
            context.services.system.trace(|| serde_json::json!({ "camp": wording::camp_news(&news) }));
            let page = if let Some(Overlay::Camp(page)) = &mut self.overlay { Some(page) } else { None };
            if !page.is_some_and(|page| page.take_news(&news)) {
                self.stay.chat.notice(wording::camp_news(&news));
            }
        }
        self.fight.set_scene(&mut self.stay, &context.player);
        news.takes.into_iter().for_each(|take| self.fight.take_take(take, &self.stay, looks));
        for event in news.events {
            self.fight.take_event(event, context, devices, &mut self.stay, looks);
        }
        for notice in news.notices {
            match notice {
                Notice::Chat { from, name, team_only, line } => {
                    let seat = self.stay.view.room.seats.iter().find(|seat| seat.node == Some(from));
                    let name = seat.map_or(&*name, |seat| looks.name(seat.seat));
                    self.stay.chat.hear(from, name, team_only, &line)
                }
                Notice::Graffiti { map, tags } => self.fight.take_graffiti(map, tags),
                other => wording::notice(&other).into_iter().for_each(|text| self.stay.chat.notice(text)),
            }
        }
    }

    /// Readies a player who came by Quick Play, and tells a newcomer the one thing worth knowing.
    fn welcome(&mut self, context: &Context, devices: &Devices, playing: Option<&Frame>) {
        if self.stay.view.room.own_seat.is_none() {
            return;
        }
        self.stay.is_eager &= playing.is_none();
        if self.stay.is_eager {
            self.stay.session.command(Command::Ready(true));
        }
        if playing.is_some_and(|frame| {
            let spec = frame.tail.mode().spec();
            spec.is_match && spec.has_guns && !spec.has_lessons
        }) && std::mem::take(&mut self.owes_hint)
        {
            let [shield, help] = [Action::Shield, Action::Help].map(|action| devices.label(action));
            let hint = match devices.source {
                Source::Mouse => {
                    format!(
                        "{shield} just as a shot lands to send it back. Press {help} for all the controls."
                    )
                }
                Source::Pad => format!("Press {shield} just as a shot lands to send it back."),
                Source::Touch => "Tap Shield just as a shot lands to send it back.".to_owned(),
            };
            if !context.player.progress.has(Milestone::Reflected) {
                self.stay.chat.tip(hint);
            }
            if self.stay.is_online() && context.player.is_unnamed() {
                self.stay.chat.notice(format!(
                    "You are {}. Choose a name in Settings, in the menu.",
                    context.player.profile().name
                ));
            }
        }
    }

    /// In the lobby and the draft, Enter and a pad's buttons belong to the widgets.
    fn take_shortcuts(&mut self, devices: &mut Devices, playing: Option<&Frame>, is_typing_name: bool) {
        if self.stay.view.connection == Some(Connection::Connecting) {
            return;
        }
        let has_teams = playing.is_some_and(|frame| frame.tail.mode().has_teams());
        let is_in_arena = (playing.is_some() && self.draft.is_none()) || self.warm_up.is_some();
        let take = if is_in_arena { Devices::take_action } else { Devices::take_key_for };
        if devices.take_nav(Nav::Menu) || (is_in_arena && devices.finger(Control::Menu).is_some()) {
            self.cover(devices, self.warm_up.is_none().then_some(Overlay::Menu));
            self.end_warm_up();
        } else if is_typing_name {
            // The letters are the field's.
        } else if take(devices, Action::Help) {
            self.end_warm_up();
            self.cover(devices, Some(Overlay::Controls(Controls::default())));
        } else if take(devices, Action::ChatTeam) {
            self.stay.chat.open(if has_teams { Audience::Team } else { Audience::All });
        } else if is_in_arena && devices.take_action(Action::ChatAll) {
            self.stay.chat.open(Audience::All);
        }
    }
}

/// Whether an offline match is about to begin, so that the lobby would only flash by.
fn starts_unasked(stay: &Stay) -> bool {
    let room = &stay.view.room;
    let is_all_set =
        room.match_number == 0 && room.has_enough_fighters && room.seats.iter().all(|seat| seat.is_ready);
    !stay.is_online() && (is_all_set || stay.is_on_the_way())
}

fn connecting(ui: &mut Ui) -> Option<Request> {
    let dialog = Dialog { id: "connecting", icon: Icon::Mast.into(), title: "Connecting...", width: 400.0 };
    let cancels = dialog.show(ui, |ui, _| Button::new("cancel", Icon::Close, "Cancel").show(ui));
    (cancels || ui.back()).then_some(Request::Leave(Go::Title(None)))
}
