import pytest

from openjack.storage.store import Store
from tests.support.stored_files import NAME


@pytest.fixture
def path(tmp_path):
    return tmp_path / NAME


@pytest.fixture
def open_store():
    stores = []

    def open_store(*arguments):
        stores.append(Store(*arguments))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()
