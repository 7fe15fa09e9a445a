//! Between rounds: three cards for each player at this machine who is owed an upgrade, and what everyone has.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use glam::vec2;
use render::stage::{Appearances, portrait};
use render::{Sprite, theme};
use sim::tuning::{DRAFT_LINGER_TICKS, DRAFT_TICKS, TICKS_PER_SECOND};
use sim::{Input, Seat, Upgrade, Upgrades, World};
use ui::text::Fit;
use ui::{Align, Role};

use super::Stay;
use super::steering::{Player, players};
use crate::content;
use crate::input::{PadButton, Source};
use crate::widgets::{Dialog, GAP, Node, Styled, Ui, icon, line, meter, pressable, text};

/// A press in this first moment was meant for the fight.
const DEAF_S: f32 = 0.35;
/// The cards are dealt one after another.
const DEAL_S: f32 = 0.08;

/// It lasts for one draft.
#[derive(Default)]
pub struct Draft {
    age_s: f32,
    /// Each with the number of its card, which is held down until the draft is over.
    picks: BTreeMap<Player, (u8, Upgrade)>,
}

impl Draft {
    pub fn input(&self, player: Player, idle: Input) -> Input {
        idle.choosing(self.picks.get(&player).map_or(0, |&(number, _)| number))
    }

    pub fn frame(&mut self, ui: &mut Ui, stay: &mut Stay, world: &World, looks: &Appearances) {
        self.age_s += ui.elapsed_s;
        // The thumbs' buttons are not on this screen.
        ui.devices.touch_layout.buttons.clear();
        for (player, seat) in players(&stay.view).filter(|_| !stay.chat.is_typing()) {
            if let Some(index) = ui.devices.take_pick(player) {
                self.pick(player, index, world, seat);
            }
        }

        let is_owed = |&(player, seat): &_| {
            !self.picks.contains_key(&player) && sim::draft::offer(world, seat).next().is_some()
        };
        let pickers: Vec<(Player, Seat)> = players(&stay.view).filter(is_owed).collect();
        let title = if pickers.is_empty() { "The losers pick upgrades" } else { "Pick an upgrade" };
        let title = self
            .picks
            .get(&None)
            .map_or(title.to_owned(), |(_, upgrade)| format!("You took {}", content::upgrade(*upgrade).name));
        let dialog = Dialog { id: "draft", icon: Sprite::Crown.into(), title: &title, width: 980.0 };
        dialog.show(ui, |ui, _| {
            timer(ui, world);
            let is_shared = !stay.view.companions.is_empty();
            for &(player, seat) in &pickers {
                if is_shared {
                    ui.add(line(looks.name(seat), theme::SMALL, looks.paint(seat)));
                }
                self.cards(ui, player, seat, world, is_shared);
            }
            if let Some((_, upgrade)) = self.picks.get(&None).filter(|_| pickers.is_empty()) {
                ui.group(Node::row().justify(Align::Centre), |ui| {
                    ui.group(Node::column().up_to(420.0).pad(12.0, 12.0).gap(4.0), |ui| {
                        face(ui, *upgrade, "", 96.0)
                    });
                });
            }
            standings(ui, world, looks);
            if let Some(said) = stay.chat.show_draft(ui) {
                stay.session.command(said);
            }
        });
    }

    fn pick(&mut self, player: Player, index: usize, world: &World, seat: Seat) {
        if let Some(upgrade) = sim::draft::offer(world, seat).nth(index).filter(|_| self.age_s > DEAF_S) {
            self.picks.entry(player).or_insert((index as u8 + 1, upgrade));
        }
    }

    fn cards(&mut self, ui: &mut Ui, player: Player, seat: Seat, world: &World, is_shared: bool) {
        let side = if is_shared || ui.size().y < 560.0 { 0.0 } else { 96.0 };
        ui.group(Node::wrapping_row().role(Role::Group).label("Upgrades").gap(GAP), |ui| {
            for (index, upgrade) in sim::draft::offer(world, seat).enumerate() {
                let style = content::upgrade(upgrade);
                let key = match (player, ui.devices.source) {
                    (Some(_), _) => PadButton::PICKS[index].name().to_owned(),
                    (None, Source::Mouse) => (index + 1).to_string(),
                    (None, _) => String::new(),
                };
                let dealt = ((self.age_s - index as f32 * DEAL_S) / DEAF_S).clamp(0.0, 1.0);
                let rise = if ui.canvas.reduces_motion { 0.0 } else { 30.0 * (1.0 - dealt).powi(3) };
                let card = Node::column().label(format!("{}: {} {}", style.name, style.effect, style.price));
                let card =
                    card.flex(190.0).pad(12.0, 10.0).gap(4.0).opacity(2.0 * dealt).shift(vec2(0.0, rise));
                let back = theme::RAISED.mix(style.paint, 0.08);
                if player.is_some() {
                    ui.group(card.role(Role::Text).back(back, 8.0), |ui| face(ui, upgrade, &key, side));
                } else if pressable(
                    ui,
                    card.id(format!("pick-{}", index + 1)).role(Role::Button),
                    back,
                    |ui| face(ui, upgrade, &key, side),
                ) {
                    self.pick(player, index, world, seat);
                }
            }
        });
    }
}

