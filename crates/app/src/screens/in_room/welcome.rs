//! What a newcomer is told when their first match in a room starts: how to reflect, and how to get a name.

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
        if self.was_given || !suits_mode || session.view.room.own_seat.is_none() {
            return;
        }
        self.was_given = true;
        if !player.progress.has(Milestone::Reflected) {
            hints.add_first_tip(how_to_reflect(devices));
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
