//! The list of trials, and the crests that their medals unlock.

use std::f32::consts::FRAC_PI_2;

use render::stage::{Body, portrait};
use render::{Icon, theme};
use sim::tuning::TICKS_PER_SECOND;
use text::tr;
use ui::Role;
use ui::text::Fit;

use super::navigation::Navigation;
use crate::content::{self, CRESTS, Medal, TRIALS, Trial, Unlock};
use crate::saved::{Player, Settings, TrialRecords};
use crate::widgets::{
    Button, Dialog, GAP, Node, PictureCard, Styled, Ui, card_row, icon, line, pressable, text,
};
use crate::wording;

/// Formats a time as minutes, seconds and tenths of a second.
pub fn time(ticks: u32) -> String {
    format!(
        "{}.{}",
        wording::clock(ticks / TICKS_PER_SECOND),
        ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND
    )
}

pub fn medal_picture(medal: Option<Medal>, side: f32) -> Node {
    Node::column().square(side).picture(move |canvas, rect| {
        let paint = medal.map_or(theme::EDGE, |medal| medal.look().1);
        canvas.halo(rect.center(), 0.8 * side, paint.glow(if medal.is_some() { 0.4 } else { 0.0 }));
        canvas.sprite(Icon::Medal, rect.center(), 0.58 * side, 0.0, paint);
    })
}

pub fn frame(player: &mut Player, ui: &mut Ui) -> Option<Navigation> {
    let title =
        tr!("trials-heading", stars = player.records.stars(), total = Medal::Gold as usize * TRIALS.len());
    let next = Dialog { id: "trials", icon: Icon::Medal.into(), title: &title, width: 1200.0 }.show(
        ui,
        |ui, footer| {
            let mut next = None;
            let first_unwon = TRIALS.iter().position(|trial| player.records.medal(trial).is_none());
            ui.group(Node::wrapping_row().role(Role::Group).label(tr!("trials-title")).gap(6.0), |ui| {
                for (index, trial) in TRIALS.iter().enumerate() {
                    if index >= player.records.open_trials() {
                        locked_card(ui, trial);
                    } else if trial_card(ui, trial, &player.records, first_unwon == Some(index)) {
                        next = Some(Navigation::Trial(index));
                    }
                }
            });
            let rule = tr!("trials-rule");
            ui.add(text(rule, theme::CAPTION, theme::DIM));
            crests(ui, &mut player.settings, player.records.crests());
            footer
                .add(ui, |ui| Button::new("back", Icon::Before, tr!("back")).flex(1.0).show(ui))
                .then_some(Navigation::More)
                .or(next)
        },
    );
    next.or(ui.back().then_some(Navigation::More))
}

fn card_layout(node: Node) -> Node {
    node.flex(340.0).pad(10.0, 1.0).gap(10.0).min_height(50.0)
}

fn locked_card(ui: &mut Ui, trial: &Trial) {
    let node = card_layout(Node::row().role(Role::Text).label(tr!("trials-locked", trial = trial.name())));
    ui.group(node.back(theme::NIGHT, 8.0), |ui| {
        ui.add(icon(Icon::Lock, 22.0, theme::FAINT).width(36.0));
        ui.add(line(trial.name(), theme::SMALL, theme::DIM));
    });
}

/// Shows a trial that is unlocked. Returns whether the player pressed it.
fn trial_card(ui: &mut Ui, trial: &Trial, records: &TrialRecords, takes_focus: bool) -> bool {
    let (medal, best) = (records.medal(trial), records.best_ticks(trial).map(time));
    let label = match medal.zip(best.as_ref()) {
        Some((medal, best)) => tr!("trials-won", trial = trial.name(), medal = medal.look().0, time = best),
        None => tr!("trials-not-won", trial = trial.name()),
    };
    let node = Node::row().id(format!("trial-{}", trial.key)).role(Role::Button).hint(trial.brief());
    let node = card_layout(node.label(label));
    pressable(ui, if takes_focus { node.takes_focus() } else { node }, theme::RAISED, |ui| {
        ui.add(medal_picture(medal, 36.0));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(text(trial.name(), theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere));
            ui.group(Node::wrapping_row().gap(6.0), |ui| {
                ui.add(line(content::mode(trial.mode).name, theme::CAPTION, theme::DIM));
                trial.variants.iter().for_each(|&variant| {
                    ui.add(icon(content::variant(variant).icon, 17.0, theme::GOLD).height(22.0))
                });
            });
        });
        best.into_iter().for_each(|best| ui.add(line(best, theme::CAPTION, theme::TEXT).rigid()));
    })
}

/// Shows the crests that stars unlock. A press puts an unlocked crest on the player's fighter, or takes it off.
fn crests(ui: &mut Ui, settings: &mut Settings, unlocked_count: usize) {
    let paint = settings.palette().fighter(settings.colour.0.saturating_sub(1));
    ui.group(card_row(tr!("settings-crest"), false).gap(GAP), |ui| {
        for (number, crest) in (1..).zip(&CRESTS) {
            let (name, unlock) = (crest.name(), &crest.unlock);
            let Unlock::Stars(stars) = unlock else { continue };
            let body = Body::new(Body::code(settings.body.0, number), false);
            let is_locked = usize::from(number) > unlocked_count;
            let picture = Node::column().height(48.0).picture(move |canvas, rect| {
                portrait(canvas, body, rect.center(), 44.0, -FRAC_PI_2, paint);
            });
            let name = if is_locked {
                tr!("trials-crest-price", name = name, stars = *stars)
            } else {
                name.to_owned()
            };
            let is_chosen = settings.crest.0 == number;
            let card = PictureCard {
                id: format!("crest-{number}"),
                name: &name,
                hint: "",
                picture,
                width: 170.0,
                is_chosen,
                is_locked,
            };
            if card.show(ui) {
                settings.crest.0 = if is_chosen { 0 } else { number };
            }
        }
    });
}
