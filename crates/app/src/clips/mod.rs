//! Saves a match's footage as a GIF, called a clip. One picture of the clip is drawn between two frames of the game
//! and is encoded in the background, so that a running match is not held up.

mod animation;
mod palette;

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use render::stage::{Appearances, FootagePlayer};
use render::{Align, Canvas, theme};
use scene::Footage;
use sim::tuning::TICKS_PER_SECOND;
use system::Pending;
use text::tr;

use self::animation::Animation;
use self::palette::Histogram;
use crate::hud::overhead;
use crate::platform::Services;
use crate::widgets::Ui;

pub const MAX_CLIP_S: u32 = 12;
const FILE_NAME: &str = "riposte-clip.gif";
const SIZE: [u16; 2] = [640, 360];
const FRAMES_PER_SECOND: u16 = 25;
/// The palette is chosen by this many pictures, spread over the clip.
const SAMPLED_FRAMES: usize = 10;
const MAX_WAITING: usize = 4;
/// The size of the text in a clip, in pixels per unit.
const TEXT_SCALE: f32 = 0.8;

enum Step {
    /// Colours are being counted, to choose the palette by.
    Sampling(Histogram),
    /// A background task is choosing the palette or encoding the latest picture.
    Encoding(Pending<Animation>),
    /// The file is being written. The task returns where the file went.
    Saving(Pending<std::io::Result<String>>),
}

struct Job {
    footage_player: FootagePlayer,
    step: Step,
}

#[derive(Default)]
pub struct Clips {
    /// The first job is in progress, and the others wait.
    jobs: VecDeque<Job>,
}

impl Clips {
    pub fn save(&mut self, footage: Footage, looks: Appearances, ui: &mut Ui) {
        if self.jobs.len() == MAX_WAITING {
            return ui.toast(tr!("clip-too-many", count = MAX_WAITING));
        }
        self.jobs.push_back(Job {
            footage_player: FootagePlayer::new(footage, looks),
            step: Step::Sampling(Histogram::new()),
        });
    }

    pub fn is_saving(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Does the next step of the clip that is being saved. Call this between two frames.
    pub fn work(&mut self, services: &Services, ui: &mut Ui) {
        let Some(job) = self.jobs.front_mut() else { return };
        let outcome = job.advance(services, &mut ui.canvas);
        ui.show_progress(outcome.is_none().then(|| (tr!("clip-saving"), job.progress())));
        if let Some(outcome) = outcome {
            services.system.log(&outcome);
            ui.toast(outcome);
            self.jobs.pop_front();
        }
    }
}

impl Job {
    fn progress(&self) -> f32 {
        if matches!(self.step, Step::Sampling(_)) { 0.0 } else { self.footage_player.progress() }
    }

    /// Does one step. Once the job has ended, returns the message for the player.
    fn advance(&mut self, services: &Services, canvas: &mut Canvas) -> Option<String> {
        let (footage_player, system) = (&mut self.footage_player, services.system.clone());
        self.step = match &mut self.step {
            Step::Sampling(samples) if footage_player.progress() < 1.0 => {
                let length_s = footage_player.footage.ticks() as f32 / TICKS_PER_SECOND as f32;
                samples.add(&picture(footage_player, length_s / SAMPLED_FRAMES as f32, canvas));
                return None;
            }
            Step::Sampling(samples) => {
                let samples = std::mem::replace(samples, Histogram::new());
                footage_player.rewind();
                Step::Encoding(Pending::start(&*services.system, async move {
                    Animation::new(SIZE, FRAMES_PER_SECOND, samples, &*system).await
                }))
            }
            Step::Encoding(pending) if footage_player.progress() < 1.0 => {
                let mut animation = pending.take()?;
                let rgba = picture(footage_player, 1.0 / f32::from(FRAMES_PER_SECOND), canvas);
                Step::Encoding(Pending::start(&*services.system, async move {
                    animation.add(&rgba, &*system).await;
                    animation
                }))
            }
            Step::Encoding(pending) => {
                let animation = pending.take()?;
                let transfer = services.transfer.clone();
                Step::Saving(Pending::start(&*services.system, async move {
                    transfer.download(FILE_NAME, &animation.finish())
                }))
            }
            Step::Saving(pending) => {
                return Some(match pending.take()? {
                    Ok(place) => tr!("clip-saved", place = place),
                    Err(error) => tr!("clip-failed", cause = error.to_string()),
                });
            }
        };
        None
    }
}

/// Plays the footage on by `played_s`, and returns its picture as RGBA. Shake and background motion are turned off,
/// since they would change every pixel and make the file large.
fn picture(footage_player: &mut FootagePlayer, played_s: f32, canvas: &mut Canvas) -> Vec<u8> {
    let reduces_motion = std::mem::replace(&mut canvas.reduces_motion, true);
    footage_player.stage.camera.shakiness = 0.0;
    let rgba = canvas.capture(SIZE.map(f32::from).into(), |canvas| {
        footage_player.advance(played_s, canvas.pixels());
        footage_player.draw(canvas);
        (canvas.scale, canvas.origin) = (TEXT_SCALE, Vec2::ZERO);
        let size = canvas.pixels() / TEXT_SCALE;
        overhead::draw(canvas, size, &footage_player.stage, &footage_player.looks, None, true);
        canvas.label(tr!("clip-watermark"), size - vec2(14.0, 18.0), theme::SMALL, Align::End, theme::GREEN);
    });
    canvas.reduces_motion = reduces_motion;
    rgba
}
