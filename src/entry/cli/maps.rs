//! Maps on the command line: `--map`, and `riposte map`.

use anyhow::anyhow;
use app::saved::FileKind;
use app::wording;
use editor::link::{self, MAX_LINK_BYTES};
use serde_json::json;
use sim::map::{BUILT_IN, MapError};
use sim::{Map, Mode};
use text::tr;

use super::arguments::MapTask;
use crate::lab;
use crate::platform::{services, transfer};

/// Opens the map that an argument names: a built-in map, a link, or a file that holds a map or a link.
pub fn map(name: &str) -> Result<Map, String> {
    if let Some(index) = BUILT_IN.iter().position(|map| map.key.eq_ignore_ascii_case(name)) {
        return Ok(Map::built_in(index));
    }
    let text = if link::is_link(name) { name.to_owned() } else { read(name)? };
    let text = if link::is_link(&text) {
        link::read(&text).map_err(|error| wording::link_error(&error))?
    } else {
        text
    };
    Map::parse(&text).map_err(|error| wording::map_error(&error))
}

/// Reads a text file, and refuses one over [`MAX_LINK_BYTES`] without reading all of it.
fn read(path: &str) -> Result<String, String> {
    let bytes = transfer::read(path.as_ref(), MAX_LINK_BYTES + 1).map_err(|error| {
        format!(
            "cannot read it as a file ({error}), and the built-in maps are {}",
            BUILT_IN.map(|map| map.key).join(", ")
        )
    })?;
    FileKind::Map.expect(&bytes)?;
    if bytes.len() > MAX_LINK_BYTES {
        return Err(wording::map_error(&MapError::TooLarge));
    }
    services().transfer.decode_text(&bytes).ok_or(tr!("file-is-not-text").to_owned())
}

pub fn run(task: MapTask) -> anyhow::Result<()> {
    let open = |file: &str| map(file).map_err(|problem| anyhow!("the map cannot be used:\n{problem}"));
    let line = match task {
        MapTask::Check { file } => {
            let map = open(&file)?;
            let modes: Vec<_> =
                Mode::offered().filter(|&mode| mode.can_play_on(&map)).map(Mode::key).collect();
            let arena = &map.arena;
            json!({ "name": arena.name, "author": arena.author, "theme": arena.theme.key(), "modes": modes, "spawns": arena.spawns.len() })
        }
        MapTask::Link { file, server } => {
            json!({ "link": link::write(&wording::page_of(server), &open(&file)?.source) })
        }
        MapTask::Bench => lab::strokes::run(),
    };
    Ok(lab::print(&line)?)
}
