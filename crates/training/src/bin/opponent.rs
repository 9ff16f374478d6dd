//! Plays one side of a duel for `rangeband-training measure earlier`, by lines of JSON.
//!
//! `scripts/measure-coach` builds this file alone against an earlier commit, so it uses nothing else of its crate.
//! A line begins a game, or gives the commands played since the last and a seat. That seat's plan is the answer, and
//! is empty if this commit's rules cannot follow the game.

use rangeband_coach::{DecisionJob, Playouts};
use rangeband_core::{Chance, Duel, Events, Game, Seat};
use rangeband_prisoners::Prisoners;
use rangeband_xwing::XWing;
use serde_json::{Value, from_value, json};

type Player = Box<dyn FnMut(Value) -> Option<Value>>;

fn player<G: Duel>(mut start: Value) -> Option<Player> {
    let (seed, level) = (start["seed"].as_u64()?, from_value(start["level"].take()).ok()?);
    let mut game = G::new(&from_value(start["scenario"].take()).ok()?).ok()?;
    let (mut dice, mut events, mut steps) = (Chance::seeded(seed), Events::ignored(), 0);
    game.begin(&mut dice, &mut events);
    Some(Box::new(move |mut question| {
        for (seat, command) in from_value::<Vec<(Seat, G::Command)>>(question["played"].take()).ok()? {
            game.apply(seat, &command, &mut dice, &mut events).ok()?;
            steps += 1;
        }
        let job = DecisionJob::new(&game, from_value(question["seat"].take()).ok()?, level, seed, steps);
        Some(json!(job.plan(&Playouts::UNTIL_DONE)))
    }))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut playing = None;
    for line in std::io::stdin().lines() {
        let message: Value = serde_json::from_str(&line?)?;
        match message["game"].as_str() {
            Some(XWing::ID) => playing = player::<XWing>(message),
            Some(_) => playing = player::<Prisoners>(message),
            None => println!("{}", playing.as_mut().and_then(|answer| answer(message)).unwrap_or(json!([]))),
        }
    }
    Ok(())
}
