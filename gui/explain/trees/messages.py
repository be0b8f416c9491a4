"""One function for each kind of notice and refusal about decision trees."""

from gui.explain import numbers
from gui.explain.numbers import number, percent
from gui.i18n import tr, trn

# The table and the options


def no_rows(target: str) -> str:
    return tr("No row has a value in “{name}”, so there is nothing to learn.", name=target)


def rows_without_class(count: int, target: str) -> str:
    return trn(
        "{count} row is left out because it has no value in “{name}”.",
        "{count} rows are left out because they have no value in “{name}”.",
        count,
        name=target,
    )


def needs_cart(target: str, most: int) -> str:
    return tr(
        "“{name}” has more than {most} different numbers, and ID3 and C4.5 predict only classes. "
        "Choose CART, which predicts numbers too.",
        name=target,
        most=most,
    )


def squared_error_needs_cart() -> str:
    return tr("ID3 and C4.5 predict only classes. Choose CART to split by squared error.")


def squared_error_needs_numbers(target: str) -> str:
    return tr(
        "Squared error needs a numeric target, but “{name}” is a category. Choose Gini or entropy.",
        name=target,
    )


def squared_error_instead(target: str) -> str:
    return tr(
        "“{name}” has too many different numbers to be classes, so the tree splits by squared "
        "error.",
        name=target,
    )


def entropy_instead() -> str:
    return tr("ID3 and C4.5 always split by entropy. Choose CART to split by Gini.")


def pessimistic_needs_classes() -> str:
    return tr(
        "Pessimistic pruning counts wrong classes, but this tree predicts a number. "
        "Choose reduced-error or cost-complexity pruning."
    )


def target_too_large(target: str, limit: float) -> str:
    return tr(
        "“{name}” has numbers beyond ±{limit}, which are too large to square. Use a larger unit.",
        name=target,
        limit=number(limit),
    )


def target_too_small(target: str, limit: float) -> str:
    return tr(
        "The numbers in “{name}” differ by less than {limit}, which is too little to square. "
        "Use a smaller unit.",
        name=target,
        limit=number(limit),
    )


# Limits


def too_many_nodes(limit: int) -> str:
    return tr(
        "The tree would have more than {limit} nodes. "
        "Limit its depth, or leave out the categories with many values.",
        limit=numbers.count(limit),
    )


def too_many_fractions(limit: int) -> str:
    return tr(
        "Sharing out the rows with missing values would make more than {limit} fractions of rows. "
        "Limit the depth, leave out the columns with many missing cells, or choose CART.",
        limit=numbers.count(limit),
    )


# Testing and predicting


def no_test_file() -> str:
    return tr(
        "Choose a test file: a table with the same columns, and rows that the tree never saw."
    )


def test_needs_target(file: str, target: str) -> str:
    return tr(
        "{file} has no values in “{name}”, so the tree’s answers cannot be checked.",
        file=file,
        name=target,
    )


def test_rows_without_class(count: int) -> str:
    return trn(
        "{count} test row is left out because it has no value to check the answer against.",
        "{count} test rows are left out because they have no value to check the answer against.",
        count,
    )


def too_few_to_hold_out(count: int, share: float) -> str:
    return trn(
        "Holding out {share} of {count} row leaves none to test on, or none to learn from.",
        "Holding out {share} of {count} rows leaves none to test on, or none to learn from.",
        count,
        share=percent(share, 0),
    )


def too_few_for_folds() -> str:
    return tr("Cross-validation needs at least two rows with a value for the target.")


def fewer_folds(count: int) -> str:
    return tr("There are only {count} rows, so each row is a fold of its own.", count=count)


def rows_without_branch(count: int, row: int, column: str) -> str:
    return trn(
        "Row {row} has a value of “{name}” for which the tree has no branch, so the node that it "
        "reached gives the answer.",
        "{count} rows have a value for which the tree has no branch (first row {row}, “{name}”), "
        "so the nodes that they reached give the answers.",
        count,
        row=numbers.count(row),
        name=column,
    )
