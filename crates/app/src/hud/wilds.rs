//! The HUD's parts in the Wilds: the fight that is on, the map, the quests and the companion.

use glam::{Vec2, vec2};
use render::stage::likeness;
use render::{Canvas, Cell, Icon, Paint, Sprite, theme};
use scene::{MonsterView, point};
use sim::camp::Banner;
use sim::map::trail::{Clearing, REGIONS, Role as Place};
use sim::tuning::TICKS_PER_SECOND;
use sim::tuning::{BECOME_TICKS, METER, MONSTER_STAMINA, SECOND_MOVE_LEVEL};
use sim::wilds::{Breed, MonsterSlot, Pace, Pet};
use sim::{Arena, Seat, State, World};
use ui::{Align, Role};

use super::score::SCORE_ID;
use super::vitals::CARD_HEIGHT;
use crate::input::{Action, Source};
use crate::widgets::{Node, Styled, Ui, line, meter, plate};
use crate::{content, wording};

/// The id of the companion's card, which a finger taps to become it.
pub const COMPANION_ID: &str = "companion";
const MAX_QUESTS_SHOWN: usize = 4;

pub fn pet_picture(pet: Pet, side: f32) -> Node {
    let view = MonsterView::posed(pet.species(), pet.level, pet.is_rare());
    Node::column().square(side).picture(move |canvas, rect| likeness(canvas, view.clone(), rect, None))
}

pub fn banner_picture(banner: Banner, height: f32) -> Node {
    Node::column()
        .width(0.8 * height)
        .height(height)
        .picture(move |canvas, rect| render::stage::banner::draw(canvas, banner, rect))
}

/// As in "Rare Puffcap".
pub fn pet_name(pet: Pet) -> String {
    format!("{}{}", if pet.is_rare() { "Rare " } else { "" }, content::species_name(pet.species(), pet.level))
}

/// In place of the score: the region and the clock, and a bar for the boss or for what is left of the fight.
pub fn heading(ui: &mut Ui, world: &World, arena: &Arena) {
    let expedition = &world.wilds.expedition;
    let region = expedition.region();
    let here = || {
        world
            .wilds
            .wild()
            .filter(|(_, monster)| Some(monster.home()) == expedition.sealed() && monster.is_up())
    };
    let boss = here().map(|(_, monster)| monster).find(|monster| monster.species().is_boss());
    let director = &expedition.director;
    let standing: u16 = here().map(|(_, monster)| u16::from(monster.tuning().threat)).sum();
    let (title, bar) =
        match expedition.sealed().and_then(|ward| arena.clearing(ward)).map(|clearing| clearing.role) {
            _ if let Some(boss) = boss => (
                wording::species(boss.species()),
                Some((f32::from(boss.health) / f32::from(boss.max_health.max(1)), theme::DANGER)),
            ),
            Some(Place::Rival) => {
                let left = f32::from(director.threat) + here().count() as f32;
                (
                    content::rival(region as u8).name,
                    Some((left / f32::from(director.initial_threat.max(1)), theme::DANGER)),
                )
            }
            Some(_) => {
                let left = f32::from(director.threat.saturating_add(standing))
                    / f32::from(director.initial_threat.max(1));
                (
                    REGIONS[region].name,
                    Some((left, if director.pace() == Pace::Rest { theme::GOLD } else { theme::HOSTILE })),
                )
            }
            None => (REGIONS[region].name, None),
        };
    let label = format!("{title}, region {} of {}", region + 1, REGIONS.len());
    ui.group(
        plate(Node::column())
            .id(SCORE_ID)
            .role(Role::Status)
            .label(label)
            .up_to(380.0)
            .pad(14.0, 6.0)
            .gap(4.0),
        |ui| {
            ui.group(Node::row().gap(12.0), |ui| {
                ui.add(
                    line(format!("{}/{}", region + 1, REGIONS.len()), theme::CAPTION, theme::DIM)
                        .rigid()
                        .unspoken(),
                );
                ui.add(line(title, theme::BODY, theme::TEXT).text_align(Align::Centre).grow().unspoken());
                ui.add(
                    line(wording::clock(world.clock / TICKS_PER_SECOND), theme::CAPTION, theme::DIM)
                        .rigid()
                        .unspoken(),
                );
            });
            bar.into_iter()
                .for_each(|(share, paint)| ui.add(meter("Left of this fight", share, paint).height(8.0)));
        },
    );
}

fn mark(clearing: &Clearing, is_done: bool) -> Option<(Cell, Paint)> {
    Some(match clearing.role {
        Place::Boss(_) if is_done => (Icon::Target.into(), theme::GREEN),
        Place::Boss(_) => (Sprite::Skull.into(), theme::DANGER),
        Place::Glade(_) => (Sprite::Cross.into(), theme::GREEN),
        Place::Secret => (Sprite::Star.into(), theme::GOLD),
        Place::Rival if !is_done => (Icon::Flag.into(), theme::HOSTILE),
        Place::Start | Place::Fight | Place::Rival => return None,
    })
}

