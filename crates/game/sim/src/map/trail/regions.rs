//! The three regions, and the species that live in each.

use super::layouts::{FROZEN_LAKE, THORN_BOWER, THRONE_ROOM};
use crate::map::Theme;
use crate::tuning::{Quest, Species};

pub struct Region {
    /// The name of the region's map.
    pub name: &'static str,
    pub theme: Theme,
    /// Each clearing has three of these species, or of those that stand in for them until they are open.
    pub natives: &'static [Species],
    pub boss: Species,
    pub(super) boss_layout: &'static str,
    /// The monsters of the region's rival trainer, in the order that they are sent out.
    pub rivals_team: &'static [Species],
    /// The region's glade gives one of these quests.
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
            boss_layout: THORN_BOWER,
            rivals_team: &[Puffcap, Tusker, Skimmer],
            quests: &[Collector, Swatter, RudeAwakening, Matador, Nutcracker, Hoard],
        },
        Region {
            name: "Rimefield",
            theme: Theme::Glacier,
            natives: &[Jink, Delver, Stilt, Mender, Burr, Tusker],
            boss: Rimehorn,
            boss_layout: FROZEN_LAKE,
            rivals_team: &[Jink, Delver, Stilt],
            quests: &[Perfectionist, NoMending, Schooling, Rampage, Powder, OwnMedicine],
        },
        Region {
            name: "Cinder Deep",
            theme: Theme::Forge,
            natives: &[Glint, Thumper, Burr, Midge, Mender, Skimmer, Delver],
            boss: Regent,
            boss_layout: THRONE_ROOM,
            rivals_team: &[Shellback, Thumper, Glint],
            quests: &[LongRally, Tumbler, Untouched, Brisk, Homecoming],
        },
    ]
};
