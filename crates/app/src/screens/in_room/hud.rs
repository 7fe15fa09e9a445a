//! Lays out the HUD over a match: a band along the top, three columns, and a band along the bottom. When space is
//! short, the chat, the kill feed and the F3 panel shrink first.

use glam::{Vec2, vec2};
use render::stage::Appearances;
use render::{Icon, Paint, names, theme};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Phase, State, World};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::conditions::Situation;
use super::fight::MatchView;
use super::moments::{InstantReplay, ReplayKind};
use super::steering::local_seats;
use super::{RoomSession, camp, coach, lobby_words};
use crate::content::{Medal, TRIALS, Trial};
use crate::context::Context;
use crate::hud::feed::{kill_icon, kill_sentence};
use crate::hud::notices::{self, Edge, Notices};
use crate::hud::roster::{self, Detail, Roster};
use crate::hud::{banner, lesson, network, overhead, score, sound_indicators, touch_controls, vitals, wilds};
use crate::input::touch::TouchSettings;
use crate::input::{Action, DeviceKind};
use crate::session::{Frame, View};
use crate::widgets::{GAP, Node, Styled, Ui, card, icon, line, plate, text};
use crate::wording;

/// The HUD always has at least this many units, however large the text is set, so that the arena can still be seen.
const LEAST_SIZE: Vec2 = vec2(640.0, 360.0);
const SIDE_MARGIN: f32 = 20.0;

pub fn frame(
    context: &Context,
    ui: &mut Ui,
    session: &mut RoomSession,
    match_view: &mut MatchView,
    frame: &Frame,
    looks: &Appearances,
) {
    let has_controls = !session.chat.is_typing();
    let is_held = |action| has_controls && ui.devices.is_held(action);
    let shows_all_health = is_held(Action::HitPoints);
    let shows_scoreboard = is_held(Action::Scoreboard);
    let is_touch = ui.devices.source == DeviceKind::Touch;

    let least_size = if is_touch { touch_controls::LEAST_SIZE } else { LEAST_SIZE };
    ui.use_units(least_size);
    let size = ui.size();
    let replay = match_view.replays.current.as_ref();
    match replay {
        Some(replay) => overhead::draw(&mut ui.canvas, size, &replay.footage_player.stage, looks, None, true),
        None => overhead::draw(
            &mut ui.canvas,
            size,
            &match_view.stage,
            looks,
            session.view.room.own_seat,
            shows_all_health,
        ),
    }
    if context.player.settings.show_sounds && replay.is_none() {
        sound_indicators::draw(&mut ui.canvas, &match_view.stage, &match_view.sound_indicators);
    }
    if shows_scoreboard {
        return scoreboard(ui, &session.view, frame, looks);
    }

    let touch = &context.player.settings.touch;
    let shows_touch_controls = is_touch && has_controls;
    let situation = Situation { session, match_view, frame, player: &context.player, looks };
    let (condition, advice) = (situation.condition(ui), situation.advice(ui));
    let edge = place_notices(ui, match_view, &session.view);
    ui.screen("match", least_size, |ui| {
        let toast = ui.take_toast();
        let hint = if toast.is_some() { None } else { match_view.hints.next(advice, ui.elapsed_s) };
        let notices = Notices { edge, condition, toast, hint };
        let mut hud = Hud { context, session, match_view, frame, looks, touch, shows_touch_controls };
        ui.group(Node::column().pad(SIDE_MARGIN, 12.0).gap(GAP / 2.0), |ui| {
            hud.top(ui);
            notices.show_at(ui, Edge::Top, SIDE_MARGIN);
            ui.group(Node::row().stretch().flex(0.0).gap(GAP), |ui| {
                ui.group(Node::column().flex(400.0).gap(GAP), |ui| hud.left(ui));
                ui.group(Node::column().flex(420.0).gap(GAP).align(Align::Centre).drops_overflow(), |ui| {
                    hud.middle(ui)
                });
                ui.group(Node::column().flex(400.0).gap(GAP), |ui| hud.right(ui));
            });
            let margin = if shows_touch_controls { touch_controls::WIDTH_AT_A_SIDE } else { SIDE_MARGIN };
            notices.show_at(ui, Edge::Bottom, margin);
            hud.bottom(ui);
            if hud.shows_touch_controls {
                touch_controls::controls(ui, touch);
            }
        });
    });
    touch_controls::locate(ui, touch);
    touch_controls::draw_held_sticks(ui);
    if has_controls && ui.devices.is_focused && match_view.replays.current.is_none() {
        match_view.steering.draw_reticles(
            &match_view.stage,
            &context.player.settings,
            ui,
            &session.view,
            frame,
            looks,
        );
    }
}

