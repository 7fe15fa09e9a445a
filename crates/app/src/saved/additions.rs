//! What an import adds to a profile, counted for its preview and its report.

use std::collections::BTreeMap;

use text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemKind {
    Monster,
    TrainedMonster,
    /// A monster that the import removes, since the imported profile has traded it away.
    TradedMonster,
    Material,
    Structure,
    Expedition,
    Map,
    Replay,
    TrialTime,
    VariantSet,
    Key,
    /// This kind and those after it are shown without a count.
    Settings,
    Graffiti,
    OtherProgress,
}

impl ItemKind {
    fn describe(self, count: usize) -> String {
        match self {
            Self::Monster => tr!("import-adds-monsters", count = count),
            Self::TrainedMonster => tr!("import-adds-training", count = count),
            Self::TradedMonster => tr!("import-adds-fewer-monsters", count = count),
            Self::Material => tr!("import-adds-materials", count = count),
            Self::Structure => tr!("import-adds-structures", count = count),
            Self::Expedition => tr!("import-adds-expeditions", count = count),
            Self::Map => tr!("import-adds-maps", count = count),
            Self::Replay => tr!("import-adds-replays", count = count),
            Self::TrialTime => tr!("import-adds-trial-times", count = count),
            Self::VariantSet => tr!("import-adds-variant-sets", count = count),
            Self::Key => tr!("import-adds-keys", count = count),
            Self::Settings => tr!("import-adds-settings").to_owned(),
            Self::Graffiti => tr!("import-adds-graffiti").to_owned(),
            Self::OtherProgress => tr!("import-adds-progress").to_owned(),
        }
    }
}

/// What an import adds, or would add.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Additions {
    counts: BTreeMap<ItemKind, usize>,
    /// The name of the guild that the player joins, if any.
    pub guilds: Vec<String>,
    /// The names of the guilds that the player can join only after leaving their own.
    pub waiting_guilds: Vec<String>,
}

impl Additions {
    pub fn add(&mut self, kind: ItemKind, count: usize) {
        if count > 0 {
            *self.counts.entry(kind).or_default() += count;
        }
    }

    pub fn add_all(&mut self, other: Self) {
        other.counts.into_iter().for_each(|(kind, count)| self.add(kind, count));
        self.guilds.extend(other.guilds);
        self.waiting_guilds.extend(other.waiting_guilds);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A phrase for each kind of item that is added, such as "3 maps".
    pub fn lines(&self) -> Vec<String> {
        let counted = self.counts.iter().map(|(kind, &count)| kind.describe(count));
        let guilds = self.guilds.iter().map(|name| tr!("import-adds-guild", guild = name));
        let waiting = self.waiting_guilds.iter().map(|name| tr!("import-adds-waiting-guild", guild = name));
        counted.chain(guilds).chain(waiting).collect()
    }
}
