//! What a newcomer is told when their first match in a room starts: how to reflect, why they have a companion, and
//! how to get a name.

use render::names;
use text::tr;

use super::RoomSession;
use crate::hud::hints::Hints;
use crate::input::{Action, DeviceKind, Devices};
use crate::saved::{Milestone, Player};
use crate::session::Frame;

#[derive(Default)]
pub struct Welcome {
    was_given: bool,
}

impl Welcome {
    /// Waits until the player has a seat in a mode that does not give instructions of its own.
    pub fn update(
        &mut self,
        session: &RoomSession,
        hints: &mut Hints,
        player: &Player,
        devices: &Devices,
        playing: Option<&Frame>,
    ) {
        let suits_mode = playing
            .map(|frame| frame.tail.mode().spec())
            .is_some_and(|spec| spec.is_match && spec.has_guns && !spec.has_lessons);
        let Some(seat) = session.view.room.own_seat.filter(|_| suits_mode && !self.was_given) else { return };
        self.was_given = true;
        if !player.progress.has(Milestone::Reflected) {
            hints.add_first_tip(how_to_reflect(devices));
        }
        let expedition = playing.filter(|frame| frame.tail.mode().spec().has_expedition);
        let own_pet = expedition.and_then(|frame| frame.tail.wilds.party[seat.index()].pet());
        if let Some(pet) = own_pet.filter(|_| player.collection.monsters.count() == 0) {
            hints.add_first_tip(tr!("room-wilds-lent-companion", species = names::species(pet.species())));
        }
        if session.is_online() && player.is_unnamed() {
            hints.add_tip(tr!("room-welcome-unnamed", name = &*player.profile().name));
        }
    }
}

fn how_to_reflect(devices: &Devices) -> String {
    let [shield, help] = [Action::Shield, Action::Help].map(|action| devices.label(action));
    match devices.source {
        DeviceKind::Mouse => tr!("room-welcome-mouse", shield = shield, help = help),
        DeviceKind::Pad => tr!("room-welcome-pad", shield = shield),
        DeviceKind::Touch => tr!("room-welcome-touch").to_owned(),
    }
}