/// Tells the screen which figures to keep clear of, and returns the edge for its lines of text.
fn place_notices(ui: &mut Ui, match_view: &mut MatchView, view: &View) -> Edge {
    let stage =
        match_view.replays.current.as_ref().map_or(&match_view.stage, |replay| &replay.footage_player.stage);
    let locals = Vec::from_iter(local_seats(view).map(|(_, seat)| seat));
    ui.clearance = notices::figures_to_keep_clear(stage, &locals, ui.canvas.scale);
    let own = locals.first().and_then(|&seat| stage.scene.place_of(seat));
    match_view.notice_place.update(ui, own.map(|pos| stage.camera.to_screen(pos).y / ui.canvas.pixels().y))
}

/// The scoreboard cannot be scrolled while its key is held, so it shrinks to fit.
fn scoreboard(ui: &mut Ui, view: &View, frame: &Frame, looks: &Appearances) {
    let roster = Roster {
        room: &view.room,
        world: Some(&frame.tail),
        looks,
        is_narrow: false,
        detail: Detail::Connection,
    };
    ui.screen("scoreboard", vec2(roster::FULL_WIDTH + 60.0, roster.height() + 100.0), |ui| {
        ui.group(Node::column().centred().pad(12.0, 0.0).gap(GAP).back(theme::NIGHT.faded(0.6), 0.0), |ui| {
            ui.group(card(Node::column()).up_to(780.0).pad(14.0, 12.0), |ui| roster.show(ui));
        });
    });
}

/// Shows the best medal that a trial can still win, and the time to beat for it.
fn medal_target(ui: &mut Ui, trial: &Trial, world: &World) {
    let medal = trial.medal(world.clock);
    let (name, paint) = medal.look();
    let words = match medal {
        Medal::Gold => tr!("room-trial-medal-under", medal = name, time = wording::clock(trial.gold_s)),
        Medal::Silver => tr!("room-trial-medal-under", medal = name, time = wording::clock(trial.silver_s)),
        Medal::Bronze => tr!("room-trial-medal-for-win", medal = name),
    };
    ui.group(plate(Node::row()).pad(10.0, 3.0).gap(GAP), |ui| {
        ui.add(icon(Icon::Medal, 20.0, paint));
        ui.add(line(words, theme::CAPTION, paint));
    });
}

/// What the parts of the HUD need during one frame.
struct Hud<'a> {
    context: &'a Context,
    session: &'a mut RoomSession,
    match_view: &'a MatchView,
    frame: &'a Frame,
    looks: &'a Appearances,
    touch: &'a TouchSettings,
    /// Whether the touch controls are shown.
    shows_touch_controls: bool,
}

