//! Building, and what the pot and the quest board have given for the next expedition.

use sim::camp::{Plot, Plots, Structure};
use sim::wilds::{Boon, Material, Quest, Quests};

use super::{Collection, purse};
use crate::{Id, Signer, recipe};

pub const MAX_QUESTS_TAKEN: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Site {
    /// The player's own.
    #[default]
    Camp,
    /// Their guild's.
    House,
}

/// What a plot is to have on it.
pub type Change = (Plot, Option<Structure>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unbuilt {
    Lacks(Material),
    NoGuild,
}

fn plot_of(place: &str) -> Option<Plot> {
    let (column, row) = place.split_once(',')?;
    Plot::new(column.trim().parse().ok()?, row.trim().parse().ok()?)
}

impl Collection {
    pub fn plots(&self, site: Site) -> Plots {
        match site {
            Site::Camp => self
                .camp
                .iter()
                .filter_map(|(place, key)| Some((plot_of(place)?, Structure::from_key(key)?)))
                .collect(),
            Site::House => self.membership().map(|it| it.guild.house()).unwrap_or_default(),
        }
    }

    /// In the player's camp, or in their guild's house.
    pub fn has_built(&self, structure: Structure) -> bool {
        [Site::Camp, Site::House].into_iter().any(|site| self.plots(site).has(structure))
    }

    pub fn knows_how_to_build(&self, structure: Structure) -> bool {
        !structure.tuning().needs_workbench || self.has_built(Structure::Workbench)
    }

    /// All of `changes`, or else none.
    pub fn build(&mut self, site: Site, changes: &[Change], signer: &Signer) -> Result<(), Unbuilt> {
        let (before, camp, guild) = (self.balance(), self.camp.clone(), self.guild.clone());
        match site {
            Site::Camp => changes.iter().for_each(|&change| self.build_in_camp(change)),
            Site::House => self.guild_of(signer).ok_or(Unbuilt::NoGuild)?.build(signer, changes),
        }
        let after = self.balance();
        match Material::ALL.iter().find(|&&kind| after[kind as usize] < before[kind as usize].min(0)) {
            Some(&kind) => {
                (self.camp, self.guild) = (camp, guild);
                Err(Unbuilt::Lacks(kind))
            }
            None => Ok(()),
        }
    }

    fn build_in_camp(&mut self, (plot, structure): Change) {
        let (column, row) = plot.column_and_row();
        self.camp.retain(|place, _| plot_of(place) != Some(plot));
        self.camp.extend(structure.map(|structure| (format!("{column},{row}"), structure.key().to_owned())));
    }

    pub fn dish(&self) -> Option<Boon> {
        self.dish
    }

    /// It takes the place of any dish that is waiting, which is paid back. `receipt` is new for each.
    pub fn cook(&mut self, receipt: Id, boon: Boon) {
        if self.dish != Some(boon) && self.pay(receipt, recipe(boon)) {
            let refund = self.dish.replace(boon).map(recipe).unwrap_or_default();
            purse::enter(&mut self.earnings, receipt, refund);
        }
    }

    pub fn quests_taken(&self) -> Quests {
        let taken = Quest::ALL.iter().copied().filter(|quest| self.quests_taken.contains(&quest.key()));
        taken.take(MAX_QUESTS_TAKEN).collect()
    }

    /// It goes on every expedition until it is done.
    pub fn take_quest(&mut self, quest: Quest, is_wanted: bool) {
        if !is_wanted {
            self.quests_taken.remove(&quest.key());
        } else if self.quests_taken().iter().count() < MAX_QUESTS_TAKEN {
            self.quests_taken.insert(quest.key());
        }
    }
}
