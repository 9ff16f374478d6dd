//! The resolution round: a function of the mission, the boards and the damage tiles (S-25).
//!
//! Searches run it millions of times, and its time goes on branches that the processor guesses wrong. So the common
//! cases are worked out with arithmetic, and the rare ones are kept out of line.
//!
//! It checks nothing about the table. That is for [`crate::TableGame`] and the planning round.
//!
//! Start at [`resolve`] and `state`, then follow a turn through `crew`, `damage` and `threats`.

mod agenda;
mod crew;
mod damage;
mod effects;
mod odds;
mod report;
mod score;
mod ship;
mod soundness;
mod state;
mod systems;
mod threats;
mod tiles;

use agenda::Agenda;
pub(crate) use odds::ORDERS;
pub use odds::{Fraction, Odds};
pub use report::{ActionResult, Delay, Idle, Listener, Report, ThreatActionResult, Weapon};
pub use score::Score;
pub use ship::Ship;
pub use state::{Ending, Fate, Loss, Member, Moment, Squad, Stage, State, ThreatState, Used};
pub use tiles::{Piles, TileOrder, Tiles};

use crate::{Aura, Board, Element, MemberId, Mission, Mode, Set, ThreatCard, ThreatId, Trait, Turn};

/// How much damage too many a threat that ends the game counts for, in a rehearsal.
const DOOM: u8 = 5;

/// Plays a whole mission, with nobody listening.
pub fn resolve(mission: &Mission, boards: &[Board], tiles: &mut impl Tiles) -> State {
    let mut resolver = Resolver::new(mission, State::new(mission, boards), tiles, ());
    resolver.agenda = Agenda::of(boards);
    let _ = resolver.run();
    resolver.state
}

/// Plays on past a lost ship, and gives `read` the end and how much damage too many the ship took. That tells a search
/// how far from safety a plan is, and what it does about the later threats.
#[inline]
pub(crate) fn resolve_past_loss<R>(
    mission: &Mission,
    boards: &[Board],
    tiles: &mut TileOrder,
    listener: impl Listener,
    read: impl FnOnce(&State, u8) -> R,
) -> R {
    let mut resolver = Resolver::new(mission, State::new(mission, boards), tiles, listener);
    (resolver.agenda, resolver.excess) = (Agenda::of(boards), Some(0));
    let _ = resolver.run();
    read(&resolver.state, resolver.excess.unwrap_or(0))
}

impl State {
    /// Plays the next step, and says which it was. `None` once the mission is over.
    pub fn step(&mut self, mission: &Mission, tiles: &mut impl Tiles, listener: &mut impl Listener) -> Option<Moment> {
        if self.ending.is_some() {
            return None;
        }
        let moment = self.next;
        let mut resolver = Resolver::new(mission, self.clone(), tiles, listener);
        let flow = resolver.play(moment.stage);
        *self = resolver.state;
        if flow.is_ok() {
            self.next = self.moment_after(moment);
        }
        Some(moment)
    }

    fn moment_after(&self, Moment { turn, stage }: Moment) -> Moment {
        let member = |index: u8| (usize::from(index) < self.crew.len()).then_some(Stage::Crew(MemberId(index)));
        let mut threats = self.outside.or(self.inside).iter().map(Stage::Threat);
        let stage = match stage {
            Stage::Appear => member(0).unwrap_or(Stage::Damage),
            Stage::Crew(MemberId(index)) => member(index + 1).unwrap_or(Stage::Damage),
            Stage::Damage | Stage::Threat(_) => threats.find(|&next| next > stage).unwrap_or(Stage::Close),
            Stage::Close => return Moment { turn: turn + 1, stage: Stage::Appear },
        };
        Moment { turn, stage }
    }
}

/// The mission has ended, which stops everything at once.
struct Over;
type Flow = Result<(), Over>;

struct Resolver<'a, T, L> {
    mission: &'a Mission,
    /// Owned, so that the compiler knows that nothing else can change it.
    state: State,
    agenda: Agenda,
    tiles: &'a mut T,
    listener: L,
    /// In a rehearsal, the damage past what would have lost the ship.
    excess: Option<u8>,
}

