//! How a map comes and goes: as a file, and as a link.

use std::io;

use editor::link::{self, MAX_LINK_BYTES};
use sim::map::{self, MapError};

use super::card::Card;
use crate::context::Context;
use crate::platform::Services;
use crate::saved::SavedMap;
use crate::widgets::Ui;
use crate::wording;

/// One byte more than a map or a link may have is read, so that a larger one is refused for its size.
pub const MAX_OFFER_BYTES: usize = MAX_LINK_BYTES + 1;
const MOST_MISTAKES_SHOWN: usize = 30;

/// What may be a map's file or its link.
pub struct Offer(pub io::Result<Vec<u8>>);

/// All that has been dropped, pasted or linked to. Call after the screen, which takes what is typed into its fields.
pub fn take_offers(ui: &mut Ui) -> Vec<Offer> {
    let pasted = Some(std::mem::take(&mut ui.devices.typed)).filter(|typed| link::has_link(typed));
    ui.window
        .take_dropped(MAX_OFFER_BYTES)
        .into_iter()
        .chain(pasted.map(|link| Ok(link.into_bytes())))
        .map(Offer)
        .collect()
}

impl Offer {
    /// A file is added to the player's maps at once. A link is only shown, until they keep it.
    pub(super) fn open(self, services: &Services) -> Result<Card, String> {
        let problem = |problem: String| {
            services.system.log(&format!("Cannot open that map: {problem}"));
            format!("Cannot open that map: {problem}")
        };
        let bytes = self.0.map_err(|error| problem(format!("{error}.")))?;
        if bytes.len() > MAX_LINK_BYTES {
            return Err(problem(abridged(&MapError::TooLarge)));
        }
        let text = services
            .transfer
            .decode_text(&bytes)
            .ok_or_else(|| problem(format!("{}.", wording::NOT_TEXT)))?;
        let is_link = link::is_link(&text);
        let text = if is_link {
            link::read(&text).map_err(|error| problem(format!("{}.", wording::link_error(&error))))?
        } else {
            text
        };
        let design = map::parse_design(&text).map_err(|error| problem(abridged(&error)))?;
        let id = if is_link {
            SavedMap::find(&services.store, &text)
        } else {
            Some(SavedMap::keep(&services.store, &text))
        };
        Ok(Card::new(id, text, design))
    }

    /// For where it cannot be shown. Returns what came of it.
    pub fn keep(self, services: &Services) -> String {
        self.open(services).map_or_else(|problem| problem, |mut card| card.keep(&services.store))
    }
}

fn abridged(error: &MapError) -> String {
    let MapError::Mistakes(mistakes) = error else { return format!("{}.", wording::map_error(error)) };
    let mut lines = vec!["the file has mistakes.".to_owned()];
    lines.extend(mistakes.iter().take(MOST_MISTAKES_SHOWN).map(wording::map_mistake));
    if mistakes.len() > MOST_MISTAKES_SHOWN {
        lines.push(format!(
            "There are {} more. \"riposte map check\" lists them all.",
            mistakes.len() - MOST_MISTAKES_SHOWN
        ));
    }
    lines.join("\n")
}

/// Returns what came of it. On the desktop the link leads to the page of the server that was last joined.
pub fn copy_link(context: &Context, text: &str) -> String {
    let page = context
        .window
        .page()
        .and_then(|page| page.address())
        .unwrap_or_else(|| wording::page_of(context.player.settings.server.parse().ok()));
    let link = link::write(&page, text);
    context.services.system.trace(|| serde_json::json!({ "link": link }));
    match context.window.copy(&link) {
        true => "The link is copied. It holds the whole map, and opens in the page or is pasted into the desktop game.",
        false => "The link could not be copied. Export the map as a file instead.",
    }
    .to_owned()
}

/// Returns what came of it.
pub fn export(services: &Services, name: &str, text: &str) -> String {
    let parts: Vec<_> =
        name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    // The prefix keeps it from being one of the names that Windows reserves.
    let outcome = match services
        .transfer
        .download(&format!("map-{}.toml", parts.join("-").to_lowercase()), text.as_bytes())
    {
        Ok(place) => format!("Saved to {place}"),
        Err(error) => format!("Cannot export the map: {error}."),
    };
    services.system.log(&outcome);
    outcome
}
