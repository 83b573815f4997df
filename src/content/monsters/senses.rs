//! What a monster knows as it makes up its mind, and what it can decide.

use crate::content::{Site, Stance};
use crate::grid::{Dir, Floor, Pos, Ray};
use crate::pursuit::DistanceField;

/// How many steps a shot or a bolt flies.
pub(crate) const SHOT_RANGE: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Plan {
    Wait,
    /// To a tile that is a legal step away, or to its own. A step at the player is a strike.
    Step(Pos),
    /// Toward the prey, with its pack if it has one.
    Approach,
    /// Away from the prey. Where the rules say so, one that is cornered warns and then bites.
    Evade,
    /// Turning toward a line of fire, and shooting if it comes to bear.
    Shoot(Ray),
    /// Turning toward a tile with no shot to take, and then stepping.
    Cover {
        toward: Pos,
        step: Pos,
    },
    /// Eating the evader on a tile that is a legal step away. It needs `kills_monsters`.
    Maul(Pos),
    /// Starting its wind-up, with a direction if that marks a line. Its next move is the release.
    WindUp(Option<Dir>),
}

/// Where a method names a field of the monster's `Tactic`, a test fails if the row rules it out.
pub(crate) trait Senses {
    fn place(&self) -> Pos;

    /// Where it thinks that the player is, which may be a decoy.
    fn prey(&self) -> Pos;

    /// The prey's step in this turn, if it took one.
    fn prey_course(&self) -> Option<Dir>;

    /// The way that the player faces. It needs `watches_heading`.
    fn prey_heading(&self) -> Dir;

    /// The tiles of the player's longest move.
    fn prey_stride(&self) -> i32;

    /// Whether it is ready to shoot or to wind up again.
    fn is_loaded(&self) -> bool;

    /// Whether a friend behind it is waiting for it to make way.
    fn is_jostled(&self) -> bool;

    fn floor(&self) -> &Floor;

    /// The tiles within `steps` that it could hide in.
    fn cover_within(&self, steps: i32) -> Vec<Pos>;

    /// Of a tile within `heeds`.
    fn is_vacant(&self, at: Pos) -> bool;

    /// Of a tile within `heeds`.
    fn has_monster(&self, at: Pos) -> bool;

    /// The latest step of the monster on a tile. It needs `watches_courses`.
    fn course_of(&self, at: Pos) -> Option<Dir>;

    /// The stance of each monster that its horn would turn, with a `reach` within `heeds`.
    fn listeners(&self, reach: i32) -> Vec<Stance>;

    /// The tiles that its wind-up would mark.
    fn would_mark(&self, dir: Option<Dir>) -> Vec<Pos>;

    /// The evader that is the fewest steps away, of those that can be eaten, within `heeds`.
    fn nearest_meal(&mut self, reach: i32) -> Option<Pos>;

    /// Whether it holds back because a friend is on `line`, short of `target`.
    fn spares_a_friend(&self, line: &mut dyn Iterator<Item = Pos>, target: Pos) -> bool;

    /// The same for a shot.
    fn holds_its_fire(&self, ray: Ray) -> bool;

    /// A line to a tile that nothing opaque blocks.
    fn line_to(&self, at: Pos) -> Option<Ray>;

    /// The line on which a shot would meet something that holds its `course`.
    fn lead(&self, at: Pos, course: Option<Dir>) -> Option<Ray>;

    /// The steps from each tile to the nearest such site, if the task has any.
    fn steps_to(&mut self, site: Site) -> Option<&DistanceField>;

    /// The next tile on its own way to the prey.
    fn approach(&mut self) -> Pos;

    /// The first step of a way to `goal`, if it is onto a vacant tile.
    fn step_toward(&mut self, goal: Pos) -> Option<Pos>;

    /// A step that widens the gap to the prey, if that is less than `wanted`.
    fn retreat(&mut self, wanted: i32) -> Option<Pos>;
}
