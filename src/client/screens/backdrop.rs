//! The bot match that plays behind the menus.

use crate::client::App;
use crate::client::stage::{Cast, Framing, Stage};
use crate::client::ui::Ui;
use crate::net::plan::Map;
use crate::net::{Profile, SeatView};
use crate::scene::Moment;
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{self, Events, Input, Level, MAX_SEATS, Mode, Rules, Seat, Team, World};

const FIGHTERS: usize = 6;

pub struct Backdrop {
    map: Map,
    previous: Box<World>,
    world: Box<World>,
    seats: Vec<SeatView>,
    events: Events,
    /// Ticks that are due.
    clock: f32,
    stage: Stage,
}

impl Backdrop {
    pub fn new() -> Self {
        let rules = Rules { mode: Mode::Deathmatch, score_target: u16::MAX, time_limit_s: 0 };
        let mut world = World::new(rules, u32::from_le_bytes(crate::platform::random()), 0);
        let seats = Seat::all().take(FIGHTERS).map(|seat| {
            world.seat(seat, 1, Team::Red, Level::Hard);
            SeatView::bot(seat, Team::Red, Profile::bot(seat))
        });
        let seats = seats.collect();
        Self {
            map: Map::built_in(0),
            previous: world.clone(),
            world,
            seats,
            events: Events::default(),
            clock: 0.0,
            stage: Stage::default(),
        }
    }

    pub fn frame(&mut self, app: &App, ui: &mut Ui) {
        let (arena, cast) = (&*self.map.arena, Cast::new(&self.seats, false, app.settings.palette()));
        self.clock += ui.elapsed_s * TICKS_PER_SECOND as f32;
        while self.clock >= 1.0 {
            (self.clock, *self.previous) = (self.clock - 1.0, *self.world);
            sim::step(&mut self.world, arena, &[Input::AWAY; MAX_SEATS], &mut self.events);
            self.events.iter().for_each(|event| self.stage.play(&event, &cast, None));
        }
        let moment = Moment {
            arena,
            previous: &self.previous,
            head: &self.world,
            tail: &self.world,
            blend: self.clock,
            viewer: None,
            locals: &[],
        };
        (self.stage.camera.shakiness, self.stage.effects.flashiness) = (0.0, app.settings.flashes.share());
        self.stage.update(moment, ui.elapsed_s);
        self.stage.camera.update(Framing::Hold, arena, self.stage.time, ui.elapsed_s);
        // The fight sits to the right of the menu.
        self.stage.camera.centre.x = arena.width as f32 / 2.0 - 3.5;
        self.stage.draw(ui.canvas, arena, &[], &cast, &[]);
    }
}
