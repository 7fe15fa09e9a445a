//! Teaches the Wilds as they are played: it announces events, gives one line of advice on what matters just now, and
//! points the way to the boss.

use glam::Vec2;
use render::stage::Appearances;
use render::{Paint, names, theme};
use scene::point;
use sim::map::trail;
use sim::tuning::*;
use sim::wilds::{MonsterState, Quest};
use sim::{Arena, Event, EventKind, Seat, State, World};
use text::tr;

use crate::content;
use crate::hud::hints::Hints;
use crate::input::{Action, DeviceKind, Devices};
use crate::saved::{Milestone, Player, Progress};

#[derive(Default)]
pub struct WildsGuide {
    /// The species that the player has been given a tip on in this match.
    introduced: Vec<sim::wilds::Species>,
}

impl WildsGuide {
    /// Records the milestones that `event` reaches. When a species that the player has never caught winds up an
    /// attack, a tip says how to answer it, unless another tip is waiting.
    pub fn note(&mut self, event: &Event, viewer: Option<Seat>, player: &mut Player, hints: &mut Hints) {
        let learnt = match event.kind {
            EventKind::Caught => Some(Milestone::Caught),
            EventKind::Became if event.detail == 1 => Some(Milestone::Became),
            _ => None,
        };
        learnt.filter(|_| viewer == Some(event.actor)).into_iter().for_each(|learnt| player.reach(learnt));
        if event.kind == EventKind::RegionEntered {
            player.reach(Milestone::Explored);
        }
        let new_species = event.species.filter(|&species| {
            event.kind == EventKind::WindUp
                && !hints.has_tips()
                && !self.introduced.contains(&species)
                && !player.collection.monsters.has_caught(species)
        });
        if let Some(species) = new_species {
            self.introduced.push(species);
            hints.add_tip(tr!(
                "room-wilds-species-tip",
                species = names::species(species),
                advice = content::species(species).answer
            ));
        }
    }
}

/// The words and the colour that announce an event of the Wilds, or `None` if it is not announced.
pub fn announcement(event: &Event, looks: &Appearances, viewer: Option<Seat>) -> Option<(String, Paint)> {
    let is_own = viewer == Some(event.actor);
    let actor = looks.name(event.actor);
    let name = |level| event.species.map_or("", |species| content::species_name(species, level));
    let quest = Quest::from_repr(event.detail).unwrap_or_default();
    Some(match event.kind {
        EventKind::Caught => {
            let rarity = if event.detail == 1 { "rare" } else { "common" };
            let words = if is_own {
                tr!("room-wilds-you-caught", rarity = rarity, species = name(1))
            } else {
                tr!("room-wilds-friend-caught", name = actor, rarity = rarity, species = name(1))
            };
            (words, theme::GREEN)
        }
        EventKind::LevelUp if is_own => {
            let words = match event.detail {
                SECOND_MOVE_LEVEL => {
                    tr!(
                        "room-wilds-new-move",
                        species = name(1),
                        attack = names::monster_move(event.species?.tuning().moves[1])
                    )
                }
                GROWN_LEVEL => tr!("room-wilds-grown", species = name(1), grown = name(GROWN_LEVEL)),
                level => tr!("room-wilds-level-up", species = name(level), level = level),
            };
            (words, theme::GOLD)
        }
        EventKind::Ambush if event.species.is_some() => {
            (tr!("room-wilds-boss-wakes", species = name(1)), theme::DANGER)
        }
        EventKind::ArmourHit if event.detail == 0 => {
            (tr!("room-wilds-armour-broken").to_owned(), theme::GREEN)
        }
        EventKind::Cornered => (tr!("room-wilds-boss-cornered", species = name(1)), theme::GOLD),
        EventKind::BossPhase if event.detail == 1 => {
            (tr!("room-wilds-boss-angry", species = name(1)), theme::DANGER)
        }
        EventKind::BossPhase => (tr!("room-wilds-boss-furious", species = name(1)), theme::DANGER),
        EventKind::Cleared if event.species.is_some() => {
            (tr!("room-wilds-boss-beaten", species = name(1)), theme::GOLD)
        }
        EventKind::Cleared => (tr!("room-wilds-cleared").to_owned(), theme::TEXT),
        EventKind::Treasure if is_own => (tr!("room-wilds-you-found-chest").to_owned(), theme::GOLD),
        EventKind::Treasure => (tr!("room-wilds-friend-found-chest", name = actor), theme::GOLD),
        EventKind::RegionEntered if usize::from(event.detail) < trail::REGIONS.len() => {
            (names::region(event.detail.into()).to_owned(), theme::TEXT)
        }
        EventKind::QuestTaken if is_own => {
            (tr!("room-wilds-quest-taken", quest = content::quest(quest).0), theme::GOLD)
        }
        EventKind::QuestDone if is_own => (
            tr!(
                "room-wilds-quest-done",
                quest = content::quest(quest).0,
                reward = content::amounts(quest.tuning().pay)
            ),
            theme::GOLD,
        ),
        _ => return None,
    })
}

