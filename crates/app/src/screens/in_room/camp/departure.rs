//! The page that starts an expedition or a duel from a camp. The host chooses, and everyone in the camp goes along.

use lobby::{MatchSettings, Order};
use profile::stored::expeditions::Expeditions;
use render::{Icon, theme};
use sim::wilds::Plan;
use sim::{Mode, Rules};
use store::Store;
use text::tr;

use super::{Request, RoomSession};
use crate::content;
use crate::saved::Player;
use crate::screens::navigation::Navigation;
use crate::screens::wilds::{PlanForm, packed_items, resume_button};
use crate::session::Command;
use crate::widgets::{Button, Dialog, Stepper, Ui, text};

/// The party sizes that bots can fill up to. With 0 there are no bots.
const PARTY_SIZES: [u8; 4] = [0, 2, 3, 4];

pub struct DeparturePage {
    pub mode: Mode,
    form: PlanForm,
    /// `plan` and `fill_to` are `None` until the page is first shown.
    plan: Option<Plan>,
    fill_to: Option<u8>,
    unfinished: Expeditions,
}

impl DeparturePage {
    pub fn to(store: &Store, mode: Mode) -> Self {
        Self {
            mode,
            form: PlanForm::default(),
            plan: None,
            fill_to: None,
            unfinished: Expeditions::load(store),
        }
    }

    pub(super) fn frame(
        &mut self,
        player: &Player,
        ui: &mut Ui,
        session: &mut RoomSession,
    ) -> Option<Request> {
        let (style, room) = (content::mode(self.mode), &session.view.room);
        let last_difficulty = (room.match_number > 1).then_some(room.settings.rules.plan.difficulty);
        let plan = self.plan.get_or_insert(player.next_expedition(last_difficulty));
        let sizes = if self.mode.is_cooperative() { &PARTY_SIZES } else { &PARTY_SIZES[1..] };
        let fill_to = self.fill_to.get_or_insert(sizes[0]);
        let dialog = Dialog { id: "gate", icon: style.icon, title: style.name, width: 560.0 };
        // An unfinished expedition is resumed offline, which would leave any guests behind.
        let is_alone = !session.is_online() || room.links.is_empty();
        let can_resume =
            self.mode.spec().has_expedition && is_alone && self.unfinished.unfinished().next().is_some();
        let mut resumed = None;
        let (starts, goes_back) = dialog.show(ui, |ui, footer| {
            ui.add(text(style.goal, theme::SMALL, theme::TEXT));
            if can_resume {
                resumed = resume_button(ui, &self.unfinished);
            }
            if self.mode.spec().has_expedition {
                packed_items(ui, &player.collection);
            }
            if !room.is_coordinator {
                ui.add(text(tr!("camp-host-leads"), theme::SMALL, theme::GOLD));
            } else {
                if self.mode.spec().has_expedition {
                    self.form.show(ui, plan, false);
                }
                let word = |&fighters: &u8| {
                    if fighters == 0 {
                        tr!("wilds-no-bots").to_owned()
                    } else {
                        tr!("camp-fill-to", count = fighters)
                    }
                };
                *fill_to = Stepper::new("bots", tr!("wilds-bots")).show(ui, sizes, *fill_to, word);
            }
            footer.add(ui, |ui| {
                let goes_back = Button::new("done", Icon::Before, tr!("back")).flex(220.0).show(ui);
                let start = Button::new(
                    "start",
                    Icon::Flag,
                    if can_resume { tr!("wilds-set-out-anew") } else { tr!("wilds-set-out") },
                );
                let start = start.main(!can_resume).takes_focus(!can_resume).flex(220.0);
                (room.is_coordinator && start.show(ui), goes_back)
            })
        });
        if starts {
            let rules = Rules { plan: *plan, ..Rules::usual(self.mode) };
            let settings =
                MatchSettings { rules, fill_to: *fill_to, cup_matches: 0, ..room.settings.clone() };
            session.command(Command::Settings(settings));
            session.command(Command::Order(Order::EndMatch));
            session.owes_camp = true;
        }
        match resumed {
            Some(saved) => Some(Request::Leave(Navigation::Resume { saved, returns_to_camp: true })),
            None => (starts || goes_back || ui.back()).then_some(Request::Close),
        }
    }
}
