//! What the player is told about their browser and devices. Each piece of advice is shown only while it is true,
//! and until there has been time to read it.

use text::tr;

use super::reading_time_s;
use crate::input::Devices;
use crate::platform::Page;

#[derive(Default)]
pub struct Advice {
    is_match_running: bool,
    /// How many seconds each piece of advice has been shown for.
    upgraded_s: f32,
    silent_s: f32,
    unknown_pad_s: f32,
}

impl Advice {
    /// Notes whether a match is running. A new version of the site is never announced over a match, and is announced
    /// again after each match.
    pub fn follow_match(&mut self, is_running: bool) {
        self.is_match_running = is_running;
        if is_running {
            self.upgraded_s = 0.0;
        }
    }

    /// The advice to show in this frame, if any.
    pub fn next(&mut self, page: &dyn Page, devices: &Devices, elapsed_s: f32) -> Option<String> {
        let candidates = [
            (tr!("advice-unknown-pad"), devices.has_unknown_pad(), &mut self.unknown_pad_s),
            (tr!("advice-no-sound"), page.sound_awaits_gesture(), &mut self.silent_s),
            (tr!("advice-updated"), page.is_site_upgraded() && !self.is_match_running, &mut self.upgraded_s),
        ];
        let (words, _, shown_s) = candidates
            .into_iter()
            .find(|(words, is_true, shown_s)| *is_true && **shown_s < reading_time_s(words))?;
        *shown_s += elapsed_s;
        Some(words.to_owned())
    }
}
