//! Scales the interface to the window. Screens are written in layout units, and a 1280 by 720 window is that many
//! units.

use glam::{Vec2, vec2};

const DESIGN_SIZE: Vec2 = vec2(1280.0, 720.0);
/// A unit is at least this share of a logical pixel. In a small window the layout reflows, and text stays legible.
const MIN_UNIT_SIZE: f32 = 0.75;
/// The long and the short side of a small phone, in units. Only a window smaller than that shrinks further.
const PHONE_SIDES: Vec2 = vec2(640.0 / MIN_UNIT_SIZE, 360.0 / MIN_UNIT_SIZE);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Zoom {
    pub pixels_per_unit: f32,
    /// The window's size in layout units.
    pub size: Vec2,
    /// A factor for gaps and padding, which keeps them from growing when the player enlarges the text.
    pub spacing: f32,
}

impl Zoom {
    /// `density` is device pixels per logical pixel, and `text_size` is 1 for 100%. Text is enlarged only as far as
    /// still leaves the screen `least_size` units.
    pub fn new(pixels: Vec2, density: f32, text_size: f32, least_size: Vec2) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let sides = vec2(pixels.max_element(), pixels.min_element());
        let legible = (MIN_UNIT_SIZE * density).min((sides / PHONE_SIDES).min_element());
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
