//! The summary of a finished expedition: how far the party got, and what the player takes home.

use render::{names, theme};
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::{Pet, Quest};
use sim::{Outcome, Seat, World};
use strum::VariantArray;
use text::tr;
use ui::Role;

use crate::hud::wilds::{pet_name, pet_picture};
use crate::screens::wilds::{materials_row, openings};
use crate::widgets::{GAP, Node, Styled, Ui, line, text};
use crate::{content, wording};

fn pet_card(ui: &mut Ui, pet: Pet, note: &str) {
    let card =
        Node::row().role(Role::Text).label(tr!("room-summary-monster", monster = pet_name(pet), note = note));
    ui.group(card.flex(190.0).up_to(260.0).pad(6.0, 2.0).gap(6.0).back(theme::RAISED, 8.0), |ui| {
        ui.add(pet_picture(pet, 48.0));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(line(pet_name(pet), theme::SMALL, theme::TEXT));
            ui.add(line(note, theme::CAPTION, theme::DIM));
        });
    });
}

/// A spectator has no `seat`, and sees only how far the party got.
pub fn show(ui: &mut Ui, world: &World, seat: Option<Seat>) {
    let expedition = &world.wilds.expedition;
    let facts = tr!(
        "room-summary-facts",
        region = names::region(expedition.region()),
        fights = expedition.fights_won,
        time = wording::clock(world.clock / TICKS_PER_SECOND),
        difficulty = names::difficulty(expedition.difficulty()),
        seed = expedition.seed
    );
    ui.group(Node::column().id("summary").role(Role::Group).label(tr!("room-summary")).gap(GAP), |ui| {
        ui.add(text(facts, theme::SMALL, theme::TEXT));
        let Some(member) = seat.map(|seat| &world.wilds.party[seat.index()]) else { return };
        if world.outcome() == Some(Outcome::Expedition { is_won: true })
            && let Some(things) = openings::after(expedition.rank().wins().into())
        {
            ui.add(
                text(tr!("room-summary-opened", things = things), theme::SMALL, theme::GREEN).id("opened"),
            );
        }
        materials_row(ui, member.materials);
        seat.into_iter().for_each(|seat| ui.group(Node::row(), |ui| crate::hud::wilds::kit(ui, world, seat)));
        for quest in Quest::VARIANTS.iter().copied().filter(|&quest| member.quest_log.is_done(quest)) {
            ui.add(text(
                tr!("room-summary-quest", quest = content::quest(quest).0),
                theme::SMALL,
                theme::GOLD,
            ));
        }
        ui.group(Node::wrapping_row().gap(6.0), |ui| {
            let companion = member.pet();
            companion
                .into_iter()
                .for_each(|pet| pet_card(ui, pet, &tr!("room-summary-companion", level = pet.level)));
            for &pet in member
                .catches()
                .iter()
                .filter(|pet| companion.is_none_or(|companion| companion.id() != pet.id()))
            {
                pet_card(ui, pet, &tr!("room-summary-caught", level = pet.level));
            }
        });
    });
}
