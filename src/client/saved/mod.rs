//! What is kept between runs. Each thing is a TOML text with a version. One that is damaged is set aside,
//! and one from a newer release is left alone: neither is ever overwritten.

mod graffiti;
mod profile;
mod settings;
mod window;

use serde::{Deserialize, Serialize};

pub use self::graffiti::Graffiti;
pub use self::profile::ProfileKey;
pub use self::settings::{Settings, TextSize, UpTo};
pub use self::window::{KeptRoom, Visit, WindowIdentity};
use crate::platform::storage;

/// What was made of a stored text.
struct Loaded<T> {
    value: Option<T>,
    /// Whether the name may be written to.
    is_writable: bool,
    notice: Option<String>,
}

/// `read` gives what it could make of the text, and what was wrong with the rest.
fn load<T>(name: &str, version: u32, read: impl FnOnce(&str) -> (Option<T>, Option<String>)) -> Loaded<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let place = storage::describe(name);
    let (value, problem) = match storage::load(name) {
        Ok(None) => (None, None),
        Ok(Some(text)) if toml::from_str::<Header>(&text).is_ok_and(|header| header.version > version) => {
            let notice = Some(format!(
                "{place} is from a newer Riposte, so it is not used, and changes are not saved."
            ));
            return Loaded { value: None, is_writable: false, notice };
        }
        Ok(Some(text)) => read(&text),
        Err(error) => (None, Some(error.to_string())),
    };
    let Some(problem) = problem else { return Loaded { value, is_writable: true, notice: None } };
    let aside = storage::set_aside(name);
    let fate = aside.as_ref().map_or_else(
        |error| format!("It cannot be set aside ({error}), so changes are not saved"),
        |aside| format!("It is kept as {aside}"),
    );
    let notice = format!("{place} is damaged: {problem}. {fate}.");
    crate::platform::log(&notice);
    Loaded { value, is_writable: aside.is_ok(), notice: Some(notice) }
}

fn save(name: &str, value: &impl Serialize) {
    if let Err(error) = storage::save(name, &toml::to_string(value).expect("it is plain data")) {
        crate::platform::log(&format!("cannot save {}: {error}", storage::describe(name)));
    }
}

/// The line that `error` is on, counted from 1, and what it says.
fn explain(error: &toml::de::Error, text: &str) -> (usize, String) {
    let line =
        text.bytes().take(error.span().map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
            + 1;
    (line, format!("line {line}, {}", error.message()))
}
