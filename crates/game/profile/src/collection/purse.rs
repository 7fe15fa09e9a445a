//! Materials. No balance is stored: it is what was earned, less what was spent, what stands and what is held for a
//! trade. So whatever is taken down, or is built over by a guild mate, is paid back with no step that could be lost.

use std::collections::BTreeMap;

use sim::wilds::Materials;

use super::{Collection, Site};
use crate::{Barter, Id, Stage};

/// What every player starts with.
const GIFT: Materials = Materials([20, 12, 8, 0]);

pub fn enter(book: &mut BTreeMap<Id, Materials>, id: Id, materials: Materials) {
    if materials != Materials::default() {
        let entry = book.entry(id).or_default();
        entry.0 = std::array::from_fn(|index| entry.0[index].max(materials.0[index]));
    }
}

fn sum(amounts: impl Iterator<Item = Materials>) -> [i64; 4] {
    amounts.fold([0; 4], |sum, more| std::array::from_fn(|index| sum[index] + i64::from(more.0[index])))
}

impl Collection {
    /// It is never left below zero: see [`Collection::forgive_debt`].
    pub(crate) fn balance(&self) -> [i64; 4] {
        let own_camp = self.plots(Site::Camp);
        let current = self.memberships().filter(|membership| membership.is_current());
        let in_house = current.flat_map(|it| it.guild.structures_of(it.key));
        let standing = own_camp.iter().map(|(_, structure)| structure).chain(in_house);
        let pledged = self.deals().filter(|(_, deal)| deal.stage == Stage::Pledged);
        let costs =
            standing.map(|it| it.tuning().cost).chain(pledged.map(|(_, deal)| deal.gives().materials));
        let credit = sum(self.earnings.values().copied().chain([GIFT]));
        let debit = sum(self.spending.values().copied().chain(costs));
        std::array::from_fn(|index| credit[index] + i64::from(self.forgiven[index]) - debit[index])
    }

    /// Call after whatever can show that the same materials were spent twice, as by two copies of one profile.
    pub(super) fn forgive_debt(&mut self) {
        for (kind, balance) in self.balance().into_iter().enumerate() {
            let debt = u32::try_from(-balance).unwrap_or(0);
            self.forgiven[kind] = self.forgiven[kind].saturating_add(debt);
        }
    }

    /// What there is to spend.
    pub fn materials(&self) -> Materials {
        Materials(self.balance().map(|amount| amount.clamp(0, u16::MAX.into()) as u16))
    }

    pub fn affords(&self, cost: Materials) -> bool {
        self.materials().0.into_iter().zip(cost.0).all(|(has, needs)| has >= needs)
    }

    /// Returns whether it was paid just now.
    pub(super) fn pay(&mut self, receipt: Id, cost: Materials) -> bool {
        let pays = !self.spending.contains_key(&receipt) && self.affords(cost);
        self.spending.extend(pays.then_some((receipt, cost)));
        pays
    }

    /// At the workbench. `receipt` is new for each one.
    pub fn barter(&mut self, receipt: Id, barter: Barter) {
        if self.pay(receipt, barter.gives) {
            enter(&mut self.earnings, receipt, barter.gets);
        }
    }
}
