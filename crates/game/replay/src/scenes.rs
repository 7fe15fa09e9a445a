//! Scenes and events as a replay stores them. They say what was on screen and not why, so they can be shown under
//! any rules. Every unit and column here is part of the format.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use scene::{FighterView, PadView, PointView, Scene, ShotView, UpgradeView};
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::Species;
use sim::{DamageKind, Event, EventKind, Fx, Pickup, Seat, Team, Upgrade, Variant, Weapon, World, score};
use strum::VariantArray;

use crate::codes::{self, Coded};
use crate::frame::Frame;
use crate::table::{self, Table};

const PER_TILE: f32 = 64.0;
const PER_TURN: f32 = 512.0;
/// Health, shield and every kind of progress are stored in parts of this.
const WHOLE: f32 = 100.0;
/// A shot's rally column has the count of returns in its low byte, then these two flags, and then the seat that the
/// shot hunts.
const BREAKS_GUARDS: i32 = 1 << 8;
const HUNTS: i32 = 1 << 9;
const HUNTED_SHIFT: u32 = 10;
/// A fighter's flags.
const IS_PROTECTED: i32 = 1;
const IS_UNARMED: i32 = 2;
const VARIANTS_ID: i32 = 19;
/// What one frame may hold, whatever a file says.
const MAX_THINGS: usize = 1024;

/// A weapon that this release does not know is shown as the first weapon.
fn weapon_of(code: i32) -> Weapon {
    Weapon::from_code(code & u8::MAX as i32).unwrap_or(Weapon::VARIANTS[0])
}

/// One column holds a byte each for the weapon, the kind of damage, and one more than the species if there is one.
fn weapon_column(weapon: Weapon, damage_kind: DamageKind, species: Option<Species>) -> i32 {
    weapon.code()
        | damage_kind.code() << u8::BITS
        | species.map_or(0, |species| species.code() + 1) << u16::BITS
}

fn species_of(code: i32) -> Option<Species> {
    Species::from_code((code >> u16::BITS) - 1)
}

fn damage_kind_of(code: i32) -> DamageKind {
    DamageKind::from_code(code >> u8::BITS & u8::MAX as i32).unwrap_or(DamageKind::Shot)
}

fn is_about_an_upgrade(kind: EventKind) -> bool {
    matches!(kind, EventKind::Picked | EventKind::Upgrade)
}

pub fn units(pos: Vec2) -> [i32; 2] {
    (pos * PER_TILE).round().as_ivec2().into()
}

pub fn tiles(x: i32, y: i32) -> Vec2 {
    (vec2(x as f32, y as f32) / PER_TILE).clamp(Vec2::splat(-1000.0), Vec2::splat(1000.0))
}

pub fn parts(share: f32) -> i32 {
    (share * WHOLE).round() as i32
}

pub fn share(parts: i32) -> f32 {
    (parts as f32 / WHOLE).clamp(0.0, 1.0)
}

pub fn turn(radians: f32) -> i32 {
    (radians / TAU * PER_TURN).round() as i32
}

pub fn radians(turn: i32) -> f32 {
    (turn as f32).rem_euclid(PER_TURN) * TAU / PER_TURN
}

/// The scenes of one block, as they are gathered.
#[derive(Default)]
pub struct SceneBlock {
    pub ticks: i32,
    /// Ids below 16 are seats' kills, or their rounds. Then come the seconds played, red's and blue's scores, and the
    /// variants, with a bit for each.
    counts: Table<3>,
    fighters: Table<11>,
    shots: Table<9>,
    pads: Table<6>,
    points: Table<7>,
    events: Table<10>,
}

