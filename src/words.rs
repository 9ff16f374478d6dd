//! Every word that a player reads comes through here, from the Fluent files in `assets/locales`.

#[cfg(test)]
mod french_tests;
#[cfg(test)]
mod italian_tests;
mod language;
#[cfg(test)]
mod locale_tests;

use std::io::ErrorKind;

use fluent_bundle::FluentArgs;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
pub use language::{Language, language, speak};
use rangeband_coach::Rating;
use rangeband_core::{Cause, Detail, Fault, Faults, Seat};

/// The message with this id: `say!("round", number = 3)`. Values are numbers or text, and text is never interpreted.
macro_rules! say {
    ($id:expr $(,)?) => {
        $crate::words::message($id, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::words::message($id, Some(&$crate::words::values!($($name = $value),+)))
    };
}
pub(crate) use say;

/// The values of a message that is put together in steps.
macro_rules! values {
    ($($name:ident = $value:expr),+ $(,)?) => {{
        let mut values = fluent_bundle::FluentArgs::new();
        $(values.set(stringify!($name), $value);)+
        values
    }};
}
pub(crate) use values;

/// A message that is missing, or lacks a value, fails a test. A player would see its id.
pub fn message(id: &str, values: Option<&FluentArgs>) -> String {
    let text = try_message(id, values);
    if cfg!(test) && text.is_none() {
        panic!("the locale files have no message {id}");
    }
    text.unwrap_or_else(|| id.to_owned())
}

/// For words that only shipped content has, such as the effect of a card.
pub fn try_message(id: &str, values: Option<&FluentArgs>) -> Option<String> {
    message_in(language(), id, values)
}

fn message_in(language: Language, id: &str, values: Option<&FluentArgs>) -> Option<String> {
    let (bundle, mut errors) = (language.bundle(), Vec::new());
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, values, &mut errors).into_owned();
    if cfg!(test) && !errors.is_empty() {
        panic!("message {id}: {errors:?}");
    }
    Some(text)
}

/// A name from a data file, such as a card's, safe to print. Those that we ship are translated.
pub fn name_of(text: &str) -> String {
    name_in(language(), text)
}

fn name_in(language: Language, text: &str) -> String {
    let text = shortened(text);
    let translated = || {
        let id = name_id(&text);
        message_in(Language::English, &id, None).filter(|english| *english == text)?;
        message_in(language, &id, None)
    };
    (language != Language::English).then(translated).flatten().unwrap_or(text)
}

fn name_id(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.fold("name".to_owned(), |id, word| id + "-" + &word.to_lowercase())
}

/// A value for a message, with exactly this many decimals. The language gives it its point or comma, and its plural.
pub fn decimals(value: f64, places: usize) -> FluentNumber {
    let options = FluentNumberOptions { minimum_fraction_digits: Some(places), ..Default::default() };
    FluentNumber::new(format!("{value:.places$}").parse().unwrap_or(value), options)
}

/// A number that stands alone.
pub fn number(number: impl Into<FluentNumber>) -> String {
    say!("number", number = number.into())
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items = Vec::from_iter(items);
    let Some(last) = items.pop() else { return String::new() };
    match items.into_iter().reduce(|first, next| say!("list-comma", first = first, next = next)) {
        Some(first) => say!("list-and", first = first, last = last),
        None => last,
    }
}

/// Words from the middle of a sentence, made fit to stand alone.
pub fn sentence_case(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A chance as a whole percentage, which reads 0 or 100 only when that is exact.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 1e-12 => say!("percent-tiny"),
        100.0 if chance < 1.0 - 1e-12 => say!("percent-huge"),
        rounded => say!("percent", number = rounded),
    }
}

/// A margin in whole points of chance.
pub fn margin(margin: f64) -> String {
    say!("margin", points = (margin * 100.0).round().max(1.0))
}

/// "58% ± 3".
pub fn estimate(rating: &Rating, seat: Seat) -> String {
    say!("estimate", chance = percent(rating.chance(seat)), margin = margin(rating.margin(seat)))
}

