//! The library as one module below the solution, with each private module merged into its parent.
//! Whatever names the solution uses, they cannot clash with these.

use super::{block, Style, Uses};
use crate::bundle::item::Visibility;
use crate::bundle::library::Library;
use crate::bundle::prune::{Live, Part};
use crate::bundle::solution::Solution;
use crate::bundle::source::Names;
use itertools::Itertools;

struct Nested<'a> {
    library: &'a Library,
    solution: &'a Solution,
    live: Live<'a>,
    style: Style,
}

/// What follows the solution, which is nothing if it uses none of the library.
pub fn render(solution: &Solution, library: &Library, style: Style) -> String {
    let unprinted = Names::new();
    let live = Live::find(library, &solution.names, &unprinted);
    let crates = Nested { library, solution, live, style }.children(&[]);
    if crates.is_empty() {
        return String::new();
    }
    format!("\n#[allow(unused)]\nmod {} {{\n{}\n}}\n", solution.module, crates.join("\n"))
}

impl Nested<'_> {
    /// The tabs before each line directly inside the module at `path`.
    fn depth(&self, path: &[String]) -> usize {
        match self.style {
            Style::Compact => 0,
            _ => path.len() + 1,
        }
    }

    /// Each public module directly inside `parent` that has anything left, or is named.
    fn children(&self, parent: &[String]) -> Vec<String> {
        let margin = "\t".repeat(self.depth(parent));
        let mut children = Vec::new();
        for module in self.library.modules.iter().filter(|module| module.public) {
            let path = self.library.merged(&module.path);
            let Some([name]) = path.strip_prefix(parent) else { continue };
            let body = self.body(&path);
            let is_named = path.iter().all(|segment| self.solution.names.contains(segment));
            if is_named || !body.is_empty() {
                children.push(format!("{margin}pub mod {name} {{\n{body}\n{margin}}}"));
            }
        }
        children
    }

    fn body(&self, path: &[String]) -> String {
        let depth = self.depth(path);
        let mut uses = Uses::default();
        let mut blocks = Vec::new();
        for part in &self.live.parts {
            if self.library.merged(&part.module.path) == path {
                self.add_imports(&mut uses, part, path);
                blocks.extend(block(self.library, self.solution, part, self.style, depth));
            }
        }
        let mut lines = uses.lines().iter().map(|line| "\t".repeat(depth) + line).collect_vec();
        if !blocks.is_empty() {
            lines.push(blocks.join("\n\n"));
        }
        lines.extend(self.children(path));
        lines.join("\n")
    }

    /// Adds the imports of a module that is merged into the one at `home`.
    fn add_imports<'a>(&'a self, uses: &mut Uses, part: &Part<'a>, home: &[String]) {
        for import in self.live.imports(part) {
            let keyword = match import.visibility {
                Visibility::Private => "use",
                Visibility::Internal => "pub(crate) use",
                Visibility::Public => "pub use",
            };
            match self.library.resolve(&import.path, &part.module.path) {
                None => uses.add(keyword, &import.path, &import.name),
                // The merging has already brought it here.
                Some(target) if target.split_last() == Some((&import.name, home)) => {}
                Some(target) => {
                    let top = ["crate".to_string(), self.solution.module.clone()];
                    uses.add(keyword, &[&top[..], &target].concat(), &import.name);
                }
            }
        }
    }
}
