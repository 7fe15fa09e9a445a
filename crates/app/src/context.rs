//! The state that outlasts any one screen. A screen that needs only one of these parts is given only that part.

use std::rc::Rc;

use audio::Mixer;

use crate::clips::Clips;
use crate::language::LanguageChoice;
use crate::launch::Options;
use crate::platform::{Services, Window};
use crate::saved::Player;

pub struct Context {
    pub services: Services,
    pub window: Rc<dyn Window>,
    pub player: Player,
    pub language: LanguageChoice,
    pub options: Options,
    pub audio: Mixer,
    pub clips: Clips,
    /// Whether the player has asked to close the game.
    pub quits: bool,
}
