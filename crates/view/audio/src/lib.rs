//! The game's sounds and music. Every sound is synthesised when it is first heard, and the music is composed as it
//! plays. Only a [`Speaker`] touches the sound device. Start at `mixer.rs`.

mod arrangements;
mod content;
mod cues;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod mixer;
mod music;
mod reverb;
mod sounds;
mod speaker;
mod synth;
#[cfg(not(target_arch = "wasm32"))]
mod voices;
mod wilds;

#[cfg(not(target_arch = "wasm32"))]
pub use self::files::write_sounds;
pub use self::mixer::{HEARING_TILES, Listener, Mixer, Volumes};
pub use self::speaker::{Clip, Playing, Silence, Speaker};
#[cfg(not(target_arch = "wasm32"))]
pub use self::voices::{Voice, Voices};
