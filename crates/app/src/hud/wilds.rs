//! The HUD's parts in the Wilds: the current fight, the map, the quests and the player's pet.

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use render::stage::monster_portrait;
use render::{Canvas, Icon, Image, Paint, Sprite, names, theme};
use scene::{MonsterView, point};
use sim::camp::Banner;
use sim::map::trail::{Clearing, Prize, REGIONS, Rarity, Role as ClearingRole};
use sim::tuning::{BECOME_TICKS, METER, MONSTER_STAMINA, SECOND_MOVE_LEVEL, TICKS_PER_SECOND};
use sim::wilds::{Breed, Expedition, Monster, MonsterSlot, Pace, Pet};
use sim::{Arena, Seat, State, World};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::score::SCORE_ID;
use super::vitals::CARD_HEIGHT;
use crate::input::{Action, DeviceKind};
use crate::widgets::{Node, Styled, Ui, icon, line, meter, plate, text};
use crate::{content, wording};

/// The widget id of the pet's card. On a touch screen, tapping the card turns the player into the pet.
pub const COMPANION_ID: &str = "companion";
const MAX_QUESTS_SHOWN: usize = 4;

pub fn pet_picture(pet: Pet, side: f32) -> Node {
    let view = MonsterView::posed(pet.species(), pet.level, pet.is_rare());
    Node::column()
        .square(side)
        .picture(move |canvas, rect| monster_portrait(canvas, view.clone(), rect, None))
}

pub fn banner_picture(banner: Banner, height: f32) -> Node {
    Node::column()
        .width(0.8 * height)
        .height(height)
        .picture(move |canvas, rect| render::stage::banner::draw(canvas, banner, rect))
}

/// A pet's name, such as "Puffcap" or "Rare Puffcap".
pub fn pet_name(pet: Pet) -> String {
    let name = content::species_name(pet.species(), pet.level);
    if pet.is_rare() { tr!("hud-rare-monster", name = name) } else { name.to_owned() }
}

/// Shows, in place of the score, the region and the clock, and a bar for the boss's health or for what is left of the
/// fight.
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
        match expedition.sealed().and_then(|sealed| arena.clearing(sealed)).map(|clearing| clearing.role) {
            _ if let Some(boss) = boss => (
                names::species(boss.species()),
                Some((f32::from(boss.health) / f32::from(boss.max_health.max(1)), theme::DANGER)),
            ),
            Some(ClearingRole::Rival) => {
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
                    names::region(region),
                    Some((left, if director.pace() == Pace::Rest { theme::GOLD } else { theme::HOSTILE })),
                )
            }
            None => (names::region(region), None),
        };
    let label = tr!("hud-region", title = title, number = region + 1, total = REGIONS.len());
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
                .for_each(|(share, paint)| ui.add(meter(tr!("hud-fight-left"), share, paint).height(8.0)));
            boss.into_iter().for_each(|boss| boss_step(ui, boss));
        },
    );
}

/// Says what will harm a boss just now.
fn boss_step(ui: &mut Ui, boss: &Monster) {
    let (words, paint) = match boss.armour {
        _ if boss.is_cornered() => (tr!("hud-boss-rally"), theme::GOLD),
        0 => (tr!("hud-boss-bare"), theme::GREEN),
        _ => (tr!("hud-boss-armoured"), theme::STEEL),
    };
    ui.group(Node::row().gap(8.0), |ui| {
        ui.add(line(words, theme::CAPTION, paint).id("boss-step").role(Role::Status));
        if boss.armour > 0 {
            let share = f32::from(boss.armour) / f32::from(boss.full_armour.max(1));
            ui.add(meter(tr!("hud-boss-armour"), share, theme::STEEL).height(8.0).grow());
        }
    });
}

/// A prize's name, its icon and its colour.
pub fn prize_look(prize: Prize) -> (&'static str, Image, Paint) {
    match prize {
        Prize::Material(material) => {
            let content::MaterialStyle { name, icon, paint } = content::material(material);
            (name, icon, paint)
        }
        Prize::Weapon(weapon) => (names::weapon(weapon), weapon.into(), theme::TEXT),
        Prize::Healing => (tr!("hud-prize-healing"), Sprite::TagHeart.into(), theme::GREEN),
        Prize::Experience => (tr!("hud-prize-experience"), Icon::Paw.into(), theme::ICE),
        Prize::Upgrade => (tr!("hud-prize-upgrade"), Sprite::Crown.into(), theme::GOLD),
    }
}

