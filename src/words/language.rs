//! The languages, and which of them is spoken just now.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::assets;
use crate::settings::{self, Control};

/// English until the program has looked at the settings, and so in every unit test.
static SPOKEN: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Language {
    English,
    French,
    Italian,
}

pub fn speak(language: Language) {
    SPOKEN.store(language as usize, Ordering::Relaxed);
}

pub fn language() -> Language {
    Language::ALL[SPOKEN.load(Ordering::Relaxed)]
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::French, Self::Italian];

    /// Its folder under `assets/locales`.
    pub fn code(self) -> &'static str {
        ["en", "fr", "it"][self as usize]
    }

    /// What it calls itself, so that it can be found from any other.
    pub fn own_name(self) -> &'static str {
        ["English", "Français", "Italiano"][self as usize]
    }

    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    /// The first that we speak of a list of tags such as `fr-CA`.
    pub(super) fn first_of(tags: impl IntoIterator<Item = String>) -> Self {
        let spoken = |tag: String| match &*tag.split('-').next()?.to_lowercase() {
            "c" | "posix" => Some(Self::English),
            code => Self::ALL.into_iter().find(|language| language.code() == code),
        };
        tags.into_iter().find_map(spoken).unwrap_or(Self::English)
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| self.read())
    }

    fn read(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text would be drawn as boxes.
        bundle.set_use_isolating(false);
        _ = bundle.add_function("KEY", key);
        // English stands in for whatever a translation lacks.
        let mut files = assets::folder("locales/en");
        if self != Self::English {
            files.extend(assets::folder(&format!("locales/{}", self.code())));
        }
        bundle.set_formatter(Some([number::<0, _>, number::<1, _>, number::<2, _>][self as usize]));
        for (_, text) in files {
            bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
        }
        bundle
    }
}

/// A number with the decimal separator of a language, by its place in [`Language::ALL`]. Fluent takes no closure for this.
fn number<const LANGUAGE: usize, M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let text = number.as_string();
    let (whole, decimals) = text.split_once('.')?;
    Some([whole, &super::message_in(Language::ALL[LANGUAGE], "decimal-separator", None)?, decimals].concat())
}

/// In a message, `{ KEY("hint") }` is the key that this control now has.
fn key<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(id)] = arguments else { return FluentValue::Error };
    Control::of_id(id).map_or(FluentValue::Error, |control| settings::in_force().keys.chord(control).words().into())
}
