//! The player's monsters: a picker that sorts, filters and pages through them, and the page that manages them.

use profile::{Collection, MAX_MONSTERS, MAX_RELEASED, MonsterId};
use render::{Icon, Sprite, names, theme};
use sim::tuning::{SECOND_MOVE_LEVEL, TOP_LEVEL};
use sim::wilds::{Pet, Species};
use text::tr;
use ui::{Role, State};

use crate::content;
use crate::hud::wilds::{pet_name, pet_picture};
use crate::saved::Player;
use crate::widgets::{
    Button, Dialog, GAP, Memo, Node, Stepper, Styled, Ui, card_row, line, meter, page_of, page_stepper,
    pressable, text,
};

const MONSTERS_PER_PAGE: usize = 12;

#[derive(Clone, Copy, Default, PartialEq)]
enum SortOrder {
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
    fn matches(self, pet: &Pet) -> bool {
        match self {
            Self::All => true,
            Self::Rare => pet.is_rare(),
            Self::Grown => pet.is_grown(),
            Self::Of(species) => pet.species() == species,
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Of(species) => names::species(*species),
            Self::All => tr!("monsters-filter-all"),
            Self::Rare => tr!("monsters-filter-rare"),
            Self::Grown => tr!("monsters-filter-grown"),
        }
        .to_owned()
    }
}

fn sorted(collection: &Collection, order: SortOrder, filter: Filter) -> Vec<Pet> {
    let mut pets: Vec<_> = collection.monsters.iter().filter(|pet| filter.matches(pet)).collect();
    pets.sort_by(|one, other| match order {
        SortOrder::Highest => (other.level, other.experience).cmp(&(one.level, one.experience)),
        SortOrder::Lowest => (one.level, one.experience).cmp(&(other.level, other.experience)),
        SortOrder::Species => one.species().cmp(&other.species()).then(other.level.cmp(&one.level)),
    });
    pets
}

/// A list of the player's monsters, for any screen on which one is chosen.
#[derive(Default)]
pub struct MonsterPicker {
    order: SortOrder,
    filter: Filter,
    page: usize,
    team: Memo<usize, Vec<u64>>,
    /// The monsters that pass the filter, in order.
    listed: Memo<(SortOrder, Filter, usize), Vec<Pet>>,
}

impl MonsterPicker {
    /// Returns the monster that was pressed.
    pub fn show(&mut self, ui: &mut Ui, collection: &Collection, chosen: &[MonsterId]) -> Option<MonsterId> {
        let (order, filter, count) = (self.order, self.filter, collection.monsters.count());
        let team = self.team.get(ui, count, || collection.monsters.team().iter().map(Pet::id).collect());
        let pets = self.listed.get(ui, (order, filter, count), || sorted(collection, order, filter));
        let shown = ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let species =
                Species::CATCHABLE.iter().copied().filter(|&species| collection.monsters.has_caught(species));
            let filters: Vec<_> = [Filter::All, Filter::Rare, Filter::Grown]
                .into_iter()
                .chain(species.map(Filter::Of))
                .collect();
            let orders = [SortOrder::Highest, SortOrder::Lowest, SortOrder::Species];
            self.order = Stepper::new("order", tr!("monsters-sort-by")).cyclic().flex(325.0).show(
                ui,
                &orders,
                self.order,
                |order| {
                    match order {
                        SortOrder::Highest => tr!("monsters-sort-highest"),
                        SortOrder::Lowest => tr!("monsters-sort-lowest"),
                        SortOrder::Species => tr!("monsters-sort-species"),
                    }
                    .to_owned()
                },
            );
            self.filter = Stepper::new("filter", tr!("monsters-show")).cyclic().flex(325.0).show(
                ui,
                &filters,
                self.filter,
                Filter::name,
            );
            page_stepper(ui, "page", &mut self.page, pets.len(), MONSTERS_PER_PAGE)
        });
        let mut pressed = None;
        ui.group(card_row(tr!("monsters-list"), false), |ui| {
            for &pet in &pets[shown] {
                let note_id = match team.iter().position(|&id| id == pet.id()) {
                    _ if collection.trades.holds_monster(MonsterId(pet.id())) => "monsters-level-in-trade",
                    Some(0) => "monsters-level-companion",
                    Some(_) => "monsters-level-on-team",
                    None => "monsters-level",
                };
                if card(ui, pet, note_id, chosen.contains(&MonsterId(pet.id()))) {
                    pressed = Some(MonsterId(pet.id()));
                }
            }
        });
        pressed
    }
}

