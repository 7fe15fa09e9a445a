//! How the menus show each mode: its goal in words, its icon and its picture.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use render::stage::{Body, monster_figure, portrait, structures};
use render::theme::{self, Palette};
use render::{Canvas, Icon, Image, Paint, Sprite};
use scene::MonsterView;
use sim::camp::{Station, Structure};
use sim::wilds::Species;
use sim::{Mode, Team, Upgrade};
use text::tr;

pub struct ModeStyle {
    pub name: &'static str,
    pub goal: &'static str,
    /// A tip on how to play, which is shown as a match starts.
    pub tip: Option<&'static str>,
    pub icon: Image,
    /// Draws the mode's card around the origin, in a space that is about 4 wide and 2 high. The lobby offers only the
    /// modes that have a picture.
    pub picture: Option<fn(&mut Canvas, Palette)>,
}

/// Two modes that differ only in whether there are teams. The lobby shows them as one card, with a switch.
#[derive(Clone, Copy)]
pub struct TeamTwins {
    pub alone: Mode,
    pub in_teams: Mode,
}

pub fn team_twins(mode: Mode) -> Option<TeamTwins> {
    [(Mode::Deathmatch, Mode::Teams), (Mode::Rounds, Mode::TeamRounds)]
        .into_iter()
        .find(|&(alone, in_teams)| mode == alone || mode == in_teams)
        .map(|(alone, in_teams)| TeamTwins { alone, in_teams })
}

pub fn mode(mode: Mode) -> ModeStyle {
    let name = render::names::mode(mode);
    match mode {
        Mode::Deathmatch => ModeStyle {
            name,
            goal: tr!("mode-deathmatch-goal"),
            tip: None,
            icon: Sprite::Skull.into(),
            picture: Some(free_for_all),
        },
        Mode::Teams => ModeStyle {
            name,
            goal: tr!("mode-teams-goal"),
            tip: None,
            icon: Icon::People.into(),
            picture: Some(two_sides),
        },
        Mode::Control => ModeStyle {
            name,
            goal: tr!("mode-control-goal"),
            tip: None,
            icon: Icon::Flag.into(),
            picture: Some(held_point),
        },
        Mode::Volley => ModeStyle {
            name,
            goal: tr!("mode-volley-goal"),
            tip: Some(tr!("mode-volley-tip")),
            icon: Sprite::Visor.into(),
            picture: Some(hunted),
        },
        Mode::Rounds => ModeStyle {
            name,
            goal: tr!("mode-rounds-goal"),
            tip: None,
            icon: Sprite::Crown.into(),
            picture: Some(|canvas, palette| draft(canvas, [0, 1].map(|index| palette.fighter(index)))),
        },
        Mode::TeamRounds => ModeStyle {
            name,
            goal: tr!("mode-team-rounds-goal"),
            tip: None,
            icon: Sprite::Crown.into(),
            picture: Some(|canvas, palette| {
                draft(canvas, [Team::Red, Team::Blue].map(|team| palette.team(team)))
            }),
        },
        Mode::Wilds => ModeStyle {
            name,
            goal: tr!("mode-wilds-goal"),
            tip: None,
            icon: Icon::Paw.into(),
            picture: Some(|canvas, palette| {
                portrait(canvas, Body::new(0, false), vec2(-1.3, 0.0), 0.9, 0.0, palette.fighter(0));
                monster(canvas, Species::Puffcap, vec2(1.2, 0.0), PI);
                shot(canvas, vec2(-0.2, 0.0), vec2(0.6, 0.0), theme::HOSTILE);
            }),
        },
        Mode::Duel => ModeStyle {
            name,
            goal: tr!("mode-monster-duel-goal"),
            tip: Some(tr!("mode-monster-duel-tip")),
            icon: Sprite::TagSwords.into(),
            picture: Some(|canvas, _| {
                monster(canvas, Species::Tusker, vec2(-1.0, 0.0), 0.0);
                monster(canvas, Species::Jink, vec2(1.0, 0.0), PI);
            }),
        },
        Mode::Camp => ModeStyle {
            name,
            goal: tr!("mode-camp-goal"),
            tip: None,
            icon: Icon::Tent.into(),
            picture: Some(|canvas, _| {
                let built = [(-1.1, Structure::Tent), (0.2, Structure::Campfire), (1.3, Structure::Tree)];
                structures::draw(
                    canvas,
                    &built.map(|(x, it)| (vec2(x, 0.35), Station::Structure(it), 0)),
                    None,
                    0.0,
                );
            }),
        },
        Mode::Practice => ModeStyle {
            name,
            goal: tr!("mode-practice-goal"),
            tip: None,
            icon: Icon::Target.into(),
            picture: None,
        },
        Mode::WarmUp => ModeStyle { name, ..self::mode(Mode::Practice) },
    }
}

