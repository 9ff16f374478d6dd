//! Which picture stands for a ship, a mission, or one of a mission's pieces.

use std::sync::LazyLock;

use rangeband_core::same_word;
use rangeband_xwing::{Faction, Library, MarkerId, Mission, ObjectId, Role, Ship, ShipType, Token, View};

/// One that a mission may name. A name never becomes a path: it only picks from the list.
pub fn named(name: &str, otherwise: &'static str) -> &'static str {
    static ALL: LazyLock<Vec<String>> =
        LazyLock::new(|| Library::shipped().pictures.iter().map(|name| format!("xwing/{name}")).collect());
    let place = Library::shipped().pictures.iter().position(|known| same_word(known, name));
    place.map_or(otherwise, |place| &ALL[place])
}

pub fn of_marker(view: &View, marker: MarkerId) -> &'static str {
    named(view.mission.markers.get(marker.index()).map_or("", |it| &it.picture), "xwing/marker")
}

pub fn of_object(view: &View, object: ObjectId) -> &'static str {
    named(&view.kind_of(object).picture, "xwing/object")
}

pub fn of_token(token: Token) -> &'static str {
    named(crate::games::xwing::text::token_key(token), "xwing/marker")
}

pub fn of_card_token(token: rangeband_xwing::CardToken) -> &'static str {
    use rangeband_xwing::CardToken::{Focus, Illicit, Ordnance, Shield};
    match token {
        Ordnance => "xwing/ordnance",
        Illicit => "xwing/illicit",
        Shield => "xwing/shield",
        Focus => "xwing/focus",
    }
}

/// The menu's picture of a shipped mission. Any other gets the dogfight's.
pub fn of_mission(mission: &Mission) -> &'static str {
    static ALL: LazyLock<Vec<String>> =
        LazyLock::new(|| Library::shipped().missions.iter().map(|it| format!("menu/{}", it.id)).collect());
    Library::shipped().missions.iter().position(|it| it.id == mission.id).map_or("menu/dogfight", |place| &ALL[place])
}

/// A ship that the art does not know, from a player's own card, is drawn as its faction's usual fighter.
pub fn of_ship_type(kind: &ShipType, faction: Faction) -> String {
    static DRAWN: LazyLock<Vec<String>> =
        LazyLock::new(|| rangeband_assets::folder("art/ships").into_iter().map(|(name, _)| name.to_string()).collect());
    let is_known = DRAWN.contains(&kind.id);
    let usual = match faction {
        Faction::Rebel => "xwing",
        Faction::Imperial => "tiefighter",
        Faction::Scum => "z95headhunter",
    };
    format!("ships/{}", if is_known { &kind.id } else { usual })
}

pub fn of_ship(view: &View, ship: &Ship) -> String {
    match ship.role {
        Role::Token(place) => named(&view.mission.token_ships[usize::from(place)].picture, "xwing/shuttle").to_owned(),
        Role::Squad | Role::Reinforcement | Role::Summoned => of_ship_type(&ship.kind, ship.pilot.faction),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_shipped_ship_has_a_miniature_of_its_own() {
        let mut drawings = HashSet::new();
        for kind in &Library::shipped().cards.ships {
            let picture = of_ship_type(kind, Faction::Rebel);
            assert_eq!(picture, format!("ships/{}", kind.id));
            let drawing = rangeband_assets::text(&format!("art/{picture}.svg")).unwrap();
            assert!(drawings.insert(drawing), "{picture} is a copy of another");
        }
    }
}
