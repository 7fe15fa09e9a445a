//! The table of quests. A quest counts one kind of deed within one expedition, from when the quest is taken.

use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, FromRepr, IntoStaticStr, VariantArray};

use super::Materials;

pub struct QuestTuning {
    /// How many deeds complete the quest.
    pub deeds: u8,
    pub pay: Materials,
}

/// `pay` is wood, stone, berries and amber.
const fn quest(deeds: u8, pay: [u16; 4]) -> QuestTuning {
    QuestTuning { deeds, pay: Materials(pay) }
}

/// Replays store a quest as its position here, so a new quest goes at the end.
#[derive(
    Debug, Default, Hash, PartialOrd, Ord, EnumSetType, EnumString, FromRepr, IntoStaticStr, VariantArray,
)]
#[enumset(repr = "u32", serialize_repr = "u32")]
#[strum(ascii_case_insensitive)]
#[repr(u8)]
pub enum Quest {
    #[default]
    #[strum(serialize = "collector")]
    Collector,
    #[strum(serialize = "perfectionist")]
    Perfectionist,
    #[strum(serialize = "own-medicine")]
    OwnMedicine,
    #[strum(serialize = "matador")]
    Matador,
    #[strum(serialize = "long-rally")]
    LongRally,
    #[strum(serialize = "nutcracker")]
    Nutcracker,
    #[strum(serialize = "tumbler")]
    Tumbler,
    #[strum(serialize = "swatter")]
    Swatter,
    #[strum(serialize = "no-mending")]
    NoMending,
    #[strum(serialize = "powder")]
    Powder,
    #[strum(serialize = "rude-awakening")]
    RudeAwakening,
    #[strum(serialize = "rampage")]
    Rampage,
    #[strum(serialize = "schooling")]
    Schooling,
    #[strum(serialize = "helping-hand")]
    HelpingHand,
    #[strum(serialize = "untouched")]
    Untouched,
    #[strum(serialize = "holstered")]
    Holstered,
    #[strum(serialize = "brisk")]
    Brisk,
    #[strum(serialize = "tiptoe")]
    Tiptoe,
    #[strum(serialize = "hoard")]
    Hoard,
    #[strum(serialize = "rivalry")]
    Rivalry,
    #[strum(serialize = "giant-killer")]
    GiantKiller,
    #[strum(serialize = "rare-sight")]
    RareSight,
    #[strum(serialize = "cartographer")]
    Cartographer,
    #[strum(serialize = "homecoming")]
    Homecoming,
}

impl Quest {
    #[inline]
    pub const fn tuning(self) -> &'static QuestTuning {
        match self {
            Self::Collector => &const { quest(3, [6, 0, 2, 0]) },
            Self::Perfectionist => &const { quest(6, [0, 4, 0, 1]) },
            Self::OwnMedicine => &const { quest(6, [4, 4, 0, 0]) },
            Self::Matador => &const { quest(4, [0, 8, 0, 0]) },
            Self::LongRally => &const { quest(1, [0, 0, 0, 2]) },
            Self::Nutcracker => &const { quest(2, [0, 6, 2, 0]) },
            Self::Tumbler => &const { quest(2, [4, 0, 4, 0]) },
            Self::Swatter => &const { quest(20, [0, 0, 8, 0]) },
            Self::NoMending => &const { quest(3, [3, 0, 5, 0]) },
            Self::Powder => &const { quest(2, [0, 7, 0, 0]) },
            Self::RudeAwakening => &const { quest(3, [5, 0, 3, 0]) },
            Self::Rampage => &const { quest(5, [4, 4, 0, 1]) },
            Self::Schooling => &const { quest(2, [0, 0, 6, 1]) },
            Self::HelpingHand => &const { quest(1, [5, 0, 3, 0]) },
            Self::Untouched => &const { quest(1, [0, 5, 0, 2]) },
            Self::Holstered => &const { quest(1, [5, 0, 0, 2]) },
            Self::Brisk => &const { quest(1, [6, 3, 0, 0]) },
            Self::Tiptoe => &const { quest(1, [0, 0, 5, 2]) },
            Self::Hoard => &const { quest(1, [4, 4, 0, 0]) },
            Self::Rivalry => &const { quest(1, [3, 3, 3, 1]) },
            Self::GiantKiller => &const { quest(1, [6, 6, 0, 1]) },
            Self::RareSight => &const { quest(1, [0, 0, 0, 4]) },
            Self::Cartographer => &const { quest(8, [8, 0, 0, 1]) },
            Self::Homecoming => &const { quest(1, [10, 10, 5, 3]) },
        }
    }

    /// The name by which files and commands know this quest. Keys never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Ignores case and surrounding spaces.
    pub fn from_key(key: &str) -> Option<Self> {
        key.trim().parse().ok()
    }
}

pub type Quests = EnumSet<Quest>;
