//! Entering an epoch of a match: vetting its opening, finishing the old tail, and carrying the inputs across.

use sim::{Input, MAX_SEATS, Map, Tick, World};

use super::exchange::Exchange;
use super::ledger::{Ledger, REACH_TICKS, Stream};
use super::{Game, MAX_LEAD_TICKS, TICKS_PER_MS};
use crate::contact::Contact;
use crate::standing::Standing;
use crate::wire::{Opening, Unsound};
use crate::{DesyncReport, Epoch, Notice, Output};

/// An epoch whose opening has been vetted.
pub struct Entry<'a> {
    epoch: &'a Epoch,
    opening: &'a Opening,
    map: Map,
    world: Box<World>,
}

impl<'a> Entry<'a> {
    /// `current` spares reading a map that is already in play.
    pub fn vet(epoch: &'a Epoch, opening: &'a Opening, current: Option<&Game>) -> Result<Self, Unsound> {
        let map = match current.map(|game| &game.ledger.map) {
            Some(known) if *known.source == opening.map => known.clone(),
            _ => Map::parse(&opening.map).map_err(|_| Unsound)?,
        };
        let (world, map) = World::open(&opening.world, &map).map_err(|_| Unsound)?;
        let mut first_inputs = epoch.members.iter().filter_map(|member| member.first_input);
        if opening.head > world.tick + MAX_LEAD_TICKS
            || first_inputs.any(|tick| tick > world.tick + REACH_TICKS)
        {
            return Err(Unsound);
        }
        Ok(Self { epoch, opening, map, world })
    }

    /// The game in the new epoch. `standing` is still that of the old.
    pub fn into_game(
        mut self,
        mut old: Option<Game>,
        records: bool,
        standing: Standing,
        output: &mut Output,
    ) -> Game {
        if let Some(old) = &mut old {
            self.finish_tail(old, standing, output);
        }
        let start = self.world.tick;
        let own = self.epoch.member(standing.me);
        let plays_on = standing.membership.is_member() && own.is_some_and(|own| own.first_input.is_none());
        let head = match &old {
            Some(old) if plays_on => old.head.min(start + MAX_LEAD_TICKS),
            _ if own.is_some() => self.opening.head + self.ticks_in_transit(standing),
            _ => start,
        };
        let head = head.max(start);
        let (mut streams, exchanges) = self.carry_inputs(old.as_mut().filter(|_| plays_on), standing);
        // The head is never ahead of the player's own inputs.
        if let Some(stream) = own.and_then(|own| streams[own.seat.index()].as_mut()) {
            stream.fill_to(head, self.filler());
        }

        self.epoch.seat_fighters(&mut self.world);
        // The clock and the counts of ticks run on.
        let base = old.unwrap_or_else(|| Game::new(self.map.clone(), self.world.clone(), standing.now));
        Game {
            ledger: Ledger::new(self.map, self.world, streams),
            seat: own.map(|own| own.seat),
            head,
            window_ticks: self.epoch.window_ticks.into(),
            first_input: own.and_then(|own| own.first_input).unwrap_or(start),
            exchanges,
            is_stalled: false,
            overdue: None,
            records,
            ..base
        }
    }

    /// A bot plays a newcomer's first ticks, except at the start of a match, when everyone stands still.
    fn filler(&self) -> Input {
        if self.world.clock == 0 { Input::IDLE } else { Input::AWAY }
    }

    fn ticks_in_transit(&self, standing: Standing) -> Tick {
        let rtt_ms = standing.contacts.get(self.epoch.id.coordinator).map_or(0, Contact::rtt_ms);
        (rtt_ms as f64 / 2.0 * TICKS_PER_MS) as Tick
    }

    /// Plays the old epoch out to where the new one begins, and says so if that is not where it led.
    fn finish_tail(&self, old: &mut Game, standing: Standing, output: &mut Output) {
        let last = standing.epoch;
        if self.epoch.parent != Some(last.id) && self.epoch.id != last.id {
            if last.member(standing.me).is_some() && last.lineage.id == self.epoch.lineage.id {
                output.notices.push(Notice::Merged);
            }
            return;
        }
        let own_seat = old.seat;
        old.ledger.log_rows(&self.opening.rows, |seat| Some(seat) != own_seat);
        old.advance_tail(self.world.tick, last.members.len(), output);
        let stays_seated = own_seat.is_some() && self.epoch.member(standing.me).is_some();
        if stays_seated && self.epoch.match_number == last.match_number {
            output.notices.extend(DesyncReport::between(&old.ledger.tail, &self.world).map(Notice::Repaired));
        }
    }

    /// A stream and an exchange for each member. Those who keep their seats keep theirs from `old`.
    fn carry_inputs(
        &self,
        mut old: Option<&mut Game>,
        standing: Standing,
    ) -> ([Option<Stream>; MAX_SEATS], [Exchange; MAX_SEATS]) {
        let start = self.world.tick;
        let is_seated = self.epoch.member(standing.me).is_some();
        let mut streams: [Option<Stream>; MAX_SEATS] = Default::default();
        let mut exchanges: [Exchange; MAX_SEATS] = Default::default();
        for member in &self.epoch.members {
            let index = member.seat.index();
            let sat_here =
                standing.epoch.member(member.node).is_some_and(|before| before.seat == member.seat);
            if let Some(old) = old.as_mut().filter(|_| sat_here && member.first_input.is_none()) {
                streams[index] = old.ledger.streams[index].take().filter(|stream| stream.spans(start));
                exchanges[index] = std::mem::take(&mut old.exchanges[index]);
            }
            // A spectator may start in the middle of an epoch, and is sent every input, filled in or not.
            let filled_to = member.first_input.filter(|_| is_seated).unwrap_or(start);
            streams[index]
                .get_or_insert_with(|| Stream::starting_at(start))
                .fill_to(filled_to, self.filler());
            exchanges[index].enter(self.epoch.id.tag(), start);
        }
        (streams, exchanges)
    }
}
