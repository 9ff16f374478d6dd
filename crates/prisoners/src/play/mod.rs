//! The turn logic. Each answer plays on until a side has a real choice, and the table changes only through events.
//!
//! Start at [`Prisoners`], then read `opening`, `turn` and `activation`, in the order of play. Whether a path or an
//! action is legal is asked of `path` and `act`.

mod activation;
mod luck;
mod opening;
mod random;
mod resume;
mod turn;

use rangeband_core::{Chance, Events, FieldFault, Game, History, Outcome, PlayerRng, Seat, Seats, Viewer};
use rangeband_geometry::Point;

pub(crate) use self::luck::Luck;
use crate::{
    Action, Activation, Bid, Command, Decision, Ending, Event, Follow, Kind, ModelId, Phase, Place, Placement, Refusal,
    Scenario, Side, UnderWay, View,
};

/// One game of Prisoners. Seat 0 is South, and seat 1 North.
#[derive(Clone, Debug, PartialEq)]
pub struct Prisoners {
    /// The table with both bids known.
    pub(crate) view: View,
    asked: PendingDecision,
    /// Whether the scenario settles the first dominance.
    dominance_given: bool,
    /// Where the scenario picks the game up, until it has begun.
    under_way: Option<Box<UnderWay>>,
    /// Only in the playouts of a search, in place of the dice.
    pub(crate) luck: Option<Luck>,
}

/// The decision that play is waiting for.
#[derive(Clone, Debug, PartialEq)]
enum PendingDecision {
    Nothing,
    Bids,
    Terraform(Side),
    Pick(Side),
    WhoDeploys,
    Deploy(Side),
    Arrive(Side),
    WhoActivates,
    Activate {
        side: Side,
        first: bool,
    },
    /// `after` is the model that has just activated.
    Follow {
        side: Side,
        after: ModelId,
    },
    Push(Acting),
    Strike(Acting),
    MoveOn(Acting),
}

/// An activation that is under way.
#[derive(Clone, Debug, PartialEq)]
struct Acting {
    model: ModelId,
    side: Side,
    action: Action,
    how: Activation,
    path: Vec<Point>,
    cost: f64,
}

/// What playing on needs. Its methods check all before they change anything.
struct Play<'a> {
    view: &'a mut View,
    chance: &'a mut Chance,
    events: &'a mut Events<Event>,
    luck: Option<&'a mut Luck>,
}

impl Play<'_> {
    fn emit(&mut self, event: Event) {
        self.view.show(&event);
        self.events.push(event);
    }

    /// In a playout, how good the roll is that `occasion` tells apart from the others of this turn.
    fn fortune(&mut self, [first, second]: [u8; 2]) -> Option<f64> {
        Some(self.luck.as_mut()?.draw([self.view.turn, first, second, 0]))
    }

    fn enter(&mut self, phase: Phase) {
        self.emit(Event::PhaseBegan(phase));
    }

    fn answer(&mut self, side: Side, asked: &PendingDecision, command: &Command) -> Result<PendingDecision, Refusal> {
        match (asked, command) {
            (_, Command::Concede) => Ok(self.end(Ending::Conceded(side))),
            (PendingDecision::Bids, Command::Bid(points)) => self.bid(side, points),
            (PendingDecision::Terraform(_), &Command::Terraform { sector, feature }) => {
                self.terraform(side, sector, feature)
            }
            (PendingDecision::Pick(_), &Command::Imprison { model, cage }) => self.pick(side, model, cage),
            (PendingDecision::WhoDeploys, &Command::First(first)) => {
                self.emit(Event::GoesFirst(first));
                Ok(PendingDecision::Deploy(first))
            }
            (PendingDecision::Deploy(_), Command::Deploy(placements)) => self.deploy(side, placements),
            (PendingDecision::Arrive(_), &Command::Arrive(placement)) => self.arrive(side, placement),
            (PendingDecision::WhoActivates, &Command::First(first)) => Ok(self.open_activations(first)),
            (&PendingDecision::Activate { first, .. }, Command::Pass) => self.pass(side, first),
            (PendingDecision::Follow { .. }, Command::Pass) => Ok(self.next_activation(side.other(), false)),
            (
                PendingDecision::Activate { .. } | PendingDecision::Follow { .. },
                &Command::Act { model, action, ref path, push },
            ) => {
                let after = if let PendingDecision::Follow { after, .. } = *asked { Some(after) } else { None };
                self.act(side, after, model, action, path, push)
            }
            (PendingDecision::Push(acting), &Command::Push(push)) => self.riposte(acting.clone(), push),
            (PendingDecision::Strike(acting), &Command::Strike { attacker, push }) => {
                self.strike(acting.clone(), attacker, push)
            }
            (PendingDecision::MoveOn(acting), Command::Move(path)) => self.move_on(acting, path),
            (PendingDecision::MoveOn(acting), Command::Pass) => self.move_on(acting, &[]),
            _ => Err(Refusal::NotNow),
        }
    }
}

