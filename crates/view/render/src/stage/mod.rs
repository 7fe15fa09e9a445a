//! Draws a [`Scene`]: the arena, whoever is in it, and the effects of what they do.

mod appearances;
mod arena;
pub mod banner;
mod body;
mod boss;
mod camera;
pub mod editor_map;
mod effects;
mod fighter;
mod fixtures;
mod floor;
mod footage_player;
mod ground;
mod lamps;
mod landmarks;
mod light;
mod map_picture;
mod monster;
mod monster_figure;
mod particles;
mod props;
mod rally;
mod rigs;
mod rounds;
mod scenery;
mod shores;
mod shot;
pub mod structures;
mod tracks;
mod upgrades;
mod variants;
mod walls;
mod weather;
mod wilderness;

use lobby::GraffitiTag;
use macroquad::math::Vec2;
use scene::{AutoCamera, MonsterView, PlayedEvents, Pose, Scene, SceneBuilder, SceneSource};
use sim::{Arena, Event, Seat};
use text::tr;

pub use self::appearances::Appearances;
pub use self::body::{Body, portrait};
pub use self::camera::{Camera, Framing};
use self::effects::Effects;
pub use self::footage_player::FootagePlayer;
pub use self::ground::Ground;
use self::ground::Surroundings;
pub use self::map_picture::MapPicture;
use self::monster_figure::Finish;
pub use self::monster_figure::{monster_figure, monster_portrait};
use self::rally::Rallies;
use self::rigs::Rigs;
use self::tracks::Tracks;
use crate::art::theme;
use crate::canvas::{Canvas, Quality};

/// More monsters than this are drawn plainly.
const CROWD: usize = 40;
/// At most this many flashes give light at once.
const FLASH_LAMPS: usize = 5;

/// What a spectator's camera follows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum SpectatorView {
    /// The place where the most is going on.
    #[default]
    Action,
    Whole,
    Fighter(Seat),
}

impl SpectatorView {
    pub fn all(seats: impl Iterator<Item = Seat>) -> Vec<Self> {
        [Self::Action, Self::Whole].into_iter().chain(seats.map(Self::Fighter)).collect()
    }

    pub fn seat(self) -> Option<Seat> {
        if let Self::Fighter(seat) = self { Some(seat) } else { None }
    }

    pub fn name(self, looks: &Appearances) -> &str {
        match self {
            Self::Action => tr!("spectate-action"),
            Self::Whole => tr!("spectate-whole-arena"),
            Self::Fighter(seat) => looks.name(seat),
        }
    }
}

/// How much of the camera's shake and of the flashes the player wants, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Intensity {
    pub shake: f32,
    pub flashes: f32,
}

/// Draws one match, and keeps its camera and effects from frame to frame.
#[derive(Default)]
pub struct Stage {
    pub scene_builder: SceneBuilder,
    pub cues: PlayedEvents,
    pub camera: Camera,
    pub effects: Effects,
    pub scene: Scene,
    /// The clock of the animations, in seconds. It wraps around every hour.
    pub time: f32,
    /// The fighters that are drawn with a winner's crown.
    pub winners: Vec<Seat>,
    /// In the Wilds, where the party should go next.
    pub waypoint: Option<Vec2>,
    director: AutoCamera,
    ground: Ground,
    rigs: Rigs,
    rallies: Rallies,
    tracks: Tracks,
    /// This frame's lamps. The list is kept for its room.
    lamps: Vec<light::Lamp>,
}

impl Stage {
    pub fn set_intensity(&mut self, Intensity { shake, flashes }: Intensity) {
        (self.camera.shakiness, self.effects.flashiness) = (shake, flashes);
    }

    pub fn play(&mut self, event: &Event, looks: &Appearances, viewer: Option<Seat>) {
        self.effects.play(event, looks, viewer, &self.scene, &mut self.camera);
    }

    pub fn update(&mut self, moment: SceneSource, elapsed_s: f32) {
        let scene = self.scene_builder.compose(moment, elapsed_s);
        self.show(scene, elapsed_s);
    }

    pub fn show(&mut self, scene: Scene, elapsed_s: f32) {
        (self.scene, self.time) = (scene, (self.time + elapsed_s) % 3600.0);
        self.effects.update(&self.scene, &mut self.camera, elapsed_s);
        self.camera.is_near_boss =
            self.scene.wilds.monsters.iter().any(|it| it.species.is_boss() && it.is_alert);
        self.rigs.update(&self.scene, elapsed_s);
        self.rallies.update(&self.scene, &self.camera, elapsed_s);
    }

    pub fn framing(&mut self, spectator_view: SpectatorView, elapsed_s: f32) -> Framing {
        let corners = match spectator_view {
            SpectatorView::Whole => return Framing::Whole,
            SpectatorView::Action => self.director.frame(&self.scene, elapsed_s),
            SpectatorView::Fighter(seat) => self.scene.place_of(seat).map(|pos| (pos, pos)),
        };
        corners.map_or(Framing::Hold, |(low, high)| Framing::Follow(low, high))
    }

