//! The materials that a player has earned and spent. No running total is stored: each amount is filed under a receipt,
//! so two copies of a wallet can be merged without counting anything twice.

use std::collections::BTreeMap;

use sim::wilds::Materials;

use crate::id::ReceiptId;

const STARTING_MATERIALS: Materials = Materials([20, 12, 8, 0]);

/// Amounts of wood, stone, berries and amber. Unlike [`Materials`], they can be negative.
pub type Balance = [i64; 4];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wallet {
    pub(super) earnings: BTreeMap<ReceiptId, Materials>,
    pub(super) spending: BTreeMap<ReceiptId, Materials>,
    /// The debt in each material that has been written off.
    pub(super) forgiven: [u32; 4],
}

impl Wallet {
    pub fn earn(&mut self, receipt: ReceiptId, amount: Materials) {
        record(&mut self.earnings, receipt, amount);
    }

    pub fn spend(&mut self, receipt: ReceiptId, amount: Materials) {
        record(&mut self.spending, receipt, amount);
    }

    pub fn has_spent(&self, receipt: ReceiptId) -> bool {
        self.spending.contains_key(&receipt)
    }

    /// What the player has left, not counting the `tied_up` materials.
    pub fn balance_without(&self, tied_up: impl Iterator<Item = Materials>) -> Balance {
        let credit = sum(self.earnings.values().copied().chain([STARTING_MATERIALS]));
        let debit = sum(self.spending.values().copied().chain(tied_up));
        std::array::from_fn(|material| {
            credit[material] + i64::from(self.forgiven[material]) - debit[material]
        })
    }

    /// Writes off whatever part of `balance` is below zero.
    pub fn forgive_debt(&mut self, balance: Balance) {
        for (forgiven, amount) in self.forgiven.iter_mut().zip(balance) {
            *forgiven = forgiven.saturating_add(u32::try_from(-amount).unwrap_or(0));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.earnings.iter().for_each(|(&receipt, &amount)| self.earn(receipt, amount));
        other.spending.iter().for_each(|(&receipt, &amount)| self.spend(receipt, amount));
        self.forgiven = std::array::from_fn(|material| self.forgiven[material].max(other.forgiven[material]));
    }
}

/// An expedition records its growing total many times under one receipt, so the highest amount of each material is
/// kept.
fn record(entries: &mut BTreeMap<ReceiptId, Materials>, receipt: ReceiptId, amount: Materials) {
    if amount != Materials::default() {
        let entry = entries.entry(receipt).or_default();
        entry.0 = std::array::from_fn(|material| entry.0[material].max(amount.0[material]));
    }
}

fn sum(amounts: impl Iterator<Item = Materials>) -> Balance {
    amounts.fold([0; 4], |total, amount| {
        std::array::from_fn(|material| total[material] + i64::from(amount.0[material]))
    })
}
