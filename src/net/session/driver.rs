//! The side of a session that runs the match.

use std::sync::Arc;

use super::{Command, Connection, Frame, MAX_HAPPENINGS, Mailbox, Setup, View};
use crate::net::link::Mesh;
use crate::net::room::TICKS_PER_MS;
use crate::net::synctest::SyncTest;
use crate::net::{Happening, Millis, Name, NodeId, Peer, PlayerId, Profile, RoomView, SeatView, Sideline};
use crate::platform::{self, Job};
use crate::sim::{Arena, Input, Seat, World};

/// After a goodbye, how long the links stay open for it to get out.
const GOODBYE_MS: f64 = 150.0;

enum Engine {
    Room(Box<Peer>, Option<Box<Mesh>>),
    SyncTest(Box<SyncTest>, RoomView),
}

pub struct Driver {
    mailbox: Mailbox,
    engine: Engine,
    /// The match's clock. Offline, it stands still while the game is paused or not being drawn.
    clock_ms: f64,
    ran_at_ms: f64,
    is_paused: bool,
    left_at_ms: Option<f64>,
    view: View,
}

impl Driver {
    pub fn new(setup: Setup, mailbox: Mailbox) -> Self {
        let engine = match setup {
            Setup::Offline(choices) => {
                let me = NodeId { player: PlayerId(0), run: u32::from_le_bytes(platform::random()) };
                Engine::Room(Box::new(Peer::new(me, choices, 0)), None)
            }
            Setup::Online(choices, destination) => {
                let mesh = Mesh::new(*destination);
                Engine::Room(Box::new(Peer::new(mesh.me(), choices, 0)), Some(Box::new(mesh)))
            }
            Setup::SyncTest(setup, profile) => {
                let test = SyncTest::new(setup);
                let room = synctest_room(&test.rollback.world, profile);
                Engine::SyncTest(Box::new(test), room)
            }
        };
        Self {
            mailbox,
            engine,
            clock_ms: 0.0,
            ran_at_ms: platform::now_ms(),
            is_paused: false,
            left_at_ms: None,
            view: View::default(),
        }
    }

    fn obey(&mut self, command: Command) {
        if let Command::Pause(paused) = command {
            self.is_paused = paused;
        }
        let Engine::Room(peer, _) = &mut self.engine else { return };
        let room = &mut peer.room;
        match command {
            Command::Ready(ready) => room.set_ready(ready),
            Command::Plan(plan) => room.choices.plan = plan,
            Command::Profile(profile) => room.choices.profile = profile,
            Command::Delay(ticks) => room.choices.delay_ticks = ticks,
            Command::WantSeat(wanted) => room.choices.wants_seat = wanted,
            Command::Kick(node) => room.kick(node),
            Command::Say { line, team_only } => room.say(line, team_only),
            Command::Graffiti { map, tags } => room.offer_graffiti(map, tags),
            Command::Pause(_) => {}
        }
    }

    fn advance(&mut self, now_ms: f64) -> Vec<Happening> {
        let (view, now) = (&mut self.view, self.clock_ms as Millis);
        let mut input = || self.mailbox.open().latch.take(now_ms);
        match &mut self.engine {
            Engine::Room(peer, mesh) => {
                mesh.iter_mut().for_each(|mesh| mesh.receive(&mut peer.room, now));
                peer.update(now, &mut input);
                if let Some(mesh) = mesh {
                    mesh.send(&mut peer.room, now);
                    (view.connection, view.traffic) = (mesh.connection(), mesh.traffic());
                }
                (view.room, view.rollbacks) = (peer.room.view(), peer.rollbacks());
                if view.room.sideline == Some(Sideline::Kicked) {
                    view.connection = Connection::Failed(Sideline::Kicked.to_string());
                }
                view.frame = peer.room.game().zip(peer.worlds()).map(|(game, worlds)| {
                    next_frame(
                        view.frame.take(),
                        &game.ledger.map.arena,
                        worlds,
                        &game.ledger.tail,
                        game.fraction(),
                        now_ms,
                    )
                });
                std::mem::take(&mut peer.room.happenings)
            }
            Engine::SyncTest(test, room) => {
                let (due, mut happenings) = (self.clock_ms * TICKS_PER_MS, Vec::new());
                while f64::from(test.rollback.world.tick + 1) <= due && view.connection == Connection::Offline
                {
                    if test.setup.ticks == Some(test.rollback.world.tick) {
                        let world = &test.rollback.world;
                        view.connection =
                            Connection::Passed { ticks: world.tick, checksum: world.checksum() };
                        break;
                    }
                    let own = input();
                    match test.advance(
                        |_, seat| if seat == Seat::new(0) { own } else { Input::AWAY },
                        &mut happenings,
                    ) {
                        Ok(()) => view.rollbacks.count += 1,
                        Err(mismatch) => {
                            view.connection = Connection::Failed(format!("SyncTest failed: {mismatch}."))
                        }
                    }
                }
                let head = &*test.rollback.world;
                let (previous, tail) = (
                    test.rollback.ago(1).unwrap_or(head),
                    test.rollback.ago(test.setup.check_distance as u32),
                );
                (view.room, view.rollbacks.depth) = (room.clone(), test.setup.check_distance as u32);
                view.frame = Some(next_frame(
                    view.frame.take(),
                    &test.setup.map.arena,
                    (previous, head),
                    tail.unwrap_or(head),
                    due.fract(),
                    now_ms,
                ));
                happenings
            }
        }
    }
}

