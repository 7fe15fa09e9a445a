//! Running about between matches. Nothing is at stake, so each machine has a world of its own, in which the others
//! do what they last said that they were doing.

use std::collections::BTreeMap;

use lobby::{TICKS_PER_MS, WarmUpPose};
use render::stage::Appearances;
use scene::Participant;
use sim::{Events, Fx, Input, Inputs, Level, MAX_SEATS, Map, Mode, Rules, Seat, State, Team, World};

use super::fight::Fight;
use super::steering::{Player, players};
use super::{Stay, hud};
use crate::context::Context;
use crate::session::{self, Command, Frame};
use crate::widgets::Ui;

/// [`WarmUpPose::position`] has this many fewer bits than a position.
const POSITION_SHIFT: u32 = 8;

pub struct WarmUp {
    /// Its head is the world, and nothing in it is predicted.
    frame: Frame,
    events: Events,
    fight: Fight,
    /// For the next tick.
    inputs: Inputs,
    /// What each of the others last said.
    heard: BTreeMap<Seat, WarmUpPose>,
}

impl WarmUp {
    pub fn new(now_ms: f64) -> Self {
        let (map, world) = (Map::built_in(0), World::new(Rules::usual(Mode::WarmUp), 1, 0));
        let frame = Frame {
            map,
            previous: world.clone(),
            tail: world.clone(),
            answered: world.fighters,
            head: world,
            head_at_ms: now_ms,
        };
        Self {
            frame,
            events: Events::default(),
            fight: Fight::default(),
            inputs: [Input::IDLE; MAX_SEATS],
            heard: BTreeMap::new(),
        }
    }

    pub fn end(stay: &Stay, players: impl Iterator<Item = Player>) {
        players.for_each(|player| stay.session.command(Command::WarmUpPose(player, None)));
    }

    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui, stay: &mut Stay, has_controls: bool) {
        let mut participants = session::participants(&stay.view.room.seats);
        let sparrer = self.seat_everyone(stay);
        participants.extend(sparrer.map(|seat| Participant {
            seat,
            team: Team::Red,
            name: "Sparring bot".to_owned(),
            colour: None,
            body: 1,
            banner: None,
        }));
        let looks = Appearances::new(&participants, false, context.player.settings.palette());
        self.follow_others(stay);

        let now_ms = ui.system.now_ms();
        self.frame.head_at_ms = self.frame.head_at_ms.max(now_ms - 250.0);
        let has_ticked = (now_ms - self.frame.head_at_ms) * TICKS_PER_MS >= 1.0;
        while (now_ms - self.frame.head_at_ms) * TICKS_PER_MS >= 1.0 {
            self.step();
            self.events.iter().for_each(|event| self.fight.play(&event, context, &ui.devices, stay, &looks));
        }

        let inputs = self.fight.frame(context, ui, stay, &self.frame, &looks, has_controls);
        for (player, seat) in players(&stay.view) {
            let (input, unplayed) =
                (inputs.get(&player).copied().unwrap_or_default(), self.inputs[seat.index()]);
            self.inputs[seat.index()] = if has_ticked { input } else { input.keeping_presses_of(unplayed) };
            let pos = self.frame.head[seat].pos;
            let position = [pos.x, pos.y].map(|length| (length.to_bits() >> POSITION_SHIFT) as u16);
            stay.session.command(Command::WarmUpPose(player, Some(WarmUpPose { input, position })));
        }
        hud::frame(context, ui, stay, &self.fight, &self.frame, &looks);
    }

    /// Returns the seat of the bot that keeps a lone player company.
    fn seat_everyone(&mut self, stay: &Stay) -> Option<Seat> {
        let seats = &stay.view.room.seats;
        let others = seats.iter().filter(|view| view.warm_up.is_some()).map(|view| view.seat);
        let mut present: Vec<_> = players(&stay.view).map(|(_, seat)| seat).chain(others).collect();
        present.dedup();
        let free = Seat::all().filter(|&seat| seats.iter().all(|view| view.seat != seat)).last();
        let sparrer = free.filter(|_| present.len() == 1);
        let world = &mut self.frame.head;
        for seat in Seat::all() {
            match (present.contains(&seat) || sparrer == Some(seat), world[seat].state()) {
                (true, State::Vacant) => world.seat(seat, 1, Team::Red, Level::Normal),
                (false, state) if state != State::Vacant => world.vacate(seat),
                _ => {}
            }
        }
        sparrer.inspect(|seat| self.inputs[seat.index()] = Input::AWAY)
    }

    /// Each word from another player draws their fighter halfway to where they say that it is.
    fn follow_others(&mut self, stay: &Stay) {
        for view in
            stay.view.room.seats.iter().filter(|view| players(&stay.view).all(|(_, own)| own != view.seat))
        {
            let Some(pose) = view.warm_up else { continue };
            self.inputs[view.seat.index()] = pose.input;
            let world = &mut self.frame.head;
            let [x, y] = pose.position.map(|length| Fx::from_bits(i32::from(length) << POSITION_SHIFT));
            let (was, said) = (world[view.seat].pos, sim::Vec2::new(x, y));
            let is_news =
                self.heard.insert(view.seat, pose) != Some(pose) || pose.input.stick() == sim::Vec2::ZERO;
            if is_news && self.frame.map.arena.contains(said) {
                let is_near = (said - was).is_within(Fx::from_num(2));
                world.place(
                    view.seat,
                    if is_near { was + (said - was).ratio(1, 2) } else { said },
                    &self.frame.map.arena,
                );
                self.frame.previous[view.seat].pos += world[view.seat].pos - was;
                self.fight.stage.scene_builder.correct(view.seat, was - world[view.seat].pos);
            }
        }
    }

    fn step(&mut self) {
        let frame = &mut self.frame;
        *frame.previous = *frame.head;
        sim::step(&mut frame.head, &frame.map.arena, &self.inputs, &mut self.events);
        *frame.tail = *frame.head;
        frame.answered = frame.head.fighters;
        frame.head_at_ms += 1.0 / TICKS_PER_MS;
    }
}
