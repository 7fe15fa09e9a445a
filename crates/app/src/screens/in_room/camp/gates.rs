//! The ways out of a camp, into an expedition or a duel. The host leads, and everyone in the camp goes along.

use lobby::{MatchSettings, Order};
use profile::stored::expeditions::Expeditions;
use render::{Icon, theme};
use sim::wilds::Plan;
use sim::{Mode, Rules};
use store::Store;

use super::{Request, Stay};
use crate::content;
use crate::context::Context;
use crate::saved::Milestone;
use crate::screens::Go;
use crate::screens::wilds::{PlanForm, go_on_button, provisions};
use crate::session::Command;
use crate::widgets::{Button, Dialog, Stepper, Ui, text};

/// Bots fill the party up to one of these. With 0 there are none.
const FILLS: [u8; 4] = [0, 2, 3, 4];

pub struct Gate {
    mode: Mode,
    form: PlanForm,
    /// Each is `None` until the page is first shown.
    plan: Option<Plan>,
    fill_to: Option<u8>,
    unfinished: Expeditions,
}

impl Gate {
    pub fn to(store: &Store, mode: Mode) -> Self {
        Self {
            mode,
            form: PlanForm::default(),
            plan: None,
            fill_to: None,
            unfinished: Expeditions::load(store),
        }
    }

    pub(super) fn frame(&mut self, context: &Context, ui: &mut Ui, stay: &mut Stay) -> Option<Request> {
        let (style, room) = (content::mode(self.mode), &stay.view.room);
        let is_first = !context.player.progress.has(Milestone::Caught);
        let difficulty = room.settings.rules.plan.difficulty;
        let plan = self.plan.get_or_insert(Plan { difficulty, is_first, ..Plan::default() });
        let fills = if self.mode.is_cooperative() { &FILLS } else { &FILLS[1..] };
        let fill_to = self.fill_to.get_or_insert(fills[0]);
        let dialog = Dialog { id: "gate", icon: style.icon, title: style.name, width: 560.0 };
        // Going on is done offline, so it would leave any guests behind.
        let is_alone = !stay.is_online() || room.links.is_empty();
        let can_go_on =
            self.mode.spec().has_expedition && is_alone && self.unfinished.unfinished().next().is_some();
        let mut resumed = None;
        let (goes, stays) = dialog.show(ui, |ui, footer| {
            ui.add(text(style.goal, theme::SMALL, theme::TEXT));
            if can_go_on {
                resumed = go_on_button(ui, &self.unfinished);
            }
            if self.mode.spec().has_expedition {
                provisions(ui, &context.player.collection);
            }
            if !room.is_coordinator {
                ui.add(text(
                    "The host leads the way, and everyone here goes along.",
                    theme::SMALL,
                    theme::GOLD,
                ));
            } else {
                if self.mode.spec().has_expedition {
                    self.form.show(ui, plan, false);
                }
                let word = |&fighters: &u8| {
                    if fighters == 0 { "None".to_owned() } else { format!("Fill to {fighters}") }
                };
                *fill_to = Stepper::new("bots", "Bots").show(ui, fills, *fill_to, word);
            }
            footer.add(ui, |ui| {
                let stays = Button::new("done", Icon::Before, "Back").flex(220.0).show(ui);
                let go = Button::new("start", Icon::Flag, if can_go_on { "Set out anew" } else { "Set out" });
                let go = go.main(!can_go_on).takes_focus(!can_go_on).flex(220.0);
                (room.is_coordinator && go.show(ui), stays)
            })
        });
        if goes {
            let rules = Rules { plan: *plan, ..Rules::usual(self.mode) };
            let settings =
                MatchSettings { rules, fill_to: *fill_to, cup_matches: 0, ..room.settings.clone() };
            stay.session.command(Command::Settings(settings));
            stay.session.command(Command::Order(Order::EndMatch));
            stay.owes_camp = true;
        }
        match resumed {
            Some(saved) => Some(Request::Leave(Go::Resume(saved, true))),
            None => (goes || stays || ui.back()).then_some(Request::Close),
        }
    }
}
