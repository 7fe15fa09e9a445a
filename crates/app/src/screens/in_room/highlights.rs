//! The list of a match's best moments, which is part of its results.

use render::stage::Appearances;
use render::{Icon, theme};
use scene::{Feat, Highlight};
use text::tr;
use ui::Role;
use ui::text::Fit;

use crate::widgets::{Node, Styled, Ui, icon, line, pressable, text};

pub fn title(feat: Feat) -> String {
    match feat {
        Feat::Kill => tr!("room-highlight-kill").to_owned(),
        Feat::Catch => tr!("room-highlight-catch").to_owned(),
        Feat::Boss => tr!("room-highlight-boss").to_owned(),
        Feat::Decider => tr!("room-highlight-decider").to_owned(),
        Feat::Riposte => tr!("room-highlight-riposte").to_owned(),
        Feat::FromBeyond => tr!("room-highlight-from-beyond").to_owned(),

        Feat::Kills(count) => tr!("room-highlight-kills", count = count),
        Feat::Rally(returns) => tr!("room-highlight-rally", returns = returns),
    }
}

/// Returns the highlight that the player has pressed, to watch it.
pub fn show<'a>(ui: &mut Ui, best: &'a [Highlight], looks: &Appearances) -> Option<&'a Highlight> {
    let mut pressed = None;
    if best.is_empty() {
        return None;
    }
    ui.group(Node::wrapping_row().role(Role::Group).label(tr!("room-highlights")).gap(6.0), |ui| {
        for (index, highlight) in best.iter().enumerate() {
            let (title, hero) = (title(highlight.feat), looks.name(highlight.hero));
            let node = Node::row().id(format!("highlight-{index}")).role(Role::Button).label(tr!(
                "room-highlight-watch",
                title = &title,
                name = hero
            ));
            let was_pressed = pressable(ui, node.flex(190.0).pad(12.0, 5.0).gap(12.0), theme::RAISED, |ui| {
                ui.add(icon(Icon::Film, 26.0, theme::GOLD));
                ui.group(Node::column().flex(1.0), |ui| {
                    ui.add(text(title, theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere));
                    ui.add(line(hero, theme::CAPTION, looks.paint(highlight.hero)));
                });
            });
            if was_pressed {
                pressed = Some(highlight);
            }
        }
    });
    pressed
}
