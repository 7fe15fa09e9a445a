//! The result of a trial: its medal, its time against the player's best, and any crest that it has unlocked.

use render::stage::Appearances;
use render::{Icon, Image, Sprite, theme};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Seat, World};
use text::tr;
use ui::Role;

use super::highlight_player::HighlightPlayer;
use super::overlays::Overlay;
use super::{Request, highlights};
use crate::content::{CRESTS, TRIALS, Trial};
use crate::saved::{Player, Settings};
use crate::screens::navigation::Navigation;
use crate::screens::trials::{medal_picture, time};
use crate::widgets::{Button, Dialog, GAP, Node, Ui, text};
use crate::wording;

pub struct TrialResult {
    /// The trial's index in [`TRIALS`].
    index: usize,
    /// How long the win took, or `None` if the trial was lost.
    winning_ticks: Option<u32>,
    former_best: Option<u32>,
    /// The index in [`CRESTS`] of the last crest that this result has unlocked.
    new_crest: Option<usize>,
}

impl TrialResult {
    /// Reads the result from the finished `world`, and saves it in the player's records if it is a win.
    pub fn record(player: &mut Player, index: usize, world: &World, seat: Seat) -> Self {
        let trial = &TRIALS[index];
        let (former_best, former_crests) = (player.records.best_ticks(trial), player.records.crests());
        let winning_ticks = Trial::winning_ticks(world, seat);
        winning_ticks.into_iter().for_each(|ticks| player.records.add_win(&player.store, trial, ticks));
        Self { index, winning_ticks, former_best, new_crest: (former_crests..player.records.crests()).last() }
    }

    pub fn frame(
        &self,
        player: &mut Player,
        ui: &mut Ui,
        best: &[scene::Highlight],
        looks: &Appearances,
    ) -> Option<Request> {
        let trial = &TRIALS[self.index];
        let medal = self.winning_ticks.map(|ticks| trial.medal(ticks));
        let title = match medal {
            Some(medal) => tr!("room-trial-won", trial = trial.name(), medal = medal.look().0),
            None => tr!("room-trial-lost", trial = trial.name()),
        };
        let has_next = medal.is_some() && self.index + 1 < player.records.open_trials();
        Dialog { id: "trial", icon: Icon::Medal.into(), title: &title, width: 720.0 }.show(
            ui,
            |ui, footer| {
                ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
                    ui.add(medal_picture(medal, 96.0));
                    ui.group(Node::column().flex(200.0).gap(4.0), |ui| self.times(ui, trial));
                });
                self.crest_button(&mut player.settings, ui);
                let watch = highlights::show(ui, best, looks).map(|highlight| {
                    Request::Open(Overlay::Highlight(HighlightPlayer::new(highlight, looks)))
                });
                let next = footer.add(ui, |ui| {
                    let next = Button::new("next", Icon::Play, tr!("room-trial-next"))
                        .main(true)
                        .takes_focus(true)
                        .flex(170.0);
                    let goes_on = has_next && next.show(ui);
                    let again = Button::new("start", Icon::Reset, tr!("room-trial-again"))
                        .main(!has_next)
                        .takes_focus(!has_next);
                    let retries = again.flex(150.0).show(ui);
                    let leaves =
                        Button::new("leave", Icon::Leave, tr!("room-trial-all")).flex(150.0).show(ui);
                    [
                        (goes_on, Navigation::Trial(self.index + 1)),
                        (retries, Navigation::Trial(self.index)),
                        (leaves, Navigation::Trials),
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
            (None, _) => (tr!("room-trial-any-win").to_owned(), theme::TEXT),
            (Some(ticks), None) => (tr!("room-trial-first-time", time = time(ticks)), theme::TEXT),
            (Some(ticks), Some(best)) if ticks < best => {
                let gain_s = (best - ticks) as f32 / TICKS_PER_SECOND as f32;
                (
                    tr!("room-trial-best-time", time = time(ticks), seconds = format!("{gain_s:.1}")),
                    theme::GREEN,
                )
            }
            (Some(ticks), Some(best)) => {
                (tr!("room-trial-slower-time", time = time(ticks), best = time(best)), theme::TEXT)
            }
        };
        ui.add(text(words, theme::BODY, paint).id("outcome").role(Role::Status));
        let [gold, silver] = [trial.gold_s, trial.silver_s].map(wording::clock);
        ui.add(text(tr!("room-trial-medal-times", gold = gold, silver = silver), theme::SMALL, theme::DIM));
    }

    fn crest_button(&self, settings: &mut Settings, ui: &mut Ui) {
        let Some(index) = self.new_crest else { return };
        let is_worn = usize::from(settings.crest.0) == index + 1;
        let crest = CRESTS[index].name();
        let label = if is_worn {
            tr!("room-trial-wearing-crest", crest = crest)
        } else {
            tr!("room-trial-wear-crest", crest = crest)
        };
        if Button::new("wear", if is_worn { Sprite::Tick.into() } else { Image::Crest(index) }, &label)
            .show(ui)
        {
            settings.crest.0 = index as u8 + 1;
        }
    }
}
