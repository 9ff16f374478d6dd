//! A model's profile, as a sheet on the free table.

use rangeband_core::same_word;
use rangeband_free_table::{Counter, Sheet};
use rangeband_prisoners::{Library, MAX_DICE, Prisoners, Profile, Rules};
use rangeband_text::{number, tr};

use crate::games::free_table::export::{CardFace, card};
use crate::games::prisoners::text;

/// The damage for each number of hits, in melee and at range.
pub type Damage = [[u8; MAX_DICE]; 2];

pub fn damage_of(profile: &Profile, library: &Library) -> Damage {
    [Some(&profile.melee), profile.ranged.as_ref().map(|weapon| &weapon.table)].map(|id| {
        let table = id.and_then(|id| library.damage_tables.iter().find(|table| same_word(&table.id, id)));
        std::array::from_fn(|hits| table.and_then(|table| table.damage.get(hits)).copied().unwrap_or(0))
    })
}

/// Its ranged weapon if it has one, then its melee damage and its keywords.
fn faces(profile: &Profile, damage: Damage, rules: &Rules) -> Vec<CardFace> {
    let [melee, ranged] = damage.map(|table| table.map(|damage| damage.to_string()).join(" · "));
    let ranged = profile
        .ranged
        .as_ref()
        .map(|weapon| (tr!("free-card-ranged", range = weapon.range), tr!("free-card-damage", damage = ranged)));
    let all = ranged.into_iter().chain([(tr!("free-figure-combat"), tr!("free-card-damage", damage = melee))]);
    all.chain(text::keywords(profile, rules)).map(|(name, text)| CardFace { name, text, sign: None }).collect()
}

/// An id such as `profile/slinger/0` names one of a profile's cards.
pub fn card_face(id: &str) -> Option<CardFace> {
    let (library, (profile, place)) = (Library::shipped(), id.strip_prefix("profile/")?.rsplit_once('/')?);
    let profile = library.profile(profile)?;
    faces(profile, damage_of(profile, library), &library.rules).into_iter().nth(place.parse().ok()?)
}

/// A ranged weapon is a card, so that it can be flipped until it is reloaded.
pub fn of(profile: &Profile, damage: Damage, rules: &Rules) -> Sheet {
    let figures = [
        ("move", Some(number(profile.movement))),
        ("combat", Some(profile.combat.to_string())),
        ("shooting", profile.ranged.as_ref().map(|weapon| weapon.skill.to_string())),
        ("defence", Some(format!("{}+", profile.defence))),
        ("protection", Some(profile.protection.to_string())),
        ("command", (profile.command > 0).then(|| profile.command.to_string())),
    ];
    let faces = faces(profile, damage, rules).into_iter().enumerate();
    let mut cards = Vec::from_iter(
        faces.map(|(place, it)| card::<Prisoners>(format!("profile/{}/{place}", profile.id), &it.name, &it.text)),
    );
    Sheet {
        kind: text::rank_name(profile.rank),
        figures: figures.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect(),
        counters: vec![Counter::new("life", profile.life, profile.life)],
        notes: cards.split_off(usize::from(profile.ranged.is_some())),
        cards,
        ..Sheet::default()
    }
}
