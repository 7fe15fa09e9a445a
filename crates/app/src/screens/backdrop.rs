//! The bot match that plays behind the menus.

use render::stage::{Appearances, Framing, Stage};
use scene::{Participant, SceneSource};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Events, Input, Level, MAX_SEATS, Map, Mode, Rules, Seat, Team, World};

use crate::context::Context;
use crate::widgets::Ui;

const FIGHTERS: usize = 6;

pub struct Backdrop {
    map: Map,
    previous: Box<World>,
    world: Box<World>,
    participants: Vec<Participant>,
    events: Events,
    /// Ticks that are due.
    clock: f32,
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
            clock: 0.0,
            stage: Stage::default(),
        }
    }

    pub fn frame(&mut self, context: &Context, ui: &mut Ui) {
        let arena = &*self.map.arena;
        let looks = Appearances::new(&self.participants, false, context.player.settings.palette());
        let elapsed_s = if ui.canvas.reduces_motion { 0.0 } else { ui.elapsed_s };
        self.clock += elapsed_s * TICKS_PER_SECOND as f32;
        while self.clock >= 1.0 {
            self.clock -= 1.0;
            *self.previous = *self.world;
            sim::step(&mut self.world, arena, &[Input::AWAY; MAX_SEATS], &mut self.events);
            self.events.iter().for_each(|event| self.stage.play(&event, &looks, None));
        }
        let moment = SceneSource::certain(arena, &self.previous, &self.world, self.clock);
        self.stage.set_intensity(ui.intensity);
        self.stage.camera.shakiness = 0.0;
        self.stage.update(moment, elapsed_s);
        self.stage.camera.update(Framing::Hold, arena, ui.canvas.pixels(), self.stage.time, elapsed_s);
        // The fight sits to the right of the menu.
        self.stage.camera.centre.x = arena.width as f32 / 2.0 - 3.5;
        self.stage.draw(&mut ui.canvas, arena, &[], &looks, &[]);
    }
}
