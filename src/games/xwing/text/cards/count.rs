//! What is counted, and comparisons of it.

use rangeband_text::{number, shortened};
use rangeband_xwing::{Count, ObjectState, TableEdge, Test, Who};

use super::claims::{Claim, has_token};
use super::grammar::{either, yes_or_no};
use super::nouns::{at_range, face, tokens};
use super::ships::{Number, Scope};

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    AtLeast,
    AtMost,
}

fn edge(edge: &TableEdge) -> String {
    say!(match edge {
        TableEdge::Top => "xwing-say-edge-top",
        TableEdge::Right => "xwing-say-edge-right",
        TableEdge::Bottom => "xwing-say-edge-bottom",
        TableEdge::Left => "xwing-say-edge-left",
    })
}

fn state_key(state: ObjectState) -> &'static str {
    match state {
        ObjectState::Waiting => "waiting",
        ObjectState::OnTable => "on-table",
        ObjectState::Taken => "taken",
        ObjectState::Escaped => "escaped",
    }
}

impl Scope<'_> {
    /// A noun in the singular: "the number of enemies".
    pub fn count(&self, count: &Count) -> String {
        match *count {
            Count::Number(ref amount) => number(self.amount(amount)),
            Count::Round => say!("xwing-say-count-round"),
            Count::Tokens(who, token) => {
                say!("xwing-say-count-tokens", tokens = tokens(token, 2), ship = self.name(who).key())
            }
            Count::LocksOn(who) => say!("xwing-say-count-locks", ship = self.name(who).key()),
            Count::Showing(shown) => say!("xwing-say-count-showing", faces = face(shown, Number::Counted)),
            Count::Skill(who) => say!("xwing-say-count-skill", ship = self.name(who).key()),
            Count::Speed(who) => say!("xwing-say-count-speed", ship = self.name(who).key()),
            Count::Hull(who) => say!("xwing-say-count-hull", ship = self.name(who).key()),
            Count::Shields(who) => say!("xwing-say-count-shields", ship = self.name(who).key()),
            Count::DamageCards(who) => say!("xwing-say-count-damage-cards", ship = self.name(who).key()),
            Count::Figure(who, figure) => {
                say!("xwing-say-count-figure", figure = figure as u8, ship = self.name(who).key())
            }
            Count::WeaponPoints => say!("xwing-say-count-weapon-points"),
            Count::DefenceDice => say!("xwing-say-count-defence-dice"),
            Count::Least(ref one, ref other) => {
                say!("xwing-say-count-least", one = self.count(one), other = self.count(other))
            }
            Count::Most(ref one, ref other) => {
                say!("xwing-say-count-most", one = self.count(one), other = self.count(other))
            }
            Count::Uncancelled(shown) => {
                say!("xwing-say-count-uncancelled", faces = face(shown, Number::Counted))
            }
            Count::Suffered => say!("xwing-say-count-suffered"),
            Count::Ships(ref ships) => self.ships(ships, Number::Counted),
            Count::Life(ref ships) => say!("xwing-say-count-life", ships = self.ships(ships, Number::Each)),
            Count::Markers(ref ships, ref id) => {
                say!("xwing-say-count-markers", ships = self.ships(ships, Number::Each), name = self.marker(id))
            }
            Count::RangeToEdge(ref ships, ref edges) => {
                say!(
                    "xwing-say-count-edge",
                    ships = self.ships(ships, Number::One),
                    edges = either(edges.iter().map(edge))
                )
            }
            Count::Objects(ref id, state) => {
                say!("xwing-say-count-objects", name = self.object(id), state = state_key(state))
            }
            Count::Counter(ref id) => say!("xwing-say-count-counter", name = shortened(id)),
            Count::Obstacles(who, range) => say!("xwing-say-count-obstacles", range = self.range_from(who, range)),
            Count::Bombs(who, range) => say!("xwing-say-count-bombs", range = self.range_from(who, range)),
            Count::PointsDestroyed => say!("xwing-say-count-points"),
        }
    }

    fn range_from(&self, who: Who, range: u8) -> String {
        say!("xwing-say-range-from", range = at_range((1, range)), ship = self.name(who).key())
    }

    /// What one ship has is said of that ship, and "at least one" or "none" without a number.
    pub fn bounded(&self, count: &Count, bound: Bound, limit: f64) -> Claim {
        let has_any = (limit == f64::from(bound == Bound::AtLeast)).then_some(bound == Bound::AtLeast);
        let bound = if bound == Bound::AtLeast { "least" } else { "most" };
        let has = |who, what| {
            Claim::has(self.name(who), true, say!("xwing-say-bounded", bound = bound, count = limit, what = what))
        };
        match (count, has_any) {
            (&Count::Tokens(who, token), Some(holds)) => has_token(self.name(who), token, holds),
            (&Count::Tokens(who, token), None) => has(who, tokens(token, limit as u8)),
            (&Count::Hull(who), Some(holds)) => {
                Claim::has(self.name(who), holds, say!("xwing-say-hull-left", holds = yes_or_no(holds)))
            }
            (&Count::Hull(who), None) => has(who, say!("xwing-say-unit-hull")),
            (&Count::Shields(who), Some(holds)) => {
                Claim::has(self.name(who), holds, say!("xwing-say-any-shield", holds = yes_or_no(holds)))
            }
            (&Count::Shields(who), None) => has(who, say!("xwing-say-unit-shields", count = limit)),
            (&Count::DamageCards(who), Some(holds)) => {
                Claim::has(self.name(who), holds, say!("xwing-say-any-damage", holds = yes_or_no(holds)))
            }
            (&Count::DamageCards(who), None) => has(who, say!("xwing-say-unit-damage-cards", count = limit)),
            (&Count::Skill(who), _) => {
                Claim::has(self.name(who), true, say!("xwing-say-skill-is", bound = bound, count = limit))
            }
            (Count::Ships(ships), Some(holds)) => self.exists(ships, holds),
            (Count::Round, _) => Claim::clause(say!("xwing-say-round-is", bound = bound, count = limit)),
            _ => Claim::clause(say!("xwing-say-count-is", what = self.count(count), bound = bound, count = limit)),
        }
    }

    pub fn below(&self, lower: &Count, higher: &Count, holds: bool) -> Claim {
        if let Count::Number(limit) = higher {
            return self.claim(&Test::AtLeast(lower.clone(), limit.clone()), !holds);
        }
        if let (&Count::Skill(lower), &Count::Skill(higher)) = (lower, higher) {
            let (one, other) = self.topic_first(lower, higher);
            let is_lower = yes_or_no(one == self.name(lower));
            return Claim::has(
                one,
                true,
                say!("xwing-say-skill-against", lower = is_lower, holds = yes_or_no(holds), ship = other.key()),
            );
        }
        Claim::clause(say!(
            "xwing-say-count-below",
            holds = yes_or_no(holds),
            lower = self.count(lower),
            higher = self.count(higher)
        ))
    }
}
