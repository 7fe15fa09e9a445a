//! The graffiti tags on one map. Each player stores the tags sprayed in their own matches, but a room shows the
//! coordinator's.

use lobby::{GraffitiTag, MAX_TAGS};
use serde::{Deserialize, Serialize};
use store::{Document, Store};

use super::additions::{Additions, ItemKind};
use super::catalog::Importable;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredGraffiti {
    /// The tags, oldest first, each as its x, y, design and colour.
    tags: Vec<(u16, u16, u8, u8)>,
}

impl Document for StoredGraffiti {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    fn merge(&mut self, other: &Self) {
        self.add(&other.tags());
    }
}

impl Importable for StoredGraffiti {
    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        additions.add(ItemKind::Graffiti, self.tags.iter().filter(|tag| !before.tags.contains(tag)).count());
    }
}

impl StoredGraffiti {
    pub fn tags(&self) -> Vec<GraffitiTag> {
        let newest = &self.tags[self.tags.len().saturating_sub(MAX_TAGS)..];
        newest.iter().map(|&(x, y, design, colour)| GraffitiTag { x, y, design, colour }).collect()
    }

    pub fn add(&mut self, new: &[GraffitiTag]) {
        let mut tags = self.tags();
        new.iter().for_each(|&tag| spray(&mut tags, tag));
        self.tags = tags.iter().map(|tag| (tag.x, tag.y, tag.design, tag.colour)).collect();
    }
}

pub struct Graffiti {
    /// The map's fingerprint.
    pub map: u64,
    pub own: Vec<GraffitiTag>,
    /// The tags that the room's coordinator has sent. While this is `None`, the player's own are shown.
    coordinators: Option<Vec<GraffitiTag>>,
}

fn file_name(map: u64) -> String {
    format!("graffiti-{map:016x}.toml")
}

pub(super) fn is_file_name(name: &str) -> bool {
    let map = name.trim_start_matches("graffiti-").trim_end_matches(".toml");
    u64::from_str_radix(map, 16).is_ok_and(|map| file_name(map) == name)
}

/// Adds `tag`, in place of any tag in the same spot. Past [`MAX_TAGS`], the oldest is removed.
fn spray(tags: &mut Vec<GraffitiTag>, tag: GraffitiTag) {
    tags.retain(|old| old.x.abs_diff(tag.x).max(old.y.abs_diff(tag.y)) > 6);
    tags.drain(..(tags.len() + 1).saturating_sub(MAX_TAGS));
    tags.push(tag);
}

impl Graffiti {
    pub fn load(store: &Store, map: u64) -> Self {
        Self { map, own: store.load::<StoredGraffiti>(&file_name(map)).tags(), coordinators: None }
    }

    pub fn shown(&self) -> &[GraffitiTag] {
        self.coordinators.as_ref().unwrap_or(&self.own)
    }

    pub fn show_coordinators(&mut self, tags: Vec<GraffitiTag>) {
        self.coordinators = Some(tags);
    }

    pub fn add(&mut self, store: &Store, tag: GraffitiTag) {
        self.coordinators.iter_mut().chain([&mut self.own]).for_each(|tags| spray(tags, tag));
        store.change(&file_name(self.map), move |wall: &mut StoredGraffiti| wall.add(&[tag]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let sample = include_str!("../../../../tests/samples/graffiti-v1.toml");
        let wall: StoredGraffiti = store::samples::read(sample);
        assert_eq!(wall.tags()[0], GraffitiTag { x: 200, y: 136, design: 4, colour: 2 });
        store::samples::assert_kept::<StoredGraffiti>(sample);
    }

    #[test]
    fn past_the_cap_the_oldest_tag_goes_and_a_tag_paints_over_one_beneath() {
        let (mut tags, tag) =
            (Vec::new(), |index: u16| GraffitiTag { x: index * 16, y: 0, design: 0, colour: 0 });
        (0..=MAX_TAGS as u16).chain([50]).for_each(|index| spray(&mut tags, tag(index)));
        assert_eq!((tags.len(), tags[0], tags[MAX_TAGS - 1]), (MAX_TAGS, tag(1), tag(50)));
    }
}
