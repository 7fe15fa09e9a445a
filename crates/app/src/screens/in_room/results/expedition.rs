//! The results of an expedition: the route that the party took, the player's build, and what they take home.

use glam::Vec2;
use render::stage::monster_portrait;
use render::{Sprite, names, theme};
use scene::MonsterView;
use sim::map::trail::REGIONS;
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::{Expedition, Pet, Quest};
use sim::{Map, Outcome, Seat, World};
use strum::VariantArray;
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::staging::Staging;
use crate::hud::wilds::{pet_name, pet_picture, region_picture};
use crate::screens::wilds::{materials_row, openings};
use crate::session::Frame;
use crate::widgets::{GAP, Node, Styled, Ui, icon, line, text};
use crate::{content, wording};

/// Each region as the party left it. A world has only the region that the party is in, so this is noted as the
/// expedition goes. A region that was crossed before the player joined, or before it was resumed, is missing.
#[derive(Default)]
pub struct Route([Option<(Expedition, Map)>; REGIONS.len()]);

impl Route {
    pub fn follow(&mut self, frame: &Frame) {
        let expedition = frame.tail.wilds.expedition;
        if frame.tail.mode().spec().has_expedition
            && expedition.region() == frame.head.wilds.expedition.region()
        {
            self.0[expedition.region()] = Some((expedition, frame.map.clone()));
        }
    }

    /// Shows a card for each region, with its map and its boss.
    pub fn show(&self, ui: &mut Ui, world: &World, staging: Staging) {
        let expedition = &world.wilds.expedition;
        let facts = tr!(
            "room-summary-facts",
            region = names::region(expedition.region()),
            fights = expedition.fights_won,
            time = wording::clock(world.clock / TICKS_PER_SECOND),
            difficulty = names::difficulty(expedition.difficulty()),
            seed = expedition.seed
        );
        ui.add(text(facts, theme::SMALL, theme::DIM).id("summary").text_align(Align::Centre));
        ui.group(
            Node::wrapping_row().id("route").role(Role::Group).label(tr!("results-route")).gap(GAP),
            |ui| {
                (0..REGIONS.len()).for_each(|region| self.region_card(ui, world, region, staging));
            },
        );
    }

    fn region_card(&self, ui: &mut Ui, world: &World, region: usize, staging: Staging) {
        let (last, boss) = (world.wilds.expedition.region(), REGIONS[region].boss);
        let is_beaten = region < last || is_won(world);
        let (note, ink) = match is_beaten {
            true => (tr!("room-wilds-boss-beaten", species = names::species(boss)), theme::GOLD),
            false if region == last => (tr!("results-ended-here").to_owned(), theme::HOSTILE),
            false => (tr!("results-not-reached").to_owned(), theme::DIM),
        };
        let label = tr!("widget-labelled-value", label = names::region(region), value = &note);
        let card = Node::column().role(Role::Text).label(label).flex(230.0).pad(10.0, 8.0).gap(2.0);
        ui.group(staging.enter(card.back(theme::RAISED.faded(0.6), 12.0), 0.2 + 0.3 * region as f32), |ui| {
            let height = if ui.size().y < 600.0 { 76.0 } else { 124.0 };
            ui.group(Node::row().justify(Align::Centre).gap(GAP), |ui| {
                if let Some((expedition, map)) = &self.0[region] {
                    let here = map.arena.clearing(expedition.at).filter(|_| !is_beaten);
                    let marks = Vec::from_iter(here.map(|here| (scene::point(here.centre), theme::HOSTILE)));
                    ui.add(region_picture(*expedition, &map.arena, marks).flex(1.0).height(height));
                }
                ui.add(boss_picture(boss, is_beaten, 0.8 * height).height(height));
            });
            for (words, size, ink) in
                [(names::region(region), theme::BODY, theme::TEXT), (&note, theme::CAPTION, ink)]
            {
                ui.add(text(words, size, ink).fit(Fit::WrapAnywhere).text_align(Align::Centre));
            }
        });
    }
}

