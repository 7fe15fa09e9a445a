//! How a map comes and goes: as a file, and as a link.

use std::io;

use editor::link::{self, MAX_LINK_BYTES};
use sim::map::{self, MapError};

use super::card::Card;
use crate::client::App;
use crate::client::saved::SavedMap;
use crate::client::widgets::Ui;
use crate::platform::{self, storage, transfer};
use crate::words;

/// One byte more than a map or a link may have is read, so that a larger one is refused for its size.
pub const MAX_OFFER_BYTES: usize = MAX_LINK_BYTES + 1;
const MOST_MISTAKES_SHOWN: usize = 30;

/// What may be a map's file or its link.
pub struct Offer(pub io::Result<Vec<u8>>);

/// All that has been dropped, pasted or linked to. Call after the screen, which takes what is typed into its fields.
pub fn take_offers(ui: &mut Ui) -> Vec<Offer> {
    let pasted = Some(std::mem::take(&mut ui.devices.typed)).filter(|typed| link::has_link(typed));
    transfer::take_offered(MAX_OFFER_BYTES)
        .into_iter()
        .chain(pasted.map(|link| Ok(link.into_bytes())))
        .map(Offer)
        .collect()
}

impl Offer {
    /// A file is added to the player's maps at once. A link is only shown, until they keep it.
    pub(super) fn open(self) -> Result<Card, String> {
        let problem = |problem: String| {
            platform::log(&format!("Cannot open that map: {problem}"));
            format!("Cannot open that map: {problem}")
        };
        let bytes = self.0.map_err(|error| problem(format!("{error}.")))?;
        if bytes.len() > MAX_LINK_BYTES {
            return Err(problem(format!("{}.", MapError::TooLarge)));
        }
        let text = storage::decode(&bytes).ok_or_else(|| problem(format!("{}.", words::NOT_TEXT)))?;
        let is_link = link::is_link(&text);
        let text =
            if is_link { link::read(&text).map_err(|error| problem(format!("{error}.")))? } else { text };
        let sketch = map::sketch(&text).map_err(|error| problem(abridged(&error)))?;
        let id = if is_link { SavedMap::find(&text) } else { Some(SavedMap::keep(&text)) };
        Ok(Card::new(id, text, sketch))
    }

    /// For where it cannot be shown. Returns what came of it.
    pub fn keep(self) -> String {
        self.open().map_or_else(|problem| problem, |mut card| card.keep())
    }
}

fn abridged(error: &MapError) -> String {
    let MapError::Mistakes(mistakes) = error else { return format!("{error}.") };
    let mut lines = vec!["the file has mistakes.".to_owned()];
    lines.extend(mistakes.iter().take(MOST_MISTAKES_SHOWN).map(ToString::to_string));
    if mistakes.len() > MOST_MISTAKES_SHOWN {
        lines.push(format!(
            "There are {} more. \"riposte map check\" lists them all.",
            mistakes.len() - MOST_MISTAKES_SHOWN
        ));
    }
    lines.join("\n")
}

/// Returns what came of it. On the desktop the link leads to the page of the server that was last joined.
pub fn copy_link(app: &App, text: &str) -> String {
    let page = platform::page_address().unwrap_or_else(|| words::page_of(app.settings.server.parse().ok()));
    let link = link::write(&page, text);
    platform::trace(|| serde_json::json!({ "link": link }));
    match transfer::copy(&link) {
        true => "The link is copied. It holds the whole map, and opens in the page or is pasted into the desktop game.",
        false => "The link could not be copied. Export the map as a file instead.",
    }
    .to_owned()
}

/// Returns what came of it.
pub fn export(name: &str, text: &str) -> String {
    let parts: Vec<_> =
        name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    // The prefix keeps it from being one of the names that Windows reserves.
    let outcome = match platform::Download::whole(
        &format!("map-{}.toml", parts.join("-").to_lowercase()),
        text.as_bytes(),
    ) {
        Ok(place) => format!("Saved to {place}"),
        Err(error) => format!("Cannot export the map: {error}."),
    };
    platform::log(&outcome);
    outcome
}
