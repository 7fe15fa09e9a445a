//! The camera: which part of the arena is on screen, and how the view shakes.

use macroquad::math::{Rect, Vec2, vec2};
use sim::Arena;

use crate::art::{Paint, Sprite, theme};
use crate::canvas::Canvas;

/// The tiles that are always in view at the usual zoom, whatever the window's shape.
const VIEW_TILES: Vec2 = vec2(20.0, 13.0);
/// The zoom beside a boss, which would otherwise be half out of view.
const BOSS_ZOOM: f32 = 0.78;
/// The widest aspect ratio that shows the arena, in either direction. A longer window has its ends covered, so that
/// it gives no more view than a phone does.
const LONGEST_SHAPE: f32 = 2.4;
/// The margin that is kept in view around players who share a screen.
const MARGIN_TILES: Vec2 = vec2(9.0, 8.0);
/// How far past the arena's edge the view may go, to leave the fighter clear of the HUD.
const OVERSHOOT_TILES: f32 = 2.2;
/// The share of the screen's height that the whole arena may take, between the bars above and below.
const WHOLE_HEIGHT: f32 = 0.76;

/// What the camera should show.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    /// All of the box between these two corners.
    Follow(Vec2, Vec2),
    /// The whole arena.
    Whole,
    /// Whatever the camera shows now.
    Hold,
}

pub struct Camera {
    pub zoom: f32,
    pub is_near_boss: bool,
    /// How much of the shake the player wants, from 0 to 1.
    pub shakiness: f32,
    pub centre: Vec2,
    /// Pixels per tile. It is 0 until the first update.
    scale: f32,
    /// The size of the window in pixels, as of the last update.
    screen: Vec2,
    /// A push in one direction, as from recoil. It dies away.
    kick: Vec2,
    /// The strength of the shake, from 0 to 1. It dies away.
    trauma: f32,
    /// How far the kick and the shake move the view in this frame, in tiles.
    shake: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            is_near_boss: false,
            shakiness: 1.0,
            centre: Vec2::ZERO,
            scale: 0.0,
            screen: Vec2::ZERO,
            kick: Vec2::ZERO,
            trauma: 0.0,
            shake: Vec2::ZERO,
        }
    }
}

impl Camera {
    /// Makes the next update jump to its framing, and not glide there.
    pub fn cut(&mut self) {
        self.scale = 0.0;
    }

    pub fn kick(&mut self, push: Vec2) {
        self.kick += push;
    }

    /// Shakes the view. The further `at` is from the middle of the view, the weaker the shake.
    pub fn shake(&mut self, at: Vec2, strength: f32) {
        self.trauma = (self.trauma + strength * (1.0 - at.distance(self.centre) / 14.0).max(0.0)).min(1.0);
    }

    pub fn update(&mut self, framing: Framing, arena: &Arena, screen: Vec2, time: f32, elapsed_s: f32) {
        self.screen = screen;
        let size = vec2(arena.width as f32, arena.height as f32);
        let close = (self.screen / VIEW_TILES).min_element()
            * self.zoom
            * if self.is_near_boss { BOSS_ZOOM } else { 1.0 };
        let (target, scale) = match framing {
            Framing::Follow(low, high) => {
                ((low + high) / 2.0, close.min((self.viewport() / (high - low + MARGIN_TILES)).min_element()))
            }
            Framing::Hold if self.scale > 0.0 => (self.centre, self.scale),
            Framing::Hold => (size / 2.0, close),
            Framing::Whole => (size / 2.0, (self.screen * vec2(0.98, WHOLE_HEIGHT) / size).min_element()),
        };
        let slack = (size / 2.0 + OVERSHOOT_TILES - self.viewport() / scale / 2.0).max(Vec2::ZERO);
        let ease = if self.scale == 0.0 { 1.0 } else { 1.0 - (-9.0 * elapsed_s).exp() };
        self.centre = self.centre.lerp(target.clamp(size / 2.0 - slack, size / 2.0 + slack), ease);
        // The last thousandth is jumped, so that the baked arena can settle at exactly this scale.
        let is_there = (scale - self.scale).abs() < 0.001 * scale;
        self.scale = if is_there { scale } else { self.scale + (scale - self.scale) * ease };

        self.kick *= (-16.0 * elapsed_s).exp();
        self.trauma = (self.trauma - 2.2 * elapsed_s).max(0.0);
        // The shake swings under three times a second, or every bright edge on the screen would flash.
        self.shake = (self.kick
            + vec2((time * 18.0).sin(), (time * 14.0).cos()) * self.trauma * self.trauma * 0.3)
            * self.shakiness;
    }

    /// The size in pixels of the middle part of the window, in which the arena is shown.
    pub fn viewport(&self) -> Vec2 {
        self.screen.min(Vec2::splat(self.screen.min_element() * LONGEST_SHAPE))
    }

    pub fn shows(&self, pos: Vec2) -> bool {
        ((pos - self.centre).abs() * self.scale).cmplt(self.viewport() / 2.0).all()
    }

    /// The middle of the window, in pixels.
    pub fn middle_pixel(&self) -> Vec2 {
        self.screen / 2.0
    }

    pub fn pixels_per_tile(&self) -> f32 {
        self.scale
    }

    /// Draws dark bars over what is outside the [`Camera::viewport`].
    pub fn draw_letterbox(&self, canvas: &mut Canvas) {
        let (screen, blind) = (self.screen, (self.screen - self.viewport()) / 2.0);
        (canvas.scale, canvas.origin) = (1.0, Vec2::ZERO);
        for y in [0.0, screen.y - blind.y] {
            canvas.fill(Rect::new(0.0, y, screen.x, blind.y), theme::NIGHT);
        }
        let (dark, clear, soft) = (theme::NIGHT, Paint::CLEAR, blind.x.min(0.1 * screen.y));
        for (x, soft_x, paints) in [
            (0.0, blind.x, [dark, clear, clear, dark]),
            (screen.x - blind.x, screen.x - blind.x - soft, [clear, dark, dark, clear]),
        ] {
            canvas.fill(Rect::new(x, 0.0, blind.x, screen.y), dark);
            canvas.tile(Sprite::Solid, Rect::new(soft_x, 0.0, soft, screen.y), paints);
        }
    }

    /// Converts a position in the arena to physical pixels.
    pub fn to_screen(&self, pos: Vec2) -> Vec2 {
        (pos - self.centre - self.shake) * self.scale + self.screen / 2.0
    }

    /// Converts physical pixels to a position in the arena. Shake is left out, so that it does not move the aim.
    pub fn to_arena(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.screen / 2.0) / self.scale.max(1.0) + self.centre
    }

    /// Makes the canvas draw in tiles, and returns the part of the arena that is in view. The view moves by whole
    /// pixels, which keeps the baked arena sharp.
    pub fn apply(&self, canvas: &mut Canvas) -> Rect {
        (canvas.scale, canvas.origin) = (self.scale, self.to_screen(Vec2::ZERO).round());
        let (corner, size) = (-canvas.origin / self.scale, self.screen / self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}
