//! `riposte guild` and `riposte collection`: what the profile holds, for scripts.

use anyhow::{Context, bail, ensure};
use app::wording;
use link::{RoomName, ServerUrl};
use lobby::Name;
use lobby::text::Text;
use profile::stored::collection;
use profile::stored::identity::{self, ProfileKeys};
use profile::{
    BuildError, BuildSite, Collection, Guild, GuildName, GuildSettings, Membership, MonsterId, building,
    membership,
};
use serde_json::json;
use sim::camp::{COLUMNS, Plot, ROWS};

use super::arguments::GuildTask;
use crate::lab;
use crate::platform::services;

/// Loads the collection. The signing keys are loaded too, so that damage to either is repaired and reported.
pub fn read_collection() -> anyhow::Result<Collection> {
    services().store.load::<ProfileKeys>(identity::FILE);
    services()
        .store
        .try_load(collection::FILE)
        .map_err(|error| anyhow::Error::msg(wording::io_error(error)))
        .context("cannot read the collection")
}

pub fn print_collection() -> anyhow::Result<()> {
    let stored = read_collection()?;
    for pet in stored.monsters.iter() {
        let (id, species) = (MonsterId(pet.id()), pet.species().key());
        let in_trade = stored.trades.holds_monster(id);
        lab::print(
            &json!({ "id": id, "species": species, "level": pet.level, "rare": pet.is_rare(), "in_trade": in_trade }),
        )?;
    }
    Ok(())
}

fn membership_in(stored: &Collection) -> anyhow::Result<&Membership> {
    stored.guilds.current().context("you are in no guild")
}

/// The server and the room of the hall of the player's guild.
pub fn hall() -> anyhow::Result<(ServerUrl, RoomName)> {
    app::session::hall_of(&membership_in(&read_collection()?)?.guild).map_err(anyhow::Error::msg)
}

pub fn run(task: Option<GuildTask>) -> anyhow::Result<()> {
    let mut stored = read_collection()?;
    if let Some(task) = task {
        ProfileKeys::load(&services().store);
        services().store.finish();
        apply(task, &mut stored)?;
        ensure!(services().store.finish(), "it could not be saved");
    }
    stored.guilds.current().map_or(Ok(()), |it| print(&it.guild, &stored))
}

fn apply(task: GuildTask, stored: &mut Collection) -> anyhow::Result<()> {
    let (keys, random_bytes) = (ProfileKeys::load(&services().store).keys, link::random());
    match task {
        GuildTask::Found { name, server } => {
            ensure!(stored.guilds.current().is_none(), "you are in a guild already: leave it first");
            let style = GuildSettings {
                name: GuildName::new(&name),
                server: Text::new(&server.to_string()),
                ..GuildSettings::default()
            };
            ensure!(!style.name.is_empty(), "a guild needs a name");
            ensure!(*style.server == server.to_string(), "that server's address is too long");
            let now = services().system.unix_seconds();
            collection::change(&services().store, stored, move |it| {
                membership::found_guild(it, &keys, &Name::new("Founder"), &style, random_bytes, now)
            });
        }
        GuildTask::Build { structure, column, row } => {
            let plot = Plot::new(column, row);
            let plot = plot
                .with_context(|| format!("columns go from 0 to {}, and rows to {}", COLUMNS - 1, ROWS - 1))?;
            ensure!(building::is_unlocked(stored, structure), "a {} needs a workbench", structure.key());
            let changes = [stored.layout(BuildSite::GuildHouse).change_to(plot, Some(structure))];
            if let Err(error) = building::build(&mut stored.clone(), BuildSite::GuildHouse, &changes, &keys) {
                bail!(wording::build_error(error));
            }
            collection::change(&services().store, stored, move |it| {
                _ = building::build(it, BuildSite::GuildHouse, &changes, &keys)
            });
        }
        GuildTask::Remove { key } => {
            let Membership { key: own_key, guild } = membership_in(stored)?;
            ensure!(guild.leader() == Some(*own_key), "only the guild's leader can remove a member");
            ensure!(keys.find(*own_key).is_some(), wording::build_error(BuildError::MissingSigningKey));
            let mut others =
                guild.members().into_iter().map(|member| member.key).filter(|&it| it != *own_key);
            let member = others.find(|it| it.to_string().eq_ignore_ascii_case(key.trim()));
            let member = member.context("no other member has that key: `riposte guild` lists them")?;
            collection::change(&services().store, stored, move |it| {
                membership::remove_member(it, &keys, member, random_bytes)
            });
        }
        GuildTask::Leave => {
            let charter = membership_in(stored)?.guild.id();
            collection::change(&services().store, stored, move |it| {
                membership::leave_guild(it, &keys, charter)
            });
        }
    }
    Ok(())
}

fn print(guild: &Guild, stored: &Collection) -> anyhow::Result<()> {
    let members = guild.members().into_iter().map(|it| json!({ "key": it.key.to_string(), "name": it.name }));
    let house = guild.house().plots();
    let house = house.iter().map(|(plot, structure)| {
        let (column, row) = plot.column_and_row();
        json!({ "structure": structure.key(), "column": column, "row": row })
    });
    Ok(lab::print(&json!({
        "name": guild.settings().name,
        "server": guild.settings().server,
        "leader": guild.leader().map(|key| key.to_string()),
        "members": Vec::from_iter(members),
        "house": Vec::from_iter(house),
        "materials": stored.materials(),
    }))?)
}
