//! The kill feed, and announcements.

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2, vec2};

use crate::client::gfx::{Align, Canvas, Paint, Sprite, theme};
use crate::client::stage::Cast;
use crate::sim::{Event, EventKind, Seat};

const MAX_KILLS: usize = 5;
const KILL_S: f32 = 6.0;
const ANNOUNCEMENT_S: f32 = 2.2;

#[derive(Default)]
pub struct Feed {
    /// Each with its age in seconds.
    kills: VecDeque<(Event, f32)>,
    announcement: Option<(String, Paint, f32)>,
}

impl Feed {
    pub fn note(&mut self, event: &Event, cast: &Cast, viewer: Option<Seat>) {
        let (actor, letter) = (cast.name(event.actor), char::from(b'A'.wrapping_add(event.detail)));
        if event.kind == EventKind::Kill {
            self.kills.push_front((*event, 0.0));
            self.kills.truncate(MAX_KILLS);
        }
        let (text, paint) = match (event.kind, event.detail) {
            (EventKind::Kill, _) if event.rally > 0 && viewer == Some(event.actor) => {
                ("Riposte!".to_owned(), cast.palette.reflected())
            }
            (EventKind::Reflect, _) if event.rally >= 3 => {
                (format!("Rally of {}", event.rally), cast.palette.reflected())
            }
            (EventKind::Streak, 3) => (format!("{actor} is on a roll: 3 in a row"), theme::ICE),
            (EventKind::Streak, 5) => (format!("{actor} is dangerous: 5 in a row"), theme::GOLD),
            (EventKind::Streak, 7) => (format!("{actor} is relentless: 7 in a row"), theme::HOSTILE),
            (EventKind::Streak, count) => {
                (format!("{actor} is untouchable: {count} in a row"), theme::VIOLET)
            }
            (EventKind::Capture, _) => (format!("Point {letter} captured"), cast.paint(event.actor)),
            (EventKind::PointLost, _) => (format!("Point {letter} is neutral"), theme::STEEL),
            _ => return,
        };
        self.announcement = Some((text, paint, 0.0));
    }

    pub fn update(&mut self, elapsed_s: f32) {
        self.kills.iter_mut().for_each(|(_, age_s)| *age_s += elapsed_s);
        self.kills.retain(|(_, age_s)| *age_s < KILL_S);
        self.announcement.iter_mut().for_each(|(.., age_s)| *age_s += elapsed_s);
        self.announcement.take_if(|(.., age_s)| *age_s > ANNOUNCEMENT_S);
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Vec2, cast: &Cast) {
        for (row, (kill, age_s)) in self.kills.iter().enumerate() {
            canvas.opacity = (KILL_S - age_s).min(1.0);
            let [killer, victim] =
                [kill.actor, kill.victim].map(|seat| canvas.fitted(cast.name(seat), theme::SMALL, 130.0));
            let (right, y) = (size.x - theme::MARGIN - 12.0, 28.0 + 36.0 * row as f32);
            let (icon_x, killer_width) = (
                right - canvas.text_width(&victim, theme::SMALL) - 30.0,
                canvas.text_width(&killer, theme::SMALL),
            );
            let left = icon_x - 42.0 - killer_width;
            canvas.panel(Rect::new(left, y - 16.0, right + 12.0 - left, 32.0), 8.0, theme::PANEL.faded(0.82));
            canvas.text(&killer, vec2(left + 12.0, y), theme::SMALL, Align::Left, cast.paint(kill.actor));
            match kill.rally {
                0 => canvas.sprite(Sprite::weapon(kill.weapon), vec2(icon_x, y), 26.0, 0.0, theme::TEXT),
                _ => canvas.sprite(Sprite::Visor, vec2(icon_x - 4.0, y), 17.0, 0.0, cast.palette.reflected()),
            }
            canvas.text(&victim, vec2(right, y), theme::SMALL, Align::Right, cast.paint(kill.victim));
        }
        if let Some((text, paint, age_s)) = &self.announcement {
            canvas.opacity = (3.0 * (ANNOUNCEMENT_S - age_s)).min(age_s * 12.0).min(1.0);
            canvas.label(
                text,
                vec2(size.x / 2.0, 170.0 - 14.0 * (-9.0 * age_s).exp()),
                theme::HEADING,
                Align::Centre,
                *paint,
            );
        }
        canvas.opacity = 1.0;
    }
}
