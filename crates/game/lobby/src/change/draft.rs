//! Writes the commit that a proposal leads to: who is struck, who stays, who is let in, and from which world.

use sim::{Mode, Rng, Tick, World};

use super::Reports;
use super::vote::{self, Verdict};
use crate::epoch::STRIKES_TO_BENCH;
use crate::game::{Game, TICKS_PER_MS, tail_tick};
use crate::lobby::Lobby;
use crate::standing::Standing;
use crate::wire::{Commit, Opening, Place, Rows};
use crate::{Ban, Cup, Decision, Epoch, Fixture, MapChoice, MatchSettings, Millis, NodeId, Offence, Output};

/// A newcomer's own inputs count from a round trip and this much after the commit, when it has everyone's.
const FIRST_INPUT_TICKS: Tick = 6;

pub struct Draft<'a> {
    standing: Standing<'a>,
    lobby: &'a Lobby,
    game: Option<&'a Game>,
    /// The world that the first match goes on from.
    resumed: Option<&'a World>,
    reports: Reports,
    /// `None` before the first match.
    verdict: Option<Verdict>,
    /// The tick that the epoch starts on.
    start: Tick,
    /// The coordinator's.
    head: Tick,
}

impl<'a> Draft<'a> {
    pub fn new(reports: Reports, standing: Standing<'a>, lobby: &'a Lobby, game: Option<&'a Game>) -> Self {
        let verdict = game.and_then(|game| vote::hold(&reports, standing.epoch, game));
        let resumed = lobby.resumed.as_deref().filter(|_| game.is_none());
        let start = verdict.as_ref().map(|verdict| &*verdict.world).or(resumed).map_or(0, |world| world.tick);
        let head = game.map_or(0, |game| game.head).max(start);
        Self { standing, lobby, game, resumed, reports, verdict, start, head }
    }

    /// A change does one thing: it drops members, or else lets guests in, or else starts a match.
    pub fn into_commit(mut self, output: &mut Output) -> Box<Commit> {
        let mut epoch = self.epoch_of_survivors(output);
        let is_whole = epoch.members.len() == self.standing.epoch.members.len();
        let has_joiners = is_whole && self.admit_joiners(&mut epoch);
        self.refresh_profiles(&mut epoch);
        epoch.furnishing.iter_mut().for_each(|furnishing| (**furnishing).clone_from(&self.lobby.furnishing));
        let has_counted = self.count_result(&mut epoch);
        self.obey_orders(&mut epoch);

        let mut opening =
            self.verdict.take().zip(self.game).map(|(verdict, game)| {
                Opening::new(&game.ledger.map, &verdict.world, verdict.rows, self.head)
            });
        if is_whole && !has_joiners && !has_counted && self.lobby.is_time_to_start(self.standing.now) {
            opening = Some(self.start_match(&mut epoch, opening.map(|last| last.rows)));
        }
        Box::new(Commit { epoch, opening })
    }

    fn seed(&self) -> u32 {
        self.standing.me.run ^ self.standing.now as u32
    }

    /// Returns whether a cup's match has just been counted. That is among those who finished it, whoever has left since.
    fn count_result(&self, epoch: &mut Epoch) -> bool {
        let finished = self.standing.epoch;
        let result = epoch.lineage.cup.as_mut().zip(self.verdict.as_ref());
        let owed = result.filter(|(cup, verdict)| cup.is_owed(finished, &verdict.world));
        owed.map(|(cup, verdict)| cup.count(finished, &verdict.world)).is_some()
    }

    fn obey_orders(&self, epoch: &mut Epoch) {
        let is_between_matches =
            self.verdict.as_ref().is_none_or(|verdict| verdict.world.outcome().is_some());
        let mut rng = Rng::new(self.seed().into());
        for order in self.lobby.orders(self.standing, is_between_matches) {
            order.apply(epoch, &mut rng);
        }
    }

    /// Begins, goes on with or drops the cup, as the settings say. Returns the settings of the next match.
    fn next_settings(&self, epoch: &mut Epoch) -> MatchSettings {
        let settings = self.lobby.settings.clone();
        let running = epoch.lineage.cup.take().filter(|cup| !cup.is_over());
        if settings.cup_matches == 0 {
            return settings;
        }
        let cup = epoch.lineage.cup.insert(running.unwrap_or_else(|| Cup::new(settings.cup_matches)));
        cup.length = settings.cup_matches.max(cup.played + 1);
        let votes = |choice| {
            let voters = epoch.members.iter().map(|member| member.node);
            voters.filter(|&node| self.lobby.vote_of(node, self.standing) == Some(choice)).count()
        };
        let mut rng = Rng::new(self.seed().into());
        let ballot = cup.ballot.iter().enumerate();
        match ballot.max_by_key(|&(choice, _)| (votes(choice), rng.bits())) {
            Some((_, Fixture { rules, map })) => {
                MatchSettings { rules: *rules, map: map.clone(), ..settings }
            }
            None => settings,
        }
    }

