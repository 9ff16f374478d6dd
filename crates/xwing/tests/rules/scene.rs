//! Lays out a position, and plays it with scripted dice.

use std::sync::Arc;

use rangeband_core::{Chance, Events, FieldFault, Game, Viewer};
use rangeband_geometry::{Point, Pose};
use rangeband_xwing::*;

// Outcomes of a die. `FOCUS` and `BLANK` serve for both kinds.
pub const HIT: u32 = 0;
pub const CRIT: u32 = 3;
pub const EVADE: u32 = 0;
pub const FOCUS: u32 = 4;
pub const BLANK: u32 = 7;

pub const A: ContainerId = ContainerId(0);
pub const B: ContainerId = ContainerId(1);
pub const C: ContainerId = ContainerId(2);

pub const STOP: Manoeuvre = Manoeuvre::new(Bearing::Stop, 0);
pub const SECONDARY: Weapon = Weapon::Secondary(0);

pub fn straight(speed: u8) -> Manoeuvre {
    Manoeuvre::new(Bearing::Straight, speed)
}

pub fn koiogran(speed: u8) -> Manoeuvre {
    Manoeuvre::new(Bearing::Koiogran, speed)
}

pub fn at(x: f64, y: f64, heading: f64) -> Start {
    Start::at(x, y, heading)
}

/// Where most tests have their first Rebel, facing +y.
pub fn rebel() -> Start {
    at(400.0, 300.0, 0.0)
}

/// As [`rebel`], with a lock on the first Imperial ship.
pub fn locked() -> Start {
    Start { lock: Some(0), ..rebel() }
}

pub fn stressed(stress: u8) -> Start {
    Start { stress, ..rebel() }
}

/// Facing [`rebel`], well inside a range band.
pub fn at_range(band: u8) -> Start {
    at(400.0, 290.0 + 100.0 * f64::from(band), 180.0)
}

/// An Imperial ship that takes no part.
pub fn far_tie() -> (&'static str, Start) {
    ("academypilot", at(880.0, 880.0, 0.0))
}

/// A Rebel ship that takes no part.
pub fn far_rookie() -> (&'static str, Start) {
    ("rookiepilot", at(30.0, 880.0, 0.0))
}

pub fn faceup(card: &str, start: Start) -> Start {
    Start { faceup: vec![card.into()], ..start }
}

/// The outcome that draws the first copy of a damage card.
pub fn draw(card: &str) -> u32 {
    Library::shipped().cards.damage_copies().position(|copy| copy.id == card).unwrap() as u32
}

/// These attack dice, then that many blank defence dice, then the draws.
pub fn unopposed(attack: &[u32], defence: usize, draws: &[u32]) -> Vec<u32> {
    [attack, &vec![BLANK; defence], draws].concat()
}

pub fn modify(source: Source, dice: &[u8]) -> Command {
    Command::Modify { source, dice: dice.into() }
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 0.01, "{actual} is not {expected}");
}

#[track_caller]
pub fn assert_pose(pose: Pose, x: f64, y: f64, heading: f64) {
    let near = pose.centre().distance(Point::new(x, y)) <= 0.01 && (pose.heading - heading).abs() <= 0.01;
    assert!(near, "{pose:?} is not at {x}, {y} facing {heading}");
}

/// A position before round 1. So that ships can stay where a test puts them, every dial has a stop.
pub struct Scene<const N: usize> {
    pub file: ScenarioFile,
    pub library: Library,
}

impl<const N: usize> Scene<N> {
    /// Each ship is its pilot and upgrades, as in `"lukeskywalker r2d2"`, and the Rebels come first.
    /// The first is the smuggler unless another is. The containers start against the Imperial edge.
    pub fn new(ships: [(&str, Start); N]) -> Self {
        let mut library = Library::shipped().clone();
        for ship in &mut library.cards.ships {
            Arc::make_mut(ship).dial.stop.get_or_insert(Colour::White);
        }
        library.asteroids =
            vec![[(-10.0, -10.0), (10.0, -10.0), (10.0, 10.0), (-10.0, 10.0)].map(|(x, y)| Point::new(x, y)).into()];

        let (mut squads, mut starts) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for (cards, start) in ships {
            let mut cards = cards.split(' ').map(String::from);
            let pilot = cards.next().unwrap();
            let side = library.cards.ship(&library.cards.pilot(&pilot).unwrap().ship).unwrap().side;
            assert!(side == Side::Imperial || starts[1].is_empty(), "the Rebels come first");
            squads[side.index()].push(SquadShip { pilot, upgrades: cards.collect() });
            starts[side.index()].push(start);
        }
        if !starts[0].iter().any(|start| start.smuggler) {
            starts[0][0].smuggler = true;
        }
        let [rebel, imperial] = squads.map(|ships| Force::Squad(Squad { ships, ..Squad::default() }));
        let [rebel_starts, imperial_starts] = starts;
        let containers = [150.0, 450.0, 750.0].map(|x| Point::new(x, 16.0)).into();
        let file = ScenarioFile {
            game: "xwing".into(),
            name: String::new(),
            rebel,
            imperial,
            table: Table::default(),
            mission: Mission { points: 200, ..Mission::default() },
            dogfight: None,
            asteroids: 0,
            initiative: Some(Side::Imperial),
            positions: Positions { rebel: rebel_starts, imperial: imperial_starts, containers, asteroids: Vec::new() },
        };
        Self { file, library }
    }

