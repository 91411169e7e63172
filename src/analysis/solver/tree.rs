//! The states that have been expanded, and how each was reached.

use super::moves::{Move, inputs_of};
use crate::sim::{Input, Player, Scene, State};

pub type NodeId = u32;

/// A state without its scene, which is large and seldom changes but for its clock.
struct Node {
    player: Player,
    clock: u32,
    scene: u32,
    parent: NodeId,
    by: Move,
}

pub struct Tree {
    start: State,
    nodes: Vec<Node>,
    scenes: Vec<Scene>,
}

impl Tree {
    pub const ROOT: NodeId = 0;

    pub fn new(start: &State) -> Self {
        let by = Move { input: start.controls.held, ticks: 0 };
        let root = Node { player: start.player, clock: start.scene.clock, scene: 0, parent: Self::ROOT, by };
        Self { start: start.clone(), nodes: vec![root], scenes: vec![start.scene.clone()] }
    }

    pub fn add(&mut self, parent: NodeId, by: Move, state: &State) -> NodeId {
        if by.ticks == 0 {
            return parent;
        }
        let mut scene = self.nodes[parent as usize].scene;
        let known = &mut self.scenes[scene as usize];
        known.clock = state.scene.clock;
        if *known != state.scene {
            scene = self.scenes.len() as u32;
            self.scenes.push(state.scene.clone());
        }
        self.nodes.push(Node { player: state.player, clock: state.scene.clock, scene, parent, by });
        (self.nodes.len() - 1) as NodeId
    }

    pub fn state(&self, id: NodeId) -> State {
        let node = &self.nodes[id as usize];
        State {
            tick: self.start.tick + (node.clock - self.start.scene.clock),
            deaths: self.start.deaths,
            // No move holds both directions, so only what is held carries over to the next tick.
            controls: self.start.controls.then(node.by.input),
            player: node.player,
            scene: Scene { clock: node.clock, ..self.scenes[node.scene as usize].clone() },
        }
    }

    /// One for each tick from the start to `id`, and then through `last`.
    pub fn inputs(&self, id: NodeId, last: Move) -> Vec<Input> {
        let ids = std::iter::successors(Some(id), |id| Some(self.nodes[*id as usize].parent));
        let moves = ids.take_while(|id| *id != Self::ROOT).map(|id| self.nodes[id as usize].by);
        inputs_of([last].into_iter().chain(moves))
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<Node>() + self.scenes.len() * 2 * size_of::<Scene>()
    }
}
