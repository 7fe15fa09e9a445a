//! What a monster notices, and what it wants. It thinks every few ticks, ranks its goals, and acts on the best.

use super::tuning::*;
use super::{Body, Form, Herd, Knack, Monster, MonsterState, Move, Slot, attack};
use crate::random::{self, Purpose};
use crate::tuning::SIGHT;
use crate::vicinity::Patch;
use crate::{Angle, EventKind, Events, Fighter, Fx, Mode, Seat, Terrain, Vec2, World, stealth};

/// For how long it keeps to one whim, such as which way it circles.
const WHIM_TICKS: u32 = 100;
const WALKING_PCT: u8 = 35;
const GRAZING_RANGE: Fx = Fx::lit("6");
const HAUNT_RANGE: Fx = Fx::lit("2.2");
/// A boss summons no more while this many are out.
const CROWD: usize = 6;

/// The later outranks the earlier.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Goal {
    Graze,
    Heel,
    KeepRange,
    Attack(Move),
    Flee,
}

impl World {
    /// A number below `bound` for this monster and this tick.
    pub(super) fn monster_chance(&self, bound: u32, slot: Slot) -> u32 {
        self.whim(bound, slot, self.tick)
    }

    fn whim(&self, bound: u32, slot: Slot, occasion: u32) -> u32 {
        let seed = self.seed ^ u32::from(self[slot].serial) << 16;
        random::below(bound, seed, occasion, Seat::default(), Purpose::Monster)
    }
}

pub fn update(world: &mut World, terrain: &Terrain, herd: &Herd, events: &mut Events) {
    let first = (world.tick % THINK_TICKS) as usize;
    for slot in (first..world.wilds.slots_in_use()).step_by(THINK_TICKS as usize).map(Slot::new) {
        if world[slot].is_up() && !world.is_ridden(slot) {
            think(world, terrain, herd, slot, events);
        }
    }
}

/// It has noticed someone, or been hurt. The rest of its clearing soon knows too.
pub fn alert(world: &mut World, slot: Slot, events: &mut Events) {
    let seat = world.witness(slot);
    let rest_ticks = 20 + world.monster_chance(70, slot) as u8;
    let monster = &mut world[slot];
    if std::mem::replace(&mut monster.is_alert, 1) == 0 {
        monster.rest_ticks = rest_ticks;
        if monster.state() == MonsterState::Asleep {
            monster.enter(MonsterState::Idle, 0);
        }
        events.push(monster.event(EventKind::Noticed, seat));
        let home = monster.home;
        world.wilds.expedition.alarmed.add(home);
    }
}

/// By the rules of sight, as a fighter would. A shot is heard from any side, and so are footsteps from very near.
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

/// The nearest. A wild one would rather have a player than a companion, and a companion leaves the unaware alone.
fn pick_foe(world: &World, slot: Slot) -> Option<(Body, Vec2)> {
    let pos = world[slot].pos;
    let nearness = |&(body, at): &(Body, Vec2)| {
        let is_decoy =
            slot.owner().is_none() && matches!(body, Body::Monster(other) if !world.is_ridden(other));
        (at - pos).length_squared() * if is_decoy { 5 } else { 1 }
    };
    let as_foe = |(other, monster): (Slot, &Monster)| (Body::Monster(other), monster.pos);
    if slot.owner().is_some() {
        let wild = world.wilds.wild().filter(|(_, other)| other.is_alert() && other.is_exposed());
        return wild.map(as_foe).min_by_key(nearness);
    }
    let tame = world.wilds.monsters().take_while(|(other, _)| other.owner().is_some());
    let players = world.living().map(|(seat, fighter)| (world.body_of(seat), fighter.pos));
    players.chain(tame.filter(|(_, other)| other.is_exposed()).map(as_foe)).min_by_key(nearness)
}

