//! The end of Practice.

use render::{Icon, Sprite, theme};
use text::tr;

use crate::screens::in_room::Request;
use crate::screens::navigation::Navigation;
use crate::widgets::{Button, Dialog, Ui, text};

/// Says that Practice is passed, and offers a real match.
pub(super) fn frame(ui: &mut Ui) -> Option<Request> {
    let dialog = Dialog {
        id: "graduation",
        icon: Sprite::Tick.into(),
        title: tr!("room-practice-passed"),
        width: 480.0,
    };
    let next = dialog.show(ui, |ui, _| {
        ui.add(text(tr!("room-practice-ready"), theme::BODY, theme::DIM));
        let plays = Button::new("play", Icon::Play, tr!("room-practice-play")).main(true).large().show(ui);
        let leaves = Button::new("leave", Icon::Leave, tr!("room-leave")).show(ui);
        plays.then_some(Navigation::Play).or(leaves.then_some(Navigation::Title(None)))
    });
    next.map(Request::Leave)
}
