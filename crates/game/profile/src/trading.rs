//! The steps of a trade that change a collection. Each step checks the collection as it is stored at that moment, so
//! two windows of one profile cannot both trade the same monster.

use crate::collection::Collection;
use crate::keys::Signature;
use crate::trade::{Offer, TradeRecord, TradeStage};

/// Whether the player still has everything in `offer`, unchanged and not held for another trade.
pub fn can_give(collection: &Collection, offer: &Offer) -> bool {
    offer.monsters.iter().all(|monster| collection.offerable_monster(monster.id()) == Some(*monster))
        && collection.can_afford(offer.materials)
}

/// Whether the player has room for the monsters in `gets` once `gives` has gone, and owns none of them already.
pub fn can_receive(collection: &Collection, gets: &Offer, gives: &Offer) -> bool {
    let has_room = gets.monsters.len() <= gives.monsters.len() + collection.monsters.free_slots();
    has_room && gets.monsters.iter().all(|monster| !collection.monsters.contains(monster.id()))
}

/// Stores a trade that both players have confirmed, which holds the player's offer. Does nothing if the player can no
/// longer make the trade.
pub fn begin(collection: &mut Collection, trade: &TradeRecord) {
    let is_new = collection.trades.get(trade.contract.id()).is_none();
    if is_new && can_give(collection, trade.gives()) && can_receive(collection, trade.gets(), trade.gives()) {
        collection.trades.insert(trade.clone());
    }
}

/// Exchanges the monsters and materials of a trade that the partner has signed.
///
/// A trade that the player has taken back, or has no record of, is completed only if the partner has completed it.
pub fn complete(
    collection: &mut Collection,
    trade: &TradeRecord,
    partner_signature: Signature,
    has_partner_completed: bool,
) {
    let id = trade.contract.id();
    match collection.trades.get(id).map(|stored| stored.stage) {
        Some(TradeStage::Completed { .. }) if has_partner_completed => {
            return collection.trades.acknowledge(id);
        }
        Some(TradeStage::Pending) => {}
        Some(TradeStage::TakenBack) | None if has_partner_completed => {}
        Some(TradeStage::Completed { .. } | TradeStage::TakenBack) | None => return,
    }
    trade.gives().monsters.iter().for_each(|monster| collection.monsters.remove_traded(monster));
    trade.gets().monsters.iter().for_each(|monster| collection.monsters.add_traded(monster));
    collection.wallet.spend(id.into(), trade.gives().materials);
    collection.wallet.earn(id.into(), trade.gets().materials);
    let stage = TradeStage::Completed { partner_signature, is_acknowledged: has_partner_completed };
    collection.trades.insert(TradeRecord { stage, ..trade.clone() });
    // If the player took the offer back, they may have spent its materials since.
    collection.forgive_debt();
}
