//! The music: a slow loop of four chords, kept low in pitch so that it masks no cue.

use std::f32::consts::TAU;

use super::synth::SAMPLE_RATE;

const BEAT_S: f32 = 0.6;
/// Eight beats of each, in semitones from the A at 110 Hz.
const CHORDS: [[f32; 3]; 4] = [[0.0, 7.0, 15.0], [-4.0, 3.0, 12.0], [3.0, 10.0, 19.0], [-2.0, 5.0, 14.0]];
const ARPEGGIO: [usize; 8] = [0, 1, 2, 1, 0, 2, 1, 2];

/// A note that rings past the end carries on at the start, so the loop has no seam.
fn add(samples: &mut [f32], (beat, beats): (f32, f32), semitones: f32, level: f32, envelope: fn(f32) -> f32) {
    let at = |beats: f32| (beats * BEAT_S * SAMPLE_RATE as f32) as usize;
    let turn = glam::Vec2::from_angle(TAU * 110.0 * (semitones / 12.0).exp2() / SAMPLE_RATE as f32);
    let (mut phase, start, length, end) = (glam::Vec2::X, at(beat), at(beats), samples.len());
    for index in 0..length {
        phase = turn.rotate(phase);
        // The product of the two parts is the octave above.
        samples[(start + index) % end] +=
            level * envelope(index as f32 / length as f32) * phase.y * (1.0 + 0.5 * phase.x);
    }
}

pub fn render() -> Vec<f32> {
    let mut samples = vec![0.0; (32.0 * BEAT_S * SAMPLE_RATE as f32) as usize];
    let swell: fn(f32) -> f32 = |along| 4.0 * along * (1.0 - along);
    let pluck: fn(f32) -> f32 =
        |along| (along * 60.0).min(1.0) * (1.0 - along) * (1.0 - along) * (1.0 - along);
    for (chord, first) in CHORDS.into_iter().zip([0.0, 8.0, 16.0, 24.0]) {
        chord.into_iter().for_each(|note| add(&mut samples, (first, 10.0), note, 0.05, swell));
        for (beat, voice) in ARPEGGIO.into_iter().enumerate() {
            add(&mut samples, (first + beat as f32, 0.9), chord[0] - 12.0, 0.15, pluck);
            add(&mut samples, (first + beat as f32 + 0.5, 1.5), chord[voice] + 12.0, 0.04, pluck);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_music_is_quiet_and_loops_without_a_click() {
        let samples = super::render();
        let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
        assert!(
            (0.1..0.45).contains(&peak) && (samples[0] - samples[samples.len() - 1]).abs() < 0.01,
            "{peak}"
        );
    }
}
