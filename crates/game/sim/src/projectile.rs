//! Shots in flight. Each is swept along its whole path, against walls and against the movement of every
//! fighter, so none passes through anything at any speed.

use bytemuck::{Pod, Zeroable};

use super::damage::{self, Harm};
use super::math::{Fx, wide};
use super::movement::Travel;
use super::terrain::WallHit;
use super::tuning::*;
use super::vicinity::{NEAR, Patch, Seats, Vicinity};
use super::wilds::{Herd, Slots};
use super::{
    Angle, Cell, Event, EventKind, Events, Means, Seat, State, Terrain, Tile, Upgrade, Vec2, Weapon, World,
    gate, mirror, prop, reflect, shield, upgrade, wilds,
};

/// How near a shot's centre must come to touch a body.
const BODY_REACH: Fx = RADIUS.saturating_add(SHOT_RADIUS);
/// How far short of a wall a shot stops, so that a bounce or a blast starts in the open.
const WALL_GAP: Fx = Fx::lit("0.02");

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Projectile {
    /// While it rests on a shield, the holder's centre.
    pub pos: Vec2,
    pub vel: Vec2,
    pub serial: u16,
    /// Who gets the credit: the shooter, or the last to reflect it.
    pub owner: Seat,
    /// Who fired it. With `serial`, this names the shot through a whole rally.
    pub shooter: Seat,
    /// Whom it curves toward, or its owner if it flies straight.
    pub returning_to: Seat,
    pub(super) weapon: u8,
    /// How often it has been reflected.
    pub rally: u8,
    pub rest_ticks: u8,
    pub life_ticks: u8,
    pub bounces_left: u8,
    /// Ticks since it left a muzzle or a shield.
    pub age_ticks: u8,
    /// A bit for each [`Mark`].
    pub(super) marks: u8,
    /// One more than the monster's move that it came from, and what it does. Both are 0 for a gun's.
    pub(super) attack: u8,
    pub(super) power: u8,
    /// Each of these is a [`wilds::Body`] as a byte: the wild monster whose shot it is, and what it curves toward.
    pub(super) wild_source: u8,
    pub(super) quarry: u8,
}

/// What can be special about a shot. A return wipes all but [`Mark::Volley`].
#[derive(Clone, Copy)]
pub enum Mark {
    /// Its last return was.
    Perfect,
    Volley,
    /// It flies over walls.
    Lob,
    Mine,
    Bounced,
    /// Back toward its owner: by a boomerang, which does so once, or by a mirror, which counts as a return.
    Turned,
    /// It came out of a prism.
    Splinter,
    Whipped,
}

impl Projectile {
    pub fn new(owner: Seat, serial: u16, weapon: Weapon, pos: Vec2, direction: Angle) -> Self {
        let tuning = weapon.tuning();
        Self {
            pos,
            vel: direction.unit().scaled(tuning.speed),
            serial,
            owner,
            shooter: owner,
            returning_to: owner,
            weapon: weapon as u8,
            life_ticks: tuning.life_ticks,
            bounces_left: tuning.bounces,
            ..Self::zeroed()
        }
    }

    pub fn weapon(&self) -> Weapon {
        Weapon::from_byte(self.weapon)
    }

    pub(super) fn is(&self, mark: Mark) -> bool {
        self.marks & 1 << mark as u8 != 0
    }

    pub(super) fn marked(self, mark: Mark) -> Self {
        Self { marks: self.marks | 1 << mark as u8, ..self }
    }

    pub fn means(&self) -> Means {
        match self.marks {
            _ if self.attack != 0 || self.is_wild() => Means::Monster,
            0 => Means::Shot,
            _ if self.is(Mark::Volley) => Means::Volley,
            _ if self.is(Mark::Lob) => Means::Lob,
            _ if self.is(Mark::Mine) => Means::Mine,
            _ => Means::Shot,
        }
    }

    pub(super) fn event(&self, kind: EventKind) -> Event {
        Event {
            serial: self.serial,
            rally: self.rally,
            // Serial numbers are only unique to one shooter.
            detail: self.shooter.index() as u8,
            weapon: self.weapon(),
            means: self.means(),
            species: self.attack().map(wilds::Move::user),
            angle: Angle::of(self.vel),
            ..Event::new(kind, self.owner, self.pos)
        }
    }
}

/// Where a shot meets a fighter.
#[derive(Clone, Copy)]
struct Contact {
    seat: Seat,
    /// How far along the shot's path.
    fraction: Fx,
    /// From the fighter to the shot.
    offset: Vec2,
    on_shield: bool,
}

