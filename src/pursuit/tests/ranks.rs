//! No mind is worse than the one beneath it, in any order of turns and for any size of pack.

use super::*;

const PACKS: [usize; 6] = [1, 2, 3, 4, 7, 33];
const STARTS: usize = 5;
/// The hunters' turns after which the prey has got away.
const PATIENCE: u32 = 30;

/// Blocks of two by two, with lanes between them. One hunter can be led round a block for ever.
fn blocks() -> Floor {
    Floor::new(8, 7, |at| at.x % 3 == 1 || at.y % 3 == 0 || at.x % 7 == 0)
}

/// Loops with detours, where the straight way is often shut.
fn maze() -> Floor {
    let rows =
        [".....#...", ".###.#.#.", ".#...#.#.", ".#.###...", ".#.....#.", ".#####.#.", "........."];
    Floor::from_rows(Tiling::Square, rows, |glyph| glyph != '#')
}

/// Every order of up to five letters, each in one of its spellings.
fn orders() -> Vec<Order> {
    let mut orders: Vec<Order> = Vec::new();
    for length in 2..=5 {
        for bits in 0..1 << length {
            let letter = |phase: u32| if bits >> phase & 1 == 1 { 'P' } else { 'E' };
            if let Ok(order) = String::from_iter((0..length).map(letter)).parse::<Order>()
                && orders.iter().all(|&known| order.phase_in(0, known).is_none())
            {
                orders.push(order);
            }
        }
    }
    orders
}

fn starts_on(floor: &Floor, pack_size: usize) -> Vec<Vec<Pos>> {
    let tiles = Vec::from_iter(floor.tiles());
    let dice = &mut dice(1, Stream::Lab, 0);
    (0..STARTS).map(|_| tiles.sample(dice, pack_size + 1).copied().collect()).collect()
}

struct Contest {
    minds: Minds,
    order: Order,
    /// The prey's place, and then the hunters'.
    starts: Vec<Vec<Pos>>,
    /// Whether the first hunter sits out every other turn.
    has_a_laggard: bool,
    patience: u32,
}

impl Contest {
    fn new(floor: Floor, order: Order, size: usize) -> Self {
        let starts = starts_on(&floor, size);
        Self { minds: Minds::new(floor), order, starts, has_a_laggard: false, patience: PATIENCE }
    }

    /// It keeps the tables, which serve a pack of any size.
    fn resize_pack(&mut self, size: usize) {
        self.starts = starts_on(self.minds.floor(), size);
    }

    fn catches(&mut self, hunting: Mind, fleeing: Mind) -> usize {
        (0..STARTS).filter(|&start| self.play(start, hunting, fleeing).is_some()).count()
    }

    /// The turns that a prey lasts against the best hunters, from all of the starts.
    fn lifetime(&mut self, fleeing: Mind) -> u32 {
        let patience = self.patience;
        (0..STARTS).map(|start| self.play(start, Mind::Perfect, fleeing).unwrap_or(patience)).sum()
    }

    /// The hunters' turns to the capture.
    fn play(&mut self, start: usize, hunting: Mind, fleeing: Mind) -> Option<u32> {
        let mut prey = self.starts[start][0];
        let mut pack = self.starts[start][1..].to_vec();
        let mut turns = 0;
        let mut phase = 0;
        let mut trail = Trail::default();
        let mut seen = BTreeSet::new();
        while turns < self.patience && !pack.contains(&prey) {
            // Minds with no memory that have come full circle will go round for ever.
            let moment = (phase % self.order.phases(), self.has_a_laggard && turns % 2 == 1);
            if trail.0.is_empty() && !seen.insert((moment, prey, pack.clone())) {
                return None;
            }
            let movers = Vec::from_iter((0..pack.len()).map(|it| it > 0 || turns % 2 == 0));
            let chase = Chase::new(&pack, prey).in_order(self.order, phase);
            let chase = if self.has_a_laggard { chase.moving(&movers) } else { chase };
            if self.order.pursuers_move(phase) {
                pack = self.minds.hunt(hunting, chase.along(&mut trail)).unwrap();
                turns += 1;
            } else {
                prey = self.minds.flee(fleeing, chase).unwrap();
            }
            phase += 1;
        }
        pack.contains(&prey).then_some(turns)
    }

    /// Of each mind from the least, against the best prey.
    fn hunters_ranked(&mut self) -> Vec<usize> {
        Mind::ALL.iter().map(|&mind| self.catches(mind, Mind::Perfect)).collect()
    }
}

#[test]
fn hunters_catch_the_best_prey_as_often_as_those_of_a_lesser_mind() {
    let mut totals = vec![0; Mind::ALL.len()];
    for order in orders() {
        for floor in [blocks(), maze()] {
            let mut contest = Contest::new(floor, order, 1);
            for size in PACKS {
                contest.resize_pack(size);
                let catches = contest.hunters_ranked();
                for (rank, &mind) in Mind::ALL.iter().enumerate() {
                    totals[rank] += catches[rank];
                    // Walls may split a pack of bricks into a pincer, where fields would queue.
                    let is_left_to_luck = mind == Mind::Field && size > 1;
                    let is_best = catches[..rank].iter().all(|&lesser| lesser <= catches[rank]);
                    assert!(is_best || is_left_to_luck, "{size} in {order}: {catches:?}");
                }
            }
        }
    }
    assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
}

#[test]
fn a_prey_lasts_as_long_against_the_best_hunters_as_one_of_a_lesser_mind() {
    for order in orders() {
        let mut contests = [blocks(), maze()].map(|it| Contest::new(it, order, 1));
        for size in PACKS {
            for contest in &mut contests {
                contest.resize_pack(size);
            }
            let lifetime = |&mind| contests.iter_mut().map(|it| it.lifetime(mind)).sum::<u32>();
            let turns = Vec::from_iter(Mind::ALL.iter().map(lifetime));
            // Only a table is exact. A search is allowed a tenth for luck.
            let is_exact = size > 2 || turns.iter().max() == turns.last();
            let is_near = turns.windows(2).all(|pair| pair[0] * 9 <= pair[1] * 10);
            assert!(is_exact && is_near, "{size} in {order}: {turns:?}");
        }
    }
}

#[test]
fn a_slow_perfect_pair_works_together_with_a_table_and_without() {
    let halls = |width, height| Floor::new(width, height, |at| at.x % 4 < 2 || at.y % 4 < 2);
    let order = Order::FAST_EVADER;
    let mut small = Contest::new(halls(13, 9), order, 2);
    assert_eq!(small.catches(Mind::Perfect, Mind::Perfect), STARTS);
    let mut large = Contest::new(halls(25, 17), order, 2);
    let catches = large.catches(Mind::Perfect, Mind::Field);
    assert!(catches > 0 && catches == large.catches(Mind::Cunning, Mind::Field), "{catches}");
}

#[test]
fn hunters_of_different_speeds_still_hunt_as_a_pack() {
    let even = Contest::new(blocks(), Order::EVEN, 2);
    let catches = Contest { has_a_laggard: true, patience: 150, ..even }.hunters_ranked();
    assert!(catches[1] < STARTS && catches[2..] == [STARTS; 2], "{catches:?}");
}
