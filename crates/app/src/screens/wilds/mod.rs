//! The way into the Wilds, and the pages on what a player has from them.

mod bestiary;
mod monsters;
mod plan;
mod unfinished;

use profile::Collection;
use profile::stored::expeditions::Expeditions;
use render::{Icon, Sprite, theme};
use sim::wilds::{Material, Materials, Plan, Species};
use strum::VariantArray;
use system::Pending;
use ui::Role;

pub use self::bestiary::Bestiary;
pub use self::monsters::{Monsters, Picker};
pub use self::plan::PlanForm;
use self::unfinished::Choice;
pub use self::unfinished::go_on_button;
use super::Go;
use super::guild::{GuildPage, Leave};
use super::profile_page::export_profile;
use crate::context::Context;
use crate::hud::wilds::{pet_name, pet_picture};
use crate::saved::Milestone;
use crate::widgets::{Button, Dialog, GAP, Node, Stepper, Ui, icon, line, text};
use crate::{content, wording};

/// An expedition that is played at this machine alone.
#[derive(Clone, Copy)]
pub struct Outing {
    pub plan: Plan,
    /// Bots who come along.
    pub partners: u8,
}

enum Page {
    Monsters(Monsters),
    Bestiary(Bestiary),
    Guild(GuildPage),
    Expeditions,
}

pub struct Trailhead {
    outing: Outing,
    form: PlanForm,
    saved: Expeditions,
    exporting: Option<Pending<String>>,
    page: Option<Page>,
}

pub fn materials_row(ui: &mut Ui, materials: Materials) {
    ui.group(
        Node::wrapping_row().id("materials").role(Role::Text).label(content::amounts(materials)).gap(14.0),
        |ui| {
            for &material in Material::VARIANTS {
                let (name, picture, paint) = content::material(material);
                ui.group(Node::row().gap(5.0), |ui| {
                    ui.add(icon(picture, 18.0, paint));
                    ui.add(line(format!("{} {name}", materials.of(material)), theme::CAPTION, theme::TEXT));
                });
            }
        },
    );
}

/// What the camp has given for the next expedition, if anything.
pub fn provisions(ui: &mut Ui, collection: &Collection) {
    let outfit = collection.outfit();
    let kit =
        outfit.has_tent.then_some("Tent").into_iter().chain(outfit.boon.map(|boon| content::dish(boon).0));
    let packed: Vec<_> = kit.chain(outfit.quests.iter().map(|quest| content::quest(quest).0)).collect();
    if !packed.is_empty() {
        ui.add(text(format!("Packed: {}.", packed.join(", ")), theme::CAPTION, theme::GOLD).id("packed"));
    }
}

impl Trailhead {
    pub fn new(context: &Context) -> Self {
        let saved = Expeditions::load(&context.services.store);
        let last = saved.unfinished().next().map(|saved| &saved.bookmark);
        let difficulty = last.map(|bookmark| bookmark.plan.difficulty).unwrap_or_default();
        let plan =
            Plan { difficulty, is_first: !context.player.progress.has(Milestone::Caught), ..Plan::default() };
        let partners = last.map_or(0, |bookmark| bookmark.party.len().saturating_sub(1).min(3) as u8);
        Self {
            outing: Outing { plan, partners },
            form: PlanForm::default(),
            saved,
            exporting: None,
            page: None,
        }
    }

    pub(super) fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Go> {
        if ui.has_come_back {
            self.saved = Expeditions::load(&context.services.store);
        }
        self.exporting.iter().filter_map(Pending::take).for_each(|outcome| ui.toast(outcome));
        let closes = match &mut self.page {
            Some(Page::Expeditions) => {
                match unfinished::list(&context.services.store, ui, &mut self.saved)? {
                    Choice::Close => true,
                    Choice::GoOn(saved) => return Some(Go::Resume(saved, false)),
                }
            }
            Some(Page::Monsters(monsters)) => monsters.frame(context, ui),
            Some(Page::Bestiary(bestiary)) => bestiary.frame(context, ui),
            Some(Page::Guild(guild)) => match guild.frame(context, ui, false)? {
                Leave::Back => true,
                Leave::For(go) => return Some(go),
            },
            None => return self.menu(context, ui).or(ui.back().then_some(Go::Title(None))),
        };
        self.page.take_if(|_| closes);
        None
    }

