//! Scenes and events as a replay stores them. It says what was on screen and nothing of why, so it outlives
//! the rules. Every unit, column and code here is part of the format: a list may only grow at its end.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::table::{self, Table};
use crate::scene::{self, FighterView, PadView, PointView, Pose, Scene, ShotView};
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{self, Event, EventKind, Fx, MAX_SEATS, Pickup, Seat, Team, Weapon, World};

const PER_TILE: f32 = 64.0;
const PER_TURN: f32 = 512.0;
/// Health, shield and every kind of progress.
const WHOLE: f32 = 100.0;
/// Further than this between two ticks is a jump, and is not slid across.
const MAX_SLIDE_TILES: f32 = 2.0;
/// What one still may hold, whatever a file says.
const MAX_THINGS: usize = 1024;

const WEAPONS: [Weapon; 6] =
    [Weapon::Pistol, Weapon::Repeater, Weapon::Scatter, Weapon::Disc, Weapon::Rocket, Weapon::Lance];
const TEAMS: [Option<Team>; 3] = [None, Some(Team::Red), Some(Team::Blue)];
const KINDS: [EventKind; 23] = {
    use EventKind::*;
    [
        Shot,
        Charge,
        Reload,
        Switch,
        Roll,
        ShieldRaised,
        Parry,
        Block,
        Reflect,
        ShieldBroken,
        Hit,
        Impact,
        Bounce,
        Blast,
        Pickup,
        Spawn,
        Kill,
        Streak,
        Capture,
        PointLost,
        Spray,
        Lesson,
        MatchOver,
    ]
};

fn code<T: PartialEq>(list: &[T], item: T) -> i32 {
    list.iter().position(|other| *other == item).expect("whatever can be shown has a code") as i32
}

fn decode<T: Copy>(list: &[T], code: i32) -> T {
    *list.get(code as usize).unwrap_or(&list[0])
}

fn units(pos: Vec2) -> [i32; 2] {
    (pos * PER_TILE).round().as_ivec2().into()
}

fn tiles(x: i32, y: i32) -> Vec2 {
    (vec2(x as f32, y as f32) / PER_TILE).clamp(Vec2::splat(-1000.0), Vec2::splat(1000.0))
}

fn parts(share: f32) -> i32 {
    (share * WHOLE).round() as i32
}

fn share(parts: i32) -> f32 {
    (parts as f32 / WHOLE).clamp(0.0, 1.0)
}

fn turn(radians: f32) -> i32 {
    (radians / TAU * PER_TURN).round() as i32
}

fn radians(turn: i32) -> f32 {
    (turn as f32).rem_euclid(PER_TURN) * TAU / PER_TURN
}

/// One tick, as it was shown.
#[derive(Clone, Default)]
pub struct Still {
    pub scene: Scene,
    pub clock_s: i32,
    pub team_scores: [i32; 2],
    pub kills: [i32; MAX_SEATS],
}

impl Still {
    /// The scene `blend` of the way to the next tick's.
    pub fn toward(&self, next: &Self, blend: f32) -> Scene {
        let mut scene = self.scene.clone();
        for fighter in &mut scene.fighters {
            if let Some(next) = next
                .scene
                .fighter(fighter.seat)
                .filter(|next| next.pos.distance(fighter.pos) < MAX_SLIDE_TILES)
            {
                fighter.velocity = (next.pos - fighter.pos) * TICKS_PER_SECOND as f32;
                fighter.pos = fighter.pos.lerp(next.pos, blend);
                fighter.aim += ((next.aim - fighter.aim + TAU / 2.0).rem_euclid(TAU) - TAU / 2.0) * blend;
            }
        }
        for shot in &mut scene.shots {
            if let Some(next) = next
                .scene
                .shots
                .iter()
                .find(|next| next.id == shot.id && next.pos.distance(shot.pos) < MAX_SLIDE_TILES)
            {
                shot.pos = shot.pos.lerp(next.pos, blend);
            }
        }
        scene
    }
}