/// The icon that marks a clearing on the map, if it has one.
fn mark(clearing: &Clearing, is_done: bool) -> Option<(Image, Paint)> {
    Some(match clearing.role {
        ClearingRole::Boss(_) if is_done => (Icon::Target.into(), theme::GREEN),
        ClearingRole::Boss(_) => (Sprite::Skull.into(), theme::DANGER),
        ClearingRole::Glade(_) => (Sprite::Cross.into(), theme::GREEN),
        ClearingRole::Secret => (Sprite::Star.into(), theme::GOLD),
        ClearingRole::Start | ClearingRole::Fight | ClearingRole::Rival => {
            let (_, picture, paint) = prize_look(clearing.prize.filter(|_| !is_done)?);
            (picture, paint)
        }
    })
}

/// Between fights, names what lies each way from here that is not yet won, and its prize.
pub fn ways(ui: &mut Ui, world: &World, arena: &Arena) {
    let expedition = &world.wilds.expedition;
    let Some(here) = arena.clearing(expedition.at).filter(|_| expedition.sealed().is_none()) else { return };
    let open = here
        .links
        .iter()
        .filter(|&&link| !expedition.cleared.has(link))
        .filter_map(|&link| arena.clearing(link));
    ui.group(
        Node::column().id("ways").role(Role::Group).label(tr!("hud-ways")).align(Align::End).gap(3.0).rigid(),
        |ui| {
            for (next, prize) in open.filter_map(|next| Some((next, next.prize?))) {
                let (name, picture, paint) = prize_look(prize);
                let foe = match (next.role, next.rarity) {
                    (ClearingRole::Boss(species), _) => names::species(species),
                    (ClearingRole::Rival, _) => content::rival(expedition.region() as u8).name,
                    (_, Some(Rarity::Elites)) => tr!("hud-way-elites"),
                    (_, Some(Rarity::Grove)) => tr!("hud-way-grove"),
                    (_, Some(Rarity::MirrorHall)) => tr!("hud-way-mirror-hall"),
                    (_, Some(Rarity::PowderStore)) => tr!("hud-way-powder-store"),
                    (_, None) => tr!("hud-way-fight"),
                };
                let angle = point(next.centre - here.centre).to_angle();
                let arrow = move |canvas: &mut Canvas, rect: Rect| {
                    canvas.sprite(Sprite::Arrow, rect.center(), 10.0, angle, theme::TEXT)
                };
                ui.group(plate(Node::row()).pad(8.0, 2.0).gap(6.0), |ui| {
                    ui.add(Node::column().square(16.0).picture(arrow));
                    ui.add(line(tr!("hud-way", foe = foe, prize = name), theme::CAPTION, theme::TEXT));
                    ui.add(icon(picture, 18.0, paint));
                });
            }
        },
    );
}

/// Shows what the player has going for them: their upgrades, their dish, and the times that their pet can revive them.
pub fn kit(ui: &mut Ui, world: &World, seat: Seat) {
    let member = &world.wilds.party[seat.index()];
    let revivals = member.pet().map_or(0, |_| member.revivals);
    let mut items = Vec::from_iter(
        member
            .boon()
            .map(|boon| (content::dish(boon).0.to_owned(), Image::from(Sprite::Leaf), theme::HOSTILE)),
    );
    items.extend(
        (0..revivals).map(|_| (tr!("hud-revival").to_owned(), Sprite::TagHeart.into(), theme::GREEN)),
    );
    items.extend(world[seat].upgrades().iter().map(|upgrade| {
        let style = content::upgrade(upgrade);
        (style.name.to_owned(), upgrade.into(), style.paint)
    }));
    if !items.is_empty() {
        ui.group(
            plate(Node::row()).id("kit").role(Role::Group).label(tr!("hud-kit")).pad(8.0, 3.0).gap(4.0),
            |ui| {
                for (name, picture, paint) in items {
                    ui.add(icon(picture, 20.0, paint).role(Role::Image).label(name));
                }
            },
        );
    }
}

