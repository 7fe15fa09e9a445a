//! How large things are drawn. Screens are written in *units*, and a 1280 by 720 window is that many of them.

use glam::{Vec2, vec2};

const DESIGN_SIZE: Vec2 = vec2(1280.0, 720.0);
/// A small window reflows rather than shrink a unit below this share of a logical pixel.
const LEGIBLE: f32 = 0.75;
/// The long and the short side of a small phone, in units. Only a window smaller than that shrinks further.
const PHONE_SIDES: Vec2 = vec2(640.0 / LEGIBLE, 360.0 / LEGIBLE);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Zoom {
    pub pixels_per_unit: f32,
    /// The window, in units.
    pub size: Vec2,
    /// Multiplies gaps and padding. Large text needs the room, so they do not grow with it.
    pub spacing: f32,
}

impl Zoom {
    /// `density` is real pixels to a logical one, and `text_size` is 1 for 100%. Text grows no further than
    /// leaves the screen its `least_size` in units.
    pub fn new(pixels: Vec2, density: f32, text_size: f32, least_size: Vec2) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let sides = vec2(pixels.max_element(), pixels.min_element());
        let legible = (LEGIBLE * density).min((sides / PHONE_SIDES).min_element());
        let usual = (pixels / DESIGN_SIZE).min_element().max(legible);
        let pixels_per_unit = (usual * text_size).min((pixels / least_size).min_element());
        Self { pixels_per_unit, size: pixels / pixels_per_unit, spacing: (usual / pixels_per_unit).min(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(width: f32, height: f32, density: f32, text_size: f32) -> Vec2 {
        Zoom::new(vec2(width, height), density, text_size, Vec2::ONE).size.round()
    }

    #[test]
    fn a_large_window_scales_and_a_phone_reflows() {
        assert_eq!(size(3840.0, 2160.0, 1.0, 1.0), DESIGN_SIZE);
        assert_eq!(size(960.0, 540.0, 1.0, 1.0), DESIGN_SIZE);
        assert_eq!(size(640.0, 360.0, 1.0, 1.0), vec2(853.0, 480.0));
        assert_eq!(size(1080.0, 1920.0, 3.0, 1.0), vec2(480.0, 853.0));
    }

    #[test]
    fn large_text_leaves_fewer_units_but_never_less_than_a_screen_needs() {
        assert_eq!(size(1280.0, 720.0, 1.0, 2.0), vec2(640.0, 360.0));
        let needed = vec2(640.0, 360.0);
        assert_eq!(Zoom::new(needed, 1.0, 2.0, needed).size, needed);
    }
}
