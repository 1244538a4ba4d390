//! Refuses a solution that needs something which one file cannot hold.

use super::library::{Library, OURS, STAND_IN};
use super::source::Source;
use anyhow::{anyhow, bail, ensure, Context, Result};
use syn::{spanned::Spanned, Item};

/// Names in lower case that start a path and are always there.
const BUILT_IN: &str = "std core alloc crate self super clippy rustfmt diagnostic bool char str \
    f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// The modules that a glob such as `use std::*` may have brought in.
const STD_MODULES: &str = "any array ascii atomic binary_heap borrow boxed btree_map btree_set \
    cell clone cmp collections consts convert default env error fmt fs hash hash_map hash_set \
    hint io iter marker mem mpsc num ops option panic path prelude process ptr rc result slice \
    string sync thread time vec vec_deque";

pub fn verify(solution: &Source, library: &Library) -> Result<()> {
    for mention in &solution.mentions {
        let line = || format!("line {}", mention.span.start().line);
        verify_path(&mention.segments, solution, library).with_context(line)?;
    }
    if let Some(name) = ["include", "include_str", "include_bytes"]
        .iter()
        .find(|name| solution.macros.contains(**name))
    {
        bail!("`{name}!` needs another file; paste its contents in");
    }
    verify_items(&solution.items)?;
    ensure!(solution.identifiers.contains("main"), "there is no `fn main`");
    Ok(())
}

fn verify_path(path: &[String], solution: &Source, library: &Library) -> Result<()> {
    let root = &path[0];
    if root == OURS || root == STAND_IN {
        ensure!(
            !solution.imports.contains_key(root),
            "the bundle has a `mod {root}`, so import with `use {root}::...`"
        );
        return library.verify(path);
    }
    // In `use rand::rand`, the imported name is not what the root refers to.
    if let Some(import) = solution.imports.get(root).filter(|import| import[0] != *root) {
        return library.verify(&[import, &path[1..]].concat());
    }
    let listed = |list: &str| list.split(' ').any(|name| name == root);
    let from_glob =
        solution.imports.contains_key("*") && (listed(STD_MODULES) || library.has_module(root));
    if root.starts_with(char::is_uppercase)
        || listed(BUILT_IN)
        || from_glob
        || solution.declared.contains(root)
    {
        return Ok(());
    }
    Err(foreign(root))
}

fn verify_items(items: &[Item]) -> Result<()> {
    for item in items {
        let line = item.span().start().line;
        match item {
            Item::Mod(module) => match &module.content {
                Some((_, items)) => verify_items(items)?,
                None => bail!(
                    "line {line}: `mod {};` is in another file; write it inline",
                    module.ident
                ),
            },
            Item::ExternCrate(item) => match &item.ident.to_string()[..] {
                "std" | "core" | "alloc" | "self" => {}
                name @ (OURS | STAND_IN) => {
                    bail!("line {line}: drop `extern crate {name}`, and import with `use {name}::...`")
                }
                name => return Err(foreign(name).context(format!("line {line}"))),
            },
            _ => {}
        }
    }
    Ok(())
}

fn foreign(name: &str) -> anyhow::Error {
    anyhow!("`{name}` is another crate or an unknown name; a bundle has only std, {OURS} and {STAND_IN}")
}
