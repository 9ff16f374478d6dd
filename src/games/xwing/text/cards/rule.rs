//! The standing rules, as what is true of the ship that they are on.

use rangeband_text::list;
use rangeband_xwing::{
    Among, Anywhere, Ban, DropRule, Figure, OtherTemplate, Permit, Rule, Ships, TemplateUse, Test, WeaponKind, Who,
};

use super::super::slot_name;
use super::grammar::{Form, commas};
use super::nouns::{action, colour_key, damage_key, manoeuvre, moves, some_action, tokens};
use super::ships::{Name, Number, Scope};
use super::upgrades::tokens_on_cards;
use super::window::{Role, Terms};

/// How a rule changes a figure.
#[derive(Clone, Copy)]
enum By {
    Adding(i8),
    Setting(u8),
}

impl By {
    fn count(self) -> u8 {
        match self {
            Self::Adding(by) => by.unsigned_abs(),
            Self::Setting(to) => to,
        }
    }

    /// "+1", "−1" or "1".
    fn signed(self) -> String {
        say!("xwing-say-signed", by = self.key(), count = self.count())
    }

    /// "1 extra die", where the message `things` gives the noun.
    fn of(self, things: &str) -> String {
        say!("xwing-say-how-many", by = self.key(), count = self.count(), things = say!(things, count = self.count()))
    }

    fn key(self) -> &'static str {
        match self {
            Self::Adding(..0) => "fewer",
            Self::Adding(0..) => "more",
            Self::Setting(_) => "set",
        }
    }
}

pub fn by_how_many(things: &str, by: i8) -> String {
    By::Adding(by).of(things)
}

/// What a ship has, or else what it does.
enum Words {
    Has(String),
    Does(String),
}

fn figure(figure: Figure, by: By, form: &'static str) -> Words {
    let has = |id| Words::Has(say!(id, amount = by.signed(), count = by.count()));
    let does = |id, things| Words::Does(say!(id, form = form, by = by.key(), things = by.of(things)));
    match figure {
        Figure::Skill => has("xwing-say-figure-skill"),
        Figure::PrimaryWeapon => has("xwing-say-figure-primary"),
        Figure::Agility => has("xwing-say-figure-agility"),
        Figure::Hull => has("xwing-say-figure-hull"),
        Figure::Shields => has("xwing-say-figure-shields"),
        Figure::PrimaryReach => has("xwing-say-figure-primary-reach"),
        Figure::SecondaryReach => does("xwing-say-figure-secondary-reach", "xwing-say-bands"),
        Figure::DamageTaken => does("xwing-say-figure-damage-taken", "xwing-say-damage-points"),
        Figure::Actions => does("xwing-say-figure-actions", "xwing-say-actions"),
        Figure::FocusTokens => does("xwing-say-figure-focus", "xwing-say-plain-tokens"),
        Figure::Locks => does("xwing-say-figure-locks", "xwing-say-locks"),
        Figure::AttackDice => does("xwing-say-figure-dice", "xwing-say-attack-dice"),
        Figure::DefenceDice => does("xwing-say-figure-dice", "xwing-say-defence-dice"),
        Figure::RangeBonus => does("xwing-say-figure-range-bonus", "xwing-say-dice"),
        Figure::AttackRange => has("xwing-say-figure-attack-range"),
        Figure::Rerolls => does("xwing-say-figure-rerolls", "xwing-say-attack-dice"),
        Figure::DamageDealt => does("xwing-say-figure-damage-dealt", "xwing-say-damage-points"),
        Figure::CardsDrawn => does("xwing-say-figure-cards-drawn", "xwing-say-cards"),
    }
}

