//! What the pieces, actions and keywords are called.

use rangeband_prisoners::{
    Action, ActionKind, Blocker, CageId, Keyword, ModelId, Modifier, Profile, Rank, SectorId, Side, TerrainKind,
    TerrainKindId, View,
};
use rangeband_text::{DieFace, Tone, name_of, tr};

use super::unknown;

pub fn side_name(side: Side) -> String {
    tr!(match side {
        Side::South => "prisoners-name-south",
        Side::North => "prisoners-name-north",
    })
}

pub fn side_tone(side: Side) -> Tone {
    match side {
        Side::South => Tone::Cool,
        Side::North => Tone::Warm,
    }
}

pub fn side_toned(side: Side) -> String {
    side_tone(side).on(side_name(side))
}

/// Such as "Swordhand 2".
pub fn model_name(view: &View, id: ModelId) -> String {
    let Some(model) = view.model(id) else { return unknown() };
    let name = name_of(&model.profile.name);
    model.number.map_or_else(|| name.clone(), |number| tr!("prisoners-name-numbered", name = &name, number = number))
}

/// For a sentence: in its side's tone, and with its side if the enemy has a model of that name too.
pub fn model_toned(view: &View, id: ModelId) -> String {
    let Some(model) = view.model(id) else { return unknown() };
    let mut name = model_name(view, id);
    if view.models_of(model.side.other()).any(|enemy| enemy.profile.name == model.profile.name) {
        name = tr!("prisoners-name-of-side", name = name, side = side_name(model.side));
    }
    side_tone(model.side).on(name)
}

/// Such as "cage S1".
pub fn cage_name(view: &View, id: CageId) -> String {
    view.cage(id).map_or_else(unknown, |cage| tr!("prisoners-name-cage", name = name_of(&cage.name)))
}

pub fn terrain_name(kind: &TerrainKind) -> String {
    name_of(&kind.name)
}

pub(super) fn terrain_kind_name(view: &View, id: TerrainKindId) -> String {
    view.terrain_kinds.get(id.index()).map_or_else(unknown, |kind| terrain_name(kind))
}

/// For the middle of a sentence.
pub fn thing_name(view: &View, thing: Blocker) -> String {
    match thing {
        Blocker::Model(model) => model_toned(view, model),
        Blocker::Cage(cage) => cage_name(view, cage),
        Blocker::Terrain(id) => view
            .terrain
            .get(id.index())
            .map_or_else(unknown, |piece| tr!("prisoners-name-terrain", name = terrain_name(&piece.kind))),
    }
}

/// Such as "the north-west sector".
pub fn sector_name(_: &View, sector: SectorId) -> String {
    tr!("prisoners-name-sector", sector = sector.0)
}

pub fn action_kind_name(kind: ActionKind) -> String {
    tr!(match kind {
        ActionKind::Walk => "prisoners-action-walk",
        ActionKind::Run => "prisoners-action-run",
        ActionKind::Charge => "prisoners-action-charge",
        ActionKind::Rush => "prisoners-action-rush",
        ActionKind::Shoot => "prisoners-action-shoot",
        ActionKind::Reload => "prisoners-action-reload",
        ActionKind::Free => "prisoners-action-free",
        ActionKind::Attack => "prisoners-action-attack",
        ActionKind::Disengage => "prisoners-action-disengage",
        ActionKind::Hold => "prisoners-action-hold",
    })
}

/// Such as "Rush Ravager 1".
pub fn action_name(view: &View, action: Action) -> String {
    let object = match action {
        Action::Free(cage) => view.cage(cage).and_then(|cage| cage.prisoner),
        _ => action.target(),
    };
    let verb = action_kind_name(action.kind());
    object.map_or_else(|| verb.clone(), |it| tr!("prisoners-action-on", action = &verb, model = model_name(view, it)))
}

pub fn modifier_name(modifier: Modifier) -> String {
    tr!(match modifier {
        Modifier::Charge => "prisoners-modifier-charge",
        Modifier::Rush => "prisoners-modifier-rush",
        Modifier::Frenzy => "prisoners-modifier-frenzy",
        Modifier::Support => "prisoners-modifier-support",
        Modifier::Push => "prisoners-modifier-push",
        Modifier::IntoMelee => "prisoners-modifier-into-melee",
    })
}

pub fn rank_name(rank: Rank) -> String {
    tr!(match rank {
        Rank::Officer => "prisoners-name-officer",
        Rank::Independent => "prisoners-name-independent",
        Rank::Trooper => "prisoners-name-trooper",
    })
}

/// Each keyword's name, and what it does.
pub fn keywords(profile: &Profile, rules: &rangeband_prisoners::Rules) -> Vec<(String, String)> {
    let listed = profile.keywords.iter().map(|keyword| match keyword {
        Keyword::Large => "large",
        Keyword::Insignificant => "insignificant",
        Keyword::Latecomer => "latecomer",
        Keyword::Frenzy => "frenzy",
    });
    let linked = profile.linked.as_ref().map(|_| "linked");
    let slow = profile.ranged.as_ref().filter(|weapon| weapon.slow).map(|_| "slow");
    let (bonus, life) = (rules.frenzy_bonus, (f64::from(profile.life) * rules.wounded_share).floor());
    let words = |key| {
        (
            tr!(&format!("prisoners-keyword-{key}")),
            tr!(&format!("prisoners-keyword-{key}-help"), bonus = bonus, life = life),
        )
    };
    listed.chain(linked).chain(slow).map(words).collect()
}

/// A length to one decimal, with none if it is whole.
pub fn fathoms(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

pub fn turn_name(turn: u8) -> String {
    tr!("prisoners-name-turn", turn = turn)
}

pub fn die_face(value: u8, is_hit: bool) -> DieFace {
    const ART: [[&str; 2]; 6] = [
        ["prisoners/die-1-miss", "prisoners/die-1"],
        ["prisoners/die-2-miss", "prisoners/die-2"],
        ["prisoners/die-3-miss", "prisoners/die-3"],
        ["prisoners/die-4-miss", "prisoners/die-4"],
        ["prisoners/die-5-miss", "prisoners/die-5"],
        ["prisoners/die-6-miss", "prisoners/die-6"],
    ];
    DieFace { art: ART[usize::from(value.clamp(1, 6)) - 1][usize::from(is_hit)], name: value.to_string() }
}
