//! What is chosen for an expedition: how hard it is, and its seed.

use render::theme;
use sim::wilds::{Difficulty, Plan};
use strum::VariantArray;

use crate::widgets::{Field, Stepper, Ui, text};

const SEED_DIGITS: usize = 9;
const DAY_S: u64 = 24 * 60 * 60;

#[derive(Clone, Copy, PartialEq)]
enum Seeding {
    New,
    Daily,
    Typed,
}

/// The same for everyone until midnight in Greenwich. It is past any that chance gives.
fn seed_of_the_day(unix_seconds: u64) -> u32 {
    1_000_000 + (unix_seconds / DAY_S) as u32
}

/// However it was passed on: with spaces, or after the word "seed".
fn read_seed(typed: &str) -> Option<u32> {
    let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
    digits.parse().ok().filter(|_| digits.len() <= SEED_DIGITS)
}

#[derive(Default)]
pub struct PlanForm {
    /// While a seed is being typed.
    typed: Option<String>,
}

impl PlanForm {
    pub fn show(&mut self, ui: &mut Ui, plan: &mut Plan, is_locked: bool) {
        plan.difficulty = Stepper::new("difficulty", "Difficulty").locked(is_locked).show(
            ui,
            Difficulty::VARIANTS,
            plan.difficulty,
            |it| {
                format!("{} ({})", crate::wording::difficulty(*it), ["easy", "medium", "hard"][*it as usize])
            },
        );
        let was = match plan.seed {
            _ if self.typed.is_some() && !is_locked => Seeding::Typed,
            None => Seeding::New,
            Some(seed) if seed == seed_of_the_day(ui.system.unix_seconds()) => Seeding::Daily,
            Some(_) => Seeding::Typed,
        };
        let stepper =
            Stepper::new("seeding", "Trail").hint("The same seed gives the same trail.").locked(is_locked);
        let seeding =
            stepper.show(ui, &[Seeding::New, Seeding::Daily, Seeding::Typed], was, |seeding| {
                match (seeding, plan.seed) {
                    (Seeding::New, _) => "A new one".to_owned(),
                    (Seeding::Daily, _) => "Today's".to_owned(),
                    (Seeding::Typed, Some(seed)) if is_locked => format!("Seed {seed}"),
                    (Seeding::Typed, _) => "By seed".to_owned(),
                }
            });
        if is_locked {
            return;
        }
        self.typed.take_if(|_| seeding != Seeding::Typed);
        plan.seed = match seeding {
            Seeding::New => None,
            Seeding::Daily => Some(seed_of_the_day(ui.system.unix_seconds())),
            Seeding::Typed => {
                let typed = self.typed.get_or_insert_with(|| {
                    plan.seed.filter(|_| was == Seeding::Typed).map_or(String::new(), |seed| seed.to_string())
                });
                Field::new("seed", "Seed", "From a summary", 24).show(ui, typed);
                if read_seed(typed).is_none() && !typed.trim().is_empty() {
                    ui.add(text(
                        format!("A seed is a number of up to {SEED_DIGITS} digits."),
                        theme::CAPTION,
                        theme::GOLD,
                    ));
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
