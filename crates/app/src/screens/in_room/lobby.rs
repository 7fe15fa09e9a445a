//! Between matches: the lobby before the first, and the results after each. Both offer the next match.

use lobby::text::MAX_NAME_CHARS;
use lobby::{MatchSettings, Name};
use render::stage::Appearances;
use render::{Icon, Sprite, theme};
use scene::Highlight;
use sim::World;
use ui::text::Fit;
use ui::{Align, Role};

use super::cup::{self, CupView};
use super::lobby_words::{status, verdict};
use super::map_picker::{MapPicker, Occasion};
use super::match_form::MatchForm;
use super::variants::VariantsForm;
use super::{Overlay, Request, Stay, highlights, players, summary};
use crate::content;
use crate::context::Context;
use crate::hud::chat::Audience;
use crate::hud::roster::{self, Roster};
use crate::saved::Milestone;
use crate::screens::Go;
use crate::screens::wilds::{Monsters, PlanForm};
use crate::session::Command;
use crate::widgets::{Button, Dialog, Field, GAP, MENU_LEAST_SIZE, Node, Styled, Ui, card, text};

pub const NAME_FIELD: &str = "name";
/// From this width the players and the settings stand side by side.
const TWO_COLUMNS: f32 = 820.0;
/// Above this height there is room for a large heading, more chat and words on every button.
const TALL: f32 = 600.0;
const MAX_WIDTH: f32 = 1232.0;
const FORM_WIDTH: f32 = 410.0;
/// The chat gives way before the list of players is less than this.
const LEAST_LIST_HEIGHT: f32 = 120.0;
/// The margins, the padding and the gap that two columns lose.
const TRIMMINGS: f32 = 90.0;

#[derive(Default)]
pub struct Lobby {
    maps: Option<MapPicker>,
    plan: PlanForm,
    /// What a player who came by an invite, with no name, has typed for one.
    name: Option<String>,
}

impl Lobby {
    /// It has shown the last match's results for `age_s`.
    pub fn frame(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        stay: &mut Stay,
        looks: &Appearances,
        highlights: &[Highlight],
        age_s: f32,
    ) -> Option<Request> {
        let frame = stay.view.frame.clone();
        let finished = frame.as_ref().map(|frame| &*frame.tail).filter(|world| world.mode().spec().is_match);
        if finished.is_some_and(|world| world.mode().spec().has_lessons) {
            return graduation(ui);
        }
        if stay.is_online() && context.player.is_unnamed() {
            self.name.get_or_insert_default();
        }
        self.maps.take_if(|_| std::mem::take(&mut stay.has_new_maps));
        let name_before = self.name.clone();
        let mut parts = Parts {
            name: self.name.as_mut(),
            plan: &mut self.plan,
            maps: self.maps.get_or_insert_with(|| MapPicker::new(&stay.store, stay.own_map.as_ref())),
            settings: stay.view.room.settings.clone(),
            request: None,
            highlights,
            age_s,
            stay,
            finished,
            looks,
        };
        ui.screen("lobby", MENU_LEAST_SIZE, |ui| {
            let shade =
                Node::column().pad(12.0, 12.0).align(Align::Centre).back(theme::NIGHT.faded(0.72), 0.0);
            ui.group(shade, |ui| {
                if ui.size().x >= TWO_COLUMNS && !ui.is_cramped() {
                    parts.in_two_columns(ui);
                } else {
                    parts.in_one_column(ui);
                }
            });
        });
        let Parts { mut settings, request, .. } = parts;
        // Only the first expedition of a stay is gentle.
        if finished.is_some() {
            settings.rules.plan.is_first &= !context.player.progress.has(Milestone::Caught);
        }
        propose(stay, settings);
        if let Some(typed) = self.name.as_ref().filter(|_| self.name != name_before) {
            context.player.settings.name = Name::new(typed);
            stay.session.command(Command::PlayerInfo(context.player.profile()));
        }
        request
    }
}

