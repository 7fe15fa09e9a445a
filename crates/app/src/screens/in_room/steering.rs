//! Turns the keys, sticks and touches of the players at this machine into their fighters' inputs, and gives them
//! rumble and a reticle in return.

use std::collections::BTreeMap;

use glam::Vec2;
use render::stage::{Appearances, Stage};
use render::theme;
use scene::Scene;
use sim::wilds::MonsterState;
use sim::{Event, EventKind, Input, Seat, State, Tick, World};

use crate::hud::reticle;
use crate::input::{Assists, DeviceKind, InputMapper};
use crate::platform::Rumble;
use crate::saved::Settings;
use crate::session::{Frame, View};
use crate::widgets::Ui;

/// A player at this machine: an extra player's pad, or `None` for the first player.
pub type LocalPlayer = Option<u8>;

/// Everyone who is seated at this machine, the first player first.
pub fn local_seats(view: &View) -> impl Iterator<Item = (LocalPlayer, Seat)> {
    let extra_players = view.extra_players.iter().map(|&(pad, seat)| (Some(pad), seat));
    view.room.own_seat.map(|seat| (None, seat)).into_iter().chain(extra_players)
}

/// Shakes the pad or phone of each player at this machine who is hit by `event`, or who reflected or killed in it.
pub fn rumble(ui: &Ui, settings: &Settings, view: &View, event: &Event) {
    for (player, seat) in local_seats(view) {
        let (strength, duration_ms) = match (event.kind, event.victim == seat, event.actor == seat) {
            (EventKind::Kill, true, _) => (1.0, 320),
            (EventKind::Hit | EventKind::ShieldBroken, true, _) => (0.7, 140),
            (EventKind::Reflect | EventKind::Kill, _, true) => (0.6, 90),
            (EventKind::Perfect | EventKind::Caught | EventKind::Became, _, true) => (1.0, 120),
            (EventKind::Serve | EventKind::Reflect, true, _) => (0.3, 60),
            (EventKind::Block, true, _) => (0.35, 60),
            _ => continue,
        };
        let pad = player.or(ui.devices.pad_in_hand());
        let strength = strength * settings.rumble.share();
        if strength > 0.0 && (pad.is_some() || ui.devices.source == DeviceKind::Touch) {
            ui.window.rumble(Rumble { pad, strength, duration_ms });
        }
    }
}

/// The vectors that aim assist may snap to, from the fighter in `seat`, which is drawn at `pos`. They lead to the
/// shots that hunt the fighter, or if there are none, to the enemies and wild monsters in its sight.
fn aim_targets(scene: &Scene, frame: &Frame, seat: Seat, pos: Vec2) -> Vec<Vec2> {
    let head = &frame.head;
    let in_sight = scene.fighters.iter().filter(|other| {
        other.opacity > 0.5
            && head.are_enemies(seat, other.seat)
            && head.terrain(&frame.map.arena).is_clear(head[seat].pos, head[other.seat].pos)
    });
    let hunting = scene.shots.iter().filter(|shot| shot.hunts == Some(seat));
    let mut to_enemies: Vec<_> = hunting.map(|shot| shot.pos - pos).collect();
    if to_enemies.is_empty() {
        to_enemies.extend(in_sight.map(|enemy| enemy.pos - pos));
        let terrain = head.terrain(&frame.map.arena);
        let wild = head.wilds.wild().map(|(_, monster)| monster).filter(|monster| {
            (monster.is_exposed() || monster.state() == MonsterState::Dazed)
                && terrain.is_clear(head[seat].pos, monster.pos)
        });
        to_enemies.extend(wild.map(|monster| scene::point(monster.pos) - pos));
    }

    to_enemies
}

/// Writes the way to each thing of interest to the trace, which the end-to-end tests steer by.
fn trace_targets(ui: &Ui, stage: &Stage, head: &World, pos: Vec2, to_enemies: &[Vec2]) {
    let to_waypoint = stage.waypoint.map(|waypoint| (waypoint - pos).to_array());
    let to_structures =
        head.wilds.plots.iter().map(|(plot, _)| (scene::point(plot.middle()) - pos).to_array());
    ui.system.trace(|| {
        serde_json::json!({
            "to_enemies": Vec::from_iter(to_enemies.iter().map(Vec2::to_array)),
            "to_waypoint": to_waypoint,
            "to_structures": Vec::from_iter(to_structures),
        })
    });
}

#[derive(Default)]
pub struct Steering {
    hands: BTreeMap<LocalPlayer, InputMapper>,
    /// The tick of the last frame that was steered. The trace gets a line for every fourth tick.
    traced_tick: Tick,
}

impl Steering {
    /// The vector from the first player's fighter to their reticle, in tiles.
    pub fn first_aim(&self) -> Vec2 {
        self.hands.get(&None).map_or(Vec2::ZERO, |hands| hands.aim)
    }

    /// Returns the input for `player`'s fighter, or `None` while that fighter is not in the scene.
    pub fn steer(
        &mut self,
        stage: &Stage,
        ui: &Ui,
        assists: Assists,
        frame: &Frame,
        player: LocalPlayer,
        seat: Seat,
    ) -> Option<Input> {
        let head = &frame.head;
        let pos = stage.scene.place_of(seat)?;
        let to_enemies = aim_targets(&stage.scene, frame, seat, pos);
        if std::mem::replace(&mut self.traced_tick, head.tick) / 4 != head.tick / 4 {
            trace_targets(ui, stage, head, pos, &to_enemies);
        }
        let to_pointer = stage.camera.to_arena(ui.devices.pointer) - pos;
        let hands = self.hands.entry(player).or_default();
        Some(hands.input(&ui.devices, assists, player, to_pointer, &to_enemies))
    }

    /// Turns each local player's fighter straight to their aim, without waiting for the input delay.
    pub fn show_aims(&self, scene: &mut Scene, view: &View, head: &World) {
        for (player, seat) in local_seats(view).filter(|&(_, seat)| head[seat].state() != State::Stunned) {
            let shown = scene.fighters.iter_mut().find(|fighter| fighter.seat == seat);
            if let Some((fighter, hands)) = shown.zip(self.hands.get(&player)) {
                fighter.aim = hands.aim.to_angle();
            }
        }
    }

    /// Draws each local player's reticle. Call it after the HUD, whose units it uses.
    pub fn draw_reticles(
        &self,
        stage: &Stage,
        settings: &Settings,
        ui: &mut Ui,
        view: &View,
        frame: &Frame,
        looks: &Appearances,
    ) {
        let style = reticle::Style::chosen(settings.reticle.0);
        for (player, seat) in local_seats(view) {
            let at = match stage.scene.place_of(seat).zip(self.hands.get(&player)) {
                _ if player.is_none()
                    && ui.devices.source == DeviceKind::Mouse
                    && !ui.devices.aims_by_keys =>
                {
                    ui.pointer()
                }
                Some((pos, hands)) => stage.camera.to_screen(pos + hands.aim) / ui.canvas.scale,
                None => continue,
            };
            let paint = if player.is_none() { theme::GREEN } else { looks.paint(seat) };
            reticle::draw(
                &mut ui.canvas,
                at,
                &frame.head[seat],
                stage.effects.reaction(seat).recoil,
                style,
                paint,
            );
        }
    }
}
