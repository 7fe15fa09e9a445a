//! A language's messages, and the one language that is in use.

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::argument::Argument;

/// The files of the language that is built in.
pub const ENGLISH: [&str; 7] = [
    include_str!("../../../../assets/text/en/common.ftl"),
    include_str!("../../../../assets/text/en/content.ftl"),
    include_str!("../../../../assets/text/en/maps.ftl"),
    include_str!("../../../../assets/text/en/match.ftl"),
    include_str!("../../../../assets/text/en/menus.ftl"),
    include_str!("../../../../assets/text/en/room.ftl"),
    include_str!("../../../../assets/text/en/saving.ftl"),
];

/// `None` until the first message is asked for.
static IN_USE: RwLock<Option<&'static Language>> = RwLock::new(None);

pub struct Language {
    bundle: FluentBundle<FluentResource>,
    /// The messages with no variables that had to be put together, as one of several lines is. Each is leaked once.
    assembled: Mutex<Vec<(String, &'static str)>>,
}

impl Language {
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language's code")]);
        // The font would draw the marks that keep right-to-left names apart.
        bundle.set_use_isolating(false);
        for file in ENGLISH {
            let resource =
                FluentResource::try_new(file.to_owned()).unwrap_or_else(|(readable_part, _)| readable_part);
            bundle.add_resource_overriding(resource);
        }
        Self { bundle, assembled: Mutex::default() }
    }

    /// English with each Latin letter swapped for a Cyrillic one. Any word that is not a message stands out in it.
    pub fn pseudo() -> Self {
        let mut language = Self::english();
        language.bundle.set_transform(Some(|text| text.chars().map(to_cyrillic).collect()));
        language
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

/// Each Cyrillic letter is about as wide as the Latin one, so that screens are laid out much as they are in English.
fn to_cyrillic(symbol: char) -> char {
    const LETTERS: &str = "аьсдегяніјкїмпорфгѕтичшхузАВСДЕГБНІЈКЛМИОРФЯЅТЦЧШХУЗ";
    let place = ('a'..='z').chain('A'..='Z').position(|letter| letter == symbol);
    place.and_then(|place| LETTERS.chars().nth(place)).unwrap_or(symbol)
}

/// From now on, every thread's messages are in `language`.
pub fn use_language(language: Language) {
    // Words of the last language may still be on screen, so no language is ever freed.
    *IN_USE.write().unwrap_or_else(PoisonError::into_inner) = Some(Box::leak(Box::new(language)));
}

fn in_use() -> &'static Language {
    let chosen = *IN_USE.read().unwrap_or_else(PoisonError::into_inner);
    chosen.unwrap_or_else(|| {
        let mut chosen = IN_USE.write().unwrap_or_else(PoisonError::into_inner);
        chosen.get_or_insert_with(|| Box::leak(Box::new(Language::english())))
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
