//! The odds of an attack that is given by its dice, its tokens and its cards, with no table.
//!
//! The dice are the totals rolled, and each card's conditions count as met. So the cards are put on two ships without
//! their tests, and without whatever would change the number of dice.

use std::sync::Arc;

use rangeband_core::{Cause, Document, Game, same_word};

use super::tables::Terms;
use super::{AttackTokens, DefenceTokens, Odds, attack_odds};
use crate::ids::MAX_UPGRADES;
use crate::{
    Abilities, Ability, Among, Ban, Cards, Change, Effect, Figure, Library, MAX_DICE, Pilot, Role, Rule, ScenarioFile,
    SecondaryWeapon, Ship, ShipId, ShipSet, Ships, Test, Token, Tokens, Upgrade, View, Weapon, WeaponKind, Who, Window,
    XWing,
};

/// Somebody is waiting for just this one figure.
const WORK: u32 = 100_000_000;

const DUEL: &str = r#"(game: "xwing", name: "", dogfight: Some(()), asteroids: 0, initiative: Rebel,
    rebel: Squad((ships: [(pilot: "rookiepilot")])), imperial: Squad((ships: [(pilot: "academypilot")])),
    positions: (rebel: [(x: 450, y: 350, heading: 0)], imperial: [(x: 450, y: 540, heading: 180)]))"#;

/// One side of the attack.
#[derive(Clone, Debug, Default)]
pub struct Described {
    dice: u8,
    tokens: Tokens,
    has_lock: bool,
    twice: bool,
    guess: Option<u8>,
    cards: Vec<Abilities>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WrongWord {
    /// With the nearest card's id, if one is near.
    Unknown(String, Option<String>),
    /// More cards than this.
    TooMany(usize),
}

impl Described {
    /// Each word is a token, `twice`, or a card's id. A digit after the id gives the dice that the card rerolls, or the
    /// evades that it guesses.
    pub fn read(dice: u8, words: &[String], is_attacker: bool, cards: &Cards) -> Result<Self, WrongWord> {
        let (mut side, mut unusual) = (Self { dice: dice.min(MAX_DICE), ..Self::default() }, None);
        for word in words {
            let lower = word.to_lowercase();
            match &*lower {
                "focus" => side.tokens[Token::Focus] = side.tokens[Token::Focus].saturating_add(1),
                "evade" => side.tokens[Token::Evade] = side.tokens[Token::Evade].saturating_add(1),
                "stress" => side.tokens[Token::Stress] = side.tokens[Token::Stress].saturating_add(1),
                "lock" => side.has_lock = true,
                "twice" if is_attacker => side.twice = true,
                _ => side.add_card(&lower, is_attacker, cards).ok_or_else(|| unknown(word, cards))?,
            }
            unusual = unusual.or((lower == if is_attacker { "evade" } else { "lock" }).then_some(word));
        }
        match unusual {
            // Only a card could spend it.
            Some(word) if side.cards.is_empty() => Err(WrongWord::Unknown(word.clone(), None)),
            _ if side.cards.len() >= MAX_UPGRADES => Err(WrongWord::TooMany(MAX_UPGRADES - 1)),
            _ => Ok(side),
        }
    }

    fn add_card(&mut self, word: &str, is_attacker: bool, cards: &Cards) -> Option<()> {
        let numbered = || {
            let number = word.chars().next_back()?.to_digit(10)? as u8;
            Some((find(&word[..word.len() - 1], is_attacker, cards)?, Some(number)))
        };
        let ((mut abilities, twice), number) = find(word, is_attacker, cards).map(|it| (it, None)).or_else(numbered)?;
        let mut takes_a_number = false;
        for ability in &mut abilities {
            match (ability, number) {
                (Ability::Dice { change: change @ Change::Reroll { .. }, .. }, Some(most)) => {
                    (*change, takes_a_number) = (change.limited_to(most), true)
                }
                (Ability::When { then, .. }, Some(_)) if then.contains(&Effect::GuessEvades) => {
                    (self.guess, takes_a_number) = (number, true)
                }
                _ => {}
            }
        }
        self.twice |= twice && is_attacker;
        self.cards.push(abilities.into());
        (takes_a_number == number.is_some()).then_some(())
    }

