//! The phrase that opens an ability, and says when it applies.

use rangeband_xwing::{Among, BombKind, DiceStep, Ships, Test, Who, Window};

use super::claims::Claim;
use super::grammar::{Subject, spaced};
use super::nouns::{
    a_damage_card, a_manoeuvre, a_token, an_action, at_range, from_arc, one_of, phase_key, some_action, with_weapon,
};
use super::ships::{Name, Number, Scope};

/// What an ability asks for that is yet to be said. Its opening takes what it can, and the rest follows an "if".
pub struct Terms<'a> {
    pub tests: Vec<&'a Test>,
    pub claims: Vec<Claim>,
}

impl<'a> Terms<'a> {
    pub fn new(tests: &'a [Test], given: Option<&Test>) -> Self {
        Self { tests: tests.iter().filter(|&test| Some(test) != given).collect(), claims: Vec::new() }
    }

    pub fn has(&self, wanted: impl Fn(&Test) -> bool) -> bool {
        self.tests.iter().any(|test| wanted(test))
    }

    /// Takes out the first test that `read` makes something of.
    pub fn take<T>(&mut self, read: impl Fn(&Test) -> Option<T>) -> Option<T> {
        let (place, found) = self.tests.iter().enumerate().find_map(|(place, test)| Some((place, read(test)?)))?;
        self.tests.remove(place);
        Some(found)
    }

    /// "with this weapon at range 1".
    fn kind_of_attack(&mut self) -> String {
        let weapon = self.take(|test| if let Test::Weapon(kind) = *test { Some(with_weapon(kind)) } else { None });
        let range =
            self.take(|test| if let Test::Range(near, far) = *test { Some(at_range((near, far))) } else { None });
        let card = self.take(|test| (*test == Test::ThisExtraAttack).then(|| say!("xwing-say-by-this-card")));
        let arc = self.take(|test| if let Test::FromArc(arc) = *test { Some(from_arc(arc)) } else { None });
        spaced([card, weapon, arc, range].into_iter().flatten())
    }

    /// "during Combat", if it asks for a phase.
    pub fn during(&mut self) -> String {
        let phase = self.take(|test| if let Test::Phase(phase) = *test { Some(phase) } else { None });
        phase.map(|phase| say!("xwing-say-during", phase = phase_key(phase))).unwrap_or_default()
    }

    /// "a green manoeuvre", if it has to be of some kind.
    fn manoeuvre(&mut self) -> Option<String> {
        self.take(|test| match test {
            Test::Flew(colour) => Some(a_manoeuvre(Some(*colour))),
            Test::FlewOne(moves) => Some(one_of(moves)),
            _ => None,
        })
    }

    fn bomb(&mut self) -> String {
        let is_own = self.take(|test| (*test == Test::OwnBomb).then_some(())).is_some();
        say!(if is_own { "xwing-say-own-bomb" } else { "xwing-say-any-bomb" })
    }

    fn token(&mut self) -> String {
        let token = self.take(|test| if let Test::Token(token) = *test { Some(a_token(token)) } else { None });
        token.unwrap_or_else(|| say!("xwing-say-any-token"))
    }

    /// The message for the end of an attack that hit, that missed, or that did either.
    fn after_attack(&mut self) -> &'static str {
        let id = self.take(|test| match test {
            Test::DidHit => Some("xwing-say-after-hit"),
            Test::Not(test) if **test == Test::DidHit => Some("xwing-say-after-miss"),
            _ => None,
        });
        id.unwrap_or("xwing-say-after-attack")
    }
}

/// A ship's part in an attack.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Attacker,
    Defender,
    Either,
}

impl Role {
    /// That of the ship which changes the dice.
    pub fn in_step(step: DiceStep) -> Self {
        if step.is_defence() == step.is_hostile() { Self::Attacker } else { Self::Defender }
    }

