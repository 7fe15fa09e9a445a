//! What is on screen, as plain data. It is made from two ticks of the head, for any moment between them.

mod cues;
#[cfg(test)]
mod tests;

use glam::Vec2;

pub use self::cues::{Cues, SAME_WITHIN_TICKS};
use sim::tuning::*;
use sim::{
    Angle, Arena, Fighter, MAX_SEATS, Mode, Pickup, Projectile, Seat, State, Team, Variants, Weapon, World,
    stealth,
};

/// A correction by rollback falls to a twentieth in this long.
const SMOOTHING_S: f32 = 0.1;
/// A larger correction is a jump, and is shown as one.
const MAX_SMOOTHED_TILES: f32 = 3.0;
/// An enemy in cover fades out over this distance past where it can be seen.
const FADE_TILES: f32 = 1.0;

pub fn point(fixed: sim::Vec2) -> Vec2 {
    Vec2::new(fixed.x.to_num(), fixed.y.to_num())
}

/// How far one can see from `from` along the unit vector `forward`, up to `most` tiles.
pub fn reach(arena: &Arena, from: Vec2, forward: Vec2, most: f32) -> f32 {
    let [from, path] = [from, forward * most]
        .map(|part| sim::Vec2::new(sim::Fx::from_num(part.x), sim::Fx::from_num(part.y)));
    arena.cast(from, path).map_or(most, |wall| wall.fraction.to_num::<f32>() * most)
}

pub fn radians(angle: Angle) -> f32 {
    angle.steps() as f32 * std::f32::consts::TAU / Angle::STEPS as f32
}

pub fn angle_of(direction: Vec2) -> Angle {
    Angle::new((direction.to_angle() / std::f32::consts::TAU * Angle::STEPS as f32).round() as i32)
}

/// Who is in a seat, as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub seat: Seat,
    pub team: Team,
    pub name: String,
    /// `None` takes whichever is free.
    pub colour: Option<u8>,
    pub body: u8,
}

impl Participant {
    /// Everyone in `world`, as bots.
    pub fn bots(world: &World) -> Vec<Self> {
        let bot = |(seat, fighter): (Seat, &Fighter)| Self {
            seat,
            team: fighter.team(),
            name: sim::bot_name(seat, world.mode()).to_owned(),
            colour: None,
            body: seat.index() as u8,
        };
        world.seated().map(bot).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Standing,
    /// Each of these carries how far along it is, from 0 to 1.
    Rolling(f32),
    Charging(f32),
    Blocking,
    Reflecting(f32),
    Stunned,
    /// Dead in the head but not yet in the tail, so it may yet turn out to live.
    Staggering,
}

#[derive(Clone, Debug)]
pub struct FighterView {
    pub seat: Seat,
    pub pos: Vec2,
    /// In tiles a second.
    pub velocity: Vec2,
    pub aim: f32,
    pub pose: Pose,
    /// The distance walked, which drives the feet.
    pub stride: f32,
    pub weapon: Weapon,
    /// Each from 0 to 1.
    pub health: f32,
    pub shield: f32,
    /// How much of a whole window it could open just now.
    pub readiness: f32,
    pub opacity: f32,
    pub is_protected: bool,
    /// As in Volley.
    pub is_unarmed: bool,
    /// Its player has gone quiet, so what it is doing is made up.
    pub is_lagging: bool,
    pub is_enemy: bool,
    /// An enemy with no wall between it and the viewer.
    pub is_in_sight: bool,
}

impl FighterView {
    /// 0 for a whole shield, up to 2 for one that is about to break.
    pub fn wear(&self) -> u8 {
        ((1.0 - self.shield) * 3.0).clamp(0.0, 2.0) as u8
    }
}

#[derive(Clone, Debug)]
pub struct ShotView {
    /// The same for as long as it flies.
    pub id: u32,
    pub pos: Vec2,
    /// From the shot back along its trail.
    pub trail: Vec2,
    pub weapon: Weapon,
    pub owner: Seat,
    pub rally: u8,
    /// It has been sent back too hard to block.
    pub breaks_guards: bool,
    /// In Volley, the fighter whom it has marked.
    pub hunts: Option<Seat>,
    pub is_hostile: bool,
}

#[derive(Clone, Debug)]
pub struct PadView {
    pub pos: Vec2,
    pub pickup: Pickup,
    /// 1 when it can be taken.
    pub stocked: f32,
}

#[derive(Clone, Debug)]
pub struct PointView {
    pub pos: Vec2,
    pub letter: char,
    pub owner: Option<Team>,
    /// Whose progress there is, and how much, from 0 to 1.
    pub progress: Option<(Team, f32)>,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub fighters: Vec<FighterView>,
    pub shots: Vec<ShotView>,
    pub pads: Vec<PadView>,
    pub points: Vec<PointView>,
    /// Those that change how the match looks.
    pub variants: Variants,
    /// Where the fighters and the shots are in the tail.
    pub ghosts: Vec<(Seat, Vec2)>,
    pub ghost_shots: Vec<Vec2>,
}

impl Scene {
    pub fn fighter(&self, seat: Seat) -> Option<&FighterView> {
        self.fighters.iter().find(|fighter| fighter.seat == seat)
    }
}

/// The worlds that a scene is made from.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub arena: &'a Arena,
    pub previous: &'a World,
    pub head: &'a World,
    pub tail: &'a World,
    /// Each fighter on the newest tick for which its own input is known.
    pub answered: &'a [Fighter; MAX_SEATS],
    pub lagging: &'a [Seat],
    /// From 0 at `previous` to 1 at `head`.
    pub blend: f32,
    /// Whose eyes it is seen through. A spectator sees everyone.
    pub viewer: Option<Seat>,
    /// The viewer and whoever shares the screen. What one of them can see is shown.
    pub locals: &'a [Seat],
}

