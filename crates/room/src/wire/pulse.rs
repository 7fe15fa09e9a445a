//! The pulse, and how it is packed. Nearly all traffic is pulses, and most of a pulse is inputs that differ only a
//! little in their aim.

use serde::{Deserialize, Serialize};
use sim::{Input, Tick};

use super::{Channel, Packet};
use crate::EpochTag;

/// Under any path's MTU, so that a datagram is never split.
const MAX_PULSE_BYTES: usize = 1000;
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
}

/// Every input of the sender's that the receiver has not acknowledged.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub head: Tick,
    pub first: Tick,
    pub inputs: Vec<Input>,
}

/// postcard writes a small number in one byte, so each tick is given as its distance from `wants`.
#[derive(Serialize, Deserialize)]
struct Packed {
    sent_ms: [u8; 2],
    echo_ms: Option<[u8; 2]>,
    status_seen: u32,
    epoch: Option<EpochTag>,
    wants: Tick,
    check: Option<(i32, [u8; 4])>,
    play: Option<PackedPlay>,
}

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

impl Pulse {
    pub fn encode(&self) -> Packet {
        let distance = |tick: Tick| tick.wrapping_sub(self.wants) as i32;
        let pack = |play: &Play| PackedPlay {
            head: distance(play.head),
            first: distance(play.first),
            changes: changes_in(&play.inputs),
        };
        let packed = Packed {
            sent_ms: self.sent_ms.to_le_bytes(),
            echo_ms: self.echo_ms.map(u16::to_le_bytes),
            status_seen: self.status_seen,
            epoch: self.epoch,
            wants: self.wants,
            check: self.check.map(|(tick, checksum)| (distance(tick), checksum.to_le_bytes())),
            play: self.play.as_ref().map(pack),
        };
        Packet {
            channel: Channel::Pulse,
            bytes: postcard::to_stdvec(&packed).expect("a pulse is plain data"),
        }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let packed: Packed = (bytes.len() <= MAX_PULSE_BYTES).then(|| postcard::from_bytes(bytes).ok())??;
        let tick = |distance: i32| packed.wants.wrapping_add_signed(distance);
        let play = match &packed.play {
            Some(play) => Some(Play {
                head: tick(play.head),
                first: tick(play.first),
                inputs: inputs_after(&play.changes)?,
            }),
            None => None,
        };
        Some(Self {
            sent_ms: u16::from_le_bytes(packed.sent_ms),
            echo_ms: packed.echo_ms.map(u16::from_le_bytes),
            status_seen: packed.status_seen,
            epoch: packed.epoch,
            wants: packed.wants,
            check: packed.check.map(|(distance, checksum)| (tick(distance), u32::from_le_bytes(checksum))),
            play,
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
