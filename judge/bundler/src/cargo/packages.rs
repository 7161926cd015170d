//! The manifests of a build's packages, read as they are needed, and where each package comes from.

use std::path::{Path, PathBuf};

use cargo_metadata::{Dependency, DependencyKind, Package, PackageId, Source};
use judge_cargo::Artifact;

use super::Build;
use crate::{Error, Result};

/// Each manifest costs a run of Cargo, and some libraries have a crate for each algorithm. Reading the whole graph
/// costs about as much as this many runs.
const MOST_READ_SINGLY: usize = 8;

pub struct Packages<'a> {
    build: &'a Build,
    /// Every manifest read so far.
    packages: Vec<Package>,
}

impl<'a> Packages<'a> {
    pub fn new(build: &'a Build, known: &[Package]) -> Self {
        let mut packages = known.to_vec();
        let is_known = |it: &&Artifact| known.iter().any(|package| package.manifest_path == it.manifest_path);
        if build.artifacts.iter().filter(|it| !is_known(it)).count() > MOST_READ_SINGLY {
            let graph = judge_cargo::metadata_with_fetched_dependencies(&build.manifest, &build.host);
            packages.extend(graph.map(|it| it.packages).unwrap_or_default());
        }
        Self { build, packages }
    }

    /// The package that Cargo chose for `dependency`, if it is on this machine.
    pub fn locate(&mut self, dependency: &Dependency) -> Result<Option<Package>> {
        if let Some(folder) = &dependency.path {
            return self.package(folder.join("Cargo.toml").as_std_path()).map(Some);
        }
        let mut candidates = Vec::new();
        for artifact in self.build.artifacts.iter().filter(|it| it.package_id.repr.contains(&dependency.name))
        {
            // A `[patch]` has a different source from the one that the dependency asks for.
            let is_as_asked = dependency
                .source
                .as_ref()
                .is_some_and(|asked| asked.repr == source(&artifact.package_id).repr);
            candidates.push((is_as_asked, self.package(artifact.manifest_path.as_std_path())?));
        }
        let fits = |version| dependency.req.comparators.is_empty() || dependency.req.matches(version);
        let candidates = candidates.iter().filter(|(_, it)| it.name == dependency.name && fits(&it.version));
        Ok(candidates.max_by_key(|(is_as_asked, it)| (is_as_asked, &it.version)).map(|(_, it)| it.clone()))
    }

    pub fn is_in_users_folders(&self, package: &Package) -> bool {
        self.source(package).is_none_or(|source| source.repr.starts_with("path+"))
    }

    /// Whether the package and all its dependencies are as published on crates.io, with no fork and no patch.
    pub fn is_as_published(&mut self, package: &Package) -> Result<bool> {
        let (mut found, mut next) = (vec![package.clone()], 0);
        while let Some(package) = found.get(next).cloned() {
            if !self.source(&package).is_some_and(|source| source.is_crates_io()) {
                return Ok(false);
            }
            for dependency in package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal) {
                let located = self.locate(dependency)?;
                found.extend(located.filter(|new| found.iter().all(|known| known.id != new.id)));
            }
            next += 1;
        }
        Ok(true)
    }

    fn source(&self, package: &Package) -> Option<Source> {
        self.build.id_of(package).map(source)
    }

    pub fn package(&mut self, manifest: &Path) -> Result<Package> {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| PathBuf::from(path));
        let wanted = real(manifest);
        let find = |packages: &[Package]| {
            let as_spelled = packages.iter().find(|package| package.manifest_path == manifest);
            as_spelled
                .or_else(|| packages.iter().find(|it| real(it.manifest_path.as_std_path()) == wanted))
                .cloned()
        };
        if let Some(package) = find(&self.packages) {
            return Ok(package);
        }
        let members = judge_cargo::metadata(manifest).map(|metadata| metadata.packages);
        let packages = members.or_else(|error| self.whole_graph().ok_or(Error::Setup(error.to_string())))?;
        self.packages.extend(packages);
        find(&self.packages)
            .ok_or_else(|| Error::Setup(format!("{} describes no package", manifest.display())))
    }

    /// Reads every package in the graph. Cargo refuses to read a vendored or patched package by itself if it
    /// is inside a workspace's folder.
    fn whole_graph(&self) -> Option<Vec<Package>> {
        Some(judge_cargo::metadata_with_dependencies(&self.build.manifest, &self.build.host).ok()?.packages)
    }
}

/// A package's id is its source, a `#`, and its name and version.
fn source(id: &PackageId) -> Source {
    Source { repr: id.repr.split('#').next().unwrap_or_default().to_owned() }
}