impl SceneBlock {
    /// Adds an event of the tick that will be added next.
    pub fn add_event(&mut self, event: &Event) {
        let [x, y] = units(scene::point(event.pos));
        let heading = turn(scene::radians(event.angle));
        let [actor, victim] = [event.actor, event.victim].map(|seat| seat.index() as i32);
        let [rally, detail] = [event.rally, event.detail].map(i32::from);
        let detail = if is_about_an_upgrade(event.kind) {
            Upgrade::from_repr(event.detail).unwrap_or_default().code()
        } else {
            detail
        };
        let weapon = weapon_column(event.weapon, event.damage_kind, event.species);
        self.events.push([
            event.kind.code(),
            self.ticks,
            actor,
            victim,
            rally,
            detail,
            weapon,
            x,
            y,
            heading,
        ]);
    }

    pub fn add(&mut self, scene: &Scene, world: &World) {
        let at = self.ticks;
        self.ticks += 1;

        let kills = Seat::all().map(|seat| score::points_of(world, seat).into());
        let seconds = (world.clock / TICKS_PER_SECOND) as i32;
        let counts = kills.chain([seconds]).chain(world.team_scores.map(i32::from));
        let counts = counts.chain([world.variants().iter().map(|variant| 1 << variant.code()).sum()]);
        for (id, count) in (0..).zip(counts).filter(|&(_, count)| count != 0) {
            self.counts.push([id, at, count]);
        }
        for fighter in &scene.fighters {
            let seat = fighter.seat.index() as i32;
            let [x, y] = units(fighter.pos);
            let aim = turn(fighter.aim);
            let (pose, progress) = codes::of_pose(fighter.pose);
            let [progress, health, shield] = [progress, fighter.health, fighter.shield].map(parts);
            let weapon = fighter.weapon.code();
            let flags =
                i32::from(fighter.is_protected) * IS_PROTECTED + i32::from(fighter.is_unarmed) * IS_UNARMED;
            self.fighters.push([seat, at, x, y, aim, pose, progress, weapon, health, shield, flags]);
        }
        for shot in &scene.shots {
            let [x, y] = units(shot.pos);
            let [trail_x, trail_y] = units(shot.trail);
            let weapon = weapon_column(shot.weapon, shot.damage_kind, shot.species);
            let owner = if shot.is_wild { -1 } else { shot.owner.index() as i32 };
            let rally = i32::from(shot.rally) | if shot.breaks_guards { BREAKS_GUARDS } else { 0 };
            let rally = rally | shot.hunts.map_or(0, |seat| HUNTS | (seat.index() as i32) << HUNTED_SHIFT);
            self.shots.push([shot.id as i32, at, x, y, trail_x, trail_y, weapon, owner, rally]);
        }
        for (id, pad) in (0..).zip(&scene.pads) {
            let [x, y] = units(pad.pos);
            self.pads.push([id, at, x, y, pad.pickup.code(), (pad.stocked * WHOLE) as i32]);
        }
        for point in &scene.points {
            let id = point.letter as i32 - 'A' as i32;
            let [x, y] = units(point.pos);
            let (leaning, progress) = point.progress.unzip();
            let progress = parts(progress.unwrap_or(0.0));
            self.points.push([id, at, x, y, point.owner.code(), leaning.code(), progress]);
        }
    }

    /// The bodies of the events block and of the scenes block.
    pub fn pack(self) -> ((i32, Vec<i32>), [Vec<i32>; 5]) {
        use table::pack;
        (
            (self.ticks, pack(self.events)),
            [pack(self.counts), pack(self.fighters), pack(self.shots), pack(self.pads), pack(self.points)],
        )
    }
}

