//! `riposte peer`: a headless player over real WebRTC.

use std::mem::discriminant;
use std::time::Duration;

use anyhow::{Context, bail};
use app::session::log::{Log, checksum_text};
use app::session::rewards::RewardTracker;
use app::{session, wording};
use link::{Connection, Destination, Mesh, Route};
use lobby::{BALLOT_SIZE, ChatLine, MatchEvent, Millis, Notice, Output, Peer, RoomSetup, Unseated};
use profile::stored::collection;
use replay::Recorder;
use serde_json::json;
use sim::{Button, Input, ScriptedPlayer, Tick};

use super::camp_bot::CampBot;
use super::record::RecordFile;
use crate::platform::{self, services};

/// How long a full room is given to free a seat, as it does when a crashed player is noticed.
const FULL_MS: Millis = 3000;
const GOODBYE_MS: Millis = 100;
/// The time between lines of chat, which is just long enough for the rate limit.
const CHAT_MS: Millis = 2100;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Script {
    Fight,
    Stand,
    Shield,
    /// Stands still, says a numbered line every few seconds, and logs those that it hears.
    Chat,
}

pub struct Options {
    pub start_at: usize,
    pub seconds: Option<f64>,
    pub record: Option<RecordFile>,
    /// Whether what the peer earns in the Wilds is saved to the profile.
    pub keeps: bool,
    pub camp_bot: Option<CampBot>,
    pub script: Script,
    pub plant_desync_at: Option<Tick>,
}

/// A replay that is being recorded. Dropping it writes the last ticks, so they are lost only if the process is killed.
struct ReplayFile(RecordFile, Recorder);

impl Drop for ReplayFile {
    fn drop(&mut self) {
        let Self(file, recorder) = self;
        if file.has_begun()
            && let Err(error) = file.write(&recorder.finish())
        {
            tracing::error!("cannot write the replay: {error}");
        }
    }
}

fn now() -> Millis {
    platform::now_ms() as Millis
}

fn pause() {
    /// Several times a tick, so that a packet waits little.
    const UPDATE_MS: u64 = 4;
    std::thread::sleep(Duration::from_millis(UPDATE_MS));
}

struct HeadlessPeer {
    options: Options,
    mesh: Mesh,
    peer: Peer,
    pilot: ScriptedPlayer,
    reward_tracker: RewardTracker,
    replay: Option<ReplayFile>,
    replay_error: Option<std::io::Error>,
    log: Log,
    /// Why the peer has no seat. `unseated_at` is when that became the reason.
    unseated: Option<Unseated>,
    unseated_at: Millis,
    lines_said: u64,
}

impl HeadlessPeer {
    fn play(&mut self) -> Output {
        let room = &mut self.peer.room;
        self.mesh.receive(room, now());
        let has_enough =
            room.current_match().is_some() || room.epoch().members.len() >= self.options.start_at;
        room.set_ready(has_enough);
        room.lobby.waits_for_all = !has_enough;
        if room.epoch().roster.cup.as_ref().is_some_and(|cup| !cup.ballot.is_empty()) {
            room.vote((room.me().run % BALLOT_SIZE as u32) as u8);
        }
        if matches!(self.options.script, Script::Chat) && now() / CHAT_MS > self.lines_said {
            self.lines_said += 1;
            room.say(ChatLine::new(&format!("this is line {}", self.lines_said)), false);
        }
        let is_due = |tick: &mut Tick| room.current_match().is_some_and(|game| game.tail.tick >= *tick);
        if self.options.plant_desync_at.take_if(is_due).is_some() {
            room.net.corrupt_tail(|world| world.fighters[0].score.reflects ^= 1 << 8);
        }
        let input = match self.options.script {
            Script::Fight => self.peer.pilot_input(&mut self.pilot),
            Script::Stand | Script::Chat => Input::IDLE,
            Script::Shield => Input::IDLE.with(Button::Shield, true),
        };
        self.peer.update(now(), &mut || input);
        self.options.camp_bot.iter_mut().for_each(|camp_bot| camp_bot.update(&mut self.peer.room, now()));
        self.mesh.send(&mut self.peer.room, now());
        self.peer.room.take_output()
    }

