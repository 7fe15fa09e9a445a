//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::{AimAssist, Motion, Percent, TextSize, UpTo};
use crate::client::content::CRESTS;
use crate::client::gfx::theme::{self, Palette};
use crate::client::input::touch::TouchSettings;
use crate::client::input::{Bindings, Key, Layout, PadButton};
use crate::client::stage::Body;
use crate::platform::{self, storage};
use crate::store::{self, Document};
use room::settings::{DEFAULT_DELAY_TICKS, DELAY_TICKS};
use room::{Name, Profile};

pub(super) const FILE: &str = "settings.toml";
const MAX_BAD_LINES: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(default = "first_version")]
    version: u32,
    pub name: Name,
    /// 0 takes whichever is free.
    pub colour: UpTo<{ theme::COLOUR_NAMES.len() as u8 }>,
    pub body: UpTo<{ theme::BODY_NAMES.len() as u8 - 1 }>,
    /// 0 is none.
    pub crest: UpTo<{ CRESTS.len() as u8 }>,
    pub reticle: UpTo<{ theme::RETICLE_NAMES.len() as u8 - 1 }>,
    pub input_delay: UpTo<{ *DELAY_TICKS.end() }>,
    pub volume: UpTo<10>,
    pub music: UpTo<10>,
    pub shake: UpTo<10>,
    pub flashes: UpTo<10>,
    pub colour_blind: bool,
    pub high_contrast: bool,
    pub show_sounds: bool,
    pub motion: Motion,
    pub text_size: TextSize,
    /// Of offline matches.
    pub game_speed: Percent<50, 100>,
    /// With these, one press turns it on and the next turns it off.
    pub toggle_shield: bool,
    pub toggle_fire: bool,
    pub toggle_sneak: bool,
    pub aim_assist: AimAssist,
    pub move_dead_zone: Percent<0, 60>,
    pub aim_dead_zone: Percent<0, 60>,
    pub rumble: UpTo<10>,
    /// Plays through the relay alone.
    pub hide_address: bool,
    /// The last one that was joined.
    pub server: String,
    pub keys: Bindings<Key>,
    pub pad: Bindings<PadButton>,
    pub touch: TouchSettings,
}

fn first_version() -> u32 {
    1
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            name: Name::default(),
            colour: UpTo(0),
            body: UpTo(0),
            crest: UpTo(0),
            reticle: UpTo(0),
            input_delay: UpTo(DEFAULT_DELAY_TICKS),
            volume: UpTo(7),
            music: UpTo(5),
            shake: UpTo(10),
            flashes: UpTo(10),
            colour_blind: false,
            high_contrast: false,
            show_sounds: false,
            motion: Motion::System,
            text_size: Percent(100),
            game_speed: Percent(100),
            toggle_shield: false,
            toggle_fire: false,
            toggle_sneak: false,
            aim_assist: AimAssist::Usual,
            move_dead_zone: Percent(20),
            aim_dead_zone: Percent(20),
            rumble: UpTo(7),
            hide_address: false,
            server: String::new(),
            keys: Bindings::default(),
            pad: Bindings::default(),
            touch: TouchSettings::default(),
        }
    }
}

/// The first release gave each further window a file of its own. Where there is one, that window still uses it.
fn file_name() -> String {
    let own = format!("settings-{}.toml", storage::slot());
    if storage::names().contains(&own) { own } else { FILE.to_owned() }
}

impl Document for Settings {
    const VERSION: u32 = 2;

    /// A bad line is dropped and the rest is kept.
    fn read(text: &str) -> (Self, Option<String>) {
        let (mut lines, mut problems): (Vec<_>, Vec<_>) = (text.lines().collect(), Vec::new());
        let settings = (0..MAX_BAD_LINES).find_map(|_| {
            let text = lines.join("\n");
            let error = match toml::from_str(&text) {
                Ok(settings) => return Some(settings),
                Err(error) => error,
            };
            let (line, problem) = store::explain(&error, &text);
            lines.get_mut(line - 1).into_iter().for_each(|line| *line = "");
            problems.push(problem);
            None
        });
        (
            settings.unwrap_or_default(),
            (!problems.is_empty()).then(|| problems[..problems.len().min(3)].join("; ")),
        )
    }
}

impl Settings {
    /// `layout` is what the keys of format 1 are read by.
    pub fn load(layout: &Layout) -> Self {
        let stored: Self = store::load(&file_name());
        let mut settings = stored.clone();
        settings.upgrade(platform::ONCE_NAMED_KEYS_BY_LETTER.then_some(layout));
        if settings.keys != stored.keys {
            settings.save_changes_since(&stored);
        }
        settings
    }

