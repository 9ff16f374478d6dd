//! Each test as something that is said to be so, or not so.

use rangeband_text::list;
use rangeband_xwing::{CardSide, FiringArc, Ships, Test, Token, Who};

use super::super::slot_name;
use super::count::Bound;
use super::grammar::{either, spaced, yes_or_no};
use super::nouns::{
    a_damage_card, a_manoeuvre, a_token, action, an_action, arc_key, at_range, from_arc, one_of, phase_key, ship_type,
    some_action, tokens, with_weapon,
};
use super::ships::{Name, Number, Scope, range_from};
use super::window::Terms;

pub struct Claim {
    /// The ship that it is about. With none, `words` is a whole clause.
    pub who: Option<Name>,
    pub words: String,
    /// It has an "and" or an "or" of its own.
    is_compound: bool,
}

impl Claim {
    pub fn clause(words: String) -> Self {
        Self { who: None, words, is_compound: false }
    }

    pub fn is(who: Name, holds: bool, what: String) -> Self {
        Self::with_verb("xwing-say-is", who, holds, what)
    }

    /// If it does not hold, `what` has to be put in the negative too: "no focus token".
    pub fn has(who: Name, holds: bool, what: String) -> Self {
        Self::with_verb("xwing-say-has", who, holds, what)
    }

    fn with_verb(id: &str, who: Name, holds: bool, what: String) -> Self {
        Self {
            who: Some(who),
            ..Self::clause(say!(id, form = who.form().key(), holds = yes_or_no(holds), what = what))
        }
    }

    pub fn whole(self) -> String {
        match self.who {
            Some(who) => who.subject().does(self.words),
            None => self.words,
        }
    }

    /// That all of them hold, or that any does. A ship that they are all about is named once.
    pub fn joined(mut claims: Vec<Self>, needs_all: bool) -> Self {
        let Some(first) = claims.first() else {
            return Self::clause(say!("xwing-say-card-in-play", holds = yes_or_no(needs_all)));
        };
        if claims.len() == 1 {
            return claims.remove(0);
        }
        let who = first.who.filter(|_| claims.iter().all(|claim| claim.who == first.who && !claim.is_compound));
        let parts = claims.into_iter().enumerate().map(|(place, claim)| {
            if who.is_some() {
                return claim.words;
            }
            let clause =
                if claim.is_compound { say!("xwing-say-brackets", words = claim.whole()) } else { claim.whole() };
            if place == 0 { clause } else { say!("xwing-say-further-if", clause = clause) }
        });
        Self { who, words: if needs_all { list(parts) } else { either(parts) }, is_compound: true }
    }
}

/// "if …". It is empty with no claims.
pub fn provided(claims: Vec<Claim>) -> String {
    let opened = |claim: Claim| say!("xwing-say-if", clause = claim.whole());
    // An "if" for each shows how far an "or" reaches.
    if claims.is_empty() || claims.iter().any(|claim| claim.is_compound) {
        list(claims.into_iter().map(opened))
    } else {
        opened(Claim::joined(claims, true))
    }
}

