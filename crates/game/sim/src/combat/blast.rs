//! Explosions, of shots and of barrels. A blast does less damage toward its edge, and walls stop it.

use super::damage;
use super::damage::Blow;
use crate::map::{Arena, Terrain, Tile};
use crate::math::{Angle, Fx, Vec2, wide};
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{Body, Context, DamageKind, Event, EventKind, Mark, Projectile, World, party};

struct Blast {
    event: Event,
    radius: Fx,
    /// The damage at the centre. The edge does a third of this.
    damage: u8,
}

impl Blast {
    fn of_barrel(event: Event) -> Self {
        Self { event, radius: BARREL_RADIUS, damage: BARREL_DAMAGE }
    }

    /// The damage to something at `pos`, if the blast reaches that far.
    fn damage_at(&self, terrain: &Terrain, pos: Vec2) -> Option<u8> {
        let outward = pos - self.event.pos;
        (outward.is_within(self.radius) && terrain.is_clear(self.event.pos, pos)).then(|| {
            let falloff = 2 * i64::from(self.damage) * wide(outward.length()) / (3 * wide(self.radius));
            self.damage - falloff as u8
        })
    }

    /// A blow that pushes a body at `pos` away from the centre.
    fn blow(&self, pos: Vec2, damage: u8) -> Blow {
        Blow::new(Event { angle: Angle::of(pos - self.event.pos), rally: 0, ..self.event }, damage)
    }

    /// Announces the blast, and hits the props and fighters in reach. A shield that faces the blast blocks it as
    /// if it were the shot that `as_shot` makes for the outward direction.
    /// For any other fighter who `is_at_risk`, `hurt` is called with the damage.
    fn explode(
        &self,
        cx: &mut Context,
        as_shot: impl Fn(Vec2) -> Projectile,
        is_at_risk: impl Fn(&World, Seat) -> bool,
        hurt: impl Fn(&mut Context, Seat, u8),
    ) {
        cx.events.push(self.event);
        self.hit_props(cx);
        for seat in Seat::all() {
            let fighter = &cx.world[seat];
            if fighter.is_alive()
                && let Some(damage) = self.damage_at(cx.terrain, fighter.pos)
                && is_at_risk(cx.world, seat)
            {
                let outward = fighter.pos - self.event.pos;
                if fighter.shield_covers(-outward) {
                    damage::block(cx.world, seat, &as_shot(outward), outward, cx.events);
                } else {
                    hurt(cx, seat, damage);
                }
            }
        }
    }

    /// Breaks each crate, and lights each barrel, that the blast reaches.
    fn hit_props(&self, cx: &mut Context) {
        let (terrain, pos) = (cx.terrain, self.event.pos);
        if terrain.props.is_empty() {
            return;
        }
        let corner = Vec2::new(self.radius, self.radius);
        let ((left, top), (right, bottom)) = (Arena::cell(pos - corner), Arena::cell(pos + corner));
        for y in top..=bottom {
            for x in left..=right {
                if matches!(terrain.tile(x, y), Tile::Crate | Tile::Barrel)
                    && (Arena::middle_of((x, y)) - pos).is_within(self.radius)
                    && terrain.reaches(pos, (x, y))
                    && let Some(prop) = terrain.prop_at((x, y))
                {
                    damage::hurt(cx, Body::Prop(prop), Blow::new(self.event, u8::MAX));
                }
            }
        }
    }
}

/// The damage of the blast that a return of `seat` ends in, or 0 if it has none.
fn splash_of_returns(world: &World, seat: Seat) -> u8 {
    match party::bond(world, seat) {
        _ if world[seat].has(Upgrade::Payload) => PAYLOAD_SPLASH,
        Some(Species::Puffcap) => PUFFCAP_SPLASH,
        _ => 0,
    }
}

/// Sets off the blast of a shot that has just ended, if it has one. A fighter who was `struck` directly is spared.
pub fn explode_shot(cx: &mut Context, shot: &Projectile, struck: Option<Seat>) {
    let splash = match shot.weapon().tuning().splash {
        0 if shot.is(Mark::Mine) && struck.is_some() => MINE_DAMAGE,
        0 if shot.rally > 0 && !shot.is_wild() => splash_of_returns(cx.world, shot.owner),
        splash => splash,
    };
    if splash == 0 {
        return;
    }
    let blast = Blast {
        event: shot.event(EventKind::Blast),
        radius: SPLASH_RADIUS,
        damage: shot.grown_damage(splash),
    };
    let is_at_risk = |world: &World, seat| Some(seat) != struck && shot.can_hurt(world, seat);
    blast.explode(
        cx,
        |_| *shot,
        is_at_risk,
        |cx, seat, damage| damage::hurt_with_shot(cx, seat, shot, damage),
    );
}

/// Sets off a barrel that `lighter` lit. The blast throws fighters back, and hurts the lighter too.
pub fn explode_barrel(cx: &mut Context, barrel: u8, lighter: Seat) {
    let blast = Blast::of_barrel(Event::of_prop(EventKind::Blast, lighter, cx.terrain, barrel));
    let centre = blast.event.pos;
    // A shield takes a barrel's blast as it would a rocket's.
    let rocket =
        |outward| Projectile::new(lighter, barrel.into(), Weapon::Rocket, centre, Angle::of(outward));
    let is_at_risk = |world: &World, seat: Seat| {
        !world[seat].is_invulnerable() && (seat == lighter || world.can_hurt(lighter, seat))
    };
    blast.explode(cx, rocket, is_at_risk, |cx, seat, damage| {
        let pos = cx.world[seat].pos;
        cx.world[seat].vel = (pos - centre).with_length(SHOVE_SPEED);
        damage::hurt(cx, Body::Fighter(seat), blast.blow(pos, damage));
    });
}

/// Hits the monsters with each of this tick's blasts. This runs after all the shots have flown.
pub fn hit_monsters(cx: &mut Context) {
    let spec = cx.world.mode().spec();
    if !spec.has_monsters || spec.monsters_are_tame {
        return;
    }
    // Pets have the first slots, and a blast hurts them only where players fight as their pets.
    let spared_slots = if spec.plays_as_monster { 0 } else { MAX_SEATS };
    let mut index = 0;
    while let Some(event) = cx.events.get(index) {
        index += 1;
        let blast = match (event.kind, event.damage_kind) {
            (EventKind::Blast, DamageKind::Barrel) => Blast::of_barrel(event),
            (EventKind::Blast, _) => {
                let damage = event.weapon.tuning().splash.max(splash_of_returns(cx.world, event.actor));
                Blast { event, radius: SPLASH_RADIUS, damage }
            }
            _ => continue,
        };
        for slot in cx.world.slots_in_turn().skip(spared_slots) {
            let pos = cx.world[slot].pos;
            if let Some(damage) = blast.damage_at(cx.terrain, pos) {
                damage::hurt(cx, Body::Monster(slot), blast.blow(pos, damage));
            }
        }
    }
}