/// The clearings that have been entered and those next to them, but for a secret one. The boss's is always marked.
pub fn map(ui: &mut Ui, world: &World, arena: &Arena, fighters: Vec<(Vec2, Paint)>) {
    let expedition = world.wilds.expedition;
    let is_known = |index: u8, clearing: &Clearing| {
        let is_next =
            clearing.role != Place::Secret && clearing.links.iter().any(|&link| expedition.visited.has(link));
        expedition.visited.has(index) || is_next || matches!(clearing.role, Place::Boss(_))
    };
    let known: Vec<_> = arena
        .clearings()
        .filter(|(index, it)| is_known(*index, it))
        .map(|(index, it)| (index, it.clone()))
        .collect();
    let size = 2.0 * point(arena.centre());
    let draw = move |canvas: &mut Canvas| {
        let at = |clearing: &Clearing| point(clearing.centre) - size / 2.0;
        for (_, clearing) in known.iter().filter(|(index, _)| expedition.visited.has(*index)) {
            let linked = known.iter().filter(|(other, _)| clearing.links.contains(other));
            linked.for_each(|(_, other)| canvas.line(at(clearing), at(other), 3.0, theme::EDGE));
        }
        for (index, clearing) in &known {
            let paint = if expedition.visited.has(*index) { theme::FAINT } else { theme::RAISED };
            canvas.stretched(Sprite::Square, at(clearing), vec2(11.5, 9.0), 0.0, paint);
            if let Some((picture, paint)) = mark(clearing, expedition.cleared.has(*index)) {
                canvas.outlined(picture, at(clearing), 6.5, 0.0, paint);
            }
        }
        fighters
            .iter()
            .for_each(|&(pos, paint)| canvas.outlined(Sprite::Circle, pos - size / 2.0, 3.4, 0.0, paint));
    };
    let width = if ui.size().y < 600.0 { 120.0 } else { 170.0 };
    let node =
        plate(Node::column()).role(Role::Image).label("Map").width(width).height(width * size.y / size.x);
    ui.group(Node::row().justify(Align::End), |ui| {
        ui.add(node.picture(move |canvas, rect| canvas.within(rect, size, &draw)))
    });
}

pub fn quests(ui: &mut Ui, world: &World, seat: Seat) {
    let journal = &world.wilds.party[seat.index()].quest_log;
    ui.group(
        Node::column().role(Role::Group).label("Quests").align(Align::End).gap(3.0).drops_overflow(),
        |ui| {
            for quest in
                journal.taken().iter().filter(|&quest| !journal.is_done(quest)).take(MAX_QUESTS_SHOWN)
            {
                let words =
                    format!("{} {}/{}", content::quest(quest).1, journal.deeds(quest), quest.tuning().deeds);
                ui.group(plate(Node::row()).pad(10.0, 2.0), |ui| {
                    ui.add(line(words, theme::CAPTION, theme::GOLD))
                });
            }
        },
    );
}

/// The player's companion and its meter, or the monster that they are and its moves.
pub fn companion(ui: &mut Ui, world: &World, seat: Seat) {
    let (ranger, monster) = (&world.wilds.party[seat.index()], &world[MonsterSlot::of(seat)]);
    let is_riding = world[seat].state() == State::Riding;
    let ridden = Pet::new(0, monster.species(), monster.level, monster.breed() == Breed::Rare);
    let Some(pet) = is_riding.then_some(ridden).or(ranger.pet()) else { return };
    let button =
        if ui.devices.source == Source::Touch { "Tap".to_owned() } else { ui.devices.label(Action::Bond) };
    let is_ready = ranger.meter >= METER;
    let note = match monster.tuning().moves.get(1) {
        Some(second) if is_riding && pet.level >= SECOND_MOVE_LEVEL => {
            format!("{button}: {}", wording::monster_move(*second))
        }
        _ if is_ready && !is_riding => format!("{button}: become it"),
        _ => format!("Level {}", pet.level),
    };
    let (label, share) = match is_riding {
        true if world.mode().is_cooperative() => {
            ("Time left", f32::from(world[seat].state_ticks) / f32::from(BECOME_TICKS))
        }
        true => ("Stamina", f32::from(monster.stamina) / f32::from(MONSTER_STAMINA)),
        false => ("Meter", f32::from(ranger.meter) / f32::from(METER)),
    };
    let card =
        plate(Node::row()).id(COMPANION_ID).role(Role::Group).label(format!("{}. {note}", pet_name(pet)));
    let card = if is_ready { card.back(theme::PANEL.mix(theme::GREEN, 0.3), 11.0) } else { card };
    ui.group(card.flex(240.0).up_to(240.0).height(CARD_HEIGHT).pad(8.0, 0.0).gap(8.0), |ui| {
        ui.add(pet_picture(pet, 56.0));
        ui.group(Node::column().flex(1.0).gap(1.0), |ui| {
            ui.add(line(pet_name(pet), theme::SMALL, theme::TEXT).unspoken());
            ui.add(line(note, theme::CAPTION, if is_ready { theme::GREEN } else { theme::DIM }).unspoken());
            ui.add(meter(label, share, if is_riding { theme::GOLD } else { theme::GREEN }).height(8.0));
        });
    });
}
