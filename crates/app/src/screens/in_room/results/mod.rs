//! The results of a match, a cup or an expedition, which come up before the lobby. One press plays again.

mod expedition;
pub mod podium;
mod practice;
mod staging;

use lobby::{Cup, RoomView};
use render::stage::Appearances;
use render::{Icon, theme};
use scene::Highlight;
use sim::World;
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use self::expedition::Route;
use self::staging::Staging;
use super::cup::{self, CupView};
use super::highlight_player::HighlightPlayer;
use super::lifecycle::MatchStatus;
use super::overlays::Overlay;
use super::{Request, RoomSession, highlights, lobby_words, menu, start_button};
use crate::hud::chat::Audience;
use crate::hud::roster::{Detail, Roster};
use crate::screens::navigation::Navigation;
use crate::widgets::{Button, GAP, MENU_LEAST_SIZE, Node, Styled, Ui, text};

const MAX_WIDTH: f32 = 1180.0;
/// From this width the results are in two columns, with the vote and the buttons always in view under them.
const TWO_COLUMNS_WIDTH: f32 = 820.0;
/// Above this height there is room for a large heading and a large button.
const TALL_HEIGHT: f32 = 600.0;
/// How much wider a button is than its caption.
const ICON_AND_PADDING: f32 = 60.0;

/// A match as it was when it ended. Later changes of seats and teams leave it alone.
struct Finished {
    world: Box<World>,
    room: RoomView,
    looks: Appearances,
    /// The match as a cup of its own, for its awards.
    as_cup: Cup,
    /// The number of the first line of chat since the end.
    first_chat_line: u64,
}

#[derive(Default)]
pub struct Results {
    /// The seed of the last match that the player has seen running. One that ended before they came has no results.
    seed: Option<u32>,
    route: Route,
    finished: Option<Finished>,
    /// Whether the player has gone on to the lobby.
    pub is_put_away: bool,
    age_s: f32,
}

impl Results {
    /// Call this on every frame, before anything is said in the chat about the match's end.
    pub fn follow(&mut self, session: &RoomSession, status: MatchStatus, looks: &Appearances) {
        let Some(frame) = status.playing else { return };
        let (tail, is_over) = (&frame.tail, frame.tail.outcome().is_some());
        if !is_over && self.seed != Some(tail.seed) {
            *self = Self { seed: Some(tail.seed), ..Self::default() };
        }
        if self.seed != Some(tail.seed) || self.finished.is_some() || !tail.mode().spec().is_match {
            return;
        }
        self.route.follow(frame);
        self.finished = is_over.then(|| Finished {
            world: tail.clone(),
            room: session.view.room.clone(),
            looks: looks.clone(),
            as_cup: Cup::of_one_match(&session.view.room.seats, tail),
            first_chat_line: session.chat.next_number(),
        });
    }

    pub fn exist(&self) -> bool {
        self.finished.is_some()
    }

    pub(super) fn frame(
        &mut self,
        ui: &mut Ui,
        session: &mut RoomSession,
        highlights: &[Highlight],
    ) -> Option<Request> {
        let finished = self.finished.as_mut()?;
        if finished.world.mode().spec().has_lessons {
            return practice::frame(ui);
        }
        self.age_s += ui.elapsed_s;
        finished.follow_room(&session.view.room);
        let staging = Staging::new(ui, self.age_s);
        let mut page =
            ResultsFrame { finished, route: &self.route, session, highlights, staging, request: None };
        ui.screen("results", MENU_LEAST_SIZE, |ui| page.lay_out(ui));
        page.request
    }
}

impl Finished {
    /// Takes from the live room only who is ready, and the cup, which counts the match a moment after its end.
    fn follow_room(&mut self, live: &RoomView) {
        for view in &mut self.room.seats {
            view.is_ready = live.seats.iter().any(|now| now.seat == view.seat && now.is_ready);
        }
        if self.room.record != live.record || self.room.settings != live.settings {
            (self.room.record, self.room.settings) = (live.record.clone(), live.settings.clone());
        }
    }
}

/// What the parts of the results need during one frame.
struct ResultsFrame<'a> {
    finished: &'a Finished,
    route: &'a Route,
    session: &'a mut RoomSession,
    highlights: &'a [Highlight],
    staging: Staging,
    request: Option<Request>,
}

