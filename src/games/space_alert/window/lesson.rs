//! The guided game: a test run for two, with one threat that does damage and one that the shield stops.

use egui::Pos2;
use rangeband_space_alert::{
    Action, BoardSlot, Card, Cards, Command, Decision, Element, MemberId, Moment, SpaceAlert, Stage, Station, ThreatId,
    Turn, View, Zone,
};
use rangeband_text::tr;

use super::Table;
use super::scene::diagram;
use super::scene::moment::ShownMoment;
use super::scene::pieces::{self, Kind};
use crate::games::space_alert::text;
use crate::table::lesson::{Highlight, Lesson, Step};

/// It deals hands with cards to spare.
const SEED: u64 = 0;
const CAPTAIN: MemberId = MemberId(0);
const COMMS: MemberId = MemberId(1);
const GUNSHIP: ThreatId = ThreatId::ALL[0];
const LAST_TURN: Turn = 8;
/// Both threats destroyed, less one tile counted twice.
const SCORE: i32 = 6;
/// What Comms lays as each threat is announced.
const CREWMATE_PLANS: [&[(Turn, Action)]; 2] =
    [&[(1, Action::Red), (2, Action::Lift), (3, Action::A)], &[(4, Action::Blue), (6, Action::B)]];

pub fn lesson() -> Lesson<SpaceAlert> {
    let listen = |id, threats| Step::play(id, |_, _| Some(Command::Listen), move |view| announced(view) == threats);
    let has_jumped = |view: &View| {
        view.state().is_some_and(|state| state.ending.is_some() && state.score(&view.mission) == Some(SCORE))
    };
    let steps = vec![
        Step::read("goal").pointing(|_| vec![ring(diagram::room(Station::BRIDGE).center(), 100.0)]),
        listen("listen", 1),
        Step::read("threat").pointing(gunship),
        lay("move", Action::Red, &[1]),
        lay("fire", Action::A, &[2]),
        lay("together", Action::A, &[3]),
        listen("phase", 2),
        lay("return", Action::Blue, &[4]),
        lay("shield", Action::B, &[5]),
        lay("volley", Action::A, &[6, 7]),
        Step::play("done", |_, _| Some(Command::Done), |view: &View| view.start.is_some())
            .allowing(|command| *command == Command::Listen)
            .pointing(|_| vec![Highlight::named(tr!("sa-done"))]),
        resolve("resolve", 2, Stage::Damage),
        resolve("struck", 2, Stage::Threat(GUNSHIP)),
        Step::read("damage").pointing(|_| vec![ring(diagram::tile(Zone::Red, 0), 22.0)]),
        resolve("destroy", 3, Stage::Damage),
        Step::play("jump", |_, _| Some(Command::ResolveThrough(LAST_TURN)), has_jumped)
            .allowing(is_resolving)
            .pointing(|_| vec![Highlight::named(tr!("sa-replay-play"))]),
    ];
    Lesson::new(SEED, steps, script)
}

fn script(view: &View, _: &Decision) -> Vec<Command> {
    let Some(planning) = view.being_planned().filter(|_| announced(view) > 0) else { return Vec::new() };
    let (planned, mut hand) = (CREWMATE_PLANS[announced(view) - 1], planning.players[COMMS.index()].hand.cards());
    let left = planned.iter().filter(|&&(slot, _)| planning.at(BoardSlot { member: COMMS, slot }).is_none());
    let mut plan = Vec::from_iter(left.filter_map(|&(slot, action)| {
        let card = spare(hand, action).inspect(|&card| hand.remove(card))?;
        Some(Command::Lay { card, half: action.half(), spot: BoardSlot { member: COMMS, slot } })
    }));
    if announced(view) == CREWMATE_PLANS.len() && !plan.is_empty() {
        plan.push(Command::Done);
    }
    plan
}

fn announced(view: &View) -> usize {
    view.mission.threats().len()
}

/// A card that shows this action, and if possible one whose other half a test run cannot use.
fn spare(hand: Cards, action: Action) -> Option<Card> {
    let is_needed = |card: &Card| !matches!(card.action(action.half().other()), Action::C | Action::Bots);
    hand.kinds().filter(|card| card.action(action.half()) == action).min_by_key(is_needed)
}

