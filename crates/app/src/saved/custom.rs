//! The last settings of the Custom screen's offline match, and the cup that is under way there.

use lobby::text::Text;
use lobby::{Cup, MapChoice, MatchSettings};
use serde::{Deserialize, Serialize};
use sim::map::BUILT_IN;
use sim::wilds::{Difficulty, Plan};
use sim::{Level, Mode, Rules, Variant};
use store::{Document, Store};

use super::catalog::Importable;

pub(super) const FILE: &str = "custom.toml";
/// Until the player has chosen otherwise, bots fill the match up to this many.
const FIGHTERS: u8 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CustomMatch {
    mode: Mode,
    score_target: u16,
    time_limit_s: u16,
    /// The variants' keys.
    variants: Vec<String>,
    difficulty: Difficulty,
    /// The key of a built-in map. If this and `own_map` are both `None`, the game chooses the map.
    map: Option<String>,
    /// The name of one of the player's own maps.
    own_map: Option<Text<24>>,
    fill_to: u8,
    bot_level: Level,
    cup_matches: u8,
    /// The cup's standings as JSON, since TOML's integers are too small for players' ids.
    cup: Option<String>,
}

impl Default for CustomMatch {
    fn default() -> Self {
        Self::new(&MatchSettings { fill_to: FIGHTERS, ..MatchSettings::default() }, None)
    }
}

impl Document for CustomMatch {
    const VERSION: u32 = 1;
    const FIRST_VERSION_WITH_ENDING: u32 = 1;

    /// Takes `other` whole if it has a cup, or if nothing has been chosen here. A cup that is under way here is never
    /// replaced.
    fn merge(&mut self, other: &Self) {
        if self.cup.is_none() && (other.cup.is_some() || *self == Self::default()) {
            self.clone_from(other);
        }
    }
}

impl Importable for CustomMatch {}

impl CustomMatch {
    pub fn new(settings: &MatchSettings, cup: Option<&Cup>) -> Self {
        let Rules { mode, score_target, time_limit_s, variants, plan } = settings.rules;
        let (map, own_map) = match &settings.map {
            MapChoice::Auto => (None, None),
            MapChoice::BuiltIn(index) => {
                (BUILT_IN.get(usize::from(*index)).map(|map| map.key.to_owned()), None)
            }
            MapChoice::Custom(name) => (None, Some(name.clone())),
        };
        let cup = cup.filter(|cup| cup.played > 0 && !cup.is_over() && settings.cup_matches > 0);
        Self {
            mode,
            score_target,
            time_limit_s,
            variants: variants.iter().map(|variant| variant.key().to_owned()).collect(),
            difficulty: plan.difficulty,
            map,
            own_map,
            fill_to: settings.fill_to,
            bot_level: settings.level,
            cup_matches: settings.cup_matches,
            cup: cup.and_then(|cup| serde_json::to_string(cup).ok()),
        }
    }

    pub fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    pub fn save(self, store: &Store) {
        store.change(FILE, move |stored: &mut Self| stored.clone_from(&self));
    }

    pub fn settings(&self) -> MatchSettings {
        // A camp would open at once, with no lobby to change it in.
        let is_offered = self.mode.spec().is_offered && self.mode.spec().is_match;
        let rules = Rules {
            mode: self.mode,
            score_target: self.score_target.max(1),
            time_limit_s: self.time_limit_s,
            variants: self.variants.iter().filter_map(|key| Variant::from_key(key)).collect(),
            plan: Plan { difficulty: self.difficulty, ..Plan::default() },
        };
        let built_in = (0..).zip(&BUILT_IN).find(|(_, map)| self.map.as_deref() == Some(map.key));
        let map = built_in
            .map(|(index, _)| MapChoice::BuiltIn(index))
            .or(self.own_map.clone().map(MapChoice::Custom));
        let usual = MatchSettings::default();
        MatchSettings {
            rules: if is_offered { rules } else { usual.rules },
            map: map.unwrap_or(MapChoice::Auto),
            fill_to: self.fill_to,
            level: self.bot_level,
            cup_matches: self.cup_matches,
            ..usual
        }
    }

    pub fn cup(&self) -> Option<Cup> {
        serde_json::from_str(self.cup.as_ref()?).ok().filter(Cup::is_valid)
    }
}
