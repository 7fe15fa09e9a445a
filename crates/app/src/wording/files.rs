//! What is wrong with a map, a map's link or a replay.

use editor::link::LinkError;
use sim::map::{self, Limited, MapDesign, MapError, Mistake, Piece, Problem, SyntaxProblem, TextProblem};
use sim::{RULES_VERSION, Theme};
use strum::VariantArray;

/// Mistakes are listed one to a line.
pub fn map_error(error: &MapError) -> String {
    match error {
        MapError::TooLarge => {
            format!("the map is larger than the limit of {} kB", map::MAX_FILE_BYTES / 1024)
        }
        MapError::Mistakes(mistakes) => Vec::from_iter(mistakes.iter().map(map_mistake)).join("\n"),
    }
}

pub fn map_mistake(Mistake { line, column, problem }: &Mistake) -> String {
    let problem = match problem {
        TextProblem::Syntax(problem) => syntax_problem(problem),
        TextProblem::Design(problem) => map_problem(*problem),
    };
    format!("line {line}, column {column}: {problem}")
}

fn syntax_problem(problem: &SyntaxProblem) -> String {
    match *problem {
        SyntaxProblem::Toml { ref message } => message.clone(),
        SyntaxProblem::CodeFence => "remove the lines of backticks: they are not part of the map".to_owned(),
        SyntaxProblem::NewerFormat { version } => {
            format!("this map is in format {version}, so it needs a newer Riposte")
        }
        SyntaxProblem::VersionNotANumber => {
            format!("the version must be a number, such as {}", map::FORMAT_VERSION)
        }
        SyntaxProblem::NameNotQuoted => "put the name in quotes".to_owned(),
        SyntaxProblem::AuthorNotQuoted => "put the author in quotes".to_owned(),
        SyntaxProblem::UnknownTheme => {
            let keys = Theme::VARIANTS.iter().map(|theme| format!("\"{}\"", theme.key()));
            format!("the theme must be one of {}", Vec::from_iter(keys).join(", "))
        }
        SyntaxProblem::NoGrid => "write grid = ''', then one row to a line, and then '''".to_owned(),
        SyntaxProblem::GridTooLarge => {
            format!("a grid is at most {} by {} tiles", MapDesign::MAX_WIDTH, MapDesign::MAX_HEIGHT)
        }
        SyntaxProblem::MixedIndentation { symbol } => {
            format!("this row is indented with {} and others are not: use plain spaces", character(symbol))
        }
        SyntaxProblem::NotATile { symbol } if symbol.is_whitespace() => {
            format!("{} is not a tile: use a plain space for outside, or '.' for floor", character(symbol))
        }
        SyntaxProblem::NotATile { symbol } => {
            let tiles: String = Piece::all().map(Piece::symbol).filter(|&symbol| symbol != ' ').collect();
            format!("{} is not a tile: use one of {tiles}", character(symbol))
        }
    }
}

/// Quotes a character, or describes it if it cannot be seen or looks like another.
fn character(symbol: char) -> String {
    match symbol {
        '\t' => "a tab".to_owned(),
        '\u{a0}' | '\u{202f}' => "a non-breaking space".to_owned(),
        '\u{2026}' => "an ellipsis, which was three dots,".to_owned(),
        _ if symbol.is_whitespace() => format!("an unusual space (U+{:04X})", u32::from(symbol)),
        _ if symbol.is_ascii_graphic() || symbol.escape_debug().len() == 1 => format!("'{symbol}'"),
        _ => format!("an invisible character (U+{:04X})", u32::from(symbol)),
    }
}

/// Words a flaw in terms of the characters of a map's file.
pub fn map_problem(problem: Problem) -> String {
    let colour = |team| super::team(team).to_lowercase();
    match problem {
        Problem::Name => format!("the name must be 1 to {} printable characters", MapDesign::MAX_NAME_CHARS),
        Problem::Author => {
            format!("the author must be at most {} printable characters", MapDesign::MAX_NAME_CHARS)
        }
        Problem::OpenBorder => "the border is open here: close it with a wall, '#'".to_owned(),
        Problem::NoSpawn(team) => format!(
            "the grid has no {} spawn: add at least one '{}'",
            colour(team),
            Piece::Spawn(Some(team)).symbol()
        ),
        Problem::OneSided(team) => format!(
            "this spawn's part of the map has no {} spawn: add one, or join the parts with a pair of gates",
            colour(team)
        ),
        Problem::Unreachable(piece) => format!(
            "{} '{}' cannot be reached on foot from any spawn",
            unreachable_piece(piece),
            piece.symbol()
        ),
        Problem::NoPoint { present, missing } => format!("there is a point {present} but no point {missing}"),
        Problem::SecondPoint(point) => format!("there is already a point {point}"),
        Problem::LoneGate(gate) => format!("gate '{gate}' leads nowhere: add its other end"),
        Problem::ThirdGate(gate) => format!("gate '{gate}' has its two ends already"),
        Problem::NoPlate { door, plate } => format!("door '{door}' has no plate '{plate}' to open it"),
        Problem::NoDoor { plate, door } => format!("plate '{plate}' has no door '{door}' to open"),
        Problem::TooMany { what: Limited::Spawns, most } => format!("a map has at most {most} spawns"),
        Problem::TooMany { what: Limited::Pads, most } => format!("a map has at most {most} pads"),
        Problem::TooMany { what: Limited::Props, most } => {
            format!("a map has at most {most} crates, barrels and doors")
        }
    }
}

/// The noun for the piece in a [`Problem::Unreachable`].
pub fn unreachable_piece(piece: Piece) -> &'static str {
    match piece {
        Piece::Point(_) => "point",
        Piece::Plate(_) => "plate",
        _ => "pad",
    }
}

pub fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::Incomplete => {
            "the link is incomplete: it was cut short. Ask for all of it, or for the map's file".to_owned()
        }
        LinkError::Damaged => {
            "the link is incomplete or damaged. Ask for it again, or for the map's file".to_owned()
        }
        LinkError::TooLarge => {
            format!("the link's map is larger than the limit of {} kB", map::MAX_FILE_BYTES / 1024)
        }
        LinkError::Newer => "the link is from a newer Riposte".to_owned(),
    }
}

pub fn replay_error(error: &replay::Error) -> String {
    use replay::Error;
    match error {
        Error::NotAReplay => "it is not a Riposte replay".to_owned(),
        Error::TooLarge => {
            format!("it is larger than a replay can be ({} MB)", replay::MAX_FILE_BYTES / 1_000_000)
        }
        Error::Newer(format) => format!(
            "it is from a newer Riposte (format {format}; this one reads up to {}). Update to open it",
            replay::FORMAT_VERSION
        ),
        Error::Damaged(offset) => format!("it is damaged at byte {offset}"),
        Error::Empty => "it ends before any of the match".to_owned(),
        Error::NewerRules(rules) => format!(
            "it was played under rules {rules} and this Riposte has rules {RULES_VERSION}, so it can be watched but not verified"
        ),
        Error::NoSnapshot => "it has inputs before any snapshot".to_owned(),
        Error::Differs(tick) => format!("tick {tick} is the first that differs from what was recorded"),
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
