//! SyncTest in a window: the first seat is the player's, and bots have the rest.

use lobby::synctest::{Setup, SyncTest};
use lobby::{NodeId, Output, PlayerId, PlayerInfo, RoomView, SeatView, TICKS_PER_MS};
use sim::{Fighter, Input, Seat};
use text::tr;

use super::frame::{Frame, FrameSource};
use super::{SessionEnd, View};
use crate::wording;

const OWN_SEAT: Seat = Seat::new(0);

pub struct PlayedSyncTest {
    test: SyncTest,
    room: RoomView,
}

impl PlayedSyncTest {
    pub fn new(setup: Setup, profile: PlayerInfo) -> Self {
        let test = SyncTest::new(setup);
        let seat_view = |(seat, fighter): (Seat, &Fighter)| match seat {
            OWN_SEAT => SeatView {
                node: Some(NodeId { player: PlayerId(0), run: 0 }),
                is_players: true,
                ..SeatView::new(seat, fighter.team(), profile.clone())
            },
            _ => SeatView::new(seat, fighter.team(), PlayerInfo::bot(seat, test.setup.mode)),
        };
        let seats = test.world().seated().map(seat_view).collect();
        Self {
            room: RoomView { seats, own_seat: Some(OWN_SEAT), match_number: 1, ..RoomView::default() },
            test,
        }
    }

    /// Plays every tick that is due by `clock_ms`, and brings `view` up to date.
    pub fn update(
        &mut self,
        clock_ms: f64,
        now_ms: f64,
        mut input: impl FnMut() -> Input,
        view: &mut View,
    ) -> Output {
        let due = clock_ms * TICKS_PER_MS;
        let mut output = Output::default();
        while view.ending.is_none() && f64::from(self.test.world().tick + 1) <= due {
            let world = self.test.world();
            if self.test.setup.ticks == Some(world.tick) {
                view.ending = Some(SessionEnd::Passed { ticks: world.tick, checksum: world.checksum() });
                break;
            }
            let own = input();
            match self
                .test
                .advance(|_, _, seat| if seat == OWN_SEAT { own } else { Input::AWAY }, &mut output.events)
            {
                Ok(()) => view.rollbacks.count += 1,
                Err(mismatch) => {
                    view.ending =
                        Some(SessionEnd::Failed(tr!("synctest-failed", cause = wording::mismatch(mismatch))));
                }
            }
        }

        let check_distance = self.test.setup.check_distance;
        let source = FrameSource {
            map: self.test.world().map(&self.test.setup.map),
            previous: self.test.world_ticks_ago(1),
            head: self.test.world(),
            tail: self.test.world_ticks_ago(check_distance),
            answered: self.test.world().fighters,
            fraction: due.fract(),
        };
        view.frame = Some(Frame::next(view.frame.take(), source, now_ms));
        view.room = self.room.clone();
        view.rollbacks.depth = check_distance as u32;
        output
    }
}
