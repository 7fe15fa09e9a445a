//! The real clock, network and store.

use std::sync::{Arc, LazyLock};

use app::platform::{HostedServer, NearbySearch, Network, Services};
use link::{Destination, Internet, Mesh, RoomName, Transport};
use serde_json::Value;
use store::Store;
use system::{MakeJob, RunningJob, System, Task};

use super::storage::Storage;
use super::transfer::FileTransfer;
use super::{clock, tasks};

/// A program has one store, so that all of its writes wait in one queue.
pub fn services() -> &'static Services {
    static SERVICES: LazyLock<Services> = LazyLock::new(|| Services {
        system: Arc::new(RealSystem),
        store: Store::new(Box::new(Storage), Arc::new(RealSystem), app::wording::store_notice),
        network: Arc::new(RealNetwork),
        transfer: Arc::new(FileTransfer),
    });
    &SERVICES
}

struct RealSystem;

impl System for RealSystem {
    fn now_ms(&self) -> f64 {
        clock::now_ms()
    }

    fn unix_seconds(&self) -> u64 {
        clock::unix_seconds()
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        bytes.chunks_mut(32).for_each(|chunk| chunk.copy_from_slice(&link::random::<32>()[..chunk.len()]));
    }

    fn spawn(&self, task: Task<'static, ()>) {
        tasks::spawn(task);
    }

    fn give_way(&self) -> Task<'static, ()> {
        Box::pin(tasks::give_way())
    }

    fn repeat(&self, make_job: MakeJob) -> Box<dyn RunningJob> {
        tasks::repeat(make_job)
    }

    fn log(&self, line: &str) {
        super::log(line);
    }

    fn report(&self, line: &Value) {
        super::report(line);
    }

    fn is_tracing(&self) -> bool {
        super::is_tracing()
    }
}

struct RealNetwork;

impl Network for RealNetwork {
    fn join(&self, destination: Destination) -> Mesh {
        Mesh::new(destination, self.transport())
    }

    fn transport(&self) -> Box<dyn Transport> {
        Box::new(Internet)
    }

    fn host(&self, room: &RoomName) -> Result<Box<dyn HostedServer>, String> {
        super::start_server(room)
    }

    fn search_nearby(&self) -> Option<Box<dyn NearbySearch>> {
        super::search_nearby()
    }
}
