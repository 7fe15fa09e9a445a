//! The collection: sorted, filtered and shown a page at a time.

use std::cmp::Reverse;

use profile::{Collection, MAX_MONSTERS, MAX_RELEASED, MonsterId};
use render::{Icon, Sprite, theme};
use sim::tuning::{SECOND_MOVE_LEVEL, TOP_LEVEL};
use sim::wilds::{Pet, Species};
use ui::{Role, State};

use crate::context::Context;
use crate::hud::wilds::{pet_name, pet_picture};
use crate::widgets::{
    Button, Dialog, GAP, Node, Stepper, Styled, Ui, card_row, line, meter, pressable, text,
};

const PAGE: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Order {
    #[default]
    Highest,
    Lowest,
    Species,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Rare,
    Grown,
    Of(Species),
}

impl Filter {
    fn lets_through(self, pet: &Pet) -> bool {
        match self {
            Self::All => true,
            Self::Rare => pet.is_rare(),
            Self::Grown => pet.is_grown(),
            Self::Of(species) => pet.species() == species,
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Of(species) => crate::wording::species(*species),
            Self::All => "All",
            Self::Rare => "Rare",
            Self::Grown => "Grown",
        }
        .to_owned()
    }
}

/// The list alone, for any screen that has a monster chosen.
#[derive(Default)]
pub struct Picker {
    order: Order,
    filter: Filter,
    page: usize,
}

impl Picker {
    /// Returns the one that was pressed.
    pub fn show(&mut self, ui: &mut Ui, collection: &Collection, chosen: &[MonsterId]) -> Option<MonsterId> {
        let team: Vec<_> = collection.monsters.team().iter().map(Pet::id).collect();
        let mut pets: Vec<_> =
            collection.monsters.iter().filter(|pet| self.filter.lets_through(pet)).collect();
        match self.order {
            Order::Highest => pets.sort_by_key(|pet| Reverse((pet.level, pet.experience))),
            Order::Lowest => pets.sort_by_key(|pet| (pet.level, pet.experience)),
            Order::Species => pets.sort_by_key(|pet| (pet.species(), Reverse(pet.level))),
        }
        let pages: Vec<_> = (0..pets.len().div_ceil(PAGE).max(1)).collect();
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let species =
                Species::CATCHABLE.iter().copied().filter(|&species| collection.monsters.has_caught(species));
            let filters: Vec<_> = [Filter::All, Filter::Rare, Filter::Grown]
                .into_iter()
                .chain(species.map(Filter::Of))
                .collect();
            let orders = [Order::Highest, Order::Lowest, Order::Species];
            self.order =
                Stepper::new("order", "Sort by")
                    .flex(325.0)
                    .show(ui, &orders, self.order, |order| format!("{order:?}"));
            self.filter =
                Stepper::new("filter", "Show").flex(325.0).show(ui, &filters, self.filter, Filter::name);
            self.page = self.page.min(pages.len() - 1);
            if pages.len() > 1 {
                self.page = Stepper::new("page", "Page")
                    .flex(325.0)
                    .show(ui, &pages, self.page, |page| format!("{} of {}", page + 1, pages.len()));
            }
        });
        let mut pressed = None;
        ui.group(card_row("Monsters", false), |ui| {
            for &pet in pets.iter().skip(PAGE * self.page).take(PAGE) {
                let part = match team.iter().position(|&id| id == pet.id()) {
                    _ if collection.trades.holds_monster(MonsterId(pet.id())) => ", in a trade",
                    Some(0) => ", companion",
                    Some(_) => ", on the team",
                    None => "",
                };
                if card(ui, pet, part, chosen.contains(&MonsterId(pet.id()))) {
                    pressed = Some(MonsterId(pet.id()));
                }
            }
        });
        pressed
    }
}

fn card(ui: &mut Ui, pet: Pet, part: &str, is_chosen: bool) -> bool {
    let note = format!("Level {}{part}", pet.level);
    let node = Node::row()
        .id(format!("pet-{}", MonsterId(pet.id())))
        .role(Role::Radio)
        .label(format!("{}, {note}", pet_name(pet)));
    let node = node.state(State { checked: Some(is_chosen), ..State::default() });
    let back = if is_chosen { theme::RAISED.mix(theme::GREEN, 0.24) } else { theme::RAISED };
    pressable(ui, node.flex(235.0).up_to(340.0).pad(6.0, 3.0).gap(6.0), back, |ui| {
        ui.add(pet_picture(pet, 52.0));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(line(pet_name(pet), theme::SMALL, if pet.is_rare() { theme::GOLD } else { theme::TEXT }));
            ui.add(line(note, theme::CAPTION, theme::DIM));
        });
    })
}

#[derive(Default)]
pub struct Monsters {
    picker: Picker,
    chosen: Option<MonsterId>,
    /// Whether those that were let go are listed, in place of the collection.
    shows_released: bool,
}

