//! The list of recent kills, and the announcements under the score.

use std::collections::VecDeque;

use glam::vec2;
use render::stage::Appearances;
use render::{Icon, Paint, Sprite, names, theme};
use sim::{DamageKind, Event, EventKind, Seat, Upgrade};
use text::tr;
use ui::{Align, Role};

use super::banner;
use crate::widgets::{Node, Styled, Ui, icon, line, plate};

const MAX_KILLS: usize = 5;
const MAX_NAME_WIDTH: f32 = 130.0;
const KILL_S: f32 = 6.0;
const ANNOUNCEMENT_S: f32 = 2.2;

/// The icon of what caused a kill.
pub fn kill_icon(kill: &Event, looks: &Appearances) -> Node {
    match (kill.damage_kind, kill.rally) {
        (DamageKind::Border, _) => icon(Icon::Fullscreen, 24.0, theme::DANGER),
        (DamageKind::Monster, _) if kill.actor == kill.victim => icon(Icon::Paw, 24.0, theme::HOSTILE),
        (DamageKind::Volley, _) | (_, 1..) => icon(Sprite::Visor, 28.0, looks.palette.rally(kill.rally)),
        (DamageKind::Shot, _) => icon(kill.weapon, 42.0, theme::TEXT),
        (DamageKind::Monster, _) => icon(Icon::Paw, 24.0, theme::TEXT),
        (DamageKind::Barrel, _) => icon(Icon::Warning, 26.0, theme::GOLD),
        (DamageKind::Lob, _) => icon(Upgrade::Cloak, 26.0, theme::TEXT),
        (DamageKind::Mine, _) => icon(Upgrade::Mines, 26.0, theme::TEXT),
        (DamageKind::Ram, _) => icon(Upgrade::Ram, 26.0, theme::TEXT),
        (DamageKind::Fire, _) => icon(Upgrade::Ember, 26.0, theme::TEXT),
    }
}

/// Tells of a kill, as in "Bo fell to Ada's pistol". If `is_to_victim`, the sentence calls the victim "you".
pub fn kill_sentence(kill: &Event, looks: &Appearances, is_to_victim: bool) -> String {
    let (killer, victim) = (looks.name(kill.actor), looks.name(kill.victim));
    // A kill by a wild monster has its victim as its actor, as a suicide has.
    let is_own = kill.actor == kill.victim;
    let who = match (is_to_victim, is_own) {
        (true, true) => "you-own",
        (true, false) => "you",
        (false, true) => "own",
        (false, false) => "other",
    };
    match (kill.damage_kind, kill.rally, kill.species.map(names::species)) {
        (DamageKind::Border, ..) => tr!("kill-by-border", who = who, victim = victim),
        (DamageKind::Monster, _, Some(species)) if is_own => {
            tr!("kill-by-wild-monster", who = who, victim = victim, species = species)
        }
        (DamageKind::Monster, _, None) if is_own => tr!("kill-by-wild-return", who = who, victim = victim),
        (DamageKind::Volley, 0, _) => tr!("kill-by-serve", who = who, victim = victim),
        (_, 1, _) => tr!("kill-by-return", who = who, victim = victim, killer = killer),
        (_, count @ 2.., _) => {
            tr!("kill-by-rally", who = who, victim = victim, killer = killer, count = count)
        }
        (DamageKind::Shot, ..) => tr!(
            "kill-by-weapon",
            who = who,
            victim = victim,
            killer = killer,
            weapon = names::weapon(kill.weapon)
        ),
        (DamageKind::Monster, _, species) => tr!(
            "kill-by-pet",
            who = who,
            victim = victim,
            killer = killer,
            species = species.unwrap_or(tr!("kill-unknown-species"))
        ),
        (DamageKind::Barrel, ..) => tr!("kill-by-barrel", who = who, victim = victim, killer = killer),
        (DamageKind::Lob, ..) => tr!("kill-by-ghost", who = who, victim = victim, killer = killer),
        (DamageKind::Mine, ..) => tr!("kill-by-mine", who = who, victim = victim, killer = killer),
        (DamageKind::Ram, ..) => tr!("kill-by-ram", who = who, victim = victim, killer = killer),
        (DamageKind::Fire, ..) => tr!("kill-by-fire", who = who, victim = victim, killer = killer),
    }
}

struct Announcement {
    words: String,
    paint: Paint,
    age_s: f32,
}

