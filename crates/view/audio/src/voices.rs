//! Sums the sounds that are playing into a stereo stream, for a speaker that has no mixer of its own.

use std::sync::Arc;

use crate::speaker::Playing;

/// The limiter holds peaks to this level, which is 3 dB under clipping, and lets go over about this long.
const CEILING: f32 = 0.708;
const RELEASE_S: f32 = 0.1;

pub struct Voice {
    samples: Arc<[f32]>,
    /// Samples a second, as pitched.
    rate: f32,
    gains: [f32; 2],
    starts_at_s: f64,
    /// How many samples have been played.
    position: f64,
}

impl Voice {
    pub fn new(samples: Arc<[f32]>, sample_rate: u32, Playing { gain, pan, speed, at_s }: Playing) -> Self {
        let gains = [1.0 - pan, 1.0 + pan].map(|share| gain * share.sqrt());
        Self { samples, rate: sample_rate as f32 * speed, gains, starts_at_s: at_s, position: 0.0 }
    }

    /// Returns whether there is more to play.
    fn add_to(&mut self, frames: &mut [[f32; 2]], frame_s: f64) -> bool {
        let (first, step) = (self.position as usize, self.rate * frame_s as f32);
        let (samples, mut offset) =
            (&self.samples[first.min(self.samples.len())..], self.position.fract() as f32);
        self.position += f64::from(step) * frames.len() as f64;
        for frame in frames {
            let index = offset as u32;
            let Some(&[before, after]) = samples.get(index as usize..index as usize + 2) else {
                return false;
            };
            let sample = before + (after - before) * (offset - index as f32);
            *frame = [frame[0] + sample * self.gains[0], frame[1] + sample * self.gains[1]];
            offset += step;
        }
        true
    }
}

#[derive(Default)]
pub struct Voices {
    pub playing: Vec<Voice>,
    /// How much has been mixed. This is the speaker's clock.
    pub time_s: f64,
    /// The recent peak, as a multiple of [`CEILING`].
    peak: f32,
}

impl Voices {
    /// Overwrites `frames`, each of which lasts `frame_s`, with the next of the stream.
    pub fn mix(&mut self, frames: &mut [[f32; 2]], frame_s: f64) {
        frames.fill([0.0; 2]);
        self.playing.retain_mut(|voice| {
            let frames_before = ((voice.starts_at_s - self.time_s) / frame_s) as usize;
            frames.get_mut(frames_before..).is_none_or(|frames| voice.add_to(frames, frame_s))
        });
        self.time_s += frame_s * frames.len() as f64;
        let decay = 1.0 - frame_s as f32 / RELEASE_S;
        for frame in frames {
            self.peak = (self.peak * decay).max(frame[0].abs().max(frame[1].abs()) / CEILING).max(1.0);
            *frame = frame.map(|sample| sample / self.peak);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 1000;

    fn mixed(voices: impl IntoIterator<Item = (Vec<f32>, Playing)>) -> Vec<[f32; 2]> {
        let playing =
            voices.into_iter().map(|(samples, playing)| Voice::new(samples.into(), RATE, playing)).collect();
        let (mut voices, mut frames) = (Voices { playing, ..Voices::default() }, vec![[1.0; 2]; 32]);
        frames.chunks_mut(5).for_each(|chunk| voices.mix(chunk, 1.0 / f64::from(RATE)));
        assert!(voices.playing.is_empty());
        frames
    }

    #[test]
    fn a_voice_starts_on_time_at_its_pitch_and_on_its_side() {
        let ramp = Vec::from_iter((0..6).map(|step| step as f32 / 10.0));
        let frames = mixed([(ramp, Playing { gain: 0.5f32.sqrt(), pan: 1.0, speed: 0.5, at_s: 0.0075 })]);
        let right = Vec::from_iter(frames.iter().map(|frame| (frame[1] * 100.0).round()));
        assert_eq!(right[6..19], [0.0, 0.0, 5.0, 10.0, 15.0, 20.0, 25.0, 30.0, 35.0, 40.0, 45.0, 0.0, 0.0]);
        assert!(frames.iter().all(|frame| frame[0] == 0.0));
    }

    #[test]
    fn many_loud_voices_do_not_clip() {
        let frames = mixed(vec![(vec![0.7; 20], Playing { gain: 1.0, pan: 0.0, speed: 1.0, at_s: 0.0 }); 16]);
        assert!(frames[..19].iter().flatten().all(|sample| (0.7..0.71).contains(sample)));
    }
}
