//! The form for the next match's settings, apart from its map and variants. Only the coordinator can change them.

use glam::vec2;
use lobby::MatchSettings;
use render::names;
use render::theme::{self, Palette};
use sim::{Level, Mode, Rules};
use strum::VariantArray;
use text::tr;

use crate::content::{self, TeamTwins};
use crate::screens::wilds::PlanForm;
use crate::widgets::{Node, PictureCard, Stepper, Styled, Ui, card_row, switch, text};

const SCORE_TARGETS: [u16; 13] = [1, 3, 5, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300];
const TIME_LIMITS_MIN: [u16; 8] = [0, 1, 2, 3, 5, 10, 15, 30];
/// The numbers of fighters that bots can fill a match up to.
const BOT_FILLS: [u8; 10] = [0, 2, 3, 4, 5, 6, 8, 10, 12, 16];
const CUP_LENGTHS: [u8; 5] = [0, 2, 3, 5, 7];
/// The choices of how many ticks may be predicted.
const ROLLBACK_WINDOWS: [u8; 6] = [8, 12, 20, 30, 40, 48];

pub struct MatchForm {
    pub is_locked: bool,
    pub is_online: bool,
    pub offers_duel: bool,
    /// How many matches of a cup that is under way have been played.
    pub cup_played: u8,
    pub palette: Palette,
}

impl MatchForm {
    pub fn show(&self, ui: &mut Ui, settings: &mut MatchSettings, plan: &mut PlanForm) {
        let current = settings.rules.mode;
        let picked = self.mode_cards(ui, current);
        let mode = self.teams_switch(ui, current).or(picked).unwrap_or(current);
        if mode != current {
            // Only the score target is reset, because a score means something different in each mode.
            settings.rules = Rules { mode, score_target: Rules::usual(mode).score_target, ..settings.rules };
        }
        ui.add(text(content::mode(settings.rules.mode).goal, theme::CAPTION, theme::DIM));

        let stepper = |id, label| Stepper::new(id, label).locked(self.is_locked);
        if !settings.rules.mode.spec().is_match {
            return settings.cup_matches = 0;
        }
        if settings.rules.mode.spec().has_expedition {
            plan.show(ui, &mut settings.rules.plan, self.is_locked);
            let max_players = settings.rules.mode.spec().max_players;
            (settings.cup_matches, settings.fill_to) = (0, settings.fill_to.min(max_players));
            self.show_bots(ui, settings, &BOT_FILLS[..max_players.into()]);
            return self.show_rollback(ui, settings);
        }
        self.show_bots(ui, settings, &BOT_FILLS);
        let rules = &mut settings.rules;
        rules.score_target = stepper("score", tr!("room-form-score")).show(
            ui,
            &SCORE_TARGETS,
            rules.score_target,
            u16::to_string,
        );
        let time_limits = TIME_LIMITS_MIN.map(|minutes| 60 * minutes);
        rules.time_limit_s = stepper("time-limit", tr!("room-form-time-limit")).show(
            ui,
            &time_limits,
            rules.time_limit_s,
            |&seconds| {
                if seconds == 0 {
                    tr!("room-form-no-time-limit").to_owned()
                } else {
                    tr!("room-form-minutes", minutes = seconds / 60)
                }
            },
        );
        self.show_cup_length(ui, settings);
        self.show_rollback(ui, settings);
    }

    /// Shows only the settings that a cup's vote does not decide.
    pub fn show_for_cup(&self, ui: &mut Ui, settings: &mut MatchSettings) {
        self.show_bots(ui, settings, &BOT_FILLS);
        self.show_cup_length(ui, settings);
        self.show_rollback(ui, settings);
    }

    /// A cup that is under way can be called off, but cannot be made to have ended already.
    fn show_cup_length(&self, ui: &mut Ui, settings: &mut MatchSettings) {
        let stepper = |id, label| Stepper::new(id, label).locked(self.is_locked);
        let lengths = CUP_LENGTHS.into_iter().filter(|&length| length == 0 || length > self.cup_played);
        settings.cup_matches = stepper("cup", tr!("room-cup")).hint(tr!("room-form-cup-hint")).show(
            ui,
            &Vec::from_iter(lengths),
            settings.cup_matches,
            |&matches| {
                if matches == 0 {
                    tr!("room-form-no-cup").to_owned()
                } else {
                    tr!("room-form-cup-matches", count = matches)
                }
            },
        );
    }

    fn show_bots(&self, ui: &mut Ui, settings: &mut MatchSettings, fills: &[u8]) {
        let stepper = |id, label| Stepper::new(id, label).locked(self.is_locked);
        settings.fill_to =
            stepper("bots", tr!("room-form-bots")).show(ui, fills, settings.fill_to, |&fighters| {
                if fighters == 0 {
                    tr!("room-form-no-bots").to_owned()
                } else {
                    tr!("room-form-fill-to", fighters = fighters)
                }
            });
        settings.level = stepper("bot-level", tr!("room-form-bot-level")).show(
            ui,
            Level::VARIANTS,
            settings.level,
            |level| names::bot_level(*level),
        );
    }

    fn show_rollback(&self, ui: &mut Ui, settings: &mut MatchSettings) {
        if self.is_online {
            settings.window_ticks = Stepper::new("rollback", tr!("room-form-rollback"))
                .locked(self.is_locked)
                .hint(tr!("room-form-rollback-hint"))
                .show(ui, &ROLLBACK_WINDOWS, settings.window_ticks, |&ticks| {
                    tr!("room-form-ticks", count = ticks)
                });
        }
    }

    /// Returns the twin of the `current` mode, if the switch has been flipped.
    fn teams_switch(&self, ui: &mut Ui, current: Mode) -> Option<Mode> {
        let TeamTwins { alone, in_teams } = content::team_twins(current).filter(|_| !self.is_locked)?;
        let has_teams = switch(ui, "teams", tr!("room-form-teams"), current == in_teams);
        Some(if has_teams { in_teams } else { alone }).filter(|&mode| mode != current)
    }

    /// Each card's own mode, and the mode that a press picks. Those differ while the teams switch is on.
    fn offered_modes(&self, current: Mode) -> impl Iterator<Item = (Mode, Mode)> {
        let wants_teams = content::team_twins(current).is_some_and(|twins| twins.in_teams == current);
        Mode::offered()
            .filter(move |&mode| self.offers_duel || mode == current || !mode.spec().plays_as_monster)
            .filter_map(move |card| match content::team_twins(card) {
                Some(twins) if twins.in_teams == card => None,
                Some(twins) if wants_teams => Some((card, twins.in_teams)),
                _ => Some((card, card)),
            })
    }

    /// Returns the mode whose card was pressed.
    fn mode_cards(&self, ui: &mut Ui, current: Mode) -> Option<Mode> {
        let palette = self.palette;
        let mut picked = None;
        ui.group(card_row(tr!("room-form-mode"), self.is_locked), |ui| {
            for (card_mode, mode) in self.offered_modes(current) {
                let style = content::mode(mode);
                let Some(draw) = style.picture else { continue };
                let picture = Node::column().height(40.0).picture(move |canvas, rect| {
                    canvas.within(rect, vec2(4.0, 2.0), |canvas| draw(canvas, palette));
                });
                let id = format!("mode-{}", card_mode.key());
                let is_chosen = mode == current;
                let card = PictureCard {
                    id,
                    name: names::mode(if self.is_locked { mode } else { card_mode }),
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