pub fn is_won(world: &World) -> bool {
    world.outcome() == Some(Outcome::Expedition { is_won: true })
}

/// A boss that has not been beaten is only a skull.
fn boss_picture(boss: sim::wilds::Species, is_beaten: bool, side: f32) -> Node {
    if !is_beaten {
        return icon(Sprite::Skull, 0.5 * side, theme::EDGE).width(side);
    }
    Node::column().width(side).picture(move |canvas, rect| {
        monster_portrait(canvas, MonsterView::posed(boss, 1, false), rect, None);
        let corner = rect.center() + Vec2::splat(0.36 * side);
        canvas.outlined(Sprite::Tick, corner, 0.16 * side, 0.0, theme::GREEN);
    })
}

/// Shows a heading, and under it the row that `items` go in.
fn section(ui: &mut Ui, id: &str, heading: &str, items: impl FnOnce(&mut Ui)) {
    ui.add(text(heading, theme::CAPTION, theme::DIM).unspoken());
    ui.group(Node::wrapping_row().id(id).role(Role::Group).label(heading).gap(6.0), items);
}

pub fn build(ui: &mut Ui, world: &World, seat: Seat) {
    let upgrades = world[seat].upgrades();
    if upgrades.iter().next().is_none() {
        return;
    }
    section(ui, "build", tr!("hud-kit"), |ui| {
        for upgrade in upgrades.iter() {
            let style = content::upgrade(upgrade);
            ui.group(
                Node::row().pad(8.0, 4.0).gap(6.0).back(theme::RAISED.mix(style.paint, 0.1), 8.0),
                |ui| {
                    ui.add(icon(upgrade, 24.0, style.paint));
                    ui.add(line(style.name, theme::CAPTION, theme::TEXT));
                },
            );
        }
    });
}

/// Shows the player's catches, materials and quests, and what a win has opened.
pub fn takings(ui: &mut Ui, world: &World, seat: Seat) {
    let member = &world.wilds.party[seat.index()];
    section(ui, "catches", tr!("results-brought-home"), |ui| {
        let companion = member.pet();
        companion
            .into_iter()
            .for_each(|pet| pet_card(ui, pet, &tr!("room-summary-companion", level = pet.level)));
        let is_another = |pet: &&Pet| companion.is_none_or(|companion| companion.id() != pet.id());
        for &pet in member.catches().iter().filter(is_another) {
            pet_card(ui, pet, &tr!("room-summary-caught", level = pet.level));
        }
    });
    materials_row(ui, member.materials);
    for quest in Quest::VARIANTS.iter().copied().filter(|&quest| member.quest_log.is_done(quest)) {
        ui.add(text(tr!("room-summary-quest", quest = content::quest(quest).0), theme::CAPTION, theme::GOLD));
    }
}

pub fn opened(ui: &mut Ui, world: &World) {
    if let Some(things) =
        openings::after(world.wilds.expedition.rank().wins().into()).filter(|_| is_won(world))
    {
        let words = text(tr!("room-summary-opened", things = things), theme::SMALL, theme::GREEN);
        ui.add(words.id("opened").text_align(Align::Centre));
    }
}

fn pet_card(ui: &mut Ui, pet: Pet, note: &str) {
    let card =
        Node::row().role(Role::Text).label(tr!("room-summary-monster", monster = pet_name(pet), note = note));
    ui.group(card.flex(215.0).up_to(300.0).pad(6.0, 2.0).gap(6.0).back(theme::RAISED, 8.0), |ui| {
        ui.add(pet_picture(pet, 48.0));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(line(pet_name(pet), theme::SMALL, theme::TEXT));
            ui.add(text(note, theme::CAPTION, theme::DIM).fit(Fit::WrapAnywhere));
        });
    });
}
