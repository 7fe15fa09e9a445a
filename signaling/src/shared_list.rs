//! Shares one list of rooms among several servers. Each server stores its own rooms in Redis under a key that
//! expires, and reads the others'. That runs on a thread of its own, so no player ever waits for Redis.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use redis::{Client, Connection, RedisResult};

use crate::Shared;
use crate::listing::{self, Entry};

/// The Redis set that holds every server's key.
const SERVERS: &str = "riposte:servers";
const INTERVAL: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(2);
/// A server that has died is out of the list after this long.
const EXPIRY_SECONDS: u64 = 5;

/// The other servers' rooms.
#[derive(Default)]
pub struct OtherServers(Mutex<Vec<Entry>>);

impl OtherServers {
    fn rooms(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn all_rooms(shared: &Shared) -> Vec<Entry> {
    let mut rooms = shared.registry.public_rooms();
    rooms.extend_from_slice(&shared.other_servers.rooms());
    listing::sort_and_trim(rooms)
}

/// Starts the thread that shares the list, if `--redis` was given.
pub fn start(shared: &Arc<Shared>) {
    if let Some(client) = shared.config.redis.clone() {
        let shared = Arc::downgrade(shared);
        std::thread::spawn(move || share_while_serving(&client, &shared));
    }
}

fn share_while_serving(client: &Client, shared: &Weak<Shared>) {
    let key = format!("riposte:rooms:{}", uuid::Uuid::new_v4());
    let mut connection = None;
    let mut was_sharing = None;
    while let Some(shared) = shared.upgrade() {
        let outcome = connection.take().map_or_else(|| connect(client), Ok).and_then(|mut open| {
            let rooms = exchange(&mut open, &key, &shared.registry.public_rooms())?;
            connection = Some(open);
            Ok(rooms)
        });
        if was_sharing.replace(outcome.is_ok()) != Some(outcome.is_ok()) {
            match &outcome {
                Ok(_) => tracing::info!("sharing the list of rooms through Redis"),
                Err(error) => {
                    tracing::warn!(%error, "cannot use Redis, so only this server's rooms are listed")
                }
            }
        }
        *shared.other_servers.rooms() = outcome.unwrap_or_default();
        drop(shared);
        std::thread::sleep(INTERVAL);
    }
}

fn connect(client: &Client) -> RedisResult<Connection> {
    let connection = client.get_connection_with_timeout(TIMEOUT)?;
    connection.set_read_timeout(Some(TIMEOUT))?;
    connection.set_write_timeout(Some(TIMEOUT))?;
    Ok(connection)
}

/// Writes our rooms, and returns everyone else's.
fn exchange(connection: &mut Connection, own_key: &str, ours: &[Entry]) -> RedisResult<Vec<Entry>> {
    let json = serde_json::to_string(ours).expect("a listing is plain data");
    let mut publish = redis::pipe();
    publish.set_ex(own_key, json, EXPIRY_SECONDS).ignore().sadd(SERVERS, own_key).ignore().smembers(SERVERS);
    let (keys,): (Vec<String>,) = publish.query(connection)?;
    let lists: Vec<Option<String>> = redis::cmd("MGET").arg(&keys).query(connection)?;

    let mut theirs = Vec::new();
    for (key, list) in keys.iter().zip(lists).filter(|(key, _)| *key != own_key) {
        match list {
            Some(json) => theirs.extend(serde_json::from_str::<Vec<Entry>>(&json).unwrap_or_default()),
            None => redis::cmd("SREM").arg(SERVERS).arg(key).exec(connection)?,
        }
    }
    Ok(listing::sort_and_trim(theirs))
}
