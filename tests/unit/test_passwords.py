"""Which variables a step gives as a password."""

import pytest

from cuelog.language.grammar.steps import read_step
from cuelog.language.passwords import passwords_in, secret_for
from cuelog.schemas.steps.commands import FreeForm, OwnPattern


def found_in(step):
    return [name for each in read_step(step, 1).instructions for name in passwords_in(each, {"field": "Password"})]


@pytest.mark.parametrize(
    "step",
    [
        'Log in as "{{ who }}" with password "{{ x }}"',
        'Type "{{ x }}" into "Confirm new password"',
        'Type "{{ x }}" into the password field',
        'Type "{{ x }}" into PIN',
        'Open "/reset?user={{ who }}&token={{ x }}"',
        'Set "Passcode" to "{{ x }}"',
        'Type "{{ x }}" into css=#id_password1',
        'Type "{{ x }}" into testid=apiKey',
        'Type "{{ x }}" into "{{ field }}"',
        'Type "{{ x }}" into the field next to "Password"',
    ],
)
def test_a_password(step):
    assert found_in(step) == ["x"]


@pytest.mark.parametrize(
    "step",
    [
        'Type "{{ x }}" into "Password hint"',
        'Type "{{ x }}" into "Shipping address"',
        'Type "{{ x }}" into "Passport"',
        'Open "/reset-password/{{ x }}"',
        'Type "{{ x }}" into "Email" in the "Reset password" form',
        'Expect "Password for {{ x }}" to be visible',
    ],
)
def test_no_password(step):
    assert found_in(step) == []


def test_a_password_in_a_sentence_that_the_grammar_does_not_read():
    assert passwords_in(OwnPattern("Enter {user} and {password}", ("{{ a }}", "{{ b }}")), {}) == ["b"]
    assert passwords_in(FreeForm('Get in as {{ a }} with the password "{{ b }}"'), {}) == ["b"]
    assert passwords_in(FreeForm("Reset the password of {{ a }}"), {}) == []


def test_each_variable_has_a_secret_of_its_own():
    assert len({secret_for(name) for name in ("pw", "PW", "pw-2", "pw_2", "密码", "口令")}) == 6
