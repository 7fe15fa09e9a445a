//! What Rounds adds to a scene, as a replay stores it. It has a block of its own, which older releases skip.

use scene::{HauntView, Kit, Scene};
use sim::tuning::BATTERY_SHOTS;
use sim::{MAX_SEATS, Seat, Upgrade, Upgrades};

use crate::codes::Coded;
use crate::frame::Frame;
use crate::scenes::{parts, radians, share, tiles, turn, units};
use crate::table::{self, Table};

/// The order of a kit's flags, from the lowest bit.
fn flags(kit: &mut Kit) -> [&mut bool; 4] {
    [&mut kit.is_chilled, &mut kit.is_burning, &mut kit.is_cloaked, &mut kit.can_rise]
}

#[derive(Default)]
pub struct Extras {
    kits: Table<5>,
    haunts: Table<6>,
    mirrors: Table<4>,
    /// One row to a tick: the tick that moons go by, and half the border's size, or -1.
    arena: Table<5>,
}

impl Extras {
    pub fn add(&mut self, at: i32, scene: &Scene) {
        for fighter in scene.fighters.iter().filter(|fighter| fighter.kit != Kit::default()) {
            let mut kit = fighter.kit;
            let upgrades = kit.upgrades.iter().map(|upgrade| 1 << upgrade.code()).sum();
            let bits = (0..).zip(flags(&mut kit)).map(|(bit, is_set)| i32::from(*is_set) << bit).sum();
            self.kits.push([fighter.seat.index() as i32, at, upgrades, kit.stored.into(), bits]);
        }
        for haunt in &scene.haunts {
            let [x, y] = units(haunt.pos);
            self.haunts.push([haunt.seat.index() as i32, at, x, y, turn(haunt.aim), parts(haunt.readiness)]);
        }
        for &(seat, pos) in &scene.mirrors {
            let [x, y] = units(pos);
            self.mirrors.push([seat.index() as i32, at, x, y]);
        }
        let [x, y] = scene.border.map_or([-1; 2], units);
        self.arena.push([0, at, scene.tick as i32, x, y]);
    }

    /// `None` if there is nothing in it.
    pub fn pack(self) -> Option<[Vec<i32>; 4]> {
        use table::pack;
        (!self.arena.is_empty())
            .then(|| [pack(self.kits), pack(self.haunts), pack(self.mirrors), pack(self.arena)])
    }
}

/// `None` if a row is for a tick that the block does not have, or a frame holds too much.
pub fn add_to(frames: &mut [Frame], [kits, haunts, mirrors, arena]: [Vec<i32>; 4]) -> Option<()> {
    for [seat, at, upgrades, stored, bits] in table::unpack(&kits) {
        let upgrades: Upgrades =
            Upgrade::all().filter(|upgrade| upgrades & 1 << upgrade.code() != 0).collect();
        let mut kit = Kit { upgrades, stored: (stored as u8).min(BATTERY_SHOTS), ..Kit::default() };
        (0..).zip(flags(&mut kit)).for_each(|(bit, is_set)| *is_set = bits >> bit & 1 == 1);
        let fighters = &mut frames.get_mut(at as usize)?.scene.fighters;
        fighters.iter_mut().find(|fighter| fighter.seat == Seat::new(seat as usize))?.kit = kit;
    }
    for [seat, at, x, y, aim, readiness] in table::unpack(&haunts) {
        frames.get_mut(at as usize)?.scene.haunts.push(HauntView {
            seat: Seat::new(seat as usize),
            pos: tiles(x, y),
            aim: radians(aim),
            readiness: share(readiness),
        });
    }
    for [seat, at, x, y] in table::unpack(&mirrors) {
        frames.get_mut(at as usize)?.scene.mirrors.push((Seat::new(seat as usize), tiles(x, y)));
    }
    for [_, at, tick, x, y] in table::unpack(&arena) {
        let scene = &mut frames.get_mut(at as usize)?.scene;
        scene.tick = tick as u32;
        scene.border = (x >= 0 && y >= 0).then(|| tiles(x, y));
    }
    frames
        .iter()
        .all(|Frame { scene, .. }| scene.haunts.len().max(scene.mirrors.len()) <= MAX_SEATS)
        .then_some(())
}
