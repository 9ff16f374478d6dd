//! The words for bombs and obstacles: their names, and the questions, answers and log lines about them.

use rangeband_text::{Tone, list, tr, values};
use rangeband_xwing::{
    AsteroidId, BombId, CardRef, Delivered, DropWay, Landing, ObstacleKind, Placement, ShipId, ShipSet, View,
};

use super::narration::EventNarration;
use super::{card_name, manoeuvre_name, toned_ship, unknown};

pub fn obstacle_key(kind: ObstacleKind) -> &'static str {
    match kind {
        ObstacleKind::Asteroid => "asteroid",
        ObstacleKind::Debris => "debris",
        ObstacleKind::Cargo => "cargo",
    }
}

/// "Debris cloud".
pub fn obstacle_name(kind: ObstacleKind) -> String {
    tr!("xwing-name-obstacle", kind = obstacle_key(kind))
}

/// "a debris cloud".
pub(super) fn an_obstacle(view: &View, id: AsteroidId) -> String {
    let kind = view.asteroids.get(id.index()).map(|it| it.kind).unwrap_or_default();
    tr!("xwing-name-an-obstacle", kind = obstacle_key(kind))
}

pub fn obstacle_help(kind: ObstacleKind) -> String {
    tr!(if kind == ObstacleKind::Asteroid { "xw-help-asteroid" } else { "xw-help-debris" })
}

/// "Rear: left turn 3".
pub fn way_name(way: DropWay) -> String {
    let id = match way {
        DropWay::Rear(_) => "xw-bomb-rear",
        DropWay::Front(_) => "xw-bomb-front",
        DropWay::Launched(_) => "xw-bomb-launched",
        DropWay::At { .. } => "xw-bomb-by-hand",
    };
    tr!(id, template = way.manoeuvre().map(manoeuvre_name).unwrap_or_default())
}

pub(super) fn drop_label(view: &View, Landing { card, way }: Landing) -> String {
    let id = match way {
        DropWay::Rear(_) | DropWay::Front(_) => "xwing-option-drop",
        DropWay::Launched(_) => "xwing-option-launch-bomb",
        DropWay::At { .. } => "xwing-option-place-bomb",
    };
    tr!(id, card = card_name(view, card))
}

/// An obstacle has no name of its own, so it goes by how far off it is.
pub(super) fn obstacle_label(view: &View, ship: Option<ShipId>, id: AsteroidId) -> String {
    let base = ship.and_then(|ship| view.ship(ship)).and_then(|ship| Some(ship.size().base(ship.pose?)));
    let label = view.asteroids.get(id.index()).zip(base).and_then(|(it, base)| {
        let length = it.outline.as_ref()?.gap(&base).length.round();
        Some(tr!("xwing-option-obstacle", name = obstacle_name(it.kind), length = length))
    });
    label.unwrap_or_else(unknown)
}

pub(super) fn drop_prompt(view: &View, ship: ShipId, placement: Placement, optional: bool) -> String {
    let ship = toned_ship(view, ship);
    match placement {
        Placement::Beyond(range) => tr!("xwing-ask-lay-bombs", ship = ship, range = range),
        Placement::Touching => tr!("xwing-ask-drop-touching", ship = ship),
        Placement::ByTemplate => tr!(if optional { "xwing-ask-may-drop" } else { "xwing-ask-drop" }, ship = ship),
    }
}

/// The card of the bomb that is going off, for a question about it.
pub(super) fn bomb_going_off(view: &View) -> String {
    view.bomb_going_off().map(|bomb| card_name(view, bomb.card)).unwrap_or_default()
}

impl EventNarration<'_> {
    pub(super) fn bomb_dropped(&mut self, card: CardRef, how: Delivered) {
        let id = match how {
            Delivered::Dropped => "xwing-log-drops",
            Delivered::Launched => "xwing-log-launches-bomb",
            Delivered::Laid => "xwing-log-lays-bomb",
        };
        self.ship_with(id, card.ship, values!(card = card_name(self.view, card)));
    }

    pub(super) fn bomb_exploded(&mut self, card: CardRef, ships: ShipSet) {
        let caught = list(ships.iter().map(|ship| toned_ship(self.view, ship)));
        let text = tr!("xwing-log-explodes", card = card_name(self.view, card), ships = caught, count = ships.len());
        self.line(Tone::Danger, text);
    }

    pub(super) fn bomb_held(&mut self, bomb: BombId) {
        self.line(Tone::Plain, tr!("xwing-log-bomb-held", card = card_name(self.view, bomb.card)));
    }

    pub(super) fn obstacle_removed(&mut self, id: AsteroidId) {
        let text = tr!("xwing-log-obstacle-removed", obstacle = an_obstacle(self.view, id));
        self.line(Tone::Danger, text);
    }
}

/// The shipped obstacle at this place, numbered among those of its kind.
pub fn shipped_obstacle_name(place: usize) -> String {
    let all = &rangeband_xwing::Library::shipped().obstacles;
    let kind = all[place].kind;
    let number = all[..=place].iter().filter(|it| it.kind == kind).count();
    tr!("xw-position-obstacle", kind = obstacle_key(kind), number = number)
}
