//! The player's preferences.

use lobby::{Name, PlayerInfo};
use render::stage::{Body, Intensity};
use render::theme::{self, Palette};
use serde::{Deserialize, Serialize};
use store::{Document, Store};

use super::additions::{Additions, ItemKind};
use super::catalog::{ImportContext, Importable};
use crate::content::CRESTS;
use crate::input::touch::TouchSettings;
use crate::input::{Assists, Bindings, ControlSettings, Key, KeyboardLayout, PadButton, PadLayout};
use crate::values::{AimAssist, Detail, InputDelay, LanguageSetting, Motion, Percent, TextSize, UpTo};

pub(super) const FILE: &str = "settings.toml";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Name,
    /// The player's colour, counted from 1. With 0, they get whichever is free.
    pub colour: UpTo<{ theme::COLOUR_COUNT as u8 }>,
    pub body: UpTo<{ theme::BODY_SHAPE_COUNT as u8 - 1 }>,
    /// The player's crest, counted from 1. With 0, they have none.
    pub crest: UpTo<{ CRESTS.len() as u8 }>,
    pub reticle: UpTo<{ theme::RETICLE_COUNT as u8 - 1 }>,
    #[serde(skip_serializing_if = "LanguageSetting::is_automatic")]
    pub language: LanguageSetting,
    pub input_delay: InputDelay,
    pub volume: UpTo<10>,
    pub music: UpTo<10>,
    pub shake: UpTo<10>,
    pub flashes: UpTo<10>,
    #[serde(skip_serializing_if = "Detail::is_automatic")]
    pub detail: Detail,
    pub colour_blind: bool,
    pub high_contrast: bool,
    pub show_sounds: bool,
    pub motion: Motion,
    pub text_size: TextSize,
    /// The speed of offline matches.
    pub game_speed: Percent<50, 100>,
    /// With each of these three, one press turns the action on and the next turns it off.
    pub toggle_shield: bool,
    pub toggle_fire: bool,
    pub toggle_sneak: bool,
    pub aim_assist: AimAssist,
    pub move_dead_zone: Percent<0, 60>,
    pub aim_dead_zone: Percent<0, 60>,
    pub rumble: UpTo<10>,
    /// Whether to connect only through the server's relay, so that other players never learn this machine's address.
    pub hide_address: bool,
    /// Whether to link directly in a room that strangers can join. It is `None` until the player has been asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub links_with_strangers: Option<bool>,
    /// The address of the server that was last joined.
    pub server: String,
    /// Whether `keys` still names keys by their letters, as format 1 did. Only a window knows the keyboard's layout,
    /// so this stays set until one has loaded the settings.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    keys_by_letter: bool,
    pub keys: Bindings<Key>,
    pub pad: Bindings<PadButton>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pad_layouts: Vec<PadLayout>,
    pub touch: TouchSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: Name::default(),
            colour: UpTo(0),
            body: UpTo(0),
            crest: UpTo(0),
            reticle: UpTo(0),
            language: LanguageSetting::new(None),
            input_delay: InputDelay::Automatic,
            volume: UpTo(7),
            music: UpTo(5),
            shake: UpTo(10),
            flashes: UpTo(10),
            detail: Detail::Automatic,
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
            links_with_strangers: None,
            server: String::new(),
            keys_by_letter: false,
            keys: Bindings::default(),
            pad: Bindings::default(),
            pad_layouts: Vec::new(),
            touch: TouchSettings::default(),
        }
    }
}

impl Document for Settings {
    const VERSION: u32 = 3;
    const FIRST_VERSION_WITH_ENDING: u32 = 3;

    /// Takes each setting of `other`'s that is not at its default.
    fn merge(&mut self, other: &Self) {
        let mut other = other.clone();
        other.place_keys(None);
        if other.keys != Bindings::default() {
            self.place_keys(None);
        }
        self.take_changes(&Self::default(), &other);
    }

