//! What the others know about a player or a bot.

use bytemuck::{Pod, Zeroable};
use link::PlayerId;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use sim::camp::Banner;
use sim::wilds::Loadout;
use sim::{Handicap, Input, Mode, Seat, Team};

use crate::text::Name;

/// A player's name and looks, and what they bring to a match. Saved cups hold these, and the oldest of those have
/// no loadout or banner.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerInfo {
    pub name: Name,
    /// The colour that the player wants. With `None`, they get any that is free.
    pub colour: Option<u8>,
    pub body: u8,
    /// What the player brings when they are next seated in a mode with monsters.
    #[serde(rename = "outfit", default, deserialize_with = "valid_loadout")]
    pub loadout: Loadout,
    /// The banner of the player's guild.
    #[serde(default)]
    pub banner: Option<Banner>,
}

fn valid_loadout<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Loadout, D::Error> {
    Some(Loadout::deserialize(deserializer)?)
        .filter(Loadout::is_valid)
        .ok_or_else(|| D::Error::custom("invalid loadout"))
}

impl PlayerInfo {
    pub fn bot(seat: Seat, mode: Mode) -> Self {
        Self { name: Name::new(sim::bot_name(seat, mode)), body: seat.index() as u8, ..Self::default() }
    }
}

/// Whoever a seat belongs to. A player keeps their seat while they are away, and a bot plays it meanwhile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    /// Tells this occupant from earlier ones in the same seat.
    pub number: u16,
    /// A bot that only fills the seat has no owner.
    pub owner: Option<PlayerId>,
    pub team: Team,
    pub handicap: Handicap,
    pub info: PlayerInfo,
}

/// Where a player who is running about between matches is, and what they are pressing. Nothing is at stake then, so
/// nothing is agreed or rolled back: each peer just shows the others' latest poses.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct WarmUpPose {
    pub input: Input,
    /// The position is in 256ths of a tile.
    pub position: [u16; 2],
}
