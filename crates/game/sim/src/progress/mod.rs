//! What players gain from their deeds on an expedition. Each deed is reported here by the system where it happens.

pub mod experience;
pub mod quests;
