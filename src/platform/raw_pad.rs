//! A gamepad as its driver reports it, for where the system does not know which input is which control.

#[derive(Clone)]
pub struct RawPad {
    /// The same as in its [`super::PadState`].
    pub id: u8,
    /// The same for every pad of one model.
    pub model: String,
    /// Both are in hundredths.
    pub axes: Vec<i16>,
    pub buttons: Vec<i16>,
}

impl RawPad {
    /// Its axes and then its buttons.
    pub fn inputs(&self) -> Vec<i16> {
        [&self.axes[..], &self.buttons].concat()
    }
}
