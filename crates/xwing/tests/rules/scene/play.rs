//! Plays a position with scripted dice.

use rangeband_core::{Chance, Events, Game, Viewer};
use rangeband_geometry::Pose;
use rangeband_xwing::*;

use super::{BLANK, STOP, attack_of, modify};

/// A game in which every choice that a test does not make is declined, and every die that it does not name is blank.
/// Obvious answers play themselves, unless the scene is [`manual`](super::Scene::manual).
#[derive(Clone)]
pub struct Play {
    pub game: XWing,
    pub autoplay: bool,
    chance: Chance,
    pub events: Vec<Event>,
    /// The round that the test is in. One answer can take the game on into the next.
    round: u16,
}

/// Collects something from each event so far that fits a pattern.
macro_rules! seen {
    ($play:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        Vec::from_iter($play.events.iter().filter_map(|event| match event.clone() {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        }))
    };
}
pub(crate) use seen;

/// Requires a result to be this refusal.
macro_rules! refused {
    ($result:expr, $refusal:pat $(if $guard:expr)?) => {{
        let result = $result;
        assert!(matches!(result, Err($refusal) $(if $guard)?), "expected {}, got {result:?}", stringify!($refusal));
    }};
}
pub(crate) use refused;

impl Play {
    pub fn begin(game: XWing, autoplay: bool, outcomes: &[u32]) -> Self {
        let mut play = Self { game, autoplay, chance: Chance::seeded(0), events: Vec::new(), round: 1 };
        let mut events = Events::kept();
        play.dice(outcomes);
        play.game.begin(&mut play.chance, &mut events);
        play.events = events.into_vec();
        play
    }

    pub fn view(&self) -> View {
        self.game.view(Viewer::Public)
    }

    pub fn ship(&self, ship: ShipId) -> Ship {
        self.view()[ship].clone()
    }

    pub fn pose(&self, ship: ShipId) -> Pose {
        self.ship(ship).pose.expect("the ship is on the table")
    }

    pub fn object(&self, object: ObjectId) -> Object {
        self.view().objects[object.index()].clone()
    }

    /// How many of one of the mission's markers the ship carries.
    pub fn markers(&self, ship: ShipId, id: &str) -> u8 {
        self.ship(ship).markers[self.view().mission.marker(id).unwrap().index()]
    }

    pub fn has(&self, ship: ShipId, marker: &str) -> bool {
        self.markers(ship, marker) > 0
    }

    /// The winner, and the rule that it has won by.
    pub fn victory(&self) -> Option<(Side, &'static str)> {
        self.view().winner.map(|(side, how)| (side, self.view().rule_of(how)))
    }

    pub fn shot(&self, attacker: ShipId, target: ShipId) -> Result<Shot, Refusal> {
        self.view().shot(attacker, Weapon::Primary, target)
    }

    pub fn due(&self) -> Option<(Side, Decision)> {
        let seat = self.game.due().first()?;
        Some((Side::of(seat)?, self.game.decision(seat)?))
    }

    pub fn suggestion(&self) -> Command {
        self.view().suggestion(&self.due().expect("someone is due").1)
    }

    pub fn obvious(&self) -> Option<Command> {
        self.game.obvious(self.game.due().first()?)
    }

    /// Sets the next dice and draws.
    pub fn dice(&mut self, outcomes: &[u32]) -> &mut Self {
        self.chance = Chance::scripted(outcomes.iter().copied().chain([BLANK; 200]));
        self
    }

    pub fn send(&mut self, side: Side, command: Command) -> Result<(), Refusal> {
        let mut events = Events::kept();
        self.game.apply(side.seat(), &command, &mut self.chance, &mut events)?;
        while let Some((seat, command)) = self.game.due().first().zip(self.obvious()).filter(|_| self.autoplay) {
            self.game.apply(seat, &command, &mut self.chance, &mut events).expect("an obvious answer is legal");
        }
        self.events.extend(events.into_vec());
        Ok(())
    }

    /// What the side that is due would be told. The game does not change.
    pub fn ask(&self, command: Command) -> Result<(), Refusal> {
        self.clone().send(self.due().expect("someone is due").0, command)
    }

    pub fn could(&self, action: Action) -> Result<(), Refusal> {
        self.ask(Command::Act(action))
    }

    #[track_caller]
    pub fn answer(&mut self, command: Command) -> &mut Self {
        self.send(self.due().expect("someone is due").0, command).unwrap();
        self
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.answer(Command::Act(action))
    }

    #[track_caller]
    pub fn spend(&mut self, source: Source, dice: &[u8]) -> &mut Self {
        self.answer(modify(source, dice))
    }

