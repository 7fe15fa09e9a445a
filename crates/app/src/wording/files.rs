//! Puts into words what is wrong with a map, a map's link or a replay.

use editor::link::LinkError;
use sim::map::{self, Limited, MapDesign, MapError, Mistake, Piece, Problem, SyntaxProblem, TextProblem};
use sim::{RULES_VERSION, Team, Theme};
use strum::VariantArray;
use text::tr;

use super::join;

/// Why a map's text is refused. Its mistakes are listed one to a line.
pub fn map_error(error: &MapError) -> String {
    match error {
        MapError::TooLarge => tr!("map-file-too-large", kilobytes = map::MAX_FILE_BYTES / 1024),
        MapError::Mistakes(mistakes) => Vec::from_iter(mistakes.iter().map(map_mistake)).join("\n"),
    }
}

pub fn map_mistake(Mistake { line, column, problem }: &Mistake) -> String {
    let cause = match problem {
        TextProblem::Syntax(problem) => syntax_problem(problem),
        TextProblem::Design(problem) => map_problem(*problem),
    };
    tr!("map-file-mistake", line = *line, column = *column, cause = cause)
}

fn syntax_problem(problem: &SyntaxProblem) -> String {
    match *problem {
        SyntaxProblem::Toml { ref message } => message.clone(),
        SyntaxProblem::CodeFence => tr!("map-file-code-fence").to_owned(),
        SyntaxProblem::NewerFormat { version } => tr!("map-file-newer-format", version = version.to_string()),
        SyntaxProblem::VersionNotANumber => {
            tr!("map-file-version-not-a-number", version = map::FORMAT_VERSION)
        }
        SyntaxProblem::NameNotQuoted => tr!("map-file-name-not-quoted").to_owned(),
        SyntaxProblem::AuthorNotQuoted => tr!("map-file-author-not-quoted").to_owned(),
        SyntaxProblem::UnknownTheme => {
            let keys = Theme::VARIANTS.iter().map(|theme| format!("\"{}\"", theme.key()));
            tr!("map-file-unknown-theme", themes = join(&Vec::from_iter(keys)))
        }
        SyntaxProblem::NoGrid => tr!("map-file-no-grid").to_owned(),
        SyntaxProblem::GridTooLarge => {
            tr!("map-file-grid-too-large", width = MapDesign::MAX_WIDTH, height = MapDesign::MAX_HEIGHT)
        }
        SyntaxProblem::MixedIndentation { symbol } => {
            tr!("map-file-mixed-indentation", character = character(symbol))
        }
        SyntaxProblem::NotATile { symbol } if symbol.is_whitespace() => {
            tr!("map-file-space-is-not-a-tile", character = character(symbol))
        }
        SyntaxProblem::NotATile { symbol } => {
            let tiles: String = Piece::all().map(Piece::symbol).filter(|&symbol| symbol != ' ').collect();
            tr!("map-file-not-a-tile", character = character(symbol), tiles = tiles)
        }
    }
}

/// Quotes a character, or describes it if it cannot be seen or looks like another.
fn character(symbol: char) -> String {
    let code = format!("U+{:04X}", u32::from(symbol));
    match symbol {
        '\t' => tr!("character-tab").to_owned(),
        '\u{a0}' | '\u{202f}' => tr!("character-non-breaking-space").to_owned(),
        '\u{2026}' => tr!("character-ellipsis").to_owned(),
        _ if symbol.is_whitespace() => tr!("character-unusual-space", code = code),
        _ if symbol.is_ascii_graphic() || symbol.escape_debug().len() == 1 => format!("'{symbol}'"),
        _ => tr!("character-invisible", code = code),
    }
}

