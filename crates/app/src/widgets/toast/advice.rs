//! What the player is told about their browser and devices. Each piece of advice is shown only while it is true,
//! and until there has been time to read it.

use super::reading_time_s;
use crate::input::Devices;
use crate::platform::Page;

const UPGRADED: &str =
    "Riposte has been updated. Reload the page to play with those who have the new version.";
const SILENT: &str =
    "This browser plays no sound for a pad alone. Click, tap or press a key once to turn the sound on.";
const UNKNOWN_PAD: &str =
    "This browser does not know your pad, so its buttons may be mixed up. Set it up in Controls.";

#[derive(Default)]
pub struct Advice {
    is_match_running: bool,
    /// For how long each has been shown.
    upgraded_s: f32,
    silent_s: f32,
    unknown_pad_s: f32,
}

impl Advice {
    /// An upgrade is never announced over a running match, and is announced again after each.
    pub fn follow_match(&mut self, is_running: bool) {
        self.is_match_running = is_running;
        if is_running {
            self.upgraded_s = 0.0;
        }
    }

    /// What to show in this frame.
    pub fn next(&mut self, page: &dyn Page, devices: &Devices, elapsed_s: f32) -> Option<String> {
        let candidates = [
            (UNKNOWN_PAD, devices.has_unknown_pad(), &mut self.unknown_pad_s),
            (SILENT, page.sound_awaits_gesture(), &mut self.silent_s),
            (UPGRADED, page.is_site_upgraded() && !self.is_match_running, &mut self.upgraded_s),
        ];
        let (words, _, shown_s) = candidates
            .into_iter()
            .find(|(words, is_true, shown_s)| *is_true && **shown_s < reading_time_s(words))?;
        *shown_s += elapsed_s;
        Some(words.to_owned())
    }
}
