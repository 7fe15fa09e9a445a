//! The match at one moment, copied out for drawing.

use std::sync::Arc;

use lobby::TICKS_PER_MS;
use sim::{Fighter, MAX_SEATS, Map, World};

pub struct Frame {
    /// The map that is being played.
    pub map: Map,
    /// The world one tick before the head, to interpolate from.
    pub previous: Box<World>,
    pub head: Box<World>,
    pub tail: Box<World>,
    /// See [`lobby::Peer::answered`].
    pub answered: [Fighter; MAX_SEATS],
    /// When, by [`system::System::now_ms`], the clock stood exactly on the head's tick.
    pub head_at_ms: f64,
}

/// What a [`Frame`] is copied from.
pub struct FrameSource<'a> {
    pub map: &'a Map,
    pub previous: &'a World,
    pub head: &'a World,
    pub tail: &'a World,
    pub answered: [Fighter; MAX_SEATS],
    /// How far the clock has gone from the head's tick to the next, from 0 to 1.
    pub fraction: f64,
}

impl Frame {
    /// Copies a new frame from `source`, or returns `last` if neither the head nor the tail has advanced.
    pub(super) fn next(last: Option<Arc<Self>>, source: FrameSource, now_ms: f64) -> Arc<Self> {
        let FrameSource { map, mut previous, head, tail, answered, fraction } = source;
        let mut head_at_ms = now_ms - fraction / TICKS_PER_MS;
        if let Some(last) = &last {
            if last.head.tick == head.tick {
                if last.head.seed == head.seed && last.tail.tick == tail.tick {
                    return last.clone();
                }
                head_at_ms = last.head_at_ms;
            }
            // A spectator has only the tail, so the world to interpolate from is the one that was last shown.
            if previous.tick == head.tick && last.head.tick + 1 == head.tick {
                previous = &last.head;
            }
        }
        let [previous, head, tail] = [previous, head, tail].map(|world| Box::new(*world));
        Arc::new(Self { map: map.clone(), previous, head, tail, answered, head_at_ms })
    }
}
