//! A list of offers, with the search and the filters that narrow it. It is worked out anew only when those change.

use std::collections::BTreeMap;

use rangeband_text::fold;

use super::{Offer, Shelf};

/// What the player has set. It outlasts a change of list.
#[derive(Default)]
pub struct Filters {
    pub search: String,
    /// By the ids of the facets.
    chosen: BTreeMap<&'static str, Option<usize>>,
}

pub struct Browser<F> {
    pub shelf: Shelf<F>,
    /// All the words on each offer, once there has been a search.
    words: Vec<String>,
    /// The places of the offers that pass.
    pub found: Vec<usize>,
    /// For each facet, a bit for each option that would leave something in the list.
    pub available: Vec<u64>,
}

fn letters(text: &str) -> String {
    fold(text).chars().filter(|it| it.is_alphanumeric()).collect()
}

fn words_on<F>(Offer { listing, group, .. }: &Offer<F>) -> String {
    [&listing.name, group, &listing.brief, &listing.text].map(|part| letters(part)).join(" ")
}

impl<F> Browser<F> {
    pub fn new(shelf: Shelf<F>, filters: &Filters) -> Self {
        let mut browser = Self { shelf, words: Vec::new(), found: Vec::new(), available: Vec::new() };
        browser.narrow(filters);
        browser
    }

    pub fn chosen(&self, facet: usize, filters: &Filters) -> Option<usize> {
        let facet = &self.shelf.facets[facet];
        filters.chosen.get(facet.id).copied().unwrap_or(facet.usual)
    }

    /// Whether the offer comes under the chosen option of every facet but `except`.
    fn passes(&self, offer: &Offer<F>, except: Option<usize>, filters: &Filters) -> bool {
        let mut tags = offer.tags.iter().enumerate().filter(|&(facet, _)| Some(facet) != except);
        tags.all(|(facet, tag)| self.chosen(facet, filters).is_none_or(|option| tag >> option & 1 == 1))
    }

    /// Each word of the search is somewhere on a card that is found, whatever its letter case, accents and punctuation.
    pub fn narrow(&mut self, filters: &Filters) {
        let (sought, offers) = (Vec::from_iter(filters.search.split_whitespace().map(letters)), &self.shelf.offers);
        if !sought.is_empty() && self.words.is_empty() {
            self.words = offers.iter().map(words_on).collect();
        }
        let is_found = |&nth: &usize| sought.iter().all(|word| self.words[nth].contains(word));
        self.found =
            (0..offers.len()).filter(|&nth| self.passes(&offers[nth], None, filters)).filter(is_found).collect();
        let available = |facet| {
            // The first facet is the broadest, so the others never take an option from it.
            let passing = offers.iter().filter(|offer| facet == 0 || self.passes(offer, Some(facet), filters));
            passing.fold(0, |bits, offer| bits | offer.tags[facet])
        };
        self.available = (0..self.shelf.facets.len()).map(available).collect();
    }

    /// Other filters give way, one by one, if the list would be empty.
    pub fn choose(&mut self, facet: usize, option: Option<usize>, filters: &mut Filters) {
        filters.chosen.insert(self.shelf.facets[facet].id, option);
        for other in (0..self.shelf.facets.len()).filter(|&other| other != facet) {
            if !self.shelf.offers.iter().any(|offer| self.passes(offer, None, filters)) {
                filters.chosen.insert(self.shelf.facets[other].id, None);
            }
        }
        self.narrow(filters);
    }

    pub fn is_narrowed(&self, filters: &Filters) -> bool {
        let mut facets = self.shelf.facets.iter().enumerate();
        !filters.search.is_empty() || facets.any(|(nth, facet)| self.chosen(nth, filters) != facet.usual)
    }
}