/// The scenes of one block, as they are gathered.
#[derive(Default)]
pub struct Reel {
    pub ticks: i32,
    /// Ids below 16 are seats' kills. Then come the seconds played, and red's and blue's scores.
    counts: Table<3>,
    fighters: Table<11>,
    shots: Table<9>,
    pads: Table<6>,
    points: Table<7>,
    events: Table<10>,
}

impl Reel {
    /// It belongs to the tick that is added next.
    pub fn add_event(&mut self, event: &Event) {
        let ([x, y], heading) = (units(scene::point(event.pos)), turn(scene::radians(event.angle)));
        let [actor, victim] = [event.actor, event.victim].map(|seat| seat.index() as i32);
        let (kind, weapon) = (code(&KINDS, event.kind), code(&WEAPONS, event.weapon));
        self.events.push([
            kind,
            self.ticks,
            actor,
            victim,
            event.rally.into(),
            event.detail.into(),
            weapon,
            x,
            y,
            heading,
        ]);
    }

    pub fn add(&mut self, scene: &Scene, world: &World) {
        let at = self.ticks;
        self.ticks += 1;
        let kills = world.fighters.iter().map(|fighter| fighter.score.kills.into());
        let counts =
            kills.chain([(world.clock / TICKS_PER_SECOND) as i32]).chain(world.team_scores.map(i32::from));
        self.counts
            .extend((0..).zip(counts).filter(|&(_, count)| count != 0).map(|(id, count)| [id, at, count]));
        for fighter in &scene.fighters {
            let (pose, progress) = match fighter.pose {
                Pose::Standing | Pose::Staggering => (0, 0.0),
                Pose::Rolling(progress) => (1, progress),
                Pose::Charging(progress) => (2, progress),
                Pose::Blocking => (3, 0.0),
                Pose::Reflecting(progress) => (4, progress),
                Pose::Stunned => (5, 0.0),
            };
            let ([x, y], [progress, health, shield]) =
                (units(fighter.pos), [progress, fighter.health, fighter.shield].map(parts));
            let (seat, weapon) = (fighter.seat.index() as i32, code(&WEAPONS, fighter.weapon));
            self.fighters.push([
                seat,
                at,
                x,
                y,
                turn(fighter.aim),
                pose,
                progress,
                weapon,
                health,
                shield,
                fighter.is_protected.into(),
            ]);
        }
        for shot in &scene.shots {
            let ([x, y], [trail_x, trail_y], weapon) =
                (units(shot.pos), units(shot.trail), code(&WEAPONS, shot.weapon));
            self.shots.push([
                shot.id as i32,
                at,
                x,
                y,
                trail_x,
                trail_y,
                weapon,
                shot.owner.index() as i32,
                shot.rally.into(),
            ]);
        }
        for (id, pad) in (0..).zip(&scene.pads) {
            let pickup = match pad.pickup {
                Pickup::Health => -2,
                Pickup::Ammo => -1,
                Pickup::Weapon(weapon) => code(&WEAPONS, weapon),
            };
            let [x, y] = units(pad.pos);
            self.pads.push([id, at, x, y, pickup, (pad.stocked * WHOLE) as i32]);
        }
        for (id, point) in (0..).zip(&scene.points) {
            let ([x, y], (leaning, progress)) = (units(point.pos), point.progress.unzip());
            self.points.push([
                id,
                at,
                x,
                y,
                code(&TEAMS, point.owner),
                code(&TEAMS, leaning),
                parts(progress.unwrap_or(0.0)),
            ]);
        }
    }

    /// The bodies of its two blocks.
    pub fn pack(self) -> ((i32, Vec<i32>), [Vec<i32>; 5]) {
        use table::pack;
        (
            (self.ticks, pack(self.events)),
            [pack(self.counts), pack(self.fighters), pack(self.shots), pack(self.pads), pack(self.points)],
        )
    }
}

