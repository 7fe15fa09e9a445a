//! The menu of the Wilds, which starts expeditions and leads to the pages on the player's monsters, bestiary and
//! guild.

mod bestiary;
mod monsters;
pub mod openings;
mod plan;
mod unfinished;

use profile::Collection;
use profile::stored::expeditions::Expeditions;
use render::{Icon, Sprite, theme};
use sim::wilds::{Material, Materials, Species};
use strum::VariantArray;
use system::Pending;
use text::tr;
use ui::Role;

pub use self::bestiary::Bestiary;
pub use self::monsters::{MonsterPicker, MonstersPage};
pub use self::plan::PlanForm;
use self::unfinished::ListChoice;
pub use self::unfinished::{describe, region, resume_button};
use super::guild::{GuildExit, GuildPage};
use super::navigation::{Navigation, OfflineExpedition};
use super::profile_page::export_profile;
use crate::hud::wilds::{pet_name, pet_picture};
use crate::platform::Services;
use crate::saved::Player;
use crate::widgets::{Button, Dialog, GAP, Node, Stepper, Ui, icon, line, text};
use crate::{content, wording};

enum Page {
    Monsters(MonstersPage),
    Bestiary(Bestiary),
    Guild(GuildPage),
    /// The list of expeditions, at this page of it.
    Expeditions(usize),
}

pub struct WildsMenu {
    expedition: OfflineExpedition,
    form: PlanForm,
    saved: Expeditions,
    exporting: Option<Pending<String>>,
    page: Option<Page>,
}

/// The menus offer a duel once the player has a monster to fight as.
pub fn offers_duel(collection: &Collection) -> bool {
    collection.monsters.count() > 0
}

/// The menus offer a guild once the player has something to bring to one.
pub fn offers_guild(collection: &Collection) -> bool {
    collection.guilds.current().is_some()
        || collection.monsters.count() > 0
        || !Collection::default().can_afford(collection.materials())
}

pub fn materials_row(ui: &mut Ui, materials: Materials) {
    materials_in(ui, Node::wrapping_row(), materials);
}

pub fn materials_in(ui: &mut Ui, row: Node, materials: Materials) {
    ui.group(row.id("materials").role(Role::Text).label(content::amounts(materials)).gap(14.0), |ui| {
        for &material in Material::VARIANTS {
            let content::MaterialStyle { icon: picture, paint, .. } = content::material(material);
            ui.group(Node::row().gap(5.0), |ui| {
                ui.add(icon(picture, 18.0, paint));
                ui.add(line(content::amount(material, materials.of(material)), theme::CAPTION, theme::TEXT));
            });
        }
    });
}

/// Lists the tent, dish and quests that the player has packed for the next expedition, if there are any.
pub fn packed_items(ui: &mut Ui, collection: &Collection) {
    let loadout = collection.loadout();
    let kit = loadout
        .has_tent
        .then_some(tr!("wilds-tent"))
        .into_iter()
        .chain(loadout.boon.map(|boon| content::dish(boon).0));
    let packed: Vec<_> = kit.chain(loadout.quests.iter().map(|quest| content::quest(quest).0)).collect();
    if !packed.is_empty() {
        ui.add(
            text(tr!("wilds-packed", items = wording::join(&packed)), theme::CAPTION, theme::GOLD)
                .id("packed"),
        );
    }
}

impl WildsMenu {
    pub fn new(player: &Player) -> Self {
        let saved = Expeditions::load(&player.store);
        let last = saved.unfinished().next().map(|saved| &saved.checkpoint);
        let plan = player.next_expedition(last.map(|checkpoint| checkpoint.plan.difficulty));
        let partners = last.map_or(0, |checkpoint| checkpoint.party.len().saturating_sub(1).min(3) as u8);
        Self {
            expedition: OfflineExpedition { plan, partners },
            form: PlanForm::default(),
            saved,
            exporting: None,
            page: None,
        }
    }

    pub(super) fn frame(
        &mut self,
        player: &mut Player,
        services: &Services,
        ui: &mut Ui,
    ) -> Option<Navigation> {
        if ui.has_come_back {
            self.saved = Expeditions::load(&player.store);
        }
        self.exporting.iter().filter_map(Pending::take).for_each(|outcome| ui.toast(outcome));
        let closes = match &mut self.page {
            Some(Page::Expeditions(page)) => {
                match unfinished::list(&player.store, ui, &mut self.saved, page)? {
                    ListChoice::Close => true,
                    ListChoice::Resume(saved) => {
                        return Some(Navigation::Resume { saved, returns_to_camp: false });
                    }
                }
            }
            Some(Page::Monsters(monsters)) => monsters.frame(player, ui),
            Some(Page::Bestiary(bestiary)) => bestiary.frame(&player.collection, ui),
            Some(Page::Guild(guild)) => match guild.frame(player, ui, false)? {
                GuildExit::Back => true,
                GuildExit::To(go) => return Some(go),
            },
            None => return self.menu(player, services, ui).or(ui.back().then_some(Navigation::Title(None))),
        };
        self.page.take_if(|_| closes);
        None
    }