/// Unpacks a block's events, each with its tick within the block.
pub fn events(packed: &[i32]) -> Vec<(usize, Event)> {
    let read = |[kind, at, actor, victim, rally, detail, weapon, x, y, heading]: [i32; 10]| {
        let pos = tiles(x, y);
        let kind = EventKind::from_code(kind)?;
        let event = Event {
            kind,
            actor: Seat::new(actor as usize),
            victim: Seat::new(victim as usize),
            serial: 0,
            rally: rally as u8,
            detail: if is_about_an_upgrade(kind) { Upgrade::from_code(detail)? as u8 } else { detail as u8 },
            weapon: weapon_of(weapon),
            damage_kind: damage_kind_of(weapon),
            species: species_of(weapon),
            monster: 0,
            pos: sim::Vec2::new(Fx::from_num(pos.x), Fx::from_num(pos.y)),
            angle: scene::angle_of(Vec2::from_angle(radians(heading))),
        };
        Some((at as usize, event))
    };
    table::unpack(packed).into_iter().filter_map(read).collect()
}

/// `None` if a row is for a tick that the block does not have, or a frame holds too much.
pub fn frames(ticks: usize, [counts, fighters, shots, pads, points]: [Vec<i32>; 5]) -> Option<Vec<Frame>> {
    let mut frames = vec![Frame::default(); ticks];
    for [id, at, count] in table::unpack(&counts) {
        let Frame { scene, kills, clock_s, team_scores } = frames.get_mut(at as usize)?;
        if id == VARIANTS_ID {
            scene.variants = Variant::all().filter(|variant| count & 1 << variant.code() != 0).collect();
            continue;
        }
        *kills.iter_mut().chain([clock_s]).chain(team_scores).nth(id as usize)? = count;
    }
    for row in table::unpack(&fighters) {
        let [seat, at, x, y, aim, pose, progress, weapon, health, shield, flags] = row;
        frames.get_mut(at as usize)?.scene.fighters.push(FighterView {
            seat: Seat::new(seat as usize),
            pos: tiles(x, y),
            velocity: Vec2::ZERO,
            aim: radians(aim),
            pose: codes::to_pose(pose, share(progress)),
            stride: 0.0,
            weapon: weapon_of(weapon),
            upgrade_view: UpgradeView::default(),
            health: share(health),
            shield: share(shield),
            readiness: 0.0,
            opacity: 1.0,
            is_protected: flags & IS_PROTECTED != 0,
            is_unarmed: flags & IS_UNARMED != 0,
            is_lagging: false,
            is_enemy: false,
            is_in_sight: false,
        });
    }
    for [id, at, x, y, trail_x, trail_y, weapon, owner, rally] in table::unpack(&shots) {
        frames.get_mut(at as usize)?.scene.shots.push(ShotView {
            id: id as u32,
            pos: tiles(x, y),
            trail: tiles(trail_x, trail_y),
            weapon: weapon_of(weapon),
            damage_kind: damage_kind_of(weapon),
            species: species_of(weapon),
            is_wild: owner < 0,
            owner: Seat::new(owner as usize),
            rally: rally as u8,
            breaks_guards: rally & BREAKS_GUARDS != 0,
            hunts: (rally & HUNTS != 0).then(|| Seat::new((rally >> HUNTED_SHIFT) as usize)),
            is_hostile: false,
        });
    }
    for [_, at, x, y, pickup, stocked] in table::unpack(&pads) {
        frames.get_mut(at as usize)?.scene.pads.push(PadView {
            pos: tiles(x, y),
            pickup: Pickup::from_code(pickup).unwrap_or(Pickup::Weapon(weapon_of(pickup))),
            stocked: share(stocked),
        });
    }
    for [id, at, x, y, owner, leaning, progress] in table::unpack(&points) {
        let [owner, leaning] = [owner, leaning].map(|code| Option::<Team>::from_code(code).flatten());
        frames.get_mut(at as usize)?.scene.points.push(PointView {
            pos: tiles(x, y),
            letter: ('A'..='Z').nth(id as usize)?,
            owner,
            progress: leaning.map(|team| (team, share(progress))),
        });
    }
    let things = |Frame { scene, .. }: &Frame| {
        scene.fighters.len() + scene.shots.len() + scene.pads.len() + scene.points.len()
    };
    frames.iter().all(|frame| things(frame) <= MAX_THINGS).then_some(frames)
}
