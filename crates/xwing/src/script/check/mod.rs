//! What a file's abilities may say: only names that exist, and little enough that each is quick to work out.

mod effects;
mod queries;
mod rules;

use std::cell::Cell;
use std::rc::Rc;

use rangeband_core::{Cause, same_word};

use rules::check_rule;

use crate::{Ability, Among, Amount, Ban, Cards, Change, Cost, Mission, ObjectReach, Objects, Rule};

const MAX_ABILITIES: usize = 8;
/// Tests, counts and effects, in one ability or one victory.
const MAX_WORDS: usize = 60;
/// A test is made about this often in each search that it lies in.
const SEARCH_WEIGHT: usize = 10;
/// A standing rule is tested again after every event.
const STANDING_WEIGHT: usize = 10;
/// A name is slow to find, unless it is spelt just as its id is.
const SPELLING_WEIGHT: usize = 10;
/// The odds of a shot go through every way that each change to its dice can fall.
const DICE_WEIGHT: usize = 50;
/// In bytes. A name is looked up each time that it is used.
const LONGEST_ID: usize = 32;
const MAX_FIGURE: u8 = 20;
const MAX_LIST: usize = 40;

type Checked = Result<(), Cause>;

#[derive(Clone)]
pub(crate) struct ScriptCheck<'a> {
    mission: &'a Mission,
    cards: &'a Cards,
    /// Whether `cards` are all that there are, and not only those of one game.
    pub has_every_card: bool,
    /// Whether the words are on a ship's card, and not in a victory, an exit or a score.
    pub has_a_ship: bool,
    words: usize,
    searches: u8,
    is_standing: bool,
    is_for_an_action: bool,
    /// Whether the words settle what is touching, and so cannot ask that.
    settles_touch: bool,
    /// Of all the words that it and its copies have checked.
    weight: Rc<Cell<usize>>,
}

fn at_most(found: usize, limit: usize) -> Checked {
    if found <= limit { Ok(()) } else { Err(Cause::new("xwing-script-too-large").with("limit", limit)) }
}

fn figure(value: u8) -> Checked {
    at_most(value.into(), MAX_FIGURE.into())
}

pub(crate) fn short_id(id: &str) -> Checked {
    if id.len() <= LONGEST_ID { Ok(()) } else { Err(Cause::new("xwing-mission-long-id").with("limit", LONGEST_ID)) }
}

impl<'a> ScriptCheck<'a> {
    pub fn new(mission: &'a Mission, cards: &'a Cards) -> Self {
        Self {
            mission,
            cards,
            has_every_card: false,
            has_a_ship: true,
            words: 0,
            searches: 0,
            is_standing: false,
            is_for_an_action: false,
            settles_touch: false,
            weight: Rc::default(),
        }
    }

    /// A measure of how long all that has been checked takes to work out.
    pub fn weight(&self) -> usize {
        self.weight.get()
    }

    /// The first fault of each ability that has one, with its place.
    pub fn abilities(&self, abilities: &[Ability]) -> Vec<(usize, Cause)> {
        if let Err(cause) = at_most(abilities.len(), MAX_ABILITIES) {
            return vec![(MAX_ABILITIES, cause)];
        }
        let checked = abilities.iter().map(|ability| self.clone().ability(ability));
        checked.enumerate().filter_map(|(place, checked)| Some((place, checked.err()?))).collect()
    }

    fn known<'b>(&self, word: &str, ids: impl Iterator<Item = &'b String> + Clone) -> Checked {
        let Some(id) = ids.clone().find(|id| same_word(id, word)) else {
            return Err(Cause::unknown("xwing-script-unknown-name", word, ids.map(String::as_str)));
        };
        self.weigh(if id == word { 0 } else { SPELLING_WEIGHT });
        short_id(word)
    }

    fn weigh(&self, own: usize) {
        let standing = if self.is_standing { STANDING_WEIGHT } else { 1 };
        self.weight.set(self.weight() + own * standing * SEARCH_WEIGHT.pow(self.searches.into()));
    }

    fn word(&mut self, weight: usize) -> Checked {
        self.words += 1;
        self.weigh(weight);
        at_most(self.words, MAX_WORDS)
    }

    fn ability(&mut self, ability: &Ability) -> Checked {
        at_most(ability.costs().len(), MAX_LIST)?;
        ability
            .costs()
            .iter()
            .try_for_each(|cost| if let Cost::Damage(hits) = *cost { figure(hits) } else { Ok(()) })?;
        // A rule on other ships is tested for each of them.
        self.searches = matches!(ability, Ability::Always { on, .. } if on.who != Among::You).into();
        self.is_standing = matches!(ability, Ability::Always { .. } | Ability::Borrows(_));
        self.settles_touch = matches!(ability, Ability::Always { rule: Rule::Cannot(Ban::Touch), .. });
        self.is_for_an_action = matches!(ability, Ability::Action { .. });
        self.weigh(self.is_standing.into());
        self.tests(ability.tests())?;
        self.searches = 0;
        ability.pick().map_or(Ok(()), |ships| self.ships(ships))?;
        self.effects(ability.effects(), 0)?;
        match ability {
            Ability::Always { rule, on, .. } => self.ships(on).and(check_rule(rule)),
            Ability::Dice { of, up_to, change, .. } => {
                if let Change::Replace(_, count) = *change {
                    figure(count)?;
                }
                self.weigh(DICE_WEIGHT * if of.who == Among::You { 1 } else { SEARCH_WEIGHT });
                self.ships(of).and(up_to.as_ref().map_or(Ok(()), |count| self.count(count)))
            }
            Ability::When { of: ships, .. } | Ability::Borrows(ships) => self.ships(ships),
            Ability::Action { at: None, .. } => Ok(()),
            Ability::Action { at: Some(Objects { objects, reach }), .. } => {
                self.objects(objects)?;
                if let ObjectReach::Range(range) = reach { self.amount(range) } else { Ok(()) }
            }
        }
    }

    pub fn amount(&self, amount: &Amount) -> Checked {
        match amount {
            Amount::Fixed(_) => Ok(()),
            Amount::Named(name) => self.known(name, self.mission.numbers.iter().map(|number| &number.id)),
        }
    }

    /// An amount that has to lie between two numbers.
    pub fn amount_within(&self, amount: &Amount, least: f64, most: f64) -> Checked {
        self.amount(amount)?;
        let is_within = (least..=most).contains(&self.mission.amount(amount));
        if is_within { Ok(()) } else { Err(Cause::new("file-out-of-range").with("min", least).with("max", most)) }
    }

    /// The same, for a count.
    pub fn whole_within(&self, amount: &Amount, least: f64, most: f64) -> Checked {
        self.amount_within(amount, least, most)?;
        if self.mission.amount(amount).fract() == 0.0 { Ok(()) } else { Err(Cause::new("file-expected-whole")) }
    }

    pub fn marker(&self, name: &str) -> Checked {
        self.known(name, self.mission.markers.iter().map(|marker| &marker.id))
    }

    pub fn objects(&self, name: &str) -> Checked {
        self.known(name, self.mission.objects.iter().map(|kind| &kind.id))
    }

    pub fn token_ship(&self, name: &str) -> Checked {
        self.known(name, self.mission.token_ships.iter().map(|ship| &ship.id))
    }
}