impl Hud<'_> {
    fn top(&self, ui: &mut Ui) {
        let tail = &self.frame.tail;
        ui.group(Node::row().align(Align::Start).gap(GAP), |ui| {
            if self.shows_touch_controls {
                touch_controls::menu_button(ui);
            }
            ui.group(Node::column().flex(0.0).align(Align::Centre), |ui| {
                if tail.mode().spec().has_lessons {
                    lesson::show(ui, tail);
                } else if tail.mode().spec().has_expedition {
                    wilds::heading(ui, &self.frame.head, &self.frame.map.arena);
                } else if tail.mode().spec().has_building {
                    camp::heading(&self.context.player, ui, self.session);
                } else if tail.mode().spec().runs_in_lobby {
                    self.warm_up_heading(ui);
                } else {
                    score::show(ui, tail, self.looks, self.session.view.room.own_seat);
                }
            });
            if self.shows_touch_controls {
                // A spacer as wide as the menu button keeps the score in the middle.
                ui.add(Node::column().width(touch_controls::MENU_SIDE));
            }
        });
    }

    fn warm_up_heading(&self, ui: &mut Ui) {
        let words = match ui.devices.source {
            DeviceKind::Mouse => tr!("room-warm-up-mouse"),
            DeviceKind::Pad => tr!("room-warm-up-pad"),
            DeviceKind::Touch => tr!("room-warm-up-touch"),
        };
        banner(ui, "warm-up", words, theme::SMALL, theme::TEXT);
    }

    fn left(&self, ui: &mut Ui) {
        if self.match_view.shows_network {
            network::show(ui, &self.session.view, self.frame);
        }
        if self.has_buttons_on_right() {
            self.match_view.feed.show_kills(ui, self.looks, Align::Start);
        }
        self.session.chat.show_fading(ui);
        if self.shows_touch_controls {
            ui.add(Node::column().height(touch_controls::height_on_left(self.touch).min(0.3 * ui.size().y)));
        }
    }

    fn middle(&self, ui: &mut Ui) {
        score::variants(ui, self.frame.tail.variants());
        if let Some(trial) = self.session.trial_index() {
            medal_target(ui, &TRIALS[trial], &self.frame.tail);
        }
        score::points(ui, &self.match_view.stage.scene, self.looks);
        if coach::shows_cue(&self.frame.head) {
            // The coach draws the cue over the fighter. This node says it to a screen reader.
            ui.add(Node::column().id("cue").role(Role::Status).label(tr!("room-practice-cue-spoken")));
        }
        if let Some((words, paint)) = self.winner_banner() {
            banner(
                ui,
                "winner",
                &words,
                if ui.size().y < 600.0 { theme::BODY } else { theme::HEADING },
                paint,
            );
        } else if self.match_view.replays.current.is_none() {
            self.match_view.feed.show_announcement(ui);
        }
    }

    /// Says who has won the match or the round, once the deciding kill has been replayed.
    fn winner_banner(&self) -> Option<(String, Paint)> {
        let tail = &self.frame.tail;
        Some(match self.match_view.stage.winners.first() {
            _ if self.match_view.replays.is_pending() || tail.mode().spec().has_lessons => return None,
            _ if tail.outcome().is_some() => lobby_words::outcome(tail, self.looks),
            Some(&seat) => {
                let side = if tail.mode().has_teams() {
                    names::team(tail[seat].team())
                } else {
                    self.looks.name(seat)
                };
                (tr!("room-hud-round-won", winner = side), self.looks.paint(seat))
            }
            None if tail.round.phase() == Phase::Break => {
                (tr!("room-hud-round-drawn").to_owned(), theme::STEEL)
            }
            None => return None,
        })
    }

    /// Says whose kill is being replayed, and what it was made with.
    fn replay_caption(&self, ui: &mut Ui, InstantReplay { kind, kill, .. }: &InstantReplay) {
        let words = kill_sentence(kill, self.looks, matches!(kind, ReplayKind::Killcam));
        ui.group(
            plate(Node::row())
                .gives_way()
                .id("again")
                .role(Role::Status)
                .label(&words)
                .pad(14.0, 5.0)
                .gap(12.0),
            |ui| {
                ui.add(kill_icon(kill, self.looks).height(32.0));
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
                .match_view
                .stage
                .scene
                .fighters
                .iter()
                .map(|fighter| (fighter.pos, self.looks.paint(fighter.seat)));
            wilds::map(ui, head, &map.arena, fighters.collect());
            wilds::ways(ui, head, &map.arena);
            self.session.view.room.own_seat.into_iter().for_each(|seat| wilds::quests(ui, head, seat));
        }
        if !self.has_buttons_on_right() {
            self.match_view.feed.show_kills(ui, self.looks, Align::End);
        }
    }

    /// The kill feed keeps to the side that Shield and Roll are not on.
    fn has_buttons_on_right(&self) -> bool {
        self.shows_touch_controls && !self.touch.left_handed
    }

    fn bottom(&mut self, ui: &mut Ui) {
        ui.group(Node::column().up_to(560.0), |ui| {
            if let Some(command) = self.session.chat.show_draft(ui) {
                self.session.command(command);
            }
        });
        let head = &self.frame.head;
        if head.mode().spec().has_building {
            return ui.group(Node::row().justify(Align::End), |ui| {
                camp::prompt(&self.context.player, ui, self.session)
            });
        }
        let view = &self.session.view;
        let fighter = view
            .room
            .own_seat
            .or(self.match_view.viewpoint.spectator_view.seat())
            .map(|seat| &head[seat])
            .filter(|fighter| fighter.is_alive() && self.match_view.replays.current.is_none());
        // With touch controls the carried weapons are left out: a tap on the weapon's card changes it, and the touch
        // buttons need this row.
        ui.group(
            Node::row().justify(if self.shows_touch_controls { Align::Centre } else { Align::Start }),
            |ui| {
                if let Some(seat) = view.room.own_seat.filter(|_| head.mode().spec().has_expedition) {
                    wilds::kit(ui, head, seat);
                }
                if let Some(fighter) = fighter.filter(|_| !self.shows_touch_controls) {
                    ui.group(Node::column().grow(), |ui| vitals::carried(ui, fighter));
                }
            },
        );
        ui.group(Node::row().gap(GAP).min_height(vitals::CARD_HEIGHT), |ui| {
            fighter.into_iter().for_each(|fighter| vitals::body(ui, fighter));
            for &(_, seat) in &view.extra_players {
                vitals::extra_player(ui, &head[seat], self.looks.name(seat), self.looks.paint(seat));
            }
            ui.group(Node::row().grow().justify(Align::Centre), |ui| {
                if let Some(replay) = &self.match_view.replays.current {
                    self.replay_caption(ui, replay);
                } else if let Some(seconds) = self.seconds_to_respawn() {
                    banner(
                        ui,
                        "respawn",
                        &tr!("room-hud-respawn", seconds = seconds),
                        theme::HEADING,
                        theme::TEXT,
                    );
                } else if self.is_out() {
                    banner(ui, "out", tr!("room-hud-out"), theme::SMALL, theme::TEXT);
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

    /// Whether the player has died in a round that is still being fought.
    fn is_out(&self) -> bool {
        let tail = &self.frame.tail;
        let is_round_running =
            tail.mode().has_rounds() && tail.round.phase() == Phase::Fight && tail.outcome().is_none();
        is_round_running && self.session.view.room.own_seat.is_some_and(|seat| !tail[seat].is_alive())
    }

    /// The countdown starts only once the tail has confirmed the player's death.
    fn seconds_to_respawn(&self) -> Option<u32> {
        let Frame { head, tail, .. } = self.frame;
        let seat = self.session.view.room.own_seat?;
        let is_waiting = !tail.mode().has_rounds()
            && !tail.mode().has_revivals()
            && tail[seat].state() == State::Dead
            && !head[seat].is_alive()
            && tail.outcome().is_none();
        let seconds = u32::from(head[seat].state_ticks).div_ceil(TICKS_PER_SECOND);
        (is_waiting && seconds > 0).then_some(seconds)
    }
}
