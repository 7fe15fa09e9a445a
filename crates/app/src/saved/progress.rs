//! What the player has seen and learned, so that the game does not say it again, and how strong their bots are.

use serde::{Deserialize, Serialize};
use sim::Level;
use store::{Document, Store};

use super::additions::{Additions, ItemKind};
use super::catalog::Importable;

pub(super) const FILE: &str = "progress.toml";

/// Something that the player has done or been told, so that its hint is no longer needed.
#[derive(Clone, Copy)]
pub enum Milestone {
    /// The player has reflected shots, in Practice or in a match.
    Reflected,
    /// The player has used a mirror. The next four are the same for other tiles.
    Mirror,
    Crate,
    Barrel,
    Gate,
    Door,
    /// The player has caught a monster in the Wilds.
    Caught,
    /// The player has played as their companion.
    Became,
    /// The player has reached an expedition's second region.
    Explored,
    /// The player has been told that the browser may clear what it stores.
    WarnedOfClearing,
}

impl Milestone {
    /// The milestone's name in the stored document.
    fn name(self) -> &'static str {
        match self {
            Self::Reflected => "reflected",
            Self::Mirror => "mirror",
            Self::Crate => "crate",
            Self::Barrel => "barrel",
            Self::Gate => "gate",
            Self::Door => "door",
            Self::Caught => "caught",
            Self::Became => "became",
            Self::Explored => "explored",
            Self::WarnedOfClearing => "warned-of-clearing",
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The names of the milestones that are reached. Names that only later releases know are kept too.
    reached: Vec<String>,
    /// The level of the bots that Play starts, once a match has decided it.
    ladder: Option<Level>,
}

impl Document for Progress {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    fn merge(&mut self, other: &Self) {
        self.ladder = self.ladder.or(other.ladder);
        for name in &other.reached {
            if !self.reached.contains(name) {
                self.reached.push(name.clone());
            }
        }
    }
}

impl Importable for Progress {
    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        additions.add(ItemKind::OtherProgress, self.reached.len() - before.reached.len());
    }
}

impl Progress {
    pub fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    pub fn has(&self, milestone: Milestone) -> bool {
        self.reached.iter().any(|name| name == milestone.name())
    }

    pub fn ladder(&self) -> Level {
        self.ladder.unwrap_or(if self.has(Milestone::Reflected) { Level::Easy3 } else { Level::Novice })
    }

    pub fn set_ladder(&mut self, store: &Store, level: Level) {
        self.ladder = Some(level);
        store.change(FILE, move |stored: &mut Self| stored.ladder = Some(level));
    }

    pub fn reach(&mut self, store: &Store, milestone: Milestone) {
        if !self.has(milestone) {
            let reached = Self { reached: vec![milestone.name().to_owned()], ladder: None };
            self.merge(&reached);
            store.change(FILE, move |stored: &mut Self| stored.merge(&reached));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let sample = include_str!("../../../../tests/samples/progress-v1.toml");
        let progress: Progress = store::samples::read(sample);
        assert!(progress.has(Milestone::Reflected));
    }
}
