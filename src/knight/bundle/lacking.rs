//! The names that itertools has and its stand-in lacks.
//!
//! Where a solution means one of them, its bundle may find something else of that name, and build.
//! So the bundle is also checked with a decoy under each name. A decoy may be imported, but any use
//! of it is an error, since nothing tells rustc its const parameter.

use super::rustc::Answer;
use itertools::Itertools;

/// rustc's code for a name that two globs bring in.
const AMBIGUOUS: &str = "E0659";
const TRAIT_OPENING: &str = "pub trait Itertools: Iterator {";

/// The stand-in has structs of these names, but not at its root, and not all alike.
const HIDDEN_STRUCTS: &str = "
    Combinations Dedup DedupWithCount Format MultiProduct Permutations Positions Powerset Product
    TupleCombinations TupleWindows Tuples Unique";
/// With its lesser traits.
const OTHER_STRUCTS: &str = "
    ArrayCombinations Batching Chunk ChunkBy Chunks CircularTupleWindows Coalesce
    CombinationsWithReplacement ConsTuples DedupBy DedupByWithCount Duplicates DuplicatesBy
    ExactlyOneError FilterMapOk FilterOk FlattenOk FormatWith Group GroupBy GroupingMap
    GroupingMapBy Groups HomogeneousTuple Interleave InterleaveShortest Intersperse
    IntersperseWith IntoChunks Iterate IteratorIndex KMerge KMergeBy MapInto MapOk Merge MergeBy
    MergeJoinBy MultiPeek MultiUnzip PadUsing PeekNth PeekingNext PeekingTakeWhile ProcessResults
    PutBack PutBackN RcIter RepeatN TakeWhileInclusive TakeWhileRef Tee TupleBuffer Unfold
    UniqueBy Update WhileSome WithPosition Zip ZipEq ZipLongest";
const ENUMS: [(&str, &str); 6] = [
    ("Diff", "FirstMismatch, Longer, Shorter"),
    ("Either", "Left, Right"),
    ("EitherOrBoth", "Both, Left, Right"),
    ("FoldWhile", "Continue, Done"),
    ("MinMaxResult", "MinMax, NoElements, OneElement"),
    ("Position", "First, Last, Middle, Only"),
];
const FUNCTIONS: &str = "
    all any assert_equal cloned cons_tuples diff_with equal fold interleave intersperse
    intersperse_with iterate kmerge kmerge_by max merge merge_join_by min multipeek multiunzip
    multizip partition peek_nth process_results put_back put_back_n rciter repeat_n rev
    sorted_unstable unfold zip_eq";
/// The stand-in has these at its root, but has no module `free`.
const ALSO_IN_FREE: &str = "chain enumerate join sorted zip";
/// By how they take `self`, which decides whether a call finds them first.
const METHODS: [(&str, &str); 3] =
    [("self", BY_VALUE), ("&mut self", BY_MUTABLE_REFERENCE), ("&self", "try_len")];
const BY_VALUE: &str = "
    array_combinations at_most_one batching chunk_by chunks circular_tuple_windows coalesce
    collect_array concat counts_by dedup_by dedup_by_with_count dropping dropping_back duplicates
    duplicates_by exactly_one filter_map_ok filter_ok find_or_first find_or_last flatten_ok fold1
    format_with get group_by interleave interleave_shortest intersperse intersperse_with
    into_group_map into_group_map_by into_grouping_map into_grouping_map_by k_largest k_largest_by
    k_largest_by_key k_largest_relaxed k_largest_relaxed_by k_largest_relaxed_by_key k_smallest
    k_smallest_by k_smallest_by_key k_smallest_relaxed k_smallest_relaxed_by
    k_smallest_relaxed_by_key kmerge kmerge_by map_into map_ok max_set max_set_by max_set_by_key
    merge merge_by merge_join_by min_set min_set_by min_set_by_key minmax minmax_by minmax_by_key
    multipeek multiunzip pad_using partition_map partition_result position_minmax
    position_minmax_by position_minmax_by_key process_results product1 sorted_by_cached_key sum1
    tail take_while_inclusive tee tree_fold1 tree_reduce try_collect unique_by update while_some
    with_position zip_eq zip_longest";
const BY_MUTABLE_REFERENCE: &str = "
    all_equal_value contains fold_ok fold_options fold_while next_array next_tuple
    peeking_take_while set_from take_while_ref";

pub fn is_struct(name: &str) -> bool {
    has_word(HIDDEN_STRUCTS, name) || has_word(OTHER_STRUCTS, name)
}

pub fn contains(name: &str) -> bool {
    is_struct(name)
        || ENUMS.iter().any(|&(known, _)| known == name)
        || has_word(FUNCTIONS, name)
        || METHODS.iter().any(|(_, names)| has_word(names, name))
}

pub fn has_word(words: &str, word: &str) -> bool {
    words.split_whitespace().contains(word)
}

/// Whether the errors of a bundle with decoys show that it uses one. Merely naming a variable
/// `max` is ambiguous beside `use std::cmp::*`, but a use of the decoy gives another error too.
pub fn is_used(refusal: &Answer) -> bool {
    refusal.errors().any(|error| error.place().is_some() && error.code() != Some(AMBIGUOUS))
}

/// The text of the stand-in's root, with a decoy for each name.
pub fn with_decoys(root: &str) -> String {
    let methods = METHODS.map(|(receiver, names)| {
        decoys("fn", names, &format!("({receiver}) where Self: Sized {{}}"))
    });
    let enums =
        ENUMS.map(|(name, variants)| decoys("pub enum", name, &format!("{{ {variants} }}")));
    let functions = decoys("pub fn", FUNCTIONS, "() {}");
    let free = functions.clone() + &decoys("pub fn", ALSO_IN_FREE, "() {}");
    [
        root.replace(TRAIT_OPENING, &format!("{TRAIT_OPENING}\n{}", methods.concat())),
        decoys("pub enum", OTHER_STRUCTS, "{}"),
        enums.concat(),
        functions,
        format!("pub mod free {{\n{free}}}\n"),
    ]
    .concat()
}

fn decoys(keyword: &str, names: &str, rest: &str) -> String {
    let decoy = |name| format!("{keyword} {name}<const LACKING: bool>{rest}\n");
    names.split_whitespace().map(decoy).collect()
}
