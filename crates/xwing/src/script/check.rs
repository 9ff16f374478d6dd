//! What a file's abilities may say: only names that exist, and little enough that each is quick to work out.

use std::cell::Cell;
use std::rc::Rc;

use rangeband_core::{Cause, same_word};

use super::run::DEEPEST;
use crate::{
    Ability, Among, Amount, Ban, Cards, Count, DropRule, Effect, Figure, FreeAction, Mission, Moves, ObjectReach,
    Objects, Rule, Ships, TableEdge, Test,
};

const MAX_ABILITIES: usize = 8;
/// Tests, counts and effects, in one ability or one victory.
const MAX_WORDS: usize = 60;
/// Each search among the ships that lies inside another multiplies its work.
const MAX_SEARCH_DEPTH: u8 = 2;
/// A test is made about this often in each search that it lies in.
const SEARCH_WEIGHT: usize = 10;
/// A standing rule is tested again after every event, and outlines are slow to measure to.
const STANDING_WEIGHT: usize = 10;
const OUTLINE_WEIGHT: usize = 10;
/// So is a name to find, unless it is spelt just as its id is.
const SPELLING_WEIGHT: usize = 10;
/// The odds of a shot go through every way that each change to its dice can fall.
const DICE_WEIGHT: usize = 50;
/// In bytes. A name is looked up each time that it is used.
const LONGEST_ID: usize = 32;
const MAX_FIGURE: u8 = 20;
const MAX_LIST: usize = 40;
const MAX_BRANCHES: usize = 6;
const MAX_CONTEST_DICE: f64 = 8.0;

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
            .try_for_each(|cost| if let crate::Cost::Damage(hits) = *cost { figure(hits) } else { Ok(()) })?;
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
                if let crate::Change::Replace(_, count) = *change {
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

    fn effects(&mut self, effects: &[Effect], depth: usize) -> Checked {
        for effect in effects {
            self.word(1)?;
            self.effect(effect)?;
            let has_branches = matches!(
                effect,
                Effect::If { .. }
                    | Effect::Each(..)
                    | Effect::Shatter(..)
                    | Effect::Roll { .. }
                    | Effect::Contest { .. }
            );
            let is_control =
                matches!(effect, Effect::OneOf { .. } | Effect::Pick { .. } | Effect::May(_) | Effect::Repeat(..));
            if (has_branches || is_control) && depth == DEEPEST {
                return Err(Cause::new("xwing-script-too-deep").with("limit", DEEPEST));
            }
            effect.branches().try_for_each(|branch| self.effects(branch, depth + 1))?;
        }
        Ok(())
    }

    fn effect(&mut self, effect: &Effect) -> Checked {
        match effect {
            Effect::If { only, .. } => self.tests(only),
            Effect::Each(ships, _) => self.ships(ships),
            Effect::Attack { at, .. } => at.as_ref().map_or(Ok(()), |ships| self.ships(ships)),
            Effect::AttackDiceFor(count) | Effect::ReplaceAgility(count) => self.count(count),
            Effect::OneOf { of, .. } => at_most(of.len(), MAX_BRANCHES),
            Effect::Pick { ships, up_to, .. } => self.ships(ships).and(figure(*up_to)),
            Effect::Repeat(count, _) => self.count(count),
            Effect::RollDice { dice, .. } => figure(*dice),
            Effect::May(_)
            | Effect::Shed(..)
            | Effect::GainInstead(_)
            | Effect::PassLocks(_)
            | Effect::BreakLock(..)
            | Effect::SwapSkill(_) => Ok(()),
            Effect::Roll { on, .. } => at_most(on.len(), MAX_LIST),
            Effect::Contest { attack, defence, bonus, .. } => {
                [attack, defence].into_iter().try_for_each(|dice| self.whole_within(dice, 0.0, MAX_CONTEST_DICE))?;
                bonus.as_ref().map_or(Ok(()), |marker| self.marker(marker))
            }
            Effect::Damage(_, count) | Effect::CriticalDamage(_, count) | Effect::RollDamage(_, count) => {
                figure(*count)
            }
            Effect::FreeAction(_, actions) => check_actions(actions),
            Effect::SplitCrit(hits) => figure(*hits),
            Effect::DiscardOne(_, upgrades)
            | Effect::Restore(upgrades)
            | Effect::Replace(upgrades)
            | Effect::FlipOne(upgrades) => check_upgrades(upgrades),
            Effect::SetSkill(_, count) => self.count(count),
            Effect::Apply(_, rule, _) => check_rule(rule),
            Effect::Fly(moves, _) if moves.iter().all(|manoeuvre| manoeuvre.exists()) => at_most(moves.len(), MAX_LIST),
            Effect::Fly(..) => Err(Cause::new("xwing-script-no-template")),
            Effect::RollPlainDamage(_, count) | Effect::LayBombs(count) | Effect::Shatter(count, _) => figure(*count),
            Effect::Assign(_, id) => self.known(id, self.cards.conditions.iter().map(|card| &card.id)),
            Effect::Summon(id) => {
                self.known(id, self.cards.pilots.iter().filter(|it| it.not_for_sale).map(|it| &it.id))
            }
            Effect::Mark(_, marker, _) => self.marker(marker),
            Effect::Tally(counter, _) => self.known(counter, self.mission.counters.iter()),
            Effect::Gain(..)
            | Effect::Lose(..)
            | Effect::LoseAll(..)
            | Effect::TakeToken
            | Effect::DealFaceup(_)
            | Effect::DealFacedown(_)
            | Effect::TakeCrit
            | Effect::TakeHits
            | Effect::PassResult(_)
            | Effect::CancelHit
            | Effect::LoseShield(_)
            | Effect::DrawAnother
            | Effect::DiscardDamage
            | Effect::TurnUpDealt
            | Effect::Flip
            | Effect::Store(_)
            | Effect::Unstore(_)
            | Effect::Decloak
            | Effect::RegainShield(_)
            | Effect::DiscardDealt
            | Effect::FlipDealt
            | Effect::DiscardFacedown
            | Effect::TurnFaceup(_)
            | Effect::Repair
            | Effect::RepairOne(_)
            | Effect::Discard
            | Effect::DiscardWeapon
            | Effect::SkipActionStep
            | Effect::AddAttackDice(_)
            | Effect::AddDefenceDice(_)
            | Effect::NameResult
            | Effect::GuessEvades
            | Effect::Lock(..)
            | Effect::LockAny(_)
            | Effect::PassLock(_)
            | Effect::ShedLock
            | Effect::HoldLockBack
            | Effect::SwitchOn
            | Effect::SeeDial(_)
            | Effect::TurnDial(_)
            | Effect::GuessDial(_)
            | Effect::NudgeDial(_)
            | Effect::Redial
            | Effect::TurnAbout
            | Effect::TurnArc
            | Effect::Tow(_)
            | Effect::Await(_)
            | Effect::FlyWhite
            | Effect::Drop(_)
            | Effect::DropAny { .. }
            | Effect::HoldBomb
            | Effect::ShrugOffBomb
            | Effect::RerollMisses
            | Effect::DropCargo
            | Effect::Dock(_)
            | Effect::Launch(_)
            | Effect::LaunchAhead(_)
            | Effect::MatchSkill(..)
            | Effect::Unassign
            | Effect::Take => Ok(()),
        }
    }
}