/// The one thing that the player in `seat` should be told just now.
pub fn advice(
    world: &World,
    seat: Seat,
    progress: &Progress,
    devices: &Devices,
    looks: &Appearances,
) -> Option<String> {
    if !world.mode().spec().has_expedition || world.outcome().is_some() {
        return None;
    }
    let (member, expedition) = (&world.wilds.party[seat.index()], &world.wilds.expedition);
    let is_touch = devices.source == DeviceKind::Touch;
    let shield = devices.label(Action::Shield);
    let nearby_monsters = || {
        world
            .wilds
            .wild()
            .map(|(_, monster)| monster)
            .filter(|monster| point(monster.pos - world[seat].pos).length() < 11.0)
    };
    let is_dazed_near = nearby_monsters().any(|monster| monster.state() == MonsterState::Dazed);
    let [has_caught, has_become, has_explored] =
        [Milestone::Caught, Milestone::Became, Milestone::Explored].map(|it| progress.has(it));
    let fallen = Seat::all().find(|&friend| world.is_down(friend));
    Some(match () {
        _ if world.is_down(seat) => return None,
        _ if let Some(friend) = fallen => tr!("room-advice-help-friend", name = looks.name(friend)),
        _ if is_dazed_near && member.catches().len() == MAX_CATCHES => {
            tr!("room-advice-catch-limit", count = MAX_CATCHES)
        }
        _ if is_dazed_near && !member.can_catch() => tr!("room-advice-collection-full").to_owned(),
        _ if is_dazed_near && !has_caught => tr!("room-advice-dazed", shield = shield),
        _ if !has_caught
            && nearby_monsters().any(|monster| {
                monster.is_up() && monster.health < monster.max_health && monster.is_weak(WEAK_PCT)
            }) =>
        {
            tr!("room-advice-weak", shield = shield)
        }
        _ if nearby_monsters().any(|monster| monster.species().is_boss()) => return None,
        _ if !has_caught && expedition.sealed().is_some() => tr!("room-advice-weaken-first").to_owned(),
        _ if has_become && has_explored => return None,
        _ if world[seat].state() == State::Riding && !has_become => tr!("room-advice-riding").to_owned(),
        _ if member.meter >= METER && !has_become && is_touch => tr!("room-advice-become-touch").to_owned(),
        _ if member.meter >= METER && !has_become => {
            tr!("room-advice-become", key = devices.label(Action::Bond))
        }
        _ if expedition.sealed().is_some() && member.pet().is_some() && !has_become => {
            tr!("room-advice-fill-meter").to_owned()
        }
        _ if has_explored || expedition.sealed().is_some() => return None,
        _ if nearby_monsters()
            .any(|monster| monster.is_up() && !monster.is_alert() && !monster.species().is_boss()) =>
        {
            tr!("room-advice-unseen").to_owned()
        }
        _ if expedition.fights_won == 0 => tr!("room-advice-follow-arrow").to_owned(),
        _ => return None,
    })
}

/// The place that the party should go to next, or `None` during a fight. It is in the next clearing toward the boss,
/// unless this clearing has something left to do.
pub fn waypoint(world: &World, arena: &Arena) -> Option<Vec2> {
    let expedition = &world.wilds.expedition;
    let here = arena
        .clearing(expedition.at)
        .filter(|_| expedition.sealed().is_none() && world.outcome().is_none())?;
    let linked = here.links.iter().filter_map(|&link| arena.clearing(link));
    let is_worth_staying = matches!(here.role, trail::Role::Glade(_) | trail::Role::Secret)
        && !expedition.cleared.has(expedition.at);
    let next = linked
        .filter(|next| next.steps_to_boss < here.steps_to_boss && !is_worth_staying)
        .min_by_key(|next| next.role == trail::Role::Rival);
    Some(point(next.unwrap_or(here).centre))
}
