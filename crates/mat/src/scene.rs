//! Keeping entities in step with a game's view.

use std::hash::Hash;

use bevy::ecs::component::Mutable;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rangeband_geometry::Pose;

use crate::{Movable, Solid, Token};

/// The component that says what an entity stands for, such as a ship or a damage tile.
pub trait SceneItem: Component<Mutability = Mutable> + PartialEq {
    type Id: Eq + Hash;

    /// Items with the same id are one thing, whose entity lasts while the rest of the item changes.
    fn id(&self) -> Self::Id;
}

/// One thing that should be on the mat just now.
pub struct Placed<T> {
    item: T,
    pose: Pose,
    movable: Option<Movable>,
    is_solid: bool,
    glides: bool,
    entrance: Option<Pose>,
}

impl<T> Placed<T> {
    pub fn at(item: T, pose: Pose) -> Self {
        Self { item, pose, movable: None, is_solid: false, glides: true, entrance: None }
    }

    pub fn movable(self, movable: Option<Movable>) -> Self {
        Self { movable, ..self }
    }

    pub fn solid(self, is_solid: bool) -> Self {
        Self { is_solid, ..self }
    }

    /// It is at each new pose at once.
    pub fn without_gliding(self) -> Self {
        Self { glides: false, ..self }
    }

    /// If it is new, it glides in from there.
    pub fn entering_from(self, entrance: Option<Pose>) -> Self {
        Self { entrance, ..self }
    }
}

/// Spawns, moves and despawns entities to match a list: `list_ships.pipe(mirror_scene::<Ship>)`.
///
/// It writes only what differs, so `Added<T>` and `Changed<T>` tell a game when to give an entity its art.
pub fn mirror_scene<T: SceneItem>(
    In(scene): In<Vec<Placed<T>>>,
    mut commands: Commands,
    mut entities: Query<(Entity, &mut T, &mut Token, Option<&Movable>, Has<Solid>)>,
) {
    let mut unseen = HashMap::<_, _>::from_iter(entities.iter().map(|(entity, item, ..)| (item.id(), entity)));
    for placed in scene {
        let Some(Ok((entity, mut item, mut token, movable, is_solid))) =
            unseen.remove(&placed.item.id()).map(|it| entities.get_mut(it))
        else {
            let mut token = Token::at(placed.entrance.unwrap_or(placed.pose));
            token.glide_to(placed.pose);
            let mut entity = commands.spawn((placed.item, token));
            set_handling(&mut entity, placed.movable, placed.is_solid);
            continue;
        };
        item.set_if_neq(placed.item);
        match placed.glides {
            _ if token.rest() == placed.pose => {}
            true => token.glide_to(placed.pose),
            false => token.jump_to(placed.pose),
        }
        if (movable.copied(), is_solid) != (placed.movable, placed.is_solid) {
            set_handling(&mut commands.entity(entity), placed.movable, placed.is_solid);
        }
    }
    // In a fixed order, so that a seeded run gives out the same entities each time.
    let mut gone = Vec::from_iter(unseen.into_values());
    gone.sort_unstable();
    for entity in gone {
        commands.entity(entity).despawn();
    }
}

fn set_handling(entity: &mut EntityCommands, movable: Option<Movable>, is_solid: bool) {
    match movable {
        Some(movable) => entity.insert(movable),
        None => entity.remove::<Movable>(),
    };
    if is_solid {
        entity.insert(Solid)
    } else {
        entity.remove::<Solid>()
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Component, Clone, Copy, Debug, PartialEq)]
    struct Pawn {
        number: u8,
        life: u8,
    }

    impl SceneItem for Pawn {
        type Id = u8;

        fn id(&self) -> u8 {
            self.number
        }
    }

    #[derive(Resource, Default)]
    struct View {
        pawns: Vec<(u8, u8, f64)>,
        is_deploying: bool,
        touched: usize,
    }

    fn app() -> App {
        let list = |view: Res<View>| {
            let movable = view.is_deploying.then_some(Movable { turns: true });
            let place = |&(number, life, x)| {
                Placed::at(Pawn { number, life }, Pose::new(x, 0.0, 0.0)).movable(movable).solid(view.is_deploying)
            };
            Vec::from_iter(view.pawns.iter().map(place))
        };
        let count = |mut view: ResMut<View>, touched: Query<(), Or<(Changed<Pawn>, Changed<Token>)>>| {
            view.touched = touched.count()
        };
        let mut app = App::new();
        app.init_resource::<View>().add_systems(Update, (list.pipe(mirror_scene::<Pawn>), count).chain());
        app
    }

    fn show(app: &mut App, pawns: &[(u8, u8, f64)]) -> Vec<(Entity, Pawn, f64)> {
        app.world_mut().resource_mut::<View>().pawns = pawns.into();
        app.update();
        let mut query = app.world_mut().query::<(Entity, &Pawn, &Token)>();
        let mut shown =
            Vec::from_iter(query.iter(app.world()).map(|(entity, pawn, token)| (entity, *pawn, token.rest().x)));
        shown.sort_by_key(|(_, pawn, _)| pawn.number);
        shown
    }

    #[test]
    fn an_entity_lasts_while_its_piece_moves_and_changes_and_goes_with_it() {
        let app = &mut app();
        let first = show(app, &[(1, 3, 10.0), (2, 3, 20.0)]);
        let later = show(app, &[(3, 3, 30.0), (1, 2, 15.0)]);
        assert_eq!((later.len(), later[0]), (2, (first[0].0, Pawn { number: 1, life: 2 }, 15.0)));
        assert!(later[1].1.number == 3 && app.world().get_entity(first[1].0).is_err());
    }

    #[test]
    fn nothing_is_written_until_the_view_changes() {
        let app = &mut app();
        let touched = [10.0, 10.0, 11.0].map(|x| {
            show(app, &[(1, 3, x), (2, 3, 20.0)]);
            app.world().resource::<View>().touched
        });
        assert_eq!(touched, [2, 0, 1]);
    }

    #[test]
    fn a_piece_can_be_moved_and_is_solid_only_while_the_list_says_so() {
        let app = &mut app();
        app.world_mut().resource_mut::<View>().is_deploying = true;
        let pawn = show(app, &[(1, 3, 10.0)])[0].0;
        assert!(app.world_mut().entity_mut(pawn).get_components::<(&Movable, &Solid)>().is_ok());
        app.world_mut().resource_mut::<View>().is_deploying = false;
        show(app, &[(1, 3, 10.0)]);
        let pawn = app.world().entity(pawn);
        assert!(!pawn.contains::<Movable>() && !pawn.contains::<Solid>());
    }
}
