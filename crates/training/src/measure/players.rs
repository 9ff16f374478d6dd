//! Games between today's players: who wins, how fast, and how they fly.

use std::time::{Duration, Instant};

use rangeband_coach::{Level, Match, Playouts, Workers};
use rangeband_core::{Chance, Duel, Events, Game, Outcome, Viewer};
use rangeband_xwing::{Event, XWing};

use crate::AllCores;
use crate::match_up::MatchUp;

/// The levels are in seat order. Times are wall times, so the cores must be free.
pub fn wins_and_times<G: Duel>(match_up: &MatchUp<G>, levels: &[Level], games: usize) -> String {
    let played = AllCores.each(games, |number| {
        let ((game, seed), start) = (match_up.game(number), Instant::now());
        let (mut playing, mut slowest, mut last) = (Match::new(game, levels, seed), Duration::ZERO, start);
        while let Ok(Some(_)) = playing.advance(&Playouts::UNTIL_DONE) {
            let now = Instant::now();
            slowest = slowest.max(now - std::mem::replace(&mut last, now));
        }
        (playing.game().outcome(), last - start, slowest)
    });
    let count = |outcome| played.iter().filter(|it| it.0 == outcome).count();
    let [first, second] = [0, 1].map(|seat| count(Some(Outcome::Won(rangeband_core::Seat(seat)))));
    format!(
        "{first} to {second}, with {} drawn and {} unfinished; {:.1} games a second on a core; the slowest decision took {:.2?}",
        count(Some(Outcome::Draw)),
        count(None),
        games as f64 / played.iter().map(|it| it.1).sum::<Duration>().as_secs_f64(),
        played.iter().map(|it| it.2).max().unwrap_or_default(),
    )
}

/// Every bump into a friend is counted, whether it was meant or not.
pub fn bumps_into_friends(match_up: &MatchUp<XWing>, level: Level, games: usize) -> String {
    let bumps = AllCores.each(games, |number| {
        let (mut game, seed) = match_up.game(number);
        let (mut playing, mut dice) = (Match::new(game.clone(), &[level], seed), Chance::seeded(seed));
        let mut events = Events::kept();
        game.begin(&mut dice, &mut events);
        while let Ok(Some((seat, plan))) = playing.advance(&Playouts::UNTIL_DONE) {
            plan.iter().for_each(|it| game.apply(seat, it, &mut dice, &mut events).expect("it has just been played"));
        }
        let view = game.view(Viewer::Public);
        let is_into_a_friend = |event: &&Event| {
            matches!(event, Event::Moved { ship, flight, .. }
                if flight.bumped && flight.touching.iter().any(|other| view[other].side == view[*ship].side))
        };
        events.into_vec().iter().filter(is_into_a_friend).count()
    });
    format!("{:.2} bumps into a friend a game", bumps.iter().sum::<usize>() as f64 / games as f64)
}