fn ban(ban: Ban, form: &'static str) -> String {
    let cannot = |id| say!("xwing-say-cannot", form = form, what = say!(id));
    match ban {
        Ban::Attack => cannot("xwing-say-ban-attack"),
        Ban::AttackAgain => cannot("xwing-say-ban-attack-again"),
        Ban::FireOutsideArc => cannot("xwing-say-ban-outside-arc"),
        Ban::Touch => cannot("xwing-say-ban-touch"),
        Ban::Act => cannot("xwing-say-ban-act"),
        Ban::TakeActionStep => say!("xwing-say-has-no-action-step", form = form),
        Ban::UseActionBar => cannot("xwing-say-ban-action-bar"),
        Ban::ActExceptToRepair => cannot("xwing-say-ban-all-but-repairs"),
        Ban::UsePilotAbilities => cannot("xwing-say-ban-pilot-abilities"),
        Ban::SpendFocus => cannot("xwing-say-ban-focus"),
        Ban::SpendEvade => cannot("xwing-say-ban-evade"),
        Ban::PayWithTokens => cannot("xwing-say-ban-paying"),
        Ban::LockNear => cannot("xwing-say-ban-near-locks"),
        Ban::SpendOnAttackDice => cannot("xwing-say-ban-spending-on-attack"),
        Ban::SaveFocus => say!("xwing-say-must-spend-focus", form = form),
        Ban::ModifyDice => cannot("xwing-say-ban-modifying"),
        Ban::ModifyOwnDice => {
            say!("xwing-say-cannot", form = form, what = say!("xwing-say-ban-modifying-own", form = form))
        }
        Ban::HaveDiceModified => say!("xwing-say-focus-alone", form = form),
        Ban::Reroll => cannot("xwing-say-ban-reroll"),
        Ban::CancelHits => say!("xwing-say-cancels-no-hits", form = form),
        Ban::CancelOneCrit => say!("xwing-say-leaves-a-crit", form = form),
        Ban::SufferCrits => say!("xwing-say-suffers-no-crits", form = form),
        Ban::TakeFirstFacedown => say!("xwing-say-takes-first-faceup", form = form),
        Ban::TakeFacedown => say!("xwing-say-takes-all-faceup", form = form),
    }
}

fn permit(permit: Permit, form: &'static str) -> String {
    let may = |id| say!("xwing-say-may", form = form, what = say!(id));
    match permit {
        Permit::ActWhileStressed => may("xwing-say-permit-stressed"),
        Permit::FlyRedWhileStressed => may("xwing-say-permit-red"),
        Permit::RevealRedAsWhite => may("xwing-say-permit-red-as-white"),
        Permit::StressAfterAction => may("xwing-say-permit-stress-later"),
        Permit::AttackTouching => may("xwing-say-permit-touching"),
        Permit::IgnoreObstacles => may("xwing-say-permit-ignore-obstacles"),
        Permit::FlyThroughObstacles => may("xwing-say-permit-fly-through"),
        Permit::IgnoreObstacleCrits => may("xwing-say-permit-obstacle-crits"),
        Permit::AttackFriends => may("xwing-say-permit-attack-friends"),
        Permit::AttackFromObstacle => may("xwing-say-permit-from-obstacle"),
        Permit::AttackDisabled => may("xwing-say-permit-disabled"),
        Permit::FireAllRound => may("xwing-say-permit-all-round"),
        Permit::FireFromAuxiliaryArc => may("xwing-say-permit-auxiliary-arc"),
        Permit::IgnoreObstruction => say!("xwing-say-ignores-obstruction", form = form),
        Permit::Obstruct => say!("xwing-say-obstructs", form = form),
        Permit::AlwaysHit => say!("xwing-say-always-hits", form = form),
        Permit::ShiftOntoObstacles => may("xwing-say-permit-onto-obstacles"),
        Permit::IgnoreOwnBombs => say!("xwing-say-ignores-own-bombs", form = form),
        Permit::LockAtAnyRange => may("xwing-say-permit-any-range"),
        Permit::LockFriends => may("xwing-say-permit-friend-locks"),
        Permit::LockThroughFriends => may("xwing-say-permit-relayed-locks"),
        Permit::DoubleLock => may("xwing-say-permit-double-lock"),
        Permit::UseEliteAction => may("xwing-say-permit-elite-action"),
        Permit::TreatFriendsAsNear => may("xwing-say-permit-near-friends"),
        Permit::KeepEvade => say!("xwing-say-keeps-evade", form = form),
        Permit::BorrowFocus => may("xwing-say-permit-borrow-focus"),
        Permit::BorrowLocks => may("xwing-say-permit-borrow-locks"),
        Permit::SetAsideHit => say!("xwing-say-sets-aside", form = form),
        Permit::PayWithFocus => may("xwing-say-permit-focus-for-lock"),
        Permit::FireFromSpecialArc => may("xwing-say-permit-special-arc"),
        Permit::KeepFocus => say!("xwing-say-keeps-focus", form = form),
        Permit::KeepMissedShot => say!("xwing-say-keeps-missed-shot", form = form),
        Permit::KeepTractor => say!("xwing-say-keeps-tractor", form = form),
        Permit::HangOn => say!("xwing-say-hangs-on", form = form),
        Permit::DrawLocks => say!("xwing-say-draws-locks", form = form),
    }
}

