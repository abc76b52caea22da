import os
from pathlib import Path

import pytest

from gm.base.errors import TablekeeperError
from gm.settings import load_settings


def refusal(name, text):
    Path(name).write_text(text)
    with pytest.raises(TablekeeperError) as refused:
        load_settings({})
    return str(refused.value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("TABLEKEEPER_COST_BUGDET", "TABLEKEEPER_COST_BUDGET"),
        ("TABLEKEEPER_API_KEY", "TABLEKEEPER_API_KEYS"),
        ("TABLEKEPER_MODEL", "TABLEKEEPER_MODEL"),
    ],
)
def test_a_misspelt_variable_is_refused_with_the_nearest_name_and_without_its_value(typed, meant):
    said = f"There is no setting {typed}. The nearest is {meant}."
    assert refusal(".env", f"# Ours\n\n{typed}=hush\n") == f".env, line 3: {said}"
    os.environ[typed] = "hush"
    assert refusal(".env", "") == said


def test_other_programs_variables_are_left_alone():
    os.environ["TABLEKEEPER_PORT_8000_TCP"] = "tcp://tablekeeper:8000"
    Path(".env").write_text("OPENAI_API_KEY=x\nexport tablekeeper_cost_budget='0.5' # a week\n")
    assert load_settings({}).cost_budget == 0.5


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("tablekeeper.toml", "token_budget = 20.000", "token_budget: 20.000 could be read in two ways"),
        (".env", "TABLEKEEPER_TOKEN_BUDGET=20.000", "token_budget: 20.000 could be read in two ways"),
        (".env", "TABLEKEEPER_COST_BUDGET=1,000", "cost_budget: 1,000 could be read in two ways"),
        ("tablekeeper.toml", "cost_budget = true", "cost_budget: write a number"),
        ("tablekeeper.toml", "cost_bugdet = 1", "The nearest is cost_budget."),
        ("tablekeeper.toml", "cost_budget = 1\ncost-budget = 9", "sets cost_budget twice"),
        (".env", "TABLEKEEPER_COST_BUDGET: 0.5", ".env, line 1, is not of the form NAME=value."),
    ],
)
def test_a_setting_that_would_be_misread_is_refused(name, text, cause):
    assert cause in refusal(name, text)


def test_numbers_that_can_be_read_in_only_one_way():
    Path("tablekeeper.toml").write_text("token_budget = 5e5\ncost_budget = 0.125\ndaily_token_budget = 20_000")
    settings = load_settings({})
    assert (settings.token_budget, settings.cost_budget, settings.daily_token_budget) == (500_000, 0.125, 20_000)
