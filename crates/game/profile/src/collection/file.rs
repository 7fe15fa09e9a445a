//! The layout of `collection.toml`, and its conversion to and from a [`Collection`].
//!
//! The file is flat, while a collection is made of parts. Serde's `flatten` could bridge the two, but it would hide
//! unknown keys and the line numbers of mistakes, both of which the player is told about.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sim::wilds::{Boon, Materials};

use super::Collection;
use super::camp::Camp;
use super::memberships::Memberships;
use super::monsters::{Monsters, ReleasedMonster, StoredMonster};
use super::trades::Trades;
use super::wallet::Wallet;
use super::wilds::WildsProgress;
use crate::encoding::Base64;
use crate::guild::Membership;
use crate::id::{ExpeditionId, MonsterId, ReceiptId};
use crate::trophies::ExpeditionWin;

/// The fields' names are the file's keys, so they must not change. Each field is described in the part that holds it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CollectionFile {
    team: Vec<MonsterId>,
    met: BTreeSet<String>,
    caught: BTreeSet<String>,
    quests_done: BTreeSet<String>,
    quests_taken: BTreeSet<String>,
    dish: Option<Boon>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    fed: BTreeSet<ExpeditionId>,
    guild: Option<Base64<Membership>>,
    other_guilds: Vec<Base64<Membership>>,
    forgiven: [u32; 4],
    earnings: BTreeMap<ReceiptId, Materials>,
    spending: BTreeMap<ReceiptId, Materials>,
    camp: Camp,
    gone: BTreeMap<MonsterId, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    merged: BTreeMap<MonsterId, u32>,
    released: BTreeMap<MonsterId, ReleasedMonster>,
    trades: Trades,
    wins: BTreeMap<ExpeditionId, ExpeditionWin>,
    monsters: BTreeMap<MonsterId, StoredMonster>,
}

impl From<CollectionFile> for Collection {
    fn from(file: CollectionFile) -> Self {
        let memberships = file.guild.into_iter().chain(file.other_guilds);
        Self {
            monsters: Monsters {
                owned: file.monsters,
                chosen_team: file.team,
                gone: file.gone,
                merged: file.merged,
                released: file.released,
                species_caught: file.caught,
            },
            wilds: WildsProgress {
                species_seen: file.met,
                quests_done: file.quests_done,
                quests_taken: file.quests_taken,
                dish: file.dish,
                fed: file.fed,
                wins: file.wins,
            },
            trades: file.trades,
            guilds: Memberships(memberships.map(|Base64(membership)| membership).collect()),
            camp: file.camp,
            wallet: Wallet { earnings: file.earnings, spending: file.spending, forgiven: file.forgiven },
        }
    }
}

impl From<Collection> for CollectionFile {
    fn from(Collection { monsters, wilds, trades, guilds, camp, wallet }: Collection) -> Self {
        let mut memberships = guilds.0.into_iter().map(Base64);
        Self {
            team: monsters.chosen_team,
            met: wilds.species_seen,
            caught: monsters.species_caught,
            quests_done: wilds.quests_done,
            quests_taken: wilds.quests_taken,
            dish: wilds.dish,
            fed: wilds.fed,
            guild: memberships.next(),
            other_guilds: memberships.collect(),
            forgiven: wallet.forgiven,
            earnings: wallet.earnings,
            spending: wallet.spending,
            camp,
            gone: monsters.gone,
            merged: monsters.merged,
            released: monsters.released,
            trades,
            wins: wilds.wins,
            monsters: monsters.owned,
        }
    }
}
