//! Which of a ship's abilities are in force, and the figures that follow from them.

use crate::{
    Ability, BarAction, Card, CardRef, Colour, Condition, Dial, Effect, Manoeuvre, Moves, Rule, Ship, Shot, Slot,
    Trigger, View, Weapon,
};

const _: () = assert!((Trigger::EndPhase as u32) < u32::BITS, "each trigger has a bit, and this is the last");

/// An ability, and where to find it again.
#[derive(Clone, Copy)]
pub(crate) struct AbilityOnCard<'a> {
    pub card: Card,
    pub index: u8,
    pub ability: &'a Ability,
}

/// The attack that conditions are tested against, if there is one.
type AttackContext<'a> = Option<(&'a View, &'a Shot)>;

fn held(card: Card, abilities: &[Ability]) -> impl Iterator<Item = AbilityOnCard<'_>> {
    abilities.iter().enumerate().map(move |(index, ability)| AbilityOnCard { card, index: index as u8, ability })
}

impl Ability {
    pub(crate) fn effects(&self) -> &[Effect] {
        match self {
            Self::When { then, .. } | Self::Action { then, .. } => then,
            Self::Always { .. } | Self::Dice { .. } => &[],
        }
    }

    pub(crate) fn conditions(&self) -> &[Condition] {
        match self {
            Self::Always { only, .. } | Self::Dice { only, .. } | Self::When { only, .. } => only,
            Self::Action { .. } => &[],
        }
    }
}

impl Ship {
    pub(crate) fn card_ref(&self, card: Card) -> CardRef {
        CardRef { ship: self.id, card }
    }

