//! The maps of the lobby, picked from pictures.

use std::rc::Rc;

use lobby::text::Text;
use lobby::{MapChoice, MatchSettings};
use render::Icon;
use render::stage::MapPicture;
use render::theme::{self, Palette};
use sim::map::{self, BUILT_IN};
use sim::{Map, Mode};
use store::Store;
use ui::Role;

use crate::saved::SavedMap;
use crate::widgets::{Node, PictureCard, Styled, Ui, card_row, icon};

/// With less room than this the large picture is left out.
const LEAST_PREVIEW_HEIGHT: f32 = 110.0;

/// One of the player's maps that can be played.
struct Own {
    text: String,
    picture: Rc<MapPicture>,
}

/// The pictures are kept, since reading a map takes a while.
pub struct MapPicker {
    built_in: Vec<Rc<MapPicture>>,
    own: Vec<Own>,
    /// Which of those the room has been given.
    brought: Option<usize>,
    /// Whether that was the last choice, and was left out for a mode that cannot be played on it.
    is_set_aside: bool,
}

impl Own {
    fn choice(&self) -> MapChoice {
        MapChoice::Custom(Text::new(self.picture.design.name.trim()))
    }
}

/// What the pictures depend on.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub mode: Mode,
    pub fighters: usize,
    pub palette: Palette,
}

impl MapPicker {
    /// `brought` is the map that the room has from this player already.
    pub fn new(store: &Store, brought: Option<&Map>) -> Self {
        let picture = |text: &str| {
            map::parse_design(text)
                .ok()
                .filter(|design| design.flaws().is_empty())
                .map(MapPicture::new)
                .map(Rc::new)
        };
        let saved = SavedMap::all(store)
            .into_iter()
            .map(|(_, saved)| saved.text)
            .filter(|text| brought.is_none_or(|map| *map.source != **text));
        let texts = brought.map(|map| map.source.to_string()).into_iter().chain(saved);
        Self {
            built_in: BUILT_IN.iter().filter_map(|map| picture(map.source)).collect(),
            own: texts.filter_map(|text| Some(Own { picture: picture(&text)?, text })).collect(),
            brought: brought.map(|_| 0),
            is_set_aside: false,
        }
    }

    fn brought(&self) -> Option<&Own> {
        self.own.get(self.brought?)
    }

    /// `None` for another player's map, which arrives only when the match starts.
    fn picture_of(&self, choice: &MapChoice, occasion: Occasion) -> Option<Node> {
        let picture = match choice {
            MapChoice::Auto => self.built_in.get(occasion.mode.best_map(occasion.fighters)),
            MapChoice::BuiltIn(index) => self.built_in.get(usize::from(*index)),
            MapChoice::Custom(_) => {
                self.brought().filter(|own| own.choice() == *choice).map(|own| &own.picture)
            }
        };
        picture.map(|picture| node(picture, occasion))
    }

    /// The chosen map, large, in whatever room is left.
    pub fn preview(&self, ui: &mut Ui, choice: &MapChoice, occasion: Occasion) {
        let has_room = ui.find("preview").is_some_and(|placed| placed.rect.size().y >= LEAST_PREVIEW_HEIGHT);
        let picture = self.picture_of(choice, occasion).filter(|_| has_room);
        let picture =
            picture.map(|picture| picture.role(Role::Image).label(format!("The map: {}", choice.name())));
        ui.add(picture.unwrap_or_default().id("preview").grow());
    }

    /// Returns the player's own map, if they have just picked one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &mut MatchSettings,
        occasion: Occasion,
        is_locked: bool,
    ) -> Option<Map> {
        if !is_locked {
            self.mind_the_mode(settings, occasion.mode);
        }
        let card = |key: &str, name, hint, picture: Node, is_chosen| PictureCard {
            id: format!("map-{key}"),
            name,
            hint,
            picture: picture.height(58.0),
            width: 136.0,
            is_chosen,
            is_locked,
        };
        let current = settings.map.clone();
        let is_own = |index| self.brought == Some(index) && self.own[index].choice() == current && !is_locked;
        let mut picked = None;
        ui.group(card_row("Map", is_locked), |ui| {
            if matches!(current, MapChoice::Custom(_)) && !(0..self.own.len()).any(is_own) {
                let unknown = icon(Icon::Map, 40.0, theme::DIM).up_to(f32::MAX);
                card("theirs", current.name(), "It comes with the match.", unknown, true).show(ui);
            }
            for (index, own) in self
                .own
                .iter()
                .enumerate()
                .filter(|(_, own)| !is_locked && own.picture.supports(occasion.mode))
            {
                let picture = node(&own.picture, occasion);
                if card(
                    &format!("own-{index}"),
                    &own.picture.design.name,
                    "Yours. Everyone gets it with the match.",
                    picture,
                    is_own(index),
                )
                .show(ui)
                {
                    picked = Some((own.choice(), Some(index)));
                }
            }
            let built_in = (0..)
                .zip(&BUILT_IN)
                .map(|(index, map)| (MapChoice::BuiltIn(index), map.key, map.name, map.idea()));
            let auto = (
                MapChoice::Auto,
                "auto",
                MapChoice::Auto.name(),
                "The map that suits the number of fighters. With rounds, a new one for each.",
            );
            for (choice, key, name, hint) in [auto].into_iter().chain(built_in) {
                if card(
                    key,
                    name,
                    hint,
                    self.picture_of(&choice, occasion).unwrap_or_default(),
                    choice == current,
                )
                .show(ui)
                {
                    picked = Some((choice, None));
                }
            }
        });
        let (choice, own) = picked?;
        (settings.map, self.is_set_aside) = (choice, false);
        self.brought = Some(own?);
        Map::parse(&self.brought()?.text).ok()
    }

    /// The player's map stands aside for a mode that cannot be played on it, and then comes back.
    fn mind_the_mode(&mut self, settings: &mut MatchSettings, mode: Mode) {
        let Some((choice, fits)) = self.brought().map(|own| (own.choice(), own.picture.supports(mode)))
        else {
            return;
        };
        if fits && self.is_set_aside {
            settings.map = choice;
        } else if !fits && settings.map == choice {
            (settings.map, self.is_set_aside) = (MapChoice::Auto, true);
        }
    }
}

fn node(picture: &Rc<MapPicture>, occasion: Occasion) -> Node {
    let picture = picture.clone();
    Node::column().picture(move |canvas, rect| picture.draw(canvas, rect, occasion.mode, occasion.palette))
}
