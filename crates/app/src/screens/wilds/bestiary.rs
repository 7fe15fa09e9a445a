//! Each species that has been met: what it does, and how it is answered.

use render::stage::likeness;
use render::{Icon, Sprite, theme};
use scene::MonsterView;
use sim::map::trail::REGIONS;
use sim::tuning::GROWN_LEVEL;
use sim::wilds::Species;
use strum::VariantArray;

use crate::content;
use crate::context::Context;
use crate::widgets::{Button, Dialog, GAP, Node, PictureCard, Styled, Ui, card_row, text};

#[derive(Default)]
pub struct Bestiary {
    /// Its place among the species.
    chosen: u8,
}

/// One that is not known is only an outline.
fn picture(species: Species, level: u8, is_known: bool) -> Node {
    let view = MonsterView::posed(species, level, false);
    Node::column()
        .picture(move |canvas, rect| likeness(canvas, view.clone(), rect, (!is_known).then_some(theme::EDGE)))
}

impl Bestiary {
    /// Returns whether it was closed.
    pub fn frame(&mut self, context: &Context, ui: &mut Ui) -> bool {
        let closes = Dialog { id: "bestiary", icon: Icon::Eye.into(), title: "Bestiary", width: 1080.0 }
            .show(ui, |ui, footer| {
                entry(context, ui, Species::from_repr(self.chosen).unwrap_or_default());
                ui.group(card_row("Species", false), |ui| {
                    for &species in Species::VARIANTS {
                        let has_met = context.player.collection.has_met(species);
                        let card = PictureCard {
                            id: format!("species-{}", species.key()),
                            name: if has_met { crate::wording::species(species) } else { "Not yet met" },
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
                footer.add(ui, |ui| Button::new("done", Sprite::Tick, "Done").flex(1.0).show(ui))
            });
        closes || ui.back()
    }
}

fn entry(context: &Context, ui: &mut Ui, species: Species) {
    let (style, has_met) = (content::species(species), context.player.collection.has_met(species));
    let homes = REGIONS.iter().filter(|region| region.boss == species || region.natives.contains(&species));
    let homes: Vec<_> = homes.map(|region| region.name).collect();
    let standing = match context.player.collection.monsters.has_caught(species) {
        _ if species.is_boss() => "It cannot be caught.".to_owned(),
        true => format!("Caught. At level {GROWN_LEVEL} it grows into {}.", style.grown_name),
        false => "Not yet caught.".to_owned(),
    };
    ui.group(Node::wrapping_row().align(ui::Align::Centre).gap(GAP), |ui| {
        ui.add(picture(species, 1, has_met).square(110.0));
        if !species.is_boss() {
            ui.add(
                picture(species, GROWN_LEVEL, context.player.collection.monsters.has_caught(species))
                    .square(110.0),
            );
        }
        ui.group(Node::column().id("entry").flex(220.0).gap(2.0), |ui| {
            if has_met {
                ui.add(text(style.habit, theme::SMALL, theme::TEXT));
                ui.add(text(style.answer, theme::SMALL, theme::GREEN));
            }
            ui.add(text(format!("Lives in {}. {standing}", homes.join(" and ")), theme::CAPTION, theme::DIM));
        });
    });
}