#[derive(Default)]
pub struct Feed {
    /// The recent kills, newest first, each with its age in seconds.
    kills: VecDeque<(Event, f32)>,
    announcement: Option<Announcement>,
}

impl Feed {
    /// Lists or announces `event`, if it is worth it. `viewer` is the seat of the player at this screen.
    pub fn note(&mut self, event: &Event, looks: &Appearances, viewer: Option<Seat>) {
        let letter = || char::from(b'A'.wrapping_add(event.detail)).to_string();
        if event.kind == EventKind::Kill {
            self.kills.push_front((*event, 0.0));
            self.kills.truncate(MAX_KILLS);
        }
        let (text, paint) = match (event.kind, event.detail) {
            (EventKind::Kill, _) if event.rally > 0 && viewer == Some(event.actor) => {
                (tr!("announce-riposte").to_owned(), looks.palette.reflected())
            }
            (EventKind::Reflect, _) if event.rally >= 3 => {
                (tr!("announce-rally", count = event.rally), looks.palette.rally(event.rally))
            }
            (EventKind::Perfect, _) if viewer == Some(event.actor) && event.rally < 3 => {
                (tr!("announce-perfect").to_owned(), theme::GOLD)
            }
            (EventKind::Streak, count) => {
                let paint = match count {
                    3 => theme::ICE,
                    5 => theme::GOLD,
                    7 => theme::HOSTILE,
                    _ => theme::VIOLET,
                };
                (tr!("announce-streak", name = looks.name(event.actor), count = count), paint)
            }
            (EventKind::RoundBegan, number) => (tr!("announce-round", number = number), theme::TEXT),
            (EventKind::BorderClosing, _) => (tr!("announce-border").to_owned(), theme::DANGER),
            (EventKind::Capture, _) => {
                (tr!("announce-point-captured", letter = letter()), looks.paint(event.actor))
            }
            (EventKind::PointLost, _) => (tr!("announce-point-neutral", letter = letter()), theme::STEEL),
            _ => return,
        };
        self.announce(&text, paint);
    }

    pub fn announce(&mut self, words: &str, paint: Paint) {
        self.announcement = Some(Announcement { words: words.to_owned(), paint, age_s: 0.0 });
    }

    pub fn update(&mut self, elapsed_s: f32) {
        self.kills.iter_mut().for_each(|(_, age_s)| *age_s += elapsed_s);
        self.kills.retain(|(_, age_s)| *age_s < KILL_S);
        self.announcement.iter_mut().for_each(|announcement| announcement.age_s += elapsed_s);
        self.announcement.take_if(|announcement| announcement.age_s > ANNOUNCEMENT_S);
    }

    /// Shows as many of the recent kills as fit, newest first.
    pub fn show_kills(&self, ui: &mut Ui, looks: &Appearances, side: Align) {
        let list = Node::column()
            .id("kills")
            .role(Role::Group)
            .label(tr!("hud-kills"))
            .align(side)
            .gap(4.0)
            .drops_overflow();
        ui.group(list, |ui| {
            for (kill, age_s) in &self.kills {
                let [killer, victim] = [kill.actor, kill.victim].map(|seat| {
                    line(looks.name(seat), theme::SMALL, looks.paint(seat)).up_to(MAX_NAME_WIDTH)
                });
                let label = kill_sentence(kill, looks, false);
                let row = plate(Node::row()).role(Role::Text).label(label).opacity(KILL_S - age_s);
                ui.group(row.pad(12.0, 0.0).gap(8.0), |ui| {
                    let killer = (kill.actor != kill.victim).then_some(killer);
                    killer
                        .into_iter()
                        .chain([kill_icon(kill, looks).height(32.0), victim])
                        .for_each(|part| ui.add(part));
                });
            }
        });
    }

    pub fn show_announcement(&self, ui: &mut Ui) {
        let Some(Announcement { words, paint, age_s }) = &self.announcement else { return };
        let opacity = (3.0 * (ANNOUNCEMENT_S - age_s)).min(age_s * 12.0);
        let drop = vec2(0.0, -14.0 * (-9.0 * age_s).exp());
        let size = if ui.size().y < 600.0 { theme::SMALL } else { 28.0 };
        ui.group(Node::column().opacity(opacity).shift(drop), |ui| {
            banner(ui, "announcement", words, size, *paint)
        });
    }
}
