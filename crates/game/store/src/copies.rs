//! The names of a document's copies, and which of the dated ones are kept.

/// The copies are in this folder, beside the documents.
pub const FOLDER: &str = "copies";
pub(crate) const DAY_S: u64 = 24 * 60 * 60;
const MAX_DATED: usize = 8;
/// How far back the dated copies reach, once there are enough.
const SPAN_S: u64 = 7 * DAY_S;

/// The file name of the *second copy* of the document `name`, which holds its newest good state.
pub fn second(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// The file name of the copy of the document `name` that was made at `unix_s`.
pub fn dated(name: &str, unix_s: u64) -> String {
    format!("{FOLDER}/{name}.{unix_s}")
}

/// The document that `file` is a dated copy of, and when it was made.
pub fn parse_dated(file: &str) -> Option<(&str, u64)> {
    let (name, time) = file.strip_prefix(FOLDER)?.strip_prefix('/')?.rsplit_once('.')?;
    Some((name, time.parse().ok()?)).filter(|&(name, unix_s)| dated(name, unix_s) == file)
}

/// When each dated copy of `name` among `files` was made, oldest first.
pub(crate) fn times_of(name: &str, files: &[String]) -> Vec<u64> {
    let copies = files.iter().filter_map(|file| parse_dated(file));
    let mut times: Vec<_> = copies.filter(|&(of, _)| of == name).map(|(_, unix_s)| unix_s).collect();
    times.sort_unstable();
    times
}

/// Chooses which dated copies to remove. `times` is oldest first. The copies nearest in time to another are chosen, so
/// that the rest stay spread out.
pub(crate) fn surplus(mut times: Vec<u64>) -> Vec<u64> {
    let mut surplus = Vec::new();
    while times.len() > MAX_DATED {
        let newest = times.len() - 1;
        let most_crowded = (1..newest).min_by_key(|&index| times[index] - times[index - 1]).unwrap_or(0);
        surplus.push(times.remove(if times[newest] - times[1] >= SPAN_S { 0 } else { most_crowded }));
    }
    surplus
}
