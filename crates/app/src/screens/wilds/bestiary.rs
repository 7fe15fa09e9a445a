//! The bestiary: for each species that the player has met, how it fights and how to beat it.

use profile::Collection;
use render::stage::monster_portrait;
use render::{Icon, Sprite, names, theme};
use scene::MonsterView;
use sim::map::trail::REGIONS;
use sim::tuning::GROWN_LEVEL;
use sim::wilds::{Opening, Rank, Species};
use strum::VariantArray;
use text::tr;

use crate::content;
use crate::widgets::{Button, Dialog, GAP, Node, PictureCard, Styled, Ui, card_row, text};

#[derive(Default)]
pub struct Bestiary {
    /// The index in `Species::VARIANTS` of the species that is described.
    chosen: u8,
}

/// A species that is not known yet is drawn only as a silhouette.
fn picture(species: Species, level: u8, is_known: bool) -> Node {
    let view = MonsterView::posed(species, level, false);
    Node::column().picture(move |canvas, rect| {
        monster_portrait(canvas, view.clone(), rect, (!is_known).then_some(theme::EDGE))
    })
}

impl Bestiary {
    /// Returns whether the player closed the page.
    pub fn frame(&mut self, collection: &Collection, ui: &mut Ui) -> bool {
        let closes =
            Dialog { id: "bestiary", icon: Icon::Eye.into(), title: tr!("bestiary-title"), width: 1080.0 }
                .show(ui, |ui, footer| {
                    entry(collection, ui, Species::from_repr(self.chosen).unwrap_or_default());
                    ui.group(card_row(tr!("bestiary-species"), false), |ui| {
                        for &species in Species::VARIANTS {
                            let has_met = collection.has_met(species);
                            let card = PictureCard {
                                id: format!("species-{}", species.key()),
                                name: if has_met {
                                    names::species(species)
                                } else {
                                    tr!("bestiary-not-yet-met")
                                },
                                hint: "",
                                picture: picture(species, 1, has_met).height(72.0),
                                width: 180.0,
                                is_chosen: species as u8 == self.chosen,
                                is_locked: false,
                            };
                            if card.show(ui) {
                                self.chosen = species as u8;
                            }
                        }
                    });
                    footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).flex(1.0).show(ui))
                });
        closes || ui.back()
    }
}

fn entry(collection: &Collection, ui: &mut Ui, species: Species) {
    let (style, has_met) = (content::species(species), collection.has_met(species));
    let homes = REGIONS
        .iter()
        .enumerate()
        .filter(|(_, region)| region.boss == species || region.natives.contains(&species));
    let both = |first, second| tr!("bestiary-both-regions", first = first, second = second);
    let regions = homes.map(|(index, _)| names::region(index).to_owned()).reduce(both).unwrap_or_default();
    let lives_in = tr!("bestiary-lives-in", regions = regions);
    let wins_needed = u32::from(Rank::needed_for(Opening::Species(species)).wins());
    let catch_status = match collection.monsters.has_caught(species) {
        _ if species.is_boss() => tr!("bestiary-boss").to_owned(),
        true => tr!("bestiary-caught", level = GROWN_LEVEL, grown_name = style.grown_name),
        false if !has_met && wins_needed > collection.wins() => tr!("bestiary-locked", wins = wins_needed),
        false => tr!("bestiary-not-caught").to_owned(),
    };
    ui.group(Node::wrapping_row().align(ui::Align::Centre).gap(GAP), |ui| {
        ui.add(picture(species, 1, has_met).square(110.0));
        if !species.is_boss() {
            ui.add(picture(species, GROWN_LEVEL, collection.monsters.has_caught(species)).square(110.0));
        }
        ui.group(Node::column().id("entry").flex(220.0).gap(2.0), |ui| {
            if has_met {
                ui.add(text(style.habit, theme::SMALL, theme::TEXT));
                ui.add(text(style.answer, theme::SMALL, theme::GREEN));
            }
            if has_met && !species.is_boss() {
                ui.add(text(
                    tr!("bestiary-as-companion", effect = content::bond(species)),
                    theme::CAPTION,
                    theme::GOLD,
                ));
            }
            ui.add(text(
                crate::wording::sentences(&[&*lives_in, &*catch_status]),
                theme::CAPTION,
                theme::DIM,
            ));
        });
    });
}
