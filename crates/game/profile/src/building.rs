//! Building in the player's own camp and in their guild's house.

use sim::camp::Structure;
use sim::wilds::Material;
use strum::VariantArray;

use crate::collection::{BuildSite, Collection};
use crate::keys::Keyring;
use crate::layout::LayoutChange;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuildError {
    NotEnough(Material),
    NoGuild,
    /// The profile does not have the key with which the player joined their guild.
    MissingSigningKey,
}

/// Whether the player may build a `structure`. Some structures need a workbench first.
pub fn is_unlocked(collection: &Collection, structure: Structure) -> bool {
    !structure.tuning().needs_workbench || collection.has_built(Structure::Workbench)
}

/// Applies `changes`, or none of them if the player cannot pay for them all. A change that does not find what it
/// expects on its plots is skipped.
pub fn build(
    collection: &mut Collection,
    site: BuildSite,
    changes: &[LayoutChange],
    keys: &Keyring,
) -> Result<(), BuildError> {
    let (camp_before, guilds_before) = (collection.camp.clone(), collection.guilds.clone());
    match site {
        BuildSite::Camp => changes.iter().for_each(|&change| collection.camp.apply(change)),
        BuildSite::GuildHouse if collection.guilds.current().is_none() => return Err(BuildError::NoGuild),
        BuildSite::GuildHouse if collection.guilds.current_with_key(keys).is_none() => {
            return Err(BuildError::MissingSigningKey);
        }
        BuildSite::GuildHouse => collection.guilds.edit_current(keys, |guild| guild.build(changes)),
    }
    // The balance counts the cost of whatever stands, so the changes have already been charged for.
    let balance = collection.balance();
    if let Some(&material) = Material::VARIANTS.iter().find(|&&material| balance[material as usize] < 0) {
        (collection.camp, collection.guilds) = (camp_before, guilds_before);
        return Err(BuildError::NotEnough(material));
    }
    Ok(())
}
