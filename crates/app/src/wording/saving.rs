//! Puts the store's notices, repairs and errors into words.

use std::io;

use store::export::{MAX_PART_BYTES, ReadError};
use store::{Damage, Failure, Notice, ParseError, Repair, UnknownKey};
use text::tr;

use super::{first_few, first_few_separated, sentences};

pub fn store_notice(notice: &Notice) -> String {
    match notice {
        Notice::CannotLoad { file, cause } => tr!("store-cannot-load", file = file, cause = failure(cause)),
        Notice::CannotSave { file, cause } => tr!("store-cannot-save", file = file, cause = failure(cause)),
        Notice::CannotSaveReplay { cause } => tr!("store-cannot-save-replay", cause = failure(cause)),
        Notice::SavingWorksAgain => tr!("store-saving-works-again").to_owned(),
        Notice::Repaired { file, repair } => {
            let found = repair.damage.iter().zip(1..).map(|(found, position)| damage(file, found, position));
            sentences(&Vec::from_iter(found.chain([repair_outcome(repair)])))
        }
    }
}

/// One sentence about what was wrong with `file`. Only the sentence at `position` 1 names the file.
fn damage(file: &str, damage: &Damage, position: usize) -> String {
    match damage {
        Damage::Missing => tr!("store-file-missing", file = file),
        Damage::Unreadable(cause) => tr!("store-file-unreadable", file = file, cause = cause),
        Damage::NotUtf8 { line } => tr!("store-file-not-utf8", file = file, line = *line),
        Damage::Empty => tr!("store-file-empty", file = file, position = position),
        Damage::CutShort => tr!("store-file-cut-short", file = file, position = position),
        Damage::ParseErrors(errors) => {
            let errors = Vec::from_iter(errors.iter().map(parse_error));
            let errors = first_few_separated(
                &Vec::from_iter(errors.iter().map(String::as_str)),
                tr!("clause-separator"),
            );
            tr!("store-file-damaged", file = file, position = position, errors = errors)
        }
        Damage::UnknownKeys(keys) => {
            let keys = Vec::from_iter(keys.iter().map(unknown_key));
            let keys = first_few(&Vec::from_iter(keys.iter().map(String::as_str)));
            tr!("store-file-has-unknown-keys", file = file, position = position, keys = keys)
        }
    }
}

fn repair_outcome(repair: &Repair) -> String {
    match (repair.has_used_a_copy, &repair.put_aside_as) {
        (true, None) => tr!("store-restored").to_owned(),
        (false, None) => tr!("store-started-anew").to_owned(),
        (true, Some(file)) => tr!("store-partly-restored", file = file),
        (false, Some(file)) => tr!("store-rest-used", file = file),
    }
}

fn failure(failure: &Failure) -> &str {
    match failure {
        Failure::NewerVersion => tr!("file-from-newer-release"),
        Failure::System(words) => words,
    }
}

/// Why a file cannot be read or written, as a cause for a message.
pub fn io_error(error: io::Error) -> String {
    failure(&Failure::from(&error)).to_owned()
}

pub fn parse_error(ParseError { line, message }: &ParseError) -> String {
    tr!("store-parse-error", line = *line, cause = message)
}

pub fn unknown_key(UnknownKey { path, is_below_ending }: &UnknownKey) -> String {
    if *is_below_ending { tr!("store-key-below-ending", key = path) } else { path.clone() }
}

/// Why a file is refused as an export, as a cause for a message.
pub fn export_error(error: ReadError) -> String {
    match error {
        ReadError::NotAnExport => tr!("import-not-a-profile").to_owned(),
        ReadError::NewerVersion => tr!("file-from-newer-release").to_owned(),
        ReadError::CutShort => tr!("import-cut-short").to_owned(),
        ReadError::PartTooLarge => tr!("import-part-too-large", megabytes = MAX_PART_BYTES / 1_000_000),
        ReadError::BadToml(ParseError { line, message }) => {
            tr!("import-bad-toml", line = line, cause = message)
        }
        ReadError::TextAfterEnding { line } => tr!("import-text-after-ending", line = line),
        ReadError::NotAReplay { line } => tr!("import-not-a-replay", line = line),
        ReadError::NotBase64 { line, replay } => tr!("import-not-base64", line = line, replay = replay),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repair_names_the_file_once_and_then_each_thing_that_was_wrong() {
        let errors = (1..=5).map(|line| ParseError { line, message: "bad".to_owned() }).collect();
        let keys = vec![UnknownKey { path: "lid".to_owned(), is_below_ending: true }];
        let repair = Repair {
            damage: vec![Damage::ParseErrors(errors), Damage::UnknownKeys(keys)],
            has_used_a_copy: false,
            put_aside_as: Some("a.damaged-1".to_owned()),
        };
        assert_eq!(
            store_notice(&Notice::Repaired { file: "a".to_owned(), repair }),
            "a was damaged (line 1, bad; line 2, bad; line 3, bad and 2 more). It also had what Riposte does not \
             know: lid (below [end]). The rest of it is used. The file is kept as a.damaged-1."
        );
    }
}