impl<'a> Moment<'a> {
    /// Of a match in which nothing is predicted, as a spectator sees it.
    pub fn certain(arena: &'a Arena, previous: &'a World, world: &'a World, blend: f32) -> Self {
        Self {
            arena,
            previous,
            head: world,
            tail: world,
            answered: &world.fighters,
            lagging: &[],
            blend,
            viewer: None,
            locals: &[],
        }
    }

    /// The fighter whose health, shield and wounds are shown: the answered one, unless that is from another life.
    fn sure_of(&self, seat: Seat) -> &'a Fighter {
        let (now, answered) = (&self.head[seat], &self.answered[seat.index()]);
        if answered.is_alive() && answered.occupant == now.occupant { answered } else { now }
    }
}

/// What carries over from one scene to the next. None of it ever feeds back into the match.
#[derive(Default)]
pub struct SceneBuilder {
    offsets: [Vec2; MAX_SEATS],
    strides: [f32; MAX_SEATS],
}

impl SceneBuilder {
    /// A rollback has moved a fighter. It goes on being drawn where it was, and slides to where it is.
    pub fn correct(&mut self, seat: Seat, offset: sim::Vec2) {
        let total = self.offsets[seat.index()] + point(offset);
        self.offsets[seat.index()] = if total.length() > MAX_SMOOTHED_TILES { Vec2::ZERO } else { total };
    }

    pub fn compose(&mut self, moment: Moment, elapsed_s: f32) -> Scene {
        let Moment { arena, head, tail, .. } = moment;
        let fighters: Vec<_> =
            head.seated().filter_map(|(seat, _)| self.fighter(moment, seat, elapsed_s)).collect();
        let pad = |(pad, &ticks): (&sim::Pad, &u16)| PadView {
            pos: point(pad.pos),
            pickup: pad.pickup,
            stocked: 1.0 - f32::from(ticks) / f32::from(pad.pickup.restock_ticks()),
        };
        let points = arena
            .points
            .iter()
            .zip(&head.points)
            .zip(&tail.points)
            .zip('A'..)
            .filter(|_| head.mode() == Mode::Control);
        Scene {
            shots: head.projectiles().iter().map(|projectile| shot(moment, projectile, &fighters)).collect(),
            fighters,
            pads: arena
                .pads
                .iter()
                .zip(&head.pad_ticks)
                .filter(|(pad, _)| head.offers(pad.pickup))
                .map(pad)
                .collect(),
            points: points
                .map(|(((&pos, now), sure), letter)| PointView {
                    pos: point(pos),
                    letter,
                    owner: sure.owner(),
                    progress: now
                        .leaning()
                        .map(|team| (team, f32::from(now.progress.abs()) / f32::from(POINT_FULL))),
                })
                .collect(),
            variants: head.variants,
            ghosts: tail.living().map(|(seat, fighter)| (seat, point(fighter.pos))).collect(),
            ghost_shots: tail.projectiles().iter().map(|shot| point(shot.pos)).collect(),
        }
    }

