//! Each effect as a step.

use rangeband_text::{list, shortened};
use rangeband_xwing::{Count, DialTurn, Effect, FreeAction, Moment, Ships, Test, Token, Until, Who};

use super::grammar::{Form, commas, either, spaced, together, yes_or_no};
use super::nouns::{
    a_token, action, at_range, bomb_key, colour_key, damage_key, face, from_arc, manoeuvre, tokens, upgrades,
    with_weapon,
};
use super::rule::{by_how_many, predicate};
use super::ships::{Name, Number, Scope};
use super::steps::{Link, Step, clauses};
use super::upgrades::tokens_on_cards;
use super::window::Terms;

/// A step of a ship, from a message with a verb in it.
macro_rules! step {
    ($who:expr, $id:literal $(, $name:ident = $value:expr)*) => {
        Step::by($who, |form| say!($id, form = form $(, $name = $value)*))
    };
}

impl Scope<'_> {
    pub fn effects(&self, mut effects: &[Effect]) -> Vec<Step> {
        let mut steps = Vec::new();
        loop {
            let (step, rest) = match effects {
                [] => return steps,
                [Effect::Lose(Who::You, lost), Effect::Gain(who, token), rest @ ..]
                    if lost == token && self.name(*who) != Name::You =>
                {
                    (
                        step!(Name::You, "xwing-say-hand-token", token = a_token(*token), ship = self.name(*who).key()),
                        rest,
                    )
                }
                [Effect::Lose(who, lost), Effect::Gain(Who::You, token), rest @ ..]
                    if lost == token && self.name(*who) != Name::You =>
                {
                    (
                        step!(
                            Name::You,
                            "xwing-say-take-token-from",
                            token = a_token(*token),
                            ship = self.name(*who).key()
                        ),
                        rest,
                    )
                }
                [effect, rest @ ..] => (self.effect(effect), rest),
            };
            steps.push(step);
            effects = rest;
        }
    }

    fn effect(&self, effect: &Effect) -> Step {
        let (you, name) = (Name::You, |who| self.name(who));
        match *effect {
            Effect::If { ref only, ref then, ref otherwise } => {
                let first = commas([self.conditions(Terms::new(only, None)), self.branch(then)]);
                Step::clause(first).branching(Vec::from_iter(self.otherwise(otherwise)))
            }
            Effect::Each(ref ships, ref then) => Step::clause(self.for_each(ships, then)),
            Effect::OneOf { by, ref of } => self.one_of(by, of),
            Effect::Pick { by, ref ships, up_to, may, ref then } => self.pick(by, ships, up_to, may, then),
            Effect::May(ref then) => self.may(then),
            Effect::Repeat(ref count, ref then) => self.repeat(count, then),
            Effect::RollDice { dice, defence } => {
                let things = if defence { "xwing-say-defence-dice" } else { "xwing-say-attack-dice" };
                step!(you, "xwing-say-roll-dice", count = dice, dice = say!(things, count = dice))
            }
            Effect::Roll { defence, ref on, ref then } => {
                let faces = either(on.iter().map(|&shown| face(shown, Number::One)));
                let sequel = say!("xwing-say-on-result", faces = faces, clause = self.branch(then));
                step!(you, "xwing-say-roll", defence = yes_or_no(defence)).branching(vec![sequel])
            }
            Effect::Contest { ref attack, ref defence, counting, ref bonus, ref then, ref otherwise } => {
                let bonus = bonus
                    .as_ref()
                    .map_or_else(String::new, |id| say!("xwing-say-contest-bonus", name = self.marker(id)));
                let won = say!(
                    "xwing-say-contest-won",
                    faces = face(counting, Number::Counted),
                    bonus = bonus,
                    clause = self.branch(then)
                );
                let roll =
                    step!(you, "xwing-say-contest", attack = self.amount(attack), defence = self.amount(defence));
                roll.branching(std::iter::once(won).chain(self.otherwise(otherwise)).collect())
            }
            Effect::Gain(who, token) => step!(name(who), "xwing-say-gain", token = a_token(token)),
            Effect::GainInstead(token) => {
                step!(you, "xwing-say-gain-instead", token = a_token(token), ship = self.subject.key())
            }
            Effect::Lose(who, token) | Effect::Shed(who, token) => {
                step!(name(who), "xwing-say-lose", token = a_token(token))
            }
            Effect::LoseAll(who, token) => step!(name(who), "xwing-say-lose-all", token = tokens(token, 1)),
            Effect::TakeToken => step!(you, "xwing-say-take-token"),
            Effect::Damage(who, count) => step!(name(who), "xwing-say-damage", count = count),
            Effect::CriticalDamage(who, count) => step!(name(who), "xwing-say-critical-damage", count = count),
            Effect::RollDamage(who, count) => step!(name(who), "xwing-say-roll-damage", count = count),
            Effect::DealFaceup(who) => step!(name(who), "xwing-say-deal-faceup"),
            Effect::TakeCrit => step!(you, "xwing-say-take-crit"),
            Effect::DealFacedown(who) => step!(name(who), "xwing-say-deal-facedown"),
            Effect::TakeHits => step!(you, "xwing-say-take-hits"),
            Effect::PassResult(who) => step!(name(who), "xwing-say-pass-result"),
            Effect::CancelHit => step!(you, "xwing-say-cancel-hit"),
            Effect::SplitCrit(count) => step!(you, "xwing-say-split-crit", count = count),
            Effect::LoseShield(who) => step!(name(who), "xwing-say-lose-shield"),
            Effect::DrawAnother => step!(you, "xwing-say-draw-another"),
            Effect::DiscardDamage => step!(you, "xwing-say-discard-damage"),
            Effect::TurnUpDealt => step!(you, "xwing-say-turn-up-dealt"),
            Effect::DiscardOne(who, ref upgrades) => {
                step!(you, "xwing-say-discard-one", what = self.upgrades(upgrades, false), ship = name(who).key())
            }
            Effect::Restore(ref upgrades) => step!(you, "xwing-say-restore", what = self.upgrades(upgrades, false)),
            Effect::Replace(ref upgrades) => step!(you, "xwing-say-replace", what = self.upgrades(upgrades, false)),
            Effect::Flip => step!(you, "xwing-say-flip"),
            Effect::FlipOne(ref upgrades) => step!(you, "xwing-say-flip-one", what = self.upgrades(upgrades, false)),
            Effect::Store(token) => step!(you, "xwing-say-store", tokens = tokens_on_cards(token, 1)),
            Effect::Unstore(token) => step!(you, "xwing-say-unstore", tokens = tokens_on_cards(token, 1)),
            Effect::Decloak => step!(you, "xwing-say-decloak-now").optional(Link::EitherWay),
            Effect::RegainShield(who) => step!(name(who), "xwing-say-regain-shield"),
            Effect::DiscardDealt => step!(you, "xwing-say-discard-dealt"),
            Effect::FlipDealt => step!(you, "xwing-say-flip-dealt"),
            Effect::DiscardFacedown => step!(you, "xwing-say-discard-facedown"),
            Effect::TurnFaceup(who) => step!(name(who), "xwing-say-turn-faceup"),
            Effect::Repair => step!(you, "xwing-say-repair"),
            Effect::RepairOne(kind) => step!(you, "xwing-say-repair-one", kind = damage_key(kind)),
            Effect::Discard => step!(you, "xwing-say-discard"),
            Effect::DiscardWeapon => step!(you, "xwing-say-discard-weapon"),
            Effect::FreeAction(who, ref terms) => {
                step!(name(who), "xwing-say-take-action", action = free_action(terms)).optional(Link::AfterAction)
            }
            Effect::SkipActionStep => step!(you, "xwing-say-skip-action-step"),
            Effect::Attack { by, with, ref at, from, last } => {
                let at = at.as_ref().map(|ships| say!("xwing-say-against", ships = self.ships(ships, Number::One)));
                let how = spaced([with.map(with_weapon), from.map(from_arc), at].into_iter().flatten());
                step!(name(by), "xwing-say-attack", how = &*how, last = yes_or_no(last)).optional(Link::AfterAttack)
            }
            Effect::AddAttackDice(by) => {
                step!(self.attacker, "xwing-say-rolls-dice", dice = by_how_many("xwing-say-attack-dice", by))
            }
            Effect::AddDefenceDice(by) => {
                step!(self.defender, "xwing-say-rolls-dice", dice = by_how_many("xwing-say-defence-dice", by))
            }
            Effect::AttackDiceFor(ref count) => {
                step!(self.attacker, "xwing-say-rolls-counted-dice", count = self.count(count))
            }
            Effect::ReplaceAgility(ref count) => {
                step!(self.defender, "xwing-say-replace-agility", count = self.count(count))
            }
            Effect::NameResult => {
                Step { sequel: vec![say!("xwing-say-named-result")], ..step!(you, "xwing-say-name-result") }
            }
            Effect::GuessEvades => step!(you, "xwing-say-guess-evades").branching(vec![say!("xwing-say-right-guess")]),
            Effect::Lock(who, target) => step!(name(who), "xwing-say-lock", ship = name(target).key()),
            Effect::LockAny(who) => step!(name(who), "xwing-say-lock-any"),
            Effect::PassLock(who) => step!(you, "xwing-say-pass-lock", ship = name(who).key()),
            Effect::PassLocks(who) => step!(you, "xwing-say-pass-locks", ship = name(who).key()),
            Effect::BreakLock(who, target) => step!(name(who), "xwing-say-break-lock", ship = name(target).key()),
            Effect::SwapSkill(who) => step!(you, "xwing-say-swap-skill", ship = name(who).key()),
            Effect::ShedLock => step!(you, "xwing-say-shed-lock").optional(Link::EitherWay),
            Effect::HoldLockBack => Step::clause(say!("xwing-say-hold-lock-back")),
            Effect::SetSkill(who, ref skill) => step!(name(who), "xwing-say-set-skill", skill = self.new_skill(skill)),
            Effect::SwitchOn if self.switched.is_empty() => step!(you, "xwing-say-switch-on"),
            Effect::SwitchOn => {
                let clauses = Scope::new(self.mission).abilities(self.switched, Some(&Test::SwitchedOn));
                Step::clause(lasting(Until::EndOfRound, together(clauses)))
            }
            Effect::Apply(who, ref rule, until) => {
                Step::clause(lasting(until, name(who).subject().does(predicate(&[rule], name(who).form()))))
            }
            Effect::SeeDial(who) => step!(you, "xwing-say-see-dial", ship = name(who).key()),
            Effect::GuessDial(who) => {
                Step { link: Link::IfRight, ..step!(you, "xwing-say-guess-dial", ship = name(who).key()) }
            }
            Effect::NudgeDial(who) => Step {
                sequel: vec![say!("xwing-say-dial-nudged")],
                ..step!(you, "xwing-say-see-dial", ship = name(who).key())
            },
            Effect::Redial => step!(you, "xwing-say-redial").optional(Link::EitherWay),
            Effect::TurnDial(turn) => Step::by(you, |form| say!(dial_turn(turn), form = form)),
            Effect::TurnAbout => step!(you, "xwing-say-turn-about"),
            Effect::TurnArc => step!(you, "xwing-say-turn-arc"),
            Effect::Tow(who) => Step {
                sequel: vec![say!("xwing-say-towed")],
                ..step!(name(who), "xwing-say-gain", token = a_token(Token::Tractor))
            },
            Effect::Await(Moment::Manoeuvre) => step!(you, "xwing-say-await-manoeuvre"),
            Effect::Await(Moment::StressCheck) => step!(you, "xwing-say-await-stress"),
            Effect::FlyWhite => step!(you, "xwing-say-fly-white"),
            Effect::Fly(ref moves, colour) => step!(
                you,
                "xwing-say-fly",
                moves = either(moves.iter().copied().map(manoeuvre)),
                colour = colour_key(colour)
            ),
            Effect::Drop(kind) => step!(you, "xwing-say-drop", bomb = bomb_key(kind)),
            Effect::DropAny { actions_too, from_front, discarding } => step!(
                you,
                "xwing-say-drop-any",
                any = yes_or_no(actions_too),
                front = yes_or_no(from_front),
                discard = yes_or_no(discarding)
            ),
            Effect::LayBombs(range) => step!(you, "xwing-say-lay-bombs", range = range).optional(Link::EitherWay),
            Effect::HoldBomb => step!(you, "xwing-say-hold-bomb"),
            Effect::ShrugOffBomb => step!(you, "xwing-say-shrug-off-bomb"),
            Effect::RerollMisses => step!(you, "xwing-say-reroll-misses"),
            Effect::DropCargo => step!(you, "xwing-say-drop-cargo"),
            Effect::Shatter(range, ref then) => {
                let sequel = say!("xwing-say-near-shattered", clause = self.choosing().branch(then));
                step!(you, "xwing-say-shatter", range = at_range((1, range))).branching(vec![sequel])
            }
            Effect::RollPlainDamage(who, count) => step!(name(who), "xwing-say-roll-plain-damage", count = count),
            Effect::Dock(who) => step!(name(who), "xwing-say-dock"),
            Effect::LaunchAhead(who) => step!(name(who), "xwing-say-launch-ahead"),
            Effect::Summon(ref id) => step!(you, "xwing-say-summon", name = self.card(id)),
            Effect::MatchSkill(who, other) => {
                let step = step!(name(who), "xwing-say-match-skill", skill = self.count(&Count::Skill(other)));
                Step::clause(lasting(Until::EndOfGame, name(who).subject().does(step.words)))
            }
            Effect::Launch(who) => step!(name(who), "xwing-say-launch"),
            Effect::Assign(who, ref id) => step!(name(who), "xwing-say-assign", name = self.card(id)),
            Effect::Unassign => step!(you, "xwing-say-unassign"),
            Effect::Mark(who, ref id, by) => {
                let markers = say!("xwing-say-markers", count = by.unsigned_abs(), name = self.marker(id));
                if by < 0 {
                    step!(name(who), "xwing-say-lose", token = &*markers)
                } else {
                    step!(name(who), "xwing-say-gain", token = &*markers)
                }
            }
            Effect::Take => step!(you, "xwing-say-take-object"),
            Effect::Tally(ref id, by) => step!(
                you,
                "xwing-say-tally",
                name = shortened(id),
                count = by.unsigned_abs(),
                adds = yes_or_no(by >= 0)
            ),
        }
    }

    pub fn branch(&self, effects: &[Effect]) -> String {
        together(clauses(self.effects(effects), false))
    }

    fn otherwise(&self, effects: &[Effect]) -> Option<String> {
        (!effects.is_empty()).then(|| say!("xwing-say-otherwise", clause = self.branch(effects)))
    }

    /// The ships are the subject, if they do it all themselves.
    fn for_each(&self, ships: &Ships, effects: &[Effect]) -> String {
        let steps = Scope { chosen: Name::Described(Form::It), ..*self }.effects(effects);
        let is_theirs = |step: &Step| matches!(step.who, Some(Name::Described(_))) && !step.is_optional;
        if !steps.is_empty() && steps.iter().all(is_theirs) {
            return self.group(ships, Number::Each).does(list(steps.into_iter().map(|step| step.words)));
        }
        say!("xwing-say-for-each", ships = self.ships(ships, Number::Each), clause = self.choosing().branch(effects))
    }

    fn new_skill(&self, skill: &Count) -> String {
        match skill {
            Count::Number(amount) => say!("xwing-say-skill-value", count = self.amount(amount)),
            Count::Skill(_) => self.count(skill),
            _ => say!("xwing-say-skill-counted", count = self.count(skill)),
        }
    }
}

