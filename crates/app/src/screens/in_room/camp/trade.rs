//! The table: what each of two players offers, and who has said yes.

use profile::{CampRequest, MAX_OFFERED_MONSTERS, MonsterId, Offer, TradeView};
use render::{Icon, Sprite, theme};
use sim::wilds::{Material, Materials};
use strum::VariantArray;
use ui::Role;

use crate::context::Context;
use crate::hud::wilds::{pet_name, pet_picture};
use crate::screens::wilds::Picker;
use crate::widgets::{Button, Dialog, GAP, Node, Stepper, Styled, Ui, line, text};
use crate::{content, wording};

const AMOUNTS: [u16; 13] = [0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 50, 100, 200];
/// After the partner changes their offer, a yes does not count for this long. It may have been meant for the old one.
const SECOND_LOOK_S: f32 = 1.0;

#[derive(Default)]
pub struct Trade {
    picker: Picker,
    last_seen: Option<Offer>,
    seen_for_s: f32,
}

fn side(ui: &mut Ui, id: &str, title: &str, offer: &Offer, is_confirmed: bool) {
    let back = if is_confirmed { theme::RAISED.mix(theme::GREEN, 0.24) } else { theme::RAISED.shaded(0.7) };
    let title = if is_confirmed { format!("{title}, confirmed") } else { title.to_owned() };
    let group = Node::column().id(id).role(Role::Status).label(format!("{title}: {}", wording::offer(offer)));
    ui.group(group.flex(260.0).min_height(88.0).pad(10.0, 6.0).back(back, 8.0), |ui| {
        ui.add(line(title, theme::SMALL, if is_confirmed { theme::GREEN } else { theme::TEXT }).unspoken());
        ui.group(Node::wrapping_row(), |ui| {
            for pet in offer.monsters.iter().map(|lot| lot.pet) {
                ui.group(Node::row().flex(220.0).gap(6.0), |ui| {
                    ui.add(pet_picture(pet, 48.0));
                    let paint = if pet.is_rare() { theme::GOLD } else { theme::TEXT };
                    ui.add(
                        text(format!("{}, level {}", pet_name(pet), pet.level), theme::CAPTION, paint)
                            .unspoken(),
                    );
                });
            }
        });
        if offer.materials != Materials::default() || offer.monsters.is_empty() {
            ui.add(text(content::amounts(offer.materials), theme::CAPTION, theme::GOLD).unspoken());
        }
    });
}

fn status(table: &TradeView, partner: &str) -> String {
    match table {
        TradeView { is_agreed: true, .. } => "Signing...".to_owned(),
        TradeView { gets: None, .. } => format!("Waiting for {partner} to sit down. Choose what you give."),
        TradeView { can_receive: false, .. } => {
            "You have no room for that, or have one of those very monsters.".to_owned()
        }
        TradeView { is_confirmed: true, .. } => format!("Waiting for {partner} to confirm."),
        _ => "Choose what you give. Any change clears both confirmations.".to_owned(),
    }
}

impl Trade {
    pub fn frame(
        &mut self,
        context: &Context,
        ui: &mut Ui,
        table: &TradeView,
        partner: &str,
    ) -> Option<CampRequest> {
        let is_same = std::mem::replace(&mut self.last_seen, table.gets.clone()) == table.gets;
        self.seen_for_s = if is_same { self.seen_for_s + ui.elapsed_s } else { 0.0 };
        let title = &format!("Trade with {partner}");
        let wish = Dialog { id: "trade", icon: Icon::Shuffle.into(), title, width: 1120.0 }.show(
            ui,
            |ui, footer| {
                ui.group(Node::wrapping_row().gap(GAP), |ui| {
                    side(ui, "gives", "You give", &table.gives, table.is_confirmed);
                    side(
                        ui,
                        "gets",
                        "You get",
                        &table.gets.clone().unwrap_or_default(),
                        table.has_partner_confirmed,
                    );
                });
                ui.add(
                    text(status(table, partner), theme::CAPTION, theme::GOLD)
                        .id("outcome")
                        .role(Role::Status),
                );
                let offer = self.choose(context, ui, &table.gives);
                let answer = footer.add(ui, |ui| self.answer(ui, table));
                (offer != table.gives).then_some(CampRequest::Offer(table.partner, offer)).or(answer)
            },
        );
        wish.or(ui.back().then_some(CampRequest::LeaveTrade))
    }

    fn choose(&mut self, context: &Context, ui: &mut Ui, before: &Offer) -> Offer {
        let (mut offer, owned) = (before.clone(), context.player.collection.materials());
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            for &material in Material::VARIANTS {
                let (name, amount) =
                    (content::material(material).0, &mut offer.materials.0[material as usize]);
                let amounts: Vec<_> =
                    AMOUNTS.into_iter().filter(|&it| it <= owned.of(material).max(*amount)).collect();
                *amount = Stepper::new(name, name).flex(245.0).show(ui, &amounts, *amount, u16::to_string);
            }
        });
        let chosen: Vec<MonsterId> = offer.monsters.iter().map(|lot| lot.id()).collect();
        match self.picker.show(ui, &context.player.collection, &chosen) {
            Some(id) if chosen.contains(&id) => offer.monsters.retain(|lot| lot.id() != id),
            Some(_) if chosen.len() == MAX_OFFERED_MONSTERS => {
                ui.toast(format!("One trade holds at most {MAX_OFFERED_MONSTERS} of your monsters."))
            }
            Some(id) => offer.monsters.extend(context.player.collection.offerable_monster(id)),
            None => {}
        }
        offer
    }

    fn answer(&self, ui: &mut Ui, table: &TradeView) -> Option<CampRequest> {
        let leaves = Button::new("walk-away", Icon::Close, "Walk away")
            .flex(220.0)
            .show(ui)
            .then_some(CampRequest::LeaveTrade);
        let contract =
            table.contract.clone().filter(|_| table.can_receive && self.seen_for_s >= SECOND_LOOK_S);
        let label = match contract {
            _ if table.is_confirmed => "Not yet after all",
            Some(_) => "Confirm",
            None => "Nothing to confirm yet",
        };
        let button =
            Button::new("confirm", Sprite::Tick, label).main(contract.is_some() && !table.is_confirmed);
        match button.flex(220.0).show(ui) {
            true if table.is_confirmed => Some(CampRequest::Unconfirm),
            true => contract.map(CampRequest::Confirm),
            false => leaves,
        }
    }
}
