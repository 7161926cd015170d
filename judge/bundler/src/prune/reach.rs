//! Marks what the solution can reach. An impl of a trait needs no caller: it is live as soon as its trait
//! and its types are, which is what keeps `Drop`, operators and blanket impls.

use std::collections::{BTreeSet, HashMap};

use super::conditions::{Condition, Conditions};
use super::generated::Generated;
use super::graph::Graph;
use super::index::{Id, Kind};
use super::resolve::{Ambient, Resolution};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Life {
    #[default]
    Dead,
    /// The node is reached by name. It stays unless the compiler finds it unused.
    Reached,
    /// The node is reached from code whose uses the compiler does not count, so it stays whatever the
    /// compiler finds.
    Pinned,
}

impl Life {
    /// The life of a node that needs all of `lives`. It is dead if any of them is dead, and otherwise pinned
    /// if any is pinned.
    fn jointly(mut lives: impl Iterator<Item = Self>) -> Self {
        let both = |so_far: Self, life: Self| (life != Self::Dead).then(|| so_far.max(life));
        lives.try_fold(Self::Reached, both).unwrap_or(Self::Dead)
    }
}

/// What the compiler has taught us so far.
#[derive(Clone, Default, PartialEq)]
pub struct Evidence {
    pub unused: BTreeSet<Id>,
    /// Nodes that stay although the compiler takes them for dead, along with all that they mention.
    pub pinned: BTreeSet<Id>,
    /// Impls, and macro calls that write them, which the program never calls on this platform.
    pub idle: BTreeSet<Id>,
}

/// Where the search starts.
#[derive(Default)]
pub struct Start {
    /// What stays in any case.
    pub roots: Vec<Id>,
    /// What stays until the compiler finds it unused.
    pub suspects: Vec<Id>,
    /// Whether every member of a live type or trait is such a suspect too.
    pub suspects_members: bool,
    /// The members that are never suspects, because they need something that cannot be inlined.
    pub unfit_members: BTreeSet<Id>,
}

pub fn reach(graph: &Graph, conditions: &Conditions, start: &Start, evidence: &Evidence) -> Vec<Life> {
    let life = vec![Life::Dead; graph.index().nodes.len()];
    let mut search =
        Search { graph, conditions, start, evidence, life, members: HashMap::new(), pending: Vec::new() };
    start.roots.iter().chain(&start.suspects).for_each(|&root| search.mark(root, Life::Reached));
    while !search.pending.is_empty() {
        while let Some(id) = search.pending.pop() {
            search.follow(id);
        }
        (0..search.life.len()).for_each(|id| search.mark(id, search.implied_life(id)));
    }
    search.life
}

struct Search<'g, 'a> {
    graph: &'g Graph<'a>,
    conditions: &'g Conditions,
    start: &'g Start,
    evidence: &'g Evidence,
    life: Vec<Life>,
    /// The member names that live code mentions.
    members: HashMap<&'a str, Life>,
    pending: Vec<Id>,
}

impl Search<'_, '_> {
    fn mark(&mut self, id: Id, mut life: Life) {
        if life == Life::Reached && (self.graph.node(id).is_hidden || self.evidence.pinned.contains(&id)) {
            life = Life::Pinned;
        }
        if life > self.life[id] && (life == Life::Pinned || !self.evidence.unused.contains(&id)) {
            self.life[id] = life;
            self.pending.push(id);
        }
    }

    fn mark_all(&mut self, meaning: &Resolution, life: Life) {
        let is_hidden = meaning.route.iter().any(|&step| self.graph.node(step).is_hidden);
        let life = if is_hidden { Life::Pinned } else { life };
        let is_unused = |id: &Id| life < Life::Pinned && self.evidence.unused.contains(id);
        if meaning.targets.is_empty() || !meaning.targets.iter().all(is_unused) {
            meaning.nodes().for_each(|id| self.mark(id, life));
        }
    }

    fn follow(&mut self, id: Id) {
        let (graph, life) = (self.graph, self.life[id]);
        self.mark(graph.node(id).parent, Life::Reached);
        let needs = graph.needs(id);
        // A hidden macro is hidden code wherever it is called.
        let life = if needs.authors.iter().any(|&it| graph.node(it).is_hidden) { Life::Pinned } else { life };
        needs.named.iter().for_each(|meaning| self.mark_all(meaning, life));
        let members: BTreeSet<&str> =
            needs.authors.iter().flat_map(|&it| graph.node(it).mentions.members.iter().copied()).collect();
        for &name in &members {
            let known = self.members.entry(name).or_default();
            *known = life.max(*known);
        }
        for Ambient { chain, meaning } in needs.scopes.iter().flat_map(|&scope| graph.ambient(scope)) {
            let is_offered = |&target: &Id| self.may_offer(target, &members, life);
            let is_cut = life < Life::Pinned && chain.iter().any(|link| self.evidence.unused.contains(link));
            if !is_cut && (meaning.is_external || meaning.targets.iter().any(is_offered)) {
                self.mark_all(meaning, life);
            }
        }
    }

