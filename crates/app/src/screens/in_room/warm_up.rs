//! The warm-up, in which players run about between matches. Nothing is at stake, so there is no rollback: each
//! machine steps a world of its own, and moves the other players by the inputs and positions that they last sent.

use std::collections::BTreeMap;

use lobby::{TICKS_PER_MS, WarmUpPose};
use render::stage::Appearances;
use scene::Participant;
use sim::{Events, Fx, Input, Inputs, Level, MAX_SEATS, Map, Mode, Rules, Seat, State, Team, World};
use text::tr;

use super::fight::{ArenaFrame, MatchView};
use super::steering::{LocalPlayer, local_seats};
use super::{RoomSession, hud};
use crate::context::Context;
use crate::session::{Command, Frame, participants};
use crate::widgets::Ui;

/// [`WarmUpPose::position`] has this many fewer bits than a position.
const POSITION_SHIFT: u32 = 8;
/// After a long frame, at most this much of the lost time is simulated.
const MAX_CATCH_UP_MS: f64 = 250.0;

pub struct WarmUp {
    /// The warm-up's world is this frame's head. Its tail is a copy, since nothing is predicted.
    frame: Frame,
    events: Events,
    match_view: MatchView,
    /// The inputs for the next tick.
    inputs: Inputs,
    /// Whether the last frame played a tick, and so used up the presses in `inputs`.
    has_ticked: bool,
    /// The last pose that each of the other players has sent.
    last_poses: BTreeMap<Seat, WarmUpPose>,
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
            match_view: MatchView::default(),
            inputs: [Input::IDLE; MAX_SEATS],
            has_ticked: false,
            last_poses: BTreeMap::new(),
        }
    }

    /// Tells the room that these players have left the warm-up.
    pub fn announce_end(session: &RoomSession, players: impl Iterator<Item = LocalPlayer>) {
        players.for_each(|player| session.command(Command::WarmUpPose(player, None)));
    }

    /// Steps the world up to now, draws it with its HUD, and sends the poses of the players at this machine.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui, session: &mut RoomSession, speed: f32) {
        let mut participants = participants(&session.view.room.seats);
        let sparring_bot = self.seat_everyone(session);
        participants.extend(sparring_bot.map(|seat| Participant {
            seat,
            team: Team::Red,
            name: tr!("room-warm-up-bot").to_owned(),
            colour: None,
            body: 1,
            banner: None,
        }));
        let looks = Appearances::new(&participants, false, context.player.settings.palette());
        self.follow_others(session);

        let now_ms = ui.system.now_ms();
        self.frame.head_at_ms = self.frame.head_at_ms.max(now_ms - MAX_CATCH_UP_MS);
        let has_controls = !session.chat.is_typing();
        self.steer(context, ui, session, has_controls);
        self.has_ticked = (now_ms - self.frame.head_at_ms) * TICKS_PER_MS >= 1.0;
        while (now_ms - self.frame.head_at_ms) * TICKS_PER_MS >= 1.0 {
            self.step();
            for event in self.events.iter() {
                self.match_view.play(
                    &event,
                    &mut context.audio,
                    &context.player.settings,
                    ui,
                    &session.view,
                    &looks,
                );
            }
        }

        let (view, frame, elapsed_s) = (&session.view, &self.frame, ui.elapsed_s);
        let shown = ArenaFrame { view, frame, looks: &looks, speed, elapsed_s, has_controls };
        self.match_view.frame(ui, &mut context.audio, shown);
        ui.stay_awake();
        hud::frame(context, ui, session, &mut self.match_view, &self.frame, &looks);
    }

    fn steer(&mut self, context: &Context, ui: &Ui, session: &RoomSession, has_controls: bool) {
        let inputs =
            self.match_view.steer(ui, &context.player.settings, &session.view, &self.frame, has_controls);
        for (player, seat) in local_seats(&session.view) {
            let (input, unplayed) =
                (inputs.get(&player).copied().unwrap_or_default(), self.inputs[seat.index()]);
            self.inputs[seat.index()] =
                if self.has_ticked { input } else { input.keeping_presses_of(unplayed) };
            let pos = self.frame.head[seat].pos;
            let position = [pos.x, pos.y].map(|length| (length.to_bits() >> POSITION_SHIFT) as u16);
            session.command(Command::WarmUpPose(player, Some(WarmUpPose { input, position })));
        }
    }

    /// Seats everyone who is warming up, and unseats the rest. A lone player gets a sparring bot, whose seat is
    /// returned.
    fn seat_everyone(&mut self, session: &RoomSession) -> Option<Seat> {
        let seats = &session.view.room.seats;
        let others = seats.iter().filter(|view| view.warm_up.is_some()).map(|view| view.seat);
        let mut present: Vec<_> = local_seats(&session.view).map(|(_, seat)| seat).chain(others).collect();
        present.dedup();
        let free = Seat::all().filter(|&seat| seats.iter().all(|view| view.seat != seat)).last();
        let sparring_bot = free.filter(|_| present.len() == 1);
        let world = &mut self.frame.head;
        for seat in Seat::all() {
            match (present.contains(&seat) || sparring_bot == Some(seat), world[seat].state()) {
                (true, State::Vacant) => world.seat(seat, 1, Team::Red, Level::Normal),
                (false, state) if state != State::Vacant => world.vacate(seat),
                _ => {}
            }
        }
        sparring_bot.inspect(|seat| self.inputs[seat.index()] = Input::AWAY)
    }

    /// Takes on the other players' inputs. Each new pose moves a fighter halfway to its reported position, or all
    /// the way if that is far off.
    fn follow_others(&mut self, session: &RoomSession) {
        for view in session
            .view
            .room
            .seats
            .iter()
            .filter(|view| local_seats(&session.view).all(|(_, own)| own != view.seat))
        {
            let Some(pose) = view.warm_up else { continue };
            self.inputs[view.seat.index()] = pose.input;
            let world = &mut self.frame.head;
            let [x, y] = pose.position.map(|length| Fx::from_bits(i32::from(length) << POSITION_SHIFT));
            let (before, reported) = (world[view.seat].pos, sim::Vec2::new(x, y));
            let should_move = self.last_poses.insert(view.seat, pose) != Some(pose)
                || pose.input.stick() == sim::Vec2::ZERO;
            if should_move && self.frame.map.arena.contains(reported) {
                let is_near = (reported - before).is_within(Fx::from_num(2));
                world.place(
                    view.seat,
                    if is_near { before + (reported - before).ratio(1, 2) } else { reported },
                    &self.frame.map.arena,
                );
                self.frame.previous[view.seat].pos += world[view.seat].pos - before;
                self.match_view.stage.scene_builder.correct(view.seat, before - world[view.seat].pos);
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
