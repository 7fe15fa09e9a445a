//! What an import adds to a profile, counted for its preview and its report.

use std::collections::BTreeMap;

use crate::wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    Monster,
    TrainedMonster,
    /// One that goes, since the imported profile has traded it away.
    TradedMonster,
    Material,
    Structure,
    Expedition,
    Map,
    Replay,
    TrialTime,
    VariantSet,
    Key,
    /// These three are said without a number.
    Settings,
    Graffiti,
    OtherProgress,
}

impl Thing {
    fn phrase(self, count: usize) -> String {
        let (one, many) = match self {
            Self::Monster => ("monster", "monsters"),
            Self::TrainedMonster => ("monster's training", "monsters' training"),
            Self::TradedMonster => ("monster that was traded away", "monsters that were traded away"),
            Self::Material => ("material", "materials"),
            Self::Structure => ("structure", "structures"),
            Self::Expedition => ("expedition", "expeditions"),
            Self::Map => ("map", "maps"),
            Self::Replay => ("replay", "replays"),
            Self::TrialTime => ("better time in a trial", "better times in trials"),
            Self::VariantSet => ("set of variants", "sets of variants"),
            Self::Key => ("key", "keys"),
            Self::Settings => return "other settings".to_owned(),
            Self::Graffiti => return "graffiti".to_owned(),
            Self::OtherProgress => return "other progress".to_owned(),
        };
        wording::count(count, one, many)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gains {
    counts: BTreeMap<Thing, usize>,
    /// The name of the guild that the player gets, and those of any that wait until they have left their own.
    pub guilds: Vec<String>,
    pub waiting_guilds: Vec<String>,
}

impl Gains {
    pub fn add(&mut self, thing: Thing, count: usize) {
        if count > 0 {
            *self.counts.entry(thing).or_default() += count;
        }
    }

    pub fn add_all(&mut self, other: Self) {
        other.counts.into_iter().for_each(|(thing, count)| self.add(thing, count));
        self.guilds.extend(other.guilds);
        self.waiting_guilds.extend(other.waiting_guilds);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A line for each kind of thing.
    pub fn lines(&self) -> Vec<String> {
        let counted = self.counts.iter().map(|(&thing, &count)| match thing {
            Thing::TradedMonster => format!("less {}", thing.phrase(count)),
            _ => thing.phrase(count),
        });
        let guilds = self.guilds.iter().map(|name| format!("the guild {name}"));
        let waiting =
            self.waiting_guilds.iter().map(|name| format!("the guild {name} (once you leave your own)"));
        counted.chain(guilds).chain(waiting).collect()
    }
}
