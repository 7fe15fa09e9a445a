//! The choices on each page of the title. Each says what it leads to, since a finger gets no hint by hovering.

use profile::stored::expeditions::SavedExpedition;
use render::{Icon, names, theme};
use text::tr;

use crate::saved::{Milestone, Player};
use crate::screens::navigation::Navigation;
use crate::screens::wilds;
use crate::widgets::{Button, GAP, Node, Ui};

/// Shows each button, and returns where the one that was pressed leads.
fn show(ui: &mut Ui, choices: impl IntoIterator<Item = (Button, Navigation)>) -> Option<Navigation> {
    choices.into_iter().filter_map(|(button, destination)| button.show(ui).then_some(destination)).last()
}

fn choice(id: &str, icon: Icon, label: &str, note: &str, destination: Navigation) -> (Button, Navigation) {
    (Button::new(id, icon, label).note(note), destination)
}

/// The one choice that depends on the player: Practice for a newcomer, or the expedition that they left.
pub fn suggestion(player: &Player, unfinished: Option<&SavedExpedition>) -> Option<(Button, Navigation)> {
    let (button, destination) = match unfinished {
        Some(saved) => {
            let label = tr!("expeditions-resume-in", region = wilds::region(saved));
            let destination = Navigation::Resume { saved: Box::new(saved.clone()), returns_to_camp: false };
            choice("resume", Icon::Flag, &label, &wilds::describe(saved), destination)
        }
        None if player.progress.has(Milestone::Reflected) => return None,
        None => {
            choice("learn", Icon::Target, tr!("title-learn"), tr!("title-learn-note"), Navigation::Practice)
        }
    };
    Some((button.accent(theme::GOLD), destination))
}

/// `friends_news` takes the place of the usual note under Friends.
pub fn main(
    ui: &mut Ui,
    player: &Player,
    suggestion: Option<(Button, Navigation)>,
    friends_news: Option<&str>,
) -> Option<Navigation> {
    let play_note = tr!("title-play-note", level = names::bot_level(player.progress.ladder()));
    let play = Button::new("play", Icon::Play, tr!("title-play")).note(&play_note);
    let friends_note = friends_news.unwrap_or(tr!("title-friends-note"));
    let choices = [
        (play.main(true).large().takes_focus(true), Navigation::Play),
        choice("friends", Icon::People, tr!("title-friends"), friends_note, Navigation::Friends),
        choice("wilds", Icon::Paw, tr!("wilds-title"), tr!("title-wilds-note"), Navigation::Wilds),
        choice("more", Icon::Map, tr!("title-more"), tr!("title-more-note"), Navigation::More),
    ];
    let settings = (Button::new("settings", Icon::Gear, tr!("settings-title")), Navigation::Settings);
    show(ui, choices.into_iter().chain(suggestion).chain([settings]))
}

pub fn friends(ui: &mut Ui) -> Option<Navigation> {
    let host = Button::new("host", Icon::Mast, tr!("title-host")).note(tr!("title-host-note"));
    let (quick_play, camp) = (tr!("title-quick-play"), tr!("wilds-camp-with-friends"));
    show(
        ui,
        [
            (host.main(true).takes_focus(true), Navigation::Host(None)),
            choice("join", Icon::Search, tr!("title-join"), tr!("title-join-note"), Navigation::Join),
            choice(
                "quick-play",
                Icon::Globe,
                quick_play,
                tr!("title-quick-play-note"),
                Navigation::QuickPlay,
            ),
            choice("host-camp", Icon::Tent, camp, tr!("title-host-camp-note"), Navigation::HostCamp),
        ],
    )
}

pub fn more(ui: &mut Ui) -> Option<Navigation> {
    let (practice, trials) = (tr!("title-practice"), tr!("trials-title"));
    show(
        ui,
        [
            choice(
                "custom",
                Icon::Sliders,
                tr!("title-custom"),
                tr!("title-custom-note"),
                Navigation::Custom,
            ),
            choice("trials", Icon::Medal, trials, tr!("title-trials-note"), Navigation::Trials),
            choice("practice", Icon::Target, practice, tr!("title-practice-note"), Navigation::Practice),
            choice("maps", Icon::Map, tr!("maps-title"), tr!("title-maps-note"), Navigation::Maps),
            choice(
                "replays",
                Icon::Film,
                tr!("title-replays"),
                tr!("title-replays-note"),
                Navigation::Replays,
            ),
        ],
    )
}

/// Shows Back, and Quit if there is a `quits` to set. Returns whether the player goes back.
pub fn exits(ui: &mut Ui, quits: Option<&mut bool>) -> bool {
    ui.group(Node::wrapping_row().gap(GAP), |ui| {
        let goes_back = Button::new("back", Icon::Before, tr!("back")).flex(140.0).show(ui);
        if let Some(quits) = quits {
            *quits |= Button::new("quit", Icon::Power, tr!("title-quit")).flex(140.0).show(ui);
        }
        goes_back
    })
}
