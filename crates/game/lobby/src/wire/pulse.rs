//! The pulse, and how it is packed. Nearly all traffic is pulses, and most of a pulse is inputs that differ only a
//! little in their aim.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sim::{Input, Tick};

use super::{Channel, Packet};
use crate::EpochTag;

/// Under any path's MTU, so that a datagram is never split.
const MAX_PULSE_BYTES: usize = 1000;
const USUAL_PULSE_BYTES: usize = 64;
pub const MAX_PULSE_INPUTS: usize = 128;
/// An input's lowest bits are its aim.
const AIM_BITS: u32 = 11;

/// The one datagram that goes to a fellow player on up to every tick, and to everyone else ten times a second.
#[derive(Clone, Debug, PartialEq)]
pub struct Pulse {
    /// The sender's clock, wrapped.
    pub sent_ms: u16,
    /// The receiver's newest `sent_ms`, plus the time that the sender has held it.
    pub echo_ms: Option<u16>,
    /// The version of the receiver's [`Status`] that the sender has.
    pub status_seen: u32,
    pub epoch: Option<EpochTag>,
    /// The first tick for which the sender still lacks what the receiver sends it.
    pub wants: Tick,
    /// A tail tick that the receiver has not been told of, and the low half of its checksum.
    pub check: Option<(Tick, u32)>,
    pub play: Option<Play>,
    pub stroll: Option<Stroll>,
}

/// A player who is running about between matches. Nothing is at stake there, so nothing is agreed: each peer shows
/// the others doing what they last said.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroll {
    pub input: Input,
    /// In 256ths of a tile.
    pub place: [u16; 2],
}

/// Every input of the sender's that the receiver has not acknowledged.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub head: Tick,
    pub first: Tick,
    pub inputs: Vec<Input>,
}

/// The start of a packed pulse. The parts that it has follow, in the order of their bits. postcard writes a small
/// number in one byte, so each tick in them is given as its distance from `wants`.
#[derive(Serialize, Deserialize)]
struct Header {
    parts: u8,
    sent_ms: [u8; 2],
    status_seen: u32,
    wants: Tick,
}

const ECHO: u8 = 1;
const EPOCH: u8 = 2;
const CHECK: u8 = 4;
const PLAY: u8 = 8;
const STROLL: u8 = 16;

#[derive(Serialize, Deserialize)]
struct PackedPlay {
    head: i32,
    first: i32,
    /// For each input, twice the turn of its aim, plus one if any other bit has changed. Then which have.
    changes: Vec<u32>,
}

fn bits(input: Input) -> u32 {
    u32::from_le_bytes(bytemuck::cast(input))
}

fn changes_in(inputs: &[Input]) -> Vec<u32> {
    let mut changes = Vec::with_capacity(2 * inputs.len());
    let mut last = 0;
    for next in inputs.iter().copied().map(bits) {
        let turn = (next.wrapping_sub(last) << (32 - AIM_BITS)) as i32 >> (32 - AIM_BITS);
        // 0, -1, 1, -2 and so on become 0, 1, 2, 3.
        let folded_turn = (turn << 1 ^ turn >> 31) as u32;
        let others = (next ^ last) >> AIM_BITS;
        changes.push(folded_turn << 1 | u32::from(others != 0));
        changes.extend((others != 0).then_some(others));
        last = next;
    }
    changes
}

fn inputs_after(changes: &[u32]) -> Option<Vec<Input>> {
    const AIM: u32 = (1 << AIM_BITS) - 1;
    let mut changes = changes.iter();
    let mut inputs = Vec::with_capacity(changes.len());
    let mut last = 0u32;
    while let Some(change) = changes.next() {
        let folded_turn = change >> 1;
        let turn = (folded_turn >> 1) ^ (folded_turn & 1).wrapping_neg();
        let others = if change & 1 == 1 { *changes.next()? } else { 0 };
        last = (last & !AIM) ^ (others << AIM_BITS) | (last.wrapping_add(turn) & AIM);
        inputs.push(Input::from_bits(last));
    }
    (inputs.len() <= MAX_PULSE_INPUTS).then_some(inputs)
}

