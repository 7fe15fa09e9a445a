//! Teaches the Wilds as they are played: one line on whatever matters just now, until the player has done it.

use glam::Vec2;
use render::stage::Appearances;
use render::{Paint, theme};
use scene::point;
use sim::map::trail;
use sim::tuning::*;
use sim::wilds::{MonsterState, Quest};
use sim::{Arena, Event, EventKind, Seat, State, World};

use crate::content;
use crate::context::Context;
use crate::hud::chat::Chat;
use crate::input::{Action, Devices, Source};
use crate::saved::{Milestone, Progress};

#[derive(Default)]
pub struct Guide {
    /// The species whose answers have been given in this match.
    introduced: Vec<sim::wilds::Species>,
}

impl Guide {
    /// For an event that has been played. Species that are new to the bestiary are introduced, one at a time.
    pub fn note(&mut self, event: &Event, viewer: Option<Seat>, context: &mut Context, chat: &mut Chat) {
        let learnt = match event.kind {
            EventKind::Caught => Some(Milestone::Caught),
            EventKind::Became if event.detail == 1 => Some(Milestone::Became),
            _ => None,
        };
        learnt
            .filter(|_| viewer == Some(event.actor))
            .into_iter()
            .for_each(|learnt| context.player.reach(learnt));
        if event.kind == EventKind::RegionEntered {
            context.player.reach(Milestone::Explored);
        }
        let stranger = event.species.filter(|&species| {
            event.kind == EventKind::WindUp
                && !chat.is_showing_tip()
                && !self.introduced.contains(&species)
                && !context.player.collection.monsters.has_caught(species)
        });
        if let Some(species) = stranger {
            self.introduced.push(species);
            chat.tip(format!("{}: {}", crate::wording::species(species), content::species(species).answer));
        }
    }
}

/// What an event is announced as, if it is.
pub fn announcement(event: &Event, looks: &Appearances, viewer: Option<Seat>) -> Option<(String, Paint)> {
    let is_own = viewer == Some(event.actor);
    let who = if is_own { "You" } else { looks.name(event.actor) };
    let name = |level| event.species.map_or("", |species| content::species_name(species, level));
    let quest = Quest::from_repr(event.detail).unwrap_or_default();
    Some(match event.kind {
        EventKind::Caught => (
            format!("{who} caught a {}{}!", if event.detail == 1 { "rare " } else { "" }, name(1)),
            theme::GREEN,
        ),
        EventKind::LevelUp if is_own => {
            let words = match event.detail {
                SECOND_MOVE_LEVEL => {
                    format!(
                        "{} learnt {}!",
                        name(1),
                        crate::wording::monster_move(event.species?.tuning().moves[1])
                    )
                }
                GROWN_LEVEL => format!("{} has grown into {}!", name(1), name(GROWN_LEVEL)),
                level => format!("{} is now level {level}", name(level)),
            };
            (words, theme::GOLD)
        }
        EventKind::Ambush if event.species.is_some() => (format!("{} wakes", name(1)), theme::DANGER),
        EventKind::BossPhase => {
            (format!("{} is {}", name(1), if event.detail == 1 { "angry" } else { "furious" }), theme::DANGER)
        }
        EventKind::Cleared if event.species.is_some() => (format!("{} is beaten!", name(1)), theme::GOLD),
        EventKind::Cleared => ("The thorns draw back".to_owned(), theme::TEXT),
        EventKind::Treasure => (format!("{who} found a hidden chest"), theme::GOLD),
        EventKind::RegionEntered => {
            (trail::REGIONS.get(usize::from(event.detail))?.name.to_owned(), theme::TEXT)
        }
        EventKind::QuestTaken if is_own => (format!("New quest: {}", content::quest(quest).0), theme::GOLD),
        EventKind::QuestDone if is_own => (
            format!("{} is done: {}", content::quest(quest).0, content::amounts(quest.tuning().pay)),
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
    let (ranger, expedition) = (&world.wilds.party[seat.index()], &world.wilds.expedition);
    let is_touch = devices.source == Source::Touch;
    let shield = devices.label(Action::Shield);
    let near = || {
        world
            .wilds
            .wild()
            .map(|(_, monster)| monster)
            .filter(|monster| point(monster.pos - world[seat].pos).length() < 11.0)
    };
    let has_prize = near().any(|monster| monster.state() == MonsterState::Dazed);
    let [can_catch, can_become, can_explore] =
        [Milestone::Caught, Milestone::Became, Milestone::Explored].map(|it| progress.has(it));
    let fallen = Seat::all().find(|&friend| world.is_down(friend));
    Some(match () {
        _ if world.is_down(seat) && ranger.help_ticks > 0 => "You are being helped up".to_owned(),
        _ if world.is_down(seat) => "You are down. A friend can help you up, or win the fight.".to_owned(),
        _ if let Some(friend) = fallen => format!("Stand by {} to help them up.", looks.name(friend)),
        _ if has_prize && ranger.catches().len() == MAX_CATCHES => {
            format!("You can carry only {MAX_CATCHES} catches.")
        }
        _ if has_prize && !ranger.can_catch() => {
            "Your collection is full. Let some go, to catch more.".to_owned()
        }
        _ if has_prize && !can_catch => format!("It is dazed! Go up to it, face it, and hold {shield}."),
        _ if !can_catch
            && near().any(|monster| {
                monster.is_up() && monster.health < monster.max_health && monster.is_weak(WEAK_PCT)
            }) =>
        {
            format!("It is weak. Hold your fire, and press {shield} just as its attack lands.")
        }
        _ if !can_catch && expedition.sealed().is_some() => {
            "To catch one, first shoot it down to half its health.".to_owned()
        }
        _ if can_become && can_explore => return None,
        _ if world[seat].state() == State::Riding && !can_become => {
            "You are your companion! Fire to use its move.".to_owned()
        }
        _ if ranger.meter >= METER && !can_become && is_touch => {
            "Tap your companion's card to become it.".to_owned()
        }
        _ if ranger.meter >= METER && !can_become => {
            format!("Press {} to become your companion.", devices.label(Action::Bond))
        }
        _ if expedition.sealed().is_some() && ranger.pet().is_some() && !can_become => {
            "Each attack that you send back fills your companion's meter.".to_owned()
        }
        _ if can_explore || expedition.sealed().is_some() => return None,
        _ if near().any(|monster| monster.is_up() && !monster.is_alert() && !monster.species().is_boss()) => {
            "They have not seen you. A first hit counts double, or you can creep past.".to_owned()
        }
        _ if expedition.fights_won == 0 => "Follow the arrow. The map shows where the boss is.".to_owned(),
        _ => return None,
    })
}

/// Where the party should go next, between fights.
pub fn waypoint(world: &World, arena: &Arena) -> Option<Vec2> {
    let expedition = &world.wilds.expedition;
    let here = arena
        .clearing(expedition.at)
        .filter(|_| expedition.sealed().is_none() && world.outcome().is_none())?;
    let linked = here.links.iter().filter_map(|&link| arena.clearing(link));
    let has_business = matches!(here.role, trail::Role::Glade(_) | trail::Role::Secret)
        && !expedition.cleared.has(expedition.at);
    let next = linked
        .filter(|next| next.steps_to_boss < here.steps_to_boss && !has_business)
        .min_by_key(|next| next.role == trail::Role::Rival);
    Some(point(next.unwrap_or(here).centre))
}
