//! The top of the screen: the score and the clock, the control points, or the lesson.

use macroquad::math::{Rect, Vec2, vec2};

use super::banner;
use crate::client::gfx::{Align, Canvas, Sprite, theme};
use crate::client::input::{Action, Devices, Source};
use crate::client::stage::Cast;
use crate::scene::Scene;
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{Lesson, Seat, Team, World};

/// `world` is the tail, so that a score is never taken back.
pub fn draw(
    canvas: &mut Canvas,
    size: Vec2,
    world: &World,
    scene: &Scene,
    cast: &Cast,
    viewer: Option<Seat>,
) {
    let middle = size.x / 2.0;
    let sides: Vec<_> = if world.mode().has_teams() {
        Team::ALL
            .iter()
            .map(|&team| (team.name(), world.team_scores[team as usize], cast.palette.team(team)))
            .collect()
    } else {
        // The viewer, and the best of the rest.
        let mut ranked: Vec<_> = world.seated().collect();
        ranked.sort_by_key(|&(seat, fighter)| (Some(seat) != viewer, std::cmp::Reverse(fighter.score.kills)));
        ranked
            .iter()
            .take(2)
            .map(|&(seat, fighter)| (cast.name(seat), fighter.score.kills, cast.paint(seat)))
            .collect()
    };
    canvas.panel(Rect::new(middle - 250.0, 12.0, 500.0, 58.0), 12.0, theme::PANEL.faded(0.82));
    for ((name, score, paint), (side, align)) in
        sides.into_iter().zip([(-1.0, Align::Left), (1.0, Align::Right)])
    {
        canvas.text(
            &score.to_string(),
            vec2(middle + side * 84.0, 37.0),
            theme::HEADING,
            Align::Centre,
            paint,
        );
        canvas.text(
            &canvas.fitted(name, theme::SMALL, 118.0),
            vec2(middle + side * 236.0, 37.0),
            theme::SMALL,
            align,
            theme::TEXT,
        );
        let length = 180.0 * (f32::from(score) / f32::from(world.score_target.max(1))).min(1.0);
        canvas.line(vec2(middle + side * 236.0, 61.0), vec2(middle + side * 56.0, 61.0), 4.0, theme::RAISED);
        canvas.line(
            vec2(middle + side * 236.0, 61.0),
            vec2(middle + side * (236.0 - length), 61.0),
            4.0,
            paint,
        );
    }
    let seconds = world.ticks_left().unwrap_or(world.clock) / TICKS_PER_SECOND;
    let is_urgent = world.ticks_left().is_some() && seconds < 30;
    canvas.text(
        &format!("{}:{:02}", seconds / 60, seconds % 60),
        vec2(middle, 30.0),
        theme::BODY,
        Align::Centre,
        if is_urgent { theme::DANGER } else { theme::TEXT },
    );
    if world.score_target < u16::MAX {
        canvas.text(
            &format!("to {}", world.score_target),
            vec2(middle, 54.0),
            theme::SMALL,
            Align::Centre,
            theme::DIM,
        );
    }

    for (point, place) in scene.points.iter().zip([-1.0, 0.0, 1.0]) {
        let at = vec2(middle + place * 58.0, 102.0);
        canvas.disc(
            at,
            24.0,
            point.owner.map_or(theme::PANEL.faded(0.85), |team| cast.palette.team(team).shaded(0.45)),
        );
        canvas.ring(at, 22.0, 4.0, theme::RAISED);
        point
            .progress
            .into_iter()
            .for_each(|(team, share)| canvas.dial(at, 22.0, 4.0, share, cast.palette.team(team)));
        canvas.text(&point.letter.to_string(), at, theme::BODY, Align::Centre, theme::TEXT);
    }
}

pub fn lesson(canvas: &mut Canvas, middle: f32, world: &World, devices: &Devices) {
    let is_touch = devices.source == Source::Touch;
    let [roll, shield] = [Action::Roll, Action::Shield]
        .map(|action| if is_touch { action.name().to_owned() } else { devices.label(action) });
    let text = &match (world.lesson(), devices.source) {
        (Lesson::Move, Source::Mouse) => format!(
            "Move with {}.",
            [Action::Up, Action::Left, Action::Down, Action::Right]
                .map(|action| devices.label(action))
                .join(" ")
        ),
        (Lesson::Move, _) => "Move with the left stick.".to_owned(),
        (Lesson::Fire, Source::Touch) => "Push the right stick toward the trainer to fire.".to_owned(),
        (Lesson::Fire, _) => format!("Aim at the trainer, and fire: {}.", devices.label(Action::Fire)),
        (Lesson::Roll, _) => format!("Press {roll} to roll. Shots pass through the first half of a roll."),
        (Lesson::Block, _) => format!("Hold {shield} to block. Face the shot: your back is bare."),
        (Lesson::Reflect | Lesson::Done, _) => {
            "Now raise the shield just as the shot lands, to send it back.".to_owned()
        }
    };
    banner(canvas, text, vec2(middle, 84.0), theme::BODY, theme::TEXT);
    let (done, quota) = world.lesson_progress();
    canvas.meter(
        Rect::new(middle - 120.0, 112.0, 240.0, 8.0),
        f32::from(done) / f32::from(quota),
        theme::GREEN,
    );
    for (&step, place) in Lesson::ALL[..Lesson::Done as usize].iter().zip(-2..) {
        let at = vec2(middle + place as f32 * 130.0, 36.0);
        banner(
            canvas,
            &format!("{step:?}"),
            at,
            theme::SMALL,
            if step == world.lesson() { theme::GREEN } else { theme::DIM },
        );
        if step < world.lesson() {
            canvas.outlined(Sprite::Tick, at + vec2(-50.0, 0.0), 12.0, 0.0, theme::GREEN);
        }
    }
}
