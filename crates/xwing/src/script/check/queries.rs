//! The limits on what an ability asks: searches among the ships, tests and counts.

use rangeband_core::Cause;

use super::rules::{check_actions, check_moves};
use super::{Checked, DICE_WEIGHT, MAX_LIST, ScriptCheck, at_most, figure, short_id};
use crate::{Among, Cards, Count, Figure, Ships, TableEdge, Test};

/// Each search among the ships that lies inside another multiplies its work.
const MAX_SEARCH_DEPTH: u8 = 2;
/// Outlines are slow to measure to.
const OUTLINE_WEIGHT: usize = 10;

impl ScriptCheck<'_> {
    pub fn ships(&mut self, ships: &Ships) -> Checked {
        if !self.has_a_ship
            && !matches!(ships.who, Among::Friends | Among::Own | Among::Enemies | Among::Others | Among::All)
        {
            return Err(Cause::new("xwing-script-no-ship"));
        }
        self.searches += 1;
        if self.searches > MAX_SEARCH_DEPTH {
            return Err(Cause::new("xwing-script-too-deep").with("limit", MAX_SEARCH_DEPTH));
        }
        let checked = self.tests(&ships.only);
        self.searches -= 1;
        checked
    }

    pub fn tests(&mut self, tests: &[Test]) -> Checked {
        tests.iter().try_for_each(|test| self.test(test))
    }

    fn test(&mut self, test: &Test) -> Checked {
        self.word(
            if matches!(test, Test::Near(..) | Test::OnObstacle(_) | Test::NearBomb(_) | Test::ThroughOwnBomb) {
                OUTLINE_WEIGHT
            } else {
                1
            },
        )?;
        match test {
            Test::All(tests) | Test::Any(tests) => self.tests(tests),
            Test::Not(test) => self.test(test),
            Test::AtLeast(count, amount) | Test::AtMost(count, amount) => self.count(count).and(self.amount(amount)),
            Test::Below(lower, higher) => self.count(lower).and(self.count(higher)),
            Test::Exists(ships) => self.ships(ships),
            Test::Took(actions) => check_actions(actions),
            Test::Flies(_, ids) => at_most(ids.len(), MAX_LIST).and(ids.iter().try_for_each(|id| short_id(id))),
            // Which actions a ship has turns on its standing rules and its own tests.
            Test::CanAct(_) if self.is_standing || self.is_for_an_action => Err(Cause::new("xwing-script-can-act")),
            Test::CanAct(_) => self.word(DICE_WEIGHT),
            Test::Touching(_) | Test::Touches(..) if self.settles_touch => Err(Cause::new("xwing-script-touch")),
            Test::FlewOne(moves) => check_moves(moves),
            Test::HasMarker(_, marker) => self.marker(marker),
            Test::Near(_, objects, range) => self.objects(objects).and(self.amount(range)),
            Test::HasCard(_, id) if self.has_every_card => {
                let Cards { pilots, upgrades, conditions, .. } = self.cards;
                let cards = pilots
                    .iter()
                    .map(|it| &it.id)
                    .chain(upgrades.iter().map(|it| &it.id))
                    .chain(conditions.iter().map(|it| &it.id));
                self.known(id, self.mission.token_ships.iter().map(|it| &it.id).chain(cards))
            }
            // A game carries only the cards that it uses, so one that a test names may well be missing.
            Test::HasCard(..)
            | Test::Is(..)
            | Test::Has(..)
            | Test::HasAction(..)
            | Test::Equipped(..)
            | Test::Friendly(_)
            | Test::Unique(_)
            | Test::IsToken(_)
            | Test::SingledOut(_)
            | Test::Active(_)
            | Test::HasAttacked(_)
            | Test::InRange(..)
            | Test::Obstructed
            | Test::FromArc(_)
            | Test::UsedInAttack
            | Test::Locked(..)
            | Test::Phase(_)
            | Test::DiceRolled
            | Test::WasStressed
            | Test::ByAction
            | Test::MoreToCome
            | Test::Fled
            | Test::Ionised(_)
            | Test::Sequel(_)
            | Test::Touching(_)
            | Test::Touches(..)
            | Test::OnObstacle(_)
            | Test::InArc { .. }
            | Test::OwnBomb
            | Test::NearBomb(_)
            | Test::ThroughOwnBomb
            | Test::Docked
            | Test::SwitchedOn
            | Test::Up(_)
            | Test::DealtEarlier
            | Test::DealtFaceup(_)
            | Test::Range(..)
            | Test::Weapon(_)
            | Test::ThisExtraAttack
            | Test::DidHit
            | Test::DidDestroy
            | Test::DidDealFaceup
            | Test::FirstOfRound(_)
            | Test::DamageFrom(_)
            | Test::Flew(_)
            | Test::FromDial
            | Test::HitObstacle
            | Test::Bumped
            | Test::Token(_)
            | Test::Did(_) => Ok(()),
        }
    }

    pub fn count(&mut self, count: &Count) -> Checked {
        self.word(1)?;
        match count {
            Count::Number(amount) => self.amount(amount),
            Count::Ships(ships) | Count::Life(ships) => self.ships(ships),
            Count::Markers(ships, marker) => self.ships(ships).and(self.marker(marker)),
            Count::RangeToEdge(ships, edges) => self.ships(ships).and(at_most(edges.len(), TableEdge::ALL.len())),
            Count::Least(one, other) | Count::Most(one, other) => self.count(one).and(self.count(other)),
            &Count::Figure(_, figure) if figure as u8 > Figure::Shields as u8 => Err(Cause::new("xwing-script-figure")),
            Count::Figure(..)
            | Count::Shields(_)
            | Count::DamageCards(_)
            | Count::WeaponPoints
            | Count::DefenceDice => Ok(()),
            Count::Uncancelled(_) | Count::Suffered => Ok(()),
            Count::Objects(objects, _) => self.objects(objects),
            Count::Obstacles(_, range) | Count::Bombs(_, range) => {
                self.weigh(OUTLINE_WEIGHT);
                figure(*range)
            }
            Count::Counter(counter) => self.known(counter, self.mission.counters.iter()),
            Count::LocksOn(_) | Count::Showing(_) => Ok(()),
            Count::Round
            | Count::Tokens(..)
            | Count::Skill(_)
            | Count::Hull(_)
            | Count::Speed(_)
            | Count::PointsDestroyed => Ok(()),
        }
    }
}