pub fn update(
    world: &mut World,
    terrain: &Terrain,
    travel: &Travel,
    targets: &Vicinity,
    herd: Option<&Herd>,
    harm: &mut Harm,
    events: &mut Events,
) {
    let mut flight = Flight { terrain, travel, targets, harm, events };
    if let Some(herd) = herd {
        return world.retain_projectiles(|world, shot| {
            let is_resting = shot.quarry != 0 && wilds::shots::steer(world, shot);
            is_resting || flight.advance(world, shot, Some(herd))
        });
    }
    world.retain_projectiles(|world, shot| {
        if shot.returning_to != shot.owner {
            if shot.rest_ticks > 0 {
                reflect::rest(world, shot);
                return true;
            }
            reflect::curve(world, shot, if shot.rally > 0 { REFLECT_CURVE } else { SEEKER_CURVE });
        }
        flight.advance(world, shot, None)
    });
}

struct Flight<'a> {
    terrain: &'a Terrain<'a>,
    travel: &'a Travel,
    targets: &'a Vicinity,
    harm: &'a mut Harm,
    events: &'a mut Events,
}

impl Flight<'_> {
    /// Returns whether the shot flies on.
    #[inline(always)]
    fn advance(&mut self, world: &mut World, shot: &mut Projectile, herd: Option<&Herd>) -> bool {
        let path = if shot.age_ticks == 0 { shot.vel + shot.vel.with_length(MUZZLE) } else { shot.vel };
        shot.age_ticks = shot.age_ticks.saturating_add(1);
        shot.life_ticks = shot.life_ticks.saturating_sub(1);
        // Most shots on most ticks are near nothing.
        let patch = Patch::of(shot.pos, shot.pos + path);
        let (is_in_the_open, near) =
            (self.terrain.solids.are_surely_outside(patch), self.targets.near(patch));
        let monsters = herd.map(|herd| herd.against(shot.side(), patch));
        if is_in_the_open && near.is_empty() && monsters.is_none_or(Slots::is_empty) && shot.life_ticks > 0 {
            shot.pos += path;
            return true;
        }
        if let Some((slot, fraction)) =
            monsters.and_then(|near| wilds::shots::first_contact(world, shot, path, near))
            && self.is_first_met(world, shot, path.scaled(fraction), near)
        {
            shot.pos += path.scaled(fraction);
            let flies_on = wilds::shots::meet(world, slot, shot, self.events);
            if !flies_on {
                self.explode(world, shot, None);
            }
            return flies_on;
        }
        self.sweep(world, shot, path, is_in_the_open, near)
    }

    /// Whether no wall and no fighter stands before the end of `path`.
    fn is_first_met(&self, world: &World, shot: &Projectile, path: Vec2, near: Seats) -> bool {
        self.terrain.cast(shot.pos, path).is_none() && self.first_contact(world, shot, path, near).is_none()
    }

    #[inline(never)]
    fn sweep(
        &mut self,
        world: &mut World,
        shot: &mut Projectile,
        path: Vec2,
        is_in_the_open: bool,
        near: Seats,
    ) -> bool {
        if shot.is(Mark::Lob) && !self.terrain.contains(shot.pos + path) {
            return false;
        }
        let wall =
            if is_in_the_open || shot.is(Mark::Lob) { None } else { self.terrain.cast(shot.pos, path) };
        let before_wall = |contact: &Contact| wall.is_none_or(|wall| contact.fraction < wall.fraction);
        if let Some(contact) = self.first_contact(world, shot, path, near).filter(before_wall) {
            shot.pos += path.scaled(contact.fraction);
            return self.meet_fighter(world, shot, contact);
        }
        if let Some(wall) = wall {
            let struck = self.terrain.struck(shot.pos, path, wall);
            let reached = path.scaled(wall.fraction);
            shot.pos += reached - reached.at_most(WALL_GAP);
            return self.meet_wall(world, shot, wall, struck);
        }
        shot.pos += path;
        if !is_in_the_open && !shot.is(Mark::Lob) {
            gate::carry_shot(self.terrain, shot, path, self.events);
        }
        if shot.life_ticks == 0 {
            self.explode(world, shot, None);
        }
        shot.life_ticks > 0
    }

    fn first_contact(&self, world: &World, shot: &Projectile, path: Vec2, near: Seats) -> Option<Contact> {
        let (reach_x, reach_y) = (path.x.abs() + NEAR, path.y.abs() + NEAR);
        let mut first: Option<Contact> = None;
        for seat in near {
            let offset = world[seat].pos - shot.pos;
            if offset.x.abs() <= reach_x
                && offset.y.abs() <= reach_y
                && shot.can_hurt(world, seat)
                && let Some(contact) = self.contact(world, seat, shot, path)
                && first.is_none_or(|first| precedence(world, contact) < precedence(world, first))
            {
                first = Some(contact);
            }
        }
        first
    }

    /// Sweeps the shot as the fighter sees it, that is, with the fighter's own movement taken off.
    fn contact(&self, world: &World, seat: Seat, shot: &Projectile, path: Vec2) -> Option<Contact> {
        let (fighter, travel) = (&world[seat], self.travel[seat.index()]);
        let (start, path) = (shot.pos - (fighter.pos - travel), path - travel);
        let at = |reach| {
            let fraction = start.enters_circle(path, reach)?;
            let offset = start + path.scaled(fraction);
            Some(Contact { seat, fraction, offset, on_shield: shield::covers(fighter, offset) })
        };
        if fighter.is_guarding()
            && let Some(contact) = at(shield::REACH)
            && contact.on_shield
            && contact.offset.dot(path) < 0
            // A shield pokes into the walls that its holder leans on.
            && self.terrain.is_clear(fighter.pos, fighter.pos + contact.offset)
        {
            return Some(contact);
        }
        if fighter.is_invulnerable() {
            return None;
        }
        at(if shot.is(Mark::Mine) { shield::REACH } else { BODY_REACH })
    }

    fn meet_fighter(&mut self, world: &mut World, shot: &mut Projectile, contact: Contact) -> bool {
        let Contact { seat, offset, on_shield, .. } = contact;
        if on_shield && !shot.weapon().is_unblockable() && world[seat].state() == State::Reflecting {
            let send_back = if shot.is_wild() { wilds::shots::send_back } else { reflect::send_back };
            send_back(world, self.terrain, seat, shot, offset, self.events);
            return true;
        }
        if on_shield {
            shield::block(world, seat, shot, shot.vel, self.events);
        }
        if !shot.breaks_guards() && !on_shield && upgrade::moon_covers(&world[seat], offset, world.tick) {
            upgrade::announce(world, seat, Upgrade::Moons, shot.pos, self.events);
        } else if shot.breaks_guards() || !on_shield {
            let damage = if shot.is(Mark::Mine) { MINE_DAMAGE } else { shot.base_damage() };
            damage::deal(world, self.harm, seat, shot, shot.force(damage), self.events);
        }
        self.explode(world, shot, Some(seat));
        false
    }

    fn meet_wall(
        &mut self,
        world: &mut World,
        shot: &mut Projectile,
        wall: WallHit,
        struck: impl Iterator<Item = Cell> + Clone,
    ) -> bool {
        let is_mirror = |(x, y): Cell| self.terrain.tile(x, y) == Tile::Mirror;
        if self.terrain.has_mirrors && shot.life_ticks > 0 && struck.clone().any(is_mirror) {
            mirror::send_back(world, self.terrain, shot, wall, self.events);
            return true;
        }
        if !self.terrain.props.is_empty() {
            let damage = shot.force(shot.base_damage());
            struck.for_each(|cell| prop::strike(world, self.terrain, cell, shot.owner, damage, self.events));
        }
        if shot.bounces_left == 0 || shot.life_ticks == 0 {
            self.events.push(shot.event(EventKind::Impact));
            self.explode(world, shot, None);
            return false;
        }
        *shot = Projectile { bounces_left: shot.bounces_left - 1, ..shot.marked(Mark::Bounced) };
        shot.vel = wall.turn(shot.vel);
        self.events.push(Event { detail: shot.bounces_left, ..shot.event(EventKind::Bounce) });
        true
    }

    /// The blast of a shot that has one. Walls stop it, a shield that faces it takes it, and it spares
    /// whoever was `struck` directly.
    fn explode(&mut self, world: &mut World, shot: &Projectile, struck: Option<Seat>) {
        let splash = match shot.weapon().tuning().splash {
            0 if shot.is(Mark::Mine) && struck.is_some() => MINE_DAMAGE,
            0 if shot.rally > 0 && world[shot.owner].has(Upgrade::Payload) => PAYLOAD_SPLASH,
            0 => return,
            splash => splash,
        };
        let splash = i64::from(shot.force(splash));
        self.events.push(shot.event(EventKind::Blast));
        prop::blast(world, self.terrain, shot.pos, SPLASH_RADIUS, shot.owner, self.events);
        for seat in Seat::all() {
            let (pos, offset) = (world[seat].pos, shot.pos - world[seat].pos);
            let caught = world[seat].is_alive()
                && offset.is_within(SPLASH_RADIUS)
                && self.terrain.is_clear(shot.pos, pos);
            if !caught || Some(seat) == struck || !shot.can_hurt(world, seat) {
                continue;
            }
            if shield::covers(&world[seat], offset) {
                shield::block(world, seat, shot, -offset, self.events);
            } else {
                let falloff = 2 * splash * wide(offset.length()) / (3 * wide(SPLASH_RADIUS));
                damage::deal(world, self.harm, seat, shot, (splash - falloff) as u8, self.events);
            }
        }
    }
}

/// The earlier contact comes first. Chance settles a dead heat, so that no seat is always the one hit.
fn precedence(world: &World, contact: Contact) -> (Fx, u32) {
    (contact.fraction, world.chance(u32::MAX, contact.seat, super::random::Purpose::TieBreak))
}
