//! The languages that the game has, and which of them suits a player.

use std::collections::BTreeSet;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

/// One for each folder in `assets/text`, with English first. `build.rs` writes the list.
pub static LOCALES: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language that the game can be played in. Its messages need not be loaded.
#[derive(Clone, Copy)]
pub struct Locale {
    /// Its BCP 47 tag, such as `pt-BR`, which is also the name of its folder.
    pub code: &'static str,
    /// Its name in itself.
    pub name: &'static str,
    /// Its Fluent source. A page has only English built in, and downloads any other.
    pub built_in: Option<&'static str>,
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Locale {
    pub fn english() -> Self {
        LOCALES[0]
    }

    /// The language that best suits these tags, the most wanted first. Another region's form of a language will do.
    pub fn best_for(tags: &[impl AsRef<str>]) -> Option<Self> {
        let wanted: Vec<LanguageIdentifier> =
            tags.iter().filter_map(|tag| tag.as_ref().parse().ok()).collect();
        let available = Vec::from_iter(LOCALES.iter().map(|locale| locale.identifier()));
        let best = *negotiate_languages(&wanted, &available, None, NegotiationStrategy::Filtering).first()?;
        LOCALES.iter().copied().find(|locale| locale.identifier() == *best)
    }

    pub(crate) fn identifier(self) -> LanguageIdentifier {
        self.code.parse().expect("each folder in assets/text is named by a language's tag")
    }

    /// The ids of the English messages that this language's built-in source lacks, or has with a mistake of syntax.
    pub fn missing(self) -> Vec<&'static str> {
        Self::english().message_ids().difference(&self.message_ids()).copied().collect()
    }

    fn message_ids(self) -> BTreeSet<&'static str> {
        let parsed = fluent_syntax::parser::parse_runtime(self.built_in.unwrap_or_default());
        let entries = parsed.unwrap_or_else(|(readable_part, _)| readable_part).body.into_iter();
        entries
            .filter_map(|entry| if let Entry::Message(it) = entry { Some(it.id.name) } else { None })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wanted_language_that_the_game_has_is_chosen_whatever_its_region() {
        let best = |tags: &[&str]| Locale::best_for(tags).map(|locale| locale.code);
        assert_eq!(best(&["tlh", "de-AT", "en"]), Some("de"));
        assert_eq!(best(&["en-GB", "de"]), Some("en"));
        assert_eq!(best(&["es-419"]), Some("es"));
        assert_eq!([best(&["zh"]), best(&["zh-Hans-SG"]), best(&["zh-cn"])], [Some("zh-CN"); 3]);
        assert_eq!([best(&[]), best(&["tlh"]), best(&["", "?", "auto"])], [None; 3]);
    }

    #[test]
    fn a_message_that_is_left_out_or_cannot_be_parsed_is_missing() {
        let missing =
            Locale { built_in: Some("back = Retour\ndone = { Fini"), ..Locale::english() }.missing();
        assert_eq!(["back", "done", "close"].map(|id| missing.contains(&id)), [false, true, true]);
    }

    #[test]
    fn every_language_parses_and_has_every_message() {
        for locale in LOCALES {
            let errors =
                fluent_syntax::parser::parse(locale.built_in.unwrap()).err().map(|(_, errors)| errors);
            assert_eq!((locale.missing(), errors), (Vec::new(), None), "in {}", locale.code);
            assert_eq!(locale.identifier().to_string(), locale.code);
        }
    }
}
