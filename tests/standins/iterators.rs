use std::fmt::Debug;

/// Asserts the same items in the same order.
macro_rules! assert_same_items {
    ($($items:expr),* $(,)?) => { $(assert_same!(itertools::{chain, iproduct, izip, Itertools}, shown(&mut $items));)* };
}

/// Asserts also that the rest is the same when folded or counted, after any number were taken.
macro_rules! assert_same_every_way {
    ($($items:expr),* $(,)?) => { $(for taken in [0, 1, 2, 5, 99] {
        assert_same!(itertools::Itertools, {
            let mut items = $items;
            let skipped = shown(&mut items.by_ref().take(taken));
            let folded = items.clone().fold(String::new(), |text, it| format!("{text} {it:?}"));
            (skipped, items.clone().count(), folded, shown(&mut items))
        });
    })* };
}

/// Dynamic, so that it is compiled only once for each type of item.
fn shown<T: Debug>(items: &mut dyn Iterator<Item = T>) -> String {
    items.map(|item| format!("{item:?} ")).collect()
}

/// Short lists with many repeats, the empty one included.
fn lists() -> impl Iterator<Item = Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(1002);
    (0..if cfg!(debug_assertions) { 14 } else { 200 })
        .map(move |index| (0..index % 7).map(|_| rng.u8(..4)).collect())
}

#[test]
fn every_method_gives_the_same_items() {
    for list in lists() {
        let items = || list.iter();
        assert_same!(itertools::Itertools, (items().join(", "), items().collect_vec()));
        assert_same!(itertools::Itertools, {
            let row = items().format(", ");
            format!("{:<3}|{:#06b}|{:+?}|{:X}", row.clone(), row.clone(), row.clone(), row)
        });
        assert_same!(itertools::{join, sorted}, join(sorted(&list), "<"));
        assert_same!(itertools::Itertools, items().counts());
        assert_same!(itertools::Itertools, items().tuple_windows::<(_, _, _)>().len());
        assert_same_items!(
            items().sorted(),
            items().sorted_unstable().rev(),
            items().sorted_by(|a, b| (*b / 2).cmp(&(*a / 2))),
            items().sorted_unstable_by(|a, b| (*b / 2).cmp(&(*a / 2))),
            items().sorted_by_key(|&item| item % 2),
            items().sorted_unstable_by_key(|&item| 9 - item),
            items().positions(|&item| item < 2).rev(),
            items().unique(),
            items().unique().rev(),
            items().tuple_windows::<(_,)>(),
            chain![&list],
            chain![[&9], &list, None, &list,].rev(),
            (0..3).cartesian_product(items().dedup()),
            iproduct!(),
            iproduct!(&list),
            iproduct!(0..2, &list, "ab".chars(),),
            izip!(&list),
            izip!(&list, 0..4, [7, 8, 9]).rev(),
        );
        assert_same_every_way!(
            items().dedup(),
            items().dedup_with_count(),
            items().positions(|&item| item % 2 == 1),
            items().tuples::<(_, _)>(),
            items().tuple_windows::<(_, _, _)>(),
            items().tuple_combinations::<(_,)>(),
            items().tuple_combinations::<(_, _)>(),
            items().tuple_combinations::<(_, _, _, _)>(),
            items().cartesian_product(&list[list.len() / 2..]),
            items().take(4).map(|&length| 0..length).multi_cartesian_product(),
            items().powerset(),
        );
        for k in 0..=list.len() + 1 {
            assert_same_items!(items().permutations(k), items().combinations(k).step_by(3));
            assert_same_every_way!(
                items().take(4).permutations(k),
                items().combinations(k),
                items().take(3).combinations_with_replacement(k),
            );
            assert_same!(itertools::Itertools, items().permutations(k).count());
            assert_same!(itertools::Itertools, items().combinations(k).skip(1).count());
        }
    }
}

#[test]
fn every_method_that_gives_one_value_gives_the_same() {
    for list in lists() {
        let items = || list.iter();
        assert_same!(itertools::Itertools, (items().position_max(), items().position_min()));
        assert_same!(
            itertools::Itertools,
            [
                items().position_max_by(|a, b| (*b / 2).cmp(&(*a / 2))),
                items().position_min_by(|a, b| (*b / 2).cmp(&(*a / 2))),
                items().position_max_by_key(|&item| item % 2),
                items().position_min_by_key(|&item| item % 2),
            ]
        );
        assert_same!(itertools::Itertools, items().collect_tuple::<(_, _)>());
        assert_same!(itertools::Itertools, items().tuples::<(_, _, _)>().len());
        assert_same!(itertools::Itertools, {
            let rest: &mut dyn Iterator<Item = &u8> = &mut items();
            (rest.find_position(|&&item| item > 1), rest.join(" "))
        });
        // These three stop early, and leave the rest to be read.
        assert_same!(itertools::Itertools, {
            let [mut a, mut b, mut c] = [items(), items(), items()];
            let found = (a.all_equal(), b.all_unique(), c.find_position(|&&item| item > 1));
            (found, a.len(), b.len(), c.len())
        });
    }
}

#[test]
#[allow(deprecated)]
fn every_function_gives_the_same() {
    for list in lists() {
        assert_same!(itertools::{chain, concat, enumerate, zip}, (
            shown(&mut zip(&list, 1..4).rev()),
            shown(&mut chain(&list, [&7]).rev()),
            shown(&mut enumerate(&list).rev()),
            concat(list.chunks(2).map(<[u8]>::to_vec)),
        ));
    }
    let _: std::iter::Zip<_, _> = crate::itertools::izip!(0..2, [7]);
    assert_same_items!(chain![].map(|item: u8| item));
}

#[test]
fn nothing_is_computed_before_it_is_wanted() {
    assert_same_items!(
        (0..20).permutations(20).take(50),
        (0..20).permutations(21),
        (0..).permutations(3).take(5),
        (0..).combinations(3).take(5),
        (0..60).combinations(59),
        (0..).combinations_with_replacement(3).take(5),
        (0..).powerset().take(5),
        (0..).tuple_combinations::<(_, _, _, _, _, _, _, _, _, _, _, _)>().take(2),
        (0..2).map(|_| 0..).multi_cartesian_product().take(5),
        (0..60_000).permutations(60_000).nth(1).into_iter(),
        (0..).tuple_windows::<(_, _, _, _, _, _, _, _, _, _, _, _)>().take(2),
        iproduct!(0.., 0..2).take(5),
        iproduct!(0.., 0..0),
    );
    assert_same!(itertools::Itertools, (0..20).permutations(20).skip(3).count());
    assert_same!(itertools::Itertools, (0..60).combinations(30).count());
}
