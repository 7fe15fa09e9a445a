//! `riposte soak`: runs real peers, with their prediction and links, over an in-memory network on a simulated clock.

use std::collections::BTreeMap;

use anyhow::ensure;
use indicatif::ProgressBar;
use link::memory::{Network, NodeState};
use link::{Identity, Impairment};
use lobby::{Decision, MatchEvent, Millis, NodeId, Notice, Peer, RoomSetup, RoomView, Unseated};
use serde_json::json;
use sim::{Rng, ScriptedPlayer, Tick};

use super::catches::{CatchAudit, CatchTotals};
use super::churn::{self, Fault, FaultStep, Secret};
use super::hits::{HitAudit, HitTotals};
use super::tally::Tally;
use super::{parallel, rounded};

const STEP_MS: Millis = 8;
/// A gap of up to two ticks is ordinary pacing, and does not count as a freeze.
const PACING_MS: Millis = 34;
/// The calm between one fault's end and the next.
const REST_MS: Millis = 4000;
/// A room that has not recovered this long after its last fault is stuck. This is longer than a lagging peer is
/// benched for.
const STUCK_MS: Millis = 40_000;

pub struct Options {
    pub rooms: u32,
    pub peers: usize,
    pub seconds: u32,
    pub impairment: Impairment,
    pub churn: bool,
    pub seed: u32,
    pub setup: RoomSetup,
}

#[derive(Default)]
struct Measurements {
    desyncs: u64,
    stuck_rooms: u64,
    benchings: u64,
    faults: u64,
    ticks_due: u64,
    ticks_stalled: u64,
    datagrams: u64,
    bytes: u64,
    link_ms: u64,
    join_freeze_ms: Millis,
    join_tail_halt_ms: Millis,
    crash_freeze_ms: Millis,
    path_freeze_ms: Millis,
    /// How often a peer lost its seat because a direct path failed.
    path_unseatings: u64,
    host_losses: u64,
    host_loss_freeze_ms: Millis,
    /// How often a peer lost its seat because the desktop that hosted was killed.
    host_loss_unseatings: u64,
    hits: HitTotals,
    catches: CatchTotals,
    tally: Tally,
}

/// What was last seen of one peer.
#[derive(Default)]
struct PeerRecord {
    /// The tick of the peer's head and that of its tail, each with the time at which it was reached.
    progress: [(Tick, Millis); 2],
    /// The peer's counts of ticks that were due, and of ticks that stalled.
    ticks: (u64, u64),
    /// Whether the peer was playing when the current fault began.
    is_remaining: bool,
    is_benched: bool,
    hits: HitAudit,
}

/// One room's run.
struct Soak<'a> {
    options: &'a Options,
    network: Network<Peer>,
    /// Chooses the players' keys and the faults.
    rng: Rng,
    pilot: ScriptedPlayer,
    catches: CatchAudit,
    peer_records: BTreeMap<NodeId, PeerRecord>,
    /// The first checksum that anyone gave for each tick of each epoch.
    checksums: BTreeMap<(Tick, u32, NodeId), u64>,
    /// The secret of each player who is present.
    secrets: BTreeMap<NodeId, Secret>,
    /// The secrets of the players who have gone, and may come back.
    departed: Vec<Secret>,
    fault: Option<Fault>,
    fault_steps: Vec<(Millis, FaultStep)>,
    last_step_at: Millis,
    unsettled_at: Millis,
    /// When the room last had all of its peers in one epoch, with every tail advancing.
    healthy_at: Millis,
    measurements: Measurements,
}

