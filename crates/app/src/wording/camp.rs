//! Puts what happens in a camp, the players' home base, into words: trades, guilds and building.

use profile::{BuildError, CampEvent, MAX_MESSAGE_BYTES, Offer, OfferedMonster, Rejection};
use render::names;
use sim::wilds::Material;
use text::tr;

use super::join;

/// Lists what is offered in a trade, as in "rare Jink (level 3), 5 wood".
pub fn offer(offer: &Offer) -> String {
    let monsters = offer.monsters.iter().map(|OfferedMonster { pet, .. }| {
        let species = names::species(pet.species());
        match pet.is_rare() {
            true => tr!("offer-rare-monster", species = species, level = pet.level),
            false => tr!("offer-monster", species = species, level = pet.level),
        }
    });
    let materials = offer.materials.iter().map(|(kind, count)| match kind {
        Material::Wood => tr!("materials-amount-wood", count = count),
        Material::Stone => tr!("materials-amount-stone", count = count),
        Material::Berry => tr!("materials-amount-berry", count = count),
        Material::Amber => tr!("materials-amount-amber", count = count),
    });
    let items: Vec<_> = monsters.chain(materials).collect();
    if items.is_empty() { tr!("offer-nothing").to_owned() } else { join(&items) }
}

pub fn material(material: Material) -> &'static str {
    match material {
        Material::Wood => tr!("material-wood"),
        Material::Stone => tr!("material-stone"),
        Material::Berry => tr!("material-berries"),
        Material::Amber => tr!("material-amber"),
    }
}

/// Tells a player why a structure was not built.
pub fn build_error(error: BuildError) -> String {
    match error {
        BuildError::NotEnough(kind) => tr!("build-error-not-enough", material = material(kind)),
        BuildError::NoGuild => tr!("build-error-no-guild").to_owned(),
        BuildError::MissingSigningKey => tr!("build-error-missing-key").to_owned(),
    }
}

/// Tells a player what has come of a trade, or what has happened to their place in a guild.
pub fn camp_event(event: &CampEvent) -> String {
    match event {
        CampEvent::Traded(deal) => tr!(
            "camp-event-traded",
            partner = &*deal.partner_name,
            given = offer(deal.gives()),
            received = offer(deal.gets())
        ),
        CampEvent::TradeCalledOff => tr!("camp-event-trade-called-off").to_owned(),
        CampEvent::TradeInterrupted => tr!("camp-event-trade-interrupted").to_owned(),
        CampEvent::PartnerLeftTrade => tr!("camp-event-partner-left").to_owned(),
        CampEvent::OfferUnavailable => tr!("camp-event-offer-unavailable").to_owned(),
        CampEvent::JoinedGuild(guild) => tr!("camp-event-joined-guild", guild = &**guild),
        CampEvent::RemovedFromGuild(guild) => tr!("camp-event-removed-from-guild", guild = &**guild),
        CampEvent::MessageRejected(rejection) => match rejection {
            Rejection::TooLarge => tr!("camp-event-message-too-large", kilobytes = MAX_MESSAGE_BYTES / 1000),
            Rejection::NewerVersion => tr!("camp-event-message-too-new").to_owned(),
            Rejection::Damaged => tr!("camp-event-message-damaged").to_owned(),
            Rejection::Forged => tr!("camp-event-message-forged").to_owned(),
        },
    }
}
