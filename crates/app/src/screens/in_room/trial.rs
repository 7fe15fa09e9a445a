//! A trial as it is played: the time to beat, and what came of it.

use render::stage::Appearances;
use render::{Cell, Icon, Sprite, theme};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Seat, World};
use ui::Role;

use super::{Request, highlights};
use crate::content::{CRESTS, Medal, TRIALS, Trial};
use crate::context::Context;
use crate::screens::Go;
use crate::screens::trials::{medal_picture, time};
use crate::widgets::{Button, Dialog, GAP, Node, Ui, icon, line, plate, text};
use crate::wording;

/// The best medal that can still be won, and by when.
pub fn pace(ui: &mut Ui, trial: &Trial, world: &World) {
    let medal = trial.medal(world.clock);
    let (name, paint) = medal.look();
    let words = match medal {
        Medal::Gold => format!("{name} under {}", wording::clock(trial.gold_s)),
        Medal::Silver => format!("{name} under {}", wording::clock(trial.silver_s)),
        Medal::Bronze => format!("{name} for a win"),
    };
    ui.group(plate(Node::row()).pad(10.0, 3.0).gap(GAP), |ui| {
        ui.add(icon(Icon::Medal, 20.0, paint));
        ui.add(line(words, theme::CAPTION, paint));
    });
}

pub struct Verdict {
    /// The trial's place on the ladder.
    index: usize,
    winning_ticks: Option<u32>,
    former_best: Option<u32>,
    /// The last that this has unlocked.
    new_crest: Option<usize>,
}

impl Verdict {
    /// Keeps a win. `world` has ended.
    pub fn record(context: &mut Context, index: usize, world: &World, seat: Seat) -> Self {
        let trial = &TRIALS[index];
        let (former_best, former_crests) =
            (context.player.records.best_ticks(trial), context.player.records.crests());
        let winning_ticks = Trial::winning_ticks(world, seat);
        winning_ticks
            .into_iter()
            .for_each(|ticks| context.player.records.add_win(&context.services.store, trial, ticks));
        Self {
            index,
            winning_ticks,
            former_best,
            new_crest: (former_crests..context.player.records.crests()).last(),
        }
    }

    pub fn frame(
        &self,
        context: &mut Context,
        ui: &mut Ui,
        best: &[scene::Highlight],
        looks: &Appearances,
    ) -> Option<Request> {
        let trial = &TRIALS[self.index];
        let medal = self.winning_ticks.map(|ticks| trial.medal(ticks));
        let title = format!("{}: {}", trial.name, medal.map_or("lost", |medal| medal.look().0));
        let has_next = medal.is_some() && self.index + 1 < context.player.records.open_trials();
        Dialog { id: "trial", icon: Icon::Medal.into(), title: &title, width: 720.0 }.show(
            ui,
            |ui, footer| {
                ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
                    ui.add(medal_picture(medal, 96.0));
                    ui.group(Node::column().flex(200.0).gap(4.0), |ui| self.times(ui, trial));
                });
                self.crest(context, ui);
                let watch = highlights::show(ui, best, looks);
                let next = footer.add(ui, |ui| {
                    let next = Button::new("next", Icon::Play, "Next trial")
                        .main(true)
                        .takes_focus(true)
                        .flex(170.0);
                    let goes_on = has_next && next.show(ui);
                    let again =
                        Button::new("start", Icon::Reset, "Again").main(!has_next).takes_focus(!has_next);
                    let retries = again.flex(150.0).show(ui);
                    let leaves = Button::new("leave", Icon::Leave, "All trials").flex(150.0).show(ui);
                    [
                        (goes_on, Go::Trial(self.index + 1)),
                        (retries, Go::Trial(self.index)),
                        (leaves, Go::Trials),
                    ]
                    .into_iter()
                    .find_map(|(was_pressed, go)| was_pressed.then_some(go))
                });
                next.map(Request::Leave).or(watch)
            },
        )
    }

    fn times(&self, ui: &mut Ui, trial: &Trial) {
        let (words, paint) = match (self.winning_ticks, self.former_best) {
            (None, _) => ("Any win earns bronze.".to_owned(), theme::TEXT),
            (Some(ticks), None) => (format!("Won in {}", time(ticks)), theme::TEXT),
            (Some(ticks), Some(best)) if ticks < best => {
                let gain_s = (best - ticks) as f32 / TICKS_PER_SECOND as f32;
                (format!("{}: your best, by {gain_s:.1} s", time(ticks)), theme::GREEN)
            }
            (Some(ticks), Some(best)) => {
                (format!("Won in {}. Your best is {}.", time(ticks), time(best)), theme::TEXT)
            }
        };
        ui.add(text(words, theme::BODY, paint).id("outcome").role(Role::Status));
        let [gold, silver] = [trial.gold_s, trial.silver_s].map(wording::clock);
        ui.add(text(format!("Gold is under {gold}, and silver under {silver}."), theme::SMALL, theme::DIM));
    }

    fn crest(&self, context: &mut Context, ui: &mut Ui) {
        let Some(index) = self.new_crest else { return };
        let is_worn = usize::from(context.player.settings.crest.0) == index + 1;
        let label = format!(
            "{} {}",
            if is_worn { "You wear your new crest:" } else { "Wear your new crest:" },
            CRESTS[index].name
        );
        if Button::new("wear", if is_worn { Sprite::Tick.into() } else { Cell::Crest(index) }, &label)
            .show(ui)
        {
            context.player.settings.crest.0 = index as u8 + 1;
        }
    }
}
