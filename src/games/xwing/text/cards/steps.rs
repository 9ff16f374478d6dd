//! Strings the things that an ability does into clauses.

use rangeband_text::list;
use rangeband_xwing::{Cost, ObjectReach, Objects, Presence, Ships, Token};

use super::grammar::{Form, commas};
use super::nouns::{a_token, at_range};
use super::ships::{Name, Number, Scope};

/// One thing that is done.
pub struct Step {
    /// The ship that does it. With none, `words` is a whole clause.
    pub who: Option<Name>,
    pub words: String,
    pub infinitive: String,
    pub is_optional: bool,
    /// The clauses that say what comes of it.
    pub sequel: Vec<String>,
    pub link: Link,
}

/// How a step leads to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    And,
    /// It is the price of the next.
    Cost,
    /// The next is about what it picks.
    Pick,
    /// The next follows only if the player took it.
    IfYouDo,
    /// The next follows only a right guess.
    IfRight,
    AfterAction,
    AfterAttack,
    /// The next follows whatever came of it.
    EitherWay,
    /// The next follows once it is all done.
    Then,
}

impl Link {
    fn words(self) -> String {
        match self {
            Self::And | Self::Cost | Self::Pick => String::new(),
            Self::IfYouDo => say!("xwing-say-if-you-do"),
            Self::IfRight => say!("xwing-say-if-right"),
            Self::AfterAction => say!("xwing-say-after-that-action"),
            Self::AfterAttack => say!("xwing-say-after-that-attack"),
            Self::Then => say!("xwing-say-then"),
            Self::EitherWay => say!("xwing-say-either-way"),
        }
    }
}

impl Step {
    /// `predicate` is given the key of a verb's form.
    pub fn by(who: Name, predicate: impl Fn(&'static str) -> String) -> Self {
        Self {
            who: Some(who),
            infinitive: predicate(Form::Infinitive.key()),
            ..Self::clause(predicate(who.form().key()))
        }
    }

    pub fn clause(words: String) -> Self {
        Self { who: None, words, infinitive: String::new(), is_optional: false, sequel: Vec::new(), link: Link::And }
    }

    pub fn paying(scope: &Scope, cost: &Cost) -> Self {
        let step = Self::by(Name::You, |form| match *cost {
            Cost::Spend(token) => say!("xwing-say-spend", form = form, token = a_token(token)),
            Cost::Stress => say!("xwing-say-gain", form = form, token = a_token(Token::Stress)),
            Cost::Gain(token) => say!("xwing-say-gain", form = form, token = a_token(token)),
            Cost::SpendLock(who) => say!("xwing-say-spend-lock", form = form, ship = scope.name(who).key()),
            Cost::Remove(who, token) => {
                say!("xwing-say-remove-from", form = form, token = a_token(token), ship = scope.name(who).key())
            }
            Cost::Discard => say!("xwing-say-discard", form = form),
            Cost::Flip => say!("xwing-say-flip", form = form),
            Cost::Damage(count) => say!("xwing-say-damage", form = form, count = count),
            Cost::Shield => say!("xwing-say-lose-shield", form = form),
        });
        Self { link: Link::Cost, ..step }
    }

    fn picking(what: &str) -> Self {
        Self { link: Link::Pick, ..Self::by(Name::You, |form| say!("xwing-say-pick", form = form, what = what)) }
    }

    pub fn optional(self, link: Link) -> Self {
        Self { is_optional: true, link, ..self }
    }

    /// With what follows in each case.
    pub fn branching(self, sequel: Vec<String>) -> Self {
        Self { sequel, link: Link::EitherWay, ..self }
    }

    fn shares_a_clause_with(&self, next: &Self) -> bool {
        let runs_on = self.link == Link::Cost || self.link == Link::And && !self.is_optional && !next.is_optional;
        self.who.is_some() && self.who == next.who && self.sequel.is_empty() && runs_on
    }
}

impl Scope<'_> {
    pub fn picking(&self, ships: &Ships) -> Step {
        // That a ship to be picked is in play goes without saying.
        let state = if ships.state == Presence::InPlay { Presence::OnTable } else { ships.state };
        Step::picking(&self.ships(&Ships { state, ..ships.clone() }, Number::One))
    }

    pub fn aiming(&self, Objects { objects, reach }: &Objects) -> Step {
        let name = self.object(objects);
        let what = match reach {
            ObjectReach::Range(range) => {
                say!("xwing-say-object-near", name = name, range = at_range((1, self.amount(range) as u8)))
            }
            ObjectReach::Overlap => say!("xwing-say-object-under", name = name),
        };
        Step::picking(&what)
    }
}

/// With `may`, the player can decline the whole.
pub fn clauses(mut steps: Vec<Step>, may: bool) -> Vec<String> {
    if may && !steps.first().is_some_and(|first| first.who == Some(Name::You) || first.is_optional) {
        steps.insert(0, Step::by(Name::You, |form| say!("xwing-say-use-card", form = form)));
    }
    let (mut clauses, mut link) = (Vec::new(), Link::And);
    for run in steps.chunk_by(Step::shares_a_clause_with) {
        let (is_offer, last) = (may && clauses.is_empty(), &run[run.len() - 1]);
        clauses.push(commas([link.words(), clause(run, is_offer || run[0].is_optional)]));
        clauses.extend(last.sequel.iter().cloned());
        link = if is_offer && matches!(last.link, Link::And | Link::Cost) { Link::IfYouDo } else { last.link };
    }
    clauses
}

/// Steps that one ship takes in a row.
fn clause(run: &[Step], is_optional: bool) -> String {
    let Some(who) = run[0].who else { return run[0].words.clone() };
    let words = |steps: &[Step], is_infinitive| {
        list(steps.iter().map(|it| if is_infinitive { &it.infinitive } else { &it.words }.clone()))
    };
    let predicate = match run.split_at(run.iter().take_while(|step| step.link == Link::Cost).count()) {
        ([], _) | (_, []) => words(run, is_optional),
        (costs, gains) => say!("xwing-say-in-order-to", cost = words(costs, is_optional), gain = words(gains, true)),
    };
    match who {
        _ if is_optional => who.subject().does(say!("xwing-say-may", form = who.form().key(), what = predicate)),
        Name::You => predicate,
        _ => who.subject().does(predicate),
    }
}
