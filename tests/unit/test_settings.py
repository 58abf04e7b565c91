import pytest

from cuelog.schemas.errors import BadInput
from cuelog.schemas.settings import load_secrets, load_settings


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_flags_then_variables_then_dotenv_then_toml(folder, monkeypatch):
    (folder / "pyproject.toml").write_text(
        "[tool.cuelog]\ntimeout = 1\nretries = 1\n[tool.cuelog.browser]\nlocale = 'de'"
    )
    assert load_settings().timeout == 1
    (folder / ".env").write_text("OTHER=1\nCUELOG_TIMEOUT=2\nCUELOG_BROWSER__HEADLESS=false\n", encoding="utf-16")
    assert load_settings().timeout == 2
    monkeypatch.setenv("CUELOG_TIMEOUT", "3")
    assert load_settings().timeout == 3
    settings = load_settings(timeout=4)
    assert (settings.timeout, settings.retries, settings.browser.locale, settings.browser.headless) == (
        4,
        1,
        "de",
        False,
    )


def test_secrets_are_read_as_written_and_kept_out_of_the_settings(folder, monkeypatch):
    (folder / ".env").write_text("CUELOG_SECRET_ONE=a${b}c\nCUELOG_SECRET_TWO=file\n")
    monkeypatch.setenv("CUELOG_SECRET_TWO", "variable")
    assert load_secrets().items() >= {"ONE": "a${b}c", "TWO": "variable"}.items()
    assert "variable" not in repr(load_settings())


@pytest.mark.parametrize(
    ("text", "said"),
    [("timeuot = 1", 'Did you mean "timeout"'), ("timeout = -1", "CUELOG_TIMEOUT"), ("timeout = ", "cuelog.toml: ")],
)
def test_a_bad_setting_is_named(folder, text, said):
    (folder / "cuelog.toml").write_text(text)
    with pytest.raises(BadInput, match=said):
        load_settings()


def test_a_file_that_is_not_unicode_is_warned_of_once_and_not_quoted(folder, caplog):
    (folder / ".env").write_text("CUELOG_TIMEOUT=2\nCUELOG_SECRET_ONE=Zoë", encoding="cp1252")
    assert load_settings().timeout == 2
    assert load_secrets()["ONE"] == "Zoë"
    (warning,) = caplog.messages
    assert warning.startswith(".env is not Unicode")
    assert "ë" not in warning
