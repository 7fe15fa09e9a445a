//! The state of gamepads, as the platform reports it.

/// One gamepad at one moment.
#[derive(Clone, Copy, Default)]
pub struct PadState {
    pub id: u8,
    /// One bit for each button, in the order of the web's standard gamepad.
    pub buttons: u16,
    /// The left stick and then the right, each as x and y, with y down.
    pub sticks: [f32; 4],
}

#[derive(Clone, Copy)]
pub struct Rumble {
    /// The pad to shake. With `None`, the phone itself shakes.
    pub pad: Option<u8>,
    /// From 0 to 1.
    pub strength: f32,
    pub duration_ms: u32,
}

/// A gamepad as its driver reports it, for pads whose layout the system does not know.
#[derive(Clone)]
pub struct RawPad {
    /// The same id as in the pad's [`PadState`].
    pub id: u8,
    /// A name that is the same for every pad of one model.
    pub model: String,
    /// The positions of the axes and of the buttons are in hundredths.
    pub axes: Vec<i16>,
    pub buttons: Vec<i16>,
}

impl RawPad {
    /// The positions of the axes, and then those of the buttons.
    pub fn inputs(&self) -> Vec<i16> {
        [&self.axes[..], &self.buttons].concat()
    }
}
