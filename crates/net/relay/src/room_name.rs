//! Which names a room may have, and which of them keep it out of the server's list.

pub const MAX_CHARS: usize = 32;
const CODE_CHARS: usize = 8;
const LONG_CODE_CHARS: usize = 32;

/// Removes spaces and capitals, which never tell two rooms apart. Returns `None` if the result is empty or too
/// long, or has anything but letters, digits, dashes and underscores.
pub fn normalise(typed: &str) -> Option<String> {
    let name = typed.split_whitespace().collect::<String>().to_ascii_lowercase();
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    (is_plain && (1..=MAX_CHARS).contains(&name.len())).then_some(name)
}

/// A room is private if its name is a code: 8 or 32 letters and digits, the first a digit. One with a short
/// code is listed only while its coordinator asks for that, and one with a long code never is.
pub fn is_private(name: &str) -> bool {
    [CODE_CHARS, LONG_CODE_CHARS].contains(&name.len())
        && name.starts_with(|first: char| first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A long code, such as a guild's hall has, cannot be guessed. So whoever knows one may ask the server how many
/// peers are in that room.
pub fn is_long_code(name: &str) -> bool {
    is_private(name) && name.len() == LONG_CODE_CHARS
}
