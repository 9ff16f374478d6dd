//! What a row of the list of scenarios does when it is played.

use bevy::prelude::{Command, World};
use rangeband_core::Level;
use rangeband_text as text;

use crate::scenarios::ScenarioFile;
use crate::table::{Games, PlayMode, Seating, StartError};

pub fn start_scenario(world: &mut World, file: &ScenarioFile, seating: Seating) {
    let games = world.resource::<Games>().clone();
    match games.start_scenario(file, None) {
        Ok(start) => {
            // As on the new-game screens: a quick opponent, or strong crewmates.
            let is_duel = file.game_in(&games).is_ok_and(|game| game.is_duel);
            let others =
                (seating.mode != PlayMode::HotSeat).then_some(if is_duel { Level::Quick } else { Level::Strong });
            let players = (0..start.seat_count).map(|seat| others.filter(|_| seat > 0)).collect();
            start.seating(&Seating { players, ..seating }).apply(world);
            world.insert_resource(seating);
        }
        Err(faults) => world.resource_mut::<StartError>().0 = Some(text::faults(&faults)),
    }
}