    fn menu(&mut self, player: &Player, services: &Services, ui: &mut Ui) -> Option<Navigation> {
        Dialog { id: "wilds", icon: Icon::Paw.into(), title: tr!("wilds-title"), width: 820.0 }.show(
            ui,
            |ui, footer| {
                let mut next = None;
                ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
                    next = ui.group(Node::column().flex(360.0).gap(GAP), |ui| self.start_column(ui));
                    next = ui
                        .group(Node::column().flex(320.0).gap(GAP), |ui| {
                            self.collection_column(player, services, ui)
                        })
                        .or(next.take());
                });
                footer
                    .add(ui, |ui| Button::new("back", Icon::Before, tr!("back")).flex(1.0).show(ui))
                    .then_some(Navigation::Title(None))
                    .or(next)
            },
        )
    }

    fn start_column(&mut self, ui: &mut Ui) -> Option<Navigation> {
        let mut next =
            resume_button(ui, &self.saved).map(|saved| Navigation::Resume { saved, returns_to_camp: false });
        let is_main = self.saved.unfinished().next().is_none();
        let start = Button::new(
            "start",
            Icon::Flag,
            if is_main { tr!("wilds-set-out") } else { tr!("wilds-set-out-anew") },
        );
        if start
            .hint(if is_main { tr!("wilds-set-out-hint") } else { tr!("wilds-set-out-anew-hint") })
            .main(is_main)
            .takes_focus(is_main)
            .large()
            .show(ui)
        {
            next = Some(Navigation::Expedition(self.expedition));
        }
        self.form.show(ui, &mut self.expedition.plan, false);
        self.expedition.partners = Stepper::new("partners", tr!("wilds-bots")).show(
            ui,
            &[0, 1, 2, 3],
            self.expedition.partners,
            |&count| {
                if count == 0 {
                    tr!("wilds-no-bots").to_owned()
                } else {
                    tr!("wilds-bots-along", count = count)
                }
            },
        );
        let camp = Button::new("camp", Icon::Tent, tr!("wilds-your-camp")).hint(tr!("wilds-your-camp-hint"));
        let invite = Button::new("invite", Icon::People, tr!("wilds-camp-with-friends"))
            .hint(tr!("wilds-camp-with-friends-hint"));
        next = camp.show(ui).then_some(Navigation::Camp).or(next);
        invite.show(ui).then_some(Navigation::HostCamp).or(next)
    }

    fn collection_column(&mut self, player: &Player, services: &Services, ui: &mut Ui) -> Option<Navigation> {
        let collection = &player.collection;
        match collection.monsters.team().first() {
            Some(&pet) => ui.group(Node::row().gap(GAP), |ui| {
                ui.add(pet_picture(pet, 72.0));
                ui.add(
                    text(
                        wording::sentences(&[
                            &tr!("wilds-companion", monster = pet_name(pet), level = pet.level),
                            content::bond(pet.species()),
                        ]),
                        theme::SMALL,
                        theme::TEXT,
                    )
                    .flex(1.0),
                );
            }),
            None => ui.add(text(tr!("wilds-how-to-catch"), theme::SMALL, theme::DIM)),
        }
        materials_row(ui, collection.materials());
        packed_items(ui, collection);
        if let Some(things) = openings::after(collection.wins()) {
            ui.add(
                text(tr!("wilds-next-opening", things = things), theme::CAPTION, theme::GREEN)
                    .id("next-opening"),
            );
        }
        if ui.window.may_clear_storage() {
            ui.add(text(tr!("storage-may-be-cleared"), theme::CAPTION, theme::GOLD).id("may-be-cleared"));
            if Button::new("export", Icon::Download, tr!("wilds-export")).once().show(ui) {
                self.exporting =
                    Some(Pending::start(&*ui.system, export_profile(services.clone(), Default::default())));
            }
        }
        let saved_count = self.saved.all().len();
        if saved_count > 0
            && Button::new("expeditions", Icon::Map, &tr!("wilds-expedition-count", count = saved_count))
                .show(ui)
        {
            self.page = Some(Page::Expeditions(0));
        }
        if Button::new(
            "monsters",
            Icon::Paw,
            &tr!("wilds-monster-count", count = collection.monsters.count()),
        )
        .show(ui)
        {
            self.page = Some(Page::Monsters(MonstersPage::default()));
        }
        let met = Species::VARIANTS.iter().filter(|&&species| collection.has_met(species)).count();
        if Button::new(
            "bestiary",
            Icon::Eye,
            &tr!("wilds-bestiary-count", met = met, total = Species::VARIANTS.len()),
        )
        .show(ui)
        {
            self.page = Some(Page::Bestiary(Bestiary::default()));
        }
        let guild = collection
            .guilds
            .current()
            .map_or(tr!("guild-found-a-guild"), |membership| &membership.guild.settings().name);
        if offers_guild(collection) && Button::new("guild", Icon::Flag, guild).show(ui) {
            self.page = Some(Page::Guild(GuildPage::default()));
        }
        let duel = Button::new("duel", Sprite::TagSwords, tr!("wilds-monster-duel"))
            .hint(tr!("wilds-monster-duel-hint"));
        (offers_duel(collection) && duel.show(ui)).then_some(Navigation::Duel)
    }
}
