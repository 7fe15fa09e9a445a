//! The title screen: the main menu, and beside it the cards that welcome a newcomer, show a message or show the guild.

use glam::vec2;
use lobby::Name;
use lobby::text::MAX_NAME_CHARS;
use macroquad::math::Rect;
use render::{Canvas, Icon, Paint, Sprite, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::guild::GuildCard;
use super::navigation::{Navigation, RoomAddress};
use crate::context::Context;
use crate::saved::{Milestone, Player};
use crate::widgets::{Button, Field, GAP, MENU_LEAST_SIZE, Node, Styled, Ui, card, text};

const MENU_WIDTH: f32 = 400.0;
/// A screen of at least this width has room for the cards beside the menu.
const WIDE_LAYOUT_WIDTH: f32 = 840.0;
/// On a screen lower than this, the logo shrinks to leave room for the buttons.
const LARGE_LOGO_HEIGHT: f32 = 600.0;
/// On a screen lower than this, the motto is left out.
const MOTTO_HEIGHT: f32 = 530.0;

#[derive(Default)]
pub struct Title {
    pub message: Option<String>,
    /// The room that the message says could not be entered.
    pub retry: Option<RoomAddress>,
    /// The name that a newcomer has typed into the welcome card.
    pub name: String,
    pub guild_card: GuildCard,
}

impl Title {
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Navigation> {
        ui.screen("title", MENU_LEAST_SIZE, |ui| {
            let is_wide = ui.size().x >= WIDE_LAYOUT_WIDTH;
            let root = Node::row()
                .stretch()
                .picture(draw_shade)
                .pad(if is_wide { 48.0 } else { 12.0 }, 0.0)
                .gap(24.0);
            let root =
                root.justify(if ui.size().x < 1.5 * MENU_WIDTH { Align::Centre } else { Align::Start });
            ui.group(root, |ui| {
                let side = Node::column().flex(MENU_WIDTH).up_to(MENU_WIDTH).justify(Align::Centre);
                let next = ui.group(if is_wide { side.rigid() } else { side }, |ui| {
                    ui.group(Node::scroll("menu", tr!("title-main-menu")).pad(12.0, 12.0).gap(GAP), |ui| {
                        let height = if ui.size().y < LARGE_LOGO_HEIGHT { 76.0 } else { 120.0 };
                        ui.add(
                            Node::column()
                                .role(Role::Heading)
                                .label(tr!("title-game-name"))
                                .height(height)
                                .picture(draw_logo),
                        );
                        if ui.size().y >= MOTTO_HEIGHT {
                            let motto = text(tr!("title-motto"), theme::BODY, theme::DIM);
                            ui.add(motto.min_height(0.45 * height));
                        }
                        if is_wide {
                            return buttons(ui, &mut context.quits);
                        }
                        let from_cards = self.cards(&mut context.player, ui);
                        buttons(ui, &mut context.quits).or(from_cards).or(self.guild_card(context, ui))
                    })
                });
                if !is_wide {
                    return next;
                }
                let corner = Node::column().flex(0.0).pad(0.0, 32.0).justify(Align::End).align(Align::End);
                ui.group(corner.gap(GAP), |ui| {
                    self.cards(&mut context.player, ui).or(self.guild_card(context, ui))
                })
                .or(next)
            })
        })
    }

    fn cards(&mut self, player: &mut Player, ui: &mut Ui) -> Option<Navigation> {
        if self.message.is_none() && !player.progress.has(Milestone::Welcomed) {
            return self.welcome_card(player, ui);
        }
        self.message_card(ui)
    }

    fn guild_card(&mut self, context: &Context, ui: &mut Ui) -> Option<Navigation> {
        self.guild_card
            .show(&context.player.collection, &*context.services.network, ui)
            .then_some(Navigation::GuildHall)
    }

    /// The welcome card is beside the menu and not over it, so that Play is still one press away.
    fn welcome_card(&mut self, player: &mut Player, ui: &mut Ui) -> Option<Navigation> {
        let welcome = card(Node::column()).id("welcome").role(Role::Group).label(tr!("title-welcome"));
        ui.group(welcome.up_to(400.0).pad(16.0, 14.0).gap(GAP), |ui| {
            ui.add(text(tr!("title-new-here"), theme::BODY, theme::TEXT));
            if player.is_unnamed() || !self.name.is_empty() {
                let before = self.name.clone();
                Field::new("name", tr!("player-name"), tr!("title-name-placeholder"), MAX_NAME_CHARS)
                    .show(ui, &mut self.name);
                if self.name != before {
                    player.settings.name = Name::new(&self.name);
                }
            }
            Button::new("learn", Icon::Target, tr!("title-learn")).show(ui).then_some(Navigation::Practice)
        })
    }

    fn message_card(&self, ui: &mut Ui) -> Option<Navigation> {
        let message = self.message.as_deref()?;
        ui.group(card(Node::column()).pad(18.0, 14.0).gap(GAP), |ui| {
            ui.add(
                text(message, theme::SMALL, theme::GOLD)
                    .fit(Fit::WrapAnywhere)
                    .id("message")
                    .role(Role::Status),
            );
            let address = self.retry.as_ref()?;
            Button::new("retry", Icon::Reset, tr!("title-try-again"))
                .show(ui)
                .then(|| Navigation::Room(address.clone()))
        })
    }
}

fn buttons(ui: &mut Ui, quits: &mut bool) -> Option<Navigation> {
    let play = Button::new("play", Icon::Play, tr!("title-play")).hint(tr!("title-play-hint"));
    let mut next = play.main(true).large().takes_focus(true).show(ui).then_some(Navigation::Play);
    let quick =
        Button::new("quick-play", Icon::Globe, tr!("title-quick-play")).hint(tr!("title-quick-play-hint"));
    next = quick.show(ui).then_some(Navigation::QuickPlay).or(next);
    let pairs = [
        [
            (
                Button::new("host", Icon::Mast, tr!("title-host")).hint(tr!("title-host-hint")),
                Navigation::Host(None),
            ),
            (
                Button::new("join", Icon::Search, tr!("title-join")).hint(tr!("title-join-hint")),
                Navigation::Join,
            ),
        ],
        [
            (
                Button::new("wilds", Icon::Paw, tr!("wilds-title")).hint(tr!("title-wilds-hint")),
                Navigation::Wilds,
            ),
            (
                Button::new("camp", Icon::Tent, tr!("camp-title")).hint(tr!("title-camp-hint")),
                Navigation::Camp,
            ),
        ],
        [
            (
                Button::new("practice", Icon::Target, tr!("title-practice")).hint(tr!("title-practice-hint")),
                Navigation::Practice,
            ),
            (
                Button::new("trials", Icon::Medal, tr!("trials-title")).hint(tr!("title-trials-hint")),
                Navigation::Trials,
            ),
        ],
        [
            (
                Button::new("custom", Icon::Sliders, tr!("title-custom")).hint(tr!("title-custom-hint")),
                Navigation::Custom,
            ),
            (Button::new("replays", Icon::Film, tr!("title-replays")), Navigation::Replays),
        ],
    ];
    for pair in pairs {
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            for (button, destination) in pair {
                if button.flex(140.0).show(ui) {
                    next = Some(destination);
                }
            }
        });
    }
    ui.group(Node::wrapping_row().gap(GAP), |ui| {
        if Button::new("maps", Icon::Map, tr!("maps-title")).hint(tr!("title-maps-hint")).flex(140.0).show(ui)
        {
            next = Some(Navigation::Maps);
        }
        if Button::new("settings", Icon::Gear, tr!("settings-title")).flex(140.0).show(ui) {
            next = Some(Navigation::Settings);
        }
        *quits |= ui.window.is_desktop()
            && Button::new("quit", Icon::Power, tr!("title-quit")).icon_only().show(ui);
    });
    next
}

