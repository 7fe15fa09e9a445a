//! Announces a hosted room on the local network, and lists those that others announce, by mDNS.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use relay::text::Name;

const SERVICE: &str = "_riposte._tcp.local.";
/// Anyone on the network can announce, so the list has a limit.
const MAX_ROOMS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct HostedRoom {
    pub server: SocketAddr,
    pub room: String,
    pub host_name: Name,
}

/// Announces a room until it is dropped.
pub struct Announcement {
    daemon: ServiceDaemon,
    full_name: String,
}

impl Announcement {
    pub fn start(hosted: &HostedRoom) -> Result<Self, mdns_sd::Error> {
        let properties = [("room", &*hosted.room), ("host", &*hosted.host_name)];
        let machine = format!("riposte-{}.local.", hosted.room);
        let service = ServiceInfo::new(
            SERVICE,
            &hosted.room,
            &machine,
            hosted.server.ip(),
            hosted.server.port(),
            &properties[..],
        )?;
        let announcement =
            Self { daemon: ServiceDaemon::new()?, full_name: service.get_fullname().to_owned() };
        announcement.daemon.register(service)?;
        Ok(announcement)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        self.daemon.unregister(&self.full_name).ok();
        self.daemon.shutdown().ok();
    }
}

/// Listens for announcements until it is dropped.
pub struct Search {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
    rooms: BTreeMap<String, HostedRoom>,
}

impl Search {
    pub fn start() -> Result<Self, mdns_sd::Error> {
        let daemon = ServiceDaemon::new()?;
        Ok(Self { events: daemon.browse(SERVICE)?, daemon, rooms: BTreeMap::new() })
    }

    pub fn rooms(&mut self) -> impl Iterator<Item = &HostedRoom> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.rooms.len() < MAX_ROOMS => {
                    self.rooms.extend(read(&service).map(|room| (service.fullname, room)));
                }
                ServiceEvent::ServiceRemoved(_, full_name) => _ = self.rooms.remove(&full_name),
                _ => {}
            }
        }
        self.rooms.values()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.daemon.shutdown().ok();
    }
}

fn read(service: &ResolvedService) -> Option<HostedRoom> {
    Some(HostedRoom {
        server: (
            service.get_addresses().iter().map(|address| address.to_ip_addr()).min()?,
            service.get_port(),
        )
            .into(),
        room: service.get_property_val_str("room")?.to_owned(),
        host_name: Name::new(service.get_property_val_str("host")?),
    })
}
