//! The positions that a search has reached, and the way to each.

use super::key::{ByKey, Key, Means};
use crate::game::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct NodeId(u32);

/// How much of a position is still to be searched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Novelty {
    New,
    /// It was reached before facing another way, so only a bolt can turn out differently.
    NewHeading,
    /// It has since been reached sooner, or with more.
    Outdone,
}

struct Node {
    came_by: Option<(NodeId, Command)>,
    means: Means,
    novelty: Novelty,
    /// The one before it with the same key.
    alike: Option<NodeId>,
}

#[derive(Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    latest: ByKey<NodeId>,
}

impl Tree {
    /// It then takes about 200 MiB.
    const MOST_NODES: usize = 1_800_000;

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= Self::MOST_NODES
    }

    /// `None` if the position is nothing new.
    pub fn add(
        &mut self,
        key: Key,
        means: Means,
        came_by: Option<(NodeId, Command)>,
    ) -> Option<NodeId> {
        let id = NodeId(self.nodes.len() as u32);
        let latest = self.latest.entry(key).or_insert(id);
        let alike = Some(*latest).filter(|&it| it != id);
        let mut novelty = Novelty::New;
        let mut next = alike;
        while let Some(NodeId(index)) = next {
            let other = &mut self.nodes[index as usize];
            if other.means.cover(&means) {
                return None;
            } else if means.cover(&other.means) {
                other.novelty = Novelty::Outdone;
            } else if other.novelty == Novelty::New && other.means.outweigh(&means) {
                novelty = Novelty::NewHeading;
            }
            next = other.alike;
        }
        *latest = id;
        self.nodes.push(Node { came_by, means, novelty, alike });
        Some(id)
    }

    pub fn novelty(&self, NodeId(index): NodeId) -> Novelty {
        self.nodes[index as usize].novelty
    }

    /// The commands that lead to a node.
    pub fn line(&self, to: NodeId) -> Vec<Command> {
        let came_by = |NodeId(index)| self.nodes[index as usize].came_by;
        let ways = std::iter::successors(came_by(to), |&(parent, _)| came_by(parent));
        let mut line: Vec<_> = ways.map(|(_, command)| command).collect();
        line.reverse();
        line
    }
}