/// Passes on the settings, if the coordinator has changed them.
fn propose(stay: &mut Stay, settings: MatchSettings) {
    let room = &stay.view.room;
    if settings == room.settings || !room.is_coordinator {
        return;
    }
    let no_longer_fits =
        |map: &&sim::Map| room.settings.rules.mode.can_play_on(map) && !settings.rules.mode.can_play_on(map);
    if let Some(own) = stay.own_map.as_ref().filter(no_longer_fits) {
        stay.chat
            .notice(format!("{} has no points A, B and C, so Control uses another map.", own.arena.name));
    }
    stay.session.command(Command::Settings(settings));
}

/// The end of Practice.
fn graduation(ui: &mut Ui) -> Option<Request> {
    let dialog =
        Dialog { id: "graduation", icon: Sprite::Tick.into(), title: "That is a riposte", width: 480.0 };
    let next = dialog.show(ui, |ui, _| {
        ui.add(text("You are ready.", theme::BODY, theme::DIM));
        let plays = Button::new("play", Icon::Play, "Play a match").main(true).large().show(ui);
        let leaves = Button::new("leave", Icon::Leave, "Leave").show(ui);
        plays.then_some(Go::Play).or(leaves.then_some(Go::Title(None)))
    });
    next.map(Request::Leave)
}

/// One frame of the lobby.
struct Parts<'a> {
    stay: &'a mut Stay,
    /// The match that has just ended, if there is one.
    finished: Option<&'a World>,
    looks: &'a Appearances,
    highlights: &'a [Highlight],
    age_s: f32,
    maps: &'a mut MapPicker,
    plan: &'a mut PlanForm,
    name: Option<&'a mut String>,
    /// As the player leaves them.
    settings: MatchSettings,
    request: Option<Request>,
}

