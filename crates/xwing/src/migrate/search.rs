//! Finds the commands with which today's referee does just what the old engine did.
//!
//! The old engine settled much by itself that is now the player's choice. Its events say what it chose.

use rangeband_core::{Chance, Events, Game, Seat, StoredStep};

use super::steps::Played;
use crate::{
    About, Action, Change, Command, Decision, Dice, DiceOption, Event, NoAction, NoAttack, Source, TokenCause, XWing,
};

/// The commands that one search may try, and that it may play in a row.
const MOST_TRIES: usize = 2000;
const MOST_COMMANDS: usize = 200;
/// Far more than a few real steps have.
const MOST_EVENTS: usize = 2000;

/// A step of today, with the number of the old one that it is part of.
pub(super) type Numbered = (StoredStep<Command, Event>, usize);

/// What is still to be done.
#[derive(Clone, Copy)]
struct Rest<'a> {
    commands: &'a [&'a Played],
    chance: &'a [u32],
    /// Each as [`essence`] gives it.
    events: &'a [&'a Event],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rules {
    Today,
    /// Each command is also tried by the rules that have since been corrected.
    Either,
    /// The same, for the last steps of a save. Today a card may be put away before the question at which that stopped,
    /// where the old engine would have put it away afterwards.
    EitherAndAhead,
}

/// A step that the referee has accepted, and the game that it leads to.
struct Tried {
    step: StoredStep<Command, Event>,
    game: XWing,
}

struct Search {
    rules: Rules,
    tries_left: usize,
    /// The old step that is being played.
    number: usize,
    found: Vec<Numbered>,
}

fn is_short(old: &[Played]) -> bool {
    old.iter().map(|it| it.events.len() + it.chance.len()).sum::<usize>() <= MOST_EVENTS
}

/// The steps that play these old ones, and the game that they lead to. Each command tried counts against `budget`.
pub(super) fn play_again(
    game: &XWing,
    old: &[Played],
    rules: Rules,
    budget: &mut usize,
) -> Option<(Vec<Numbered>, XWing)> {
    is_short(old).then_some(())?;
    let commands = Vec::from_iter(old.iter().filter(|it| it.command.is_some()));
    let chance = Vec::from_iter(old.iter().flat_map(|it| &it.chance).copied());
    let events = Vec::from_iter(old.iter().flat_map(|it| &it.events).flat_map(essence));
    let tries = MOST_TRIES.min(*budget);
    let mut search = Search { rules, tries_left: tries, number: old.first()?.number, found: Vec::new() };
    let after = search.go_on(game, Rest { commands: &commands, chance: &chance, events: &Vec::from_iter(&events) });
    *budget -= tries - search.tries_left;
    Some((search.found, after?))
}

impl Search {
    fn go_on(&mut self, game: &XWing, rest: Rest) -> Option<XWing> {
        // The save does not say which of several cards was declined, so they are all offered again, and none is lost.
        let is_ordering = matches!(game.question(), Some(Decision::Choose { about: About::Order, .. }));
        let declines = |old: &&Played| matches!(old.command, Some((seat, Command::Pass)) if is_ordering && seat.0 < game.seat_count());
        if rest.commands.iter().all(declines) && rest.chance.is_empty() && rest.events.is_empty() {
            return Some(game.clone());
        }
        let next = rest
            .commands
            .split_first()
            .and_then(|(old, commands)| Some((old.command.as_ref()?, old.number, Rest { commands, ..rest })));
        if let Some(((seat, command), number, rest)) = next
            && let Some(after) = self.play(game, *seat, as_asked(game, command), number, rest)
        {
            return Some(after);
        }
        let (seat, number) = (game.due().first(), self.found.last().map_or(self.number, |it| it.1));
        for (seat, command) in
            seat.into_iter().flat_map(|seat| answers(game, seat, rest.events).into_iter().map(move |it| (seat, it)))
        {
            if let Some(after) = self.play(game, seat, command, number, rest) {
                return Some(after);
            }
        }
        // The old engine also asked some things that are no choice, and let a card be used on no dice.
        let ((seat, command), _, rest) = next?;
        let changes_nothing = matches!(command, Command::Pass | Command::Modify { source: Source::Card(_), .. });
        (changes_nothing && seat.0 < game.seat_count()).then(|| self.go_on(game, rest))?
    }

    fn play(&mut self, game: &XWing, seat: Seat, command: Command, number: usize, rest: Rest) -> Option<XWing> {
        let today = self.attempt(game.clone(), seat, &command, rest);
        if let Some(after) = today.as_ref().and_then(|tried| self.follow(tried, number, rest)) {
            return Some(after);
        }
        (self.rules != Rules::Today).then_some(())?;
        let mut game = game.clone();
        game.go_by_earlier_rules();
        let is_other = |it: &Tried| {
            today.is_none_or(|today| today.step.events != it.step.events || !today.game.stands_as(&it.game))
        };
        let earlier = self.attempt(game, seat, &command, rest).filter(is_other)?;
        let (chance, events) = Default::default();
        self.found.push((StoredStep { seat, command: Command::Pass, chance, events, earlier_rules: true }, number));
        let after = self.follow(&earlier, number, rest);
        if after.is_none() {
            self.found.pop();
        }
        after
    }