fn other_template(template: OtherTemplate, terms: TemplateUse, form: &'static str) -> String {
    let what = say!(match template {
        OtherTemplate::BankedRoll => "xwing-say-banked-roll",
        OtherTemplate::LongRoll => "xwing-say-long-roll",
        OtherTemplate::TurningBoost => "xwing-say-turning-boost",
        OtherTemplate::BankedDecloak => "xwing-say-banked-decloak",
        OtherTemplate::TightLoop => "xwing-say-tight-loop",
    });
    match terms {
        TemplateUse::May => say!("xwing-say-may", form = form, what = what),
        TemplateUse::ForStress => say!("xwing-say-may", form = form, what = say!("xwing-say-for-stress", what = what)),
        TemplateUse::Must => say!("xwing-say-must-use", form = form, what = what),
    }
}

fn words(rule: &Rule, form: &'static str) -> Words {
    Words::Does(match *rule {
        Rule::Add(which, by) => return figure(which, By::Adding(by), form),
        Rule::Set(which, to) => return figure(which, By::Setting(to), form),
        Rule::Cannot(which) => ban(which, form),
        Rule::May(which) => permit(which, form),
        Rule::Colour(ref which, colour) => {
            say!("xwing-say-recolours", form = form, moves = moves(which), colour = colour_key(colour))
        }
        Rule::CannotDial(ref which) => {
            say!("xwing-say-cannot", form = form, what = say!("xwing-say-ban-dial", moves = moves(which)))
        }
        Rule::Template(template, terms) => other_template(template, terms, form),
        Rule::Optional(ref id) => {
            say!(
                "xwing-say-may",
                form = form,
                what = say!("xwing-say-permit-decline", name = Scope::new(None).card(id))
            )
        }
        Rule::AddsAction(which) => say!("xwing-say-adds-action", form = form, action = action(which)),
        Rule::Stocks(ref upgrades, token, count) => {
            let (tokens, what) = (tokens_on_cards(token, count), Scope::new(None).upgrades(upgrades, true));
            say!("xwing-say-stocks", form = form, tokens = tokens, what = what)
        }
        Rule::HoldsDamage(kind) => say!("xwing-say-holds-damage", form = form, kind = damage_key(kind)),
        Rule::AddsSlot(slot) => say!("xwing-say-adds-slot", form = form, slot = slot_name(slot)),
        Rule::WhileStressed(ref actions) => say!(
            "xwing-say-may",
            form = form,
            what = say!("xwing-say-permit-some-stressed", action = some_action(actions))
        ),
        Rule::CannotTake(ref actions) => say!(
            "xwing-say-cannot",
            form = form,
            what = say!("xwing-say-take-action", form = Form::Infinitive.key(), action = some_action(actions))
        ),
        Rule::MostTokens(token, most) => say!(
            "xwing-say-cannot",
            form = form,
            what = say!("xwing-say-ban-more-tokens", count = most, tokens = tokens(token, most))
        ),
        Rule::Drops(way) => {
            let what = match way {
                DropRule::With(it) => say!("xwing-say-drops-with", template = manoeuvre(it)),
                DropRule::FromFront => say!("xwing-say-drops-from-front"),
                DropRule::Launched(it) => say!("xwing-say-launches-with", template = manoeuvre(it)),
                DropRule::Touching => say!("xwing-say-drops-touching"),
            };
            say!("xwing-say-may", form = form, what = what)
        }
        Rule::MayDeploy(place) => {
            let id =
                if matches!(place, Anywhere::Near(_)) { "xwing-say-deploy-near" } else { "xwing-say-deploy-beyond" };
            say!("xwing-say-may", form = form, what = say!(id, range = place.bands()))
        }
        Rule::SingledOut => say!("xwing-say-singled-out", form = form),
        Rule::LendsAbility => say!("xwing-say-lends-ability", form = form),
        Rule::Guarded => say!("xwing-say-guarded", form = form),
    })
}

