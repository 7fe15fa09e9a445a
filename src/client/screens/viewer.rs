//! Watching a replay.

use macroquad::math::{Rect, vec2};
use macroquad::miniquad::KeyCode;

use super::Go;
use crate::client::App;
use crate::client::gfx::{Align, Sprite, theme};
use crate::client::hud::feed::Feed;
use crate::client::hud::{banner, overhead};
use crate::client::input::{Action, Key};
use crate::client::stage::{Cast, Framing, Stage};
use crate::client::ui::{Ui, cycled, split};
use crate::net::MAX_TAGS;
use crate::replay::{Replay, Still};
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{EventKind, Seat, Team};

const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
const SKIP_S: f32 = 5.0;
/// The controls fade away when a replay has played untouched for this long.
const UNTOUCHED_S: f32 = 3.0;

pub struct Viewer {
    replay: Box<Replay>,
    /// In frames.
    position: f64,
    /// The first event that has not been played.
    next_event: usize,
    speed: f32,
    is_paused: bool,
    untouched_s: f32,
    followed: Option<Seat>,
    stage: Stage,
    feed: Feed,
}

fn clock(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn standing(still: &Still, cast: &Cast, seats: &[Seat], has_teams: bool) -> String {
    let mut sides: Vec<_> = seats.iter().map(|&seat| (cast.name(seat), still.kills[seat.index()])).collect();
    sides.sort_by_key(|side| std::cmp::Reverse(side.1));
    if has_teams {
        sides = Team::ALL.iter().map(|team| team.name()).zip(still.team_scores).collect();
    }
    sides.iter().take(3).map(|(name, score)| format!("{name}  {score}")).collect::<Vec<_>>().join("      ")
}

impl Viewer {
    pub fn new(replay: Box<Replay>) -> Self {
        crate::platform::log(&format!("playing a replay of {} ticks", replay.frames()));
        let (stage, feed) = Default::default();
        Self {
            replay,
            position: 0.0,
            next_event: 0,
            speed: 1.0,
            is_paused: false,
            untouched_s: 0.0,
            followed: None,
            stage,
            feed,
        }
    }

    fn last_frame(&self) -> f64 {
        (self.replay.frames() - 1) as f64
    }

    /// What was flying and what was announced belong to the moment that is left.
    fn seek(&mut self, frame: f64) {
        self.position = frame.clamp(0.0, self.last_frame());
        self.next_event = self.replay.events.partition_point(|(at, _)| *at <= self.position as usize);
        (self.stage.effects, self.feed) = Default::default();
    }

    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Option<Go> {
        self.show(app, ui)
            .unwrap_or_else(|error| Some(Go::Title(Some(format!("The replay cannot go on: {error}.")))))
    }

    fn show(&mut self, app: &mut App, ui: &mut Ui) -> Result<Option<Go>, Box<dyn std::error::Error>> {
        let played_s = if self.is_paused { 0.0 } else { ui.elapsed_s * self.speed };
        self.position =
            (self.position + f64::from(played_s * TICKS_PER_SECOND as f32)).min(self.last_frame());
        let frame = self.position as usize;
        let still = self.replay.at(frame)?.1.clone();
        let (act, next) = self.replay.at(frame + 1)?;
        let (arena, mode, has_teams) = (act.map.arena.clone(), act.mode.clone(), act.has_teams);
        let (cast, seats): (_, Vec<_>) = (
            Cast::new(&act.seats, has_teams, app.settings.palette()),
            act.seats.iter().map(|view| view.seat).collect(),
        );
        let mut scene = still.toward(next, self.position.fract() as f32);
        scene.fighters.iter_mut().for_each(|fighter| fighter.stride = self.position as f32 * 0.11);

        (self.stage.camera.shakiness, self.stage.effects.flashiness) =
            (app.settings.shake.share(), app.settings.flashes.share());
        for (_, event) in self.replay.events[self.next_event..].iter().take_while(|(at, _)| *at <= frame) {
            self.stage.play(event, &cast, self.followed);
            self.feed.note(event, &cast, self.followed);
            app.audio.play(event, self.stage.camera.centre, self.followed);
            self.next_event += 1;
        }
        self.stage.show(scene, played_s);
        self.feed.update(played_s);
        let followed = self.followed.map(|seat| {
            self.stage
                .scene
                .fighter(seat)
                .map_or(Framing::Hold, |fighter| Framing::Follow(fighter.pos, fighter.pos))
        });
        self.stage.camera.update(followed.unwrap_or(Framing::Whole), &arena, self.stage.time, ui.elapsed_s);
        let sprays = self.replay.events[..self.next_event]
            .iter()
            .rev()
            .filter(|(_, event)| event.kind == EventKind::Spray);
        let tags: Vec<_> = sprays.take(MAX_TAGS).map(|(_, spray)| cast.tag(spray)).collect();
        self.stage.draw(ui.canvas, &arena, self.followed.as_slice(), &cast, &tags);

        ui.begin("viewer");
        overhead::draw(ui.canvas, ui.size, &self.stage, &cast, None, true);
        self.feed.draw(ui.canvas, ui.size, &cast);
        let heading = format!(
            "{mode}  {}      {}",
            clock(still.clock_s.max(0) as usize),
            standing(&still, &cast, &seats, has_teams)
        );
        banner(
            ui.canvas,
            &ui.canvas.fitted(&heading, theme::SMALL, 580.0),
            vec2(ui.size.x / 2.0, 30.0),
            theme::SMALL,
            theme::TEXT,
        );
        if let Some(damage) = &self.replay.damage {
            banner(
                ui.canvas,
                &format!("This replay ends early: {damage}."),
                vec2(ui.size.x / 2.0, 70.0),
                theme::SMALL,
                theme::GOLD,
            );
        }
        let is_running = !self.is_paused && self.position < self.last_frame();
        self.untouched_s =
            if is_running && !ui.devices.is_touched { self.untouched_s + ui.elapsed_s } else { 0.0 };
        ui.canvas.opacity = (1.0 + 3.0 * (UNTOUCHED_S - self.untouched_s)).clamp(0.0, 1.0);
        let next = self.controls(ui, &cast, &seats);
        ui.canvas.opacity = 1.0;
        Ok(next)
    }

    fn controls(&mut self, ui: &mut Ui, cast: &Cast, seats: &[Seat]) -> Option<Go> {
        let card = Rect::new((ui.size.x - 1232.0) / 2.0, ui.size.y - 104.0, 1232.0, 96.0);
        ui.canvas.panel(card, 12.0, theme::PANEL.faded(0.85));
        let row = Rect::new(card.x + 12.0, card.y + 46.0, card.w - 24.0, 40.0);
        let [play, back, forward] = split(Rect { w: 340.0, ..row });
        let key = |ui: &mut Ui, code| ui.devices.take_repeating(code);
        let is_over = self.position >= self.last_frame();
        if ui.main_button(play, if self.is_paused || is_over { "Play" } else { "Pause" })
            || ui.devices.take(Key::Board(KeyCode::Space))
        {
            self.is_paused = !self.is_paused && !is_over;
            if is_over {
                self.seek(0.0);
            }
        }
        if ui.button(back, "-1 tick") || key(ui, KeyCode::Comma) {
            self.is_paused = true;
            self.seek(self.position.floor() - 1.0);
        }
        if ui.button(forward, "+1 tick") || key(ui, KeyCode::Period) {
            (self.is_paused, self.position) = (true, self.position.floor() + 1.0);
        }
        let step =
            ui.stepper(Rect { x: row.x + 348.0, w: 270.0, ..row }, "Speed", &format!("{}x", self.speed));
        self.speed = cycled(&SPEEDS, &self.speed, step);
        let step = ui.stepper(
            Rect { x: row.x + 626.0, w: 450.0, ..row },
            "Camera",
            self.followed.map_or("Whole arena", |seat| cast.name(seat)),
        );
        let cameras: Vec<_> = [None].into_iter().chain(seats.iter().copied().map(Some)).collect();
        self.followed =
            cycled(&cameras, &self.followed, step + i32::from(ui.devices.take_action(Action::Camera)));
        let leaves = ui.button(Rect { x: row.right() - 124.0, w: 124.0, ..row }, "Leave") || ui.back();

        let (bar, length) =
            (Rect { y: card.y + 12.0, h: 24.0, w: row.w - 150.0, ..row }, self.last_frame().max(1.0));
        if let Some(share) =
            ui.slider(bar, (self.position / length) as f32, SKIP_S * TICKS_PER_SECOND as f32 / length as f32)
        {
            self.seek(f64::from(share) * length);
        }
        let mut last_x = f32::MIN;
        for (at, kill) in self.replay.kills() {
            let x = bar.x + bar.w * (*at as f64 / length) as f32;
            if x > last_x + 2.0 {
                ui.canvas.outlined(Sprite::Skull, vec2(x, bar.center().y), 9.0, 0.0, cast.paint(kill.actor));
                last_x = x;
            }
        }
        let [now, end] =
            [self.position, length].map(|frames| clock(frames as usize / TICKS_PER_SECOND as usize));
        ui.canvas.text(
            &format!("{now} / {end}"),
            vec2(row.right(), bar.center().y),
            theme::SMALL,
            Align::Right,
            theme::TEXT,
        );
        leaves.then_some(Go::Replays)
    }
}