impl Prisoners {
    fn due_side(&self, seat: Seat) -> Option<Side> {
        Side::of(seat).filter(|_| self.due().contains(seat))
    }
}

impl Game for Prisoners {
    const ID: &'static str = "prisoners";
    const HAS_REAL_TABLE: bool = true;
    const LATEST_SAVE_FORMAT: u32 = 6;
    const RECORD_FULL: Option<Refusal> = Some(Refusal::RecordFull);

    type Scenario = Scenario;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Decision = Decision;
    type Kind = Kind;

    fn new(scenario: &Scenario) -> Result<Self, Vec<FieldFault>> {
        let (dominance_given, under_way) =
            (scenario.dominance.is_some(), scenario.positions.under_way.clone().map(Box::new));
        Ok(Self { view: scenario.lay_out()?, asked: PendingDecision::Nothing, dominance_given, under_way, luck: None })
    }

    fn begin(&mut self, chance: &mut Chance, events: &mut Events<Event>) {
        let mut play = Play { view: &mut self.view, chance, events, luck: self.luck.as_mut() };
        self.asked = match self.under_way.take() {
            Some(under_way) => play.resume(&under_way),
            None => play.open(self.dominance_given),
        };
    }

    fn save_format(history: &History<Self>) -> u32 {
        if history.scenario().positions.is_a_set_up() { Self::SAVE_FORMAT } else { Self::LATEST_SAVE_FORMAT }
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn due(&self) -> Seats {
        let side = match &self.asked {
            PendingDecision::Nothing => return Seats::NONE,
            PendingDecision::Bids => {
                let to_bid = Side::BOTH.into_iter().filter(|&side| self.view.company(side).bid == Bid::Unmade);
                return to_bid.map(Side::seat).collect();
            }
            PendingDecision::WhoDeploys | PendingDecision::WhoActivates => self.view.dominance,
            PendingDecision::Terraform(side)
            | PendingDecision::Pick(side)
            | PendingDecision::Deploy(side)
            | PendingDecision::Arrive(side) => *side,
            PendingDecision::Activate { side, .. } | PendingDecision::Follow { side, .. } => *side,
            PendingDecision::Push(acting) | PendingDecision::Strike(acting) => acting.side.other(),
            PendingDecision::MoveOn(acting) => acting.side,
        };
        Seats::only(side.seat())
    }

    fn decision(&self, seat: Seat) -> Option<Decision> {
        let (view, side) = (&self.view, self.due_side(seat)?);
        Some(match self.asked {
            PendingDecision::Nothing => return None,
            PendingDecision::Bids => Decision::Bid { points: view.rules.bid_points, most: view.rules.highest_bid },
            PendingDecision::Terraform(_) => Decision::Terraform { sectors: view.sector_options(side) },
            PendingDecision::Pick(_) => Decision::PickPrisoner {
                options: view.prisoner_options(side.other()),
                cages: view.cages_to_fill(side.other()),
            },
            PendingDecision::WhoDeploys => Decision::WhoDeploys,
            PendingDecision::Deploy(_) => Decision::Deploy { models: view.placed(side, Place::Undeployed) },
            PendingDecision::Arrive(_) => Decision::Arrive { models: view.arrivals(side) },
            PendingDecision::WhoActivates => Decision::WhoActivates,
            PendingDecision::Activate { first, .. } => {
                let pass_barred = turn::check_pass(view, side, first).err();
                Decision::Activate { models: view.waiting(side), follow: None, pass_barred }
            }
            PendingDecision::Follow { after, .. } => {
                let follow = turn::follow(view, side, after);
                let Follow { partner, barred, .. } = follow;
                let models = if barred.is_none() { view.waiting(side) } else { partner.into_iter().collect() };
                Decision::Activate { models, follow: Some(follow), pass_barred: None }
            }
            PendingDecision::Push(_) => Decision::Push { fight: view.fight?, most: view.most_push(side) },
            PendingDecision::Strike(Acting { model, .. }) => Decision::Strike {
                victim: model,
                attackers: view.enemies_in_contact(model),
                most_push: view.most_push(side),
            },
            PendingDecision::MoveOn(Acting { model, .. }) => Decision::MoveOn { model },
        })
    }

    fn decides_in_secret(&self, seat: Seat) -> bool {
        self.asked == PendingDecision::Bids && self.due().contains(seat)
    }

    fn is_setting_up(&self) -> bool {
        self.view.turn == 0
    }

    fn accepts_draft(&self, seat: Seat, draft: &Command) -> bool {
        let (Command::Deploy(placed), Some(Decision::Deploy { models })) = (draft, self.decision(seat)) else {
            return self.accepts(seat, draft);
        };
        models.iter().filter(|&model| placed.iter().any(|it| it.model == model)).count() == placed.len()
            && placed.iter().all(|&placement| self.view.check_placement(placement, placed).is_ok())
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: &Command,
        chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        if self.view.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        let side = self.due_side(seat).ok_or(Refusal::NotYourTurn)?;
        self.asked = Play { view: &mut self.view, chance, events, luck: self.luck.as_mut() }.answer(
            side,
            &self.asked,
            command,
        )?;
        Ok(())
    }

    fn obvious(&self, seat: Seat) -> Option<Command> {
        let view = &self.view;
        self.due_side(seat).filter(|&side| view.has_nothing_to_play_for(side))?;
        match self.decision(seat)? {
            Decision::Activate { models, .. } => models.iter().find_map(|model| view.stand_by(model)),
            Decision::Arrive { models } => models
                .iter()
                .find_map(|model| Some(Command::Arrive(Placement { model, at: view.suggest_arrival(model)? }))),
            Decision::MoveOn { .. } => Some(Command::Pass),
            _ => None,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.view.ending.map(|ending| match ending {
            Ending::Won(side) => Outcome::Won(side.seat()),
            Ending::Conceded(side) => Outcome::Won(side.other().seat()),
            Ending::Draw => Outcome::Draw,
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.view.clone();
        if view.companies.iter().any(|company| company.bid == Bid::Unmade) {
            for (side, company) in Side::BOTH.into_iter().zip(&mut view.companies) {
                if company.bid != Bid::Unmade && viewer != Viewer::Seat(side.seat()) {
                    company.bid = Bid::Secret;
                }
            }
        }
        view
    }

    fn witness(event: &Event, viewer: Viewer) -> Option<Event> {
        Some(match *event {
            Event::BidMade { side, .. } if viewer != Viewer::Seat(side.seat()) => Event::BidMade { side, points: None },
            _ => event.clone(),
        })
    }

    fn show(view: &mut View, event: &Event) {
        view.show(event);
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::BidsRevealed { .. })
    }

    /// Even a model that stays where it is may have tried a shot that was out of range.
    fn is_measured(command: &Command) -> bool {
        matches!(command, Command::Move(_)) || matches!(command, Command::Act { action, .. } if *action != Action::Hold)
    }

    fn kinds(&self, seat: Seat, kinds: &mut Vec<Kind>) {
        if let Some(decision) = self.decision(seat) {
            random::kinds(&self.view, &decision, kinds);
        }
    }

    fn sample(&self, seat: Seat, kind: Kind, rng: &mut PlayerRng) -> Command {
        let asked = Side::of(seat).zip(self.decision(seat));
        asked
            .and_then(|(side, decision)| random::sample(&self.view, side, &decision, kind, rng))
            .unwrap_or(Command::Pass)
    }
}
