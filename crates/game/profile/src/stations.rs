//! What a player can buy at the cooking pot, the training post and the workbench, and the prices. Each price lists
//! wood, stone, berries and amber, in that order.
//!
//! The caller makes a random receipt for each purchase. The store may apply an edit more than once, and the receipt
//! keeps the purchase from being repeated.

use sim::camp::Structure;
use sim::tuning::TOP_LEVEL;
use sim::wilds::{Boon, Materials};

use crate::collection::Collection;
use crate::id::{MonsterId, ReceiptId};

pub const TRAINING_COST: Materials = Materials([0, 0, 4, 0]);

/// What one drill at the player's training post gives.
pub fn training_experience(collection: &Collection) -> u8 {
    50 * collection.tier(Structure::Post)
}

/// The next tier of `structure` and its cost, if it has one.
pub fn next_tier(collection: &Collection, structure: Structure) -> Option<(u8, Materials)> {
    let tier = collection.tier(structure) + 1;
    Some((tier, structure.tier_cost(tier)?))
}

/// Raises `structure` to `tier`, if that is its next and the player can pay.
pub fn raise(collection: &mut Collection, structure: Structure, tier: u8) {
    if let Some((_, cost)) = next_tier(collection, structure).filter(|&(next, _)| next == tier) {
        try_pay(collection, ReceiptId::of_tier(structure, tier), cost);
    }
}

/// The cost of the dish that gives `boon`.
pub fn recipe(boon: Boon) -> Materials {
    Materials(match boon {
        Boon::Hearty => [2, 0, 8, 0],
        Boon::Calm => [1, 0, 5, 0],
        Boon::Sweet => [0, 0, 6, 0],
        Boon::Fiery => [6, 0, 4, 1],
        Boon::Bonded => [2, 0, 4, 0],
        Boon::Fragrant => [0, 0, 6, 2],
        Boon::Wise => [0, 2, 6, 0],
        Boon::Armed => [2, 5, 2, 0],
    })
}

/// An exchange of materials at the workbench, from the player's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barter {
    pub gives: Materials,
    pub gets: Materials,
}

/// The rates are set so that no sequence of barters makes a profit.
pub const BARTERS: [Barter; 5] = [
    Barter { gives: Materials([6, 0, 0, 0]), gets: Materials([0, 4, 0, 0]) },
    Barter { gives: Materials([0, 6, 0, 0]), gets: Materials([4, 0, 0, 0]) },
    Barter { gives: Materials([6, 0, 0, 0]), gets: Materials([0, 0, 3, 0]) },
    Barter { gives: Materials([6, 6, 0, 0]), gets: Materials([0, 0, 0, 1]) },
    Barter { gives: Materials([0, 0, 0, 1]), gets: Materials([4, 4, 0, 0]) },
];

/// Returns false, and spends nothing, if the receipt has been used or the player cannot afford `cost`.
fn try_pay(collection: &mut Collection, receipt: ReceiptId, cost: Materials) -> bool {
    let can_pay = !collection.wallet.has_spent(receipt) && collection.can_afford(cost);
    if can_pay {
        collection.wallet.spend(receipt, cost);
    }
    can_pay
}

/// What the player must have to cook the dish that gives `boon`: its recipe, less the refund of the dish that is waiting.
pub fn needed_to_cook(collection: &Collection, boon: Boon) -> Materials {
    let refund = collection.wilds.dish().map(recipe).unwrap_or_default();
    Materials(std::array::from_fn(|material| recipe(boon).0[material].saturating_sub(refund.0[material])))
}

/// Cooks a dish for the next expedition. A dish that was already waiting is replaced and refunded.
pub fn cook(collection: &mut Collection, receipt: ReceiptId, boon: Boon) {
    let is_new = collection.wilds.dish() != Some(boon) && !collection.wallet.has_spent(receipt);
    if is_new && collection.can_afford(needed_to_cook(collection, boon)) {
        let replaced = collection.wilds.replace_dish(boon);
        collection.wallet.earn(receipt, replaced.map(recipe).unwrap_or_default());
        collection.wallet.spend(receipt, recipe(boon));
    }
}

/// Whether the player can pay for training, and the monster is neither at the top level nor held for a trade.
pub fn can_train(collection: &Collection, id: MonsterId) -> bool {
    collection.offerable_monster(id).is_some_and(|monster| monster.pet.level < TOP_LEVEL)
        && collection.can_afford(TRAINING_COST)
}

pub fn train(collection: &mut Collection, receipt: ReceiptId, id: MonsterId) {
    if let Some(mut pet) = collection.monsters.get(id)
        && can_train(collection, id)
        && try_pay(collection, receipt, TRAINING_COST)
    {
        pet.train(training_experience(collection));
        collection.monsters.update(&pet);
    }
}

pub fn barter(collection: &mut Collection, receipt: ReceiptId, barter: Barter) {
    if try_pay(collection, receipt, barter.gives) {
        collection.wallet.earn(receipt, barter.gets);
    }
}
