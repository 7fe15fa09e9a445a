//! The lobby, which is shown between matches. It has the players, the chat and the settings of the next match.

use lobby::text::MAX_NAME_CHARS;
use lobby::{MatchSettings, Name};
use render::stage::Appearances;
use render::{Icon, theme};
use store::Store;
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::cup::{self, CupView};
use super::invite::{self, InviteCard};
use super::map_picker::{MapPicker, NextMatch};
use super::match_form::MatchForm;
use super::overlays::Overlay;
use super::variants::VariantsForm;
use super::{Request, RoomSession, menu, players, privacy, start_button};
use crate::hud::chat::Audience;
use crate::hud::roster::{self, Detail, Roster};
use crate::saved::Player;
use crate::screens::navigation::Navigation;
use crate::screens::wilds::{MonstersPage, PlanForm, offers_duel};
use crate::session::Command;
use crate::widgets::{Button, Field, GAP, MENU_LEAST_SIZE, Node, Styled, Ui, card, text};
use crate::{content, wording};

/// The widget id of the field in which an unnamed player types a name.
pub const NAME_FIELD: &str = "name";
/// From this width the players and the settings stand side by side.
const TWO_COLUMNS_WIDTH: f32 = 820.0;
/// Above this height there is room for a large heading and more chat.
const TALL_HEIGHT: f32 = 600.0;
const MAX_WIDTH: f32 = 1232.0;
const FORM_WIDTH: f32 = 410.0;
/// The chat shrinks before the list of players gets shorter than this.
const LEAST_LIST_HEIGHT: f32 = 120.0;
/// The width that margins, padding and the gap between the columns take up.
const MARGINS_WIDTH: f32 = 90.0;

#[derive(Default)]
pub struct Lobby {
    maps: Option<MapPicker>,
    plan: PlanForm,
    /// The text of the name field, which only an unnamed player in an online room is shown.
    name: Option<String>,
}

impl Lobby {
    /// `has_results` says whether there is a last match whose results can be seen again.
    pub fn frame(
        &mut self,
        player: &mut Player,
        ui: &mut Ui,
        session: &mut RoomSession,
        looks: &Appearances,
        has_results: bool,
    ) -> Option<Request> {
        if session.is_online() && player.is_unnamed() {
            self.name.get_or_insert_default();
        }
        self.maps.take_if(|_| std::mem::take(&mut session.own_maps.has_new));
        let name_before = self.name.clone();
        let mut page = LobbyFrame {
            name: self.name.as_mut(),
            plan: &mut self.plan,
            maps: self
                .maps
                .get_or_insert_with(|| MapPicker::new(&player.store, session.own_maps.brought.as_ref())),
            settings: session.view.room.settings.clone(),
            request: None,
            store: &player.store,
            links_with_strangers: &mut player.settings.links_with_strangers,
            offers_duel: offers_duel(&player.collection),
            has_results,
            session,
            looks,
        };
        ui.screen("lobby", MENU_LEAST_SIZE, |ui| {
            let shade =
                Node::column().pad(12.0, 12.0).align(Align::Centre).back(theme::NIGHT.faded(0.72), 0.0);
            ui.group(shade, |ui| {
                if ui.size().x >= TWO_COLUMNS_WIDTH && !ui.is_cramped() {
                    page.in_two_columns(ui);
                } else {
                    page.in_one_column(ui);
                }
            });
        });
        let LobbyFrame { settings, request, .. } = page;
        send_settings(session, settings);
        if let Some(typed) = self.name.as_ref().filter(|_| self.name != name_before) {
            player.settings.name = Name::new(typed);
            session.send_player_info(player);
        }
        request
    }
}

/// Sends the settings to the room, if this player is the coordinator and has changed them.
fn send_settings(session: &mut RoomSession, settings: MatchSettings) {
    let room = &session.view.room;
    if settings == room.settings || !room.is_coordinator {
        return;
    }
    let no_longer_fits =
        |map: &&sim::Map| room.settings.rules.mode.can_play_on(map) && !settings.rules.mode.can_play_on(map);
    if let Some(own) = session.own_maps.brought.as_ref().filter(no_longer_fits) {
        session.chat.notice(tr!("room-lobby-map-unfit", map = render::names::map(&own.arena)));
    }
    session.command(Command::Settings(settings));
}

/// What the parts of the lobby need during one frame.
struct LobbyFrame<'a> {
    session: &'a mut RoomSession,
    store: &'a Store,
    links_with_strangers: &'a mut Option<bool>,
    looks: &'a Appearances,
    offers_duel: bool,
    has_results: bool,
    maps: &'a mut MapPicker,
    plan: &'a mut PlanForm,
    name: Option<&'a mut String>,
    /// A copy of the room's settings, which the widgets change.
    settings: MatchSettings,
    request: Option<Request>,
}