fn think(world: &mut World, terrain: &Terrain, herd: &Herd, slot: Slot, events: &mut Events) {
    let (monster, expedition) = (&world[slot], &world.wilds.expedition);
    if !monster.is_alert()
        && world.mode() != Mode::Camp
        && expedition.ward().is_none_or(|ward| ward == monster.home)
        && (expedition.alarmed.has(monster.home)
            || world.living().any(|(_, fighter)| notices(monster, fighter, terrain)))
    {
        alert(world, slot, events);
    }
    let foe = world[slot].is_alert().then(|| pick_foe(world, slot)).flatten();
    let monster = &mut world[slot];
    monster.foe = foe.map_or(0, |(body, _)| body.to_byte());
    match (monster.state(), foe) {
        (MonsterState::WindingUp | MonsterState::Attacking, Some((_, at))) => track(monster, at),
        (MonsterState::Digging, Some((body, at))) => dig(world, terrain, slot, body, at, events),
        _ if monster.is_free() => {
            let mut thinker = Thinker { world, terrain, herd, slot, to_foe: None };
            thinker.to_foe = foe.map(|(_, at)| at - thinker.me().pos);
            thinker.pursue(thinker.best_goal(), events);
        }
        _ => {}
    }
}

fn track(monster: &mut Monster, foe: Vec2) {
    let keeps_aiming = matches!(monster.attack().tuning().form, Form::Shots(salvo) if salvo.sweep == 0);
    if monster.state() == MonsterState::Attacking && keeps_aiming {
        monster.gaze = Angle::of(foe - monster.pos);
        monster.aim = monster.gaze;
    } else if monster.state_ticks > AIM_LOCK_TICKS {
        monster.gaze = Angle::of(foe - monster.pos);
    }
}

fn dig(world: &mut World, terrain: &Terrain, slot: Slot, foe: Body, at: Vec2, events: &mut Events) {
    let facing = match foe {
        Body::Fighter(seat) => world[seat].aim,
        Body::Monster(other) => world[other].aim,
    };
    let behind = Some(at - facing.unit().scaled(DIG_BEHIND)).filter(|&spot| terrain.is_walk(at, spot));
    let monster = &mut world[slot];
    let (spot, near) = behind.map_or((at, DIG_BEHIND), |spot| (spot, const { Fx::lit("0.7") }));
    if (spot - monster.pos).is_within(near) && terrain.tile_at(monster.pos).is_walkable() {
        monster.vel = Vec2::ZERO;
        return attack::surface(world, slot, events);
    }
    monster.course = Angle::of(terrain.way_over_pits(monster.pos, spot));
    monster.pace_pct = 100;
}

/// One monster that is free to act, for the length of one thought.
struct Thinker<'a> {
    world: &'a mut World,
    terrain: &'a Terrain<'a>,
    herd: &'a Herd,
    slot: Slot,
    to_foe: Option<Vec2>,
}