    /// Has this card go next, of several that are set off together.
    #[track_caller]
    pub fn first(&mut self, card: CardRef) -> &mut Self {
        self.answer(Command::Choose(Choice::Card(card)))
    }

    /// Sets and locks both sides' dials. A ship that is not named stops.
    #[track_caller]
    pub fn plan(&mut self, moves: &[(ShipId, Manoeuvre)]) -> &mut Self {
        self.round = self.view().round;
        while let Some((side, Decision::Plan { dials })) = self.due().filter(|_| self.view().round == self.round) {
            for DialChoice { ship, .. } in dials {
                let manoeuvre = moves.iter().find(|(id, _)| *id == ship).map_or(STOP, |&(_, manoeuvre)| manoeuvre);
                self.send(side, Command::SetDial { ship, manoeuvre }).unwrap();
            }
            self.send(side, Command::LockDials).unwrap();
        }
        self
    }

    /// Plays on to a decision. It is `false` if the round or the game ends first.
    #[track_caller]
    pub fn reaches(&mut self, wanted: impl Fn(&Decision) -> bool) -> bool {
        while let Some((_, decision)) = self.due().filter(|_| self.view().round == self.round) {
            match decision {
                _ if wanted(&decision) => return true,
                Decision::Plan { .. } => self.plan(&[]),
                Decision::Order { .. }
                | Decision::PassRole { optional: false, .. }
                | Decision::UseCard { optional: false, .. }
                | Decision::Choose { optional: false, .. } => self.answer(self.suggestion()),
                _ => self.answer(Command::Pass),
            };
        }
        self.round = self.view().round;
        false
    }

    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Decision) -> bool) -> &mut Self {
        self.round = self.view().round;
        assert!(self.reaches(wanted), "the round ended without that decision: {:?}", self.events);
        self
    }

    #[track_caller]
    pub fn finish_round(&mut self) -> &mut Self {
        self.reaches(|_| false);
        self
    }

    /// Plays a round in which these ships move and nothing else is done.
    #[track_caller]
    pub fn fly(&mut self, moves: &[(ShipId, Manoeuvre)]) -> &mut Self {
        self.plan(moves).finish_round()
    }

    #[track_caller]
    pub fn declare(&mut self, attacker: ShipId, weapon: Weapon, target: ShipId, outcomes: &[u32]) -> &mut Self {
        self.until(attack_of(attacker)).dice(outcomes).answer(Command::Attack { weapon, target })
    }

    /// A whole primary attack, with no dice changed. The outcomes are the attack dice, the defence dice, then draws.
    #[track_caller]
    pub fn attack(&mut self, attacker: ShipId, target: ShipId, outcomes: &[u32]) -> &mut Self {
        self.declare(attacker, Weapon::Primary, target, outcomes).keep_dice()
    }

    pub fn keep_dice(&mut self) -> &mut Self {
        while matches!(self.due(), Some((_, Decision::ModifyDice { .. }))) {
            self.answer(Command::Pass);
        }
        self
    }

    /// The ship's latest move.
    pub fn flight(&self, id: ShipId) -> Flight {
        seen!(self, Event::Moved { ship, flight, .. } if ship == id => flight).pop().expect("the ship has moved")
    }

    /// The ship's latest manoeuvre, as it was flown.
    pub fn flown(&self, id: ShipId) -> (Manoeuvre, Colour) {
        let moves = seen!(self, Event::Moved { ship, how, .. } if ship == id => how);
        let flown = moves.into_iter().rev().find_map(|how| match how {
            MoveKind::Manoeuvre { manoeuvre, colour, .. } => Some((manoeuvre, colour)),
            _ => None,
        });
        flown.expect("the ship has flown")
    }

    /// The latest attack roll, with the changes made to it so far.
    pub fn attack_dice(&self) -> Vec<Face> {
        let rolls = self.events.iter().rev().find_map(|event| match event {
            Event::DiceModified { step, .. } if step.is_defence() => None,
            Event::AttackRolled { dice } | Event::DiceModified { after: dice, .. } => Some(dice),
            _ => None,
        });
        rolls.expect("an attack was rolled").faces().collect()
    }

    /// The hits and crits that the latest attack left uncancelled.
    pub fn result(&self) -> (u8, u8) {
        seen!(self, Event::AttackResolved { hits, crits, .. } => (hits, crits)).pop().expect("an attack is over")
    }

    /// How many attack and defence dice the latest attack rolled.
    pub fn dice_rolled(&self) -> (usize, usize) {
        let attack = seen!(self, Event::AttackRolled { dice } => dice.len()).pop();
        attack.zip(seen!(self, Event::DefenceRolled { dice } => dice.len()).pop()).expect("an attack was rolled")
    }
}
