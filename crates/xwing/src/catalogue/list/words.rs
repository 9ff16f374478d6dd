//! What the words of a list stand for.

use std::collections::HashMap;

use super::lines::Piece;
use crate::catalogue::xws::{self, without_code};
use crate::{Cards, Faction, Named, ShipType, Slot, Terms};

/// The most words in a name.
const LONGEST_NAME: usize = 8;
const FACTIONS: [(Faction, &str); 3] = [
    (Faction::Rebel, "rebel rebelalliance resistance"),
    (Faction::Imperial, "imperial empire galacticempire firstorder"),
    (Faction::Scum, "scum scumandvillainy scumvillainy"),
];
/// For the first card of a name, and for the later one that has a product code in its id.
const VERSIONS: [(bool, &str); 2] =
    [(false, "firstversion original old"), (true, "secondversion new tfa hotr swx57 swx72")];
/// Headings, small words, and the sides of dual cards.
const FILLERS: &str = "pilot ship upgrade squad sq list faction point pt pts p cost with w and in on the a an each \
    shiptotal subtotal freighter t65 attack landing closed exhausted recharging increase decrease";
/// What players call the most played cards.
const SHORT_NAMES: [(&str, &str); 18] = [
    ("ptl", "pushthelimit"),
    ("vi", "veteraninstincts"),
    ("tlt", "twinlaserturret"),
    ("hlc", "heavylasercannon"),
    ("fcs", "firecontrolsystem"),
    ("eu", "engineupgrade"),
    ("atc", "advtargetingcomputer"),
    ("acd", "advcloakingdevice"),
    ("lwf", "lightweightframe"),
    ("lrs", "longrangescanners"),
    ("ia", "integratedastromech"),
    ("em", "extramunitions"),
    ("chips", "guidancechips"),
    ("palp", "emperorpalpatine"),
    ("palpatine", "emperorpalpatine"),
    ("mangler", "manglercannon"),
    ("ltlorrir", "lieutenantlorrir"),
    ("milleniumfalcon", "millenniumfalcon"),
];

#[derive(Clone)]
pub enum Word<'a> {
    /// All the cards of one name.
    Cards(Vec<Named>),
    Ship(&'a ShipType),
    Faction(Faction),
    Slot(Slot),
    /// Whether it is the later of two cards.
    Version(bool),
    Skill(i32),
    Number(i32),
    Times(i32),
    Total,
    Casual,
    Filler,
}

pub struct Lexicon<'a>(HashMap<String, Word<'a>>);

/// Each word in small letters and digits, with two that are often cut short always cut short.
fn keys(text: &str) -> Vec<String> {
    let key = |word: &str| {
        let mut key = word.to_lowercase();
        key.retain(|letter| letter.is_ascii_alphanumeric());
        match &*key {
            "advanced" => "adv".into(),
            "squadron" | "sqn" => "sq".into(),
            // The minus of a cost, and the first number of "98/100".
            _ if word.starts_with('-') && key.parse::<u8>().is_ok() => format!("-{key}"),
            _ => word.split_once('/').filter(|it| it.0.parse::<u16>().is_ok()).map_or(key, |it| it.0.into()),
        }
    };
    deunicode::deunicode(text).split_whitespace().map(key).filter(|key| !key.is_empty()).collect()
}

fn number(key: &str) -> Option<i32> {
    ["points", "pts", "pt", "p", ""].iter().find_map(|unit| key.strip_suffix(unit)?.parse::<i16>().ok()).map(i32::from)
}

/// A number, a count or a skill at the start of these words, and how many of them it takes.
fn figure(keys: &[String]) -> Option<(Word<'static>, usize)> {
    let key = |nth: usize| keys.get(nth).map_or("", String::as_str);
    Some(match (key(0), number(key(0)), number(key(1))) {
        ("x", _, Some(count)) => (Word::Times(count), 2),
        ("ps" | "skill", _, Some(skill)) => (Word::Skill(skill), 2),
        (_, Some(count), _) if key(1) == "x" && number(key(2)).is_none() => (Word::Times(count), 2),
        (_, Some(number), _) => (Word::Number(number), 1),
        (first, ..) => {
            let times = first.strip_prefix('x').or(first.strip_suffix('x')).and_then(number).map(Word::Times);
            (times.or_else(|| Some(Word::Skill(number(first.strip_prefix("ps")?)?)))?, 1)
        }
    })
}

impl Named {
    pub(super) fn id(&self) -> &str {
        match self {
            Self::Pilot(card) => &card.id,
            Self::Upgrade(card) => &card.id,
        }
    }

    pub(super) fn is_pilot(&self) -> bool {
        matches!(self, Self::Pilot(_))
    }

