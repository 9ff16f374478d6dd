//! Has today's referee play an old save again, step by step.

use rangeband_core::{Chance, Events, Game, Seat, StoredStep};

use super::search::{Numbered, Rules, essence, play_again, without};
use super::steps::Played;
use crate::{Command, Event, XWing};

/// How many old steps, before and from the one at hand, are played as one. The two engines do not always stop at the
/// same places, and an answer that changes nothing may prove wrong only later.
const SPANS: [(usize, usize); 8] = [(0, 1), (0, 2), (1, 1), (1, 2), (0, 4), (3, 1), (3, 4), (0, 8)];
const MOST_BEHIND: usize = 3;
/// The commands that may be tried for a whole save, and besides for each of its steps. A real one needs two or three.
const BUDGET: (usize, usize) = (50_000, 10);

pub(super) struct Replay {
    pub opening_chance: Vec<u32>,
    pub opening_events: Vec<Event>,
    pub steps: Vec<Numbered>,
    game: XWing,
    /// The latest places to try again from.
    marks: Vec<Mark>,
    budget: usize,
}

struct Mark {
    game: XWing,
    old_steps: usize,
    new_steps: usize,
}

impl Replay {
    /// From the first step that neither today's rules nor a corrected one allow, the steps are left as they are.
    pub fn of(game: XWing, opening_chance: Vec<u32>, opening_events: Vec<Event>, mut old: Vec<Played>) -> Self {
        let budget = BUDGET.0 + BUDGET.1 * old.len();
        let mut replay = Self { opening_chance, opening_events, steps: Vec::new(), game, marks: Vec::new(), budget };
        let mut done = 0;
        if let Some(rest) = replay.open() {
            old.insert(0, rest);
            while done < old.len()
                && let Some(now) = replay.play(&old, done)
            {
                done = now;
            }
        }
        replay.steps.extend(old.into_iter().skip(done).map(as_played));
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
        let mut ways = [Rules::Today, Rules::Either, Rules::EitherAndAhead]
            .into_iter()
            .flat_map(|rules| SPANS.map(|span| (rules, span)));
        ways.find_map(|(rules, (behind, ahead))| {
            let (place, end) = (self.marks.len().saturating_sub(1 + behind), old.len().min(done + ahead));
            let mark = Some(&self.marks[place]).filter(|_| rules != Rules::EitherAndAhead || end == old.len())?;
            let (steps, game) = play_again(&mark.game, &old[mark.old_steps..end], rules, &mut self.budget)?;
            self.steps.truncate(mark.new_steps);
            self.marks.truncate(place + 1);
            self.steps.extend(steps);
            self.game = game;
            Some(end)
        })
    }
}

fn as_played(Played { number, command, chance, events }: Played) -> Numbered {
    let (seat, command) = command.unwrap_or((Seat(0), Command::Pass));
    (StoredStep { seat, command, chance, events, earlier_rules: false }, number)
}