pub fn cause(cause: &Cause) -> String {
    let mut values = FluentArgs::new();
    for (name, detail) in &cause.details {
        match detail {
            Detail::System(kind) => values.set(*name, system_refusal(*kind)),
            Detail::Text(text) => values.set(*name, shortened(text)),
            Detail::Number(number) => values.set(*name, *number),
        }
    }
    let text = message(cause.message, Some(&values));
    match &cause.nearest {
        Some(nearest) => say!("fault-nearest", cause = text, nearest = nearest),
        None => text,
    }
}

/// The standard library says in English why a file was refused. The usual reasons are put in the player's words.
fn system_refusal(kind: ErrorKind) -> String {
    let kind = match kind {
        ErrorKind::PermissionDenied => "denied",
        ErrorKind::StorageFull => "full",
        ErrorKind::ReadOnlyFilesystem => "read-only",
        ErrorKind::IsADirectory => "folder",
        ErrorKind::NotADirectory => "no-folder",
        ErrorKind::NotFound => "missing",
        other => return other.to_string(),
    };
    say!("system-refusal", kind = kind)
}

/// Text from a file, safe to print: of a readable length, and with no codes that a terminal or the window would obey.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 200;
    let text = plain(text);
    let letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    letters.take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

pub fn fault(fault: &Fault) -> String {
    let (file, cause) = (shortened(&fault.file), cause(&fault.cause));
    match fault.place {
        Some(place) => say!("fault-at", file = file, line = place.line, column = place.column, cause = cause),
        None => say!("fault-in", file = file, cause = cause),
    }
}

/// One fault a line.
pub fn faults(faults: &Faults) -> String {
    faults.0.iter().map(fault).collect::<Vec<_>>().join("\n")
}

/// How a run of words stands out. The window gives each tone a colour; the command line drops it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    /// The side drawn as circles, such as the Rebels.
    Warm,
    /// The side drawn as hexagons, such as the Empire.
    Cool,
    Objective,
    Good,
    Danger,
}

impl Tone {
    const ALL: [Self; 7] =
        [Self::Plain, Self::Strong, Self::Warm, Self::Cool, Self::Objective, Self::Good, Self::Danger];

    /// Tones ride through a message as Unicode noncharacters, which are set aside for just such use.
    fn mark(self) -> char {
        char::from_u32(0xFDD0 + self as u32).unwrap_or_default()
    }

    fn of_mark(mark: char) -> Option<Self> {
        Self::ALL.get(u32::from(mark).checked_sub(0xFDD0)? as usize).copied()
    }

    /// The words in this tone, to pass to [`say!`] as a value.
    pub fn on(self, words: impl AsRef<str>) -> String {
        format!("{}{}{}", self.mark(), plain(words.as_ref()), Self::Plain.mark())
    }
}

/// Splits text into runs of one tone.
pub fn runs(text: &str) -> impl Iterator<Item = (Tone, &str)> {
    let tones = std::iter::once(Tone::Plain).chain(text.chars().filter_map(Tone::of_mark));
    tones.zip(text.split(|letter| Tone::of_mark(letter).is_some())).filter(|(_, run)| !run.is_empty())
}

pub fn plain(text: &str) -> String {
    runs(text).map(|(_, run)| run).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_text_stays_text() {
        let name = "{ $last } {0} %s";
        assert_eq!(list([name.to_owned(), "b".into(), "c".into()]), format!("{name}, b and c"));
        assert_eq!(shortened("a\x1b[2Jb"), "a [2Jb");
        assert_eq!(Vec::from_iter(runs(&name_of("Cage\u{fdd6} one"))), [(Tone::Plain, "Cage one")]);
    }

    #[test]
    fn tones_pass_through_a_message() {
        let text = list([Tone::Warm.on("Wedge"), Tone::Cool.on("Vader")]);
        assert_eq!(Vec::from_iter(runs(&text)), [(Tone::Warm, "Wedge"), (Tone::Plain, " and "), (Tone::Cool, "Vader")]);
        assert_eq!(plain(&text), "Wedge and Vader");
    }

    #[test]
    fn only_a_certainty_reads_as_one() {
        assert_eq!([0.0, 0.001, 0.4006, 0.999, 1.0].map(percent), ["0%", "<1%", "40%", ">99%", "100%"]);
    }
}
