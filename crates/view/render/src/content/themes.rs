//! The colours and textures of each map theme. Its scenery is in `stage/scenery.rs`, and its weather in
//! `stage/weather.rs`.

use sim::Theme;
use text::tr;

use crate::art::{Paint, Sprite, theme};

/// How a theme looks. Every floor is dark and dull, so that fighters and shots stand out on it.
pub struct ThemeStyle {
    pub name: &'static str,
    /// The floor blends between these two colours in broad patches.
    pub floor: [Paint; 2],
    pub wall: Paint,
    /// The texture of a wall's south face.
    pub face: Sprite,
    pub pit: Paint,
    /// The colours of the lamps, and of the walls' edges.
    pub light: Paint,
    pub rim: Paint,
    /// The dark and light colours of the ferns that give cover.
    pub fronds: [Paint; 2],
    /// How far a wall's shadow reaches to the east and to the south, in tiles.
    pub shadow: [f32; 2],
}

/// The look that replaces every theme in high contrast.
pub const HIGH_CONTRAST: ThemeStyle = ThemeStyle {
    name: "",
    floor: [Paint::hex(0x0c0c0e); 2],
    wall: Paint::hex(0x5a5f6b),
    face: Sprite::PlateSplit,
    pit: Paint::hex(0x101a45),
    light: theme::WHITE,
    rim: theme::WHITE,
    fronds: [Paint::hex(0x124a4a), Paint::hex(0x2fa384)],
    shadow: [0.0; 2],
};

pub fn theme_style(theme: Theme) -> ThemeStyle {
    let hex = Paint::hex;
    match theme {
        Theme::Forge => ThemeStyle {
            name: tr!("theme-forge"),
            floor: [hex(0x332c36), hex(0x3f3234)],
            wall: hex(0x594b55),
            face: Sprite::PlateSplit,
            pit: hex(0x2c0909),
            light: hex(0xffa24f),
            rim: hex(0xffb877),
            fronds: [hex(0x3a3a1c), hex(0x8a8a3c)],
            shadow: [0.3, 0.45],
        },
        Theme::Garden => ThemeStyle {
            name: tr!("theme-garden"),
            floor: [hex(0x1b3a2e), hex(0x2c4a2c)],
            wall: hex(0x5d6b6c),
            face: Sprite::Bricks,
            pit: hex(0x0a2440),
            light: hex(0xc8f7a0),
            rim: hex(0xa9c4bb),
            fronds: [hex(0x14584e), hex(0x3cb892)],
            shadow: [0.55, 0.5],
        },
        Theme::Glacier => ThemeStyle {
            name: tr!("theme-glacier"),
            floor: [hex(0x36445f), hex(0x465370)],
            wall: hex(0x7c9cc6),
            face: Sprite::Snow,
            pit: hex(0x060c20),
            light: hex(0x62c8ff),
            rim: hex(0xe4f2ff),
            fronds: [hex(0x173a44), hex(0x86b3b8)],
            shadow: [0.8, 0.35],
        },
        Theme::Temple => ThemeStyle {
            name: tr!("theme-temple"),
            floor: [hex(0x352c50), hex(0x40305a)],
            wall: hex(0x8c7660),
            face: Sprite::Bricks,
            pit: hex(0x0a0620),
            light: hex(0xffcf86),
            rim: hex(0xf2d6a2),
            fronds: [hex(0x4a1c48), hex(0xb8568e)],
            shadow: [0.4, 0.75],
        },
    }
}
