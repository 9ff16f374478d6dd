//! The ids that earlier versions of XWS had, and that some builders write.

use rangeband_core::same_word;

use super::xws_id;

const RENAMED: [(&str, &str); 12] = [
    ("ltlorrir", "lieutenantlorrir"),
    ("yt2400freighter", "yt2400"),
    ("lambdashuttle", "lambdaclassshuttle"),
    ("tiefo", "tiefofighter"),
    ("tiesf", "tiesffighter"),
    ("milleniumfalcon", "millenniumfalcon"),
    ("adaptability1", "adaptability"),
    ("poedameronps9", "poedameronswx57"),
    ("hansolotfa", "hansoloswx57"),
    ("chewbaccatfa", "chewbaccaswx57"),
    ("millenniumfalcontfa", "millenniumfalconswx57"),
    ("ghostphantomii", "ghostswx72"),
];

/// What builders put after a name, to tell two cards or a card's two sides apart.
const ENDINGS: [&str; 12] = [
    "scum",
    "rebel",
    "imperial",
    "crew",
    "astromech",
    "increase",
    "decrease",
    "attack",
    "landing",
    "closed",
    "exhausted",
    "recharging",
];

/// Today's id for a word.
pub fn current_id(word: &str) -> String {
    let id = xws_id(word);
    RENAMED.iter().find(|it| it.0 == id).map_or(id, |it| it.1.to_owned())
}

/// An id without its product code.
pub fn without_code(id: &str) -> &str {
    id.trim_end_matches(|it: char| it.is_ascii_digit()).strip_suffix("swx").map_or(id, |it| it.trim_end_matches('-'))
}

/// Of the cards that could stand in this place, the one with this id, or else the only one of that name.
pub fn find<'a, T>(word: &str, cards: impl Iterator<Item = &'a T> + Clone, id_of: fn(&T) -> &str) -> Option<&'a T> {
    let id = current_id(word);
    let by_name = || {
        let name = ENDINGS.iter().find_map(|ending| id.strip_suffix(ending)).unwrap_or(without_code(&id));
        let mut namesakes = cards.clone().filter(|card| without_code(id_of(card)) == name);
        namesakes.next().filter(|_| namesakes.next().is_none())
    };
    cards.clone().find(|card| same_word(id_of(card), &id)).or_else(by_name)
}