impl Job for Driver {
    fn run(&mut self) {
        let now_ms = platform::now_ms();
        let elapsed_ms = now_ms - std::mem::replace(&mut self.ran_at_ms, now_ms);
        let (commands, is_unwatched) = {
            let mut shared = self.mailbox.open();
            (std::mem::take(&mut shared.commands), shared.latch.is_stale(now_ms))
        };
        commands.into_iter().for_each(|command| self.obey(command));
        if matches!(self.engine, Engine::Room(_, Some(_))) {
            self.clock_ms += elapsed_ms;
        } else if !self.is_paused && !is_unwatched {
            self.clock_ms += elapsed_ms.min(100.0);
        }

        let happenings = self.advance(now_ms);
        happenings.iter().for_each(|happening| happening.log(self.view.rollbacks.count));
        let mut shared = self.mailbox.open();
        shared.view = self.view.clone();
        shared.happenings.extend(happenings);
        let excess = shared.happenings.len().saturating_sub(MAX_HAPPENINGS);
        shared.happenings.drain(..excess);
    }

    fn wind_down(&mut self) -> bool {
        let Engine::Room(peer, Some(mesh)) = &mut self.engine else { return true };
        let now_ms = platform::now_ms();
        peer.room.leave();
        mesh.send(&mut peer.room, (self.clock_ms + now_ms - self.ran_at_ms) as Millis);
        now_ms > *self.left_at_ms.get_or_insert(now_ms) + GOODBYE_MS
    }
}

/// Copies the worlds only when one has moved on.
fn next_frame(
    last: Option<Arc<Frame>>,
    arena: &Arc<Arena>,
    worlds: (&World, &World),
    tail: &World,
    fraction: f64,
    now_ms: f64,
) -> Arc<Frame> {
    let (previous, head) = worlds;
    let is_same =
        |last: &Frame| (last.head.tick, last.head.seed, last.tail.tick) == (head.tick, head.seed, tail.tick);
    match last {
        Some(last) if is_same(&last) => last,
        last => {
            // A spectator has only the tail, so what came before it is what was last shown.
            let earlier = last
                .as_ref()
                .map(|last| &*last.head)
                .filter(|shown| previous.tick == head.tick && shown.tick + 1 == head.tick);
            let same_head = last.as_ref().filter(|last| last.head.tick == head.tick);
            Arc::new(Frame {
                arena: arena.clone(),
                previous: Box::new(*earlier.unwrap_or(previous)),
                head: Box::new(*head),
                tail: Box::new(*tail),
                head_at_ms: same_head.map_or(now_ms - fraction / TICKS_PER_MS, |last| last.head_at_ms),
            })
        }
    }
}

fn synctest_room(world: &World, own: Profile) -> RoomView {
    let seats = world.seated().map(|(seat, fighter)| {
        let is_own = seat == Seat::new(0);
        let bot = Profile {
            name: Name::new(&format!("Bot {}", seat.index())),
            colour: None,
            body: seat.index() as u8,
        };
        let profile = if is_own { own.clone() } else { bot };
        let node = is_own.then_some(NodeId { player: PlayerId(0), run: 0 });
        SeatView { node, is_players: is_own, ..SeatView::bot(seat, fighter.team(), profile) }
    });
    RoomView { seats: seats.collect(), own_seat: Some(Seat::new(0)), match_number: 1, ..RoomView::default() }
}