impl Scope<'_> {
    pub fn conditions(&self, Terms { tests, mut claims }: Terms) -> String {
        claims.extend(tests.into_iter().map(|test| self.claim(test, true)));
        provided(claims)
    }

    pub fn claim(&self, test: &Test, holds: bool) -> Claim {
        let (name, holds_key) = (|who| self.name(who), yes_or_no(holds));
        let each = |tests: &[Test]| tests.iter().map(|test| self.claim(test, holds)).collect();
        let attack_is = |how| Claim::clause(say!("xwing-say-attack-is", holds = holds_key, how = how));
        let it_is = |what| Claim::clause(say!("xwing-say-it-is", holds = holds_key, what = what));
        let whether = |id| Claim::clause(say!(id, holds = holds_key));
        match *test {
            Test::All(ref tests) => Claim::joined(each(tests), holds),
            Test::Any(ref tests) => Claim::joined(each(tests), !holds),
            Test::Not(ref test) => self.claim(test, !holds),
            Test::AtLeast(ref count, ref least) if holds => {
                self.bounded(count, Bound::AtLeast, self.amount(least).ceil())
            }
            Test::AtLeast(ref count, ref least) => self.bounded(count, Bound::AtMost, self.amount(least).ceil() - 1.0),
            Test::AtMost(ref count, ref most) if holds => self.bounded(count, Bound::AtMost, self.amount(most).floor()),
            Test::AtMost(ref count, ref most) => self.bounded(count, Bound::AtLeast, self.amount(most).floor() + 1.0),
            Test::Below(ref lower, ref higher) => self.below(lower, higher, holds),
            Test::Exists(ref ships) => self.exists(ships, holds),
            Test::Is(one, other) => {
                let (one, other) = self.topic_first(one, other);
                Claim::is(one, holds, say!("xwing-say-ship", ship = other.key()))
            }
            Test::Has(who, token) => has_token(name(who), token, holds),
            Test::HasMarker(who, ref id) => {
                Claim::has(name(who), holds, say!("xwing-say-a-marker", holds = holds_key, name = self.marker(id)))
            }
            Test::HasCard(who, ref id) if self.is_token_ship(id) => {
                Claim::is(name(who), holds, say!("xwing-say-quoted", name = self.card(id)))
            }
            Test::HasCard(who, ref id) => {
                Claim::has(name(who), holds, say!("xwing-say-the-card", holds = holds_key, name = self.card(id)))
            }
            Test::HasAction(who, which) => {
                Claim::has(name(who), holds, say!("xwing-say-on-bar", holds = holds_key, action = action(which)))
            }
            Test::Equipped(who, slot) => {
                Claim::has(name(who), holds, say!("xwing-say-equipped", holds = holds_key, slot = slot_name(slot)))
            }
            Test::IsToken(who) => Claim::is(name(who), holds, say!("xwing-say-a-mission-token")),
            Test::SingledOut(who) => Claim::is(name(who), holds, say!("xwing-say-this-cards-quarry")),
            Test::Friendly(who) => Claim::is(name(who), holds, say!("xwing-say-of-your-side")),
            Test::Unique(who) => Claim::has(name(who), holds, say!("xwing-say-a-unique-pilot", holds = holds_key)),
            Test::Active(who) => Claim::clause(say!("xwing-say-is-turn-of", holds = holds_key, ship = name(who).key())),
            Test::HasAttacked(who) => {
                Claim::has(name(who), holds, say!("xwing-say-attacked-in-phase", holds = holds_key))
            }
            Test::InRange(one, other, nearest, farthest) => {
                let (around, ship) = self.topic_first(one, other);
                let (around, ship) = if around == Name::You { (around, ship) } else { (ship, around) };
                Claim::is(ship, holds, range_from((nearest, farthest), around))
            }
            Test::Obstructed => whether("xwing-say-obstructed"),
            Test::FromArc(arc) => attack_is(from_arc(arc)),
            Test::UsedInAttack => whether("xwing-say-used-in-attack"),
            Test::CanAct(who) => Claim::is(name(who), holds, say!("xwing-say-able-to-act")),
            Test::Flies(who, ref ids) => Claim::is(
                name(who),
                holds,
                say!("xwing-say-of-type", types = either(ids.iter().map(|id| ship_type(id)))),
            ),
            Test::Locked(who, target) if matches!(name(target), Name::Described(_)) => {
                Claim::is(name(target), holds, say!("xwing-say-locked-by", ship = name(who).key()))
            }
            Test::Locked(who, target) => {
                Claim::has(name(who), holds, say!("xwing-say-a-lock-on", holds = holds_key, ship = name(target).key()))
            }
            Test::Phase(phase) => Claim::clause(say!(
                "xwing-say-phase-is",
                holds = holds_key,
                during = say!("xwing-say-during", phase = phase_key(phase))
            )),
            Test::DiceRolled => whether("xwing-say-dice-rolled"),
            Test::Took(ref actions) => it_is(some_action(actions)),
            Test::WasStressed => whether("xwing-say-was-stressed"),
            Test::ByAction => whether("xwing-say-by-action"),
            Test::MoreToCome => whether("xwing-say-more-to-come"),
            Test::Fled => whether("xwing-say-fled"),
            Test::Sequel(who) => Claim::is(name(who), holds, say!("xwing-say-sequel")),
            Test::Ionised(who) => Claim::is(name(who), holds, say!("xwing-say-ionised")),
            Test::Touching(who) => Claim::is(name(who), holds, say!("xwing-say-touching-any")),
            Test::Touches(one, other) => {
                let (one, other) = self.topic_first(one, other);
                Claim::is(one, holds, say!("xwing-say-touching", ship = other.key()))
            }
            Test::OnObstacle(who) => Claim::is(name(who), holds, say!("xwing-say-on-obstacle")),
            Test::Near(who, ref id, ref range) => Claim::is(
                name(who),
                holds,
                say!("xwing-say-near-object", range = at_range((1, self.amount(range) as u8)), name = self.object(id)),
            ),
            Test::InArc { of, ship, arc, range } => in_arc(name(of), name(ship), arc, range, holds),
            Test::OwnBomb => it_is(say!("xwing-say-own-bomb")),
            Test::NearBomb(who) => Claim::is(name(who), holds, say!("xwing-say-near-that-bomb")),
            Test::ThroughOwnBomb => attack_is(say!("xwing-say-through-bomb")),
            Test::Docked => Claim::is(Name::You, holds, say!("xwing-say-docked")),
            Test::SwitchedOn => whether("xwing-say-switched-on"),
            Test::Up(side) => {
                Claim::clause(say!("xwing-say-side-up", front = yes_or_no((side == CardSide::Front) == holds)))
            }
            Test::DealtEarlier => whether("xwing-say-dealt-earlier"),
            Test::DealtFaceup(kind) => it_is(a_damage_card(kind)),
            Test::Range(near, far) => attack_is(at_range((near, far))),
            Test::Weapon(kind) => attack_is(with_weapon(kind)),
            Test::ThisExtraAttack => attack_is(say!("xwing-say-by-this-card")),
            Test::DidHit => whether("xwing-say-did-hit"),
            Test::DidDestroy => whether("xwing-say-did-destroy"),
            Test::DidDealFaceup => whether("xwing-say-did-deal-faceup"),
            Test::FirstOfRound(who) => {
                Claim::clause(say!("xwing-say-first-of-round", holds = holds_key, ship = name(who).key()))
            }
            Test::DamageFrom(cause) => Claim::clause(say!(
                "xwing-say-damage-from",
                holds = holds_key,
                cause = format!("{cause:?}").to_lowercase()
            )),
            Test::Flew(colour) => it_is(a_manoeuvre(Some(colour))),
            Test::FlewOne(ref moves) => it_is(one_of(moves)),
            Test::FromDial => whether("xwing-say-from-dial"),
            Test::HitObstacle => whether("xwing-say-hit-obstacle"),
            Test::Bumped => whether("xwing-say-bumped"),
            Test::Token(token) => it_is(a_token(token)),
            Test::Did(which) => it_is(an_action(Some(which))),
        }
    }

    /// Of two ships that could change places, the one that is being described, or else "you", is the subject.
    pub fn topic_first(&self, one: Who, other: Who) -> (Name, Name) {
        let (one, other) = (self.name(one), self.name(other));
        let swaps = matches!(other, Name::Described(_)) || other == Name::You && !matches!(one, Name::Described(_));
        if swaps { (other, one) } else { (one, other) }
    }

    pub fn exists(&self, ships: &Ships, holds: bool) -> Claim {
        if let Some(name) = self.single(ships) {
            let claims = self.limits(ships, name, holds);
            return if claims.is_empty() {
                Claim::is(name, holds, say!("xwing-say-on-table"))
            } else {
                Claim::joined(claims, holds)
            };
        }
        // A search for one named ship asks only what kind of ship it is.
        if let [Test::Is(Who::Chosen, who) | Test::Is(who, Who::Chosen)] = ships.only[..]
            && who != Who::Chosen
        {
            return Claim::is(
                self.name(who),
                holds,
                self.ships(&Ships { only: Vec::new(), ..ships.clone() }, Number::One),
            );
        }
        let ships = self.ships(ships, if holds { Number::One } else { Number::No });
        Claim::clause(say!("xwing-say-there-is", holds = yes_or_no(holds), ships = ships))
    }
}

pub fn has_token(who: Name, token: Token, holds: bool) -> Claim {
    match (token, holds) {
        (Token::Stress, _) => Claim::is(who, holds, say!("xwing-say-stressed")),
        (_, true) => Claim::has(who, holds, a_token(token)),
        (_, false) => Claim::has(who, holds, say!("xwing-say-no-token", token = tokens(token, 1))),
    }
}

fn in_arc(of: Name, ship: Name, arc: Option<FiringArc>, range: Option<(u8, u8)>, holds: bool) -> Claim {
    let arc = arc_key(arc);
    if let (false, Some((..=1, farthest))) = (holds, range) {
        return Claim {
            is_compound: true,
            ..Claim::is(ship, true, say!("xwing-say-outside-arc", ship = of.key(), arc = arc, range = farthest))
        };
    }
    let range = range.map(at_range).unwrap_or_default();
    if matches!(of, Name::Described(_)) && holds {
        return Claim::has(of, holds, spaced([say!("xwing-say-ship-in-arc", ship = ship.key(), arc = arc), range]));
    }
    Claim::is(ship, holds, spaced([say!("xwing-say-in-arc", ship = of.key(), arc = arc), range]))
}
