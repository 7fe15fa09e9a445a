//! The documents that a window keeps in memory because most screens need them.

use lobby::{Name, PlayerInfo};
use profile::Collection;
use profile::stored::collection;
use profile::stored::identity::{Identity, ProfileKeys};
use sim::wilds::{Difficulty, Plan};
use store::Store;
use text::tr;

use super::{Milestone, Progress, Settings, TrialRecords, WindowIdentity};
use crate::content::{CRESTS, Unlock};
use crate::input::KeyboardLayout;

/// The player at this window, as their profile has them.
pub struct Player {
    pub store: Store,
    pub settings: Settings,
    pub identity: Identity,
    pub progress: Progress,
    pub records: TrialRecords,
    pub collection: Collection,
    pub window: WindowIdentity,
    /// The settings as this window last saved or loaded them.
    saved_settings: Settings,
    /// A name from the command line, which stands in for the saved one.
    given_name: Option<Name>,
}

impl Player {
    /// Loads the player's documents. `layout` is needed to read the key bindings in settings of format 1.
    pub fn load(store: Store, layout: &KeyboardLayout, given_name: Option<Name>) -> Self {
        let settings = Settings::load(&store, layout);
        Self {
            saved_settings: settings.clone(),
            settings,
            identity: ProfileKeys::load(&store),
            progress: Progress::load(&store),
            records: TrialRecords::load(&store),
            collection: collection::load(&store),
            window: WindowIdentity::load(&store),
            given_name,
            store,
        }
    }

    /// Loads the documents again, to show what another window or an import has changed.
    pub fn reload(&mut self, layout: &KeyboardLayout) {
        self.save_settings();
        let window = std::mem::take(&mut self.window);
        *self = Self { window, ..Self::load(self.store.clone(), layout, self.given_name.take()) };
    }

    pub fn save_settings(&mut self) {
        if self.settings != self.saved_settings {
            self.settings.save_changes_since(&self.store, &self.saved_settings);
            self.saved_settings.clone_from(&self.settings);
        }
    }

    pub fn reach(&mut self, milestone: Milestone) {
        self.progress.reach(&self.store, milestone);
    }

    /// Makes `edit` both to the collection in memory and to the stored one.
    pub fn change_collection(&mut self, edit: impl Fn(&mut Collection) + Send + Sync + 'static) {
        collection::change(&self.store, &mut self.collection, edit);
    }

    /// The name that the player goes by, which is empty if they have chosen none.
    pub fn name(&self) -> &Name {
        self.given_name.as_ref().unwrap_or(&self.settings.name)
    }

    pub fn rename(&mut self, name: Name) {
        (self.settings.name, self.given_name) = (name, None);
    }

    pub fn is_unnamed(&self) -> bool {
        self.name().is_empty()
    }

    /// The name and the looks that other players see.
    pub fn profile(&self) -> PlayerInfo {
        let saved = self.settings.profile(&tr!("player-default-name", number = self.identity.name_number));
        let name = self.given_name.clone().filter(|name| !name.is_empty()).unwrap_or(saved.name);
        PlayerInfo {
            name,
            loadout: self.collection.loadout(),
            banner: self.collection.guilds.banner(),
            ..saved
        }
    }

    /// The plan of a new expedition. Unless a `difficulty` is given, a player who has never won starts on Stroll.
    pub fn next_expedition(&self, difficulty: Option<Difficulty>) -> Plan {
        let wins = self.collection.wins();
        let difficulty = difficulty.unwrap_or(if wins == 0 { Difficulty::Stroll } else { Difficulty::Trek });
        Plan { difficulty, wins, is_first: !self.progress.has(Milestone::Caught), ..Plan::default() }
    }

    /// Whether the player has earned this crest. Crests are numbered from 1, and 0 means no crest, which is always
    /// allowed.
    pub fn has_crest(&self, number: u8) -> bool {
        let crest = number.checked_sub(1).and_then(|index| CRESTS.get(usize::from(index)));
        crest.is_none_or(|crest| match crest.unlock {
            Unlock::Stars(stars) => stars <= self.records.stars(),
            Unlock::Quest(quest) => self.collection.wilds.has_done(quest),
        })
    }
}
