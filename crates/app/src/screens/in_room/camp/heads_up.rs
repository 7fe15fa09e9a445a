//! What the HUD shows in a camp, and what is heard there.

use profile::BuildSite;
use render::{Icon, theme};
use scene::point;
use sim::camp::Structure;
use ui::{Align, Role};

use super::Stay;
use crate::content;
use crate::context::Context;
use crate::hud::vitals::CARD_HEIGHT;
use crate::hud::wilds::COMPANION_ID;
use crate::input::{Action, Source};
use crate::screens::wilds::materials_row;
use crate::widgets::{Node, Styled, Ui, icon, line, plate};

/// A structure sounds when the player comes this near, in tiles.
const TOUCH: f32 = 1.0;

pub fn heading(context: &Context, ui: &mut Ui, stay: &Stay) {
    let room = &stay.view.room;
    let host = room.seats.iter().find(|seat| seat.is_coordinator).filter(|_| !room.is_coordinator);
    let title = match (
        context.player.collection.guilds.current().filter(|_| stay.view.site == BuildSite::GuildHouse),
        host,
    ) {
        (Some(membership), _) => membership.guild.settings().name.to_string(),
        (None, Some(host)) => format!("{}'s camp", host.info.name),
        (None, None) => "Your camp".to_owned(),
    };
    ui.group(plate(Node::column()).align(Align::Centre).pad(14.0, 5.0), |ui| {
        ui.add(line(title, theme::SMALL, theme::TEXT).id("camp-name").role(Role::Heading));
        materials_row(ui, context.player.collection.materials());
    });
}

/// It has the place of the companion's card, so that a finger can tap it.
pub fn prompt(context: &Context, ui: &mut Ui, stay: &Stay) {
    let errand =
        stay.station().map(|station| content::errand(station).to_owned()).or_else(|| stay.caller(context));
    let back = theme::PANEL.mix(theme::GREEN, if errand.is_some() { 0.3 } else { 0.0 });
    let usual = if stay.can_build() { "Build, trade, set out" } else { "Trade, and more" };
    let errand = errand.unwrap_or_else(|| usual.to_owned());
    let button = match ui.devices.source {
        Source::Touch => "Tap here".to_owned(),
        _ => format!("Press {}", ui.devices.label(Action::Bond)),
    };
    let card = plate(Node::row()).id(COMPANION_ID).role(Role::Status).label(format!("{errand}. {button}"));
    ui.group(
        card.back(back, 11.0).flex(300.0).up_to(320.0).height(CARD_HEIGHT).pad(12.0, 0.0).gap(10.0),
        |ui| {
            ui.add(icon(Icon::Tent, 34.0, theme::GREEN));
            ui.group(Node::column().flex(1.0), |ui| {
                ui.add(line(errand, theme::SMALL, theme::TEXT).unspoken());
                ui.add(line(button, theme::CAPTION, theme::GREEN).unspoken());
            });
        },
    );
}

/// Sounds each structure that the player comes up to.
#[derive(Default)]
pub struct Bystander {
    touching: Option<Structure>,
}

impl Bystander {
    pub fn update(&mut self, context: &mut Context, stay: &Stay) {
        let Some((world, seat)) = stay.camp().zip(stay.view.room.own_seat) else { return };
        let distances =
            world.wilds.plots.iter().map(|(plot, it)| (point(plot.middle() - world[seat].pos).length(), it));
        let nearest = distances.filter(|&(distance, _)| distance < TOUCH).min_by(|a, b| a.0.total_cmp(&b.0));
        let nearest = nearest.map(|(_, structure)| structure);
        if std::mem::replace(&mut self.touching, nearest) != nearest {
            nearest.into_iter().for_each(|structure| context.audio.sound_structure(structure));
        }
    }
}
