//! All that the app needs of the machine that it runs on. The program has a desktop and a browser version of each of
//! these traits in `src/platform`, and the app's tests have a simulated one.

mod keys;
mod network;
mod pads;
mod transfer;
mod window;

use std::rc::Rc;
use std::sync::Arc;

use audio::Speaker;
use render::{Surface, TextShaper};
use store::Store;
use system::System;

pub use self::keys::{KeyEvent, typing_keys};
pub use self::network::{Audience, HostedServer, NearbyRoom, NearbySearch, Network, Reach};
pub use self::pads::{PadState, RawPad, Rumble};
pub use self::transfer::{ChosenFile, Download, TextStream, Transfer};
pub use self::window::{InputEvent, Page, Translation, Window};

/// The parts of the machine that any thread may use.
#[derive(Clone)]
pub struct Services {
    pub system: Arc<dyn System>,
    pub store: Store,
    pub network: Arc<dyn Network>,
    pub transfer: Arc<dyn Transfer>,
}

pub struct Platform {
    pub services: Services,
    pub window: Rc<dyn Window>,
    pub surface: Box<dyn Surface>,
    pub text_shaper: Box<dyn TextShaper>,
    pub speaker: Box<dyn Speaker>,
}
