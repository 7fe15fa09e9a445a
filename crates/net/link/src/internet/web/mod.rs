//! The browser's side of the network. `web/src/network.js` is the other half of this.

mod socket;

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::oneshot::Sender;
use futures::future::{AbortHandle, abortable};
use wasm_bindgen::prelude::*;

use crate::NetworkError;

pub use self::socket::WebSocket;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = canLink)]
    pub fn can_link() -> bool;
    #[wasm_bindgen(js_name = isOffline)]
    pub fn is_offline() -> bool;
    #[wasm_bindgen(js_name = takeNewConnections)]
    fn take_new_connections() -> Vec<Connection>;
    #[wasm_bindgen(js_name = fetchText, catch)]
    async fn fetch_text(url: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// An `RTCPeerConnection`.
    type Connection;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
    #[wasm_bindgen(method, getter, js_name = isRelayed)]
    fn uses_turn(this: &Connection) -> Option<bool>;
}

pub fn fetch(url: String, answer: Sender<Result<String, NetworkError>>) {
    let text = |value: JsValue| value.as_string().unwrap_or_default();
    wasm_bindgen_futures::spawn_local(async move {
        answer.send(fetch_text(&url).await.map(text).map_err(|error| NetworkError::System(text(error)))).ok();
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
