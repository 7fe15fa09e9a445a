//! Runs a player's envoy beside their room while that is a camp. It shows the envoy only what is written, carries out
//! its errands, and tells the room what stands in the camp.

use link::{Destination, Identity, Mesh, RoomName, ServerUrl};
use lobby::{Millis, Name, NodeId, Notice, Peer, PlayerInfo, Room, RoomSetup};
use profile::stored::collection;
use profile::stored::identity::{self, ProfileKeys};
use profile::{
    BuildSite, CampEvent, CampOutput, CampProtocol, CampRequest, CampView, Collection, Guild, GuildName,
    Keyring,
};
use sim::camp::Furnishing;
use store::{Store, Watcher};
use system::System;

use crate::platform::Services;
use crate::wording;

/// The store is read this often, since another window may have changed it.
const POLL_MS: Millis = 100;
const MAX_LOOKOUTS: usize = 3;
/// A player who must leave a hall stays at most this long to tell those who are there why.
const PARTING_MS: Millis = 4000;

/// Why the room is no longer the player's hall.
#[derive(Clone, Debug, PartialEq)]
pub enum HallChange {
    Moved,
    NoLongerAMember(GuildName),
}

fn new_envoy(system: &(dyn System + 'static), me: NodeId, keys: &Keyring, name: Name) -> CampProtocol {
    CampProtocol::new(me, keys.clone(), name, u64::from_le_bytes(system.random()), system.unix_seconds())
}

fn hand_over_parcels(room: &mut Room, mut envoy: Option<&mut CampProtocol>) {
    for notice in
        room.lobby.output.notices.extract_if(.., |notice| matches!(notice, Notice::ProfileMessage { .. }))
    {
        if let (Notice::ProfileMessage { from, bytes }, Some(envoy)) = (notice, envoy.as_mut()) {
            envoy.receive(from, &bytes);
        }
    }
}

fn run_errands(
    store: &Store,
    envoy: &mut CampProtocol,
    kept: &Collection,
    room: &mut Room,
    now: Millis,
) -> Vec<CampEvent> {
    let CampOutput { messages, edits, events } = envoy.update(kept, &room.heard_peers(), now);
    messages.into_iter().for_each(|(to, bytes)| room.send_profile_message(to, bytes));
    edits.into_iter().for_each(|edit| store.change(collection::FILE, move |stored| edit(stored)));
    events
}

/// Waits in a hall that the guild has left, to give the record to members who still go there. It takes no seat, and
/// shows no address to whoever was removed.
struct Lookout {
    hall: String,
    mesh: Mesh,
    peer: Peer,
    envoy: CampProtocol,
}

impl Lookout {
    fn new(
        services: &Services,
        hall: String,
        near: &Destination,
        keys: &Keyring,
        name: &Name,
        now: Millis,
    ) -> Option<Self> {
        let identity = Identity::new(services.system.random());
        let destination =
            Destination { room: hall.parse().ok()?, identity, relay_only: true, ..near.clone() };
        let mesh = services.network.join(destination);
        let mut setup = RoomSetup::new(PlayerInfo { name: name.clone(), ..PlayerInfo::default() }, None);
        setup.preferences.wants_seat = false;
        let envoy = new_envoy(&*services.system, mesh.me(), keys, name.clone());
        Some(Self { hall, peer: Peer::without_head(mesh.me(), setup, now), mesh, envoy })
    }

    fn listen(&mut self, now: Millis) {
        self.mesh.receive(&mut self.peer.room, now);
        self.peer.update(now, &mut Default::default);
        hand_over_parcels(&mut self.peer.room, Some(&mut self.envoy));
        self.mesh.send(&mut self.peer.room, now);
        self.peer.room.take_output();
    }
}

pub struct Steward {
    services: Services,
    /// `None` offline.
    destination: Option<Destination>,
    /// Whether the player came to build on their guild's house alone.
    pub is_at_house: bool,
    envoy: Option<(CampProtocol, Keyring)>,
    lookouts: Vec<Lookout>,
    collection: Watcher<Collection>,
    next_poll: Millis,
    /// Where this player builds, and what they show if they coordinate.
    pub site: BuildSite,
    pub outlook: CampView,
    /// It is set once the others in the hall have heard of it.
    pub hall_change: Option<HallChange>,
    hall_changed_at: Option<Millis>,
    /// Whoever runs it takes these two.
    pub news: Vec<CampEvent>,
    pub has_collection_changed: bool,
}

impl Steward {
    pub fn new(services: Services, destination: Option<Destination>) -> Self {
        Self {
            services,
            destination,
            is_at_house: false,
            envoy: None,
            lookouts: Vec::new(),
            collection: Watcher::default(),
            next_poll: 0,
            site: BuildSite::default(),
            outlook: CampView::default(),
            hall_change: None,
            hall_changed_at: None,
            news: Vec::new(),
            has_collection_changed: false,
        }
    }

    /// `None` until it has been read.
    pub fn kept(&self) -> Option<&Collection> {
        self.collection.document.as_ref()
    }

    fn room_name(&self) -> String {
        self.destination.as_ref().map(|destination| destination.room.to_string()).unwrap_or_default()
    }

    fn find_site(&self, kept: &Collection) -> BuildSite {
        let is_house =
            |it: &profile::Membership| self.is_at_house || it.guild.is_or_was_hall(&self.room_name());
        if kept.guilds.current().is_some_and(is_house) { BuildSite::GuildHouse } else { BuildSite::Camp }
    }

    fn find_hall_change(&self, kept: &Collection) -> Option<HallChange> {
        let room = self.room_name();
        let membership = kept.guilds.iter().find(|it| it.guild.is_or_was_hall(&room))?;
        match membership.is_active() {
            true => (membership.guild.hall() != room).then_some(HallChange::Moved),
            false if self.site == BuildSite::GuildHouse => {
                Some(HallChange::NoLongerAMember(membership.guild.settings().name.clone()))
            }
            false => None,
        }
    }

    pub fn wish(&mut self, wish: CampRequest) {
        self.envoy.iter_mut().for_each(|(envoy, _)| envoy.request(wish.clone()));
        self.next_poll = 0;
    }

    /// Call after each update of `room`, before its reports are taken.
    pub fn update(&mut self, room: &mut Room, now: Millis) {
        hand_over_parcels(room, self.envoy.as_mut().map(|(envoy, _)| envoy));
        if !room.mode().spec().has_building {
            (self.envoy, self.lookouts, self.outlook) = Default::default();
            return;
        }
        self.lookouts.iter_mut().for_each(|lookout| lookout.listen(now));
        if now < self.next_poll {
            return;
        }
        let Some(mut has_changed) = self.collection.poll(&self.services.store, collection::FILE) else {
            return;
        };
        self.next_poll = now + POLL_MS;
        let name = room.lobby.player_info.name.clone();
        if self.envoy.is_none() {
            self.envoy = written_keys(&self.services.store)
                .map(|keys| (new_envoy(&*self.services.system, room.me(), &keys, name.clone()), keys));
            has_changed = true;
        }
        let Some(kept) = self.collection.document.take() else { return };
        let hall_change = self.find_hall_change(&kept);
        if has_changed {
            self.has_collection_changed = true;
            // The hall stays as it is for those who stay.
            if !matches!(hall_change, Some(HallChange::NoLongerAMember(_))) {
                self.site = self.find_site(&kept);
                room.lobby.furnishing = Furnishing::new(kept.plots(self.site), kept.monsters.roamers());
            }
            self.post_lookouts(&kept, &name, now);
        }
        if let Some((envoy, _)) = &mut self.envoy {
            self.news.extend(run_errands(&self.services.store, envoy, &kept, room, now));
            self.outlook = envoy.view(&kept);
            for Lookout { envoy, peer, .. } in &mut self.lookouts {
                run_errands(&self.services.store, envoy, &kept, &mut peer.room, now);
            }
        }
        self.hall_changed_at = hall_change.as_ref().map(|_| self.hall_changed_at.unwrap_or(now));
        let has_waited = self.hall_changed_at.is_some_and(|at| now >= at + PARTING_MS);
        self.hall_change = hall_change.filter(|_| has_waited || !self.outlook.has_guild_changes_to_share);
        self.collection.document = Some(kept);
    }

    fn post_lookouts(&mut self, kept: &Collection, name: &Name, now: Millis) {
        let (Some(near), Some((_, keys))) = (&self.destination, &self.envoy) else { return };
        let guild =
            kept.guilds.current().map(|it| &it.guild).filter(|guild| guild.hall() == self.room_name());
        let mut halls = guild.map(|guild| guild.old_halls_in_use()).unwrap_or_default();
        halls.truncate(MAX_LOOKOUTS);
        self.lookouts.retain(|lookout| halls.contains(&lookout.hall));
        halls.retain(|hall| self.lookouts.iter().all(|lookout| lookout.hall != *hall));
        self.lookouts.extend(
            halls.into_iter().filter_map(|hall| Lookout::new(&self.services, hall, near, keys, name, now)),
        );
    }
}

/// `None` until a key is on the disk, since nothing may be signed with one that a crash would forget.
fn written_keys(store: &Store) -> Option<Keyring> {
    let mut keys = Watcher::<ProfileKeys>::default();
    keys.poll(store, identity::FILE)?;
    let keyring = keys.document?.keyring();
    if keyring.is_none() {
        ProfileKeys::load(store);
    }
    keyring
}

/// The server and the room in which a guild meets. Fails with part of a sentence.
pub fn hall_of(guild: &Guild) -> Result<(ServerUrl, RoomName), String> {
    Ok((
        guild.settings().server.parse().map_err(wording::address_error)?,
        guild.hall().parse().map_err(wording::address_error)?,
    ))
}
