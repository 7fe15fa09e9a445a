//! A language's messages, and the one language that is in use.

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::argument::Argument;
use crate::locale::Locale;

/// `None` until the first message is asked for.
static IN_USE: RwLock<Option<&'static Language>> = RwLock::new(None);
/// Words of a language may still be on screen after a change, so no language is ever freed. Each is loaded once.
static LOADED: Mutex<Vec<&'static Language>> = Mutex::new(Vec::new());

pub struct Language {
    locale: Locale,
    bundle: FluentBundle<FluentResource>,
    /// The messages with no variables that had to be put together, as one of several lines is. Each is leaked once.
    assembled: Mutex<Vec<(String, &'static str)>>,
}

impl Language {
    /// A message that the Fluent source `translation` lacks is in English.
    fn new(locale: Locale, translation: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.identifier()]);
        // The font would draw the marks that keep right-to-left names apart.
        bundle.set_use_isolating(false);
        bundle.add_function("LOWERCASE", lowercase).expect("the bundle is empty");
        for source in [Locale::english().built_in.unwrap_or_default(), translation] {
            let resource =
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable_part, _)| readable_part);
            bundle.add_resource_overriding(resource);
        }
        Self { locale, bundle, assembled: Mutex::default() }
    }

    /// Loads a language from its Fluent source, unless it is loaded already.
    pub fn load(locale: Locale, translation: &str) -> &'static Self {
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.iter().copied().find(|language| language.locale == locale).unwrap_or_else(|| {
            let language = &*Box::leak(Box::new(Self::new(locale, translation)));
            loaded.push(language);
            language
        })
    }

    pub fn english() -> &'static Self {
        Self::load(Locale::english(), "")
    }

    /// English with each Latin letter swapped for a Cyrillic one. Any word that is not a message stands out in it.
    pub fn pseudo() -> &'static Self {
        let mut language = Self::new(Locale::english(), "");
        language.bundle.set_transform(Some(|text| text.chars().map(to_cyrillic).collect()));
        Box::leak(Box::new(language))
    }

    fn format<'a>(&'a self, id: &str, arguments: Option<&FluentArgs>) -> Cow<'a, str> {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "there is no message {id}");
            return id.to_owned().into();
        };
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "in the message {id}: {errors:?}");
        words
    }
}

/// `LOWERCASE($name)`, with which a message puts a name in the middle of a sentence.
fn lowercase<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(name)] => name.to_lowercase().into(),
        _ => FluentValue::Error,
    }
}

/// Each Cyrillic letter is about as wide as the Latin one, so that screens are laid out much as they are in English.
fn to_cyrillic(symbol: char) -> char {
    const LETTERS: &str = "аьсдегяніјкїмпорфгѕтичшхузАВСДЕГБНІЈКЛМИОРФЯЅТЦЧШХУЗ";
    let place = ('a'..='z').chain('A'..='Z').position(|letter| letter == symbol);
    place.and_then(|place| LETTERS.chars().nth(place)).unwrap_or(symbol)
}

/// From now on, every thread's messages are in `language`.
pub fn use_language(language: &'static Language) {
    *IN_USE.write().unwrap_or_else(PoisonError::into_inner) = Some(language);
}

pub fn locale_in_use() -> Locale {
    in_use().locale
}

fn in_use() -> &'static Language {
    let chosen = *IN_USE.read().unwrap_or_else(PoisonError::into_inner);
    chosen.unwrap_or_else(|| {
        let mut chosen = IN_USE.write().unwrap_or_else(PoisonError::into_inner);
        chosen.get_or_insert_with(Language::english)
    })
}

/// A message that has no variables.
pub fn message(id: &str) -> &'static str {
    let language = in_use();
    let words = match language.format(id, None) {
        Cow::Borrowed(words) => return words,
        Cow::Owned(words) => words,
    };
    let mut assembled = language.assembled.lock().unwrap_or_else(PoisonError::into_inner);
    let place = assembled.binary_search_by(|(other, _)| other.as_str().cmp(id)).unwrap_or_else(|place| {
        assembled.insert(place, (id.to_owned(), words.leak()));
        place
    });
    assembled[place].1
}

/// A message with its variables filled in. [`crate::tr!`] is the short way to call this.
pub fn format(id: &str, arguments: &[(&str, Argument)]) -> String {
    let arguments = arguments.iter().map(|(name, value)| (*name, value.to_fluent())).collect();
    in_use().format(id, Some(&arguments)).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_a_translation_lacks_is_in_english() {
        let language = Language::new(Locale::best_for(&["de"]).unwrap(), "back = Zurück");
        assert_eq!(["back", "done"].map(|id| language.format(id, None)), ["Zurück", "Done"]);
    }

    #[test]
    fn a_message_can_put_a_name_in_lower_case() {
        let words = format("builder-needs-workbench", &[("structure", "Forge".into())]);
        assert_eq!(words, "A forge needs a workbench.");
    }
}
