//! A card's abilities as sentences: when each applies, on what terms, and what it does.

use rangeband_xwing::{Ability, DiceStep, Effect, Mission, Once, SecondaryWeapon, Test, WeaponCost, Window};

use super::dice::moment;
use super::grammar::{commas, sentence, spaced, together, yes_or_no};
use super::nouns::at_range;
use super::ships::{Name, Number, Scope};
use super::steps::{Step, clauses};
use super::window::{Role, Terms};

pub fn card(abilities: &[Ability], mission: Option<&Mission>) -> String {
    let waits = |ability: &&Ability| ability.tests().contains(&Test::SwitchedOn);
    let effects =
        || abilities.iter().flat_map(|ability| ability.all_effects().into_iter().map(move |effect| (ability, effect)));
    // What a card's only switch turns on is told in the place of that switch.
    let switches = Vec::from_iter(effects().filter(|it| *it.1 == Effect::SwitchOn));
    let has_one_switch = matches!(switches[..], [(ability, _)] if !waits(&ability));
    let (switched, others): (Vec<_>, Vec<_>) = abilities.iter().partition(|it| has_one_switch && waits(it));
    let bomb = effects().find_map(|it| if let Effect::Drop(kind) = *it.1 { Some(kind) } else { None });
    let scope = Scope { switched: &switched, bomb, ..Scope::new(mission) };
    spaced(scope.abilities(&others, None).into_iter().map(sentence))
}

pub fn weapon(SecondaryWeapon { dice, range, turret, needs, one_use, twice }: SecondaryWeapon) -> String {
    let needs = match needs {
        None => "nothing",
        Some(WeaponCost::HoldLock) => "hold-lock",
        Some(WeaponCost::SpendLock) => "spend-lock",
        Some(WeaponCost::HoldFocus) => "hold-focus",
        Some(WeaponCost::SpendFocus) => "spend-focus",
    };
    let [turret, one_use, twice] = [turret, one_use, twice].map(yes_or_no);
    say!(
        "xwing-say-weapon",
        count = dice,
        range = at_range(range),
        turret = turret,
        needs = needs,
        once = one_use,
        twice = twice
    )
}

/// Whether two abilities differ so little that one sentence tells both.
fn are_twins(one: &Ability, other: &Ability) -> bool {
    let mut like_other = one.clone();
    match (&mut like_other, other) {
        (Ability::Always { rule, .. }, Ability::Always { rule: others, .. }) => *rule = others.clone(),
        (Ability::Dice { step: step @ DiceStep::Attack, .. }, Ability::Dice { .. }) => *step = DiceStep::Defence,
        (Ability::When { window: window @ Window::BeforeAttackDice, .. }, Ability::When { .. }) => {
            *window = Window::BeforeDefenceDice
        }
        _ => return false,
    }
    like_other == *other
}

pub fn how_often(once: Option<Once>) -> String {
    once.map_or_else(String::new, |once| match once {
        Once::Round => say!("xwing-say-once-a-round"),
        Once::Game => say!("xwing-say-once-a-game"),
    })
}

/// The first clause follows the opening, and the others stand alone.
fn opened(opening: [String; 3], body: Vec<String>) -> Vec<String> {
    let mut body = body.into_iter();
    let first = commas(opening.into_iter().chain([together(Vec::from_iter(body.next()))]));
    std::iter::once(first).chain(body).collect()
}

impl Scope<'_> {
    /// A test that is `given` goes without saying.
    pub fn abilities(&self, abilities: &[&Ability], given: Option<&Test>) -> Vec<String> {
        let groups = abilities.chunk_by(|one, other| are_twins(one, other));
        groups.flat_map(|twins| self.ability(twins, Terms::new(twins[0].tests(), given))).collect()
    }

    fn ability(&self, twins: &[&Ability], mut terms: Terms) -> Vec<String> {
        let (ability, often) = (twins[0], how_often(twins[0].once()));
        match ability {
            Ability::Always { on, .. } => {
                let rules =
                    twins.iter().filter_map(|it| if let Ability::Always { rule, .. } = it { Some(rule) } else { None });
                vec![self.standing_rules(&Vec::from_iter(rules), on, terms)]
            }
            Ability::Dice { step, of, .. } => {
                let role = if twins.len() > 1 { Role::Either } else { Role::in_step(*step) };
                let (scope, subject) = self.about(of, &mut terms);
                let (scope, when) = (scope.with_role(scope.subject, role), role.opening(&subject, &mut terms));

                let when = commas([when, moment(*step)]);
                opened([often, when, scope.conditions(terms)], scope.dice_clauses(ability))
            }
            Ability::When { window, of, may, then, .. } => {
                let (scope, when) = if twins.len() > 1 {
                    self.before_any_roll(of, &mut terms)
                } else {
                    self.window(*window, of, &mut terms)
                };
                // A bomb goes off whatever else its ability says.
                if *window == Window::Explodes {
                    return opened([when, String::new(), String::new()], clauses(scope.effects(then), false));
                }
                opened([often, when, scope.conditions(terms)], clauses(scope.steps(ability), *may))
            }
            Ability::Action { instead_of_attack, while_stressed, at, .. } => {
                let mut steps = Vec::from_iter(at.iter().map(|objects| self.aiming(objects)));
                steps.extend(self.steps(ability));
                let conditions = self.conditions(terms);
                if *instead_of_attack {
                    return opened(
                        [say!("xwing-say-instead-of-attacking"), conditions, String::new()],
                        clauses(steps, true),
                    );
                }
                // The player has made the choice by taking the action.
                steps
                    .iter_mut()
                    .take(1)
                    .filter(|step| step.who == Some(Name::You))
                    .for_each(|step| step.is_optional = false);
                let mut body = opened(Default::default(), clauses(steps, false));
                let heading = commas([say!("xwing-say-action", stressed = yes_or_no(*while_stressed)), conditions]);
                body[0] = say!("xwing-say-colon", heading = heading, clause = &*body[0]);
                body
            }
            Ability::Borrows(lenders) => {
                vec![say!("xwing-say-borrows", ships = self.ships(lenders, Number::Each))]
            }
        }
    }

    /// Its costs, its pick and its effects.
    fn steps(&self, ability: &Ability) -> Vec<Step> {
        let mut steps = Vec::from_iter(ability.costs().iter().map(|cost| Step::paying(self, cost)));
        steps.extend(ability.pick().map(|ships| self.picking(ships)));
        steps.extend(if ability.pick().is_some() { self.choosing() } else { *self }.effects(ability.effects()));
        steps
    }
}