    /// Format 2 names every key by its place. In format 1, a key meant its letter under this `layout`.
    pub(super) fn upgrade(&mut self, layout: Option<&Layout>) {
        if self.version < 2 {
            self.keys = self.keys.by_place(layout);
        }
        self.version = Self::VERSION;
    }

    /// What other windows have changed meanwhile is kept.
    pub fn save_changes_since(&self, before: &Self) {
        let (before, after) = (before.clone(), self.clone());
        store::change(&file_name(), move |stored: &mut Self| stored.take_changes(&before, &after));
    }

    pub(super) fn take_changes(&mut self, before: &Self, after: &Self) {
        // The pattern makes the compiler ask for each new field.
        macro_rules! take {
            ($kind:ident: $own:expr, $before:expr, $after:expr; $($field:ident),*; $($apart:ident),*) => {
                let $kind { $($field,)* $($apart: _),* } = $own;
                $(if $before.$field != $after.$field {
                    $field.clone_from(&$after.$field);
                })*
            };
        }
        take! {
            Self: self, before, after;
            name, colour, body, crest, reticle, input_delay, volume, music, shake, flashes, colour_blind, high_contrast,
            show_sounds, motion, text_size, game_speed, toggle_shield, toggle_fire, toggle_sneak, aim_assist,
            move_dead_zone, aim_dead_zone, rumble, hide_address, server;
            version, keys, pad, touch
        }
        take! { TouchSettings: &mut self.touch, before.touch, after.touch; size, left_handed, shield, roll; }
        self.keys.take_changes(&before.keys, &after.keys);
        self.pad.take_changes(&before.pad, &after.pad);
        self.version = Self::VERSION;
    }

    pub fn reduces_motion(&self) -> bool {
        self.motion == Motion::Reduced || (self.motion == Motion::System && platform::prefers_less_motion())
    }

    pub fn palette(&self) -> Palette {
        if self.colour_blind { Palette::ColourBlind } else { Palette::Usual }
    }

    /// `fallback` is the name of a player who has chosen none.
    pub fn profile(&self, fallback: &str) -> Profile {
        let name = if self.name.is_empty() { Name::new(fallback) } else { self.name.clone() };
        Profile {
            name,
            colour: self.colour.0.checked_sub(1),
            body: Body::code(self.body.0, self.crest.0),
            ..Profile::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT_1: &str = include_str!("../../../tests/samples/settings-v1.toml");
    const FORMAT_2: &str = include_str!("../../../tests/samples/settings-v2.toml");

    #[test]
    fn every_sample_opens_whole_however_it_was_saved() {
        for sample in [FORMAT_1, FORMAT_2] {
            for text in [sample.to_owned(), format!("\u{feff}{}", sample.replace('\n', " \r\n"))] {
                let (settings, problem) = Settings::read(&text);
                let written = store::to_text(&settings);
                let lost = sample.lines().find(|line| !written.lines().any(|kept| kept == *line));
                assert_eq!((lost, problem), (None, None));
            }
        }
    }

    #[test]
    fn two_windows_changes_are_both_kept_in_either_order() {
        let start = Settings::default();
        let first = Settings::read("volume = 1\nkeys.roll = 'G'\ntouch.size = 80").0;
        let second = Settings::read("music = 2\nkeys.spray = 'N'\ntouch.left_handed = true").0;
        let both = Settings::read("version = 2\nvolume = 1\nmusic = 2\nkeys = { roll = 'G', spray = 'N' }\ntouch = { size = 80, left_handed = true }").0;
        for order in [[&first, &second], [&second, &first]] {
            let mut stored = start.clone();
            order.into_iter().for_each(|after| stored.take_changes(&start, after));
            assert_eq!(stored, both);
        }
    }

    #[test]
    fn a_bad_value_is_named_by_its_line_and_the_rest_is_kept() {
        let edited = FORMAT_1.replace("volume = 3", "volume = 30").replace("shake = 4", "shake = loud");
        let (settings, problem) = Settings::read(&format!("{edited}[touch]\nsize = 9"));
        assert_eq!(settings, Settings { volume: UpTo(7), shake: UpTo(10), ..Settings::read(FORMAT_1).0 });
        let problem = problem.unwrap();
        let parts = ["line 9, ", "line 7, 30 is not from 0 to 10", "line 19, 9 is not from 60 to 160"];
        assert!(parts.iter().all(|part| problem.contains(part)), "{problem}");
    }
}
