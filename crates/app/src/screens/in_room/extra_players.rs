//! The extra players at this machine. Each one joins and leaves by pressing Y on a pad of their own.

use lobby::{Name, PlayerInfo};
use render::stage::Body;

use super::RoomSession;
use super::steering::LocalPlayer;
use crate::input::{Devices, PadButton};
use crate::session::{Command, MAX_EXTRA_PLAYERS};

#[derive(Default)]
pub struct ExtraPlayers {
    /// The pads of the extra players that the session has been told of.
    pads: Vec<u8>,
}

impl ExtraPlayers {
    /// The first player, and then each extra player.
    pub fn local_players(&self) -> impl Iterator<Item = LocalPlayer> {
        [None].into_iter().chain(self.pads.iter().copied().map(Some))
    }

    /// Lets a pad join or leave. Nobody can leave during play, where a slip of the thumb would cost their place.
    pub fn take_presses(&self, devices: &mut Devices, is_playing: bool) {
        let mut count = self.pads.len();
        for (&id, pad) in &mut devices.pads {
            if devices.first_players_pad != Some(id) && pad.take(PadButton::North) {
                pad.is_extra_player =
                    if pad.is_extra_player { is_playing } else { count < MAX_EXTRA_PLAYERS };
                count += usize::from(pad.is_extra_player);
            }
        }
    }

    /// Seats the players who have joined, and unseats those who have left. An extra player's name and monsters come
    /// from the first player's.
    pub fn update(
        &mut self,
        devices: &Devices,
        session: &RoomSession,
        first_player: impl Fn() -> PlayerInfo,
    ) {
        for (&id, pad) in &devices.pads {
            if pad.is_extra_player && !self.pads.contains(&id) {
                self.pads.push(id);
                let PlayerInfo { name, mut loadout, banner, .. } = first_player();
                let name = Name::new(&format!("{:.12} +{}", &*name, u16::from(id) + 1));
                // Each extra player takes the next monster of the first player's team.
                loadout.pets.drain(..self.pads.len().min(loadout.pets.len()));
                session.command(Command::AddExtraPlayer(
                    id,
                    PlayerInfo {
                        name,
                        colour: None,
                        body: Body::code(id.wrapping_add(1), 0),
                        loadout,
                        banner,
                    },
                ));
            }
        }
        let has_gone = |id: &mut u8| !devices.pads.get(id).is_some_and(|pad| pad.is_extra_player);
        for id in self.pads.extract_if(.., has_gone) {
            session.command(Command::RemoveExtraPlayer(id));
        }
    }
}
