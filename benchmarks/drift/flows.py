"""Short flows through applications that we did not write, each as steps and as plain Playwright locators."""

from typing import NamedTuple


class Use(NamedTuple):
    """One use of a control. `css` is for the generator alone."""

    role: str
    name: str
    css: str
    text: str = ""
    enter: bool = False

    @property
    def step(self):
        if self.role in ("textbox", "password"):
            return f'Type "{self.text}" into the "{self.name}" field' + " and press Enter" * self.enter
        if self.role == "combobox":
            return f'Select "{self.text}" from the "{self.name}" dropdown'
        return f'{"Check" if self.role == "checkbox" else "Click"} "{self.name}"'


class Flow(NamedTuple):
    app: str
    path: str
    uses: tuple[Use, ...]
    shows: str
    writes: bool = False
    signed_in: bool = True

    @property
    def scenario(self):
        return "".join(
            f"- {step}\n" for step in [*(use.step for use in self.uses), f'Expect "{self.shows}" to be visible']
        )


PASSWORD = "larch-Ferry-5521"
_SAVE = Use("button", "Save", "[name=_save]")
_ADD_TODO = Use("textbox", "What needs to be done?", "#new-todo", "Knead", enter=True)
FLOWS = [
    Flow(
        "django",
        "/admin/login/?next=/admin/",
        (
            Use("textbox", "Username", "#id_username", "admin"),
            Use("password", "Password", "#id_password", PASSWORD),
            Use("button", "Log in", "[type=submit]"),
        ),
        "Site administration",
        writes=True,
        signed_in=False,
    ),
    Flow(
        "django",
        "/admin/auth/group/add/",
        (Use("textbox", "Name", "#id_name", "{{ run.unique }}"), _SAVE),
        "was added successfully",
        writes=True,
    ),
    Flow(
        "django",
        "/admin/library/book/add/",
        (
            Use("textbox", "Title", "#id_title", "{{ run.unique }}"),
            Use("combobox", "Author", "#id_author", "Mirela Voss"),
            Use("checkbox", "Lendable", "#id_lendable"),
            _SAVE,
        ),
        "was added successfully",
        writes=True,
    ),
    Flow(
        "django",
        "/admin/library/author/1/change/",
        (Use("button", "Save and continue editing", "[name=_continue]"),),
        "was changed successfully",
        writes=True,
    ),
    Flow("django", "/admin/library/author/", (Use("link", "Add author", ".object-tools a"),), "Save and add another"),
    Flow("django", "/admin/library/author/1/change/", (Use("link", "History", "a.historylink"),), "Change history"),
    Flow("todomvc", "/examples/vanillajs/", (_ADD_TODO,), "1 item left"),
    Flow("todomvc", "/examples/backbone/", (_ADD_TODO,), "1 item left"),
]
