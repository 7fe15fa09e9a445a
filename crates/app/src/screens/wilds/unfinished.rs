//! Unfinished expeditions: the button that resumes the latest, and the list of them all.

use profile::stored::expeditions::{ABANDONED_DAYS, Expeditions, SavedExpedition};
use render::{Icon, Sprite, names, theme};
use sim::map::trail::REGIONS;
use store::Store;
use text::tr;
use ui::Align;

use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, page_of, text};
use crate::wording;

const EXPEDITIONS_ON_A_PAGE: usize = 5;

pub fn region(saved: &SavedExpedition) -> &'static str {
    names::region(usize::from(saved.checkpoint.plan.progress.region).min(REGIONS.len() - 1))
}

/// Sums up an expedition in one line.
pub fn describe(saved: &SavedExpedition) -> String {
    let checkpoint = &saved.checkpoint;
    let mut facts = vec![names::difficulty(checkpoint.plan.difficulty).to_owned()];
    if let Some(own) = checkpoint.own_member() {
        facts.extend([
            tr!("expeditions-fights-won", count = checkpoint.fights_won),
            tr!("expeditions-health", health = own.health),
        ]);
        facts.extend(
            (checkpoint.party.len() > 1).then(|| tr!("expeditions-bots", count = checkpoint.party.len() - 1)),
        );
    }
    facts.push(wording::clock(checkpoint.plan.progress.seconds.into()));
    wording::join(&facts)
}

/// Shows a button for the expedition that was played last, if there is one. Returns that expedition if the button was
/// pressed.
pub fn resume_button(ui: &mut Ui, expeditions: &Expeditions) -> Option<Box<SavedExpedition>> {
    let saved = expeditions.unfinished().next()?;
    let button = Button::new("resume", Icon::Play, &tr!("expeditions-resume-in", region = region(saved)));
    let was_pressed = button.main(true).takes_focus(true).show(ui);
    ui.add(text(describe(saved), theme::CAPTION, theme::DIM).id("unfinished").text_align(Align::Centre));
    was_pressed.then(|| Box::new(saved.clone()))
}

pub enum ListChoice {
    Close,
    Resume(Box<SavedExpedition>),
}

pub fn list(
    store: &Store,
    ui: &mut Ui,
    expeditions: &mut Expeditions,
    page: &mut usize,
) -> Option<ListChoice> {
    let dialog =
        Dialog { id: "expeditions", icon: Icon::Flag.into(), title: tr!("expeditions-title"), width: 820.0 };
    let choice = dialog.show(ui, |ui, footer| {
        let rule = tr!("expeditions-rule", days = ABANDONED_DAYS);
        ui.add(text(rule, theme::CAPTION, theme::DIM));
        let (mut choice, mut toggled) = (None, None);
        let all = expeditions.all();
        let shown = page_of(ui, "page", page, all.len(), EXPEDITIONS_ON_A_PAGE);
        for (index, &saved) in shown.clone().zip(&all[shown]) {
            let is_abandoned = saved.abandoned_at.is_some();
            let age = (saved.saved_at > 0).then(|| wording::age(ui.system.seconds_since(saved.saved_at)));
            let title =
                [Some(region(saved)), age.as_deref(), is_abandoned.then_some(tr!("expeditions-abandoned"))];
            let title = wording::join(&Vec::from_iter(title.into_iter().flatten()));
            let row =
                Node::wrapping_row().align(Align::Centre).pad(10.0, 6.0).gap(GAP).back(theme::NIGHT, 10.0);
            ui.group(row, |ui| {
                ui.group(Node::column().flex(260.0), |ui| {
                    ui.add(text(&title, theme::SMALL, if is_abandoned { theme::DIM } else { theme::TEXT }));
                    ui.add(text(describe(saved), theme::CAPTION, theme::DIM));
                });
                let mut press = |id: &str, icon, label| {
                    Button::new(format!("{id}-{index}"), icon, label).about(&title).show(ui)
                };
                if !is_abandoned && press("resume", Icon::Play, tr!("expeditions-resume")) {
                    choice = Some(ListChoice::Resume(Box::new(saved.clone())));
                }
                let (icon, label) = if is_abandoned {
                    (Icon::Undo, tr!("expeditions-bring-back"))
                } else {
                    (Icon::Bin, tr!("expeditions-abandon"))
                };
                toggled = toggled.or(press("abandon", icon, label).then_some((saved.id(), !is_abandoned)));
            });
        }
        if let Some((id, is_abandoned)) = toggled {
            expeditions.set_abandoned(store, id, is_abandoned);
            ui.muffle();
        }
        let closes = footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).flex(1.0).show(ui));
        choice.or(closes.then_some(ListChoice::Close))
    });
    choice.or(ui.back().then_some(ListChoice::Close))
}
