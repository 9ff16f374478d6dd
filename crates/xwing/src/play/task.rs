//! The tasks, and the loop that works through them.

use rangeband_core::{Chance, Events};

use super::Deck;
use crate::dice::roll;
use crate::{
    ATTACK_DIE, AsteroidId, Card, CardRef, Colour, DamageId, Decision, DiceStep, Event, Face, NoAction, Phase,
    RollCause, ShipId, ShipSet, Side, Token, TokenCause, Trigger, Victory, View,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    SetUp,
    ChooseInitiative(Side),
    PlaceAsteroid(Side),
    ChooseEdge,
    Deploy(Side),
    /// Has the side with the lowest skill still off the table deploy, for as long as there is one.
    DeployBySkill,
    Begin(Phase),
    Plan,
    MoveSmuggler,
    /// Gives the next ship its turn in the Activation or the Combat phase.
    NextShip,
    EndTurn(ShipId),

    /// Reveals the dial, and flies it.
    Manoeuvre(ShipId),
    FlyDial(ShipId),
    /// Gives or takes the stress of a manoeuvre of this colour, and sets off the abilities that follow it.
    Strain(ShipId, Colour),
    /// Sets off the charges.
    Detonate,
    /// A mine goes off under one of these ships, which its owner picks.
    SetOff(CardRef, ShipSet),
    HitAsteroid(ShipId, AsteroidId),
    /// The ship's action step, in which it has taken this many actions so far.
    Act(ShipId, u8),

    /// Sets off the abilities of these ships as Combat starts.
    StartCombat(ShipSet),
    Attack(ShipId),
    /// Asks whether a focus token pays for the weapon, in place of a lock.
    PayForWeapon,
    RollAttack,
    ModifyDice(DiceStep),
    RollDefence,
    Compare,
    /// Deals the damage of an attack that hit.
    Strike,
    SecondAttack,
    Ionise(ShipId),
    EndAttack,
    Damage {
        ship: ShipId,
        critical: bool,
        by_attack: bool,
    },
    /// The attacker's card picks which of the turned-up cards the ship is dealt.
    ChooseDamage(ShipId, CardRef),
    /// Gives the ship a card that has been drawn. A facedown one has no name.
    Deal(ShipId, Option<DamageId>),
    RemoveWrecks,

    /// Sets off the ship's abilities that have this trigger.
    Fire(ShipId, Trigger),
    /// Tests a triggered ability's conditions, and asks its owner whatever it leaves to them.
    Offer(AbilityRef),
    /// Uses an ability on a subject that its trigger names.
    UseOn(AbilityRef, ShipId),
    Resolve(Resolving),
    /// Asks whether the card's ship takes the stress token that this one is due.
    OfferStress(CardRef, ShipId, TokenCause),
    /// The card's ship adds a lock to its new one. It had these before.
    SecondLock(CardRef, ShipSet),

    MoveContainers,
    ClearTokens,
    HandOverEscort,
    /// Ends a dogfight that is decided.
    Judge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct AbilityRef {
    pub card: CardRef,
    pub index: u8,
}

impl AbilityRef {
    pub fn new(ship: ShipId, card: Card, index: u8) -> Self {
        Self { card: CardRef { ship, card }, index }
    }
}

/// An ability part of the way through its effects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Resolving {
    pub ability: AbilityRef,
    pub next: u8,
    pub picked: Option<ShipId>,
    /// An ability that only offers an action or an attack is not announced, or used up, until the offer is taken.
    pub announced: bool,
}

/// What the turn logic remembers that is not on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Progress {
    /// The skill that Combat has come down to.
    pub serving: u8,
    /// Why the active ship has no action step.
    pub action_lost: Option<NoAction>,
    pub made_extra_attack: bool,
    /// During the second attack of a weapon that makes two: whether the first missed.
    pub first_missed: Option<bool>,
    /// Abilities set off in this phase. It is limited, so that cards which set each other off cannot do so for ever.
    pub triggered: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Question {
    pub side: Side,
    pub decision: Decision,
}

/// A game in motion.
pub(super) struct Play<'a> {
    pub view: &'a mut View,
    pub decks: &'a mut [Deck; 2],
    pub tasks: &'a mut Vec<Task>,
    pub progress: &'a mut Progress,
    pub chance: &'a mut Chance,
    pub events: &'a mut Events<Event>,
}

