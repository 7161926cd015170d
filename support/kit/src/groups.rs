//! Decides which tools apply to each folder of cases.

use crate::Kit;
use std::path::{Path, PathBuf};

impl Kit {
    /// This kit and every kit inside it, each with its folder.
    fn flattened(&self, folder: PathBuf) -> Vec<(PathBuf, &Kit)> {
        let inner = self.groups.iter().flat_map(|(name, tools)| tools.flattened(folder.join(name)));
        [(folder.components().collect(), self)].into_iter().chain(inner).collect()
    }

    /// Each tool comes from the nearest folder that has such a tool. A folder with an interactor does not
    /// inherit a checker from further up, because its cases are of another kind.
    pub(crate) fn for_group(&self, group: &str) -> Kit {
        let mut around = self.flattened(PathBuf::new());
        around.retain(|(folder, _)| Path::new(group).starts_with(folder));
        around.sort_by_key(|(folder, _)| std::cmp::Reverse(folder.components().count()));
        let interactors_folder = around.iter().find(|(_, tools)| tools.interactor.is_some()).map(|it| &it.0);
        let in_reach = |folder: &Path| interactors_folder.is_none_or(|limit| folder.starts_with(limit));
        Kit {
            generator: around.iter().find_map(|(_, tools)| tools.generator),
            brute: around.iter().find_map(|(_, tools)| tools.brute),
            checker: around
                .iter()
                .find_map(|(folder, tools)| tools.checker.clone().filter(|_| in_reach(folder))),
            interactor: around.iter().find_map(|(_, tools)| tools.interactor.clone()),
            ..Kit::default()
        }
    }

    /// A line of `tool folder` for each time that a tool was registered.
    pub(crate) fn outline(&self) -> String {
        let lines = |(folder, tools): (PathBuf, &Kit)| {
            let folder = folder.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            tools.registered.iter().map(|tool| format!("{tool} {folder}\n")).collect::<String>()
        };
        self.flattened(PathBuf::new()).into_iter().map(lines).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checking() -> Kit {
        Kit::new().checker(|_, _, _| Ok(()))
    }

    fn reaching(size: usize) -> Kit {
        Kit::new().brute_up_to(size, |_| String::new())
    }

    #[test]
    fn a_group_inherits_from_every_folder_above_it() {
        let kit = reaching(1).group("a", checking()).group("a/b", reaching(2)).group("a/", reaching(3));
        let tools = |group| (kit.for_group(group).checker.is_some(), kit.for_group(group).brute.unwrap().0);
        assert_eq!(["", "a", "a/b/c", "ab"].map(tools), [(false, 1), (true, 3), (true, 2), (false, 1)]);
        assert_eq!(kit.outline(), "brute \nchecker a\nbrute a/b\nbrute a\n");
    }

    #[test]
    fn only_a_checker_from_further_up_gives_way_to_an_interactor() {
        let talking = || Kit::new().interactor(|_, _| Ok(()));
        assert!(checking().group("a", talking()).for_group("a").checker.is_none());
        assert!(talking().group("a", checking()).for_group("a").checker.is_some());
        assert!(Kit::new().group("a", checking()).group("a", talking()).for_group("a").checker.is_some());
    }
}
