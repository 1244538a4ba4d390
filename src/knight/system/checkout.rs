//! The project's files: the working tree inside a checkout, and an embedded copy elsewhere.

use include_dir::{include_dir, Dir};
use itertools::Itertools;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::{env, fs};

static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static INPUTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/inputs");

pub struct Checkout {
    pub root: Option<PathBuf>,
    read: RefCell<Vec<PathBuf>>,
}

impl Checkout {
    /// The checkout that holds `file`, or else the current folder.
    pub fn around(file: &Path) -> Checkout {
        let is_root = |folder: &&Path| {
            let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
            let package = concat!("name = \"", env!("CARGO_PKG_NAME"), '"');
            manifest.lines().any(|line| line.trim() == package)
                && folder.join("src/lib.rs").exists()
        };
        let places = [file.canonicalize(), env::current_dir()].into_iter().flatten();
        let root =
            places.filter_map(|it| it.ancestors().find(is_root).map(Path::to_path_buf)).next();
        Checkout { root, read: RefCell::default() }
    }

    /// The text of a file such as `src/lib.rs`. An older checkout borrows the stand-ins.
    pub fn source(&self, file: &str) -> Option<String> {
        let is_borrowed = |root: &&PathBuf| {
            file.starts_with("src/knight/bundle/standins")
                && !root.join("src/knight/bundle/standins").exists()
        };
        let Some(root) = self.root.as_ref().filter(|root| !is_borrowed(root)) else {
            return SRC.get_file(file.strip_prefix("src/")?)?.contents_utf8().map(String::from);
        };
        self.read.borrow_mut().extend(root.join(file).canonicalize());
        fs::read_to_string(root.join(file)).ok()
    }

    pub fn has_read(&self, canonical: &Path) -> bool {
        self.read.borrow().iter().any(|file| file == canonical)
    }

    /// The names of the files directly in `src/bin`.
    pub fn solutions(&self) -> Vec<String> {
        let files = self.files("src", &SRC, "bin", "rs").into_iter();
        files.filter_map(|file| Some(file.file_stem()?.to_str()?.to_string())).collect()
    }

    /// The texts of the inputs directly in `inputs/<solution>`.
    pub fn inputs(&self, solution: &str) -> Vec<Vec<u8>> {
        let read = |file: PathBuf| match self.root {
            Some(_) => fs::read(file).ok(),
            None => Some(INPUTS.get_file(file)?.contents().to_vec()),
        };
        self.files("inputs", &INPUTS, solution, "txt").into_iter().filter_map(read).collect()
    }

    fn files(&self, top: &str, embedded: &Dir, folder: &str, extension: &str) -> Vec<PathBuf> {
        let files = match &self.root {
            Some(root) => {
                let entries = fs::read_dir(root.join(top).join(folder)).into_iter().flatten();
                entries.flatten().map(|it| it.path()).filter(|it| it.is_file()).collect_vec()
            }
            None => {
                let files = embedded.get_dir(folder).into_iter().flat_map(Dir::files);
                files.map(|file| file.path().to_path_buf()).collect()
            }
        };
        let is_wanted = |file: &PathBuf| {
            let is_hidden =
                file.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
            file.extension() == Some(extension.as_ref()) && !is_hidden
        };
        files.into_iter().filter(is_wanted).sorted().collect()
    }
}
