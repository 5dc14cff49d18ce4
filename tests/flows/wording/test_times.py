import pytest

from flows.wording import times
from flows.wording.language import ENGLISH
from tests.support.rendering import written

TYPED = {
    45: "45|45s|45 seconds|forty five",
    1800: "half an hour|30 min|30m|0.5 hours",
    5400: "1h30|1.5 hrs|an hour and a half|one and a half hours|1 hour, 30 minutes|90 minutes",
    28_800: "8 hours|8h|eight hours|8 Hours each",
    86_400: "a day|24 hours",
    None: "1:30|1,5 hours|8 8|hours|soon|5 minutes 2 hours|-5 min",
}


@pytest.mark.parametrize(("seconds", "texts"), TYPED.items())
def test_a_time_is_read_as_people_type_it(seconds, texts):
    read = {text: times.read(text, ENGLISH.vocabulary) for text in texts.split("|")}
    assert read == dict.fromkeys(read, seconds)


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(1, "1 second"), (90, "90 seconds"), (1210, "20 minutes"), (8988, "2 hours 30 minutes")],
)
def test_and_said_as_they_say_it(seconds, said):
    assert written(times.roughly(seconds)) == said
