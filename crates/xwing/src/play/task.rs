//! The tasks, and the loop that works through them.

use rangeband_core::{Chance, Events};

use super::Deck;
use crate::dice::roll;
use crate::{
    ATTACK_DIE, AsteroidId, Card, CardRef, Decision, DiceStep, Event, Face, NoAction, Phase, RollCause, ShipId,
    ShipSet, Side, Token, TokenCause, Trigger, Victory, View,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    SetUp,
    ChooseInitiative(Side),
    PlaceAsteroid(Side),
    Deploy(Side),
    Begin(Phase),
    Plan,
    MoveSmuggler,
    /// Gives the next ship its turn in the Activation or the Combat phase.
    NextShip,
    EndTurn(ShipId),

    Manoeuvre(ShipId),
    HitAsteroid(ShipId, AsteroidId),
    /// The ship's action step, in which it has taken this many actions so far.
    Act(ShipId, u8),

    /// Sets off the abilities of these ships as Combat starts.
    StartCombat(ShipSet),
    Attack(ShipId),
    RollAttack,
    ModifyDice(DiceStep),
    RollDefence,
    Compare,
    Ionise(ShipId),
    EndAttack,
    Damage {
        ship: ShipId,
        critical: bool,
    },
    RemoveWrecks,

    /// Sets off the ship's abilities that have this trigger.
    Fire(ShipId, Trigger),
    /// Tests a triggered ability's conditions, and asks its owner whatever it leaves to them.
    Offer(AbilityRef),
    Resolve(Resolving),

    MoveContainers,
    ClearTokens,
    HandOverEscort,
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
            if self.view.winner.is_some() {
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

            Task::SetUp => self.set_up(),
            Task::Begin(phase) => self.begin(phase),
            Task::Plan => {}
            Task::EndTurn(ship) => self.end_turn(ship),
            Task::Manoeuvre(ship) => self.manoeuvre(ship),
            Task::HitAsteroid(ship, asteroid) => self.hit_asteroid(ship, asteroid),
            Task::StartCombat(ships) => self.start_combat(ships),
            Task::RollAttack => self.roll_attack(),
            Task::RollDefence => self.roll_defence(),
            Task::Compare => self.compare(),
            Task::Ionise(ship) => self.change_tokens(ship, Token::Ion, 1, TokenCause::Attack),
            Task::EndAttack => self.emit(Event::AttackEnded),
            Task::Damage { ship, critical } => self.damage(ship, critical),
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

    /// Gives tokens, or takes as many as the ship has.
    pub fn change_tokens(&mut self, ship: ShipId, token: Token, by: i16, why: TokenCause) {
        let held = i16::from(self.view[ship].tokens.count(token));
        let now = (held + by).clamp(0, u8::MAX.into());
        if now != held && self.is_flying(ship) {
            self.emit(Event::Tokens { ship, token, change: now - held, now: now as u8, why });
            if token == Token::Stress && by > 0 {
                self.fire(ship, Trigger::GainedStress, None);
            }
        }
    }

    pub fn remove_all(&mut self, ship: ShipId, token: Token, why: TokenCause) {
        self.change_tokens(ship, token, -i16::from(u8::MAX), why);
    }

    pub fn roll_one(&mut self, ship: ShipId, why: RollCause) -> Face {
        let face = roll(&ATTACK_DIE, self.chance);
        self.emit(Event::DieRolled { ship, why, face });
        face
    }
}
