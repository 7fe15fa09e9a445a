//! Takes the tour in a language with no Latin letters, in which any word that is not a message stands out.

use std::collections::BTreeMap;

use regex_lite::Regex;
use serde_json::Value;
use sim::{MAX_SEATS, Mode, Seat};

use crate::rig::{Rig, Setup};
use crate::{take_turn, tour};

/// Matches what is the same in every language: addresses, the letters on keys, bots' names, and the names in the files
/// that the tour opens. A list of names may be cut short in the middle of one.
fn untranslated() -> Regex {
    let bots = Vec::from_iter((0..MAX_SEATS).map(|index| sim::bot_name(Seat::new(index), Mode::Deathmatch)));
    Regex::new(&format!(r"https?://\S+|WASD|Riposte|The Vault|Ada|{}|, \w+…", bots.join("|"))).unwrap()
}

/// Every text in a description of the page's elements that a screen reader would speak.
fn spoken_texts(elements: &str) -> Vec<String> {
    let description: Value = serde_json::from_str(elements).unwrap();
    let texts = description["elements"].as_array().unwrap().iter().flat_map(|element| {
        [&element["label"], &element["hint"], &element["state"]["value"], &element["state"]["placeholder"]]
    });
    texts.filter_map(Value::as_str).map(str::to_owned).collect()
}

#[test]
fn no_english_is_drawn_or_spoken_on_any_screen() {
    let _turn = take_turn();
    text::use_language(text::Language::pseudo());
    let (untranslated, word) = (untranslated(), Regex::new("[A-Za-z]{2}").unwrap());
    let game = Rig::new().open(Setup::page());
    let mut english = BTreeMap::new();
    tour::tour(&game, &mut |stop| {
        let window = game.window();
        for line in [window.drawn_text.take(), spoken_texts(&window.page.elements.borrow())].concat() {
            if word.is_match(&untranslated.replace_all(&line, "")) {
                english.entry(line).or_insert(stop.to_owned());
            }
        }
    });
    assert!(english.is_empty(), "{english:#?}");
}
