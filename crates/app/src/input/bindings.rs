//! The key, and the button on a pad, that the player has chosen for each action.

use std::collections::BTreeMap;

use macroquad::miniquad::KeyCode;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Action, Key, KeyboardLayout, PadButton};

/// A kind of control that an action can be bound to: a key, or a pad's button.
pub trait Bindable: Copy + PartialEq + 'static {
    /// The controls to give to an action whose default is taken, when no other action's default is free.
    const SPARES: &[Self];

    fn default_for(action: Action) -> Option<Self>;
}

impl Bindable for Key {
    const SPARES: &[Self] = {
        use KeyCode::*;
        &[
            Self::Keyboard(G),
            Self::Keyboard(N),
            Self::Keyboard(M),
            Self::Keyboard(U),
            Self::Keyboard(O),
            Self::Keyboard(P),
            Self::Keyboard(Y),
            Self::Keyboard(Z),
        ]
    };

    fn default_for(action: Action) -> Option<Self> {
        Some(action.info().default_key)
    }
}

impl Bindable for PadButton {
    const SPARES: &[Self] = &[PadButton::South];

    fn default_for(action: Action) -> Option<Self> {
        action.info().default_button
    }
}

/// The controls of the actions that the player has rebound. Every other action has its default, unless that is taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings<T>(BTreeMap<Action, T>);

impl<T> Default for Bindings<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Bindable> Bindings<T> {
    pub fn get(&self, action: Action) -> Option<T> {
        self.0
            .get(&action)
            .copied()
            .or(T::default_for(action).filter(|&default_for| !self.is_chosen(default_for)))
    }

    pub fn is_chosen(&self, control: T) -> bool {
        self.0.values().any(|&chosen| chosen == control)
    }

    /// Binds `control` to `action`. If another action had that control, the two swap, and the other action is
    /// returned.
    pub fn bind(&mut self, action: Action, control: T) -> Option<Action> {
        let other = Action::VARIANTS
            .iter()
            .copied()
            .find(|&other| other != action && self.get(other) == Some(control));
        if let Some(other) = other {
            self.set(other, self.get(action));
        }
        self.set(action, Some(control));
        other
    }

    /// Gives a free control to each action whose default is taken. That happens when an action is newer than the
    /// stored bindings.
    pub fn fill_gaps(&mut self) {
        for &action in Action::VARIANTS.iter().filter(|&&action| T::default_for(action).is_some()) {
            let is_free =
                |&control: &T| Action::VARIANTS.iter().all(|&other| self.get(other) != Some(control));
            let mut controls = Action::VARIANTS
                .iter()
                .filter_map(|&other| T::default_for(other))
                .chain(T::SPARES.iter().copied());
            if let Some(control) = controls.find(is_free).filter(|_| self.get(action).is_none()) {
                self.set(action, Some(control));
            }
        }
    }

    fn set(&mut self, action: Action, control: Option<T>) {
        match control.filter(|&control| Some(control) != T::default_for(action)) {
            Some(chosen) => self.0.insert(action, chosen),
            None => self.0.remove(&action),
        };
    }

    /// Makes here each change that leads from `before` to `after`.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        for action in Action::VARIANTS.iter().filter(|action| before.0.get(action) != after.0.get(action)) {
            match after.get(*action) {
                Some(control) => _ = self.bind(*action, control),
                None => self.set(*action, None),
            }
        }
    }
}

impl Bindings<Key> {
    pub fn spare(&self, action: Action) -> Option<Key> {
        action.spare_key().filter(|&spare| !self.is_chosen(spare))
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> + use<> {
        self.get(action).into_iter().chain(self.spare(action))
    }

    /// Converts bindings of settings format 1 to physical positions. Where that format named keys by their letters,
    /// `layout` says where the letters are. Its ZQSD preset meant the default positions, on every system.
    pub fn by_place(&self, layout: Option<&KeyboardLayout>) -> Self {
        let preset = [(Action::Up, KeyCode::Z), (Action::Left, KeyCode::Q)]
            .map(|(way, code)| (way, Key::Keyboard(code)));
        let has_preset = preset.iter().all(|(action, key)| self.0.get(action) == Some(key));
        let mut placed = Self::default();
        for (&action, &key) in
            self.0.iter().filter(|&(&action, &key)| !(has_preset && preset.contains(&(action, key))))
        {
            let key = match (layout, key) {
                (Some(layout), _) => layout.place_of(key),
                // In format 1, a page stored the key left of 1 under this name, and could not bind the real
                // apostrophe.
                (None, Key::Keyboard(KeyCode::Apostrophe)) if cfg!(target_arch = "wasm32") => {
                    Key::Keyboard(KeyCode::GraveAccent)
                }
                (None, _) => key,
            };
            placed.bind(action, key);
        }
        // Format 1 had no keys for aiming, so the aiming actions do not gain a key through a swap.
        placed.0.retain(|action, _| !Action::AIMS.contains(action) || self.0.contains_key(action));
        placed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_key_that_is_in_use_swaps_the_two() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(Action::Roll, Key::Keyboard(KeyCode::R)), Some(Action::Reload));
        assert_eq!(
            [Action::Roll, Action::Reload].map(|action| bindings.get(action)),
            [KeyCode::R, KeyCode::Space].map(|code| Some(Key::Keyboard(code)))
        );
        bindings.bind(Action::Reload, Key::Keyboard(KeyCode::R));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn one_button_never_does_two_things() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(Action::Spray, PadButton::West), Some(Action::Reload));
        assert_eq!(
            [Action::Spray, Action::Reload].map(|action| bindings.get(action)),
            [Some(PadButton::West), None]
        );
    }

    #[test]
    fn the_first_releases_bindings_stay_on_the_keys_that_they_were_on() {
        let old: Bindings<Key> = toml::from_str("up = 'Z'\nleft = 'Q'\nroll = 'A'").unwrap();
        let mut azerty = KeyboardLayout::default();
        azerty.learn(&[(KeyCode::W, 'z')]);
        let roll_on = |code| Bindings([(Action::Roll, Key::Keyboard(code))].into());
        assert_eq!(old.by_place(Some(&azerty)), roll_on(KeyCode::Q));

        let old: Bindings<Key> = toml::from_str("up = 'Z'\nleft = 'Q'\nroll = 'G'").unwrap();
        assert_eq!(old.by_place(None), roll_on(KeyCode::G));
        let old: Bindings<Key> = toml::from_str("roll = 'L'").unwrap();
        assert_eq!((old.by_place(None), old.get(Action::AimRight)), (roll_on(KeyCode::L), None));
    }

    #[test]
    fn a_merge_leaves_no_action_without_a_key() {
        let read = |text| toml::from_str::<Bindings<Key>>(text).unwrap();
        let mut own = read("roll = 'G'\nreload = 'Space'");
        own.take_changes(&Bindings::default(), &read("spray = 'G'"));
        assert_eq!(own, read("roll = 'X'\nreload = 'Space'\nspray = 'G'"));
    }
}
