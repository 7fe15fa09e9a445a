//! The main menu.

use glam::vec2;
use lobby::Name;
use lobby::text::MAX_NAME_CHARS;
use macroquad::math::Rect;
use render::{Canvas, Icon, Paint, Sprite, theme};
use ui::text::Fit;
use ui::{Align, Role};

use super::guild::HallWatch;
use super::{Go, Trip};
use crate::context::Context;
use crate::saved::Milestone;
use crate::widgets::{Button, Field, GAP, MENU_LEAST_SIZE, Node, Styled, Ui, card, text};

const MENU_WIDTH: f32 = 400.0;
/// From this width there is room for a message beside the menu.
const WIDE: f32 = 840.0;
/// Below these heights the logo, and then the line under it, make way for the buttons.
const TALL: f32 = 600.0;
const SHORT: f32 = 530.0;

#[derive(Default)]
pub struct Title {
    pub message: Option<String>,
    /// The room that the message says could not be entered.
    pub retry: Option<Trip>,
    /// What a newcomer has typed for one.
    pub name: String,
    pub hall: HallWatch,
}

impl Title {
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Go> {
        ui.screen("title", MENU_LEAST_SIZE, |ui| {
            let is_wide = ui.size().x >= WIDE;
            let root =
                Node::row().stretch().picture(shade).pad(if is_wide { 48.0 } else { 12.0 }, 0.0).gap(24.0);
            let root =
                root.justify(if ui.size().x < 1.5 * MENU_WIDTH { Align::Centre } else { Align::Start });
            ui.group(root, |ui| {
                let side = Node::column().flex(MENU_WIDTH).up_to(MENU_WIDTH).justify(Align::Centre);
                let next = ui.group(if is_wide { side.rigid() } else { side }, |ui| {
                    ui.group(Node::scroll("menu", "Main menu").pad(12.0, 12.0).gap(GAP), |ui| {
                        let height = if ui.size().y < TALL { 76.0 } else { 120.0 };
                        ui.add(
                            Node::column().role(Role::Heading).label("Riposte").height(height).picture(logo),
                        );
                        if ui.size().y >= SHORT {
                            let motto = text("Any shot can be sent back.", theme::BODY, theme::DIM);
                            ui.add(motto.min_height(0.45 * height));
                        }
                        if is_wide {
                            return buttons(context, ui);
                        }
                        let from_cards = self.cards(context, ui);
                        buttons(context, ui).or(from_cards).or(self.guild_card(context, ui))
                    })
                });
                if !is_wide {
                    return next;
                }
                let corner = Node::column().flex(0.0).pad(0.0, 32.0).justify(Align::End).align(Align::End);
                ui.group(corner.gap(GAP), |ui| self.cards(context, ui).or(self.guild_card(context, ui)))
                    .or(next)
            })
        })
    }

