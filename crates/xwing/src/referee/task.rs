//! The tasks, and the loop that works through them.

use rangeband_core::{Chance, Events};

use super::{Deck, Flown, Flying, RollFor};
use crate::work::Work;
use crate::{
    Aim, AsteroidId, BombId, Card, CardRef, Change, Cue, DamageId, Decision, DiceStep, Event, Fight, Loan, MarkerId,
    MoveKind, NoAction, Phase, Resolving, ShipId, ShipSet, Side, Source, Token, TokenCause, Victory, View, Window,
};

/// The effects that abilities may carry out in one phase, and in a whole game. Real cards come nowhere near either.
const MOST_EFFECTS: (u16, u16) = (1000, 20_000);
/// The [`Work`] that they may take in one step, and in a whole game.
const MOST_WORK: (u32, u32) = (30_000_000, 300_000_000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    SetUp,
    ChooseInitiative(Side),
    /// The mission's set-up, from the step at this place.
    SetUpFrom(u8),
    /// The side places one, and the turn then passes unless it places them all.
    PlaceAsteroid {
        side: Side,
        alone: bool,
    },
    ChooseEdge,
    /// Has the pieces of the step at this place set up, a group at a time.
    Deploy(u8),
    ChooseArc(ShipId),
    /// Opens the window on a ship that is placed, for all but the ships that are placed after it.
    Placed(ShipId, ShipSet),
    /// Of the dual card at this place.
    ChooseSide(ShipId, u8),
    Begin(Phase),
    /// A window that is about no ship.
    Open(Window),
    Plan,
    PassRole(MarkerId),
    /// Offers each of these ships its decloak.
    Decloaks(ShipSet),
    Decloak(ShipId),
    /// The ship has gained a tractor beam token, by which this side may move it.
    OfferPush(ShipId, Side),
    Push(ShipId, Side),
    /// Gives the next ship its turn in the Activation or the Combat phase.
    NextShip,
    EndTurn(ShipId),
    Reveal(ShipId),
    /// Has the opponent replace a revealed manoeuvre that could not have been dialled.
    CheckDial(ShipId),
    /// Asks whether a card makes the manoeuvre easier.
    Ease(ShipId),
    Fly(ShipId, Flying),
    /// Gives or takes the stress of a manoeuvre, and sets off the abilities that follow it.
    Strain(ShipId, Flown),
    /// That stress, if a card has put it off.
    CheckStress(ShipId, Flown),
    /// The ship's player turns its dial by one place, for this card.
    Nudge(ShipId, CardRef),
    Rammed(ShipId),
    /// The docked ship flies out, by this card.
    Launch(ShipId, CardRef),
    LaunchAhead(ShipId, CardRef),
    /// The action that a ship has after flying out.
    ActOnLaunch(ShipId, CardRef),
    /// The free action that a coordinate action gives this ship.
    Coordinated(ShipId, CardRef),
    /// Has a jammed ship lose a token or a lock.
    Jam(ShipId),
    /// Sets off the charges.
    Detonate,
    /// A mine that is dropped under these ships goes off under the one that its owner picks.
    SetOff(BombId, ShipSet),
    /// A mine goes off under this ship.
    Trip(BombId, ShipId),
    /// The token goes off, unless a card holds it back.
    Explode(BombId, ShipSet),
    /// Carries out its effects for these ships.
    Blast(BombId, ShipSet),
    BombRolled(BombId, ShipId),
    AfterBlast(BombId),
    RemoveBomb(BombId),
    /// An ionised ship has drifted, and loses even the ion tokens that a mine gave it on the way.
    ShedIon(ShipId),
    /// The ship rolls for an obstacle of any kind.
    HitAsteroid(ShipId, AsteroidId),
    SufferObstacle(ShipId, AsteroidId),
    /// A stress token for each of this many clouds.
    DebrisStress(ShipId, u8),
    /// The ship's action step.
    Act(ShipId),
    Attack(ShipId),
    /// Has the attacker name the arc of an attack, which a card of its own may have granted.
    NameArc(Aim, Option<Card>),
    /// Asks whether a focus token pays for the weapon, in place of a lock.
    PayForWeapon,
    /// Steps 2 to 7 of the attack.
    FirstRoll,
    RollAttack,
    /// Sets off the abilities that follow the attack roll.
    AttackRolled,
    /// The defender's cards may change how many dice it rolls.
    Defending,
    RollDefence,
    Throw {
        ship: ShipId,
        purpose: RollFor,
        count: u8,
        defence: bool,
    },
    /// Turns a die to the face that a card named before the roll.
    FixDie(RollFor, bool),
    /// Makes the changes that have to be made as soon as the dice are rolled.
    ChangeAtOnce(DiceStep),
    ModifyDice(DiceStep),
    /// The ship spends a token of its own or a friend's. This many friends have been passed over.
    Borrow {
        ship: ShipId,
        loan: Loan,
        declined: u8,
    },
    /// A change, once it is paid for. `picked` has a bit for each die.
    ChangeDice {
        step: DiceStep,
        source: Source,
        change: Change,
        picked: u32,
    },
    Compare,
    /// Deals the damage of a roll that hit.
    Strike,
    /// Goes back to step 2 for a weapon that attacks twice, or on to step 8. It says whether an earlier roll hit.
    AfterRoll {
        first_hit: Option<bool>,
    },
    /// Step 9.
    EndAttack(Fight),
    /// An ability that grants an attack, and waits for the step 9 that lies just above it.
    Owed(Resolving),
    /// Step 10.
    CloseAttack,
    /// The ship suffers the hits and crits of the latest roll. If `plain`, they are all hits.
    SufferDice {
        ship: ShipId,
        card: CardRef,
        plain: bool,
    },
    /// The ship gains a token, unless another steps in.
    Gain(ShipId, Token, TokenCause),
    /// The card's ship takes the stress that pays for it. If another steps in, the card does nothing.
    PayStress(CardRef),
    Damage {
        ship: ShipId,
        critical: bool,
        cause: crate::DamageCause,
    },
    /// Sets off the abilities that follow a lot of damage.
    Damaged(ShipId, crate::DamageCause),
    /// The card's owner picks which of the turned-up cards is dealt, in place of the one that was about to be.
    KeepDamage(CardRef),
    TurnUpDealt,
    /// The side may put a card of the ship's deck on this condition.
    SearchDeck(ShipId, crate::ConditionId, Side),
    /// Asks whether a token goes in place of the upgrade that is to be discarded.
    SpareUpgrade(ShipId, u8),
    /// The card's owner picks what takes the place of this upgrade.
    Replace(CardRef, u8),
    /// The end of step 7, at which ships with no hull left are destroyed.
    EndDamage,
    /// The window on a ship's destruction has closed.
    Told(ShipId),
    /// The attacker's card picks which of the turned-up cards the ship is dealt.
    ChooseDamage(ShipId, CardRef),
    /// Gives the ship a card that has been drawn. A facedown one has no name.
    Deal(ShipId, Option<DamageId>),
    /// What an ability has kept from happening. The window on it closes.
    Cancelled,
    RemoveWrecks,
    Destroy(ShipId),
    /// Works through the waiting abilities from this place on.
    Window(usize),
    /// Asks an ability's owner whatever it leaves to them.
    Offer(Resolving),
    Resolve(Resolving),
    UseRoll(Resolving),
    /// Asks what an effect leaves to a player. It has had these ships already.
    Juncture(Resolving, ShipSet),
    /// Carries out the effects for each of these ships.
    Each(Resolving, ShipSet),
    /// The card's ship may add a lock to its new one. It had these before.
    SecondLock(CardRef, ShipSet),
    EndCombat,
    MoveObjects,
    ClearTokens,
    Reinforce(Side),
    /// Ends a game that the end of the round decides.
    Judge,
}

