//! The page of a trade: what each of the two players offers, and who has confirmed.

use profile::{CampRequest, Collection, MAX_OFFERED_MONSTERS, MonsterId, Offer, TradeView};
use render::{Icon, Sprite, theme};
use sim::wilds::{Material, Materials};
use strum::VariantArray;
use text::tr;
use ui::Role;

use crate::hud::wilds::{pet_name, pet_picture};
use crate::screens::wilds::MonsterPicker;
use crate::widgets::{Button, Dialog, GAP, Node, Stepper, Styled, Ui, line, text};
use crate::{content, wording};

const AMOUNTS: [u16; 13] = [0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 50, 100, 200];
/// After the partner changes their offer, Confirm does nothing for this long, since a press may have been meant for
/// the old offer.
const CONFIRM_DELAY_S: f32 = 1.0;

#[derive(Default)]
pub struct TradePage {
    picker: MonsterPicker,
    partner_offer: Option<Offer>,
    partner_offer_age_s: f32,
}

fn offer_panel(ui: &mut Ui, id: &str, title: &str, offer: &Offer, is_confirmed: bool) {
    let back = if is_confirmed { theme::RAISED.mix(theme::GREEN, 0.24) } else { theme::RAISED.shaded(0.7) };

    let group = Node::column().id(id).role(Role::Status).label(tr!(
        "trade-offer-label",
        side = title,
        offer = wording::offer(offer)
    ));
    ui.group(group.flex(260.0).min_height(88.0).pad(10.0, 6.0).back(back, 8.0), |ui| {
        ui.add(line(title, theme::SMALL, if is_confirmed { theme::GREEN } else { theme::TEXT }).unspoken());
        ui.group(Node::wrapping_row(), |ui| {
            for pet in offer.monsters.iter().map(|offered| offered.pet) {
                ui.group(Node::row().flex(220.0).gap(6.0), |ui| {
                    ui.add(pet_picture(pet, 48.0));
                    let paint = if pet.is_rare() { theme::GOLD } else { theme::TEXT };
                    ui.add(
                        text(
                            tr!("monsters-name-and-level", monster = pet_name(pet), level = pet.level),
                            theme::CAPTION,
                            paint,
                        )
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

fn stepper_id(material: Material) -> &'static str {
    match material {
        Material::Wood => "wood",
        Material::Stone => "stone",
        Material::Berry => "berries",
        Material::Amber => "amber",
    }
}

fn status(trade: &TradeView, partner: &str) -> String {
    match trade {
        TradeView { is_agreed: true, .. } => tr!("trade-signing").to_owned(),
        TradeView { gets: None, .. } => tr!("trade-waiting-for-partner", partner = partner),
        TradeView { can_receive: false, .. } => tr!("trade-cannot-take").to_owned(),
        TradeView { is_confirmed: true, .. } => tr!("trade-waiting-for-confirmation", partner = partner),
        _ => tr!("trade-choose").to_owned(),
    }
}

impl TradePage {
    pub fn frame(
        &mut self,
        collection: &Collection,
        ui: &mut Ui,
        trade: &TradeView,
        partner: &str,
    ) -> Option<CampRequest> {
        let is_same = std::mem::replace(&mut self.partner_offer, trade.gets.clone()) == trade.gets;
        self.partner_offer_age_s = if is_same { self.partner_offer_age_s + ui.elapsed_s } else { 0.0 };
        let title = &tr!("trade-title", partner = partner);
        let request = Dialog { id: "trade", icon: Icon::Shuffle.into(), title, width: 1120.0 }.show(
            ui,
            |ui, footer| {
                ui.group(Node::wrapping_row().gap(GAP), |ui| {
                    offer_panel(
                        ui,
                        "gives",
                        if trade.is_confirmed {
                            tr!("trade-you-give-confirmed")
                        } else {
                            tr!("trade-you-give")
                        },
                        &trade.gives,
                        trade.is_confirmed,
                    );
                    offer_panel(
                        ui,
                        "gets",
                        if trade.has_partner_confirmed {
                            tr!("trade-you-get-confirmed")
                        } else {
                            tr!("trade-you-get")
                        },
                        &trade.gets.clone().unwrap_or_default(),
                        trade.has_partner_confirmed,
                    );
                });
                ui.add(
                    text(status(trade, partner), theme::CAPTION, theme::GOLD)
                        .id("outcome")
                        .role(Role::Status),
                );
                let offer = self.choose(collection, ui, &trade.gives);
                let pressed = footer.add(ui, |ui| self.buttons(ui, trade));
                (offer != trade.gives).then_some(CampRequest::Offer(trade.partner, offer)).or(pressed)
            },
        );
        request.or(ui.back().then_some(CampRequest::LeaveTrade))
    }

    fn choose(&mut self, collection: &Collection, ui: &mut Ui, before: &Offer) -> Offer {
        let (mut offer, owned) = (before.clone(), collection.materials());
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            for &material in Material::VARIANTS {
                let (name, amount) =
                    (content::material(material).name, &mut offer.materials.0[material as usize]);
                let amounts: Vec<_> =
                    AMOUNTS.into_iter().filter(|&step| step <= owned.of(material).max(*amount)).collect();
                *amount = Stepper::new(stepper_id(material), name).flex(245.0).show(
                    ui,
                    &amounts,
                    *amount,
                    u16::to_string,
                );
            }
        });
        let chosen: Vec<MonsterId> = offer.monsters.iter().map(|offered| offered.id()).collect();
        match self.picker.show(ui, collection, &chosen) {
            Some(id) if chosen.contains(&id) => offer.monsters.retain(|offered| offered.id() != id),
            Some(_) if chosen.len() == MAX_OFFERED_MONSTERS => {
                ui.toast(tr!("trade-too-many", count = MAX_OFFERED_MONSTERS))
            }
            Some(id) => offer.monsters.extend(collection.offerable_monster(id)),
            None => {}
        }
        offer
    }

    fn buttons(&self, ui: &mut Ui, trade: &TradeView) -> Option<CampRequest> {
        let leaves = Button::new("walk-away", Icon::Close, tr!("trade-walk-away"))
            .flex(220.0)
            .show(ui)
            .then_some(CampRequest::LeaveTrade);
        let contract = trade
            .contract
            .clone()
            .filter(|_| trade.can_receive && self.partner_offer_age_s >= CONFIRM_DELAY_S);
        let label = match contract {
            _ if trade.is_confirmed => tr!("trade-unconfirm"),
            Some(_) => tr!("trade-confirm"),
            None => tr!("trade-nothing-to-confirm-yet"),
        };
        let button =
            Button::new("confirm", Sprite::Tick, label).main(contract.is_some() && !trade.is_confirmed);
        match button.flex(220.0).show(ui) {
            true if trade.is_confirmed => Some(CampRequest::Unconfirm),
            true => contract.map(CampRequest::Confirm),
            false => leaves,
        }
    }
}
