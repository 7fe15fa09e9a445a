//! Confirmation of an action that cannot be undone. The first press of a button asks, and a second press confirms,
//! but only after a pause, so that neither a double click nor a held key confirms. An unanswered question expires.

/// The least time between the two presses. It is longer than the slowest double click.
const PAUSE_S: f32 = 0.6;
/// How long a question waits for its answer.
const OPEN_S: f32 = 8.0;

/// The one question that is open, if any.
#[derive(Default)]
pub struct Confirmation {
    /// The question's id, and the seconds since its button was last pressed.
    open: Option<(String, f32)>,
}

impl Confirmation {
    pub fn age(&mut self, elapsed_s: f32) {
        self.open.iter_mut().for_each(|(_, age_s)| *age_s += elapsed_s);
        self.open.take_if(|(_, age_s)| *age_s > OPEN_S);
    }

    pub fn is_open(&self, id: &str) -> bool {
        self.open.as_ref().is_some_and(|(open, _)| open == id)
    }

    /// Records a press of the button for question `id`, and returns whether that press confirms.
    pub fn press(&mut self, id: &str) -> bool {
        let is_answer = self.open.take().is_some_and(|(open, age_s)| open == id && age_s >= PAUSE_S);
        self.open = (!is_answer).then(|| (id.to_owned(), 0.0));
        is_answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Presses one button after each of these gaps in seconds, and returns which presses confirmed.
    fn answers(gaps_s: &[f32]) -> Vec<bool> {
        let mut question = Confirmation::default();
        let press = |&gap_s| {
            question.age(gap_s);
            question.press("kick")
        };
        gaps_s.iter().map(press).collect()
    }

    #[test]
    fn only_a_second_press_after_a_pause_answers() {
        assert_eq!(answers(&[0.0, 0.5, 0.4, 0.4, 0.7]), [false, false, false, false, true]);
        assert_eq!(answers(&[0.0, 9.0, 1.0, 1.0]), [false, false, true, false]);
    }
}