    fn report(&mut self, output: &Output) -> anyhow::Result<()> {
        if let Some(ReplayFile(file, recorder)) =
            self.replay.as_mut().filter(|_| !output.recordings.is_empty())
        {
            output.recordings.iter().for_each(|recording| session::record(recorder, recording));
            if let Err(error) = file.write(&recorder.take()) {
                platform::log(&format!(
                    "The replay cannot be written ({error}), so the rest is played without it."
                ));
                self.replay_error = Some(error);
                self.replay = None;
            }
        }
        if let Some(rewards) =
            self.reward_tracker.take_changed(&self.peer.room).filter(|_| self.options.keeps)
        {
            collection::add_rewards(&services().store, rewards);
        }
        self.log.write(output, &self.mesh.unreachable(), self.mesh.relay_state());
        self.log.trace_cup(&self.peer.room.epoch().roster.cup);
        for notice in output.notices.iter().filter(|_| matches!(self.options.script, Script::Chat)) {
            if let Notice::Chat { name, line, .. } = notice {
                platform::log(&format!("{name} says: {line}"));
            }
        }
        let rollbacks = self.peer.rollbacks().count;
        let stalls = self.peer.room.current_match().map_or(0, |game| game.ticks_stalled);
        for event in &output.events {
            match *event {
                MatchEvent::Checkpoint { tick, checksum, players } => super::print(&json!({
                    "tick": tick,
                    "checksum": checksum_text(checksum),
                    "players": players,
                    "rollbacks": rollbacks,
                    "stalls": stalls,
                    "relayed": self.mesh.count_links(Route::Relay),
                    "through_friends": self.mesh.count_links(Route::Friend),
                }))?,
                _ => self.log.trace_event(event, rollbacks),
            }
        }
        Ok(())
    }

    /// Logs why the peer has no seat, and fails once it can no longer get one.
    fn check_seat(&mut self) -> anyhow::Result<()> {
        if let Connection::Failed(reason) = self.mesh.connection() {
            bail!(wording::join_failure(&reason));
        }
        let latest = self.peer.room.unseated();
        if latest.as_ref().map(discriminant) != self.unseated.as_ref().map(discriminant) {
            latest
                .iter()
                .for_each(|reason| platform::log(&wording::unseated(reason, self.mesh.relay_state())));
            self.unseated = latest;
            self.unseated_at = now();
        }
        match &self.unseated {
            Some(reason @ Unseated::Kicked) => bail!(wording::unseated(reason, self.mesh.relay_state())),
            Some(reason @ Unseated::Full { .. }) if now() > self.unseated_at + FULL_MS => {
                bail!(wording::unseated(reason, self.mesh.relay_state()))
            }
            _ => Ok(()),
        }
    }

    fn why_no_match(&self) -> String {
        let present = self.peer.room.epoch().members.len();
        let wanted = self.options.start_at;
        match (self.mesh.unreachable().as_slice(), self.mesh.connection()) {
            (names @ [_, ..], _) => format!("it could not reach {}", wording::list(names)),
            (_, Connection::Online { pending: pending @ 1.. }) => {
                format!("the links to {pending} more had not opened")
            }
            _ if !self.peer.room.net.is_member() => "there was none to watch or join".to_owned(),
            _ if present < wanted => {
                format!("{present} of the {wanted} players that --start-at asks for came")
            }
            _ => "not everyone was ready".to_owned(),
        }
    }

    /// Says goodbye to the room. Fails if the peer never got into it.
    fn leave(&mut self, lag_ms: Millis) -> anyhow::Result<()> {
        if self.peer.room.current_match().is_none() && self.mesh.connection() != Connection::Connecting {
            platform::log(&format!("No match was played: {}.", self.why_no_match()));
        }
        self.peer.room.net.leave();
        let until = now() + lag_ms + GOODBYE_MS;
        while now() < until {
            self.mesh.send(&mut self.peer.room, now());
            pause();
        }
        match (&self.unseated, self.mesh.connection()) {
            (Some(reason @ (Unseated::Full { .. } | Unseated::Unreachable(_))), _) => {
                bail!(wording::unseated(reason, self.mesh.relay_state()))
            }
            (_, Connection::Connecting) => bail!("The server had not answered when the time was up."),
            _ => Ok(()),
        }
    }
}

pub fn run(destination: Destination, mut setup: RoomSetup, mut options: Options) -> anyhow::Result<()> {
    let lag_ms = destination.impairment.lag_ms + destination.impairment.jitter_ms;
    let seconds = options.seconds;
    let mesh = services().network.join(destination);
    setup.records_replay = options.record.is_some();
    let mut headless = HeadlessPeer {
        peer: Peer::new(mesh.me(), setup, now()),
        pilot: ScriptedPlayer::new(mesh.me().run.into()),
        replay: options.record.take().map(|file| ReplayFile(file, Recorder::default())),
        reward_tracker: RewardTracker::default(),
        replay_error: None,
        options,
        mesh,
        log: Log::new(services().store.clone()),
        unseated: None,
        unseated_at: 0,
        lines_said: 0,
    };
    while seconds.is_none_or(|seconds| platform::now_ms() < seconds * 1000.0) {
        let output = headless.play();
        headless.report(&output)?;
        headless.check_seat()?;
        pause();
    }
    headless.leave(lag_ms)?;
    headless.replay_error.map_or(Ok(()), |error| Err(error).context("the replay is incomplete"))
}
