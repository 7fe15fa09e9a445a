//! The colours and text sizes of the interface. Sizes are in the units of [`ui::Zoom`].

use sim::Team;

use super::Paint;

pub const NIGHT: Paint = Paint::hex(0x070912);
pub const PANEL: Paint = Paint::hex(0x0d1222);
pub const RAISED: Paint = Paint::hex(0x1d2742);
pub const EDGE: Paint = Paint::hex(0x3a4a74);
pub const BLACK: Paint = Paint::hex(0x000000);
pub const WHITE: Paint = Paint::hex(0xffffff);
pub const TEXT: Paint = Paint::hex(0xe9eefb);
pub const DIM: Paint = Paint::hex(0x93a0c2);
/// The colour of a text field's placeholder.
pub const FAINT: Paint = Paint::hex(0x6f7da3);
pub const STEEL: Paint = Paint::hex(0xb9c4dc);
/// The colour of a reflect, of the reticle, and of whatever is selected.
pub const GREEN: Paint = Paint::hex(0x4dff9a);
/// The colour of the ring around the focused widget.
pub const FOCUS: Paint = Paint::hex(0xa6ffcd);
pub const GOLD: Paint = Paint::hex(0xffd45c);
/// The colour of shots that can hurt the viewer.
pub const HOSTILE: Paint = Paint::hex(0xff6a2b);
pub const DANGER: Paint = Paint::hex(0xff4059);
/// The colour of the viewer's own shots, and of shields.
pub const ICE: Paint = Paint::hex(0x8fdcff);
pub const VIOLET: Paint = Paint::hex(0xd27bff);

pub const CAPTION: f32 = 17.0;
pub const SMALL: f32 = 20.0;
pub const BODY: f32 = 24.0;
pub const HEADING: f32 = 36.0;
pub const BANNER: f32 = 56.0;

/// How many colours a player can choose from.
pub const COLOUR_COUNT: usize = 8;
/// How many styles of reticle a player can choose from.
pub const RETICLE_COUNT: usize = 3;
/// How many body shapes a player can choose from.
pub const BODY_SHAPE_COUNT: usize = 3;

/// The colours that tell fighters apart.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Palette {
    #[default]
    Usual,
    /// The Okabe-Ito colours, which stay distinct with each common kind of colour blindness.
    ColourBlind,
}

impl Palette {
    pub fn fighter(self, index: u8) -> Paint {
        let colours = match self {
            Self::Usual => [0x3fc1ff, 0xff5d6c, 0xffbe3d, 0xb07bff, 0x35e0c0, 0xff86d0, 0xe6ecff, 0x5a78ff],
            Self::ColourBlind => {
                [0x56b4e9, 0xd55e00, 0xf0e442, 0xcc79a7, 0x009e73, 0xe69f00, 0xffffff, 0x0072b2]
            }
        };
        Paint::hex(colours[usize::from(index) % colours.len()])
    }

    pub fn team(self, team: Team) -> Paint {
        Paint::hex(match (self, team) {
            (Self::Usual, Team::Red) => 0xff4f61,
            (Self::Usual, Team::Blue) => 0x3fa2ff,
            (Self::ColourBlind, Team::Red) => 0xd55e00,
            (Self::ColourBlind, Team::Blue) => 0x56b4e9,
        })
    }

    /// The colour of a shot that has been reflected `returns` times.
    pub fn rally(self, returns: u8) -> Paint {
        match returns {
            ..=1 => self.reflected(),
            2 => Paint::hex(0xf4ff4d),
            3 => Paint::hex(0xff5cd6),
            4..=5 => Paint::hex(0xb88cff),
            6..=8 => Paint::hex(0x6ea8ff),
            _ => Paint::hex(0x7cf0ff),
        }
    }

    /// The colour of a shot that has been reflected once. The colour-blind palette makes it nearly white, since green
    /// and orange are easily confused.
    pub fn reflected(self) -> Paint {
        if self == Self::Usual { GREEN } else { Paint::hex(0xc8fff0) }
    }
}
