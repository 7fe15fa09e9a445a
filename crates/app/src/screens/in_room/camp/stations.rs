//! The pages of the pot, the quest board, the workbench and the training post. Anyone in the camp can use them, and
//! pays with their own materials.

use audio::Mixer;
use profile::stations::{self, BARTERS, TRAINING_COST, TRAINING_EXPERIENCE, recipe};
use profile::{Collection, MAX_QUESTS_TAKEN, MonsterId, ReceiptId};
use render::{Icon, Sprite, theme};
use sim::camp::{Station, Structure};
use sim::wilds::{Boon, Materials, Quest};
use strum::VariantArray;
use text::tr;
use ui::{Role, State};

use crate::content;
use crate::hud::wilds::pet_name;
use crate::saved::Player;
use crate::screens::guild::describe_trophies;
use crate::screens::wilds::{MonsterPicker, materials_row};
use crate::widgets::{Button, Dialog, Node, Ui, card_row, line, outcome, pressable, text};

/// A random id for one purchase, so that the purchase is made only once even if it is applied twice.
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
        let label = tr!("station-choice-label", name = self.name, about = self.about, price = &self.price);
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

/// Returns whether the player cannot pay `cost`, and if so tells them.
fn warn_if_too_costly(collection: &Collection, ui: &mut Ui, cost: Materials) -> bool {
    let lacks = !collection.can_afford(cost);
    if lacks {
        ui.toast(tr!("station-too-costly", materials = content::amounts(cost)));
    }
    lacks
}

/// Returns whether the player closed the page.
fn dialog(
    player: &mut Player,
    ui: &mut Ui,
    station: Station,
    width: f32,
    body: impl FnOnce(&mut Player, &mut Ui),
) -> bool {
    let dialog =
        Dialog { id: "station", icon: Icon::Tent.into(), title: content::station_name(station), width };
    let closes = dialog.show(ui, |ui, footer| {
        if let Station::Structure(structure) = station {
            ui.add(text(content::structure(structure).effect, theme::SMALL, theme::TEXT));
            materials_row(ui, player.collection.materials());
        }
        body(player, ui);
        footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).flex(1.0).show(ui))
    });
    closes || ui.back()
}

/// Returns whether the player closed the page.
pub fn frame(player: &mut Player, mixer: &mut Mixer, ui: &mut Ui, station: Station) -> bool {
    let width = match station {
        Station::Structure(Structure::Pot | Structure::Board) => 1000.0,
        Station::Structure(Structure::Workbench) => 700.0,
        _ => 560.0,
    };
    dialog(player, ui, station, width, |player, ui| match station {
        Station::Structure(Structure::Pot) => pot(player, mixer, ui),
        Station::Structure(Structure::Board) => quest_board(player, ui),
        Station::Structure(Structure::Workbench) => workbench(player, mixer, ui),
        Station::Structure(_) => {}
        Station::Fixture(_) => {
            ui.add(text(describe_trophies(player.collection.trophies()), theme::SMALL, theme::GOLD));
            ui.add(text(tr!("station-trophies-hint"), theme::CAPTION, theme::DIM));
        }
    })
}

fn pot(player: &mut Player, mixer: &mut Mixer, ui: &mut Ui) {
    ui.group(card_row(tr!("station-recipes"), false), |ui| {
        for &boon in Boon::VARIANTS {
            let ((name, about), is_chosen) =
                (content::dish(boon), player.collection.wilds.dish() == Some(boon));
            let price =
                if is_chosen { tr!("station-packed").to_owned() } else { content::amounts(recipe(boon)) };
            let is_possible = is_chosen || player.collection.can_afford(recipe(boon));
            let choice =
                Choice { id: format!("dish-{}", boon as u8), name, about, price, is_chosen, is_possible };
            if choice.show(ui) && !is_chosen && !warn_if_too_costly(&player.collection, ui, recipe(boon)) {
                let receipt = new_receipt(ui);
                player.change_collection(move |collection| stations::cook(collection, receipt, boon));
                mixer.sound_structure(Structure::Pot);
            }
        }
    });
    ui.add(text(tr!("station-one-dish"), theme::CAPTION, theme::DIM));
}