impl LobbyFrame<'_> {
    fn in_two_columns(&mut self, ui: &mut Ui) {
        let is_tall = ui.size().y > TALL_HEIGHT;
        ui.group(Node::column().up_to(MAX_WIDTH).grow().gap(GAP), |ui| {
            self.heading(ui, if is_tall { theme::BANNER } else { theme::HEADING });
            ui.group(Node::row().stretch().flex(0.0).gap(12.0), |ui| {
                self.players_card(ui, is_tall);
                self.settings_card(ui, is_tall);
            });
        });
    }

    fn players_card(&mut self, ui: &mut Ui, is_tall: bool) {
        let is_narrow = ui.size().x - FORM_WIDTH - MARGINS_WIDTH < roster::FULL_WIDTH;
        let list = Node::scroll("players-and-maps", tr!("room-lobby-players-and-maps"))
            .flex(0.0)
            .min_height(LEAST_LIST_HEIGHT);
        let chat_height = if is_tall { 104.0 } else { 66.0 };
        ui.group(card(Node::column()).flex(0.0).pad(4.0, 10.0).gap(GAP), |ui| {
            ui.group(list.pad(10.0, 0.0).gap(GAP), |ui| {
                self.roster(ui, is_narrow);
                if self.chooses_map() {
                    self.maps.preview(ui, &self.settings.map, self.next_match());
                }
                self.map_cards(ui);
            });
            ui.group(Node::column().pad(10.0, 0.0).gap(GAP), |ui| self.chat(ui, chat_height));
        });
    }

    fn settings_card(&mut self, ui: &mut Ui, is_tall: bool) {
        let form = Node::scroll("match-settings", tr!("room-lobby-settings")).grow();
        ui.group(card(Node::column()).width(FORM_WIDTH).pad(4.0, 14.0).gap(GAP), |ui| {
            ui.group(Node::column().pad(10.0, 0.0).gap(6.0), |ui| self.start_button(ui, is_tall));
            ui.group(form.pad(10.0, 0.0).gap(5.0), |ui| {
                cup::ballot(ui, self.session);
                self.form(ui);
            });
            ui.group(Node::column().pad(10.0, 0.0), |ui| self.buttons(ui));
        });
    }

    /// The start button comes first, since the rest may have to be scrolled to.
    fn in_one_column(&mut self, ui: &mut Ui) {
        let is_narrow = ui.size().x - MARGINS_WIDTH < roster::FULL_WIDTH;
        ui.group(card(Node::column()).up_to(MAX_WIDTH).pad(4.0, 10.0), |ui| {
            ui.group(Node::scroll("body", tr!("room-lobby")).pad(12.0, 0.0).gap(GAP), |ui| {
                self.heading(ui, if ui.is_cramped() { theme::BODY } else { theme::HEADING });
                self.start_button(ui, false);
                cup::ballot(ui, self.session);
                self.buttons(ui);
                self.roster(ui, is_narrow);
                self.chat(ui, 104.0);
                self.form(ui);
                self.map_cards(ui);
            });
        });
    }

    fn heading(&mut self, ui: &mut Ui, size: f32) {
        let title = if self.session.is_online() { tr!("room-lobby") } else { tr!("room-lobby-custom") };
        ui.group(Node::wrapping_row().align(Align::Centre).pad(6.0, 0.0).gap(GAP), |ui| {
            ui.add(
                text(title, size, theme::TEXT).fit(Fit::WrapAnywhere).role(Role::Heading).shadowed().grow(),
            );
            self.invite(ui);
        });
    }

    /// Shows the invite, who can use it, and the buttons that lead to its card.
    fn invite(&mut self, ui: &mut Ui) {
        let Some(online) = &mut self.session.online else { return };
        ui.group(Node::column(), |ui| {
            let room = online.address.room.to_string();
            let name = if online.address.room.is_private() && !online.is_public {
                tr!("room-lobby-private-room", room = room)
            } else {
                tr!("room-lobby-public-room", room = room)
            };
            let caption = wording::sentences(&[&name, wording::audience(online.audience)]);
            ui.add(
                text(caption, theme::CAPTION, invite::audience_paint(online.audience))
                    .fit(Fit::WrapAnywhere)
                    .id("audience"),
            );
            ui.add(text(&online.invite, theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere).id("invite"));
        });
        let opens_card = Button::new("open-invite", Icon::QrCode, tr!("invite-title")).icon_only().show(ui);
        if invite::elsewhere_button(ui, online) || opens_card {
            self.request = Some(Request::Open(Overlay::Invite(InviteCard::default())));
        }
    }

    /// Shows the table of a cup that is under way, and then the players.
    fn roster(&mut self, ui: &mut Ui, is_narrow: bool) {
        if let Some(name) = &mut self.name {
            Field::new(
                NAME_FIELD,
                tr!("room-lobby-name"),
                tr!("room-lobby-name-placeholder"),
                MAX_NAME_CHARS,
            )
            .show(ui, name);
        }
        privacy::question(ui, self.session, self.links_with_strangers);
        let room = &self.session.view.room;
        if let Some(view) = CupView::of(room, self.looks).filter(|view| !view.cup.is_over()) {
            view.table(ui);
        }
        let detail = if self.session.is_online() { Detail::Connection } else { Detail::Nothing };
        Roster { room, world: None, looks: self.looks, is_narrow, detail }.show(ui);
        ui.group(Node::wrapping_row().gap(GAP), |ui| self.player_buttons(ui));
        invite::public_switch(ui, self.session);
    }

    fn player_buttons(&mut self, ui: &mut Ui) {
        if let Some(own) = self.session.own_seat() {
            let run = Button::new("run-about", Icon::Target, tr!("room-lobby-warm-up"))
                .hint(tr!("room-lobby-warm-up-hint"));
            if run.flex(170.0).show(ui) {
                self.request = Some(Request::StartWarmUp);
            }
            if self.session.has_teams() {
                players::switch_button(ui, self.session, own);
            }
        }
        self.session.own_maps.keep_button(ui, self.store, &self.session.view, Some(190.0));
        if Button::new("open-players", Icon::People, tr!("room-players")).flex(170.0).show(ui) {
            self.request = Some(Request::Open(Overlay::Players));
        }
        if self.has_results && Button::new("results", Icon::Cup, tr!("results-title")).flex(170.0).show(ui) {
            self.request = Some(Request::ShowResults(true));
        }
    }

    fn chat(&mut self, ui: &mut Ui, height: f32) {
        self.session.chat.show_history(ui, height);
        if let Some(command) = self.session.chat.show_draft(ui) {
            self.session.command(command);
        }
    }

    fn next_match(&self) -> NextMatch {
        let players = self.session.view.room.seats.iter().filter(|seat| seat.node.is_some()).count();
        let fighters = players.max(self.settings.fill_to.into());
        NextMatch { mode: self.settings.rules.mode, fighters, palette: self.looks.palette }
    }

    /// Whether the map is picked here. A cup's vote picks it instead, and an expedition or a camp has its own.
    fn chooses_map(&self) -> bool {
        self.session.ballot().is_empty() && !self.settings.rules.mode.is_cooperative()
    }

    fn map_cards(&mut self, ui: &mut Ui) {
        if !self.chooses_map() {
            return;
        }
        let next_match = self.next_match();
        let is_locked = !self.session.view.room.is_coordinator;
        if let Some(own) = self.maps.show(ui, &mut self.settings, next_match, is_locked) {
            self.session.choose_map(own);
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        let is_locked = !self.session.view.room.is_coordinator;
        let cup = self.session.view.room.record.cup.as_ref();
        let form = MatchForm {
            is_locked,
            is_online: self.session.is_online(),
            offers_duel: self.offers_duel,
            cup_played: cup.filter(|cup| !cup.is_over()).map_or(0, |cup| cup.played),
            palette: self.looks.palette,
        };
        if !self.session.ballot().is_empty() {
            return form.show_for_cup(ui, &mut self.settings);
        }
        form.show(ui, &mut self.settings, self.plan);
        let rules = self.settings.rules;
        if rules.mode.spec().has_monsters {
            if Button::new("monsters", Icon::Paw, tr!("room-lobby-monsters")).show(ui) {
                self.request = Some(Request::Open(Overlay::Monsters(MonstersPage::default())));
            }
            return;
        }
        let names: Vec<_> = (rules.variants & rules.mode.spec().variants)
            .iter()
            .map(|variant| content::variant(variant).name)
            .collect();
        let label = if names.is_empty() {
            tr!("room-variants").to_owned()
        } else {
            tr!("room-lobby-chosen-variants", variants = names.join(tr!("list-separator")))
        };
        if Button::new("variants", Icon::Sliders, &label).show(ui) {
            self.request = Some(Request::Open(Overlay::Variants(VariantsForm::new(self.store))));
        }
    }

    /// Shows the button that starts the match, and what the match is waiting for.
    fn start_button(&mut self, ui: &mut Ui, is_large: bool) {
        if self.session.is_online() {
            // The invite is the main thing until there is someone to play against.
            let needs_company = !self.session.view.room.has_enough_fighters;
            ui.group(Node::wrapping_row().gap(GAP), |ui| {
                let copy = Button::new("copy-invite", Icon::Link, tr!("room-copy-invite"));
                if copy.main(needs_company).flex(170.0).show(ui) {
                    self.session.copy_invite_with_notice(&*ui.window);
                }
                start_button::show(ui, self.session, |button| {
                    if needs_company { button.main(false) } else { button }.flex(170.0)
                });
            });
        } else {
            start_button::show(ui, self.session, |button| if is_large { button.large() } else { button });
        }
        start_button::show_status(ui, self.session);
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let (is_online, fitted) = (self.session.is_online(), |button: Button| button.flex(110.0));
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            if is_online && fitted(Button::new("open-chat", Icon::Chat, tr!("room-chat"))).show(ui) {
                self.session.chat.open(Audience::All);
            }
            if fitted(Button::new("menu", Icon::Menu, tr!("room-menu"))).show(ui) {
                self.request = Some(Request::Open(Overlay::Menu));
            }
            if menu::leave_button(ui, self.session, fitted) {
                self.request = Some(Request::Leave(Navigation::Title(None)));
            }
        });
    }
}
