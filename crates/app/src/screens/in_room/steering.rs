//! The hands of the players at this machine: what they do to their fighters, and what they feel.

use std::collections::BTreeMap;

use glam::Vec2;
use render::stage::{Appearances, Stage};
use render::theme;
use sim::wilds::MonsterState;
use sim::{Event, EventKind, Input, Seat, State, Tick};

use crate::context::Context;
use crate::hud::reticle;
use crate::input::{Assists, Devices, Hands, Source};
use crate::platform::Rumble;
use crate::session::{Frame, View};
use crate::widgets::Ui;

/// A companion's pad, or `None` for the first player.
pub type Player = Option<u8>;

/// Everyone who is seated at this machine, the first player first.
pub fn players(view: &View) -> impl Iterator<Item = (Player, Seat)> {
    let companions = view.companions.iter().map(|&(pad, seat)| (Some(pad), seat));
    view.room.own_seat.map(|seat| (None, seat)).into_iter().chain(companions)
}

/// Lets each player at this machine feel what is done to them, and their own reflects and kills.
pub fn rumble(context: &mut Context, devices: &Devices, view: &View, event: &Event) {
    for (player, seat) in players(view) {
        let (strength, duration_ms) = match (event.kind, event.victim == seat, event.actor == seat) {
            (EventKind::Kill, true, _) => (1.0, 320),
            (EventKind::Hit | EventKind::ShieldBroken, true, _) => (0.7, 140),
            (EventKind::Reflect | EventKind::Kill, _, true) => (0.6, 90),
            (EventKind::Perfect | EventKind::Caught | EventKind::Became, _, true) => (1.0, 120),
            (EventKind::Serve | EventKind::Reflect, true, _) => (0.3, 60),
            (EventKind::Block, true, _) => (0.35, 60),
            _ => continue,
        };
        let pad = player.or(devices.pad_in_hand());
        let strength = strength * context.player.settings.rumble.share();
        if strength > 0.0 && (pad.is_some() || devices.source == Source::Touch) {
            context.window.rumble(Rumble { pad, strength, duration_ms });
        }
    }
}

#[derive(Default)]
pub struct Steering {
    hands: BTreeMap<Player, Hands>,
    traced_tick: Tick,
}

impl Steering {
    /// From the first player's fighter to their reticle, in tiles.
    pub fn first_aim(&self) -> Vec2 {
        self.hands.get(&None).map_or(Vec2::ZERO, |hands| hands.aim)
    }

    /// `None` while the fighter is nowhere.
    pub fn steer(
        &mut self,
        stage: &mut Stage,
        ui: &Ui,
        assists: Assists,
        frame: &Frame,
        player: Player,
        seat: Seat,
    ) -> Option<Input> {
        let scene = &mut stage.scene;
        let head = &frame.head;
        let pos = scene.place_of(seat)?;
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
        if std::mem::replace(&mut self.traced_tick, head.tick) / 4 != head.tick / 4 {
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
        let to_pointer = stage.camera.to_arena(ui.devices.pointer) - pos;
        let hands = self.hands.entry(player).or_default();
        let input = hands.input(&ui.devices, assists, player, to_pointer, &to_enemies);

        // A player's own aim is drawn straight from their hands, ahead of the input delay.
        let shown = scene.fighters.iter_mut().find(|fighter| fighter.seat == seat);
        if let Some(fighter) = shown.filter(|_| head[seat].state() != State::Stunned) {
            fighter.aim = hands.aim.to_angle();
        }
        Some(input)
    }

    /// Call after the HUD, in its units.
    pub fn draw_reticles(
        &self,
        stage: &Stage,
        context: &Context,
        ui: &mut Ui,
        view: &View,
        frame: &Frame,
        looks: &Appearances,
    ) {
        let style = reticle::Style::chosen(context.player.settings.reticle.0);
        for (player, seat) in players(view) {
            let at = match stage.scene.place_of(seat).zip(self.hands.get(&player)) {
                _ if player.is_none() && ui.devices.source == Source::Mouse && !ui.devices.aims_by_keys => {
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
                stage.effects.jolt(seat).recoil,
                style,
                paint,
            );
        }
    }
}