impl Soak<'_> {
    fn join(&mut self, returning: Option<Secret>) {
        let rng = &mut self.rng;
        let secret = returning.unwrap_or_else(|| std::array::from_fn(|_| rng.bits() as u8));
        let identity = Identity::new(secret, rng.bits());
        self.secrets.insert(identity.node(), secret);
        let mut setup = self.options.setup.clone();
        setup.player_info.loadout = self.catches.loadout(identity.node().player);
        let peer = Peer::new(identity.node(), setup, self.network.now);
        self.network.connect(peer, identity, false);
    }

    fn step(&mut self) {
        let is_playing = self.network.running().any(|peer| peer.room.current_match().is_some());
        for node in &mut self.network.nodes {
            let room = &mut node.peer.room;
            room.set_ready(is_playing || room.epoch().members.len() == self.options.peers);
            room.lobby.waits_for_all = true;
        }
        let (measurements, running) =
            (&mut self.measurements, self.network.running().map(|peer| peer.room.me()).collect::<Vec<_>>());
        self.network.step(STEP_MS, &mut |peer| peer.pilot_input(&mut self.pilot), &mut |to, packet| {
            if is_playing && running.contains(&to) {
                measurements.datagrams += 1;
                measurements.bytes += packet.bytes.len() as u64;
            }
        });
        if is_playing {
            measurements.link_ms += STEP_MS * (running.len() * running.len().saturating_sub(1)) as u64;
        }
        (0..self.network.nodes.len()).for_each(|index| self.observe(index));
        let now = self.network.now;
        let is_moving = |node: &NodeId| {
            self.peer_records.get(node).is_some_and(|peer_record| now < peer_record.progress[1].1 + 1000)
        };
        if !rollback::is_settled(&self.network) {
            self.unsettled_at = now;
        } else if running.iter().all(is_moving) {
            self.healthy_at = now;
        }
    }

    fn observe(&mut self, index: usize) {
        let (node, measurements, now) =
            (&mut self.network.nodes[index], &mut self.measurements, self.network.now);
        let epoch = node.peer.room.epoch().id;
        let output = node.peer.room.take_output();
        self.catches.note(&node.peer.room, &output.events);
        measurements.desyncs +=
            output.notices.iter().filter(|notice| matches!(notice, Notice::Repaired(_))).count() as u64;
        for decision in &output.decisions {
            tracing::debug!("{now} ms, {:?}: {decision:?}", node.peer.room.me());
        }
        let unseatings =
            output.decisions.iter().filter(|decision| matches!(decision, Decision::BecameGuest(_))).count()
                as u64;
        match self.fault {
            Some(Fault::PathFailure) => measurements.path_unseatings += unseatings,
            Some(Fault::HostLoss) => measurements.host_loss_unseatings += unseatings,
            _ => {}
        }
        // A peer that has just changed epoch also reports the last ticks of the old one, which cannot be compared
        // under the new epoch's id. A member that got those ticks wrong reports a repair.
        let epoch_start = node.peer.room.current_match().map_or(0, |current| current.inputs.start);
        for &event in &output.events {
            match event {
                MatchEvent::Checkpoint { tick, checksum, .. } if tick > epoch_start => {
                    let first =
                        self.checksums.entry((tick, epoch.number, epoch.coordinator)).or_insert(checksum);
                    measurements.desyncs += u64::from(*first != checksum);
                    if self.checksums.len() > 1000 {
                        self.checksums.pop_first();
                    }
                }
                MatchEvent::Confirmed(_, event) if index == 0 => measurements.tally.count(&event),
                _ => {}
            }
        }
        let (Some(game), Some((_, head)), NodeState::Running) =
            (node.peer.room.current_match(), node.peer.worlds(), node.state)
        else {
            return;
        };
        let peer_record = self.peer_records.entry(node.peer.room.me()).or_default();
        if let Some(own) = node.peer.room.seat() {
            output
                .events
                .iter()
                .for_each(|event| peer_record.hits.note(event, own, now, &mut measurements.hits));
            peer_record.hits.settle(game.tail.tick, &mut measurements.hits);
        }
        measurements.ticks_due += game.ticks_due.saturating_sub(peer_record.ticks.0);
        measurements.ticks_stalled += game.ticks_stalled.saturating_sub(peer_record.ticks.1);
        peer_record.ticks = (game.ticks_due, game.ticks_stalled);
        let is_benched =
            game.seat.is_none() && matches!(node.peer.room.unseated(), Some(Unseated::Benched { .. }));
        measurements.benchings +=
            u64::from(is_benched && !std::mem::replace(&mut peer_record.is_benched, is_benched));
        peer_record.is_benched = is_benched;

        let mut halts_ms = [0; 2];
        for ((seen, tick), halt_ms) in
            peer_record.progress.iter_mut().zip([head.tick, game.tail.tick]).zip(&mut halts_ms)
        {
            *halt_ms = Some(now - seen.1).filter(|&ms| ms > PACING_MS).unwrap_or(0);
            if seen.0 != tick {
                *seen = (tick, now);
            }
        }
        match self.fault.filter(|_| peer_record.is_remaining) {
            Some(Fault::Join) => {
                measurements.join_freeze_ms = measurements.join_freeze_ms.max(halts_ms[0]);
                measurements.join_tail_halt_ms = measurements.join_tail_halt_ms.max(halts_ms[1]);
            }
            Some(Fault::PathFailure) => {
                measurements.path_freeze_ms = measurements.path_freeze_ms.max(halts_ms[0])
            }
            Some(Fault::HostLoss) => {
                measurements.host_loss_freeze_ms = measurements.host_loss_freeze_ms.max(halts_ms[0])
            }
            Some(Fault::Crash) => {
                measurements.crash_freeze_ms = measurements.crash_freeze_ms.max(halts_ms[0])
            }
            _ => {}
        }
    }

    /// Performs the next step that is due. Once the room has recovered and rested, begins the next fault.
    fn churn(&mut self) {
        let now = self.network.now;
        if let Some((_, fault_step)) = self.fault_steps.pop_if(|(delay, _)| now >= self.last_step_at + *delay)
        {
            match fault_step {
                FaultStep::Join(returning) => self.join(returning),
                other => {
                    let gone = churn::perform(&mut self.network, &mut self.rng, &other);
                    self.departed.extend(gone.and_then(|node| self.secrets.remove(&node)));
                }
            }
            self.last_step_at = now;
        } else if self.fault_steps.is_empty()
            && self.healthy_at == now
            && now >= self.last_step_at.max(self.unsettled_at) + REST_MS
        {
            self.network.remove_dead();
            self.peer_records.retain(|node, _| self.network.running().any(|peer| peer.room.me() == *node));
            self.peer_records.values_mut().for_each(|peer_record| peer_record.is_remaining = true);
            let (fault, fault_steps) =
                churn::plan(&self.network, &mut self.rng, self.options.peers, &mut self.departed);
            (self.fault, self.fault_steps, self.last_step_at) = (Some(fault), fault_steps, now);
            self.measurements.faults += 1;
            self.measurements.host_losses += u64::from(fault == Fault::HostLoss);
        }
    }
}

