//! What Rounds adds to a scene, as a replay stores it, in a block of its own.

use scene::{GhostView, Scene, UpgradeView};
use sim::tuning::BATTERY_SHOTS;
use sim::{MAX_SEATS, Seat, Upgrade, Upgrades};

use crate::codes::Coded;
use crate::frame::Frame;
use crate::scenes::{parts, radians, share, tiles, turn, units};
use crate::table::{self, Table};

/// The flags of a fighter's upgrades, in the order of their bits from the lowest.
fn flags(view: &mut UpgradeView) -> [&mut bool; 4] {
    [&mut view.is_chilled, &mut view.is_burning, &mut view.is_cloaked, &mut view.can_rise]
}

#[derive(Default)]
pub struct Extras {
    upgrades: Table<5>,
    ghosts: Table<6>,
    mirrors: Table<4>,
    /// One row for each tick: the tick that turns the moons, and half the border's size, or -1.
    arena: Table<5>,
}

impl Extras {
    pub fn add(&mut self, at: i32, scene: &Scene) {
        for fighter in scene.fighters.iter().filter(|fighter| fighter.upgrade_view != UpgradeView::default())
        {
            let mut view = fighter.upgrade_view;
            let upgrades = view.upgrades.iter().map(|upgrade| 1 << upgrade.code()).sum();
            let bits = (0..).zip(flags(&mut view)).map(|(bit, is_set)| i32::from(*is_set) << bit).sum();
            self.upgrades.push([fighter.seat.index() as i32, at, upgrades, view.stored.into(), bits]);
        }
        for ghost in &scene.ghosts {
            let [x, y] = units(ghost.pos);
            self.ghosts.push([ghost.seat.index() as i32, at, x, y, turn(ghost.aim), parts(ghost.readiness)]);
        }
        for &(seat, pos) in &scene.mirrors {
            let [x, y] = units(pos);
            self.mirrors.push([seat.index() as i32, at, x, y]);
        }
        let [x, y] = scene.border.map_or([-1; 2], units);
        self.arena.push([0, at, scene.tick as i32, x, y]);
    }

    /// Returns `None` if there is nothing to store.
    pub fn pack(self) -> Option<[Vec<i32>; 4]> {
        use table::pack;
        (!self.arena.is_empty())
            .then(|| [pack(self.upgrades), pack(self.ghosts), pack(self.mirrors), pack(self.arena)])
    }
}

/// `None` if a row is for a tick that the block does not have, or a frame holds too much.
pub fn add_to(frames: &mut [Frame], [upgrade_rows, ghosts, mirrors, arena]: [Vec<i32>; 4]) -> Option<()> {
    for [seat, at, upgrades, stored, bits] in table::unpack(&upgrade_rows) {
        let upgrades: Upgrades =
            Upgrade::all().filter(|upgrade| upgrades & 1 << upgrade.code() != 0).collect();
        let mut view =
            UpgradeView { upgrades, stored: (stored as u8).min(BATTERY_SHOTS), ..UpgradeView::default() };
        (0..).zip(flags(&mut view)).for_each(|(bit, is_set)| *is_set = bits >> bit & 1 == 1);
        let fighters = &mut frames.get_mut(at as usize)?.scene.fighters;
        fighters.iter_mut().find(|fighter| fighter.seat == Seat::new(seat as usize))?.upgrade_view = view;
    }
    for [seat, at, x, y, aim, readiness] in table::unpack(&ghosts) {
        frames.get_mut(at as usize)?.scene.ghosts.push(GhostView {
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
        .all(|Frame { scene, .. }| scene.ghosts.len().max(scene.mirrors.len()) <= MAX_SEATS)
        .then_some(())
}
