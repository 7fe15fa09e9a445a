//! Decides what the camera looks at during a match, for players and for spectators.

use glam::Vec2;
use render::stage::{Camera, Framing, SpectatorView, Stage};
use sim::{Seat, World};

use crate::input::{Action, DeviceKind, Devices};
use crate::widgets::{Ui, cycled};

/// The camera goes ahead of the fighter by this share of the way from the middle of the screen to the reticle, up to
/// [`MAX_LEAD_TILES`].
const LEAD: f32 = 0.2;
const MAX_LEAD_TILES: f32 = 3.0;
/// The least height of screen, in units, that shows a whole camp. On a lower screen its signs would be too small to
/// read.
const WHOLE_CAMP_HEIGHT: f32 = 600.0;

#[derive(Default)]
pub struct Viewpoint {
    /// What a spectator has chosen to watch.
    pub spectator_view: SpectatorView,
    /// Whether the player has switched from the mode's usual view, which either follows them or shows the whole
    /// arena.
    is_switched: bool,
}

/// How far the camera goes ahead of a player whose reticle is `aim` from their fighter.
pub fn lead(devices: &Devices, camera: &Camera, aim: Vec2) -> Vec2 {
    let toward_aim = if devices.source == DeviceKind::Mouse && !devices.aims_by_keys {
        camera.to_arena(devices.pointer) - camera.to_arena(camera.middle_pixel())
    } else {
        2.0 * aim
    };
    (toward_aim * LEAD).clamp_length_max(MAX_LEAD_TILES)
}

/// Keeps all the fighters in `seats` in view.
fn follow(stage: &Stage, seats: &[Seat], lead: Vec2) -> Framing {
    let places = seats.iter().filter_map(|&seat| Some(stage.scene.fighter(seat)?.pos + lead));
    let corners = places.clone().reduce(Vec2::min).zip(places.reduce(Vec2::max));
    corners.map_or(Framing::Hold, |(low, high)| Framing::Follow(low, high))
}

impl Viewpoint {
    /// `locals` are the seats of the players at this machine, and are empty for a spectator.
    pub fn framing(&self, stage: &mut Stage, tail: &World, locals: &[Seat], lead: Vec2, ui: &Ui) -> Framing {
        // Volley's shot comes from anywhere, and a camp is shown off where the screen has room.
        let is_usually_whole = tail.mode().spec().needs_whole_view
            || (tail.mode().spec().has_building && ui.size().y >= WHOLE_CAMP_HEIGHT);
        let are_all_out = tail.mode().has_rounds() && locals.iter().all(|&seat| !tail[seat].is_alive());
        match self.spectator_view {
            _ if !stage.winners.is_empty() => follow(stage, &stage.winners, Vec2::ZERO),
            SpectatorView::Action if locals.is_empty() && is_usually_whole => Framing::Whole,
            spectator_view if locals.is_empty() => stage.framing(spectator_view, ui.elapsed_s),
            // Players who are down watch their friends.
            _ if tail.mode().has_revivals() && locals.iter().all(|&seat| tail.is_down(seat)) => {
                stage.framing(SpectatorView::Action, ui.elapsed_s)
            }
            _ if self.is_switched != is_usually_whole || are_all_out => Framing::Whole,
            _ => follow(stage, locals, lead),
        }
    }

    /// Reads the keys that zoom and that switch the view.
    pub fn take_keys(&mut self, ui: &mut Ui, camera: &mut Camera, world: &World, is_watching: bool) {
        let devices = &mut ui.devices;
        let zoom =
            i32::from(devices.take_action(Action::ZoomIn)) - i32::from(devices.take_action(Action::ZoomOut));
        camera.zoom = (camera.zoom * 1.15f32.powi(zoom)).clamp(0.55, 1.8);
        let switches = devices.take_action(Action::Camera);
        self.is_switched ^= switches && !is_watching;
        if switches || zoom != 0 {
            ui.system.trace(|| serde_json::json!({ "zoom": camera.zoom, "whole": self.is_switched }));
        }
        if is_watching
            && (switches
                || devices.take_action(Action::Fire)
                || devices.take_action(Action::Roll)
                || devices.tap.is_some())
        {
            self.spectator_view =
                cycled(&SpectatorView::all(world.seated().map(|(seat, _)| seat)), &self.spectator_view, 1);
        }
    }
}
