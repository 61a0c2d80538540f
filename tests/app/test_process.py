import threading
import weakref

from tests.support.running import breathe


class Cycle:
    def __init__(self):
        self.itself = self


def test_garbage_made_on_another_thread_is_collected_on_the_gui_thread_alone(qapp):
    collected_on = []

    def litter():
        for _ in range(50_000):
            weakref.finalize(Cycle(), lambda: collected_on.append(threading.current_thread()))

    thread = threading.Thread(target=litter)
    thread.start()
    thread.join()
    assert collected_on == []
    breathe()
    assert set(collected_on) == {threading.main_thread()} and len(collected_on) == 50_000
