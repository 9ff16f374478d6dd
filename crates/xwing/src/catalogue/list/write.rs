//! Writing a squad as a list, in English, that reads back as the same squad.

use crate::{Cards, DamageDeck, Named, Squad};

impl Named {
    /// Its name, with all that tells it from every other card of that name.
    pub(super) fn written(&self, cards: &Cards) -> String {
        let (name, details, has_twin) = match self {
            Self::Pilot(card) => {
                let same = || cards.pilots.iter().filter(|it| (&it.name, &it.ship) == (&card.name, &card.ship));
                let ship = cards.ship(&card.ship).map_or(&card.ship, |ship| &ship.name);
                let faction = same().any(|it| it.faction != card.faction).then(|| format!("{:?}", card.faction));
                (format!("{} - {ship}", card.name), faction, same().filter(|it| it.faction == card.faction).count() > 1)
            }
            Self::Upgrade(card) => {
                let same = || cards.upgrades.iter().filter(|it| it.name == card.name);
                let is_shared =
                    same().any(|it| it.slot != card.slot) || cards.pilots.iter().any(|it| it.name == card.name);
                let slot = is_shared.then(|| format!("{:?}", card.slot));
                (card.name.clone(), slot, same().filter(|it| it.slot == card.slot).count() > 1)
            }
        };
        let version = has_twin.then(|| if self.has_code() { "second version" } else { "first version" }.to_owned());
        details.into_iter().chain(version).fold(name, |name, detail| format!("{name} ({detail})"))
    }
}

impl Squad {
    /// `None` if the squad has a card that `cards` lacks.
    pub fn to_text(&self, cards: &Cards) -> Option<String> {
        let faction = self.faction(cards);
        let name = self.name.replace(['\r', '\n'], " ");
        let mut lines = Vec::from_iter((!name.is_empty()).then(|| format!("Name: {name}")));
        lines.push(format!("Faction: {faction:?}{}", if self.casual { " (casual)" } else { "" }));
        let description = self.description.replace("\r\n", "\n");
        let description = description.split(['\r', '\n']).filter(|_| !self.description.is_empty());
        lines.extend(description.map(|line| format!("Description: {line}")));
        for ship in &self.ships {
            let pilot = cards.pilot_of(faction, ship)?;
            lines.extend([String::new(), format!("{} ({})", Named::Pilot(pilot.clone()).written(cards), pilot.cost)]);
            for id in &ship.upgrades {
                let card = cards.upgrade(id)?;
                let cost = card.cost_among(ship.fitted(cards));
                lines.push(format!("  {} ({cost})", Named::Upgrade(card.clone()).written(cards)));
            }
        }
        lines.push(String::new());
        lines.extend((self.damage_deck == DamageDeck::Core2).then(|| "Damage deck: 2015".to_owned()));
        lines.extend((!self.obstacles.is_empty()).then(|| format!("Obstacles: {}", self.obstacles.join(", "))));
        lines.push(format!("Total: {}", self.points(cards)));
        Some(lines.join("\n"))
    }
}
