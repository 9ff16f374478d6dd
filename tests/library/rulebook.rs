//! The rules reference of every game.

use std::collections::BTreeSet;
use std::path::Path;

use rangeband::rulebook::{Book, Mark, Query};
use rangeband_text as text;

use crate::books;

fn found(typed: &str) -> Vec<String> {
    let (books, query) = (books(), Query::new(typed));
    books.iter().flat_map(Book::rules).filter(|rule| query.finds(rule)).map(|rule| rule.number.clone()).collect()
}

/// The numbers in every source, locale and manual file under a path.
fn numbers_under(path: &Path, all: &mut BTreeSet<String>) {
    if let Ok(entries) = std::fs::read_dir(path) {
        entries.for_each(|entry| numbers_under(&entry.unwrap().path(), all));
    } else if path.extension().is_some_and(|kind| ["rs", "ftl", "md"].iter().any(|wanted| kind == *wanted)) {
        let text = std::fs::read_to_string(path).unwrap();
        all.extend(
            text::rule_numbers(&text).map(|(_, number)| number.to_owned()).filter(|it| it.starts_with(['X', 'S', 'P'])),
        );
    }
}

#[test]
fn every_number_that_the_program_can_cite_is_in_one_chapter() {
    let (listed, mut cited_rules) = (found(""), BTreeSet::new());
    for folder in ["src", "crates", "assets/locales", "docs"] {
        numbers_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut cited_rules);
    }
    assert_eq!(cited_rules, BTreeSet::from_iter(listed.iter().cloned()));
    assert_eq!((listed.len(), cited_rules.len()), (380, 380));
}

#[test]
fn every_rule_has_a_title_and_a_text_and_keeps_its_marks() {
    let books = books();
    let rules = Vec::from_iter(books.iter().flat_map(Book::rules));
    for rule in &rules {
        let has_text = !rule.paragraphs.is_empty() && rule.paragraphs.iter().all(|(_, text)| text.ends_with('.'));
        assert!(has_text && !rule.title.is_empty(), "{}", rule.number);
    }
    let victory = rules.iter().find(|rule| rule.number == "X-M25").unwrap();
    assert_eq!(Vec::from_iter(victory.paragraphs.iter().map(|it| it.0)), [Some(Mark::Unsure), Some(Mark::House)]);
}

#[test]
fn a_search_ignores_case_and_accents_and_needs_every_word() {
    assert_eq!(found("PREPARATION Phase"), ["X-M21"]);
    assert_eq!(found("dénouement"), found("denouement"));
    assert_eq!(found("segnor's").len(), 3);
    assert_eq!(found("koiogran cage"), [""; 0]);
}

#[test]
fn a_search_finds_a_number_however_it_is_typed() {
    for typed in ["X-M1", "x-m1", "xm1", " X M 1 "] {
        assert_eq!(found(typed), ["X-M1"]);
    }
    assert!(["X-18", "S-18", "P-M18"].iter().all(|number| found("18").contains(&number.to_string())));
}