/// Shows one monster, with the message `note_id` under its name. Returns whether it was pressed.
fn card(ui: &mut Ui, pet: Pet, note_id: &str, is_chosen: bool) -> bool {
    let note = tr!(note_id, level = pet.level);
    let node = Node::row().id(format!("pet-{}", MonsterId(pet.id()))).role(Role::Radio).label(tr!(
        "monsters-card-label",
        monster = pet_name(pet),
        note = &note
    ));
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
pub struct MonstersPage {
    picker: MonsterPicker,
    chosen: Option<MonsterId>,
    /// Whether the released monsters are listed in place of the collection.
    shows_released: bool,
    released_page: usize,
    companion: Memo<usize, Option<MonsterId>>,
    /// The monster that could be merged into the chosen one.
    spare: Memo<(MonsterId, usize), Option<Pet>>,
    released: Memo<usize, Vec<Pet>>,
}

impl MonstersPage {
    /// Returns whether the player closed the page.
    pub fn frame(&mut self, player: &mut Player, ui: &mut Ui) -> bool {
        let (monsters, count) = (&player.collection.monsters, player.collection.monsters.count());
        let first = *self.companion.get(ui, count, || monsters.team().first().map(|pet| MonsterId(pet.id())));
        let released = self.released.get(ui, count, || monsters.released());
        let (last_released, released_count) = (released.first().copied(), released.len());
        if self.shows_released {
            self.shows_released = !list_released(player, ui, released, &mut self.released_page);
            return false;
        }
        let title = tr!("wilds-monster-count", count = count);
        let closes = Dialog { id: "monsters", icon: Icon::Paw.into(), title: &title, width: 1080.0 }.show(
            ui,
            |ui, footer| {
                if player.collection.monsters.is_full() {
                    let words = tr!("monsters-full", capacity = MAX_MONSTERS);
                    ui.add(text(words, theme::SMALL, theme::GOLD).id("outcome").role(Role::Status));
                }
                if let Some(pet) = last_released.filter(|pet| self.chosen == Some(MonsterId(pet.id()))) {
                    self.undo_release(player, ui, pet);
                }
                match self.chosen.or(first).and_then(|id| player.collection.monsters.get(id)) {
                    Some(pet) => self.details(player, ui, pet),
                    None if released_count > 0 => {}
                    None => ui.add(text(tr!("monsters-none"), theme::SMALL, theme::DIM)),
                }
                if let Some(id) = self.picker.show(ui, &player.collection, self.chosen.or(first).as_slice()) {
                    self.chosen = Some(id);
                }
                footer.add(ui, |ui| {
                    let label = tr!("monsters-released-count", count = released_count);
                    self.shows_released = released_count > 0
                        && Button::new("released", Icon::Undo, &label).flex(220.0).show(ui);
                    Button::new("done", Sprite::Tick, tr!("done")).flex(220.0).show(ui)
                })
            },
        );
        closes || ui.back()
    }

    /// Offers to bring back `pet`, which has just been released. This takes the place of its details.
    fn undo_release(&mut self, player: &mut Player, ui: &mut Ui, pet: Pet) {
        ui.group(Node::wrapping_row().align(ui::Align::Centre).gap(GAP), |ui| {
            ui.group(Node::row().opacity(0.4), |ui| ui.add(pet_picture(pet, 96.0)));
            let words = tr!("monsters-released", monster = pet_name(pet), level = pet.level);
            ui.add(text(words, theme::SMALL, theme::GOLD).id("let-go").role(Role::Status).flex(220.0));
            if Button::new("bring-back", Icon::Undo, tr!("monsters-bring-it-back"))
                .takes_focus(true)
                .flex(180.0)
                .show(ui)
            {
                player
                    .change_collection(move |collection| collection.monsters.bring_back(MonsterId(pet.id())));
                ui.muffle();
            }
        });
    }

    fn details(&mut self, player: &mut Player, ui: &mut Ui, pet: Pet) {
        let (id, moves) = (MonsterId(pet.id()), pet.species().tuning().moves);
        let [first, second] = [0, 1].map(|index| names::monster_move(moves[index]));
        let moves = if pet.level >= SECOND_MOVE_LEVEL {
            tr!("monsters-moves", first = first, second = second)
        } else {
            tr!("monsters-moves-to-learn", first = first, second = second, level = SECOND_MOVE_LEVEL)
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
                    text(
                        tr!("monsters-name-and-level", monster = pet_name(pet), level = pet.level),
                        theme::BODY,
                        theme::TEXT,
                    )
                    .id("chosen"),
                );
                ui.add(text(content::bond(pet.species()), theme::CAPTION, theme::GOLD));
                ui.add(text(moves, theme::CAPTION, theme::DIM));
                ui.add(meter(tr!("monsters-experience"), share, theme::GOLD).height(6.0));
            });
            let lead = Button::new("lead", Icon::Flag, tr!("monsters-take-along"))
                .hint(tr!("monsters-take-along-hint"));
            if lead.flex(180.0).show(ui) {
                player.change_collection(move |collection| collection.monsters.set_companion(id));
            }
            let collection = &player.collection;
            if let Some(spare) =
                *self.spare.get(ui, (id, collection.monsters.count()), || collection.spare_for(id))
            {
                let (question, spare_id) = (format!("merge {}", spare.id()), MonsterId(spare.id()));
                let label = if ui.is_asking(&question) {
                    tr!("monsters-merge-question")
                } else {
                    tr!("monsters-merge")
                };
                let hint = tr!("monsters-merge-hint", monster = pet_name(spare), level = spare.level);
                if ui.confirm(&question, Button::new("merge", Icon::Plus, label).hint(&hint).flex(180.0)) {
                    player.change_collection(move |collection| collection.merge_monsters(id, spare_id));
                }
            }
            let release = Button::new("release", Icon::Leave, tr!("monsters-release"))
                .hint(tr!("monsters-release-hint"));
            if !player.collection.trades.holds_monster(id) && release.flex(180.0).show(ui) {
                player.change_collection(move |collection| collection.release_monster(id));
                self.chosen = Some(id);
                ui.muffle();
            }
        });
    }
}

/// Lists the released monsters that can be brought back. Returns whether the player closed the list.
fn list_released(player: &mut Player, ui: &mut Ui, released: &[Pet], page: &mut usize) -> bool {
    let dialog = Dialog {
        id: "released",
        icon: Icon::Undo.into(),
        title: tr!("monsters-released-title"),
        width: 1080.0,
    };
    let closes = dialog.show(ui, |ui, footer| {
        let words = match player.collection.monsters.is_full() {
            true => tr!("monsters-full-for-released", capacity = MAX_MONSTERS),
            false => tr!("monsters-released-hint", count = MAX_RELEASED),
        };
        ui.add(text(words, theme::SMALL, theme::DIM));
        let shown = page_of(ui, "page", page, released.len(), MONSTERS_PER_PAGE);
        ui.group(card_row(tr!("monsters-list"), false), |ui| {
            for &pet in &released[shown] {
                if card(ui, pet, "monsters-level", false) {
                    player.change_collection(move |collection| {
                        collection.monsters.bring_back(MonsterId(pet.id()))
                    });
                    ui.muffle();
                }
            }
        });
        footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).flex(1.0).show(ui))
    });
    closes || ui.back()
}