fn lay(id: &'static str, action: Action, slots: &'static [Turn]) -> Step<SpaceAlert> {
    let empty = move |view: &View| {
        let mut spots = slots.iter().map(|&slot| BoardSlot { member: CAPTAIN, slot });
        spots.find(|&spot| view.planning.as_ref().is_some_and(|planning| planning.at(spot).is_none()))
    };
    let example = move |view: &View, _: &Decision| {
        let card = spare(view.planning.as_ref()?.players[CAPTAIN.index()].hand.cards(), action)?;
        Some(Command::Lay { card, half: action.half(), spot: empty(view)? })
    };
    let fits = move |command: &Command| {
        matches!(*command, Command::Lay { card, half, spot }
            if card.action(half) == action && spot.member == CAPTAIN && slots.contains(&spot.slot))
    };
    Step::play(id, example, move |view| empty(view).is_none()).allowing(fits).pointing(move |table| {
        let who = text::Names::of(table.view()).member(CAPTAIN);
        let slot = empty(table.view()).map(|it| tr!("sa-slot", who = who, slot = it.slot, card = tr!("sa-slot-empty")));
        slot.into_iter().chain([tr!("sa-in-hand", action = text::action(action))]).map(Highlight::named).collect()
    })
}

fn is_resolving(command: &Command) -> bool {
    matches!(command, Command::Resolve | Command::ResolveThrough(_))
}

fn resolve(id: &'static str, turn: Turn, stage: Stage) -> Step<SpaceAlert> {
    let has_come = move |view: &View| view.steps.last().is_some_and(|step| step.moment >= Moment { turn, stage });
    Step::play(id, |_, _| Some(Command::Resolve), has_come).allowing(is_resolving)
}

fn ring(at: Pos2, radius: f64) -> Highlight {
    Highlight::Ring(diagram::pose(at).centre(), radius)
}

fn gunship(table: &Table) -> Vec<Highlight> {
    let card = tr!("sa-threat-card", name = text::Names::of(table.view()).threat(GUNSHIP));
    let pieces = pieces::wanted(table.view(), &ShownMoment::of(table.view())).into_iter();
    let rings = pieces
        .filter(|(piece, _)| piece.kind == Kind::Threat(GUNSHIP))
        .map(|(it, at)| ring(at, f64::from(it.width) * 0.7));
    rings.chain([Highlight::named(card)]).collect()
}

#[cfg(test)]
mod tests {
    use rangeband_core::Outcome;
    use rangeband_space_alert::Half;

    use super::*;
    use crate::table::lesson::tests::{begin, check_steps, check_wandering, finish, go_to, step};

    #[test]
    fn the_lesson_ends_with_both_threats_destroyed_however_the_learner_wanders() {
        assert_eq!(check_steps::<SpaceAlert>(), Outcome::Survived { score: SCORE });
        check_wandering::<SpaceAlert>(0..2);
    }

    #[test]
    fn any_card_that_shows_the_right_half_will_do() {
        let mut table = begin::<SpaceAlert>();
        let steps = [("move", Action::Red, 1), ("fire", Action::A, 2), ("together", Action::A, 3)];
        let later = [("return", Action::Blue, 4), ("shield", Action::B, 5), ("volley", Action::A, 6)];
        for (id, action, slot) in steps.into_iter().chain(later) {
            go_to(&mut table, Some(id));
            let (hand, half) = (table.view().planning.as_ref().unwrap().players[0].hand.cards(), action.half());
            for card in hand.kinds().filter(|card| card.action(half) == action) {
                let spot = BoardSlot { member: CAPTAIN, slot };
                assert!(table.play(Command::Lay { card, half: Half::other(half), spot }).is_err());
                table.play(Command::Lay { card, half, spot }).unwrap();
                table.undo_while(|command| *command == Command::Lay { card, half, spot });
            }
        }
    }

    #[test]
    fn the_red_zone_has_one_tile_when_the_guide_says_so_and_the_learner_may_leap_to_the_end() {
        let mut table = begin::<SpaceAlert>();
        go_to(&mut table, Some("damage"));
        assert_eq!(table.view().state().unwrap().ship.damage()[Zone::Red], 1);
        table.play(Command::ResolveThrough(LAST_TURN)).unwrap();
        assert_eq!((step(&mut table), finish(&mut table)), (None, Outcome::Survived { score: SCORE }));
    }
}
