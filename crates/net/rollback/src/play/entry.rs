//! Entering an epoch of a match: validating its snapshot, playing the old tail up to it, and carrying inputs
//! over.

use std::collections::VecDeque;

use super::exchange::Exchange;
use super::input_log::{InputLog, MAX_INPUT_LEAD_TICKS, Stream};
use super::{MAX_LEAD_TICKS, Match};
use crate::desync::DesyncReport;
use crate::epoch::Epoch;
use crate::game::{Game, MissingInput, StateOf};
use crate::input::{Input, MAX_SEATS, SeatIndex, TICKS_PER_MS, Tick};
use crate::output::{Notice, Output};
use crate::wire::{Invalid, Snapshot};

/// An epoch whose snapshot has been validated.
pub struct Entry<'a, G: Game> {
    epoch: &'a Epoch<G::Roster>,
    snapshot: &'a Snapshot,
    map: G::Map,
    world: Box<G::World>,
}

impl<'a, G: Game> Entry<'a, G> {
    /// Validates `snapshot`. The map of the `current` match is reused if it is the same.
    pub fn validate(
        epoch: &'a Epoch<G::Roster>,
        snapshot: &'a Snapshot,
        current: Option<&Match<G>>,
    ) -> Result<Self, Invalid> {
        let current_map = current.map(|current| &current.map);
        let map = G::load_map(&snapshot.map, &snapshot.world, current_map).ok_or(Invalid)?;
        let world = G::load_world(&snapshot.world, &map).ok_or(Invalid)?;
        let start = G::tick(&world);
        let mut first_inputs = epoch.members.iter().filter_map(|member| member.first_input);
        if snapshot.head > start + MAX_LEAD_TICKS
            || first_inputs.any(|tick| tick > start + MAX_INPUT_LEAD_TICKS)
        {
            return Err(Invalid);
        }
        Ok(Self { epoch, snapshot, map, world })
    }

    /// Returns the match as it is in the new epoch. `state` still describes the old epoch.
    pub fn into_match(
        mut self,
        game: &mut G,
        mut old: Option<Match<G>>,
        state: StateOf<G>,
        output: &mut Output,
    ) -> Match<G> {
        if let Some(old) = &mut old {
            self.finish_tail(game, old, state, output);
        }
        let start = G::tick(&self.world);
        let own = self.epoch.member(state.me);
        let plays_on = state.membership.is_member() && own.is_some_and(|own| own.first_input.is_none());
        let head = match &old {
            Some(old) if plays_on => old.head.min(start + MAX_LEAD_TICKS),
            _ if own.is_some() => self.snapshot.head + self.ticks_in_transit(state),
            _ => start,
        };
        let head = head.max(start);
        let (mut streams, exchanges) = self.carry_inputs(old.as_mut().filter(|_| plays_on), state);
        // The head is never ahead of the player's own inputs.
        if let Some(own) = own
            && let Some(stream) = &mut streams[own.seat]
        {
            stream.fill_to(head, self.newcomer_input(own.seat));
        }

        G::apply_roster(self.epoch, &mut self.world);
        // The clock and the counts of ticks carry over from the old epoch.
        let base = old.unwrap_or_else(|| Match::new(self.map.clone(), self.world.clone(), state.now));
        Match {
            map: self.map,
            tail: self.world,
            inputs: InputLog::new(start, streams),
            seat: own.map(|own| own.seat),
            head,
            window_ticks: self.epoch.window_ticks.into(),
            first_input: own.and_then(|own| own.first_input).unwrap_or(start),
            exchanges,
            is_stalled: false,
            overdue: None,
            checksums: VecDeque::new(),
            ..base
        }
    }

    fn newcomer_input(&self, seat: SeatIndex) -> Input {
        G::stand_in_input(&self.world, seat, MissingInput::Newcomer)
    }

    fn ticks_in_transit(&self, state: StateOf<G>) -> Tick {
        let rtt_ms = state.rtt_ms(self.epoch.id.coordinator);
        (rtt_ms as f64 / 2.0 * TICKS_PER_MS) as Tick
    }

    /// Plays the old epoch up to where the new one begins, and reports a repair if our tail differs from the
    /// snapshot.
    fn finish_tail(&self, game: &mut G, old: &mut Match<G>, state: StateOf<G>, output: &mut Output) {
        let last = state.epoch;
        if self.epoch.parent != Some(last.id) && self.epoch.id != last.id {
            if last.member(state.me).is_some() && last.room_id == self.epoch.room_id {
                output.notices.push(Notice::Merged);
            }
            return;
        }
        let own_seat = old.seat;
        old.inputs.log_rows(&self.snapshot.rows, |seat| Some(seat) != own_seat);
        old.advance_tail(game, G::tick(&self.world), last.members.len(), output);
        let stays_seated = own_seat.is_some() && self.epoch.member(state.me).is_some();
        if stays_seated && self.epoch.match_number == last.match_number {
            let report =
                DesyncReport::between(&*old.tail, &*self.world, G::tick(&self.world), G::VERSION.rules);
            output.notices.extend(report.map(Notice::Repaired));
        }
    }

    /// Returns an input stream and an exchange for each member. Members who keep their seats keep theirs from
    /// `old`.
    fn carry_inputs(
        &self,
        mut old: Option<&mut Match<G>>,
        state: StateOf<G>,
    ) -> ([Option<Stream>; MAX_SEATS], [Exchange; MAX_SEATS]) {
        let start = G::tick(&self.world);
        let is_seated = self.epoch.member(state.me).is_some();
        let mut streams: [Option<Stream>; MAX_SEATS] = Default::default();
        let mut exchanges: [Exchange; MAX_SEATS] = Default::default();
        for member in &self.epoch.members {
            let index = member.seat;
            let sat_here = state.epoch.member(member.node).is_some_and(|before| before.seat == member.seat);
            if let Some(old) = old.as_mut().filter(|_| sat_here && member.first_input.is_none()) {
                streams[index] = old.inputs.streams[index].take().filter(|stream| stream.spans(start));
                exchanges[index] = std::mem::take(&mut old.exchanges[index]);
            }
            // A spectator may start in the middle of an epoch, so it is sent every input, even those that
            // players fill in.
            let filled_to = member.first_input.filter(|_| is_seated).unwrap_or(start);
            streams[index]
                .get_or_insert_with(|| Stream::starting_at(start))
                .fill_to(filled_to, self.newcomer_input(member.seat));
            exchanges[index].enter(self.epoch.id.tag(), start);
        }
        (streams, exchanges)
    }
}