    fn epoch_of_survivors(&self, output: &mut Output) -> Epoch {
        let mut judged = self.standing.epoch.clone();
        for (node, offence, strikes) in self.offences() {
            judged.strike(node.player, offence, strikes, self.start);
            output.log(Decision::Struck { node, offence, strikes });
        }
        let may_stay =
            |node: NodeId| node == self.standing.me || judged.bar(node.player, self.start).is_none();
        let turns = self.reports.survivors.iter().map(|(node, answer)| (*node, answer.turn));
        let stayers: Vec<_> = turns.filter(|&(node, _)| may_stay(node)).collect();
        let mut epoch = judged.successor(self.reports.epoch, &stayers);
        self.ban_the_kicked(&mut epoch, output);
        self.keep_crown(&mut epoch);
        epoch
    }

    fn ban_the_kicked(&self, epoch: &mut Epoch, output: &mut Output) {
        let standing = self.standing;
        for &node in self.lobby.kicks() {
            let profile = standing.profile_id(node);
            let is_our_own = node.player == standing.me.player || profile == standing.profile_id(standing.me);
            let ban = Ban { node, profile: (!is_our_own).then_some(profile) };
            epoch.lineage.ban(ban);
            output.log(Decision::Banned(ban));
            for (seat, _) in
                standing.epoch.occupants().filter(|(_, occupant)| occupant.owner == Some(node.player))
            {
                epoch.free_seat(seat);
            }
        }
    }

    /// For a coordinator who has only stepped out to watch.
    fn keep_crown(&self, epoch: &mut Epoch) {
        let Standing { me, contacts, .. } = self.standing;
        let is_here =
            |player| player == me.player || contacts.all_linked().any(|(node, _)| node.player == player);
        epoch.lineage.crown.take_if(|holder| !is_here(*holder));

        let first = self.standing.epoch.members[0].node;
        let watches = contacts.linked(first).is_some_and(|contact| !contact.status.wants_seat);
        if watches && epoch.member(first).is_none() {
            epoch.lineage.crown.get_or_insert(first.player);
        }
    }

    /// Who did what, and how many strikes that is.
    fn offences(&self) -> Vec<(NodeId, Offence, u8)> {
        let members = self.standing.epoch.members.iter().map(|member| member.node);
        let mut offences = Vec::new();
        for node in members.filter(|&node| !self.reports.has(node)) {
            let status = self.standing.contacts.get(node).map(|contact| &contact.status);
            let left_politely =
                status.is_some_and(|status| status.place == Place::Gone || !status.wants_seat);
            if self.verdict.is_some() && !left_politely && !self.lobby.kicks().contains(&node) {
                let strikes = if self.standing.is_blamed_by_most(node) { STRIKES_TO_BENCH } else { 1 };
                offences.push((node, Offence::Stalling, strikes));
            }
        }
        let dissenters = self.verdict.iter().flat_map(|verdict| &verdict.dissenters);
        offences.extend(dissenters.map(|&node| (node, Offence::Diverging, 1)));
        offences
    }

    /// For someone who is at least this far away.
    fn first_input(&self, rtt_ms: Millis) -> Tick {
        let rtt_ms = rtt_ms.max(self.standing.longest_rtt_ms());
        self.head + (rtt_ms as f64 * TICKS_PER_MS) as Tick + FIRST_INPUT_TICKS
    }

    /// Returns whether there were any.
    fn admit_joiners(&self, epoch: &mut Epoch) -> bool {
        let members: Vec<_> = epoch.members.iter().map(|member| member.node).collect();
        for node in self.standing.joiners(&members, tail_tick(self.game)) {
            let Some(contact) = self.standing.contacts.get(node) else { continue };
            if epoch.lineage.keeps_out(node, contact.status.profile_id) {
                continue;
            }
            epoch.admit(
                node,
                contact.status.turn,
                &contact.status.profile,
                self.first_input(contact.rtt_ms()),
            );
        }
        epoch.members.len() > members.len()
    }

    fn refresh_profiles(&self, epoch: &mut Epoch) {
        for member in epoch.members.clone() {
            epoch.restyle(member.seat, self.standing.profile_of(member.node));
        }
    }

    /// `last_rows` finish the match before, if there was one.
    fn start_match(&self, epoch: &mut Epoch, last_rows: Option<Rows>) -> Opening {
        if last_rows.is_none() {
            // No inputs are flowing yet, so everyone is a newcomer.
            for member in &mut epoch.members {
                member.first_input = Some(self.first_input(0));
            }
        }
        let settings = self.next_settings(epoch);
        epoch.start_match(&settings);
        epoch.furnishing =
            (settings.rules.mode == Mode::Camp).then(|| Box::new(self.lobby.furnishing.clone()));
        if let Some(cup) = &mut epoch.lineage.cup {
            cup.await_match(epoch.match_number);
        }
        let custom_map = self.lobby.custom_map.as_ref().or(self.game.map(|game| &game.ledger.map));
        let map = settings.pick_map(custom_map, epoch.occupants().count());
        if let Some(world) = self.resumed {
            epoch.adopt_seats(world);
            return Opening::new(&map, world, Rows::default(), self.head);
        }
        let mut world = World::new(settings.rules, self.seed(), self.start);
        if settings.map == MapChoice::Auto {
            world.rotate_arenas();
        }
        Opening::new(&map, &world, last_rows.unwrap_or_default(), self.head)
    }
}
