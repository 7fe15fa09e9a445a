//! A player's own health, shield, stamina and weapon.

use render::{Paint, Sprite, names, theme};
use sim::tuning::{HEALTH, ROLL_STAMINA, SHIELD, STAMINA};
use sim::{Fighter, Input, Weapon};
use strum::VariantArray;
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use crate::content;
use crate::widgets::{Node, Styled, Ui, icon, line, meter, plate};

/// The widget id of the weapon's card. On a touch screen, tapping the card switches to the next weapon.
pub const WEAPON_ID: &str = "weapon";
pub const CARD_HEIGHT: f32 = 72.0;
const LOW_HEALTH: f32 = 0.3;

struct Gauge {
    label: &'static str,
    icon: Sprite,
    share: f32,
    paint: Paint,
}

fn gauges(fighter: &Fighter) -> [Gauge; 3] {
    let health = f32::from(fighter.health) / f32::from(HEALTH);
    [
        Gauge {
            label: tr!("hud-health"),
            icon: Sprite::Cross,
            share: health,
            paint: if health > LOW_HEALTH { theme::TEXT } else { theme::DANGER },
        },
        Gauge {
            label: tr!("hud-shield"),
            icon: Sprite::Visor,
            share: f32::from(fighter.shield) / f32::from(SHIELD),
            paint: theme::ICE,
        },
        Gauge {
            label: tr!("hud-stamina"),
            icon: Sprite::TagBolt,
            share: f32::from(fighter.stamina) / f32::from(STAMINA),
            paint: if fighter.stamina >= ROLL_STAMINA { theme::GOLD } else { theme::GOLD.shaded(0.5) },
        },
    ]
}

/// Shows the card with a fighter's health, shield and stamina.
pub fn body(ui: &mut Ui, fighter: &Fighter) {
    let gauges = gauges(fighter);
    let health = line(fighter.health.to_string(), theme::HEADING, gauges[0].paint);
    ui.group(plate(Node::row()).flex(330.0).up_to(330.0).height(CARD_HEIGHT).pad(12.0, 0.0).gap(8.0), |ui| {
        ui.add(health.text_align(Align::Centre).width(66.0).unspoken());
        ui.group(Node::column().grow().gap(3.0), |ui| {
            for (gauge, height) in gauges.into_iter().zip([16.0, 9.0, 9.0]) {
                ui.group(Node::row().gap(8.0), |ui| {
                    ui.add(icon(gauge.icon, 16.0, gauge.paint));
                    ui.add(meter(gauge.label, gauge.share, gauge.paint).height(height).grow());
                });
            }
        });
    });
}

/// Shows the card with a fighter's weapon and ammunition.
pub fn weapon(ui: &mut Ui, fighter: &Fighter) {
    let weapon = fighter.weapon();
    let tuning = weapon.tuning();
    let loaded = fighter.magazines[weapon as usize];
    let name = if fighter.reload_ticks > 0 { tr!("hud-reloading") } else { names::weapon(weapon) };
    let card = plate(Node::row()).id(WEAPON_ID).role(Role::Image).label(tr!(
        "hud-weapon",
        weapon = name,
        count = loaded
    ));
    ui.group(card.flex(290.0).up_to(290.0).height(CARD_HEIGHT).pad(14.0, 0.0).gap(12.0), |ui| {
        ui.add(icon(weapon, 70.0, content::weapon(weapon).paint));
        ui.group(Node::column().grow().gap(4.0), |ui| {
            ui.group(Node::row(), |ui| {
                ui.add(line(name, theme::BODY, theme::TEXT).grow());
                if tuning.reserve.is_some() {
                    ui.add(
                        line(format!("+{}", fighter.reserves[weapon as usize]), theme::SMALL, theme::DIM)
                            .rigid(),
                    );
                }
            });
            ui.group(Node::row().gap(3.0), |ui| {
                for round in 0..tuning.magazine {
                    let paint = if round < loaded { theme::GOLD } else { theme::RAISED };
                    ui.add(Node::column().grow().height(16.0).back(paint, 3.0));
                }
            });
        });
    });
}

/// Shows the weapons that a fighter carries, with their number keys, if there is more than one.
pub fn carried(ui: &mut Ui, fighter: &Fighter) {
    let carried: Vec<_> =
        Weapon::VARIANTS.iter().copied().filter(|&weapon| fighter.can_use(weapon)).collect();
    ui.group(Node::row().justify(Align::End).gap(4.0), |ui| {
        for &weapon in carried.iter().filter(|_| carried.len() > 1) {
            let paint = if weapon == fighter.weapon() { theme::GOLD } else { theme::DIM };
            let number = weapon as u8 + 1;
            let slot = plate(Node::row()).role(Role::Image).label(names::weapon(weapon));
            ui.group(slot.pad(9.0, 0.0).gap(5.0), |ui| {
                if number <= Input::NUMBER_KEYS {
                    ui.add(line(number.to_string(), theme::SMALL, paint));
                }
                ui.add(icon(weapon, 36.0, paint));
            });
        }
    });
}

/// Shows a small card for an extra player at this machine.
pub fn extra_player(ui: &mut Ui, fighter: &Fighter, name: &str, paint: Paint) {
    let loaded = fighter.magazines[fighter.weapon() as usize];
    let card = plate(Node::column()).role(Role::Group).label(name).justify(Align::Centre);
    ui.group(card.flex(190.0).up_to(190.0).height(CARD_HEIGHT).pad(12.0, 0.0).gap(3.0), |ui| {
        ui.group(Node::row(), |ui| {
            // Extra players' names differ only at the end, so the end is what is kept.
            ui.add(line(name, theme::SMALL, paint).fit(Fit::Tail).grow().unspoken());
            ui.add(line(loaded.to_string(), theme::SMALL, theme::GOLD).rigid());
        });
        for gauge in gauges(fighter) {
            ui.add(meter(gauge.label, gauge.share, gauge.paint).height(7.0));
        }
    });
}