    fn menu(&mut self, context: &Context, ui: &mut Ui) -> Option<Go> {
        Dialog { id: "wilds", icon: Icon::Paw.into(), title: "The Wilds", width: 820.0 }.show(
            ui,
            |ui, footer| {
                let mut next = None;
                ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
                    next = ui.group(Node::column().flex(360.0).gap(GAP), |ui| self.setting_out(ui));
                    next = ui
                        .group(Node::column().flex(320.0).gap(GAP), |ui| self.belongings(context, ui))
                        .or(next.take());
                });
                footer
                    .add(ui, |ui| Button::new("back", Icon::Before, "Back").flex(1.0).show(ui))
                    .then_some(Go::Title(None))
                    .or(next)
            },
        )
    }

    fn setting_out(&mut self, ui: &mut Ui) -> Option<Go> {
        let mut next = go_on_button(ui, &self.saved).map(|saved| Go::Resume(saved, false));
        let is_main = self.saved.unfinished().next().is_none();
        let start = Button::new("start", Icon::Flag, if is_main { "Set out" } else { "Set out anew" });
        if start
            .hint(if is_main {
                "Three regions and three bosses, in about a quarter of an hour."
            } else {
                "The one that you left is kept."
            })
            .main(is_main)
            .takes_focus(is_main)
            .large()
            .show(ui)
        {
            next = Some(Go::Expedition(self.outing));
        }
        self.form.show(ui, &mut self.outing.plan, false);
        self.outing.partners =
            Stepper::new("partners", "Bots").show(ui, &[0, 1, 2, 3], self.outing.partners, |&count| {
                if count == 0 { "None".to_owned() } else { format!("{count} along") }
            });
        let camp = Button::new("camp", Icon::Tent, "Your camp")
            .hint("Build, cook, take quests and train your monsters.");
        let invite = Button::new("invite", Icon::People, "Camp with friends")
            .hint("Opens your camp, with an invite. Trade there, and set out together.");
        next = camp.show(ui).then_some(Go::Camp).or(next);
        invite.show(ui).then_some(Go::HostCamp).or(next)
    }

    fn belongings(&mut self, context: &Context, ui: &mut Ui) -> Option<Go> {
        let collection = &context.player.collection;
        match collection.monsters.team().first() {
            Some(&pet) => ui.group(Node::row().gap(GAP), |ui| {
                ui.add(pet_picture(pet, 72.0));
                ui.add(
                    text(
                        format!("{}, level {}, goes with you.", pet_name(pet), pet.level),
                        theme::SMALL,
                        theme::TEXT,
                    )
                    .flex(1.0),
                );
            }),
            None => ui.add(text(
                "Weaken a monster, and send its own attack back. Then it can be caught.",
                theme::SMALL,
                theme::DIM,
            )),
        }
        materials_row(ui, collection.materials());
        provisions(ui, collection);
        if ui.window.may_clear_storage() {
            ui.add(text(wording::MAY_BE_CLEARED, theme::CAPTION, theme::GOLD).id("may-be-cleared"));
            if Button::new("export", Icon::Download, "Export your profile").show(ui) {
                self.exporting = Some(Pending::start(
                    &*ui.system,
                    export_profile(context.services.clone(), Default::default()),
                ));
                ui.muffle();
            }
        }
        let left = self.saved.all().len();
        if left > 0 && Button::new("expeditions", Icon::Map, &format!("Your expeditions: {left}")).show(ui) {
            self.page = Some(Page::Expeditions);
        }
        if Button::new("monsters", Icon::Paw, &format!("Your monsters: {}", collection.monsters.count()))
            .show(ui)
        {
            self.page = Some(Page::Monsters(Monsters::default()));
        }
        let met = Species::VARIANTS.iter().filter(|&&species| collection.has_met(species)).count();
        if Button::new("bestiary", Icon::Eye, &format!("Bestiary: {met} of {}", Species::VARIANTS.len()))
            .show(ui)
        {
            self.page = Some(Page::Bestiary(Bestiary::default()));
        }
        let guild = collection.guilds.current().map_or("Found a guild", |it| &it.guild.settings().name);
        if Button::new("guild", Icon::Flag, guild).show(ui) {
            self.page = Some(Page::Guild(GuildPage::default()));
        }
        let duel =
            Button::new("duel", Sprite::TagSwords, "Monster duel").hint("Fight as your team, against bots.");
        duel.show(ui).then_some(Go::Duel)
    }
}
