//! The decisions in which no other answer could be better.

use crate::{
    Ability, About, Action, ActionOption, Ban, BarAction, CardRef, CardUse, Choice, Colour, Command, Decision,
    DialTurn, Effect, Figure, FreeAction, Phase, Rule, Ship, ShipId, ShipSet, Test, Token, View, Who, Window,
};

/// An enemy farther than this from a guard cannot reach it, even after a boost.
const GUARD_ALERT_RANGE: u8 = 5;

impl View {
    pub fn obvious(&self, decision: &Decision) -> Option<Command> {
        match *decision {
            Decision::Order { ships, card: None } => {
                ships.iter().find(|&ship| self.is_idle_in_combat(ship)).map(Command::Pick)
            }
            // Where one ship is moved to can block another. Nothing else that is done to several depends on the order.
            Decision::Order { ships, card: Some(card) } => {
                ships.first().filter(|_| !self.moves_ships(card)).map(Command::Pick)
            }
            Decision::Act { ship, granted_by: Some(card), ref options } => {
                // A cloak forbids attacks, and a card that must follow an action may do harm.
                let must_follow = |it: &Ability| matches!(it, Ability::When { window: Window::Acted, may: false, .. });
                let is_free = !self[ship].abilities().any(|held| must_follow(held.ability));
                self.free_token(card, options).filter(|&it| is_free && it != Action::Cloak).map(Command::Act)
            }
            Decision::ModifyDice { step, ref options, .. } => self.obvious_change(step, options),
            Decision::UseCard { purpose: CardUse::Step(at), ships, optional, .. } => {
                self.answers_to_step(&at, ships, optional).obvious()
            }
            Decision::Choose { about: About::Branch(at), ref options, optional, .. } => {
                self.answers_to_branches(&at, options, optional).obvious()
            }
            Decision::UseCard { card, purpose: CardUse::Spare, .. } => self.obvious_spare(card),
            Decision::Choose { card: Some(card), about: About::Side(..), .. } => {
                self.obvious_side(card).map(Command::Choose)
            }
            Decision::UseCard { card, purpose, ships, .. } => self.obvious_use(card, purpose, ships),
            Decision::Choose { about: About::Order, ref options, .. } => {
                self.obvious_order(options).map(Command::Choose)
            }
            Decision::Choose { about: About::Result(None), ref options, .. } => {
                self.obvious_result(options).map(Command::Choose)
            }
            Decision::Choose { about: About::Die(face), .. } => self.obvious_die(face).map(Command::Choose),
            _ => None,
        }
    }

    /// A ship with nothing to fire at loses nothing by going first, unless its turn takes it and its cards away, or
    /// a friend's turn could give it an action, or the token that a weapon needs.
    fn is_idle_in_combat(&self, id: ShipId) -> bool {
        let ship = &self[id];
        let follows_up = |friend: &Ship, wanted: fn(&Effect) -> bool| {
            let mut after =
                friend.abilities().map(|held| held.ability).filter(|it| it.window() == Some(Window::Attacked));
            friend.reacts_to(Window::Attacked) && after.any(|it| it.effects().iter().any(wanted))
        };
        let could_be_armed = || {
            ship.secondary_weapons().any(|(_, weapon)| weapon.needs.is_some())
                && self.flying(ship.side).any(|it| {
                    it.reacts_to(Window::Spent)
                        || it.reacts_to(Window::GainedLock)
                        || follows_up(it, |it| matches!(it, Effect::Gain(Who::Chosen, Token::Focus)))
                })
        };
        let could_be_moved = || {
            let is_beside = |it: &&Ship| it.id != id && it.skill == ship.skill && self.is_in_range(id, it.id, 1);
            self.flying(ship.side)
                .filter(is_beside)
                .any(|it| follows_up(it, |it| matches!(it, Effect::FreeAction(Who::Chosen, _))))
        };
        self.phase == Phase::Combat
            && !ship.doomed
            && !could_be_armed()
            && !could_be_moved()
            && self.attack_decision(id, None).is_none()
    }

    /// The action that a card grants for nothing, if it is the only one and gives a token.
    pub(super) fn free_token(&self, card: CardRef, options: &[ActionOption]) -> Option<Action> {
        let grants_one = |it: &Ability| {
            it.is_free() && matches!(it.effects(), [Effect::FreeAction(_, FreeAction::OneOf(only))] if only.len() == 1)
        };
        let (action, abilities) = (options.iter().find(|it| it.barred.is_none())?.action, self.abilities_of(card));
        let is_free = !abilities.is_empty() && abilities.iter().all(grants_one);
        (is_free && matches!(action, Action::Focus | Action::Evade | Action::Cloak)).then_some(action)
    }

