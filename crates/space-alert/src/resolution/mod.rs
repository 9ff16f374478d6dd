//! The resolution round: a function of the mission, the boards and the damage tiles (S-25).
//!
//! It checks nothing about the table. That is for [`crate::TableGame`] and the planning round.

mod crew;
mod damage;
mod effects;
mod odds;
mod report;
mod score;
mod state;
mod threats;
mod tiles;

pub use odds::{Fraction, Odds};
pub use report::{Deed, Delay, Idle, Listener, Menace, Report, Weapon};
pub use score::Score;
pub use state::{Ending, Fate, Loss, Member, Moment, Ship, Squad, Stage, State, ThreatState, Used};
pub use tiles::{Piles, TileOrder, Tiles};

use crate::{Board, Element, MemberId, Mission, Mode, Set, ThreatCard, ThreatId};

/// Plays a whole mission, with nobody listening.
pub fn resolve(mission: &Mission, boards: &[Board], tiles: &mut impl Tiles) -> State {
    let mut state = State::new(mission, boards);
    let _ = Resolver { mission, state: &mut state, tiles, listener: &mut () }.run();
    state
}

impl State {
    /// Plays the next step, and says which it was. `None` once the mission is over.
    pub fn step(&mut self, mission: &Mission, tiles: &mut impl Tiles, listener: &mut impl Listener) -> Option<Moment> {
        if self.ending.is_some() {
            return None;
        }
        let moment = self.next;
        if (Resolver { mission, state: self, tiles, listener }).play(moment.stage).is_ok() {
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
    state: &'a mut State,
    tiles: &'a mut T,
    listener: &'a mut L,
}

impl<'a, T: Tiles, L: Listener> Resolver<'a, T, L> {
    /// The same steps as [`State::step`] takes, without keeping the place between them.
    fn run(&mut self) -> Flow {
        loop {
            self.appear();
            self.state.members().for_each(|member| self.act(member));
            self.play(Stage::Damage)?;
            for threat in self.state.outside.or(self.state.inside).iter() {
                self.play(Stage::Threat(threat))?;
            }
            self.play(Stage::Close)?;
            self.state.next.turn += 1;
        }
    }

    #[inline(always)]
    fn play(&mut self, stage: Stage) -> Flow {
        self.state.next.stage = stage;
        match stage {
            Stage::Appear => self.appear(),
            Stage::Crew(member) => self.act(member),
            Stage::Damage => self.compute_damage()?,
            Stage::Threat(threat) => self.advance(threat, self.state.threats[threat.index()].speed)?,
            Stage::Close => self.close_turn()?,
        }
        Ok(())
    }

    fn close_turn(&mut self) -> Flow {
        self.state.ship.rocket_armed = std::mem::take(&mut self.state.used).rocket;
        for threat in self.state.inside.iter() {
            let threat = self.threat(threat);
            (threat.repaired_in, threat.repairs) = (Set::NONE, 0);
        }
        if matches!(self.turn(), 2 | 5 | 9) && self.mission.mode != Mode::TestRun {
            self.check_computer();
        }
        if self.turn() > self.mission.mode.slots() {
            self.tell(Report::Jumped);
            self.state.ending = Some(Ending::Jumped);
            return Err(Over);
        }
        Ok(())
    }

    /// S-32.
    fn check_computer(&mut self) {
        let passed = std::mem::take(&mut self.state.maintained) || self.mission.setup.computer_always_maintained;
        self.tell(Report::Checked { passed });
        if !passed {
            self.state.checks_failed += 1;
            for member in self.state.members() {
                if self.member(member).station.is_some() {
                    self.delay(member, Delay::Computer);
                }
            }
        }
    }

    fn lose(&mut self, loss: Loss) -> Flow {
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
