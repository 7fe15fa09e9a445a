//! What the player has seen and learned, so that the game does not say it again.

use serde::{Deserialize, Serialize};
use store::{Document, Store};

use super::catalog::Portable;
use super::gains::{Gains, Thing};

pub(super) const FILE: &str = "progress.toml";

#[derive(Clone, Copy)]
pub enum Milestone {
    /// They have been asked for a name, and offered Practice.
    Welcomed,
    /// They have sent shots back, in Practice or in a match.
    Reflected,
    /// They have set off one of these tiles themselves.
    Mirror,
    Crate,
    Barrel,
    Gate,
    Door,
    /// In the Wilds, they have caught a monster, been their companion, and reached a second region.
    Caught,
    Became,
    Explored,
    /// In a page, they have been told that the browser may clear what it stores.
    WarnedOfClearing,
}

impl Milestone {
    fn name(self) -> &'static str {
        match self {
            Self::Welcomed => "welcomed",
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
    /// The names of milestones, those of later releases too.
    reached: Vec<String>,
}

impl Document for Progress {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    fn merge(&mut self, other: &Self) {
        for name in &other.reached {
            if !self.reached.contains(name) {
                self.reached.push(name.clone());
            }
        }
    }
}

impl Portable for Progress {
    fn note_gains(&self, before: &Self, gains: &mut Gains) {
        gains.add(Thing::OtherProgress, self.reached.len() - before.reached.len());
    }
}

impl Progress {
    pub fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    pub fn has(&self, milestone: Milestone) -> bool {
        self.reached.iter().any(|name| name == milestone.name())
    }

    pub fn reach(&mut self, store: &Store, milestone: Milestone) {
        if !self.has(milestone) {
            let reached = Self { reached: vec![milestone.name().to_owned()] };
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
        assert!(progress.has(Milestone::Welcomed) && progress.has(Milestone::Reflected));
    }
}
