//! The parts of a guild's banner. Guilds and replays store each part as its index here, so new ones go at the end.

use crate::art::Sprite;

/// Each colour of cloth: the id of its name's message, and its RGB.
pub const FIELDS: [(&str, u32); 8] = [
    ("banner-colour-crimson", 0xc8324a),
    ("banner-colour-ocean", 0x2f6fd8),
    ("banner-colour-forest", 0x249a58),
    ("banner-colour-plum", 0x8a48c8),
    ("banner-colour-ochre", 0xc8821e),
    ("banner-colour-teal", 0x1c9aa4),
    ("banner-colour-rose", 0xd85a9c),
    ("banner-colour-slate", 0x56648a),
];

/// Each pattern: the id of its name's message, and its dark rectangles as left, top, width and height, in fractions
/// of the banner.
pub const PATTERNS: [(&str, &[[f32; 4]]); 6] = [
    ("banner-pattern-plain", &[]),
    ("banner-pattern-split", &[[0.5, 0.0, 0.5, 1.0]]),
    ("banner-pattern-band", &[[0.0, 0.3, 1.0, 0.4]]),
    ("banner-pattern-pale", &[[0.28, 0.0, 0.44, 1.0]]),
    ("banner-pattern-quarters", &[[0.0, 0.0, 0.5, 0.5], [0.5, 0.5, 0.5, 0.5]]),
    ("banner-pattern-bars", &[[0.0, 0.0, 1.0, 0.2], [0.0, 0.4, 1.0, 0.2], [0.0, 0.8, 1.0, 0.2]]),
];

/// Each emblem: the id of its name's message, and its picture.
pub const EMBLEMS: [(&str, Sprite); 9] = [
    ("banner-emblem-star", Sprite::Star),
    ("banner-emblem-swords", Sprite::TagSwords),
    ("banner-emblem-bolt", Sprite::TagBolt),
    ("banner-emblem-heart", Sprite::TagHeart),
    ("banner-emblem-crown", Sprite::Crown),
    ("banner-emblem-skull", Sprite::Skull),
    ("banner-emblem-leaf", Sprite::Leaf),
    ("banner-emblem-saw", Sprite::Blade),
    ("banner-emblem-smile", Sprite::TagSmile),
];