    /// With nothing on the table yet.
    pub fn unplaced(ships: [&str; N]) -> Self {
        let mut scene = Self::new(ships.map(|cards| (cards, Start::default())));
        scene.file.positions = Positions::default();
        scene
    }

    /// A square asteroid, 20 across.
    pub fn asteroid(mut self, x: f64, y: f64) -> Self {
        self.file.asteroids += 1;
        self.file.positions.asteroids.push(Pose::new(x, y, 0.0));
        self
    }

    pub fn containers(mut self, centres: [(f64, f64); 3]) -> Self {
        self.file.positions.containers = centres.map(|(x, y)| Point::new(x, y)).into();
        self
    }

    /// The standard game in place of the mission.
    pub fn dogfight(mut self, rounds: u16) -> Self {
        self.file.dogfight = Some(Dogfight { points: 200, rounds, ..Dogfight::default() });
        (self.file.mission, self.file.positions.containers) = Default::default();
        self.file.positions.rebel.iter_mut().for_each(|start| start.smuggler = false);
        self
    }

    /// The side brings the damage deck of 2015.
    pub fn deck_2015(mut self, side: Side) -> Self {
        if let Force::Squad(squad) = if side == Side::Rebel { &mut self.file.rebel } else { &mut self.file.imperial } {
            squad.damage_deck = DamageDeck::Core2;
        }
        self
    }

    pub fn initiative(mut self, side: Option<Side>) -> Self {
        self.file.initiative = side;
        self
    }

    pub fn field_faults(&self) -> Vec<FieldFault> {
        self.file.resolve(&self.library).err().unwrap_or_default()
    }

    pub fn start(self) -> (Play, [ShipId; N]) {
        self.start_with(&[])
    }

    pub fn start_with(self, outcomes: &[u32]) -> (Play, [ShipId; N]) {
        let game = XWing::new(&self.file.resolve(&self.library).unwrap()).unwrap();
        let mut play = Play { game, chance: Chance::seeded(0), events: Vec::new(), round: 1 };
        play.dice(outcomes);
        let mut events = Events::kept();
        play.game.begin(&mut play.chance, &mut events);
        play.events = events.into_vec();
        (play, std::array::from_fn(|id| ShipId(id as u8)))
    }
}

pub fn start<const N: usize>(ships: [(&str, Start); N]) -> (Play, [ShipId; N]) {
    Scene::new(ships).start()
}

/// A game in which every choice that a test does not make is declined, and every die that it does not name is blank.
#[derive(Clone)]
pub struct Play {
    pub game: XWing,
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
    pub fn view(&self) -> View {
        self.game.view(Viewer::Public)
    }

    pub fn ship(&self, ship: ShipId) -> Ship {
        self.view()[ship].clone()
    }

    pub fn pose(&self, ship: ShipId) -> Pose {
        self.ship(ship).pose.expect("the ship is on the table")
    }

    pub fn container(&self, container: ContainerId) -> Container {
        self.view().containers[container.index()]
    }

    pub fn shot(&self, attacker: ShipId, target: ShipId) -> Result<Shot, Refusal> {
        self.view().shot(attacker, Weapon::Primary, target)
    }

    pub fn due(&self) -> Option<(Side, Decision)> {
        let seat = self.game.due().first()?;
        Some((Side::of(seat)?, self.game.decision(seat)?))
    }

    /// Sets the next dice and draws.
    pub fn dice(&mut self, outcomes: &[u32]) -> &mut Self {
        self.chance = Chance::scripted(outcomes.iter().copied().chain([BLANK; 200]));
        self
    }

    pub fn send(&mut self, side: Side, command: Command) -> Result<(), Refusal> {
        let mut events = Events::kept();
        self.game.apply(side.seat(), &command, &mut self.chance, &mut events)?;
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
                Decision::Order { suggested, .. } | Decision::MoveSmuggler { holder: None, suggested, .. } => {
                    self.answer(Command::Pick(suggested))
                }
                Decision::UseCard { optional: false, suggested, .. }
                | Decision::Choose { optional: false, suggested, .. } => self.answer(suggested),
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
            Event::DiceModified { step: DiceStep::Defence, .. } => None,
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

pub fn action_of(id: ShipId) -> impl Fn(&Decision) -> bool {
    move |decision| matches!(*decision, Decision::Act { ship, .. } if ship == id)
}

pub fn attack_of(id: ShipId) -> impl Fn(&Decision) -> bool {
    move |decision| matches!(*decision, Decision::Attack { ship, .. } if ship == id)
}

pub fn dice_step(wanted: DiceStep) -> impl Fn(&Decision) -> bool {
    move |decision| matches!(*decision, Decision::ModifyDice { step, .. } if step == wanted)
}

pub fn is_card_choice(decision: &Decision) -> bool {
    matches!(decision, Decision::UseCard { .. })
}

pub fn is_choice(decision: &Decision) -> bool {
    matches!(decision, Decision::Choose { .. })
}

pub fn fly(bearing: Bearing, speed: u8) -> Command {
    Command::Choose(Choice::Manoeuvre(Manoeuvre::new(bearing, speed)))
}

/// The action on a ship's first upgrade.
pub fn upgrade_action(target: Option<ShipId>) -> Action {
    Action::Card { card: Card::Upgrade(0), target }
}

/// The ship's first upgrade.
pub fn upgrade_of(ship: ShipId) -> CardRef {
    CardRef { ship, card: Card::Upgrade(0) }
}

pub fn pilot_of(ship: ShipId) -> CardRef {
    CardRef { ship, card: Card::Pilot }
}