/// Describes a flaw in a map's design in terms of the characters of its file.
fn map_problem(problem: Problem) -> String {
    match problem {
        Problem::Name => tr!("map-file-bad-name", most = MapDesign::MAX_NAME_CHARS),
        Problem::Author => tr!("map-file-bad-author", most = MapDesign::MAX_NAME_CHARS),
        Problem::OpenBorder => tr!("map-file-open-border").to_owned(),
        Problem::NoSpawn(team) => {
            let symbol = Piece::Spawn(Some(team)).symbol();
            match team {
                Team::Red => tr!("map-file-no-red-spawn", symbol = symbol.to_string()),
                Team::Blue => tr!("map-file-no-blue-spawn", symbol = symbol.to_string()),
            }
        }
        Problem::OneSided(Team::Red) => tr!("map-file-part-without-red-spawn").to_owned(),
        Problem::OneSided(Team::Blue) => tr!("map-file-part-without-blue-spawn").to_owned(),
        Problem::Unreachable(piece) => {
            let symbol = piece.symbol().to_string();
            match piece {
                Piece::Point(_) => tr!("map-file-unreachable-point", symbol = symbol),
                Piece::Plate(_) => tr!("map-file-unreachable-plate", symbol = symbol),
                _ => tr!("map-file-unreachable-pad", symbol = symbol),
            }
        }
        Problem::NoPoint { present, missing } => {
            tr!("map-file-no-point", present = present.to_string(), missing = missing.to_string())
        }
        Problem::SecondPoint(point) => tr!("map-file-second-point", point = point.to_string()),
        Problem::LoneGate(gate) => tr!("map-file-lone-gate", gate = gate.to_string()),
        Problem::ThirdGate(gate) => tr!("map-file-third-gate", gate = gate.to_string()),
        Problem::NoPlate { door, plate } => {
            tr!("map-file-no-plate", door = door.to_string(), plate = plate.to_string())
        }
        Problem::NoDoor { plate, door } => {
            tr!("map-file-no-door", plate = plate.to_string(), door = door.to_string())
        }
        Problem::TooMany { what: Limited::Spawns, most } => tr!("map-file-too-many-spawns", most = most),
        Problem::TooMany { what: Limited::Pads, most } => tr!("map-file-too-many-pads", most = most),
        Problem::TooMany { what: Limited::Props, most } => tr!("map-file-too-many-props", most = most),
    }
}

/// Why a map's link is refused, as a cause for a message.
pub fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::Incomplete => tr!("map-link-error-incomplete").to_owned(),
        LinkError::Damaged => tr!("map-link-error-damaged").to_owned(),
        LinkError::TooLarge => tr!("map-link-error-too-large", kilobytes = map::MAX_FILE_BYTES / 1024),
        LinkError::Newer => tr!("map-link-error-newer").to_owned(),
    }
}

/// Why a replay cannot be played or verified, as a cause for a message.
pub fn replay_error(error: &replay::Error) -> String {
    use replay::Error;
    match *error {
        Error::NotAReplay => tr!("replay-error-not-a-replay").to_owned(),
        Error::TooLarge => tr!("replay-error-too-large", megabytes = replay::MAX_FILE_BYTES / 1_000_000),
        Error::Newer(format) => {
            tr!("replay-error-newer-format", theirs = format, ours = replay::FORMAT_VERSION)
        }
        Error::Damaged(offset) => tr!("replay-error-damaged", offset = offset),
        Error::Empty => tr!("replay-error-empty").to_owned(),
        Error::NewerRules(rules) => tr!("replay-error-newer-rules", theirs = rules, ours = RULES_VERSION),
        Error::NoSnapshot => tr!("replay-error-no-snapshot").to_owned(),
        Error::Differs(tick) => tr!("replay-error-differs", tick = tick),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_that_cannot_be_seen_is_named_in_words() {
        let sample = include_str!("../../../../tests/samples/map-v1.toml");
        for (symbol, words) in [
            ('?', "'?'"),
            ('\u{a0}', "a non-breaking space"),
            ('\t', "a tab"),
            ('\u{200b}', "an invisible character (U+200B)"),
        ] {
            let error =
                map_error(&map::parse(&sample.replacen("#r.", &format!("#r{symbol}"), 1)).unwrap_err());
            assert!(error.starts_with(&format!("line 5, column 3: {words} is not a tile")), "{error}");
        }
    }
}
