"""The browser phone's page, used as a guest would use it."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.visits import PHONE, button, open_row, visiting


class Hand:
    def __init__(self, page):
        self.page, self.main, self.options = (
            page,
            page.locator(".main"),
            page.locator("[data-option]"),
        )
        self.is_ready = page.locator('.main:not([aria-disabled="true"])')
        self.is_my_turn = page.locator("#status.turn")
        self.kept_result = page.locator("[data-move-on]")

    def join(self, name):
        self.page.locator("#box").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("[data-tab=menu]")).to_be_visible()
        return self

    @contextmanager
    def answered(self):
        """Waits until the page has drawn the answer to what is sent inside this."""
        # A frame has no events of its own.
        page = getattr(self.page, "page", self.page)
        with page.expect_response(lambda each: each.request.method == "POST") as sent:
            yield
        if version := sent.value.json().get("version"):
            self.page.wait_for_function("v => document.body.dataset.version >= v", arg=version)

    def press_main(self):
        with self.answered():
            self.is_ready.press("Enter")

    def play(self, option=None):
        (option or self.options.first).press("Enter")
        self.press_main()

    def move_on(self):
        """From the last result, which a phone keeps when there is no TV."""
        self.kept_result.press("Enter")

    def move(self):
        """Answer whatever is asked."""
        if self.kept_result.count():
            self.move_on()
        if self.page.locator(".movable").is_visible():
            self.press_main()
        elif self.page.locator(".answer-box").count():
            self.write("Café")
        else:
            self.play()

    def has_a_move(self):
        """Waits for this guest's turn or the end, moving on from any result."""
        over = self.page.locator(".verdict .crowns")
        while True:
            expect(over.or_(self.is_my_turn).or_(self.kept_result).first).to_be_attached()
            if not self.kept_result.count():
                return not over.count()
            self.move_on()

    def play_to_the_end(self):
        while self.has_a_move():
            self.move()

    def open(self, *labels):
        """Through the menu."""
        self.page.locator("[data-tab=menu]").press("Enter")
        for label in labels:
            button(self.page.locator("main"), label).press("Enter")

    def act_on(self, name, label):
        """In a sheet that lists people."""
        button(open_row(self.page, name), label).press("Enter")

    def type(self, words):
        self.page.locator("#box").fill(words)
        with self.answered():
            self.page.keyboard.press("Enter")

    def write(self, words):
        """Leave the last round's result if it is still on show, and send a written answer."""
        expect(self.page.locator(".answer-box").or_(self.kept_result)).to_be_attached()
        if self.kept_result.count():
            self.move_on()
        self.type(words)


@contextmanager
def holding(browser, server, code, name=None, size=PHONE, locale="en-US"):
    with visiting(browser, server, f"/play/{code}", size, locale) as page:
        yield Hand(page).join(name) if name else Hand(page)
