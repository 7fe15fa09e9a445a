//! What the room says as data, in words for a player. The game and the headless commands share them.

mod files;
mod names;
mod network;

use lobby::{ChatRefusal, Name, Notice, Offence, Unseated};
use profile::{BuildError, CampEvent, MAX_MESSAGE_BYTES, Offer, OfferedMonster, Rejection};
use rollback::Mismatch;
use sim::MAX_SEATS;
use sim::wilds::Material;

pub use self::files::{link_error, map_error, map_mistake, map_problem, replay_error, unreachable_piece};
pub use self::names::{difficulty, handicap, level, monster_move, species, team, weapon};
pub use self::network::{address_error, join_failure, network_error};

/// `None` for what is shown in another way than as a sentence.
pub fn notice(notice: &Notice) -> Option<String> {
    Some(match notice {
        Notice::Joined(name) => format!("{name} joined."),
        Notice::Left(name) => format!("{name} left."),
        Notice::Kicked(name) => format!("{name} was kicked."),
        Notice::Repaired(report) => {
            format!("Your game had drifted from the others' ({}) and was put right.", report.field)
        }
        Notice::Merged => "You are back with the others, and in their match.".to_owned(),
        Notice::MatchDamaged => "The match was damaged and could not go on.".to_owned(),
        Notice::CutOff(_) => "A peer kept sending garbage and was cut off.".to_owned(),
        Notice::OtherVersion { name, version } => {
            format!("{name} runs another version of Riposte ({version}), and cannot be seated with you.")
        }
        Notice::ServerRefused(reason) => format!("The server refused: {reason}."),
        Notice::ChatRefused(ChatRefusal::NoTeams) => {
            "This mode has no teams, so that line was not sent.".to_owned()
        }
        Notice::ChatRefused(ChatRefusal::TooFast) => {
            "You are chatting too fast, so that line was not sent.".to_owned()
        }
        Notice::Chat { .. } | Notice::Graffiti { .. } | Notice::ProfileMessage { .. } => return None,
    })
}

/// As in "rare Jink (level 3), 5 wood".
pub fn offer(offer: &Offer) -> String {
    let pets = offer.monsters.iter().map(|OfferedMonster { pet, .. }| {
        format!(
            "{}{} (level {})",
            if pet.is_rare() { "rare " } else { "" },
            species(pet.species()),
            pet.level
        )
    });
    let materials = offer.materials.iter().map(|(kind, amount)| format!("{amount} {}", material(kind)));
    let parts: Vec<_> = pets.chain(materials).collect();
    if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") }
}

pub fn material(material: Material) -> &'static str {
    match material {
        Material::Wood => "wood",
        Material::Stone => "stone",
        Material::Berry => "berries",
        Material::Amber => "amber",
    }
}

pub fn unbuilt(unbuilt: BuildError) -> String {
    match unbuilt {
        BuildError::NotEnough(kind) => format!("You need more {} for that. Expeditions bring it.", material(kind)),
        BuildError::NoGuild => "You are in no guild.".to_owned(),
        BuildError::MissingKey => "Your profile lacks the key that you joined this guild with. Restore a copy, or import an export, in Profile.".to_owned(),
    }
}

pub fn camp_news(news: &CampEvent) -> String {
    match news {
        CampEvent::Traded(deal) => {
            format!("Traded with {}: {} for {}.", deal.partner_name, offer(deal.gives()), offer(deal.gets()))
        }
        CampEvent::TradeCalledOff => "The trade was called off. You keep what you offered.".to_owned(),
        CampEvent::TradeInterrupted => {
            "The trade was cut short. It settles when you next meet in a camp.".to_owned()
        }
        CampEvent::PartnerLeftTrade => "They have left the table.".to_owned(),
        CampEvent::OfferUnavailable => "What you offered is no longer yours to give.".to_owned(),
        CampEvent::JoinedGuild(guild) => format!("You have joined {guild}."),
        CampEvent::RemovedFromGuild(guild) => {
            format!("You are no longer in {guild}. What you built there is paid back.")
        }
        CampEvent::MessageRejected(rejection) => camp_rejection(*rejection),
    }
}

fn camp_rejection(rejection: Rejection) -> String {
    match rejection {
        Rejection::TooLarge => format!(
            "Something that another player sent was refused: it is over the limit of {} kB.",
            MAX_MESSAGE_BYTES / 1000
        ),
        Rejection::NewerVersion => {
            "Something that another player sent was refused: it is from a newer Riposte.".to_owned()
        }
        Rejection::Damaged => "Something that another player sent was refused: it is damaged.".to_owned(),
        Rejection::Forged => {
            "Something that another player sent was refused: its signature is forged.".to_owned()
        }
    }
}

pub fn unseated(reason: &Unseated) -> String {
    match reason {
        Unseated::Watching => "You are watching.".to_owned(),
        Unseated::NothingToWatch => "Nobody is playing in this room just now.".to_owned(),
        Unseated::Joining => "Joining the others...".to_owned(),
        Unseated::Full => format!("The room is full: all {MAX_SEATS} seats are taken."),
        Unseated::Unreachable(names) => unreachable(names),
        Unseated::Benched { offence: Offence::Diverging, seconds } => {
            format!("Benched for {seconds} s: your game kept disagreeing with the others'.")
        }
        Unseated::Benched { seconds, .. } => {
            format!("Benched for {seconds} s: your connection kept lagging.")
        }
        Unseated::Kicked => "The coordinator kicked you from this room.".to_owned(),
    }
}

pub const NOBODY_THERE: &str =
    "Nobody is in that room. Check the code or the invite, or wait here for the others.";

pub fn unreachable(names: &[Name]) -> String {
    format!(
        "Cannot reach {}. There is no direct way, and the server's relay is off or full: try another network, or tell the server's owner.",
        list(names)
    )
}

pub fn list(names: &[Name]) -> String {
    first_few(&Vec::from_iter(names.iter().map(|name| &**name)))
}

/// And how many more, so that a sentence stays short.
pub fn first_few(all: &[&str]) -> String {
    const MOST_NAMED: usize = 3;
    let named = all[..all.len().min(MOST_NAMED)].join(", ");
    match all.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

/// Such as `1 map` and `2 maps`.
pub fn count(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// How long ago something was.
pub fn age(seconds: u64) -> String {
    match seconds / 60 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

pub const MAY_BE_CLEARED: &str = "This browser may clear what Riposte stores, as Safari does after a week away. An export keeps your monsters safe.";

pub fn mismatch(Mismatch(tick): Mismatch) -> String {
    format!(
        "the simulation is not deterministic: tick {tick} came out differently when it was simulated again"
    )
}

/// Minutes and seconds.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub const NOT_TEXT: &str = "the file is not text: save it again as UTF-8";

/// The address of a server's page, for a map's link. Without a server, it is that of `./run serve`.
pub fn page_of(server: Option<link::ServerUrl>) -> String {
    server.map_or("http://localhost:3536/".to_owned(), |server| format!("{server}/"))
}
