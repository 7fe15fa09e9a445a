//! What wins open in the Wilds, in words.

use render::{Icon, Sprite, names, theme};
use sim::tuning::OPENINGS;
use sim::wilds::{Opening, Rank};
use text::tr;

use crate::widgets::{GAP, Node, Ui, icon, text};
use crate::wording;

fn name(opening: Opening) -> &'static str {
    match opening {
        Opening::Species(species) => names::species(species),
        Opening::EliteClearings => tr!("opening-elite-clearings"),
        Opening::Groves => tr!("opening-groves"),
        Opening::MirrorHalls => tr!("opening-mirror-halls"),
        Opening::RoamingElites => tr!("opening-roaming-elites"),
        Opening::PowderStores => tr!("opening-powder-stores"),
        Opening::HardTrails => tr!("opening-hard-trails"),
        Opening::BossGuards => tr!("opening-boss-guards"),
    }
}

/// Names what the win after this many opens, if that is anything.
pub fn after(wins: u32) -> Option<String> {
    let names = Vec::from_iter(Rank::after_wins(wins).next_openings().map(name));
    (!names.is_empty()).then(|| wording::join(&names))
}

/// Lists what is open to a player with this many wins, and what the next opens. The rest is kept as a surprise.
pub fn ladder(ui: &mut Ui, wins: u32) {
    for before in 0..=wins.min(OPENINGS.len() as u32) {
        let Some(things) = after(before) else { break };
        let (picture, paint) = if before < wins {
            (Sprite::Tick.into(), theme::GREEN)
        } else {
            (render::Image::from(Icon::Lock), theme::GOLD)
        };
        ui.group(Node::row().gap(GAP), |ui| {
            ui.add(icon(picture, 20.0, paint));
            ui.add(
                text(tr!("opening-at-win", win = before + 1, things = things), theme::CAPTION, paint)
                    .flex(1.0),
            );
        });
    }
}
