//! Retrograde analysis on bitsets: the positions won within 1 turn, then 2, until none is added.

use super::block::{SIDE, ones, transpose};
use super::groups::Groups;
use super::news::Growth;
use super::shape::Shape;
use super::sheet::Sheet;
use super::step::{self, Step};
use super::values::Values;
use super::{limits, threads};
use crate::pursuit::{DuelError, Graph, Order};

/// If fewer blocks than this have grown, a step is over before another thread would wake.
const BLOCKS_WORTH_SHARING: usize = 400;
const PROGRESS_SAMPLES: usize = 256;

/// A position as its partner, pursuer and evader, by the solver's numbers.
#[inline]
pub(super) fn locate(
    numbers: &[u16],
    paired: bool,
    [a, b]: [usize; 2],
    evader: usize,
) -> [usize; 3] {
    let a = usize::from(numbers[a]);
    let b = usize::from(numbers[b]);
    [if paired { a.max(b) } else { 0 }, a.min(b), numbers[evader].into()]
}

pub(super) struct Solver {
    groups: Groups,
    order: Order,
    paired: bool,
    /// By phase and partner.
    layers: Vec<Vec<Sheet>>,
    turns: u32,
}

impl Solver {
    /// `is_kept` says which phases get a table of values.
    pub fn new(
        graph: &Graph,
        order: Order,
        pursuers: usize,
        is_kept: impl Fn(usize) -> bool,
    ) -> Result<Self, DuelError> {
        let nodes = graph.nodes();
        let paired = pursuers == 2;
        limits::check_size(nodes, order, pursuers)?;
        let groups = Groups::of(graph);
        let count = groups.count();
        let layer = |phase| {
            let follows_pursuers = order.pursuers_move(phase + order.phases() - 1);
            let keeps_values = is_kept(phase);
            let sheet = |partner: Option<usize>| {
                let pursuer_groups = partner.map_or(count, |partner| partner / SIDE + 1);
                let shape = Shape::new(follows_pursuers, pursuer_groups, count);
                Sheet::captures(shape, nodes, partner, keeps_values)
            };
            let is_large = nodes * count > BLOCKS_WORTH_SHARING;
            // An empty graph has no position, and so no sheet.
            let mut sheets = if paired || nodes == 0 {
                threads::map(&mut vec![(); nodes], is_large, |(partner, _)| sheet(Some(partner)))
            } else {
                vec![sheet(None)]
            };
            spread_news(&mut sheets, &groups, paired);
            sheets
        };
        let layers = (0..order.phases()).map(layer).collect();
        Ok(Self { groups, order, paired, layers, turns: 0 })
    }

    /// The turns that the pursuers have been allowed so far.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whether those turns win a position at phase 0.
    pub fn is_won(&self, pair: [usize; 2], evader: usize) -> bool {
        let [partner, pursuer, evader] = locate(&self.groups.numbers, self.paired, pair, evader);
        self.layers[0][partner].is_won(pursuer, evader)
    }

    /// An estimate, from the same scattered positions each time.
    pub fn share_won(&self) -> f64 {
        let nodes = self.groups.numbers.len() as f64;
        let is_won = |&sample: &usize| {
            // Multiples of these fill a cube evenly. They are 1/g, 1/g² and 1/g³, where g⁴ = g + 1.
            let [a, b, evader] = [0.819_172_5, 0.671_043_6, 0.549_700_5]
                .map(|stride: f64| ((sample as f64 * stride).fract() * nodes) as usize);
            self.is_won([a, if self.paired { b } else { a }], evader)
        };
        (0..PROGRESS_SAMPLES).filter(is_won).count() as f64 / PROGRESS_SAMPLES as f64
    }

    /// Allows the pursuers one more turn, and returns whether that wins anything new.
    pub fn advance(&mut self) -> bool {
        let order = self.order;
        let phases = self.order.phases();
        self.turns += 1;
        // A pursuers' phase must see its successor as of the last pass, and an evader's phase as
        // of this one. Starting just after an evader's phase, no run of either wraps wrongly.
        let starts_run =
            |&phase: &usize| order.pursuers_move(phase) && !order.pursuers_move(phase + phases - 1);
        let first = (0..phases).find(starts_run).expect("an order has both letters");
        let cycle = (first..first + phases).map(|phase| phase % phases);
        let pursuing = cycle.clone().filter(|&phase| order.pursuers_move(phase));
        for phase in pursuing.chain(cycle.rev().filter(|&phase| !order.pursuers_move(phase))) {
            self.advance_phase(phase);
        }
        self.layers.iter().flatten().any(|sheet| !sheet.news.grown.is_empty())
    }

    fn advance_phase(&mut self, phase: usize) {
        let mut sheets = std::mem::take(&mut self.layers[phase]);
        let next = &self.layers[self.order.after(phase)];
        let step = Step { groups: &self.groups, paired: self.paired, next, turns: self.turns };
        let grown: usize = next.iter().map(|sheet| sheet.news.grown.len()).sum();
        let is_large = self.paired && grown > BLOCKS_WORTH_SHARING;
        threads::map(&mut sheets, is_large, |(partner, sheet)| step::take(&step, partner, sheet));
        spread_news(&mut sheets, &self.groups, self.paired);
        self.layers[phase] = sheets;
    }

    /// The solver's number for each node, and the values by phase and partner.
    pub fn into_tables(self) -> (Vec<u16>, Vec<Option<Vec<Values>>>) {
        let table = |sheets: Vec<Sheet>| sheets.into_iter().map(Sheet::into_values).collect();
        (self.groups.numbers, self.layers.into_iter().map(table).collect())
    }
}

/// Readies what has grown for the step that will read these sheets.
fn spread_news(sheets: &mut [Sheet], groups: &Groups, paired: bool) {
    let partner_moves = paired && sheets.first().is_some_and(|it| it.shape.words_are_pursuers);
    if partner_moves {
        mirror_growth(sheets, groups.count());
    }
    for sheet in sheets {
        sheet.news.index(sheet.shape.lines, groups, partner_moves);
    }
}

/// A move can make the pursuer the partner. So each sheet is also told what grew among its
/// positions that are stored the other way round.
fn mirror_growth(sheets: &mut [Sheet], groups: usize) {
    for group in 1..groups {
        let (earlier, partners) = sheets.split_at_mut(group * SIDE);
        let mut blocks = vec![[0; SIDE]; groups * group];
        for (place, sheet) in partners.iter().take(SIDE).enumerate() {
            for growth in sheet.news.grown.iter().filter(|growth| growth.group < group) {
                blocks[growth.line * group + growth.group][place] = growth.words;
            }
        }
        for (index, block) in blocks.iter_mut().enumerate() {
            let line = index / group;
            let first = index % group * SIDE;
            let pursuers = block.iter().fold(0, |any, words| any | words);
            let mut words = [0; SIDE];
            if pursuers != 0 {
                transpose(block, &mut words);
            }
            for place in ones(pursuers) {
                earlier[first + place].news.grown.push(Growth { line, group, words: words[place] });
            }
        }
    }
}
