from host.delivery.notices import Notices


def test_a_few_rooms_are_told_at_once_and_thousands_at_a_pace():
    notices, rooms = Notices(0), {f"R{n:04}" for n in range(2000)}
    assert [len(notices.due(rooms, 0, 0)) for _ in range(12)] == [3] * 10 + [0] * 2
    assert notices.due(rooms - {"R0007"}, sent=5, now=5) == ["R0007", "R0030"]