impl<'a> ResultsFrame<'a> {
    fn cup(&self) -> Option<CupView<'a>> {
        CupView::of(&self.finished.room, &self.finished.looks)
    }

    fn lay_out(&mut self, ui: &mut Ui) {
        let is_wide = ui.size().x >= TWO_COLUMNS_WIDTH && !ui.is_cramped();
        let shade = Node::column().pad(12.0, 8.0).centred().back(theme::NIGHT.faded(0.86), 0.0);
        let celebrates = expedition::is_won(&self.finished.world) && !ui.canvas.reduces_motion;
        ui.group(if celebrates { shade.picture(podium::confetti) } else { shade }, |ui| {
            ui.group(Node::column().up_to(MAX_WIDTH).gap(GAP), |ui| {
                ui.group(Node::scroll("body", tr!("results-title")).pad(10.0, 0.0).gap(GAP), |ui| {
                    self.heading(ui);
                    if !is_wide {
                        self.next_steps(ui);
                    }
                    if self.finished.world.mode().spec().has_expedition {
                        self.expedition(ui);
                    } else {
                        self.contest(ui);
                    }
                });
                if is_wide {
                    ui.group(Node::column().pad(10.0, 0.0).gap(6.0).rigid(), |ui| self.next_steps(ui));
                }
            });
        });
    }

    fn heading(&self, ui: &mut Ui) {
        let (title, paint) = match self.cup().filter(|view| view.cup.is_over()) {
            Some(cup) => cup.outcome(),
            None => lobby_words::outcome(&self.finished.world, &self.finished.looks),
        };
        let size = match ui.size() {
            _ if ui.is_cramped() => theme::BODY,
            size if size.y > TALL_HEIGHT && size.x >= TWO_COLUMNS_WIDTH => theme::BANNER,
            _ => theme::HEADING,
        };
        let title = text(title, size, paint).fit(Fit::WrapAnywhere).text_align(Align::Centre).shadowed();
        ui.add(self.staging.enter(title.id("outcome").role(Role::Heading), -0.1));
    }

    /// Shows two parts side by side, or one under the other. Each comes in at its time in `from_s`.
    /// `part` is told whether it is the first.
    fn columns(&mut self, ui: &mut Ui, from_s: [f32; 2], mut part: impl FnMut(&mut Self, &mut Ui, bool)) {
        ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
            for (is_first, width, from_s) in [(true, 340.0, from_s[0]), (false, 440.0, from_s[1])] {
                let column = self.staging.enter(Node::column().flex(width).gap(GAP), from_s);
                ui.group(column, |ui| part(self, ui, is_first));
            }
        });
    }

    fn contest(&mut self, ui: &mut Ui) {
        let Finished { world, room, looks, as_cup, .. } = self.finished;
        let (cup, finished_cup) = (self.cup(), self.cup().filter(|view| view.cup.is_over()));
        self.columns(ui, [-1.0, 1.0], |page, ui, is_first| {
            if is_first {
                let places =
                    finished_cup.as_ref().map_or_else(|| podium::places(world, looks), CupView::places);
                podium::show(ui, &places, page.staging);
                ui.group(page.staging.enter(Node::column(), 1.3), |ui| {
                    finished_cup.as_ref().unwrap_or(&CupView { cup: as_cup, room, looks }).awards(ui);
                });
            } else {
                cup.iter().for_each(|cup| cup.table(ui));
                page.scores(ui);
                page.moments(ui);
            }
        });
    }

    fn expedition(&mut self, ui: &mut Ui) {
        let Finished { world, room, .. } = self.finished;
        self.route.show(ui, world, self.staging);
        ui.group(self.staging.enter(Node::column(), 1.0), |ui| expedition::opened(ui, world));
        self.columns(ui, [1.1, 1.4], |page, ui, is_first| {
            if is_first {
                room.own_seat.into_iter().for_each(|seat| expedition::build(ui, world, seat));
                page.moments(ui);
            } else {
                room.own_seat.into_iter().for_each(|seat| expedition::takings(ui, world, seat));
                if room.seats.len() > 1 || room.own_seat.is_none() {
                    page.scores(ui);
                }
            }
        });
    }

    fn scores(&self, ui: &mut Ui) {
        let Finished { world, room, looks, .. } = self.finished;
        Roster { room, world: Some(world), looks, is_narrow: ui.size().x < MAX_WIDTH, detail: Detail::Build }
            .show(ui);
    }

    fn moments(&mut self, ui: &mut Ui) {
        let looks = &self.finished.looks;
        if let Some(highlight) = highlights::show(ui, self.highlights, looks) {
            self.request = Some(Request::Open(Overlay::Highlight(HighlightPlayer::new(highlight, looks))));
        }
    }

    /// Shows what has been said since the end, the cup's vote, the buttons, and what the next match waits for.
    fn next_steps(&mut self, ui: &mut Ui) {
        self.session.chat.show_since(ui, self.finished.first_chat_line);
        if let Some(command) = self.session.chat.show_draft(ui) {
            self.session.command(command);
        }
        cup::ballot(ui, self.session);
        ui.group(Node::wrapping_row().gap(GAP), |ui| self.buttons(ui));
        start_button::show_status(ui, self.session);
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let (session, mode) = (&mut *self.session, self.finished.world.mode());
        let is_large = ui.size().y > TALL_HEIGHT && !ui.is_cramped();
        start_button::show(ui, session, |button| {
            if is_large { button.large().flex(340.0) } else { button.flex(220.0) }
        });
        let mut press = |id, icon, label: &str| {
            let width = ui.canvas.text_width(label, theme::SMALL) + ICON_AND_PADDING;
            Button::new(id, icon, label).flex(width).show(ui)
        };
        let room = &session.view.room;
        let goes_to_camp = room.settings.rules.mode.spec().has_building;
        let again =
            if mode.spec().has_expedition { tr!("results-set-out-again") } else { tr!("room-start-rematch") };
        if goes_to_camp && room.is_coordinator && press("again", Icon::Reset, again) {
            session.put_off_camp(mode);
        }
        let can_visit_camp = mode.spec().has_expedition && !goes_to_camp && !session.is_online();
        if can_visit_camp && press("camp", Icon::Tent, tr!("wilds-your-camp")) {
            self.request = Some(Request::Leave(Navigation::Camp));
        }
        let to_lobby = if session.is_online() { tr!("room-lobby") } else { tr!("room-lobby-settings") };
        if press("to-lobby", Icon::Sliders, to_lobby) {
            self.request = Some(Request::ShowResults(false));
        }
        if session.is_online() && press("open-chat", Icon::Chat, tr!("room-chat")) {
            session.chat.open(Audience::All);
        }
        if menu::leave_button(ui, session, |button| button.flex(120.0)) {
            self.request = Some(Request::Leave(Navigation::Title(None)));
        }
    }
}