    /// Prepares for a new arena: removes the particles and scorch marks, and makes the camera jump.
    pub fn clear(&mut self) {
        self.effects = Effects::default();
        (self.director, self.rallies, self.tracks) = Default::default();
        self.camera.cut();
    }

    /// Draws the scene, from the back layer to the front. `locals` are the seats of the players at this machine,
    /// whose fighters are highlighted.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        map: &Arena,
        locals: &[Seat],
        looks: &Appearances,
        tags: &[GraffitiTag],
    ) {
        let (scene, time, view) = (&self.scene, self.time, self.camera.apply(canvas));
        let is_high_contrast = canvas.is_high_contrast;
        let has_side = !locals.is_empty();
        let surroundings = match scene.wilds.landmarks.is_empty() {
            _ if is_high_contrast => Surroundings::Nothing,
            false => Surroundings::Wilderness,
            true if canvas.reduces_motion => Surroundings::Nothing,
            true => Surroundings::DistantLights,
        };
        let (terrain, sway) = (scene.terrain(map), if canvas.reduces_motion { 0.0 } else { time });
        let has_extras = canvas.quality > Quality::Low && !is_high_contrast;
        self.lamps.clear();
        if has_extras {
            self.lamps.extend(self.effects.flashes.lamps().take(FLASH_LAMPS));
            lamps::of_scene(&mut self.lamps, map, scene, looks, locals, canvas.quality, sway);
        }
        self.ground.light(canvas, map, surroundings, view, (self.rallies.brightness(), &self.lamps), time);
        self.ground.draw(canvas, map, scene, surroundings, view, sway);
        variants::on_floor(canvas, map, scene, time);
        if has_extras {
            self.tracks.draw(canvas, map, scene, &self.rigs, view);
            shores::wakes(canvas, map, scene);
        }
        if !is_high_contrast {
            self.effects.particles.draw_marks(canvas);
        }
        props::points(canvas, scene, looks, time);
        scene.pads.iter().for_each(|pad| props::pad(canvas, pad, time));
        self.ground.draw_walls(canvas, map, view, sway);
        props::graffiti(canvas, tags, looks);
        fixtures::draw(canvas, map, scene, view, time);
        variants::darkness(canvas, scene, view, locals);
        rounds::border(canvas, map, scene, time);
        upgrades::mirrors(canvas, scene, looks, time);
        landmarks::draw(canvas, map, &scene.wilds, view, looks, sway);
        self.effects.flashes.draw(canvas);
        self.rallies.draw_ribbons(canvas, looks);
        self.effects.particles.draw(canvas, true);
        let is_in_view = |monster: &&MonsterView| view.center().distance(monster.pos) < view.size().length();
        let finish = if scene.wilds.monsters.len() > CROWD { Finish::Plain } else { Finish::Full };
        let monsters = scene.wilds.monsters.iter().filter(is_in_view);
        monsters.clone().for_each(|monster| monster::warning(canvas, &terrain, monster, looks));
        monsters.clone().for_each(|monster| {
            monster::draw(canvas, monster, (&self.rigs.monster(monster.id), finish), looks, time)
        });
        for fighter in scene.fighters.iter().filter(|fighter| fighter.pose != Pose::Riding) {
            variants::under_fighter(canvas, scene, fighter, time);
            fighter::draw(
                canvas,
                &terrain,
                fighter,
                looks,
                (self.effects.reaction(fighter.seat), self.rigs.fighter(fighter.seat)),
                locals.contains(&fighter.seat),
                time,
            );
            upgrades::on_fighter(canvas, fighter, scene.tick, time);
        }
        self.ground.draw_cover(canvas, map, scene, view, sway);
        canvas.put_out_light();
        if has_extras && !canvas.reduces_motion {
            weather::draw(canvas, map, view, time);
        }
        rounds::ghosts(canvas, scene, looks, locals, time);
        rounds::winner_crowns(canvas, scene, &self.winners, time);
        monsters.for_each(|monster| monster::status_icons(canvas, monster, time));
        landmarks::speech(canvas, &scene.wilds, view, sway);
        shot::draw(canvas, scene, looks, has_side, time);
        self.effects.particles.draw(canvas, false);
    }

    /// Draws outlines where the fighters and shots are in the confirmed world (the tail), over the predicted scene.
    pub fn draw_ghosts(&self, canvas: &mut Canvas, looks: &Appearances) {
        self.camera.apply(canvas);
        for &(seat, pos) in &self.scene.tail_fighters {
            // The overlay must not give away an enemy in cover.
            let seen = self.scene.fighter(seat).map_or(1.0, |fighter| fighter.opacity);
            canvas.disc(pos, 0.4, looks.paint(seat).faded(0.25 * seen));
            canvas.ring(pos, 0.4, 0.05, theme::WHITE.faded(0.7 * seen));
        }
        self.scene
            .tail_shots
            .iter()
            .for_each(|&pos: &Vec2| canvas.ring(pos, 0.13, 0.04, theme::WHITE.faded(0.6)));
    }
}
