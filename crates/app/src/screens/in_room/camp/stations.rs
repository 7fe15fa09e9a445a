//! The pages of a camp's stations, such as the pot and the quest board. Anyone in the camp can use them, and
//! pays with their own materials.

use audio::Mixer;
use profile::stations::{self, BARTERS, TRAINING_COST, recipe};
use profile::{Collection, MonsterId, ReceiptId};
use render::{Icon, Sprite, theme};
use sim::camp::{Fixture, Station, Structure};
use sim::tuning::TOP_LEVEL;
use sim::wilds::{Boon, Materials, Quest};
use strum::VariantArray;
use text::tr;
use ui::{Role, State};

use crate::content;
use crate::hud::wilds::pet_name;
use crate::saved::Player;
use crate::screens::guild::describe_trophies;
use crate::screens::wilds::{MonsterPicker, materials_row, openings};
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

/// Says what the tiers of `structure` do for the player, and offers the next.
fn tiers(player: &mut Player, ui: &mut Ui, structure: Structure) {
    for tier in 2..=player.collection.tier(structure) {
        let words = tr!("station-tier", tier = tier, effect = content::tier_effect(structure, tier));
        ui.add(text(words, theme::CAPTION, theme::GREEN).id(format!("tier-{tier}")));
    }
    let Some((tier, cost)) = stations::next_tier(&player.collection, structure) else { return };
    let choice = Choice {
        id: "raise".to_owned(),
        name: &tr!("station-raise", tier = tier),
        about: content::tier_effect(structure, tier),
        price: content::amounts(cost),
        is_chosen: false,
        is_possible: player.collection.can_afford(cost),
    };
    if ui.group(card_row(tr!("station-tiers"), false), |ui| choice.show(ui))
        && !warn_if_too_costly(&player.collection, ui, cost)
    {
        player.change_collection(move |collection| stations::raise(collection, structure, tier));
        ui.muffle();
    }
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
            tiers(player, ui, structure);
        }
        body(player, ui);
        footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).flex(1.0).show(ui))
    });
    closes || ui.back()
}

pub enum StationExit {
    Close,
    ToMonsters,
}

pub fn frame(player: &mut Player, mixer: &mut Mixer, ui: &mut Ui, station: Station) -> Option<StationExit> {
    let mut opens_monsters = false;
    let width = match station {
        Station::Structure(Structure::Pot | Structure::Board) => 1000.0,
        Station::Structure(Structure::Workbench) => 700.0,
        _ => 560.0,
    };
    let closes = dialog(player, ui, station, width, |player, ui| match station {
        Station::Structure(Structure::Pot) => pot(player, mixer, ui),
        Station::Structure(Structure::Board) => quest_board(player, ui),
        Station::Structure(Structure::Workbench) => workbench(player, mixer, ui),
        Station::Structure(Structure::Pen) => {
            opens_monsters =
                Button::new("monsters", Icon::Paw, tr!("camp-your-monsters")).takes_focus(true).show(ui)
        }
        Station::Structure(_) => {}
        Station::Fixture(Fixture::Hearth) => {
            ui.add(text(tr!("station-hearth", wins = player.collection.wins()), theme::SMALL, theme::TEXT));
            openings::ladder(ui, player.collection.wins());
        }
        Station::Fixture(_) => {
            ui.add(text(describe_trophies(player.collection.trophies()), theme::SMALL, theme::GOLD));
            ui.add(text(tr!("station-trophies-hint"), theme::CAPTION, theme::DIM));
        }
    });
    opens_monsters.then_some(StationExit::ToMonsters).or(closes.then_some(StationExit::Close))
}

fn pot(player: &mut Player, mixer: &mut Mixer, ui: &mut Ui) {
    ui.group(card_row(tr!("station-recipes"), false), |ui| {
        for &boon in Boon::VARIANTS {
            let ((name, about), is_chosen) =
                (content::dish(boon), player.collection.wilds.dish() == Some(boon));
            let price =
                if is_chosen { tr!("station-packed").to_owned() } else { content::amounts(recipe(boon)) };
            let needed = stations::needed_to_cook(&player.collection, boon);
            let is_possible = player.collection.can_afford(needed);
            let choice =
                Choice { id: format!("dish-{}", boon as u8), name, about, price, is_chosen, is_possible };
            if choice.show(ui) && !is_chosen && !warn_if_too_costly(&player.collection, ui, needed) {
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
    let is_possible = taken.len() < player.collection.most_quests();
    ui.group(card_row(tr!("station-quests"), false), |ui| {
        for &quest in Quest::VARIANTS {
            let ((name, deed), is_chosen) = (content::quest(quest), taken.contains(quest));
            let goal = match quest.tuning().deeds {
                1 => tr!("station-quest-goal", goal = deed),
                count => tr!("station-quest-goal-with-count", goal = deed, count = count),
            };
            let is_done = player.collection.wilds.has_done(quest);
            let about = &if is_done {
                crate::wording::sentences(&[&*goal, tr!("station-quest-done-before")])
            } else {
                goal
            };
            let price = tr!("station-quest-pay", materials = content::amounts(quest.tuning().pay));
            let id = format!("quest-{}", quest.key());
            if !(Choice { id, name, about, price, is_chosen, is_possible: is_possible || is_chosen }).show(ui)
            {
                continue;
            }
            if !is_possible && !is_chosen {
                ui.toast(tr!("station-too-many-quests", count = taken.len()));
            }
            player.change_collection(move |collection| _ = collection.set_quest_taken(quest, !is_chosen));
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
                Some(pet) if pet.level == TOP_LEVEL => tr!("station-trained-fully", monster = pet_name(pet)),
                Some(pet) => tr!(
                    "station-trained",
                    monster = pet_name(pet),
                    level = pet.level,
                    experience = pet.experience,
                    needed = pet.experience_needed()
                ),
                None => tr!(
                    "station-training-price",
                    experience = stations::training_experience(&player.collection),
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