    fn obvious_use(&self, card: CardRef, purpose: CardUse, ships: ShipSet) -> Option<Command> {
        if let CardUse::Ease(_) | CardUse::StressLater(_) = purpose {
            let (answer, is_sure) = self.advise_on_stress(card, purpose);
            return is_sure.then_some(answer);
        }
        let CardUse::Ability { index, subject } = purpose else {
            return ships
                .first()
                .filter(|_| ships.len() == 1 && matches!(purpose, CardUse::SecondLock | CardUse::ShedLock))
                .map(Command::Pick);
        };
        let (ship, ability) = (&self[card.ship], self.abilities_of(card).get(usize::from(index))?);
        if matches!(ability, Ability::Always { .. }) {
            return self.is_better_eased(ship).then_some(Command::UseCard);
        }
        if let Some((answer, is_sure)) = self.advise_on_moving(card, ability, subject, ships) {
            return is_sure.then_some(answer);
        }
        let target = self.attack.as_ref().map(|attack| &self[attack.shot.target]);
        if let Some(is_used) = self.obvious_with_damage(card, ability).filter(|_| ships.is_empty()) {
            return Some(if is_used { Command::UseCard } else { Command::Pass });
        }
        if let Some(answer) = self.obvious_dice_count(card, ability).filter(|_| ships.is_empty()) {
            return Some(answer);
        }
        if ability.stresses_another() {
            return self.obvious_stress(ship.side, ability, ships);
        }
        let has_room = || ship.locks.len() < self.figure(ship, Figure::Locks, 1, None).into();
        let changes_nothing = |effect: &Effect| match effect {
            Effect::Lock(Who::You, Who::Defender) => {
                target.is_some_and(|it| {
                    ship.locks.contains(it.id) || it.hull == 0 && !it.reacts_to(Window::AttackOver) && it.had_turn
                }) && !ship.reacts_to(Window::GainedLock)
                    && !self.may_have(ship, Figure::Locks.bit())
            }
            Effect::SwitchOn => self.guards_nobody(card),
            Effect::Apply(Who::Subject, Rule::Cannot(Ban::SpendOnAttackDice), _) => {
                subject.is_some_and(|it| !self.has_a_shot(it))
            }
            Effect::Apply(Who::You, Rule::May(crate::Permit::IgnoreObstacles), _) => self.is_far_from_obstacles(ship),
            Effect::NameResult | Effect::GuessEvades => self.evades_wanted(subject) == Some(0),
            _ => false,
        };
        let only_helps = |effect: &Effect| match effect {
            Effect::Gain(Who::You, Token::Focus | Token::Evade)
            | Effect::RegainShield(Who::You)
            | Effect::RepairOne(_) => true,
            Effect::Lock(Who::You, Who::Defender) => has_room() || target.is_some_and(|it| ship.locks.contains(it.id)),
            _ => false,
        };
        if ability.effects().iter().all(changes_nothing) {
            return Some(Command::Pass);
        }
        (ships.is_empty() && ability.is_free() && ability.effects().iter().all(only_helps))
            .then_some(Command::UseCard)
            .or_else(|| {
                let optional = matches!(ability, Ability::When { may: true, .. });
                Some(self.answers_to_offer(card, ability, subject, ships, optional))
                    .filter(|it| !it.is_rough())?
                    .obvious()
            })
    }

    /// Unless the ship thrives on stress, or may want the straight 2 that a red manoeuvre would then become.
    pub(super) fn is_better_eased(&self, ship: &Ship) -> bool {
        let is_red = matches!(self.uneased(ship), Some((_, Colour::Red, _)));
        let wants_stress = is_red && ship.thrives_on(Token::Stress)
            || ship.abilities().any(|held| held.ability.tests().contains(&Test::Has(Who::You, Token::Stress)));
        !(wants_stress || self.cannot_fly_red(ship) && is_red)
    }

    /// How far off the friends are that this card guards, if it guards any.
    pub(super) fn guard_range(&self, card: CardRef) -> Option<u8> {
        self.abilities_of(card)
            .iter()
            .find_map(|it| if let Ability::Always { rule: Rule::Guarded, on, .. } = it { on.range } else { None })
    }

    fn guards_nobody(&self, card: CardRef) -> bool {
        let ship = &self[card.ship];
        let is_near =
            |side, range| self.flying(side).any(|it| it.id != ship.id && self.is_in_range(ship.id, it.id, range));
        self.guard_range(card)
            .is_some_and(|range| !(is_near(ship.side, range) && is_near(ship.side.other(), GUARD_ALERT_RANGE)))
    }

