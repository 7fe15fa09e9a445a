//! Every word that a player reads. The words are [Fluent](https://projectfluent.org) messages in `assets/text`, and
//! [`tr!`] looks one up by its id in the language that is in use.

mod argument;
mod language;
mod locale;

pub use self::argument::Argument;
pub use self::language::{Language, format, locale_in_use, message, use_language};
pub use self::locale::{LOCALES, Locale};

/// The message with this id. `tr!("back")` is a `&'static str`, and `tr!("joined", name = name)` is a `String`.
#[macro_export]
macro_rules! tr {
    ($id:expr) => {
        $crate::message($id)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::format($id, &[$((stringify!($name), $crate::Argument::from($value))),+])
    };
}
