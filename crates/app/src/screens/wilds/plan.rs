//! The form for an expedition's plan: its difficulty and its seed.

use render::{names, theme};
use sim::wilds::{Difficulty, Plan, Rank};
use strum::VariantArray;
use text::tr;

use crate::widgets::{Field, Stepper, Ui, text};

const SEED_DIGITS: usize = 9;
/// The daily trail is one that this many wins would open.
const DAILY_WINS: u32 = 5;
const DAY_S: u64 = 24 * 60 * 60;

#[derive(Clone, Copy, PartialEq)]
enum SeedSource {
    New,
    Daily,
    Typed,
}

/// The daily seed is the same for everyone until midnight UTC, and is never chosen at random.
fn seed_of_the_day(unix_seconds: u64) -> u32 {
    Rank::after_wins(DAILY_WINS).seed(1_000_000 + (unix_seconds / DAY_S) as u32)
}

/// Reads a seed from the digits in `typed`, so that spaces, commas or the word "seed" do no harm.
fn read_seed(typed: &str) -> Option<u32> {
    let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
    digits.parse().ok().filter(|_| digits.len() <= SEED_DIGITS)
}

#[derive(Default)]
pub struct PlanForm {
    /// The text of the seed field, while that field is shown.
    typed: Option<String>,
}

impl PlanForm {
    pub fn show(&mut self, ui: &mut Ui, plan: &mut Plan, is_locked: bool) {
        plan.difficulty = Stepper::new("difficulty", tr!("plan-difficulty")).locked(is_locked).show(
            ui,
            Difficulty::VARIANTS,
            plan.difficulty,
            |&difficulty| {
                let id = ["plan-easy", "plan-medium", "plan-hard"][difficulty as usize];
                tr!(id, name = names::difficulty(difficulty))
            },
        );
        let source_before = match plan.seed {
            _ if self.typed.is_some() && !is_locked => SeedSource::Typed,
            None => SeedSource::New,
            Some(seed) if seed == seed_of_the_day(ui.system.unix_seconds()) => SeedSource::Daily,
            Some(_) => SeedSource::Typed,
        };
        let stepper = Stepper::new("seeding", tr!("plan-trail"))
            .cyclic()
            .hint(tr!("plan-trail-hint"))
            .locked(is_locked);
        let source = stepper.show(
            ui,
            &[SeedSource::New, SeedSource::Daily, SeedSource::Typed],
            source_before,
            |source| match (source, plan.seed) {
                (SeedSource::New, _) => tr!("plan-new-seed").to_owned(),
                (SeedSource::Daily, _) => tr!("plan-daily-seed").to_owned(),
                (SeedSource::Typed, Some(seed)) if is_locked => tr!("plan-locked-seed", seed = seed),
                (SeedSource::Typed, _) => tr!("plan-typed-seed").to_owned(),
            },
        );
        if is_locked {
            return;
        }
        self.typed.take_if(|_| source != SeedSource::Typed);
        plan.seed = match source {
            SeedSource::New => None,
            SeedSource::Daily => Some(seed_of_the_day(ui.system.unix_seconds())),
            SeedSource::Typed => {
                let typed = self.typed.get_or_insert_with(|| {
                    plan.seed
                        .filter(|_| source_before == SeedSource::Typed)
                        .map_or(String::new(), |seed| seed.to_string())
                });
                Field::new("seed", tr!("plan-seed"), tr!("plan-seed-placeholder"), 24).show(ui, typed);
                if read_seed(typed).is_none() && !typed.trim().is_empty() {
                    ui.add(text(tr!("plan-bad-seed", digits = SEED_DIGITS), theme::CAPTION, theme::GOLD));
                }
                read_seed(typed)
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_read_however_it_was_passed_on() {
        assert_eq!(
            ["471 100", "seed 471100.", " 471,100\n", "", "12345678901"].map(read_seed),
            [Some(471_100), Some(471_100), Some(471_100), None, None]
        );
    }
}
