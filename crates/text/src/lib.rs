//! Every word that a player reads comes through here, from the Fluent files in `assets/locales`.
//!
//! [`tr!`] gives a message in the language that is in force. The rest puts shared things in words: numbers, faults,
//! keys and a game's log. The crate knows no game and no window.

mod bundle;
mod explanation;
mod faults;
#[cfg(test)]
mod french_tests;
#[cfg(test)]
mod italian_tests;
mod log;
mod numbers;
mod rules;
mod settings;
mod tone;

use std::cell::Cell;

pub use explanation::Explanation;
pub use faults::{cause, fault, faults};
pub use fluent_bundle::FluentArgs;
pub use fluent_bundle::types::FluentNumber;
pub use log::{DieFace, Entry, Log, RollDetail};
pub use numbers::{chance_and_margin, decimals, estimate, margin, number, percent};
pub use rangeband_storage::settings::{Language, speak};
pub use rules::{cited_rules, fold, rule_numbers};
pub use settings::{chord, control, settings_error};
pub use tone::{Tone, plain, runs};

/// In tests, a message that is missing or lacks a value panics. A player would see its id.
const IS_STRICT: bool = cfg!(any(test, feature = "strict"));

/// The message with this id: `tr!("round", number = 3)`. Values are numbers or text, and text is never interpreted.
#[macro_export]
macro_rules! tr {
    ($id:expr $(,)?) => {
        $crate::message($id, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::message($id, Some(&$crate::values!($($name = $value),+)))
    };
}

/// The values of a message that is put together in steps.
#[macro_export]
macro_rules! values {
    ($($name:ident = $value:expr),+ $(,)?) => {{
        let mut values = $crate::FluentArgs::new();
        $(values.set(stringify!($name), $value);)+
        values
    }};
}

thread_local! {
    static BORROWED: Cell<Option<Language>> = const { Cell::new(None) };
}

/// The language that is in force.
pub fn language() -> Language {
    BORROWED.get().unwrap_or_else(rangeband_storage::settings::language)
}

/// Has `work` done in another language. Unlike [`speak`] it leaves other threads alone, so a test can use it.
pub fn in_language<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let before = BORROWED.replace(Some(language));
    let done = work();
    BORROWED.set(before);
    done
}

pub fn message(id: &str, values: Option<&FluentArgs>) -> String {
    let text = try_message(id, values);
    if IS_STRICT && text.is_none() {
        panic!("the locale files have no message {id}");
    }
    text.unwrap_or_else(|| id.to_owned())
}

/// For words that only shipped content has, such as the effect of a card.
pub fn try_message(id: &str, values: Option<&FluentArgs>) -> Option<String> {
    message_in(language(), id, values)
}

fn message_in(language: Language, id: &str, values: Option<&FluentArgs>) -> Option<String> {
    let (bundle, mut errors) = (bundle::of(language), Vec::new());
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, values, &mut errors).into_owned();
    if IS_STRICT && !errors.is_empty() {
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

/// The id of the message that translates a shipped name.
pub fn name_id(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.fold("name".to_owned(), |id, word| id + "-" + &word.to_lowercase())
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items = Vec::from_iter(items);
    let Some(last) = items.pop() else { return String::new() };
    match items.into_iter().reduce(|first, next| tr!("list-comma", first = first, next = next)) {
        Some(first) => tr!("list-and", first = first, last = last),
        None => last,
    }
}

/// Words from the middle of a sentence, made fit to stand alone.
pub fn sentence_case(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Text from a file, safe to print: of a readable length, and with no codes that a terminal or the window would obey.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 200;
    let text = plain(text);
    let letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    letters.take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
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

    #[test]
    fn numbers_and_plurals_follow_the_language() {
        let in_each =
            |id, values: FluentArgs| Language::ALL.map(|language| message_in(language, id, Some(&values)).unwrap());
        assert_eq!(in_each("number", values!(number = decimals(1.499, 2))), ["1.50", "1,50", "1,50"]);
        assert_eq!(
            in_each("percent", values!(number = 40)).map(|it| it.replace(char::is_whitespace, "_")),
            ["40%", "40_%", "40%"]
        );
        // Nought is singular in French alone.
        let [none, many] = [0, 7].map(|games| in_each("sim-played", values!(games = games, seconds = 1)));
        let like_many = [0, 1, 2].map(|language| none[language] == many[language].replace('7', "0"));
        assert_eq!(like_many, [true, false, true], "{none:?}");
    }

    #[test]
    fn shipped_names_are_translated_and_a_players_are_not() {
        assert_eq!(name_in(Language::French, "Prisoners"), "Prisonniers");
        for own in ["prisoners", "Prisoners!", "{ name-prisoners }", ""] {
            assert_eq!(name_in(Language::French, own), own);
        }
    }
}
