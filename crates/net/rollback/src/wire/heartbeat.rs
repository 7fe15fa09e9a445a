//! The heartbeat and its encoding. Nearly all traffic is heartbeats, and most of a heartbeat is inputs that
//! differ little from one tick to the next.

use link::{Channel, Packet};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::epoch::EpochTag;
use crate::input::{Input, Tick};

/// The limit is under any path's MTU, so that a heartbeat is never split.
const MAX_HEARTBEAT_BYTES: usize = 1000;
const USUAL_HEARTBEAT_BYTES: usize = 64;
pub const MAX_HEARTBEAT_INPUTS: usize = 128;
/// This many of an input's lowest bits are sent as a difference, which suits an analog value such as an
/// angle.
const ANALOG_BITS: u32 = 11;

/// The unreliable packet that goes to each other player on up to every tick, and to everyone else ten times a
/// second.
#[derive(Clone, Debug, PartialEq)]
pub struct Heartbeat {
    /// The low bits of the sender's clock.
    pub sent_ms: u16,
    /// The receiver's newest `sent_ms`, plus the time that the sender has held it.
    pub echo_ms: Option<u16>,
    /// The version of the receiver's status that the sender has.
    pub status_seen: u32,
    pub epoch: Option<EpochTag>,
    /// The first tick whose inputs the sender still needs from the receiver.
    pub wants: Tick,
    /// A tick of the sender's tail, and the low half of its checksum. Each is sent once.
    pub checksum: Option<(Tick, u32)>,
    pub inputs: Option<RecentInputs>,
    pub live_state: Option<LiveState>,
}

/// A few bytes that a peer shows to the others with no agreement and no rollback, such as where it stands in a lobby.
pub type LiveState = [u8; 8];

/// Every input of the sender's that the receiver has not acknowledged.
#[derive(Clone, Debug, PartialEq)]
pub struct RecentInputs {
    pub head: Tick,
    /// How far the sender's clock is past its head, in eighths of a tick.
    pub eighths: u8,
    pub first: Tick,
    pub inputs: Vec<Input>,
}

/// The start of an encoded heartbeat. `parts` has a bit for each optional part, and [`RecentInputs::eighths`] in its top
/// three. What is the same for every receiver comes last, so that the links can send it once. postcard writes a small number
/// in one byte, so ticks are sent relative to `wants`.
#[derive(Serialize, Deserialize)]
struct Header {
    parts: u8,
    status_seen: u32,
    wants: Tick,
}

const ECHO: u8 = 1;
const EPOCH: u8 = 2;
const CHECKSUM: u8 = 4;
const INPUTS: u8 = 8;
const LIVE_STATE: u8 = 16;
const EIGHTHS_SHIFT: u32 = 5;

#[derive(Serialize, Deserialize)]
struct PackedInputs {
    head: i32,
    first: i32,
    /// For each input: twice the zigzag-encoded change in its analog bits, plus one if any other bit changed.
    /// In that case the next number has a bit set for each that did.
    changes: Vec<u32>,
}

fn changes_in(inputs: &[Input]) -> Vec<u32> {
    let mut changes = Vec::with_capacity(2 * inputs.len());
    let mut last = 0;
    for next in inputs.iter().copied().map(Input::bits) {
        let delta = (next.wrapping_sub(last) << (32 - ANALOG_BITS)) as i32 >> (32 - ANALOG_BITS);
        // 0, -1, 1, -2 and so on become 0, 1, 2, 3.
        let zigzag = (delta << 1 ^ delta >> 31) as u32;
        let others = (next ^ last) >> ANALOG_BITS;
        changes.push(zigzag << 1 | u32::from(others != 0));
        changes.extend((others != 0).then_some(others));
        last = next;
    }
    changes
}

fn inputs_after(changes: &[u32]) -> Option<Vec<Input>> {
    const ANALOG_MASK: u32 = (1 << ANALOG_BITS) - 1;
    let mut changes = changes.iter();
    let mut inputs = Vec::with_capacity(changes.len());
    let mut last = 0u32;
    while let Some(change) = changes.next() {
        let zigzag = change >> 1;
        let delta = (zigzag >> 1) ^ (zigzag & 1).wrapping_neg();
        let others = if change & 1 == 1 { *changes.next()? } else { 0 };
        last = (last & !ANALOG_MASK) ^ (others << ANALOG_BITS) | (last.wrapping_add(delta) & ANALOG_MASK);
        inputs.push(Input::from_bits(last));
    }
    (inputs.len() <= MAX_HEARTBEAT_INPUTS).then_some(inputs)
}

