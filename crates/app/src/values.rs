//! The kinds of value that a setting can have. Each refuses what is out of its range.

use rollback::DELAY_TICKS_RANGE;
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantArray;
use text::{Locale, tr};

fn out_of_range(number: i64, least: u8, most: u8) -> String {
    tr!("setting-out-of-range", number = number.to_string(), least = least, most = most)
}

/// A number from 0 to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct UpTo<const MAX: u8>(pub u8);

impl<const MAX: u8> TryFrom<i64> for UpTo<MAX> {
    type Error = String;
    fn try_from(number: i64) -> Result<Self, String> {
        u8::try_from(number)
            .ok()
            .filter(|&number| number <= MAX)
            .map(Self)
            .ok_or_else(|| out_of_range(number, 0, MAX))
    }
}

impl<const MAX: u8> UpTo<MAX> {
    /// The value as a fraction of `MAX`.
    pub fn share(self) -> f32 {
        f32::from(self.0) / f32::from(MAX)
    }

    /// The value nearest to this fraction of `MAX`.
    pub fn nearest(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * f32::from(MAX)).round() as u8)
    }

    pub fn all() -> Vec<Self> {
        (0..=MAX).map(Self).collect()
    }
}

/// A percentage from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Percent<const LEAST: u8, const MOST: u8>(pub u8);

pub type TextSize = Percent<100, 200>;

impl<const LEAST: u8, const MOST: u8> TryFrom<i64> for Percent<LEAST, MOST> {
    type Error = String;
    fn try_from(percent: i64) -> Result<Self, String> {
        let fitting = u8::try_from(percent).ok().filter(|percent| (LEAST..=MOST).contains(percent));
        fitting.map(Self).ok_or_else(|| out_of_range(percent, LEAST, MOST))
    }
}

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub fn in_steps_of(step: usize) -> Vec<Self> {
        (LEAST..=MOST).step_by(step).map(Self).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum AimAssist {
    Off,
    Usual,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    System,
    Reduced,
    Full,
}

/// How much the picture shows that does not matter to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    #[serde(rename = "auto")]
    Automatic,
    Low,
    Medium,
    High,
}

impl Detail {
    pub fn is_automatic(&self) -> bool {
        *self == Self::Automatic
    }
}

/// A language's tag, or `"auto"`. A tag that this build has no language for is kept, and acts as `"auto"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LanguageSetting(String);

impl LanguageSetting {
    /// With `None`, the language follows the system.
    pub fn new(locale: Option<Locale>) -> Self {
        Self(locale.map_or("auto", |locale| locale.code).to_owned())
    }

    pub fn is_automatic(&self) -> bool {
        *self == Self::new(None)
    }

    pub fn locale(&self) -> Option<Locale> {
        Locale::best_for(&[&self.0])
    }
}

/// The input delay, which is stored as `"automatic"` or as a number of ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum InputDelay {
    Automatic,
    #[serde(untagged)]
    Ticks(UpTo<{ *DELAY_TICKS_RANGE.end() }>),
}

impl InputDelay {
    pub fn all() -> Vec<Self> {
        [Self::Automatic].into_iter().chain(UpTo::all().into_iter().map(Self::Ticks)).collect()
    }

    pub fn ticks(self) -> Option<u8> {
        if let Self::Ticks(ticks) = self { Some(ticks.0) } else { None }
    }
}

/// This is written out, since a derived one would not say what is wrong with a bad value.
impl<'de> Deserialize<'de> for InputDelay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::Automatic)
    }
}

impl Visitor<'_> for InputDelay {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(tr!("setting-input-delay-expected"))
    }

    fn visit_i64<E: Error>(self, ticks: i64) -> Result<Self, E> {
        UpTo::try_from(ticks).map(Self::Ticks).map_err(E::custom)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Self, E> {
        let is_automatic = ["automatic", "auto"].contains(&word.trim().to_ascii_lowercase().as_str());
        is_automatic.then_some(Self::Automatic).ok_or_else(|| E::invalid_value(Unexpected::Str(word), &self))
    }
}