    fn cards(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Go> {
        if self.message.is_none() && !context.player.progress.has(Milestone::Welcomed) {
            return self.welcome_card(context, ui);
        }
        self.message_card(ui)
    }

    fn guild_card(&mut self, context: &Context, ui: &mut Ui) -> Option<Go> {
        self.hall.show(context, ui).then_some(Go::Hall)
    }

    /// It is beside the menu and not over it, so that Play is still one press away.
    fn welcome_card(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Go> {
        let welcome = card(Node::column()).id("welcome").role(Role::Group).label("Welcome");
        ui.group(welcome.up_to(400.0).pad(16.0, 14.0).gap(GAP), |ui| {
            ui.add(text("New here?", theme::BODY, theme::TEXT));
            if context.player.is_unnamed() || !self.name.is_empty() {
                let before = self.name.clone();
                Field::new("name", "Name", "What shall we call you?", MAX_NAME_CHARS)
                    .show(ui, &mut self.name);
                if self.name != before {
                    context.player.settings.name = Name::new(&self.name);
                }
            }
            Button::new("learn", Icon::Target, "Learn it in a minute").show(ui).then_some(Go::Practice)
        })
    }

    fn message_card(&self, ui: &mut Ui) -> Option<Go> {
        let message = self.message.as_deref()?;
        ui.group(card(Node::column()).pad(18.0, 14.0).gap(GAP), |ui| {
            ui.add(
                text(message, theme::SMALL, theme::GOLD)
                    .fit(Fit::WrapAnywhere)
                    .id("message")
                    .role(Role::Status),
            );
            let trip = self.retry.as_ref()?;
            Button::new("retry", Icon::Reset, "Try again").show(ui).then(|| Go::Room(trip.clone()))
        })
    }
}

fn buttons(context: &mut Context, ui: &mut Ui) -> Option<Go> {
    let play = Button::new("play", Icon::Play, "Play").hint("Rounds against three bots, at once.");
    let mut next = play.main(true).large().takes_focus(true).show(ui).then_some(Go::Play);
    let quick = Button::new("quick-play", Icon::Globe, "Quick Play online")
        .hint("Joins the best public room, or opens one with bots.");
    next = quick.show(ui).then_some(Go::QuickPlay).or(next);
    let pairs = [
        [
            (
                Button::new("host", Icon::Mast, "Host").hint("Opens a room, with an invite for friends."),
                Go::Host(None),
            ),
            (
                Button::new("join", Icon::Search, "Join").hint("Public rooms, or a code or an invite."),
                Go::Join,
            ),
        ],
        [
            (
                Button::new("wilds", Icon::Paw, "The Wilds")
                    .hint("Explore, catch monsters and train them, alone or with friends."),
                Go::Wilds,
            ),
            (
                Button::new("camp", Icon::Tent, "Camp").hint("Build, cook, trade, and found a guild."),
                Go::Camp,
            ),
        ],
        [
            (Button::new("practice", Icon::Target, "Practice").hint("Six short lessons."), Go::Practice),
            (
                Button::new("trials", Icon::Medal, "Trials").hint("Short challenges, for medals and crests."),
                Go::Trials,
            ),
        ],
        [
            (
                Button::new("custom", Icon::Sliders, "Custom").hint("Your own match or cup, with bots."),
                Go::Custom,
            ),
            (Button::new("replays", Icon::Film, "Replays"), Go::Replays),
        ],
    ];
    for pair in pairs {
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            for (button, go) in pair {
                if button.flex(140.0).show(ui) {
                    next = Some(go);
                }
            }
        });
    }
    ui.group(Node::wrapping_row().gap(GAP), |ui| {
        if Button::new("maps", Icon::Map, "Maps")
            .hint("Draw your own, and share them as links.")
            .flex(140.0)
            .show(ui)
        {
            next = Some(Go::Maps);
        }
        if Button::new("settings", Icon::Gear, "Settings").flex(140.0).show(ui) {
            next = Some(Go::Settings);
        }
        context.quits |=
            context.window.is_desktop() && Button::new("quit", Icon::Power, "Quit").icon_only().show(ui);
    });
    next
}

/// Dark behind the menu, and clear where the bots fight.
fn shade(canvas: &mut Canvas, screen: Rect) {
    let dark = theme::NIGHT.faded(0.93);
    canvas.fill(Rect { w: MENU_WIDTH, ..screen }, dark);
    canvas.tile(
        Sprite::Solid,
        Rect { x: MENU_WIDTH, w: 300.0, ..screen },
        [dark, Paint::CLEAR, Paint::CLEAR, dark],
    );
}

/// The name, underlined by a shot.
fn logo(canvas: &mut Canvas, rect: Rect) {
    const NAME: &str = "RIPOSTE";
    let size = (0.85 * rect.h).min(0.96 * rect.w / canvas.text_width(NAME, 1.0));
    let left = vec2(rect.x, rect.center().y - 0.08 * size);
    canvas.stretched(
        Sprite::Glow,
        rect.center(),
        vec2(0.9 * rect.w, 1.3 * rect.h),
        0.0,
        theme::GREEN.glow(0.2),
    );
    let width = canvas.text(NAME, left, size, Align::Start, theme::TEXT);
    let shot = left + vec2(width - 0.1 * size, 0.54 * size);
    canvas.trail(shot, vec2(rect.x - 0.3 * size, shot.y), 0.1 * size, theme::GREEN.glow(1.0));
    canvas.halo(shot, 0.3 * size, theme::GREEN.glow(1.0));
    canvas.disc(shot, 0.06 * size, theme::WHITE);
}