    fn upgrade(&mut self, version: u32) {
        self.keys_by_letter |= version < 2;
        if version < 3 {
            // Every file had a delay, and 2 was that of a player who had never chosen one.
            if self.input_delay == InputDelay::Ticks(UpTo(2)) {
                self.input_delay = InputDelay::Automatic;
            }
            self.pad.fill_gaps();
            if !self.keys_by_letter {
                self.keys.fill_gaps();
            }
        }
    }
}

impl Importable for Settings {
    const IS_COPIED_BEFORE_IMPORT: bool = true;

    fn import(&mut self, other: &Self, context: &ImportContext) {
        if context.is_own_copy { self.clone_from(other) } else { self.merge(other) }
    }

    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        additions.add(ItemKind::Settings, (self != before).into());
    }
}

impl Settings {
    /// Loads the settings. Keys that are stored by their letters are looked up in `layout`, and stored by position.
    pub fn load(store: &Store, layout: &KeyboardLayout) -> Self {
        let mut settings: Self = store.load(FILE);
        if settings.keys_by_letter {
            // Only on Linux did format 1 name keys by their letters.
            settings.place_keys(cfg!(target_os = "linux").then_some(layout));
            let keys = settings.keys.clone();
            store.change(FILE, move |stored: &mut Self| {
                if std::mem::take(&mut stored.keys_by_letter) {
                    stored.keys.clone_from(&keys);
                }
            });
        }
        settings
    }

    /// Converts bindings by letter to bindings by physical position. `layout` says where each letter is.
    fn place_keys(&mut self, layout: Option<&KeyboardLayout>) {
        if std::mem::take(&mut self.keys_by_letter) {
            self.keys = self.keys.by_place(layout);
            self.keys.fill_gaps();
        }
    }

    /// Stores the settings that differ from `before`. What other windows have changed meanwhile is kept.
    pub fn save_changes_since(&self, store: &Store, before: &Self) {
        let (before, after) = (before.clone(), self.clone());
        store.change(FILE, move |stored: &mut Self| stored.take_changes(&before, &after));
    }

