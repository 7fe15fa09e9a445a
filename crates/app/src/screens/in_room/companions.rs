//! The other players at this machine, who join and leave with a pad's Y.

use lobby::{Name, PlayerInfo};
use render::stage::Body;

use crate::input::{Devices, PadButton};
use crate::session::{Command, MAX_COMPANIONS, Session};

#[derive(Default)]
pub struct Companions {
    /// The pads that the session has been told of.
    pads: Vec<u8>,
}

impl Companions {
    /// The first player, as `None`, and then each of these.
    pub fn players(&self) -> impl Iterator<Item = Option<u8>> {
        [None].into_iter().chain(self.pads.iter().copied().map(Some))
    }

    /// Leaving is for between matches, where a slip of the thumb costs nothing.
    pub fn take_presses(&self, devices: &mut Devices, is_playing: bool) {
        let mut count = self.pads.len();
        for (&id, pad) in &mut devices.pads {
            if devices.first_players_pad != Some(id) && pad.take(PadButton::North) {
                pad.is_companion = if pad.is_companion { is_playing } else { count < MAX_COMPANIONS };
                count += usize::from(pad.is_companion);
            }
        }
    }

    /// Seats those who have joined, under the `first` player's name, and unseats those who have gone.
    pub fn update(&mut self, devices: &Devices, session: &Session, first: impl Fn() -> PlayerInfo) {
        for (&id, pad) in &devices.pads {
            if pad.is_companion && !self.pads.contains(&id) {
                self.pads.push(id);
                let PlayerInfo { name, mut outfit, banner, .. } = first();
                let name = Name::new(&format!("{:.12} +{}", &*name, u16::from(id) + 1));
                // Each takes the next of the team along.
                outfit.pets.drain(..self.pads.len().min(outfit.pets.len()));
                session.command(Command::AddCompanion(
                    id,
                    PlayerInfo {
                        name,
                        colour: None,
                        body: Body::code(id.wrapping_add(1), 0),
                        outfit,
                        banner,
                    },
                ));
            }
        }
        let has_gone = |id: &mut u8| !devices.pads.get(id).is_some_and(|pad| pad.is_companion);
        for id in self.pads.extract_if(.., has_gone) {
            session.command(Command::RemoveCompanion(id));
        }
    }
}
