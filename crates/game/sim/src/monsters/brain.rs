//! What a monster notices and decides. Each monster thinks once in a few ticks, and acts on its most urgent intent.

use super::attack;
use crate::combat::nearby::NearbyMonsters;
use crate::combat::reactions;
use crate::fighters::stealth;
use crate::map::{Terrain, TileBox, walking};
use crate::math::{Angle, Fx, Vec2};
use crate::tuning::*;
use crate::world::{Combatant, Events, Fighter, Monster, MonsterSlot, MonsterState, World};

/// For how long a monster keeps to a random choice, such as which way round it circles.
const STEADY_TICKS: u32 = 100;
const WALKING_PCT: u8 = 35;
const GRAZING_RANGE: Fx = Fx::lit("6");
const VISITING_RANGE: Fx = Fx::lit("2.2");
/// A boss summons no more monsters while this many are out.
const CROWD: usize = 6;

/// A later intent is more urgent than an earlier one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Intent {
    Graze,
    Heel,
    KeepRange,
    Attack(Move),
    Flee,
}

pub fn update(world: &mut World, terrain: &Terrain, nearby: &NearbyMonsters, events: &mut Events) {
    let first = (world.tick % THINK_TICKS) as usize;
    for slot in (first..world.wilds.slots_in_use()).step_by(THINK_TICKS as usize).map(MonsterSlot::new) {
        if world[slot].is_up() && !world.is_ridden(slot) {
            think(world, terrain, nearby, slot, events);
        }
    }
}

/// A monster sees by the same rules as a bot. It hears a shot from any side, and footsteps from very near.
fn notices(monster: &Monster, fighter: &Fighter, terrain: &Terrain) -> bool {
    let offset = fighter.pos - monster.pos;
    let threat = stealth::threat_level(fighter, terrain);
    let (half_angle, distance) = SIGHT[threat];
    let is_heard =
        fighter.loud_ticks > 0 || (threat == SIGHT.len() - 1 && offset.is_within(FOOTSTEP_DISTANCE));
    let is_seen = || {
        monster.state() != MonsterState::Asleep
            && offset.is_within(distance)
            && monster.aim.faces(offset, half_angle)
    };
    offset.is_within(NOTICE_DISTANCE) && (is_heard || is_seen()) && terrain.is_clear(monster.pos, fighter.pos)
}

/// The nearest enemy. A wild monster prefers a player to a pet, a boss heeds only players, and a pet ignores monsters that have not noticed the
/// party.
fn pick_enemy(world: &World, slot: MonsterSlot) -> Option<(Combatant, Vec2)> {
    let pos = world[slot].pos;
    let nearness = |&(who, at): &(Combatant, Vec2)| {
        let is_decoy =
            slot.owner().is_none() && matches!(who, Combatant::Monster(other) if !world.is_ridden(other));
        (at - pos).length_squared() * if is_decoy { 5 } else { 1 }
    };
    let as_enemy = |(other, monster): (MonsterSlot, &Monster)| (Combatant::Monster(other), monster.pos);
    if slot.owner().is_some() {
        let wild = world.wilds.wild().filter(|(_, other)| other.is_alert() && other.is_exposed());
        return wild.map(as_enemy).min_by_key(nearness);
    }
    let tame = world.wilds.monsters().take_while(|(other, _)| other.owner().is_some());
    let players = world
        .living()
        .filter(|(_, fighter)| !fighter.is_cloaked())
        .map(|(seat, fighter)| (Combatant::played_by(world, seat), fighter.pos));
    let heeds_pets = !world[slot].species().is_boss();
    players
        .chain(tame.filter(|(_, other)| heeds_pets && other.is_exposed()).map(as_enemy))
        .min_by_key(nearness)
}

fn think(
    world: &mut World,
    terrain: &Terrain,
    nearby: &NearbyMonsters,
    slot: MonsterSlot,
    events: &mut Events,
) {
    let (monster, expedition) = (&world[slot], &world.wilds.expedition);
    if !monster.is_alert()
        && !monster.species().is_boss()
        && !world.mode().spec().monsters_are_tame
        && expedition.sealed().is_none_or(|sealed| sealed == monster.home)
        && (expedition.alarmed.has(monster.home)
            || world.living().any(|(_, fighter)| notices(monster, fighter, terrain)))
    {
        reactions::alert(world, slot, events);
    }
    let enemy = world[slot].is_alert().then(|| pick_enemy(world, slot)).flatten();
    let monster = &mut world[slot];
    monster.enemy = enemy.map_or(0, |(who, _)| who.to_byte());
    match (monster.state(), enemy) {
        (MonsterState::WindingUp | MonsterState::Attacking, Some((_, at))) => track(monster, at),
        (MonsterState::Digging, Some((who, at))) => dig(world, terrain, slot, who, at, events),
        _ if monster.is_free() => {
            let mut decision = Decision { world, terrain, nearby, slot, to_enemy: None };
            decision.to_enemy = enemy.map(|(_, at)| at - decision.me().pos);
            decision.pursue(decision.best_intent(), events);
        }
        _ => {}
    }
}

