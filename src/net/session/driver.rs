//! The side of a session that runs the match.

use std::sync::Arc;

use super::party::Party;
use super::{Command, Connection, Frame, MAX_HAPPENINGS, Mailbox, Setup, View, Witness};
use crate::net::room::TICKS_PER_MS;
use crate::net::synctest::SyncTest;
use crate::net::{Happening, Millis, NodeId, PlayerId, Profile, RoomView, SeatView};
use crate::platform::{self, Job};
use crate::sim::{Arena, Input, Seat, World};

enum Engine {
    Room(Box<Party>),
    SyncTest(Box<SyncTest>, RoomView),
}

pub struct Driver {
    mailbox: Mailbox,
    engine: Engine,
    /// The match's clock. Offline, it stands still while the game is paused or not being drawn.
    clock_ms: f64,
    ran_at_ms: f64,
    is_paused: bool,
    witness: Witness,
    view: View,
}

impl Driver {
    pub fn new(setup: Setup, mailbox: Mailbox, witness: Witness) -> Self {
        let engine = match setup {
            Setup::Offline(choices) => Engine::Room(Box::new(Party::new(choices, None))),
            Setup::Online(choices, destination) => {
                Engine::Room(Box::new(Party::new(choices, Some(*destination))))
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
            witness,
            view: View::default(),
        }
    }

    fn obey(&mut self, command: Command) {
        match (command, &mut self.engine) {
            (Command::Pause(paused), _) => self.is_paused = paused,
            (command, Engine::Room(party)) => party.obey(command),
            (_, Engine::SyncTest(..)) => {}
        }
    }

    fn advance(&mut self, now_ms: f64) -> Vec<Happening> {
        let (view, now) = (&mut self.view, self.clock_ms as Millis);
        let input = |player| self.mailbox.open().latches.entry(player).or_default().take(now_ms);
        match &mut self.engine {
            Engine::Room(party) => {
                let happenings = party.update(now, input);
                party.describe(view);
                let peer = &party.first;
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
                happenings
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
                    let own = input(None);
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
            (std::mem::take(&mut shared.commands), shared.latches.entry(None).or_default().is_stale(now_ms))
        };
        commands.into_iter().for_each(|command| self.obey(command));
        if matches!(&self.engine, Engine::Room(party) if party.is_online()) {
            self.clock_ms += elapsed_ms;
        } else if !self.is_paused && !is_unwatched {
            self.clock_ms += elapsed_ms.min(100.0);
        }

        let mut happenings = self.advance(now_ms);
        for happening in &happenings {
            happening.log(self.view.rollbacks.count);
            (self.witness)(happening);
        }
        happenings
            .retain(|happening| !matches!(happening, Happening::Opened { .. } | Happening::Stepped(..)));
        let mut shared = self.mailbox.open();
        shared.view = self.view.clone();
        shared.happenings.extend(happenings);
        let excess = shared.happenings.len().saturating_sub(MAX_HAPPENINGS);
        shared.happenings.drain(..excess);
    }

    fn wind_down(&mut self) -> bool {
        let Engine::Room(party) = &mut self.engine else { return true };
        party.leave((self.clock_ms + platform::now_ms() - self.ran_at_ms) as Millis)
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
        let profile = if is_own { own.clone() } else { Profile::bot(seat) };
        let node = is_own.then_some(NodeId { player: PlayerId(0), run: 0 });
        SeatView { node, is_players: is_own, ..SeatView::bot(seat, fighter.team(), profile) }
    });
    RoomView { seats: seats.collect(), own_seat: Some(Seat::new(0)), match_number: 1, ..RoomView::default() }
}
