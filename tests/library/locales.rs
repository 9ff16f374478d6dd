//! The locale files, held against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use rangeband::scenarios;
use rangeband_assets as assets;
use rangeband_storage::settings::{Control, Keymap};
use rangeband_text::{self as text, Language, name_id, try_message};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a translation must share with the English: `$variables`, `.attributes`, `KEY(controls)` and `[choices]`.
/// Other messages that it draws on are noted as `{ids}`, and are its own affair.
type Shape = BTreeSet<String>;

fn shapes(language: Language) -> BTreeMap<&'static str, Shape> {
    crate::register_games();
    let mut shapes = BTreeMap::new();
    for (file, text) in assets::folder(&format!("locales/{}", language.code())) {
        let parsed = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, e)| panic!("{language:?} {file}: {e:?}"));
        for entry in parsed.body {
            let Entry::Message(message) = entry else { continue };
            let mut shape = Shape::from_iter(message.attributes.iter().map(|it| format!(".{}", it.id.name)));
            message.value.iter().for_each(|pattern| note_pattern(pattern, &mut shape));
            assert_eq!(shapes.insert(message.id.name, shape), None, "{language:?} has {} twice", message.id.name);
        }
    }
    shapes
}

fn note_pattern(pattern: &Pattern<&str>, shape: &mut Shape) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            note(expression, shape);
        }
    }
}

fn note(expression: &Expression<&str>, shape: &mut Shape) {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    match inline {
        InlineExpression::VariableReference { id } => _ = shape.insert(format!("${}", id.name)),
        InlineExpression::MessageReference { id, .. } => _ = shape.insert(format!("{{{}}}", id.name)),
        InlineExpression::Placeable { expression } => note(expression, shape),
        InlineExpression::FunctionReference { id, arguments } => match (id.name, &arguments.positional[..]) {
            ("KEY", [InlineExpression::StringLiteral { value }]) if Control::of_id(value).is_some() => {
                shape.insert(format!("KEY({value})"));
            }
            call => panic!("there is no {call:?}"),
        },
        _ => {}
    }
    let Expression::Select { variants, .. } = expression else { return };
    for variant in variants {
        if let VariantKey::Identifier { name } = variant.key {
            shape.extend((!PLURALS.contains(&name)).then(|| format!("[{name}]")));
        }
        note_pattern(&variant.value, shape);
    }
}

#[test]
fn no_translation_lacks_a_message() {
    let english = shapes(Language::English);
    let missing = [Language::French, Language::Italian].map(|language| {
        let theirs = shapes(language);
        Vec::from_iter(english.keys().filter(|id| !theirs.contains_key(*id)))
    });
    assert!(missing.iter().all(Vec::is_empty), "missing from French and from Italian: {missing:?}");
}

#[test]
fn each_translated_message_matches_an_english_one() {
    let (english, mut faults) = (shapes(Language::English), Vec::new());
    for language in [Language::French, Language::Italian] {
        for (id, shape) in shapes(language) {
            let Some(wanted) = english.get(id) else {
                faults.push(format!("{language:?} {id}: not in English"));
                continue;
            };
            // A language may need a choice, such as one for an article, where English has none.
            let lacking = wanted.difference(&shape).filter(|part| !part.starts_with('{'));
            let extra = shape.difference(wanted).filter(|part| !part.starts_with(['{', '[']));
            faults.extend(lacking.chain(extra).map(|part| format!("{language:?} {id}: {part}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The code and the data, but for the tests of the locales.
fn sources(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_)
            if path.parent().is_some_and(|it| it.ends_with("text/src"))
                && path.to_string_lossy().ends_with("_tests.rs") =>
        {
            String::new()
        }
        Err(_) if path.extension().is_some_and(|it| it == "rs" || it == "ron") => {
            std::fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

/// Whether an id is a template such as `keys-{topic}-how`, with each gap filled by a known word.
fn fills(template: &str, id: &str, is_known: &dyn Fn(&str) -> bool) -> bool {
    let Some((before, rest)) = template.split_once('{') else { return template == id };
    let Some((id, (_, after))) = id.strip_prefix(before).zip(rest.split_once('}')) else { return false };
    (0..=id.len()).any(|end| fills(after, &id[end..], is_known) && is_known(&id[..end]))
}

#[test]
fn no_message_is_unused() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let text = String::from_iter(["src", "crates", "assets"].map(|folder| sources(&root.join(folder))));
    let is_template = |it: &&str| it.contains('{') && it.contains('-') && !it.contains(' ') && it.len() < 60;
    let quoted = BTreeSet::from_iter(text.split('"').filter(|it| it.len() < 60));
    let templates = Vec::from_iter(quoted.iter().copied().filter(is_template));
    let names = BTreeSet::from_iter(quoted.iter().map(|name| name_id(name)));
    let bare = |word: &str| word.replace(['-', '_'], "").to_lowercase();
    let words = BTreeSet::from_iter(text.split(|it: char| !it.is_ascii_alphanumeric() && it != '-'));
    let words = BTreeSet::from_iter(words.into_iter().map(bare));
    let english = shapes(Language::English);
    let is_quoted = |word: &str| quoted.contains(word) || english.contains_key(word);
    let is_known = |word: &str| is_quoted(word) || words.contains(&bare(word)) || word.parse::<u8>().is_ok();
    // Any two words would fill a template such as `{}-{id}`, so its gaps are held to more.
    let is_filled =
        |id: &str, template: &str| fills(template, id, if template.starts_with('{') { &is_quoted } else { &is_known });
    let drawn_on = BTreeSet::from_iter(english.values().flatten());
    let books = crate::books();
    let is_used = |id: &str| match id.split_once('-') {
        Some(("name", _)) => names.contains(id),
        Some(("rule", number)) if books.iter().flat_map(|book| book.rules()).any(|rule| rule.number == number) => true,
        _ => {
            quoted.contains(id)
                || drawn_on.contains(&format!("{{{id}}}"))
                || templates.iter().any(|template| is_filled(id, template))
        }
    };
    assert_eq!(Vec::from_iter(english.keys().copied().filter(|id| !is_used(id))), [""; 0]);
    assert!(!is_used("menu-gone") && !is_used("xw-plan-old") && !is_used("name-nobody"));
}

#[test]
fn every_shipped_scenario_and_every_control_has_a_name() {
    crate::register_games();
    for file in scenarios::shipped() {
        assert_eq!(try_message(&name_id(&file.name), None), Some(file.name));
    }
    let mut keys = Keymap::default();
    for control in Control::all() {
        assert!(!text::control(control).is_empty() && !text::chord(keys.chord(control)).is_empty());
        assert_eq!(keys.bind(control, keys.chord(control)), Ok(()), "{control:?}");
    }
    assert_eq!(keys, Keymap::default(), "no usual key is taken by another control");
}