fn dial_turn(turn: DialTurn) -> &'static str {
    match turn {
        DialTurn::OtherBank => "xwing-say-other-bank",
        DialTurn::OtherSpeed => "xwing-say-other-speed",
        DialTurn::SameColour => "xwing-say-same-colour",
        DialTurn::ToBank => "xwing-say-to-bank",
        DialTurn::SameSpeedInRed => "xwing-say-same-speed",
        DialTurn::SpeedByOne => "xwing-say-speed-by-one",
        DialTurn::OddSpeed => "xwing-say-odd-speed",
        DialTurn::ToKoiogran => "xwing-say-to-koiogran",
        DialTurn::ToTallon => "xwing-say-to-tallon",
        DialTurn::ToStop => "xwing-say-to-stop",
    }
}

fn free_action(terms: &FreeAction) -> String {
    match terms {
        FreeAction::Any => say!("xwing-say-free-action"),
        FreeAction::FromBar => say!("xwing-say-free-bar-action"),
        FreeAction::OnBar(actions) => {
            say!("xwing-say-free-action-on-bar", actions = either(actions.iter().copied().map(action)))
        }
        FreeAction::FromUpgrades(slots) => say!("xwing-say-free-card-action", cards = upgrades(slots)),
        FreeAction::OneOf(actions) => {
            say!("xwing-say-free-action-of", actions = either(actions.iter().copied().map(action)))
        }
    }
}

fn lasting(until: Until, clause: String) -> String {
    match until {
        Until::EndOfAttack => say!("xwing-say-this-attack", clause = clause),
        Until::EndOfPhase => say!("xwing-say-this-phase", clause = clause),
        Until::EndOfCombat => say!("xwing-say-through-combat", clause = clause),
        Until::EndOfGame => say!("xwing-say-this-game", clause = clause),
        Until::EndOfRound => say!("xwing-say-this-round", clause = clause),
        Until::EndOfNextRound => say!("xwing-say-through-next-round", clause = clause),
    }
}
