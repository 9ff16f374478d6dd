//! The two guided games, and the kinds of step that they share. The learner is the Captain, and a script plays Comms.

pub mod first;
pub mod second;

use egui::Pos2;
use rangeband_core::Seat;
use rangeband_space_alert::{
    Action, BoardSlot, Card, Cards, Command, Decision, Job, MemberId, Mode, Moment, PlannedJob, Planning, SpaceAlert,
    Speech, Stage, ThreatId, Turn, View,
};
use rangeband_text::tr;

use super::Table;
use super::scene::diagram;
use super::scene::moment::ShownMoment;
use super::scene::pieces::{self, Kind};
use crate::games::space_alert::text;
use crate::table::lesson::{Highlight, Step};

const CAPTAIN: MemberId = MemberId(0);
const COMMS: MemberId = MemberId(1);
/// Both lessons have two phases.
const LAST_TURN: Turn = 8;

fn announced(view: &View) -> usize {
    view.mission.threats().len()
}

/// A card that shows this action, and if possible one whose other half the mode cannot use.
fn spare(hand: Cards, action: Action, mode: Mode) -> Option<Card> {
    let is_needed = |card: &Card| mode.allows(card.action(action.half().other()));
    hand.kinds().filter(|card| card.action(action.half()) == action).min_by_key(is_needed)
}

fn captains_card(view: &View, action: Action) -> Option<Card> {
    spare(view.planning.as_ref()?.players[CAPTAIN.index()].hand.cards(), action, view.mission.mode)
}

/// Those of these cards that Comms holds and has yet to lay.
fn comms_lays(planning: &Planning, planned: &[(Turn, Action)]) -> Vec<Command> {
    let mut hand = planning.players[COMMS.index()].hand.cards();
    let spots = planned.iter().map(|&(slot, action)| (BoardSlot { member: COMMS, slot }, action));
    let lays = spots.filter(|&(spot, _)| planning.at(spot).is_none()).filter_map(|(spot, action)| {
        let card = spare(hand, action, planning.mode).inspect(|&card| hand.remove(card))?;
        Some(Command::Lay { card, half: action.half(), spot })
    });
    lays.collect()
}

/// `None` if it has said so already.
fn comms_says(planning: &Planning, speech: Speech) -> Option<Command> {
    (planning.talk.speech(Seat(COMMS.0)) != Some(&speech)).then(|| Command::Say(Box::new(speech)))
}

fn job(job: Job, slot: Turn) -> PlannedJob {
    PlannedJob { member: COMMS, job, turns: vec![slot], target: None, destroys: false, slot }
}

/// Lets the clock run until this many threats have been announced.
fn listen(id: &'static str, threats: usize) -> Step<SpaceAlert> {
    Step::play(id, |_, _| Some(Command::Listen), move |view| announced(view) == threats)
}

fn lay(id: &'static str, action: Action, slots: &'static [Turn]) -> Step<SpaceAlert> {
    lay_for(CAPTAIN, id, action, slots)
}

fn lay_for(member: MemberId, id: &'static str, action: Action, slots: &'static [Turn]) -> Step<SpaceAlert> {
    let empty = move |view: &View| {
        let mut spots = slots.iter().map(|&slot| BoardSlot { member, slot });
        spots.find(|&spot| view.planning.as_ref().is_some_and(|planning| planning.at(spot).is_none()))
    };
    let example = move |view: &View, _: &Decision| {
        Some(Command::Lay { card: captains_card(view, action)?, half: action.half(), spot: empty(view)? })
    };
    let fits = move |command: &Command| {
        matches!(*command, Command::Lay { card, half, spot }
            if card.action(half) == action && spot.member == member && slots.contains(&spot.slot))
    };
    Step::play(id, example, move |view| empty(view).is_none()).allowing(fits).pointing(move |table| {
        let who = text::Names::of(table.view()).member(member);
        let slot = empty(table.view()).map(|it| tr!("sa-slot", who = who, slot = it.slot, card = tr!("sa-slot-empty")));
        slot.into_iter().map(Highlight::named).chain([in_hand(action)]).collect()
    })
}

fn done() -> Step<SpaceAlert> {
    Step::play("done", |_, _| Some(Command::Done), |view: &View| view.start.is_some())
        .allowing(|command| *command == Command::Listen)
        .pointing(|_| vec![Highlight::named(tr!("sa-done"))])
}

fn is_resolving(command: &Command) -> bool {
    matches!(command, Command::Resolve | Command::ResolveThrough(_))
}

fn resolve(id: &'static str, turn: Turn, stage: Stage) -> Step<SpaceAlert> {
    let has_come = move |view: &View| view.steps.last().is_some_and(|step| step.moment >= Moment { turn, stage });
    Step::play(id, |_, _| Some(Command::Resolve), has_come).allowing(is_resolving)
}

/// Plays the rest, which must end with this score.
fn jump(score: i32) -> Step<SpaceAlert> {
    let has_jumped = move |view: &View| view.state().is_some_and(|state| state.score(&view.mission) == Some(score));
    Step::play("jump", |_, _| Some(Command::ResolveThrough(LAST_TURN)), has_jumped)
        .allowing(is_resolving)
        .pointing(|_| vec![Highlight::named(tr!("sa-replay-play"))])
}

fn in_hand(action: Action) -> Highlight {
    Highlight::named(tr!("sa-in-hand", action = text::action(action)))
}

fn ring(at: Pos2, radius: f64) -> Highlight {
    Highlight::Ring(diagram::pose(at).centre(), radius)
}

/// Its piece and its card.
fn threat(table: &Table, threat: ThreatId) -> Vec<Highlight> {
    let card = tr!("sa-threat-card", name = text::Names::of(table.view()).threat(threat));
    let pieces = pieces::wanted(table.view(), &ShownMoment::of(table.view())).into_iter();
    let rings = pieces
        .filter(|(piece, _)| piece.kind == Kind::Threat(threat))
        .map(|(it, at)| ring(at, f64::from(it.width) * 0.7));
    rings.chain([Highlight::named(card)]).collect()
}
