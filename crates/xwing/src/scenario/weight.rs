//! A limit on all of a game's cards together, which a save carries and so anybody can rewrite.

use rangeband_core::{Cause, FieldFault, FieldPath};

use crate::{Ability, Scenario, ScriptCheck, Side};

/// Real squads weigh a small part of it.
const MOST_WEIGHT: usize = 50_000;

impl Scenario {
    /// A card counts once for each copy that could be in play.
    pub(super) fn weight_fault(&self) -> Option<FieldFault> {
        let (cards, script) = (&self.cards, ScriptCheck::new(&self.rules, &self.cards));
        let weigh = |abilities: &[Ability], copies: u8| {
            let before = script.weight();
            script.abilities(abilities);
            (script.weight() - before) * usize::from(copies)
        };
        let mut found: usize = cards.conditions.iter().map(|card| weigh(&card.abilities, 1)).sum();
        found += self.replacements().iter().map(|it| weigh(&it.1.abilities, 1)).sum::<usize>();
        for side in Side::BOTH {
            let squad = self.squad(side);
            found += cards.deck(squad.damage_deck).iter().map(|it| weigh(&it.abilities, it.copies)).sum::<usize>();
            for ship in &squad.ships {
                let pilot = cards.pilot_of(squad.faction(cards), ship).map(|card| &card.abilities);
                let upgrades = ship.upgrades.iter().filter_map(|id| cards.upgrade(id)).map(|card| &card.abilities);
                found += pilot.into_iter().chain(upgrades).map(|it| weigh(it, 1)).sum::<usize>();
            }
        }
        let cause = || Cause::new("xwing-cards-too-heavy").with("found", found).with("limit", MOST_WEIGHT);
        (found > MOST_WEIGHT).then(|| FieldPath::top().field("cards").fault(cause()))
    }
}
