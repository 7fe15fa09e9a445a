//! What only an online room has: its invite, the server that this game may run for it, and who was lost with a server.

use std::rc::Rc;

use link::{Connection, Name, Route};
use lobby::Notice;

use crate::platform::{Audience, HostedServer, Reach, Window};
use crate::screens::navigation::RoomAddress;
use crate::session::View;

pub struct Online {
    pub(super) address: RoomAddress,
    /// The link that friends join by, and who can use it.
    pub(super) invite: String,
    pub(super) audience: Audience,
    /// Whether the player came by an invite or a code, and so expects to find people in the room.
    pub(super) expects_others: bool,
    pub(super) is_quick_play: bool,
    /// Whether the player has asked for a room with a private name to be listed.
    pub(super) is_public: bool,
    /// Whether the player has been asked what to do, since the relay that hides their address cannot be used.
    pub(super) was_asked_about_relay: bool,
    /// The server that this game runs for the room, which stops when this is dropped.
    pub(super) host: Option<Box<dyn HostedServer>>,
    pub(super) reach: Option<Reach>,
    /// The players whose links were last seen to need the server.
    relayed: Vec<Name>,
    /// Those of the relayed players who have since fallen silent.
    lost: Vec<Name>,
}

impl Online {
    pub(super) fn new(address: RoomAddress, host: Option<Box<dyn HostedServer>>) -> Self {
        Self {
            invite: String::new(),
            audience: Audience::of(&address.server),
            expects_others: false,
            is_quick_play: false,
            is_public: false,
            was_asked_about_relay: false,
            reach: None,
            relayed: Vec::new(),
            lost: Vec::new(),
            address,
            host,
        }
    }

    /// Brings the invite up to date, and shows the room in a page's address bar. Returns whether the invite changed.
    pub(super) fn refresh_invite(&mut self, window: &Rc<dyn Window>, view: &View) -> bool {
        let reach = self.host.as_ref().map(|host| host.reach());
        let server = view.server.as_ref().unwrap_or(&self.address.server);
        if !self.invite.is_empty() && reach == self.reach && *server == self.address.server {
            return false;
        }
        self.address.server = server.clone();
        self.reach = reach;
        let RoomAddress { server, room, .. } = &self.address;
        let (room_name, server_url) = (room.to_string(), server.to_string());
        let is_home = window.home_server().and_then(|home| home.parse().ok()).as_ref() == Some(server);
        let other_server = Some(&*server_url).filter(|_| !is_home);
        window.show_room(Some(&room_name), other_server);

        // Friends cannot reach a host at the address that it reaches itself at.
        let (shared, audience) = self
            .reach
            .as_ref()
            .map_or((server, Audience::of(server)), |reach| (&reach.server, reach.audience));
        let invite = window
            .page()
            .and_then(|page| page.invite(&room_name, other_server))
            .unwrap_or_else(|| shared.invite(room));
        self.audience = audience;
        std::mem::replace(&mut self.invite, invite) != self.invite
    }

    /// Keeps track of who is out of reach for lack of the server. Call on every frame.
    pub(super) fn follow_links<'a>(&mut self, view: &View, notices: impl Iterator<Item = &'a Notice>) {
        for link in &view.room.links {
            if let (Some(route), Some(_)) = (link.route, link.ping_ms) {
                self.relayed.retain(|name| *name != link.name);
                self.relayed.extend(matches!(route, Route::Relay | Route::Friend).then(|| link.name.clone()));
            }
        }
        for notice in notices {
            if let Notice::Lost(name) = notice {
                self.lost.extend(self.relayed.extract_if(.., |relayed| relayed == name));
            }
        }
        let is_seated = |name: &Name| view.room.links.iter().any(|link| link.is_seated && link.name == *name);
        self.lost.retain(|name| view.connection == Some(Connection::ServerLost) && !is_seated(name));
    }

    /// The players who cannot be reached until the server is back.
    pub(super) fn lost_with_server(&self) -> &[Name] {
        &self.lost
    }
}
