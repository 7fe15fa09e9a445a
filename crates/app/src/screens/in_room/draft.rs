//! The draft, between rounds or between the fights of an expedition. Each player at this machine who is owed an upgrade picks one of three cards, and the
//! standings show everyone's upgrades.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use glam::vec2;
use render::stage::{Appearances, portrait};
use render::{Icon, Sprite, theme};
use sim::tuning::{DRAFT_LINGER_TICKS, DRAFT_TICKS, TICKS_PER_SECOND};
use sim::{Input, Seat, Upgrade, World};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::RoomSession;
use super::steering::{LocalPlayer, local_seats};
use crate::content;
use crate::hud::roster;
use crate::input::{DeviceKind, PadButton};
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, icon, line, meter, pressable, text};

/// Presses are ignored for this long after the draft opens, since they were meant for the fight.
const IGNORE_PRESSES_S: f32 = 0.35;
/// The cards are dealt this far apart.
const DEAL_INTERVAL_S: f32 = 0.08;
const AUTOPLAY_THINKING_S: f32 = 1.5;

/// The state of one draft, which is dropped when the next round starts.
#[derive(Default)]
pub struct UpgradeDraft {
    age_s: f32,
    /// Each player's pick: its card's number, counted from 1, and its upgrade.
    picks: BTreeMap<LocalPlayer, (u8, Upgrade)>,
}

impl UpgradeDraft {
    /// Adds the player's pick to their input. The pick is held down until the draft is over.
    pub fn with_pick(&self, player: LocalPlayer, input: Input) -> Input {
        input.choosing(self.picks.get(&player).map_or(0, |&(number, _)| number))
    }

    /// The input of a bot that plays the player's seat. The rules keep a person's picks for their return, so the bot
    /// has to pick as a person would.
    pub fn autoplay_input(&self) -> Input {
        Input::IDLE.choosing((self.age_s > AUTOPLAY_THINKING_S).into())
    }

    /// Returns whether the player asked for the menu.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        session: &mut RoomSession,
        world: &World,
        looks: &Appearances,
    ) -> bool {
        self.age_s += ui.elapsed_s;
        // On an expedition nobody is waited for, so there is no timer, and one player may be owed a second pick.
        let has_timer = world.mode().has_rounds();
        for (player, seat) in local_seats(&session.view).filter(|_| !has_timer) {
            if sim::draft::offer(world, seat).next().is_none() {
                self.picks.remove(&player);
            }
        }
        // The touch controls are not on this screen, so their places must not take taps.
        ui.devices.touch_layout.buttons.clear();
        for (player, seat) in local_seats(&session.view).filter(|_| !session.chat.is_typing()) {
            if let Some(index) = ui.devices.take_pick(player) {
                self.pick(player, index, world, seat);
            }
        }

        let is_owed = |&(player, seat): &_| {
            !self.picks.contains_key(&player) && sim::draft::offer(world, seat).next().is_some()
        };
        let pickers: Vec<(LocalPlayer, Seat)> = local_seats(&session.view).filter(is_owed).collect();
        let title = if pickers.is_empty() { tr!("room-draft-others-pick") } else { tr!("room-draft-pick") };
        let title = self.picks.get(&None).map_or(title.to_owned(), |(_, upgrade)| {
            tr!("room-draft-picked", upgrade = content::upgrade(*upgrade).name)
        });
        let dialog = Dialog { id: "draft", icon: Sprite::Crown.into(), title: &title, width: 980.0 };
        dialog.show(ui, |ui, footer| {
            if has_timer {
                timer(ui, world);
            }
            let is_shared = !session.view.extra_players.is_empty();
            for &(player, seat) in &pickers {
                if is_shared {
                    ui.add(line(looks.name(seat), theme::SMALL, looks.paint(seat)));
                }
                self.cards(ui, player, seat, world, is_shared);
            }
            if let Some((_, upgrade)) = self.picks.get(&None).filter(|_| pickers.is_empty()) {
                ui.group(Node::row().justify(Align::Centre), |ui| {
                    ui.group(Node::column().up_to(420.0).pad(12.0, 12.0).gap(4.0), |ui| {
                        card_face(ui, *upgrade, "", 96.0)
                    });
                });
            }
            standings(ui, world, looks);
            if let Some(command) = session.chat.show_draft(ui) {
                session.command(command);
            }
            // Keys and pads have their own way to the menu, and a button would take presses that are meant for a card.
            ui.devices.source == DeviceKind::Touch
                && footer.add(ui, |ui| Button::new("menu", Icon::Menu, tr!("room-menu")).show(ui))
        })
    }

    fn pick(&mut self, player: LocalPlayer, index: usize, world: &World, seat: Seat) {
        if let Some(upgrade) =
            sim::draft::offer(world, seat).nth(index).filter(|_| self.age_s > IGNORE_PRESSES_S)
        {
            self.picks.entry(player).or_insert((index as u8 + 1, upgrade));
        }
    }

    fn cards(&mut self, ui: &mut Ui, player: LocalPlayer, seat: Seat, world: &World, is_shared: bool) {
        let picture_side = if is_shared || ui.size().y < 560.0 { 0.0 } else { 96.0 };
        ui.group(Node::wrapping_row().role(Role::Group).label(tr!("room-draft-upgrades")).gap(GAP), |ui| {
            for (index, upgrade) in sim::draft::offer(world, seat).enumerate() {
                let style = content::upgrade(upgrade);
                let key = match (player, ui.devices.source) {
                    (Some(_), _) => PadButton::PICKS[index].name().to_owned(),
                    (None, DeviceKind::Mouse) => (index + 1).to_string(),
                    (None, _) => String::new(),
                };
                let dealt =
                    ((self.age_s - index as f32 * DEAL_INTERVAL_S) / IGNORE_PRESSES_S).clamp(0.0, 1.0);
                let rise = if ui.canvas.reduces_motion { 0.0 } else { 30.0 * (1.0 - dealt).powi(3) };
                let card = Node::column().label(tr!(
                    "room-draft-card",
                    upgrade = style.name,
                    effect = style.effect,
                    drawback = style.drawback
                ));
                let card =
                    card.flex(190.0).pad(12.0, 10.0).gap(4.0).opacity(2.0 * dealt).shift(vec2(0.0, rise));
                let back = theme::RAISED.mix(style.paint, 0.08);
                if player.is_some() {
                    ui.group(card.role(Role::Text).back(back, 8.0), |ui| {
                        card_face(ui, upgrade, &key, picture_side)
                    });
                } else if pressable(
                    ui,
                    card.id(format!("pick-{}", index + 1)).role(Role::Button),
                    back,
                    |ui| card_face(ui, upgrade, &key, picture_side),
                ) {
                    self.pick(player, index, world, seat);
                }
            }
        });
    }
}