/// What the referee remembers that is not on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// The skill that Combat has come down to.
    pub serving: u8,
    /// Of the active ship: whether it has flown its manoeuvre or made its attack, its actions, and why it has none.
    pub has_gone: bool,
    pub actions_taken: u8,
    pub action_lost: Option<NoAction>,
    /// The attacks that have not come to their step 10.
    pub open_attacks: u8,
    /// Whether the ships that a card keeps until Combat ends have to go.
    pub is_combat_over: bool,
    /// Destroyed ships that wait for the ships docked with them to fly out.
    pub leaving: ShipSet,
    /// Of the ships with no hull left: those that no card has saved, those that are destroyed though still on the
    /// table, and those for which either window is open.
    pub past_saving: ShipSet,
    pub wrecked: ShipSet,
    pub telling: ShipSet,
    /// Of an attack, and of one that interrupts it.
    pub(super) tolls: [super::toll::Toll; 2],
    /// Whether anything has happened that a victory could turn on.
    pub is_worth_judging: bool,
    /// Whether the pieces that are yet to be set up are known to fit.
    pub has_room: bool,
    /// In this phase, and in the game.
    pub(super) effects: (u16, u16),
    /// In the game.
    pub(super) work: u32,
}

impl Progress {
    /// Keeps up with what happens.
    pub fn follow(&mut self, view: &View, event: &Event) {
        match *event {
            Event::PhaseBegan { .. } => {
                *self = Self {
                    serving: u8::MAX,
                    effects: (0, self.effects.1),
                    work: self.work,
                    is_worth_judging: true,
                    ..Self::default()
                }
            }
            Event::TurnBegan { ship } => {
                (self.has_gone, self.actions_taken, self.action_lost) = (false, 0, None);
                if let Some(ship) = view.ship(ship).filter(|_| view.phase == Phase::Combat) {
                    self.serving = ship.skill;
                }
            }
            Event::Moved { ship, how: MoveKind::Manoeuvre { forced, .. }, .. } if view.active == Some(ship) => {
                self.has_gone |= forced.is_some() || view[ship].revealed;
            }
            Event::AttackDeclared { .. } | Event::NoAttack { .. } => self.has_gone |= view.phase == Phase::Combat,
            Event::Acted { free: false, .. } => self.actions_taken = self.actions_taken.saturating_add(1),
            Event::Destroyed { .. }
            | Event::Escaped { .. }
            | Event::ObjectTaken { .. }
            | Event::ObjectEscaped { .. }
            | Event::Marked { .. }
            | Event::Counted { .. }
            | Event::RolePassed { .. } => self.is_worth_judging = true,
            Event::AsteroidPlaced { .. } => self.has_room = false,
            _ => {}
        }
        self.is_worth_judging |= view.judges_every_event;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub side: Side,
    pub decision: Decision,
}

/// A game in motion.
pub(crate) struct Play<'a> {
    pub view: &'a mut View,
    pub(super) decks: &'a mut [Deck; 2],
    pub(super) tasks: &'a mut Vec<Task>,
    pub(super) waiting: &'a mut Vec<Resolving>,
    pub progress: &'a mut Progress,
    pub(super) chance: &'a mut Chance,
    pub(super) events: &'a mut Events<Event>,
}

