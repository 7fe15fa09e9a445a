//! The HUD in a camp, and the sounds that its structures make as the player walks by.

use audio::Mixer;
use profile::BuildSite;
use render::{Icon, theme};
use scene::point;
use sim::camp::Structure;
use text::tr;
use ui::{Align, Role};

use super::RoomSession;
use super::presence::{can_build, nearby_station, waiting_guest};
use crate::content;
use crate::hud::vitals::CARD_HEIGHT;
use crate::hud::wilds::COMPANION_ID;
use crate::input::{Action, DeviceKind};
use crate::saved::Player;
use crate::screens::wilds::materials_in;
use crate::widgets::{Node, Styled, Ui, icon, line, plate};

/// A structure sounds when the player comes this near, in tiles.
const SOUND_DISTANCE: f32 = 1.0;

pub fn heading(player: &Player, ui: &mut Ui, session: &RoomSession) {
    let room = &session.view.room;
    let host = room.seats.iter().find(|seat| seat.is_coordinator).filter(|_| !room.is_coordinator);
    let title = match (
        player.collection.guilds.current().filter(|_| session.view.site == BuildSite::GuildHouse),
        host,
    ) {
        (Some(membership), _) => membership.guild.settings().name.to_string(),
        (None, Some(host)) => tr!("camp-of-host", name = &*host.info.name),
        (None, None) => tr!("wilds-your-camp").to_owned(),
    };
    ui.group(plate(Node::column()).align(Align::Centre).pad(14.0, 5.0), |ui| {
        ui.add(line(title, theme::SMALL, theme::TEXT).id("camp-name").role(Role::Heading));
        materials_in(ui, Node::row(), player.collection.materials());
    });
}

/// Says what the companion button will do. This takes the place of the companion's card, so that a finger can tap it.
pub fn prompt(player: &Player, ui: &mut Ui, session: &RoomSession) {
    let action = nearby_station(session)
        .map(|station| content::station_name(station).to_owned())
        .or_else(|| waiting_guest(&player.collection, session));
    let back = theme::PANEL.mix(theme::GREEN, if action.is_some() { 0.3 } else { 0.0 });
    let usual = if can_build(session) { tr!("camp-host-prompt") } else { tr!("camp-visitor-prompt") };
    let action = action.unwrap_or_else(|| usual.to_owned());
    let button = match ui.devices.source {
        DeviceKind::Touch => tr!("camp-tap-here").to_owned(),
        _ => tr!("camp-press", key = ui.devices.label(Action::Bond)),
    };
    let card = plate(Node::row()).id(COMPANION_ID).role(Role::Status).label(tr!(
        "camp-prompt-label",
        action = &action,
        button = &button
    ));
    ui.group(
        card.back(back, 11.0).flex(300.0).up_to(320.0).height(CARD_HEIGHT).pad(12.0, 0.0).gap(10.0),
        |ui| {
            ui.add(icon(Icon::Tent, 34.0, theme::GREEN));
            ui.group(Node::column().flex(1.0), |ui| {
                ui.add(line(action, theme::SMALL, theme::TEXT).unspoken());
                ui.add(line(button, theme::CAPTION, theme::GREEN).unspoken());
            });
        },
    );
}

/// Plays a structure's sound when the player comes near it.
#[derive(Default)]
pub struct StructureSounds {
    nearest: Option<Structure>,
}

impl StructureSounds {
    pub fn update(&mut self, mixer: &mut Mixer, session: &RoomSession) {
        let Some((world, seat)) = session.camp().zip(session.view.room.own_seat) else { return };
        let distances = world
            .wilds
            .plots
            .iter()
            .map(|(plot, structure)| (point(plot.middle() - world[seat].pos).length(), structure));
        let nearest =
            distances.filter(|&(distance, _)| distance < SOUND_DISTANCE).min_by(|a, b| a.0.total_cmp(&b.0));
        let nearest = nearest.map(|(_, structure)| structure);
        if std::mem::replace(&mut self.nearest, nearest) != nearest {
            nearest.into_iter().for_each(|structure| mixer.sound_structure(structure));
        }
    }
}
