//! What the Wilds, a duel and a camp add to a scene: monsters, the fallen, and the landmarks of a region.

use std::collections::HashMap;

use glam::Vec2;
use sim::camp::{Fixture, Station};
use sim::map::trail::Role;
use sim::tuning::*;

use sim::wilds::{Breed, Flight, Monster, MonsterSlot, MonsterState, MoveEffect, Species};
use sim::{Arena, Fx, Seat, World};
use strum::VariantArray;

use crate::builder::{MAX_SMOOTHED_TILES, SMOOTHING_S};
use crate::views::MAX_SLIDE_TILES;
use crate::{FighterView, SceneSource, point, radians};

/// The attack that a wind-up warns of, with its reach in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    Shots(f32),
    /// One fast shot, along a line.
    Line(f32),
    /// One fast shot along a line, which no shield stops.
    Lance(f32),
    Charge(f32),
    Slam(f32),
    /// Digging, healing or summoning.
    Spell(f32),
}

#[derive(Clone, Debug)]
pub struct MonsterView {
    /// The id stays the same for as long as the monster lives.
    pub id: u16,
    pub owner: Option<Seat>,
    pub species: Species,
    pub breed: Breed,
    pub level: u8,
    /// A boss's phase, from 0.
    pub phase: u8,
    pub pos: Vec2,
    /// In tiles a second.
    pub velocity: Vec2,
    pub aim: f32,
    pub state: MonsterState,
    /// How far along the state is. This, `health` and `caught` each run from 0 to 1.
    pub progress: f32,
    pub health: f32,
    pub caught: f32,
    /// The share of a boss's armour that is left.
    pub armour: f32,
    /// Whether a boss has only its rally left in this phase.
    pub is_cornered: bool,
    /// The warning of the monster's current or last move.
    pub warning: Warning,
    pub is_grown: bool,
    pub is_alert: bool,
    /// Whether the viewer's riposte would daze the monster.
    pub is_weak: bool,
    pub is_hurt: bool,
    pub is_ridden: bool,
}

impl MonsterView {
    /// A monster that stands still and faces up, for a menu.
    pub fn posed(species: Species, level: u8, is_rare: bool) -> Self {
        let monster = Monster::new(species, level, sim::Vec2::ZERO);
        let breed = if is_rare { Breed::Rare } else { Breed::Common };
        Self { breed, aim: -std::f32::consts::FRAC_PI_2, is_alert: true, ..Self::of(&monster, None) }
    }

    fn of(monster: &Monster, owner: Option<Seat>) -> Self {
        let share = |part: u16, whole: u16| (f32::from(part) / f32::from(whole.max(1))).min(1.0);
        Self {
            id: monster.serial,
            owner,
            species: monster.species(),
            breed: monster.breed(),
            level: monster.level,
            phase: monster.phase,
            pos: point(monster.pos),
            velocity: point(monster.vel) * TICKS_PER_SECOND as f32,
            aim: radians(monster.aim),
            state: monster.state(),
            progress: 1.0 - share(monster.state_ticks, monster.state_length_ticks),
            health: share(monster.health, monster.max_health),
            caught: share(monster.catch_ticks.into(), CATCH_TICKS.into()),
            armour: share(monster.armour.into(), monster.full_armour.into()),
            is_cornered: monster.is_cornered(),
            warning: warning(monster.attack().tuning().effect),
            is_grown: monster.is_grown(),
            is_alert: monster.is_alert(),
            is_weak: false,
            is_hurt: monster.hurt_ticks > 0,
            is_ridden: false,
        }
    }
}

