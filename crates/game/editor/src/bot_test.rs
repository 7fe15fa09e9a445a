//! Bot matches on a map, a little at a time, to show where fighters die and which side wins.

use std::collections::BTreeMap;

use sim::{
    Arena, Cell, EventKind, Events, Input, Level, MAX_SEATS, Map, Mode, Outcome, Rules, Seat, Team, World,
};

const LEAST_FIGHTERS: usize = 4;

pub struct BotTest {
    /// Red's wins, and then blue's.
    pub wins: [u32; 2],
    pub played: u32,
    pub deaths: BTreeMap<Cell, u32>,
    map: Map,
    world: Box<World>,
    events: Events,
}

fn begin(arena: &Arena, seed: u32) -> Box<World> {
    let mut world =
        World::new(Rules { score_target: 8, time_limit_s: 120, ..Rules::usual(Mode::Teams) }, seed, 0);
    for seat in Seat::all().take(arena.suited_fighters().max(LEAST_FIGHTERS)) {
        world.seat(seat, 1, Team::alternating(seat.index()), Level::Normal);
    }
    world
}

impl BotTest {
    pub const MATCHES: u32 = 40;

    pub fn new(map: Map) -> Self {
        Self {
            wins: [0; 2],
            played: 0,
            deaths: BTreeMap::new(),
            world: begin(&map.arena, 0),
            map,
            events: Events::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.played == Self::MATCHES
    }

    pub fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.is_done() {
                return;
            }
            sim::step(&mut self.world, &self.map.arena, &[Input::AWAY; MAX_SEATS], &mut self.events);
            for kill in self.events.iter().filter(|event| event.kind == EventKind::Kill) {
                *self.deaths.entry(Arena::cell(kill.pos)).or_default() += 1;
            }
            let Some(outcome) = self.world.outcome() else { continue };
            if let Outcome::Team(team) = outcome {
                self.wins[team as usize] += 1;
            }
            self.played += 1;
            self.world = begin(&self.map.arena, self.played);
        }
    }
}
