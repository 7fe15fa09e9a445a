//! What can be done at the pot, the quest board, the workbench and the training post. Anyone can use them, with their
//! own materials.

use profile::stations::{BARTERS, TRAINING_COST, TRAINING_EXPERIENCE, recipe};
use profile::{Collection, MAX_QUESTS_TAKEN, MonsterId, ReceiptId, stations};
use render::{Icon, Sprite, theme};
use sim::camp::{Station, Structure};
use sim::wilds::{Boon, Materials, Quest};
use strum::VariantArray;
use ui::{Role, State};

use crate::content;
use crate::context::Context;
use crate::hud::wilds::pet_name;
use crate::screens::guild::trophies_in_words;
use crate::screens::wilds::{Picker, materials_row};
use crate::widgets::{Button, Dialog, Node, Ui, card_row, line, outcome, pressable, text};

fn new_receipt(ui: &Ui) -> ReceiptId {
    ReceiptId(u64::from_le_bytes(ui.system.random()))
}

/// One thing to choose at a station.
struct Choice<'a> {
    id: String,
    name: &'a str,
    about: &'a str,
    price: String,
    is_chosen: bool,
    is_possible: bool,
}

impl Choice<'_> {
    fn show(self, ui: &mut Ui) -> bool {
        let label = format!("{}. {} {}", self.name, self.about, self.price);
        let state = State { checked: Some(self.is_chosen), ..State::default() };
        let node = Node::column().id(self.id).role(Role::Radio).label(label).state(state);
        let back = if self.is_chosen { theme::RAISED.mix(theme::GREEN, 0.24) } else { theme::RAISED };
        pressable(ui, node.flex(280.0).pad(10.0, 6.0), back, |ui| {
            ui.add(line(self.name, theme::SMALL, if self.is_chosen { theme::GREEN } else { theme::TEXT }));
            if !self.about.is_empty() {
                ui.add(text(
                    self.about,
                    theme::CAPTION,
                    if self.is_chosen { theme::TEXT } else { theme::DIM },
                ));
            }
            ui.add(text(
                self.price,
                theme::CAPTION,
                if self.is_possible { theme::GOLD } else { theme::FAINT },
            ));
        })
    }
}

fn lacks(kept: &Collection, ui: &mut Ui, cost: Materials) -> bool {
    let lacks = !kept.can_afford(cost);
    if lacks {
        ui.toast(format!("That needs {}. Expeditions bring more.", content::amounts(cost)));
    }
    lacks
}

/// Returns whether it was closed.
fn dialog(
    context: &mut Context,
    ui: &mut Ui,
    station: Station,
    width: f32,
    body: impl FnOnce(&mut Context, &mut Ui),
) -> bool {
    let dialog = Dialog { id: "station", icon: Icon::Tent.into(), title: content::errand(station), width };
    let closes = dialog.show(ui, |ui, footer| {
        if let Station::Structure(structure) = station {
            ui.add(text(content::structure(structure).effect, theme::SMALL, theme::TEXT));
            materials_row(ui, context.player.collection.materials());
        }
        body(context, ui);
        footer.add(ui, |ui| Button::new("done", Sprite::Tick, "Done").flex(1.0).show(ui))
    });
    closes || ui.back()
}

/// Returns whether it was closed.
pub fn frame(context: &mut Context, ui: &mut Ui, station: Station) -> bool {
    match station {
        Station::Structure(Structure::Pot) => dialog(context, ui, station, 1000.0, pot),
        Station::Structure(Structure::Board) => dialog(context, ui, station, 1000.0, board),
        Station::Structure(Structure::Workbench) => dialog(context, ui, station, 700.0, workbench),
        Station::Structure(_) => dialog(context, ui, station, 560.0, |_, _| {}),
        Station::Fixture(_) => dialog(context, ui, station, 560.0, |context, ui| {
            ui.add(text(trophies_in_words(context.player.collection.trophies()), theme::SMALL, theme::GOLD));
            ui.add(text("In a guild, every member's hang here.", theme::CAPTION, theme::DIM));
        }),
    }
}