    /// Whether an earlier card has its name, and its ship or its slot, or might have.
    pub(super) fn has_code(&self) -> bool {
        without_code(self.id()) != self.id()
    }
}

impl<'a> Lexicon<'a> {
    pub fn of(Terms { cards, translations, .. }: Terms<'a>) -> Self {
        let mut named: HashMap<String, Vec<Named>> = HashMap::new();
        let pilots = cards.pilots.iter().map(|card| (&card.name, Named::Pilot(card.clone())));
        for (name, card) in pilots.chain(cards.upgrades.iter().map(|card| (&card.name, Named::Upgrade(card.clone())))) {
            let mut spellings = vec![keys(name).concat(), without_code(card.id()).to_owned(), keys(card.id()).concat()];
            spellings.dedup();
            spellings.into_iter().for_each(|key| named.entry(key).or_default().push(card.clone()));
        }
        named.values_mut().for_each(Vec::dedup);
        let short =
            Vec::from_iter(SHORT_NAMES.iter().filter_map(|it| Some((it.0.to_owned(), named.get(it.1)?.clone()))));
        let mut words =
            HashMap::from_iter(named.into_iter().chain(short).map(|(key, cards)| (key, Word::Cards(cards))));
        let mut add = |keys: &str, word: Word<'a>| {
            keys.split_whitespace().for_each(|key| _ = words.entry(key.to_owned()).or_insert_with(|| word.clone()));
        };
        for ship in &cards.ships {
            add(&format!("{} {}", ship.id, keys(&ship.name).concat()), Word::Ship(ship));
        }
        FACTIONS.iter().for_each(|&(faction, keys)| add(keys, Word::Faction(faction)));
        VERSIONS.iter().for_each(|&(is_later, keys)| add(keys, Word::Version(is_later)));
        xws::slot_words().for_each(|(key, slot)| add(key, Word::Slot(slot)));
        add("total totalpoints grandtotal", Word::Total);
        add("casual", Word::Casual);
        add(FILLERS, Word::Filler);
        for (key, ship) in parts_of_ship_names(cards) {
            add(&key, ship.map_or(Word::Filler, Word::Ship));
        }
        Self(words).with(translations())
    }

    /// A translation never changes what an English word means. Two cards may have the same one.
    fn with(self, translations: &[(String, String)]) -> Self {
        let mut words = HashMap::new();
        for (foreign, english) in translations {
            let Some(word) = self.0.get(&keys(english).concat()) else { continue };
            if let (Word::Cards(known), Word::Cards(more)) =
                (words.entry(keys(foreign).concat()).or_insert_with(|| word.clone()), word)
            {
                let new = Vec::from_iter(more.iter().filter(|card| !known.contains(card)).cloned());
                known.extend(new);
            }
        }
        words.extend(self.0);
        Self(words)
    }

    /// Its plural or its singular will do too.
    fn get(&self, key: &str) -> Option<&Word<'a>> {
        let other = |ending| self.0.get(&format!("{key}{ending}")).or_else(|| self.0.get(key.strip_suffix(ending)?));
        self.0.get(key).or_else(|| (key.len() > 3).then(|| other("s").or_else(|| other("es"))).flatten())
    }

    /// `None` unless every word is known, so that a misspelt name is never taken for a shorter one.
    pub fn words(&self, piece: &Piece) -> Option<Vec<Word<'a>>> {
        let keys = keys(piece.text);
        if let Some((_, slot)) = xws::slot_words().find(|it| piece.is_label && it.0 == keys.concat()) {
            return Some(vec![Word::Slot(slot)]);
        }
        let is_numbered = piece.text.split_once(". ").is_some_and(|it| it.0.parse::<u8>().is_ok());
        let (mut rest, mut words) = (keys.get(usize::from(is_numbered)..)?, Vec::new());
        while !rest.is_empty() {
            let mut lengths = (1..=rest.len().min(LONGEST_NAME)).rev();
            let known = lengths.find_map(|length| Some((self.get(&rest[..length].concat())?.clone(), length)));
            let (word, length) = known.or_else(|| figure(rest))?;
            words.push(word);
            rest = &rest[length..];
        }
        words.retain(|word| !matches!(word, Word::Filler));
        Some(words)
    }
}

/// Such as "Lambda" and "T-70", each with its ship unless several have it.
fn parts_of_ship_names(cards: &Cards) -> HashMap<String, Option<&ShipType>> {
    let mut parts = HashMap::new();
    for ship in &cards.ships {
        let words = keys(&ship.name.replace('-', " "));
        let runs = (1..words.len()).flat_map(|length| words.windows(length)).map(<[String]>::concat);
        for run in runs.filter(|run| run.len() > 2 && number(run).is_none()) {
            parts.entry(run).and_modify(|it| *it = None).or_insert(Some(&**ship));
        }
    }
    parts
}
