//! Short runs of actions that many tests need.

use std::rc::Rc;

use macroquad::miniquad::KeyCode;

use super::{Game, Rig, Setup};

impl Rig {
    /// The name of the public room that [`Rig::meet`] uses.
    pub const ROOM: &str = "den";

    /// Opens games in one lobby. They come in one after another, so the first coordinates and the seats are in order.
    pub fn meet<const PLAYERS: usize>(self: &Rc<Self>, players: [Setup; PLAYERS]) -> [Game; PLAYERS] {
        players.map(|setup| {
            let game = self.open(setup.in_room(Self::ROOM));
            game.waits_for_widget("start");
            self.wait(2000);
            game
        })
    }
}

impl Game {
    /// Steps a stepper of a page on until it has this value, and back if it comes to its end first.
    pub fn step_to(&self, stepper: &str, value: &str) {
        let mut way = "after";
        self.soon(&format!("{stepper} is at {value}"), || {
            let before = self.state_of(stepper)["value"].take();
            self.click(&format!("{stepper}-{way}"));
            if self.state_of(stepper)["value"] == before {
                way = "before";
            }
            self.state_of(stepper)["value"] == value
        });
    }

    pub fn leave_match(&self) {
        self.escape();
        self.click("leave");
    }

    /// Ends the match with the coordinator's tools.
    pub fn end_match(&self) {
        self.escape();
        self.click("players");
        self.click_and_pause("end-match");
        self.click_and_pause("end-match");
    }

    pub fn assert_paused(&self) {
        self.rig.wait(300);
        let tick = self.tick();
        self.rig.wait(2000);
        assert_eq!(self.tick(), tick);
    }

    /// If another player is waiting for an answer, this opens the list of people in place of the menu.
    pub fn open_camp_menu(&self) {
        self.waits_for_widget("camp-name");
        self.press(KeyCode::B);
    }

    /// Opens the camp's builder, and moves its cursor this many plots to the right.
    pub fn open_builder(&self, structure: &str, plots_right: usize) {
        self.open_camp_menu();
        self.click_all(&["build", &format!("structure-{structure}")]);
        (0..plots_right).for_each(|_| self.press(KeyCode::Right));
    }

    pub fn build(&self, structure: &str, plots_right: usize) {
        self.open_builder(structure, plots_right);
        self.press(KeyCode::Space);
        self.click("done");
    }
}
