//! Riposte as a [`rollback::Game`]: the simulation steps the world, and the lobby decides each epoch's roster and
//! match. A `tail` is the newest confirmed world.

use link::{NodeId, Version};
use rollback::{Game, Input, Inputs, MissingInput, NewMatch, NextEpoch, Progress, SeatIndex};
use sim::{Button, Events, Map, Seat, Tick, World};

use crate::lobby::Lobby;
use crate::output::{MatchEvent, Recording};
use crate::roster::{Epoch, Roster};
use crate::status::{PlayerStatus, RoomState};
use crate::{message, plan, threats, view};

const _: () = assert!(
    sim::MAX_SEATS == rollback::MAX_SEATS && sim::tuning::TICKS_PER_SECOND == rollback::TICKS_PER_SECOND
);

impl Game for Lobby {
    type World = World;
    type Map = Map;
    type Events = Events;
    type Roster = Roster;
    type Status = PlayerStatus;

    const VERSION: Version = message::VERSION;
    /// A bot plays any seat that has this input.
    const AWAY: Input = bytemuck::must_cast(sim::Input::AWAY);

    fn step(world: &mut World, map: &Map, inputs: &Inputs, events: &mut Events) {
        sim::step(world, &map.arena, bytemuck::must_cast_ref(inputs), events);
    }

    fn tick(world: &World) -> Tick {
        world.tick
    }

    fn load_world(bytes: &[u8], map: &Map) -> Option<Box<World>> {
        sim::snapshot::from_bytes(bytes, &map.arena).ok()
    }

    fn map_bytes(map: &Map) -> &[u8] {
        map.source.as_bytes()
    }

    fn load_map(map_bytes: &[u8], world_bytes: &[u8], current: Option<&Map>) -> Option<Map> {
        let sent = match current {
            Some(current) if Self::map_bytes(current) == map_bytes => current.clone(),
            _ => Map::parse(str::from_utf8(map_bytes).ok()?).ok()?,
        };
        // In some modes the arena is generated from the world, in place of the map that was sent.
        sim::snapshot::open(world_bytes, &sent).ok().map(|(_, map)| map)
    }

    fn apply_roster(epoch: &Epoch, world: &mut World) {
        epoch.roster.apply_to(world);
    }

    fn assign_seat(&self, epoch: &mut Epoch, node: NodeId, room: RoomState) -> SeatIndex {
        plan::free_unreserved_seats(epoch);
        epoch
            .roster
            .seat_player(node.player, self.info_of(node, room), &epoch.members, self.seat_limit)
            .index()
    }

    fn status(&mut self, room: RoomState, tail: Option<&World>) -> PlayerStatus {
        self.update(room, tail);
        self.own_status(room)
    }

    fn reasons_for_epoch(&self, room: RoomState, tail: Option<&World>) -> Vec<String> {
        plan::reasons(self, room, tail)
    }

    fn plan_epoch(&mut self, next: NextEpoch<Self>, room: RoomState) -> Option<NewMatch<Self>> {
        let new_match = plan::edit_epoch(self, next, room);
        self.clear_coordinators_orders();
        new_match
    }

    fn seat_limit(&self) -> usize {
        self.seat_limit
    }

    fn is_valid_roster(epoch: &Epoch) -> bool {
        epoch.roster.is_valid(&epoch.members)
    }

    fn observe(&mut self, progress: Progress<Self>) {
        match progress {
            Progress::Tick { tail, inputs, events } => {
                self.output.events.extend(events.iter().map(|event| MatchEvent::Confirmed(tail.tick, event)));
                if self.records_replay {
                    self.output.recordings.push(Recording::Tick {
                        inputs: bytemuck::must_cast(*inputs),
                        events: events.iter().collect(),
                        tail: Box::new(*tail),
                    });
                }
            }
            Progress::Epoch { previous, room, start } => {
                self.output.notices.extend(view::arrivals_and_departures(
                    previous,
                    room,
                    self.seat_limit,
                    start.map_or(0, |(_, tail)| tail.tick),
                ));
                if let Some((map, tail)) = start.filter(|_| self.records_replay) {
                    let seats = view::seats(self, room, None);
                    self.output.recordings.push(Recording::EpochBegan {
                        map: map.clone(),
                        tail: Box::new(*tail),
                        seats,
                    });
                }
            }
        }
    }

    fn stand_in_input(tail: &World, seat: SeatIndex, missing: MissingInput) -> Input {
        let last_input = tail[Seat::new(seat)].last_input;
        bytemuck::must_cast(match missing {
            // A bot plays a newcomer's first ticks, except at the start of a match, when everyone stands still.
            MissingInput::Newcomer if tail.clock == 0 => sim::Input::IDLE,
            MissingInput::Newcomer => sim::Input::AWAY,
            MissingInput::BeforeTail => last_input,
            // A silent player keeps moving, so that nothing jumps, but stops firing, so that nobody is hurt.
            MissingInput::Overdue { newest } => {
                newest.map_or(last_input, bytemuck::must_cast).with(Button::Fire, false)
            }
        })
    }

    /// The players whose shots are about to hit `own` need its inputs soonest, since their hits wait for them.
    fn urgent_seats(tail: &World, own: SeatIndex, epoch: &Epoch) -> Vec<SeatIndex> {
        threats::nearest(tail, Seat::new(own), epoch)
    }

    fn checksum(world: &World) -> u64 {
        world.checksum()
    }

    fn copy_world(to: &mut World, from: &World) {
        to.copy_from(from);
    }
}
