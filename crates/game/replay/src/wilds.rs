//! Monsters and landmarks, as a replay stores them, in a block of their own.

use scene::{Landmark, MonsterView, Scene, Warning};
use sim::Seat;
use sim::camp::{Fixture, Station, Structure};
use sim::wilds::{Breed, MonsterState, Species};
use strum::VariantArray;

use crate::codes::Coded;
use crate::frame::Frame;
use crate::scenes::{parts, radians, share, tiles, turn, units};
use crate::table::{self, Table};

/// What one frame may hold, whatever a file says.
const MAX_MONSTERS: usize = 256;
const MAX_LANDMARKS: usize = 256;
/// A warning's reach is in tenths of a tile.
const PER_TILE: f32 = 10.0;

/// A monster's armour is stored above its flags, from this bit on.
const ARMOUR_BIT: u32 = 8;

/// The order of a monster's flags, from the lowest bit.
fn flags(monster: &mut MonsterView) -> [&mut bool; 6] {
    let MonsterView { is_grown, is_alert, is_weak, is_hurt, is_ridden, is_cornered, .. } = monster;
    [is_grown, is_alert, is_weak, is_hurt, is_ridden, is_cornered]
}

fn of_warning(warning: Warning) -> [i32; 2] {
    let (code, reach) = match warning {
        Warning::Shots(reach) => (0, reach),
        Warning::Line(reach) => (1, reach),
        Warning::Lance(reach) => (2, reach),
        Warning::Charge(reach) => (3, reach),
        Warning::Slam(reach) => (4, reach),
        Warning::Spell(reach) => (5, reach),
    };
    [code, (reach * PER_TILE).round() as i32]
}

fn to_warning(code: i32, reach: i32) -> Warning {
    let kinds =
        [Warning::Shots, Warning::Line, Warning::Lance, Warning::Charge, Warning::Slam, Warning::Spell];
    kinds.get(code as usize).unwrap_or(&kinds[0])((reach as f32 / PER_TILE).clamp(0.0, 30.0))
}

fn of_landmark(landmark: Landmark) -> [i32; 3] {
    match landmark {
        Landmark::Exit(progress) => [0, 0, parts(progress)],
        Landmark::Fallen(seat, progress) => [1, seat.index() as i32, parts(progress)],
        Landmark::Chest(progress) => [2, 0, parts(progress)],
        Landmark::Keeper(region, is_done) => [3, region.into(), is_done.into()],
        Landmark::Rival(region, is_done) => [4, region.into(), is_done.into()],
        Landmark::Station(Station::Fixture(fixture), _) => [5, fixture as i32, 0],
        Landmark::Station(Station::Structure(structure), raises) => [6, structure as i32, raises.into()],
    }
}

fn to_landmark([code, which, progress]: [i32; 3]) -> Option<Landmark> {
    Some(match code {
        0 => Landmark::Exit(share(progress)),
        1 => Landmark::Fallen(Seat::new(which as usize), share(progress)),
        2 => Landmark::Chest(share(progress)),
        3 => Landmark::Keeper(which as u8, progress != 0),
        4 => Landmark::Rival(which as u8, progress != 0),
        5 => Landmark::Station(Station::Fixture(*Fixture::VARIANTS.get(which as usize)?), 0),
        6 => Landmark::Station(Station::Structure(*Structure::VARIANTS.get(which as usize)?), progress as u8),
        _ => return None,
    })
}

#[derive(Default)]
pub struct Wilds {
    monsters: Table<17>,
    landmarks: Table<7>,
    sealed_clearings: Table<6>,
}

impl Wilds {
    pub fn add(&mut self, at: i32, scene: &Scene) {
        for mut monster in scene.wilds.monsters.iter().cloned() {
            let bits =
                (0..).zip(flags(&mut monster)).map(|(bit, is_set)| i32::from(*is_set) << bit).sum::<i32>();
            let ([x, y], [warning, reach]) = (units(monster.pos), of_warning(monster.warning));
            let [progress, health, caught] = [monster.progress, monster.health, monster.caught].map(parts);
            self.monsters.push([
                monster.id.into(),
                at,
                monster.owner.map_or(-1, |seat| seat.index() as i32),
                monster.species.code(),
                monster.breed.code(),
                monster.level.into(),
                monster.phase.into(),
                x,
                y,
                turn(monster.aim),
                monster.state.code(),
                progress,
                health,
                caught,
                warning,
                reach,
                bits | parts(monster.armour) << ARMOUR_BIT,
            ]);
        }
        for (id, &(pos, landmark)) in (0..).zip(&scene.wilds.landmarks) {
            let ([x, y], [code, which, progress]) = (units(pos), of_landmark(landmark));
            self.landmarks.push([id, at, x, y, code, which, progress]);
        }
        let sealed = scene.wilds.sealed.map(|(low, high)| (units(low), units(high)));
        self.sealed_clearings
            .extend(sealed.map(|([left, top], [right, bottom])| [0, at, left, top, right, bottom]));
    }

    /// Returns `None` if there is nothing to store.
    pub fn pack(self) -> Option<[Vec<i32>; 3]> {
        let is_empty = self.monsters.is_empty() && self.landmarks.is_empty();
        (!is_empty).then(|| {
            [table::pack(self.monsters), table::pack(self.landmarks), table::pack(self.sealed_clearings)]
        })
    }
}

/// `None` if a row is for a tick that the block does not have, or a frame holds too much.
pub fn add_to(frames: &mut [Frame], [monsters, landmarks, sealed_clearings]: [Vec<i32>; 3]) -> Option<()> {
    for row in table::unpack(&monsters) {
        let [
            id,
            at,
            owner,
            species,
            breed,
            level,
            phase,
            x,
            y,
            aim,
            state,
            progress,
            health,
            caught,
            warning,
            reach,
            bits,
        ] = row;
        let species = Species::from_code(species).unwrap_or(Species::VARIANTS[0]);
        let mut monster = MonsterView {
            id: id as u16,
            owner: (owner >= 0).then(|| Seat::new(owner as usize)),
            breed: Breed::from_code(breed).unwrap_or(Breed::Common),
            phase: phase as u8,
            pos: tiles(x, y),
            aim: radians(aim),
            state: MonsterState::from_code(state).unwrap_or(MonsterState::Idle),
            progress: share(progress),
            health: share(health),
            caught: share(caught),
            armour: share(bits >> ARMOUR_BIT),
            warning: to_warning(warning, reach),
            ..MonsterView::posed(species, level as u8, false)
        };
        (0..).zip(flags(&mut monster)).for_each(|(bit, is_set)| *is_set = bits >> bit & 1 == 1);
        frames.get_mut(at as usize)?.scene.wilds.monsters.push(monster);
    }
    for [_, at, x, y, code, which, progress] in table::unpack(&landmarks) {
        let landmark = to_landmark([code, which, progress]).map(|landmark| (tiles(x, y), landmark));
        frames.get_mut(at as usize)?.scene.wilds.landmarks.extend(landmark);
    }
    for [_, at, left, top, right, bottom] in table::unpack(&sealed_clearings) {
        frames.get_mut(at as usize)?.scene.wilds.sealed = Some((tiles(left, top), tiles(right, bottom)));
    }
    let fits = |Frame { scene, .. }: &Frame| {
        scene.wilds.monsters.len() <= MAX_MONSTERS && scene.wilds.landmarks.len() <= MAX_LANDMARKS
    };
    frames.iter().all(fits).then_some(())
}
