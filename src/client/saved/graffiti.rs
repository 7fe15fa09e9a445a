//! The tags on one map. Each player keeps those sprayed in their own matches, and is shown the coordinator's.

use serde::{Deserialize, Serialize};

use crate::platform::storage;
use room::{MAX_TAGS, Tag};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    /// Oldest first: x, y, design and colour.
    tags: Vec<(u16, u16, u8, u8)>,
}

pub struct Graffiti {
    /// The map's fingerprint.
    pub map: u64,
    pub own: Vec<Tag>,
    /// `None` when they are the player's own.
    coordinators: Option<Vec<Tag>>,
    is_writable: bool,
}

fn file_name(map: u64) -> String {
    format!("graffiti-{map:016x}.toml")
}

fn read(text: &str) -> (Option<Vec<Tag>>, Option<String>) {
    match toml::from_str::<File>(text) {
        Ok(file) => (
            Some(
                file.tags
                    .into_iter()
                    .rev()
                    .take(MAX_TAGS)
                    .rev()
                    .map(|(x, y, design, colour)| Tag { x, y, design, colour })
                    .collect(),
            ),
            None,
        ),
        Err(error) => (None, Some(super::explain(&error, text).1)),
    }
}

fn write(tags: &[Tag]) -> String {
    let tags = tags.iter().map(|tag| (tag.x, tag.y, tag.design, tag.colour)).collect();
    toml::to_string(&File { version: VERSION, tags }).expect("tags are plain data")
}

/// A new tag paints over one in the same spot, and past the cap the oldest goes.
fn spray(tags: &mut Vec<Tag>, tag: Tag) {
    tags.retain(|old| old.x.abs_diff(tag.x).max(old.y.abs_diff(tag.y)) > 6);
    tags.drain(..(tags.len() + 1).saturating_sub(MAX_TAGS));
    tags.push(tag);
}

impl Graffiti {
    /// With a notice if the file was not in order.
    pub fn load(map: u64) -> (Self, Option<String>) {
        let loaded = super::load(&file_name(map), VERSION, read);
        (
            Self {
                map,
                own: loaded.value.unwrap_or_default(),
                coordinators: None,
                is_writable: loaded.is_writable,
            },
            loaded.notice,
        )
    }

    pub fn shown(&self) -> &[Tag] {
        self.coordinators.as_ref().unwrap_or(&self.own)
    }

    pub fn show_coordinators(&mut self, tags: Vec<Tag>) {
        self.coordinators = Some(tags);
    }

    pub fn add(&mut self, tag: Tag) {
        self.coordinators.iter_mut().chain([&mut self.own]).for_each(|tags| spray(tags, tag));
        if self.is_writable {
            storage::save_soon(file_name(self.map), write(&self.own));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let sample = include_str!("../../../tests/samples/graffiti-v1.toml");
        let tags = read(sample).0.unwrap();
        assert_eq!((tags[0], write(&tags).as_str()), (Tag { x: 200, y: 136, design: 4, colour: 2 }, sample));
    }

    #[test]
    fn past_the_cap_the_oldest_tag_goes_and_a_tag_paints_over_one_beneath() {
        let (mut tags, tag) = (Vec::new(), |index: u16| Tag { x: index * 16, y: 0, design: 0, colour: 0 });
        (0..=MAX_TAGS as u16).chain([50]).for_each(|index| spray(&mut tags, tag(index)));
        assert_eq!((tags.len(), tags[0], tags[MAX_TAGS - 1]), (MAX_TAGS, tag(1), tag(50)));
    }
}
