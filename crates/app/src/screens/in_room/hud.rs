//! The HUD as a whole: a band along the top, three columns, and a band along the bottom. Where room is short,
//! the chat, the kill feed and the F3 panel give way.

use glam::{Vec2, vec2};
use link::Connection;
use lobby::Unseated;
use render::stage::{Appearances, Vantage};
use render::{Paint, theme};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Phase, State};
use ui::text::Fit;
use ui::{Align, Role};

use super::fight::Fight;
use super::moments::{Occasion, Showing};
use super::{Stay, camp, coach, guide, lobby_words, trial};
use crate::content::TRIALS;
use crate::context::Context;
use crate::hud::feed::Cause;
use crate::hud::roster::{self, Roster};
use crate::hud::{banner, lesson, network, noises, overhead, score, thumbs, vitals, wilds};
use crate::input::touch::TouchSettings;
use crate::input::{Action, Source};
use crate::session::{Frame, View};
use crate::widgets::{GAP, Node, Styled, Ui, card, plate, text};
use crate::wording;

/// Large text stops growing here, so that there is still an arena to see.
const LEAST_SIZE: Vec2 = vec2(640.0, 360.0);

pub fn frame(
    context: &Context,
    ui: &mut Ui,
    stay: &mut Stay,
    fight: &Fight,
    frame: &Frame,
    looks: &Appearances,
) {
    let has_controls = !stay.chat.is_typing();
    let is_held = |action| has_controls && ui.devices.is_held(action);
    let shows_all_health = is_held(Action::HitPoints);
    let shows_scoreboard = is_held(Action::Scoreboard);
    let is_touch = ui.devices.source == Source::Touch;

    let least_size = if is_touch { thumbs::LEAST_SIZE } else { LEAST_SIZE };
    ui.use_units(least_size);
    let size = ui.size();
    let showing = fight.moments.showing.as_ref();
    match showing {
        Some(showing) => overhead::draw(&mut ui.canvas, size, &showing.projector.stage, looks, None, true),
        None => overhead::draw(
            &mut ui.canvas,
            size,
            &fight.stage,
            looks,
            stay.view.room.own_seat,
            shows_all_health,
        ),
    }
    if context.player.settings.show_sounds && showing.is_none() {
        noises::draw(&mut ui.canvas, &fight.stage, &fight.noises);
    }
    if shows_scoreboard {
        return scoreboard(ui, &stay.view, frame, looks);
    }

    let touch = &context.player.settings.touch;
    let own_seat = stay.view.room.own_seat;
    let advice = own_seat
        .and_then(|seat| guide::advice(&frame.head, seat, &context.player.progress, &ui.devices, looks));
    let mut hud =
        Hud { context, advice, stay, fight, frame, looks, touch, shows_thumbs: is_touch && has_controls };
    ui.screen("match", least_size, |ui| {
        ui.group(Node::column().pad(20.0, 12.0).gap(GAP), |ui| {
            hud.top(ui);
            ui.group(Node::row().stretch().flex(0.0).gap(GAP), |ui| {
                ui.group(Node::column().flex(400.0).gap(GAP), |ui| hud.left(ui));
                ui.group(Node::column().flex(420.0).gap(GAP).align(Align::Centre).drops_overflow(), |ui| {
                    hud.middle(ui)
                });
                ui.group(Node::column().flex(400.0).gap(GAP), |ui| hud.right(ui));
            });
            hud.bottom(ui);
            if hud.shows_thumbs {
                thumbs::controls(ui, touch);
            }
        });
    });
    thumbs::locate(ui, touch);
    thumbs::draw_held_sticks(ui);
    if has_controls && ui.devices.is_focused && showing.is_none() {
        fight.steering.draw_reticles(&fight.stage, context, ui, &stay.view, frame, looks);
    }
}

/// It cannot be scrolled while a key is held for it, so it shrinks to fit.
fn scoreboard(ui: &mut Ui, view: &View, frame: &Frame, looks: &Appearances) {
    let roster = Roster { room: &view.room, world: Some(&frame.tail), looks, is_narrow: false };
    ui.screen("scoreboard", vec2(roster::FULL_WIDTH + 60.0, roster.height() + 100.0), |ui| {
        ui.group(Node::column().centred().pad(12.0, 0.0).gap(GAP).back(theme::NIGHT.faded(0.6), 0.0), |ui| {
            ui.group(card(Node::column()).up_to(780.0).pad(14.0, 12.0), |ui| roster.show(ui));
            if view.connection == Some(Connection::ServerLost) {
                banner(
                    ui,
                    "The server is gone. The match goes on, but nobody new can join.",
                    theme::CAPTION,
                    theme::GOLD,
                );
            }
        });
    });
}

/// One frame of it.
struct Hud<'a> {
    context: &'a Context,
    stay: &'a mut Stay,
    fight: &'a Fight,
    frame: &'a Frame,
    looks: &'a Appearances,
    touch: &'a TouchSettings,
    shows_thumbs: bool,
    /// In the Wilds.
    advice: Option<String>,
}

