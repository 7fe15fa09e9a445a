//! Makes a scene from the worlds of a match.

use glam::Vec2;
use sim::tuning::*;
use sim::wilds::Move;
use sim::{
    Angle, Arena, Cell, DamageKind, Fighter, MAX_SEATS, Phase, Projectile, Seat, State, Tile, Upgrade, World,
    pickup, round, stealth,
};

use crate::views::*;
use crate::wilds::MonsterViews;
use crate::{point, radians};

/// In this long, the offset that hides a rollback's correction falls to a twentieth.
pub(crate) const SMOOTHING_S: f32 = 0.1;
/// A larger correction than this is shown as a jump.
pub(crate) const MAX_SMOOTHED_TILES: f32 = 3.0;
/// An enemy in cover fades out over this distance past where it can be seen.
const FADE_TILES: f32 = 1.0;

/// The worlds that a scene is made from.
#[derive(Clone, Copy)]
pub struct SceneSource<'a> {
    pub arena: &'a Arena,
    pub previous: &'a World,
    pub head: &'a World,
    pub tail: &'a World,
    /// Each fighter on the newest tick for which its own input is known.
    pub answered: &'a [Fighter; MAX_SEATS],
    pub lagging: &'a [Seat],
    /// The moment to show, from 0 at `previous` to 1 at `head`.
    pub blend: f32,
    /// The seat through whose eyes the scene is seen. A spectator, who sees everyone, is `None`.
    pub viewer: Option<Seat>,
    /// The viewer and the players who share the screen. Whatever any of them can see is shown.
    pub locals: &'a [Seat],
}

impl<'a> SceneSource<'a> {
    /// A spectator's view of a match in which nothing is predicted.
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
    fn answered_fighter(&self, seat: Seat) -> &'a Fighter {
        let (now, answered) = (&self.head[seat], &self.answered[seat.index()]);
        if answered.is_alive() && answered.occupant == now.occupant { answered } else { now }
    }
}

/// Holds what carries over from one scene to the next, none of which affects the match.
#[derive(Default)]
pub struct SceneBuilder {
    offsets: [Vec2; MAX_SEATS],
    strides: [f32; MAX_SEATS],
    monsters: MonsterViews,
}

impl SceneBuilder {
    /// Reports that a rollback has moved a fighter, who is then drawn sliding from the old place to the new one.
    pub fn correct(&mut self, seat: Seat, offset: sim::Vec2) {
        let total = self.offsets[seat.index()] + point(offset);
        self.offsets[seat.index()] = if total.length() > MAX_SMOOTHED_TILES { Vec2::ZERO } else { total };
    }

    pub fn compose(&mut self, source: SceneSource, elapsed_s: f32) -> Scene {
        let SceneSource { arena, head, tail, .. } = source;
        let fighters: Vec<_> =
            head.seated().filter_map(|(seat, _)| self.fighter(source, seat, elapsed_s)).collect();
        let pad = |(pad, &ticks): (&sim::Pad, &u16)| PadView {
            pos: point(pad.pos),
            pickup: pad.pickup,
            stocked: (1.0 - f32::from(ticks) / f32::from(pad.pickup.restock_ticks())).max(0.0),
        };
        let control_point = |(index, pos): (usize, sim::Vec2)| {
            let now = head.points[index];
            PointView {
                pos: point(pos),
                letter: char::from(b'A' + index as u8),
                owner: tail.points[index].owner(),
                progress: now
                    .leaning()
                    .map(|team| (team, f32::from(now.progress.abs()) / f32::from(POINT_FULL))),
            }
        };
        Scene {
            shots: head.projectiles().iter().map(|projectile| shot(source, projectile, &fighters)).collect(),
            wilds: self.monsters.compose(source, &fighters, elapsed_s),
            fighters,
            pads: arena
                .pads
                .iter()
                .zip(&head.pad_ticks)
                .filter(|(pad, _)| pickup::is_in_play(head, pad.pickup))
                .map(pad)
                .collect(),
            points: head.mode().points_in(arena).map(control_point).collect(),
            props: props(arena, head),
            ghosts: head.seated().filter_map(|(seat, _)| ghost(source, seat)).collect(),
            mirrors: head
                .living()
                .filter(|(_, fighter)| fighter.effects.mirror_ticks > 0)
                .map(|(seat, fighter)| (seat, point(fighter.effects.mirror_pos)))
                .collect(),
            border: round::border_in(head, 0, arena)
                .filter(|_| head.round.age_ticks >= BORDER_WAIT_TICKS && head.round.phase() != Phase::Draft)
                .map(point),
            tick: head.tick,
            variants: head.variants(),
            tail_fighters: tail.living().map(|(seat, fighter)| (seat, point(fighter.pos))).collect(),
            tail_shots: tail.projectiles().iter().map(|shot| point(shot.pos)).collect(),
        }
    }

