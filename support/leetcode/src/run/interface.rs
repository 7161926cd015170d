//! Describes the methods that LeetCode calls, and their types.

#[derive(Clone, Debug, PartialEq)]
pub struct Interface {
    /// The one method of `Solution`. In a design problem, such as LRU Cache, this holds each type's `new` and
    /// then its other methods.
    pub methods: Vec<Method>,
    pub is_design: bool,
    /// In a `Codec` problem, the call that encodes its argument and then decodes the result.
    pub round_trip: Option<Method>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub owner: String,
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// This is `None` if the method returns nothing or is a constructor.
    pub result: Option<Type>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub borrow: Borrow,
    pub kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Borrow {
    Owned,
    Shared,
    Mutable,
}

/// An item inside `depth` levels of `Vec`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub depth: usize,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Integer {
        is_signed: bool,
        bits: u32,
        name: &'static str,
    },
    Float(&'static str),
    Bool,
    Char,
    Text,
    /// `Option<Box<ListNode>>`.
    List,
    /// `Option<Rc<RefCell<TreeNode>>>`.
    Tree,
}

impl Method {
    /// The index of the first `&mut` parameter. A method that returns nothing leaves its answer there.
    pub fn changed(&self) -> Option<usize> {
        self.parameters.iter().position(|parameter| parameter.borrow == Borrow::Mutable)
    }

    /// The index of the `&mut` list, if the method returns how many items of that list it has kept. The
    /// answer then has the form `2, nums = [1,2,_]`.
    pub fn kept(&self) -> Option<usize> {
        let counts = matches!(self.result, Some(Type { depth: 0, item: Item::Integer { .. } }));
        self.changed().filter(|&index| counts && self.parameters[index].kind.depth > 0)
    }

    /// A case may give the parameter at `index` as values of nodes in a tree, as in `root = [2,1], p = 1`.
    /// This returns the index of the parameter that holds that tree.
    pub fn tree_of(&self, index: usize) -> Option<usize> {
        let takes_nodes = matches!(self.parameters[index].kind, Type { depth: 0 | 1, item: Item::Tree });
        self.parameters[..index].iter().position(|earlier| earlier.kind.is_tree()).filter(|_| takes_nodes)
    }

    /// The type of the answer: the result's type, or else the type of the parameter that the method changes.
    pub fn answer(&self) -> Option<Type> {
        self.result.or(self.changed().map(|index| self.parameters[index].kind))
    }
}

impl Type {
    /// The type of a node's value.
    pub const VALUE: Self = Self { depth: 0, item: Item::Integer { is_signed: true, bits: 32, name: "i32" } };

    /// The type of the items, if a value of this type is written as a list.
    pub fn inner(self) -> Option<Self> {
        match self {
            Self { depth: 0, item: Item::List | Item::Tree } => Some(Self::VALUE),
            Self { depth, item } => Some(Self { depth: depth.checked_sub(1)?, item }),
        }
    }

    pub fn is_tree(self) -> bool {
        self == Self { depth: 0, item: Item::Tree }
    }
}