fn pot(context: &mut Context, ui: &mut Ui) {
    ui.group(card_row("Recipes", false), |ui| {
        for &boon in Boon::VARIANTS {
            let ((name, about), is_chosen) =
                (content::dish(boon), context.player.collection.wilds.dish() == Some(boon));
            let price = if is_chosen {
                "Packed for the next expedition".to_owned()
            } else {
                content::amounts(recipe(boon))
            };
            let is_possible = is_chosen || context.player.collection.can_afford(recipe(boon));
            let choice =
                Choice { id: format!("dish-{}", boon as u8), name, about, price, is_chosen, is_possible };
            if choice.show(ui) && !is_chosen && !lacks(&context.player.collection, ui, recipe(boon)) {
                let receipt = new_receipt(ui);
                context.player.change_collection(move |kept| stations::cook(kept, receipt, boon));
                context.audio.sound_structure(Structure::Pot);
            }
        }
    });
    ui.add(text(
        "You can carry one dish. Choose another, and the first is paid back.",
        theme::CAPTION,
        theme::DIM,
    ));
}

fn board(context: &mut Context, ui: &mut Ui) {
    let taken = context.player.collection.wilds.quests_taken();
    let is_possible = taken.iter().count() < MAX_QUESTS_TAKEN;
    ui.group(card_row("Quests", false), |ui| {
        for &quest in Quest::VARIANTS {
            let ((name, deed), is_chosen) = (content::quest(quest), taken.contains(quest));
            let done = if context.player.collection.wilds.has_done(quest) { " Done before." } else { "" };
            let about = &match quest.tuning().deeds {
                1 => format!("{deed}.{done}"),
                deeds => format!("{deed} ({deeds}).{done}"),
            };
            let price = format!("Pays {}", content::amounts(quest.tuning().pay));
            let id = format!("quest-{}", quest.key());
            if !(Choice { id, name, about, price, is_chosen, is_possible: is_possible || is_chosen }).show(ui)
            {
                continue;
            }
            if !is_possible && !is_chosen {
                ui.toast(format!("You have {MAX_QUESTS_TAKEN} already. Press one to put it back."));
            }
            context.player.change_collection(move |kept| kept.wilds.set_quest_taken(quest, !is_chosen));
        }
    });
}

fn workbench(context: &mut Context, ui: &mut Ui) {
    ui.group(card_row("Swaps", false), |ui| {
        for (index, barter) in BARTERS.into_iter().enumerate() {
            let choice = Choice {
                id: format!("barter-{index}"),
                name: &format!("Get {}", content::amounts(barter.gets)),
                about: "",
                price: format!("For {}", content::amounts(barter.gives)),
                is_chosen: false,
                is_possible: context.player.collection.can_afford(barter.gives),
            };
            if choice.show(ui) && !lacks(&context.player.collection, ui, barter.gives) {
                let receipt = new_receipt(ui);
                context.player.change_collection(move |kept| stations::barter(kept, receipt, barter));
                context.audio.sound_structure(Structure::Workbench);
            }
        }
    });
}

#[derive(Default)]
pub struct Post {
    picker: Picker,
    drilled: Option<MonsterId>,
}

impl Post {
    /// Returns whether it was closed.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> bool {
        dialog(context, ui, Station::Structure(Structure::Post), 1080.0, |context, ui| {
            let words = match self.drilled.and_then(|id| context.player.collection.monsters.get(id)) {
                Some(pet) => format!(
                    "{} is level {}, with {} of {} toward the next.",
                    pet_name(pet),
                    pet.level,
                    pet.experience,
                    pet.experience_needed()
                ),
                None => format!(
                    "Press a monster: {TRAINING_EXPERIENCE} experience for {}.",
                    content::amounts(TRAINING_COST)
                ),
            };
            outcome(ui, Some(&words));
            let Some(id) = self.picker.show(ui, &context.player.collection, self.drilled.as_slice()) else {
                return;
            };
            if stations::can_train(&context.player.collection, id) {
                let receipt = new_receipt(ui);
                context.player.change_collection(move |kept| stations::train(kept, receipt, id));
                context.audio.sound_structure(Structure::Post);
                self.drilled = Some(id);
            } else if !lacks(&context.player.collection, ui, TRAINING_COST) {
                let is_held = context.player.collection.trades.holds_monster(id);
                ui.toast(
                    if is_held { "It is in an unfinished trade." } else { "It has nothing more to learn." }
                        .to_owned(),
                );
            }
        })
    }
}
