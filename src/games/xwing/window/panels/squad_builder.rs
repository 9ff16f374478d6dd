//! What the squad builder shows of X-Wing's cards, and squads as XWS files.

use egui::{Align2, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Cause, Document, Game, Seat};
use rangeband_text::{Tone, list, name_of, shortened, tr};
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{Button, art, paint};
use rangeband_xwing::{
    Cards, DamageDeck, DialOption, Faction, Import, Library, Mission, Pilot, STANDARD_POINTS, ShipSlot, ShipType, Side,
    Slot, Squad, SquadShip, Upgrade, XWing,
};

use super::decide::DialFace;
use crate::games::xwing::text;

use crate::games::xwing::window::{pictures, tone};
use crate::screens::force_builder::{FileFaults, ForceCatalogue, Listing, Member, Offer, UpgradeSlot};

/// A player may go over the limit and then cut back, so cost alone bars no card.
const ANY_COST: u32 = u32::MAX;
/// A file may have far more ships than are legal.
const MOST_LISTED: usize = 32;

pub struct SquadCatalogue {
    limit: u32,
}

impl SquadCatalogue {
    /// For the most points that a mission gives any of these sides.
    pub fn within(mission: &Mission, sides: impl IntoIterator<Item = Side>) -> Self {
        let limits = sides.into_iter().map(|side| mission.amount(&mission.side(side).points) as u32);
        Self { limit: limits.max().unwrap_or(STANDARD_POINTS) }
    }

    /// Its ships, without what could be done to them.
    pub fn listings(squad: &Squad) -> impl Iterator<Item = Listing> {
        let faction = squad.faction(cards());
        squad.ships.iter().take(MOST_LISTED).filter_map(move |ship| fitted_ship_line(ship, faction))
    }
}

fn cards() -> &'static Cards {
    &Library::shipped().cards
}

fn changed(force: &Squad, change: impl FnOnce(&mut Squad)) -> Squad {
    let mut force = force.clone();
    change(&mut force);
    force
}

fn unless<T>(barred: Option<Cause>, taken: T) -> Result<T, Cause> {
    barred.map_or(Ok(taken), Err)
}

fn show_printed_dial(ui: &mut egui::Ui, kind: &ShipType) {
    let options =
        kind.dial.printed().iter().map(|&(manoeuvre, colour)| DialOption { manoeuvre, colour, too_stressed: false });
    ui.set_width(280.0);
    DialFace { options: options.collect(), ..DialFace::default() }.show(ui);
}

fn ship_line(ship: &SquadShip, faction: Faction) -> Option<Listing> {
    let ((pilot, kind), (skill, stats)) = (
        ship.flown(faction, cards())?,
        Squad { faction: Some(faction), ships: vec![ship.clone()], ..Squad::default() }.figures(0, cards())?,
    );
    let picture = pictures::of_ship_type(kind, faction);
    Some(Listing {
        picture: Box::new(move |painter, centre, width| {
            art::draw(painter, &picture, centre, width);
            paint::figure(painter, centre + vec2(0.36, 0.3) * width, &skill.to_string());
        }),
        tooltip: Some(Box::new(|ui| show_printed_dial(ui, kind))),
        name: name_of(&pilot.name),
        brief: name_of(&kind.name),
        figures: tr!(
            "squad-figures",
            skill = skill,
            attack = stats.attack,
            agility = stats.agility,
            hull = stats.hull,
            shields = stats.shields,
            unique = u8::from(pilot.unique)
        ),
        text: text::pilot_text(pilot),
        cost: ship.points(faction, cards()).into(),
    })
}

fn upgrade_line(card: &Upgrade) -> Listing {
    let sign = match card.slot {
        Slot::Astromech => icon::ROBOT,
        Slot::Bomb => icon::BOMB,
        Slot::Cannon => icon::CROSSHAIR,
        Slot::Crew => icon::USER,
        Slot::Elite => icon::MEDAL,
        Slot::Illicit => icon::SKULL,
        Slot::SalvagedAstromech => icon::RECYCLE,
        Slot::Tech => icon::CIRCUITRY,
        Slot::Missile => icon::ROCKET,
        Slot::Modification => icon::WRENCH,
        Slot::System => icon::CPU,
        Slot::Title => icon::SEAL,
        Slot::Torpedo => icon::ROCKET_LAUNCH,
        Slot::Turret => icon::ARROWS_OUT_CARDINAL,
    };
    let weapon = card.weapon.map(|it| {
        tr!(
            "squad-weapon",
            dice = it.dice,
            span = it.range.1.saturating_sub(it.range.0),
            nearest = it.range.0,
            farthest = it.range.1
        )
    });
    let figures = [Some(text::slot_name(card.slot)), weapon, card.unique.then(|| tr!("squad-unique"))];
    Listing {
        picture: Box::new(move |painter, centre, width| {
            painter.text(centre, Align2::CENTER_CENTER, sign, theme::icons(width * 0.68), MUTED);
        }),
        tooltip: None,
        name: name_of(&card.name),
        brief: text::slot_name(card.slot),
        figures: Vec::from_iter(figures.into_iter().flatten()).join(" · "),
        text: text::upgrade_text(card),
        cost: card.cost.into(),
    }
}

