//! The three regions, and who lives in each.

use crate::Theme;
use crate::wilds::{Quest, Species};

pub struct Region {
    pub name: &'static str,
    pub theme: Theme,
    /// Each clearing has three of them.
    pub natives: &'static [Species],
    pub boss: Species,
    /// In the order that its rival trainer sends them out.
    pub rivals_team: &'static [Species],
    /// Whoever is in its glade asks one of these.
    pub quests: &'static [Quest],
}

pub const REGIONS: [Region; 3] = {
    use Quest::*;
    use Species::*;
    [
        Region {
            name: "Fernwood",
            theme: Theme::Garden,
            natives: &[Puffcap, Tusker, Midge, Skimmer, Shellback],
            boss: Thornmother,
            rivals_team: &[Puffcap, Tusker, Skimmer],
            quests: &[Collector, Swatter, RudeAwakening, Matador, Nutcracker, Hoard],
        },
        Region {
            name: "Rimefield",
            theme: Theme::Glacier,
            natives: &[Jink, Delver, Stilt, Mender, Burr, Tusker],
            boss: Rimehorn,
            rivals_team: &[Jink, Delver, Stilt],
            quests: &[Perfectionist, NoMending, Schooling, Rampage, Powder, OwnMedicine],
        },
        Region {
            name: "Cinder Deep",
            theme: Theme::Forge,
            natives: &[Glint, Thumper, Burr, Midge, Mender, Skimmer, Delver],
            boss: Regent,
            rivals_team: &[Shellback, Thumper, Glint],
            quests: &[LongRally, Tumbler, Untouched, Brisk, Homecoming],
        },
    ]
};
