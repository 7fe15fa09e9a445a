//! Entering an epoch: vetting its commit, finishing the old tail, and carrying the inputs across.

use super::game::{Game, Line, MAX_LEAD_TICKS};
use super::pace::{Pace, TICKS_PER_MS};
use super::{Happening, Role, Room};
use crate::net::NodeId;
use crate::net::desync::DesyncReport;
use crate::net::epoch::Epoch;
use crate::net::ledger::{Ledger, REACH_TICKS, Stream};
use crate::net::plan::Map;
use crate::net::wire::{Commit, Opening};
use crate::sim::{Events, Input, MAX_SEATS, Tick, World};

/// A line accepts inputs tagged with this many of its latest epochs.
const TAGS_KEPT: usize = 4;

impl Room {
    pub(super) fn on_commit(&mut self, from: NodeId, commit: Box<Commit>) -> Option<()> {
        let epoch = &commit.epoch;
        let author = epoch.id.coordinator;
        let seats_us = epoch.member(self.me).map(|member| member.turn == self.turn);
        let applies = match self.role {
            Role::Member if epoch.parent != Some(self.epoch.id) => false,
            Role::Member if seats_us == Some(true) => {
                let is_relayed = self.epoch.member(from).is_some() && self.is_fading(author);
                self.promise.is_some_and(|promise| promise.id == epoch.id) && (from == author || is_relayed)
            }
            // A peer that was merely dropped finds out who is the larger side for itself.
            Role::Member => {
                seats_us.is_none()
                    && self.coordinator() == Some(from)
                    && epoch.bar(self.me.player, self.tail_tick()).is_some()
            }
            Role::Guest { host, .. } => {
                let is_old = author == self.epoch.id.coordinator && epoch.id.number < self.epoch.id.number;
                host == Some(from) && seats_us != Some(false) && !is_old
            }
            Role::Gone => false,
        };
        if applies { self.install(commit) } else { Some(()) }
    }

    /// `None`, with nothing changed, if the commit is unsound.
    pub(super) fn install(&mut self, commit: Box<Commit>) -> Option<()> {
        let epoch = &commit.epoch;
        if commit.opening.is_some() != (epoch.match_number > 0) {
            return None;
        }
        match &commit.opening {
            Some(opening) => {
                let (map, world) = self.vet(epoch, opening)?;
                self.finish_tail(epoch, opening, &world);
                self.game = Some(self.next_game(epoch, map, world, opening.head));
            }
            None => self.game = None,
        }
        self.tell_roster_changes(epoch);

        if epoch.member(self.me).is_some() {
            (self.role, self.turn) = (Role::Member, self.turn + 1);
        } else if self.is_member() {
            self.become_guest();
        }
        if epoch.match_number != self.epoch.match_number {
            self.countdown_ends = None;
        }
        (self.promise, self.change, self.bid, self.broken_link_since) = (None, None, None, None);
        (self.epoch, self.installed_at) = (epoch.clone(), self.now);
        self.commit = Some(commit);
        self.reported.clear();
        if let Some(Game { ledger, records: true, .. }) = &self.game {
            let (map, tail) = (ledger.map.source.clone(), ledger.tail.clone());
            self.happenings.push(Happening::Opened { map, tail, seats: self.view().seats });
        }
        Some(())
    }

    /// This peer's own `commit`, or if its world is one that nobody would accept, a return to the lobby. Only
    /// a hostile snapshot leads there, such as one whose clock was about to run out.
    pub(super) fn made_sound(&mut self, mut commit: Box<Commit>) -> Box<Commit> {
        if commit.opening.take_if(|opening| self.vet(&commit.epoch, opening).is_none()).is_some() {
            commit.epoch.match_number = 0;
            self.happenings.push(Happening::Notice("The match was damaged and could not go on.".to_owned()));
        }
        commit
    }

    fn vet(&self, epoch: &Epoch, opening: &Opening) -> Option<(Map, Box<World>)> {
        let known = self.game.as_ref().map(|game| &game.ledger.map).filter(|map| *map.source == opening.map);
        let map = known.cloned().or_else(|| Map::parse(&opening.map).ok())?;
        let world = World::from_bytes(&opening.world, &map.arena).ok()?;
        let is_near = |tick: Tick, reach| tick <= world.tick + reach;
        let mut first_inputs = epoch.members.iter().filter_map(|member| member.first_input);
        (is_near(opening.head, MAX_LEAD_TICKS) && first_inputs.all(|tick| is_near(tick, REACH_TICKS)))
            .then_some((map, world))
    }