    /// Whether a trait in scope may be where one of these members comes from.
    fn may_offer(&self, id: Id, members: &BTreeSet<&str>, life: Life) -> bool {
        if let Some(generated) = self.graph.generated.get(&id) {
            return generated.declares_trait;
        }
        self.graph.index().children[id].iter().any(|&child| match &self.graph.node(child).kind {
            Kind::Member(name) => {
                (members.contains(name.as_str()) || self.is_suspect_member(child))
                    && (life == Life::Pinned || !self.evidence.unused.contains(&child))
            }
            _ => !self.graph.node(child).mentions.macros.is_empty(),
        })
    }

    /// The life that a node has from the state of others, without being named by a path.
    fn implied_life(&self, id: Id) -> Life {
        let node = self.graph.node(id);
        let reached_if = |condition: bool| if condition { Life::Reached } else { Life::Dead };
        let parent_is_live = self.life[node.parent] > Life::Dead;
        match &node.kind {
            _ if self.holds(self.conditions.of_effects.get(&id)) > Life::Dead => Life::Pinned,
            _ if self.evidence.idle.contains(&id) && self.applies(id) < Life::Pinned => Life::Dead,
            Kind::Nameless => reached_if(parent_is_live),
            Kind::Impl(header) => reached_if(header.is_for_trait && self.applies(id) > Life::Dead),
            Kind::MacroCall => {
                let Generated { is_opaque, hides_impl, .. } = self.graph.generated[&id];
                let is_suspect = (is_opaque && parent_is_live) || (hides_impl && self.library_is_live(id));
                reached_if(is_suspect || self.applies(id) > Life::Dead)
            }
            Kind::Fixture => reached_if(parent_is_live || self.applies(node.parent) > Life::Dead),
            Kind::Member(name) => self.member_life(id, name),
            Kind::Template(_) => self.implementation_life(id),
            _ => Life::Dead,
        }
    }

    fn member_life(&self, id: Id, name: &str) -> Life {
        let owner = self.graph.node(id).parent;
        let owner_life = match &self.graph.node(owner).kind {
            Kind::Impl(header) if header.is_for_trait => return self.implementation_life(id),
            Kind::Impl(_) => self.applies(owner),
            _ => self.life[owner],
        };
        match self.members.get(name) {
            Some(&mention) => Life::jointly([owner_life, mention].into_iter()),
            None if self.is_suspect_member(id) => owner_life.min(Life::Reached),
            None => Life::Dead,
        }
    }

    /// A hidden member is never a suspect, because the compiler could never report it as unused.
    fn is_suspect_member(&self, id: Id) -> bool {
        self.start.suspects_members
            && !self.graph.node(id).is_hidden
            && !self.start.unfit_members.contains(&id)
    }

    /// A member of a trait's impl is removed only if the trait's declaration of that member is removed.
    fn implementation_life(&self, id: Id) -> Life {
        let declared =
            self.graph.declarations.get(&id).and_then(|all| all.iter().map(|&it| self.life[it]).max());
        let lives = [self.life[self.graph.node(id).parent], declared.unwrap_or(Life::Reached)];
        Life::jointly(lives.into_iter())
    }

    fn library_is_live(&self, id: Id) -> bool {
        self.graph.index().library_of(id).is_none_or(|library| self.life[library] > Life::Dead)
    }

    /// Dead unless the types that an impl or macro call is about are live; pinned if one of them is.
    fn applies(&self, id: Id) -> Life {
        self.holds(self.conditions.to_apply.get(&id).filter(|_| self.library_is_live(id)))
    }

    fn holds(&self, any_of: Option<&Vec<Condition>>) -> Life {
        let of_variants =
            |variants: &BTreeSet<Id>| variants.iter().map(|&id| self.life[id]).max().unwrap_or_default();
        let of_condition = |condition: &Condition| Life::jointly(condition.iter().map(of_variants));
        any_of.into_iter().flatten().map(of_condition).max().unwrap_or_default()
    }
}