    /// A card that is sure to be rid of a card goes first, and then one that turns the dial, since that can only add
    /// to what the others may do, or one that can only help. Otherwise the order is obvious only if it cannot matter.
    fn obvious_order(&self, options: &[Choice]) -> Option<Choice> {
        let cards = Vec::from_iter(
            options.iter().filter_map(|it| if let Choice::Card(card) = *it { Some(card) } else { None }),
        );
        let first = |wanted: fn(&Ability) -> bool| {
            cards.iter().copied().find(|&card| self.abilities_of(card).iter().any(wanted))
        };
        let is_rid = |it: &Ability| {
            matches!(it, Ability::When { may: false, .. })
                && matches!(it.effects(), [Effect::DiscardDealt | Effect::Repair | Effect::Discard])
        };
        let turns =
            |it: &Ability| matches!(it.effects(), [Effect::TurnDial(DialTurn::OtherBank | DialTurn::OtherSpeed)]);
        let turns_freely = first(|it| it.effects().contains(&Effect::TurnDial(DialTurn::SameColour))).is_some();
        let are_alike = |one: CardRef, other: CardRef| self.card(one) == self.card(other);
        let is_alone = |&card: &CardRef| {
            self.keeps_to_itself(card) && cards.iter().all(|&other| other.ship != card.ship || are_alike(card, other))
        };
        // A card that works on one bomb a round makes their order matter.
        let caught = |card| {
            self.bombs
                .iter()
                .find(|bomb| bomb.card == card && !self.are_bombs_watched())
                .map(|bomb| self.caught_by(bomb))
        };
        let are_apart = |one, other| {
            caught(one)
                .zip(caught(other))
                .is_some_and(|(ships, others)| are_alike(one, other) || !ships.iter().any(|it| others.contains(it)))
        };
        let is_any_order = self.phase == Phase::Setup
            || self.are_one_ships_bombs(&cards)
            || cards.iter().all(is_alone)
            || cards.iter().all(|&one| cards.iter().all(|&other| are_apart(one, other)));
        // What is optional is best decided once the rest is known.
        let any = || {
            first(|it| matches!(it, Ability::When { may: false, .. }))
                .or(cards.first().copied())
                .filter(|_| is_any_order)
        };
        // Where one ship's focus token brings another's, it matters who has one first.
        let spreads =
            |ship: &Ship| ship.triggered_by(Token::Focus).any(|it| matches!(it.effects(), [Effect::Each(..)]));
        let helps = || {
            let is_gift = |&card: &CardRef| self.is_best_first(card) || self.is_plain_gift(card, &cards);
            cards.iter().copied().find(is_gift).filter(|card| !spreads(&self[card.ship]) || self.fight().is_some())
        };
        first(is_rid)
            .or(first(turns).filter(|_| !turns_freely))
            .or_else(helps)
            .or_else(any)
            .or_else(|| self.independent_card(&cards))
            .map(Choice::Card)
    }

    /// Whether the card's triggered abilities are free, and give nothing that another card could be the worse for.
    fn is_best_first(&self, card: CardRef) -> bool {
        let is_gift = |effect: &Effect| match effect {
            Effect::Gain(Who::You, Token::Focus | Token::Evade) | Effect::Lock(Who::You, Who::Defender) => true,
            Effect::FreeAction(Who::You, FreeAction::OneOf(only)) => {
                matches!(only[..], [BarAction::Focus | BarAction::Evade])
            }
            _ => effect.can_lead_in_an_attack(),
        };
        let mut triggered = self.abilities_of(card).iter().filter(|it| it.window().is_some());
        triggered.all(|it| it.is_free() && (it.effects().iter().all(is_gift) || it.stresses_another()))
    }

    /// Whether the card's triggered abilities touch nothing but its own ship.
    fn keeps_to_itself(&self, card: CardRef) -> bool {
        let is_own = |effect: &&Effect| {
            matches!(
                effect,
                Effect::Roll { .. }
                    | Effect::Repair
                    | Effect::RepairOne(_)
                    | Effect::Discard
                    | Effect::SwitchOn
                    | Effect::MatchSkill(..)
                    | Effect::Apply(_, Rule::SingledOut, _)
                    | Effect::Gain(Who::You, _)
                    | Effect::Damage(Who::You, _)
                    | Effect::RegainShield(Who::You)
                    | Effect::SeeDial(_)
                    | Effect::Flip
                    | Effect::TurnDial(_)
                    | Effect::TurnArc
            )
        };
        self.abilities_of(card).iter().filter(|it| it.window().is_some()).all(|it| it.all_effects().iter().all(is_own))
    }
}