    /// Plays the old epoch out to where the new one begins, and says so if that is not where it led.
    fn finish_tail(&mut self, next: &Epoch, opening: &Opening, agreed: &World) {
        let Some(game) = &mut self.game else { return };
        if next.parent != Some(self.epoch.id) && next.id != self.epoch.id {
            if self.epoch.member(self.me).is_some() {
                self.happenings.push(Happening::Merged);
            }
            return;
        }
        let own = game.seat;
        game.ledger.log_rows(&opening.rows, |seat| Some(seat) != own);
        game.advance_tail(agreed.tick, self.epoch.members.len(), &mut self.happenings);
        if own.is_some() && next.member(self.me).is_some() && next.match_number == self.epoch.match_number {
            self.happenings.extend(DesyncReport::between(&game.ledger.tail, agreed).map(Happening::Repaired));
        }
    }

    fn next_game(&mut self, epoch: &Epoch, map: Map, mut world: Box<World>, coordinator_head: Tick) -> Game {
        let start = world.tick;
        // A bot plays a newcomer's first ticks, except at the start of a match, when everyone stands still.
        let filler = if world.clock == 0 { Input::IDLE } else { Input::AWAY };
        epoch.seat_fighters(&mut world);
        let own = epoch.member(self.me);
        let plays_on = own.is_some_and(|own| own.first_input.is_none()) && self.is_member();
        let mut old = self.game.take();

        let (mut streams, mut lines): ([Option<Stream>; MAX_SEATS], [Line; MAX_SEATS]) = Default::default();
        for member in &epoch.members {
            let index = member.seat.index();
            let sat_here = self.epoch.member(member.node).is_some_and(|before| before.seat == member.seat);
            if let Some(old) = old.as_mut().filter(|_| plays_on && sat_here && member.first_input.is_none()) {
                streams[index] = old.ledger.streams[index].take().filter(|stream| stream.spans(start));
                lines[index] = std::mem::take(&mut old.lines[index]);
            }
            // A spectator may start in the middle of an epoch, and is sent every input, filled in or not.
            let filled_to = own.and(member.first_input).unwrap_or(start);
            streams[index].get_or_insert_with(|| Stream::starting_at(start)).fill_to(filled_to, filler);
            let line = &mut lines[index];
            line.tags.insert(0, epoch.id.tag());
            line.tags.truncate(TAGS_KEPT);
            (line.wants, line.check, line.diverged) = (line.wants.max(start), None, false);
        }

        let trip_ms =
            self.contacts.get(&epoch.id.coordinator).map_or(0, |contact| contact.rtt_ms()) as f64 / 2.0;
        let head = match &old {
            Some(old) if plays_on => old.head.min(start + MAX_LEAD_TICKS),
            _ if own.is_some() => coordinator_head + (trip_ms * TICKS_PER_MS) as Tick,
            _ => start,
        };
        let (ticks_due, ticks_stalled) =
            old.as_ref().map_or((0, 0), |old| (old.ticks_due, old.ticks_stalled));
        let (pace, events) =
            old.map_or_else(|| (Pace::new(self.now), Events::default()), |old| (old.pace, old.events));
        let mut game = Game {
            ledger: Ledger::new(map, world, streams),
            seat: own.map(|own| own.seat),
            head: head.max(start),
            window_ticks: epoch.window_ticks.into(),
            ticks_due,
            ticks_stalled,
            first_input: own.and_then(|own| own.first_input).unwrap_or(start),
            pace,
            lines,
            stalled_since: None,
            events,
            records: self.choices.records,
        };
        // The head is never ahead of the player's own inputs.
        if let Some(stream) = game.seat.and_then(|seat| game.ledger.streams[seat.index()].as_mut()) {
            stream.fill_to(game.head, filler);
        }
        game
    }

    fn tell_roster_changes(&mut self, next: &Epoch) {
        if next.parent != Some(self.epoch.id) {
            return;
        }
        let only_in = |one: &Epoch, other: &Epoch| {
            let members = one
                .members
                .iter()
                .filter(|member| member.node != self.me && other.member(member.node).is_none());
            members.map(|member| (member.node, one.name_of(member))).collect::<Vec<_>>()
        };
        let (joined, left) = (only_in(next, &self.epoch), only_in(&self.epoch, next));
        self.happenings.extend(joined.into_iter().map(|(_, name)| Happening::Joined(name)));
        self.happenings.extend(left.into_iter().map(|(node, name)| {
            if next.is_kicked(node.player) {
                Happening::Notice(format!("{name} was kicked."))
            } else {
                Happening::Left(name)
            }
        }));
    }
}
