//! Colours with premultiplied alpha. A glow is a colour with no alpha, so additive light and ordinary paint can share
//! one draw call.

use glam::{Vec4, vec4};

/// A premultiplied colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint(Vec4);

impl Paint {
    pub const CLEAR: Self = Self(Vec4::ZERO);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(vec4(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 * opacity.clamp(0.0, 1.0))
    }

    /// This colour as light, which is added to what is behind it.
    pub fn glow(self, strength: f32) -> Self {
        Self((self.0.truncate() * strength.max(0.0)).extend(0.0))
    }

    pub fn shaded(self, brightness: f32) -> Self {
        Self((self.0.truncate() * brightness).extend(self.0.w))
    }

    /// Red, green, blue and alpha, once they are multiplied by `opacity`.
    pub(crate) fn to_bytes(self, opacity: f32) -> [u8; 4] {
        let scaled = self.0 * (opacity * 255.0) + 0.5;
        [scaled.x as u8, scaled.y as u8, scaled.z as u8, scaled.w as u8]
    }

    /// The greatest of red, green, blue and alpha.
    pub(crate) fn strongest(self) -> f32 {
        self.0.max_element()
    }

    pub fn opacity(self) -> f32 {
        self.0.w
    }

    pub fn over(self, behind: Self) -> Self {
        Self(self.0 + behind.0 * (1.0 - self.0.w))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share.clamp(0.0, 1.0)))
    }
}

impl From<Paint> for [f32; 4] {
    fn from(paint: Paint) -> Self {
        paint.0.into()
    }
}

impl From<[f32; 4]> for Paint {
    fn from(parts: [f32; 4]) -> Self {
        Self(parts.into())
    }
}
