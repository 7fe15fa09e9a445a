//! Draws a [`Scene`]: the arena, whoever is in it, and the effects of what they do.

mod arena;
mod camera;
mod cast;
mod effects;
mod fighter;
mod particles;
mod props;
mod shot;

use macroquad::math::Vec2;

pub use self::camera::{Camera, Framing};
pub use self::cast::Cast;
use self::effects::Effects;
pub use self::fighter::portrait;
use super::gfx::{Canvas, theme};
use crate::net::Tag;
use crate::scene::{Cues, Director, Moment, Scene};
use crate::sim::{Event, Seat};

/// All that is kept between frames to show one match.
#[derive(Default)]
pub struct Stage {
    pub director: Director,
    pub cues: Cues,
    pub camera: Camera,
    pub effects: Effects,
    pub scene: Scene,
    /// Seconds, for whatever pulses or spins.
    pub time: f32,
}

impl Stage {
    pub fn play(&mut self, event: &Event, cast: &Cast, viewer: Option<Seat>) {
        self.effects.play(event, cast, viewer, &self.scene, &mut self.camera);
    }

    pub fn update(&mut self, moment: Moment, elapsed_s: f32) {
        self.time = (self.time + elapsed_s) % 3600.0;
        self.scene = self.director.compose(moment, elapsed_s);
        self.effects.update(&self.scene, elapsed_s);
    }

    pub fn draw(&self, canvas: &mut Canvas, moment: Moment, cast: &Cast, tags: &[Tag]) {
        let (scene, time, view) = (&self.scene, self.time, self.camera.apply(canvas));
        arena::floor(canvas, moment.arena, view);
        self.effects.particles.draw_marks(canvas);
        props::points(canvas, scene, cast, time);
        props::pads(canvas, scene, time);
        shot::lights(canvas, scene, cast);
        arena::walls(canvas, moment.arena, view);
        props::graffiti(canvas, tags, cast);
        for fighter in &scene.fighters {
            fighter::draw(
                canvas,
                fighter,
                cast,
                self.effects.jolt(fighter.seat),
                moment.viewer == Some(fighter.seat),
                time,
            );
        }
        arena::cover(canvas, moment.arena, view, scene, time);
        shot::draw(canvas, scene, cast, time);
        self.effects.particles.draw(canvas);
    }

    /// The tail, as outlines over the head.
    pub fn draw_ghosts(&self, canvas: &mut Canvas, cast: &Cast) {
        self.camera.apply(canvas);
        for &(seat, pos) in &self.scene.ghosts {
            // The overlay must not give away an enemy in cover.
            let seen = self.scene.fighter(seat).map_or(1.0, |fighter| fighter.opacity);
            canvas.disc(pos, 0.4, cast.paint(seat).faded(0.25 * seen));
            canvas.ring(pos, 0.4, 0.05, theme::WHITE.faded(0.7 * seen));
        }
        self.scene
            .ghost_shots
            .iter()
            .for_each(|&pos: &Vec2| canvas.ring(pos, 0.13, 0.04, theme::WHITE.faded(0.6)));
    }
}
