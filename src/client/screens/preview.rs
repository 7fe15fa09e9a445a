//! The next match at a glance, in whatever room the lobby has left: a plan of its map, and how it is won.

use macroquad::math::{Rect, vec2};

use crate::client::gfx::theme::{self, Palette};
use crate::client::gfx::{Align, Canvas};
use crate::net::plan::{Map, MapChoice, Plan};
use crate::scene::point;
use crate::sim::{Arena, Mode, Tile};

const MIN_HEIGHT: f32 = 150.0;
const CAPTION_HEIGHT: f32 = 40.0;

/// The map is kept with the plan and the number of fighters that chose it, since reading one takes a while.
#[derive(Default)]
pub struct Preview(Option<(Plan, usize, Map)>);

impl Preview {
    /// Returns whether it drew anything.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        plan: &Plan,
        players: usize,
        own: Option<&Map>,
        palette: Palette,
    ) -> bool {
        if area.h < MIN_HEIGHT {
            return false;
        }
        let goal = match plan.rules.mode {
            Mode::Control => "Each point that your team holds scores every second.",
            Mode::Teams => "Red against blue, and each kill scores.",
            _ => "Everyone for themselves, and each kill scores.",
        };
        // Another player's map arrives only when the match starts.
        let is_known =
            !matches!(plan.map, MapChoice::Own(_)) || own.is_some_and(|own| own.choice() == plan.map);
        let fighters = players.max(plan.fill_to.into());
        self.0.take_if(|(old, count, _)| old != plan || *count != fighters);
        let (.., map) = self.0.get_or_insert_with(|| (plan.clone(), fighters, plan.pick_map(own, fighters)));
        let picture = Rect { y: area.y + 8.0, h: area.h - CAPTION_HEIGHT - 8.0, ..area };
        if is_known {
            draw_map(canvas, picture, &map.arena, plan.rules.mode, palette);
        } else {
            canvas.text(
                "The coordinator's own map",
                picture.center(),
                theme::BODY,
                Align::Centre,
                theme::DIM,
            );
        }
        let name = if is_known { &map.arena.name } else { plan.map.name() };
        let caption = canvas.fitted(&format!("{name}. {goal}"), theme::SMALL, area.w);
        canvas.text(
            &caption,
            vec2(area.center().x, area.bottom() - 16.0),
            theme::SMALL,
            Align::Centre,
            theme::DIM,
        );
        true
    }
}

fn draw_map(canvas: &mut Canvas, area: Rect, arena: &Arena, mode: Mode, palette: Palette) {
    let size = vec2(arena.width as f32, arena.height as f32);
    let side = (area.size() / size).min_element().min(20.0);
    let corner = area.center() - size * side / 2.0;
    for (x, y) in (0..arena.height).flat_map(|y| (0..arena.width).map(move |x| (x, y))) {
        let paint = match arena.tile(x, y) {
            Tile::Void => continue,
            Tile::Wall => theme::EDGE.mix(theme::DIM, 0.25),
            Tile::Pit => theme::NIGHT,
            Tile::Cover => theme::RAISED.mix(theme::GREEN, 0.25),
            Tile::Floor => theme::RAISED,
        };
        canvas.fill(Rect::new(corner.x + x as f32 * side, corner.y + y as f32 * side, side, side), paint);
    }
    for pad in &arena.pads {
        canvas.disc(corner + point(pad.pos) * side, side * 0.28, theme::GOLD.faded(0.8));
    }
    for spawn in arena.spawns.iter().filter(|_| mode.has_teams()) {
        spawn
            .team
            .into_iter()
            .for_each(|team| canvas.disc(corner + point(spawn.pos) * side, side * 0.4, palette.team(team)));
    }
    for (&pos, letter) in arena.points.iter().zip(["A", "B", "C"]).filter(|_| mode == Mode::Control) {
        canvas.label(letter, corner + point(pos) * side, theme::SMALL, Align::Centre, theme::TEXT);
    }
}