    fn fighter(&mut self, source: SceneSource, seat: Seat, elapsed_s: f32) -> Option<FighterView> {
        let (now, sure) = (&source.head[seat], &source.tail[seat]);
        // A respawn or a blink is shown as a jump.
        let before = Some(&source.previous[seat])
            .filter(|before| before.is_alive() && before.occupant == now.occupant)
            .filter(|before| point(before.pos - now.pos).length() < MAX_SLIDE_TILES)
            .unwrap_or(now);
        let offset = &mut self.offsets[seat.index()];
        *offset *= 0.05f32.powf(elapsed_s / SMOOTHING_S);
        let is_dying = sure.is_alive() && sure.score.deaths < now.score.deaths;
        if !now.is_alive() && !is_dying {
            *offset = Vec2::ZERO;
            return None;
        }

        let (from, to) = (point(before.pos), point(now.pos));
        let is_own = source.locals.contains(&seat);
        let pos =
            *offset + if is_own { to + lead(source, to, to - from) } else { from.lerp(to, source.blend) };
        let velocity = point(now.vel) * TICKS_PER_SECOND as f32;
        self.strides[seat.index()] = (self.strides[seat.index()] + velocity.length() * elapsed_s) % 1000.0;
        let is_enemy = source.viewer.is_some_and(|viewer| source.head.are_enemies(viewer, seat));
        let answered = source.answered_fighter(seat);
        let is_struck = matches!(now.state(), State::Dead | State::Stunned);
        let is_struck_too_soon = is_struck && now.state() != answered.state();
        Some(FighterView {
            seat,
            pos,
            velocity,
            aim: radians(before.aim)
                + before.aim.steps_to(now.aim) as f32 * radians(Angle::new(1)) * source.blend,
            pose: pose(if is_struck_too_soon { answered } else { now }, source.blend),
            stride: self.strides[seat.index()],
            weapon: now.weapon(),
            upgrade_view: UpgradeView {
                upgrades: now.upgrades(),
                stored: now.effects.stored.min(BATTERY_SHOTS),
                is_chilled: answered.effects.chill_ticks > 0,
                is_burning: answered.effects.burn_ticks > 0,
                is_cloaked: now.is_cloaked(),
                can_rise: now.has(Upgrade::Phoenix) && answered.effects.has_risen == 0,
            },
            health: f32::from(answered.health) / f32::from(HEALTH),
            shield: f32::from(answered.shield) / f32::from(SHIELD),
            readiness: readiness(now),
            opacity: source
                .locals
                .iter()
                .map(|&local| {
                    if source.head.are_enemies(local, seat) {
                        opacity(source.head, &source.head[local], now, source.arena)
                    } else {
                        1.0
                    }
                })
                .reduce(f32::max)
                .unwrap_or(1.0),
            is_unarmed: !source.head.mode().spec().has_guns,
            is_protected: now.protection_ticks > 0,
            is_lagging: source.lagging.contains(&seat),
            is_enemy,
            is_in_sight: source.viewer.is_some_and(|viewer| {
                is_enemy && source.head.terrain(source.arena).is_clear(source.head[viewer].pos, now.pos)
            }),
        })
    }
}

/// A player's own fighter is drawn from the newest tick, and so a tick sooner than the others. Between ticks it goes on
/// by its last `step`, as far as the walls allow.
fn lead(source: SceneSource, pos: Vec2, step: Vec2) -> Vec2 {
    let Some(forward) = step.try_normalize() else { return Vec2::ZERO };
    let (radius, length) = (RADIUS.to_num::<f32>(), step.length() * source.blend);
    forward
        * (crate::reach(&source.head.terrain(source.arena), pos, forward, radius + length) - radius).max(0.0)
}

