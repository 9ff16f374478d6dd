//! Each language's messages, read once.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rangeband_assets as assets;
use rangeband_storage::settings::{self, Control};

use crate::Language;

pub fn of(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
    BUNDLES[language as usize].get_or_init(|| read(language))
}

fn read(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
    // The marks that isolate right-to-left text would be drawn as boxes.
    bundle.set_use_isolating(false);
    _ = bundle.add_function("KEY", key);
    // English stands in for whatever a translation lacks.
    let mut files = assets::folder("locales/en");
    if language != Language::English {
        files.extend(assets::folder(&format!("locales/{}", language.code())));
    }
    bundle.set_formatter(Some([number::<0, _>, number::<1, _>, number::<2, _>][language as usize]));
    for (_, text) in files {
        bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
    }
    bundle
}

/// A number with the decimal separator of a language, by its place in [`Language::ALL`]. Fluent takes no closure for
/// this.
fn number<const LANGUAGE: usize, M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let text = number.as_string();
    let (whole, decimals) = text.split_once('.')?;
    Some([whole, &crate::message_in(Language::ALL[LANGUAGE], "decimal-separator", None)?, decimals].concat())
}

/// In a message, `{ KEY("hint") }` is the key that this control now has.
fn key<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(id)] = arguments else { return FluentValue::Error };
    Control::of_id(id)
        .map_or(FluentValue::Error, |control| crate::chord(settings::in_force().keys.chord(control)).into())
}
