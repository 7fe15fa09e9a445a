//! The groups of flags that several commands share.

use anyhow::{bail, ensure};
use clap::Args;
use link::Impairment;
use lobby::{Name, PlayerInfo, RoomSetup};
use rollback::{DELAY_TICKS_RANGE, WINDOW_TICKS_RANGE};
use sim::{Map, Mode, Rules, Variant};

use super::maps::map;
use super::values::{DifficultyName, mode, variant, within};

/// What is done to outgoing packets.
#[derive(Args, Clone, Copy)]
pub struct ImpairmentFlags {
    /// Delay outgoing packets by this long.
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = within(0..=5000u64))]
    pub lag_ms: u64,
    /// Vary each packet's delay by up to this much, either way.
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = within(0..=5000u64))]
    pub jitter_ms: u64,
    /// Lose this percentage of outgoing packets.
    #[arg(long, value_name = "PCT", default_value_t = 0.0, value_parser = within(0.0..=100.0))]
    pub loss: f64,
}

impl From<ImpairmentFlags> for Impairment {
    fn from(ImpairmentFlags { lag_ms, jitter_ms, loss }: ImpairmentFlags) -> Self {
        Self { lag_ms, jitter_ms, loss_pct: loss }
    }
}

/// What is played.
#[derive(Args)]
pub struct MatchFlags {
    #[arg(long, default_value = "deathmatch", value_parser = mode())]
    pub mode: Mode,
    /// One from `riposte list maps`, or a map's file or link [default: one that suits the number of fighters, and in a mode
    /// with rounds, another for each].
    #[arg(long, value_name = "NAME-OR-FILE", value_parser = map)]
    pub map: Option<Map>,
    /// A change to the rules, from `riposte list variants`. It may be given many times.
    #[arg(long = "variant", value_name = "NAME", value_parser = variant)]
    pub variants: Vec<Variant>,
    /// The score that wins a match [default: the mode's own].
    #[arg(long, value_name = "N", value_parser = within(1..=300u16))]
    pub score: Option<u16>,
}

impl MatchFlags {
    /// Checks that the flags agree. With no `--map`, chooses a map that suits this many `fighters`.
    pub fn rules_and_map(self, fighters: usize) -> anyhow::Result<(Rules, Map)> {
        let mode = self.mode;
        let map = self.map.unwrap_or_else(|| Map::built_in(mode.best_map(fighters)));
        if let Some(misfit) = self.variants.iter().find(|&&variant| !mode.spec().variants.contains(variant)) {
            bail!("the variant {} means nothing in {}", misfit.key(), mode.spec().stored_name);
        }
        ensure!(
            mode.can_play_on(&map),
            "{} has no points A, B and C, so {} cannot be played on it",
            map.arena.name,
            mode.spec().stored_name
        );
        let usual = Rules::usual(mode);
        let score_target = self.score.unwrap_or(usual.score_target);
        Ok((Rules { score_target, variants: self.variants.into_iter().collect(), ..usual }, map))
    }
}

/// The settings of a room that a headless peer coordinates.
#[derive(Args)]
pub struct LobbyFlags {
    #[command(flatten)]
    pub play: MatchFlags,
    /// Fill empty seats with bots, up to this many fighters.
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = within(0..=16u8))]
    pub fill_to: u8,
    /// How far behind the head a player's inputs may be before they count as lagging [default: 30].
    #[arg(long, value_name = "TICKS", value_parser = within(WINDOW_TICKS_RANGE))]
    pub window: Option<u8>,
    /// How long one's own input waits before it counts [default: 0 to 3, by the round trip].
    #[arg(long, value_name = "TICKS", value_parser = within(DELAY_TICKS_RANGE))]
    pub delay: Option<u8>,
    /// Play cups of this many matches. After the first of each, the players vote.
    #[arg(long, value_name = "N", value_parser = within(2..=9u8))]
    pub cup: Option<u8>,
    /// In the Wilds [default: trek].
    #[arg(long)]
    pub difficulty: Option<DifficultyName>,
}

impl LobbyFlags {
    /// The setup of a peer that goes by `name`.
    pub fn setup(self, name: &str) -> anyhow::Result<RoomSetup> {
        let is_map_given = self.play.map.is_some();
        let (rules, map) = self.play.rules_and_map(0)?;
        let profile = PlayerInfo { name: Name::new(name), ..PlayerInfo::default() };
        let mut setup = RoomSetup::new(profile, is_map_given.then_some(map));
        setup.settings.rules = rules;
        setup.settings.rules.plan.difficulty = self.difficulty.map(Into::into).unwrap_or_default();
        setup.settings.fill_to = self.fill_to;
        setup.settings.cup_matches = self.cup.unwrap_or(0);
        setup.settings.window_ticks = self.window.unwrap_or(setup.settings.window_ticks);
        setup.preferences.delay_ticks = self.delay;
        Ok(setup)
    }
}
