//! Any bytes at all, as a pulse, a message and a map.

use lobby::wire::{Message, Pulse};
use sim::Map;

pub fn decoders(data: &[u8]) {
    if let Some(pulse) = Pulse::decode(data) {
        assert_eq!(Pulse::decode(&pulse.encode().bytes), Some(pulse));
    }
    for bytes in [data, &lz4_flex::compress_prepend_size(data)] {
        assert!(
            Message::decode(bytes).is_none_or(|message| Message::decode(&message.encode().bytes).is_some())
        );
    }
    Map::parse(&format!("name = 'A'\ngrid = '''\n{}'''", String::from_utf8_lossy(data))).ok();
}