/// Follows `enemy` with the aim during a wind-up or a burst of shots.
fn track(monster: &mut Monster, enemy: Vec2) {
    let keeps_aiming =
        matches!(monster.attack().tuning().effect, MoveEffect::Shots(salvo) if salvo.sweep == 0);
    if monster.state() == MonsterState::Attacking && keeps_aiming {
        monster.wanted_aim = Angle::of(enemy - monster.pos);
        monster.aim = monster.wanted_aim;
    } else if monster.state_ticks > AIM_LOCK_TICKS {
        monster.wanted_aim = Angle::of(enemy - monster.pos);
    }
}

fn dig(
    world: &mut World,
    terrain: &Terrain,
    slot: MonsterSlot,
    enemy: Combatant,
    at: Vec2,
    events: &mut Events,
) {
    let facing = match enemy {
        Combatant::Fighter(seat) => world[seat].aim,
        Combatant::Monster(other) => world[other].aim,
    };
    let behind = Some(at - facing.unit().scaled(DIG_BEHIND))
        .filter(|&spot| walking::can_walk_straight(terrain, at, spot));
    let monster = &mut world[slot];
    let (spot, near) = behind.map_or((at, DIG_BEHIND), |spot| (spot, const { Fx::lit("0.7") }));
    if (spot - monster.pos).is_within(near) && terrain.tile_at(monster.pos).is_walkable() {
        monster.vel = Vec2::ZERO;
        return attack::surface(world, slot, events);
    }
    monster.course = Angle::of(walking::way_over_pits(terrain, monster.pos, spot));
    monster.pace_pct = 100;
}

/// A monster that is free to act, while it decides what to do.
struct Decision<'a> {
    world: &'a mut World,
    terrain: &'a Terrain<'a>,
    nearby: &'a NearbyMonsters,
    slot: MonsterSlot,
    to_enemy: Option<Vec2>,
}

