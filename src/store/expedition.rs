//! The expedition that was left unfinished, if it was played offline.

use serde::{Deserialize, Serialize};
use sim::wilds::{Plan, Quest, Quests};

use super::Document;

pub const FILE: &str = "expedition.toml";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedExpedition {
    version: u32,
    /// Those that were open, by key.
    quests: Vec<String>,
    pub plan: Option<Plan>,
}

impl Default for SavedExpedition {
    fn default() -> Self {
        Self { version: Self::VERSION, quests: Vec::new(), plan: None }
    }
}

impl Document for SavedExpedition {
    const VERSION: u32 = 1;
}

impl SavedExpedition {
    pub fn new(plan: Plan, quests: impl Iterator<Item = Quest>) -> Self {
        Self { plan: Some(plan), quests: quests.map(Quest::key).collect(), ..Self::default() }
    }

    pub fn load() -> Self {
        super::load(FILE)
    }

    pub fn save(self) {
        super::change(FILE, move |stored: &mut Self| stored.clone_from(&self));
    }

    pub fn quests(&self) -> Quests {
        Quest::ALL.iter().copied().filter(|quest| self.quests.contains(&quest.key())).collect()
    }

    /// An import does not take the place of one that is under way here.
    pub fn merge(&mut self, other: &Self) {
        if self.plan.is_none() {
            self.clone_from(other);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let sample = include_str!("../../tests/samples/expedition-v1.toml");
        let (saved, _) = SavedExpedition::read(sample);
        assert!(saved.quests().has(Quest::Matador) && saved.plan.unwrap().progress.region == 1);
        assert_eq!(crate::store::to_text(&saved), sample);
    }
}