fn props(arena: &Arena, world: &World) -> Vec<PropView> {
    let view = |(place, &(x, y)): (u8, &Cell)| {
        let (prop, is_gone) = (world.props.all[usize::from(place)], world.props.gone.has(place));
        let spent = |ticks: u16| 1.0 - f32::from(prop.ticks) / f32::from(ticks + 1);
        let progress = match (arena.tile(x, y), is_gone) {
            (Tile::Door, _) => f32::from(prop.wear) / f32::from(DOOR_SLIDE_TICKS),
            (Tile::Crate, true) => spent(CRATE_RETURN_TICKS),
            (Tile::Crate, false) => f32::from(prop.wear) / f32::from(CRATE_HEALTH),
            (_, true) => spent(BARREL_RETURN_TICKS),
            (_, false) if prop.ticks > 0 => spent(FUSE_TICKS),
            (_, false) => 0.0,
        };
        (is_gone || progress > 0.0).then_some(PropView { place, is_gone, progress: progress.clamp(0.0, 1.0) })
    };
    (0..=u8::MAX).zip(&arena.props).filter_map(view).collect()
}

fn ghost(source: SceneSource, seat: Seat) -> Option<GhostView> {
    let now = &source.head[seat];
    let before = if round::is_ghost(source.previous, seat) { &source.previous[seat] } else { now };
    round::is_ghost(source.head, seat).then(|| GhostView {
        seat,
        pos: point(before.pos).lerp(point(now.pos), source.blend),
        aim: radians(now.aim),
        readiness: (1.0 - f32::from(now.fire_cooldown_ticks) / f32::from(LOB_INTERVAL_TICKS)).max(0.0),
    })
}

fn readiness(fighter: &Fighter) -> f32 {
    let can_raise = fighter.stamina >= fighter.raising_stamina() && fighter.shield >= SHIELD_TO_RAISE;
    let is_ready = fighter.reflect_cooldown_ticks == 0 && (fighter.is_guarding() || can_raise);
    if is_ready {
        f32::from(fighter.next_window_ticks()) / f32::from(fighter.full_window_ticks())
    } else {
        0.0
    }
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
        State::Riding => Pose::Riding,
    }
}

fn opacity(world: &World, viewer: &Fighter, enemy: &Fighter, arena: &Arena) -> f32 {
    let distance = point(enemy.pos - viewer.pos).length();
    // A player who is out for the round sees everyone.
    if world.mode().has_rounds() && !viewer.is_alive() {
        return 1.0;
    }
    if enemy.is_cloaked() {
        return 0.0;
    }
    if stealth::is_in_the_dark(world, viewer, enemy) {
        return (1.0 - (distance - DARK_SIGHT.to_num::<f32>()) / FADE_TILES).max(0.0);
    }
    let beyond = distance - stealth::seen_within(enemy, arena).to_num::<f32>();
    if stealth::is_in_cover(enemy, arena) { (1.0 - beyond / FADE_TILES).clamp(0.0, 1.0) } else { 1.0 }
}

fn shot(source: SceneSource, shot: &Projectile, fighters: &[FighterView]) -> ShotView {
    let (step, muzzle) = (point(shot.vel), MUZZLE.to_num::<f32>());
    let holder = fighters
        .iter()
        .find(|fighter| fighter.seat == shot.owner)
        .filter(|_| shot.age_ticks == 0 && !shot.is_wild());
    // A trail reaches no further back than the muzzle, or than the last bounce would show through a wall.
    let flown = (f32::from(shot.age_ticks) - 1.0 + source.blend).max(0.0);
    let pos = match holder {
        Some(holder) => holder.pos + Vec2::from_angle(holder.aim) * SHIELD_RADIUS.to_num::<f32>().max(muzzle),
        None if shot.rest_ticks > 0 => point(shot.pos) + step.normalize_or_zero() * muzzle,
        None => point(shot.pos) - step * (1.0 - source.blend),
    };
    let reach = source
        .head
        .terrain(source.arena)
        .cast(shot.pos, -shot.vel.ratio(6, 1))
        .map_or(6.0, |wall| wall.fraction.to_num::<f32>() * 6.0);
    let hunts = (shot.damage_kind() == DamageKind::Volley).then_some(shot.returning_to);
    ShotView {
        id: u32::from(shot.attack().is_some()) << 20
            | (shot.shooter.index() as u32) << 16
            | u32::from(shot.serial),
        pos,
        trail: -step
            * flown.min(if matches!(shot.damage_kind(), DamageKind::Volley | DamageKind::Lob) {
                6.0
            } else {
                reach
            }),
        weapon: shot.weapon(),
        damage_kind: shot.damage_kind(),
        species: shot.attack().map(Move::user),
        is_wild: shot.is_wild(),
        owner: shot.owner,
        rally: shot.rally,
        breaks_guards: shot.rally > 0 && shot.breaks_guards(),
        hunts,
        is_hostile: source.viewer.is_some_and(|viewer| {
            hunts.map_or(shot.can_hurt(source.head, viewer), |marked| marked == viewer)
        }),
    }
}
