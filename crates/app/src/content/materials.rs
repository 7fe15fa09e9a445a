//! The materials that expeditions bring home.

use render::{Image, Paint, Sprite};
use sim::wilds::{Material, Materials};
use text::tr;

pub struct MaterialStyle {
    pub name: &'static str,
    pub icon: Image,
    pub paint: Paint,
}

pub fn material(material: Material) -> MaterialStyle {
    let (sprite, rgb) = match material {
        Material::Wood => (Sprite::Rounds, 0xd09a5c),
        Material::Stone => (Sprite::Square, 0xaab4c8),
        Material::Berry => (Sprite::Circle, 0xff6f9c),
        Material::Amber => (Sprite::Star, 0xffc233),
    };
    MaterialStyle { name: crate::wording::material(material), icon: sprite.into(), paint: Paint::hex(rgb) }
}

/// Lists `materials`, as in "3 wood, 1 amber".
pub fn amounts(materials: Materials) -> String {
    let amounts: Vec<_> = materials.iter().map(|(material, count)| amount(material, count)).collect();
    if amounts.is_empty() { tr!("materials-nothing").to_owned() } else { amounts.join(tr!("list-separator")) }
}

/// Such as "1 berry".
pub fn amount(material: Material, count: u16) -> String {
    match material {
        Material::Wood => tr!("materials-amount-wood", count = count),
        Material::Stone => tr!("materials-amount-stone", count = count),
        Material::Berry => tr!("materials-amount-berry", count = count),
        Material::Amber => tr!("materials-amount-amber", count = count),
    }
}