impl Play<'_> {
    /// Works until a player is needed or the game is won. A task that asks a question stays on the stack.
    pub fn run(&mut self) -> Option<Question> {
        while let Some(task) = self.tasks.pop() {
            let question = self.perform(task);
            if question.is_some() || (task == Task::Plan && self.view.dials_locked != [true; 2]) {
                self.tasks.push(task);
                return question;
            }
            if self.view.is_over() {
                self.tasks.clear();
            }
        }
        None
    }

    fn perform(&mut self, task: Task) -> Option<Question> {
        match task {
            Task::ChooseInitiative(side) => return Some(Question { side, decision: Decision::Initiative }),
            Task::PlaceAsteroid(side) => return self.ask_for_asteroid(side),
            Task::Deploy(side) => return self.ask_for_setup(side),
            Task::MoveSmuggler => return self.ask_for_smuggler(),
            Task::NextShip => return self.next_ship(),
            Task::Act(ship, taken) => return self.action_step(ship, taken),
            Task::Attack(ship) => return self.attack_step(ship),
            Task::ModifyDice(step) => return self.modify_dice(step),
            Task::Offer(ability) => return self.offer(ability),
            Task::Resolve(resolving) => return self.resolve(resolving),
            Task::HandOverEscort => return self.ask_for_escort(),
            Task::ChooseEdge => return self.ask_for_edge(),
            Task::SetOff(mine, ships) => return self.set_off(mine, ships),
            Task::PayForWeapon => return self.ask_for_payment(),
            Task::ChooseDamage(ship, by) => return self.ask_for_damage(ship, by),
            Task::OfferStress(by, ship, _) => return self.offer_stress(by, ship),
            Task::SecondLock(card, held) => return self.second_lock(card, held),

            Task::SetUp => self.set_up(),
            Task::Begin(phase) => self.begin(phase),
            Task::Plan => {}
            Task::EndTurn(ship) => self.end_turn(ship),
            Task::Manoeuvre(ship) => self.manoeuvre(ship),
            Task::FlyDial(ship) => self.fly_dial(ship),
            Task::Strain(ship, colour) => self.strain(ship, colour),
            Task::Detonate => self.detonate(),
            Task::DeployBySkill => self.deploy_by_skill(),
            Task::Judge => self.judge(),
            Task::Strike => self.strike(),
            Task::SecondAttack => self.second_attack(),
            Task::Deal(ship, card) => self.deal(ship, card),
            Task::UseOn(ability, ship) => self.use_card(ability, Some(ship)),
            Task::HitAsteroid(ship, asteroid) => self.hit_asteroid(ship, asteroid),
            Task::StartCombat(ships) => self.start_combat(ships),
            Task::RollAttack => self.roll_attack(),
            Task::RollDefence => self.roll_defence(),
            Task::Compare => self.compare(),
            Task::Ionise(ship) => self.change_tokens(ship, Token::Ion, 1, TokenCause::Attack),
            Task::EndAttack => self.emit(Event::AttackEnded),
            Task::Damage { ship, critical, by_attack } => self.damage(ship, critical, by_attack),
            Task::RemoveWrecks => self.remove_wrecks(),
            Task::Fire(ship, trigger) => self.fire(ship, trigger, None),
            Task::MoveContainers => self.move_containers(),
            Task::ClearTokens => self.clear_tokens(),
        }
        None
    }

    /// Does these in order, before whatever is already waiting.
    pub fn then(&mut self, tasks: impl IntoIterator<Item = Task, IntoIter: DoubleEndedIterator>) {
        self.tasks.extend(tasks.into_iter().rev());
    }

    /// Every change to the table goes through here, so a player's events always draw the table that the rules have.
    pub fn emit(&mut self, event: Event) {
        self.view.show(&event);
        self.events.push(event);
    }

    pub fn ask(&self, ship: ShipId, decision: Decision) -> Option<Question> {
        Some(Question { side: self.view[ship].side, decision })
    }

    pub fn is_flying(&self, ship: ShipId) -> bool {
        self.view[ship].pose.is_some()
    }

    pub fn win(&mut self, side: Side, how: Victory) {
        self.emit(Event::Won { side, how });
    }

    pub fn roll_one(&mut self, ship: ShipId, why: RollCause) -> Face {
        let face = roll(&ATTACK_DIE, self.chance);
        self.emit(Event::DieRolled { ship, why, face });
        face
    }
}