fn is_ban(rule: &Rule) -> bool {
    matches!(rule, Rule::Cannot(_) | Rule::CannotDial(_) | Rule::CannotTake(_) | Rule::MostTokens(..))
        && !matches!(rule, Rule::Cannot(Ban::SufferCrits | Ban::TakeFacedown | Ban::TakeFirstFacedown))
}

/// The bans come last, so that a "cannot" does not seem to govern anything else.
pub fn predicate(rules: &[&Rule], form: Form) -> String {
    let (bans, others): (Vec<&Rule>, Vec<&Rule>) = rules.iter().partition(|rule| is_ban(rule));
    let (mut figures, mut deeds) = (Vec::new(), Vec::new());
    for rule in others.into_iter().chain(bans) {
        match words(rule, form.key()) {
            Words::Has(figure) => figures.push(figure),
            Words::Does(deed) => deeds.push(deed),
        }
    }
    let has =
        (!figures.is_empty()).then(|| say!("xwing-say-has", form = form.key(), holds = "yes", what = list(figures)));
    list(has.into_iter().chain(deeds))
}

/// The part that the card's ship has in the attacks to which a rule applies, if the rule says.
fn own_role(rules: &[&Rule], on: &Ships, terms: &mut Terms) -> Option<Role> {
    let said = terms.take(|test| match test {
        Test::Is(Who::You, Who::Attacker) | Test::Is(Who::Attacker, Who::You) => Some(Role::Attacker),
        Test::Is(Who::You, Who::Defender) | Test::Is(Who::Defender, Who::You) => Some(Role::Defender),
        _ => None,
    });
    let has_own_weapon = terms.has(|test| matches!(test, Test::Weapon(WeaponKind::This) | Test::ThisExtraAttack));
    let is_narrowed = on.who == Among::You && !terms.tests.is_empty();
    let are_all = |figure| {
        is_narrowed && rules.iter().all(|rule| matches!(rule, Rule::Add(it, _) | Rule::Set(it, _) if *it == figure))
    };
    said.or((has_own_weapon || are_all(Figure::AttackDice)).then_some(Role::Attacker))
        .or(are_all(Figure::DefenceDice).then_some(Role::Defender))
}

impl Scope<'_> {
    pub fn standing_rules(&self, rules: &[&Rule], on: &Ships, mut terms: Terms) -> String {
        let since = terms.take(|test| (*test == Test::DealtEarlier).then(|| say!("xwing-say-from-next-round")));
        let since = since.unwrap_or_else(|| terms.during());
        let role = own_role(rules, on, &mut terms);
        let scope = role.map_or(*self, |role| self.with_role(Name::You, role));
        let when = role.map(|role| role.opening(&Name::You.subject(), &mut terms));
        let (scope, one) = scope.about(on, &mut terms);
        // "Each enemy cannot" would read as "not every enemy can".

        let subject = if rules.iter().any(|rule| is_ban(rule)) || scope.single(on).is_some() {
            one
        } else {
            scope.group(on, Number::Each)
        };
        let clause = subject.does(predicate(rules, subject.form));
        commas([since].into_iter().chain(when).chain([scope.conditions(terms), clause]))
    }
}
