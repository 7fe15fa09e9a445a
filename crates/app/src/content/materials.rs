//! The materials that expeditions bring home.

use render::{Cell, Paint, Sprite};
use sim::wilds::{Material, Materials};

/// Its name, its picture and its colour.
pub fn material(material: Material) -> (&'static str, Cell, Paint) {
    let (sprite, rgb) = match material {
        Material::Wood => (Sprite::Rounds, 0xd09a5c),
        Material::Stone => (Sprite::Square, 0xaab4c8),
        Material::Berry => (Sprite::Circle, 0xff6f9c),
        Material::Amber => (Sprite::Star, 0xffc233),
    };
    (crate::wording::material(material), sprite.into(), Paint::hex(rgb))
}

/// As in "3 wood, 1 amber".
pub fn amounts(materials: Materials) -> String {
    let parts: Vec<_> =
        materials.iter().map(|(kind, amount)| format!("{amount} {}", material(kind).0)).collect();
    if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") }
}
