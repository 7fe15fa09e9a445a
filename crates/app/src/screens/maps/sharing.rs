//! Opens maps from files and links, and shares them as files and links.

use std::io;

use editor::link::{self, MAX_LINK_BYTES};
use sim::map::{self, MapError};
use text::tr;

use super::opened_map::OpenedMap;
use crate::platform::Services;
use crate::saved::{FileKind, SavedMap, Settings};
use crate::widgets::Ui;
use crate::wording;

/// One byte more than a map or a link may have is read, so that a larger one is refused for its size.
pub const MAX_INCOMING_BYTES: usize = MAX_LINK_BYTES + 1;
const MOST_MISTAKES_SHOWN: usize = 30;

/// The bytes of a file or of pasted text, which may turn out to be a map or a map's link.
pub struct IncomingMap(pub io::Result<Vec<u8>>);

/// Takes all that has been dropped, pasted or linked to. Call this after the screen's frame, so that text pasted into
/// a field has been taken already.
pub fn take_incoming_maps(ui: &mut Ui) -> Vec<IncomingMap> {
    let pasted = Some(std::mem::take(&mut ui.devices.typed)).filter(|typed| link::has_link(typed));
    ui.window
        .take_dropped(MAX_INCOMING_BYTES)
        .into_iter()
        .chain(pasted.map(|link| Ok(link.into_bytes())))
        .map(IncomingMap)
        .collect()
}

impl IncomingMap {
    /// A file is added to the player's maps at once. A link is only shown, until they keep it.
    pub(super) fn open(self, services: &Services) -> Result<OpenedMap, String> {
        self.read(services).inspect_err(|problem| services.system.log(problem))
    }

    fn read(self, services: &Services) -> Result<OpenedMap, String> {
        let bytes = self.0.map_err(|error| cannot_open(&error.to_string()))?;
        FileKind::Map.expect(&bytes).map_err(|cause| cannot_open(&cause))?;
        if bytes.len() > MAX_LINK_BYTES {
            return Err(first_mistakes(&MapError::TooLarge));
        }
        let text =
            services.transfer.decode_text(&bytes).ok_or_else(|| cannot_open(tr!("file-is-not-text")))?;
        let is_link = link::is_link(&text);
        let text = if is_link {
            link::read(&text).map_err(|error| cannot_open(&wording::link_error(&error)))?
        } else {
            text
        };
        let design = map::parse_design(&text).map_err(|error| first_mistakes(&error))?;
        let id = if is_link {
            SavedMap::find(&services.store, &text)
        } else {
            Some(SavedMap::keep(&services.store, &text))
        };
        Ok(OpenedMap { id, text, design })
    }

    /// Saves the map without showing it. Returns a message that says how that went.
    pub fn keep(self, services: &Services) -> String {
        self.open(services).map_or_else(|problem| problem, |mut map| map.keep(&services.store))
    }
}

fn cannot_open(cause: &str) -> String {
    tr!("maps-cannot-open", cause = cause)
}

/// Says why a map cannot be opened, with a line for each of its first mistakes.
fn first_mistakes(error: &MapError) -> String {
    let MapError::Mistakes(mistakes) = error else { return cannot_open(&wording::map_error(error)) };
    let mut lines = vec![tr!("maps-file-has-mistakes").to_owned()];
    lines.extend(mistakes.iter().take(MOST_MISTAKES_SHOWN).map(wording::map_mistake));
    if mistakes.len() > MOST_MISTAKES_SHOWN {
        lines.push(tr!("maps-more-mistakes", count = mistakes.len() - MOST_MISTAKES_SHOWN));
    }
    lines.join("\n")
}

/// Copies a map's link to the clipboard, and returns a message that says how that went. On the desktop, the link leads
/// to the page of the server that was last joined.
pub fn copy_link(settings: &Settings, ui: &Ui, text: &str) -> String {
    let page = ui
        .window
        .page()
        .and_then(|page| page.address())
        .unwrap_or_else(|| wording::page_of(settings.server.parse().ok()));
    let link = link::write(&page, text);
    ui.system.trace(|| serde_json::json!({ "link": link }));
    match ui.window.copy(&link) {
        true => tr!("maps-link-copied"),
        false => tr!("maps-link-not-copied"),
    }
    .to_owned()
}

/// Saves a map as a file, and returns a message that says how that went.
pub fn export(services: &Services, name: &str, text: &str) -> String {
    let parts: Vec<_> =
        name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    // The prefix keeps the file's name from being one that Windows reserves, such as `con`.
    let outcome = match services
        .transfer
        .download(&format!("map-{}.toml", parts.join("-").to_lowercase()), text.as_bytes())
    {
        Ok(place) => tr!("maps-exported", place = place.to_string()),
        Err(error) => tr!("maps-cannot-export", cause = error.to_string()),
    };
    services.system.log(&outcome);
    outcome
}
