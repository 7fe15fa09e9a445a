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
    /// What the light map holds where no lamp reaches.
    pub ambient: Paint,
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
    ambient: theme::WHITE,
    fronds: [Paint::hex(0x124a4a), Paint::hex(0x2fa384)],
    shadow: [0.0; 2],
};

pub fn theme_style(theme: Theme) -> ThemeStyle {
    let hex = Paint::hex;
    match theme {
        Theme::Forge => ThemeStyle {
            name: tr!("theme-forge"),
            floor: [hex(0x383240), hex(0x44383c)],
            wall: hex(0x594b55),
            face: Sprite::PlateSplit,
            pit: hex(0x6a1606),
            light: hex(0xffa24f),
            rim: hex(0xc08a60),
            ambient: hex(0xb09cb4),
            fronds: [hex(0x3a3a1c), hex(0x8a8a3c)],
            shadow: [0.3, 0.45],
        },
        Theme::Garden => ThemeStyle {
            name: tr!("theme-garden"),
            floor: [hex(0x204434), hex(0x365430)],
            wall: hex(0x505e60),
            face: Sprite::Bricks,
            pit: hex(0x0d3658),
            light: hex(0xffe9a0),
            rim: hex(0x8aa49c),
            ambient: hex(0x8cb0d0),
            fronds: [hex(0x14584e), hex(0x3cb892)],
            shadow: [0.55, 0.5],
        },
        Theme::Glacier => ThemeStyle {
            name: tr!("theme-glacier"),
            floor: [hex(0x36445f), hex(0x465370)],
            wall: hex(0x4c6690),
            face: Sprite::Snow,
            pit: hex(0x060c20),
            light: hex(0x62c8ff),
            rim: hex(0x94b0d0),
            ambient: hex(0x90a4d8),
            fronds: [hex(0x173a44), hex(0x6a949c)],
            shadow: [0.8, 0.35],
        },
        Theme::Temple => ThemeStyle {
            name: tr!("theme-temple"),
            floor: [hex(0x352c50), hex(0x40305a)],
            wall: hex(0x735f50),
            face: Sprite::Bricks,
            pit: hex(0x0a0620),
            light: hex(0xffcf86),
            rim: hex(0xc0a478),
            ambient: hex(0xa094d0),
            fronds: [hex(0x4a1c48), hex(0xb8568e)],
            shadow: [0.4, 0.75],
        },
    }
}

/// How a theme looks as a region of the Wilds, or as the camp.
pub fn wild_style(theme: Theme) -> ThemeStyle {
    let (hex, built) = (Paint::hex, theme_style(theme));
    match theme {
        Theme::Forge => ThemeStyle {
            floor: [hex(0x2e2428), hex(0x4a3430)],
            wall: hex(0x4a3c48),
            light: hex(0xff7a30),
            ambient: hex(0xc098a0),
            ..built
        },
        Theme::Glacier => ThemeStyle {
            floor: [hex(0x44567c), hex(0x5a6c90)],
            wall: hex(0x5a7098),
            light: hex(0x58e8e0),
            ambient: hex(0xc0dcff),
            ..built
        },
        Theme::Garden | Theme::Temple => ThemeStyle {
            floor: [hex(0x244c30), hex(0x4a5c2c)],
            wall: hex(0x2f7040),
            light: hex(0xd8f080),
            ambient: hex(0x94b4b4),
            ..theme_style(Theme::Garden)
        },
    }
}
