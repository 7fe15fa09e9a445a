//! `riposte bench --frames`: what a whole frame costs. The real app runs each scene on a simulated clock at 60 frames a
//! second. Its session, its links' encryption and its drawing are timed. The graphics driver, WebRTC and sound are not
//! there.

mod machine;
mod scenes;

use std::rc::Rc;
use std::sync::Arc;

use app::platform::{InputEvent, KeyEvent, Platform, Services};
use app::{App, Launch, Options};
use glam::Vec2;
use link::memory::SimulatedInternet;
use link::{Destination, DirectLinks, Identity, Impairment, Mesh, Millis};
use lobby::Peer;
use macroquad::miniquad::{KeyCode, MouseButton};
use send_wrapper::SendWrapper;
use serde_json::{Value, json};
use sim::ScriptedPlayer;
use store::{MemoryDisk, Store};
use system::{Simulated, System};

use self::machine::{CountingSurface, Counts, MemoryNetwork, SIZE, ScriptedWindow};
pub use self::scenes::{LIST_SCALE, Scene};
use super::rounded;
use crate::platform::{now_ms, services};

const FRAME_MS: f64 = 1000.0 / 60.0;
const FRAMES: u32 = 600;
/// The other players and the network take this many steps in a frame.
const STEPS: u32 = 4;
/// Online scenes have a round trip of 100 ms.
const LAG: Impairment = Impairment { lag_ms: 48, jitter_ms: 0, loss_pct: 0.0 };
/// Each step of the way to a scene has this many frames.
const SETTLING_FRAMES: u32 = 30;
const LINKING_FRAMES: u32 = 240;
const MOVES: [KeyCode; 4] = [KeyCode::D, KeyCode::S, KeyCode::A, KeyCode::W];

struct OtherPlayer {
    peer: Peer,
    mesh: Mesh,
    pilot: ScriptedPlayer,
}

impl OtherPlayer {
    fn new(number: usize, room: &str, internet: &SimulatedInternet) -> Self {
        let identity = Identity::new([number as u8 + 1; 32], 1);
        let destination = Destination {
            server: "http://localhost".parse().expect("it is a URL"),
            room: room.parse().expect("it is a name"),
            identity: identity.clone(),
            impairment: LAG,
            direct_links: DirectLinks::Always,
        };
        let setup = lobby::RoomSetup { records_replay: false, ..scenes::deathmatch(0) };
        Self {
            peer: Peer::without_head(identity.node(), setup, 0),
            mesh: Mesh::new(destination, internet.transport()),
            pilot: ScriptedPlayer::new(number as u64),
        }
    }

    /// The player is ready once there are `players` in the room.
    fn step(&mut self, players: usize, now: Millis) {
        self.mesh.receive(&mut self.peer.room, now);
        self.peer.room.set_ready(self.peer.room.epoch().members.len() == players);
        let input = self.peer.pilot_input(&mut self.pilot);
        self.peer.update(now, &mut || input);
        self.mesh.send(&mut self.peer.room, now);
        self.peer.room.take_output();
    }
}

struct Run {
    app: App,
    system: Arc<Simulated>,
    window: Rc<ScriptedWindow>,
    counts: Rc<Counts>,
    internet: SimulatedInternet,
    others: Vec<OtherPlayer>,
}

impl Run {
    fn new(scene: Scene, list_scale: usize) -> Self {
        let (system, disk) = (Arc::new(Simulated::untraced(1)), MemoryDisk::default());
        let store = Store::new(Box::new(disk.clone()), system.clone(), app::wording::store_notice);
        scene.fill_profile(&disk, &store, list_scale);
        let (internet, window) = (SimulatedInternet::new(LAG.lag_ms), Rc::new(ScriptedWindow::default()));
        let (network, surface) =
            (Arc::new(MemoryNetwork(SendWrapper::new(internet.clone()))), CountingSurface::default());
        let counts = surface.counts.clone();
        let platform = Platform {
            services: Services {
                system: system.clone(),
                store,
                network,
                transfer: services().transfer.clone(),
            },
            window: window.clone(),
            surface: Box::new(surface),
            text_shaper: Box::new(render::BlankTextShaper),
            speaker: Box::new(audio::Silence),
        };
        let others = (0..)
            .zip(scene.others(list_scale))
            .map(|(number, room)| OtherPlayer::new(number, &room, &internet))
            .collect();
        let launch = Launch {
            start: scene.start(),
            options: Options { impairment: LAG, ..Options::default() },
            ..Launch::default()
        };
        Self { app: App::new(platform, launch), system, window, counts, internet, others }
    }

