//! The machine that the app runs on in the benchmark: a window that is worked by a script, a surface that counts what it
//! is given and draws nothing, and the network in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use app::platform::{HostedServer, InputEvent, NearbySearch, Network, PadState, Page, Rumble, Window};
use glam::Vec2;
use link::memory::SimulatedInternet;
use link::{Destination, Mesh, RoomName, Transport};
use render::{LayerId, Pass, Quad, Surface};
use send_wrapper::SendWrapper;

pub const SIZE: Vec2 = Vec2::new(1280.0, 720.0);

#[derive(Default)]
pub struct ScriptedWindow(pub RefCell<Vec<InputEvent>>);

impl Window for ScriptedWindow {
    fn take_events(&self) -> Vec<InputEvent> {
        self.0.take()
    }

    fn mouse_buttons(&self) -> Option<[bool; 3]> {
        None
    }

    fn pads(&self) -> Vec<PadState> {
        Vec::new()
    }

    fn rumble(&self, _: Rumble) {}

    fn set_typing(&self, _: Option<(i32, i32)>) {}

    fn show_pointer(&self, _: bool) {}

    fn toggle_fullscreen(&self) {}

    fn keep_awake(&self, _: bool) {}

    fn prefers_less_motion(&self) -> bool {
        false
    }

    fn preferred_languages(&self) -> Vec<String> {
        Vec::new()
    }

    fn copy(&self, _: &str) -> bool {
        false
    }

    fn paste(&self) -> String {
        String::new()
    }

    fn take_dropped(&self, _: usize) -> Vec<io::Result<Vec<u8>>> {
        Vec::new()
    }

    fn page(&self) -> Option<&dyn Page> {
        None
    }
}

/// What a surface has been given.
#[derive(Default)]
pub struct Counts {
    pub upload_bytes: Cell<usize>,
    /// The pixels of every quad that was drawn, baking included.
    pub drawn_pixels: Cell<f64>,
    /// The time that counting those took, which is no part of a frame.
    pub counting_ms: Cell<f64>,
}

#[derive(Default)]
pub struct CountingSurface {
    pub counts: Rc<Counts>,
    pages: BTreeMap<usize, Vec<Quad>>,
}

/// The area of `quad`, less the share of its bounding box that is outside the rectangle from `low` to `high`.
fn area_within(quad: &Quad, low: Vec2, high: Vec2) -> f32 {
    let [a, b, c, d] = quad.map(|corner| Vec2::from(corner.pixel));
    let (least, most) = (a.min(b).min(c).min(d), a.max(b).max(c).max(d));
    let inside = (most.min(high) - least.max(low)).max(Vec2::ZERO) / (most - least).max(Vec2::splat(1e-6));
    (c - a).perp_dot(d - b).abs() / 2.0 * inside.element_product()
}

impl Surface for CountingSurface {
    fn size(&self) -> Vec2 {
        SIZE
    }

    fn pixel_density(&self) -> f32 {
        1.0
    }

    fn take_was_lost(&mut self) -> bool {
        false
    }

    fn upload(&mut self, _: (usize, usize), _: (usize, usize), rgba: Vec<u8>) {
        self.counts.upload_bytes.update(|bytes| bytes + rgba.len());
    }

    fn upload_light(&mut self, _: glam::UVec2, rgba: &[u8]) {
        self.counts.upload_bytes.update(|bytes| bytes + rgba.len());
    }

    fn upload_page(&mut self, page: usize, quads: &[Quad]) {
        self.counts.upload_bytes.update(|bytes| bytes + size_of_val(quads));
        quads.clone_into(self.pages.entry(page).or_default());
    }

    fn draw(&mut self, pass: &Pass) {
        let began_ms = crate::platform::now_ms();
        let [low, high] = [pass.area.low, pass.area.high].map(|corner| corner.as_vec2() - pass.shift);
        let quads = pass.batches.iter().flat_map(|batch| &self.pages[&batch.page][batch.quads.clone()]);
        let area: f32 = quads.map(|quad| area_within(quad, low, high)).sum();
        self.counts.drawn_pixels.update(|pixels| pixels + f64::from(area));
        self.counts.counting_ms.update(|ms| ms + crate::platform::now_ms() - began_ms);
    }

    fn read(&mut self, _: LayerId) -> Vec<u8> {
        Vec::new()
    }
}

pub struct MemoryNetwork(pub SendWrapper<SimulatedInternet>);

impl Network for MemoryNetwork {
    fn join(&self, destination: Destination) -> Mesh {
        Mesh::new(destination, self.transport())
    }

    fn transport(&self) -> Box<dyn Transport> {
        self.0.transport()
    }

    fn host(&self, _: &RoomName) -> Result<Box<dyn HostedServer>, String> {
        Err(String::new())
    }

    fn search_nearby(&self) -> Option<Box<dyn NearbySearch>> {
        None
    }
}
