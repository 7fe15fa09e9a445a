//! What is on screen, as plain data. A scene is made from two successive ticks, for any moment between them.

mod auto_camera;
mod builder;
mod footage;
mod highlights;
mod played_events;
#[cfg(test)]
mod tests;
mod views;
mod wilds;

use glam::Vec2;
use sim::camp::Banner;
use sim::{Angle, Fighter, Seat, Team, Terrain, World};

pub use self::auto_camera::AutoCamera;
pub use self::builder::{SceneBuilder, SceneSource};
pub use self::footage::{Footage, RecentTicks, RecordedTick};
pub use self::highlights::{Feat, Highlight, Highlights};
pub use self::played_events::{PlayedEvents, SAME_WITHIN_TICKS};
pub use self::views::*;
pub use self::wilds::{Landmark, MonsterView, Warning, WildsView};

pub fn point(fixed: sim::Vec2) -> Vec2 {
    Vec2::new(fixed.x.to_num(), fixed.y.to_num())
}

/// The distance to the first wall from `from` along the unit vector `forward`, up to `most` tiles.
pub fn reach(terrain: &Terrain, from: Vec2, forward: Vec2, most: f32) -> f32 {
    let [from, path] = [from, forward * most]
        .map(|part| sim::Vec2::new(sim::Fx::from_num(part.x), sim::Fx::from_num(part.y)));
    terrain.cast(from, path).map_or(most, |wall| wall.fraction.to_num::<f32>() * most)
}

pub fn radians(angle: Angle) -> f32 {
    angle.steps() as f32 * std::f32::consts::TAU / Angle::STEPS as f32
}

pub fn angle_of(direction: Vec2) -> Angle {
    Angle::new((direction.to_angle() / std::f32::consts::TAU * Angle::STEPS as f32).round() as i32)
}

/// Who is in a seat, as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub seat: Seat,
    pub team: Team,
    pub name: String,
    /// With `None`, the fighter gets whichever colour is free.
    pub colour: Option<u8>,
    pub body: u8,
    pub banner: Option<Banner>,
}

impl Participant {
    /// Everyone in `world`, as bots.
    pub fn bots(world: &World) -> Vec<Self> {
        let bot = |(seat, fighter): (Seat, &Fighter)| Self {
            seat,
            team: fighter.team(),
            name: sim::bot_name(seat, world.mode()).to_owned(),
            colour: None,
            body: seat.index() as u8,
            banner: None,
        };
        world.seated().map(bot).collect()
    }
}