fn shot(canvas: &mut Canvas, pos: Vec2, from: Vec2, paint: Paint) {
    canvas.trail(pos, from, 0.22, paint.glow(1.0));
    canvas.halo(pos, 0.4, paint.glow(1.0));
    canvas.disc(pos, 0.08, theme::WHITE);
}

fn monster(canvas: &mut Canvas, species: Species, pos: Vec2, aim: f32) {
    monster_figure(
        canvas,
        &MonsterView { pos, aim, ..MonsterView::posed(species, 1, false) },
        1.05,
        None,
        0.0,
    );
}

fn free_for_all(canvas: &mut Canvas, palette: Palette) {
    let places = [vec2(-1.45, 0.4), vec2(1.45, 0.4), vec2(0.0, -0.5)];
    for (index, pos) in (0..).zip(places) {
        let facing = (vec2(0.0, 0.45) - pos).to_angle();
        portrait(canvas, Body::new(index, false), pos, 0.9, facing, palette.fighter(index));
    }
    shot(canvas, vec2(0.45, 0.45), vec2(-1.0, 0.42), theme::HOSTILE);
}

fn two_sides(canvas: &mut Canvas, palette: Palette) {
    for (body, offset) in [(0, vec2(1.05, -0.45)), (1, vec2(1.5, 0.45))] {
        portrait(canvas, Body::new(body, true), -offset, 0.9, 0.0, palette.team(Team::Red));
        portrait(canvas, Body::new(body, false), offset, 0.9, PI, palette.team(Team::Blue));
    }
    shot(canvas, vec2(0.2, -0.45), vec2(-1.1, -0.45), theme::HOSTILE);
    shot(canvas, vec2(-0.2, 0.45), vec2(1.1, 0.45), theme::ICE);
}

fn hunted(canvas: &mut Canvas, palette: Palette) {
    let marked = vec2(1.3, 0.15);
    portrait(canvas, Body::new(0, false), vec2(-1.45, -0.1), 0.9, 0.0, palette.fighter(0));
    canvas.arc(vec2(-1.45, -0.1), 0.62, 0.14, (-1.0, 2.0), palette.reflected());
    portrait(canvas, Body::new(1, false), marked, 0.9, PI, palette.fighter(2));
    canvas.ring(marked, 0.68, 0.08, theme::DANGER);
    shot(canvas, vec2(0.15, 0.05), vec2(-0.8, -0.05), palette.rally(3));
}

fn draft(canvas: &mut Canvas, paints: [Paint; 2]) {
    portrait(canvas, Body::new(0, false), vec2(-1.7, 0.0), 0.9, 0.0, paints[0]);
    portrait(canvas, Body::new(1, false), vec2(1.7, 0.0), 0.9, PI, paints[1]);
    for (upgrade, x) in [(Upgrade::Prism, -0.75), (Upgrade::Ember, 0.0), (Upgrade::Moons, 0.75)] {
        canvas.outlined(upgrade, vec2(x, 0.6 * x.abs() - 0.3), 0.5, 0.0, super::upgrade(upgrade).paint);
    }
}

fn held_point(canvas: &mut Canvas, palette: Palette) {
    let blue = palette.team(Team::Blue);
    canvas.disc(Vec2::ZERO, 0.85, blue.glow(0.2));
    canvas.arc(Vec2::ZERO, 0.85, 0.12, (-TAU / 4.0, 0.75 * TAU), blue);
    canvas.sprite(Icon::Flag, vec2(0.08, 0.0), 0.6, 0.0, theme::TEXT);
    portrait(canvas, Body::new(0, true), vec2(-1.55, 0.0), 0.9, 0.0, palette.team(Team::Red));
    portrait(canvas, Body::new(0, false), vec2(1.55, 0.0), 0.9, PI, blue);
}
