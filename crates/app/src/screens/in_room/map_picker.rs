//! The lobby's cards for picking a map, built in or the player's own, and the large picture of the chosen one.

use std::rc::Rc;

use lobby::text::Text;
use lobby::{MapChoice, MatchSettings};
use render::stage::MapPicture;
use render::theme::{self, Palette};
use render::{Icon, names};
use sim::map::{self, BUILT_IN};
use sim::{Map, Mode};
use store::Store;
use text::tr;
use ui::Role;

use crate::saved::SavedMap;
use crate::widgets::{Memo, Node, PictureCard, Styled, Ui, card_row, icon, page_of};

/// With less height than this, the large picture is left out.
const LEAST_PREVIEW_HEIGHT: f32 = 110.0;
const OWN_MAPS_ON_A_PAGE: usize = 10;

/// A saved map of the player's that has no flaws, with the text of its file.
struct OwnMap {
    text: String,
    picture: Rc<MapPicture>,
}

/// The pictures are made once and kept, since reading a map is slow.
pub struct MapPicker {
    built_in: Vec<Rc<MapPicture>>,
    own: Vec<OwnMap>,
    /// The index in `own` of the map that the room has been given.
    brought: Option<usize>,
    /// Whether the brought map was chosen, and then replaced because the mode cannot be played on it.
    is_set_aside: bool,
    page: usize,
    /// The indices in `own` of the maps that a mode can be played on.
    suited: Memo<Mode, Vec<usize>>,
}

impl OwnMap {
    fn choice(&self) -> MapChoice {
        MapChoice::Custom(Text::new(self.picture.design.name.trim()))
    }
}

/// What the maps' pictures depend on: the mode decides what they mark, and the number of fighters decides the best
/// fit.
#[derive(Clone, Copy)]
pub struct NextMatch {
    pub mode: Mode,
    pub fighters: usize,
    pub palette: Palette,
}

impl MapPicker {
    /// `brought` is the map that this player has already given to the room.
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
            own: texts.filter_map(|text| Some(OwnMap { picture: picture(&text)?, text })).collect(),
            brought: brought.map(|_| 0),
            is_set_aside: false,
            page: 0,
            suited: Memo::default(),
        }
    }

    fn brought(&self) -> Option<&OwnMap> {
        self.own.get(self.brought?)
    }

    /// Returns `None` for another player's map, which arrives only when the match starts.
    fn picture_of(&self, choice: &MapChoice, next_match: NextMatch) -> Option<Node> {
        let picture = match choice {
            MapChoice::Auto => self.built_in.get(next_match.mode.best_map(next_match.fighters)),
            MapChoice::BuiltIn(index) => self.built_in.get(usize::from(*index)),
            MapChoice::Custom(_) => {
                self.brought().filter(|own| own.choice() == *choice).map(|own| &own.picture)
            }
        };
        picture.map(|picture| picture_node(picture, next_match))
    }

    /// Shows a large picture of the chosen map in whatever space is left.
    pub fn preview(&self, ui: &mut Ui, choice: &MapChoice, next_match: NextMatch) {
        let has_space = ui.find("preview").is_some_and(|placed| placed.rect.size().y >= LEAST_PREVIEW_HEIGHT);
        let picture = self.picture_of(choice, next_match).filter(|_| has_space);
        let picture = picture
            .map(|picture| picture.role(Role::Image).label(tr!("room-map-preview", map = map_name(choice))));
        ui.add(picture.unwrap_or_default().id("preview").grow());
    }

    /// Shows a card for each map. Returns the player's own map, if they have just picked one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &mut MatchSettings,
        next_match: NextMatch,
        is_locked: bool,
    ) -> Option<Map> {
        if !is_locked {
            self.fit_choice_to_mode(settings, next_match.mode);
        }
        let card = |ui: &mut Ui, key: &str, name: &str, hint: &str, picture: Node, is_chosen| {
            PictureCard {
                id: format!("map-{key}"),
                name,
                hint,
                picture: picture.height(58.0),
                width: 136.0,
                is_chosen,
                is_locked,
            }
            .show(ui)
        };
        let suited = self.suited.get(ui, next_match.mode, || {
            Vec::from_iter(
                (0..self.own.len()).filter(|&index| self.own[index].picture.supports(next_match.mode)),
            )
        });
        let offered = if is_locked { &[][..] } else { suited };
        let shown =
            offered[page_of(ui, "map-page", &mut self.page, offered.len(), OWN_MAPS_ON_A_PAGE)].to_vec();
        let current = settings.map.clone();
        let is_own = |index| self.brought == Some(index) && self.own[index].choice() == current && !is_locked;
        let mut picked = None;
        ui.group(card_row(tr!("room-map"), is_locked), |ui| {
            if matches!(current, MapChoice::Custom(_)) && !self.brought.is_some_and(is_own) {
                let unknown = icon(Icon::Map, 40.0, theme::DIM).up_to(f32::MAX);
                card(ui, "theirs", map_name(&current), tr!("room-map-others-hint"), unknown, true);
            }
            for index in shown {
                let own = &self.own[index];
                let picture = picture_node(&own.picture, next_match);
                if card(
                    ui,
                    &format!("own-{index}"),
                    &own.picture.design.name,
                    tr!("room-map-own-hint"),
                    picture,
                    is_own(index),
                ) {
                    picked = Some((own.choice(), Some(index)));
                }
            }
            let built_in = (0u8..).zip(&BUILT_IN).map(|(index, map)| {
                (MapChoice::BuiltIn(index), map.key, names::built_in_map_blurb(index.into()))
            });
            let auto = (MapChoice::Auto, "auto", tr!("room-map-best-fit-hint"));
            for (choice, key, hint) in [auto].into_iter().chain(built_in) {
                let picture = self.picture_of(&choice, next_match).unwrap_or_default();
                if card(ui, key, map_name(&choice), hint, picture, choice == current) {
                    picked = Some((choice, None));
                }
            }
        });
        let (choice, own) = picked?;
        (settings.map, self.is_set_aside) = (choice, false);
        self.brought = Some(own?);
        Map::parse(&self.brought()?.text).ok()
    }

    /// Replaces the player's map with the best fit while the mode cannot be played on it, and puts it back
    /// afterwards.
    fn fit_choice_to_mode(&mut self, settings: &mut MatchSettings, mode: Mode) {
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

pub fn map_name(choice: &MapChoice) -> &str {
    match choice {
        MapChoice::Auto => tr!("room-map-best-fit"),
        MapChoice::BuiltIn(index) => names::built_in_map(usize::from(*index) % BUILT_IN.len()),
        MapChoice::Custom(name) => name,
    }
}

fn picture_node(picture: &Rc<MapPicture>, next_match: NextMatch) -> Node {
    let picture = picture.clone();
    Node::column()
        .picture(move |canvas, rect| picture.draw(canvas, rect, next_match.mode, next_match.palette))
}
