//! The words of a list that is written in another language than English.

use std::sync::LazyLock;

use rangeband_text::{Language, in_language, name_of, tr};
use rangeband_xwing::{Faction, Library};

use super::{faction_name, slot_name};

/// The name of each card, ship, slot and faction in each language, with its English name.
pub fn translations() -> &'static [(String, String)] {
    static ALL: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        let english = in_language(Language::English, names);
        let pairs = Language::ALL.into_iter().flat_map(|it| in_language(it, names).into_iter().zip(english.clone()));
        pairs.filter(|(foreign, english)| foreign != english).collect()
    });
    &ALL
}

fn names() -> Vec<String> {
    let cards = &Library::shipped().cards;
    let printed = cards.pilots.iter().map(|it| &it.name).chain(cards.upgrades.iter().map(|it| &it.name));
    let printed = printed.chain(cards.ships.iter().map(|it| &it.name)).map(|name| name_of(name));
    let slots = cards.upgrades.chunk_by(|a, b| a.slot == b.slot).map(|same| slot_name(same[0].slot));
    printed.chain(slots).chain(Faction::ALL.map(faction_name)).chain([tr!("xwing-list-word-total")]).collect()
}
