//! Runs a player's envoy beside their room while that is a camp. It shows the envoy only what is written, carries out
//! its errands, and tells the room what stands in the camp.

use camp::{Collection, Envoy, Errands, News, Outlook, Signer, Site, Wish};
use link::{Destination, Identity, Internet, Mesh};
use room::{Millis, Name, NodeId, Notice, Peer, Profile, Room, RoomSetup};
use sim::Mode;
use sim::camp::Furnishing;

use crate::platform;
use crate::store::profile::ProfileKey;
use crate::store::{self, Document, collection};

/// The store is read this often, since another window may have changed it.
const POLL_MS: Millis = 100;
const MAX_LOOKOUTS: usize = 3;

fn new_envoy(me: NodeId, signer: &Signer, name: Name) -> Envoy {
    Envoy::new(me, signer.clone(), name, u64::from_le_bytes(link::random()), platform::unix_seconds())
}

fn hand_over_parcels(room: &mut Room, mut envoy: Option<&mut Envoy>) {
    for notice in room.output.notices.extract_if(.., |notice| matches!(notice, Notice::Parcel { .. })) {
        if let (Notice::Parcel { from, bytes }, Some(envoy)) = (notice, envoy.as_mut()) {
            envoy.receive(from, &bytes);
        }
    }
}

fn run_errands(envoy: &mut Envoy, kept: &Collection, room: &mut Room, now: Millis) -> Vec<News> {
    let Errands { parcels, edits, news } = envoy.update(kept, &room.company(), now);
    parcels.into_iter().for_each(|(to, bytes)| room.send_parcel(to, bytes));
    edits.into_iter().for_each(|edit| store::change(collection::FILE, move |stored| edit(stored)));
    news
}

/// Waits in a hall that the guild has left, to give the record to members who still go there. It takes no seat, and
/// shows no address to whoever was removed.
struct Lookout {
    hall: String,
    mesh: Mesh,
    peer: Peer,
    envoy: Envoy,
}

impl Lookout {
    fn new(hall: String, near: &Destination, signer: &Signer, name: &Name, now: Millis) -> Option<Self> {
        let identity = Identity::new(link::random());
        let destination =
            Destination { room: hall.parse().ok()?, identity, relay_only: true, ..near.clone() };
        let mesh = Mesh::new(destination, Box::new(Internet));
        let mut setup = RoomSetup::new(Profile { name: name.clone(), ..Profile::default() }, None);
        setup.preferences.wants_seat = false;
        let envoy = new_envoy(mesh.me(), signer, name.clone());
        Some(Self { hall, peer: Peer::without_head(mesh.me(), setup, now), mesh, envoy })
    }

    fn listen(&mut self, now: Millis) {
        self.mesh.receive(&mut self.peer.room, now);
        self.peer.update(now, &mut Default::default);
        hand_over_parcels(&mut self.peer.room, Some(&mut self.envoy));
        self.mesh.send(&mut self.peer.room, now);
        self.peer.room.output.take_reports();
    }
}

#[derive(Default)]
pub struct Steward {
    /// `None` offline.
    destination: Option<Destination>,
    /// Whether the player came to build on their guild's house alone.
    pub is_at_house: bool,
    envoy: Option<(Envoy, Signer)>,
    lookouts: Vec<Lookout>,
    /// The collection as it was last read, and its text.
    kept: Collection,
    text: Option<String>,
    next_poll: Millis,
    /// Where this player builds, and what they show if they coordinate.
    pub site: Site,
    pub outlook: Outlook,
    /// Whoever runs it takes these two.
    pub news: Vec<News>,
    pub has_collection_changed: bool,
}

impl Steward {
    pub fn new(destination: Option<Destination>) -> Self {
        Self { destination, ..Self::default() }
    }

    /// `None` until it has been read.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn kept(&self) -> Option<&Collection> {
        self.text.as_ref().map(|_| &self.kept)
    }

    fn room_name(&self) -> String {
        self.destination.as_ref().map(|destination| destination.room.to_string()).unwrap_or_default()
    }

    fn find_site(&self) -> Site {
        let is_house = |it: &camp::Membership| self.is_at_house || it.guild.has_met_in(&self.room_name());
        if self.kept.membership().is_some_and(is_house) { Site::House } else { Site::Camp }
    }

    pub fn wish(&mut self, wish: Wish) {
        self.envoy.iter_mut().for_each(|(envoy, _)| envoy.wish(wish.clone()));
        self.next_poll = 0;
    }

    /// Call after each update of `room`, before its reports are taken.
    pub fn update(&mut self, room: &mut Room, now: Millis) {
        hand_over_parcels(room, self.envoy.as_mut().map(|(envoy, _)| envoy));
        if room.mode() != Mode::Camp {
            (self.envoy, self.lookouts, self.outlook) = Default::default();
            return;
        }
        self.lookouts.iter_mut().for_each(|lookout| lookout.listen(now));
        if now < self.next_poll {
            return;
        }
        let Some(text) = store::written(collection::FILE) else { return };
        self.next_poll = now + POLL_MS;
        let name = room.preferences.profile.name.clone();
        if self.envoy.is_none() {
            self.envoy = ProfileKey::written()
                .map(|key| (new_envoy(room.me(), &key.signer(), name.clone()), key.signer()));
            self.text = None;
        }
        if self.text.as_ref() != Some(&text) {
            if store::check_version(&text, Collection::VERSION).is_err() {
                return;
            }
            self.kept = Collection::read(&text).0;
            self.text = Some(text);
            self.has_collection_changed = true;
            self.site = self.find_site();
            room.lobby.furnishing = Furnishing::new(self.kept.plots(self.site), self.kept.roamers());
            self.post_lookouts(&name, now);
        }
        let Some((envoy, _)) = &mut self.envoy else { return };
        self.news.extend(run_errands(envoy, &self.kept, room, now));
        self.outlook = envoy.outlook(&self.kept);
        for Lookout { envoy, peer, .. } in &mut self.lookouts {
            run_errands(envoy, &self.kept, &mut peer.room, now);
        }
    }

    fn post_lookouts(&mut self, name: &Name, now: Millis) {
        let (Some(near), Some((_, signer))) = (&self.destination, &self.envoy) else { return };
        let guild =
            self.kept.membership().map(|it| &it.guild).filter(|guild| guild.hall() == self.room_name());
        let mut halls = guild.map(|guild| guild.halls_left_behind()).unwrap_or_default();
        halls.truncate(MAX_LOOKOUTS);
        self.lookouts.retain(|lookout| halls.contains(&lookout.hall));
        halls.retain(|hall| self.lookouts.iter().all(|lookout| lookout.hall != *hall));
        self.lookouts
            .extend(halls.into_iter().filter_map(|hall| Lookout::new(hall, near, signer, name, now)));
    }
}