impl Play<'_> {
    /// Works until a player is needed or the game is over. A task that asks a question stays on the stack.
    pub fn run(&mut self) -> Option<Question> {
        self.run_by(Self::perform)
    }

    /// Abilities that take more working out than any real game does draw the game.
    pub(super) fn run_by(&mut self, perform: impl Fn(&mut Self, Task) -> Option<Question>) -> Option<Question> {
        let allowed = MOST_WORK.0.min(MOST_WORK.1.saturating_sub(self.progress.work));
        self.view.work = Work::of(allowed);
        let question = self.work_through(perform);
        let work = std::mem::take(&mut self.view.work);
        self.progress.work += allowed - work.left();
        if work.is_spent() && !self.view.is_over() {
            self.emit(Event::Drawn { how: Victory::Endless });
        }
        if self.view.is_over() {
            self.tasks.clear();
            self.waiting.clear();
            return None;
        }
        question
    }

    fn work_through(&mut self, perform: impl Fn(&mut Self, Task) -> Option<Question>) -> Option<Question> {
        loop {
            if std::mem::take(&mut self.progress.is_worth_judging) {
                self.judge_at_once();
            }
            let task = self.tasks.pop().filter(|_| !self.view.is_over() && !self.view.work.is_spent())?;
            let question = perform(self, task);
            if question.is_some() || (matches!(task, Task::Plan) && self.view.dials_locked != [true; 2]) {
                self.tasks.push(task);
                return question;
            }
        }
    }

    pub(super) fn perform(&mut self, task: Task) -> Option<Question> {
        match task {
            Task::ChooseInitiative(side) => return Some(Question { side, decision: Decision::Initiative }),
            Task::PlaceAsteroid { side, .. } => return self.ask_for_asteroid(side),
            Task::ChooseEdge => return self.ask_for_edge(),
            Task::Deploy(step) => return self.ask_for_setup(step),
            Task::ChooseArc(ship) => return self.ask_for_arc(ship),
            Task::ChooseSide(ship, upgrade) => return self.ask_for_side(ship, upgrade),
            Task::PassRole(marker) => return self.ask_for_role(marker),
            Task::Decloaks(ships) => return self.next_to_decloak(ships),
            Task::Decloak(ship) => return self.ask_for_decloak(ship),
            Task::Push(ship, by) => return self.ask_for_push(ship, by),
            Task::NextShip => return self.next_ship(),
            Task::CheckDial(ship) => return self.check_dial(ship),
            Task::Ease(ship) => return self.ask_to_ease(ship),
            Task::Fly(ship, flying) => return self.ask_for_slide(ship, flying),
            Task::Strain(ship, flown) => return self.strain(ship, flown),
            Task::Nudge(ship, card) => return self.ask_for_neighbour(ship, card),
            Task::Launch(ship, card) => return self.ask_for_launch(ship, card, crate::About::Launch),
            Task::LaunchAhead(ship, card) => return self.ask_for_launch(ship, card, crate::About::LaunchAhead),
            Task::ActOnLaunch(ship, card) => return self.ask_for_launch_action(ship, card),
            Task::Coordinated(ship, card) => return self.ask_for_coordinated_action(ship, card),
            Task::Jam(ship) => return self.ask_for_jam(ship),
            Task::Juncture(resolving, picked) => return self.ask_at_juncture(resolving, picked),
            Task::Detonate => return self.ask_for_charge(),
            Task::SetOff(mine, ships) => return self.set_off(mine, ships),
            Task::Act(ship) => return self.action_step(ship),
            Task::Attack(ship) => return self.attack_step(ship),
            Task::NameArc(aim, _) => return self.ask_to_name_arc(aim),
            Task::PayForWeapon => return self.ask_for_payment(),
            Task::FixDie(purpose, defence) => return self.ask_for_die(purpose, defence),
            Task::Borrow { ship, loan, declined } => return self.ask_for_loan(ship, loan, declined),
            Task::ModifyDice(step) => return self.modify_dice(step),
            Task::ChooseDamage(ship, by) => return self.ask_for_damage(ship, by),
            Task::KeepDamage(card) => return self.ask_to_keep(card),
            Task::SearchDeck(ship, condition, by) => return self.ask_for_search(ship, condition, by),
            Task::SpareUpgrade(ship, upgrade) => return self.ask_to_spare(ship, upgrade),
            Task::Replace(card, upgrade) => return self.ask_for_replacement(card, upgrade),
            Task::Window(first) => return self.next_ability(first),
            Task::Offer(resolving) => return self.offer(resolving),
            Task::Resolve(resolving) => return self.resolve(resolving),
            Task::Each(resolving, ships) => return self.ask_for_next_of(resolving, ships),
            Task::SecondLock(card, held) => return self.second_lock(card, held),
            Task::Reinforce(side) => return self.ask_for_reinforcement(side),
            Task::SetUp => self.set_up(),
            Task::Placed(ship, later) => self.tell_of_placing(ship, later),
            Task::SetUpFrom(step) => self.set_up_from(step),
            Task::Begin(phase) => self.begin(phase),
            Task::Open(window) => self.open(window, Cue::default()),
            Task::Plan | Task::Cancelled | Task::Owed(_) => {}
            Task::EndTurn(ship) => self.end_turn(ship),
            Task::Reveal(ship) => self.reveal(ship),
            Task::CheckStress(ship, flown) => self.check_stress(ship, flown),
            Task::OfferPush(ship, by) => self.offer_push(ship, by),
            Task::Rammed(ship) => self.ram(ship),
            Task::Trip(mine, ship) => self.trigger(mine, ShipSet::from_iter([ship])),
            Task::Explode(bomb, ships) => self.explode(bomb, ships),
            Task::Blast(bomb, ships) => self.blast(bomb, ships),
            Task::BombRolled(bomb, ship) => {
                self.open(Window::BombRolled, Cue::about(ship).with(crate::Detail::Bomb(bomb)))
            }
            Task::AfterBlast(bomb) => self.after_blast(bomb),
            Task::RemoveBomb(bomb) => self.emit(Event::BombRemoved { bomb }),
            Task::ShedIon(ship) => self.remove_all(ship, Token::Ion, TokenCause::Manoeuvre),
            Task::HitAsteroid(ship, asteroid) => self.roll_for_obstacle(ship, asteroid),
            Task::SufferObstacle(ship, obstacle) => self.suffer_obstacle_roll(ship, obstacle),
            Task::DebrisStress(ship, clouds) => self.stress_from_debris(ship, clouds),
            Task::FirstRoll => self.begin_roll(None),
            Task::RollAttack => self.roll_for_attack(false),
            Task::Defending => self.begin_defence(),
            Task::AttackRolled => self.open_for_attacker(Window::AttackRolled),
            Task::RollDefence => self.roll_for_attack(true),
            Task::Throw { ship, purpose, count, defence } => self.throw(ship, purpose, count, defence),
            Task::Compare => self.compare(),
            Task::Strike => self.strike(),
            Task::AfterRoll { first_hit } => self.after_roll(first_hit),
            Task::EndAttack(fight) => self.end_attack(fight),
            Task::CloseAttack => self.close_attack(),
            Task::SufferDice { ship, card, plain } => self.suffer_dice(ship, card, plain),
            Task::Gain(ship, token, why) => self.change_own_tokens(ship, token, 1, why),
            Task::PayStress(card) => self.change_own_tokens(card.ship, Token::Stress, 1, TokenCause::Card(card)),
            Task::ChangeAtOnce(step) => self.change_at_once(step),
            Task::ChangeDice { step, source, change, picked } => {
                let picked = Vec::from_iter((0..u32::BITS as u8).filter(|place| picked >> place & 1 == 1));
                self.change_dice(step, source, change, &picked);
            }
            Task::Damage { ship, critical, cause } => self.damage(ship, critical, cause),
            Task::Damaged(ship, cause) => self.after_damage(ship, cause),
            Task::TurnUpDealt => self.turn_up_dealt(),
            Task::EndDamage => _ = self.tell_of_a_wreck(task),
            Task::Told(ship) => self.progress.telling.set(ship, false),
            Task::Deal(ship, card) => self.deal(ship, card),
            Task::RemoveWrecks => self.remove_wrecks(),
            Task::Destroy(ship) => self.destroy(ship, false),
            Task::UseRoll(resolving) => self.use_roll(resolving),
            Task::EndCombat => self.end_combat(),
            Task::MoveObjects => self.move_objects(),
            Task::ClearTokens => self.clear_tokens(),
            Task::Judge => self.judge_round(),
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
        self.progress.follow(self.view, &event);
        self.events.push(event);
    }

    pub fn ask(&self, ship: ShipId, decision: Decision) -> Option<Question> {
        Some(Question { side: self.view[ship].side, decision })
    }

    pub fn is_flying(&self, ship: ShipId) -> bool {
        self.view[ship].pose.is_some()
    }

    /// Says whether one more effect may be carried out. Abilities that set each other off for ever draw the game.
    pub fn count_effect(&mut self) -> bool {
        let (in_phase, in_game) = self.progress.effects;
        self.progress.effects = (in_phase.saturating_add(1), in_game.saturating_add(1));
        let is_endless = in_phase >= MOST_EFFECTS.0 || in_game >= MOST_EFFECTS.1;
        if is_endless {
            self.emit(Event::Drawn { how: Victory::Endless });
        }
        !is_endless
    }
}