/// Shows what is on an upgrade's card. With a `picture_side` of 0, the picture is a small icon beside the name.
fn card_face(ui: &mut Ui, upgrade: Upgrade, key: &str, picture_side: f32) {
    let style = content::upgrade(upgrade);
    let paint = style.paint;
    if picture_side > 0.0 {
        ui.add(Node::column().height(picture_side).picture(move |canvas, rect| {
            canvas.halo(rect.center(), 0.85 * picture_side, paint.glow(0.4));
            canvas.outlined(upgrade, rect.center(), 0.52 * picture_side, 0.0, paint);
        }));
    }
    ui.group(Node::row().justify(Align::Centre).gap(10.0), |ui| {
        if picture_side == 0.0 {
            ui.add(icon(upgrade, 28.0, paint));
        }
        ui.add(line(style.name, theme::BODY, paint));
        if !key.is_empty() {
            ui.group(Node::row().rigid().pad(8.0, 0.0).back(theme::NIGHT, 6.0), |ui| {
                ui.add(line(key, theme::CAPTION, theme::GREEN));
            });
        }
    });
    let size = if picture_side > 0.0 { theme::SMALL } else { theme::CAPTION };
    ui.add(text(style.effect, size, theme::TEXT).fit(Fit::WrapAnywhere).text_align(Align::Centre));
    if !style.drawback.is_empty() {
        let price = text(style.drawback, theme::CAPTION, theme::HOSTILE.mix(theme::TEXT, 0.45));
        ui.add(price.fit(Fit::WrapAnywhere).text_align(Align::Centre));
    }
}

fn timer(ui: &mut Ui, world: &World) {
    let left_ticks = world.round.pause_ticks.saturating_sub(DRAFT_LINGER_TICKS);
    let share = f32::from(left_ticks) / f32::from(DRAFT_TICKS - DRAFT_LINGER_TICKS);
    let words = match u32::from(left_ticks).div_ceil(TICKS_PER_SECOND) {
        0 => tr!("room-draft-next-round", number = world.round.number.saturating_add(1)),
        seconds => tr!("room-draft-seconds", seconds = seconds),
    };
    ui.group(Node::row().gap(GAP), |ui| {
        ui.add(
            meter(tr!("room-draft-time"), share, if share < 0.3 { theme::DANGER } else { theme::GOLD })
                .height(8.0)
                .grow(),
        );
        ui.add(line(words, theme::CAPTION, theme::DIM).unspoken());
    });
}

fn standings(ui: &mut Ui, world: &World, looks: &Appearances) {
    let mut seats: Vec<_> = world.seated().map(|(seat, _)| seat).collect();
    seats.sort_by_key(|&seat| Reverse(sim::score::of_side(world, seat)));
    ui.group(Node::wrapping_row().role(Role::Group).label(tr!("room-draft-standings")).gap(4.0), |ui| {
        for seat in seats {
            let (name, body, paint) = (looks.name(seat), looks.body(seat), looks.paint(seat));
            let rounds = sim::score::of_side(world, seat);
            let row = Node::row().role(Role::Group).label(name).flex(400.0).pad(8.0, 2.0).gap(GAP);
            ui.group(row.back(theme::NIGHT, 7.0), |ui| {
                let picture = Node::column().square(30.0);
                ui.add(picture.picture(move |canvas, rect| {
                    portrait(canvas, body, rect.center(), 26.0, -FRAC_PI_2, paint)
                }));
                if world.mode().has_rounds() {
                    let label = tr!("room-draft-rounds-won", count = rounds);
                    ui.add(line(rounds.to_string(), theme::BODY, paint).label(label).rigid());
                }
                ui.add(line(name, theme::SMALL, theme::TEXT).flex(110.0).unspoken());
                ui.group(roster::build_row().justify(Align::End).flex(180.0), |ui| {
                    roster::upgrade_icons(ui, world[seat].upgrades());
                    if sim::draft::offer(world, seat).next().is_some() {
                        ui.add(line("...", theme::SMALL, theme::DIM).label(tr!("room-draft-picking")));
                    }
                });
            });
        }
    });
}