fn write(bytes: &mut Vec<u8>, part: Option<impl Serialize>) {
    if let Some(part) = part {
        postcard::to_io(&part, bytes).expect("a pulse is plain data");
    }
}

/// `None` if the part is cut short, and `Some(None)` if there is none.
fn read<T: DeserializeOwned>(bytes: &mut &[u8], is_there: bool) -> Option<Option<T>> {
    if !is_there {
        return Some(None);
    }
    let (part, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(Some(part))
}

impl Pulse {
    pub fn encode(&self) -> Packet {
        let Self { sent_ms, echo_ms, status_seen, epoch, wants, check, ref play, stroll } = *self;
        let parts = [
            (ECHO, echo_ms.is_some()),
            (EPOCH, epoch.is_some()),
            (CHECK, check.is_some()),
            (PLAY, play.is_some()),
            (STROLL, stroll.is_some()),
        ];
        let parts = parts.into_iter().filter_map(|(bit, is_there)| is_there.then_some(bit)).sum();
        let distance = |tick: Tick| tick.wrapping_sub(wants) as i32;
        let pack = |play: &Play| PackedPlay {
            head: distance(play.head),
            first: distance(play.first),
            changes: changes_in(&play.inputs),
        };

        let mut bytes = Vec::with_capacity(USUAL_PULSE_BYTES);
        write(&mut bytes, Some(Header { parts, sent_ms: sent_ms.to_le_bytes(), status_seen, wants }));
        write(&mut bytes, echo_ms.map(u16::to_le_bytes));
        write(&mut bytes, epoch);
        write(&mut bytes, check.map(|(tick, checksum)| (distance(tick), checksum.to_le_bytes())));
        write(&mut bytes, play.as_ref().map(pack));
        write(&mut bytes, stroll);
        Packet { channel: Channel::Pulse, bytes }
    }

    pub fn decode(mut bytes: &[u8]) -> Option<Self> {
        let is_small = bytes.len() <= MAX_PULSE_BYTES;
        let Header { parts, sent_ms, status_seen, wants } = read(&mut bytes, is_small)??;
        let tick = |distance: i32| wants.wrapping_add_signed(distance);
        let echo_ms = read(&mut bytes, parts & ECHO != 0)?.map(u16::from_le_bytes);
        let epoch = read(&mut bytes, parts & EPOCH != 0)?;
        let check = read(&mut bytes, parts & CHECK != 0)?;
        let check = check.map(|(distance, checksum)| (tick(distance), u32::from_le_bytes(checksum)));
        let play = match read(&mut bytes, parts & PLAY != 0)? {
            Some(PackedPlay { head, first, changes }) => {
                Some(Play { head: tick(head), first: tick(first), inputs: inputs_after(&changes)? })
            }
            None => None,
        };
        let stroll = read(&mut bytes, parts & STROLL != 0)?;
        Some(Self {
            sent_ms: u16::from_le_bytes(sent_ms),
            echo_ms,
            status_seen,
            epoch,
            wants,
            check,
            play,
            stroll,
        })
    }
}

#[cfg(test)]
mod tests {
    use sim::{Angle, Rng};

    use super::*;

    #[test]
    fn any_inputs_come_back_as_they_were_and_the_most_that_a_pulse_holds_fit() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let inputs =
                (0..MAX_PULSE_INPUTS).map(|_| Input::from_bits(rng.bits() >> rng.below(32))).collect();
            let play = Some(Play { head: rng.bits(), first: rng.bits(), inputs });
            let check = Some((rng.bits(), rng.bits()));
            let pulse = Pulse {
                sent_ms: 1,
                echo_ms: None,
                status_seen: 0,
                epoch: None,
                wants: rng.bits(),
                check,
                play,
                stroll: None,
            };
            assert_eq!(Pulse::decode(&pulse.encode().bytes), Some(pulse));
        }
    }

    #[test]
    fn a_small_turn_takes_one_byte_even_across_zero() {
        let inputs = [0, -31, 0, 31].map(|steps| Input::IDLE.aiming(Angle::new(steps)));
        assert!(changes_in(&inputs).iter().all(|&change| change < 128) && changes_in(&inputs).len() == 4);
    }
}
