//! The rules that hold for every kind of document, tested on the newest sample of each.

use std::collections::BTreeMap;
use std::io;

use profile::stored::expeditions::Expeditions;
use sim::Rng;
use store::export::Reader;
use store::samples::read;
use store::{Files, StoredText};
use strum::VariantArray;

use super::additions::Additions;
use super::catalog::{self, DocumentVisitor, ImportContext, Importable};
use super::*;
use crate::values::{AimAssist, Motion};

macro_rules! sample {
    ($file:literal) => {
        include_str!(concat!("../../../../tests/samples/", $file))
    };
}

/// Each document's name, and its sample.
const SAMPLES: [(&str, &str); 11] = [
    ("settings.toml", sample!("settings-v3.toml")),
    ("profile.toml", sample!("profile-v2.toml")),
    ("progress.toml", sample!("progress-v2.toml")),
    ("trials.toml", sample!("trials-v2.toml")),
    ("variant-sets.toml", sample!("variant-sets-v2.toml")),
    ("custom.toml", sample!("custom-v1.toml")),
    ("collection.toml", sample!("collection-v2.toml")),
    ("expedition.toml", sample!("expedition-v2.toml")),
    ("replays.toml", sample!("replays-v2.toml")),
    ("map-00000000000000aa.toml", sample!("saved-map-v2.toml")),
    ("graffiti-00000000000000ff.toml", sample!("graffiti-v2.toml")),
];

/// A document's file, if it is there, and its second copy.
struct FileAndCopy<'a> {
    file: Option<&'a str>,
    copy: Option<&'a str>,
}

impl Files for FileAndCopy<'_> {
    fn read(&self, name: &str) -> io::Result<Option<StoredText>> {
        let text = if name.starts_with("copies/") { self.copy } else { self.file };
        Ok(text.map(|text| StoredText { text: text.to_owned(), is_utf8: true }))
    }

    fn names(&self) -> Vec<String> {
        Vec::new()
    }
}

fn assert_survives_damage<D: store::Document>(sample: &str) {
    assert_eq!(store::to_text(&read::<D>(sample)), sample);
    let cuts = sample.match_indices('\n').map(|(at, _)| sample[..=at].to_owned()).filter(|cut| cut != sample);
    let misspelt = sample.replacen('\n', "\nunknown = 1\n", 1);
    let damaged = cuts.chain([String::new(), "\0".repeat(sample.len()), misspelt]).map(Some).chain([None]);
    for text in damaged {
        let opened =
            store::open::<D>("a", &FileAndCopy { file: text.as_deref(), copy: Some(sample) }).unwrap();
        assert_eq!(
            (store::to_text(&opened.document), opened.repair.is_some()),
            (sample.to_owned(), true),
            "{text:?}"
        );
    }
}

#[test]
fn every_document_is_whole_again_after_any_damage_to_its_file() {
    struct Damage(&'static str);
    impl DocumentVisitor for Damage {
        type Output = ();
        fn visit<D: Importable>(self, _: &str) {
            assert_survives_damage::<D>(self.0);
        }
    }
    SAMPLES.into_iter().for_each(|(name, sample)| catalog::visit(name, Damage(sample)).unwrap());
    assert_survives_damage::<WindowIdentity>(sample!("window-v2.toml"));
}

/// Returns `sample` with a few random mistakes: a changed letter, a value out of range, or a line that is lost or
/// doubled.
fn mutated(sample: &str, rng: &mut Rng) -> String {
    const VALUES: [&str; 9] = ["-1", "0", "255", "65536", "9223372036854775807", "''", "[]", "{}", "true"];
    let mut lines = Vec::from_iter(sample.lines().map(str::to_owned));
    for _ in 0..=rng.below(3) {
        let [at, other] = [0; 2].map(|_| rng.below(lines.len() as u32) as usize);
        let mut letters = Vec::from_iter(lines[at].chars());
        lines[at] = match rng.below(4) {
            0 if !letters.is_empty() => {
                let place = rng.below(letters.len() as u32) as usize;
                letters[place] = char::from(rng.below(128) as u8);
                String::from_iter(letters)
            }
            1 => format!("{}= {}", lines[at].split('=').next().unwrap(), VALUES[rng.below(9) as usize]),
            2 => lines[other].clone(),
            _ => String::new(),
        };
    }
    lines.join("\n")
}

/// Opens a mutated `sample`, and asserts that the resulting document can be written and read back unchanged.
fn open_mutated<D: store::Document>(sample: &str, rng: &mut Rng) -> Option<D> {
    let text = mutated(sample, rng);
    let opened =
        store::open::<D>("a", &FileAndCopy { file: Some(&text), copy: rng.one_in(2).then_some(sample) })
            .ok()?;
    let written = store::to_text(&opened.document);
    assert_eq!(store::to_text(&read::<D>(&written)), written, "{text}");
    Some(opened.document)
}

/// Set `RIPOSTE_MUTATIONS=N` to try N mutations of each document.
#[test]
fn no_edit_to_any_document_stops_it_from_being_opened_used_imported_and_written() {
    struct Mutate<'a>(&'static str, &'a mut Rng);
    impl DocumentVisitor for Mutate<'_> {
        type Output = ();
        fn visit<D: Importable>(self, _: &str) {
            let Some(mutated) = open_mutated::<D>(self.0, self.1) else { return };
            for (before, other) in [(&read::<D>(self.0), &mutated), (&mutated, &read::<D>(self.0))] {
                let mut after = before.clone();
                after.import(other, &ImportContext { keys: None, is_own_copy: false });
                after.count_additions(before, &mut Additions::default());
                read::<D>(&store::to_text(&after));
            }
        }
    }
    let rng = &mut Rng::new(1);
    for round in 0..std::env::var("RIPOSTE_MUTATIONS").map_or(400, |count| count.parse().unwrap()) {
        SAMPLES.into_iter().for_each(|(name, sample)| catalog::visit(name, Mutate(sample, rng)).unwrap());
        open_mutated::<WindowIdentity>(sample!("window-v2.toml"), rng);
        open_mutated::<CustomMatch>(sample!("custom-v1.toml"), rng)
            .map(|custom| (custom.settings(), custom.cup()));
        // Making an expedition's map is slow.
        let expeditions =
            open_mutated::<Expeditions>(sample!("expedition-v2.toml"), rng).filter(|_| round % 10 == 0);
        for saved in expeditions.iter().flat_map(Expeditions::all) {
            for world in [saved.resume(&Default::default()), saved.checkpoint.resume(&Default::default())] {
                sim::snapshot::open(bytemuck::bytes_of(&*world), &sim::Map::built_in(0)).unwrap();
            }
        }
    }
}

