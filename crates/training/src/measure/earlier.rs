//! Today's players against those of another commit, which play in a program of their own: see `bin/opponent.rs`.

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use rangeband_coach::{DecisionJob, Level, Playouts, Workers};
use rangeband_core::{Chance, Duel, Events, Outcome, Plan, STEP_LIMIT, Seat};
use serde_json::json;

use crate::AllCores;
use crate::match_up::MatchUp;

/// The games that one run of the opponent's program plays.
const SITTING: usize = 10;

struct Opponent {
    asked: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Opponent {
    fn tell(&mut self, message: serde_json::Value) -> std::io::Result<()> {
        self.asked.write_all(format!("{message}\n").as_bytes())
    }

    /// Each program keeps the game by its own rules. It is `None` if they come to differ.
    fn play<G: Duel>(
        &mut self,
        match_up: &MatchUp<G>,
        number: usize,
        level: Level,
    ) -> Result<Option<Outcome>, Box<dyn Error>> {
        let ((mut game, seed), own) = (match_up.game(number / 2), own_seat(number));
        self.tell(json!({ "game": G::ID, "scenario": match_up.scenario(number / 2), "seed": seed, "level": level }))?;
        let (mut dice, mut events, mut news) = (Chance::seeded(seed), Events::ignored(), Vec::new());
        game.begin(&mut dice, &mut events);
        for steps in 0..STEP_LIMIT {
            let Some(seat) = game.due().first() else { break };
            let plan: Plan<G> = match game.obvious(seat) {
                Some(command) => vec![command],
                None if seat == own => DecisionJob::new(&game, seat, level, seed, steps).plan(&Playouts::UNTIL_DONE),
                None => {
                    self.tell(json!({ "played": std::mem::take(&mut news), "seat": seat }))?;
                    serde_json::from_str(&self.answers.next().ok_or("the opponent has stopped")??)?
                }
            };
            if plan.is_empty() || plan.iter().any(|it| game.apply(seat, it, &mut dice, &mut events).is_err()) {
                return Ok(None);
            }
            news.extend(plan.into_iter().map(|command| (seat, command)));
        }
        Ok(game.outcome())
    }
}

/// Each seed is played from both sides in turn.
fn own_seat(number: usize) -> Seat {
    Seat((number % 2) as u8)
}

pub fn against_earlier<G: Duel>(
    match_up: &MatchUp<G>,
    program: &Path,
    level: Level,
    games: usize,
) -> Result<String, String> {
    let sitting = |first: usize| -> Result<Vec<Option<Outcome>>, Box<dyn Error>> {
        let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (asked, answers) = child.stdin.take().zip(child.stdout.take()).ok_or("it has no pipes")?;
        let mut opponent = Opponent { asked, answers: BufReader::new(answers).lines() };
        let outcomes =
            (first..games.min(first + SITTING)).map(|number| opponent.play(match_up, number, level)).collect();
        drop(opponent);
        child.wait()?;
        outcomes
    };
    let named = |error: Box<dyn Error>| format!("{}: {error}", program.display());
    let sittings = AllCores.each(games.div_ceil(SITTING), |nth| sitting(nth * SITTING).map_err(named));
    let outcomes = sittings.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    let winners = outcomes.iter().enumerate().filter_map(|(number, outcome)| match *outcome {
        Some(Outcome::Won(seat)) => Some((own_seat(number), seat)),
        _ => None,
    });
    let [first, second] = [0, 1].map(|own| winners.clone().filter(|&it| it == (Seat(own), Seat(own))).count());
    let decided = winners.count();
    Ok(format!(
        "wins {} of {decided} decided games, or {:.1}%: {first} from the first seat, and {second} from the second; {} were drawn, and in {} the rules differed",
        first + second,
        100.0 * (first + second) as f64 / decided as f64,
        outcomes.iter().filter(|it| **it == Some(Outcome::Draw)).count(),
        outcomes.iter().filter(|it| it.is_none()).count(),
    ))
}