    fn take_changes(&mut self, before: &Self, after: &Self) {
        // The macro destructures the whole struct, so a new field that is not listed here fails to compile.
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
            move_dead_zone, aim_dead_zone, rumble, hide_address, links_with_strangers, server, pad_layouts, detail,
            language;
            keys_by_letter, keys, pad, touch
        }
        take! { TouchSettings: &mut self.touch, before.touch, after.touch; size, left_handed, shield, roll; }
        self.keys.take_changes(&before.keys, &after.keys);
        self.pad.take_changes(&before.pad, &after.pad);
    }

    pub fn reduces_motion(&self, system_prefers_less: impl FnOnce() -> bool) -> bool {
        self.motion == Motion::Reduced || (self.motion == Motion::System && system_prefers_less())
    }

    pub fn intensity(&self, reduces_motion: bool) -> Intensity {
        let (most_shake, most_flashes) = if reduces_motion { (0.0, 0.3) } else { (1.0, 1.0) };
        Intensity {
            shake: self.shake.share().min(most_shake),
            flashes: self.flashes.share().min(most_flashes),
        }
    }

    pub fn controls(&self) -> ControlSettings<'_> {
        let dead_zones = [self.move_dead_zone, self.aim_dead_zone].map(|zone| zone.factor());
        ControlSettings { keys: &self.keys, buttons: &self.pad, pad_layouts: &self.pad_layouts, dead_zones }
    }

    pub fn assists(&self) -> Assists {
        let Self { aim_assist, toggle_shield, toggle_fire, toggle_sneak, .. } = *self;
        Assists { aim_assist, toggle_shield, toggle_fire, toggle_sneak }
    }

    pub fn palette(&self) -> Palette {
        if self.colour_blind { Palette::ColourBlind } else { Palette::Usual }
    }

    /// The name and the looks that other players see. `fallback` is the name of a player who has chosen none.
    pub fn profile(&self, fallback: &str) -> PlayerInfo {
        let name = if self.name.is_empty() { Name::new(fallback) } else { self.name.clone() };
        PlayerInfo {
            name,
            colour: self.colour.0.checked_sub(1),
            body: Body::code(self.body.0, self.crest.0),
            ..PlayerInfo::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Action;
    use store::samples::assert_kept;
    use store::samples::read;
    use strum::VariantArray;

    const FORMAT_1: &str = include_str!("../../../../tests/samples/settings-v1.toml");
    const FORMAT_2: &str = include_str!("../../../../tests/samples/settings-v2.toml");

    #[test]
    fn every_sample_opens_whole_however_it_was_saved() {
        for sample in [FORMAT_1, FORMAT_2] {
            for text in [sample.to_owned(), format!("\u{feff}{}", sample.replace('\n', " \r\n"))] {
                assert_kept::<Settings>(&text);
            }
        }
    }

    #[test]
    fn a_released_file_with_the_old_default_delay_gets_the_automatic_one_and_any_other_delay_is_kept() {
        let delay = |version, value| {
            read::<Settings>(&format!(
                "version = {version}\ninput_delay = {value}\n{}",
                if version == 3 { "[end]" } else { "" }
            ))
            .input_delay
            .ticks()
        };
        assert_eq!(
            [delay(1, "2"), delay(2, "2"), delay(2, "3"), delay(2, "0")],
            [None, None, Some(3), Some(0)]
        );
        assert_eq!([delay(3, "2"), delay(3, "'automatic'")], [Some(2), None]);
    }

    #[test]
    fn detail_is_stored_by_name_and_is_automatic_in_a_file_that_lacks_it() {
        for name in ["low", "medium", "high"] {
            assert_kept::<Settings>(&format!("version = 3\ndetail = \"{name}\"\n[end]"));
        }
        for text in [FORMAT_2, "version = 3\ndetail = 'auto'\n[end]"] {
            assert_eq!(read::<Settings>(text).detail, Detail::Automatic);
        }
    }

    #[test]
    fn two_windows_changes_are_both_kept_in_either_order() {
        let start = Settings::default();
        let first = read("version = 2\nvolume = 1\nkeys.roll = 'G'\ntouch.size = 80");
        let second = read("version = 2\nmusic = 2\nkeys.spray = 'N'\ntouch.left_handed = true");
        let both = read(
            "version = 2\nvolume = 1\nmusic = 2\nkeys = { roll = 'G', spray = 'N' }\ntouch = { size = 80, left_handed = true }",
        );
        for order in [[&first, &second], [&second, &first]] {
            let mut stored = start.clone();
            order.into_iter().for_each(|after| stored.take_changes(&start, after));
            assert_eq!(stored, both);
        }
    }

    #[test]
    fn a_bad_value_is_named_by_its_line_and_the_rest_is_kept() {
        let edited = FORMAT_1.replace("volume = 3", "volume = 30").replace("shake = 4", "shake = loud");
        let (settings, repair) =
            store::samples::open_without_copy::<Settings>(&format!("{edited}[touch]\nsize = 9"));
        let problem =
            crate::wording::store_notice(&store::Notice::Repaired { file: FILE.to_owned(), repair });
        assert_eq!(settings, Settings { volume: UpTo(7), shake: UpTo(10), ..read(FORMAT_1) });
        let parts = ["line 9, ", "line 7, 30 is not from 0 to 10", "line 19, 9 is not from 60 to 160"];
        assert!(parts.iter().all(|part| problem.contains(part)), "{problem}");
    }

    #[test]
    fn upgraded_settings_leave_no_action_without_its_key_or_button() {
        for version in [1, 2] {
            let mut settings: Settings = read(&format!(
                "version = {version}\nkeys = {{ roll = 'B', spray = 'L' }}\npad.roll = 'east'"
            ));
            settings.place_keys(None);
            let keys =
                Vec::from_iter(Action::VARIANTS.iter().map(|&action| settings.keys.get(action).unwrap()));
            assert!(keys.iter().all(|key| keys.iter().filter(|other| *other == key).count() == 1));
            assert_eq!(
                [Action::Roll, Action::Bond].map(|it| settings.pad.get(it)),
                [PadButton::East, PadButton::LeftBumper].map(Some)
            );
            assert_eq!(settings.keys.get(Action::Roll), Some(Key::Keyboard(macroquad::miniquad::KeyCode::B)));
        }
    }
}
