//! Runs the protocol of trades and guilds while a room is a camp. The protocol is shown only the collection as it is
//! stored, so it never signs for something that a crash would forget. The driver also tells the room what is built in
//! the camp.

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
const MAX_OLD_HALLS: usize = 3;
/// A player who must leave a hall stays at most this long, to pass the guild's changes on to the others there.
const MAX_DELAY_BEFORE_LEAVING_MS: Millis = 4000;

/// Why the room is no longer the player's hall.
#[derive(Clone, Debug, PartialEq)]
pub enum HallChange {
    Moved,
    NoLongerAMember(GuildName),
}

fn new_protocol(system: &(dyn System + 'static), me: NodeId, keys: &Keyring, name: Name) -> CampProtocol {
    CampProtocol::new(me, keys.clone(), name, u64::from_le_bytes(system.random()), system.unix_seconds())
}

/// Takes the protocol's messages out of the room's notices. With no protocol, they are dropped.
fn deliver_messages(room: &mut Room, mut protocol: Option<&mut CampProtocol>) {
    for notice in
        room.lobby.output.notices.extract_if(.., |notice| matches!(notice, Notice::ProfileMessage { .. }))
    {
        if let (Notice::ProfileMessage { from, bytes }, Some(protocol)) = (notice, protocol.as_mut()) {
            protocol.receive(from, &bytes);
        }
    }
}

/// Updates the protocol, sends its messages and stores its edits. Returns what the player should be told.
fn update_protocol(
    store: &Store,
    protocol: &mut CampProtocol,
    stored: &Collection,
    room: &mut Room,
    now: Millis,
) -> Vec<CampEvent> {
    let CampOutput { messages, edits, events } = protocol.update(stored, &room.heard_peers(), now);
    messages.into_iter().for_each(|(to, bytes)| room.send_profile_message(to, bytes));
    edits.into_iter().for_each(|edit| store.change(collection::FILE, move |stored| edit(stored)));
    events
}

/// A peer that waits in a hall that the guild has moved from, to tell members who still go there of the move. It takes
/// no seat, and uses only the relay, so that a removed member does not learn this machine's address.
struct OldHallPeer {
    hall: String,
    mesh: Mesh,
    peer: Peer,
    protocol: CampProtocol,
}

impl OldHallPeer {
    fn new(
        services: &Services,
        hall: String,
        current_hall: &Destination,
        keys: &Keyring,
        name: &Name,
        now: Millis,
    ) -> Option<Self> {
        let identity = Identity::new(services.system.random(), 0);
        let destination = Destination {
            room: hall.parse().ok()?,
            identity,
            direct_links: link::DirectLinks::Never,
            ..current_hall.clone()
        };
        let mesh = services.network.join(destination);
        let mut setup = RoomSetup::new(PlayerInfo { name: name.clone(), ..PlayerInfo::default() }, None);
        setup.preferences.wants_seat = false;
        let protocol = new_protocol(&*services.system, mesh.me(), keys, name.clone());
        Some(Self { hall, peer: Peer::without_head(mesh.me(), setup, now), mesh, protocol })
    }

    fn listen(&mut self, now: Millis) {
        self.mesh.receive(&mut self.peer.room, now);
        self.peer.update(now, &mut Default::default);
        deliver_messages(&mut self.peer.room, Some(&mut self.protocol));
        self.mesh.send(&mut self.peer.room, now);
        self.peer.room.take_output();
    }
}

/// One player's side of the trades and guild business in a camp.
pub struct CampDriver {
    services: Services,
    /// `None` offline.
    destination: Option<Destination>,
    /// Whether the player came to build on their guild's house alone.
    pub is_at_house: bool,
    /// `None` outside a camp, and until the player's signing keys are stored.
    protocol: Option<(CampProtocol, Keyring)>,
    old_hall_peers: Vec<OldHallPeer>,
    collection: Watcher<Collection>,
    next_poll: Millis,
    /// Where this player builds, and what they show if they coordinate.
    pub site: BuildSite,
    pub camp: CampView,
    /// Set once the others in the hall have heard of the change, or the wait for that is over.
    pub hall_change: Option<HallChange>,
    hall_changed_at: Option<Millis>,
    /// The owner of the driver takes `news` and resets `has_collection_changed`.
    pub news: Vec<CampEvent>,
    pub has_collection_changed: bool,
}

impl CampDriver {
    pub fn new(services: Services, destination: Option<Destination>) -> Self {
        Self {
            services,
            destination,
            is_at_house: false,
            protocol: None,
            old_hall_peers: Vec::new(),
            collection: Watcher::default(),
            next_poll: 0,
            site: BuildSite::default(),
            camp: CampView::default(),
            hall_change: None,
            hall_changed_at: None,
            news: Vec::new(),
            has_collection_changed: false,
        }
    }

    /// The stored collection, or `None` until it has been read.
    pub fn stored_collection(&self) -> Option<&Collection> {
        self.collection.document.as_ref()
    }

    fn room_name(&self) -> String {
        self.destination.as_ref().map(|destination| destination.room.to_string()).unwrap_or_default()
    }

    fn find_site(&self, stored: &Collection) -> BuildSite {
        let is_house =
            |it: &profile::Membership| self.is_at_house || it.guild.is_or_was_hall(&self.room_name());
        if stored.guilds.current().is_some_and(is_house) { BuildSite::GuildHouse } else { BuildSite::Camp }
    }

    fn find_hall_change(&self, stored: &Collection) -> Option<HallChange> {
        let room = self.room_name();
        let membership = stored.guilds.iter().find(|it| it.guild.is_or_was_hall(&room))?;
        match membership.is_active() {
            true => (membership.guild.hall() != room).then_some(HallChange::Moved),
            false if self.site == BuildSite::GuildHouse => {
                Some(HallChange::NoLongerAMember(membership.guild.settings().name.clone()))
            }
            false => None,
        }
    }

    pub fn request(&mut self, request: CampRequest) {
        self.protocol.iter_mut().for_each(|(protocol, _)| protocol.request(request.clone()));
        self.next_poll = 0;
    }

    /// Call after each update of `room`, before the room's output is taken.
    pub fn update(&mut self, room: &mut Room, now: Millis) {
        deliver_messages(room, self.protocol.as_mut().map(|(protocol, _)| protocol));
        if !room.mode().spec().has_building {
            (self.protocol, self.old_hall_peers, self.camp) = Default::default();
            return;
        }
        self.old_hall_peers.iter_mut().for_each(|old_hall_peer| old_hall_peer.listen(now));
        if now < self.next_poll {
            return;
        }
        let Some(mut has_changed) = self.collection.poll(&self.services.store, collection::FILE) else {
            return;
        };
        self.next_poll = now + POLL_MS;
        let name = room.lobby.player_info.name.clone();
        if self.protocol.is_none() {
            self.protocol = stored_keys(&self.services.store)
                .map(|keys| (new_protocol(&*self.services.system, room.me(), &keys, name.clone()), keys));
            has_changed = true;
        }
        let Some(stored) = self.collection.document.take() else { return };
        let hall_change = self.find_hall_change(&stored);
        if has_changed {
            self.has_collection_changed = true;
            // A removed member leaves the hall's furnishing alone, since the others are still in it.
            if !matches!(hall_change, Some(HallChange::NoLongerAMember(_))) {
                self.site = self.find_site(&stored);
                let built = Furnishing::new(stored.plots(self.site), stored.monsters.roamers());
                room.lobby.furnishing = Furnishing { tiers: stored.tiers(), ..built };
            }
            self.update_old_hall_peers(&stored, &name, now);
        }
        if let Some((protocol, _)) = &mut self.protocol {
            self.news.extend(update_protocol(&self.services.store, protocol, &stored, room, now));
            self.camp = protocol.view(&stored);
            for OldHallPeer { protocol, peer, .. } in &mut self.old_hall_peers {
                update_protocol(&self.services.store, protocol, &stored, &mut peer.room, now);
            }
        }
        self.hall_changed_at = hall_change.as_ref().map(|_| self.hall_changed_at.unwrap_or(now));
        let has_waited = self.hall_changed_at.is_some_and(|at| now >= at + MAX_DELAY_BEFORE_LEAVING_MS);
        self.hall_change = hall_change.filter(|_| has_waited || !self.camp.has_guild_changes_to_share);
        self.collection.document = Some(stored);
    }

    fn update_old_hall_peers(&mut self, stored: &Collection, name: &Name, now: Millis) {
        let (Some(current_hall), Some((_, keys))) = (&self.destination, &self.protocol) else { return };
        let guild =
            stored.guilds.current().map(|it| &it.guild).filter(|guild| guild.hall() == self.room_name());
        let mut halls = guild.map(|guild| guild.old_halls_in_use()).unwrap_or_default();
        halls.truncate(MAX_OLD_HALLS);
        self.old_hall_peers.retain(|old_hall_peer| halls.contains(&old_hall_peer.hall));
        halls.retain(|hall| self.old_hall_peers.iter().all(|old_hall_peer| old_hall_peer.hall != *hall));
        self.old_hall_peers.extend(
            halls
                .into_iter()
                .filter_map(|hall| OldHallPeer::new(&self.services, hall, current_hall, keys, name, now)),
        );
    }
}

/// The player's signing keys, or `None` until one is on the disk. Nothing may be signed with a key that a crash would
/// forget.
fn stored_keys(store: &Store) -> Option<Keyring> {
    let mut keys = Watcher::<ProfileKeys>::default();
    keys.poll(store, identity::FILE)?;
    let keyring = keys.document?.keyring();
    if keyring.is_none() {
        ProfileKeys::load(store);
    }
    keyring
}

/// The server and the room in which a guild meets. The error is a cause for a message.
pub fn hall_of(guild: &Guild) -> Result<(ServerUrl, RoomName), String> {
    Ok((
        guild.settings().server.parse().map_err(wording::address_error)?,
        guild.hall().parse().map_err(wording::address_error)?,
    ))
}
