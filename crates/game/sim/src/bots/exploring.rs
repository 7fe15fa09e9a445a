//! How a bot plays an expedition. It revives fallen friends, catches what it has dazed, and fights. Otherwise it
//! follows the people in the party, or leads if there are none.

use super::{Bot, danger, defence, footwork, hazards, shooting};
use crate::fighters::pickup;
use crate::input::{Button, Input};
use crate::map::trail::Role;
use crate::map::{Pad, Tile, walking};
use crate::math::{Angle, Fx, Vec2};
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Combatant, Monster, MonsterSlot, MonsterState, State, party};

const FOLLOW_DISTANCE: Fx = Fx::lit("3");
/// A bot ignores a monster that is further away than this.
const SIGHT_DISTANCE: Fx = Fx::lit("11");

pub fn explore(bot: &mut Bot) -> Input {
    bot.leads |= !party::has_people(bot.world);
    watch_monsters(bot);
    let prize = monster_to_catch(bot);
    let stick = hazards::escape_fuse(bot)
        .or_else(|| footwork::detour(bot))
        .unwrap_or_else(|| follow_course(bot, prize));
    let input =
        Input::IDLE.moving(if is_over_a_pit(bot) { stick } else { hazards::keep_footing(bot, stick) });
    let can_become = bot.world.wilds.party[bot.seat.index()].meter >= METER
        && prey(bot).is_some_and(|prey| prey.armour == 0 && !prey.is_cornered());
    defence::defend(bot, input)
        .or_else(|| hold_shield_to(bot, prize?, input))
        .or_else(|| clear_the_way(bot, input))
        .unwrap_or_else(|| {
            hunt_monster(bot, input).with_pet_button(can_become || shooting::wants_second_move(bot))
        })
}

fn prey<'a>(bot: &Bot<'a>) -> Option<&'a Monster> {
    let Some(Combatant::Monster(slot)) = Combatant::from_byte(bot.memory.prey) else { return None };
    Some(&bot.world[slot]).filter(|monster| monster.is_up())
}

/// Takes the nearest monster as the prey, with a bias toward the current prey. A bot that follows people starts no
/// fights.
fn watch_monsters(bot: &mut Bot) {
    if bot.every(6) {
        let sealed = bot.world.wilds.expedition.sealed();
        let is_target = |monster: &Monster| {
            let is_near = || (monster.pos - bot.me.pos).is_within(SIGHT_DISTANCE);
            let is_in_the_way = bot.leads && monster.home() == bot.world.wilds.expedition.at;
            let is_worth_fighting = || is_in_the_way || (monster.is_alert() && is_near());
            monster.is_exposed() && sealed.map_or_else(is_worth_fighting, |sealed| sealed == monster.home())
        };
        let distance = |&(slot, monster): &(MonsterSlot, &Monster)| {
            let is_liked = Combatant::Monster(slot).to_byte() == bot.memory.prey
                || monster.tuning().ability == Ability::Flinches
                || monster.is_cornered();
            (monster.pos - bot.me.pos).length_squared() / if is_liked { 3 } else { 1 }
        };
        let nearest = bot.world.wilds.wild().filter(|(_, monster)| is_target(monster)).min_by_key(distance);
        let prey = nearest.map_or(0, |(slot, _)| Combatant::Monster(slot).to_byte());
        if std::mem::replace(&mut bot.memory.prey, prey) != prey {
            bot.memory.prey_ticks = 0;
        }
    }
    bot.memory.prey_ticks = bot.memory.prey_ticks.saturating_add(1);
}

/// A monster that the bot has dazed and wants. A bot that follows people catches only its own first pet.
fn monster_to_catch<'a>(bot: &Bot<'a>) -> Option<&'a Monster> {
    let member = &bot.world.wilds.party[bot.seat.index()];
    let wants_one = member.can_catch() && (!member.has_own_pet() || bot.leads);
    let mut wild = bot.world.wilds.wild().take_while(|_| wants_one && bot.me.state() != State::Riding);
    wild.find(|(_, monster)| monster.state() == MonsterState::Dazed && monster.last_attacker == bot.seat)
        .map(|(_, it)| it)
}

fn hold_shield_to(bot: &Bot, prize: &Monster, input: Input) -> Option<Input> {
    let offset = Some(prize.pos - bot.me.pos).filter(|offset| offset.is_within(CATCH_DISTANCE))?;
    Some(bot.turn(input, Angle::of(offset)).with(Button::Shield, true).with(Button::Sneak, true))
}

/// The direction toward `goal`, or zero once the bot is `near` it.
fn approach(bot: &Bot, goal: Vec2, near: Fx) -> Vec2 {
    match () {
        _ if (goal - bot.me.pos).is_within(near) => Vec2::ZERO,
        _ if is_over_a_pit(bot) => walking::way_over_pits(bot.terrain, bot.me.pos, goal),
        _ => walking::way_to(bot.terrain, bot.me.pos, goal),
    }
}

/// A bot can be over a pit while it controls a monster that flies.
fn is_over_a_pit(bot: &Bot) -> bool {
    bot.terrain.tile_at(bot.me.pos) == Tile::Pit
}