impl<'a, T: Tiles, L: Listener> Resolver<'a, T, L> {
    #[inline(always)]
    fn new(mission: &'a Mission, state: State, tiles: &'a mut T, listener: L) -> Self {
        Self { mission, state, agenda: Agenda::default(), tiles, listener, excess: None }
    }

    /// The same steps as [`State::step`] takes, less those of members with nothing to do.
    fn run(&mut self) -> Flow {
        loop {
            self.listener.begin_turn(self.state.next.turn);
            self.appear();
            while let Some(member) = self.agenda.next(self.turn()) {
                self.act(member);
            }
            self.state.next.stage = Stage::Damage;
            self.compute_damage()?;
            for threat in self.state.outside.or(self.state.inside).iter() {
                self.state.next.stage = Stage::Threat(threat);
                self.advance(threat, self.state.threats[threat.index()].speed)?;
            }
            self.state.next.stage = Stage::Close;
            self.close_turn()?;
            self.state.next.turn += 1;
        }
    }

    fn play(&mut self, stage: Stage) -> Flow {
        match stage {
            Stage::Appear => self.appear(),
            Stage::Crew(member) => self.act(member),
            Stage::Damage => self.compute_damage()?,
            Stage::Threat(threat) => self.advance(threat, self.state.threats[threat.index()].speed)?,
            Stage::Close => self.close_turn()?,
        }
        Ok(())
    }

    #[inline(always)]
    fn close_turn(&mut self) -> Flow {
        self.state.ship.rocket_armed = std::mem::take(&mut self.state.used).rocket;
        for threat in self.state.inside.without(self.mission.roster.intruders).iter() {
            let threat = self.threat(threat);
            (threat.repaired_in, threat.repairs) = (Set::NONE, 0);
        }
        self.check_computer();
        if self.turn() > self.mission.mode.slots() {
            self.tell(Report::Jumped);
            self.state.ending = Some(Ending::Jumped);
            return Err(Over);
        }
        Ok(())
    }

    /// In turns 2, 5 and 9, a computer that nobody has maintained delays everyone aboard (S-32).
    #[inline(always)]
    fn check_computer(&mut self) {
        let due = self.is_one_of(&[2, 5, 9]) & (self.mission.mode != Mode::TestRun);
        let passed = self.state.maintained | self.mission.setup.computer_always_maintained;
        self.state.maintained &= !due;
        if due {
            self.tell(Report::Checked { passed });
        }
        if due & !passed {
            self.state.checks_failed += 1;
            for member in self.state.members() {
                if self.member(member).station.is_some() {
                    self.delay(member, Delay::Computer);
                }
            }
        }
    }

    /// Whether this turn is.
    #[inline(always)]
    fn is_one_of(&self, turns: &[Turn]) -> bool {
        turns.iter().fold(0u32, |set, turn| set | 1 << turn).unbounded_shr(self.turn().into()) & 1 == 1
    }

    fn has(&self, threat: ThreatId, rule: Trait) -> bool {
        self.mission.roster.with(rule).has(threat)
    }

    /// How many of these threats have started the aura.
    #[inline(always)]
    fn sources(&self, aura: Aura, among: Set<ThreatId>) -> u8 {
        let radiant = self.mission.roster.radiant.and(among).iter();
        radiant.filter(|threat| self.state.threats.get(threat.index()).is_some_and(|it| it.auras.has(aura))).count()
            as u8
    }

    fn lose(&mut self, loss: Loss, excess: u8) -> Flow {
        if let Some(total) = &mut self.excess {
            *total = total.saturating_add(excess);
            return Ok(());
        }
        self.tell(Report::Lost(loss));
        self.state.ending = Some(Ending::Lost(loss));
        Err(Over)
    }

    fn turn(&self) -> u8 {
        self.state.next.turn
    }

    fn card(&self, threat: ThreatId) -> &'a ThreatCard {
        &self.mission.threats()[threat.index()].card
    }

    fn threat(&mut self, threat: ThreatId) -> &mut ThreatState {
        &mut self.state.threats[threat.index()]
    }

    fn member(&mut self, member: MemberId) -> &mut Member {
        &mut self.state.crew[member.index()]
    }

    #[inline(always)]
    fn tell(&mut self, report: Report) {
        self.listener.hear(report);
    }
}
