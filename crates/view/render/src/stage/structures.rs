//! Draws what stands in a camp. Each structure is drawn around the middle of its plot, in tiles, as seen from above
//! and a little to the south.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use scene::{PropView, Scene};
use sim::Map;
use sim::camp::{Banner, Fixture, Station, Structure};

use super::arena::cell_randoms;
use super::ground::{Ground, Surroundings};
use super::{Body, landmarks, portrait};
use crate::art::{Icon, Paint, Sprite, theme};
use crate::canvas::{Align, Canvas};
use crate::content;

const WOOD: Paint = Paint::hex(0xb07a44);
const DARK_WOOD: Paint = Paint::hex(0x6e4626);
const STONE: Paint = Paint::hex(0x8e98ac);
const IRON: Paint = Paint::hex(0x39405a);
const STRAW: Paint = Paint::hex(0xd8b45c);
const PAPER: Paint = Paint::hex(0xf0e6c8);
const EARTH: Paint = Paint::hex(0x5a4030);
const WATER: Paint = Paint::hex(0x3c8fd0);
const CLOTH: Paint = Paint::hex(0xe0604a);
const FLAME: Paint = Paint::hex(0xffa030);

/// Draws one structure, in coordinates relative to its plot.
struct Brush<'a> {
    canvas: &'a mut Canvas,
    pos: Vec2,
    time: f32,
    /// Whether a structure of the same kind is next to this one to the east, and to the south.
    joins: [bool; 2],
    banner: Option<Banner>,
}

/// Draws the camp with nothing built in it, for the building screen.
pub fn ground(canvas: &mut Canvas, ground: &mut Ground, view: Rect, time: f32) {
    let gone = |place| PropView { place, is_gone: true, progress: 0.0 };
    let (arena, scene) =
        (&Map::camp().arena, Scene { props: (0..=u8::MAX).map(gone).collect(), ..Scene::default() });
    ground.draw(canvas, arena, &scene, Surroundings::Wilderness, view, time);
}

/// Draws `stations` at their positions, each with how many times it has been raised. Flat structures go first, so that the upright ones cover them.
pub fn draw(canvas: &mut Canvas, stations: &[(Vec2, Station, u8)], banner: Option<Banner>, time: f32) {
    let is_flat = |station| matches!(station, Station::Structure(it) if !it.tuning().is_solid);
    for layer in [true, false] {
        for &(pos, station, raises) in stations.iter().filter(|&&(_, station, _)| is_flat(station) == layer) {
            let joins = [Vec2::X, Vec2::Y].map(|way| stations.contains(&(pos + way, station, raises)));
            let mut brush = Brush { canvas, pos, time, joins, banner };
            match station {
                Station::Fixture(fixture) => brush.fixture(fixture),
                Station::Structure(structure) => brush.raised(structure, raises),
            }
        }
    }
}

/// Draws one structure for a menu, filling `rect`.
pub fn swatch(canvas: &mut Canvas, rect: Rect, structure: Structure, banner: Option<Banner>) {
    canvas.within(rect, Vec2::splat(1.9), |canvas| {
        Brush { canvas, pos: vec2(0.0, 0.2), time: 0.0, joins: [false; 2], banner }.structure(structure)
    });
}