/// The direction to walk in, which is chosen again only every few ticks, since finding a path is costly.
fn follow_course(bot: &mut Bot, prize: Option<&Monster>) -> Vec2 {
    if bot.every(3) {
        let stick = choose_way(bot, prize);
        bot.memory.is_walking = (stick != Vec2::ZERO).into();
        bot.memory.course = Angle::of(stick);
    }
    if bot.memory.is_walking == 0 { Vec2::ZERO } else { bot.memory.course.unit() }
}

fn choose_way(bot: &mut Bot, prize: Option<&Monster>) -> Vec2 {
    let is_nearest = |pos: Vec2| {
        let nearest = bot.world.living().min_by_key(|(_, friend)| (friend.pos - pos).length_squared());
        nearest.is_some_and(|(seat, _)| seat == bot.seat)
    };
    let fallen = Seat::all().filter(|&seat| bot.world.is_down(seat)).map(|seat| bot.world[seat].pos);
    if let Some(away) = danger::away_from_slam(bot) {
        return away;
    } else if let Some(pos) = fallen.clone().find(|&pos| is_nearest(pos)) {
        return approach(bot, pos, REVIVE_DISTANCE / 2);
    } else if let Some(prize) = prize {
        return approach(bot, prize.pos, CATCH_DISTANCE - const { Fx::lit("0.6") });
    } else if let Some(prey) = prey(bot) {
        let has_a_line = bot.terrain.is_clear(bot.me.pos, prey.pos);
        let around = has_a_line.then(|| footwork::circle(bot, prey.pos)).flatten();
        return around.unwrap_or_else(|| walking::way_to(bot.terrain, bot.me.pos, prey.pos));
    }
    let mut people = bot.world.living().filter(|(_, friend)| !friend.last_input.holds(Button::Away));
    match people.find(|&(seat, _)| seat != bot.seat && !bot.leads) {
        Some((_, person)) => approach(bot, person.pos, FOLLOW_DISTANCE),
        None => next_stop(bot).map_or(Vec2::ZERO, |(stop, near)| approach(bot, stop, near)),
    }
}

/// Where to go next, and how near: a pad that the bot needs, the middle of a clearing that is not yet won, or the
/// next clearing toward the boss.
fn next_stop(bot: &Bot) -> Option<(Vec2, Fx)> {
    const ON_IT: Fx = Fx::lit("0.6");
    let expedition = &bot.world.wilds.expedition;
    let here = bot.terrain.clearing(expedition.at)?;
    let is_wanted = |(index, pad): &(usize, &Pad)| {
        let is_new = !matches!(pad.pickup, Pickup::Weapon(weapon) if bot.me.can_use(weapon));
        bot.world.pad_ticks[*index] == 0
            && bot.mount().is_none()
            && here.holds(pad.pos, Fx::ZERO)
            && pickup::helps(pad.pickup, bot.me)
            && is_new
    };
    if let Some((_, pad)) = bot.terrain.pads.iter().enumerate().find(is_wanted) {
        return Some((pad.pos, ON_IT));
    }
    if !expedition.cleared.has(expedition.at) || matches!(here.role, Role::Boss(_)) {
        return Some((here.centre, if expedition.sealed().is_some() { FOLLOW_DISTANCE } else { ON_IT }));
    }
    let onward = here.links.iter().filter_map(|&link| bot.terrain.clearing(link));
    let onward = onward.filter(|next| next.steps_to_boss < here.steps_to_boss);
    let choice = expedition.seed as usize % onward.clone().count().max(1);
    onward.clone().nth(choice).map(|next| (next.centre, ON_IT))
}

/// Shoots a crate that the bot is walking into.
fn clear_the_way(bot: &Bot, input: Input) -> Option<Input> {
    let ahead = bot.me.pos + input.stick().with_length(Fx::ONE);
    let is_stopped = prey(bot).is_none() && bot.terrain.tile_at(ahead) == Tile::Crate;
    is_stopped.then(|| bot.turn(input, Angle::of(input.stick())).with(Button::Fire, true))
}

/// A bot with no pet mostly holds its fire against a weakened monster, so that it can return an attack and catch it.
fn is_waiting_to_catch(bot: &Bot, prey: &Monster) -> bool {
    let member = &bot.world.wilds.party[bot.seat.index()];
    !member.has_own_pet() && prey.is_weak(WEAK_PCT) && bot.steady_chance(4, 120, Purpose::BotGoal) > 0
}

fn hunt_monster(bot: &Bot, input: Input) -> Input {
    let Some(prey) = prey(bot) else {
        let ahead = if input.stick() == Vec2::ZERO { bot.me.aim } else { Angle::of(input.stick()) };
        return bot.turn(input, ahead).with(Button::Reload, bot.every(50));
    };
    let may_fire = || {
        (prey.pos - bot.me.pos).is_within(SIGHT_DISTANCE)
            && !is_waiting_to_catch(bot, prey)
            // A monster moves too slowly to get out of a corner while it attacks.
            && (bot.mount().is_none() || bot.memory.detour_ticks == 0)
            && bot.terrain.is_clear(bot.me.pos, prey.pos)
    };
    shooting::shoot_at(bot, input, prey.pos, prey.vel, bot.memory.prey_ticks, may_fire)
}