impl Decision<'_> {
    fn me(&self) -> &Monster {
        &self.world[self.slot]
    }

    /// A random number below `bound` that stays the same for [`STEADY_TICKS`].
    fn steady_chance(&self, bound: u32) -> u32 {
        self.slot.chance_on(
            self.world,
            bound,
            self.world.tick.wrapping_add(13 * self.slot.index() as u32) / STEADY_TICKS,
        )
    }

    fn best_intent(&self) -> Intent {
        let intents = [
            self.slot.owner().map(|_| Intent::Heel),
            self.to_enemy.map(|_| Intent::KeepRange),
            self.choose_move().map(Intent::Attack),
            self.is_desperate().then_some(Intent::Flee),
        ];
        intents
            .into_iter()
            .flatten()
            .fold(Intent::Graze, |best, intent| if intent > best { intent } else { best })
    }

    /// Whether the monster is hurt, out of stamina and cornered. It then flees until it has stamina for two moves.
    fn is_desperate(&self) -> bool {
        let me = self.me();
        let boldness = if me.state() == MonsterState::Fleeing { 2 } else { 1 };
        !me.species().is_boss()
            && me.has_at_most(FLEE_HEALTH_PCT)
            && me.stamina < boldness * me.tuning().moves[0].tuning().stamina
            && self.to_enemy.is_some_and(|offset| offset.is_within(CORNERED_DISTANCE * i32::from(boldness)))
    }

    fn choose_move(&self) -> Option<Move> {
        let me = self.me();
        let to_enemy = self.to_enemy.filter(|_| me.rest_ticks == 0)?;
        if let Some(boss) = me.species().boss_tuning().filter(|_| me.is_cornered()) {
            // A cornered boss does nothing else during a rally, and makes one other attack between two rallies.
            if self.world.projectiles().iter().any(|shot| shot.is_challenge()) {
                return None;
            } else if me.attack() != boss.challenge {
                return Some(boss.challenge);
            }
        }
        let known = me.known_moves(self.slot.owner().is_none());
        let first = self.slot.chance(self.world, known.len() as u32) as usize;
        let mut in_turn = known.iter().copied().cycle().skip(first).take(known.len());
        in_turn.find(|attack| {
            let tuning = attack.tuning();
            me.stamina >= tuning.stamina
                && to_enemy.is_within(tuning.reach)
                && !(me.is_cornered() && tuning.effect.kind() == MoveKind::Summon)
                && self.is_worthwhile(tuning.effect, to_enemy)
        })
    }

    fn is_worthwhile(&self, effect: MoveEffect, to_enemy: Vec2) -> bool {
        let (me, world) = (self.me(), &*self.world);
        match effect {
            MoveEffect::Charge { .. } if !me.crosses_pits() => {
                walking::can_walk_straight(self.terrain, me.pos, me.pos + to_enemy)
            }
            MoveEffect::Shots(_) | MoveEffect::Slam { .. } | MoveEffect::Charge { .. } => {
                self.terrain.is_clear(me.pos, me.pos + to_enemy)
            }
            MoveEffect::Dig => true,
            MoveEffect::Summon { .. } => world.wilds.wild().count() < CROWD,
            MoveEffect::Mend { radius } => {
                let is_hurt = |(slot, other): (MonsterSlot, &Monster)| {
                    !world.are_opposed(self.slot.owner(), slot.owner())
                        && other.is_up()
                        && other.has_at_most(75)
                        && (other.pos - me.pos).is_within(radius)
                };
                world.wilds.monsters().any(is_hurt)
                    || self.slot.owner().is_some_and(|seat| world[seat].health < 70)
            }
        }
    }

    fn pursue(&mut self, intent: Intent, events: &mut Events) {
        let to_enemy = self.to_enemy.unwrap_or_default();
        let (stick, pace_pct) = match intent {
            Intent::Attack(attack) => {
                let me = &mut self.world[self.slot];
                me.spend(attack.tuning().stamina);
                me.wanted_aim = Angle::of(to_enemy);
                return reactions::wind_up(self.world, self.slot, attack, events);
            }
            Intent::Flee => (self.open_way(-to_enemy), 125),
            Intent::KeepRange => self.keep_range(to_enemy),
            Intent::Heel => self.heel(),
            Intent::Graze => self.graze(),
        };
        let elbow_room = self.elbow_room();
        let pace_pct = if elbow_room == Vec2::ZERO { pace_pct } else { pace_pct.max(WALKING_PCT) };
        let me = &mut self.world[self.slot];
        me.course = Angle::of(stick + elbow_room);
        me.pace_pct = pace_pct;
        me.wanted_aim = match intent {
            Intent::KeepRange => Angle::of(to_enemy),
            _ if pace_pct > 0 => me.course,
            _ => me.wanted_aim,
        };
        let state = match (intent, me.tuning().ability, pace_pct) {
            (Intent::Flee, ..) => MonsterState::Fleeing,
            (Intent::KeepRange, Ability::Blocks, _) if me.stamina >= SHELL_STAMINA => MonsterState::Blocking,
            (_, Ability::Flies, _) => MonsterState::Flying,
            (.., 0) => MonsterState::Idle,
            (.., ..=WALKING_PCT) => MonsterState::Walking,
            _ => MonsterState::Running,
        };
        me.enter(state, 0);
    }

    fn way_to(&self, offset: Vec2) -> Vec2 {
        let pos = self.me().pos;
        if self.me().crosses_pits() {
            walking::way_over_pits(self.terrain, pos, pos + offset)
        } else {
            walking::way_to(self.terrain, pos, pos + offset)
        }
    }

    /// `wanted` as a unit vector, or if that way is blocked, the first open way to either side.
    fn open_way(&self, wanted: Vec2) -> Vec2 {
        let (me, wanted) = (self.me(), wanted.with_length(Fx::ONE));
        let side = if self.steady_chance(2) == 0 { wanted.perpendicular() } else { -wanted.perpendicular() };
        let is_open = |way: &Vec2| {
            let tile = self.terrain.tile_at(me.pos + *way);
            if me.crosses_pits() { !tile.is_solid() } else { tile.is_walkable() }
        };
        [wanted, side, -side].into_iter().find(is_open).unwrap_or_default()
    }

    /// The direction and the pace, in percent, that keep the monster at its favourite range.
    fn keep_range(&self, to_enemy: Vec2) -> (Vec2, u8) {
        let (me, range) = (self.me(), self.me().tuning().range);
        let needs_a_run_up = matches!(me.tuning().moves[0].tuning().effect, MoveEffect::Charge { .. });
        let has_a_line = || match needs_a_run_up {
            true => walking::can_walk_straight(self.terrain, me.pos, me.pos + to_enemy),
            false => self.terrain.is_clear(me.pos, me.pos + to_enemy),
        };
        if !to_enemy.is_within(range + Fx::ONE) || !has_a_line() {
            (self.way_to(to_enemy), 100)
        } else if to_enemy.is_within(range - Fx::ONE) {
            (self.open_way(-to_enemy), 70)
        } else {
            let around =
                if self.steady_chance(2) == 0 { to_enemy.perpendicular() } else { -to_enemy.perpendicular() };
            let is_restless =
                matches!(me.tuning().ability, Ability::Flies | Ability::Dodges | Ability::Swarms);
            (self.open_way(around), if is_restless { 90 } else { WALKING_PCT })
        }
    }

    /// The direction and the pace that keep a pet beside its fighter.
    fn heel(&self) -> (Vec2, u8) {
        let Some(fighter) = self.slot.owner().map(|seat| &self.world[seat]) else { return (Vec2::ZERO, 0) };
        match fighter.pos - self.me().pos {
            offset if offset == Vec2::ZERO => (self.open_way(-fighter.aim.unit()), WALKING_PCT),
            offset if offset.is_within(UNDERFOOT_DISTANCE) => (self.open_way(-offset), WALKING_PCT),
            offset if offset.is_within(HEEL_DISTANCE) => (Vec2::ZERO, 0),
            offset => (self.way_to(offset), 125),
        }
    }

    /// The direction and the pace of a monster that wanders about its home, and often stops.
    fn graze(&self) -> (Vec2, u8) {
        let steady_chance = self.steady_chance(Angle::STEPS as u32 * 2) as i32;
        let (home, range) = match self.terrain.clearing(self.me().home) {
            Some(clearing) => (Some(clearing.centre), GRAZING_RANGE),
            None => (favourite_spot(self.world, self.slot), VISITING_RANGE),
        };
        match home.map(|home| home - self.me().pos).filter(|offset| !offset.is_within(range)) {
            _ if steady_chance >= Angle::STEPS => (Vec2::ZERO, 0),
            // Paths do not know what has been built, so the monster steers round whatever is just ahead.
            Some(offset) if self.world.mode().spec().has_building => (self.open_way(offset), WALKING_PCT),
            Some(offset) => (self.way_to(offset), WALKING_PCT),
            None => (self.open_way(Angle::new(steady_chance).unit()), WALKING_PCT),
        }
    }

    /// The direction away from the first monster that this one overlaps, or zero.
    fn elbow_room(&self) -> Vec2 {
        let me = self.me();
        let overlaps = |&slot: &MonsterSlot| {
            let other = &self.world[slot];
            slot != self.slot && (me.pos - other.pos).is_within(me.tuning().radius + other.tuning().radius)
        };
        self.nearby.near(TileBox::around(me.pos, me.tuning().radius)).find(overlaps).map_or(
            Vec2::ZERO,
            |slot| {
                let apart = me.pos - self.world[slot].pos;
                let anywhere = Angle::new(self.steady_chance(Angle::STEPS as u32) as i32).unit();
                if apart == Vec2::ZERO { anywhere } else { apart.with_length(Fx::ONE) }
            },
        )
    }
}

/// Where a pet that roams a camp wants to be just now: by something that its species likes, or else by a pen.
fn favourite_spot(world: &World, slot: MonsterSlot) -> Option<Vec2> {
    /// A pet stays by one structure for this long.
    const VISIT_TICKS: u32 = 1200;
    let (plots, species) = (&world.wilds.plots, world[slot].species());
    let pick = |is_wanted: &dyn Fn(Structure) -> bool| {
        let mut places = plots.iter().filter(|&(_, structure)| is_wanted(structure));
        let visit = (world.tick / VISIT_TICKS) as usize + slot.index();
        places.nth(visit.checked_rem(places.clone().count())?)
    };
    let liked = pick(&|structure| structure.tuning().lures == Some(species));
    liked.or_else(|| pick(&|structure| structure == Structure::Pen)).map(|(plot, _)| plot.middle())
}
