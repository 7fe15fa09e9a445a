//! The values that flags take, and their parsers.

use std::ops::RangeInclusive;
use std::str::FromStr;

use app::wording;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use link::{AddressError, RoomName, ServerUrl};
use sim::camp::Structure;
use sim::wilds::{Difficulty, Species};
use sim::{Level, Mode, Style, Variant};
use strum::VariantArray;
use text::Locale;

use crate::platform::Tile;

#[derive(Clone, Copy, ValueEnum)]
pub enum StyleName {
    Timed,
    /// Opens a window whenever it can while an enemy is in sight.
    Mash,
    /// Only blocks and rolls.
    Never,
}

impl From<StyleName> for Style {
    fn from(name: StyleName) -> Self {
        match name {
            StyleName::Timed => Self::Timed,
            StyleName::Mash => Self::Mash,
            StyleName::Never => Self::Never,
        }
    }
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::VARIANTS.iter().map(|level| level.key()))
        .try_map(|key| key.parse::<Level>())
}

/// Accepts the key of any species that can be caught.
pub fn companion() -> impl TypedValueParser<Value = Species> {
    PossibleValuesParser::new(Species::CATCHABLE.iter().map(|species| species.key()))
        .try_map(|key| key.parse::<Species>())
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DifficultyName {
    Stroll,
    Trek,
    Ordeal,
}

impl From<DifficultyName> for Difficulty {
    fn from(name: DifficultyName) -> Self {
        match name {
            DifficultyName::Stroll => Self::Stroll,
            DifficultyName::Trek => Self::Trek,
            DifficultyName::Ordeal => Self::Ordeal,
        }
    }
}

/// Accepts the key of any mode that is offered.
pub fn mode() -> impl TypedValueParser<Value = Mode> {
    let named = |key: String| Mode::offered().find(|mode| mode.key() == key).ok_or("there is no such mode");
    PossibleValuesParser::new(Mode::offered().map(Mode::key)).try_map(named)
}

pub fn variant(key: &str) -> Result<Variant, String> {
    let keys: Vec<_> = Variant::VARIANTS.iter().map(|variant| variant.key()).collect();
    Variant::from_key(key).ok_or(format!("the variants are {}", keys.join(", ")))
}

pub fn structure(key: &str) -> Result<Structure, &'static str> {
    Structure::from_key(key).ok_or("`riposte list structures` has the names")
}

/// A parser for a number in `range`.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("it must be a number from {} to {}", range.start(), range.end()))
    }
}

/// Parses a server's address, and the room that it names if it is an invite link.
pub fn invite(text: &str) -> Result<(ServerUrl, Option<RoomName>), String> {
    Ok((address(text)?, RoomName::in_invite(text).transpose().map_err(wording::address_error)?))
}

/// Parses a server's address or a room's name.
pub fn address<T: FromStr<Err = AddressError>>(text: &str) -> Result<T, String> {
    text.parse().map_err(wording::address_error)
}

pub fn tile(text: &str) -> Result<Tile, String> {
    match text.split(',').map(str::parse).collect::<Result<Vec<u32>, _>>().as_deref() {
        Ok(&[x, y, width, height]) => Ok(Tile { x, y, width, height }),
        _ => Err("it must be x,y,width,height".to_owned()),
    }
}

pub fn language(tag: &str) -> Result<Locale, String> {
    Locale::best_for(&[tag])
        .ok_or_else(|| "there is no such language: see `riposte list languages`".to_owned())
}
