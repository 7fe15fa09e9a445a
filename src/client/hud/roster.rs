//! The table of players, for the lobby, the scoreboard and the results.

use std::cmp::Reverse;

use macroquad::math::{Rect, vec2};

use crate::client::gfx::{Align, Canvas, Sprite, theme};
use crate::client::stage::{Cast, portrait};
use crate::net::RoomView;
use crate::sim::{Button, World};

const HEADER: f32 = 34.0;

/// How tall the table would like to be.
pub fn height(room: &RoomView) -> f32 {
    (HEADER + 44.0 * room.seats.len() as f32).min(520.0)
}

/// With a `world` it has scores, and the best come first.
pub fn draw(canvas: &mut Canvas, area: Rect, room: &RoomView, world: Option<&World>, cast: &Cast) {
    let has_teams = world.map_or(room.plan.rules.mode, World::mode).has_teams();
    let is_between_matches = world.is_none_or(|world| world.outcome().is_some());
    let mut seats: Vec<_> = room.seats.iter().collect();
    seats.sort_by_key(|view| {
        (
            has_teams.then_some(view.team),
            world.map(|world| (Reverse(world[view.seat].score.kills), world[view.seat].score.deaths)),
        )
    });
    let column_x = |from_right: usize| area.right() - 48.0 - 90.0 * from_right as f32;
    let titles = ["Ping", "Rally", "Reflects", "Deaths", "Kills"];
    for (column, title) in titles.iter().enumerate().take(if world.is_some() { titles.len() } else { 1 }) {
        canvas.text(title, vec2(column_x(column), area.y + 14.0), theme::SMALL, Align::Centre, theme::DIM);
    }
    let watching = room.links.iter().filter(|link| !link.is_seated && link.ping_ms.is_some()).count()
        + usize::from(room.own_seat.is_none());
    let title = if watching > 0 { format!("Players, and {watching} watching") } else { "Players".to_owned() };
    canvas.text(&title, vec2(area.x + 12.0, area.y + 14.0), theme::SMALL, Align::Left, theme::DIM);

    let pitch = ((area.h - HEADER) / seats.len() as f32).min(44.0);
    for (index, view) in seats.into_iter().enumerate() {
        let row = Rect { y: area.y + HEADER + pitch * index as f32, h: pitch - 3.0, ..area };
        let (y, paint, is_own) = (row.center().y, cast.paint(view.seat), room.own_seat == Some(view.seat));
        canvas.panel(
            row,
            7.0,
            theme::RAISED
                .mix(
                    paint,
                    if is_own {
                        0.26
                    } else if has_teams {
                        0.1
                    } else {
                        0.0
                    },
                )
                .faded(0.85),
        );
        portrait(canvas, cast.body(view.seat), vec2(row.x + 26.0, y), row.h * 0.8, -1.57, paint);
        let name_room = column_x(if world.is_some() { 4 } else { 1 }) - row.x - 146.0;
        let name = canvas.fitted(cast.name(view.seat), theme::SMALL + 2.0, name_room);
        let mut x = row.x
            + 70.0
            + canvas.text(&name, vec2(row.x + 52.0, y), theme::SMALL + 2.0, Align::Left, theme::TEXT);
        for (is_shown, sprite, paint) in [
            (view.is_coordinator && !room.links.is_empty(), Sprite::Crown, theme::GOLD),
            (view.is_ready && is_between_matches, Sprite::Tick, theme::GREEN),
        ] {
            if is_shown {
                canvas.sprite(sprite, vec2(x, y), 13.0, 0.0, paint);
                x += 28.0;
            }
        }

        let link = room.links.iter().find(|link| Some(link.node) == view.node);
        let is_away = view.node.is_none()
            || world
                .is_some_and(|world| !is_between_matches && world[view.seat].last_input.holds(Button::Away));
        let ping = match link.and_then(|link| link.ping_ms) {
            _ if !view.is_players => "bot".to_owned(),
            _ if is_away => "away".to_owned(),
            Some(ping_ms) => format!("{ping_ms} ms"),
            None => (if is_own { "you" } else { "..." }).to_owned(),
        };
        canvas.text(&ping, vec2(column_x(0), y), theme::SMALL, Align::Centre, theme::DIM);
        let scores = world
            .map(|world| world[view.seat].score)
            .map(|score| [score.best_rally.into(), score.reflects, score.deaths, score.kills]);
        for (column, score) in scores.into_iter().flatten().enumerate() {
            canvas.text(
                &score.to_string(),
                vec2(column_x(column + 1), y),
                theme::SMALL + 2.0,
                Align::Centre,
                theme::TEXT,
            );
        }
    }
}