    fn fighter(&mut self, moment: Moment, seat: Seat, elapsed_s: f32) -> Option<FighterView> {
        let (now, sure) = (&moment.head[seat], &moment.tail[seat]);
        // A respawn snaps.
        let before = Some(&moment.previous[seat])
            .filter(|before| before.is_alive() && before.occupant == now.occupant)
            .unwrap_or(now);
        let offset = &mut self.offsets[seat.index()];
        *offset *= 0.05f32.powf(elapsed_s / SMOOTHING_S);
        let is_dying = sure.is_alive() && sure.score.deaths < now.score.deaths;
        if !now.is_alive() && !is_dying {
            *offset = Vec2::ZERO;
            return None;
        }

        let pos = point(before.pos).lerp(point(now.pos), moment.blend) + *offset;
        let velocity = point(now.vel) * TICKS_PER_SECOND as f32;
        self.strides[seat.index()] = (self.strides[seat.index()] + velocity.length() * elapsed_s) % 1000.0;
        let is_enemy = moment.viewer.is_some_and(|viewer| moment.head.are_enemies(viewer, seat));
        let answered = moment.sure_of(seat);
        let is_struck = matches!(now.state(), State::Dead | State::Stunned);
        let is_struck_too_soon = is_struck && now.state() != answered.state();
        Some(FighterView {
            seat,
            pos,
            velocity,
            aim: radians(before.aim)
                + before.aim.steps_to(now.aim) as f32 * radians(Angle::new(1)) * moment.blend,
            pose: pose(if is_struck_too_soon { answered } else { now }, moment.blend),
            stride: self.strides[seat.index()],
            weapon: now.weapon(),
            health: f32::from(answered.health) / f32::from(HEALTH),
            shield: f32::from(answered.shield) / f32::from(SHIELD),
            readiness: readiness(now),
            opacity: moment
                .locals
                .iter()
                .map(|&local| {
                    if moment.head.are_enemies(local, seat) {
                        opacity(moment.head, &moment.head[local], now, moment.arena)
                    } else {
                        1.0
                    }
                })
                .reduce(f32::max)
                .unwrap_or(1.0),
            is_unarmed: moment.head.mode() == Mode::Volley,
            is_protected: now.protection_ticks > 0,
            is_lagging: moment.lagging.contains(&seat),
            is_enemy,
            is_in_sight: moment
                .viewer
                .is_some_and(|viewer| is_enemy && moment.arena.is_clear(moment.head[viewer].pos, now.pos)),
        })
    }
}

fn readiness(fighter: &Fighter) -> f32 {
    let can_raise = fighter.stamina >= SHIELD_STAMINA && fighter.shield >= SHIELD_TO_RAISE;
    let is_ready = fighter.reflect_cooldown_ticks == 0 && (fighter.is_guarding() || can_raise);
    if is_ready { f32::from(fighter.next_window_ticks()) / f32::from(REFLECT_WINDOW_TICKS) } else { 0.0 }
}

fn pose(fighter: &Fighter, blend: f32) -> Pose {
    let progress = |ticks: u16| {
        (1.0 - (f32::from(fighter.state_ticks) - blend) / f32::from(ticks.max(1))).clamp(0.0, 1.0)
    };
    match fighter.state() {
        State::Vacant | State::Dead => Pose::Staggering,
        State::Idle | State::Moving | State::Recovering => Pose::Standing,
        State::Rolling => Pose::Rolling(progress(ROLL_TICKS)),
        State::Attacking => Pose::Charging(progress(fighter.weapon().tuning().charge_ticks)),
        State::Blocking => Pose::Blocking,
        State::Reflecting => Pose::Reflecting(progress(fighter.window_ticks())),
        State::Stunned => Pose::Stunned,
    }
}

fn opacity(world: &World, viewer: &Fighter, enemy: &Fighter, arena: &Arena) -> f32 {
    let distance = point(enemy.pos - viewer.pos).length();
    // Whoever is out for the round watches the rest of it.
    if world.mode().has_rounds() && !viewer.is_alive() {
        return 1.0;
    }
    if stealth::is_in_the_dark(world, viewer, enemy) {
        return (1.0 - (distance - DARK_SIGHT.to_num::<f32>()) / FADE_TILES).max(0.0);
    }
    let beyond = distance - stealth::seen_within(enemy, arena).to_num::<f32>();
    if stealth::is_in_cover(enemy, arena) { (1.0 - beyond / FADE_TILES).clamp(0.0, 1.0) } else { 1.0 }
}

fn shot(moment: Moment, shot: &Projectile, fighters: &[FighterView]) -> ShotView {
    let (step, muzzle) = (point(shot.vel), MUZZLE.to_num::<f32>());
    let holder = fighters.iter().find(|fighter| fighter.seat == shot.owner).filter(|_| shot.age_ticks == 0);
    // A trail reaches no further back than the muzzle, or than the last bounce would show through a wall.
    let flown = (f32::from(shot.age_ticks) - 1.0 + moment.blend).max(0.0);
    let pos = match holder {
        Some(holder) => holder.pos + Vec2::from_angle(holder.aim) * SHIELD_RADIUS.to_num::<f32>().max(muzzle),
        None => point(shot.pos) - step * (1.0 - moment.blend),
    };
    let reach = moment
        .arena
        .cast(shot.pos, -shot.vel.ratio(6, 1))
        .map_or(6.0, |wall| wall.fraction.to_num::<f32>() * 6.0);
    let hunts = (moment.head.mode() == Mode::Volley).then_some(shot.returning_to);
    ShotView {
        id: (shot.shooter.index() as u32) << 16 | u32::from(shot.serial),
        pos,
        trail: -step * flown.min(if hunts.is_some() { 6.0 } else { reach }),
        weapon: shot.weapon(),
        owner: shot.owner,
        rally: shot.rally,
        breaks_guards: shot.rally > 0 && shot.breaks_guards(),
        hunts,
        is_hostile: moment.viewer.is_some_and(|viewer| {
            hunts.map_or(moment.head.can_hurt(shot.owner, viewer), |marked| marked == viewer)
        }),
    }
}
