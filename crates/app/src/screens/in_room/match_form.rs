//! The settings of the next match, all but its map. Only the coordinator can change them.

use glam::vec2;
use lobby::MatchSettings;
use render::theme::{self, Palette};
use sim::{Level, Mode, Rules};
use strum::VariantArray;

use crate::content;
use crate::screens::wilds::PlanForm;
use crate::widgets::{Node, PictureCard, Stepper, Styled, Ui, card_row, text};

const SCORE_TARGETS: [u16; 13] = [1, 3, 5, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300];
const MINUTES: [u16; 8] = [0, 1, 2, 3, 5, 10, 15, 30];
const FILLS: [u8; 10] = [0, 2, 3, 4, 5, 6, 8, 10, 12, 16];
/// The most that bots fill an expedition to.
const PARTY: u8 = 4;
const CUPS: [u8; 5] = [0, 2, 3, 5, 7];
const WINDOWS: [u8; 6] = [8, 12, 20, 30, 40, 48];

pub struct MatchForm {
    pub is_locked: bool,
    pub is_online: bool,
    pub palette: Palette,
}

impl MatchForm {
    pub fn show(&self, ui: &mut Ui, settings: &mut MatchSettings, plan: &mut PlanForm) {
        if let Some(mode) = self.modes(ui, settings.rules.mode).filter(|&mode| mode != settings.rules.mode) {
            // A score means something else in each mode, and the rest does not.
            settings.rules = Rules { mode, score_target: Rules::usual(mode).score_target, ..settings.rules };
        }
        ui.add(text(content::mode(settings.rules.mode).goal, theme::CAPTION, theme::DIM));

        let stepper = |id, label| Stepper::new(id, label).locked(self.is_locked);
        if !settings.rules.mode.spec().is_match {
            return settings.cup_matches = 0;
        }
        if settings.rules.mode.spec().has_expedition {
            plan.show(ui, &mut settings.rules.plan, self.is_locked);
            (settings.cup_matches, settings.fill_to) = (0, settings.fill_to.min(PARTY));
            return self.show_bots(ui, settings, &FILLS[..PARTY.into()]);
        }
        let rules = &mut settings.rules;
        rules.score_target =
            stepper("score", "Score to win").show(ui, &SCORE_TARGETS, rules.score_target, u16::to_string);
        let time_limits = MINUTES.map(|minutes| 60 * minutes);
        rules.time_limit_s =
            stepper("time-limit", "Time limit").show(ui, &time_limits, rules.time_limit_s, |&seconds| {
                if seconds == 0 { "None".to_owned() } else { format!("{} min", seconds / 60) }
            });
        self.show_for_cup(ui, settings);
    }

    /// Those that a vote leaves as they are.
    pub fn show_for_cup(&self, ui: &mut Ui, settings: &mut MatchSettings) {
        let stepper = |id, label| Stepper::new(id, label).locked(self.is_locked);
        settings.cup_matches = stepper("cup", "Cup")
            .hint("A run of matches with one table. After the first, everyone votes for the next.")
            .show(ui, &CUPS, settings.cup_matches, |&matches| {
                if matches == 0 { "None".to_owned() } else { format!("{matches} matches") }
            });
        self.show_bots(ui, settings, &FILLS);
    }

    fn show_bots(&self, ui: &mut Ui, settings: &mut MatchSettings, fills: &[u8]) {
        let stepper = |id, label| Stepper::new(id, label).locked(self.is_locked);
        settings.fill_to = stepper("bots", "Bots").show(ui, fills, settings.fill_to, |&fighters| {
            if fighters == 0 { "None".to_owned() } else { format!("Fill to {fighters}") }
        });
        settings.level =
            stepper("bot-level", "Bot level")
                .show(ui, Level::VARIANTS, settings.level, |level| crate::wording::level(*level).to_owned());
        if self.is_online {
            settings.window_ticks = stepper("rollback", "Rollback")
                .hint("How late a player's moves may come before they count as lagging.")
                .show(ui, &WINDOWS, settings.window_ticks, |ticks| format!("{ticks} ticks"));
        }
    }

    /// Returns the one that was picked.
    fn modes(&self, ui: &mut Ui, current: Mode) -> Option<Mode> {
        let palette = self.palette;
        let mut picked = None;
        ui.group(card_row("Mode", self.is_locked), |ui| {
            for mode in Mode::offered() {
                let style = content::mode(mode);
                let Some(draw) = style.picture else { continue };
                let picture = Node::column().height(40.0).picture(move |canvas, rect| {
                    canvas.within(rect, vec2(4.0, 2.0), |canvas| draw(canvas, palette));
                });
                let id = format!("mode-{}", mode.key());
                let is_chosen = mode == current;
                let card = PictureCard {
                    id,
                    name: style.name,
                    hint: style.goal,
                    picture,
                    width: 116.0,
                    is_chosen,
                    is_locked: self.is_locked,
                };
                if card.show(ui) {
                    picked = Some(mode);
                }
            }
        });
        picked
    }
}
