//! The parts of a guild's banner. Guilds and replays store each part as its index here, so new ones go at the end.

use crate::art::Sprite;

/// Each colour of cloth: the id of its name's message, and its RGB.
pub const FIELDS: [(&str, u32); 8] = [
    ("Crimson", 0xc8324a),
    ("Ocean", 0x2f6fd8),
    ("Forest", 0x249a58),
    ("Plum", 0x8a48c8),
    ("Ochre", 0xc8821e),
    ("Teal", 0x1c9aa4),
    ("Rose", 0xd85a9c),
    ("Slate", 0x56648a),
];

/// Each pattern: the id of its name's message, and its dark rectangles as left, top, width and height, in fractions
/// of the banner.
pub const PATTERNS: [(&str, &[[f32; 4]]); 6] = [
    ("Plain", &[]),
    ("Split", &[[0.5, 0.0, 0.5, 1.0]]),
    ("Band", &[[0.0, 0.3, 1.0, 0.4]]),
    ("Pale", &[[0.28, 0.0, 0.44, 1.0]]),
    ("Quarters", &[[0.0, 0.0, 0.5, 0.5], [0.5, 0.5, 0.5, 0.5]]),
    ("Bars", &[[0.0, 0.0, 1.0, 0.2], [0.0, 0.4, 1.0, 0.2], [0.0, 0.8, 1.0, 0.2]]),
];

/// Each emblem: the id of its name's message, and its picture.
pub const EMBLEMS: [(&str, Sprite); 9] = [
    ("Star", Sprite::Star),
    ("Swords", Sprite::TagSwords),
    ("Bolt", Sprite::TagBolt),
    ("Heart", Sprite::TagHeart),
    ("Crown", Sprite::Crown),
    ("Skull", Sprite::Skull),
    ("Leaf", Sprite::Leaf),
    ("Saw", Sprite::Blade),
    ("Smile", Sprite::TagSmile),
];
