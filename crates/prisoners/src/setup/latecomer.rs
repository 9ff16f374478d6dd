//! Bringing a Latecomer on (P-10).

use rangeband_geometry::{Circle, Point, Rect};

use crate::measure::{MARGIN, clamped, inset, nearest_room};
use crate::{Blocker, Model, ModelId, ModelSet, Place, Placement, Refusal, Side, View};

impl View {
    pub fn check_arrival(&self, Placement { model: id, at }: Placement) -> Result<(), Refusal> {
        let model = self.named(id)?;
        self.check_room(model, at)?;
        let base = model.base_at(at);
        if !self.half(model.side).contains(&base.bounds()) {
            return Err(Refusal::OutsideHalf { model: id });
        }
        let Rect { min, max } = self.rules.table();
        let own = if model.side == Side::South { min.y } else { max.y };
        let feet = [Point::new(at.x, own), Point::new(min.x, at.y), Point::new(max.x, at.y)];
        let foot = feet.into_iter().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        let edge = Circle::new(foot.unwrap_or(at), 0.0);
        if !self.in_contact(base, edge) {
            return Err(Refusal::NotAtEdge { model: id, gap: base.gap(edge) });
        }
        let least = self.rules.latecomer_gap;
        match self.shunned(model).find(|&(_, other)| base.is_within(least, other)) {
            Some((to, other)) => Err(Refusal::ArrivesTooClose { model: id, to, gap: base.gap(other), least }),
            None => Ok(()),
        }
    }

    /// The spot against one of the model's three edges that is nearest to the pointer, legal or not.
    pub fn arrival_near(&self, model: ModelId, pointer: Point) -> Point {
        let spots = self.model(model).into_iter().flat_map(|it| self.edges(it, 0.0)).map(|edge| clamped(pointer, edge));
        spots.min_by(|a, b| a.distance(pointer).total_cmp(&b.distance(pointer))).unwrap_or(pointer)
    }

    /// The legal spot that is nearest to one of the side's prisoners, if there is any.
    pub fn suggest_arrival(&self, model: ModelId) -> Option<Point> {
        let model = self.model(model)?;
        let cages = self.cages_to_open(model, Point::default());
        let cages = cages.iter().map(|cage| self.cages[cage.index()].circle.centre);
        let goals = if cages.len() > 0 { cages.collect() } else { vec![self.rules.table().centre()] };
        let spots = goals.into_iter().filter_map(|goal| Some((goal, self.legal_arrival(model, goal)?)));
        spots.min_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1))).map(|(_, spot)| spot)
    }

    /// The Latecomers that have a legal spot.
    pub(crate) fn arrivals(&self, side: Side) -> ModelSet {
        let has_room = |model: &&Model| self.legal_arrival(model, Point::default()).is_some();
        self.models_of(side).filter(|it| it.place == Place::Late).filter(has_room).map(|model| model.id).collect()
    }

    pub(crate) fn legal_arrival(&self, model: &Model, wish: Point) -> Option<Point> {
        let mut keep_out = self.taken(model, &[]);
        keep_out.extend(self.shunned(model).map(|(_, other)| other.grown(model.radius + self.rules.latecomer_gap)));
        // Right against the edge if that can be done, and else anywhere in contact with it.
        [0.0, self.rules.contact - MARGIN].into_iter().find_map(|gap| {
            let spots = self.edges(model, gap).into_iter().filter_map(|edge| nearest_room(edge, &keep_out, wish));
            spots.min_by(|a, b| a.distance(wish).total_cmp(&b.distance(wish)))
        })
    }

    /// Where the model's centre is when it is within `gap` of its own edge, the west edge or the east edge.
    fn edges(&self, model: &Model, gap: f64) -> [Rect; 3] {
        let Rect { min, max } = inset(self.half(model.side), model.radius);
        let own = match model.side {
            Side::South => Rect::new(min.x, min.y, max.x, min.y + gap),
            Side::North => Rect::new(min.x, max.y - gap, max.x, max.y),
        };
        [own, Rect::new(min.x, min.y, min.x + gap, max.y), Rect::new(max.x - gap, min.y, max.x, max.y)]
    }

    fn shunned(&self, model: &Model) -> impl Iterator<Item = (Blocker, Circle)> {
        let cages = self.cages.iter().map(|cage| (Blocker::Cage(cage.id), cage.circle));
        self.enemies_of(model).map(|enemy| (Blocker::Model(enemy.id), enemy.base())).chain(cages)
    }
}
