//! The bot match that plays behind the menus.

use render::stage::{Appearances, Framing, Stage};
use render::theme::Palette;
use scene::{Participant, SceneSource};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Events, Input, Level, MAX_SEATS, Map, Mode, Rules, Seat, Team, World};

use crate::widgets::Ui;

const FIGHTERS: usize = 6;

pub struct Backdrop {
    map: Map,
    previous: Box<World>,
    world: Box<World>,
    participants: Vec<Participant>,
    events: Events,
    /// How many ticks are due to be simulated. The fraction is how far the picture is between two ticks.
    due_ticks: f32,
    stage: Stage,
}

impl Backdrop {
    pub fn new(seed: u32) -> Self {
        let rules = Rules::endless(Mode::Deathmatch);
        let mut world = World::new(rules, seed, 0);
        for seat in Seat::all().take(FIGHTERS) {
            world.seat(seat, 1, Team::Red, Level::Hard);
        }
        Self {
            map: Map::built_in(0),
            previous: world.clone(),
            participants: Participant::bots(&world),
            world,
            events: Events::default(),
            due_ticks: 0.0,
            stage: Stage::default(),
        }
    }

    pub fn frame(&mut self, ui: &mut Ui, palette: Palette) {
        let arena = &*self.map.arena;
        let looks = Appearances::new(&self.participants, false, palette);
        let elapsed_s = if ui.canvas.reduces_motion { 0.0 } else { ui.elapsed_s * ui.liveliness() };
        self.due_ticks += elapsed_s * TICKS_PER_SECOND as f32;
        while self.due_ticks >= 1.0 {
            self.due_ticks -= 1.0;
            *self.previous = *self.world;
            sim::step(&mut self.world, arena, &[Input::AWAY; MAX_SEATS], &mut self.events);
            self.events.iter().for_each(|event| self.stage.play(&event, &looks, None));
        }
        let moment = SceneSource::certain(arena, &self.previous, &self.world, self.due_ticks);
        self.stage.set_intensity(ui.intensity);
        self.stage.camera.shakiness = 0.0;
        self.stage.update(moment, elapsed_s);
        self.stage.camera.update(Framing::Hold, arena, ui.canvas.pixels(), self.stage.time, elapsed_s);
        // The camera is off centre, so that the fight is to the right of the menu.
        self.stage.camera.centre.x = arena.width as f32 / 2.0 - 3.5;
        self.stage.draw(&mut ui.canvas, arena, &[], &looks, &[]);
    }
}