#[test]
fn the_samples_of_exports_open_whole_however_their_lines_end() {
    struct Read<'a>(&'a str);
    impl DocumentVisitor for Read<'_> {
        type Output = ();
        fn visit<D: Importable>(self, _: &str) {
            read::<D>(self.0);
        }
    }
    for (sample, count) in [(sample!("backup-v1.toml"), 5), (sample!("backup-v2.toml"), SAMPLES.len())] {
        for text in [sample.to_owned(), sample.replace('\n', "\r\n")] {
            let mut reader = Reader::default();
            let replays = reader.take(&text).unwrap();
            let (documents, _) = reader.finish().unwrap();
            documents.iter().for_each(|(name, text)| catalog::visit(name, Read(text)).unwrap());
            assert_eq!((documents.len(), replays.len()), (count, 1));
            assert!(replay::Replay::open(replays[0].bytes.clone()).is_ok());
        }
    }
}

#[test]
fn the_sample_of_a_cup_and_of_an_expedition_go_on_where_they_were() {
    let custom: CustomMatch = read(sample!("custom-v1.toml"));
    assert_eq!(
        (custom.cup().map(|cup| (cup.played, cup.length)), custom.settings().cup_matches),
        (Some((1, 3)), 3)
    );
    let expeditions: Expeditions = read(sample!("expedition-v2.toml"));
    let world = expeditions.all()[0].checkpoint.resume(&Default::default());
    assert_eq!((world.wilds.expedition.fights_won, world.seated().count()), (4, 2));
    assert!(!world.wilds.party[0].catches().is_empty());
}

/// The sample has every name that a released document can hold. A rename in the code must keep each of them.
#[test]
fn every_stored_name_is_still_known() {
    use sim::wilds::{Boon, Difficulty, Quest, Species};

    use crate::input::Action;
    use crate::input::PadButton;

    fn names<T: serde::Serialize>(all: &[T]) -> Vec<String> {
        serde_json::from_value(serde_json::to_value(all).unwrap()).unwrap()
    }
    fn keys<T: Copy>(all: &[T], key: fn(T) -> &'static str) -> Vec<String> {
        all.iter().map(|&it| key(it).to_owned()).collect()
    }
    let known = BTreeMap::from([
        ("actions", names(Action::VARIANTS)),
        ("aim_assists", names(AimAssist::VARIANTS)),
        ("bot_levels", names(sim::Level::VARIANTS)),
        ("difficulties", names(Difficulty::VARIANTS)),
        ("dishes", names(Boon::VARIANTS)),
        ("handicaps", names(sim::Handicap::VARIANTS)),
        ("maps", sim::map::BUILT_IN.iter().map(|map| map.key.to_owned()).collect()),
        ("modes", names(sim::Mode::VARIANTS)),
        ("motions", names(Motion::VARIANTS)),
        ("pad_buttons", names(PadButton::VARIANTS)),
        ("quests", keys(Quest::VARIANTS, Quest::key)),
        ("species", keys(Species::VARIANTS, Species::key)),
        ("structures", keys(sim::camp::Structure::VARIANTS, sim::camp::Structure::key)),
        ("themes", keys(sim::Theme::VARIANTS, sim::Theme::key)),
        ("variants", keys(sim::Variant::VARIANTS, sim::Variant::key)),
        ("weapons", keys(sim::Weapon::VARIANTS, sim::Weapon::key)),
    ]);
    let stored: BTreeMap<String, Vec<String>> = toml::from_str(sample!("names-v1.toml")).unwrap();
    assert_eq!(stored.len(), known.len());
    for (kind, names) in stored {
        assert_eq!(
            names.iter().find(|name| !known[&*kind].contains(name)),
            None,
            "one of the {kind} is lost"
        );
    }
}
