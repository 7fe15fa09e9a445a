//! The rules of recovery, on a small document and files in memory.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::copies::DAY_S;
use crate::export::{self, ReadError, Reader};
use crate::*;

const NAME: &str = "pantry.toml";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Pantry {
    owner: String,
    is_locked: bool,
    jars: BTreeMap<String, Jar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Jar {
    grams: u8,
}

impl Document for Pantry {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;
    const KEEPS_OLDER_COPIES: bool = true;

    fn merge(&mut self, other: &Self) {
        self.jars.extend(other.jars.clone());
    }
}

fn pantry() -> Pantry {
    let jars = [("salt", 120), ("tea", 45)].map(|(name, grams)| (name.to_owned(), Jar { grams }));
    Pantry { owner: "Zoë".to_owned(), is_locked: true, jars: jars.into() }
}

impl Folder {
    fn saved() -> Self {
        let mut folder = Self::default();
        folder.change(0, |stored| *stored = pantry());
        folder
    }

    fn with(mut self, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(NAME.to_owned(), bytes.into());
        self
    }

    fn apply(&mut self, change: FileChange) {
        match change {
            FileChange::Write { name, text } => _ = self.0.insert(name, text.into_bytes()),
            FileChange::Remove { name } => _ = self.0.remove(&name),
            FileChange::Rename { name, new_name } => {
                let bytes = self.0.remove(&name).unwrap();
                assert_eq!(self.0.insert(new_name, bytes), None);
            }
        }
    }

    fn open(&self) -> Opened<Pantry> {
        open(NAME, self).unwrap()
    }

    /// Makes `edit`, and returns any repair. Asserts that a crash after any step would leave the old state or the new.
    fn change(&mut self, unix_s: u64, edit: impl Fn(&mut Pantry)) -> Option<Repair> {
        let opened = self.open();
        let mut document = opened.document.clone();
        edit(&mut document);
        for change in opened.plan_saving(&document, NAME, self, unix_s, false) {
            self.apply(change);
            assert!([&opened.document, &document].contains(&&self.open().document));
        }
        opened.repair
    }

    /// Asserts that the document is restored from its copy, and that its damaged file is kept. Returns the damage found.
    fn assert_restored(mut self) -> Vec<Damage> {
        let damaged = self.0.get(NAME).cloned().filter(|bytes| !bytes.trim_ascii().is_empty());
        let repair = self.change(1, |_| {}).unwrap();
        assert!(repair.has_used_a_copy);
        assert_eq!(self.0.get("pantry.toml.damaged-1"), damaged.as_ref());
        assert_eq!((self.open().document, self.change(2, |_| {})), (pantry(), None));
        repair.damage
    }
}

/// The first line that does not parse, if that is the first damage that was found.
fn first_bad_line(damage: &[Damage]) -> Option<usize> {
    if let [Damage::ParseErrors(errors), ..] = damage { Some(errors[0].line) } else { None }
}

#[test]
fn a_file_that_is_cut_at_any_byte_is_restored() {
    let text = to_text(&pantry());
    for length in 0..text.trim_end().len() {
        Folder::saved().with(&text.as_bytes()[..length]).assert_restored();
    }
}

#[test]
fn a_file_that_is_cut_inside_a_players_comment_at_its_top_is_restored() {
    let mut folder = Folder::saved().with(format!("# Mine\n{}", to_text(&pantry())));
    folder.change(0, |_| {});
    assert_eq!(folder.with("# Mine\n").assert_restored(), [Damage::Empty]);
}

#[test]
fn a_file_that_is_missing_or_full_of_zeros_is_restored() {
    assert_eq!(first_bad_line(&Folder::saved().with([0; 300]).assert_restored()), Some(1));
    let mut folder = Folder::saved();
    folder.0.remove(NAME);
    assert_eq!(folder.assert_restored(), [Damage::Missing]);
}

#[test]
fn what_is_misspelt_or_not_utf8_is_named_and_the_stored_value_stays() {
    let edited = |from, to| Folder::saved().with(to_text(&pantry()).replace(from, to));
    let unknown = |path: &str, is_below_ending| {
        [Damage::UnknownKeys(vec![UnknownKey { path: path.to_owned(), is_below_ending }])]
    };
    assert_eq!(edited("is_locked", "is_loked").assert_restored(), unknown("is_loked", false));
    assert_eq!(edited("[jars.tea]", "[Jars.tea]").assert_restored(), unknown("Jars", false));
    assert_eq!(first_bad_line(&edited("grams = 45", "grams = 450").assert_restored()), Some(9));
    assert_eq!(edited("[end]", "[end]\nlid = 1").assert_restored(), unknown("lid", true));
    let windows_1252: Vec<_> = to_text(&pantry()).chars().map(|letter| letter as u8).collect();
    assert_eq!(Folder::saved().with(windows_1252).assert_restored(), [Damage::NotUtf8 { line: 2 }]);
}

#[test]
fn an_edit_by_hand_is_kept_and_is_copied_with_its_comments() {
    let text = to_text(&pantry()).replace("[jars.tea]\ngrams = 45", "# No more tea");
    let mut folder = Folder::saved().with(text.clone());
    assert!(folder.open().needs_saving(NAME, &folder));
    assert_eq!((folder.change(1, |_| {}), folder.open().document.jars.len()), (None, 1));
    assert_eq!([&folder.0[NAME], &folder.0["copies/pantry.toml"]], [text.as_bytes(); 2]);
    assert!(!folder.open().needs_saving(NAME, &folder));
}

#[test]
fn a_good_edit_beside_a_bad_line_is_kept() {
    let folder = Folder::saved().with(to_text(&pantry()).replace("120", "7").replace("true", "yes"));
    let Pantry { is_locked, jars, .. } = folder.open().document;
    assert_eq!((is_locked, jars["salt"].grams), (true, 7));
}

#[test]
fn an_old_version_needs_no_ending_and_a_newer_version_is_refused() {
    let mut folder = Folder::default().with("version = 1\nowner = 'Ada'");
    assert_eq!((folder.change(0, |_| {}), &*folder.open().document.owner), (None, "Ada"));
    assert!(folder.0[NAME].ends_with(b"[end]\n"));
    let error = open::<Pantry>(NAME, &folder.with("version = 3\nowner = [[")).err().unwrap();
    assert_eq!(Failure::from(&error), Failure::NewerVersion);
}

#[test]
fn older_copies_are_few_and_span_a_week_and_stand_in_for_a_damaged_second_copy() {
    let mut folder = Folder::saved();
    for hour in 1..=30 * 24 {
        folder.change(hour * 3600, |stored| stored.owner = hour.to_string());
    }
    let times = copies::times_of(NAME, &folder.names());
    assert_eq!((times.len(), times[7] - times[0]), (8, 7 * DAY_S));
    assert_eq!(copies::surplus([0, DAY_S].into_iter().chain(2 * DAY_S..2 * DAY_S + 8).collect()).len(), 2);
    assert!(copies::surplus([0, DAY_S].into_iter().chain(2 * DAY_S..2 * DAY_S + 8).collect())[0] > DAY_S);

    folder.0.insert(copies::second(NAME), Vec::new());
    assert_eq!(folder.with("").open().document.owner, (times[7] / 3600 - 1).to_string());
}

fn read_export(
    text: &str,
    piece_length: usize,
) -> Result<(export::Documents, Vec<export::Replay>), ReadError> {
    let (mut reader, mut replays) = (Reader::default(), Vec::new());
    for piece in Vec::from_iter(text.chars()).chunks(piece_length) {
        replays.extend(reader.take(&String::from_iter(piece))?);
    }
    let (documents, last) = reader.finish()?;
    Ok((documents, replays.into_iter().chain(last).collect()))
}

#[test]
fn an_export_is_read_in_pieces_of_any_size_and_refused_wherever_it_is_cut() {
    let documents: export::Documents = [(NAME.to_owned(), to_text(&pantry()))].into();
    let names = ["1-a-\"x\" #2.replay", "2-b-y.replay"];
    let lines = names.map(|name| export::replay_line(name, name.as_bytes())).concat();
    let text = export::header(documents.clone()) + &lines + &export::ending();
    let replays = || names.map(|name| export::Replay { name: name.to_owned(), bytes: name.into() }).into();
    for piece_length in [1, 7, 1000] {
        assert_eq!(read_export(&text, piece_length), Ok((documents.clone(), replays())));
    }
    assert!(text.parse::<toml::Table>().is_ok());
    for length in ("version = 2".len()..text.trim_end().len()).filter(|&at| text.is_char_boundary(at)) {
        assert_eq!(read_export(&text[..length], 50), Err(ReadError::CutShort), "{}", &text[..length]);
    }
    assert_eq!(read_export("version = 1\n\n[documents]\n", 50), Err(ReadError::CutShort));
    assert_eq!(
        read_export(&text.replacen("version = 2", "version = 3", 1), 50),
        Err(ReadError::NewerVersion)
    );
    assert_eq!(read_export(&to_text(&pantry()), 50), Err(ReadError::NotAnExport));
}