impl Hud<'_> {
    fn top(&self, ui: &mut Ui) {
        let tail = &self.frame.tail;
        ui.group(Node::row().align(Align::Start).gap(GAP), |ui| {
            if self.shows_thumbs {
                thumbs::menu_button(ui);
            }
            ui.group(Node::column().flex(0.0).align(Align::Centre), |ui| {
                if tail.mode().spec().has_lessons {
                    lesson::show(ui, tail, self.touch.left_handed, self.fight.coach.advice());
                } else if tail.mode().spec().has_expedition {
                    wilds::heading(ui, &self.frame.head, &self.frame.map.arena);
                } else if tail.mode().spec().has_building {
                    camp::heading(self.context, ui, self.stay);
                } else if tail.mode().spec().runs_in_lobby {
                    self.warm_up_heading(ui);
                } else {
                    score::show(ui, tail, self.looks, self.stay.view.room.own_seat);
                }
            });
            if self.shows_thumbs {
                // It keeps the score in the middle.
                ui.add(Node::column().width(thumbs::MENU_SIDE));
            }
        });
    }

    fn warm_up_heading(&self, ui: &mut Ui) {
        let way_back = match ui.devices.source {
            Source::Mouse => "Esc",
            Source::Pad => "Start",
            Source::Touch => "The menu button",
        };
        banner(
            ui,
            &format!("Nobody gets hurt here. {way_back} goes back to the lobby."),
            theme::SMALL,
            theme::TEXT,
        );
    }

    fn left(&self, ui: &mut Ui) {
        if self.fight.shows_network {
            network::show(ui, &self.stay.view, self.frame);
        }
        self.stay.chat.show_fading(ui);
        if self.shows_thumbs {
            ui.add(Node::column().height(thumbs::height_on_left(self.touch).min(0.3 * ui.size().y)));
        }
    }

    fn middle(&self, ui: &mut Ui) {
        score::variants(ui, self.frame.tail.variants());
        if let Some(trial) = self.stay.trial {
            trial::pace(ui, &TRIALS[trial], &self.frame.tail);
        }
        score::points(ui, &self.fight.stage.scene, self.looks);
        if let Some(status) = self.status(ui) {
            banner(ui, &status, if ui.is_cramped() { theme::CAPTION } else { theme::SMALL }, theme::GOLD);
        }
        if let Some(advice) = &self.advice {
            banner(ui, advice, if ui.size().y < 600.0 { theme::CAPTION } else { theme::SMALL }, theme::TEXT);
        }
        if coach::shows_cue(&self.frame.head) {
            // It is drawn over the fighter. This is for a screen reader.
            ui.add(Node::column().id("cue").role(Role::Status).label("Now"));
        }
        if let Some((words, paint)) = self.victory() {
            banner(ui, &words, if ui.size().y < 600.0 { theme::BODY } else { theme::HEADING }, paint);
        } else if self.fight.moments.showing.is_none() {
            self.fight.feed.show_announcement(ui);
        }
    }

    fn victory(&self) -> Option<(String, Paint)> {
        let tail = &self.frame.tail;
        Some(match self.fight.stage.winners.first() {
            _ if self.fight.moments.is_winner_awaited() || tail.mode().spec().has_lessons => return None,
            _ if tail.outcome().is_some() => lobby_words::verdict(tail, self.looks),
            Some(&seat) => {
                let side = if tail.mode().has_teams() {
                    wording::team(tail[seat].team())
                } else {
                    self.looks.name(seat)
                };
                (format!("{side} takes the round"), self.looks.paint(seat))
            }
            None if tail.round.phase() == Phase::Break => {
                ("Nobody is left standing".to_owned(), theme::STEEL)
            }
            None => return None,
        })
    }

    /// Who did it, and with what.
    fn caption(&self, ui: &mut Ui, Showing { occasion, kill, .. }: &Showing) {
        let cause = Cause::of(kill, self.looks);
        let words = match occasion {
            Occasion::Killcam => format!("You fell to {}", cause.words),
            Occasion::LastKill => format!("{} fell to {}", self.looks.name(kill.victim), cause.words),
        };
        ui.group(
            plate(Node::row()).id("again").role(Role::Status).label(&words).pad(14.0, 5.0).gap(12.0),
            |ui| {
                ui.add(cause.icon.height(32.0));
                let size = if ui.size().y < 600.0 { theme::CAPTION } else { theme::BODY };
                ui.add(
                    text(words, size, self.looks.paint(kill.actor).mix(theme::WHITE, 0.5))
                        .fit(Fit::WrapAnywhere)
                        .unspoken(),
                );
            },
        );
    }

    fn right(&self, ui: &mut Ui) {
        let Frame { head, map, .. } = self.frame;
        if head.mode().spec().has_expedition {
            let fighters = self
                .fight
                .stage
                .scene
                .fighters
                .iter()
                .map(|fighter| (fighter.pos, self.looks.paint(fighter.seat)));
            wilds::map(ui, head, &map.arena, fighters.collect());
            self.stay.view.room.own_seat.into_iter().for_each(|seat| wilds::quests(ui, head, seat));
        }
        self.fight.feed.show_kills(ui, self.looks);
    }

    fn bottom(&mut self, ui: &mut Ui) {
        ui.group(Node::column().up_to(560.0), |ui| {
            if let Some(said) = self.stay.chat.show_draft(ui) {
                self.stay.session.command(said);
            }
        });
        let head = &self.frame.head;
        if head.mode().spec().has_building {
            return ui.group(Node::row().justify(Align::End), |ui| camp::prompt(self.context, ui, self.stay));
        }
        let view = &self.stay.view;
        let fighter = view
            .room
            .own_seat
            .or(self.fight.viewpoint.vantage.seat())
            .map(|seat| &head[seat])
            .filter(|fighter| fighter.is_alive() && self.fight.moments.showing.is_none());
        // A thumb taps the weapon's card to change it, and its buttons need this row.
        if let Some(fighter) = fighter.filter(|_| !self.shows_thumbs) {
            vitals::carried(ui, fighter);
        }
        ui.group(Node::row().gap(GAP).min_height(vitals::CARD_HEIGHT), |ui| {
            fighter.into_iter().for_each(|fighter| vitals::body(ui, fighter));
            for &(_, seat) in &view.companions {
                vitals::companion(ui, &head[seat], self.looks.name(seat), self.looks.paint(seat));
            }
            ui.group(Node::row().grow().justify(Align::Centre), |ui| {
                if let Some(showing) = &self.fight.moments.showing {
                    self.caption(ui, showing);
                } else if let Some(seconds) = self.seconds_to_respawn() {
                    banner(ui, &format!("Back in {seconds}"), theme::HEADING, theme::TEXT);
                } else if view.room.own_seat.is_some_and(|seat| sim::round::is_ghost(head, seat)) {
                    banner(
                        ui,
                        "You haunt the border. Slide along it, and fire to lob a shot.",
                        theme::SMALL,
                        theme::TEXT,
                    );
                } else if self.is_out() {
                    banner(ui, "Out until the next round", theme::SMALL, theme::TEXT);
                }
            });
            if let Some(seat) = view.room.own_seat.filter(|_| fighter.is_some()) {
                wilds::companion(ui, head, seat);
            }
            fighter
                .filter(|fighter| head.mode().spec().has_guns && fighter.state() != State::Riding)
                .into_iter()
                .for_each(|fighter| vitals::weapon(ui, fighter));
        });
    }

    fn is_out(&self) -> bool {
        let tail = &self.frame.tail;
        let is_open =
            tail.mode().has_rounds() && tail.round.phase() == Phase::Fight && tail.outcome().is_none();
        is_open && self.stay.view.room.own_seat.is_some_and(|seat| !tail[seat].is_alive())
    }

    /// Only once the death is confirmed.
    fn seconds_to_respawn(&self) -> Option<u32> {
        let Frame { head, tail, .. } = self.frame;
        let seat = self.stay.view.room.own_seat?;
        let is_waiting = !tail.mode().has_rounds()
            && !tail.mode().has_revivals()
            && tail[seat].state() == State::Dead
            && !head[seat].is_alive()
            && tail.outcome().is_none();
        let seconds = u32::from(head[seat].state_ticks).div_ceil(TICKS_PER_SECOND);
        (is_waiting && seconds > 0).then_some(seconds)
    }

    /// What stands between the player and the match, the most pressing first.
    fn status(&self, ui: &Ui) -> Option<String> {
        let view = &self.stay.view;
        Some(match &view.room.unseated {
            _ if self.frame.tail.mode().spec().runs_in_lobby => {
                lobby_words::status(self.stay, self.stay.is_ready())?.0
            }
            _ if view.connection == Some(Connection::Offline) => "You are offline.".to_owned(),
            _ if !view.room.waiting_for.is_empty() => {
                format!("Waiting for {}...", wording::list(&view.room.waiting_for))
            }
            Some(Unseated::Watching) => {
                let watched = match self.fight.viewpoint.vantage {
                    Vantage::Action => "the action",
                    Vantage::Whole => "the arena",
                    Vantage::Fighter(seat) => self.looks.name(seat),
                };
                format!("Watching {watched}. Click for the next view, or Esc to take a seat.")
            }
            Some(reason) => wording::unseated(reason),
            None if self.shows_thumbs && ui.size().x < ui.size().y => {
                "Turn your phone sideways to play.".to_owned()
            }
            None if !view.unreachable.is_empty() => {
                format!("Cannot reach {}.", wording::list(&view.unreachable))
            }
            None => return None,
        })
    }
}