/// With a `side` of 0, its picture is small and beside its name.
fn face(ui: &mut Ui, upgrade: Upgrade, key: &str, side: f32) {
    let style = content::upgrade(upgrade);
    let paint = style.paint;
    if side > 0.0 {
        ui.add(Node::column().height(side).picture(move |canvas, rect| {
            canvas.halo(rect.center(), 0.85 * side, paint.glow(0.4));
            canvas.outlined(upgrade, rect.center(), 0.52 * side, 0.0, paint);
        }));
    }
    ui.group(Node::row().justify(Align::Centre).gap(10.0), |ui| {
        if side == 0.0 {
            ui.add(icon(upgrade, 28.0, paint));
        }
        ui.add(line(style.name, theme::BODY, paint));
        if !key.is_empty() {
            ui.group(Node::row().rigid().pad(8.0, 0.0).back(theme::NIGHT, 6.0), |ui| {
                ui.add(line(key, theme::CAPTION, theme::GREEN));
            });
        }
    });
    let size = if side > 0.0 { theme::SMALL } else { theme::CAPTION };
    ui.add(text(style.effect, size, theme::TEXT).fit(Fit::WrapAnywhere).text_align(Align::Centre));
    if !style.price.is_empty() {
        let price = text(style.price, theme::CAPTION, theme::HOSTILE.mix(theme::TEXT, 0.45));
        ui.add(price.fit(Fit::WrapAnywhere).text_align(Align::Centre));
    }
}

fn timer(ui: &mut Ui, world: &World) {
    let left_ticks = world.round.pause_ticks.saturating_sub(DRAFT_LINGER_TICKS);
    let share = f32::from(left_ticks) / f32::from(DRAFT_TICKS - DRAFT_LINGER_TICKS);
    let words = match u32::from(left_ticks).div_ceil(TICKS_PER_SECOND) {
        0 => format!("Round {} is next", world.round.number.saturating_add(1)),
        seconds => format!("{seconds} s"),
    };
    ui.group(Node::row().gap(GAP), |ui| {
        ui.add(
            meter("Time to pick", share, if share < 0.3 { theme::DANGER } else { theme::GOLD })
                .height(8.0)
                .grow(),
        );
        ui.add(line(words, theme::CAPTION, theme::DIM).unspoken());
    });
}

fn standings(ui: &mut Ui, world: &World, looks: &Appearances) {
    let mut seats: Vec<_> = world.seated().map(|(seat, _)| seat).collect();
    seats.sort_by_key(|&seat| Reverse(sim::score::of_side(world, seat)));
    ui.group(Node::wrapping_row().role(Role::Group).label("Standings").gap(4.0), |ui| {
        for seat in seats {
            let (name, body, paint) = (looks.name(seat), looks.body(seat), looks.paint(seat));
            let rounds = sim::score::of_side(world, seat);
            let row = Node::row().role(Role::Group).label(name).flex(400.0).pad(8.0, 2.0).gap(GAP);
            ui.group(row.back(theme::NIGHT, 7.0), |ui| {
                let picture = Node::column().square(30.0);
                ui.add(picture.picture(move |canvas, rect| {
                    portrait(canvas, body, rect.center(), 26.0, -FRAC_PI_2, paint)
                }));
                ui.add(
                    line(rounds.to_string(), theme::BODY, paint).label(format!("{rounds} rounds")).rigid(),
                );
                ui.add(line(name, theme::SMALL, theme::TEXT).flex(110.0).unspoken());
                badges(ui, world[seat].upgrades(), sim::draft::offer(world, seat).next().is_some());
            });
        }
    });
}

fn badges(ui: &mut Ui, upgrades: Upgrades, is_picking: bool) {
    ui.group(Node::wrapping_row().align(Align::Centre).justify(Align::End).flex(180.0).gap(5.0), |ui| {
        for upgrade in upgrades.iter() {
            let style = content::upgrade(upgrade);
            ui.add(icon(upgrade, 22.0, style.paint).role(Role::Image).label(style.name));
        }
        if is_picking {
            ui.add(line("...", theme::SMALL, theme::DIM).label("picking"));
        }
    });
}