impl Monsters {
    /// Returns whether it was closed.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> bool {
        if self.shows_released {
            self.shows_released = !released(context, ui);
            return false;
        }
        let title = format!("Your monsters: {}", context.player.collection.monsters.count());
        let closes = Dialog { id: "monsters", icon: Icon::Paw.into(), title: &title, width: 1080.0 }.show(ui, |ui, footer| {
            if context.player.collection.monsters.is_full() {
                let words = format!("Your collection is full, at {MAX_MONSTERS}. Nothing more can be caught until you let some go.");
                ui.add(text(words, theme::SMALL, theme::GOLD).id("outcome").role(Role::Status));
            }
            let released = context.player.collection.monsters.released();
            if let Some(&pet) = released.first().filter(|pet| self.chosen == Some(MonsterId(pet.id()))) {
                self.undoing(context, ui, pet);
            }
            let first = context.player.collection.monsters.team().first().map(|pet| MonsterId(pet.id()));
            match self.chosen.or(first).and_then(|id| context.player.collection.monsters.get(id)) {
                Some(pet) => self.details(context, ui, pet),
                None if !released.is_empty() => {}
                None => ui.add(text("You have caught none yet.", theme::SMALL, theme::DIM)),
            }
            if let Some(id) = self.picker.show(ui, &context.player.collection, self.chosen.or(first).as_slice()) {
                self.chosen = Some(id);
            }
            footer.add(ui, |ui| {
                let label = format!("Let go lately: {}", released.len());
                self.shows_released = !released.is_empty() && Button::new("released", Icon::Undo, &label).flex(220.0).show(ui);
                Button::new("done", Sprite::Tick, "Done").flex(220.0).show(ui)
            })
        });
        closes || ui.back()
    }

    /// In the place of the details of `pet`, which has just been let go.
    fn undoing(&mut self, context: &mut Context, ui: &mut Ui, pet: Pet) {
        ui.group(Node::wrapping_row().align(ui::Align::Centre).gap(GAP), |ui| {
            ui.group(Node::row().opacity(0.4), |ui| ui.add(pet_picture(pet, 96.0)));
            let words = format!("{}, level {}, has gone back to the Wilds.", pet_name(pet), pet.level);
            ui.add(text(words, theme::SMALL, theme::GOLD).id("let-go").role(Role::Status).flex(220.0));
            if Button::new("bring-back", Icon::Undo, "Bring it back").takes_focus(true).flex(180.0).show(ui) {
                context.player.change_collection(move |kept| kept.monsters.bring_back(MonsterId(pet.id())));
                ui.muffle();
            }
        });
    }

    fn details(&mut self, context: &mut Context, ui: &mut Ui, pet: Pet) {
        let (id, moves) = (MonsterId(pet.id()), pet.species().tuning().moves);
        let [first, second] = [0, 1].map(|index| crate::wording::monster_move(moves[index]));
        let learnt = if pet.level >= SECOND_MOVE_LEVEL {
            String::new()
        } else {
            format!(" from level {SECOND_MOVE_LEVEL}")
        };
        let share = if pet.level == TOP_LEVEL {
            1.0
        } else {
            f32::from(pet.experience) / f32::from(pet.experience_needed())
        };
        ui.group(Node::wrapping_row().align(ui::Align::Centre).gap(GAP), |ui| {
            ui.add(pet_picture(pet, 96.0));
            ui.group(Node::column().flex(220.0).gap(4.0), |ui| {
                ui.add(
                    text(format!("{}, level {}", pet_name(pet), pet.level), theme::BODY, theme::TEXT)
                        .id("chosen"),
                );
                ui.add(text(format!("{first}, and {second}{learnt}"), theme::CAPTION, theme::DIM));
                ui.add(meter("Experience", share, theme::GOLD).height(6.0));
            });
            let lead = Button::new("lead", Icon::Flag, "Take along")
                .hint("Your last three are your team in a duel.");
            if lead.flex(180.0).show(ui) {
                context.player.change_collection(move |kept| kept.monsters.set_companion(id));
            }
            let release = Button::new("release", Icon::Leave, "Let go").hint("You can bring it back.");
            if !context.player.collection.trades.holds_monster(id) && release.flex(180.0).show(ui) {
                context.player.change_collection(move |kept| kept.release_monster(id));
                self.chosen = Some(id);
                ui.muffle();
            }
        });
    }
}

/// The monsters that can be brought back. Returns whether it was closed.
fn released(context: &mut Context, ui: &mut Ui) -> bool {
    let dialog = Dialog { id: "released", icon: Icon::Undo.into(), title: "Let go lately", width: 1080.0 };
    let closes = dialog.show(ui, |ui, footer| {
        let words = match context.player.collection.monsters.is_full() {
            true => format!("Your collection is full, at {MAX_MONSTERS}, so none can come back."),
            false => format!("Press one to bring it back. The last {MAX_RELEASED} are here."),
        };
        ui.add(text(words, theme::SMALL, theme::DIM));
        ui.group(card_row("Monsters", false), |ui| {
            for pet in context.player.collection.monsters.released() {
                if card(ui, pet, "", false) {
                    context
                        .player
                        .change_collection(move |kept| kept.monsters.bring_back(MonsterId(pet.id())));
                    ui.muffle();
                }
            }
        });
        footer.add(ui, |ui| Button::new("done", Sprite::Tick, "Done").flex(1.0).show(ui))
    });
    closes || ui.back()
}