/// `None` for a slot that no card could fill on this ship, such as most ships' title.
fn upgrade_slot(force: &Squad, ship: usize, slot: ShipSlot) -> Option<UpgradeSlot<Squad>> {
    let fitted = move |force: &Squad, card: Option<&Upgrade>| changed(force, |it| it.fit(ship, slot, card, cards()));
    let filled = slot.upgrade.and_then(|place| cards().upgrade(&force.ships[ship].upgrades[place]));
    let filled = filled.map(|card| (name_of(&card.name), card.cost.into(), fitted(force, None)));
    let (offers, force) = (force.upgrade_offers(ship, slot, ANY_COST, cards()), force.clone());
    (filled.is_some() || !offers.is_empty()).then(|| UpgradeSlot {
        kind: text::slot_name(slot.slot),
        filled,
        offers: Box::new(move || {
            let offer = |offer: &rangeband_xwing::Offer<Upgrade>| Offer {
                listing: upgrade_line(offer.card),
                group: String::new(),
                taken: unless(offer.barred.clone(), fitted(&force, Some(offer.card))),
            };
            offers.iter().map(offer).collect()
        }),
    })
}

fn fitted_ship_line(ship: &SquadShip, faction: Faction) -> Option<Listing> {
    let mut listing = ship_line(ship, faction)?;
    for card in ship.upgrades.iter().filter_map(|id| cards().upgrade(id)) {
        let text = text::upgrade_text(card);
        let entry = tr!("xw-detail", name = Tone::Strong.on(name_of(&card.name)), text = text);
        listing.text = format!("{}\n{entry}", listing.text).trim_start().to_owned();
        listing.brief = format!("{} · {}", listing.brief, name_of(&card.name));
    }
    Some(listing)
}

fn member(force: &Squad, index: usize, ship: &SquadShip) -> Option<Member<Squad>> {
    let faction = force.faction(cards());
    let listing = fitted_ship_line(ship, faction)?;
    let more = changed(force, |squad| squad.ships.insert(index + 1, ship.clone()));
    let mut faults = more.faults(ANY_COST, cards()).into_iter();
    Some(Member {
        listing,
        upgrade_slots: force
            .slots(index, cards())
            .into_iter()
            .filter_map(|slot| upgrade_slot(force, index, slot))
            .collect(),
        one_fewer: changed(force, |squad| _ = squad.ships.remove(index)),
        one_more: unless(faults.find(|it| it.ship.is_none_or(|ship| ship == index + 1)).map(|it| it.cause), more),
    })
}

/// Whether it names a card that we lack and that is no slip of the pen. One list of those is enough.
fn is_later_card(cause: &Cause) -> bool {
    matches!(cause.message, "xwing-xws-upgrade" | "xwing-xws-pilot") && cause.nearest.is_none()
}

impl ForceCatalogue for SquadCatalogue {
    type Force = Squad;