    /// Runs one frame, and returns its milliseconds and its allocations.
    fn frame(&mut self) -> (f64, u64) {
        let players = self.others.len() + 1;
        for _ in 0..STEPS {
            self.system.pass_time(FRAME_MS / f64::from(STEPS));
            let now = self.system.now_ms() as Millis;
            self.internet.advance_to(now);
            self.others.iter_mut().for_each(|other| other.step(players, now));
        }
        self.system.run_tasks();
        let began_ms = now_ms();
        let allocations = allocation_counter::measure(|| {
            self.system.run_jobs();
            self.app.frame();
        });
        (now_ms() - began_ms - self.counts.counting_ms.take(), allocations.count_total)
    }

    fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| _ = self.frame());
    }

    fn key(&self, code: KeyCode, is_down: bool) {
        let event = if is_down { KeyEvent::Down(code, false) } else { KeyEvent::Up(code) };
        self.window.0.borrow_mut().push(InputEvent::Key(event));
    }

    /// Counts the frames until one shows a press: by the player's fighter moving, or in a menu by the focus moving. Returns
    /// `None` if the fighter does not stand still first.
    fn input_frames(&mut self, attempt: usize) -> Option<u32> {
        self.wait(SETTLING_FRAMES);
        let before = self.app.shown();
        self.wait(2);
        let (is_still, key) =
            (self.app.shown() == before, before.fighter.map_or(KeyCode::Tab, |_| MOVES[attempt]));
        self.key(key, true);
        let frames = (1..10).find(|_| {
            self.wait(1);
            self.app.shown() != before
        });
        self.key(key, false);
        frames.filter(|_| is_still)
    }

    /// In a match, runs in a square and fires at a turning aim. In a menu, moves the pointer over it.
    fn play(&mut self, frame: u32, is_match: bool) {
        let place = SIZE / 2.0 + Vec2::from_angle(0.05 * frame as f32) * 200.0;
        let fires = is_match && frame == 0;
        let event = if fires {
            InputEvent::ButtonDown(MouseButton::Left, place)
        } else {
            InputEvent::PointerMoved(place)
        };
        self.window.0.borrow_mut().push(event);
        if is_match && frame.is_multiple_of(40) {
            (0..).zip(MOVES).for_each(|(side, key)| self.key(key, side == frame / 40 % 4));
        }
    }
}

/// Fails if the scene's screen is not reached.
pub fn run(scene: Scene, quality: render::Quality, list_scale: usize) -> Result<Value, String> {
    let (mut run, (presses, screen), name) =
        (Run::new(scene, list_scale), scene.route(), <&str>::from(scene));
    run.app.set_automatic_quality(quality);
    run.wait(if run.others.is_empty() { SETTLING_FRAMES } else { LINKING_FRAMES });
    let mut opening_ms = 0.0;
    for id in presses {
        run.app.press(id);
        opening_ms = (0..SETTLING_FRAMES).map(|_| run.frame().0).fold(0.0, f64::max);
    }
    let input_frames = (0..MOVES.len()).find_map(|attempt| run.input_frames(attempt));
    if run.app.shown().screen != screen {
        return Err(format!("the scene {name} led to the screen {}", run.app.shown().screen));
    }

    run.counts.upload_bytes.take();
    run.counts.drawn_pixels.take();
    let (mut total_ms, mut worst_ms, mut allocations) = (0.0, 0.0, 0);
    for frame in 0..FRAMES {
        run.play(frame, screen == "match");
        let (frame_ms, frames_allocations) = run.frame();
        (total_ms, worst_ms, allocations) =
            (total_ms + frame_ms, frame_ms.max(worst_ms), allocations + frames_allocations);
    }
    let frames = f64::from(FRAMES);
    Ok(json!({
        "scene": name,
        "frame_us": (total_ms * 1e3 / frames).round() as u64,
        "worst_frame_us": (worst_ms * 1e3).round() as u64,
        "opening_us": (opening_ms * 1e3).round() as u64,
        "upload_bytes": run.counts.upload_bytes.get() / FRAMES as usize,
        "overdraw": rounded(run.counts.drawn_pixels.get() / f64::from(SIZE.element_product()) / frames),
        "allocations": allocations / u64::from(FRAMES),
        "input_frames": input_frames,
    }))
}
