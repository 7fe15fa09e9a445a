//! The colours and the surfaces of each theme. `stage/scenery.rs` has its props, and `stage/weather.rs` its weather.

use sim::Theme;

use crate::art::{Paint, Sprite, theme};

/// Floors are dark and dull, so that every fighter and shot stands out on each.
pub struct Decor {
    pub name: &'static str,
    /// The floor shades from one to the other in broad patches.
    pub floor: [Paint; 2],
    pub wall: Paint,
    pub face: Sprite,
    pub pit: Paint,
    /// Of its lamps, and along the edges of its walls.
    pub light: Paint,
    pub rim: Paint,
    /// The dark and the light of its cover.
    pub fronds: [Paint; 2],
    /// How far a wall's shadow reaches to the east and to the south, in tiles.
    pub shadow: [f32; 2],
}

/// What high contrast makes of them all.
pub const STARK: Decor = Decor {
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

pub fn decor(theme: Theme) -> Decor {
    let hex = Paint::hex;
    match theme {
        Theme::Forge => Decor {
            name: "Forge",
            floor: [hex(0x332c36), hex(0x3f3234)],
            wall: hex(0x594b55),
            face: Sprite::PlateSplit,
            pit: hex(0x2c0909),
            light: hex(0xffa24f),
            rim: hex(0xffb877),
            fronds: [hex(0x3a3a1c), hex(0x8a8a3c)],
            shadow: [0.3, 0.45],
        },
        Theme::Garden => Decor {
            name: "Garden",
            floor: [hex(0x1b3a2e), hex(0x2c4a2c)],
            wall: hex(0x5d6b6c),
            face: Sprite::Bricks,
            pit: hex(0x0a2440),
            light: hex(0xc8f7a0),
            rim: hex(0xa9c4bb),
            fronds: [hex(0x14584e), hex(0x3cb892)],
            shadow: [0.55, 0.5],
        },
        Theme::Glacier => Decor {
            name: "Glacier",
            floor: [hex(0x36445f), hex(0x465370)],
            wall: hex(0x7c9cc6),
            face: Sprite::Snow,
            pit: hex(0x060c20),
            light: hex(0x62c8ff),
            rim: hex(0xe4f2ff),
            fronds: [hex(0x173a44), hex(0x86b3b8)],
            shadow: [0.8, 0.35],
        },
        Theme::Temple => Decor {
            name: "Temple",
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
