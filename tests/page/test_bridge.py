import pytest

from cuelog.actors.browser.page.bridge import Call, UnknownCall


@pytest.mark.parametrize("name", ["navigate", "toString"])
def test_a_call_that_the_page_lacks_is_an_error(shared_page, run, name):
    run('- Expect "Hello" to be visible', "<p>Hello</p>")
    with pytest.raises(UnknownCall, match=name):
        shared_page.portal.call(Call[None, str](name), shared_page.session.page.main_frame, None)
