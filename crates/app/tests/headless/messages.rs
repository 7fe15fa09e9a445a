//! Compares the English messages with the code that asks for them, including code that no other test runs, and each
//! translation with the English.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex_lite::Regex;
use text::{LOCALES, Locale};

/// The text of every Rust, JavaScript and HTML file under `folder`, without its comments.
fn read_code(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_code(&path)
        } else if path
            .extension()
            .is_some_and(|extension| ["rs", "js", "html"].iter().any(|it| extension == *it))
        {
            let text = std::fs::read_to_string(path).unwrap();
            text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
        } else {
            String::new()
        }
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

fn game_code() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    ["src", "crates/app/src", "crates/view", "web"].map(|folder| read_code(&root.join(folder))).concat()
}

/// The first group of each match of `pattern`.
fn find_all<'a>(pattern: &Regex, text: &'a str) -> BTreeSet<&'a str> {
    pattern.captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

/// Each message's id, and the names of its variables.
fn messages(locale: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let message = Regex::new(r"(?m)^([a-z][a-z0-9-]*) =(.*(?:\n+[ }].*)*)").unwrap();
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let mut messages = BTreeMap::new();
    for found in message.captures_iter(locale.built_in.unwrap()) {
        let [id, body] = [1, 2].map(|group| found.get(group).unwrap().as_str());
        assert!(
            messages.insert(id, find_all(&variable, body)).is_none(),
            "{id} is written twice in {}",
            locale.code
        );
    }
    messages
}

/// The text up to the bracket that closes a call, without anything that is in brackets of its own.
fn arguments_of_call(after_opening: &str) -> String {
    let mut depth = 1;
    let with_depths = after_opening.chars().map(|symbol| {
        depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
        (symbol, depth)
    });
    with_depths.take_while(|&(_, depth)| depth > 0).filter(|&(_, depth)| depth == 1).map(|it| it.0).collect()
}

#[test]
fn every_message_that_the_code_names_exists_and_is_given_its_variables() {
    let (code, messages) = (game_code(), messages(Locale::english()));
    let (call, argument) =
        (Regex::new(r#"\btr!\(\s*"([^"]+)""#).unwrap(), Regex::new(r",\s*(\w+) = ").unwrap());
    let mut mistakes = Vec::new();
    for found in call.captures_iter(&code) {
        let arguments = arguments_of_call(&code[found.get(0).unwrap().end()..]);
        let (given, needed) = (find_all(&argument, &arguments), messages.get(&found[1]));
        if needed.is_none_or(|needed| !needed.is_subset(&given)) {
            mistakes.push(format!("{} is given {given:?}, and needs {needed:?}", &found[1]));
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

#[test]
fn every_message_is_used() {
    let code = game_code();
    let named = find_all(&Regex::new(r#"(?:"|\{\{)([a-z][a-z0-9-]*)(?:"|\}\})"#).unwrap(), &code);
    let prefixes = find_all(&Regex::new(r#"tr!\(&format!\("([a-z-]+)\{"#).unwrap(), &code);
    // The text crate's build script reads `language-name`.
    let is_used = |id: &str| {
        id == "language-name" || named.contains(id) || prefixes.iter().any(|prefix| id.starts_with(prefix))
    };
    assert_eq!(Vec::from_iter(messages(Locale::english()).into_keys().filter(|id| !is_used(id))), [""; 0]);
}

#[test]
fn every_translation_has_the_english_messages_with_their_variables_and_no_others() {
    let english = messages(Locale::english());
    let mut mistakes = BTreeSet::new();
    for &locale in LOCALES {
        let translated = messages(locale);
        for id in english.keys().chain(translated.keys()) {
            let (found, wanted) = (translated.get(id), english.get(id));
            if found != wanted {
                mistakes.insert(format!(
                    "{id} has the variables {found:?} in {}, and {wanted:?} in en",
                    locale.code
                ));
            }
        }
    }
    assert!(mistakes.is_empty(), "{mistakes:#?}");
}

#[test]
fn a_noun_that_follows_a_count_has_its_plural_forms() {
    let counted = Regex::new(r"\{ \$(count|fights|ticks|rounds|days|wins|kills) \} [a-z]{2,}s\b").unwrap();
    // These counts are limits, which are never 1.
    let limits = ["unseated-full", "guild-server-too-long"];
    let lines = Locale::english().built_in.unwrap().lines().filter(|line| !line.starts_with([' ', '#']));
    let without_forms =
        lines.filter(|line| counted.is_match(line) && !limits.iter().any(|id| line.starts_with(id)));
    assert_eq!(Vec::from_iter(without_forms), [""; 0]);
}
