//! Space Alert on a phone. `assets/phone/space-alert` draws it.

mod boards;
mod clock;

mod threats;

use rangeband_core::{Outcome, Seat};
use rangeband_space_alert::{BoardSlot, Command, Decision, MemberId, Planning, Refusal, SpaceAlert, Turn, View};
use rangeband_text::{plain, tr};
use serde::Serialize;

use self::boards::{Board, Slot};
use self::clock::{Clock, News};
use self::threats::Threat;
use super::text::{self, Names};
use crate::games::phone::{Finish, Head, Notice, Player, Question};
use crate::narration::Narrator;
use crate::phones::{OnPhone, SeatView};

#[derive(Serialize)]
pub struct Page {
    head: Head,
    planning: Option<Plan>,
    resolution: Option<Resolution>,
    notice: Notice,
    threats: Vec<Threat>,
    threats_label: String,
}

#[derive(Serialize)]
struct Plan {
    clock: Clock,
    news: News,
    /// The seat's own, and then each android's.
    boards: Vec<Board>,
    /// Nobody, unless a card can be given now.
    receivers: Vec<Receiver>,
    finish: Finish<Command>,
}

#[derive(Serialize)]
struct Receiver {
    player: Player,
    seat: Seat,
    label: String,
}

/// The seat's board as it is played out.
#[derive(Serialize)]
struct Resolution {
    title: String,
    slots: Vec<Slot>,
    turn: Option<Turn>,
}

impl OnPhone for SpaceAlert {
    type Page = Page;

    fn is_for_phone(decision: &Decision) -> bool {
        *decision == Decision::Plan
    }

    fn allows(command: &Command) -> bool {
        use Command::{Done, Give, Lay, Move, MoveOn, TakeBack, Turn};
        matches!(command, Lay { .. } | Turn(_) | Move { .. } | TakeBack(_) | Give { .. } | MoveOn | Done)
    }

    /// Once a phase has ended, a tap that was to lock it would lock the next.
    fn stage(view: &View, seat: Seat) -> u32 {
        let phases = view.being_planned().map(|it| [it.phase.number(), it.open_phase(MemberId(seat.0)).number()]);
        u16::from_le_bytes(phases.unwrap_or_default()).into()
    }

    fn page(seen: &SeatView<Self>) -> Page {
        let (view, own) = (&seen.view, MemberId(seen.seat.0));
        let planning = view.being_planned().filter(|_| seen.decision.is_some());
        let player = Player { name: plain(&Self::seat_name(view, seen.seat)), ..player(view, own) };
        let note = match planning {
            None if seen.outcome.is_none() => Some(Self::progress(view)),
            _ => Names::of(view).role(own).or(text::campaign::mission_title(view)),
        };
        let threats = threats::announced(view);
        Page {
            head: Head { player, note: note.unwrap_or_default() },
            planning: planning.map(|planning| Plan {
                clock: Clock::of(planning, seen.is_clock_running),
                news: News::of(seen, planning),
                boards: boards::within_reach(view, planning, seen.seat),
                receivers: receivers(view, planning, seen.seat),
                finish: finish(planning, seen.seat),
            }),
            resolution: resolution(view, own).filter(|_| seen.outcome.is_none() && view.repairs().is_none()),
            notice: notice(seen),
            threats_label: tr!("phone-sa-threats", threats = threats.len()),
            threats,
        }
    }
}

fn css_colour(view: &View, member: MemberId) -> String {
    format!("#{:06x}", view.colour(member).rgb())
}

fn player(view: &View, member: MemberId) -> Player {
    Player { name: plain(&Names::of(view).member(member)), colour: css_colour(view, member), emblem: "pawn" }
}

fn receivers(view: &View, planning: &Planning, seat: Seat) -> Vec<Receiver> {
    let hand = planning.players[seat.index()].hand.cards();
    let receiver = |to: Seat| {
        let player = player(view, MemberId(to.0));
        Receiver { label: tr!("phone-sa-give-to", who = &player.name), player, seat: to }
    };
    planning
        .seats()
        .filter(|&to| hand.kinds().any(|card| planning.may_give(seat, card, to).is_ok()))
        .map(receiver)
        .collect()
}

/// It locks the phase or, in the last one, ends the planning. Slots that are all empty are locked only after a question.
fn finish(planning: &Planning, seat: Seat) -> Finish<Command> {
    let member = MemberId(seat.0);
    let mut turns = planning.open_phase(member).turns();
    let (label, command) = match (planning.may_move_on(seat), planning.may_finish(seat)) {
        (Ok(_), _) => (tr!("phone-sa-lock", first = turns.start(), last = turns.end()), Some(Command::MoveOn)),
        (_, Err(Refusal::AlreadyDone)) => (tr!("phone-sa-waiting"), None),
        (_, Err(_)) => (tr!("phone-sa-done-later", phase = planning.mode.last_phase().number()), None),
        (_, Ok(())) => (tr!("sa-done"), Some(Command::Done)),
    };
    let is_bare = turns.all(|slot| planning.at(BoardSlot { member, slot }).is_none());
    let question = (is_bare && command == Some(Command::MoveOn)).then(|| Question {
        title: tr!("phone-sa-lock-title"),
        text: tr!("sa-move-on-help"),
        yes: tr!("sa-lock-yes"),
        no: tr!("undo-no"),
    });
    Finish { label, command, question }
}

fn resolution(view: &View, member: MemberId) -> Option<Resolution> {
    let board = view.state()?.crew.get(member.index())?.board;
    let slots =
        (1..=view.mission.mode.slots()).map(|slot| Slot::showing(view, BoardSlot { member, slot }, board.get(slot)));
    let turn = view.steps.last().map(|step| step.moment.turn);
    Some(Resolution { title: board_title(view, member), slots: slots.collect(), turn })
}

fn board_title(view: &View, member: MemberId) -> String {
    view.android_number(member).map_or_else(|| tr!("phone-sa-board"), |_| player(view, member).name)
}

fn notice(seen: &SeatView<SpaceAlert>) -> Notice {
    let view = &seen.view;
    let scored = view.state().filter(|_| matches!(seen.outcome, Some(Outcome::Survived { .. })));
    // A campaign has a score of its own, which these lines would not add up to.
    let scored = scored.filter(|_| view.campaign.is_none());
    let lines = scored.into_iter().flat_map(|state| Names::of(view).score_lines(state));
    let lines = lines.filter(|line| line.points != 0).map(|line| (line.label, text::signed(line.points)));
    let id = match view.start {
        _ if view.repairs().is_some() => "sa-campaign-at-desk",
        Some(_) => "phone-sa-resolving",
        None => "phone-at-desk",
    };
    Notice::of(seen, tr!(id), lines.collect())
}