impl Thinker<'_> {
    fn me(&self) -> &Monster {
        &self.world[self.slot]
    }

    fn whim(&self, bound: u32) -> u32 {
        self.world.whim(
            bound,
            self.slot,
            self.world.tick.wrapping_add(13 * self.slot.index() as u32) / WHIM_TICKS,
        )
    }

    fn best_goal(&self) -> Goal {
        let goals = [
            self.slot.owner().map(|_| Goal::Heel),
            self.to_foe.map(|_| Goal::KeepRange),
            self.choose_move().map(Goal::Attack),
            self.is_desperate().then_some(Goal::Flee),
        ];
        goals.into_iter().flatten().fold(Goal::Graze, |best, goal| if goal > best { goal } else { best })
    }

    /// Hurt, out of stamina and cornered. It runs until it has its breath back.
    fn is_desperate(&self) -> bool {
        let me = self.me();
        let boldness = if me.state() == MonsterState::Fleeing { 2 } else { 1 };
        !me.species().is_boss()
            && me.has_at_most(FLEE_HEALTH_PCT)
            && me.stamina < boldness * me.tuning().moves[0].tuning().stamina
            && self.to_foe.is_some_and(|offset| offset.is_within(CORNERED_DISTANCE * i32::from(boldness)))
    }

    fn choose_move(&self) -> Option<Move> {
        let me = self.me();
        let to_foe = self.to_foe.filter(|_| me.rest_ticks == 0)?;
        let known = me.known_moves(self.slot.owner().is_none());
        let first = self.world.monster_chance(known.len() as u32, self.slot) as usize;
        let mut in_turn = known.iter().copied().cycle().skip(first).take(known.len());
        in_turn.find(|attack| {
            let tuning = attack.tuning();
            me.stamina >= tuning.stamina
                && to_foe.is_within(tuning.reach)
                && self.is_worthwhile(tuning.form, to_foe)
        })
    }

    fn is_worthwhile(&self, form: Form, to_foe: Vec2) -> bool {
        let (me, world) = (self.me(), &*self.world);
        match form {
            Form::Charge { .. } if !me.crosses_pits() => self.terrain.is_walk(me.pos, me.pos + to_foe),
            Form::Shots(_) | Form::Slam { .. } | Form::Charge { .. } => {
                self.terrain.is_clear(me.pos, me.pos + to_foe)
            }
            Form::Dig => true,
            Form::Summon { .. } => world.wilds.wild().count() < CROWD,
            Form::Mend { radius } => {
                let is_hurt = |(slot, other): (Slot, &Monster)| {
                    !world.are_foes(self.slot.owner(), slot.owner())
                        && other.is_up()
                        && other.has_at_most(75)
                        && (other.pos - me.pos).is_within(radius)
                };
                world.wilds.monsters().any(is_hurt)
                    || self.slot.owner().is_some_and(|seat| world[seat].health < 70)
            }
        }
    }

    fn pursue(&mut self, goal: Goal, events: &mut Events) {
        let to_foe = self.to_foe.unwrap_or_default();
        let (stick, pace_pct) = match goal {
            Goal::Attack(attack) => {
                let me = &mut self.world[self.slot];
                me.spend(attack.tuning().stamina);
                me.gaze = Angle::of(to_foe);
                return attack::wind_up(self.world, self.slot, attack, events);
            }
            Goal::Flee => (self.open_way(-to_foe), 125),
            Goal::KeepRange => self.keep_range(to_foe),
            Goal::Heel => self.heel(),
            Goal::Graze => self.graze(),
        };
        let elbow_room = self.elbow_room();
        let pace_pct = if elbow_room == Vec2::ZERO { pace_pct } else { pace_pct.max(WALKING_PCT) };
        let me = &mut self.world[self.slot];
        me.course = Angle::of(stick + elbow_room);
        me.pace_pct = pace_pct;
        me.gaze = match goal {
            Goal::KeepRange => Angle::of(to_foe),
            _ if pace_pct > 0 => me.course,
            _ => me.gaze,
        };
        let state = match (goal, me.tuning().knack, pace_pct) {
            (Goal::Flee, ..) => MonsterState::Fleeing,
            (Goal::KeepRange, Knack::Blocks, _) if me.stamina >= SHELL_STAMINA => MonsterState::Blocking,
            (_, Knack::Flies, _) => MonsterState::Flying,
            (.., 0) => MonsterState::Idle,
            (.., ..=WALKING_PCT) => MonsterState::Walking,
            _ => MonsterState::Running,
        };
        me.enter(state, 0);
    }

    fn way_to(&self, offset: Vec2) -> Vec2 {
        let pos = self.me().pos;
        if self.me().crosses_pits() {
            self.terrain.way_over_pits(pos, pos + offset)
        } else {
            self.terrain.way_to(pos, pos + offset)
        }
    }

    /// `wanted` as a unit vector, or else the first way to either side of it that is not shut.
    fn open_way(&self, wanted: Vec2) -> Vec2 {
        let (me, wanted) = (self.me(), wanted.with_length(Fx::ONE));
        let side = if self.whim(2) == 0 { wanted.perpendicular() } else { -wanted.perpendicular() };
        let is_open = |way: &Vec2| {
            let tile = self.terrain.tile_at(me.pos + *way);
            if me.crosses_pits() { !tile.is_solid() } else { tile.is_walkable() }
        };
        [wanted, side, -side].into_iter().find(is_open).unwrap_or_default()
    }

    fn keep_range(&self, to_foe: Vec2) -> (Vec2, u8) {
        let (me, range) = (self.me(), self.me().tuning().range);
        let needs_a_run_up = matches!(me.tuning().moves[0].tuning().form, Form::Charge { .. });
        let has_a_line = || match needs_a_run_up {
            true => self.terrain.is_walk(me.pos, me.pos + to_foe),
            false => self.terrain.is_clear(me.pos, me.pos + to_foe),
        };
        if !to_foe.is_within(range + Fx::ONE) || !has_a_line() {
            (self.way_to(to_foe), 100)
        } else if to_foe.is_within(range - Fx::ONE) {
            (self.open_way(-to_foe), 70)
        } else {
            let around = if self.whim(2) == 0 { to_foe.perpendicular() } else { -to_foe.perpendicular() };
            let is_restless = matches!(me.tuning().knack, Knack::Flies | Knack::Dodges | Knack::Swarms);
            (self.open_way(around), if is_restless { 90 } else { WALKING_PCT })
        }
    }

    fn heel(&self) -> (Vec2, u8) {
        let Some(fighter) = self.slot.owner().map(|seat| &self.world[seat]) else { return (Vec2::ZERO, 0) };
        match fighter.pos - self.me().pos {
            offset if offset == Vec2::ZERO => (self.open_way(-fighter.aim.unit()), WALKING_PCT),
            offset if offset.is_within(UNDERFOOT_DISTANCE) => (self.open_way(-offset), WALKING_PCT),
            offset if offset.is_within(HEEL_DISTANCE) => (Vec2::ZERO, 0),
            offset => (self.way_to(offset), 125),
        }
    }

    /// It ambles about its clearing, or its haunt in a camp, and often stops.
    fn graze(&self) -> (Vec2, u8) {
        let whim = self.whim(Angle::STEPS as u32 * 2) as i32;
        let (home, range) = match self.terrain.clearing(self.me().home) {
            Some(clearing) => (Some(clearing.hub), GRAZING_RANGE),
            None => (self.world.haunt_of(self.slot), HAUNT_RANGE),
        };
        match home.map(|home| home - self.me().pos).filter(|offset| !offset.is_within(range)) {
            _ if whim >= Angle::STEPS => (Vec2::ZERO, 0),
            // No path knows of what has been built, so it feels its way.
            Some(offset) if self.world.mode() == Mode::Camp => (self.open_way(offset), WALKING_PCT),
            Some(offset) => (self.way_to(offset), WALKING_PCT),
            None => (self.open_way(Angle::new(whim).unit()), WALKING_PCT),
        }
    }

    /// Away from the first that it overlaps.
    fn elbow_room(&self) -> Vec2 {
        let me = self.me();
        let overlaps = |&slot: &Slot| {
            let other = &self.world[slot];
            slot != self.slot && (me.pos - other.pos).is_within(me.tuning().radius + other.tuning().radius)
        };
        self.herd.near(Patch::around(me.pos, me.tuning().radius)).find(overlaps).map_or(Vec2::ZERO, |slot| {
            let apart = me.pos - self.world[slot].pos;
            let anywhere = Angle::new(self.whim(Angle::STEPS as u32) as i32).unit();
            if apart == Vec2::ZERO { anywhere } else { apart.with_length(Fx::ONE) }
        })
    }
}
