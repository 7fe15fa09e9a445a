//! The values that a message's variables can have.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

/// Only a number can choose between a message's plural forms.
pub enum Argument<'a> {
    Text(Cow<'a, str>),
    Number(f64),
}

impl Argument<'_> {
    pub(crate) fn to_fluent(&self) -> FluentValue<'_> {
        match self {
            Self::Text(text) => FluentValue::String(Cow::Borrowed(text)),
            Self::Number(number) => FluentValue::from(*number),
        }
    }
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a String> for Argument<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument<'_> {
            fn from(number: $integer) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

from_integers!(u8, u16, u32, u64, usize, i16, i32, i64);