fn warning(effect: MoveEffect) -> Warning {
    let over = |speed: Fx, ticks: u16| speed.to_num::<f32>() * f32::from(ticks);
    match effect {
        MoveEffect::Shots(salvo) if salvo.flight == Flight::Piercing => Warning::Lance(16.0),
        MoveEffect::Shots(salvo) if over(salvo.speed, TICKS_PER_SECOND as u16) > 20.0 => Warning::Line(16.0),
        MoveEffect::Shots(_) => Warning::Shots(1.0),
        MoveEffect::Charge { speed, ticks } => Warning::Charge(over(speed, ticks)),
        MoveEffect::Slam { radius } => Warning::Slam(radius.to_num()),
        MoveEffect::Mend { radius } => Warning::Spell(radius.to_num()),
        MoveEffect::Dig | MoveEffect::Summon { .. } => Warning::Spell(1.5),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landmark {
    /// An exit, a fallen fighter and a chest each hold their progress, from 0 to 1.
    Exit(f32),
    Fallen(Seat, f32),
    Chest(f32),
    /// The giver of a quest, and the rival trainer, each hold their region and whether the party is done with them.
    Keeper(u8, bool),
    Rival(u8, bool),
    /// A fixture or a structure of a camp, and how many times it has been raised.
    Station(Station, u8),
}

#[derive(Clone, Debug, Default)]
pub struct WildsView {
    pub monsters: Vec<MonsterView>,
    pub landmarks: Vec<(Vec2, Landmark)>,
    /// The corners of the clearing that is sealed for a fight.
    pub sealed: Option<(Vec2, Vec2)>,
}

impl WildsView {
    pub fn monster(&self, id: u16) -> Option<&MonsterView> {
        self.monsters.iter().find(|monster| monster.id == id)
    }
}

/// Where a monster was last seen, and how far from there it is drawn.
struct Track {
    tick: Tick,
    pos: Vec2,
    offset: Vec2,
}

/// Makes the views of the monsters, and slides each monster to where a rollback has put it.
#[derive(Default)]
pub(crate) struct MonsterViews(HashMap<u16, Track>);

impl MonsterViews {
    pub fn compose(&mut self, source: SceneSource, fighters: &[FighterView], elapsed_s: f32) -> WildsView {
        let head = source.head;
        if !head.mode().spec().has_monsters {
            return WildsView::default();
        }
        let is_shown = |(slot, monster): &(MonsterSlot, &Monster)| {
            slot.owner().is_none()
                || monster.state() != MonsterState::Fainted
                || monster.state_ticks > FAINT_TICKS
        };
        let views = head
            .wilds
            .monsters()
            .filter(is_shown)
            .map(|(slot, _)| self.monster(source, slot, fighters, elapsed_s));
        let monsters = views.collect();
        self.0.retain(|_, track| track.tick == head.tick);
        let sealed = head.wilds.expedition.sealed().and_then(|index| source.arena.clearing(index));
        WildsView {
            monsters,
            landmarks: landmarks(source.tail, head, source.arena),
            sealed: sealed.map(|clearing| (point(clearing.min), point(clearing.max))),
        }
    }

    fn monster(
        &mut self,
        source: SceneSource,
        slot: MonsterSlot,
        fighters: &[FighterView],
        elapsed_s: f32,
    ) -> MonsterView {
        let (head, now) = (source.head, &source.head[slot]);
        let is_same = |before: &&Monster| {
            before.serial == now.serial && point(before.pos - now.pos).length() < MAX_SLIDE_TILES
        };
        let before = Some(&source.previous[slot]).filter(is_same).unwrap_or(now);
        let track = self.0.entry(now.serial).or_insert(Track {
            tick: head.tick,
            pos: point(now.pos),
            offset: Vec2::ZERO,
        });
        let redone = match head.tick.wrapping_sub(track.tick) {
            0 => point(now.pos),
            1 if source.previous.tick != head.tick => point(before.pos),
            _ => track.pos,
        };
        let offset = (track.offset + track.pos - redone) * 0.05f32.powf(elapsed_s / SMOOTHING_S);
        let offset = if offset.length() > MAX_SMOOTHED_TILES { Vec2::ZERO } else { offset };
        *track = Track { tick: head.tick, pos: point(now.pos), offset };

        let rider =
            fighters.iter().find(|fighter| head.is_ridden(slot) && Some(fighter.seat) == slot.owner());
        let weak_pct = source.viewer.map_or(WEAK_PCT, |viewer| head.wilds.party[viewer.index()].weak_pct());
        MonsterView {
            pos: rider
                .map_or(point(before.pos).lerp(point(now.pos), source.blend) + offset, |rider| rider.pos),
            is_weak: head.mode().spec().has_expedition
                && slot.owner().is_none()
                && now.is_up()
                && now.is_weak(weak_pct),
            is_ridden: rider.is_some(),
            ..MonsterView::of(now, slot.owner())
        }
    }
}

/// A fighter is shown as fallen only once that is confirmed.
fn landmarks(tail: &World, head: &World, arena: &Arena) -> Vec<(Vec2, Landmark)> {
    if head.mode().spec().has_building {
        let fixtures = Fixture::VARIANTS.iter().map(|&fixture| (fixture.pos(), Station::Fixture(fixture)));
        let built =
            head.wilds.plots.iter().map(|(plot, structure)| (plot.middle(), Station::Structure(structure)));
        let landmark = |station: Station| Landmark::Station(station, station.raises(head.wilds.tiers));
        return fixtures.chain(built).map(|(pos, station)| (point(pos), landmark(station))).collect();
    }
    let expedition = &head.wilds.expedition;
    let region = expedition.region() as u8;
    let places = arena.clearings().filter_map(|(index, clearing)| {
        let (centre, is_done) = (point(clearing.centre), expedition.cleared.has(index));
        Some(match clearing.role {
            Role::Glade(_) => (centre - Vec2::Y, Landmark::Keeper(region, is_done)),
            Role::Rival => (centre, Landmark::Rival(region, is_done)),
            Role::Secret => (centre, Landmark::Chest(f32::from(u8::from(is_done)))),
            Role::Boss(_) if is_done => {
                (centre, Landmark::Exit(f32::from(expedition.exit_ticks) / f32::from(EXIT_TICKS)))
            }
            Role::Boss(_) | Role::Start | Role::Fight => return None,
        })
    });
    let fallen = Seat::all().filter(|&seat| head.is_down(seat) && tail.is_down(seat)).map(|seat| {
        let help = f32::from(head.wilds.party[seat.index()].help_ticks) / f32::from(REVIVE_TICKS);
        (point(head[seat].pos), Landmark::Fallen(seat, help))
    });
    places.chain(fallen).collect()
}
