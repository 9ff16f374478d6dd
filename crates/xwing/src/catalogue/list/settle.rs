//! Settling which card each name of a list means. Every reading is tried, and the one that fits the text and the
//! rules best is taken. Where several fit equally well, the player is asked.

use rangeband_core::{Cause, FAULT_LIMIT, Fault, Faults};

use super::mentions::{List, Look, Mention};
use crate::catalogue::MOST_CHECKED;
use crate::{Cards, Doubt, Faction, Import, Named, Squad, SquadShip, Terms, Test};

/// The readings that are tried, times the cards in each. With more, the player is asked until there are fewer.
const MOST_WORK: usize = 40_000;
/// What counts against a reading. A printed cost says more than the rules do, since a list may be illegal.
const WRONG_COST: usize = 3;
const FAULT: usize = 2;
const ODDITY: usize = 1;

/// For each mention, a place in its cards.
type Picks = Vec<usize>;

struct Reading {
    squad: Squad,
    /// For each ship, the mention of its pilot, and then those of its upgrades.
    routes: Vec<Vec<usize>>,
    /// The mentions that could not go into the squad.
    left_out: Vec<(usize, Cause)>,
}

fn read(list: &List, faction: Faction, picks: &Picks) -> Reading {
    let (mut ships, mut left_out) = (Vec::<Option<(SquadShip, Vec<usize>)>>::new(), Vec::new());
    for (nth, mention) in list.mentions.iter().enumerate() {
        match (mention.cards.get(picks[nth]), ships.last_mut()) {
            (None, _) => ships.extend(mention.is_lost_ship.then_some(None)),
            (Some(Named::Pilot(pilot)), _) => {
                let is_foreign = pilot.faction != faction;
                let cause = || Cause::new("xwing-squad-faction").with("card", &*pilot.name);
                left_out.extend(is_foreign.then(|| (nth, cause())));
                ships.push((!is_foreign && !pilot.not_for_sale).then(|| (SquadShip::new(pilot), vec![nth])));
            }
            (Some(Named::Upgrade(card)), None) => {
                left_out.push((nth, Cause::new("xwing-list-no-ship").with("card", &*card.name)));
            }
            (Some(Named::Upgrade(_)), Some(None)) => {}
            (Some(Named::Upgrade(card)), Some(Some((ship, route)))) => {
                // A card may be written once for each slot that it fills (X-L7).
                let is_second_half = card.two_slots && ship.upgrades.last() == Some(&card.id);
                let copies = if is_second_half { 0 } else { mention.copies.div_ceil(card.slots_filled()) };
                for _ in 0..copies.min(MOST_CHECKED - ship.upgrades.len()) {
                    ship.upgrades.push(card.id.clone());
                    route.push(nth);
                }
            }
        }
    }
    let repeated = ships.into_iter().flatten().flat_map(|it| {
        let copies = list.mentions[it.1[0]].copies;
        std::iter::repeat_n(it, copies)
    });
    let (ships, routes) = repeated.take(MOST_CHECKED).unzip();
    Reading { squad: Squad { faction: Some(faction), ships, ..list.squad.clone() }, routes, left_out }
}

/// For each mention, whether the way that it is set out makes it a pilot, if that says anything.
fn leanings(mentions: &[Mention]) -> Vec<Option<bool>> {
    let is_spaced = |it: &Mention| matches!(it.look, Look::StartsLine { after_blank: true, .. });
    let looks = |are_pilots: bool| {
        let is_sure = |it: &&Mention| !it.cards.is_empty() && it.cards.iter().all(|it| it.is_pilot() == are_pilots);
        Vec::from_iter(mentions.iter().skip(1).filter(is_sure).map(|it| it.look.clone()))
    };
    let (mut pilots, upgrades) = (looks(true), looks(false));
    let starts = Vec::from_iter(mentions.iter().skip(1).filter(|it| matches!(it.look, Look::StartsLine { .. })));
    let has_paragraphs = starts.iter().any(|it| is_spaced(it));
    if let Some(Look::StartsLine { lead, .. }) = mentions.first().map(|it| &it.look) {
        pilots.push(Look::StartsLine { lead: lead.clone(), after_blank: has_paragraphs });
    }
    let is_all_alike = mentions.iter().skip(1).all(|it| pilots.contains(&it.look));
    let leaning = |it: &Mention| match (pilots.contains(&it.look), upgrades.contains(&it.look)) {
        (false, _) => Some(false),
        (true, false) if !is_all_alike => Some(true),
        (true, _) => None,
    };
    mentions.iter().map(leaning).collect()
}

