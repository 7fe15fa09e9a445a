//! The overlay for picking the next match's variants, one by one or as a named set. Only the coordinator's choice
//! counts, but anyone may open it and save a set.

use lobby::Name;
use lobby::text::MAX_NAME_CHARS;
use render::{Icon, Sprite, theme};
use sim::{Mode, Variant, Variants};
use store::Store;
use strum::VariantArray;
use text::tr;
use ui::text::Fit;
use ui::{Role, State};

use super::RoomSession;
use crate::content::{self, variant_sets};
use crate::saved::VariantSets;
use crate::session::Command;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Styled, Ui, icon, page_of, pressable, text};

const OWN_SETS_ON_A_PAGE: usize = 6;

/// What the form shows of the player's own sets. It is too slow to work out on every frame.
struct OwnSets {
    stored: VariantSets,
    listed: Vec<(String, Variants)>,
    /// The name for a new set that the player does not name.
    unused_name: String,
}

impl OwnSets {
    fn load(store: &Store) -> Self {
        let stored = VariantSets::load(store);
        let listed = stored.all();
        let mut numbered = (1u32..).map(|number| tr!("room-variants-numbered-set", number = number));
        let unused_name = numbered.find(|name| listed.iter().all(|(own, _)| own != name)).unwrap_or_default();
        Self { stored, listed, unused_name }
    }

    fn index_of(&self, chosen: Variants) -> Option<usize> {
        self.listed.iter().position(|(_, variants)| *variants == chosen)
    }
}

pub struct VariantsForm {
    store: Store,
    own_sets: OwnSets,
    page: usize,
    /// The text of the field that names a new set.
    name: String,
}

impl VariantsForm {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), own_sets: OwnSets::load(store), page: 0, name: String::new() }
    }

    /// Makes a change to the player's sets, and turns to the page of the `chosen` one.
    fn change_sets(&mut self, ui: &mut Ui, chosen: Variants, change: impl FnOnce(&mut VariantSets, &Store)) {
        change(&mut self.own_sets.stored, &self.store);
        self.own_sets = OwnSets::load(&self.store);
        self.page = self.own_sets.index_of(chosen).map_or(self.page, |index| index / OWN_SETS_ON_A_PAGE);
        ui.muffle();
    }

    /// Returns whether the player has closed the overlay.
    pub fn frame(&mut self, ui: &mut Ui, session: &RoomSession) -> bool {
        let room = &session.view.room;
        let mut settings = room.settings.clone();
        let mode = settings.rules.mode;
        let chosen = &mut settings.rules.variants;
        let dialog =
            Dialog { id: "variants", icon: Icon::Sliders.into(), title: tr!("room-variants"), width: 1200.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            if !room.is_coordinator {
                ui.add(text(tr!("room-variants-locked"), theme::SMALL, theme::GOLD));
            }
            self.set_buttons(ui, chosen);
            ui.group(Node::wrapping_row().role(Role::Group).label(tr!("room-variants")).gap(6.0), |ui| {
                Variant::VARIANTS
                    .iter()
                    .filter(|&&variant| mode.spec().variants.contains(variant))
                    .for_each(|&variant| variant_switch(ui, variant, chosen));
            });
            footer.add(ui, |ui| {
                self.save_controls(ui, *chosen, mode);
                Button::new("done", Sprite::Tick, tr!("done"))
                    .main(true)
                    .takes_focus(true)
                    .flex(150.0)
                    .show(ui)
            })
        });
        if room.is_coordinator && settings != room.settings {
            session.command(Command::Settings(settings));
        }
        was_closed || ui.back()
    }

    fn set_buttons(&mut self, ui: &mut Ui, chosen: &mut Variants) {
        let shown = page_of(ui, "page", &mut self.page, self.own_sets.listed.len(), OWN_SETS_ON_A_PAGE);
        let built_in =
            variant_sets().map(|(name, variants)| (name.to_owned(), variants.iter().copied().collect()));
        let sets = [(tr!("room-variants-empty-set").to_owned(), Variants::empty())]
            .into_iter()
            .chain(built_in)
            .chain(self.own_sets.listed[shown].iter().cloned());
        ui.group(Node::wrapping_row().role(Role::Group).label(tr!("room-variants-sets")).gap(6.0), |ui| {
            for (index, (name, variants)) in sets.enumerate() {
                let picture =
                    variants.iter().next().map_or(Icon::Close.into(), |first| content::variant(first).icon);
                let button = Button::new(format!("set-{index}"), picture, &Name::new(&name));
                if button.main(variants == *chosen).flex(170.0).show(ui) {
                    *chosen = variants;
                }
            }
        });
    }

    /// Offers to save the chosen variants as a named set, or to forget the set if they are one already.
    fn save_controls(&mut self, ui: &mut Ui, chosen: Variants, mode: Mode) {
        if let Some(index) = self.own_sets.index_of(chosen) {
            if Button::new("forget", Icon::Close, tr!("room-variants-forget")).flex(220.0).show(ui) {
                let name = self.own_sets.listed[index].0.clone();
                self.change_sets(ui, chosen, |sets, store| sets.set(store, &name, None));
            }
        } else if !chosen.is_disjoint(mode.spec().variants) {
            let unused = self.own_sets.unused_name.clone();
            let was_entered = Field::new("set-name", tr!("room-variants-set-name"), &unused, MAX_NAME_CHARS)
                .flex(260.0)
                .show(ui, &mut self.name);
            if Button::new("keep", Icon::Pin, tr!("room-variants-keep")).flex(130.0).show(ui) || was_entered {
                let typed = Name::new(&std::mem::take(&mut self.name));
                let name = if typed.is_empty() { &*unused } else { &*typed };
                self.change_sets(ui, chosen, |sets, store| sets.set(store, name, Some(chosen)));
            }
        }
        if let Some(name) = self.own_sets.stored.last_former() {
            let button = Button::new(
                "bring-back",
                Icon::Undo,
                &tr!("room-variants-bring-back", set = &*Name::new(name)),
            );
            if button.hint(tr!("room-variants-bring-back-hint")).flex(220.0).show(ui) {
                self.change_sets(ui, chosen, VariantSets::bring_back);
            }
        }
    }
}

fn variant_switch(ui: &mut Ui, variant: Variant, chosen: &mut Variants) {
    let (style, is_on) = (content::variant(variant), chosen.contains(variant));
    let state = State { checked: Some(is_on), ..State::default() };
    let node = Node::row().id(format!("variant-{}", variant.key())).role(Role::Switch).state(state);
    let node = node
        .label(tr!("room-variant-and-effect", variant = style.name, effect = style.effect))
        .flex(270.0)
        .pad(12.0, 6.0)
        .gap(1.5 * GAP);
    let (back, paint) = if is_on {
        (theme::RAISED.mix(theme::GREEN, 0.22), theme::GREEN)
    } else {
        (theme::RAISED, theme::DIM)
    };
    let was_pressed = pressable(ui, node, back, |ui| {
        ui.add(icon(style.icon, 30.0, paint));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(text(style.name, theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere));
            ui.add(text(style.effect, theme::CAPTION, theme::DIM).fit(Fit::WrapAnywhere));
        });
    });
    if was_pressed {
        *chosen ^= variant;
    }
}
