//! Runs the props: crates break, barrels explode, doors open, and all of them come back, except on an expedition.

use bytemuck::Zeroable;

use crate::combat::blast;
use crate::map::{Arena, Piece, PropSet, Tile};
use crate::math::{Fx, Vec2};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Context, Event, EventKind, Events, Prop, World};

/// Runs after the shots have flown.
pub fn update(cx: &mut Context) {
    // The props of a mode with building are its plots, which change only when something is built.
    if cx.world.mode().spec().has_building {
        return;
    }
    let exploding = advance(cx.world, cx.terrain, cx.events);
    if exploding != PropSet::default() {
        explode(cx, exploding);
    }
}

/// Runs each prop's timers, and returns the barrels whose fuses have burnt down.
fn advance(world: &mut World, arena: &Arena, events: &mut Events) -> PropSet {
    let mut exploding = PropSet::default();
    world.props.count = arena.props.len() as u32;
    if arena.props.is_empty() {
        return exploding;
    }
    let mut pressers = [None; Piece::DOORS as usize];
    for (seat, fighter) in world.living() {
        if let Piece::Plate(letter) = arena.piece(Arena::cell(fighter.pos)) {
            pressers[usize::from(letter)] = Some(seat);
        }
    }
    for (index, &cell) in (0..=u8::MAX).zip(&arena.props) {
        let prop = world.props.all[usize::from(index)];
        match arena.piece(cell) {
            Piece::Door(letter) => work_door(world, arena, index, pressers[usize::from(letter)], events),
            _ if prop.ticks == 0 && prop.wear < CRATE_HEALTH && !world.props.gone.has(index) => {}
            _ if world.props.gone.has(index) => {
                if !world.mode().spec().has_expedition && comes_back(world, arena, index) {
                    events.push(Event::of_prop(EventKind::PropBack, Seat::default(), arena, index));
                }
            }
            Piece::Barrel if prop.ticks > 1 => world.props.all[usize::from(index)].ticks -= 1,
            Piece::Barrel => exploding.set(index, true),
            _ => {
                take_away(world, index, CRATE_RETURN_TICKS);
                events.push(Event::of_prop(EventKind::CrateBroken, prop.by, arena, index));
            }
        }
    }
    exploding
}

fn take_away(world: &mut World, index: u8, ticks: u16) {
    world.props.gone.set(index, true);
    world.props.all[usize::from(index)] = Prop { ticks, ..Prop::zeroed() };
}

/// Counts down to a prop's return, and returns whether the prop is back. A prop waits until nobody is in its way.
fn comes_back(world: &mut World, arena: &Arena, index: u8) -> bool {
    let prop = &mut world.props.all[usize::from(index)];
    prop.ticks = prop.ticks.saturating_sub(1);
    let (middle, reach) =
        (Arena::middle_of(arena.props[usize::from(index)]), RADIUS + const { Fx::lit("0.5") });
    let is_in_the_way = |pos: Vec2| pos.x.dist(middle.x) < reach && pos.y.dist(middle.y) < reach;
    let is_back = prop.ticks == 0 && !world.living().any(|(_, fighter)| is_in_the_way(fighter.pos));
    world.props.gone.set(index, !is_back);
    is_back
}

fn work_door(world: &mut World, arena: &Arena, index: u8, presser: Option<Seat>, events: &mut Events) {
    let was_open = world.props.gone.has(index);
    if presser.is_some() {
        world.props.gone.set(index, true);
        world.props.all[usize::from(index)].ticks = DOOR_LINGER_TICKS;
    } else if was_open {
        comes_back(world, arena, index);
    }
    let is_open = world.props.gone.has(index);
    let slid = &mut world.props.all[usize::from(index)].wear;
    *slid = if is_open { slid.saturating_add(1).min(DOOR_SLIDE_TICKS) } else { slid.saturating_sub(1) };

    // A door that is several tiles wide is heard once.
    let (x, y) = arena.props[usize::from(index)];
    if is_open != was_open && ![arena.tile(x - 1, y), arena.tile(x, y - 1)].contains(&Tile::Door) {
        let kind = if is_open { EventKind::DoorOpened } else { EventKind::DoorClosed };
        events.push(Event::of_prop(kind, presser.unwrap_or_default(), arena, index));
    }
}

/// All the `barrels` are removed before any explodes, so that none shelters anyone from another's blast.
fn explode(cx: &mut Context, barrels: PropSet) {
    let (before, indices) = (cx.world.props.all, (0..=u8::MAX).filter(|&index| barrels.has(index)));
    indices.clone().for_each(|index| take_away(cx.world, index, BARREL_RETURN_TICKS));
    let terrain = cx.world.terrain(cx.terrain);
    for index in indices {
        blast::explode_barrel(&mut cx.with_terrain(&terrain), index, before[usize::from(index)].by);
    }
}