/// Whether the card works with another that the squad has, as a docking title does.
fn has_its_partner(card: &Named, squad: &Squad) -> bool {
    let Named::Upgrade(card) = card else { return false };
    let tests = card.abilities.iter().filter_map(|it| it.pick()).flat_map(|ships| &ships.only);
    let mut partners = tests.filter_map(|test| if let Test::HasCard(_, id) = test { Some(id) } else { None });
    partners.any(|id| squad.ships.iter().any(|ship| ship.upgrades.contains(id)))
}

fn demerits(list: &List, leanings: &[Option<bool>], faction: Faction, picks: &Picks, cards: &Cards) -> usize {
    let Reading { squad, routes, left_out } = read(list, faction, picks);
    let squad = Squad { casual: true, ..squad };
    let mut demerits = FAULT * (squad.faults(u32::MAX, cards).len() + left_out.len());
    demerits += ODDITY * usize::from(matches!(list.totals[..], [total] if total != squad.points(cards) as i32));
    for (nth, mention) in list.mentions.iter().enumerate().filter(|(_, it)| it.cards.len() > 1) {
        let ship = routes.iter().position(|route| route.contains(&nth)).map(|ship| &squad.ships[ship]);
        let card = &mention.cards[picks[nth]];
        let costs = match card {
            Named::Pilot(card) => [card.cost.into(); 2],
            Named::Upgrade(card) => {
                [card.cost.into(), card.cost_among(ship.into_iter().flat_map(|it| it.fitted(cards)))]
            }
        };
        let is_alone = !has_its_partner(card, &squad) && mention.cards.iter().any(|it| has_its_partner(it, &squad));
        let of_ship = || ship.map_or(0, |ship| ship.points(faction, cards) as i32);
        let is_right =
            |cost| costs.contains(&cost) || [1, mention.copies as i32].map(|it| it * of_ship()).contains(&cost);
        demerits += WRONG_COST * usize::from(mention.cost.is_some_and(|cost| !is_right(cost)));
        demerits += ODDITY * (usize::from(leanings[nth] == Some(!card.is_pilot())) + usize::from(is_alone));
    }
    demerits
}

/// For each faction that the list could be of, the cards that each mention could then be.
fn options(list: &List) -> Vec<(Faction, Vec<Picks>)> {
    let of_faction = |faction| {
        let is_own = |card: &Named| !matches!(card, Named::Pilot(pilot) if pilot.faction != faction);
        let own = |it: &Mention| Vec::from_iter((0..it.cards.len()).filter(|&pick| is_own(&it.cards[pick])));
        (faction, Vec::from_iter(list.mentions.iter().map(own)))
    };
    let factions = Faction::ALL.into_iter().filter(|&it| list.squad.faction.is_none_or(|stated| stated == it));
    let mut options = Vec::from_iter(factions.map(of_faction));
    let foreign = |picks: &[Picks]| picks.iter().filter(|it| it.is_empty()).count();
    let fewest = options.iter().map(|it| foreign(&it.1)).min();
    options.retain(|it| Some(foreign(&it.1)) == fewest);
    options.iter_mut().flat_map(|it| &mut it.1).filter(|it| it.is_empty()).for_each(|picks| picks.push(0));
    options
}

/// Those that fit best, or else the first mention to ask about, because there are too many to try.
fn best_readings(list: &List, cards: &Cards) -> Result<Vec<(Faction, Picks)>, (usize, Picks)> {
    let options = options(list);
    let count = |picks: &[Picks]| picks.iter().fold(1usize, |count, it| count.saturating_mul(it.len()));
    let readings = options.iter().fold(0usize, |sum, it| sum.saturating_add(count(&it.1)));
    let size: usize = list.mentions.iter().map(|it| it.copies).sum();
    let open = (0..list.mentions.len()).find(|&nth| options.iter().any(|it| it.1[nth].len() > 1));
    if let Some(nth) = open.filter(|_| readings.saturating_mul(size) > MOST_WORK) {
        return Err((nth, options.iter().flat_map(|it| it.1[nth].clone()).collect()));
    }
    let (leanings, mut judged) = (leanings(&list.mentions), Vec::new());
    for (faction, options) in &options {
        for mut number in 0..count(options) {
            let mut picks = Picks::new();
            for choices in options {
                picks.push(choices[number % choices.len()]);
                number /= choices.len();
            }
            judged.push((demerits(list, &leanings, *faction, &picks, cards), *faction, picks));
        }
    }
    let least = judged.iter().map(|it| it.0).min();
    Ok(judged.into_iter().filter(|it| Some(it.0) == least).map(|it| (it.1, it.2)).collect())
}

