//! What each model did in a game.

use rangeband_core::Game;
use rangeband_prisoners::{Event, Prisoners, View};

use super::{text, tone};
use crate::table::PieceStatistics;

/// Damage counts only the life that was really lost. Luck is in hits.
pub fn of(first: &View, events: &[Event]) -> Vec<PieceStatistics> {
    let blank = |id, side| PieceStatistics {
        tone: tone(side),
        name: text::model_name(first, id),
        dealt: 0,
        taken: 0,
        luck: None,
    };
    let (mut view, mut all) = (first.clone(), Vec::from_iter(first.models.iter().map(|it| blank(it.id, it.side))));
    for event in events {
        count(&mut all, &view, event);
        Prisoners::show(&mut view, event);
    }
    all
}

/// An event from a damaged save that fits nothing on the table is passed over.
fn count(all: &mut [PieceStatistics], before: &View, event: &Event) -> Option<()> {
    match *event {
        Event::Rolled(ref roll) => {
            let fight = before.fight?;
            let blow = [fight.attack].into_iter().chain(fight.riposte).find(|blow| blow.by == roll.by)?;
            let expected: f64 =
                blow.odds().hits.into_iter().zip(0..).map(|(chance, hits)| chance * f64::from(hits)).sum();
            *all.get_mut(roll.by.index())?.luck.get_or_insert(0.0) += f64::from(roll.hits) - expected;
        }
        Event::Hurt { model, life, .. } => {
            let lost = u32::from(before.model(model)?.life.saturating_sub(life));
            all.get_mut(model.index())?.taken += lost;
            all.get_mut(before.rolls.iter().find(|roll| roll.at == model)?.by.index())?.dealt += lost;
        }
        _ => {}
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Chance, Events, Viewer};
    use rangeband_prisoners::{Action, Command, ModelId, Side};

    use super::*;
    use crate::games::prisoners::window::tests::{MELEE, scenario};

    #[test]
    fn damage_stops_at_the_life_that_was_left_and_luck_is_hits_over_the_average() {
        let (mut game, mut events) = (Prisoners::new(&scenario(MELEE)).unwrap(), Events::kept());
        let first = game.view(Viewer::Public);
        // The Captain rolls five sixes, and the Imp nothing but ones.
        let chance = &mut Chance::scripted([5; 5].into_iter().chain([0; 10]));
        game.begin(chance, &mut events);
        let (captain, imp) = (ModelId(0), ModelId(5));
        let attack = Command::Act { model: captain, action: Action::Attack(imp), path: Vec::new(), push: 0 };
        let fight = first.preview(captain, Action::Attack(imp), &[]).unwrap();
        for (side, command) in
            [(Side::South, Command::First(Side::South)), (Side::South, attack), (Side::North, Command::Push(0))]
        {
            game.apply(side.seat(), &command, chance, &mut events).unwrap();
        }
        let all = of(&first, &events.into_vec());
        let life = u32::from(first.models[imp.index()].life);
        assert!(u32::from(fight.attack.odds().loss[5]) > life);
        assert_eq!([captain, imp].map(|id| (all[id.index()].dealt, all[id.index()].taken)), [(life, 0), (0, life)]);
        let riposte = fight.riposte.unwrap();
        let average = f64::from(riposte.dice()) * f64::from(7 - riposte.defence) / 6.0;
        assert!((all[imp.index()].luck.unwrap() + average).abs() < 1e-9 && all[captain.index()].luck.unwrap() > 0.0);
        assert_eq!((all[1].name.as_str(), all[1].luck), ("Swordhand", None));
    }
}