fn quest_board(player: &mut Player, ui: &mut Ui) {
    let taken = player.collection.wilds.quests_taken();
    let is_possible = taken.iter().count() < MAX_QUESTS_TAKEN;
    ui.group(card_row(tr!("station-quests"), false), |ui| {
        for &quest in Quest::VARIANTS {
            let ((name, deed), is_chosen) = (content::quest(quest), taken.contains(quest));
            let goal = match quest.tuning().deeds {
                1 => tr!("station-quest-goal", goal = deed),
                count => tr!("station-quest-goal-with-count", goal = deed, count = count),
            };
            let is_done = player.collection.wilds.has_done(quest);
            let about = &if is_done { format!("{goal} {}", tr!("station-quest-done-before")) } else { goal };
            let price = tr!("station-quest-pay", materials = content::amounts(quest.tuning().pay));
            let id = format!("quest-{}", quest.key());
            if !(Choice { id, name, about, price, is_chosen, is_possible: is_possible || is_chosen }).show(ui)
            {
                continue;
            }
            if !is_possible && !is_chosen {
                ui.toast(tr!("station-too-many-quests", count = MAX_QUESTS_TAKEN));
            }
            player.change_collection(move |collection| collection.wilds.set_quest_taken(quest, !is_chosen));
        }
    });
}

fn workbench(player: &mut Player, mixer: &mut Mixer, ui: &mut Ui) {
    ui.group(card_row(tr!("station-swaps"), false), |ui| {
        for (index, barter) in BARTERS.into_iter().enumerate() {
            let choice = Choice {
                id: format!("barter-{index}"),
                name: &tr!("station-swap-gets", materials = content::amounts(barter.gets)),
                about: "",
                price: tr!("station-swap-gives", materials = content::amounts(barter.gives)),
                is_chosen: false,
                is_possible: player.collection.can_afford(barter.gives),
            };
            if choice.show(ui) && !warn_if_too_costly(&player.collection, ui, barter.gives) {
                let receipt = new_receipt(ui);
                player.change_collection(move |collection| stations::barter(collection, receipt, barter));
                mixer.sound_structure(Structure::Workbench);
            }
        }
    });
}

#[derive(Default)]
pub struct TrainingPost {
    picker: MonsterPicker,
    trained: Option<MonsterId>,
}

impl TrainingPost {
    /// Returns whether the player closed the page.
    pub fn frame(&mut self, player: &mut Player, mixer: &mut Mixer, ui: &mut Ui) -> bool {
        dialog(player, ui, Station::Structure(Structure::Post), 1080.0, |player, ui| {
            let words = match self.trained.and_then(|id| player.collection.monsters.get(id)) {
                Some(pet) => tr!(
                    "station-trained",
                    monster = pet_name(pet),
                    level = pet.level,
                    experience = pet.experience,
                    needed = pet.experience_needed()
                ),
                None => tr!(
                    "station-training-price",
                    experience = TRAINING_EXPERIENCE,
                    materials = content::amounts(TRAINING_COST)
                ),
            };
            outcome(ui, Some(&words));
            let Some(id) = self.picker.show(ui, &player.collection, self.trained.as_slice()) else {
                return;
            };
            if stations::can_train(&player.collection, id) {
                let receipt = new_receipt(ui);
                player.change_collection(move |collection| stations::train(collection, receipt, id));
                mixer.sound_structure(Structure::Post);
                self.trained = Some(id);
            } else if !warn_if_too_costly(&player.collection, ui, TRAINING_COST) {
                let is_held = player.collection.trades.holds_monster(id);
                ui.toast(if is_held { tr!("station-in-trade") } else { tr!("station-top-level") }.to_owned());
            }
        })
    }
}
