//! Sets up a match, and takes pictures of it.

use glam::Vec2;
use render::stage::{Appearances, Framing, Stage};
use render::theme::Palette;
use render::{BlankTextShaper, Canvas};
use scene::{Participant, SceneSource, ShotView};
use sim::{
    Button, DamageKind, Events, Input, Level, MAX_SEATS, Map, Mode, Rules, Seat, Team, Variants, Weapon,
    World,
};

use crate::painter::Painter;

pub const VIEWER: Seat = Seat::new(0);
pub const FRAME_S: f32 = 1.0 / 60.0;

pub struct Studio {
    pub canvas: Canvas,
    pub stage: Stage,
    pub world: Box<World>,
    pub map: Map,
    pub looks: Appearances,
    pub size: Vec2,
}

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub rgba: Vec<u8>,
    /// The relative luminance of each pixel, as WCAG defines it.
    pub pixels: Vec<f32>,
}

impl Picture {
    /// The pixels within `radius` of `middle`, darkest first.
    pub fn round(&self, middle: Vec2, radius: f32) -> Vec<f32> {
        let place = |index: usize| Vec2::new((index % self.width) as f32, (index / self.width) as f32) + 0.5;
        let near =
            self.pixels.iter().enumerate().filter(|&(index, _)| place(index).distance(middle) <= radius);
        let mut pixels = Vec::from_iter(near.map(|(_, &pixel)| pixel));
        pixels.sort_by(f32::total_cmp);
        pixels
    }
}

/// A hostile shot that flies to the right.
pub fn shot(pos: Vec2, rally: u8) -> ShotView {
    ShotView {
        id: 1,
        pos,
        trail: -Vec2::X,
        weapon: Weapon::Pistol,
        damage_kind: DamageKind::Shot,
        species: None,
        is_wild: false,
        owner: Seat::new(1),
        rally,
        breaks_guards: rally > 2,
        hunts: None,
        is_hostile: true,
    }
}

pub fn looks(palette: Palette, colour: impl Fn(Seat) -> u8) -> Appearances {
    let participant = |seat: Seat| Participant {
        seat,
        team: Team::Red,
        name: String::new(),
        colour: Some(colour(seat)),
        body: seat.index() as u8,
        banner: None,
    };
    Appearances::new(&Vec::from_iter(Seat::all().map(participant)), false, palette)
}

impl Studio {
    /// The fighters are bots, in a deathmatch.
    pub fn new(map: Map, variants: Variants, fighters: usize, palette: Palette, size: Vec2) -> Self {
        let (mut world, seats) = (
            World::new(Rules { variants, ..Rules::usual(Mode::Deathmatch) }, 1, 0),
            Seat::all().take(fighters),
        );
        seats.for_each(|seat| world.seat(seat, 1, Team::Red, Level::Hard));
        let looks = looks(palette, |seat| seat.index() as u8 % 8);
        let canvas = Canvas::new(Box::new(Painter::new()), Box::new(BlankTextShaper));
        let mut studio = Self { canvas, stage: Stage::default(), world, map, looks, size };
        studio.step();
        studio
    }

    pub fn step(&mut self) -> Events {
        let mut events = Events::default();
        sim::step(
            &mut self.world,
            &self.map.arena,
            &[Input::IDLE.with(Button::Away, true); MAX_SEATS],
            &mut events,
        );
        events
    }

    /// Shows the world as the viewer sees it, with these `shots` added, and points the camera at `middle`.
    pub fn show(&mut self, middle: Vec2, shots: &[ShotView]) {
        let source = SceneSource {
            viewer: Some(VIEWER),
            locals: &[VIEWER],
            ..SceneSource::certain(&self.map.arena, &self.world, &self.world, 1.0)
        };
        let mut scene = self.stage.scene_builder.compose(source, FRAME_S);
        scene.shots.extend_from_slice(shots);
        self.stage.show(scene, FRAME_S);
        self.stage.camera.update(
            Framing::Follow(middle, middle),
            &self.map.arena,
            self.size,
            self.stage.time,
            FRAME_S,
        );
    }

    pub fn picture(&mut self) -> Picture {
        let rgba = self.canvas.capture(self.size, |canvas| {
            self.stage.draw(canvas, &self.map.arena, &[VIEWER], &self.looks, &[])
        });
        let linear: [f32; 256] = std::array::from_fn(|byte| match byte as f32 / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        });
        let luminance = |pixel: &[u8]| {
            [0.2126, 0.7152, 0.0722]
                .iter()
                .zip(pixel)
                .map(|(weight, &byte)| weight * linear[usize::from(byte)])
                .sum()
        };
        Picture { width: self.size.x as usize, pixels: rgba.chunks(4).map(luminance).collect(), rgba }
    }
}