/// A reading, and the first doubt about it that the player has yet to answer.
fn ask(list: &mut List, terms: Terms) -> ((Faction, Picks), Option<Doubt>) {
    let mut answers = terms.answers.iter();
    loop {
        let (reading, open) = match best_readings(list, terms.cards) {
            Ok(mut best) => {
                let open = (0..list.mentions.len()).find(|&nth| best.iter().any(|it| it.1[nth] != best[0].1[nth]));
                let open = open.map(|nth| (nth, Vec::from_iter(best.iter().map(|it| it.1[nth]))));
                (best.swap_remove(0), open)
            }
            Err(open) => {
                let (faction, options) = options(list).swap_remove(0);
                ((faction, options.iter().map(|it| it[0]).collect()), Some(open))
            }
        };
        let Some((nth, picks)) = open else { return (reading, None) };
        let mention = &mut list.mentions[nth];
        let choices = mention.cards.iter().enumerate().filter(|it| picks.contains(&it.0)).map(|it| it.1.clone());
        let choices = Vec::from_iter(choices);
        match answers.next().and_then(|&answer| choices.get(answer)) {
            Some(chosen) => mention.cards = vec![chosen.clone()],
            None => return (reading, Some(Doubt { place: mention.place, word: mention.word.clone(), choices })),
        }
    }
}

impl Doubt {
    /// It gives each choice as a list could write it.
    fn cause(&self, cards: &Cards) -> Cause {
        let cause = Cause::new("xwing-list-doubt").with("word", &*self.word).with("count", self.choices.len());
        let written = self.choices.iter().map(|card| card.written(cards));
        ["first", "second", "third", "fourth"]
            .into_iter()
            .zip(written)
            .fold(cause, |cause, (key, it)| cause.with(key, it))
    }
}

pub fn settle(file: &str, mut list: List, terms: Terms) -> Import {
    let ((faction, picks), doubt) = ask(&mut list, terms);
    let Reading { mut squad, routes, left_out } = read(&list, faction, &picks);
    terms.apply_to(&mut squad);
    let place = |nth: usize| Some(list.mentions[nth].place);
    let mut found = Vec::from_iter(list.faults.iter().map(|(place, cause)| (Some(*place), cause.clone())));
    found.extend(left_out.into_iter().map(|(nth, cause)| (place(nth), cause)));
    match &doubt {
        Some(doubt) => found.push((Some(doubt.place), doubt.cause(terms.cards))),
        // A squad that is empty only because its pilots are at fault is not too small as well.
        None if squad.ships.is_empty() && !found.is_empty() => {}
        None => found.extend(squad.faults(terms.limit, terms.cards).into_iter().map(|fault| {
            (fault.ship.and_then(|ship| place(routes[ship][fault.upgrade.map_or(0, |nth| nth + 1)])), fault.cause)
        })),
    }
    found.sort_by_key(|(place, _)| (place.is_none(), *place));
    found.dedup();
    let faults =
        found.into_iter().take(FAULT_LIMIT).map(|(place, cause)| Fault { file: file.to_owned(), place, cause });
    let mut missing = Vec::new();
    for mention in list.mentions.iter().filter(|it| it.cards.is_empty()) {
        missing.extend((!missing.contains(&mention.word)).then(|| mention.word.clone()));
    }
    let points = squad.points(terms.cards);
    let stated = Some(&list.totals).filter(|it| it.len() == 1 && doubt.is_none()).map(|it| it[0]);
    let differs = stated.filter(|&total| i64::from(total) != i64::from(points));
    let note = differs.map(|total| Cause::new("xwing-list-total").with("stated", total).with("points", points));
    let notes = list.notes.into_iter().take(FAULT_LIMIT).chain(note).collect();
    Import { doubt, notes, ..Import::of(squad, missing, Faults(faults.collect())) }
}
