//! The lines of text over a match: a lasting condition, and a toast or a hint. They are at the top or the bottom edge,
//! and change to the other when a figure that the player must see comes under them.

use glam::Vec2;
use render::stage::Stage;
use render::{Paint, theme};
use sim::Seat;
use sim::wilds::MonsterState;
use ui::Align;

use super::banner;
use crate::widgets::{Clearance, Figure, Node, Ui};

const CONDITION_ID: &str = "condition";
const TOAST_ID: &str = "toast";
const HINT_ID: &str = "hint";
/// The height of one line. The HUD always leaves this much at the top, so that nothing moves when a line appears.
const LINE_HEIGHT: f32 = 36.0;
/// A line that is too long is written smaller, down to this size, before it wraps.
const LEAST_TEXT_SIZE: f32 = 15.0;
/// The lines stay at an edge for at least this long.
const LEAST_STAY_S: f32 = 0.5;
/// A fighter with its shield and its gun, in tiles.
const FIGHTER_RADIUS: f32 = 0.8;
/// A monster is drawn up to this many times as large as the circle that is hit.
const MONSTER_OVERHANG: f32 = 1.4;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Edge {
    #[default]
    Top,
    Bottom,
}

/// The fighters and ghosts of the players in `locals`, the enemy fighters that they can see, and the monsters that
/// are attacking. `scale` is in pixels per unit.
pub fn figures_to_keep_clear(stage: &Stage, locals: &[Seat], scale: f32) -> Clearance {
    let scene = &stage.scene;
    let fighters =
        scene.fighters.iter().filter(|fighter| fighter.is_in_sight || locals.contains(&fighter.seat));
    let ghosts = scene.ghosts.iter().filter(|ghost| locals.contains(&ghost.seat));
    let monsters = scene.wilds.monsters.iter().filter(|monster| {
        use MonsterState::*;
        let is_own = monster.owner.is_some_and(|owner| locals.contains(&owner));
        let is_attacking = matches!(monster.state, WindingUp | Attacking | Dashing | Reflecting | Recovering);
        if is_own { monster.is_ridden } else { is_attacking }
    });
    let figure = |(pos, radius): (Vec2, f32)| Figure {
        middle: stage.camera.to_screen(pos) / scale,
        radius: radius * stage.camera.pixels_per_tile() / scale,
    };
    let places = fighters.map(|fighter| fighter.pos).chain(ghosts.map(|ghost| ghost.pos));
    let circles =
        places.map(|pos| (pos, FIGHTER_RADIUS)).chain(monsters.map(|monster| {
            (monster.pos, MONSTER_OVERHANG * monster.species.tuning().radius.to_num::<f32>())
        }));
    Clearance(circles.map(figure).collect())
}

/// Which edge the lines are at.
#[derive(Default)]
pub struct NoticePlace {
    edge: Edge,
    stayed_s: f32,
}

impl NoticePlace {
    /// Call this before the screen, with the figures in `ui.clearance`. `own_y` is how far down the screen the
    /// player's fighter is, from 0 to 1. A first line goes to the top unless the fighter is near there.
    pub fn update(&mut self, ui: &Ui, own_y: Option<f32>) -> Edge {
        self.stayed_s += ui.elapsed_s;
        let lines = [CONDITION_ID, TOAST_ID, HINT_ID].into_iter().filter_map(|id| ui.find(id));
        let edge = match lines.map(|line| ui.clearance.of(line.rect)).reduce(f32::min) {
            None if own_y.is_some_and(|own_y| own_y < 0.4) => Edge::Bottom,
            None => Edge::Top,
            Some(clearance) if clearance > 0.5 || self.stayed_s < LEAST_STAY_S => self.edge,
            Some(_) if self.edge == Edge::Top => Edge::Bottom,
            Some(_) => Edge::Top,
        };
        if edge != self.edge {
            *self = Self { edge, stayed_s: 0.0 };
        }
        edge
    }
}

/// What is to be said in one frame.
pub struct Notices {
    pub edge: Edge,
    /// What holds for as long as it is shown, such as a lost connection.
    pub condition: Option<String>,
    pub toast: Option<String>,
    pub hint: Option<String>,
}

impl Notices {
    /// Adds the place for lines at `edge`, with `margin` left free at each side.
    pub fn show_at(&self, ui: &mut Ui, edge: Edge, margin: f32) {
        let place = Node::column().up_to(ui.size().x - 2.0 * margin).align(Align::Centre).gap(4.0);
        let width = ui.size().x - 2.0 * margin;
        ui.group(
            Node::column().align(Align::Centre).min_height(if edge == Edge::Top { LINE_HEIGHT } else { 0.0 }),
            |ui| {
                if edge != self.edge {
                    return;
                }
                let lines = [
                    (CONDITION_ID, &self.condition, theme::GOLD),
                    (TOAST_ID, &self.toast, theme::GOLD),
                    (HINT_ID, &self.hint, theme::TEXT),
                ];
                ui.group(place, |ui| {
                    for (id, words, paint) in lines {
                        words.iter().for_each(|words| fitted_line(ui, id, words, width, paint));
                    }
                });
            },
        );
    }
}

fn fitted_line(ui: &mut Ui, id: &str, words: &str, width: f32, paint: Paint) {
    let fitting_size = (width - 32.0) / ui.canvas.text_width(words, 1.0);
    banner(ui, id, words, fitting_size.floor().clamp(LEAST_TEXT_SIZE, theme::SMALL), paint);
}