fn soak(options: &Options, index: u32, bar: &ProgressBar) -> Measurements {
    let _in_log = tracing::debug_span!("room", index).entered();
    let seed = u64::from(options.seed) << 32 | u64::from(index);
    let mut room = Soak {
        options,
        network: Network::new(options.impairment, seed),
        rng: Rng::new(seed),
        pilot: ScriptedPlayer::new(seed),
        catches: CatchAudit::default(),
        peer_records: BTreeMap::new(),
        checksums: BTreeMap::new(),
        secrets: BTreeMap::new(),
        departed: Vec::new(),
        fault: None,
        fault_steps: Vec::new(),
        last_step_at: 0,
        unsettled_at: 0,
        healthy_at: 0,
        measurements: Measurements::default(),
    };
    (0..options.peers).for_each(|_| room.join(None));
    for _ in 0..options.seconds {
        for _ in 0..1000 / STEP_MS {
            room.step();
            if options.churn {
                room.churn();
            }
        }
        if room.network.now > room.healthy_at.max(room.last_step_at) + STUCK_MS {
            tracing::error!(
                "room {index} of seed {} is stuck at {} ms, after {:?}",
                options.seed,
                room.network.now,
                room.fault
            );
            for peer in room.network.running() {
                let RoomView { unseated, links, .. } = peer.room.view();
                tracing::debug!("{:?} is left {unseated:?}, with {links:?}", peer.room.me());
            }
            room.measurements.stuck_rooms += 1;
            break;
        }
        bar.inc(1);
    }
    Measurements { catches: room.catches.totals(), ..room.measurements }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let bar = parallel::progress_bar(u64::from(options.rooms) * u64::from(options.seconds), "room-seconds");
    let rooms = parallel::map(options.rooms, |index| soak(options, index, &bar));
    bar.finish_and_clear();
    let sum = |figure: fn(&Measurements) -> u64| rooms.iter().map(figure).sum::<u64>();
    let most = |figure: fn(&Measurements) -> u64| rooms.iter().map(figure).max().unwrap_or(0);
    let per_link_s = |total: u64| rounded(total as f64 * 1000.0 / sum(|room| room.link_ms).max(1) as f64);
    let mut tally = Tally::default();
    rooms.iter().for_each(|room| tally.add(&room.tally));
    let (desyncs, stuck_rooms, ticks) =
        (sum(|room| room.desyncs), sum(|room| room.stuck_rooms), sum(|room| room.ticks_due));
    let hits_shown = sum(|room| room.hits.shown).max(1);
    let mut hit_delays_ms: Vec<_> =
        rooms.iter().flat_map(|room| room.hits.delays_ms.iter().copied()).collect();
    hit_delays_ms.sort_unstable();
    super::print(&json!({
        "desyncs": desyncs,
        "stuck_rooms": stuck_rooms,
        "stalled_pct": rounded(100.0 * sum(|room| room.ticks_stalled) as f64 / ticks.max(1) as f64),
        "datagrams_per_link_s": per_link_s(sum(|room| room.datagrams)),
        "bytes_per_link_s": per_link_s(sum(|room| room.bytes)),
        "max_join_freeze_ms": most(|room| room.join_freeze_ms),
        "max_join_tail_halt_ms": most(|room| room.join_tail_halt_ms),
        "max_crash_freeze_ms": most(|room| room.crash_freeze_ms),
        "max_path_freeze_ms": most(|room| room.path_freeze_ms),
        "path_unseatings": sum(|room| room.path_unseatings),
        "host_losses": sum(|room| room.host_losses),
        "max_host_loss_freeze_ms": most(|room| room.host_loss_freeze_ms),
        "host_loss_unseatings": sum(|room| room.host_loss_unseatings),
        "hits_taken_back_pct": rounded(100.0 * sum(|room| room.hits.taken_back) as f64 / hits_shown as f64),
        "hit_delay_ms": hit_delays_ms.get(hit_delays_ms.len() / 2).copied().unwrap_or(0),
        "catches": sum(|room| room.catches.kept),
        "catches_lost": sum(|room| room.catches.lost),
        "picks": sum(|room| room.catches.picks),
        "picks_lost": sum(|room| room.catches.picks_lost),
        "catches_extra": sum(|room| room.catches.extra),
        "faults": sum(|room| room.faults),
        "benchings": sum(|room| room.benchings),
        "peer_ticks": ticks,
        "weapons_fired": tally.weapons_fired(),
    }))?;
    ensure!(ticks > 0, "no match began in {} s: give it longer, or a better network", options.seconds);
    ensure!(
        desyncs == 0 && stuck_rooms == 0,
        "{desyncs} desyncs and {stuck_rooms} stuck rooms with --seed {}",
        options.seed
    );
    let wrong = sum(|room| room.catches.lost + room.catches.extra + room.catches.picks_lost);
    ensure!(wrong == 0, "{wrong} catches or picks were lost or doubled with --seed {}", options.seed);
    Ok(())
}
