//! What one window or tab stores to get its seat back after a crash or a reload: its secret key, and the room that it
//! was in.

use link::Identity;
use lobby::{MatchSettings, RoomRecord, RoomView};
use profile::stored::identity::Secret;
use serde::{Deserialize, Serialize};
use store::{Document, Store};

/// A game that crashed in a room returns to that room if it is started again within this many seconds.
const RETURN_S: u64 = 300;
/// How often the time of the visit is stored again.
const REFRESH_S: u64 = 60;

/// The online room that this window is in, or was in when the game crashed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomVisit {
    pub server: String,
    pub room: String,
    /// Whether the server was this game's own.
    pub hosts: bool,
    /// When the window was last known to be in the room, in seconds since 1970.
    pub at: u64,
    /// A [`SavedRoom`] as JSON, since TOML's numbers are too small for its ids.
    pub kept: Option<String>,
}

/// What a room's only player needs to open it again as it was.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub settings: MatchSettings,
    #[serde(rename = "lineage")]
    pub record: RoomRecord,
    /// Whether the player came by Quick Play, and so expects a match and not a lobby.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_quick_play: bool,
}

impl RoomVisit {
    pub fn saved_room(&self) -> Option<SavedRoom> {
        serde_json::from_str(self.kept.as_ref()?).ok()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowIdentity {
    /// The seed of the window's key in rooms. It is `None` only until [`WindowIdentity::load`] has run.
    secret: Option<Secret>,
    visit: Option<RoomVisit>,
}

impl Document for WindowIdentity {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    /// No other window writes this document, so the newer state replaces the older.
    fn merge(&mut self, other: &Self) {
        self.clone_from(other);
    }
}

impl WindowIdentity {
    pub fn load(store: &Store) -> Self {
        let stored: Self = store.load(&store.disk().window_file());
        Self { secret: stored.secret.or_else(|| Some(Secret::new(store.system()))), ..stored }
    }

    /// Loads the identity and stores it at once, so that a headless peer is the same player on each run.
    pub fn load_and_save(store: &Store) -> Self {
        let window = Self::load(store);
        window.save(store);
        store.finish();
        window
    }

    pub fn identity(&self, store: &Store) -> Identity {
        Identity::new(
            self.secret.expect("it was loaded").bytes(),
            u32::from_le_bytes(store.system().random()),
        )
    }

    /// The room that the game was in when it crashed, if that was only a short while ago.
    pub fn interrupted_visit(&self, store: &Store) -> Option<RoomVisit> {
        self.visit.clone().filter(|visit| store.system().unix_seconds().abs_diff(visit.at) < RETURN_S)
    }

    pub fn enter_room(&mut self, store: &Store, visit: RoomVisit) {
        self.visit = Some(visit);
        self.save(store);
    }

    /// Keeps the time of the visit fresh. Call on every frame in a room.
    pub fn refresh_visit(&mut self, store: &Store) {
        if let Some(visit) =
            self.visit.as_mut().filter(|visit| store.system().unix_seconds().abs_diff(visit.at) > REFRESH_S)
        {
            visit.at = store.system().unix_seconds();
            self.save(store);
        }
    }

    /// Stores the room's settings and record whenever they change. Call on every frame once the room has been entered.
    pub fn save_room(&mut self, store: &Store, room: &RoomView, is_quick_play: bool) {
        let kept = SavedRoom { settings: room.settings.clone(), record: room.record.clone(), is_quick_play };
        let kept = serde_json::to_string(&kept).ok();
        if let Some(visit) = self.visit.as_mut().filter(|visit| visit.kept != kept) {
            visit.kept = kept;
            self.save(store);
        }
    }

    pub fn leave_room(&mut self, store: &Store) {
        if self.visit.take().is_some() {
            self.save(store);
        }
    }

    fn save(&self, store: &Store) {
        let own = self.clone();
        store.change(&store.disk().window_file(), move |stored: &mut Self| stored.merge(&own));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let sample = include_str!("../../../../tests/samples/window-v1.toml");
        store::samples::assert_kept::<WindowIdentity>(sample);
    }

    #[test]
    fn the_format_1_sample_with_a_kept_room_opens_whole() {
        let window: WindowIdentity =
            store::samples::read(include_str!("../../../../tests/samples/window-v1-kept.toml"));
        let visit = window.visit.unwrap();
        let kept = visit.saved_room().unwrap();
        assert_eq!((kept.settings.fill_to, kept.record.id, kept.record.bans.len()), (6, u64::MAX, 1));
        let [was, is] = [visit.kept.unwrap(), serde_json::to_string(&kept).unwrap()];
        let plan = format!(",\"plan\":{}", serde_json::to_string(&sim::wilds::Plan::default()).unwrap());
        let added = [&plan, ",\"variants\":0", ",\"cup_matches\":0", ",\"cup\":null"];
        assert_eq!(added.iter().fold(is, |json, key| json.replace(key, "")), was);
    }
}
