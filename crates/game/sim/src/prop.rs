//! Crates, barrels and doors: the tiles that come and go.

use bytemuck::{Pod, Zeroable};

use super::arena::Cell;
use super::damage::{self, Harm};
use super::map::Piece;
use super::math::wide;
use super::tuning::*;
use super::{
    Angle, Arena, Event, EventKind, Events, Fx, Means, Projectile, Seat, Terrain, Tile, Variant, Vec2,
    Weapon, World, shield,
};

pub const MAX_PROPS: usize = 256;

/// Of an arena's props, by their places in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct PropSet([u32; MAX_PROPS / 32]);

impl PropSet {
    pub fn has(&self, prop: u8) -> bool {
        self.0[usize::from(prop / 32)] & 1 << (prop % 32) != 0
    }

    pub fn set(&mut self, prop: u8, is_in: bool) {
        let word = &mut self.0[usize::from(prop / 32)];
        *word = *word & !(1 << (prop % 32)) | u32::from(is_in) << (prop % 32);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Prop {
    /// While it is gone, until it is back. While a barrel stands, what is left of its fuse, if that is lit.
    pub ticks: u16,
    /// The damage that a crate has taken, or for how many ticks a door has slid.
    pub wear: u8,
    /// Whoever broke it or lit it.
    by: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Props {
    pub gone: PropSet,
    /// The first `count` are the arena's.
    pub all: [Prop; MAX_PROPS],
    count: u32,
}

impl Props {
    /// Those that a checksum needs.
    pub(super) fn live_bytes(&self) -> Option<&[u8]> {
        let length = size_of::<PropSet>() + size_of::<Prop>() * MAX_PROPS.min(self.count as usize);
        (self.count > 0).then(|| &bytemuck::bytes_of(self)[..length])
    }

    pub(super) fn is_lit(&self, barrel: u8) -> bool {
        !self.gone.has(barrel) && self.all[usize::from(barrel)].ticks > 0
    }
}

impl World {
    /// `arena` is the one in play.
    pub fn terrain<'a>(&self, arena: &'a Arena) -> Terrain<'a> {
        arena.without(self.props.gone)
    }
}

fn event(kind: EventKind, by: Seat, arena: &Arena, prop: u8) -> Event {
    let pos = Arena::middle_of(arena.props[usize::from(prop)]);
    Event { serial: prop.into(), means: Means::Barrel, ..Event::new(kind, by, pos) }
}

/// Harm that lands on a tile. What comes of it waits for [`update`].
pub fn strike(world: &mut World, arena: &Arena, cell: Cell, by: Seat, damage: u8, events: &mut Events) {
    let Some(place) = arena.prop_at(cell).filter(|&place| !world.props.gone.has(place)) else { return };
    let prop = &mut world.props.all[usize::from(place)];
    match arena.tile(cell.0, cell.1) {
        Tile::Crate => (prop.wear, prop.by) = (prop.wear.saturating_add(damage), by),
        Tile::Barrel if prop.ticks == 0 => {
            (prop.ticks, prop.by) = (FUSE_TICKS, by);
            events.push(event(EventKind::Fuse, by, arena, place));
        }
        _ => {}
    }
}

/// A blast breaks each crate, and lights each barrel, that it reaches.
pub fn blast(world: &mut World, terrain: &Terrain, pos: Vec2, radius: Fx, by: Seat, events: &mut Events) {
    if terrain.props.is_empty() {
        return;
    }
    let corner = Vec2::new(radius, radius);
    let ((left, top), (right, bottom)) = (Arena::cell(pos - corner), Arena::cell(pos + corner));
    for y in top..=bottom {
        for x in left..=right {
            if matches!(terrain.tile(x, y), Tile::Crate | Tile::Barrel)
                && (Arena::middle_of((x, y)) - pos).is_within(radius)
                && terrain.reaches(pos, (x, y))
            {
                strike(world, terrain, (x, y), by, u8::MAX, events);
            }
        }
    }
}

/// Runs after the shots have flown, and before the harm is settled.
pub fn update(world: &mut World, arena: &Arena, harm: &mut Harm, events: &mut Events) {
    world.props.count = arena.props.len() as u32;
    if arena.props.is_empty() {
        return;
    }
    let mut pressers = [None; Piece::DOORS as usize];
    for (seat, fighter) in world.living() {
        if let Piece::Plate(letter) = arena.piece(Arena::cell(fighter.pos)) {
            pressers[usize::from(letter)] = Some(seat);
        }
    }
    let (before, mut bursting) = (world.terrain(arena), PropSet::default());
    for (place, &cell) in (0..=u8::MAX).zip(&arena.props) {
        let prop = world.props.all[usize::from(place)];
        match arena.piece(cell) {
            Piece::Door(letter) => work_door(world, arena, place, pressers[usize::from(letter)], events),
            _ if prop.ticks == 0 && prop.wear < CRATE_HEALTH && !world.props.gone.has(place) => {}
            _ if world.props.gone.has(place) => {
                if comes_back(world, arena, place) {
                    events.push(event(EventKind::PropBack, Seat::default(), arena, place));
                }
            }
            Piece::Barrel if prop.ticks > 1 => world.props.all[usize::from(place)].ticks -= 1,
            Piece::Barrel => bursting.set(place, true),
            _ => {
                take_away(world, place, CRATE_RETURN_TICKS);
                events.push(event(EventKind::CrateBroken, prop.by, arena, place));
            }
        }
    }
    if bursting != PropSet::default() {
        burst(world, &before, bursting, harm, events);
    }
}

fn take_away(world: &mut World, place: u8, ticks: u16) {
    world.props.gone.set(place, true);
    world.props.all[usize::from(place)] = Prop { ticks, ..Prop::zeroed() };
}

/// It waits until nobody is in its way.
fn comes_back(world: &mut World, arena: &Arena, place: u8) -> bool {
    let prop = &mut world.props.all[usize::from(place)];
    prop.ticks = prop.ticks.saturating_sub(1);
    let (middle, reach) =
        (Arena::middle_of(arena.props[usize::from(place)]), RADIUS + const { Fx::lit("0.5") });
    let is_in_the_way = |pos: Vec2| pos.x.dist(middle.x) < reach && pos.y.dist(middle.y) < reach;
    let is_back = prop.ticks == 0 && !world.living().any(|(_, fighter)| is_in_the_way(fighter.pos));
    world.props.gone.set(place, !is_back);
    is_back
}

fn work_door(world: &mut World, arena: &Arena, place: u8, presser: Option<Seat>, events: &mut Events) {
    let was_open = world.props.gone.has(place);
    if presser.is_some() {
        world.props.gone.set(place, true);
        world.props.all[usize::from(place)].ticks = DOOR_LINGER_TICKS;
    } else if was_open {
        comes_back(world, arena, place);
    }
    let is_open = world.props.gone.has(place);
    let slid = &mut world.props.all[usize::from(place)].wear;
    *slid = if is_open { slid.saturating_add(1).min(DOOR_SLIDE_TICKS) } else { slid.saturating_sub(1) };

    // A door that is several tiles wide is heard once.
    let (x, y) = arena.props[usize::from(place)];
    if is_open != was_open && ![arena.tile(x - 1, y), arena.tile(x, y - 1)].contains(&Tile::Door) {
        let kind = if is_open { EventKind::DoorOpened } else { EventKind::DoorClosed };
        events.push(event(kind, presser.unwrap_or_default(), arena, place));
    }
}

/// The `barrels` all go at once, so none is sheltered by another that is later in the list.
fn burst(world: &mut World, arena: &Arena, barrels: PropSet, harm: &mut Harm, events: &mut Events) {
    let (lit, places) = (world.props.all, (0..=u8::MAX).filter(|&place| barrels.has(place)));
    places.clone().for_each(|place| take_away(world, place, BARREL_RETURN_TICKS));
    let terrain = world.terrain(arena);
    for place in places {
        let blast = event(EventKind::Blast, lit[usize::from(place)].by, arena, place);
        events.push(blast);
        self::blast(world, &terrain, blast.pos, BARREL_RADIUS, blast.actor, events);
        Seat::all().for_each(|victim| scorch(world, &terrain, Event { victim, ..blast }, harm, events));
    }
}

/// It hurts whoever lit it too. A shield that faces it takes it, as it would a rocket's blast.
fn scorch(world: &mut World, terrain: &Terrain, blast: Event, harm: &mut Harm, events: &mut Events) {
    let Event { actor, victim, pos, serial, .. } = blast;
    let (fighter, outward) = (&world[victim], world[victim].pos - pos);
    let is_caught = fighter.is_alive()
        && outward.is_within(BARREL_RADIUS)
        && !fighter.is_invulnerable()
        && (actor == victim || world.can_hurt(actor, victim))
        && terrain.is_clear(pos, fighter.pos);
    if !is_caught {
        return;
    }
    let angle = Angle::of(outward);
    if shield::covers(fighter, -outward) {
        let rocket = Projectile::new(actor, serial, Weapon::Rocket, pos, angle);
        return shield::block(world, victim, &rocket, outward, events);
    }
    world[victim].vel = outward.with_length(SHOVE_SPEED);
    if !world.variants.has(Variant::OnlyReturns) {
        let falloff = 2 * i64::from(BARREL_DAMAGE) * wide(outward.length()) / (3 * wide(BARREL_RADIUS));
        let hit = Event { kind: EventKind::Hit, angle, ..blast };
        damage::wound(world, harm, hit, BARREL_DAMAGE - falloff as u8, events);
    }
}