/// The map of a region: each clearing with its prize, but a secret one only once it has been found. `fighters` has
/// each fighter's position and colour.
pub fn region_picture(expedition: Expedition, arena: &Arena, fighters: Vec<(Vec2, Paint)>) -> Node {
    let is_known = |index: u8, clearing: &Clearing| {
        expedition.visited.has(index) || clearing.role != ClearingRole::Secret
    };
    let known: Vec<_> = arena
        .clearings()
        .filter(|(index, it)| is_known(*index, it))
        .map(|(index, it)| (index, it.clone()))
        .collect();
    let size = 2.0 * point(arena.centre());
    let draw = move |canvas: &mut Canvas| {
        let at = |clearing: &Clearing| point(clearing.centre) - size / 2.0;
        for (index, clearing) in &known {
            for (other_index, other) in known.iter().filter(|(other, _)| clearing.links.contains(other)) {
                let was_walked = expedition.visited.has(*index) && expedition.visited.has(*other_index);
                canvas.line(at(clearing), at(other), 3.0, if was_walked { theme::GOLD } else { theme::EDGE });
            }
        }
        for (index, clearing) in &known {
            let paint = if expedition.visited.has(*index) { theme::FAINT } else { theme::RAISED };
            canvas.stretched(Sprite::Square, at(clearing), vec2(11.5, 9.0), 0.0, paint);
            if let Some((picture, paint)) = mark(clearing, expedition.cleared.has(*index)) {
                canvas.outlined(picture, at(clearing), 7.5, 0.0, paint);
            }
        }
        fighters
            .iter()
            .for_each(|&(pos, paint)| canvas.outlined(Sprite::Circle, pos - size / 2.0, 3.4, 0.0, paint));
    };
    Node::column().picture(move |canvas, rect| canvas.within(rect, size, &draw))
}

pub fn map(ui: &mut Ui, world: &World, arena: &Arena, fighters: Vec<(Vec2, Paint)>) {
    let (width, shape) = (if ui.size().y < 600.0 { 120.0 } else { 170.0 }, point(arena.centre()));
    let node = plate(region_picture(world.wilds.expedition, arena, fighters))
        .role(Role::Image)
        .label(tr!("hud-map"));
    ui.group(Node::row().justify(Align::End), |ui| {
        ui.add(node.width(width).height(width * shape.y / shape.x))
    });
}

/// A small screen has no room for the quests during a fight.
pub fn quests(ui: &mut Ui, world: &World, seat: Seat) {
    if ui.size().y < 600.0 && world.wilds.expedition.sealed().is_some() {
        return;
    }
    let quest_log = &world.wilds.party[seat.index()].quest_log;
    ui.group(
        Node::column().role(Role::Group).label(tr!("hud-quests")).align(Align::End).gap(3.0).drops_overflow(),
        |ui| {
            for quest in
                quest_log.taken().iter().filter(|&quest| !quest_log.is_done(quest)).take(MAX_QUESTS_SHOWN)
            {
                let words = tr!(
                    "hud-quest-progress",
                    task = content::quest(quest).1,
                    done = quest_log.deeds(quest),
                    total = quest.tuning().deeds
                );
                ui.group(plate(Node::row()).pad(10.0, 2.0), |ui| {
                    ui.add(text(words, theme::CAPTION, theme::GOLD).fit(Fit::WrapAnywhere))
                });
            }
        },
    );
}

/// Shows the card of the player's pet and its meter. While the player is a monster, the card shows that monster and
/// its second move.
pub fn companion(ui: &mut Ui, world: &World, seat: Seat) {
    let (member, monster) = (&world.wilds.party[seat.index()], &world[MonsterSlot::of(seat)]);
    let is_riding = world[seat].state() == State::Riding;
    let ridden = Pet::new(0, monster.species(), monster.level, monster.breed() == Breed::Rare);
    let Some(pet) = is_riding.then_some(ridden).or(member.pet()) else { return };
    let button = if ui.devices.source == DeviceKind::Touch {
        tr!("hud-pet-tap").to_owned()
    } else {
        ui.devices.label(Action::Bond)
    };
    let is_ready = member.meter >= METER;
    let note = match monster.tuning().moves.get(1) {
        Some(second) if is_riding && pet.level >= SECOND_MOVE_LEVEL => {
            tr!("hud-pet-move", control = button, attack = names::monster_move(*second))
        }
        _ if is_ready && !is_riding => tr!("hud-pet-become", control = button),
        _ => tr!("hud-pet-level", level = pet.level),
    };
    let (label, share) = match is_riding {
        true if world.mode().is_cooperative() => {
            (tr!("hud-pet-time-left"), f32::from(world[seat].state_ticks) / f32::from(BECOME_TICKS))
        }
        true => (tr!("hud-stamina"), f32::from(monster.stamina) / f32::from(MONSTER_STAMINA)),
        false => (tr!("hud-pet-meter"), f32::from(member.meter) / f32::from(METER)),
    };
    let card = plate(Node::row()).id(COMPANION_ID).role(Role::Group).label(tr!(
        "hud-pet",
        name = pet_name(pet),
        note = &note
    ));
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