    pub fn opening(self, subject: &Subject, terms: &mut Terms) -> String {
        let how = if self == Self::Either { String::new() } else { terms.kind_of_attack() };
        let id = match self {
            Self::Attacker => "xwing-say-when-attacking",
            Self::Defender if how.is_empty() => "xwing-say-when-defending",
            Self::Defender => "xwing-say-when-defending-against",
            Self::Either => "xwing-say-when-fighting",
        };
        say!(id, subject = &*subject.words, form = subject.form.key(), what = how)
    }
}

impl Scope<'_> {
    pub fn before_any_roll(&self, of: &Ships, terms: &mut Terms) -> (Self, String) {
        let (scope, subject) = self.about(of, terms);
        (
            scope,
            say!(
                "xwing-say-before-roll",
                subject = subject.words,
                form = subject.form.key(),
                what = say!("xwing-say-dice", count = 2)
            ),
        )
    }

    /// What the ships are called from then on, and the opening.
    pub fn window(&self, window: Window, of: &Ships, terms: &mut Terms) -> (Self, String) {
        let (scope, subject) = self.about(of, terms);
        let about = |id, what: String| say!(id, subject = &*subject.words, form = subject.form.key(), what = what);
        let plain = |id| (scope, about(id, String::new()));
        let fight =
            |role, id, terms: &mut Terms| (scope.with_role(scope.subject, role), about(id, terms.kind_of_attack()));
        let lock = |id| (Scope { other: Name::Locked, ..scope }, about(id, String::new()));
        match window {
            Window::SetupStart => (*self, say!("xwing-say-setup-start")),
            Window::PlacingStart => (*self, say!("xwing-say-placing-start")),
            Window::Placed => plain("xwing-say-when-placed"),
            Window::PlanningStart => (*self, say!("xwing-say-planning-start")),
            Window::PlanningEnd => (*self, say!("xwing-say-planning-end")),
            Window::TurnStart => (scope, about("xwing-say-turn-start", terms.during())),
            Window::SetupEnd => (*self, say!("xwing-say-setup-end")),
            Window::ActivationStart => (*self, say!("xwing-say-activation-start")),
            Window::ActivationEnd => (*self, say!("xwing-say-activation-end")),
            Window::CombatStart => (*self, say!("xwing-say-combat-start")),
            Window::CombatEnd => (*self, say!("xwing-say-combat-end")),
            Window::EndStart => (*self, say!("xwing-say-end-start")),
            Window::RoundEnd => (*self, say!("xwing-say-round-end")),
            Window::BeforeReveal => plain("xwing-say-before-reveal"),
            Window::Reveal => match terms.manoeuvre() {
                Some(manoeuvre) => (scope, about("xwing-say-on-reveal-of", manoeuvre)),
                None => plain("xwing-say-on-reveal"),
            },
            Window::Manoeuvred => {
                (scope, about("xwing-say-after-manoeuvre", terms.manoeuvre().unwrap_or_else(|| a_manoeuvre(None))))
            }
            Window::Rammed => {
                let kind = terms.take(|test| match test {
                    Test::Exists(ships)
                        if ships.only == [Test::Is(Who::Chosen, Who::Other)] && scope.single(ships).is_none() =>
                    {
                        Some(Ships { only: Vec::new(), ..ships.clone() })
                    }
                    _ => None,
                });
                let rammer =
                    scope.ships(&kind.unwrap_or(Ships { who: Among::Others, ..Ships::default() }), Number::One);
                let other = if scope.subject == Name::That { Name::Other } else { Name::That };
                (Scope { other, ..scope }, about("xwing-say-when-rammed", rammer))
            }
            Window::Acted => {
                let action = terms.take(|test| match test {
                    Test::Did(action) => Some(an_action(Some(*action))),
                    Test::Took(actions) => Some(some_action(actions)),
                    _ => None,
                });
                let stressed =
                    terms.take(|test| (*test == Test::WasStressed).then(|| say!("xwing-say-while-stressed")));
                (
                    scope,
                    about(
                        "xwing-say-after-action",
                        spaced([action.unwrap_or_else(|| an_action(None))].into_iter().chain(stressed)),
                    ),
                )
            }
            Window::WouldGain => (scope, about("xwing-say-before-gain", terms.token())),
            Window::Gained => (scope, about("xwing-say-after-gain", terms.token())),
            Window::Spent => (scope, about("xwing-say-after-spend", spaced([terms.token(), terms.during()]))),
            Window::Removed => {
                let is_own = terms.take(|test| (*test == Test::Is(Who::Other, Who::Subject)).then_some(())).is_some();
                (scope, about(if is_own { "xwing-say-after-shed" } else { "xwing-say-after-loss" }, terms.token()))
            }
            Window::Locked => plain("xwing-say-when-locked"),
            Window::Coordinating => {
                (Scope { other: Name::Chosen, ..scope }, about("xwing-say-when-coordinating", String::new()))
            }
            Window::AttackRolled => fight(Role::Attacker, "xwing-say-after-attack-roll", terms),
            Window::GainedLock => lock("xwing-say-after-lock"),
            Window::SpentLock => lock("xwing-say-after-lock-spent"),
            Window::BeforeAttackDice => {
                (scope, about("xwing-say-before-roll", say!("xwing-say-attack-dice", count = 2)))
            }
            Window::BeforeDefenceDice => {
                (scope, about("xwing-say-before-roll", say!("xwing-say-defence-dice", count = 2)))
            }
            Window::Targeted => fight(Role::Defender, "xwing-say-when-targeted", terms),
            Window::Attacking => {
                (scope.with_role(scope.subject, Role::Attacker), Role::Attacker.opening(&subject, terms))
            }
            Window::Declared => fight(Role::Attacker, "xwing-say-when-declaring", terms),
            Window::Defending => {
                (scope.with_role(scope.subject, Role::Defender), Role::Defender.opening(&subject, terms))
            }
            Window::CritCancelled => fight(Role::Attacker, "xwing-say-when-crit-cancelled", terms),
            Window::Hitting => fight(Role::Attacker, "xwing-say-when-hitting", terms),
            Window::WasHit => fight(Role::Defender, "xwing-say-when-hit", terms),
            Window::AfterDamage | Window::Attacked | Window::AttackOver => {
                fight(Role::Attacker, terms.after_attack(), terms)
            }
            Window::Defended => fight(Role::Defender, "xwing-say-after-defence", terms),
            Window::CouldNotAttack => plain("xwing-say-when-no-shot"),
            Window::LostShield => plain("xwing-say-when-shield-lost"),
            Window::Damaged => plain("xwing-say-when-damaged"),
            Window::WouldBeDestroyed => plain("xwing-say-before-destroyed"),
            Window::Destroyed => plain("xwing-say-when-destroyed"),
            Window::Discarded => plain("xwing-say-when-discarding"),
            Window::BeingDealt => {
                let faceup = terms
                    .take(|test| if let Test::DealtFaceup(kind) = *test { Some(a_damage_card(kind)) } else { None });
                (scope, about("xwing-say-before-dealt", faceup.unwrap_or_else(|| say!("xwing-say-any-damage-card"))))
            }
            Window::Dealt => (scope, say!("xwing-say-when-dealt")),

            Window::DroppedBomb => plain("xwing-say-after-drop"),
            Window::WouldExplode => (*self, say!("xwing-say-before-blast", what = terms.bomb())),
            Window::Caught => (scope, about("xwing-say-when-caught", terms.bomb())),
            Window::BombRolled => (scope, about("xwing-say-after-bomb-roll", terms.bomb())),
            Window::Exploded => (*self, say!("xwing-say-after-blast", what = terms.bomb())),
            Window::Explodes => {
                let (caught, id) = match self.bomb {
                    Some(BombKind::Mine) => (Name::That, "xwing-say-when-mine-hit"),
                    Some(BombKind::Cluster) => (Name::That, "xwing-say-when-cluster-hit"),
                    Some(BombKind::Net) => (Name::That, "xwing-say-when-net-hit"),
                    Some(BombKind::Charge) | None => (Name::Caught, "xwing-say-activation-end"),
                };
                (Scope { subject: caught, chosen: caught, ..*self }, say!(id))
            }
        }
    }
}