/// Darkens the backdrop behind the menu, and leaves it clear where the bots fight.
fn draw_shade(canvas: &mut Canvas, screen: Rect) {
    let dark = theme::NIGHT.faded(0.93);
    canvas.fill(Rect { w: MENU_WIDTH, ..screen }, dark);
    canvas.tile(
        Sprite::Solid,
        Rect { x: MENU_WIDTH, w: 300.0, ..screen },
        [dark, Paint::CLEAR, Paint::CLEAR, dark],
    );
}

/// Draws the game's name, underlined by a shot.
fn draw_logo(canvas: &mut Canvas, rect: Rect) {
    let name = tr!("title-logo");
    let size = (0.85 * rect.h).min(0.96 * rect.w / canvas.text_width(name, 1.0));
    let left = vec2(rect.x, rect.center().y - 0.08 * size);
    canvas.stretched(
        Sprite::Glow,
        rect.center(),
        vec2(0.9 * rect.w, 1.3 * rect.h),
        0.0,
        theme::GREEN.glow(0.2),
    );
    let width = canvas.text(name, left, size, Align::Start, theme::TEXT);
    let shot = left + vec2(width - 0.1 * size, 0.54 * size);
    canvas.trail(shot, vec2(rect.x - 0.3 * size, shot.y), 0.1 * size, theme::GREEN.glow(1.0));
    canvas.halo(shot, 0.3 * size, theme::GREEN.glow(1.0));
    canvas.disc(shot, 0.06 * size, theme::WHITE);
}
