//! Caps the pixel density, and lowers it while frames run late. At one pixel to a logical one, it lowers the quality.

use render::Quality;

/// Nobody sees more than this in a moving picture, and a phone's 3 costs over twice as much.
pub const MAX_DENSITY: f32 = 2.0;
const HIGHEST: Limits = Limits { density: MAX_DENSITY, quality: Quality::High };
/// One step lowers the density to this share, and so the number of pixels by a third.
const STEP: f32 = 0.8;
/// Frames are judged in runs of this many. A run is late if its median frame took longer than [`LATE_MS`].
const RUN_FRAMES: usize = 45;
const LATE_MS: f64 = 21.0;
/// The density is raised again after this many runs on time, and each later time after four times as many.
const FIRST_PATIENCE_RUNS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub density: f32,
    pub quality: Quality,
}

pub struct Resolution {
    limit: Limits,
    frames_ms: Vec<f64>,
    /// The limit and the median frame from before the present lowering.
    before: Option<(Limits, f64)>,
    /// Lowering has been tried in vain. Frames are late for another reason, such as a screen of 30 Hz.
    is_futile: bool,
    runs_on_time: u32,
    patience_runs: u32,
}

impl Resolution {
    pub fn new() -> Self {
        Self {
            limit: HIGHEST,
            frames_ms: Vec::new(),
            before: None,
            is_futile: false,
            runs_on_time: 0,
            patience_runs: FIRST_PATIENCE_RUNS,
        }
    }

    /// Notes the time from one frame to the next, at `density`. After each run, returns the limits.
    pub fn note_frame(&mut self, frame_ms: f64, density: f32) -> Option<Limits> {
        self.frames_ms.push(frame_ms);
        if self.frames_ms.len() < RUN_FRAMES {
            return None;
        }
        let median_ms =
            *std::mem::take(&mut self.frames_ms).select_nth_unstable_by(RUN_FRAMES / 2, f64::total_cmp).1;
        self.runs_on_time = if median_ms > LATE_MS { 0 } else { self.runs_on_time + 1 };
        if self.runs_on_time > 0 {
            (self.before, self.is_futile) = (None, false);
            if self.runs_on_time >= self.patience_runs && self.limit != HIGHEST {
                match self.limit.quality {
                    Quality::Low => self.limit.quality = Quality::Medium,
                    Quality::Medium => self.limit.quality = Quality::High,
                    Quality::High => self.limit.density = (self.limit.density / STEP).min(MAX_DENSITY),
                }
                (self.runs_on_time, self.patience_runs) = (0, self.patience_runs.saturating_mul(4));
            }
        } else if density > 1.0 && density <= self.limit.density && !self.is_futile {
            // A density above the limit is one that a small page refuses to lower.
            self.before.get_or_insert((self.limit, median_ms));
            self.limit.density = (density * STEP).max(1.0);
        } else if self.limit.quality > Quality::Low && !self.is_futile {
            self.before.get_or_insert((self.limit, median_ms));
            self.limit.quality =
                if self.limit.quality == Quality::High { Quality::Medium } else { Quality::Low };
        } else if let Some((limit, _)) =
            self.before.take().filter(|&(_, before_ms)| median_ms > 0.9 * before_ms)
        {
            (self.limit, self.is_futile) = (limit, true);
        }
        Some(self.limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the density and the quality after 20 runs on a screen of density 3.
    fn settled(frame_ms: impl Fn(f32, Quality) -> f32) -> (f32, Quality) {
        let mut resolution = Resolution::new();
        let next = |now: Limits, _| {
            resolution
                .note_frame(frame_ms(now.density, now.quality).max(16.7).into(), now.density)
                .unwrap_or(now)
        };
        let Limits { density, quality } = (0..20 * RUN_FRAMES).fold(HIGHEST, next);
        (density, quality)
    }

    #[test]
    fn the_density_and_then_the_quality_are_lowered_only_as_far_as_helps() {
        assert_eq!(settled(|_, _| 10.0), (2.0, Quality::High));
        assert_eq!(settled(|density, _| 8.0 * density * density), (1.6, Quality::High));
        assert_eq!(
            settled(|density, quality| density * (15.0 + 5.0 * f32::from(quality as u8))),
            (1.0, Quality::Medium)
        );
        assert_eq!(
            settled(|density, quality| density * (30.0 + 5.0 * f32::from(quality as u8))),
            (1.0, Quality::Low)
        );
        assert_eq!(settled(|_, _| 33.3), (2.0, Quality::High));
    }
}
