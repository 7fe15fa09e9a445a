//! Building, and what the pot and the quest board have given for the next expedition.

use sim::camp::{Plot, Plots, Structure};
use sim::wilds::{Boon, Material, Quest, Quests};

use super::{Collection, purse};
use crate::{Change, Id, Keyring, Layout, recipe};

pub const MAX_QUESTS_TAKEN: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Site {
    /// The player's own.
    #[default]
    Camp,
    /// Their guild's.
    House,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unbuilt {
    Lacks(Material),
    NoGuild,
    /// The profile lacks the key that its guild was joined with.
    NoKey,
}

fn plot_of(place: &str) -> Option<Plot> {
    let (column, row) = place.split_once(',')?;
    Plot::new(column.trim().parse().ok()?, row.trim().parse().ok()?)
}

impl Collection {
    pub fn layout(&self, site: Site) -> Layout {
        match site {
            Site::Camp => self
                .camp
                .iter()
                .filter_map(|(place, key)| Some((plot_of(place)?, Structure::from_key(key)?.into())))
                .collect(),
            Site::House => self.membership().map(|it| it.guild.house()).unwrap_or_default(),
        }
    }

    pub fn plots(&self, site: Site) -> Plots {
        self.layout(site).plots()
    }

    /// In the player's camp, or in their guild's house.
    pub fn has_built(&self, structure: Structure) -> bool {
        [Site::Camp, Site::House].into_iter().any(|site| self.plots(site).has(structure))
    }

    pub fn knows_how_to_build(&self, structure: Structure) -> bool {
        !structure.tuning().needs_workbench || self.has_built(Structure::Workbench)
    }

    /// Makes none of `changes` unless all can be paid for. One that does not find what it expects is passed over.
    pub fn build(&mut self, site: Site, changes: &[Change], keys: &Keyring) -> Result<(), Unbuilt> {
        let (camp, guild) = (self.camp.clone(), self.guild.clone());
        match site {
            Site::Camp => changes.iter().for_each(|&change| self.build_in_camp(change)),
            Site::House if self.membership().is_none() => return Err(Unbuilt::NoGuild),
            Site::House if self.change_guild(keys, |guild, signer| guild.build(signer, changes)) => {}
            Site::House => return Err(Unbuilt::NoKey),
        }
        let balance = self.balance();
        match Material::ALL.iter().find(|&&kind| balance[kind as usize] < 0) {
            Some(&kind) => {
                (self.camp, self.guild) = (camp, guild);
                Err(Unbuilt::Lacks(kind))
            }
            None => Ok(()),
        }
    }

    fn build_in_camp(&mut self, change: Change) {
        if self.layout(Site::Camp).allows(change) {
            for (plot, piece) in change.results() {
                self.put_in_camp(plot, piece.map(|piece| piece.structure));
            }
        }
    }

    fn put_in_camp(&mut self, plot: Plot, structure: Option<Structure>) {
        let (column, row) = plot.column_and_row();
        self.camp.retain(|place, _| plot_of(place) != Some(plot));
        self.camp.extend(structure.map(|structure| (format!("{column},{row}"), structure.key().to_owned())));
    }

    /// Builds what `other`'s camp has more of, on the same plots where those are free. So a structure that has only been
    /// moved since is not built twice.
    pub(super) fn merge_camp(&mut self, other: &Self) {
        let (mut own, theirs) = (self.plots(Site::Camp), other.plots(Site::Camp));
        let count = |plots: &Plots, kind| plots.iter().filter(|&(_, structure)| structure == kind).count();
        for (plot, structure) in theirs.iter() {
            if own.get(plot).is_none() && count(&own, structure) < count(&theirs, structure) {
                own.set(plot, Some(structure));
                self.put_in_camp(plot, Some(structure));
            }
        }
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
        let taken = Quest::ALL.iter().copied().filter(|quest| self.quests_taken.contains(quest.key()));
        taken.take(MAX_QUESTS_TAKEN).collect()
    }

    /// It goes on every expedition until it is done.
    pub fn take_quest(&mut self, quest: Quest, is_wanted: bool) {
        if !is_wanted {
            self.quests_taken.remove(quest.key());
        } else if self.quests_taken().iter().count() < MAX_QUESTS_TAKEN {
            self.quests_taken.insert(quest.key().to_owned());
        }
    }
}
