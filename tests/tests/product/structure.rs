//! The source itself: which modules name which others, outside their tests.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

type ModulePath = Vec<String>;

/// The one folder whose parts call each other in a ring, as the original's do.
const RING: (&str, &str) = ("game", "rules");

#[derive(Default)]
struct Crate {
    folders: BTreeSet<ModulePath>,
    modules: BTreeSet<ModulePath>,
    /// Each module with a path that it names, from the crate's root.
    mentions: BTreeSet<(ModulePath, ModulePath)>,
    /// What the root offers under a name of its own.
    offered: BTreeMap<String, ModulePath>,
    here: ModulePath,
    source: PathBuf,
}

impl Crate {
    fn read(folder: &str) -> Self {
        let source = root().join(folder).join("src");
        let mut it = Self {
            source,
            ..Self::default()
        };
        it.read_file(&it.source.join("lib.rs"));
        it
    }

    fn read_file(&mut self, path: &Path) {
        self.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
    }

    fn mention(&mut self, written: &[String]) -> Option<ModulePath> {
        let mut path = self.here.clone();
        let child = [&self.here[..], &written[..1]].concat();
        if !["crate", "super", "self"].contains(&&*written[0]) && !self.has_file(&child) {
            return None;
        }
        for part in written {
            match part.as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                _ => path.push(part.clone()),
            }
        }
        self.mentions.insert((self.here.clone(), path.clone()));
        Some(path)
    }

    fn has_file(&self, module: &[String]) -> bool {
        let path = self.source.join(module.join("/"));
        path.is_dir() || path.with_extension("rs").is_file()
    }

    fn read_use(&mut self, tree: &syn::UseTree, before: &[String]) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        let (path, name) = match tree {
            syn::UseTree::Path(it) => return self.read_use(&it.tree, &with(&it.ident)),
            syn::UseTree::Group(it) => {
                return it.items.iter().for_each(|it| self.read_use(it, before));
            }
            syn::UseTree::Glob(_) => return drop(self.mention(before)),
            syn::UseTree::Name(it) => (with(&it.ident), &it.ident),
            syn::UseTree::Rename(it) => (with(&it.ident), &it.rename),
        };
        if let Some(path) = self.mention(&path).filter(|_| self.here.is_empty()) {
            self.offered.insert(name.to_string(), path);
        }
    }

    /// Pairs of modules of one folder, of which the first names the second.
    fn edges(&self) -> BTreeSet<(ModulePath, ModulePath)> {
        let edge = |(from, to): &(ModulePath, ModulePath)| {
            let to = self.offered.get(to.first()?).unwrap_or(to);
            let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
            let pair = (from.get(..=shared)?.to_vec(), to.get(..=shared)?.to_vec());
            self.modules.contains(&pair.1).then_some(pair)
        };
        self.mentions.iter().filter_map(edge).collect()
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|it| {
        it.path().is_ident("cfg") && it.parse_args::<syn::Ident>().is_ok_and(|it| it == "test")
    })
}

impl<'a> Visit<'a> for Crate {
    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        if is_for_tests(&module.attrs) {
            return;
        }
        self.here.push(module.ident.to_string());
        self.modules.insert(self.here.clone());
        let path = self.source.join(self.here.join("/"));
        if path.is_dir() {
            self.folders.insert(self.here.clone());
        }
        match &module.content {
            Some(_) => visit::visit_item_mod(self, module),
            None if path.join("mod.rs").is_file() => self.read_file(&path.join("mod.rs")),
            None => self.read_file(&path.with_extension("rs")),
        }
        self.here.pop();
    }

    fn visit_item_use(&mut self, item: &'a syn::ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.read_use(&item.tree, &[]);
        }
    }

    fn visit_path(&mut self, path: &'a syn::Path) {
        let written = Vec::from_iter(path.segments.iter().map(|it| it.ident.to_string()));
        if written.len() > 1 {
            self.mention(&written);
        }
        visit::visit_path(self, path);
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn crates() -> Vec<String> {
    let parts = fs::read_dir(root().join("engine")).unwrap();
    let parts = parts.map(|it| format!("engine/{}", it.unwrap().file_name().display()));
    let all = parts.chain(["formats", "game", "engine", "tests/kit"].map(String::from));
    all.filter(|it| root().join(it).join("src/lib.rs").is_file())
        .collect()
}

#[test]
fn no_two_folders_import_each_other_but_for_the_ring_of_rules() {
    let mut rings = Vec::new();
    assert!(crates().len() >= 9);
    for name in crates() {
        let source = Crate::read(&name);
        let mut edges = source.edges();
        edges.retain(|(from, _)| (&*name, &*from[0]) != RING || from.len() == 1);
        for folder in &source.folders {
            let (mut reached, mut next) = (BTreeSet::new(), vec![folder]);
            while let Some(module) = next.pop() {
                let named = edges.iter().filter(|(from, _)| from == module);
                next.extend(named.map(|(_, to)| to).filter(|to| reached.insert(*to)));
            }
            if reached.contains(folder) {
                let back = edges
                    .iter()
                    .filter(|(from, to)| to == folder && reached.contains(from));
                let back = Vec::from_iter(back.map(|(from, _)| from.join("/")));
                rings.push(format!("{name}: {} and {back:?}", folder.join("/")));
            }
        }
    }
    assert!(
        rings.is_empty(),
        "these import each other:\n{}",
        rings.join("\n")
    );
}

#[test]
fn the_games_state_names_no_rule_and_no_rule_names_the_top() {
    let edges = Crate::read("game").edges();
    let named_by = |floor: &str| {
        let edges = edges.iter().filter(|(from, _)| from == &[floor]);
        Vec::from_iter(edges.map(|(_, to)| to[0].as_str()))
    };
    assert_eq!(named_by("state"), [""; 0]);
    assert_eq!(named_by("rules"), ["state"]);
}
