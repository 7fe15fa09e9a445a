//! The title screen: at most six choices, and two pages under them, Friends and More.

mod art;
mod choices;

use profile::stored::expeditions::{Expeditions, SavedExpedition};
use render::{Icon, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::guild::GuildCard;
use super::navigation::{Navigation, RoomAddress};
use super::rereading::Rereading;
use crate::context::Context;
use crate::widgets::{Button, GAP, MENU_LEAST_SIZE, Node, Styled, Ui, card, text};

const MENU_WIDTH: f32 = 470.0;
/// A screen of at least this width has room for the cards beside the menu.
const WIDE_LAYOUT_WIDTH: f32 = 840.0;
/// On a screen lower than this, the logo shrinks and the motto is left out, to leave room for the buttons.
const LARGE_LOGO_HEIGHT: f32 = 640.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum TitlePage {
    #[default]
    Main,
    Friends,
    More,
}

#[derive(Default)]
pub struct Title {
    page: TitlePage,
    pub message: Option<String>,
    /// The room that the message says could not be entered.
    retry: Option<RoomAddress>,
    guild_card: GuildCard,
    unfinished: Option<Box<SavedExpedition>>,
    rereading: Rereading,
}

impl Title {
    pub fn on(page: TitlePage) -> Self {
        Self { page, ..Self::default() }
    }

    pub fn with_message(message: Option<String>, retry: Option<RoomAddress>) -> Self {
        Self { message, retry, ..Self::default() }
    }

    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Navigation> {
        if self.page == TitlePage::Main && self.rereading.is_due(ui) {
            self.unfinished =
                Expeditions::load(&context.services.store).unfinished().next().cloned().map(Box::new);
        }
        self.guild_card.update(&context.player.collection, &*context.services.network, ui.elapsed_s);
        let id = match self.page {
            TitlePage::Main => "title",
            TitlePage::Friends => "friends",
            TitlePage::More => "more",
        };
        let next = ui.screen(id, MENU_LEAST_SIZE, |ui| self.lay_out(context, ui));
        next.or_else(|| (self.page != TitlePage::Main && ui.back()).then_some(Navigation::Title(None)))
    }

    fn lay_out(&self, context: &mut Context, ui: &mut Ui) -> Option<Navigation> {
        let is_wide = ui.size().x >= WIDE_LAYOUT_WIDTH;
        let root = Node::row().stretch().picture(art::draw_shade).gap(24.0);
        let root = root
            .pad(if is_wide { 36.0 } else { 12.0 }, 0.0)
            .justify(if ui.size().x < 1.5 * MENU_WIDTH { Align::Centre } else { Align::Start });
        ui.group(root, |ui| {
            let side = Node::column().flex(MENU_WIDTH).up_to(MENU_WIDTH).justify(Align::Centre);
            let next = ui.group(if is_wide { side.rigid() } else { side }, |ui| {
                ui.group(Node::scroll("menu", tr!("title-main-menu")).pad(12.0, 6.0).gap(6.0), |ui| {
                    self.heading(ui);
                    let from_cards = if is_wide { None } else { self.cards(context, ui) };
                    self.menu(context, ui).or(from_cards)
                })
            });
            if !is_wide {
                return next;
            }
            let corner = Node::column().flex(0.0).pad(0.0, 32.0).justify(Align::End).align(Align::End);
            ui.group(corner.gap(GAP), |ui| self.cards(context, ui)).or(next)
        })
    }

    fn heading(&self, ui: &mut Ui) {
        let is_tall = ui.size().y >= LARGE_LOGO_HEIGHT;
        let name = match self.page {
            TitlePage::Main => {
                let logo = Node::column().role(Role::Heading).label(tr!("title-game-name"));
                ui.add(logo.height(if is_tall { 120.0 } else { 64.0 }).picture(art::draw_logo));
                if is_tall {
                    ui.add(text(tr!("title-motto"), theme::BODY, theme::DIM).min_height(54.0));
                }
                return;
            }
            TitlePage::Friends => tr!("title-friends"),
            TitlePage::More => tr!("title-more"),
        };
        ui.add(
            text(name, if is_tall { theme::BANNER } else { theme::HEADING }, theme::TEXT).role(Role::Heading),
        );
    }

    fn menu(&self, context: &mut Context, ui: &mut Ui) -> Option<Navigation> {
        let (next, quits) = match self.page {
            TitlePage::Main => {
                // If a room could not be entered, Try again is the sixth choice.
                let suggestion = choices::suggestion(&context.player, self.unfinished.as_deref())
                    .filter(|_| self.retry.is_none());
                return choices::main(ui, &context.player, suggestion, self.guild_card.news().as_deref());
            }
            TitlePage::Friends => (choices::friends(ui), None),
            TitlePage::More => (choices::more(ui), ui.window.is_desktop().then_some(&mut context.quits)),
        };
        choices::exits(ui, quits).then_some(Navigation::Title(None)).or(next)
    }

    fn cards(&self, context: &Context, ui: &mut Ui) -> Option<Navigation> {
        if self.page == TitlePage::Friends {
            return self.guild_card.show(&context.player.collection, ui).then_some(Navigation::GuildHall);
        }
        let message = text(self.message.as_deref()?, theme::SMALL, theme::GOLD).fit(Fit::WrapAnywhere);
        ui.group(card(Node::column()).pad(18.0, 14.0).gap(GAP), |ui| {
            ui.add(message.id("message").role(Role::Status));
            let address = self.retry.as_ref()?;
            Button::new("retry", Icon::Reset, tr!("title-try-again"))
                .show(ui)
                .then(|| Navigation::Room(address.clone()))
        })
    }
}
