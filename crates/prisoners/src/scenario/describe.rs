//! The scenario file that stands where a game does, at any of its steps.

use rangeband_core::{Game, Record, Viewer};
use rangeband_geometry::Point;

use super::merged;
use crate::{
    Bid, Company, Ending, Force, Ground, Library, Model, Phase, Place, Positions, Prisoners, Progress, RuleChanges,
    ScenarioFile, SectorId, Side, Start, TerrainSpot, UnderWay, View, fields,
};

impl ScenarioFile {
    /// The shipped game between two companies.
    pub fn of_forces(name: String, south: Force, north: Force) -> Self {
        Self {
            game: Prisoners::ID.to_owned(),
            name,
            south,
            north,
            terrain: Ground::ReadyMade,
            cages: None,
            rules: RuleChanges::default(),
            dominance: None,
            positions: Positions::default(),
            profiles: Vec::new(),
            damage_tables: Vec::new(),
            terrain_kinds: Vec::new(),
        }
    }

    /// The ready-made table in the first turn, with no models.
    pub fn empty_board() -> Self {
        let [south, north] = Side::BOTH.map(|_| Force::Company(Company::default()));
        let positions = Positions { under_way: Some(UnderWay::first_turn()), ..Positions::default() };
        Self { positions, dominance: Some(Side::South), ..Self::of_forces(String::new(), south, north) }
    }

    /// The game after its first `steps` steps. A bid that the viewer does not know is left to be made again.
    pub fn position_of(record: &Record<Prisoners>, steps: usize, viewer: Option<Viewer>, library: &Library) -> Self {
        let (game, first) = (record.position(steps), record.history().scenario());
        let view = &viewer.map_or_else(|| game.view.clone(), |viewer| game.view(viewer));
        let spot = |piece: &crate::Terrain| TerrainSpot {
            kind: piece.kind.id.clone(),
            x: piece.circle.centre.x,
            y: piece.circle.centre.y,
        };
        let [south, north] = Side::BOTH.map(|side| Start::of_side(view, side));
        let mut under_way = UnderWay::of_table(view);
        game.describe_pending(&mut under_way);
        let force = |side| Force::of(first.company(side).clone(), library);
        Self {
            terrain: match Vec::from_iter(view.terrain.iter().map(spot)) {
                _ if view.phase == Phase::Bidding && first.terrain.is_none() => Ground::Terraform,
                spots if spots == library.ready_made => Ground::ReadyMade,
                spots => Ground::Fixed(spots),
            },
            cages: Some(first.cages.clone()).filter(|cages| *cages != library.cages),
            rules: first.rules.changes_from(&library.rules),
            dominance: Some(view.dominance),
            positions: Positions { south, north, under_way: Some(under_way) },
            profiles: first.profiles.iter().filter(|it| !library.profiles.contains(it)).cloned().collect(),
            damage_tables: own_part(&first.damage_tables, &library.damage_tables, |table| &table.id),
            terrain_kinds: own_part(&first.terrain_kinds, &library.terrain, |kind| &kind.id),
            ..Self::of_forces(first.name.clone(), force(Side::South), force(Side::North))
        }
    }
}

/// The least that a file must list to have all of these, in the same order.
fn own_part<T: Clone + PartialEq>(all: &[T], shipped: &[T], id: impl Fn(&T) -> &String) -> Vec<T> {
    let count = (0..all.len()).find(|&count| merged(&all[..count], shipped, &id) == all);
    all[..count.unwrap_or(all.len())].to_vec()
}

impl Force {
    /// By its id, if it is a ready-made one.
    pub fn of(company: Company, library: &Library) -> Self {
        let ready = library.companies.iter().find(|ready| ready.company == company);
        ready.map_or(Self::Company(company), |ready| Self::Ready(ready.id.clone()))
    }
}

impl Start {
    /// The shortest way to say how a model is.
    pub fn of(view: &View, model: &Model) -> Self {
        let (Point { x, y }, acted, freed) = (model.at, model.activated, model.freed);
        let wounds = model.profile.life.saturating_sub(model.life);
        let unloaded = !model.loaded && model.profile.ranged.as_ref().is_some_and(|weapon| weapon.slow);
        match model.place {
            Place::Undeployed => Self::Undeployed,
            Place::Late => Self::Late,
            Place::Caged(cage) => Self::Caged(view.cages[cage.index()].name.to_string()),
            Place::OnCage(cage) => Self::OnCage { cage: view.cages[cage.index()].name.to_string(), acted },
            Place::Eliminated => Self::Eliminated { x, y, acted },
            Place::Table if wounds > 0 || acted || unloaded || freed => {
                Self::Standing { x, y, wounds, acted, unloaded, freed }
            }
            Place::Table => Self::At(x, y),
        }
    }

    /// There are none for a side whose set-up has not begun.
    pub fn of_side(view: &View, side: Side) -> Vec<Self> {
        let has_begun =
            view.turn > 0 || view.models_of(side).any(|it| !matches!(it.place, Place::Undeployed | Place::Late));
        view.models_of(side).filter(|_| has_begun).map(|model| Self::of(view, model)).collect()
    }
}

impl UnderWay {
    /// All but who is to act, and at what.
    fn of_table(view: &View) -> Self {
        let [south, north] = view.companies.each_ref().map(|company| Progress {
            spent: company.command.base.saturating_sub(company.command.current),
            freed: company.score.freed,
            troopers: company.score.troopers,
            independents: company.score.independents,
            losses: company.losses.min(fields::LOSSES.most as u32),
            bid: match &company.bid {
                Bid::Known(points) if view.phase <= Phase::Terraforming => Some(points.clone()),
                _ => None,
            },
        });
        let was_won = |sector: &SectorId| {
            south
                .bid
                .as_ref()
                .zip(north.bid.as_ref())
                .is_some_and(|(one, other)| one[sector.index()] != other[sector.index()])
        };
        let settled = SectorId::all().filter(was_won).filter(|sector| view.sectors[sector.index()].is_none()).collect();
        let opened = view.cages.iter().filter(|cage| cage.opened).map(|cage| cage.name.to_string()).collect();
        let conceded = if let Some(Ending::Conceded(side)) = view.ending { Some(side) } else { None };
        Self { turn: view.turn, phase: view.phase, south, north, opened, settled, conceded, ..Self::default() }
    }
}
