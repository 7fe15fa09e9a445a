//! `riposte peer`: a headless player over real WebRTC.

use std::fs::File;
use std::io::Write;
use std::time::Duration;

use anyhow::{Context, bail};
use serde_json::json;

use super::pilot::Pilot;
use crate::net::link::{Destination, Mesh};
use crate::net::session::Connection;
use crate::net::{Choices, Happening, Millis, Peer, Sideline};
use crate::platform;
use crate::replay::Recorder;
use crate::sim::{Button, Input, Tick};

/// How long a full room is given to free a seat, as it does when a crashed player is noticed.
const FULL_MS: Millis = 3000;
const GOODBYE_MS: Millis = 100;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Script {
    Fight,
    Stand,
    Shield,
}

pub struct Options {
    pub start_at: usize,
    pub seconds: Option<f64>,
    pub record: Option<File>,
    pub script: Script,
    pub plant_desync_at: Option<Tick>,
}

/// However the peer ends, short of being killed, the last ticks are written.
struct Recording(File, Recorder);

impl Drop for Recording {
    fn drop(&mut self) {
        self.0
            .write_all(&self.1.finish())
            .unwrap_or_else(|error| tracing::error!("cannot write the replay: {error}"));
    }
}

pub fn run(destination: Destination, choices: Choices, mut options: Options) -> anyhow::Result<()> {
    let lag_ms = destination.impairment.lag_ms + destination.impairment.jitter_ms;
    let mut mesh = Mesh::new(destination);
    let now = || platform::now_ms() as Millis;
    let pause = || std::thread::sleep(Duration::from_millis(platform::JOB_INTERVAL_MS));
    let mut peer = Peer::new(mesh.me(), Choices { records: options.record.is_some(), ..choices }, now());
    let mut recording = options.record.take().map(|file| Recording(file, Recorder::new()));
    let mut pilot = Pilot::new(mesh.me().run.into());
    let (mut sideline, mut sidelined_at) = (None, 0);

    while options.seconds.is_none_or(|seconds| platform::now_ms() < seconds * 1000.0) {
        let room = &mut peer.room;
        mesh.receive(room, now());
        room.set_ready(room.game().is_some() || room.epoch().members.len() >= options.start_at);
        if options
            .plant_desync_at
            .take_if(|tick| room.game().is_some_and(|game| game.ledger.tail.tick >= *tick))
            .is_some()
        {
            room.plant_desync();
        }
        let input = match options.script {
            Script::Fight => pilot.fly(&peer),
            Script::Stand => Input::IDLE,
            Script::Shield => Input::IDLE.with(Button::Shield, true),
        };
        peer.update(now(), &mut || input);
        mesh.send(&mut peer.room, now());

        let (rollbacks, stalls) =
            (peer.rollbacks().count, peer.room.game().map_or(0, |game| game.ticks_stalled));
        for happening in peer.room.happenings.drain(..) {
            if let Some(Recording(file, recorder)) = &mut recording {
                recorder.witness(&happening);
                file.write_all(&recorder.take()).context("cannot write the replay")?;
            }
            match happening {
                Happening::Checkpoint { tick, checksum, players } => {
                    super::print(
                        &json!({ "tick": tick, "checksum": super::hex(checksum), "players": players, "rollbacks": rollbacks, "stalls": stalls }),
                    )?;
                }
                other => other.log(rollbacks),
            }
        }
        if let Connection::Failed(reason) = mesh.connection() {
            bail!(reason);
        }
        let latest = peer.room.sideline();
        if latest.as_ref().map(std::mem::discriminant) != sideline.as_ref().map(std::mem::discriminant) {
            latest.iter().for_each(|latest| platform::log(&latest.to_string()));
            (sideline, sidelined_at) = (latest, now());
        }
        match &sideline {
            Some(reason @ Sideline::Kicked) => bail!(reason.to_string()),
            Some(reason @ Sideline::Full) if now() > sidelined_at + FULL_MS => bail!(reason.to_string()),
            _ => pause(),
        }
    }

    peer.room.leave();
    let until = now() + lag_ms + GOODBYE_MS;
    while now() < until {
        mesh.send(&mut peer.room, now());
        pause();
    }
    match (sideline, mesh.connection()) {
        (Some(reason @ (Sideline::Full | Sideline::Unreachable(_))), _) => bail!(reason.to_string()),
        (_, Connection::Connecting) => bail!("The server had not answered when the time was up."),
        _ => Ok(()),
    }
}
