//! What a scene holds.

use std::f32::consts::TAU;

use glam::Vec2;
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::Species;
use sim::{Arena, DamageKind, Pickup, PropSet, Seat, Team, Terrain, Tick, Upgrades, Variants, Weapon};

use crate::WildsView;

/// A move of more than this between two ticks is shown as a jump.
pub(crate) const MAX_SLIDE_TILES: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Standing,
    /// The number in a pose is its progress, from 0 to 1.
    Rolling(f32),
    Charging(f32),
    Blocking,
    Reflecting(f32),
    Stunned,
    /// The fighter is dead in the head but not yet in the tail, and so may turn out to be alive.
    Staggering,
    /// The player is controlling a monster, which is shown in the fighter's place.
    Riding,
}

/// A fighter's upgrades, and the effects of upgrades on the fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct UpgradeView {
    pub upgrades: Upgrades,
    /// The shots in the fighter's battery.
    pub stored: u8,
    pub is_chilled: bool,
    pub is_burning: bool,
    pub is_cloaked: bool,
    pub can_rise: bool,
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
    pub upgrade_view: UpgradeView,
    /// Health and shield each run from 0 to 1.
    pub health: f32,
    pub shield: f32,
    /// The share of a full reflect window that the fighter could open just now.
    pub readiness: f32,
    pub opacity: f32,
    pub is_protected: bool,
    /// Whether the mode has no guns.
    pub is_unarmed: bool,
    /// Whether the player's inputs are late, so that what the fighter does is a guess.
    pub is_lagging: bool,
    pub is_enemy: bool,
    /// Whether the fighter is an enemy with no wall between them and the viewer.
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
    /// The id stays the same for as long as the shot flies.
    pub id: u32,
    pub pos: Vec2,
    /// The offset from the shot to the end of its trail.
    pub trail: Vec2,
    pub weapon: Weapon,
    pub damage_kind: DamageKind,
    /// The species whose attack the shot is, unless it came from a gun.
    pub species: Option<Species>,
    /// Whether the shot is a wild monster's, in which case `owner` means nothing.
    pub is_wild: bool,
    pub owner: Seat,
    pub rally: u8,
    /// Whether the shot has been sent back too hard to block.
    pub breaks_guards: bool,
    /// In Volley, the fighter that the shot has marked.
    pub hunts: Option<Seat>,
    pub is_hostile: bool,
}

/// A dead fighter on the border.
#[derive(Clone, Debug)]
pub struct GhostView {
    pub seat: Seat,
    pub pos: Vec2,
    pub aim: f32,
    /// Rises to 1, when the ghost can throw.
    pub readiness: f32,
}

#[derive(Clone, Debug)]
pub struct PadView {
    pub pos: Vec2,
    pub pickup: Pickup,
    /// Rises to 1, when the pickup can be taken.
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

/// A crate, a barrel or a door that is not simply standing there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PropView {
    /// The prop's index among the arena's props.
    pub place: u8,
    pub is_gone: bool,
    /// From 0 to 1: a crate's wear, a fuse's burning or a door's opening, or else the way back from being gone.
    pub progress: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub fighters: Vec<FighterView>,
    pub shots: Vec<ShotView>,
    pub pads: Vec<PadView>,
    pub points: Vec<PointView>,
    /// The props are in the order of their indices.
    pub props: Vec<PropView>,
    pub wilds: WildsView,
    pub ghosts: Vec<GhostView>,
    /// The owner and the place of each mirror that a roll has left behind.
    pub mirrors: Vec<(Seat, Vec2)>,
    /// Once the border is closing, half the size of the box inside it.
    pub border: Option<Vec2>,
    /// The tick, which says where the moons are.
    pub tick: Tick,
    /// The match's variants, some of which change how it looks.
    pub variants: Variants,
    /// Where the fighters and the shots are in the tail.
    pub tail_fighters: Vec<(Seat, Vec2)>,
    pub tail_shots: Vec<Vec2>,
}

impl Scene {
    pub fn fighter(&self, seat: Seat) -> Option<&FighterView> {
        self.fighters.iter().find(|fighter| fighter.seat == seat)
    }

    pub fn prop(&self, place: u8) -> PropView {
        let found = self.props.binary_search_by_key(&place, |prop| prop.place);
        found.map_or(PropView { place, ..PropView::default() }, |index| self.props[index])
    }

    pub fn terrain<'a>(&self, arena: &'a Arena) -> Terrain<'a> {
        let mut gone = PropSet::default();
        self.props.iter().for_each(|prop| gone.set(prop.place, prop.is_gone));
        arena.without(gone)
    }

    /// Where a seat's fighter is, whether alive or a ghost.
    pub fn place_of(&self, seat: Seat) -> Option<Vec2> {
        let ghost = || self.ghosts.iter().find(|ghost| ghost.seat == seat).map(|ghost| ghost.pos);
        self.fighter(seat).map(|fighter| fighter.pos).or_else(ghost)
    }

    /// The scene that is `blend` of the way from this kept scene to the `next`.
    pub fn toward(&self, next: &Self, blend: f32) -> Self {
        let is_near = |from: Vec2, to: Vec2| from.distance(to) < MAX_SLIDE_TILES;
        let mut scene = self.clone();
        for fighter in &mut scene.fighters {
            if let Some(next) = next.fighter(fighter.seat).filter(|next| is_near(fighter.pos, next.pos)) {
                fighter.velocity = (next.pos - fighter.pos) * TICKS_PER_SECOND as f32;
                fighter.pos = fighter.pos.lerp(next.pos, blend);
                fighter.aim += ((next.aim - fighter.aim + TAU / 2.0).rem_euclid(TAU) - TAU / 2.0) * blend;
            }
        }
        for monster in &mut scene.wilds.monsters {
            if let Some(next) = next.wilds.monster(monster.id).filter(|next| is_near(monster.pos, next.pos)) {
                monster.velocity = (next.pos - monster.pos) * TICKS_PER_SECOND as f32;
                monster.pos = monster.pos.lerp(next.pos, blend);
            }
        }
        for shot in &mut scene.shots {
            if let Some(next) =
                next.shots.iter().find(|next| next.id == shot.id && is_near(shot.pos, next.pos))
            {
                shot.pos = shot.pos.lerp(next.pos, blend);
            }
        }
        scene
    }
}