    /// The odds of this side's attack on another, if both play for its damage alone.
    pub fn odds_against(&self, defender: &Self, library: &Library) -> Odds {
        let (attacker, has) = (self, |side: &Self, token| side.tokens[token] > 0);
        let searched = (attacker.twice || !(attacker.cards.is_empty() && defender.cards.is_empty())).then(|| {
            let view = duel([attacker, defender], library)?;
            let shot = view.shot(ShipId(0), Weapon::Secondary(0), ShipId(1)).ok()?;
            let terms = Terms { ignores_prices: true, guess: defender.guess, ..Terms::default() };
            Some(view.odds_on(&shot, terms, WORK))
        });
        searched.map(|odds| odds.expect("two of the shipped ships can face each other")).unwrap_or_else(|| {
            let tokens = AttackTokens { focus: has(attacker, Token::Focus), lock: attacker.has_lock };
            let theirs = DefenceTokens { focus: has(defender, Token::Focus), evade: has(defender, Token::Evade) };
            attack_odds(attacker.dice, defender.dice, tokens, theirs)
        })
    }
}

fn unknown(word: &str, cards: &Cards) -> WrongWord {
    let ids = cards.pilots.iter().map(|it| &*it.id).chain(cards.upgrades.iter().map(|it| &*it.id));
    WrongWord::Unknown(word.into(), Cause::unknown("", word, ids).nearest)
}

/// What the card does in the attack, and whether it is a weapon that attacks twice. Of the cards with one id, it is
/// the first that changes dice for this side, and `pilot:` or `upgrade:` in front of the id leaves only that kind.
fn find(word: &str, is_attacker: bool, cards: &Cards) -> Option<(Vec<Ability>, bool)> {
    let (kind, id) = word.split_once(':').unwrap_or(("", word));
    let pilots = cards.pilots.iter().map(|it| ("pilot", &it.id, &it.abilities, false));
    let upgrades =
        cards.upgrades.iter().map(|it| ("upgrade", &it.id, &it.abilities, it.weapon.is_some_and(|it| it.twice)));
    let conditions = cards.conditions.iter().map(|it| ("condition", &it.id, &it.abilities, false));
    let named = pilots.chain(upgrades).chain(conditions).filter(|it| same_word(it.1, id) && [it.0, ""].contains(&kind));
    let changes_dice =
        |it: &Ability| matches!(it, Ability::Dice { step, .. } if step.is_the_attackers() == is_attacker);
    let found = named.map(|it| (Vec::from_iter(it.2.iter().filter_map(in_force)), it.3));
    found.min_by_key(|(abilities, _)| (!abilities.iter().any(changes_dice), abilities.is_empty()))
}

/// The ability with its conditions met, if it bears on dice that have been counted already.
fn in_force(ability: &Ability) -> Option<Ability> {
    let mut ability = ability.clone();
    let (ships, tests) = match &mut ability {
        Ability::Always { rule: Rule::Cannot(Ban::Attack | Ban::UsePilotAbilities), .. } => return None,
        Ability::Always {
            rule: Rule::Cannot(_) | Rule::May(_) | Rule::Set(Figure::DamageDealt | Figure::Rerolls, _),
            on,
            only,
        } => (on, only),
        Ability::Dice { change, of, only, up_to, .. } => {
            if up_to.take().is_some() {
                *change = change.limited_to(1);
            }
            (of, only)
        }
        Ability::When { window: Window::WasHit | Window::AfterDamage | Window::CritCancelled, only, .. } => {
            // What these ask is a matter of the dice.
            only.retain(|test| !matches!(test, Test::Weapon(_)));
            return Some(ability);
        }
        Ability::When {
            window: Window::AttackRolled | Window::Spent | Window::SpentLock | Window::Gained,
            of,
            only,
            ..
        } => (of, only),
        Ability::When { of, only, then, .. } if matches!(then[..], [Effect::NameResult | Effect::GuessEvades]) => {
            (of, only)
        }
        _ => return None,
    };
    let who = if ships.who == Among::Friends { Among::Own } else { ships.who };
    *ships = Ships { who, only: ships.only.iter().map(met).collect(), ..Ships::default() };
    *tests = tests.iter().map(met).collect();
    Some(ability)
}

/// All that is still asked is which ship has which part, and what a window is about.
fn met(test: &Test) -> Test {
    match test {
        Test::Is(..) | Test::Token(_) => test.clone(),
        Test::Not(denied) if matches!(**denied, Test::Is(..) | Test::Token(_)) => test.clone(),
        Test::Weapon(WeaponKind::This) => Test::Is(Who::You, Who::Attacker),
        Test::All(tests) => Test::All(tests.iter().map(met).collect()),
        Test::Any(tests) => Test::Any(tests.iter().map(met).collect()),
        _ => Test::All(Vec::new()),
    }
}

/// Two ships that have the sides' tokens and cards, and a weapon as the first of their upgrades.
fn duel(sides: [&Described; 2], library: &Library) -> Option<View> {
    let file: ScenarioFile = Document::parse("", DUEL).ok()?.read().ok()?;
    let mut view = XWing::new(&file.resolve(library).ok()?).ok()?.table().clone();
    let cannon = library.cards.upgrade("heavylasercannon")?;
    for (side, (id, figure)) in sides.into_iter().zip([(0, Figure::AttackDice), (1, Figure::DefenceDice)]) {
        let rules = [Rule::Set(figure, side.dice), Rule::Set(Figure::Shields, 5 * MAX_DICE)];
        let abilities = rules.map(|rule| Ability::Always { rule, on: Ships::default(), only: Vec::new() }).into();
        let card = |weapon, abilities| Arc::new(Upgrade { weapon, abilities, ..Upgrade::clone(cannon) });
        let weapon = card(cannon.weapon.map(|it| SecondaryWeapon { twice: side.twice, ..it }), Abilities::default());
        let upgrades = [weapon].into_iter().chain(side.cards.iter().map(|it| card(None, it.clone())));
        let old = &view[ShipId(id)];
        let pilot = Arc::new(Pilot { abilities, ..Pilot::clone(&old.pilot) });
        let mut ship = Ship::new(old.id, old.side, Role::Squad, (pilot, old.kind.clone()), upgrades);
        (ship.state, ship.pose, ship.tokens) = (old.state, old.pose, side.tokens);
        ship.locks = ShipSet::from_iter(side.has_lock.then_some(ShipId(1 - id)));
        view.add_ship(ship);
    }
    Some(view)
}
