//! Flashes, which light the floor and glow behind the figures. Large ones are spaced out, so that no part of the screen
//! flashes more than three times a second.

use macroquad::math::Vec2;

use crate::art::Paint;
use crate::canvas::Canvas;
use crate::stage::light::Lamp;

/// A flash of up to this many tiles is too small to count as one.
const SMALL_TILES: f32 = 1.2;
/// A great flash, as of a kill or a blast, is at least this large.
const GREAT_TILES: f32 = 2.6;
/// A flash is made small if it comes too soon: a great one after another such, and any other after any large one.
const GREAT_GAP_S: f32 = 0.5;
const LARGE_GAP_S: f32 = 0.8;
/// A long rally's returns have waves at most this often.
const WAVES_GAP_S: f32 = 0.55;
const MAX_FLASHES: usize = 24;

struct Flash {
    pos: Vec2,
    size: f32,
    glow: Paint,
    /// The share of the flash's life that is left.
    left: f32,
}

#[derive(Default)]
pub struct Flashes {
    flashes: Vec<Flash>,
    great_wait_s: f32,
    large_wait_s: f32,
    waves_wait_s: f32,
}

impl Flashes {
    /// Returns whether there was room for a large flash.
    pub fn add(&mut self, pos: Vec2, size: f32, glow: Paint) -> bool {
        let is_great = size >= GREAT_TILES;
        let is_large =
            size > SMALL_TILES && if is_great { self.great_wait_s } else { self.large_wait_s } <= 0.0;
        if is_large {
            self.large_wait_s = LARGE_GAP_S;
            if is_great {
                self.great_wait_s = GREAT_GAP_S;
            }
            self.flashes.insert(0, Flash { pos, size, glow, left: 1.0 });
        } else if self.flashes.len() < MAX_FLASHES {
            self.flashes.push(Flash { pos, size: size.min(SMALL_TILES), glow, left: 1.0 });
        }
        is_large
    }

    /// Returns whether there is room for a return's waves, which flash as they pass.
    pub fn admit_waves(&mut self) -> bool {
        let has_room = self.waves_wait_s <= 0.0;
        if has_room {
            self.waves_wait_s = WAVES_GAP_S;
        }
        has_room
    }

    pub fn update(&mut self, elapsed_s: f32) {
        self.great_wait_s -= elapsed_s;
        self.waves_wait_s -= elapsed_s;
        self.large_wait_s -= elapsed_s;
        self.flashes.retain_mut(|flash| {
            flash.left -= elapsed_s / (0.05 + 0.07 * flash.size);
            flash.left > 0.0
        });
    }

    pub fn lamps(&self) -> impl Iterator<Item = Lamp> {
        let lamp =
            |it: &Flash| Lamp::new(it.pos, 1.2 + 1.7 * it.size, it.glow, it.left * (0.3 + 0.5 * it.size));
        self.flashes.iter().filter(|flash| flash.size >= 1.0).map(lamp)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for flash in &self.flashes {
            canvas.halo(
                flash.pos,
                flash.size.min(2.6) * (1.0 - 0.3 * flash.left),
                flash.glow.glow(flash.left),
            );
        }
    }
}
