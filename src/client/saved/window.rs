//! What one window or tab keeps to get its seat back: its secret, and the room that it was in.

use serde::{Deserialize, Serialize};

use crate::platform::{self, storage};
use crate::store::identity::Secret;
use crate::store::{self, Document};
use link::Identity;
use lobby::{Lineage, MatchSettings, RoomView};

/// A game that is started within this long of dying in a room goes back to it.
const RETURN_S: u64 = 300;
const REFRESH_S: u64 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub server: String,
    pub room: String,
    /// Whether the server was this game's own.
    pub hosts: bool,
    /// When it was last known to be there, in seconds since 1970.
    pub at: u64,
    /// A [`KeptRoom`] as JSON, since TOML's numbers are too small for its ids.
    pub kept: Option<String>,
}

/// What a room's only player needs to open it again as it was.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptRoom {
    pub settings: MatchSettings,
    pub lineage: Lineage,
}

impl Visit {
    pub fn kept_room(&self) -> Option<KeptRoom> {
        serde_json::from_str(self.kept.as_ref()?).ok()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowIdentity {
    /// It is `None` only until it is loaded.
    secret: Option<Secret>,
    visit: Option<Visit>,
}

impl Document for WindowIdentity {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    /// No other window writes it, so the later state is all there is.
    fn merge(&mut self, other: &Self) {
        self.clone_from(other);
    }
}

impl WindowIdentity {
    pub fn load() -> Self {
        let stored: Self = store::load(&storage::window_file());
        Self { secret: stored.secret.or_else(|| Some(Secret::new())), ..stored }
    }

    /// For a headless peer, which is the same player on each run.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn load_for_good() -> Self {
        let window = Self::load();
        window.save();
        store::finish();
        window
    }

    pub fn identity(&self) -> Identity {
        Identity::new(self.secret.expect("it was loaded").bytes())
    }

    /// The room that the last run never left.
    pub fn interrupted_visit(&self) -> Option<Visit> {
        self.visit.clone().filter(|visit| platform::unix_seconds().abs_diff(visit.at) < RETURN_S)
    }

    pub fn enter_room(&mut self, visit: Visit) {
        self.visit = Some(visit);
        self.save();
    }

    /// Call on every frame in a room.
    pub fn stay(&mut self) {
        if let Some(visit) =
            self.visit.as_mut().filter(|visit| platform::unix_seconds().abs_diff(visit.at) > REFRESH_S)
        {
            visit.at = platform::unix_seconds();
            self.save();
        }
    }

    /// Call on every frame once the room has been entered.
    pub fn keep(&mut self, room: &RoomView) {
        let kept = KeptRoom { settings: room.settings.clone(), lineage: room.lineage.clone() };
        let kept = serde_json::to_string(&kept).ok();
        if let Some(visit) = self.visit.as_mut().filter(|visit| visit.kept != kept) {
            visit.kept = kept;
            self.save();
        }
    }

    pub fn leave_room(&mut self) {
        if self.visit.take().is_some() {
            self.save();
        }
    }

    fn save(&self) {
        let own = self.clone();
        store::change(&storage::window_file(), move |stored: &mut Self| stored.merge(&own));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let sample = include_str!("../../../tests/samples/window-v1.toml");
        store::samples::assert_kept::<WindowIdentity>(sample);
    }

    #[test]
    fn the_format_1_sample_with_a_kept_room_opens_whole() {
        let window: WindowIdentity =
            store::samples::read(include_str!("../../../tests/samples/window-v1-kept.toml"));
        let visit = window.visit.unwrap();
        let kept = visit.kept_room().unwrap();
        assert_eq!((kept.settings.fill_to, kept.lineage.id, kept.lineage.bans.len()), (6, u64::MAX, 1));
        let [was, is] = [visit.kept.unwrap(), serde_json::to_string(&kept).unwrap()];
        let plan = format!(",\"plan\":{}", serde_json::to_string(&sim::wilds::Plan::default()).unwrap());
        let added = [&plan, ",\"variants\":0", ",\"cup_matches\":0", ",\"cup\":null"];
        assert_eq!(added.iter().fold(is, |json, key| json.replace(key, "")), was);
    }
}