impl Brush<'_> {
    fn block(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], paint: Paint) {
        self.canvas.outlined_stretched(
            Sprite::Square,
            self.pos + vec2(x, y),
            vec2(width, height) / 1.5,
            0.0,
            paint,
        );
    }

    fn oval(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], paint: Paint) {
        self.canvas.outlined_stretched(
            Sprite::Circle,
            self.pos + vec2(x, y),
            vec2(width, height) / 1.5,
            0.0,
            paint,
        );
    }

    fn stick(&mut self, from: [f32; 2], to: [f32; 2], width: f32, paint: Paint) {
        self.canvas.line(self.pos + Vec2::from(from), self.pos + Vec2::from(to), width, paint);
    }

    fn sprite(&mut self, sprite: Sprite, [x, y]: [f32; 2], size: f32, angle: f32, paint: Paint) {
        self.canvas.outlined(sprite, self.pos + vec2(x, y), size, angle, paint);
    }

    fn cell_randoms<const N: usize>(&self) -> [f32; N] {
        cell_randoms(self.pos.floor().as_ivec2().into())
    }

    /// Draws a rounded square of ground that merges with neighbours of the same kind.
    fn ground_patch(&mut self, side: f32, paint: Paint) {
        let corner = self.pos - side / 2.0;
        self.canvas.panel(Rect::new(corner.x, corner.y, side, side), 0.3, paint);
        for (joins, size) in self.joins.into_iter().zip([vec2(side + 1.0, side), vec2(side, side + 1.0)]) {
            if joins {
                self.canvas.panel(Rect::new(corner.x, corner.y, size.x, size.y), 0.3, paint);
            }
        }
    }

    fn fire(&mut self, y: f32, size: f32) {
        let beat = 9.0 * self.time + TAU * self.cell_randoms::<1>()[0];
        self.canvas.halo(self.pos, size * (5.0 + 0.2 * beat.sin()), FLAME.glow(0.4));
        for (share, paint) in [(1.0, theme::HOSTILE), (0.7, FLAME), (0.4, theme::GOLD)] {
            let (height, lean) =
                (size * share * (1.0 + 0.12 * (beat / share).sin()), 0.15 * (0.7 * beat).cos());
            let at = self.pos + vec2(0.0, y - 0.6 * height);
            self.canvas.stretched(
                Sprite::Leaf,
                at,
                vec2(height, 1.3 * size * share),
                lean - FRAC_PI_2,
                paint,
            );
        }
    }

    fn structure(&mut self, structure: Structure) {
        if structure.tuning().is_solid && structure != Structure::Fence {
            self.canvas.blurred(
                Sprite::Circle,
                self.pos + vec2(0.1, 0.22),
                0.7,
                0.0,
                theme::NIGHT.faded(0.55),
            );
        }
        match structure {
            Structure::Tent => self.tent(),
            Structure::Pot => self.pot(),
            Structure::Pen => self.pen(),
            Structure::Post => self.post(),
            Structure::Board => self.board(),
            Structure::Workbench => self.workbench(),
            Structure::Fence => self.fence(),
            Structure::Path => self.path(),
            Structure::Flowers => self.flowers(),
            Structure::Campfire => self.campfire(),
            Structure::Tree => self.tree(),
            Structure::Boulder => self.boulder(),
            Structure::Bench => self.bench(),
            Structure::Burrow => self.burrow(),
            Structure::Pond => self.pond(),
            Structure::Lantern => self.lantern(),
            Structure::Statue => self.statue(),
            Structure::Flagpole => self.flagpole(),
            Structure::Drum => self.drum(),
        }
    }

    /// A structure that has been raised stands on a paved base, and is larger. At the top it has lanterns and bunting.
    fn raised(&mut self, structure: Structure, raises: u8) {
        if raises == 0 {
            return self.structure(structure);
        }
        let (side, centre) = (2.0 + 0.36 * f32::from(raises.min(2)), self.pos);
        self.block([0.0, 0.2], [0.72 * side, 0.5 * side], STONE.mix(EARTH, 0.5));
        let Self { time, joins, banner, .. } = *self;
        let place = Rect::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side);
        self.canvas.within(place, Vec2::splat(2.0), |canvas| {
            Brush { canvas, pos: Vec2::ZERO, time, joins, banner }.structure(structure)
        });
        for x in [-1.0, 1.0] {
            self.block([x, 0.0], [0.09, 1.5], DARK_WOOD);
            self.sprite(
                Sprite::Arrow,
                [x + 0.17, -0.62],
                0.24,
                0.12 * (3.0 * time + x).sin(),
                if raises > 1 { theme::GOLD } else { CLOTH },
            );
            if raises > 1 {
                self.canvas.halo(centre + vec2(x, -0.2), 1.6, theme::GOLD.glow(0.3));
                self.block([x, -0.2], [0.24, 0.28], theme::GOLD);
            }
        }
    }

    fn tent(&mut self) {
        let [ridge, apex, left, right] = [[0.0, -0.95], [0.0, -0.35], [-0.72, 0.5], [0.72, 0.5]];
        let at = |corner: [f32; 2]| self.pos + Vec2::from(corner);
        let sides =
            [([ridge, apex, left, [-0.66, -0.15]], 0.95), ([ridge, apex, right, [0.66, -0.15]], 0.62)];
        let faces = sides
            .into_iter()
            .chain([([apex, apex, left, right], 0.8)])
            .map(|(corners, light)| (corners, CLOTH.shaded(light)));
        let faces: Vec<_> = faces
            .chain([([[0.0, -0.1], [0.0, -0.1], [-0.24, 0.5], [0.24, 0.5]], theme::NIGHT)])
            .map(|(corners, paint)| (corners.map(at), paint))
            .collect();
        for (corners, paint) in faces {
            self.canvas.fill_quad(corners, [paint; 4]);
            (0..4).for_each(|side| {
                self.canvas.line(corners[side], corners[(side + 1) % 4], 0.045, CLOTH.shaded(0.35))
            });
        }
        self.stick(ridge, apex, 0.07, PAPER);
    }

    fn pot(&mut self) {
        self.fire(0.5, 0.3);
        self.oval([0.0, -0.02], [0.95, 0.78], IRON);
        self.oval([0.0, -0.2], [0.76, 0.38], Paint::hex(0xe0587c));
        for puff in [0.0, 0.33, 0.66] {
            let age = (0.5 * self.time + puff).fract();
            let at = self.pos + vec2(0.5 * puff - 0.17 + 0.1 * (6.0 * age).sin(), -0.25 - 0.7 * age);
            self.canvas.disc(at, 0.06 + 0.1 * age, theme::WHITE.faded(0.6 * (1.0 - age)));
        }
    }

    fn pen(&mut self) {
        self.ground_patch(0.98, STRAW.shaded(0.62));
        for [x, y, turn] in self.cell_randoms::<18>().as_chunks().0.iter().copied() {
            let (at, half) = (vec2(x, y) * 0.6 - 0.3, Vec2::from_angle(TAU * turn) * 0.15);
            self.stick((at - half).into(), (at + half).into(), 0.04, STRAW);
        }
        self.stick([-0.44, -0.52], [0.44, -0.52], 0.08, WOOD);
        [-0.44, 0.44].into_iter().for_each(|x| self.block([x, -0.48], [0.15, 0.36], DARK_WOOD));
        self.block([0.0, -0.26], [0.5, 0.2], WOOD);
    }

    fn post(&mut self) {
        self.block([0.0, 0.1], [0.18, 0.8], DARK_WOOD);
        self.block([0.0, -0.2], [1.1, 0.15], WOOD);
        self.oval([0.0, -0.72], [0.36, 0.36], STRAW);
        for (size, paint) in [(0.66, PAPER), (0.44, theme::DANGER), (0.2, PAPER)] {
            self.oval([0.0, -0.18], [size; 2], paint);
        }
    }

    fn board(&mut self) {
        [-0.4, 0.4].into_iter().for_each(|x| self.block([x, 0.15], [0.13, 0.7], DARK_WOOD));
        self.block([0.0, -0.28], [1.15, 0.78], WOOD);
        for (x, y) in [(-0.33, -0.32), (0.0, -0.22), (0.33, -0.34)] {
            self.block([x, y], [0.26, 0.36], PAPER);
            self.canvas.disc(self.pos + vec2(x, y - 0.12), 0.04, theme::DANGER);
        }
    }

    fn workbench(&mut self) {
        [-0.45, 0.45].into_iter().for_each(|x| self.block([x, 0.3], [0.15, 0.42], DARK_WOOD));
        self.block([0.0, -0.08], [1.2, 0.62], WOOD);
        self.sprite(Sprite::Blade, [0.26, -0.2], 0.34, 2.0 * self.time, theme::STEEL);
        self.stick([-0.42, 0.08], [-0.22, -0.22], 0.07, DARK_WOOD);
        self.stick([-0.33, -0.29], [-0.11, -0.15], 0.14, IRON);
    }

    fn fence(&mut self) {
        for rail in [-0.14, 0.1] {
            let reach = if self.joins[0] { [0.0, 1.0] } else { [-0.2, 0.2] };
            self.stick([reach[0], rail], [reach[1], rail], 0.1, WOOD);
        }
        if self.joins[1] {
            self.stick([0.0, 0.0], [0.0, 0.9], 0.13, WOOD);
        }
        self.block([0.0, 0.0], [0.24, 0.66], DARK_WOOD.mix(WOOD, 0.4));
    }

    fn path(&mut self) {
        self.ground_patch(0.94, EARTH.mix(STONE, 0.3));
        for ([x, y], tone) in
            [[-0.2, -0.2], [0.22, -0.18], [-0.18, 0.22], [0.2, 0.2]].into_iter().zip(self.cell_randoms::<4>())
        {
            let at = self.pos + vec2(x, y);
            self.canvas.sprite(
                Sprite::Square,
                at,
                0.2 + 0.03 * tone,
                tone - 0.5,
                STONE.shaded(0.7 + 0.3 * tone),
            );
        }
    }

    fn flowers(&mut self) {
        let petals = [0xff7ab0, 0xffe066, 0xb890ff, 0xffffff].map(Paint::hex);
        for (index, tone) in (0..).zip(self.cell_randoms::<5>()) {
            let at = Vec2::from_angle(2.4 * index as f32 + tone) * (0.1 + 0.06 * index as f32)
                + 0.02 * (2.0 * self.time + 9.0 * tone).sin();
            self.sprite(Sprite::Leaf, (at + 0.1).into(), 0.17, TAU * tone, Paint::hex(0x48b060));
            self.sprite(Sprite::Blade, at.into(), 0.2, tone, petals[(4.0 * tone) as usize % 4]);
        }
    }

    fn campfire(&mut self) {
        for stone in (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * TAU / 8.0) * vec2(0.42, 0.32)) {
            self.oval([stone.x, stone.y + 0.1], [0.24, 0.2], STONE);
        }
        [-0.25, 0.25].into_iter().for_each(|x| self.stick([x, 0.24], [-x, 0.0], 0.12, DARK_WOOD));
        self.fire(0.16, 0.55);
    }

    fn tree(&mut self) {
        self.block([0.0, 0.2], [0.3, 0.6], DARK_WOOD);
        let [turn] = self.cell_randoms();
        let sway = 0.04 * (1.3 * self.time + TAU * turn).sin();
        let boughs = [
            ([-0.36, -0.3], 0x2a7a44),
            ([0.36, -0.28], 0x246c3c),
            ([0.0, -0.7], 0x358c4c),
            ([-0.08, -0.4], 0x4aa858),
        ];
        for ([x, y], rgb) in boughs {
            self.oval([x - y * sway, y], [0.85, 0.8], Paint::hex(rgb));
        }
        for berry in [[-0.45, -0.35], [0.4, -0.25], [0.3, -0.85]] {
            self.oval(berry, [0.15; 2], Paint::hex(0xff6f9c));
        }
    }

    fn boulder(&mut self) {
        let [turn] = self.cell_randoms();
        self.sprite(Sprite::Square, [0.0, 0.0], 0.58, 0.3 + turn, STONE.shaded(0.72));
        self.canvas.sprite(Sprite::Square, self.pos - 0.09, 0.38, 0.5 + turn, STONE);
        self.oval([0.36, 0.36], [0.3, 0.24], STONE.shaded(0.85));
    }

    fn bench(&mut self) {
        [-0.38, 0.38].into_iter().for_each(|x| self.block([x, 0.05], [0.13, 0.8], IRON));
        for (y, light) in [(-0.3, 0.8), (-0.02, 1.0), (0.18, 1.1)] {
            self.block([0.0, y], [1.05, 0.19], WOOD.shaded(light));
        }
    }

    fn burrow(&mut self) {
        self.oval([0.0, 0.02], [1.0, 0.8], EARTH.shaded(1.5));
        self.oval([0.0, 0.0], [0.55, 0.4], theme::NIGHT);
        [[-0.4, 0.3], [0.34, 0.34], [0.42, -0.22]]
            .into_iter()
            .for_each(|clod| self.oval(clod, [0.18, 0.15], EARTH.shaded(1.9)));
    }

    fn pond(&mut self) {
        self.ground_patch(1.0, WATER.shaded(0.75));
        let [phase, lily] = self.cell_randoms();
        let age = (0.35 * self.time + phase).fract();
        self.canvas.ring(self.pos, 0.08 + 0.3 * age, 0.035, theme::ICE.faded(0.7 * (1.0 - age)));
        if lily > 0.6 {
            self.oval([0.18, -0.16], [0.3, 0.24], Paint::hex(0x58b868));
        }
    }

    fn lantern(&mut self) {
        self.canvas.halo(
            self.pos - Vec2::Y * 0.4,
            3.2,
            theme::GOLD.glow(0.36 + 0.03 * (3.0 * self.time).sin()),
        );
        self.block([0.0, 0.35], [0.4, 0.16], IRON);
        self.block([0.0, 0.0], [0.12, 0.8], IRON);
        self.block([0.0, -0.52], [0.38, 0.42], theme::GOLD);
        self.block([0.0, -0.77], [0.52, 0.13], IRON);
    }

    fn statue(&mut self) {
        self.block([0.0, 0.18], [1.0, 0.66], STONE.shaded(0.6));
        self.block([0.0, 0.05], [0.8, 0.5], STONE.shaded(0.85));
        let figure = self.pos - Vec2::Y * 0.25;
        portrait(self.canvas, Body::new(1, false), figure, 0.95, -FRAC_PI_2, theme::STEEL);
        self.canvas.arc(figure, 0.62, 0.11, (-FRAC_PI_2 - 0.9, 1.8), theme::GOLD);
    }

    fn flagpole(&mut self) {
        self.oval([0.0, 0.3], [0.55, 0.34], STONE);
        self.block([0.0, -0.35], [0.1, 1.35], theme::STEEL);
        let cloth =
            Rect::new(self.pos.x + 0.05, self.pos.y - 0.98, 0.56 + 0.03 * (4.0 * self.time).sin(), 0.7);
        match self.banner {
            Some(banner) => super::banner::draw(self.canvas, banner, cloth),
            None => self.sprite(Sprite::Arrow, [0.3, -0.72], 0.42, 0.0, theme::GREEN),
        }
    }

    fn drum(&mut self) {
        self.oval([0.0, 0.2], [0.9, 0.55], CLOTH.shaded(0.75));
        self.canvas.fill(Rect::new(self.pos.x - 0.44, self.pos.y - 0.2, 0.88, 0.4), CLOTH.shaded(0.75));
        for x in [-0.4, -0.13, 0.13] {
            self.stick([x, -0.05], [x + 0.13, 0.4], 0.04, theme::GOLD);
            self.stick([x + 0.13, 0.4], [x + 0.26, -0.05], 0.04, theme::GOLD);
        }
        self.oval([0.0, -0.2], [0.92, 0.52], PAPER);
    }

    fn fixture(&mut self, fixture: Fixture) {
        let (label_at, align) = match fixture {
            Fixture::Trail => {
                landmarks::exit(self.canvas, self.pos, 0.0, self.time);
                (vec2(1.2, 1.6), Align::End)
            }
            Fixture::Ring => {
                self.canvas.halo(self.pos, 3.0, theme::HOSTILE.glow(0.35));
                self.oval([0.0, 0.0], [2.1, 2.1], EARTH);
                self.canvas.ring(self.pos, 1.0, 0.1, theme::HOSTILE);
                self.sprite(Sprite::TagSwords, [0.0, 0.0], 0.75, 0.0, theme::GOLD);
                (vec2(-1.2, 1.6), Align::Start)
            }
            Fixture::Hearth => {
                self.campfire();
                self.block([1.15, 0.1], [0.36, 0.95], DARK_WOOD);
                landmarks::character(
                    self.canvas,
                    self.pos + vec2(-1.15, -0.1),
                    &content::keeper(0),
                    self.pos,
                    self.time,
                );
                (vec2(0.0, 0.95), Align::Centre)
            }
            Fixture::Trophies => {
                self.block([0.0, -1.0], [4.2, 1.3], DARK_WOOD);
                for (x, icon, paint) in
                    [(-1.3, Icon::Medal, theme::STEEL), (0.0, Icon::Cup, theme::GOLD), (1.3, Icon::Paw, WOOD)]
                {
                    self.canvas.outlined(icon, self.pos + vec2(x, -1.0), 0.52, 0.0, paint);
                }
                (vec2(0.0, 0.05), Align::Centre)
            }
        };
        self.canvas.label(
            content::station_name(Station::Fixture(fixture)),
            self.pos + label_at,
            0.42,
            align,
            theme::TEXT,
        );
    }
}