    fn attempt(&mut self, mut game: XWing, seat: Seat, command: &Command, rest: Rest) -> Option<Tried> {
        self.tries_left = self.tries_left.checked_sub(1).filter(|_| self.found.len() < MOST_COMMANDS)?;
        let (mut chance, mut events) = (Chance::recording(0, 0, rest.chance.to_vec()), Events::kept());
        game.apply(seat, command, &mut chance, &mut events).ok()?;
        let (chance, events) = (chance.into_outcomes(), events.into_vec());
        Some(Tried { step: StoredStep { seat, command: command.clone(), chance, events, earlier_rules: false }, game })
    }

    /// Keeps the step if it did only what the old ones did, and the rest can be played after it.
    fn follow(&mut self, Tried { step, game }: &Tried, number: usize, rest: Rest) -> Option<XWing> {
        let is_ahead = |event: &Event| {
            self.rules == Rules::EitherAndAhead
                && matches!(event, Event::UpgradeDiscarded { .. } | Event::Repaired { .. })
                && !rest.events.contains(&event)
        };
        let happened = step.events.iter().filter(|event| !is_ahead(event));
        let (chance, events) = (rest.chance.strip_prefix(&step.chance[..])?, without(rest.events, happened)?);
        self.found.push((step.clone(), number));
        let after = self.go_on(game, Rest { chance, events: &events, ..rest });
        if after.is_none() {
            self.found.pop();
        }
        after
    }
}

/// The old events that are left once these have happened. Only turns and phases have to come in their old order.
pub(super) fn without<'a, 'b>(
    old: &[&'a Event],
    happened: impl IntoIterator<Item = &'b Event>,
) -> Option<Vec<&'a Event>> {
    let mut left = old.to_vec();
    for event in happened.into_iter().flat_map(essence) {
        let is_landmark = matches!(event, Event::TurnBegan { .. } | Event::PhaseBegan { .. });
        left.remove(left.iter().position(|it| **it == event).filter(|&place| place == 0 || !is_landmark)?);
    }
    Some(left)
}

/// What has to be the same of an event: all that it does to the table, and nothing that only tells why.
pub(super) fn essence(event: &Event) -> Vec<Event> {
    let why = TokenCause::Action;
    let faces = |dice: &Dice| Dice::from_iter(dice.faces());
    vec![match *event {
        Event::CardUsed { .. } | Event::RuleApplied { .. } | Event::LockHeldBack | Event::DamageDrawn { .. } => {
            return Vec::new();
        }
        Event::DiceModified { source: Source::Card(_), ref changed, .. } if changed.is_empty() => return Vec::new(),
        // An added die could not be rerolled.
        Event::DiceModified { ship, step, source, ref before, ref after, ref changed } => Event::DiceModified {
            ship,
            step,
            source,
            before: faces(before),
            after: faces(after),
            changed: changed.clone(),
        },
        // Tokens may come together, or one after the other.
        Event::Tokens { ship, token, change: change @ 2..=4, now, .. } => {
            return (0..change as u8)
                .map(|later| Event::Tokens { ship, token, change: 1, now: now.wrapping_sub(later), why })
                .collect();
        }
        Event::Tokens { ship, token, change, now, .. } => Event::Tokens { ship, token, change, now, why },
        Event::NoAction { ship, .. } => Event::NoAction { ship, why: NoAction::Passed },
        Event::NoAttack { ship, .. } => Event::NoAttack { ship, why: NoAttack::HeldFire },
        _ => event.clone(),
    }]
}

/// An old command in the form that today's question takes.
fn as_asked(game: &XWing, command: &Command) -> Command {
    match (game.question(), command) {
        (Some(Decision::UseCard { ships, .. }), Command::Pick(_)) if ships.is_empty() => Command::UseCard,
        (Some(Decision::ModifyDice { options, .. }), &Command::Modify { source, ref dice }) => {
            let dice = match options.iter().find(|it| it.source == source) {
                Some(DiceOption { change: Change::Reroll { .. }, .. }) | None => dice.clone(),
                // The old engine picked for every other change, and took the first dice.
                Some(option) => {
                    option.dice.iter().copied().take(option.change.most_picked().unwrap_or(0).into()).collect()
                }
            };
            Command::Modify { source, dice }
        }
        _ => command.clone(),
    }
}

/// The answers that the old engine may have given by itself, the likeliest first.
fn answers(game: &XWing, seat: Seat, events: &[&Event]) -> Vec<Command> {
    let mut answers = Vec::from_iter(game.obvious(seat).into_iter().chain([Command::Pass]));
    match game.question() {
        Some(Decision::UseCard { ships, .. }) if ships.is_empty() => answers.push(Command::UseCard),
        Some(Decision::UseCard { ships, .. } | Decision::Order { ships, .. }) => {
            answers.extend(ships.iter().map(Command::Pick))
        }
        Some(Decision::Choose { options, .. }) => answers.extend(options.iter().copied().map(Command::Choose)),
        Some(Decision::Act { granted_by: Some(_), .. }) => answers.push(Command::Act(Action::Focus)),
        Some(Decision::ModifyDice { .. }) => {
            if let Some(&&Event::DiceModified { source, ref changed, .. }) =
                events.iter().find(|it| matches!(it, Event::DiceModified { .. }))
            {
                answers.push(as_asked(game, &Command::Modify { source, dice: changed.clone() }));
            }
        }
        _ => {}
    }
    answers.into_iter().fold(Vec::new(), |mut distinct, answer| {
        if !distinct.contains(&answer) {
            distinct.push(answer);
        }
        distinct
    })
}