/// Each with its tick within the block.
pub fn events(packed: &[i32]) -> Vec<(usize, Event)> {
    let read = |[kind, at, actor, victim, rally, detail, weapon, x, y, heading]: [i32; 10]| {
        let (pos, kind) = (tiles(x, y), *KINDS.get(kind as usize)?);
        let event = Event::new(
            kind,
            Seat::new(actor as usize),
            sim::Vec2::new(Fx::from_num(pos.x), Fx::from_num(pos.y)),
        );
        let (victim, angle) =
            (Seat::new(victim as usize), scene::angle_of(Vec2::from_angle(radians(heading))));
        Some((
            at as usize,
            Event {
                victim,
                angle,
                rally: rally as u8,
                detail: detail as u8,
                weapon: decode(&WEAPONS, weapon),
                ..event
            },
        ))
    };
    table::unpack(packed).into_iter().filter_map(read).collect()
}

/// `None` if a row is for a tick that the block does not have, or a still holds too much.
pub fn stills(ticks: usize, [counts, fighters, shots, pads, points]: [Vec<i32>; 5]) -> Option<Vec<Still>> {
    let mut stills = vec![Still::default(); ticks];
    for [id, at, count] in table::unpack(&counts) {
        let Still { kills, clock_s, team_scores, .. } = stills.get_mut(at as usize)?;
        *kills.iter_mut().chain([clock_s]).chain(team_scores).nth(id as usize)? = count;
    }
    for [seat, at, x, y, aim, pose, progress, weapon, health, shield, is_protected] in
        table::unpack(&fighters)
    {
        let (pos, progress) = (tiles(x, y), share(progress));
        let poses = [
            Pose::Standing,
            Pose::Rolling(progress),
            Pose::Charging(progress),
            Pose::Blocking,
            Pose::Reflecting(progress),
            Pose::Stunned,
        ];
        stills.get_mut(at as usize)?.scene.fighters.push(FighterView {
            seat: Seat::new(seat as usize),
            pos,
            velocity: Vec2::ZERO,
            aim: radians(aim),
            pose: decode(&poses, pose),
            stride: 0.0,
            weapon: decode(&WEAPONS, weapon),
            health: share(health),
            shield: share(shield),
            opacity: 1.0,
            is_protected: is_protected != 0,
            is_enemy: false,
            is_in_sight: false,
        });
    }
    for [id, at, x, y, trail_x, trail_y, weapon, owner, rally] in table::unpack(&shots) {
        let (pos, trail, weapon, owner) =
            (tiles(x, y), tiles(trail_x, trail_y), decode(&WEAPONS, weapon), Seat::new(owner as usize));
        stills.get_mut(at as usize)?.scene.shots.push(ShotView {
            id: id as u32,
            pos,
            trail,
            weapon,
            owner,
            rally: rally as u8,
            is_hostile: false,
        });
    }
    for [_, at, x, y, pickup, stocked] in table::unpack(&pads) {
        let pickup = match pickup {
            -2 => Pickup::Health,
            -1 => Pickup::Ammo,
            weapon => Pickup::Weapon(decode(&WEAPONS, weapon)),
        };
        stills.get_mut(at as usize)?.scene.pads.push(PadView {
            pos: tiles(x, y),
            pickup,
            stocked: share(stocked),
        });
    }
    for [id, at, x, y, owner, leaning, progress] in table::unpack(&points) {
        let (letter, progress) =
            (('A'..='Z').nth(id as usize)?, decode(&TEAMS, leaning).map(|team| (team, share(progress))));
        stills.get_mut(at as usize)?.scene.points.push(PointView {
            pos: tiles(x, y),
            letter,
            owner: decode(&TEAMS, owner),
            progress,
        });
    }
    let things = |Still { scene, .. }: &Still| {
        scene.fighters.len() + scene.shots.len() + scene.pads.len() + scene.points.len()
    };
    stills.iter().all(|still| things(still) <= MAX_THINGS).then_some(stills)
}
