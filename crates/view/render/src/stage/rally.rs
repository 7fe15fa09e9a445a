//! How a rally builds: the arena dims with each return, and the shot leaves a ribbon that grows.

use std::collections::VecDeque;

use macroquad::math::Vec2;
use scene::Scene;

use super::shot::TOP_RALLY;
use super::{Appearances, Camera};
use crate::art::theme;
use crate::canvas::Canvas;

/// At the top of a rally, the arena's own light is down by this share.
const DEEPEST_DIMMING: f32 = 0.74;
/// The dimming changes by at most this many returns' worth a second, so that it never flashes.
const RETURNS_A_SECOND: f32 = 9.0;
/// A ribbon has a point for each this many tiles, and this many points for each return.
const POINT_TILES: f32 = 0.6;
const POINTS_PER_RETURN: usize = 3;
const MAX_RIBBONS: usize = 8;

struct Ribbon {
    shot: u32,
    rally: u8,
    /// The newest point is first, and is where the shot is now.
    points: VecDeque<Vec2>,
}

#[derive(Default)]
pub struct Rallies {
    /// Follows the number of returns in the longest rally that is in view.
    level: f32,
    ribbons: Vec<Ribbon>,
}

impl Rallies {
    pub fn update(&mut self, scene: &Scene, camera: &Camera, elapsed_s: f32) {
        let rallying = scene.shots.iter().filter(|shot| shot.rally > 1);
        let longest = rallying
            .clone()
            .filter(|shot| camera.shows(shot.pos))
            .map(|shot| shot.rally.min(TOP_RALLY) - 1)
            .max();
        let most_change = RETURNS_A_SECOND * elapsed_s;
        self.level += (f32::from(longest.unwrap_or(0)) - self.level).clamp(-most_change, most_change);

        self.ribbons.retain(|ribbon| rallying.clone().any(|shot| shot.id == ribbon.shot));
        for shot in rallying {
            let has_room = self.ribbons.len() < MAX_RIBBONS;
            let Some(ribbon) = self.ribbons.iter_mut().find(|ribbon| ribbon.shot == shot.id) else {
                self.ribbons.extend(has_room.then(|| Ribbon {
                    shot: shot.id,
                    rally: shot.rally,
                    points: [shot.pos; 2].into(),
                }));
                continue;
            };
            (ribbon.rally, ribbon.points[0]) = (shot.rally.min(TOP_RALLY), shot.pos);
            match shot.pos.distance(ribbon.points[1]) {
                // The shot has gone through a gate.
                3.0.. => ribbon.points = [shot.pos; 2].into(),
                POINT_TILES.. => ribbon.points.push_front(shot.pos),
                _ => {}
            }
            ribbon.points.truncate(POINTS_PER_RETURN * usize::from(ribbon.rally));
        }
    }

    /// How bright the arena's own light is, from 0 to 1.
    pub fn brightness(&self) -> f32 {
        1.0 - DEEPEST_DIMMING * (self.level / f32::from(TOP_RALLY - 1)).powf(0.8)
    }

    pub fn draw_ribbons(&mut self, canvas: &mut Canvas, looks: &Appearances) {
        for ribbon in &mut self.ribbons {
            let (paint, width) = (looks.palette.rally(ribbon.rally), 0.16 + 0.03 * f32::from(ribbon.rally));
            let points = &ribbon.points.make_contiguous()[..];
            canvas.band(points, |share| (width * (1.0 - 0.5 * share), paint.glow(0.6 * (1.0 - share))));
            canvas.band(points, |share| (0.22 * width, theme::WHITE.glow(1.0 - share)));
        }
    }
}