fn check_actions(actions: &FreeAction) -> Checked {
    match actions {
        FreeAction::Any | FreeAction::FromBar => Ok(()),
        FreeAction::OneOf(listed) | FreeAction::OnBar(listed) => at_most(listed.len(), MAX_LIST),
        FreeAction::FromUpgrades(slots) => at_most(slots.len(), MAX_LIST),
    }
}

fn check_upgrades(upgrades: &crate::Upgrades) -> Checked {
    at_most(upgrades.slots.len(), MAX_LIST)?;
    if let crate::Which::Named(id) = &upgrades.which { short_id(id) } else { Ok(()) }
}

fn check_moves(moves: &Moves) -> Checked {
    match moves {
        Moves::Speeds(speeds) => at_most(speeds.len(), MAX_LIST),
        Moves::Bearings(bearings) => at_most(bearings.len(), MAX_LIST),
        Moves::Only(moves) => at_most(moves.len(), MAX_LIST),
    }
}

fn check_rule(rule: &Rule) -> Checked {
    match rule {
        Rule::Add(_, by) => figure(by.unsigned_abs()),
        Rule::MayDeploy(place) => figure(place.bands()),
        Rule::SingledOut | Rule::LendsAbility => Ok(()),
        Rule::Set(_, value) | Rule::MostTokens(_, value) => figure(*value),
        Rule::WhileStressed(actions) | Rule::CannotTake(actions) => check_actions(actions),
        Rule::Stocks(upgrades, _, count) => check_upgrades(upgrades).and(figure(*count)),
        Rule::HoldsDamage(_) => Ok(()),
        Rule::Colour(moves, _) | Rule::CannotDial(moves) => check_moves(moves),
        Rule::Template(..) => Ok(()),
        Rule::Optional(id) => short_id(id),
        Rule::Drops(DropRule::With(template) | DropRule::Launched(template)) => {
            template.path().map(drop).ok_or(Cause::new("xwing-script-no-template"))
        }
        Rule::Drops(DropRule::FromFront | DropRule::Touching) => Ok(()),
        Rule::Cannot(_) | Rule::May(_) | Rule::AddsAction(_) | Rule::AddsSlot(_) | Rule::Guarded => Ok(()),
    }
}
