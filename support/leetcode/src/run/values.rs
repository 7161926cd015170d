//! Converts Rust values to and from literals.

use super::literal::{write_list, write_string};
use super::{Literal, MOST_BYTES};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt::Write;
use std::rc::Rc;

pub trait Value: Sized {
    fn read(literal: Literal) -> Option<Self>;
    fn write(&self, text: &mut String);
}

/// Gives access to a `ListNode`. That type is defined in the solution's crate, so that a solution can
/// implement traits such as `Ord` for it.
pub trait ListLink: Sized {
    fn link(value: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, Option<&Self>);
}

/// Gives access to a `TreeNode`, which is also defined in the solution's crate.
pub trait TreeLink: Sized {
    fn leaf(value: i32) -> Self;
    fn parts(&self) -> (i32, [Tree<Self>; 2]);
    fn children(&mut self) -> [&mut Tree<Self>; 2];
}

type Tree<Node> = Option<Rc<RefCell<Node>>>;

macro_rules! numbers {
    ($read:expr, $($number:ty),*) => {$(
        impl Value for $number {
            #[inline]
            fn read(literal: Literal) -> Option<Self> {
                $read(literal)
            }

            #[inline]
            fn write(&self, text: &mut String) {
                write!(text, "{self:?}").expect("a string takes any text");
            }
        }
    )*};
}

numbers!(|it: Literal| it.integer(true, Self::BITS)?.try_into().ok(), i8, i16, i32, i64, isize);
numbers!(|it: Literal| it.integer(false, Self::BITS)?.try_into().ok(), u8, u16, u32, u64, usize);
numbers!(|it: Literal| it.text().parse().ok(), i128, u128, f32, f64);

impl Value for bool {
    fn read(literal: Literal) -> Option<Self> {
        literal.boolean()
    }

    fn write(&self, text: &mut String) {
        text.push_str(if *self { "true" } else { "false" });
    }
}

impl Value for String {
    fn read(literal: Literal) -> Option<Self> {
        literal.string()
    }

    fn write(&self, text: &mut String) {
        write_string(self, text);
    }
}

impl Value for char {
    fn read(literal: Literal) -> Option<Self> {
        literal.string()?.parse().ok()
    }

    fn write(&self, text: &mut String) {
        write_string(self.encode_utf8(&mut [0; 4]), text);
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(literal: Literal) -> Option<Self> {
        literal.items()?.map(T::read).collect()
    }

    fn write(&self, text: &mut String) {
        write_list(self.iter(), text, T::write);
    }
}

impl<Node: ListLink> Value for Option<Box<Node>> {
    fn read(literal: Literal) -> Option<Self> {
        let values = Vec::<i32>::read(literal)?.into_iter();
        Some(values.rfold(None, |next, value| Some(Box::new(Node::link(value, next)))))
    }

    fn write(&self, text: &mut String) {
        let nodes = std::iter::successors(self.as_deref(), |node| node.parts().1);
        write_list(nodes, text, |node, text| node.parts().0.write(text));
    }
}

/// A tree is written in level order, with `null` for a missing child.
impl<Node: TreeLink> Value for Tree<Node> {
    fn read(literal: Literal) -> Option<Self> {
        let mut nodes =
            literal.items()?.map(|item| Some(Rc::new(RefCell::new(Node::leaf(i32::read(item)?)))));
        let root = nodes.next().flatten();
        let mut parents = VecDeque::from_iter(root.clone());
        while let Some(parent) = parents.pop_front() {
            for child in parent.borrow_mut().children() {
                *child = nodes.next().flatten();
                parents.extend(child.clone());
            }
        }
        Some(root)
    }

    fn write(&self, text: &mut String) {
        text.push('[');
        let (mut waiting, mut end) = (VecDeque::from([self.clone()]), text.len());
        while let Some(place) = waiting.pop_front() {
            assert!(text.len() <= MOST_BYTES, "the answer's tree has a cycle, or is too large to print");
            match place.map(|node| node.borrow().parts()) {
                Some((value, children)) => {
                    value.write(text);
                    end = text.len();
                    waiting.extend(children);
                }
                None => text.push_str("null"),
            }
            text.push(',');
        }
        text.truncate(end);
        text.push(']');
    }
}

/// The first node in level order that holds `value`.
pub fn find_node<Node: TreeLink>(root: &Tree<Node>, value: i32) -> Tree<Node> {
    let mut waiting = VecDeque::from_iter(root.clone());
    while let Some(node) = waiting.pop_front() {
        let (held, children) = node.borrow().parts();
        if held == value {
            return Some(node);
        }
        waiting.extend(children.into_iter().flatten());
    }
    None
}

/// Writes a node's value alone, or `null` if there is no node.
pub fn write_node<Node: TreeLink>(node: &Tree<Node>, text: &mut String) {
    match node {
        Some(node) => node.borrow().parts().0.write(text),
        None => text.push_str("null"),
    }
}

/// Writes the items that a method has kept. For a count of 2, it writes `, nums = [1,2,_]`.
pub fn write_kept<T: Value>(name: &str, items: &[T], count: impl TryInto<usize>, text: &mut String) {
    let count = count.try_into().unwrap_or(0);
    text.extend([", ", name, " = "]);
    write_list(items.iter().enumerate(), text, |(index, item), text| match index < count {
        true => item.write(text),
        false => text.push('_'),
    });
}
