//! The browser's side of the network. `web/src/network.js` is the other half of this.

mod socket;

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::oneshot::Sender;
use futures::future::{AbortHandle, abortable};
use wasm_bindgen::prelude::*;

use crate::NetworkError;
use crate::transport::Response;

pub use self::socket::WebSocket;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = canLink)]
    pub fn can_link() -> bool;
    #[wasm_bindgen(js_name = isOffline)]
    pub fn is_offline() -> bool;
    #[wasm_bindgen(js_name = countNetworkChanges)]
    fn count_network_changes() -> u32;
    #[wasm_bindgen(js_name = takeNewConnections)]
    fn take_new_connections() -> Vec<Connection>;
    #[wasm_bindgen(js_name = fetchText)]
    async fn fetch_text(url: &str) -> JsValue;
}

#[wasm_bindgen]
extern "C" {
    /// What `fetchText` resolves to.
    type Fetched;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Fetched) -> Option<u16>;
    #[wasm_bindgen(method, getter, js_name = isMixedContent)]
    fn is_mixed_content(this: &Fetched) -> bool;
    #[wasm_bindgen(method, getter)]
    fn url(this: &Fetched) -> String;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Fetched) -> String;

    /// An `RTCPeerConnection`.
    type Connection;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
    #[wasm_bindgen(method, getter, js_name = isRelayed)]
    fn uses_turn(this: &Connection) -> Option<bool>;
}

pub fn network_id() -> u64 {
    count_network_changes().into()
}

pub fn fetch(url: String, answer: Sender<Result<Response, NetworkError>>) {
    wasm_bindgen_futures::spawn_local(async move {
        let fetched: Fetched = fetch_text(&url).await.unchecked_into();
        let result = match fetched.status() {
            Some(200) => Ok(Response { url: fetched.url(), body: fetched.body() }),
            Some(status) => Err(NetworkError::WrongServer { http_status: status.try_into().ok() }),
            None if fetched.is_mixed_content() => Err(NetworkError::InsecureServer),
            None => Err(NetworkError::NoAnswer),
        };
        answer.send(result).ok();
    });
}

/// A future that runs until the task is dropped. Dropping also closes the WebRTC connections that the future
/// made, because matchbox never closes them and a page may only have so many.
pub struct Task {
    abort: AbortHandle,
    connections: Rc<RefCell<Vec<Connection>>>,
}

impl Task {
    pub fn spawn(future: impl Future<Output = ()> + 'static) -> Self {
        let (future, abort) = abortable(future);
        let mut future = Box::pin(future);
        let connections = Rc::new(RefCell::new(Vec::new()));
        let made = connections.clone();
        wasm_bindgen_futures::spawn_local(std::future::poll_fn(move |context| {
            let progress = future.as_mut().poll(context).map(drop);
            made.borrow_mut().extend(take_new_connections());
            progress
        }));
        Self { abort, connections }
    }

    /// Returns whether the task's WebRTC connection goes through TURN, once the browser has said.
    pub fn uses_turn(&self) -> Option<bool> {
        self.connections.borrow().first()?.uses_turn()
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.abort.abort();
        self.connections.take().iter().for_each(Connection::close);
    }
}