fn write(bytes: &mut Vec<u8>, part: Option<impl Serialize>) {
    if let Some(part) = part {
        postcard::to_io(&part, bytes).expect("a heartbeat is plain data");
    }
}

/// Reads an optional part. Returns `None` if the part is cut short, and `Some(None)` if it is absent.
fn read<T: DeserializeOwned>(bytes: &mut &[u8], is_there: bool) -> Option<Option<T>> {
    if !is_there {
        return Some(None);
    }
    let (part, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(Some(part))
}

impl Heartbeat {
    pub fn encode(&self) -> Packet {
        let Self { sent_ms, echo_ms, status_seen, epoch, wants, checksum, ref inputs, live_state } = *self;
        let parts = [
            (ECHO, echo_ms.is_some()),
            (EPOCH, epoch.is_some()),
            (CHECKSUM, checksum.is_some()),
            (INPUTS, inputs.is_some()),
            (LIVE_STATE, live_state.is_some()),
        ];
        let parts = parts.into_iter().filter_map(|(bit, is_there)| is_there.then_some(bit)).sum::<u8>()
            | inputs.as_ref().map_or(0, |recent| recent.eighths << EIGHTHS_SHIFT);
        let distance = |tick: Tick| tick.wrapping_sub(wants) as i32;
        let pack = |recent: &RecentInputs| PackedInputs {
            head: distance(recent.head),
            first: distance(recent.first),
            changes: changes_in(&recent.inputs),
        };

        let mut bytes = Vec::with_capacity(USUAL_HEARTBEAT_BYTES);
        write(&mut bytes, Some(Header { parts, status_seen, wants }));
        write(&mut bytes, echo_ms.map(u16::to_le_bytes));
        write(&mut bytes, checksum.map(|(tick, checksum)| (distance(tick), checksum.to_le_bytes())));
        write(&mut bytes, inputs.as_ref().map(pack));
        write(&mut bytes, epoch);
        write(&mut bytes, Some(sent_ms.to_le_bytes()));
        write(&mut bytes, live_state);
        Packet { channel: Channel::Unreliable, bytes }
    }

    pub fn decode(mut bytes: &[u8]) -> Option<Self> {
        let is_small = bytes.len() <= MAX_HEARTBEAT_BYTES;
        let Header { parts, status_seen, wants } = read(&mut bytes, is_small)??;
        let tick = |distance: i32| wants.wrapping_add_signed(distance);
        let echo_ms = read(&mut bytes, parts & ECHO != 0)?.map(u16::from_le_bytes);
        let checksum = read(&mut bytes, parts & CHECKSUM != 0)?;
        let checksum = checksum.map(|(distance, checksum)| (tick(distance), u32::from_le_bytes(checksum)));
        let inputs = match read(&mut bytes, parts & INPUTS != 0)? {
            Some(PackedInputs { head, first, changes }) => Some(RecentInputs {
                head: tick(head),
                eighths: parts >> EIGHTHS_SHIFT,
                first: tick(first),
                inputs: inputs_after(&changes)?,
            }),
            None => None,
        };
        let epoch = read(&mut bytes, parts & EPOCH != 0)?;
        let sent_ms = read(&mut bytes, true)??;
        let live_state = read(&mut bytes, parts & LIVE_STATE != 0)?;
        Some(Self {
            sent_ms: u16::from_le_bytes(sent_ms),
            echo_ms,
            status_seen,
            epoch,
            wants,
            checksum,
            inputs,
            live_state,
        })
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn any_inputs_come_back_as_they_were_and_the_most_that_a_heartbeat_holds_fit() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let all =
                (0..MAX_HEARTBEAT_INPUTS).map(|_| Input::from_bits(rng.u32(..) >> rng.u32(..32))).collect();
            let inputs = Some(RecentInputs {
                head: rng.u32(..),
                eighths: rng.u8(..8),
                first: rng.u32(..),
                inputs: all,
            });
            let checksum = Some((rng.u32(..), rng.u32(..)));
            let heartbeat = Heartbeat {
                sent_ms: 1,
                echo_ms: None,
                status_seen: 0,
                epoch: None,
                wants: rng.u32(..),
                checksum,
                inputs,
                live_state: None,
            };
            assert_eq!(Heartbeat::decode(&heartbeat.encode().bytes), Some(heartbeat));
        }
    }

    #[test]
    fn a_small_analog_change_takes_one_byte_even_across_zero() {
        let inputs = [0_i32, -31, 0, 31].map(|steps| Input::from_bits(steps as u32 % (1 << ANALOG_BITS)));
        assert!(changes_in(&inputs).iter().all(|&change| change < 128) && changes_in(&inputs).len() == 4);
    }
}
