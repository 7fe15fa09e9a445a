//! The maps of the lobby, picked from pictures.

use std::cell::Cell;
use std::rc::Rc;

use link::directory::map_name;
use room::{MapChoice, MatchSettings};
use sim::map::BUILT_IN;
use sim::{Map, Mode};
use ui::Role;

use crate::client::gfx::Icon;
use crate::client::gfx::theme::{self, Palette};
use crate::client::stage::MapPicture;
use crate::client::widgets::{Node, PictureCard, Styled, Ui, card_row, icon};

/// With less room than this the large picture is left out.
const LEAST_PREVIEW_HEIGHT: f32 = 110.0;

/// The pictures are kept, since reading a map takes a while.
pub struct MapPicker {
    built_in: Vec<Rc<MapPicture>>,
    /// The file that this game was started with.
    own: Option<Rc<MapPicture>>,
    /// Whether that was the last choice, and was left out for a mode that cannot be played on it.
    is_own_set_aside: Cell<bool>,
}

/// What the pictures depend on.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub mode: Mode,
    pub fighters: usize,
    pub palette: Palette,
}

impl MapPicker {
    pub fn new(own: Option<&Map>) -> Self {
        let picture = |map| Rc::new(MapPicture::new(map));
        Self {
            built_in: (0..BUILT_IN.len()).map(Map::built_in).map(picture).collect(),
            own: own.cloned().map(picture),
            is_own_set_aside: Cell::new(false),
        }
    }

    /// `None` for another player's map, which arrives only when the match starts.
    fn picture_of(&self, choice: &MapChoice, occasion: Occasion) -> Option<Node> {
        let picture = match choice {
            MapChoice::Auto => self.built_in.get(Map::best_fit(occasion.mode, occasion.fighters)),
            MapChoice::BuiltIn(index) => self.built_in.get(usize::from(*index)),
            MapChoice::Custom(_) => self.own.as_ref().filter(|own| MapChoice::custom(&own.map) == *choice),
        };
        let picture = picture?.clone();
        Some(
            Node::column()
                .picture(move |canvas, rect| picture.draw(canvas, rect, occasion.mode, occasion.palette)),
        )
    }

    /// The chosen map, large, in whatever room is left.
    pub fn preview(&self, ui: &mut Ui, choice: &MapChoice, occasion: Occasion) {
        let has_room = ui.find("preview").is_some_and(|placed| placed.rect.size().y >= LEAST_PREVIEW_HEIGHT);
        let picture = self.picture_of(choice, occasion).filter(|_| has_room);
        let picture =
            picture.map(|picture| picture.role(Role::Image).label(format!("The map: {}", map_name(choice))));
        ui.add(picture.unwrap_or_default().id("preview").grow());
    }

    pub fn show(&self, ui: &mut Ui, settings: &mut MatchSettings, occasion: Occasion, is_locked: bool) {
        let mut offered = vec![MapChoice::Auto];
        offered.extend((0..BUILT_IN.len() as u8).map(MapChoice::BuiltIn));
        let own = self.own.as_ref().filter(|own| own.map.supports(occasion.mode) && !is_locked);
        offered.extend(own.map(|own| MapChoice::custom(&own.map)));
        if let Some(own) = own.filter(|_| self.is_own_set_aside.get()) {
            settings.map = MapChoice::custom(&own.map);
        }
        if !offered.contains(&settings.map) {
            if self.own.is_some() && !is_locked {
                settings.map = MapChoice::Auto;
                self.is_own_set_aside.set(true);
            } else {
                offered.push(settings.map.clone());
            }
        }

        ui.group(card_row("Map", is_locked), |ui| {
            for choice in offered {
                let (key, hint) = match choice {
                    MapChoice::Auto => ("auto", "The map that suits the number of fighters."),
                    MapChoice::BuiltIn(index) => (BUILT_IN[usize::from(index) % BUILT_IN.len()].key, ""),
                    MapChoice::Custom(_) => ("custom", "The coordinator's own file."),
                };
                let unknown = || icon(Icon::Folder, 40.0, theme::DIM).up_to(f32::MAX);
                let card = PictureCard {
                    id: format!("map-{key}"),
                    name: map_name(&choice),
                    hint,
                    picture: self.picture_of(&choice, occasion).unwrap_or_else(unknown).height(70.0),
                    width: 112.0,
                    is_chosen: choice == settings.map,
                    is_locked,
                };
                if card.show(ui) {
                    settings.map = choice;
                    self.is_own_set_aside.set(false);
                }
            }
        });
    }
}
