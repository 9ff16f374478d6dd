//! What the window makes of a squad that a player brings, and what it has to ask.

use rangeband_core::Cause;
use rangeband_text::{Tone, cause, list, name_of, shortened, tr};
use rangeband_xwing::{Doubt, Import, Named, Squad, SquadShip, Terms};

use super::{SquadCatalogue, cards, listings};
use crate::games::xwing::{squads, text};
use crate::screens::force_builder::{Choices, FileFaults, ForceCatalogue, Listing, Reading};

/// Whether it names a card that we lack and that is no slip of the pen. One list of those is enough.
fn is_unheard_of(cause: &Cause) -> bool {
    matches!(cause.message, "xwing-xws-upgrade" | "xwing-xws-pilot") && cause.nearest.is_none()
}

/// The squad, and the faults of its file unless they are only those of the squad itself.
pub fn judged(import: Import, limit: u32) -> (Option<Squad>, Option<FileFaults>) {
    let Import { squad, missing, displaced, mut faults, .. } = import;
    let own = squad.causes(limit, cards());
    let displaced = Vec::from_iter(displaced.iter().filter_map(|id| Some(name_of(&cards().upgrade(id)?.name))));
    let lacking = (!missing.is_empty()).then(|| {
        let names = list(missing.iter().map(|word| shortened(word)));
        tr!("squad-lacking", cards = names, count = displaced.len(), displaced = list(displaced.clone()))
    });
    let is_faulty = faults.0.iter().any(|fault| !own.contains(&fault.cause));
    faults.0.retain(|fault| !is_unheard_of(&fault.cause));
    (squad.faction.map(|_| squad), is_faulty.then_some(FileFaults { lacking, faults }))
}

fn in_container(import: &Import) -> Listing {
    let squad = &import.squad;
    let ships = Vec::from_iter((0..squad.ships.len()).filter_map(|ship| listings::ship(squad, ship)));
    let pilots = list(ships.iter().map(|ship| ship.name.clone()));
    let fault = import.faults.0.first().map(|fault| Tone::Danger.on(cause(&fault.cause)));
    let faction = squad.faction.map(text::faction_name).unwrap_or_default();
    Listing {
        picture: ships.into_iter().next().map_or(Box::new(|_, _, _| ()), |ship| ship.picture),
        tooltip: None,
        name: SquadCatalogue::title(squad),
        figures: faction.clone(),
        brief: faction,
        signs: Vec::new(),
        text: format!("{pilots}\n{}", fault.unwrap_or_default()).trim().to_owned(),
        cost: squad.points(cards()).into(),
    }
}

fn namesake(card: &Named) -> Option<Listing> {
    match card {
        Named::Upgrade(card) => Some(listings::upgrade(card, card.cost.into())),
        Named::Pilot(pilot) => {
            let alone = Squad { faction: Some(pilot.faction), ships: vec![SquadShip::new(pilot)], ..Squad::default() };
            let listing = listings::ship(&alone, 0)?;
            let wave = pilot.wave().map(|wave| tr!("squad-wave", wave = wave));
            let facts = [listing.brief, text::faction_name(pilot.faction)].into_iter().chain(wave);
            let brief = Vec::from_iter(facts).join(" · ");
            Some(Listing { figures: brief.clone(), brief, signs: Vec::new(), ..listing })
        }
    }
}

fn which_card(doubt: &Doubt) -> Choices {
    let choices = doubt.choices.iter().filter_map(namesake);
    let choices = Vec::from_iter(choices.map(|listing| Listing { brief: listing.figures.clone(), ..listing }));
    let name = choices.first().map(|listing| listing.name.clone()).unwrap_or_default();
    let text = tr!("squad-which-card-text", line = doubt.place.line, word = shortened(&doubt.word));
    Choices { title: tr!("squad-which-card", name = name), text, choices }
}

pub fn read(file: &str, text: &str, answers: &[usize], limit: u32) -> Reading<Squad> {
    let mut imports = match Import::open(file, text, Terms { answers, ..squads::terms(limit) }) {
        Ok(imports) => imports,
        Err(faults) => return Reading::Done(None, Some(FileFaults { lacking: None, faults }), Vec::new()),
    };
    let chosen = if imports.len() == 1 { Some(0) } else { answers.first().copied().filter(|&it| it < imports.len()) };
    let Some(import) = chosen.map(|nth| imports.swap_remove(nth)) else {
        let (title, text) = (tr!("squad-which"), tr!("squad-which-text", count = imports.len()));
        return Reading::Ask(Choices { title, text, choices: imports.iter().map(in_container).collect() });
    };
    if let Some(doubt) = &import.doubt {
        return Reading::Ask(which_card(doubt));
    }
    let notes = import.notes.clone();
    let (squad, faults) = judged(import, limit);
    Reading::Done(squad, faults, notes)
}
