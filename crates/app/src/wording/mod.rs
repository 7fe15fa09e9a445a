//! Puts into words what the game's other crates report as data. The screens and the headless commands share these
//! functions, and the messages are in `assets/text`, in `common.ftl` and `saving.ftl`.

mod camp;
mod files;
mod network;
mod room;
mod saving;

use text::tr;

pub use self::camp::{build_error, camp_event, material, offer};
pub use self::files::{link_error, map_error, map_mistake, replay_error};
pub use self::network::{CheckLine, address_error, audience, check_findings, join_failure, network_error};
pub use self::room::{list, mismatch, notice, unreachable, unseated};
pub use self::saving::{export_error, io_error, parse_error, store_notice, unknown_key};

/// A list that is cut short names this many items.
const MOST_NAMED: usize = 3;

/// Lists every item, as in "a, b, c".
pub fn join(items: &[impl AsRef<str>]) -> String {
    Vec::from_iter(items.iter().map(AsRef::as_ref)).join(tr!("list-separator"))
}

/// Puts whole sentences one after another.
pub fn sentences(sentences: &[impl AsRef<str>]) -> String {
    Vec::from_iter(sentences.iter().map(AsRef::as_ref)).join(tr!("sentence-separator"))
}

/// Lists the first few items and counts the rest, as in "a, b, c and 2 more", so that a sentence stays short.
pub fn first_few(items: &[&str]) -> String {
    first_few_separated(items, tr!("list-separator"))
}

fn first_few_separated(items: &[&str], separator: &str) -> String {
    let (named, rest) = items.split_at(items.len().min(MOST_NAMED));
    match rest.len() {
        0 => named.join(separator),
        count => tr!("list-and-more", items = named.join(separator), count = count),
    }
}

/// Bots have proper names, which no language changes. Only the trainer is named by a word, which is translated.
pub fn bot_name(stored: &str) -> &str {
    if stored == sim::practice::TRAINER_NAME { tr!("bot-trainer") } else { stored }
}

/// How long ago something was, as in "5 min ago".
pub fn age(seconds: u64) -> String {
    match seconds / 60 {
        0 => tr!("age-just-now").to_owned(),
        minutes @ ..120 => tr!("age-minutes", count = minutes),
        minutes @ ..2880 => tr!("age-hours", count = minutes / 60),
        minutes => tr!("age-days", count = minutes / 1440),
    }
}

/// A length of time in minutes and seconds, as in "3:07".
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The address of a server's page, for a map's link. Without a server, it is the address of `./run serve`.
pub fn page_of(server: Option<link::ServerUrl>) -> String {
    server.map_or("http://localhost:3536/".to_owned(), |server| server.page())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_names_three_items_and_counts_the_rest() {
        let items = ["a", "b", "c", "d", "e"];
        assert_eq!([3, 5].map(|count| first_few(&items[..count])), ["a, b, c", "a, b, c and 2 more"]);
    }
}