    /// The abilities of its working cards, whether or not their conditions hold.
    pub(crate) fn abilities(&self) -> impl Iterator<Item = AbilityOnCard<'_>> {
        let pilot = if self.no_pilot_abilities { &[][..] } else { &self.pilot.abilities };
        let upgrades = self.upgrades.iter().enumerate();
        let upgrades = upgrades.filter(|(_, it)| !(self.no_pilot_abilities && it.card.slot == Slot::Elite));
        let upgrades = upgrades.flat_map(|(slot, fitted)| {
            // A weapon that is discarded to fire still shapes its own attack.
            held(Card::Upgrade(slot as u8), &fitted.card.abilities)
                .filter(|held| !fitted.discarded || held.ability.conditions().contains(&Condition::ThisWeapon))
        });
        let damage = self.faceup.iter().flat_map(|faceup| held(Card::Damage(faceup.id), &faceup.card.abilities));
        held(Card::Pilot, pilot).chain(upgrades).chain(damage)
    }

    pub(crate) fn reacts_to(&self, fired: Trigger) -> bool {
        self.triggers & 1 << fired as u32 != 0
    }

    /// A quick test that is never wrongly false.
    pub(crate) fn may_have(&self, rule: &Rule) -> bool {
        self.rule_marks & rule.mark() != 0
    }

    pub(crate) fn meets(&self, held: AbilityOnCard, during: AttackContext) -> bool {
        let (card, shot) = (held.card, during.map(|(_, shot)| shot));
        let own_shot = shot.filter(|shot| shot.attacker == self.id);
        held.ability.conditions().iter().all(|&condition| match condition {
            Condition::Stressed => self.is_stressed(),
            Condition::HasFocus => self.tokens.focus > 0,
            Condition::SwitchedOn => self.switched_on.contains(card),
            Condition::NotUsedThisRound => !self.used.contains(card),
            Condition::DealtEarlier => self.faceup.iter().any(|it| Card::Damage(it.id) == card && !it.fresh),
            Condition::Range(near, far) => shot.is_some_and(|shot| (near..=far).contains(&shot.range)),
            Condition::Primary => shot.is_some_and(|shot| shot.weapon == Weapon::Primary),
            Condition::Secondary => shot.is_some_and(|shot| shot.weapon != Weapon::Primary),
            Condition::ThisWeapon => {
                own_shot.is_some_and(|it| matches!(it.weapon, Weapon::Secondary(slot) if card == Card::Upgrade(slot)))
            }
            Condition::ThisExtraAttack => own_shot.is_some_and(|shot| shot.granted_by == Some(card)),
            Condition::OutsideTargetArcs => {
                during.is_some_and(|(view, shot)| !view.is_in_printed_arcs(shot.target, shot.attacker))
            }
            Condition::StressAtMost(most) => self.tokens.stress <= most,
            Condition::NeverUsed => !self.ever_used.contains(card),
            Condition::HasHull => self.hull > 0,
            Condition::TargetHasHull => during.is_some_and(|(view, shot)| view[shot.target].hull > 0),
            Condition::AttackerWithin(far) => {
                during.is_some_and(|(view, it)| view.is_in_range(self.id, it.attacker, far))
            }
            Condition::TargetWithin(far) => during.is_some_and(|(view, it)| view.is_in_range(self.id, it.target, far)),
            Condition::AttackerSkill(least, most) => {
                during.is_some_and(|(view, shot)| (least..=most).contains(&view[shot.attacker].skill))
            }
        })
    }

    /// The rules that its cards bend now.
    pub(crate) fn rules<'a>(&'a self, during: AttackContext<'a>) -> impl Iterator<Item = (Card, &'a Rule)> {
        self.abilities().filter_map(move |held| match held.ability {
            Ability::Always { rule, .. } if self.meets(held, during) => Some((held.card, rule)),
            _ => None,
        })
    }

    /// The first of its cards that has this rule in force.
    pub(crate) fn card_with(&self, rule: &Rule, during: AttackContext) -> Option<CardRef> {
        self.may_have(rule).then_some(())?;
        self.rules(during).find(|&(_, held)| held == rule).map(|(card, _)| self.card_ref(card))
    }

    pub(crate) fn has(&self, rule: &Rule) -> bool {
        self.card_with(rule, None).is_some()
    }

    /// Its action bar, with what upgrades add.
    pub fn bar_actions(&self) -> impl Iterator<Item = BarAction> + use<> {
        let mut on_bar = BarAction::ALL.map(|action| self.kind.actions.contains(&action));
        if self.may_have(&Rule::AddsAction(BarAction::Focus)) {
            self.rules(None).for_each(|(_, rule)| {
                if let Rule::AddsAction(action) = rule {
                    on_bar[*action as usize] = true;
                }
            });
        }
        BarAction::ALL.into_iter().filter(move |&action| on_bar[action as usize])
    }

    /// The colour of a manoeuvre with its cards taken into account, or `None` if it is not on the dial.
    pub fn colour(&self, manoeuvre: Manoeuvre) -> Option<Colour> {
        let printed = self.kind.dial.colour(manoeuvre)?;
        let eased = self.eased && self.dial == Dial::Known(manoeuvre);
        Some(self.recoloured(manoeuvre, if eased { Colour::White } else { printed }))
    }

    /// The card that keeps this manoeuvre from being dialled. None does if cards would leave nothing to dial.
    pub(crate) fn bars_dialling(&self, manoeuvre: Manoeuvre) -> Option<CardRef> {
        self.may_have(&Rule::CannotDial(Moves::Speeds(Vec::new()))).then_some(())?;
        let bar = |it| self.rules(None).find(|(_, rule)| matches!(rule, Rule::CannotDial(moves) if moves.include(it)));
        let (card, _) = bar(manoeuvre).filter(|_| self.kind.dial.manoeuvres().any(|it| bar(it).is_none()))?;
        Some(self.card_ref(card))
    }

    /// If cards disagree, the harder colour wins.
    pub(crate) fn recoloured(&self, manoeuvre: Manoeuvre, printed: Colour) -> Colour {
        if !self.may_have(&Rule::Red(Moves::Speeds(Vec::new()))) {
            return printed;
        }
        let colours = self.rules(None).filter_map(|(_, rule)| match rule {
            Rule::Green(moves) if moves.include(manoeuvre) => Some(Colour::Green),
            Rule::Red(moves) if moves.include(manoeuvre) => Some(Colour::Red),
            _ => None,
        });
        colours.max().unwrap_or(printed)
    }

    /// The sum of its agility and every modifier, which may be below 0 until the last is counted.
    pub(crate) fn unfloored_agility(&self) -> i32 {
        let changes = self.rules(None).map(|(_, rule)| if let Rule::Agility(by) = rule { i32::from(*by) } else { 0 });
        changes.sum::<i32>() + i32::from(self.printed().agility)
    }

    fn marks(&self) -> (u32, u32) {
        self.abilities().fold((0, 0), |(rules, triggers), held| match held.ability {
            Ability::Always { rule, .. } => (rules | rule.mark(), triggers),
            Ability::When { trigger, .. } => (rules, triggers | 1 << *trigger as u32),
            Ability::Dice { .. } | Ability::Action { .. } => (rules, triggers),
        })
    }

    /// Works out the figures that cards change.
    pub(crate) fn refresh(&mut self) {
        self.no_pilot_abilities = false;
        (self.rule_marks, self.triggers) = self.marks();
        if self.has(&Rule::NoPilotAbilities) {
            self.no_pilot_abilities = true;
            (self.rule_marks, self.triggers) = self.marks();
        }

        let printed = self.printed();
        let [mut skill, mut attack, mut agility, mut shields] =
            [self.pilot.skill, printed.attack, printed.agility, printed.shields].map(i32::from);
        let mut damage = i32::from(self.facedown) + self.faceup.len() as i32;
        let mut skill_is = None;
        self.rules(None).for_each(|(_, rule)| match *rule {
            Rule::Skill(by) => skill += i32::from(by),
            Rule::SkillIs(value) => skill_is = Some(value),
            Rule::PrimaryWeapon(by) => attack += i32::from(by),
            Rule::Agility(by) => agility += i32::from(by),
            Rule::Shields(more) => shields += i32::from(more),
            Rule::ExtraDamage(more) => damage += i32::from(more),
            _ => {}
        });
        let floored = |value: i32| value.clamp(0, u8::MAX.into()) as u8;
        // A skill set for the phase is always later than one that a card has held since the round began.
        self.skill = self.skill_set.or(skill_is).unwrap_or(floored(skill));
        self.attack = floored(attack);
        self.agility = floored(agility);
        self.max_shields = floored(shields);
        self.shields = self.shields.min(self.max_shields);
        self.max_hull = printed.hull;
        self.hull = floored(i32::from(printed.hull) - damage);
    }
}
