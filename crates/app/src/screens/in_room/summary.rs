//! What came of an expedition: how far the party got, and what the player takes home.

use render::theme;
use sim::map::trail::REGIONS;
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::{Pet, Quest};
use sim::{Seat, World};
use strum::VariantArray;
use ui::Role;

use crate::hud::wilds::{pet_name, pet_picture};
use crate::screens::wilds::materials_row;
use crate::widgets::{GAP, Node, Styled, Ui, line, text};
use crate::{content, wording};

fn pet_card(ui: &mut Ui, pet: Pet, note: &str) {
    let card = Node::row().role(Role::Text).label(format!("{}, {note}", pet_name(pet)));
    ui.group(card.flex(190.0).up_to(260.0).pad(6.0, 2.0).gap(6.0).back(theme::RAISED, 8.0), |ui| {
        ui.add(pet_picture(pet, 48.0));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(line(pet_name(pet), theme::SMALL, theme::TEXT));
            ui.add(line(note, theme::CAPTION, theme::DIM));
        });
    });
}

pub fn show(ui: &mut Ui, world: &World, seat: Option<Seat>) {
    let expedition = &world.wilds.expedition;
    let facts = format!(
        "{}, {} fights won, {}. {}, seed {}.",
        REGIONS[expedition.region()].name,
        expedition.fights_won,
        wording::clock(world.clock / TICKS_PER_SECOND),
        wording::difficulty(expedition.difficulty()),
        expedition.seed,
    );
    ui.group(Node::column().id("summary").role(Role::Group).label("Summary").gap(GAP), |ui| {
        ui.add(text(facts, theme::SMALL, theme::TEXT));
        let Some(ranger) = seat.map(|seat| &world.wilds.party[seat.index()]) else { return };
        materials_row(ui, ranger.materials);
        for quest in Quest::VARIANTS.iter().copied().filter(|&quest| ranger.quest_log.is_done(quest)) {
            ui.add(text(format!("Quest done: {}", content::quest(quest).0), theme::SMALL, theme::GOLD));
        }
        ui.group(Node::wrapping_row().gap(6.0), |ui| {
            let companion = ranger.pet();
            companion
                .into_iter()
                .for_each(|pet| pet_card(ui, pet, &format!("Companion, level {}", pet.level)));
            for &pet in ranger
                .catches()
                .iter()
                .filter(|pet| companion.is_none_or(|companion| companion.id() != pet.id()))
            {
                pet_card(ui, pet, &format!("Caught, level {}", pet.level));
            }
        });
    });
}