    const GAME: &'static str = XWing::ID;
    const WORDS: &'static str = "squad";
    const FOLDERS: &'static [&'static str] = &["squads"];
    const ENDINGS: &'static [&'static str] = &["xws", "json"];

    fn read() -> Self {
        Self { limit: STANDARD_POINTS }
    }

    fn side(seat: Seat) -> (String, Tone) {
        let side = Side::of(seat).unwrap_or(Side::First);
        (text::faction_name(Faction::usual_on(side)), tone(side))
    }

    fn factions() -> Vec<String> {
        Faction::ALL.map(text::faction_name).into()
    }

    fn faction(squad: &Squad) -> Option<usize> {
        Some(squad.faction(cards()) as usize)
    }

    fn blank(faction: usize) -> Squad {
        Squad { faction: Faction::ALL.get(faction).copied(), ..Squad::default() }
    }

    fn ready_made(&self) -> Vec<(Squad, String)> {
        Library::shipped().squads.iter().map(|it| (it.squad.clone(), text::squad_blurb(it))).collect()
    }

    fn name(squad: &Squad) -> &str {
        &squad.name
    }

    fn rename(squad: &mut Squad, name: String) {
        squad.name = name;
    }

    fn points(&self, squad: &Squad) -> u32 {
        squad.points(cards())
    }

    fn limit(&self) -> u32 {
        self.limit
    }

    fn faults(&self, squad: &Squad) -> Vec<Cause> {
        squad.faults(self.limit(), cards()).into_iter().map(|fault| fault.cause).collect()
    }

    fn members(&self, force: &Squad, _: Seat) -> Vec<Member<Squad>> {
        force.ships.iter().enumerate().filter_map(|(index, ship)| member(force, index, ship)).collect()
    }

    fn recruits(&self, force: &Squad, _: Seat) -> Vec<Offer<Squad>> {
        let offer = |rangeband_xwing::Offer { card, barred }: rangeband_xwing::Offer<Pilot>| {
            let mut listing = ship_line(&SquadShip::new(card), card.faction)?;
            if !card.slots.is_empty() {
                let slots = tr!("squad-slots", slots = list(card.slots.iter().copied().map(text::slot_name)));
                listing.text = format!("{}\n{slots}", listing.text);
            }
            let taken = unless(barred, changed(force, |squad| squad.ships.push(SquadShip::new(card))));
            Some(Offer { group: listing.brief.clone(), listing, taken })
        };
        force.pilot_offers(ANY_COST, cards()).into_iter().filter_map(offer).collect()
    }

    fn options(force: &Squad) -> Vec<(Button, Squad)> {
        let option = |(deck, id): (DamageDeck, &str)| {
            let button = Button::new(tr!(id)).note(tr!(&format!("{id}-note"))).icon(icon::CARDS);
            (button, changed(force, |squad| squad.damage_deck = deck))
        };
        [(DamageDeck::Core, "squad-deck-2012"), (DamageDeck::Core2, "squad-deck-2015")].map(option).into()
    }

    fn recognises(file: &Document) -> bool {
        Import::recognises(file)
    }

    fn read_force(&self, file: &Document) -> (Option<Squad>, Option<FileFaults>) {
        let Import { squad, missing, displaced, mut faults } = match Import::read(file, self.limit(), cards()) {
            Ok(import) => import,
            Err(faults) => return (None, Some(FileFaults { lacking: None, faults })),
        };
        let force = squad.faction.map(|_| squad);
        let own = force.as_ref().map(|force| self.faults(force)).unwrap_or_default();
        let displaced = Vec::from_iter(displaced.iter().filter_map(|id| Some(name_of(&cards().upgrade(id)?.name))));
        let lacking = (!missing.is_empty()).then(|| {
            let names = list(missing.iter().map(|word| shortened(word)));
            tr!("squad-lacking", cards = names, count = displaced.len(), displaced = list(displaced.clone()))
        });
        let is_faulty = faults.0.iter().any(|fault| !own.contains(&fault.cause));
        faults.0.retain(|fault| !is_later_card(&fault.cause));
        (force, is_faulty.then_some(FileFaults { lacking, faults }))
    }

    fn write_force(&self, squad: &Squad) -> Option<String> {
        serde_json::to_string_pretty(&squad.to_xws(cards())?).ok()
    }
}

#[cfg(test)]
mod tests {
    use egui::Key;
    use rangeband_core::Level;

    use super::*;
    use crate::screens::force_builder::tests::{builder, sides};
    use crate::screens::tests::{can_press, click, click_nth, press, shows, type_into};

    #[test]
    fn a_squad_is_named_searched_for_and_fitted_out_and_only_a_legal_one_can_be_used() {
        let builder = &mut builder(SquadCatalogue::read());
        assert!(!can_press(builder, "Use this squad"));
        type_into(builder, "Name this squad", "../lone ace");
        type_into(builder, &tr!("force-search"), "wedge");
        click(builder, "Add Wedge Antilles");
        assert!(
            !can_press(builder, "Add Wedge Antilles")
                && !can_press(builder, "Another Wedge Antilles")
                && shows(builder, "29")
        );
        click(builder, "Astromech");
        click(builder, "Add R2 Astromech");
        type_into(builder, &tr!("force-search"), "x");
        press(builder, Key::Enter);
        let (squad, is_used) = builder.state();
        assert!(!is_used, "the Enter that ends typing presses nothing");
        assert_eq!(
            (&*squad.name, &*squad.ships[0].pilot, &squad.ships[0].upgrades[..]),
            ("../lone ace", "wedgeantilles", &["r2astromech".to_owned()][..])
        );
        press(builder, Key::Enter);
        assert!(builder.state().1);
    }

    #[test]
    fn each_side_chooses_its_own_squad_and_player() {
        let screen = &mut sides(SquadCatalogue::read());
        click(screen, "Falcon Run");
        click_nth(screen, "Strong", 1);
        let (picker, seating) = screen.state();
        assert_eq!(picker.forces().unwrap().map(|squad| squad.name), ["Falcon Run", "Bomber Escort"]);
        assert_eq!(seating.players, [None, Some(Level::Strong)]);
        click_nth(screen, "Scum", 1);
        let [_, second] = screen.state().0.forces().unwrap();
        assert_eq!(second.faction, Some(Faction::Scum), "a faction's tab chooses one of its squads");
    }
}