impl Parts<'_> {
    fn in_two_columns(&mut self, ui: &mut Ui) {
        let is_tall = ui.size().y > TALL;
        ui.group(Node::column().up_to(MAX_WIDTH).grow().gap(GAP), |ui| {
            self.heading(ui, if is_tall { theme::BANNER } else { theme::HEADING });
            ui.group(Node::row().stretch().flex(0.0).gap(12.0), |ui| {
                self.players_card(ui, is_tall);
                self.settings_card(ui, is_tall);
            });
        });
    }

    fn players_card(&mut self, ui: &mut Ui, is_tall: bool) {
        let is_narrow = ui.size().x - FORM_WIDTH - TRIMMINGS < roster::FULL_WIDTH;
        let list =
            Node::scroll("players-and-maps", "Players and maps").flex(0.0).min_height(LEAST_LIST_HEIGHT);
        let chat_lines = if is_tall { 4 } else { 2 };
        ui.group(card(Node::column()).flex(0.0).pad(4.0, 10.0).gap(GAP), |ui| {
            ui.group(list.pad(10.0, 0.0).gap(GAP), |ui| {
                self.roster(ui, is_narrow);
                if self.chooses_map() {
                    self.maps.preview(ui, &self.settings.map, self.occasion());
                }
                self.map_cards(ui);
            });
            ui.group(Node::column().pad(10.0, 0.0).gap(GAP), |ui| self.chat(ui, chat_lines));
        });
    }

    fn settings_card(&mut self, ui: &mut Ui, is_tall: bool) {
        let form = Node::scroll("match-settings", "Match settings").grow();
        ui.group(card(Node::column()).width(FORM_WIDTH).pad(4.0, 14.0).gap(GAP), |ui| {
            ui.group(Node::column().pad(10.0, 0.0).gap(6.0), |ui| self.start(ui, is_tall));
            ui.group(form.pad(10.0, 0.0).gap(5.0), |ui| self.form(ui));
            ui.group(Node::column().pad(10.0, 0.0), |ui| self.buttons(ui, is_tall));
        });
    }

    /// What starts the match comes first, since the rest may be out of sight.
    fn in_one_column(&mut self, ui: &mut Ui) {
        let is_narrow = ui.size().x - TRIMMINGS < roster::FULL_WIDTH;
        ui.group(card(Node::column()).up_to(MAX_WIDTH).pad(4.0, 10.0), |ui| {
            ui.group(Node::scroll("body", "Lobby").pad(12.0, 0.0).gap(GAP), |ui| {
                self.heading(ui, if ui.is_cramped() { theme::BODY } else { theme::HEADING });
                self.start(ui, false);
                self.buttons(ui, true);
                self.roster(ui, is_narrow);
                self.chat(ui, 4);
                self.form(ui);
                self.map_cards(ui);
            });
        });
    }

    fn heading(&self, ui: &mut Ui, size: f32) {
        let (title, paint) = match self.finished {
            Some(_) if let Some(cup) = self.cup().filter(|view| view.cup.is_over()) => cup.verdict(),
            Some(world) => verdict(world, self.looks),
            None if self.stay.is_online() => ("Lobby".to_owned(), theme::TEXT),
            None => ("Custom match".to_owned(), theme::TEXT),
        };
        ui.group(Node::wrapping_row().align(Align::Centre).pad(6.0, 0.0).gap(GAP), |ui| {
            ui.add(text(title, size, paint).fit(Fit::WrapAnywhere).role(Role::Heading).shadowed().grow());
            if let Some(online) = &self.stay.online {
                ui.group(Node::column(), |ui| {
                    let kind = if online.trip.room.is_private() { "Private room" } else { "Room" };
                    let caption = format!("{kind} {}. Friends join at", online.trip.room);
                    ui.add(text(caption, theme::CAPTION, theme::DIM).fit(Fit::WrapAnywhere));
                    ui.add(
                        text(&online.invite, theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere).id("invite"),
                    );
                });
            }
        });
    }

    fn roster(&mut self, ui: &mut Ui, is_narrow: bool) {
        if let Some(name) = &mut self.name {
            Field::new(NAME_FIELD, "Your name", "Type one", MAX_NAME_CHARS).show(ui, name);
        }
        if let Some(view) = self.cup() {
            if view.cup.is_over() {
                view.podium(ui, self.age_s);
                view.awards(ui);
            }
            view.table(ui);
        }
        if let Some(world) = self.finished.filter(|world| world.mode().spec().has_expedition) {
            summary::show(ui, world, self.stay.view.room.own_seat);
        }
        self.request = highlights::show(ui, self.highlights, self.looks).or(self.request.take());
        Roster { room: &self.stay.view.room, world: self.finished, looks: self.looks, is_narrow }.show(ui);
        ui.group(Node::wrapping_row().gap(GAP), |ui| self.player_buttons(ui));
    }

    fn cup(&self) -> Option<CupView<'_>> {
        let room = &self.stay.view.room;
        let cup = room.record.cup.as_ref().filter(|cup| cup.played > 0 && room.settings.cup_matches > 0)?;
        Some(CupView { cup, room, looks: self.looks })
    }

    fn player_buttons(&mut self, ui: &mut Ui) {
        if let Some(own) = self.stay.own_seat() {
            let run = Button::new("run-about", Icon::Target, "Run about")
                .hint("Warm up in an arena while you wait.");
            if run.flex(170.0).show(ui) {
                self.request = Some(Request::RunAbout);
            }
            if self.stay.has_teams() {
                players::switch_button(ui, self.stay, own);
            }
        }
        self.stay.keep_map_button(ui, Some(190.0));
        if Button::new("open-players", Icon::People, "Players").flex(170.0).show(ui) {
            self.request = Some(Request::Open(Overlay::Players));
        }
    }

    fn chat(&mut self, ui: &mut Ui, newest: usize) {
        self.stay.chat.show_newest(ui, newest);
        if let Some(said) = self.stay.chat.show_draft(ui) {
            self.stay.session.command(said);
        }
    }

    fn occasion(&self) -> Occasion {
        let players = self.stay.view.room.seats.iter().filter(|seat| seat.node.is_some()).count();
        let fighters = players.max(self.settings.fill_to.into());
        Occasion { mode: self.settings.rules.mode, fighters, palette: self.looks.palette }
    }

    /// A cup's vote chooses the map, and an expedition or a camp has its own.
    fn chooses_map(&self) -> bool {
        self.stay.ballot().is_empty() && !self.settings.rules.mode.is_cooperative()
    }

    fn map_cards(&mut self, ui: &mut Ui) {
        if !self.chooses_map() {
            return;
        }
        let occasion = self.occasion();
        let is_locked = !self.stay.view.room.is_coordinator;
        if let Some(own) = self.maps.show(ui, &mut self.settings, occasion, is_locked) {
            self.stay.choose_map(own);
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        let is_locked = !self.stay.view.room.is_coordinator;
        let form = MatchForm { is_locked, is_online: self.stay.is_online(), palette: self.looks.palette };
        if !self.stay.ballot().is_empty() {
            cup::ballot(ui, self.stay, self.stay.ballot());
            return form.show_for_cup(ui, &mut self.settings);
        }
        form.show(ui, &mut self.settings, self.plan);
        let rules = self.settings.rules;
        if rules.mode.spec().has_monsters {
            if Button::new("monsters", Icon::Paw, "Your monsters").show(ui) {
                self.request = Some(Request::Open(Overlay::Monsters(Monsters::default())));
            }
            return;
        }
        let names: Vec<_> = (rules.variants & rules.mode.spec().variants)
            .iter()
            .map(|variant| content::variant(variant).name)
            .collect();
        let label =
            if names.is_empty() { "Variants".to_owned() } else { format!("Variants: {}", names.join(", ")) };
        if Button::new("variants", Icon::Sliders, &label).show(ui) {
            self.request = Some(Request::Open(Overlay::Variants(VariantsForm::new(&self.stay.store))));
        }
    }

    /// The button that starts the match, and what it waits for.
    fn start(&mut self, ui: &mut Ui, is_large: bool) {
        let room = &self.stay.view.room;
        let is_ready = self.stay.is_ready();
        let (picture, label) = match self.finished {
            _ if room.own_seat.is_none() => (Icon::Target, "Take a seat"),
            _ if is_ready => (Icon::Pause, "Not ready"),
            Some(_) if !self.stay.ballot().is_empty() => (Icon::Play, "Next match"),
            Some(_) if self.settings.cup_matches > 0 => (Icon::Cup, "New cup"),
            _ if self.settings.rules.mode.spec().has_building => (Icon::Tent, "To the camp"),
            _ if self.settings.rules.mode.spec().has_expedition && !self.stay.is_online() => {
                (Icon::Flag, "Set out")
            }
            Some(_) => (Icon::Reset, "Rematch"),
            None if self.stay.is_online() => (Icon::Play, "Ready"),
            None => (Icon::Play, "Start"),
        };
        let button = Button::new("start", picture, label).main(!is_ready).takes_focus(true);
        let button = if is_large { button.large() } else { button };
        if button.show(ui) {
            self.stay.want_seat(true);
            self.stay.set_ready(!is_ready);
        }
        if let Some((status, paint)) = status(self.stay, is_ready) {
            ui.add(
                text(status, theme::CAPTION, paint).fit(Fit::WrapAnywhere).id("status").role(Role::Status),
            );
        }
    }

    /// Without room for words, all but the invite are icons.
    fn buttons(&mut self, ui: &mut Ui, has_room: bool) {
        let is_online = self.stay.is_online();
        let fitted =
            |button: Button| if has_room || !is_online { button.flex(150.0) } else { button.icon_only() };
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            if is_online && Button::new("copy-invite", Icon::Link, "Copy invite").flex(170.0).show(ui) {
                self.stay.copy_invite(&*ui.window);
            }
            if is_online && fitted(Button::new("open-chat", Icon::Chat, "Chat")).show(ui) {
                self.stay.chat.open(Audience::All);
            }
            if fitted(Button::new("menu", Icon::Menu, "Menu")).show(ui) {
                self.request = Some(Request::Open(Overlay::Menu));
            }
            if fitted(Button::new("leave", Icon::Leave, "Leave")).show(ui) {
                self.request = Some(Request::Leave(Go::Title(None)));
            }
        });
    }
}
