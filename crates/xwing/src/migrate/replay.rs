//! Has today's referee play an old save again, step by step.

use rangeband_core::{Chance, Events, Game, Seat, StoredStep};

use super::corrections::{is_corrected, is_possible};
use super::search::{Numbered, essence, is_short, play_again, without};
use super::steps::Played;
use crate::{Command, Event, XWing};

/// How many old steps, before and from the one at hand, are played as one. The two engines do not always stop at the
/// same places, and an answer that changes nothing may prove wrong only later.
const SPANS: [(usize, usize); 8] = [(0, 1), (0, 2), (1, 1), (1, 2), (0, 4), (3, 1), (3, 4), (0, 8)];
const MOST_BEHIND: usize = 3;
/// The commands that may be tried for a whole save, and besides for each of its steps. A real one needs two or three.
const BUDGET: (usize, usize) = (50_000, 10);
/// The ends of turns at which a corrected step is tried to be handed back to the referee.
const MOST_CUTS: usize = 40;

pub(super) struct Replay {
    pub opening_chance: Vec<u32>,
    pub opening_events: Vec<Event>,
    pub steps: Vec<Numbered>,
    game: XWing,
    /// The latest places to try again from.
    marks: Vec<Mark>,
    budget: usize,
    /// A corrected step has ended in the middle of a turn, of which the referee knows only what the table shows.
    is_adrift: bool,
    /// A corrected step has shuffled a deck, so the referee does not know which cards stayed facedown on ships.
    has_lost_count: bool,
}

struct Mark {
    game: XWing,
    old_steps: usize,
    new_steps: usize,
}

fn ends_turn(event: &Event) -> bool {
    matches!(event, Event::TurnEnded { .. })
}

impl Replay {
    /// From the first step that neither today's rules nor a corrected one allow, the steps are left as they are.
    pub fn of(game: XWing, opening_chance: Vec<u32>, opening_events: Vec<Event>, mut old: Vec<Played>) -> Self {
        let budget = BUDGET.0 + BUDGET.1 * old.len();
        let mut replay = Self {
            opening_chance,
            opening_events,
            steps: Vec::new(),
            game,
            marks: Vec::new(),
            budget,
            is_adrift: false,
            has_lost_count: false,
        };
        let mut done = 0;
        if let Some(rest) = replay.open() {
            old.insert(0, rest);
            while done < old.len()
                && let Some(now) = replay.play(&old, done).or_else(|| replay.correct(&old, done))
            {
                done = now;
            }
        }
        replay.steps.extend(old.into_iter().skip(done).map(|played| as_played(played, false)));
        replay
    }

    /// Gives what the old engine did in its opening after today's first question.
    fn open(&mut self) -> Option<Played> {
        let (mut chance, mut events) = (Chance::recording(0, 0, self.opening_chance.clone()), Events::kept());
        self.game.begin(&mut chance, &mut events);
        let (chance, events) = (chance.into_outcomes(), events.into_vec());
        let old = Vec::from_iter(self.opening_events.iter().flat_map(essence));
        let rest = Played {
            number: 0,
            command: None,
            chance: self.opening_chance.strip_prefix(&chance[..])?.to_vec(),
            events: without(&Vec::from_iter(&old), &events)?.into_iter().cloned().collect(),
        };
        (self.opening_chance, self.opening_events) = (chance, events);
        Some(rest)
    }

    /// Plays the old step after the first `done`. Gives how many are then done.
    fn play(&mut self, old: &[Played], done: usize) -> Option<usize> {
        self.marks.drain(..self.marks.len().saturating_sub(MOST_BEHIND));
        self.marks.push(Mark { game: self.game.clone(), old_steps: done, new_steps: self.steps.len() });
        SPANS.into_iter().find_map(|(behind, ahead)| {
            let (place, end) = (self.marks.len().saturating_sub(1 + behind), old.len().min(done + ahead));
            let mark = &self.marks[place];
            let (steps, game) = play_again(&mark.game, &old[mark.old_steps..end], &mut self.budget)?;
            self.steps.truncate(mark.new_steps);
            self.marks.truncate(place + 1);
            self.is_adrift &= !steps.iter().flat_map(|it| &it.0.events).any(ends_turn);
            self.steps.extend(steps);
            self.game = game;
            Some(end)
        })
    }

    /// Lets that step stand as it was played, if a corrected rule accounts for it.
    fn correct(&mut self, old: &[Played], done: usize) -> Option<usize> {
        let (step, table) = (&old[done], self.game.table());
        let is_miscounted = self.has_lost_count && step.events.iter().any(names_a_card);
        let is_excused = || self.is_adrift || is_miscounted || is_corrected(table, step);
        let could_be_real = self.budget > 0 && !table.is_over() && is_short(std::slice::from_ref(step));
        (could_be_real && is_excused() && is_possible(table, step)).then_some(())?;
        self.marks.clear();
        let mut cuts = (1..=step.events.len()).filter(|&cut| ends_turn(&step.events[cut - 1])).take(MOST_CUTS);
        self.is_adrift = !cuts.any(|cut| self.hand_back(step, cut).is_some());
        if self.is_adrift {
            self.game.adopt(&step.events);
            self.keep(step.clone());
        }
        Some(done + 1)
    }

    /// Lets only the first `cut` events of a step stand, if the referee can play the rest.
    fn hand_back(&mut self, step: &Played, cut: usize) -> Option<()> {
        let ((kept, events), mut game) = (step.events.split_at(cut), self.game.clone());
        game.adopt(kept);
        let mut rest = Played { number: step.number, command: None, chance: Vec::new(), events: events.to_vec() };
        // The save does not say which event each outcome went to.
        let (drawn, (steps, game)) = (0..=step.chance.len()).rev().find_map(|drawn| {
            rest.chance = step.chance[drawn..].to_vec();
            Some((drawn, play_again(&game, std::slice::from_ref(&rest), &mut self.budget)?))
        })?;
        self.keep(Played { chance: step.chance[..drawn].to_vec(), events: kept.to_vec(), ..step.clone() });
        self.steps.extend(steps);
        self.game = game;
        Some(())
    }

    fn keep(&mut self, step: Played) {
        self.has_lost_count |= step.events.iter().any(|it| matches!(it, Event::DeckShuffled { .. }));
        self.steps.push(as_played(step, true));
    }
}

fn names_a_card(event: &Event) -> bool {
    matches!(
        event,
        Event::DamageDealt { card: Some(_), .. }
            | Event::DamageDrawn { .. }
            | Event::DamageDiscarded { .. }
            | Event::TurnedFaceup { .. }
            | Event::DeckShuffled { .. }
    )
}

fn as_played(Played { number, command, chance, events }: Played, earlier_rules: bool) -> Numbered {
    let (seat, command) = command.unwrap_or((Seat(0), Command::Pass));
    (StoredStep { seat, command, chance, events, earlier_rules }, number)
}
