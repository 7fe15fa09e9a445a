//! The browser's WebSocket, whose events are queued until they are polled.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use crate::NetworkError;
use crate::transport::{Socket, SocketEvent};

pub struct WebSocket {
    socket: Option<web_sys::WebSocket>,
    events: Rc<RefCell<VecDeque<SocketEvent>>>,
    on_event: Closure<dyn FnMut(JsValue)>,
}

impl WebSocket {
    pub fn connect(url: &str) -> Self {
        let events = Rc::new(RefCell::new(VecDeque::new()));
        let queue = events.clone();
        // A browser never tells a page why a connection failed.
        let on_event = Closure::new(move |event: JsValue| match event.dyn_into::<MessageEvent>() {
            Ok(message) => {
                let data = message.data();
                let binary = || SocketEvent::Binary(js_sys::Uint8Array::new(&data).to_vec());
                queue.borrow_mut().push_back(data.as_string().map_or_else(binary, SocketEvent::Text));
            }
            Err(_) => queue.borrow_mut().push_back(SocketEvent::Closed(NetworkError::HiddenByBrowser)),
        });
        let this = Self { socket: web_sys::WebSocket::new(url).ok(), events, on_event };
        match &this.socket {
            Some(socket) => {
                socket.set_binary_type(web_sys::BinaryType::Arraybuffer);
                socket.set_onmessage(Some(this.on_event.as_ref().unchecked_ref()));
                socket.set_onclose(Some(this.on_event.as_ref().unchecked_ref()));
            }
            None => this.events.borrow_mut().push_back(SocketEvent::Closed(NetworkError::InsecureServer)),
        }
        this
    }
}

impl Socket for WebSocket {
    fn send(&self, text: String) {
        self.socket.as_ref().map(|socket| socket.send_with_str(&text));
    }

    fn send_binary(&self, bytes: Vec<u8>) {
        self.socket.as_ref().map(|socket| socket.send_with_u8_array(&bytes));
    }

    fn unsent_bytes(&self) -> usize {
        self.socket.as_ref().map_or(0, |socket| socket.buffered_amount() as usize)
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        self.events.borrow_mut().pop_front()
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        if let Some(socket) = &self.socket {
            socket.set_onmessage(None);
            socket.set_onclose(None);
            socket.close().ok();
        }
    }
}
