//! The player's preferences. Each window on a machine has a file of its own, so none overwrites another's.

use serde::{Deserialize, Serialize};

use crate::client::gfx::theme::{self, Palette};
use crate::client::input::Bindings;
use crate::platform::storage;
use room::settings::{DEFAULT_DELAY_TICKS, DELAY_TICKS};
use room::{Name, Profile};

const VERSION: u32 = 1;
const MAX_BAD_LINES: usize = 20;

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
            .ok_or(format!("{number} is not from 0 to {MAX}"))
    }
}

impl<const MAX: u8> UpTo<MAX> {
    pub fn share(self) -> f32 {
        f32::from(self.0) / f32::from(MAX)
    }

    pub fn nearest(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * f32::from(MAX)).round() as u8)
    }

    pub fn all() -> Vec<Self> {
        (0..=MAX).map(Self).collect()
    }
}

/// A percentage from 100 to 200.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct TextSize(pub u8);

impl TryFrom<i64> for TextSize {
    type Error = String;
    fn try_from(percent: i64) -> Result<Self, String> {
        match percent {
            100..=200 => Ok(Self(percent as u8)),
            _ => Err(format!("{percent} is not from 100 to 200")),
        }
    }
}

impl TextSize {
    const USUAL: Self = Self(100);
    pub const OFFERED: [Self; 5] = [Self::USUAL, Self(125), Self(150), Self(175), Self(200)];

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    fn is_usual(&self) -> bool {
        *self == Self::USUAL
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub name: Name,
    /// 0 takes whichever is free.
    pub colour: UpTo<{ theme::COLOUR_NAMES.len() as u8 }>,
    pub body: UpTo<{ theme::BODY_NAMES.len() as u8 - 1 }>,
    pub reticle: UpTo<{ theme::RETICLE_NAMES.len() as u8 - 1 }>,
    pub input_delay: UpTo<{ *DELAY_TICKS.end() }>,
    pub volume: UpTo<10>,
    pub music: UpTo<10>,
    pub shake: UpTo<10>,
    pub flashes: UpTo<10>,
    pub colour_blind: bool,
    #[serde(skip_serializing_if = "TextSize::is_usual")]
    pub text_size: TextSize,
    /// Plays through the relay alone.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hide_address: bool,
    /// The last one that was joined.
    pub server: String,
    pub keys: Bindings,
    #[serde(skip)]
    is_read_only: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: Name::default(),
            colour: UpTo(0),
            body: UpTo(0),
            reticle: UpTo(0),
            music: UpTo(5),
            keys: Bindings::default(),
            input_delay: UpTo(DEFAULT_DELAY_TICKS),
            volume: UpTo(7),
            shake: UpTo(10),
            flashes: UpTo(10),
            colour_blind: false,
            text_size: TextSize::USUAL,
            hide_address: false,
            server: String::new(),
            is_read_only: false,
        }
    }
}

fn file_name() -> String {
    match storage::slot() {
        1 => "settings.toml".to_owned(),
        slot => format!("settings-{slot}.toml"),
    }
}

impl Settings {
    /// With a notice if the file was not in order.
    pub fn load() -> (Self, Option<String>) {
        let loaded = super::load(&file_name(), VERSION, Self::read);
        let settings = Self { is_read_only: !loaded.is_writable, ..loaded.value.unwrap_or_default() };
        if loaded.notice.is_some() {
            settings.save();
        }
        (settings, loaded.notice)
    }

    /// A bad line is dropped and the rest is kept.
    fn read(text: &str) -> (Option<Self>, Option<String>) {
        let (mut lines, mut problems): (Vec<_>, Vec<_>) = (text.lines().collect(), Vec::new());
        let settings = (0..MAX_BAD_LINES).find_map(|_| {
            let text = lines.join("\n");
            let error = match toml::from_str(&text) {
                Ok(settings) => return Some(settings),
                Err(error) => error,
            };
            let (line, problem) = super::explain(&error, &text);
            lines.get_mut(line - 1).into_iter().for_each(|line| *line = "");
            problems.push(problem);
            None
        });
        (settings, (!problems.is_empty()).then(|| problems[..problems.len().min(3)].join("; ")))
    }

    pub fn save(&self) {
        if !self.is_read_only {
            super::save(&file_name(), self);
        }
    }

    pub fn palette(&self) -> Palette {
        if self.colour_blind { Palette::ColourBlind } else { Palette::Usual }
    }

    /// `fallback` is the name of a player who has chosen none.
    pub fn profile(&self, fallback: &str) -> Profile {
        let name = if self.name.is_empty() { Name::new(fallback) } else { self.name.clone() };
        Profile { name, colour: self.colour.0.checked_sub(1), body: self.body.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Settings as they were written in format 1. They must open for ever.
    const FORMAT_1: &str = include_str!("../../../tests/samples/settings-v1.toml");

    #[test]
    fn the_format_1_sample_opens_whole_however_it_was_saved() {
        for text in [FORMAT_1.to_owned(), format!("\u{feff}{}", FORMAT_1.replace('\n', " \r\n"))] {
            let (settings, problem) = Settings::read(&text);
            assert_eq!((toml::to_string(&settings.unwrap()).unwrap().as_str(), problem), (FORMAT_1, None));
        }
    }

    #[test]
    fn a_text_size_is_kept_and_one_out_of_range_is_refused() {
        let large = Settings { text_size: TextSize(130), ..Settings::default() };
        assert_eq!(Settings::read(&toml::to_string(&large).unwrap()), (Some(large), None));
        let refusal = "line 1, 99 is not from 100 to 200".to_owned();
        assert_eq!(Settings::read("text_size = 99"), (Some(Settings::default()), Some(refusal)));
    }

    #[test]
    fn a_bad_value_is_named_by_its_line_and_the_rest_is_kept() {
        let (settings, problem) = Settings::read(
            &FORMAT_1.replace("volume = 3", "volume = 30").replace("shake = 4", "shake = loud"),
        );
        assert_eq!(
            settings.unwrap(),
            Settings { volume: UpTo(7), shake: UpTo(10), ..Settings::read(FORMAT_1).0.unwrap() }
        );
        assert!(
            problem
                .as_ref()
                .is_some_and(|problem| problem.contains("line 9, ")
                    && problem.contains("line 7, 30 is not from 0 to 10")),
            "{problem:?}"
        );
    }
}
